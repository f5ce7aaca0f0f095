#include "entry/tray-reading.h"

#include "widgets/tray-attributes.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-odds-label.h"

/* From this width, the odds and the buttons stand beside the text instead of under it. */
#define WIDE_EMS 29
#define WIDE_LINES 3
#define NARROW_LINES 2
#define BUTTON_HEIGHT 44
#define MAX_BUTTONS_SHARE 0.55
#define MAX_ODDS_SHARE 0.46
#define MAX_OFFER_CHARS 22
#define GAP 12

struct _TrayReading
{
  GtkWidget parent_instance;

  GtkWidget *sentence;
  GtkWidget *hint;
  GtkWidget *odds;
  GtkWidget *buttons;
  GtkWidget *note_button;
  GtkWidget *offer_buttons[TRAY_MAX_OFFERS];
};

G_DEFINE_FINAL_TYPE (TrayReading, tray_reading, GTK_TYPE_WIDGET)

/* A negative @width leaves @text on one line. */
static int
measure_text (TrayReading *self, const char *text, int width)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->sentence, text);
  int height;

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, MAX (width * PANGO_SCALE, -1));
  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

static gboolean
is_wide (TrayReading *self, int width)
{
  return width < 0 || width >= tray_layout_ems (GTK_WIDGET (self), WIDE_EMS);
}

static GtkSizeRequestMode
tray_reading_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tray_reading_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  TrayReading *self = TRAY_READING (widget);
  int line;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  line = measure_text (self, "", -1);
  *minimum = *natural = is_wide (self, for_size) ? MAX (WIDE_LINES * line, BUTTON_HEIGHT)
                                                 : NARROW_LINES * line + BUTTON_HEIGHT;
}

/* Gives @inscription the lines that it needs, up to @max_height, and returns their height. */
static int
place_lines (TrayReading *self, GtkWidget *inscription, int y, int width, int max_height)
{
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (inscription));
  int line = measure_text (self, "", -1);
  int height = MIN (measure_text (self, text, width), max_height / line * line);

  tray_layout_place (inscription, 0, y, width, height);
  return height;
}

/* The hint runs under the sentence, which always leaves it a line. Returns the height of both. */
static int
place_text (TrayReading *self, int sentence_width, int hint_width, int max_height)
{
  int used;

  if (!gtk_widget_get_visible (self->hint))
    return place_lines (self, self->sentence, 0, sentence_width, max_height);
  used = place_lines (self, self->sentence, 0, sentence_width,
                      max_height - measure_text (self, "", -1));
  return used + place_lines (self, self->hint, used, hint_width, max_height - used);
}

static void
tray_reading_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrayReading *self = TRAY_READING (widget);
  gboolean has_buttons = gtk_widget_get_visible (self->buttons);
  GtkWidget *tail = has_buttons ? self->buttons : self->odds;
  int tail_width = MIN (tray_layout_natural_width (tail), width);
  int tail_height = tray_layout_natural_height (tail, -1);

  gtk_widget_set_child_visible (self->odds, !has_buttons);
  if (is_wide (self, width) && (has_buttons || tail_width <= width * MAX_ODDS_SHARE))
    {
      tail_width = MIN (tail_width, (int) (width * MAX_BUTTONS_SHARE));
      tail_width = MAX (tail_width, tray_layout_min_width (tail));
      place_text (self, width - tail_width - GAP, has_buttons ? width - tail_width - GAP : width,
                  height);
      tray_layout_place (tail, width - tail_width, 0, tail_width, tail_height);
    }
  else
    {
      int used = place_text (self, width, width, height - tail_height);

      tray_layout_place (tail, 0, has_buttons ? height - tail_height : used, tail_width,
                         tail_height);
    }
}

/* For when the text is cut short. */
static gboolean
on_query_tooltip (TrayReading *self,
                  int x,
                  int y,
                  gboolean by_keys,
                  GtkTooltip *tooltip,
                  GtkWidget *inscription)
{
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (inscription));

  gtk_tooltip_set_text (tooltip, text);
  return measure_text (self, text, gtk_widget_get_width (inscription)) >
         gtk_widget_get_height (inscription);
}

static void
tray_reading_dispose (GObject *object)
{
  tray_layout_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tray_reading_parent_class)->dispose (object);
}

static void
tray_reading_class_init (TrayReadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_reading_dispose;
  widget_class->get_request_mode = tray_reading_get_request_mode;
  widget_class->measure = tray_reading_measure;
  widget_class->size_allocate = tray_reading_size_allocate;

  g_type_ensure (TRAY_TYPE_ODDS_LABEL);
  gtk_widget_class_set_css_name (widget_class, "reading");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/entry/tray-reading.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayReading, sentence);
  gtk_widget_class_bind_template_child (widget_class, TrayReading, hint);
  gtk_widget_class_bind_template_child (widget_class, TrayReading, odds);
  gtk_widget_class_bind_template_child (widget_class, TrayReading, buttons);
  gtk_widget_class_bind_template_child (widget_class, TrayReading, note_button);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static GtkWidget *
add_offer_button (TrayReading *self, guint index)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                    MAX_OFFER_CHARS, "single-line-mode", TRUE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);

  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "entry.accept");
  gtk_box_append (GTK_BOX (self->buttons), button);
  return button;
}

static void
tray_reading_init (TrayReading *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < TRAY_MAX_OFFERS; i++)
    self->offer_buttons[i] = add_offer_button (self, i);
}

static void
show_offer (GtkWidget *button, const TrayOffer *offer)
{
  tray_label_set_line (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), offer->label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  offer->label, -1);
  gtk_widget_set_tooltip_text (button, offer->line);
}

void
tray_reading_show (TrayReading *self,
                   const TrayReadingContent *content,
                   const char *line,
                   DiceScope *scope)
{
  guint n_offers = content->offers != NULL ? content->offers->len : 0;

  tray_inscription_set_text (GTK_INSCRIPTION (self->sentence), content->sentence);
  gtk_widget_set_css_classes (self->sentence,
                              (const char *[]){ content->is_error ? "error" : NULL, NULL });
  tray_inscription_set_text (GTK_INSCRIPTION (self->hint), content->hint);
  gtk_widget_set_visible (self->hint, content->hint != NULL);
  tray_odds_label_show_line (TRAY_ODDS_LABEL (self->odds), line, scope);

  for (guint i = 0; i < TRAY_MAX_OFFERS; i++)
    {
      if (i < n_offers)
        show_offer (self->offer_buttons[i], &g_array_index (content->offers, TrayOffer, i));
      gtk_widget_set_visible (self->offer_buttons[i], i < n_offers);
    }
  gtk_widget_set_visible (self->note_button, content->offers_note);
  gtk_widget_set_visible (self->buttons, n_offers > 0 || content->offers_note);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

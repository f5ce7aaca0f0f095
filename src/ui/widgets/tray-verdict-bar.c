#include "config.h"

#include "widgets/tray-verdict-bar.h"

#include "odds/dice-odds-words.h"
#include "text/dice-game-words.h"
#include "widgets/tray-chances.h"
#include "widgets/tray-game-colors.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-style.h"
#include "widgets/tray-symbol.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define GAP 2
/* So that whatever can happen can be seen. */
#define MIN_WIDTH 3
#define PADDING 4
#define SIGN_EMS 0.95
/* The share of a tone's colour that is left in every second verdict of that tone. */
#define ALTERNATE_SHADE 0.78F

struct _TrayVerdictBar
{
  GtkWidget parent_instance;

  DiceGameOdds *odds;
  /* The TrayChances of its verdicts. Both are NULL while it is blank. */
  GArray *verdicts;
};

typedef struct
{
  const TrayChance *verdict;
  double x;
  double width;
} Segment;

G_DEFINE_FINAL_TYPE (TrayVerdictBar, tray_verdict_bar, GTK_TYPE_WIDGET)

static GArray *
lay_out (TrayVerdictBar *self)
{
  GArray *segments = g_array_new (FALSE, FALSE, sizeof (Segment));
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  double shared = width + GAP, x = 0;

  for (guint i = 0; i < self->verdicts->len; i++)
    shared -= g_array_index (self->verdicts, TrayChance, i).chance > 0 ? GAP + MIN_WIDTH : 0;

  for (guint i = 0; i < self->verdicts->len; i++)
    {
      const TrayChance *verdict = &g_array_index (self->verdicts, TrayChance, i);
      double end = x + MIN_WIDTH + MAX (shared, 0) * verdict->chance;
      Segment segment = { verdict, round (x), round (end) - round (x) };

      if (verdict->chance <= 0)
        continue;
      if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
        segment.x = width - segment.x - segment.width;
      g_array_append_val (segments, segment);
      x = end + GAP;
    }
  return segments;
}

static char *
describe_verdict (const TrayChance *verdict)
{
  return g_strdup_printf (_ ("%1$s: %2$s"), verdict->name, verdict->percent);
}

/* In whole numbers, as far as they say nothing false. */
static char *
format_short_chance (TrayVerdictBar *self, double chance)
{
  double rounded = round (chance * 100) / 100;

  return dice_odds_format_chance (self->odds->values[0],
                                  rounded > 0 && rounded < 1 ? rounded : chance);
}

/* Its sign, and as much as fits of its chance and its name. */
static void
draw_label (TrayVerdictBar *self, cairo_t *cr, const Segment *segment)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *chance = format_short_chance (self, segment->verdict->chance);
  g_autofree char *named = g_strconcat (segment->verdict->name, " ", chance, NULL);
  const char *texts[] = { named, chance, "" };
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  int sign = tray_layout_ems (widget, SIGN_EMS), width, height;
  double middle = gtk_widget_get_height (widget) / 2.0;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      double x;

      pango_layout_set_text (layout, texts[i], -1);
      pango_layout_get_pixel_size (layout, &width, &height);
      width += width > 0 ? sign + PADDING : sign;
      if (width + PADDING > segment->width)
        continue;

      x = round (segment->x + (segment->width - width) / 2);
      tray_tone_draw_sign (segment->verdict->tone, cr, x + sign / 2.0, middle, sign);
      cairo_move_to (cr, x + sign + PADDING, round (middle - height / 2.0));
      pango_cairo_show_layout (cr, layout);
      return;
    }
}

static void
tray_verdict_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TrayVerdictBar *self = TRAY_VERDICT_BAR (widget);
  int height = gtk_widget_get_height (widget);
  g_autoptr (GArray) segments = NULL;
  DiceTone last_tone = DICE_N_TONES;
  cairo_t *cr;

  if (self->odds == NULL)
    return;

  segments = lay_out (self);
  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), height));
  for (guint i = 0; i < segments->len; i++)
    {
      const Segment *segment = &g_array_index (segments, Segment, i);
      DiceTone tone = segment->verdict->tone;
      float shade = tone == last_tone ? ALTERNATE_SHADE : 1;
      GdkRGBA fill, ink;

      last_tone = tone == last_tone ? DICE_N_TONES : tone;
      tray_tone_get_color (tone, &fill);
      fill = (GdkRGBA){ fill.red * shade, fill.green * shade, fill.blue * shade, 1 };
      tray_get_ink (&fill, &ink);

      gdk_cairo_set_source_rgba (cr, &fill);
      cairo_rectangle (cr, segment->x, 0, segment->width, height);
      cairo_fill (cr);
      gdk_cairo_set_source_rgba (cr, &ink);
      draw_label (self, cr, segment);
    }
  cairo_destroy (cr);
}

static gboolean
tray_verdict_bar_query_tooltip (GtkWidget *widget,
                                int x,
                                int y,
                                gboolean by_keyboard,
                                GtkTooltip *tooltip)
{
  TrayVerdictBar *self = TRAY_VERDICT_BAR (widget);
  g_autoptr (GArray) segments = self->odds != NULL ? lay_out (self) : NULL;

  for (guint i = 0; segments != NULL && i < segments->len; i++)
    {
      const Segment *segment = &g_array_index (segments, Segment, i);
      g_autofree char *text = NULL;

      if (x < segment->x || x >= segment->x + segment->width + GAP)
        continue;
      text = describe_verdict (segment->verdict);
      gtk_tooltip_set_text (tooltip, text);
      return TRUE;
    }
  return FALSE;
}

static void
tray_verdict_bar_finalize (GObject *object)
{
  g_clear_pointer (&TRAY_VERDICT_BAR (object)->odds, dice_game_odds_unref);
  g_clear_pointer (&TRAY_VERDICT_BAR (object)->verdicts, g_array_unref);

  G_OBJECT_CLASS (tray_verdict_bar_parent_class)->finalize (object);
}

static void
tray_verdict_bar_class_init (TrayVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tray_verdict_bar_finalize;
  widget_class->snapshot = tray_verdict_bar_snapshot;
  widget_class->query_tooltip = tray_verdict_bar_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "verdictbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tray_verdict_bar_init (TrayVerdictBar *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  tray_style_follow (self, G_CALLBACK (gtk_widget_queue_draw));
}

void
tray_verdict_bar_set_odds (TrayVerdictBar *self, DiceGameOdds *odds)
{
  g_autoptr (DiceGameOdds) before = NULL;
  g_autoptr (GString) verdicts = g_string_new (NULL);
  g_autofree char *summary = odds != NULL ? dice_game_odds_describe (odds) : NULL;

  g_return_if_fail (TRAY_IS_VERDICT_BAR (self));

  before = self->odds;
  self->odds = odds != NULL ? dice_game_odds_ref (odds) : NULL;
  g_clear_pointer (&self->verdicts, g_array_unref);
  if (odds != NULL)
    self->verdicts =
        g_array_set_size (tray_list_chances (odds->rule, odds), odds->rule->n_verdicts);

  for (guint i = 0; odds != NULL && i < self->verdicts->len; i++)
    {
      g_autofree char *text = describe_verdict (&g_array_index (self->verdicts, TrayChance, i));

      g_string_append_printf (verdicts, "%s%s", i > 0 ? ", " : "", text);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  summary != NULL ? summary : _ ("Odds"),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, verdicts->str, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

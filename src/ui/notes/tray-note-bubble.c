#include "notes/tray-note-bubble.h"

#include "text/dice-breakdown.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-drawn-text.h"
#include "widgets/tray-style.h"

/* Six ability scores. The tooltip and the tray have the rest. */
#define MAX_TOTALS 6

#define SPACING 4

/* Of drawn rows. The card has the rest. */
#define MAX_LINES 6
#define MAX_WIDTH_CHARS 44

struct _TrayNoteBubble
{
  AdwBin parent_instance;

  GtkLabel *label;
  DiceLineOutcome *outcome;
};

G_DEFINE_FINAL_TYPE (TrayNoteBubble, tray_note_bubble, ADW_TYPE_BIN)

static void
append_totals (DiceText *text, const DiceLineOutcome *outcome)
{
  for (guint i = 0; i < MIN (outcome->n_results, MAX_TOTALS); i++)
    {
      dice_text_append (text, i > 0 ? " · " : "");
      dice_breakdown_append_total (text, &outcome->results[i]);
    }
  dice_text_append (text, outcome->n_results > MAX_TOTALS ? " …" : "");
}

static void
append_rows (DiceText *text, const DiceLineOutcome *outcome)
{
  for (guint i = 0; i < MIN (outcome->n_results, MAX_TOTALS); i++)
    {
      const DiceRollResult *result = &outcome->results[i];
      char total[DICE_NUMBER_BUFFER_SIZE];

      dice_text_append (text, i > 0 ? "\n" : "");
      dice_text_append_styled (text, dice_format_total (result->total, total), DICE_STYLE_LABEL);
      dice_text_append (text, "\u2002");
      dice_text_append (text, result->table != NULL ? result->table->text : "");
    }
  dice_text_append (text, outcome->n_results > MAX_TOTALS ? "\n…" : "");
}

void
tray_note_bubble_set_outcome (TrayNoteBubble *self, DiceLineOutcome *outcome)
{
  g_autoptr (DiceText) text = dice_text_new ();
  gboolean has_rows = tray_outcome_has_rows (outcome);
  PangoAttrList *attributes;

  g_return_if_fail (TRAY_IS_NOTE_BUBBLE (self));

  g_clear_pointer (&self->outcome, dice_line_outcome_unref);
  self->outcome = dice_line_outcome_abridge (outcome);

  if (has_rows)
    append_rows (text, outcome);
  else
    append_totals (text, outcome);

  attributes = tray_attributes_new (text, TRUE);
  gtk_label_set_text (self->label, text->string->str);
  gtk_label_set_attributes (self->label, attributes);
  pango_attr_list_unref (attributes);

  gtk_label_set_lines (self->label, has_rows ? MAX (MAX_LINES / (int) outcome->n_results, 1) : 1);
  tray_widget_set_css_class (GTK_WIDGET (self), "rows", has_rows);

  /* Two equal results still look like two rolls. */
  tray_widget_set_css_class (GTK_WIDGET (self), "odd",
                             !gtk_widget_has_css_class (GTK_WIDGET (self), "odd"));
}

void
tray_note_bubble_place (TrayNoteBubble *self, const GdkRectangle *roll, int width)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GdkRectangle box;
  int least;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, &box.width, NULL, NULL);
  box.width = MAX (least, MIN (box.width, width - 2 * SPACING));
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL, NULL);

  box.x = roll->x + (roll->width - box.width) / 2;
  box.x = MAX (SPACING, MIN (box.x, width - box.width - SPACING));
  box.y = roll->y - box.height - SPACING;
  if (box.y < 0 && roll->y + roll->height > 0)
    box.y = roll->y + roll->height + SPACING;
  gtk_widget_size_allocate (widget, &box, -1);
}

static gboolean
tray_note_bubble_query_tooltip (GtkWidget *widget,
                                int x,
                                int y,
                                gboolean by_key,
                                GtkTooltip *tooltip)
{
  TrayNoteBubble *self = TRAY_NOTE_BUBBLE (widget);

  if (self->outcome != NULL)
    tray_tooltip_set_outcome (tooltip, self->outcome);
  return self->outcome != NULL;
}

static void
tray_note_bubble_finalize (GObject *object)
{
  g_clear_pointer (&TRAY_NOTE_BUBBLE (object)->outcome, dice_line_outcome_unref);

  G_OBJECT_CLASS (tray_note_bubble_parent_class)->finalize (object);
}

static void
tray_note_bubble_class_init (TrayNoteBubbleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_note_bubble_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = tray_note_bubble_query_tooltip;
}

static void
tray_note_bubble_init (TrayNoteBubble *self)
{
  self->label = GTK_LABEL (gtk_label_new (NULL));
  gtk_label_set_ellipsize (self->label, PANGO_ELLIPSIZE_END);
  g_object_set (self->label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                MAX_WIDTH_CHARS, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self->label), GTK_TEXT_DIR_LTR);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));

  gtk_widget_add_css_class (GTK_WIDGET (self), "note-bubble");
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

#include "config.h"

#include "odds/tray-odds-pin-row.h"

#include "odds/tray-odds-plot.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-verdict-bar.h"

#include <glib/gi18n.h>

struct _TrayOddsPinRow
{
  GtkBox parent_instance;

  TrayOddsModel *model;
  guint series;

  GtkDrawingArea *key;
  GtkLabel *title;
  GtkLabel *summary;
  TrayVerdictBar *bar;
  GtkLabel *chance;
  GtkWidget *unpin_button;
};

G_DEFINE_FINAL_TYPE (TrayOddsPinRow, tray_odds_pin_row, GTK_TYPE_BOX)

/* A game's value goes by its name, since pins may chart different ones. */
static char *
summarize (const TrayRollOdds *roll)
{
  const DiceRule *rule = roll->game != NULL ? roll->game->rule : NULL;

  for (guint i = 0; rule != NULL && i < rule->n_values; i++)
    if (rule->values[i].id == roll->value_id)
      return g_strdup_printf (_ ("%1$s: %2$s"),
                              dice_game_translate (rule->game->is_shipped, rule->values[i].label),
                              roll->summary);
  return g_strdup (roll->summary);
}

static void
update (TrayOddsPinRow *self)
{
  const TrayRollOdds *roll = tray_odds_model_get_series (self->model, self->series);
  gboolean shows_verdicts = tray_odds_model_shows_verdicts (self->model);
  g_autofree char *summary = NULL;
  g_autofree char *chance = NULL;
  g_autofree char *action = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), roll != NULL);
  if (roll == NULL)
    return;

  chance = tray_odds_model_format_target_chance (self->model, self->series);
  /* Translators: the name of a button; %s is a roll such as "2d6+3". */
  action = g_strdup_printf (_ ("Unpin %s"), roll->title);
  tray_label_set_line (self->title, roll->title);
  summary = summarize (roll);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->summary), summary);
  tray_verdict_bar_set_odds (self->bar, roll->game);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), shows_verdicts && roll->game != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->key), !shows_verdicts);
  gtk_widget_set_visible (GTK_WIDGET (self->chance), !shows_verdicts);
  gtk_label_set_text (self->chance, chance);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->unpin_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, action, -1);
}

static void
on_unpin_clicked (TrayOddsPinRow *self)
{
  tray_odds_model_set_pin (self->model, self->series, NULL);
}

static void
draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  tray_odds_plot_draw_key (cr, TRAY_ODDS_PIN_ROW (self)->series, width, height);
}

static void
tray_odds_pin_row_class_init (TrayOddsPinRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TRAY_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/odds/tray-odds-pin-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayOddsPinRow, key);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsPinRow, title);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsPinRow, summary);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsPinRow, bar);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsPinRow, chance);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsPinRow, unpin_button);
  gtk_widget_class_bind_template_callback (widget_class, on_unpin_clicked);
}

static void
tray_odds_pin_row_init (TrayOddsPinRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tray_label_keep_left_to_right (self->title);
  tray_label_keep_left_to_right (self->chance);
  gtk_drawing_area_set_draw_func (self->key, draw_key, self, NULL);
}

GtkWidget *
tray_odds_pin_row_new (TrayOddsModel *model, guint series)
{
  TrayOddsPinRow *self = g_object_new (TRAY_TYPE_ODDS_PIN_ROW, NULL);

  self->model = model;
  self->series = series;
  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

#include "config.h"

#include "odds/tray-odds-view.h"

#include "odds/dice-odds-words.h"
#include "odds/tray-odds-chart.h"
#include "odds/tray-odds-pin-row.h"
#include "odds/tray-odds-table.h"
#include "odds/tray-odds-target.h"
#include "odds/tray-odds-verdicts.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-odds-query.h"
#include "widgets/tray-toggle-group.h"

#include <glib/gi18n.h>

typedef enum
{
  SOURCE_ENTRY,
  SOURCE_ROLL,
  SOURCE_PAD,
} Source;

struct _TrayOddsView
{
  AdwBin parent_instance;

  TraySession *session;
  TrayOddsQuery *query;
  /* NULL before the first. */
  const TrayOddsAnswer *answer;
  TrayOddsModel *model;
  /* The last roll. */
  DiceLineOutcome *outcome;
  /* What the user did last. */
  Source source;
  /* The TrayRollOdds of the line on show, and which of them is the current one. */
  GPtrArray *rolls;
  guint roll;

  GtkStack *pages;
  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *caveats;
  GtkButton *next_button;
  GtkToggleButton *pin_button;
  TrayToggleGroup *values;
  GtkWidget *chart_options;
  TrayToggleGroup *modes;
  GtkToggleButton *table_button;
  GtkStack *figures;
  AdwBin *verdicts;
  GtkLabel *readout;
  TrayOddsChart *chart;
  TrayOddsTarget *target;
  GtkBox *pins;
};

G_DEFINE_FINAL_TYPE (TrayOddsView, tray_odds_view, ADW_TYPE_BIN)

/* Compute nothing while the view is hidden. */
static void
ask (TrayOddsView *self)
{
  DiceScope *games = tray_games_get_scope (tray_session_get_games (self->session));
  const char *line = tray_session_get_line (self->session);
  const char *pad = tray_session_get_pad_line (self->session);
  gboolean has_line = *line != '\0';

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  tray_odds_model_set_outcome (self->model, self->outcome);
  if (pad != NULL && (self->source == SOURCE_PAD || (self->source == SOURCE_ENTRY && !has_line)))
    tray_odds_query_ask (self->query, pad, NULL, games);
  else if (self->outcome != NULL && (self->source == SOURCE_ROLL || !has_line))
    tray_odds_query_ask (self->query, self->outcome->expanded, self->outcome->name, games);
  else
    tray_odds_query_ask (self->query, line, NULL, tray_session_get_scope (self->session));
}

static void
on_line_changed (TrayOddsView *self)
{
  self->source = SOURCE_ENTRY;
  ask (self);
}

static void
on_pad_changed (TrayOddsView *self)
{
  self->source = SOURCE_PAD;
  ask (self);
}

static void
on_rolled (TrayOddsView *self, DiceLineOutcome *outcome)
{
  self->source = g_strcmp0 (outcome->text, tray_session_get_line (self->session)) != 0
                     ? SOURCE_ROLL
                     : SOURCE_ENTRY;
  g_clear_pointer (&self->outcome, dice_line_outcome_unref);
  self->outcome = dice_line_outcome_ref (outcome);
  ask (self);
}

static void
show_roll (TrayOddsView *self, guint roll)
{
  self->roll = roll < self->rolls->len ? roll : 0;
  tray_odds_model_set_current (self->model,
                               self->rolls->len > 0 ? self->rolls->pdata[self->roll] : NULL);
}

static void
on_answered (const TrayOddsAnswer *answer, gpointer user_data)
{
  TrayOddsView *self = user_data;

  self->answer = answer;
  /* Half-way through a line, the chart of its last whole roll is better than none. */
  if (answer->state == TRAY_ODDS_NO_LINE && self->rolls->len > 0)
    return;

  g_ptr_array_unref (self->rolls);
  self->rolls = g_ptr_array_ref (answer->rolls);
  show_roll (self, self->roll);
}

static void
on_next_clicked (TrayOddsView *self)
{
  show_roll (self, self->roll + 1);
}

static void
update_caveats (TrayOddsView *self, const TrayRollOdds *roll)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) caveats = roll != NULL ? dice_odds_list_caveats (roll->totals) : NULL;
  g_auto (GStrv) sentences = NULL;
  g_autofree char *text = NULL;

  if (roll != NULL && roll->is_check)
    g_strv_builder_add (builder, _ ("Shown is the total that is checked."));
  if (roll != NULL && roll->is_attack)
    g_strv_builder_add (builder, _ ("Whatever it is, a natural 20 hits and a natural 1 misses."));
  if (caveats != NULL)
    g_strv_builder_addv (builder, (const char **) caveats);
  sentences = g_strv_builder_end (builder);
  text = g_strjoinv (" ", sentences);
  gtk_label_set_text (self->caveats, text);
  gtk_widget_set_visible (GTK_WIDGET (self->caveats), *text != '\0');
}

static void
update_buttons (TrayOddsView *self, const TrayRollOdds *roll)
{
  gboolean is_pinned = tray_odds_model_find_pin (self->model) != 0;
  gboolean can_pin = tray_odds_model_find_free_pin (self->model) != 0;
  g_autofree char *place = g_strdup_printf ("%u/%u", self->roll + 1, self->rolls->len);

  gtk_toggle_button_set_active (self->pin_button, is_pinned);
  gtk_widget_set_sensitive (GTK_WIDGET (self->pin_button), is_pinned || (roll != NULL && can_pin));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->pin_button),
                               is_pinned ? _ ("Unpin")
                               : can_pin ? _ ("Pin to Compare")
                                         : _ ("Three Rolls Are Pinned Already"));

  gtk_widget_set_visible (GTK_WIDGET (self->next_button), self->rolls->len > 1);
  gtk_button_set_label (self->next_button, place);
}

/* A game's roll has a tab for its verdicts, and then one for each value. */
static void
update_values (TrayOddsView *self, const TrayRollOdds *roll)
{
  const DiceRule *rule = roll != NULL && roll->game != NULL ? roll->game->rule : NULL;
  g_autofree const char **labels = NULL;
  guint active = 0;

  gtk_widget_set_visible (GTK_WIDGET (self->values), rule != NULL);
  if (rule == NULL)
    return;

  labels = g_new0 (const char *, rule->n_values + 2);
  /* Translators: the outcomes of a game's roll, such as "Partial success". */
  labels[0] = _ ("Verdicts");
  for (guint i = 0; i < rule->n_values; i++)
    {
      labels[i + 1] = dice_game_translate (rule->game->is_shipped, rule->values[i].label);
      if (rule->values[i].id == roll->value_id)
        active = i + 1;
    }
  tray_toggle_group_set_labels (self->values, labels);
  tray_toggle_group_set_active (self->values, active);
}

static void
update_figure (TrayOddsView *self)
{
  gboolean shows_verdicts = tray_odds_model_shows_verdicts (self->model);
  gboolean shows_table = gtk_toggle_button_get_active (self->table_button);
  const TrayRollOdds *roll = tray_odds_model_get_series (self->model, TRAY_ODDS_CURRENT);
  const char *rolled_id = tray_odds_model_get_rolled_verdict (self->model);

  adw_bin_set_child (self->verdicts,
                     shows_verdicts ? tray_odds_verdicts_new (roll->game, rolled_id) : NULL);
  gtk_stack_set_visible_child_name (self->figures, shows_verdicts ? "verdicts"
                                                   : shows_table  ? "table"
                                                                  : "chart");
  gtk_widget_set_vexpand (GTK_WIDGET (self->figures), !shows_verdicts);
  gtk_widget_set_visible (self->chart_options, !shows_verdicts);
  gtk_widget_set_visible (GTK_WIDGET (self->target), !shows_verdicts);
}

static void
on_model_changed (TrayOddsView *self)
{
  const TrayRollOdds *roll = tray_odds_model_get_series (self->model, TRAY_ODDS_CURRENT);
  const char *message = self->answer != NULL ? self->answer->message : "";
  gboolean is_empty = *message == '\0';

  for (guint series = 0; series < TRAY_ODDS_N_SERIES; series++)
    is_empty = is_empty && tray_odds_model_get_series (self->model, series) == NULL;

  tray_label_set_line (self->title, roll != NULL ? roll->title : "");
  gtk_label_set_text (self->summary, roll != NULL ? roll->summary : message);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->summary), gtk_label_get_text (self->summary));
  update_caveats (self, roll);
  update_buttons (self, roll);
  update_values (self, roll);
  update_figure (self);
  /* Last, because it passes the focus to the first button that can take it. */
  gtk_stack_set_visible_child_name (self->pages, is_empty ? "empty" : "odds");
}

static void
on_pin_clicked (TrayOddsView *self)
{
  guint pin = tray_odds_model_find_pin (self->model);

  if (pin != 0)
    tray_odds_model_set_pin (self->model, pin, NULL);
  else
    tray_odds_model_set_pin (self->model, tray_odds_model_find_free_pin (self->model),
                             tray_odds_model_get_series (self->model, TRAY_ODDS_CURRENT));
}

static void
on_value_chosen (TrayOddsView *self)
{
  const DiceRule *rule = tray_odds_model_get_series (self->model, TRAY_ODDS_CURRENT)->game->rule;
  guint tab = tray_toggle_group_get_active (self->values);

  tray_odds_model_set_value (self->model, tab > 0 ? rule->values[tab - 1].id : NULL);
}

static void
on_mode_chosen (TrayOddsView *self)
{
  static const DiceCompare modes[] = { DICE_COMPARE_EQUAL, DICE_COMPARE_AT_LEAST,
                                       DICE_COMPARE_AT_MOST };

  tray_odds_model_set_mode (self->model, modes[tray_toggle_group_get_active (self->modes)]);
}

static void
tray_odds_view_dispose (GObject *object)
{
  TrayOddsView *self = TRAY_ODDS_VIEW (object);

  g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_pointer (&self->query, tray_odds_query_free);
  G_OBJECT_CLASS (tray_odds_view_parent_class)->dispose (object);
}

static void
tray_odds_view_finalize (GObject *object)
{
  TrayOddsView *self = TRAY_ODDS_VIEW (object);

  g_object_unref (self->model);
  g_ptr_array_unref (self->rolls);
  g_clear_pointer (&self->outcome, dice_line_outcome_unref);
  G_OBJECT_CLASS (tray_odds_view_parent_class)->finalize (object);
}

static void
tray_odds_view_class_init (TrayOddsViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tray_odds_view_dispose;
  object_class->finalize = tray_odds_view_finalize;

  g_type_ensure (TRAY_TYPE_ODDS_CHART);
  g_type_ensure (TRAY_TYPE_ODDS_TARGET);
  g_type_ensure (TRAY_TYPE_TOGGLE_GROUP);
  tray_add_style_sheet ("/dicetray/odds/odds.css");
  gtk_widget_class_set_css_name (widget_class, "oddsview");
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/odds/tray-odds-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, pages);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, title);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, summary);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, caveats);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, next_button);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, pin_button);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, values);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, modes);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, chart_options);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, table_button);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, figures);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, readout);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, chart);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, target);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsView, pins);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_pin_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_value_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_chosen);
  gtk_widget_class_bind_template_callback (widget_class, update_figure);
}

static void
tray_odds_view_init (TrayOddsView *self)
{
  self->model = tray_odds_model_new ();
  self->query = tray_odds_query_new (on_answered, self);
  self->rolls = g_ptr_array_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  tray_toggle_group_use_tabs (self->values);
  tray_toggle_group_set_labels (
      self->modes, (const char *[]){ _ ("Exactly"), _ ("At Least"), _ ("At Most"), NULL });
  tray_label_keep_left_to_right (self->title);
  tray_label_keep_left_to_right (self->readout);
  gtk_widget_set_direction (GTK_WIDGET (self->chart), GTK_TEXT_DIR_LTR);
  tray_odds_chart_set_model (self->chart, self->model);
  tray_odds_target_set_model (self->target, self->model);
  self->verdicts = ADW_BIN (adw_bin_new ());
  gtk_stack_add_named (self->figures, GTK_WIDGET (self->verdicts), "verdicts");
  gtk_stack_add_named (self->figures, tray_odds_table_new (self->model), "table");
  for (guint series = 1; series < TRAY_ODDS_N_SERIES; series++)
    gtk_box_append (self->pins, tray_odds_pin_row_new (self->model, series));

  g_signal_connect_swapped (self->model, "changed", G_CALLBACK (on_model_changed), self);
}

GtkWidget *
tray_odds_view_new (TraySession *session, DiceLineOutcome *last)
{
  TrayOddsView *self = g_object_new (TRAY_TYPE_ODDS_VIEW, NULL);
  DiceRoller *roller = tray_session_get_roller (session);

  self->session = session;
  self->outcome = last != NULL ? dice_line_outcome_ref (last) : NULL;

  g_signal_connect_object (session, "notify::line", G_CALLBACK (on_line_changed), self,
                           G_CONNECT_SWAPPED);
  /* The entry may hold that line already. */
  g_signal_connect_object (session, "edit-line", G_CALLBACK (on_line_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "pad-changed", G_CALLBACK (on_pad_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (roller, "notify::scope", G_CALLBACK (ask), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (roller, "rolled", G_CALLBACK (on_rolled), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

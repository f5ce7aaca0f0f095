#include "config.h"

#include "widgets/tray-odds-label.h"

#include "odds/dice-odds-words.h"
#include "widgets/tray-odds-query.h"

#include <glib/gi18n.h>

struct _TrayOddsLabel
{
  AdwBin parent_instance;

  GtkLabel *label;
  TrayOddsQuery *query;
  /* If it shows a standing. */
  DiceLineOutcome *outcome;
};

G_DEFINE_FINAL_TYPE (TrayOddsLabel, tray_odds_label, ADW_TYPE_BIN)

static char *
join_summaries (const GPtrArray *rolls)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rolls->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " · " : "",
                            ((TrayRollOdds *) rolls->pdata[i])->summary);
  return g_string_free (text, FALSE);
}

static char *
describe_verdict (const DiceGameResult *result, const DiceGameOdds *odds)
{
  g_autofree char *chance = NULL;

  for (guint i = 0; i < odds->rule->n_verdicts; i++)
    if (g_str_equal (odds->rule->verdicts[i].id, result->verdict.id))
      {
        chance = dice_odds_format_chance (odds->values[0], odds->verdicts[i]);
        /* Translators: %s is a percentage, the chance of the verdict that was rolled. */
        return g_strdup_printf (_ ("%s of such rolls end this way"), chance);
      }
  return NULL;
}

static char *
describe_standing (const DiceRollResult *result, const GPtrArray *rolls)
{
  const TrayRollOdds *roll = tray_roll_odds_find (rolls, result->expression);

  /* On a table, higher is not better; nor is it in a game, or under a limit. */
  if (roll == NULL || result->table != NULL ||
      (roll->has_target && roll->compare != DICE_COMPARE_AT_LEAST))
    return NULL;
  if (roll->game != NULL)
    return describe_verdict (result->game, roll->game);
  return dice_odds_describe_standing (roll->totals, result->total);
}

static void
on_answered (const TrayOddsAnswer *answer, gpointer user_data)
{
  TrayOddsLabel *self = user_data;
  g_autofree char *text = NULL;

  if (answer->state != TRAY_ODDS_READY)
    text = g_strdup (answer->message);
  else if (self->outcome != NULL)
    text = describe_standing (self->outcome->results, answer->rolls);
  else
    text = join_summaries (answer->rolls);
  gtk_label_set_text (self->label, text != NULL ? text : "");
}

void
tray_odds_label_show_line (TrayOddsLabel *self, const char *line, DiceScope *scope)
{
  g_return_if_fail (TRAY_IS_ODDS_LABEL (self));

  tray_odds_query_ask (self->query, line, NULL, scope);
}

void
tray_odds_label_show_standing (TrayOddsLabel *self, TraySession *session, DiceLineOutcome *outcome)
{
  g_return_if_fail (TRAY_IS_ODDS_LABEL (self));

  g_clear_pointer (&self->outcome, dice_line_outcome_unref);
  if (outcome != NULL && outcome->n_results == 1)
    self->outcome = dice_line_outcome_ref (outcome);
  tray_odds_query_ask (self->query, self->outcome != NULL ? outcome->expanded : NULL, NULL,
                       tray_games_get_scope (tray_session_get_games (session)));
}

/* Shows the whole text if it is ellipsized. */
static gboolean
on_query_tooltip (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
tray_odds_label_dispose (GObject *object)
{
  TrayOddsLabel *self = TRAY_ODDS_LABEL (object);

  g_clear_pointer (&self->query, tray_odds_query_free);
  g_clear_pointer (&self->outcome, dice_line_outcome_unref);

  G_OBJECT_CLASS (tray_odds_label_parent_class)->dispose (object);
}

static void
tray_odds_label_class_init (TrayOddsLabelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tray_odds_label_dispose;
}

static void
tray_odds_label_init (TrayOddsLabel *self)
{
  /* In single-line mode a label has its font's height, whatever its text. */
  self->label = g_object_new (GTK_TYPE_LABEL, "single-line-mode", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, "xalign", 0.0, "has-tooltip", TRUE, NULL);
  g_signal_connect (self->label, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->label), "dim-label");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));

  self->query = tray_odds_query_new (on_answered, self);
}

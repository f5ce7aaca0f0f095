#include "config.h"

#include "text/dice-breakdown.h"

#include <glib/gi18n.h>

/* A result before or after a step. */
typedef struct
{
  const char *verdict;
  double total;
  gint64 damage;
  /* Whichever the steps on either side are about. */
  gboolean shows_total;
  gboolean shows_damage;
} State;

/* The state before the first step from @first on that changes the result at @index, or else the
 * present one. */
static State
find_state (const DiceLineOutcome *outcome, guint index, guint first)
{
  const DiceRollResult *result = &outcome->results[index];

  for (guint i = first; i < outcome->lineage->n_steps; i++)
    {
      const DiceAmendmentStep *step = &outcome->lineage->steps[i];

      if (step->result == index)
        return (State){ step->verdict_before, step->total_before, step->damage_before };
    }
  return (State){ result->game != NULL ? result->game->verdict.text : NULL, result->total,
                  dice_game_result_get_damage (result->game) };
}

/* "12", "Miss (12)", "Hit (7 damage)" or "Hit (15, 7 damage)". */
static void
append_state (DiceText *text, gboolean is_shipped, const State *state)
{
  char damage[DICE_NUMBER_BUFFER_SIZE];

  if (state->verdict != NULL)
    g_string_append_printf (text->string, "%s (", dice_game_translate (is_shipped, state->verdict));
  if (state->shows_total)
    dice_append_total (text->string, state->total);
  dice_text_append (text, state->shows_total && state->shows_damage ? ", " : "");
  if (state->shows_damage)
    /* Translators: %s is a number, as in "Hit (7 damage)". */
    g_string_append_printf (text->string, _ ("%s damage"),
                            dice_format_total ((double) state->damage, damage));
  dice_text_append (text, state->verdict != NULL ? ")" : "");
}

char *
dice_describe_amendment_step (const DiceLineOutcome *outcome, const DiceAmendmentStep *step)
{
  const DiceGameResult *game = outcome->results[step->result].game;

  if (step->kind == DICE_AMENDMENT_REROLL)
    /* Translators: follows "then", as in "12, then 2 dice rerolled: 16". */
    return g_strdup_printf (ngettext ("%u die rerolled", "%u dice rerolled", step->n_rerolled),
                            step->n_rerolled);
  if (step->kind == DICE_AMENDMENT_CRITICAL)
    /* Translators: follows "then", as in "7, then a critical: 12". */
    return g_strdup (_ ("a critical"));
  return g_strdup (step->kind == DICE_AMENDMENT_ACTION
                       ? dice_game_translate (game != NULL && game->is_shipped, step->text)
                       : step->text);
}

void
dice_breakdown_append_lineage (DiceText *text, const DiceLineOutcome *outcome, guint index)
{
  const DiceLineage *lineage = outcome->lineage;
  const DiceRollResult *result = &outcome->results[index];
  gboolean is_shipped = result->game != NULL && result->game->is_shipped;
  State state;

  if (lineage == NULL)
    return;

  state = find_state (outcome, index, 0);
  for (guint i = 0; i < lineage->n_steps; i++)
    {
      g_autofree char *change = NULL;
      State next;

      if (lineage->steps[i].result != index)
        continue;

      next = find_state (outcome, index, i + 1);
      if (next.total == state.total && next.damage != state.damage)
        state.shows_damage = next.shows_damage = TRUE;
      else
        state.shows_total = next.shows_total = TRUE;

      change = dice_describe_amendment_step (outcome, &lineage->steps[i]);
      append_state (text, is_shipped, &state);
      /* Translators: stands between two totals, as in "12, then +1d6: 16". */
      g_string_append_printf (text->string, _ (", then %s: "), change);
      state = next;
    }

  if (state.shows_total || state.shows_damage)
    append_state (text, is_shipped, &state);
}

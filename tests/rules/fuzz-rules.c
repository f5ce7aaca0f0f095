/* Any text is refused with a place in it, or is a game whose throws land within its odds. */

#include "base/dice-limits.h"
#include "rules/dice-action.h"
#include "rules/dice-game-odds.h"

#include <stdint.h>

/* Enough for every path through the engine, and little enough to try many files. */
#define MAX_WORK 300000
#define MAX_STEPS 20000

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
check_against_odds (const DiceCall *call, const DiceGameResult *game)
{
  g_autoptr (DiceGameOdds) odds = dice_game_odds_try_exact (call, NULL, MAX_WORK, NULL);
  double total = 0;

  if (odds == NULL)
    return;

  for (guint i = 0; i < call->rule->n_verdicts; i++)
    {
      total += odds->verdicts[i];
      if (g_str_equal (call->rule->verdicts[i].id, game->verdict.id))
        g_assert_cmpfloat (odds->verdicts[i], >, 0);
    }
  g_assert_cmpfloat_with_epsilon (total, 1, 1e-8);

  for (guint i = 0; i < game->n_values; i++)
    g_assert_cmpfloat (
        dice_odds_get_chance (odds->values[i], DICE_COMPARE_EQUAL, (double) game->values[i].value),
        >, 0);
}

/* Goes on with the rule's last action, @n_actions times. */
static void
check_call (DiceCall *call, guint n_actions)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  DiceSource source;
  DiceEvaluation evaluation = { &source, .steps = DICE_MAX_STEPS - MAX_STEPS,
                                .parts_left = DICE_MAX_PARTS };
  DiceRollResult result = { 0 };
  guint action = call->rule->n_actions - 1;

  dice_source_init_from_seed (&source, n_actions);
  dice_evaluation_begin_result (&evaluation, &result, NULL);
  if (dice_call_throw (call, &evaluation, arena, NULL, NULL))
    {
      g_free (dice_game_result_dup_why (result.game, FALSE));
      check_against_odds (call, result.game);
    }

  if (result.game != NULL && call->rule->n_actions > 0 && n_actions > 0)
    {
      g_autoptr (GArray) dice = dice_action_list_dice (call, action, &result, &(guint){ 0 },
                                                       call->rule->actions[action].is_chosen, NULL);

      if (dice != NULL && dice_call_apply_action (call, action, &result, arena, NULL))
        check_call (call, n_actions - 1);
    }
  dice_roll_result_clear (&result);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceGame) game = dice_game_parse ((const char *) data, (gssize) size, &error);
  DiceCall call;

  if (game == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_cmpuint (dice_error_get_span (error).start, <=, dice_error_get_span (error).end);
      g_assert_cmpuint (dice_error_get_span (error).end, <=, size);
      return 0;
    }

  for (guint i = 0; i < game->n_rules; i++)
    {
      dice_call_init (&call, &game->rules[i], (DiceSpan){ 0 });
      check_call (&call, 1);
    }
  return 0;
}

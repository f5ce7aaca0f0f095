#include "widgets/tray-odds-query.h"

/* Past the budget, so that it takes as long as any line can. */
#define SLOW_LINE "1000d100kh500"

/* A query, and what it has answered. */
typedef struct
{
  TrayOddsQuery *query;
  const TrayOddsAnswer *answer;
  guint n_answers;
  /* Of every roll so far. */
  GString *expressions;
} Asker;

static void
on_answered (const TrayOddsAnswer *answer, gpointer user_data)
{
  Asker *asker = user_data;

  asker->answer = answer;
  asker->n_answers += answer->state != TRAY_ODDS_WORKING;
  for (guint i = 0; i < answer->rolls->len; i++)
    g_string_append_printf (asker->expressions, "[%s]",
                            ((TrayRollOdds *) answer->rolls->pdata[i])->expression);
}

static Asker *
asker_new (void)
{
  Asker *asker = g_new0 (Asker, 1);

  asker->query = tray_odds_query_new (on_answered, asker);
  asker->expressions = g_string_new (NULL);
  return asker;
}

static void
asker_free (Asker *asker)
{
  g_clear_pointer (&asker->query, tray_odds_query_free);
  g_string_free (asker->expressions, TRUE);
  g_free (asker);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Asker, asker_free)

static void
ask_and_wait (Asker *asker, const char *line, DiceScope *scope)
{
  guint before = asker->n_answers;

  tray_odds_query_ask (asker->query, line, NULL, scope);
  while (asker->n_answers == before)
    g_main_context_iteration (NULL, TRUE);
}

static TrayRollOdds *
get_roll (Asker *asker, guint index)
{
  g_assert_cmpuint (asker->answer->rolls->len, >, index);
  return asker->answer->rolls->pdata[index];
}

static void
test_rolls_take_the_name_of_their_line (void)
{
  g_autoptr (Asker) asker = asker_new ();
  g_autoptr (DiceScope) scope = dice_scope_new ();

  dice_scope_set_roll (scope, "Bow", "Hit: 1d20; 1d8");
  ask_and_wait (asker, "bow", scope);
  g_assert_cmpstr (get_roll (asker, 0)->title, ==, "Hit: 1d20");
  g_assert_cmpstr (get_roll (asker, 1)->title, ==, "Bow: 1d8");

  tray_odds_query_ask (asker->query, "1d12", "Axe", NULL);
  while (asker->answer->rolls->len != 1)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (get_roll (asker, 0)->title, ==, "Axe: 1d12");
}

static void
test_states (void)
{
  g_autoptr (Asker) asker = asker_new ();

  ask_and_wait (asker, "Bow: 1d20+5>15; 2d6; 2d6", NULL);
  g_assert_cmpuint (asker->answer->rolls->len, ==, 2);
  g_assert_cmpstr (get_roll (asker, 0)->summary, ==, "50% chance of success");
  g_assert_cmpfloat (get_roll (asker, 0)->totals->max, ==, 25);
  g_assert_cmpfloat (get_roll (asker, 0)->target, ==, 16);
  g_assert_cmpstr (get_roll (asker, 1)->summary, ==, "2 to 12, average 7");

  ask_and_wait (asker, "2d6+", NULL);
  g_assert_cmpint (asker->answer->state, ==, TRAY_ODDS_NO_LINE);
  g_assert_cmpuint (asker->answer->rolls->len, ==, 0);

  ask_and_wait (asker, "1/(1d1-1)", NULL);
  g_assert_cmpint (asker->answer->state, ==, TRAY_ODDS_FAILED);
  g_assert_cmpstr (asker->answer->message, ==, "This divides by zero.");
}

static void
test_new_scope_is_new_question (void)
{
  g_autoptr (Asker) asker = asker_new ();
  g_autoptr (DiceScope) weak = dice_scope_new ();
  g_autoptr (DiceScope) strong = dice_scope_new ();

  dice_scope_set_variable (weak, "str", "1");
  dice_scope_set_variable (strong, "str", "4");
  ask_and_wait (asker, "1d6+@str", weak);
  g_assert_cmpfloat (get_roll (asker, 0)->totals->max, ==, 7);
  ask_and_wait (asker, "1d6+@str", strong);
  g_assert_cmpfloat (get_roll (asker, 0)->totals->max, ==, 10);
}

static void
test_only_the_last_question_is_answered (void)
{
  g_autoptr (Asker) asker = asker_new ();
  g_autoptr (Asker) witness = asker_new ();

  tray_odds_query_ask (asker->query, SLOW_LINE, NULL, NULL);
  for (int i = 0; i < 50; i++)
    tray_odds_query_ask (asker->query, i % 2 == 0 ? "1d4" : "1d6", NULL, NULL);
  ask_and_wait (asker, "1d8", NULL);

  /* By now the first question would have had its answer too. */
  ask_and_wait (witness, SLOW_LINE "+" SLOW_LINE, NULL);
  g_assert_cmpstr (asker->expressions->str, ==, "[1d8]");
}

static void
test_let_go_while_working (void)
{
  g_autoptr (Asker) witness = asker_new ();
  g_autoptr (Asker) asker = asker_new ();

  tray_odds_query_ask (asker->query, SLOW_LINE, NULL, NULL);
  g_clear_pointer (&asker->query, tray_odds_query_free);

  ask_and_wait (witness, SLOW_LINE, NULL);
  g_assert_true (g_str_has_prefix (get_roll (witness, 0)->summary, "Estimate: "));
  g_assert_null (asker->answer);
}

static void
test_a_round_sums_its_damage (void)
{
  g_autoptr (Asker) asker = asker_new ();
  g_autoptr (TrayRollOdds) damage = NULL;
  g_autoptr (TrayRollOdds) to_hit = NULL;

  ask_and_wait (asker, "2#dnd.attack(7, ac=15, damage=1d6+4)", NULL);
  damage = tray_roll_odds_new_for_value (get_roll (asker, 0), "damage");
  g_assert_cmpstr (damage->summary, ==, "0 to 32, average 10.1, for all 2");
  /* Two misses; and two critical hits with four sixes. */
  g_assert_cmpfloat_with_epsilon (dice_odds_get_chance (damage->totals, DICE_COMPARE_EQUAL, 0),
                                  0.35 * 0.35, 1e-12);
  g_assert_cmpfloat_with_epsilon (dice_odds_get_chance (damage->totals, DICE_COMPARE_EQUAL, 32),
                                  0.05 * 0.05 / 1296, 1e-12);

  to_hit = tray_roll_odds_new_for_value (damage, "total");
  g_assert_cmpstr (to_hit->summary, ==, "8 to 27, average 17.5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/query/states", test_states);
  g_test_add_func ("/odds/query/names", test_rolls_take_the_name_of_their_line);
  g_test_add_func ("/odds/query/scope", test_new_scope_is_new_question);
  g_test_add_func ("/odds/query/last-question", test_only_the_last_question_is_answered);
  g_test_add_func ("/odds/query/let-go", test_let_go_while_working);
  g_test_add_func ("/odds/query/round", test_a_round_sums_its_damage);
  return g_test_run ();
}

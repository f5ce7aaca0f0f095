/* Holds the odds of games against the evaluator, run over every possible throw. */

#include "calls.h"
#include "rules/dice-notation.h"
#include "rules/dice-run.h"
#include "rules/dice-shipped.h"
#include "rules/dice-slot-range.h"

#include <math.h>

/* No die has it, so the refusal names the die that comes next. */
#define NO_FACE (-999)
#define MAX_THROWS 64

/* Endless runs of throws are followed down to this chance. */
#define LEAST_CHANCE 1e-9
#define NOISE 1e-11

typedef struct
{
  DiceCallRun run;
  const DiceGameOdds *odds;
  DiceInterval ranges[DICE_RULE_MAX_SLOTS];
  gint64 faces[MAX_THROWS];

  double unfollowed;
  double verdicts[DICE_RULE_MAX_ITEMS];
  double flags[DICE_RULE_MAX_ITEMS];
  /* For each value, the chance found for each of its rows. */
  double *rows[DICE_RULE_MAX_ITEMS];
} Listing;

static void
record_throw (Listing *self, double chance)
{
  const DiceRule *rule = self->odds->rule;
  const gint64 *slots = self->run.machine.slots;

  self->verdicts[slots[rule->program->verdict_slot]] += chance;
  for (guint i = 0; i < rule->n_flags; i++)
    self->flags[i] += chance * (double) slots[rule->program->flag_slots[i]];

  for (guint i = 0; i < rule->n_values; i++)
    {
      const DiceOdds *odds = self->odds->values[i];
      guint slot = rule->program->value_slots[i];
      double value = (double) slots[slot];
      guint above = dice_odds_find_row_above (odds, value);

      g_assert_true (value >= self->ranges[slot].low && value <= self->ranges[slot].high);
      g_assert_cmpuint (above, >, 0);
      g_assert_cmpfloat (odds->rows[above - 1].value, ==, value);
      self->rows[i][above - 1] += chance;
    }
}

static void
list_throws (Listing *self, guint n_faces, double chance)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  g_autoptr (GError) error = NULL;
  DiceSource source;
  DiceEvaluation evaluation = { &source, &error };
  DiceRollResult result = { 0 };
  DiceParsedRoll die;
  const char *name;
  gboolean is_complete;

  self->faces[n_faces] = NO_FACE;
  dice_source_init_from_faces (&source, self->faces, n_faces + 1);
  dice_evaluation_begin_result (&evaluation, &result, NULL);
  self->run.evaluation = &evaluation;
  self->run.arena = arena;
  is_complete = dice_call_run (&self->run);
  self->run.evaluation = NULL;
  dice_roll_result_clear (&result);

  if (is_complete)
    {
      record_throw (self, chance);
      return;
    }
  if (chance < LEAST_CHANCE || n_faces + 1 == MAX_THROWS)
    {
      self->unfollowed += chance;
      return;
    }

  g_assert_error (error, DICE_ERROR, DICE_ERROR_FACES);
  name = strstr (error->message, " d") + 1;
  g_assert_true (dice_notation_parse (name, strcspn (name, " "), arena, &die, &(GError *){ NULL }));
  for (guint i = 0; i < die.root->faces.n_faces; i++)
    {
      self->faces[n_faces] = dice_faces_get (&die.root->faces, i);
      list_throws (self, n_faces + 1, chance / die.root->faces.n_faces);
    }
}

static void
assert_chance (const Listing *self, double computed, double listed)
{
  g_assert_cmpfloat (computed, >=, listed - NOISE);
  g_assert_cmpfloat (computed, <=, listed + self->unfollowed + NOISE);
}

static void
assert_odds_match (const DiceCall *call, const DiceHeld *held)
{
  g_autoptr (DiceGameOdds) odds = dice_game_odds_try_exact (call, held, DICE_ODDS_MAX_WORK, NULL);
  Listing self = { { call, .held = held }, odds };
  const DiceRule *rule = call->rule;

  g_assert_nonnull (odds);
  dice_call_find_ranges (call, self.ranges);
  for (guint i = 0; i < rule->n_values; i++)
    self.rows[i] = g_new0 (double, odds->values[i]->n_rows);
  list_throws (&self, 0, 1);
  g_assert_cmpfloat (self.unfollowed, <, 1e-4);

  for (guint i = 0; i < rule->n_verdicts; i++)
    assert_chance (&self, odds->verdicts[i], self.verdicts[i]);
  for (guint i = 0; i < rule->n_flags; i++)
    assert_chance (&self, odds->flags[i], self.flags[i]);
  for (guint i = 0; i < rule->n_values; i++)
    {
      for (guint j = 0; j < odds->values[i]->n_rows; j++)
        assert_chance (&self, odds->values[i]->rows[j].chance, self.rows[i][j]);
      g_free (self.rows[i]);
    }
}

static void
test_shipped (void)
{
  static const char *const lines[] = {
    "alien(2, 3)",
    "blades.action(0)",
    "blades.action(4)",
    "blades.resist(0)",
    "blades.resist(3)",
    "chronicles(0)",
    "chronicles(2, 10)",
    "chronicles(1, 9)",
    "cthulhu(45, 2)",
    "cthulhu(70, -1, need=hard)",
    "cyberpunk(1d4, 8)",
    "daggerheart(1d2, 14, dis)",
    "daggerheart(1, 14, adv)",
    "deltagreen(45)",
    "demonlord(2, 12, -2)",
    "dnd.attack(1d2, 14, 1d4-2, 19, adv)",
    "dnd.attack(3, 10, 2d2kh1+1d3/2)",
    "dnd.check(1d4, 12, dis)",
    "dnd.death(adv)",
    "dragonbane(9, 1)",
    "dragonbane(9, -1)",
    "drawsteel(1, 2, 0)",
    "drawsteel(1d3, 1, 2)",
    "exalted(3, 2, 9)",
    "fate(1, 2)",
    "genesys(1, 1, 0, 0, 1, 1, 0)",
    "genesys(0, 0, 2, 1, 0, 0, 1)",
    "gurps(15)",
    "ironsworn.action(1d3)",
    "ironsworn.progress(6)",
    "l5r(2, 1, 12, 1)",
    "lancer(3, 12, 2)",
    "mothership(45, adv)",
    "mothership(95, dis)",
    "onering(2, 12, dis, weary=yes, miserable=yes)",
    "onering(1, 12, adv)",
    "pbta(1d2, dis)",
    "pf2.check(1d4, 14)",
    "pf2.strike(7, 14, 1d4-2, 6)",
    "risk(3, 2)",
    "risk(2, 3)",
    "savage(4, 1, 5)",
    "savage(8, 0, 4, extra)",
    "shadowrun(5, 2, 2)",
    "startrek(11, 3, 3, 2, 19)",
    "traveller(1, 7, adv)",
    "vampire(4, 2, 3)",
    "wfrp(47)",
    "wh40k(2, 5, 4, 5, 4, 1, 1d2)",
    "wod(3, 7, specialty)",
    "yacht",
    "yearzero(2, 1, 2)",
  };
  g_autoptr (GHashTable) rules = g_hash_table_new (NULL, NULL);
  guint n_rules = 0;

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (DiceArena) arena = dice_arena_new ();
      DiceCall call;

      g_test_message ("%s", lines[i]);
      g_assert_true (read_call (&call, lines[i], NULL, arena, NULL));
      assert_odds_match (&call, NULL);
      g_hash_table_add (rules, (gpointer) call.rule);
    }

  for (guint i = 0; i < dice_shipped_count (); i++)
    n_rules += dice_shipped_get (i)->n_rules;
  g_assert_cmpuint (g_hash_table_size (rules), ==, n_rules);
}

/* Every reader on @pool, alone and together, after a die on which some depend. */
static DiceGame *
new_reading_game (const char *pool)
{
  g_autofree char *text =
      g_strdup_printf ("game \"G\"\nroll g \"R\"\n"
                       "dice first \"F\" = 1d2\n"
                       "let n = sum(first)\n"
                       "dice p \"P\" = %s\n"
                       "value total \"V\" = sum(p)\n"
                       "value a \"V\" = count(p, >n) + 10 * sum(p, <>2)\n"
                       "value b \"V\" = highest(p, <3) + 10 * lowest(p + first)\n"
                       "value c \"V\" = nth(p, n + 1)\n"
                       "value e \"V\" = largest_set(p) + 10 * sets(p, n) + 100 * longest_run(p)\n"
                       "value f \"V\" = count(first + p, =2)\n"
                       "flag odd \"O\" if abs(lowest(p)) %% 2 = 1\n"
                       "verdict high \"H\" good if highest(p) > n + 1\n"
                       "verdict low \"L\" bad\n",
                       pool);

  return parse_game (text);
}

static const char *const pools[] = {
  "4d4",           "(n - 1)d3", "3d(n + 2)",   "4dF",       "3d{1,1,2,5}", "3d{-2..1}",
  "4d4kh2",        "4d4kl(n)",  "4d3dh1",      "4d3dl2",    "2d3kh5",      "3d3kh0",
  "2d6!",          "2d6!1",     "2d6!kh2",     "2d6!dh1",   "2d6!!",       "2d6!!pkl1",
  "3d4ro<=(n)kh2", "2d6r1",     "3d4min2max3", "1d12!>=11", "1d66",
};

static void
test_readers (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (pools); i++)
    {
      g_autoptr (DiceGame) game = new_reading_game (pools[i]);
      DiceCall call;

      g_test_message ("%s", pools[i]);
      dice_call_init (&call, game->rules, (DiceSpan){ 0 });
      assert_odds_match (&call, NULL);
    }
}

/* The first and third die stay, with the value of the last die of a real throw. */
static void
test_held_readers (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (pools); i++)
    {
      g_autoptr (DiceGame) game = new_reading_game (pools[i]);
      g_autoptr (Thrown) thrown = NULL;
      gint64 value;
      DiceThrownDie dice[] = { { .values = &value, 1 },
                               { .n_chosen = 1 },
                               { .values = &value, 1 } };
      DiceSource source;
      DiceCall call;

      g_test_message ("%s", pools[i]);
      dice_call_init (&call, game->rules, (DiceSpan){ 0 });
      dice_source_init_from_seed (&source, i);
      thrown = throw_call_from (&call, &source, NULL);
      value = thrown->result.dice[thrown->result.n_dice - 1].value;
      assert_odds_match (
          &call, &(DiceHeld){ "p", 0, &(DiceThrownPool){ .dice = dice, G_N_ELEMENTS (dice) } });
    }
}

static DiceGameOdds *
compute (const char *line, const DiceGame *game)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  g_autoptr (GError) error = NULL;
  DiceGameOdds *odds;
  DiceCall call;

  g_assert_true (read_call (&call, line, game, arena, &error));
  odds = dice_game_odds_compute (&call, NULL, 1, NULL, &error);
  g_assert_no_error (error);
  return odds;
}

static void
test_bounds (void)
{
  g_autoptr (DiceGameOdds) savage = compute ("savage(8, 1)", NULL);
  g_autoptr (DiceGameOdds) attack = compute ("dnd.attack(0, 30, 1d6!)", NULL);
  g_autoptr (DiceGameOdds) certain = compute ("dnd.check(20, 5)", NULL);
  g_autoptr (DiceGameOdds) nearly = compute ("exalted(100)", NULL);

  g_assert_cmpfloat (savage->values[0]->min, ==, 2);
  g_assert_true (isinf (savage->values[0]->max));
  g_assert_cmpfloat (savage->values[0]->omitted, >, 0);
  g_assert_cmpfloat (savage->values[1]->min, ==, 0);
  g_assert_cmpfloat (attack->values[0]->max, ==, 20);
  g_assert_true (isinf (attack->values[1]->max));
  g_assert_cmpfloat (attack->verdicts[1], ==, 0);
  g_assert_cmpfloat (certain->success, ==, 1);
  g_assert_cmpfloat (nearly->success, <, 1);
}

static void
test_largest (void)
{
  static const struct
  {
    const char *line;
    guint value;
    double mean;
  } cases[] = {
    { "wh40k(1000, 3, 5, 4, 3, 1, 1d3)", 0, 1000 * 4 / 9.0 },
    { "genesys(100, 100, 100, 100, 100, 100, 100)", 2, 100 / 12.0 },
    { "yearzero(100, 100, 100)", 0, 50 },
    { "chronicles(100, 8)", 0, 100 * 3 / 7.0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceGameOdds) odds = compute (cases[i].line, NULL);

      g_assert_cmpuint (odds->n_samples, ==, 0);
      g_assert_cmpfloat_with_epsilon (odds->values[cases[i].value]->mean, cases[i].mean, 1e-8);
    }
}

static void
test_estimate (void)
{
  g_autoptr (DiceGame) game = parse_game ("game \"G\"\nroll g \"R\"\ndice p \"P\" = 1d4\n"
                                          "value total \"V\" = 6 // (sum(p) - 1)\n"
                                          "verdict high \"H\" good if total > 2\n"
                                          "verdict low \"L\" bad\n");
  g_autoptr (DiceGameOdds) odds = compute ("g", game);

  g_assert_cmpuint (odds->n_samples, >, 10000);
  g_assert_false (dice_odds_are_exact (odds->values[0]));
  g_assert_cmpfloat_with_epsilon (odds->values[0]->failing, 0.25, 0.01);
  g_assert_cmpfloat_with_epsilon (odds->success, 0.5, 0.01);
}

static void
test_budget (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (DiceArena) arena = dice_arena_new ();
  g_autoptr (DiceGameOdds) shared = NULL;
  g_autoptr (GError) error = NULL;
  DiceCall call;

  dice_call_init (&call, dice_shipped_find_rule ("wh40k"), (DiceSpan){ 0 });
  call.arguments[0].number = 100;
  g_assert_null (dice_game_odds_try_exact (&call, NULL, 1000, NULL));

  shared = dice_game_odds_compute (&call, NULL, 1000, NULL, &error);
  g_assert_cmpuint (shared->n_samples, >, 0);
  g_assert_cmpfloat (shared->values[0]->max, ==, 100);

  /* Each part has few enough outcomes, but not the damage as a whole. */
  g_assert_true (read_call (&call, "dnd.attack(5, 15, 1000d1000)", NULL, arena, &error));
  g_assert_null (dice_game_odds_try_exact (&call, NULL, DICE_ODDS_MAX_WORK, NULL));

  g_cancellable_cancel (cancellable);
  g_assert_null (dice_game_odds_compute (&call, NULL, 1, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-odds/shipped", test_shipped);
  g_test_add_func ("/game-odds/readers", test_readers);
  g_test_add_func ("/game-odds/held-readers", test_held_readers);
  g_test_add_func ("/game-odds/bounds", test_bounds);
  g_test_add_func ("/game-odds/largest", test_largest);
  g_test_add_func ("/game-odds/estimate", test_estimate);
  g_test_add_func ("/game-odds/budget", test_budget);
  return g_test_run ();
}

#include "odds-helpers.h"

#include <math.h>

static void
assert_bound (double bound, const char *expected, double none)
{
  g_assert_cmpfloat (bound, ==,
                     g_str_equal (expected, "-") ? none : g_ascii_strtod (expected, NULL));
}

static void
assert_is_distribution (const DiceOdds *odds)
{
  double total = odds->omitted + odds->failing;

  for (guint i = 0; i < odds->n_rows; i++)
    {
      g_assert_cmpfloat (odds->rows[i].chance, >, 0);
      g_assert_true (i == 0 || odds->rows[i].value > odds->rows[i - 1].value);
      total += odds->rows[i].chance;
    }
  g_assert_cmpfloat_with_epsilon (total, 1, 1e-10);
  g_assert_cmpfloat (odds->omitted, <, DICE_ODDS_MAX_OMITTED);
}

static void
test_cases (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "cases", "odds.tsv", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  guint n_cases = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    if (*lines[i] != '\0' && *lines[i] != '#')
      {
        g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);
        g_autoptr (DiceOdds) odds = compute_exactly (fields[0]);

        assert_is_distribution (odds);
        assert_bound (odds->min, fields[1], -INFINITY);
        assert_bound (odds->max, fields[2], INFINITY);
        g_assert_cmpfloat_with_epsilon (odds->mean, g_ascii_strtod (fields[3], NULL), 1e-8);
        g_assert_cmpfloat_with_epsilon (odds->stddev, g_ascii_strtod (fields[4], NULL), 1e-8);
        g_assert_cmpfloat_with_epsilon (
            dice_odds_get_chance (odds, DICE_COMPARE_AT_LEAST, g_ascii_strtod (fields[5], NULL)),
            g_ascii_strtod (fields[6], NULL), 1e-8);
        g_assert_true (isfinite (odds->max) || odds->omitted > 0);
        n_cases++;
      }
  g_assert_cmpuint (n_cases, >=, 28);
}

/* Rolls whose rows cannot hold every outcome, so that the bounds come from the tree. */
static void
test_bounds (void)
{
  static const struct
  {
    const char *line;
    double min, max;
  } cases[] = {
    { "1000d6", 1000, 6000 },
    { "1000d6//2", 500, 3000 },
    { "1000d6%7", 0, 6 },
    { "1000d6r1min3", 3000, 6000 },
    { "1000d10>=8", 0, 1000 },
    { "abs(1000d6-1001)", 0, 4999 },
    { "1000d6 vs 6000", 0, 1 },
    { "1000d6 vs 6001", 0, 0 },
    { "300d20kh3", 3, 60 },
    { "avg(1000, 6)", 1, 6 },
    { "-1d6!", -INFINITY, -1 },
    { "1d6!-1d6!", -INFINITY, INFINITY },
    { "1d6!1", 2, INFINITY },
    { "1d6!!p", 1, INFINITY },
    { "2dF!", -2, INFINITY },
    { "(1d4)d6!", 1, INFINITY },
    { "1d(1d6+1)!", 1, INFINITY },
    { "4d6!kl3", 3, 15 },
    { "4d6!pkh3", 3, 18 },
    { "4d6!dl1", 3, INFINITY },
    { "3d6!pdl1", 2, INFINITY },
    { "3d6!pdh1", 2, INFINITY },
    { "4d6!pdl1dh1", 2, INFINITY },
    { "2d6!pkh3", 2, 18 },
    { "3d6!pkl3", 0, 15 },
    { "3d6!pdl1<=1", 0, INFINITY },
    { "1d6!!max1000", 1, 1000 },
    { "min(1d6!, 1000)", 1, 1000 },
    { "max(1d6!, 1000)", 1000, INFINITY },
    { "1d6! vs 1000", 0, 1 },
    { "5d10>=6f1!", -5, INFINITY },
    { "5d6!!6>=8", 0, 5 },
    { "{1d8!, 1d6}kl1", 1, 6 },
    { "{4d6!+3d8}kh2", 2, 16 },
    { "(1d6!)*0", 0, 0 },
    { "hypot(1000d6)", 1000, 6000 },
    { "0d6!+2*1d6%2", 0, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceOdds) odds = compute_exactly (cases[i].line);

      assert_is_distribution (odds);
      g_assert_cmpfloat (odds->min, ==, cases[i].min);
      g_assert_cmpfloat (odds->max, ==, cases[i].max);
    }
}

/* Each pair takes two ways through the engine, at sizes that no one could enumerate. */
static void
test_two_ways_agree (void)
{
  static const char *const pairs[][2] = {
    { "100d100", "50d100+50d100" },
    { "3d3000", "1d3000+1d3000+1d3000" },
    { "2000d2", "1000d2+1000d2" },
    { "40d10kh40", "40d10" },
    { "60d8dl10", "450-60d8kl50" },
    { "30d10>=8", "ge(30, 10, 8)" },
    { "20d6!", "20d6!!" },
    { "20d6!p", "20d6!!p" },
    { "4d16u", "4d16u>0" },
    { "best(12, 1d6/4, 5)", "12d6kh5/4" },
    { "{8d6+7d6}kh4", "15d6kh4" },
    { "6d8kh4r1kh4", "6d8kh4r1" },
    { "6dF.1", "6d{-1,0,0,0,0,1}" },
    { "60d4kh50", "{60d4+1d{0}}kh50" },
    { "90d6r1kl40", "{90d6r1+1d{7}}kl40" },
    { "50d3dl1", "{50d3+1d{0}}dl2" },
    { "(1d3*2)d(1d2+3)!", "(1d3*2)d(1d2+3)!!dl0" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (DiceOdds) a = compute_exactly (pairs[i][0]);
      g_autoptr (DiceOdds) b = compute_exactly (pairs[i][1]);

      for (guint j = 0; j < a->n_rows; j++)
        g_assert_cmpfloat_with_epsilon (
            dice_odds_get_chance (b, DICE_COMPARE_EQUAL, a->rows[j].value), a->rows[j].chance,
            1e-9 * a->rows[j].chance + (a->omitted > 0 ? DICE_ODDS_MAX_OMITTED : 0));
    }
}

static void
test_huge_sums (void)
{
  static const struct
  {
    double count, sides;
  } pools[] = { { 1000000, 6 }, { 1000, 1000 }, { 5, 100000 } };

  for (guint i = 0; i < G_N_ELEMENTS (pools); i++)
    {
      double n = pools[i].count, s = pools[i].sides;
      g_autofree char *line = g_strdup_printf ("%.0fd%.0f", n, s);
      g_autoptr (DiceOdds) odds = compute_exactly (line);

      assert_is_distribution (odds);
      g_assert_cmpfloat_with_epsilon (odds->mean / (n * (s + 1) / 2), 1, 1e-12);
      g_assert_cmpfloat_with_epsilon (odds->stddev / sqrt (n * (s * s - 1) / 12), 1, 1e-9);
      g_assert_cmpfloat (odds->omitted, ==, 0);
    }
}

/* Of so many dice the lowest is all but surely a 1, and a sum's mean is that of its count times
 * that of a die. */
static void
test_large_mixtures (void)
{
  static const struct
  {
    const char *line;
    double mean;
  } cases[] = {
    { "1000d6dl1", 3499 },
    { "1000d6dh10", 3440 },
    { "(1d6!)d6!", 4.2 * 4.2 },
    { "(1d100)d6!", 50.5 * 4.2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceOdds) odds = compute_exactly (cases[i].line);

      assert_is_distribution (odds);
      g_assert_cmpfloat_with_epsilon (odds->mean, cases[i].mean, 1e-8);
    }
}

static void
test_small_chances_keep_their_digits (void)
{
  g_autoptr (DiceOdds) sum = compute_exactly ("100d6");
  g_autoptr (DiceOdds) kept = compute_exactly ("30d20kh30dl0");
  g_autoptr (DiceOdds) check = compute_exactly ("100d6 vs 600");

  g_assert_cmpfloat_with_epsilon (sum->rows[0].chance * pow (6, 100), 1, 1e-10);
  g_assert_cmpfloat_with_epsilon (kept->rows[kept->n_rows - 1].chance * pow (20, 30), 1, 1e-10);
  g_assert_cmpfloat_with_epsilon (check->rows[1].chance * pow (6, 100), 1, 1e-10);
}

static void
test_certainty (void)
{
  g_autoptr (DiceOdds) huge = compute_exactly ("1000d6");
  g_autoptr (DiceOdds) endless = compute_exactly ("1d6!");
  g_autoptr (DiceOdds) even = compute_exactly ("2*1d6");

  g_assert_cmpfloat (dice_odds_get_chance (huge, DICE_COMPARE_AT_LEAST, 1000), ==, 1);
  g_assert_cmpfloat (dice_odds_get_chance (huge, DICE_COMPARE_AT_LEAST, 1001), <, 1);
  g_assert_cmpfloat (dice_odds_get_chance (huge, DICE_COMPARE_AT_LEAST, 6000), >, 0);
  g_assert_cmpfloat (dice_odds_get_chance (huge, DICE_COMPARE_GREATER, 6000), ==, 0);
  g_assert_cmpfloat (dice_odds_get_chance (endless, DICE_COMPARE_AT_LEAST, 1), ==, 1);
  g_assert_cmpfloat (dice_odds_get_chance (endless, DICE_COMPARE_AT_MOST, 1e6), <, 1);
  g_assert_cmpfloat (dice_odds_get_chance (endless, DICE_COMPARE_AT_LEAST, 1e6), >, 0);
  g_assert_cmpfloat (dice_odds_get_chance (even, DICE_COMPARE_EQUAL, 3), ==, 0);
  g_assert_cmpfloat (dice_odds_get_chance (even, DICE_COMPARE_NOT_EQUAL, 3), ==, 1);
}

static void
test_gaps_of_endless_rolls (void)
{
  static const struct
  {
    const char *line;
    double value;
    gboolean is_possible;
  } cases[] = {
    { "1d6!", 6, FALSE },
    { "1d6!", 60, FALSE },
    { "1d6!", 6.5, FALSE },
    { "1d6!", 121, TRUE },
    { "1d6!", 6001, TRUE },
    { "1d100!", 100, FALSE },
    { "1d6r1!!", 12, FALSE },
    { "1d6!+2", 8, FALSE },
    { "-1d6!", -6, FALSE },
    { "10-1d6!", -601, TRUE },
    { "2d6!*10", 25, FALSE },
    { "3d10!!kh1", 10, FALSE },
    { "{1d8!, 1d6!}kh1+1", 25, FALSE },
    { "max(1d8!, 1d6!)", 24, FALSE },
    { "(1d6!) = 6", 1, FALSE },
    { "(1d6!) = 601", 1, TRUE },
    /* These gaps are filled only by explosions longer than any that is followed. */
    { "1d6!+d{0,601}", 607, TRUE },
    { "1d6!-d{0,601}", 6, TRUE },
    { "abs(1d6!-d{0,601})", 6, TRUE },
    { "1d6!%601", 6, TRUE },
    { "{1d6!, d{1,1000}}kl1+d{0,999}", 601, TRUE },
    { "{1d6!, d{1,1000}}kh1", 601, TRUE },
    { "1d2!!max99*d{1,100}", 99, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceOdds) odds = compute_exactly (cases[i].line);

      g_test_message ("%s making %g", cases[i].line, cases[i].value);
      g_assert_cmpint (dice_odds_get_chance (odds, DICE_COMPARE_EQUAL, cases[i].value) > 0, ==,
                       cases[i].is_possible);
      g_assert_cmpint (dice_odds_get_chance (odds, DICE_COMPARE_NOT_EQUAL, cases[i].value) < 1, ==,
                       cases[i].is_possible);
    }
}

static void
test_failing_throws (void)
{
  g_autoptr (DiceOdds) odds = compute_exactly ("1d6/(1d2-1)");

  assert_is_distribution (odds);
  g_assert_cmpfloat_with_epsilon (odds->failing, 0.5, 1e-15);
  g_assert_cmpfloat_with_epsilon (dice_odds_get_chance (odds, DICE_COMPARE_AT_LEAST, 1), 0.5,
                                  1e-15);
  g_assert_cmpfloat_with_epsilon (odds->mean, 3.5, 1e-15);
}

static void
test_every_throw_fails (void)
{
  static const struct
  {
    const char *line;
    DiceErrorCode code;
  } cases[] = {
    { "1d6/(1d1-1)", DICE_ERROR_MATH },
    { "(-1d4)d6", DICE_ERROR_IMPOSSIBLE },
    { "(1d1*900000)d6r<6", DICE_ERROR_LIMIT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceCommand) line = dice_command_resolve (cases[i].line, -1, NULL, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (dice_odds_compute (line->rolls[0].root, 1, NULL, &error));
      g_assert_error (error, DICE_ERROR, (int) cases[i].code);
    }
}

static void
test_estimate (void)
{
  g_autoptr (DiceOdds) odds = compute ("1d1000000000");
  g_autoptr (DiceOdds) again = compute ("1d1000000000");

  assert_is_distribution (odds);
  g_assert_false (dice_odds_are_exact (odds));
  g_assert_cmpuint (odds->n_samples, ==, DICE_ODDS_MAX_SAMPLES);
  g_assert_cmpfloat (odds->min, ==, 1);
  g_assert_cmpfloat (odds->max, ==, 1e9);
  g_assert_cmpfloat_with_epsilon (odds->mean, 5e8, 5 * odds->stddev / sqrt (odds->n_samples));
  g_assert_cmpfloat (odds->mean, ==, again->mean);
  g_assert_cmpfloat (dice_odds_get_chance (odds, DICE_COMPARE_EQUAL, 1), >, 0);
}

/* Every total misses, so only natural 20s hit. */
static void
test_estimated_attack (void)
{
  g_autoptr (DiceOdds) odds = compute ("1d20-3d1000000000 vs AC 20");

  g_assert_false (dice_odds_are_exact (odds));
  g_assert_cmpfloat_with_epsilon (odds->mean, 0.05, 0.005);
  g_assert_cmpfloat (odds->max, ==, 1);
}

static void
test_rolls_share_the_budget (void)
{
  g_autoptr (DiceCommand) line = dice_command_resolve ("1d1000000; 4d6!kh3", -1, NULL, NULL);
  g_autoptr (DiceOdds) heavy = dice_odds_compute (line->rolls[0].root, 100, NULL, NULL);
  g_autoptr (DiceOdds) light = dice_odds_compute (line->rolls[1].root, 100, NULL, NULL);

  g_assert_cmpuint (heavy->n_samples, ==, DICE_ODDS_MAX_SAMPLES / 100);
  g_assert_true (dice_odds_are_exact (light));
}

/* However little there is to spend, the answer is the right one or none. */
static void
test_budget (void)
{
  static const char *const lines[] = {
    "4d6!kh3+2d4r1*1d3",
    "{2d4!o-1d6+1}kh1>=3",
    "3d4uo!!kl2",
    "avg(1d2, best(3, 1d4/2, 2))",
    "max(rand(1d2, 4), 2)+le(3, 4, 1d2) vs 4",
    "4d6ukh2r1",
    "14d3dl1",
    "(1d3)d4r1!o",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (DiceOdds) whole = compute_exactly (lines[i]);
      g_autoptr (DiceCommand) line = dice_command_resolve (lines[i], -1, NULL, NULL);
      g_autoptr (DiceOdds) odds = NULL;
      gint64 budget = 0;

      while ((odds = dice_odds_try_exact (line->rolls[0].root, budget, NULL)) == NULL)
        budget += 20 + budget / 100;
      g_assert_cmpint (budget, >, 0);
      g_assert_cmpmem (odds->rows, odds->n_rows * sizeof (DiceOddsRow), whole->rows,
                       whole->n_rows * sizeof (DiceOddsRow));
    }
}

/* The walk finds modifiers by their traits, and would pass over a new one that has none. */
static void
test_every_modifier_has_a_trait (void)
{
  for (guint kind = 0; kind < DICE_N_MODIFIERS; kind++)
    g_assert_cmpint (dice_modifier_table[kind].traits, !=, 0);
}

static void
test_cancel (void)
{
  g_autoptr (DiceCommand) line = dice_command_resolve ("100d20kh50", -1, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (dice_odds_try_exact (line->rolls[0].root, DICE_ODDS_MAX_WORK, cancellable));
  g_assert_null (dice_odds_compute (line->rolls[0].root, 1, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/cases", test_cases);
  g_test_add_func ("/odds/bounds", test_bounds);
  g_test_add_func ("/odds/two-ways-agree", test_two_ways_agree);
  g_test_add_func ("/odds/huge-sums", test_huge_sums);
  g_test_add_func ("/odds/large-mixtures", test_large_mixtures);
  g_test_add_func ("/odds/small-chances", test_small_chances_keep_their_digits);
  g_test_add_func ("/odds/certainty", test_certainty);
  g_test_add_func ("/odds/gaps", test_gaps_of_endless_rolls);
  g_test_add_func ("/odds/failing-throws", test_failing_throws);
  g_test_add_func ("/odds/every-throw-fails", test_every_throw_fails);
  g_test_add_func ("/odds/estimate", test_estimate);
  g_test_add_func ("/odds/estimated-attack", test_estimated_attack);
  g_test_add_func ("/odds/budget", test_budget);
  g_test_add_func ("/odds/shared-budget", test_rolls_share_the_budget);
  g_test_add_func ("/odds/modifier-traits", test_every_modifier_has_a_trait);
  g_test_add_func ("/odds/cancel", test_cancel);
  return g_test_run ();
}

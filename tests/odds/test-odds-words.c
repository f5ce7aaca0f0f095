#include "odds-helpers.h"
#include "odds/dice-bins.h"
#include "odds/dice-odds-words.h"
#include "text/dice-game-words.h"

#include <float.h>

static void
test_percent (void)
{
  static const struct
  {
    double chance;
    const char *text;
  } cases[] = {
    { 0, "0%" },
    { DBL_MIN, "<0.01%" },
    { 0.00009, "<0.01%" },
    { 0.0001, "0.01%" },
    { 0.0025, "0.25%" },
    { 0.55, "55%" },
    { 1.0 / 6, "16.67%" },
    { 0.9999, "99.99%" },
    { 1, "100%" },
    { 0.99996, ">99.99%" },
    { 1 - DBL_EPSILON, ">99.99%" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = dice_format_percent (cases[i].chance);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_descriptions (void)
{
  static const char *const cases[][2] = {
    { "3d6", "3 to 18, average 10.5" },
    { "1d6!", "1 or more, average 4.2" },
    { "-1d6!", "-1 or less, average -4.2" },
    { "1d6!-1d6!", "Average 0" },
    { "2+2", "Always 4" },
    { "1d20+5 vs 15", "55% chance of success" },
    { "1d20 vs 21", "0% chance of success" },
    { "1d20 vs 1", "100% chance of success" },
    { "1d20+4 vs AC 25", "5% chance of success" },
    { "1d20+15 vs AC 16", "95% chance of success" },
    { "1d20+15 vs AC 16 adv", "99.75% chance of success" },
    { "1d20r1+15 vs AC 16", "100% chance of success" },
    { "1d20+1d4 vs AC 23", "6.25% chance of success" },
    { "max(d20, d20) vs AC 30", "9.75% chance of success" },
    { "1d20+1d6! vs AC 1000", "5% chance of success" },
    { "(1d20+4 vs AC 25)*20", "0 to 20, average 1" },
    { "6d10>=7dbl10", "0 to 12, average 3" },
    { "6d10>=6dbl10f1", "-6 to 12, average 3" },
    { "9d10>=7dbl10!", "0 or more, average 5" },
    { "1d10>=7dbl>=9 vs 2", "20% chance of success" },
    { "3d6u!", "6 or more, average 12.6" },
    { "1d6! vs 1000", "<0.01% chance of success" },
    { "(1d6!) = 6", "0% chance of success" },
    { "1000d6 vs 1001", ">99.99% chance of success" },
    { "1d6/(1d2-1)", "50% end in an error; 1 to 6, average 3.5" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceCommand) line = dice_command_resolve (cases[i][0], -1, NULL, NULL);
      g_autoptr (DiceOdds) odds = compute (cases[i][0]);
      g_autofree char *text = dice_odds_describe (odds, line->rolls[0].kind);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_quick_descriptions (void)
{
  static const char *const cases[][2] = {
    { "2d4+2", "4 to 10, average 7" },
    { "300d100000u", "45150 to 29955150" },
    { "1000d100kh500", "500 to 50000" },
    { "1000d100kh500 vs 30000", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceCommand) line = dice_command_resolve (cases[i][0], -1, NULL, NULL);
      g_autofree char *text = dice_describe_odds_quickly (&line->rolls[0]);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_standing (void)
{
  static const struct
  {
    const char *line;
    double total;
    const char *text;
  } cases[] = {
    { "2d20kh1+5", 22, "Higher than 64% of such rolls" },
    { "3d6", 3, "As low as such rolls go" },
    { "3d6", 4, "Higher than 0.46% of such rolls" },
    { "3d6", 18, "Higher than 99.54% of such rolls" },
    { "1d6!", 1000, "Higher than >99.99% of such rolls" },
    { "1d4/3", 2.0 / 3, "Higher than 25% of such rolls" },
    { "1d1", 1, NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceOdds) odds = compute (cases[i].line);
      g_autofree char *text = dice_odds_describe_standing (odds, cases[i].total);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_estimates_are_marked (void)
{
  g_autoptr (DiceOdds) odds = compute ("1d1000000000");
  g_autofree char *summary = dice_odds_describe (odds, DICE_KIND_SUM);
  g_autofree char *standing = dice_odds_describe_standing (odds, 5e8);
  g_autofree char *chance = dice_odds_format_chance (odds, 0.5);
  g_autofree char *unseen =
      dice_odds_format_chance (odds, dice_odds_get_chance (odds, DICE_COMPARE_EQUAL, 1));
  g_auto (GStrv) caveats = dice_odds_list_caveats (odds);

  g_assert_true (g_str_has_prefix (summary, "Estimate: 1 to 1000000000, average ≈"));
  g_assert_cmpstr (standing, ==, "Estimate: higher than 50% of such rolls");
  g_assert_cmpstr (chance, ==, "≈50%");
  g_assert_cmpstr (unseen, ==, "≈ <0.1%");
  g_assert_nonnull (strstr (caveats[0], "estimate from 100000 throws"));
}

static void
test_bin_labels (void)
{
  static const char *const cases[][2] = {
    { "2d3", "2 3 4 5 6" },
    { "1d3*10", "10 20 30" },
    { "1d3/2", "0.5 1 1.5" },
    { "d{1,2,4}", "1 2 3 4" },
    { "d{1,10,1000}", "1 10 1000" },
    { "1d100", "1–20 21–40 41–60 61–80 81–100" },
    { "1d10-6", "-5…-4 -3…-2 -1…0 1–2 3–4" },
    { "1d10!", "1–10 11–20 21–30 ≥31" },
    { "7", "7" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceOdds) odds = compute (cases[i][0]);
      g_autoptr (GArray) bins = dice_bins_new (&odds, 1, 6);
      g_auto (GStrv) labels = g_new0 (char *, bins->len + 1);
      g_autofree char *text = NULL;

      for (guint j = 0; j < bins->len; j++)
        labels[j] = dice_bin_format (&g_array_index (bins, DiceBin, j), DICE_COMPARE_EQUAL);
      text = g_strjoinv (" ", labels);
      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
assert_bins_hold_everything (DiceOdds *const pair[2], guint max_bins)
{
  g_autoptr (GArray) bins = dice_bins_new (pair, 2, max_bins);
  double total = 0;

  g_assert_cmpuint (bins->len, <=, max_bins);
  for (guint i = 0; i < bins->len; i++)
    total += dice_bin_get_chance (&g_array_index (bins, DiceBin, i), pair[0], DICE_COMPARE_EQUAL);
  g_assert_cmpfloat_with_epsilon (total, 1, 1e-9);
  for (guint i = 0; i < pair[0]->n_rows; i++)
    g_assert_cmpint (dice_bins_find (bins, pair[0]->rows[i].value), >=, 0);
}

static void
test_bins_hold_everything (void)
{
  static const char *const lines[] = {
    "1",         "2d6",     "100d6",      "3d6!",         "1d6!-1d6!",
    "20d6*10+5", "20d6*10", "30d6/7",     "sqrt(9d10)",   "1d30/1d30",
    "2**1d40",   "-1d1000", "sin(1d100)", "1d500+10**15", "(1d100>=100)*1d100/3",
  };
  DiceOdds *odds[G_N_ELEMENTS (lines)];

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    odds[i] = compute (lines[i]);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    for (guint j = 0; j < G_N_ELEMENTS (lines); j++)
      for (guint max_bins = 4; max_bins <= 200; max_bins *= 3)
        {
          g_test_message ("%s beside %s in %u", lines[i], lines[j], max_bins);
          assert_bins_hold_everything ((DiceOdds *[]){ odds[i], odds[j] }, max_bins);
        }
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    dice_odds_unref (odds[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/words/percent", test_percent);
  g_test_add_func ("/odds/words/descriptions", test_descriptions);
  g_test_add_func ("/odds/words/quick", test_quick_descriptions);
  g_test_add_func ("/odds/words/standing", test_standing);
  g_test_add_func ("/odds/words/estimates", test_estimates_are_marked);
  g_test_add_func ("/odds/bins/labels", test_bin_labels);
  g_test_add_func ("/odds/bins/hold-everything", test_bins_hold_everything);
  return g_test_run ();
}

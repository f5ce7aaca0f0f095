#include "command/dice-throw.h"
#include "roll/dice-evaluate.h"

#define N_THROWS 600000

typedef struct
{
  const char *line;
  /* The faces fall into this many bins, equally. */
  guint n_bins;
  /* What a fair die passes 999 times in 1,000. */
  double limit;
} Fairness;

static double
get_chi_square (const guint *counts, guint n_bins)
{
  double expected = (double) N_THROWS / n_bins, sum = 0;

  for (guint i = 0; i < n_bins; i++)
    sum += (counts[i] - expected) * (counts[i] - expected) / expected;
  return sum;
}

static DiceLineOutcome *
roll (const char *text, DiceSource *source)
{
  g_autoptr (DiceCommand) line = dice_command_resolve (text, -1, NULL, NULL);

  return dice_command_throw (dice_command_ref (line), NULL, source, NULL);
}

/* Bins by range show the bias of a modulo, and bins by remainder that of a bare multiplication.
 */
static void
test_fairness (gconstpointer data)
{
  const Fairness *fairness = data;
  g_autofree guint *by_range = g_new0 (guint, fairness->n_bins);
  g_autofree guint *by_remainder = g_new0 (guint, fairness->n_bins);
  g_autoptr (DiceLineOutcome) outcome = NULL;
  const DiceRollResult *result;
  DiceSource source;

  dice_source_init_from_seed (&source, 6);
  outcome = roll (fairness->line, &source);
  result = outcome->results;
  g_assert_cmpuint (result->n_dice, ==, N_THROWS);

  for (guint i = 0; i < N_THROWS; i++)
    {
      gint64 index = result->dice[i].value - 1;

      g_assert_true (index >= 0 && index < result->pools->faces.high);
      by_range[index * fairness->n_bins / result->pools->faces.high]++;
      by_remainder[index % fairness->n_bins]++;
    }

  g_assert_cmpfloat (get_chi_square (by_range, fairness->n_bins), <, fairness->limit);
  g_assert_cmpfloat (get_chi_square (by_remainder, fairness->n_bins), <, fairness->limit);
}

/* Worked out from the published definition of xoshiro256++, from the state 1, 2, 3, 4. */
static void
test_generator (void)
{
  DiceSource source = { .state = { 1, 2, 3, 4 } };

  g_assert_cmpuint (dice_source_next (&source), ==, 41943041);
  g_assert_cmpuint (dice_source_next (&source), ==, 58720359);
  g_assert_cmpuint (dice_source_next (&source), ==, G_GUINT64_CONSTANT (3588806011781223));
}

static void
test_system_seed (void)
{
  DiceSource first, second;

  dice_source_init_from_system (&first);
  dice_source_init_from_system (&second);
  g_assert_cmpuint (dice_source_next (&first), !=, dice_source_next (&second));
}

static void
test_odd_dice (void)
{
  DiceFaces digits = dice_faces_digits (2), sparse = dice_faces_fate (TRUE);
  static const gint64 sparse_faces[] = { -1, 0, 0, 0, 0, 1 };

  for (guint i = 0; i < 36; i++)
    g_assert_cmpint (dice_faces_get (&digits, i), ==, (i / 6 + 1) * 10 + i % 6 + 1);
  for (guint i = 0; i < 6; i++)
    g_assert_cmpint (dice_faces_get (&sparse, i), ==, sparse_faces[i]);
}

int
main (int argc, char **argv)
{
  static const Fairness dice[] = {
    { "600000d6", 6, 20.52 },
    { "600000d20", 20, 43.82 },
    { "600000d100", 100, 148.23 },
    /* 3 × 2^28 goes into 2^32 five and a third times. */
    { "600000d805306368", 12, 31.26 },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (dice); i++)
    {
      g_autofree char *path = g_strconcat ("/source/fairness/", dice[i].line, NULL);

      g_test_add_data_func (path, &dice[i], test_fairness);
    }
  g_test_add_func ("/source/generator", test_generator);
  g_test_add_func ("/source/system-seed", test_system_seed);
  g_test_add_func ("/source/odd-dice", test_odd_dice);
  return g_test_run ();
}

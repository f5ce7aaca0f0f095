#include "cases.h"
#include "command/dice-amend.h"
#include "text/dice-breakdown.h"

#include <math.h>

/* Dice explode so rarely beyond this many throws that the odds can leave them out. */
#define MAX_THROWS 18

static DiceLineOutcome *
reroll (DiceLineOutcome *parent, guint chosen, const gint64 *faces, gsize n_faces, GError **error)
{
  g_autoptr (GArray) dice = g_array_new (FALSE, FALSE, sizeof (guint));
  DiceSource source;

  for (guint i = 0; i < parent->results->n_dice; i++)
    if ((chosen & 1U << i) != 0)
      g_array_append_val (dice, i);
  dice_source_init_from_faces (&source, faces, n_faces);
  return dice_amend (parent, &(DiceAmendment){ .dice = (guint *) dice->data, .n_dice = dice->len },
                     NULL, &source, error);
}

static void
test_what_stays (void)
{
  static const struct
  {
    const char *line;
    const char *faces;
    guint chosen;
    gint64 fresh[4];
    const char *dice;
  } cases[] = {
    /* An extra throw can be chosen, and takes with it those that it caused. */
    { "2d6!", "6,2,6,3", 1 << 1, { 4 }, "6 4* 2" },
    { "2d6!", "6,6,1,2", 1 << 2, { 5 }, "6 1 5*" },
    { "2d6!!", "6,2,3", 1 << 0, { 6, 1 }, "7* 2" },
    { "2d6ro1", "1,4,3", 1 << 1, { 1 }, "1 1* 4" },
    { "1d6!>=5r5", "5,2,3", 1 << 2, { 1 }, "5 3 1*" },
    /* Dice are chosen as they are shown. */
    { "3d6sd", "1,5,3", 1 << 2, { 4 }, "5 4* 3" },
    /* A pool that grows throws only its new dice, and one that shrinks keeps its first. */
    { "(1d4)d6+1d8", "2,5,6,7", 1 << 0, { 3, 1 }, "3* 5 6 1* 7" },
    { "(1d4)d6+1d8", "2,5,6,7", 1 << 0, { 1 }, "1* 5 7" },
    { "1d(1d4*2)", "3,5", 1 << 0, { 1, 2 }, "1* 2*" },
    { "avg(1d2, 1d4+1d6)+1d8", "1,2,3,7", 1 << 0, { 2, 4, 5 }, "2* 2 3 4* 5* 7" },
    { "1d20 vs 1d20", "3,9", 1 << 1, { 2 }, "3 2*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceLineOutcome) parent =
          roll_with_faces (cases[i].line, cases[i].faces, NULL, NULL);
      g_autoptr (GString) dice = g_string_new (NULL);
      g_autoptr (DiceLineOutcome) child = NULL;
      g_autoptr (GError) error = NULL;
      guint n_faces = 0, n_fresh = 0;

      while (cases[i].fresh[n_faces] != 0)
        n_faces++;
      g_test_message ("%s", cases[i].line);
      child = reroll (parent, cases[i].chosen, cases[i].fresh, n_faces, &error);
      g_assert_no_error (error);

      for (guint j = 0; j < child->results->n_dice; j++)
        {
          gboolean is_fresh =
              n_fresh < child->lineage->n_fresh_dice && child->lineage->fresh_dice[n_fresh] == j;

          g_string_append_printf (dice, "%d%s ", (int) child->results->dice[j].value,
                                  is_fresh ? "*" : "");
          n_fresh += is_fresh;
        }
      g_assert_cmpstr (g_strchomp (dice->str), ==, cases[i].dice);
      g_assert_cmpuint (child->lineage->n_fresh_throws, ==, n_faces);
    }
}

/* Of the value and of its square, over every way that the d4s can fall after @faces. */
static void
add_moments (DiceLineOutcome *parent, guint chosen, gint64 *faces, guint n_faces, double moments[2])
{
  g_autoptr (DiceLineOutcome) child = reroll (parent, chosen, faces, n_faces, NULL);

  if (child != NULL)
    {
      const DiceRollResult *result = child->results;
      double value = result->game != NULL              ? result->game->verdict.is_success
                     : result->kind == DICE_KIND_CHECK ? result->check.passed
                                                       : result->total;

      moments[0] += value * pow (4, -(double) n_faces);
      moments[1] += value * value * pow (4, -(double) n_faces);
      return;
    }

  for (faces[n_faces] = 1; n_faces < MAX_THROWS && faces[n_faces] <= 4; faces[n_faces]++)
    add_moments (parent, chosen, faces, n_faces + 1, moments);
}

static void
test_odds (void)
{
  static const struct
  {
    const char *line;
    const char *faces;
    guint chosen;
    gboolean is_estimate;
  } cases[] = {
    { "4d4+2", "1,2,3,4", 0x3 },
    { "4d4kh3", "1,2,3,4", 0x5 },
    { "3d4>=3f1", "1,3,4", 0x1 },
    { "3d4min2kl2>=3", "1,3,4", 0x4 },
    { "2d4!", "4,2,4,1", 0x2 },
    { "2d4!kh2", "4,2,3", 0x4 },
    { "2d4!o", "4,2,3", 0x2 },
    { "2d4ro1", "1,2,3", 0x2 },
    { "2d4!!", "4,2,3", 0x2 },
    { "(1d4)d4", "2,3,4", 0x1 },
    { "{2d4+1d4}kh2", "1,2,3", 0x2 },
    { "{1d4+1, 2d4}kh1", "1,2,3", 0x4 },
    { "3d4u+1d4", "1,2,3,4", 0x8 },
    { "rand(1,4)*rand(1,4)", "2,3", 0x2 },
    { "1d20+1d4 vs AC 15", "12,1", 0x2 },
    { "1d20+1d4 vs AC 30", "20,1", 0x2 },
    { "dnd.check(1d4+1d4, 15)", "10,2,1", 0x4 },
    { "savage(4, extra, target=7)", "4,1", 0x1 },
    { "3d4uo", "1,2,3", 0x4, TRUE },
    { "2d4!p", "4,2,3", 0x2, TRUE },
    { "best(3, d4, 2)", "1,2,4", 0x1, TRUE },
    { "{2d4kh1+1d4}kh2", "3,2,1", 0x2, TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceLineOutcome) parent =
          roll_with_faces (cases[i].line, cases[i].faces, NULL, NULL);
      double moments[2] = { 0 }, tolerance = cases[i].is_estimate ? 0.05 : 1e-6;
      g_auto (DiceRollOdds) odds = { 0 };
      gint64 faces[MAX_THROWS + 1];
      guint dice[8];
      DiceAmendment amendment = { .dice = dice };

      g_test_message ("%s", cases[i].line);
      for (guint j = 0; j < G_N_ELEMENTS (dice); j++)
        if ((cases[i].chosen & 1U << j) != 0)
          dice[amendment.n_dice++] = j;
      g_assert_true (dice_amend_compute_odds (parent, &amendment, NULL, &odds, NULL, NULL, NULL));
      g_assert_cmpint (dice_odds_are_exact (odds.totals), ==, !cases[i].is_estimate);

      add_moments (parent, cases[i].chosen, faces, 0, moments);

      g_assert_cmpfloat_with_epsilon (odds.game != NULL ? odds.game->success : odds.totals->mean,
                                      moments[0], tolerance);
      if (odds.game == NULL)
        g_assert_cmpfloat_with_epsilon (odds.totals->stddev,
                                        sqrt (MAX (moments[1] - moments[0] * moments[0], 0)),
                                        10 * tolerance);
    }
}

static void
test_odds_of_later_stages (void)
{
  static const struct
  {
    const char *line;
    const char *faces;
    guint chosen;
    double mean;
  } cases[] = {
    /* The 3 damage stay. The fresh attack gets through one time in eight, for a mean of 2. */
    { "wh40k(2, 4, 4, 4, 4, 0, 1d3)", "6,1,6,1,3", 1, 3.25 },
    /* The 10 stays, and the die that it caused is thrown afresh. */
    { "chronicles(1)", "10,2", 1, 1 + 1 / 3.0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceLineOutcome) parent =
          roll_with_faces (cases[i].line, cases[i].faces, NULL, NULL);
      DiceAmendment amendment = { .dice = &cases[i].chosen, .n_dice = 1 };
      g_auto (DiceRollOdds) odds = { 0 };

      g_assert_true (dice_amend_compute_odds (parent, &amendment, NULL, &odds, NULL, NULL, NULL));
      g_assert_cmpfloat_with_epsilon (odds.totals->mean, cases[i].mean, 1e-9);
    }
}

static void
test_critical (void)
{
  static const struct
  {
    const char *line;
    const char *faces;
    gint64 fresh[2];
    double total;
  } cases[] = {
    { "1d8+3+1d6", "1,2", { 5, 6 }, 17 },
    /* The copy of a pool that keeps is thrown afresh. */
    { "2d6kh1", "1,2", { 6, 5 }, 8 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceLineOutcome) parent =
          roll_with_faces (cases[i].line, cases[i].faces, NULL, NULL);
      g_autoptr (DiceLineOutcome) child = NULL;
      g_autoptr (GError) error = NULL;
      DiceSource source;

      dice_source_init_from_faces (&source, cases[i].fresh, 2);
      child =
          dice_amend (parent, &(DiceAmendment){ DICE_AMENDMENT_CRITICAL }, NULL, &source, &error);
      g_assert_no_error (error);
      g_assert_cmpfloat (child->results->total, ==, cases[i].total);
      g_assert_cmpuint (child->lineage->n_fresh_dice, ==, 2);
    }
}

/* What is added to a critical hit is doubled too, and the dice that fell stay. */
static void
test_more_damage (void)
{
  g_autoptr (DiceLineOutcome) parent =
      roll_with_faces ("dnd.attack(5, 15, 1d8+3)", "20,1,2", NULL, NULL);
  g_autoptr (DiceText) text = dice_text_new ();
  g_autoptr (DiceLineOutcome) child = NULL;
  g_autoptr (GError) error = NULL;
  DiceSource source;

  dice_source_init_from_faces (&source, (const gint64[]){ 7, 8 }, 2);
  child = dice_amend (parent, &(DiceAmendment){ DICE_AMENDMENT_ADD, 0, "1d8", .to_damage = TRUE },
                      NULL, &source, &error);
  g_assert_no_error (error);
  g_assert_cmpfloat (child->results->total, ==, 25);
  g_assert_cmpint (child->results->game->values[1].value, ==, 21);
  dice_breakdown_append_lineage (text, child, 0);
  g_assert_cmpstr (text->string->str, ==,
                   "Critical hit (6 damage), then +1d8 damage: Critical hit (21 damage)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/amend/what-stays", test_what_stays);
  g_test_add_func ("/amend/odds", test_odds);
  g_test_add_func ("/amend/odds-of-later-stages", test_odds_of_later_stages);
  g_test_add_func ("/amend/critical", test_critical);
  g_test_add_func ("/amend/more-damage", test_more_damage);
  return g_test_run ();
}

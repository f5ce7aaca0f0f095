#include "command/dice-roller.h"

typedef struct
{
  DiceRoller *roller;
  GPtrArray *rolled;
} Fixture;

static void
on_rolled (DiceRoller *roller, DiceLineOutcome *outcome, Fixture *self)
{
  g_ptr_array_add (self->rolled, dice_line_outcome_ref (outcome));
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->roller = dice_roller_new ();
  self->rolled = g_ptr_array_new_with_free_func ((GDestroyNotify) dice_line_outcome_unref);
  g_signal_connect (self->roller, "rolled", G_CALLBACK (on_rolled), self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->roller);
  g_ptr_array_unref (self->rolled);
}

static DiceLineOutcome *
get_rolled (Fixture *self, guint index)
{
  g_assert_cmpuint (index, <, self->rolled->len);
  return self->rolled->pdata[index];
}

static void
test_everyday_roll_is_at_once (Fixture *self, gconstpointer data)
{
  g_autoptr (DiceCommand) command = dice_command_resolve ("1d20; Bite: 1d6", -1, NULL, NULL);
  g_autoptr (DiceLineOutcome) outcome =
      dice_roller_roll_command (self->roller, command, "Wolf", NULL);

  g_assert_true (get_rolled (self, 0) == outcome);
  g_assert_cmpstr (get_rolled (self, 0)->results[0].name, ==, "Wolf");
  g_assert_cmpstr (get_rolled (self, 0)->results[1].name, ==, "Bite");
  g_assert_false (get_rolled (self, 0)->is_staged);
}

static void
test_huge_roll_keeps_its_dice (Fixture *self, gconstpointer data)
{
  const char *text = "(1d100)d6 + 100000d6!";
  g_autoptr (DiceCommand) command = dice_command_resolve (text, -1, NULL, NULL);
  g_autoptr (DiceLineOutcome) typed = NULL;

  dice_roller_set_seed (self->roller, 7);
  dice_line_outcome_unref (dice_roller_roll_command (self->roller, command, NULL, NULL));

  dice_roller_set_seed (self->roller, 7);
  typed = dice_roller_roll (self->roller, text, -1, NULL);
  g_assert_cmpfloat (get_rolled (self, 0)->results->total, ==, typed->results->total);
  g_assert_true (get_rolled (self, 0)->is_staged);
}

static void
test_quiet_roll (Fixture *self, gconstpointer data)
{
  g_autoptr (DiceLineOutcome) quiet = NULL;
  g_autoptr (DiceLineOutcome) announced = NULL;
  gint64 start = g_get_real_time ();

  dice_roller_set_seed (self->roller, 7);
  quiet = dice_roller_roll_quietly (self->roller, "100d1000", -1, NULL);
  g_assert_cmpuint (self->rolled->len, ==, 0);

  dice_roller_set_seed (self->roller, 7);
  announced = dice_roller_roll (self->roller, "100d1000", -1, NULL);
  g_assert_true (get_rolled (self, 0) == announced);
  g_assert_cmpfloat (quiet->results->total, ==, announced->results->total);
  g_assert_cmpint (announced->time, >=, start);
}

static void
test_abridged (Fixture *self, gconstpointer data)
{
  g_autoptr (DiceLineOutcome) whole = dice_roller_roll (self->roller, "100000d6!; 1d4", -1, NULL);
  g_autoptr (DiceLineOutcome) abridged = dice_line_outcome_abridge (whole);

  g_assert_cmpuint (abridged->results[0].n_dice, <=, DICE_ABRIDGED_DICE);
  g_assert_cmpuint (abridged->results[0].n_dice + abridged->results[0].n_dice_omitted, ==,
                    whole->results[0].n_dice);
  g_assert_cmpfloat (abridged->results[1].total, ==, whole->results[1].total);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/roller/at-once", Fixture, NULL, set_up, test_everyday_roll_is_at_once, tear_down);
  g_test_add ("/roller/huge", Fixture, NULL, set_up, test_huge_roll_keeps_its_dice, tear_down);
  g_test_add ("/roller/quiet", Fixture, NULL, set_up, test_quiet_roll, tear_down);
  g_test_add ("/roller/abridged", Fixture, NULL, set_up, test_abridged, tear_down);
  return g_test_run ();
}

#include "sets/tray-set-table.h"
#include "tables/dice-table-index.h"
#include "test-sets-fixture.h"

static void
put_mira (Fixture *fixture)
{
  g_autoptr (TraySet) set = tray_set_new ("Mira");

  tray_set_append (set, TRAY_SET_VARIABLE, "dex", "4");
  tray_set_append (set, TRAY_SET_ROLL, "Bow", "1d20+@dex");
  tray_set_append (set, TRAY_SET_ROLL, "Axe", "1d6");
  tray_sets_put (fixture->sets, set, NULL);
}

#define MIRA "Mira: @dex=4, Bow=1d20+@dex, Axe=1d6"

static void
test_first_save (Fixture *fixture)
{
  assert_shown (fixture, "");
  g_assert_cmpint (fixture_save (fixture, "8d6", NULL), ==, TRAY_SAVED_WITHOUT_NAME);
  assert_shown (fixture, "My Rolls: 8d6=8d6");

  tray_sets_undo (fixture->sets);
  assert_shown (fixture, "");
  g_assert_null (tray_sets_get_current (fixture->sets));
}

static void
test_names_of_saved_rolls (Fixture *fixture)
{
  const char *const cases[][3] = {
    { "Stealth: 1d20 + 5", NULL, "My Rolls: Stealth=1d20 + 5" },
    { "Fireball 8d6", NULL, "My Rolls: Fireball=8d6" },
    { "6#4d6kh3 # Scores", NULL, "My Rolls: Scores=6#4d6kh3" },
    { "Longbow: 1d20+7; 1d8+4", NULL, "My Rolls: Longbow=1d20+7; 1d8+4" },
    { "Longbow 1d20+7\n2#1d8 fire", NULL, "My Rolls: Longbow=1d20+7; 2#1d8 fire" },
    { "2d6", "Claw", "My Rolls: Claw=2d6" },
    { "Bite: 2d6", "Wolf", "My Rolls: Wolf=Bite: 2d6" },
    { "Hit: 1d20\nDamage: 1d8", NULL, "My Rolls: Hit=Hit: 1d20; Damage: 1d8" },
    { "1d4", "x'); DROP TABLE sets; --", "My Rolls: x'); DROP TABLE sets; --=1d4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_cmpint (fixture_save (fixture, cases[i][0], cases[i][1]), ==, TRAY_SAVED_WITH_NAME);
      assert_shown (fixture, cases[i][2]);
      WAIT_UNTIL (is_stored (cases[i][2]));
      tray_sets_undo (fixture->sets);
    }
}

static void
test_saving_overwrites_nothing (Fixture *fixture)
{
  g_autoptr (GError) error = NULL;
  TraySaved how;
  guint position;

  put_mira (fixture);
  g_assert_cmpint (fixture_save (fixture, "bow", NULL), ==, TRAY_SAVED_BEFORE);
  g_assert_cmpint (fixture_save (fixture, "1d6", NULL), ==, TRAY_SAVED_BEFORE);
  g_assert_cmpint (fixture_save (fixture, "Bow: 1d20+@dex", NULL), ==, TRAY_SAVED_BEFORE);
  g_assert_false (tray_sets_save_roll (fixture->sets, "1d20+", NULL, &how, &position, &error));
  g_assert_error (error, DICE_ERROR, DICE_ERROR_SYNTAX);
  assert_shown (fixture, MIRA);

  fixture_save (fixture, "BOW: 1d8", NULL);
  assert_shown (fixture, MIRA ", BOW 2=1d8");
}

static void
test_save_draws (Fixture *fixture)
{
  g_autoptr (DiceTableList) list = dice_table_list_new ("|d2|Sky|\n|1|Rain|\n|2|Sun|", -1);
  g_autoptr (DiceTableIndex) index = dice_table_index_new (&(DiceTableSource){ list }, 1);
  g_autoptr (DiceScope) library = dice_scope_new_with_tables (NULL, index);

  put_mira (fixture);
  tray_sets_set_library (fixture->sets, library);
  fixture_save (fixture, "Sky+1", "Sky");
  fixture_save (fixture, "Today: 2#Sky", NULL);
  assert_shown (fixture, MIRA ", Sky+1=Sky+1, Today=Today: 2#Sky");
}

static void
test_undo_every_edit (Fixture *fixture)
{
  const char *const states[] = {
    MIRA,
    "Mira: @dex=4, Axe=1d6, Bow=1d20+@dex",
    "Mira: @dex=4, @dex_2=4, Axe=1d6, Bow=1d20+@dex",
    "Mira: @dex=4, @dex_2=4, Bow=1d20+@dex",
    "Mira: @dex=4, @dex_2=4, Bow=1d20+@dex | Mira 2: @dex=4, @dex_2=4, Bow=1d20+@dex",
  };
  gint64 id;

  put_mira (fixture);
  id = tray_sets_get_current (fixture->sets)->id;
  tray_sets_move_entry (fixture->sets, TRAY_SET_ROLL, 0, 1);
  tray_sets_duplicate_entry (fixture->sets, TRAY_SET_VARIABLE, 0);
  tray_sets_delete_entry (fixture->sets, TRAY_SET_ROLL, 0);
  tray_sets_duplicate_current (fixture->sets);
  tray_sets_set_current (fixture->sets, id);
  tray_sets_delete_current (fixture->sets);
  assert_shown (fixture, "Mira 2: @dex=4, @dex_2=4, Bow=1d20+@dex");

  for (int i = G_N_ELEMENTS (states) - 1; i >= 0; i--)
    {
      tray_sets_undo (fixture->sets);
      assert_shown (fixture, states[i]);
      g_assert_cmpint (tray_sets_get_current (fixture->sets)->id, ==, id);
      WAIT_UNTIL (is_stored (states[i]));
    }
}

static void
test_renaming_a_variable (Fixture *fixture)
{
  g_autoptr (TraySet) set = tray_set_new ("Mira");

  tray_set_append (set, TRAY_SET_VARIABLE, "dex", "4");
  tray_set_append (set, TRAY_SET_VARIABLE, "dexterity", "@DEX*2");
  tray_set_append (set, TRAY_SET_ROLL, "Bow", "1d20+@dex+@dexterity; d@dex # ask @dex");
  tray_set_replace (set, TRAY_SET_VARIABLE, 0, "@agility", "5");
  tray_sets_put (fixture->sets, set, NULL);
  assert_shown (fixture, "Mira: @agility=5, @dexterity=@agility*2, "
                         "Bow=1d20+@agility+@dexterity; d@agility # ask @dex");
}

static void
assert_variable (const TraySet *set, const char *name, const char *value)
{
  g_autoptr (DiceScope) scope = tray_set_to_scope (set);

  g_assert_cmpstr (dice_scope_get_variable (scope, name), ==, value);
}

static void
test_the_scope_follows_edits (Fixture *fixture)
{
  g_autoptr (TraySet) set = tray_set_new ("Mira");
  g_autoptr (TraySet) before = NULL;

  tray_set_append (set, TRAY_SET_VARIABLE, "dex", "4");
  tray_set_append (set, TRAY_SET_VARIABLE, "hit", "@dex");
  tray_set_append (set, TRAY_SET_VARIABLE, "prof", "2");
  before = tray_set_copy (set);
  tray_set_replace (set, TRAY_SET_VARIABLE, 0, "agility", "5");
  tray_set_remove (set, TRAY_SET_VARIABLE, 2);

  assert_variable (set, "dex", NULL);
  assert_variable (set, "agility", "5");
  assert_variable (set, "hit", "@agility");
  assert_variable (set, "prof", NULL);
  assert_variable (before, "agility", NULL);
  assert_variable (before, "hit", "@dex");
  assert_variable (before, "prof", "2");
}

static void
test_namesakes_are_kept (Fixture *fixture)
{
  g_autoptr (TraySet) set = tray_set_new ("Mira");

  tray_set_append (set, TRAY_SET_VARIABLE, "dex", "1");
  tray_set_append (set, TRAY_SET_VARIABLE, "Dex", "2");
  tray_set_append (set, TRAY_SET_VARIABLE, "DEX", "3");
  tray_sets_put (fixture->sets, set, NULL);
  fixture_restart (fixture, NULL);
  assert_shown (fixture, "Mira: @dex=1, @Dex=2, @DEX=3");

  tray_sets_delete_entry (fixture->sets, TRAY_SET_VARIABLE, 0);
  assert_variable (tray_sets_get_current (fixture->sets), "dex", "3");
  tray_sets_delete_entry (fixture->sets, TRAY_SET_VARIABLE, 1);
  assert_variable (tray_sets_get_current (fixture->sets), "dex", "2");
  tray_sets_delete_entry (fixture->sets, TRAY_SET_VARIABLE, 0);
  assert_variable (tray_sets_get_current (fixture->sets), "dex", NULL);
}

/* As “a [X] b c”. */
static void
assert_groups (Fixture *fixture, const char *expected)
{
  const TraySet *set = tray_sets_get_current (fixture->sets);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < tray_set_count (set, TRAY_SET_ROLL); i++)
    {
      const TraySetEntry *roll = tray_set_get (set, TRAY_SET_ROLL, i);

      if (*roll->heading != '\0')
        g_string_append_printf (text, "[%s] ", roll->heading);
      g_string_append_printf (text, "%s ", roll->name);
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_headings_stay_with_their_groups (Fixture *fixture)
{
  g_autoptr (TraySet) set = tray_set_new ("Mira");

  tray_set_append (set, TRAY_SET_VARIABLE, "dex", "4");
  for (const char *const *name = (const char *[]){ "a", "b", "c", "e", NULL }; *name; name++)
    tray_set_append (set, TRAY_SET_ROLL, *name, "1d6+@dex");
  tray_set_set_heading (set, 0, "X");
  tray_set_set_heading (set, 2, "Y");
  tray_set_replace (set, TRAY_SET_VARIABLE, 0, "agility", "4");
  tray_sets_put (fixture->sets, set, NULL);
  assert_groups (fixture, "[X] a b [Y] c e");

  tray_sets_move_entry (fixture->sets, TRAY_SET_ROLL, 0, 1);
  assert_groups (fixture, "[X] b a [Y] c e");
  tray_sets_move_entry (fixture->sets, TRAY_SET_ROLL, 3, 0);
  assert_groups (fixture, "[X] e b a [Y] c");
  tray_sets_move_entry (fixture->sets, TRAY_SET_ROLL, 2, 3);
  assert_groups (fixture, "[X] e b [Y] c a");
  tray_sets_duplicate_entry (fixture->sets, TRAY_SET_ROLL, 1);
  assert_groups (fixture, "[X] e b b 2 [Y] c a");
  tray_sets_delete_entry (fixture->sets, TRAY_SET_ROLL, 3);
  assert_groups (fixture, "[X] e b b 2 [Y] a");
  tray_sets_delete_entry (fixture->sets, TRAY_SET_ROLL, 3);
  assert_groups (fixture, "[X] e b b 2");
  tray_sets_undo (fixture->sets);
  fixture_restart (fixture, "Mira");
  assert_groups (fixture, "[X] e b b 2 [Y] a");
}

static void
test_a_set_remembers_its_game (Fixture *fixture)
{
  tray_sets_set_game (fixture->sets, "");
  assert_shown (fixture, "");
  tray_sets_set_game (fixture->sets, "blades(2)");
  g_assert_false (tray_sets_can_undo (fixture->sets));

  fixture_save (fixture, "8d6", NULL);
  tray_sets_set_game (fixture->sets, "blades(3)");
  tray_sets_undo (fixture->sets);
  assert_shown (fixture, "My Rolls:");
  g_assert_cmpstr (tray_sets_get_game (fixture->sets), ==, "blades(3)");

  put_mira (fixture);
  g_assert_cmpstr (tray_sets_get_game (fixture->sets), ==, "");
  fixture_restart (fixture, "My Rolls");
  g_assert_cmpstr (tray_sets_get_game (fixture->sets), ==, "blades(3)");
}

static void
test_restart (Fixture *fixture)
{
  put_mira (fixture);
  put_mira (fixture);
  tray_sets_delete_entry (fixture->sets, TRAY_SET_ROLL, 0);

  fixture_restart (fixture, "Mira 2");
  assert_shown (fixture, MIRA " | Mira 2: @dex=4, Axe=1d6");
  g_assert_cmpstr (tray_sets_get_current (fixture->sets)->name, ==, "Mira 2");

  fixture_restart (fixture, "Nobody");
  g_assert_cmpstr (tray_sets_get_current (fixture->sets)->name, ==, "Mira");
}

static void
test_import_from_outside (Fixture *fixture)
{
  put_mira (fixture);
  import_from_outside ("Bram");
  fixture_save (fixture, "Dagger: 1d4", NULL);

  WAIT_UNTIL (tray_sets_get_all (fixture->sets)->len == 2);
  assert_shown (fixture, MIRA ", Dagger=1d4 | Bram: Axe=1d12");
  g_assert_cmpstr (tray_sets_get_current (fixture->sets)->name, ==, "Mira");
  WAIT_UNTIL (is_stored (MIRA ", Dagger=1d4 | Bram: Axe=1d12"));
}

static void
test_same_name_from_both_sides (Fixture *fixture)
{
  /* The main loop does not run between these, so the window cannot know. */
  import_from_outside ("MIRA");
  put_mira (fixture);

  WAIT_UNTIL (tray_sets_get_all (fixture->sets)->len == 2);
  assert_shown (fixture, "MIRA: Axe=1d12 | Mira 2: @dex=4, Bow=1d20+@dex, Axe=1d6");
  WAIT_UNTIL (is_stored ("MIRA: Axe=1d12 | Mira 2: @dex=4, Bow=1d20+@dex, Axe=1d6"));
}

static void
test_blocking_calls (Fixture *fixture)
{
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autoptr (TraySet) twin = tray_set_new ("épée");
  g_autoptr (TraySet) stored = NULL;
  g_autoptr (DiceScope) scope = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (tray_set_table_load (database, "Épée", &error));
  g_assert_error (error, TRAY_SET_ERROR, TRAY_SET_ERROR_NOT_FOUND);
  g_clear_error (&error);

  import_from_outside ("Épée");
  g_assert_false (tray_set_table_add (database, twin, &error));
  g_assert_error (error, TRAY_SET_ERROR, TRAY_SET_ERROR_DUPLICATE);
  g_assert_true (is_stored ("Épée: Axe=1d12"));

  stored = tray_set_table_load (database, "ÉPÉE", NULL);
  scope = tray_set_to_scope (stored);
  g_assert_cmpstr (dice_scope_get_roll (scope, "axe", NULL), ==, "1d12");
}

int
main (int argc, char **argv)
{
  fixture_init (&argc, &argv);
  fixture_add_test ("/sets/first-save", test_first_save);
  fixture_add_test ("/sets/names-of-saved-rolls", test_names_of_saved_rolls);
  fixture_add_test ("/sets/saving-overwrites-nothing", test_saving_overwrites_nothing);
  fixture_add_test ("/sets/save-draws", test_save_draws);
  fixture_add_test ("/sets/undo-every-edit", test_undo_every_edit);
  fixture_add_test ("/sets/renaming-a-variable", test_renaming_a_variable);
  fixture_add_test ("/sets/the-scope-follows-edits", test_the_scope_follows_edits);
  fixture_add_test ("/sets/namesakes-are-kept", test_namesakes_are_kept);
  fixture_add_test ("/sets/headings-stay-with-their-groups", test_headings_stay_with_their_groups);
  fixture_add_test ("/sets/a-set-remembers-its-game", test_a_set_remembers_its_game);
  fixture_add_test ("/sets/restart", test_restart);
  fixture_add_test ("/sets/import-from-outside", test_import_from_outside);
  fixture_add_test ("/sets/same-name-from-both-sides", test_same_name_from_both_sides);
  fixture_add_test ("/sets/blocking-calls", test_blocking_calls);
  return g_test_run ();
}

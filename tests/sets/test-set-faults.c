/* The faults of the database, as they touch sets. */

#include "../history/faults.h"
#include "sets/tray-set-table.h"
#include "test-sets-fixture.h"

#include <glib/gstdio.h>

static void
test_edits_wait (gconstpointer data)
{
  const Fault *fault = data;
  g_autofree char *path = fixture_dup_path ();
  Fixture fixture;

  import_from_outside ("Bram");
  if (fault->is_from_start)
    fault->begin (path);
  fixture_start (&fixture, NULL);
  assert_shown (&fixture, "Bram: Axe=1d12");
  if (!fault->is_from_start)
    fault->begin (path);

  fixture_save (&fixture, "Bow: 1d8", NULL);
  tray_sets_duplicate_current (fixture.sets);
  tray_sets_delete_entry (fixture.sets, TRAY_SET_ROLL, 0);
  tray_sets_delete_current (fixture.sets);
  tray_sets_undo (fixture.sets);
  WAIT_UNTIL (fixture_status_has (fixture.database, fault->reason));
  g_assert_true (fixture_status_has (fixture.database, "your sets are not saved"));
  assert_shown (&fixture, "Bram: Axe=1d12, Bow=1d8 | Bram 2: Bow=1d8");
  g_assert_true (is_stored ("Bram: Axe=1d12"));

  fault->end (path);
  WAIT_UNTIL (tray_database_get_status (fixture.database) == NULL);
  fixture_restart (&fixture, NULL);
  assert_shown (&fixture, "Bram: Axe=1d12, Bow=1d8 | Bram 2: Bow=1d8");
  fixture_stop (&fixture);
}

static void
test_reading_keeps_waiting_edits (Fixture *fixture)
{
  g_autofree char *path = fixture_dup_path ();
  sqlite3 *other;

  fixture_save (fixture, "Bow: 1d8", NULL);
  g_assert_true (tray_database_flush (fixture->database, NULL));
  other = fixture_open (path, "INSERT INTO sets (id, name, position) VALUES (1, 'Bram', 0);"
                              "BEGIN IMMEDIATE");
  fixture_save (fixture, "Dagger: 1d4", NULL);

  WAIT_UNTIL (tray_sets_get_all (fixture->sets)->len == 2);
  assert_shown (fixture, "Bram: | My Rolls: Bow=1d8, Dagger=1d4");
  g_assert_true (is_stored ("Bram: | My Rolls: Bow=1d8"));

  sqlite3_close (other);
  WAIT_UNTIL (is_stored ("Bram: | My Rolls: Bow=1d8, Dagger=1d4"));
}

static void
test_failed_import_leaves_nothing (void)
{
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autoptr (TraySet) set = tray_set_new ("Mira");
  g_autofree char *path = fixture_dup_path ();
  g_autoptr (GError) error = NULL;

  tray_set_append (set, TRAY_SET_VARIABLE, "dex", "4");
  tray_set_append (set, TRAY_SET_ROLL, "Bow", "1d8");
  import_from_outside ("Bram");

  fixture_fill_disk (path);
  g_assert_false (tray_set_table_add (database, set, &error));
  g_assert_error (error, TRAY_DATABASE_ERROR, TRAY_DATABASE_ERROR_FULL);
  fixture_free_disk (path);

  /* This fails at the last of its statements. */
  sqlite3_close (fixture_open (path, "CREATE TRIGGER refuse BEFORE INSERT ON set_rolls "
                                     "BEGIN SELECT RAISE (ABORT, 'no'); END"));
  g_assert_false (tray_set_table_add (database, set, NULL));
  g_assert_true (is_stored ("Bram: Axe=1d12"));
  g_assert_cmpint (fixture_query (path, "SELECT count (*) FROM set_variables"), ==, 0);
}

static void
remove_file (const char *path)
{
  const char *const suffixes[] = { "", "-wal", "-shm" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *name = g_strconcat (path, suffixes[i], NULL);

      g_unlink (name);
    }
}

static void
test_window_outlives_the_file (gconstpointer contents)
{
  g_autofree char *path = fixture_dup_path ();
  Fixture fixture;

  import_from_outside ("Mira");
  import_from_outside ("Bram");
  fixture_start (&fixture, NULL);

  remove_file (path);
  if (contents != NULL)
    g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  fixture_save (&fixture, "Bow: 1d8", NULL);

  WAIT_UNTIL (contents == NULL || fixture_status_has (fixture.database, "set aside"));
  WAIT_UNTIL (is_stored ("Mira: Axe=1d12, Bow=1d8 | Bram: Axe=1d12"));
  assert_shown (&fixture, "Mira: Axe=1d12, Bow=1d8 | Bram: Axe=1d12");
  fixture_stop (&fixture);
}

static void
test_newer_format (void)
{
  g_autofree char *path = fixture_dup_path ();
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  Fixture fixture;

  import_from_outside ("Bram");
  sqlite3_close (fixture_open (path, "PRAGMA user_version = 1000"));
  before = fixture_read_file (path);

  fixture_start (&fixture, "Bram");
  fixture_save (&fixture, "Bow: 1d8", NULL);
  g_assert_false (tray_database_flush (fixture.database, NULL));
  WAIT_UNTIL (fixture_status_has (fixture.database, "newer"));
  assert_shown (&fixture, "My Rolls: Bow=1d8");
  after = fixture_read_file (path);
  g_assert_true (g_bytes_equal (before, after));

  remove_file (path);
  fixture_stop (&fixture);
  g_assert_true (is_stored ("My Rolls: Bow=1d8"));
}

int
main (int argc, char **argv)
{
  fixture_prepare_faults ();
  fixture_init (&argc, &argv);
  for (gsize i = 0; i < fixture_n_faults; i++)
    {
      g_autofree char *path = g_strconcat ("/set-faults/", fixture_faults[i].name, NULL);

      g_test_add_data_func (path, &fixture_faults[i], test_edits_wait);
    }
  fixture_add_test ("/set-faults/reading-meanwhile", test_reading_keeps_waiting_edits);
  g_test_add_func ("/set-faults/failed-import", test_failed_import_leaves_nothing);
  g_test_add_data_func ("/set-faults/removed", NULL, test_window_outlives_the_file);
  g_test_add_data_func ("/set-faults/damaged", "Not a database.", test_window_outlives_the_file);
  g_test_add_func ("/set-faults/newer", test_newer_format);
  return g_test_run ();
}

#include "faults.h"

#include "db/tray-backup.h"
#include "db/tray-schema.h"
#include "notes/tray-notebook.h"
#include "sets/tray-set-table.h"
#include "sets/tray-sets.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
run_statement (TraySql *sql, gpointer statement)
{
  tray_sql_run (sql, statement);
}

static GFile *
get_file (const char *name)
{
  g_autofree char *path = fixture_dup_path ();

  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static GFile *
copy_sample (const char *name)
{
  g_autoptr (GFile) sample =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "history", "formats", name, NULL));
  GFile *file = get_file ("100% ?#.db");

  g_assert_true (g_file_copy (sample, file,
                              G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL,
                              NULL, NULL));
  return file;
}

static void
assert_holds (TrayBackup *backup, const char *expected)
{
  g_autofree char *contents = tray_contents_describe (tray_backup_get_contents (backup));

  g_assert_cmpstr (contents, ==, expected);
}

/* As another process would. */
static TrayBackup *
restore (GFile *file)
{
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autoptr (GError) error = NULL;
  TrayBackup *backup = tray_backup_load (file, &error);

  g_assert_no_error (error);
  tray_backup_restore (backup, database, &error);
  g_assert_no_error (error);
  return backup;
}

/* Every row of the user's. */
static gpointer
dump (TraySql *sql, gpointer data)
{
  g_autoptr (GPtrArray) tables = tray_schema_list_tables (sql);
  GString *text = g_string_new (NULL);

  for (guint t = 0; t < tables->len; t++)
    {
      const char *name = tables->pdata[t];
      gint64 n_columns =
          tray_sql_get_int (sql, "SELECT count (*) FROM pragma_table_info (?)", TRAY_TEXT (name));
      g_autofree char *select =
          g_strdup_printf ("SELECT * FROM %s WHERE %d", name, !g_str_equal (name, "restores"));
      g_autoptr (TrayRows) rows = tray_sql_query (sql, select);

      while (tray_rows_next (rows))
        for (int i = 0; i < n_columns; i++)
          {
            g_autoptr (GBytes) value = tray_rows_dup_bytes (rows, i);

            g_string_append_printf (text, "%s %x\n", name, g_bytes_hash (value));
          }
    }
  return g_string_free (text, FALSE);
}

static void
test_round_trip (void)
{
  g_autoptr (GFile) sample = copy_sample ("1.db");
  g_autoptr (GBytes) before = fixture_read_file (g_file_peek_path (sample));
  g_autoptr (TrayBackup) old = restore (sample);
  g_autoptr (GBytes) after = fixture_read_file (g_file_peek_path (sample));
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autoptr (GFile) file = get_file ("backup.db");
  g_autoptr (TrayBackup) backup = NULL;
  g_autofree char *backed_up = NULL;
  g_autofree char *changed = NULL;
  g_autofree char *restored = NULL;
  g_autofree char *undone = NULL;
  g_autoptr (GFile) replaced = NULL;

  g_assert_true (g_bytes_equal (before, after));
  g_assert_null (tray_backup_get_replaced_path (old));
  assert_holds (old, "7 rolls, 1 set, 1 note");

  g_assert_true (tray_database_write (database, run_statement,
                                      "INSERT INTO games (id, text) VALUES ('mine', '')", NULL));
  backup = tray_backup_create (database, file, NULL);
  backed_up = tray_database_read (database, dump, NULL, g_free, NULL);
  assert_holds (backup, "7 rolls, 1 set, 1 note, 1 game");

  fixture_fill (database, 5);
  g_assert_true (tray_database_write (database, run_statement, "DELETE FROM sets", NULL));
  changed = tray_database_read (database, dump, NULL, g_free, NULL);
  g_object_unref (backup);
  backup = restore (file);
  restored = tray_database_read (database, dump, NULL, g_free, NULL);
  g_assert_cmpstr (restored, ==, backed_up);

  replaced = g_file_new_for_path (tray_backup_get_replaced_path (backup));
  g_object_unref (restore (replaced));
  undone = tray_database_read (database, dump, NULL, g_free, NULL);
  g_assert_cmpstr (undone, ==, changed);
}

static void
assert_refused (GFile *file, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tray_backup_load (file, &error));
  if (strstr (error->message, words) == NULL)
    g_assert_cmpstr (error->message, ==, words);
}

static void
test_bad_files (void)
{
  g_autoptr (GFile) file = copy_sample ("1.db");
  const char *path = g_file_peek_path (file);

  fixture_damage_table (path, "notes");
  assert_refused (file, "damaged");
  g_object_unref (copy_sample ("1.db"));
  g_assert_no_errno (truncate (path, 12 * PAGE_SIZE));
  assert_refused (file, "damaged");
  g_object_unref (copy_sample ("1.db"));
  sqlite3_close (fixture_open (path, "PRAGMA user_version = 1000"));
  assert_refused (file, "newer");
  g_assert_no_errno (truncate (path, 0));
  assert_refused (file, "not a Dice Tray backup");
  sqlite3_close (fixture_open (path, "CREATE TABLE recipes (name)"));
  assert_refused (file, "not a Dice Tray backup");
  g_assert_true (g_file_set_contents (path, "Mira: 1d20", -1, NULL));
  assert_refused (file, "not a Dice Tray backup");
  g_assert_no_errno (g_unlink (path));
  assert_refused (file, "No such file");
}

static void
test_full_disk (void)
{
  g_autoptr (GFile) sample = copy_sample ("1.db");
  g_autoptr (TrayBackup) backup = tray_backup_load (sample, NULL);
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);

  fixture_record_elsewhere ("d4");
  fixture_limit_file_size (40000);
  g_assert_false (tray_backup_restore (backup, database, NULL));
  fixture_limit_file_size (0);
  fixture_fill_disk (NULL);
  g_assert_false (tray_backup_restore (backup, database, NULL));
  fixture_free_disk (NULL);
  fixture_assert_saved ("d4");
}

static void
test_database_itself (void)
{
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autoptr (GFile) file = g_file_new_for_path (tray_database_get_path (database));
  g_autoptr (TrayBackup) backup = NULL;
  g_autoptr (GError) error = NULL;

  /* While it is open, these are only in its log. */
  fixture_fill (database, 3);
  backup = tray_backup_load (file, NULL);
  assert_holds (backup, "3 rolls, 0 sets, 0 notes");
  g_assert_null (tray_backup_create (database, file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
}

static void
test_deleted_rolls_stay_out (void)
{
  TrayDatabase *database = tray_database_new (NULL);
  TrayHistory *history = tray_history_new (database);
  g_autoptr (GFile) file = get_file ("backup.db");
  g_autoptr (GAsyncResult) result = NULL;

  fixture_record (history, "d4");
  tray_history_clear (history);
  fixture_record (history, "d6");
  tray_backup_create_async (database, file, fixture_keep_result, &result);
  WAIT_UNTIL (result != NULL);
  g_object_unref (tray_backup_create_finish (database, result, NULL));
  g_assert_true (
      fixture_query (g_file_peek_path (file), "SELECT group_concat (line) = 'd6' FROM history"));
  g_clear_object (&result);
  g_object_unref (history);
  fixture_close (database);
}

static gboolean
has_only_note (TrayNotebook *notebook, const char *title)
{
  GListModel *notes = tray_notebook_get_notes (notebook);
  g_autoptr (TrayNote) note = g_list_model_get_item (notes, 0);

  return g_list_model_get_n_items (notes) == 1 && g_str_equal (tray_note_get_title (note), title);
}

/* They must neither hide what was restored, nor write their own contents back. */
static void
test_models_follow (gconstpointer is_own)
{
  g_autofree char *path = fixture_dup_path ();
  g_autoptr (GFile) sample = copy_sample ("1.db");
  g_autoptr (TrayBackup) backup = tray_backup_load (sample, NULL);
  g_autoptr (GRefString) text = g_ref_string_new ("Troll");
  TrayDatabase *database = tray_database_new (NULL);
  TrayHistory *history = tray_history_new (database);
  TrayNotebook *notebook = tray_notebook_new (database);
  g_autoptr (TrayNote) note = g_object_ref (tray_notebook_add (notebook, text));
  g_autoptr (TraySet) set = tray_set_new ("Borin");
  TraySets *sets;
  guint n_deleted;

  g_assert_true (tray_database_flush (database, NULL));
  g_assert_true (tray_set_table_add (database, set, NULL));
  sets = tray_sets_new (database, NULL);
  WAIT_UNTIL (tray_sets_get_current (sets) != NULL);
  fixture_record (history, "d4");
  tray_history_clear (history);
  g_assert_true (tray_database_flush (database, NULL));

  if (is_own != NULL)
    tray_backup_restore_async (backup, database, NULL, NULL);
  else
    g_object_unref (restore (sample));
  WAIT_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (history)) == 7);
  WAIT_UNTIL (g_str_equal (tray_sets_get_current (sets)->name, "Mira, ranger"));
  WAIT_UNTIL (has_only_note (notebook, "Goblin"));
  g_assert_false (tray_history_peek_undo (history, &n_deleted));

  tray_notebook_set_text (notebook, note, text);
  g_object_unref (sets);
  g_object_unref (notebook);
  g_object_unref (history);
  fixture_close (database);
  g_assert_cmpint (fixture_query (path, "SELECT count (*) FROM sets"), ==, 1);
  g_assert_cmpint (fixture_query (path, "SELECT count (*) FROM notes"), ==, 1);
}

int
main (int argc, char **argv)
{
  fixture_prepare_faults ();
  fixture_init (&argc, &argv);
  g_test_add_func ("/backup/round-trip", test_round_trip);
  g_test_add_func ("/backup/bad-files", test_bad_files);
  g_test_add_func ("/backup/full-disk", test_full_disk);
  g_test_add_func ("/backup/database-itself", test_database_itself);
  g_test_add_func ("/backup/deleted-rolls", test_deleted_rolls_stay_out);
  g_test_add_data_func ("/backup/models/own", "yes", test_models_follow);
  g_test_add_data_func ("/backup/models/other", NULL, test_models_follow);
  return g_test_run ();
}

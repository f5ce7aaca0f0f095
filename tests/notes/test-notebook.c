#include "../window/wait-until.h"
#include "notes/tray-note-follower.h"
#include "notes/tray-note-tables.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/stat.h>

typedef struct
{
  char *folder;
  TrayDatabase *database;
  TrayNotebook *notebook;
  TrayNoteFollower *follower;
  TrayNoteTables *tables;
  gboolean is_done;
} Fixture;

static void
set_done (Fixture *self)
{
  self->is_done = TRUE;
}

static void
wait_until_done (Fixture *self)
{
  self->is_done = FALSE;
  while (!self->is_done)
    g_main_context_iteration (NULL, TRUE);
}

static void
start (Fixture *self)
{
  g_autofree char *path = g_build_filename (self->folder, "notes.db", NULL);

  self->database = tray_database_new (path);
  self->notebook = tray_notebook_new (self->database);
  self->follower = tray_note_follower_new (self->notebook);
  self->tables = tray_note_tables_new (self->notebook);
  g_signal_connect_swapped (self->notebook, "listed", G_CALLBACK (set_done), self);
  wait_until_done (self);
}

static void
stop (Fixture *self)
{
  g_assert_true (tray_database_flush (self->database, NULL));
  g_clear_object (&self->follower);
  g_clear_object (&self->tables);
  g_clear_object (&self->notebook);

  /* The thread of a read holds the database a moment longer, and must not be the one to end it. */
  while (g_atomic_int_get (&G_OBJECT (self->database)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_thread_yield ();
  g_clear_object (&self->database);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
restart (Fixture *self)
{
  stop (self);
  start (self);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = g_dir_make_tmp ("dicetray-XXXXXX", NULL);
  start (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  const char *name;

  stop (self);
  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      g_remove (path);
    }
  g_rmdir (self->folder);
  g_free (self->folder);
}

static TrayNote *
add_note (Fixture *self, const char *text)
{
  g_autoptr (GRefString) shared = g_ref_string_new (text);

  return tray_notebook_add (self->notebook, shared);
}

static void
set_text (Fixture *self, TrayNote *note, const char *text)
{
  g_autoptr (GRefString) shared = g_ref_string_new (text);

  tray_notebook_set_text (self->notebook, note, shared);
}

static guint
count_notes (Fixture *self)
{
  return g_list_model_get_n_items (tray_notebook_get_notes (self->notebook));
}

static void
on_loaded (GObject *notebook, GAsyncResult *result, gpointer self)
{
  g_assert_true (tray_notebook_load_finish (TRAY_NOTEBOOK (notebook), result, NULL));
  set_done (self);
}

static void
assert_stored (Fixture *self, guint position, const char *title, const char *text)
{
  g_autoptr (TrayNote) note =
      g_list_model_get_item (tray_notebook_get_notes (self->notebook), position);

  g_assert_cmpstr (tray_note_get_title (note), ==, title);
  g_assert_null (tray_note_get_text (note));
  tray_notebook_load_async (self->notebook, note, NULL, on_loaded, self);
  wait_until_done (self);
  g_assert_cmpstr (tray_note_get_text (note), ==, text);
}

static void
test_restart (Fixture *self, gconstpointer data)
{
  g_autoptr (TrayNote) first = NULL;

  add_note (self, "");
  add_note (self, "");
  restart (self);
  g_assert_cmpuint (count_notes (self), ==, 2);
  assert_stored (self, 0, "Untitled Note", "");

  first = g_list_model_get_item (tray_notebook_get_notes (self->notebook), 1);
  set_text (self, first, "# Bob's Mill'); --\n2d6");
  restart (self);
  g_assert_cmpuint (count_notes (self), ==, 2);
  assert_stored (self, 0, "Bob's Mill'); --", "# Bob's Mill'); --\n2d6");
}

static void
test_remove_and_restore (Fixture *self, gconstpointer data)
{
  g_autoptr (TrayNote) kept = g_object_ref (add_note (self, "kept"));

  tray_notebook_remove (self->notebook, add_note (self, "gone"));
  tray_notebook_remove (self->notebook, kept);
  g_assert_cmpuint (count_notes (self), ==, 0);
  tray_notebook_restore (self->notebook, kept);

  restart (self);
  g_assert_cmpuint (count_notes (self), ==, 1);
  assert_stored (self, 0, "kept", "kept");
}

static void
test_text_after_removal (Fixture *self, gconstpointer data)
{
  g_autoptr (TrayNote) gone = g_object_ref (add_note (self, "gone"));
  g_autoptr (TrayNote) back = g_object_ref (add_note (self, "back"));

  tray_notebook_remove (self->notebook, gone);
  tray_notebook_remove (self->notebook, back);
  set_text (self, gone, "gone, typed late");
  set_text (self, back, "back, typed late");
  tray_notebook_restore (self->notebook, back);

  restart (self);
  g_assert_cmpuint (count_notes (self), ==, 1);
  assert_stored (self, 0, "back, typed late", "back, typed late");
}

static void
test_locked_file (Fixture *self, gconstpointer data)
{
  TrayNote *note = add_note (self, "before");
  sqlite3 *other;

  g_assert_true (tray_database_flush (self->database, NULL));
  g_assert_cmpint (sqlite3_open (tray_database_get_path (self->database), &other), ==, SQLITE_OK);
  sqlite3_busy_timeout (other, 60000);
  g_assert_cmpint (sqlite3_exec (other, "BEGIN IMMEDIATE", NULL, NULL, NULL), ==, SQLITE_OK);

  set_text (self, note, "during");
  while (tray_database_get_status (self->database) == NULL)
    g_main_context_iteration (NULL, TRUE);
  set_text (self, note, "still during");
  sqlite3_close (other);

  restart (self);
  assert_stored (self, 0, "still during", "still during");
}

static void
empty_table (TraySql *sql, gpointer data)
{
  tray_sql_run (sql, "DELETE FROM notes");
}

/* As after a damaged file was set aside. */
static void
test_replaced_file (Fixture *self, gconstpointer data)
{
  add_note (self, "rescued");
  g_assert_true (tray_database_flush (self->database, NULL));
  g_assert_true (tray_database_write (self->database, empty_table, NULL, NULL));
  g_signal_emit_by_name (self->database, "changed");
  wait_until_done (self);

  restart (self);
  assert_stored (self, 0, "rescued", "rescued");
}

/* By renaming, as most editors do. */
static void
save_file (Fixture *self, const char *text)
{
  g_autofree char *path = g_build_filename (self->folder, "note.md", NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static TrayNote *
open_file (Fixture *self, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, "note.md", NULL);
  g_autoptr (GRefString) shared = g_ref_string_new (text);
  TrayNote *note;

  save_file (self, text);
  note = tray_notebook_add_file (self->notebook, file, shared);
  WAIT_UNTIL (tray_note_get_file_stamp (note) != NULL);
  return note;
}

static gboolean
has_text (TrayNote *note, const char *text)
{
  return g_strcmp0 (tray_note_get_text (note), text) == 0;
}

static void
test_follows_its_file (Fixture *self, gconstpointer data)
{
  TrayNote *note = open_file (self, "one");
  g_autofree char *path = g_file_get_path (tray_note_get_file (note));
  g_autoptr (TrayNote) listed = NULL;

  save_file (self, "two");
  WAIT_UNTIL (has_text (note, "two"));
  g_assert_true (
      g_file_set_contents_full (path, "in place", -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  WAIT_UNTIL (has_text (note, "in place"));
  g_assert_true (open_file (self, "opened again") == note);

  stop (self);
  save_file (self, "while closed");
  start (self);
  g_assert_cmpuint (count_notes (self), ==, 1);
  listed = g_list_model_get_item (tray_notebook_get_notes (self->notebook), 0);
  WAIT_UNTIL (has_text (listed, "while closed"));
}

/* Two saves of one size within a tick of the file system's clock. */
static void
test_follows_a_save_of_the_same_stamp (Fixture *self, gconstpointer data)
{
  TrayNote *note = open_file (self, "1d6");
  g_autofree char *path = g_file_get_path (tray_note_get_file (note));
  g_autofree char *stamp = g_strdup (tray_note_get_file_stamp (note));
  struct stat before;

  g_assert_no_errno (stat (path, &before));
  save_file (self, "1d8");
  g_assert_no_errno (
      utimensat (AT_FDCWD, path, (struct timespec[]){ before.st_atim, before.st_mtim }, 0));

  WAIT_UNTIL (has_text (note, "1d8"));
  g_assert_cmpstr (tray_note_get_file_stamp (note), ==, stamp);
}

static void
test_outlasts_its_file (Fixture *self, gconstpointer data)
{
  TrayNote *note = open_file (self, "one");

  g_assert_true (g_file_delete (tray_note_get_file (note), NULL, NULL));
  WAIT_UNTIL (tray_note_get_file_error (note) != NULL);
  g_assert_true (has_text (note, "one"));

  save_file (self, "back");
  WAIT_UNTIL (has_text (note, "back"));
  g_assert_null (tray_note_get_file_error (note));

  save_file (self, "M\xfcller");
  WAIT_UNTIL (tray_note_get_file_error (note) != NULL);
  g_assert_true (has_text (note, "back"));
}

static void
test_an_edit_ends_the_following (Fixture *self, gconstpointer data)
{
  TrayNote *edited = open_file (self, "one");
  g_autoptr (TrayNote) listed = NULL;
  TrayNote *fresh;

  set_text (self, edited, "on");
  g_assert_null (tray_note_get_file (edited));
  set_text (self, edited, "one");
  save_file (self, "after an undo");
  WAIT_UNTIL (has_text (edited, "after an undo"));

  set_text (self, edited, "mine");
  fresh = open_file (self, "two");
  save_file (self, "three");
  WAIT_UNTIL (has_text (fresh, "three"));
  g_assert_true (has_text (edited, "mine"));

  restart (self);
  listed = g_list_model_get_item (tray_notebook_get_notes (self->notebook), 1);
  g_assert_null (tray_note_get_file (listed));
  assert_stored (self, 1, "mine", "mine");
}

/* A monitor does not see the target of a link change. */
static void
test_check_finds_a_silent_change (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) link = g_file_new_build_filename (self->folder, "link.md", NULL);
  g_autoptr (GRefString) text = g_ref_string_new ("one");
  TrayNote *note;

  save_file (self, text);
  g_assert_true (g_file_make_symbolic_link (link, "note.md", NULL, NULL));
  note = tray_notebook_add_file (self->notebook, link, text);
  WAIT_UNTIL (tray_note_get_file_stamp (note) != NULL);

  save_file (self, "changed");
  tray_note_follower_check (self->follower);
  WAIT_UNTIL (has_text (note, "changed"));
}

static gboolean
has_table (Fixture *self, const char *name)
{
  return dice_table_index_lookup (tray_note_tables_get_index (self->tables), name, NULL) != NULL;
}

static void
test_tables_of_all_notes (Fixture *self, gconstpointer data)
{
  g_autoptr (TrayNote) note = NULL;

  add_note (self, "## Weather\n\n| d2 | Sky |\n|---|---|\n| 1 | Rain |\n| 2 | Sun |\n");
  add_note (self, "## Mood\n\n| d2 | Face |\n|---|---|\n| 1 | Sad |\n| 2 | Glad |\n");
  restart (self);
  WAIT_UNTIL (has_table (self, "Weather") && has_table (self, "Mood"));

  note = g_list_model_get_item (tray_notebook_get_notes (self->notebook), 0);
  g_assert_null (tray_note_get_text (note));
  set_text (self, note, "## Temper\n\n| d2 | Face |\n|---|---|\n| 1 | Sad |\n| 2 | Glad |\n");
  WAIT_UNTIL (has_table (self, "Temper"));
  g_assert_false (has_table (self, "Mood"));

  tray_notebook_remove (self->notebook, note);
  WAIT_UNTIL (!has_table (self, "Temper"));
  g_assert_true (has_table (self, "Weather"));
  tray_notebook_restore (self->notebook, note);
  WAIT_UNTIL (has_table (self, "Temper"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/notebook/restart", Fixture, NULL, set_up, test_restart, tear_down);
  g_test_add ("/notebook/remove", Fixture, NULL, set_up, test_remove_and_restore, tear_down);
  g_test_add ("/notebook/text-after-removal", Fixture, NULL, set_up, test_text_after_removal,
              tear_down);
  g_test_add ("/notebook/locked-file", Fixture, NULL, set_up, test_locked_file, tear_down);
  g_test_add ("/notebook/replaced-file", Fixture, NULL, set_up, test_replaced_file, tear_down);
  g_test_add ("/notebook/follows-its-file", Fixture, NULL, set_up, test_follows_its_file,
              tear_down);
  g_test_add ("/notebook/follows-a-save-of-the-same-stamp", Fixture, NULL, set_up,
              test_follows_a_save_of_the_same_stamp, tear_down);
  g_test_add ("/notebook/outlasts-its-file", Fixture, NULL, set_up, test_outlasts_its_file,
              tear_down);
  g_test_add ("/notebook/an-edit-ends-the-following", Fixture, NULL, set_up,
              test_an_edit_ends_the_following, tear_down);
  g_test_add ("/notebook/check-finds-a-silent-change", Fixture, NULL, set_up,
              test_check_finds_a_silent_change, tear_down);
  g_test_add ("/notebook/tables-of-all-notes", Fixture, NULL, set_up, test_tables_of_all_notes,
              tear_down);
  return g_test_run ();
}

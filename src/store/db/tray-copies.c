#include "db/tray-copies.h"

#include "db/tray-schema.h"
#include "db/tray-sql-private.h"
#include "db/tray-tables.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define MAX_COPIES 3

/* How old today's copy may get while there are writes. */
#define MAX_AGE (10 * G_TIME_SPAN_MINUTE)

struct _TrayChanges
{
  TraySql *sql;
  /* A table's name to a GArray of its changed rowids. */
  GHashTable *tables;
  gboolean has_deletion;
  /* Rolls were marked as deleted, or unmarked. */
  gboolean has_marks;
};

char *
tray_copies_dup_folder (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_build_filename (parent, "copies", NULL);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

GPtrArray *
tray_copies_list (const char *path)
{
  g_autofree char *folder = tray_copies_dup_folder (path);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  GPtrArray *copies = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    if (g_pattern_match_simple ("2*-*-*.db", name))
      g_ptr_array_add (copies, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (copies, compare_newest_first);
  return copies;
}

static char *
dup_path_for_today (const char *folder)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%Y-%m-%d.db");

  return g_build_filename (folder, name, NULL);
}

gboolean
tray_copies_are_due (const char *path)
{
  g_autofree char *folder = tray_copies_dup_folder (path);
  g_autofree char *today = dup_path_for_today (folder);
  GStatBuf status;

  return g_stat (today, &status) < 0 ||
         ABS (g_get_real_time () - status.st_mtime * G_TIME_SPAN_SECOND) >= MAX_AGE;
}

/* Keeps a copy from being made while a deletion is applied, which it would miss. Closing the
 * result unlocks. */
static int
lock_folder (const char *folder)
{
  int descriptor = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (descriptor >= 0)
    flock (descriptor, LOCK_EX);
  return descriptor;
}

static void
remove_journal (const char *copy)
{
  g_autofree char *journal = g_strconcat (copy, "-journal", NULL);

  g_unlink (journal);
}

static void
remove_copy (const char *copy)
{
  g_unlink (copy);
  remove_journal (copy);
}

static gboolean
write_copy (TraySql *sql, const char *filename)
{
  g_autoptr (TraySql) copy = tray_sql_new (0, NULL);

  tray_sql_open (copy, filename, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  tray_sql_copy_database (sql, copy);
  tray_sql_run_script (copy, "PRAGMA journal_mode = DELETE");
  return tray_sql_take_error (copy, &sql->error);
}

void
tray_copies_add (TraySql *sql, const char *path)
{
  g_autofree char *folder = tray_copies_dup_folder (path);
  g_autofree char *today = dup_path_for_today (folder);
  g_autofree char *temporary = g_build_filename (folder, "unfinished.db", NULL);
  g_autoptr (GPtrArray) copies = NULL;
  int lock;

  /* A missing database reads as an empty one, which is not to be copied. */
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return;

  g_mkdir (folder, 0700);
  lock = lock_folder (folder);
  /* Begin again, to see every deletion that was applied before the lock. */
  tray_sql_run_script (sql, "COMMIT; BEGIN");
  remove_copy (temporary);
  if (!tray_sql_has_failed (sql) && write_copy (sql, temporary))
    {
      remove_journal (today);
      g_rename (temporary, today);
    }
  remove_copy (temporary);

  copies = tray_copies_list (path);
  for (guint i = MAX_COPIES; i < copies->len; i++)
    remove_copy (copies->pdata[i]);
  if (lock >= 0)
    close (lock);
}

static void
on_row_changed (gpointer data,
                int operation,
                const char *schema,
                const char *table,
                sqlite3_int64 rowid)
{
  TrayChanges *self = data;
  GArray *rowids = g_hash_table_lookup (self->tables, table);

  if (rowids == NULL)
    {
      rowids = g_array_new (FALSE, FALSE, sizeof (gint64));
      g_hash_table_insert (self->tables, g_strdup (table), rowids);
    }
  g_array_append_val (rowids, rowid);
  self->has_deletion |= operation == SQLITE_DELETE;
  self->has_marks |= operation == SQLITE_UPDATE && g_str_equal (table, "history");
}

/* SQLite empties a table for a DELETE without WHERE, and reports no rows, unless told this. */
static int
forbid_truncating (gpointer data,
                   int action,
                   const char *table,
                   const char *column,
                   const char *schema,
                   const char *trigger)
{
  return action == SQLITE_DELETE ? SQLITE_IGNORE : SQLITE_OK;
}

TrayChanges *
tray_changes_new (TraySql *sql)
{
  TrayChanges *self = g_new0 (TrayChanges, 1);

  self->sql = sql;
  self->tables =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  sqlite3_update_hook (sql->handle, on_row_changed, self);
  sqlite3_set_authorizer (sql->handle, forbid_truncating, NULL);
  return self;
}

void
tray_changes_free (TrayChanges *self)
{
  sqlite3_update_hook (self->sql->handle, NULL, NULL);
  sqlite3_set_authorizer (self->sql->handle, NULL, NULL);
  g_hash_table_unref (self->tables);
  g_free (self);
}

gboolean
tray_changes_are_empty (TrayChanges *self)
{
  return g_hash_table_size (self->tables) == 0;
}

static gboolean
apply_to_copy (TrayChanges *changes, const char *filename)
{
  g_autoptr (TraySql) copy = tray_sql_new (G_TIME_SPAN_SECOND, NULL);
  GHashTableIter tables;
  gpointer table;
  gpointer rowids;

  tray_sql_open (copy, filename, SQLITE_OPEN_READWRITE);
  tray_sql_run_script (copy, "PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
  if (tray_schema_check (copy) != tray_schema_get_current_version ())
    return FALSE;

  g_hash_table_iter_init (&tables, changes->tables);
  while (g_hash_table_iter_next (&tables, &table, &rowids))
    tray_tables_sync_rows (changes->sql, copy, table, rowids);
  tray_sql_run_script (copy, "PRAGMA incremental_vacuum; COMMIT");
  return !tray_sql_has_failed (copy);
}

void
tray_copies_apply_deletions (TrayChanges *changes, const char *path)
{
  g_autofree char *folder = tray_copies_dup_folder (path);
  g_autoptr (GPtrArray) copies = NULL;
  int lock;

  if (!changes->has_deletion && !changes->has_marks)
    return;

  lock = lock_folder (folder);
  copies = tray_copies_list (path);
  /* Undo would wait for this, so the older copies wait for the purge. */
  if (!changes->has_deletion)
    g_ptr_array_set_size (copies, (int) MIN (copies->len, 1));
  sqlite3_exec (changes->sql->handle, "BEGIN", NULL, NULL, NULL);
  for (guint i = 0; i < copies->len; i++)
    if (!apply_to_copy (changes, copies->pdata[i]))
      remove_copy (copies->pdata[i]);
  sqlite3_exec (changes->sql->handle, "ROLLBACK", NULL, NULL, NULL);
  if (lock >= 0)
    close (lock);
}

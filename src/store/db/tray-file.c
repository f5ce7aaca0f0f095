#include "db/tray-file.h"

#include "db/tray-copies.h"
#include "db/tray-rescue.h"
#include "db/tray-schema.h"
#include "db/tray-sql-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

struct _TrayFile
{
  char *path;
  char *folder;
  char *log_path;
  /* These two are atomic. */
  char *rescue_report;
  int needs_copy;
};

TrayFile *
tray_file_new (const char *path)
{
  TrayFile *self = g_new0 (TrayFile, 1);

  self->path = g_canonicalize_filename (path, NULL);
  self->folder = g_path_get_dirname (self->path);
  self->log_path = g_strconcat (self->path, "-wal", NULL);
  return self;
}

void
tray_file_free (TrayFile *self)
{
  g_free (self->path);
  g_free (self->folder);
  g_free (self->log_path);
  g_free (self->rescue_report);
  g_free (self);
}

const char *
tray_file_get_path (TrayFile *self)
{
  return self->path;
}

const char *
tray_file_get_log_path (TrayFile *self)
{
  return self->log_path;
}

char *
tray_file_take_rescue_report (TrayFile *self)
{
  return g_atomic_pointer_exchange (&self->rescue_report, NULL);
}

void
tray_connection_close (TrayConnection *self)
{
  g_clear_pointer (&self->sql, tray_sql_free);
}

/* Keeps other processes from opening the file while one creates or replaces it, which SQLite's
 * own locks cannot do. A file system without such locks goes without. */
static int
lock_folder (TrayFile *self, TraySql *sql)
{
  int folder = open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  for (int n = 0; folder >= 0 && flock (folder, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK; n++)
    if (!tray_sql_wait (sql, n))
      {
        tray_sql_fail (sql, tray_database_error_new (TRAY_DATABASE_ERROR_LOCKED, NULL));
        break;
      }
  return folder;
}

static void
unlock_folder (int folder)
{
  if (folder >= 0)
    close (folder);
}

static gboolean
has_moved (TraySql *sql)
{
  int moved = FALSE;

  sqlite3_file_control (sql->handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved;
}

/* Whether SQLite's write-ahead log may hold something that the file itself does not. */
static gboolean
has_log (TrayFile *self)
{
  GStatBuf status;

  return g_stat (self->log_path, &status) == 0 && status.st_size > 0;
}

/* SQLite would take an empty file for a new database. */
static gboolean
is_empty (TrayFile *self)
{
  GStatBuf status;

  return g_stat (self->path, &status) == 0 && status.st_size == 0;
}

static void
check_not_empty (TrayFile *self, TraySql *sql)
{
  if (is_empty (self))
    tray_sql_fail (sql, tray_database_error_new (TRAY_DATABASE_ERROR_DAMAGED, NULL));
}

/* They are of a database that was taken away, and must not be mixed into its successor. */
static void
set_copies_aside (TrayFile *self)
{
  g_autofree char *folder = tray_copies_dup_folder (self->path);
  g_autofree char *name = tray_rescue_choose_name (folder, "old");

  g_rename (folder, name);
}

static void
check_writable (TrayFile *self, TraySql *sql)
{
  if (g_access (self->path, W_OK) < 0 && errno != ENOENT)
    tray_sql_fail (sql, tray_database_error_new_for_errno (errno));
}

/* Closing would otherwise fold the log into a file that is not ours to change. */
static void
keep_log_if_unusable (TrayFile *self, TraySql *sql)
{
  if ((tray_sql_has_error (sql, TRAY_DATABASE_ERROR_NEWER) ||
       tray_sql_has_error (sql, TRAY_DATABASE_ERROR_DAMAGED)) &&
      has_log (self))
    sqlite3_db_config (sql->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
}

/* Commits, or undoes the transaction if @sql has failed. */
static void
end_transaction (TrayFile *self, TraySql *sql)
{
  tray_sql_run_script (sql, "COMMIT");
  if (sql->handle != NULL && !sqlite3_get_autocommit (sql->handle))
    sqlite3_exec (sql->handle, "ROLLBACK", NULL, NULL, NULL);
  keep_log_if_unusable (self, sql);
}

/* If @sql failed on a damaged file, puts a sound one in its place and returns TRUE. */
static gboolean
replace_if_damaged (TrayFile *self, TraySql *sql)
{
  int folder;

  if (!tray_sql_has_error (sql, TRAY_DATABASE_ERROR_DAMAGED) ||
      sqlite3_db_readonly (sql->handle, "main"))
    return FALSE;

  tray_sql_take_error (sql, NULL);
  sql->cancellable = NULL;
  folder = lock_folder (self, sql);
  /* Another process may have been quicker. */
  if (!tray_sql_has_failed (sql) && !has_moved (sql))
    {
      char *rescue_report = tray_rescue (sql, self->path);

      if (rescue_report != NULL)
        g_free (g_atomic_pointer_exchange (&self->rescue_report, rescue_report));
    }
  unlock_folder (folder);
  return !tray_sql_has_failed (sql);
}

/* SQLite does not wait for a lock by itself here. */
static void
use_write_ahead_log (TraySql *sql)
{
  gint64 deadline = g_get_monotonic_time () + sql->timeout;

  tray_sql_run_script (sql, "PRAGMA journal_mode = WAL");
  while (tray_sql_has_error (sql, TRAY_DATABASE_ERROR_LOCKED) && g_get_monotonic_time () < deadline)
    {
      tray_sql_take_error (sql, NULL);
      tray_sql_wait (sql, 0);
      tray_sql_run_script (sql, "PRAGMA journal_mode = WAL");
    }
}

static void
open_for_writing (TrayFile *self, TraySql *sql)
{
  gboolean is_new;
  int folder;
  int version;

  if (g_mkdir_with_parents (self->folder, 0700) < 0)
    tray_sql_fail (sql, tray_database_error_new_for_errno (errno));
  folder = lock_folder (self, sql);
  check_writable (self, sql);
  is_new = !g_file_test (self->path, G_FILE_TEST_EXISTS);
  if (is_new && g_access (self->folder, W_OK) < 0)
    tray_sql_fail (sql, tray_database_error_new_for_errno (errno));

  tray_sql_open (sql, self->path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  if (!is_new)
    check_not_empty (self, sql);
  else if (!tray_sql_has_failed (sql))
    set_copies_aside (self);
  tray_sql_run_script (sql, "BEGIN");
  version = tray_schema_check (sql);
  end_transaction (self, sql);
  if (version == 0)
    tray_sql_run_script (sql, TRAY_SCHEMA_SETUP);
  use_write_ahead_log (sql);
  tray_sql_run_script (sql, "PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 4194304");
  if (version < tray_schema_get_current_version ())
    {
      tray_sql_run_script (sql, "BEGIN IMMEDIATE");
      tray_schema_migrate (sql);
      end_transaction (self, sql);
    }
  tray_sql_run_script (sql, "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
  /* Left behind by a full disk, it would look damaged. */
  if (is_new && is_empty (self))
    g_unlink (self->path);
  keep_log_if_unusable (self, sql);
  unlock_folder (folder);
}

static void
detect_changes (TrayConnection *connection)
{
  gint64 version = tray_sql_get_int (connection->sql, "PRAGMA data_version");

  if (tray_sql_has_failed (connection->sql))
    return;
  connection->has_changed |= version != connection->data_version;
  connection->data_version = version;
}

/* Leaves a transaction open on the file that is now at the path, or a connection that failed. */
static void
begin_writing (TrayFile *self, TrayConnection *connection, gboolean only_connect)
{
  for (;;)
    {
      gboolean is_new = connection->sql == NULL;

      if (is_new)
        {
          connection->sql = tray_sql_new (connection->timeout, NULL);
          connection->has_changed = TRUE;
          open_for_writing (self, connection->sql);
          connection->is_open = !tray_sql_has_failed (connection->sql);
        }
      if (is_new || !has_moved (connection->sql))
        tray_sql_run_script (connection->sql, only_connect ? "BEGIN" : "BEGIN IMMEDIATE");
      if (!connection->is_open || !has_moved (connection->sql))
        return;
      tray_connection_close (connection);
    }
}

static void
write_once (TrayFile *self, TrayConnection *connection, TrayWriteFunc func, gpointer data)
{
  g_autoptr (TrayChanges) changes = NULL;

  if (connection->sql != NULL)
    connection->sql->timeout = connection->timeout;
  begin_writing (self, connection, func == NULL);
  check_writable (self, connection->sql);
  check_not_empty (self, connection->sql);
  detect_changes (connection);
  /* A newer version may have migrated the file since it was opened. */
  tray_schema_check (connection->sql);
  if (func != NULL && !tray_sql_has_failed (connection->sql))
    {
      changes = tray_changes_new (connection->sql);
      func (connection->sql, data);
    }
  end_transaction (self, connection->sql);

  if (changes != NULL && !tray_sql_has_failed (connection->sql) &&
      !tray_changes_are_empty (changes))
    {
      tray_copies_apply_deletions (changes, self->path);
      g_atomic_int_set (&self->needs_copy, TRUE);
    }
}

gboolean
tray_file_write (TrayFile *self,
                 TrayConnection *connection,
                 TrayWriteFunc func,
                 gpointer data,
                 GError **error)
{
  gboolean needs_reopening;
  gboolean is_written;

  write_once (self, connection, func, data);
  if (replace_if_damaged (self, connection->sql))
    {
      tray_connection_close (connection);
      write_once (self, connection, func, data);
    }

  needs_reopening = tray_database_error_is_of_file (connection->sql->error) &&
                    !tray_sql_has_error (connection->sql, TRAY_DATABASE_ERROR_LOCKED) &&
                    !tray_sql_has_error (connection->sql, TRAY_DATABASE_ERROR_FULL);
  is_written = tray_sql_take_error (connection->sql, error);
  if (needs_reopening || !connection->is_open)
    tray_connection_close (connection);
  return is_written;
}

static int
begin_reading (TraySql *sql, const char *filename, int flags)
{
  tray_sql_open (sql, filename, flags);
  tray_sql_run_script (sql, "BEGIN");
  return tray_schema_check (sql);
}

/* Returns the file's format. SQLite writes an index of its log beside the file even to read.
 * Without the space or the permission to do that, it keeps the index in memory or needs none. */
static int
open_for_reading (TrayFile *self, TraySql *sql)
{
  g_autofree char *escaped = g_uri_escape_string (self->path, "/", FALSE);
  g_autofree char *uri = NULL;

  if (g_access (self->path, F_OK) < 0 && (errno == ENOENT || errno == ENOTDIR))
    return 0;

  if (is_empty (self))
    {
      tray_sql_open (sql, self->path, SQLITE_OPEN_READWRITE);
      check_not_empty (self, sql);
      return 0;
    }

  if (g_access (self->path, W_OK) == 0 || has_log (self))
    {
      int version = begin_reading (sql, self->path, SQLITE_OPEN_READWRITE);

      if (!tray_sql_has_error (sql, TRAY_DATABASE_ERROR_FULL) &&
          !tray_sql_has_error (sql, TRAY_DATABASE_ERROR_READ_ONLY) &&
          !tray_sql_has_error (sql, TRAY_DATABASE_ERROR_IO))
        return version;
      tray_sql_take_error (sql, NULL);
    }
  uri = g_strconcat ("file:", escaped, has_log (self) ? "?readonly_shm=1" : "?immutable=1", NULL);
  return begin_reading (sql, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
}

/* A file that cannot be migrated where it is must still be read. */
static void
migrate_in_memory (TrayFile *self, TraySql *sql)
{
  g_autoptr (TraySql) file = tray_sql_new (sql->timeout, NULL);

  tray_sql_take_error (sql, NULL);
  tray_sql_open (sql, ":memory:", SQLITE_OPEN_READWRITE);
  open_for_reading (self, file);
  if (tray_sql_take_error (file, &sql->error))
    tray_sql_copy_database (file, sql);
  tray_schema_migrate (sql);
}

static gpointer
read_once (TrayFile *self, TraySql *sql, const TrayRead *read)
{
  int folder = lock_folder (self, sql);
  int version = open_for_reading (self, sql);
  gpointer result = NULL;

  unlock_folder (folder);
  keep_log_if_unusable (self, sql);
  if (read->tolerates_newer && tray_sql_has_error (sql, TRAY_DATABASE_ERROR_NEWER))
    {
      tray_sql_take_error (sql, NULL);
      version = 0;
    }

  if (version == 0)
    {
      tray_sql_open (sql, ":memory:", SQLITE_OPEN_READWRITE);
      tray_sql_run_script (sql, "BEGIN");
      tray_schema_migrate (sql);
    }
  else if (version < tray_schema_get_current_version () && !tray_sql_has_failed (sql))
    {
      open_for_writing (self, sql);
      if (tray_sql_has_error (sql, TRAY_DATABASE_ERROR_READ_ONLY) ||
          tray_sql_has_error (sql, TRAY_DATABASE_ERROR_FULL))
        migrate_in_memory (self, sql);
      tray_sql_run_script (sql, "BEGIN");
    }

  if (!tray_sql_has_failed (sql))
    result = read->func (sql, read->data);
  end_transaction (self, sql);
  if (tray_sql_has_failed (sql) && read->free_result != NULL)
    g_clear_pointer (&result, read->free_result);
  return result;
}

gpointer
tray_file_read (TrayFile *self, const TrayRead *read, GCancellable *cancellable, GError **error)
{
  g_autoptr (TraySql) sql = tray_sql_new (TRAY_FILE_TIMEOUT, cancellable);
  gpointer result = read_once (self, sql, read);

  if (replace_if_damaged (self, sql))
    result = read_once (self, sql, read);
  return tray_sql_take_error (sql, error) ? result : NULL;
}

static gpointer
add_copy (TraySql *sql, gpointer data)
{
  TrayFile *self = data;

  g_atomic_int_set (&self->needs_copy, FALSE);
  tray_copies_add (sql, self->path);
  return NULL;
}

void
tray_file_update_copy (TrayFile *self)
{
  if (g_atomic_int_get (&self->needs_copy) && tray_copies_are_due (self->path))
    tray_file_read (self, &(TrayRead){ add_copy, self }, NULL, NULL);
}

/* With no rescue, because nobody would see its report. */
void
tray_file_make_final_copy (TrayFile *self)
{
  g_autoptr (TraySql) sql = tray_sql_new (G_TIME_SPAN_SECOND, NULL);

  if (g_atomic_int_get (&self->needs_copy))
    read_once (self, sql, &(TrayRead){ add_copy, self });
}

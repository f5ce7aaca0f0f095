#include "config.h"

#include "db/tray-backup.h"

#include "db/tray-file.h"
#include "db/tray-rescue.h"
#include "db/tray-schema.h"
#include "db/tray-sql-private.h"
#include "io/tray-decode.h"
#include "io/tray-write.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _TrayBackup
{
  GObject parent_instance;

  TraySql *sql;
  TrayContents contents;
  char *replaced_path;
};

G_DEFINE_FINAL_TYPE (TrayBackup, tray_backup, G_TYPE_OBJECT)

static void
tray_backup_finalize (GObject *object)
{
  TrayBackup *self = TRAY_BACKUP (object);

  tray_sql_free (self->sql);
  g_free (self->replaced_path);

  G_OBJECT_CLASS (tray_backup_parent_class)->finalize (object);
}

static void
tray_backup_class_init (TrayBackupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_backup_finalize;
}

static void
tray_backup_init (TrayBackup *self)
{
  self->sql = tray_sql_new (0, NULL);
  tray_sql_open (self->sql, ":memory:", SQLITE_OPEN_READWRITE);
}

/* Any failure is @to's. */
static void
copy_tables (TraySql *from, TraySql *to)
{
  g_autoptr (GPtrArray) tables = tray_schema_list_tables (to);

  for (guint i = 0; i < tables->len; i++)
    if (!tray_tables_copy (from, to, tables->pdata[i]))
      tray_sql_fail (to, tray_database_error_new (TRAY_DATABASE_ERROR_DAMAGED, NULL));
}

/* Returns NULL if it fails @source. */
static TrayBackup *
backup_new (TraySql *source)
{
  g_autoptr (TrayBackup) self = g_object_new (TRAY_TYPE_BACKUP, NULL);
  int version = tray_schema_check (source);

  if (tray_sql_has_failed (source))
    return NULL;

  tray_sql_run_script (self->sql, TRAY_SCHEMA_SETUP "; PRAGMA secure_delete = ON; BEGIN");
  tray_schema_migrate_to (self->sql, version);
  copy_tables (source, self->sql);
  tray_schema_migrate (self->sql);
  tray_sql_run (self->sql, "DELETE FROM history WHERE deletion IS NOT NULL");
  tray_tables_delete_orphans (self->sql);
  tray_sql_run_script (self->sql, "PRAGMA incremental_vacuum; COMMIT");
  self->contents = tray_tables_count (self->sql);
  return tray_sql_take_error (self->sql, &source->error) ? g_steal_pointer (&self) : NULL;
}

static gboolean
save (TrayBackup *self, GFile *file, GError **error)
{
  sqlite3_int64 size = 0;
  guchar *data = sqlite3_serialize (self->sql->handle, "main", &size, 0);
  g_autoptr (GBytes) bytes = NULL;

  if (data == NULL)
    {
      g_propagate_error (error, tray_database_error_new_for_errno (ENOMEM));
      return FALSE;
    }
  bytes = g_bytes_new_with_free_func (data, size, sqlite3_free, data);
  return tray_write_file (file, bytes, error);
}

static gboolean
is_open_file (TraySql *sql, GFile *file)
{
  GStatBuf database;
  GStatBuf other;

  return g_file_peek_path (file) != NULL && g_stat (g_file_peek_path (file), &other) == 0 &&
         g_stat (sqlite3_db_filename (sql->handle, "main"), &database) == 0 &&
         database.st_dev == other.st_dev && database.st_ino == other.st_ino;
}

static gpointer
back_up (TraySql *sql, gpointer file)
{
  g_autoptr (TrayBackup) self = NULL;

  if (is_open_file (sql, file))
    tray_sql_fail (sql, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                                             _ ("That file is the database itself.")));
  self = backup_new (sql);
  return self != NULL && save (self, file, &sql->error) ? g_steal_pointer (&self) : NULL;
}

TrayBackup *
tray_backup_create (TrayDatabase *database, GFile *file, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  return tray_database_read (database, back_up, file, g_object_unref, error);
}

void
tray_backup_create_async (TrayDatabase *database,
                          GFile *file,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_return_if_fail (TRAY_IS_DATABASE (database) && G_IS_FILE (file));

  tray_database_read_async (database, back_up, g_object_ref (file), g_object_unref, g_object_unref,
                            NULL, callback, user_data);
}

TrayBackup *
tray_backup_create_finish (TrayDatabase *database, GAsyncResult *result, GError **error)
{
  return tray_database_read_finish (database, result, error);
}

/* Without a write-ahead log beside it, the file is opened so that SQLite creates none. */
static void
open_read_only (TraySql *sql, const char *path)
{
  g_autofree char *log_path = g_strconcat (path, "-wal", NULL);
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);
  gboolean has_log = g_file_test (log_path, G_FILE_TEST_EXISTS);
  g_autofree char *uri = g_strconcat ("file:", escaped, has_log ? "" : "?immutable=1", NULL);

  tray_sql_open (sql, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
  if (!tray_sql_has_failed (sql))
    sqlite3_db_config (sql->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
}

TrayBackup *
tray_backup_load (GFile *file, GError **error)
{
  g_autoptr (TraySql) sql = tray_sql_new (TRAY_FILE_TIMEOUT, NULL);
  g_autoptr (GFileInputStream) readable = NULL;
  g_autoptr (TrayBackup) self = NULL;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  if (g_file_peek_path (file) == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("Choose a file on this computer."));
      return NULL;
    }
  /* SQLite would not say why it cannot open the file. */
  readable = tray_open_file (file, NULL, error);
  if (readable == NULL)
    return NULL;

  open_read_only (sql, g_file_peek_path (file));
  tray_sql_run_script (sql, "BEGIN");
  if (tray_schema_check (sql) > 0 && tray_sql_verify (sql))
    self = backup_new (sql);

  if (tray_sql_has_error (sql, TRAY_DATABASE_ERROR_NEWER))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The backup is from a newer Dice Tray."));
  else if (self == NULL &&
           (!tray_sql_has_failed (sql) || tray_sql_has_error (sql, TRAY_DATABASE_ERROR_DAMAGED)))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The file is not a Dice Tray backup, or it is damaged."));
  else
    tray_sql_take_error (sql, error);
  return g_steal_pointer (&self);
}

static void
load_on_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  TrayBackup *self = tray_backup_load (file, &error);

  if (self != NULL)
    g_task_return_pointer (task, self, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
tray_backup_load_async (GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_run_in_thread (task, load_on_thread);
}

TrayBackup *
tray_backup_load_finish (GFile *file, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, file), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

const TrayContents *
tray_backup_get_contents (TrayBackup *self)
{
  return &self->contents;
}

/* A transaction that is tried again writes the same file again. */
static void
keep_replaced (TrayBackup *self, TraySql *sql)
{
  g_autoptr (TrayBackup) replaced = backup_new (sql);
  g_autoptr (GFile) file = NULL;

  /* No table had a row to copy. */
  if (replaced == NULL || sqlite3_total_changes (replaced->sql->handle) == 0)
    return;

  if (self->replaced_path == NULL)
    self->replaced_path =
        tray_rescue_choose_name (sqlite3_db_filename (sql->handle, "main"), "replaced");
  file = g_file_new_for_path (self->replaced_path);
  save (replaced, file, &sql->error);
}

static void
restore (TraySql *sql, gpointer data)
{
  TrayBackup *self = data;
  g_autoptr (GPtrArray) tables = tray_schema_list_tables (sql);
  g_autoptr (GString) script = g_string_new ("PRAGMA defer_foreign_keys = ON;");
  gint64 previous = tray_sql_get_int (sql, "SELECT max (time) FROM restores");

  keep_replaced (self, sql);
  for (guint i = 0; i < tables->len; i++)
    g_string_append_printf (script, "DELETE FROM %s;", (char *) tables->pdata[i]);
  tray_sql_run_script (sql, script->str);
  copy_tables (self->sql, sql);
  tray_sql_run (sql, "PRAGMA incremental_vacuum");
  tray_sql_run (sql, "DELETE FROM restores");
  tray_sql_run (sql, "INSERT INTO restores (time) VALUES (?)",
                TRAY_INT (MAX (g_get_real_time (), previous + 1)));
}

gboolean
tray_backup_restore (TrayBackup *self, TrayDatabase *database, GError **error)
{
  g_return_val_if_fail (TRAY_IS_BACKUP (self), FALSE);

  return tray_database_write (database, restore, self, error);
}

static gpointer
read_nothing (TraySql *sql, gpointer data)
{
  return NULL;
}

void
tray_backup_restore_async (TrayBackup *self,
                           TrayDatabase *database,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (TRAY_IS_BACKUP (self));

  tray_database_write_async (database,
                             TRAY_SUBJECT_HISTORY | TRAY_SUBJECT_SETS | TRAY_SUBJECT_NOTES, NULL,
                             restore, g_object_ref (self), g_object_unref, callback, user_data);
  /* It takes a read to notice, and a program's own writes prompt none. */
  tray_database_read_async (database, read_nothing, NULL, NULL, NULL, NULL, NULL, NULL);
}

const char *
tray_backup_get_replaced_path (TrayBackup *self)
{
  return self->replaced_path;
}

char *
tray_backup_describe_restore (TrayBackup *self)
{
  g_autofree char *path = NULL;

  if (self->replaced_path == NULL)
    return g_strdup (_ ("The backup was restored."));

  path = g_filename_display_name (self->replaced_path);
  /* Translators: %s is the path of a file. */
  return g_strdup_printf (_ ("The backup was restored. What it replaced was kept as %s"), path);
}

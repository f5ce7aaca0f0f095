#include "config.h"

#include "db/tray-rescue.h"

#include "db/tray-copies.h"
#include "db/tray-schema.h"
#include "db/tray-sql-private.h"
#include "db/tray-tables.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Copies the @tables, and removes from the list each one that could be read to its end. */
static void
copy_tables (TraySql *from, TraySql *to, GPtrArray *tables)
{
  for (guint i = tables->len; i-- > 0;)
    if (tray_tables_copy (from, to, tables->pdata[i]))
      g_ptr_array_remove_index (tables, i);
}

/* Returns the date of the oldest copy that added rows, or NULL. */
static char *
fill_from_copies (TraySql *sound, const char *path, GPtrArray *incomplete)
{
  g_autoptr (GPtrArray) copies = tray_copies_list (path);
  char *date = NULL;

  for (guint i = 0; i < copies->len && incomplete->len > 0; i++)
    {
      g_autoptr (TraySql) copy = tray_sql_new (G_TIME_SPAN_SECOND, NULL);
      g_autofree char *name = g_path_get_basename (copies->pdata[i]);
      int n_changes = sqlite3_total_changes (sound->handle);

      tray_sql_open (copy, copies->pdata[i], SQLITE_OPEN_READWRITE);
      copy_tables (copy, sound, incomplete);
      if (sqlite3_total_changes (sound->handle) > n_changes)
        {
          g_free (date);
          date = g_strndup (name, strcspn (name, "."));
        }
    }
  return date;
}

static char *
describe_kept (TraySql *sound, const char *copy_date)
{
  TrayContents counts = tray_tables_count (sound);
  g_autofree char *contents = tray_contents_describe (&counts);

  if (tray_contents_are_empty (&counts))
    return g_strdup (_ ("No rolls, sets or notes could be kept."));
  if (copy_date == NULL)
    /* Translators: %s is a list such as “3 rolls, 1 set, 2 notes”. */
    return g_strdup_printf (_ ("Kept: %s."), contents);
  /* Translators: a list such as “3 rolls, 1 set, 2 notes”, and a date. */
  return g_strdup_printf (
      _ ("Kept: %s. Some come from the copy of %s, so later changes may be missing."), contents,
      copy_date);
}

/* Writes a new database as @filename, and returns a sentence about it. Rows are copied in the
 * damaged file's own format, so that the migrations see them. */
static char *
copy_readable (TraySql *damaged, const char *path, const char *filename)
{
  g_autoptr (TraySql) sound = tray_sql_new (0, NULL);
  g_autoptr (GPtrArray) incomplete = NULL;
  g_autofree char *copy_date = NULL;
  g_autofree char *kept = NULL;
  gint64 version = tray_sql_get_int (damaged, "PRAGMA user_version");
  int current = tray_schema_get_current_version ();

  tray_sql_take_error (damaged, NULL);
  tray_sql_open (sound, filename, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  tray_sql_run_script (sound, TRAY_SCHEMA_SETUP "; BEGIN");
  tray_schema_migrate_to (sound, version > 0 && version < current ? (int) version : current);
  incomplete = tray_schema_list_tables (sound);
  copy_tables (damaged, sound, incomplete);
  tray_schema_migrate (sound);
  copy_date = fill_from_copies (sound, path, incomplete);
  tray_tables_delete_orphans (sound);
  kept = describe_kept (sound, copy_date);
  tray_sql_run_script (sound, "COMMIT");
  return tray_sql_take_error (sound, &damaged->error) ? g_steal_pointer (&kept) : NULL;
}

char *
tray_rescue_choose_name (const char *path, const char *reason)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *stamp = g_date_time_format (now, "%Y-%m-%d-%H%M%S");
  char *name = g_strdup_printf ("%s.%s-%s", path, reason, stamp);

  for (guint n = 2; g_file_test (name, G_FILE_TEST_EXISTS); n++)
    {
      g_free (name);
      name = g_strdup_printf ("%s.%s-%s-%u", path, reason, stamp, n);
    }
  return name;
}

static void
move (TraySql *sql, const char *from, const char *to, const char *suffix)
{
  g_autofree char *source = g_strconcat (from, suffix, NULL);
  g_autofree char *target = g_strconcat (to, suffix, NULL);

  if (!tray_sql_has_failed (sql) && g_rename (source, target) < 0 && errno != ENOENT)
    tray_sql_fail (sql, tray_database_error_new_for_errno (errno));
}

char *
tray_rescue (TraySql *damaged, const char *path)
{
  g_autofree char *rescued = g_strconcat (path, ".rescued", NULL);
  g_autofree char *set_aside = tray_rescue_choose_name (path, "damaged");
  g_autofree char *shown_name = g_filename_display_name (set_aside);
  g_autofree char *kept = NULL;

  /* The first lets SQLite read a file that is cut short. The second keeps other processes from
   * adding rows that the copy would miss; a file too damaged for it is too damaged for them. */
  tray_sql_run_script (damaged, "PRAGMA writable_schema = ON; BEGIN IMMEDIATE");
  if (tray_sql_has_error (damaged, TRAY_DATABASE_ERROR_LOCKED))
    return NULL;
  tray_sql_take_error (damaged, NULL);

  g_unlink (rescued);
  kept = copy_readable (damaged, path, rescued);
  if (kept != NULL)
    {
      move (damaged, path, set_aside, "");
      move (damaged, path, set_aside, "-wal");
      move (damaged, path, set_aside, "-shm");
      move (damaged, rescued, path, "");
    }
  g_unlink (rescued);
  sqlite3_exec (damaged->handle, "ROLLBACK", NULL, NULL, NULL);
  if (tray_sql_has_failed (damaged))
    return NULL;

  /* Translators: a sentence that says what was kept, and the path of a file. */
  return g_strdup_printf (_ ("The database was damaged. %s The damaged file was set aside as %s"),
                          kept, shown_name);
}

#include "config.h"

#include "db/tray-tables.h"

#include "db/tray-sql-private.h"

#include <glib/gi18n.h>

/* The search for the far side of a damaged page overshoots by no more than this part of the way. */
#define LEAP_FRACTION 16

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

/* NULL on failure. */
static sqlite3_stmt *
prepare (TraySql *sql, const char *format, const char *table)
{
  g_autofree char *statement = g_strdup_printf (format, table);
  sqlite3_stmt *prepared = NULL;

  sqlite3_prepare_v2 (sql->handle, statement, -1, &prepared, NULL);
  return prepared;
}

/* For the columns of @select, the first of which is the rowid. */
static sqlite3_stmt *
prepare_insert (TraySql *sql, const char *table, sqlite3_stmt *select)
{
  g_autoptr (GString) names = g_string_new (table);
  g_autoptr (GString) values = g_string_new (") VALUES (?");

  g_string_append (names, " (rowid");
  for (int i = 1; i < sqlite3_column_count (select); i++)
    {
      char *name = sqlite3_mprintf (", \"%w\"", sqlite3_column_name (select, i));

      g_string_append (names, name);
      g_string_append (values, ", ?");
      sqlite3_free (name);
    }
  return prepare (sql, "INSERT OR IGNORE INTO %s)", g_string_append (names, values->str)->str);
}

/* Copies rows until the end, which returns TRUE, or a damaged page. @last keeps the highest rowid
 * seen. */
static gboolean
copy_rows (sqlite3_stmt *select, TraySql *to, sqlite3_stmt *insert, gint64 *last)
{
  int status = SQLITE_DONE;

  while (!tray_sql_has_failed (to) && (status = sqlite3_step (select)) == SQLITE_ROW)
    {
      *last = MAX (*last, sqlite3_column_int64 (select, 0));
      for (int i = 0; i < sqlite3_column_count (select); i++)
        sqlite3_bind_value (insert, i + 1, sqlite3_column_value (select, i));
      tray_sql_check (to, sqlite3_step (insert));
      sqlite3_reset (insert);
    }
  sqlite3_reset (select);
  return status == SQLITE_DONE;
}

/* A scan cannot step over a damaged page, but a search can land beyond it. */
gboolean
tray_tables_copy (TraySql *from, TraySql *to, const char *table)
{
  g_autoptr (sqlite3_stmt) select =
      prepare (from, "SELECT rowid, * FROM %s WHERE rowid > ?", table);
  g_autoptr (sqlite3_stmt) insert = prepare_insert (to, table, select);
  gint64 last = -1;
  gint64 leap = 0;

  while (select != NULL && insert != NULL && leap < G_MAXINT64 / 2 &&
         leap < G_MAXINT64 - MAX (last, 0))
    {
      gint64 before = last;

      sqlite3_bind_int64 (select, 1, last + leap);
      if (copy_rows (select, to, insert, &last))
        return leap == 0;
      leap = last > before ? 1 : leap + 1 + leap / LEAP_FRACTION;
    }
  return FALSE;
}

void
tray_tables_sync_rows (TraySql *from, TraySql *to, const char *table, GArray *rowids)
{
  g_autoptr (sqlite3_stmt) select =
      prepare (from, "SELECT rowid, * FROM %s WHERE rowid = ?", table);
  g_autoptr (sqlite3_stmt) insert = prepare_insert (to, table, select);
  g_autoptr (sqlite3_stmt) delete = prepare (to, "DELETE FROM %s WHERE rowid = ?", table);
  gint64 last = 0;

  /* All deletions first, or an old row could block a new one with the same key. */
  for (guint i = 0; i < rowids->len && !tray_sql_has_failed (to); i++)
    {
      sqlite3_bind_int64 (delete, 1, g_array_index (rowids, gint64, i));
      tray_sql_check (to, sqlite3_step (delete));
      sqlite3_reset (delete);
    }
  for (guint i = 0; i < rowids->len; i++)
    {
      sqlite3_bind_int64 (select, 1, g_array_index (rowids, gint64, i));
      copy_rows (select, to, insert, &last);
    }
}

void
tray_tables_delete_orphans (TraySql *sql)
{
  tray_sql_run_script (sql, "DELETE FROM history_whole WHERE id NOT IN (SELECT id FROM history);"
                            "DELETE FROM set_variables WHERE set_id NOT IN (SELECT id FROM sets);"
                            "DELETE FROM set_rolls WHERE set_id NOT IN (SELECT id FROM sets)");
}

TrayContents
tray_tables_count (TraySql *sql)
{
  return (TrayContents){
    .n_rolls =
        (guint) tray_sql_get_int (sql, "SELECT count (*) FROM history WHERE deletion IS NULL"),
    .n_sets = (guint) tray_sql_get_int (sql, "SELECT count (*) FROM sets"),
    .n_notes = (guint) tray_sql_get_int (sql, "SELECT count (*) FROM notes"),
    .n_games = (guint) tray_sql_get_int (sql, "SELECT count (*) FROM games"),
  };
}

gboolean
tray_contents_are_empty (const TrayContents *self)
{
  return self->n_rolls + self->n_sets + self->n_notes + self->n_games == 0;
}

char *
tray_contents_describe (const TrayContents *self)
{
  g_autofree char *rolls =
      g_strdup_printf (ngettext ("%u roll", "%u rolls", self->n_rolls), self->n_rolls);
  g_autofree char *sets =
      g_strdup_printf (ngettext ("%u set", "%u sets", self->n_sets), self->n_sets);
  g_autofree char *notes =
      g_strdup_printf (ngettext ("%u note", "%u notes", self->n_notes), self->n_notes);
  g_autofree char *games =
      g_strdup_printf (ngettext ("%u game", "%u games", self->n_games), self->n_games);

  /* Translators: this separates the items of a list, as in “3 rolls, 1 set, 2 notes”. */
  return g_strjoin (_ (", "), rolls, sets, notes, self->n_games > 0 ? games : NULL, NULL);
}

#include "config.h"

#include "sets/tray-set-table.h"
#include "sets/tray-set-validate.h"

#include <glib/gi18n.h>

static const struct
{
  const char *select;
  const char *insert;
  const char *delete;
} statements[TRAY_SET_N_KINDS] = {
  [TRAY_SET_VARIABLE] = {
      "SELECT name, text, '' FROM set_variables WHERE set_id = ? ORDER BY position",
      "INSERT INTO set_variables (set_id, position, name, text) VALUES (?, ?, ?, ?)",
      "DELETE FROM set_variables WHERE set_id = ?",
  },
  [TRAY_SET_ROLL] = {
      "SELECT name, text, heading FROM set_rolls WHERE set_id = ? ORDER BY position",
      "INSERT INTO set_rolls (set_id, position, name, text) VALUES (?, ?, ?, ?)",
      "DELETE FROM set_rolls WHERE set_id = ?",
  },
};

/* Every set, without its entries. */
static GPtrArray *
read_names (TraySql *sql)
{
  g_autoptr (TrayRows) rows =
      tray_sql_query (sql, "SELECT id, position, name, game FROM sets ORDER BY position, id");
  GPtrArray *sets = tray_set_list_new ();

  while (tray_rows_next (rows))
    {
      g_autofree char *name = tray_rows_dup_text (rows, 2);
      g_autofree char *game = tray_rows_dup_text (rows, 3);
      TraySet *set = tray_set_new (name);

      tray_set_set_game (set, game);
      set->id = tray_rows_get_int (rows, 0);
      set->position = tray_rows_get_int (rows, 1);
      g_ptr_array_add (sets, set);
    }
  return sets;
}

static void
read_entries (TraySql *sql, TraySet *set)
{
  for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
    {
      g_autoptr (TrayRows) rows = tray_sql_query (sql, statements[kind].select, TRAY_INT (set->id));

      while (tray_rows_next (rows))
        {
          g_autofree char *name = tray_rows_dup_text (rows, 0);
          g_autofree char *value = tray_rows_dup_text (rows, 1);
          g_autofree char *heading = tray_rows_dup_text (rows, 2);

          tray_set_append (set, kind, name, value);
          if (*heading != '\0')
            tray_set_set_heading (set, tray_set_count (set, kind) - 1, heading);
        }
    }
}

gpointer
tray_set_table_read (TraySql *sql, gpointer unused)
{
  GPtrArray *sets = read_names (sql);

  for (guint i = 0; i < sets->len; i++)
    read_entries (sql, sets->pdata[i]);
  return sets;
}

void
tray_set_table_delete (TraySql *sql, gint64 id)
{
  for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
    tray_sql_run (sql, statements[kind].delete, TRAY_INT (id));
  tray_sql_run (sql, "DELETE FROM sets WHERE id = ?", TRAY_INT (id));
}

void
tray_set_table_write (TraySql *sql, const TraySet *set)
{
  g_autoptr (GPtrArray) sets = read_names (sql);
  g_autofree char *name = tray_set_choose_name (set, sets);

  tray_set_table_delete (sql, set->id);
  tray_sql_run (sql, "INSERT INTO sets (id, position, name, game) VALUES (?, ?, ?, ?)",
                TRAY_INT (set->id), TRAY_INT (set->position), TRAY_TEXT (name),
                TRAY_TEXT (set->game));

  for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
    for (guint i = 0; i < tray_set_count (set, kind); i++)
      {
        const TraySetEntry *entry = tray_set_get (set, kind, i);

        tray_sql_run (sql, statements[kind].insert, TRAY_INT (set->id), TRAY_INT (i),
                      TRAY_TEXT (entry->name), TRAY_TEXT (entry->value));
        if (*entry->heading != '\0')
          tray_sql_run (sql, "UPDATE set_rolls SET heading = ? WHERE set_id = ? AND position = ?",
                        TRAY_TEXT (entry->heading), TRAY_INT (set->id), TRAY_INT (i));
      }
}

GPtrArray *
tray_set_table_load_all (TrayDatabase *database, GError **error)
{
  return tray_database_read (database, tray_set_table_read, NULL,
                             (GDestroyNotify) g_ptr_array_unref, error);
}

static gpointer
read_named (TraySql *sql, gpointer name)
{
  g_autoptr (GPtrArray) sets = read_names (sql);
  TraySet *set = tray_set_list_find (sets, name);

  if (set == NULL)
    {
      tray_sql_fail (sql, g_error_new (TRAY_SET_ERROR, TRAY_SET_ERROR_NOT_FOUND,
                                       _ ("There is no set named “%s”."), (char *) name));
      return NULL;
    }
  read_entries (sql, set);
  return tray_set_ref (set);
}

TraySet *
tray_set_table_load (TrayDatabase *database, const char *name, GError **error)
{
  g_autofree char *tidy = tray_set_tidy_name (name);

  return tray_database_read (database, read_named, tidy, (GDestroyNotify) tray_set_unref, error);
}

static void
write_new (TraySql *sql, gpointer set)
{
  g_autoptr (GPtrArray) sets = read_names (sql);
  GError *error = NULL;

  if (tray_set_validate_name_is_free (set, sets, &error))
    tray_set_table_write (sql, set);
  else
    tray_sql_fail (sql, error);
}

gboolean
tray_set_table_add (TrayDatabase *database, TraySet *set, GError **error)
{
  return tray_database_write (database, write_new, set, error);
}

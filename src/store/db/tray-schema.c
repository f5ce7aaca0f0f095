#include "db/tray-schema.h"

#include "db/tray-sql-private.h"

/* "Dice" in ASCII. */
#define APPLICATION_ID 0x44696365

/* Row N turns format N into format N + 1. A released row never changes. After changing the last
 * one, run tests/history/formats/make-sample. Every table needs a rowid and a primary key: the
 * rescue and the copies find rows by them. INSERT OR REPLACE may change a rowid, which the
 * copies would miss: use ON CONFLICT DO UPDATE. */
static const char *const migrations[] = {
  "CREATE TABLE history ("
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
  "  token INTEGER NOT NULL,"
  "  time INTEGER NOT NULL,"
  "  deletion INTEGER,"
  "  search TEXT NOT NULL,"
  "  line TEXT NOT NULL,"
  "  outcome BLOB NOT NULL);"
  "CREATE INDEX history_deleted ON history (deletion) WHERE deletion IS NOT NULL;"
  "CREATE TABLE history_whole ("
  "  id INTEGER PRIMARY KEY REFERENCES history ON DELETE CASCADE,"
  "  outcome BLOB NOT NULL);"

  "CREATE TABLE sets ("
  "  id INTEGER PRIMARY KEY,"
  "  name TEXT NOT NULL UNIQUE,"
  "  position INTEGER NOT NULL);"
  "CREATE TABLE set_variables ("
  "  set_id INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,"
  "  position INTEGER NOT NULL,"
  "  name TEXT NOT NULL,"
  "  text TEXT NOT NULL,"
  "  PRIMARY KEY (set_id, position));"
  "CREATE TABLE set_rolls ("
  "  set_id INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,"
  "  position INTEGER NOT NULL,"
  "  name TEXT NOT NULL,"
  "  text TEXT NOT NULL,"
  "  PRIMARY KEY (set_id, position));"

  "CREATE TABLE notes ("
  "  id INTEGER PRIMARY KEY,"
  "  created INTEGER NOT NULL,"
  "  modified INTEGER NOT NULL,"
  "  title TEXT NOT NULL,"
  "  body TEXT NOT NULL);",

  /* Format 2. */
  "ALTER TABLE history ADD COLUMN parent INTEGER;"
  "CREATE TABLE games (id TEXT PRIMARY KEY, text TEXT NOT NULL);"
  "CREATE TABLE game_rules (hash TEXT PRIMARY KEY, text TEXT NOT NULL);"
  "CREATE TABLE restores (time INTEGER PRIMARY KEY);"
  "ALTER TABLE sets ADD COLUMN game TEXT NOT NULL DEFAULT '';"
  "ALTER TABLE set_rolls ADD COLUMN heading TEXT NOT NULL DEFAULT '';"

  "ALTER TABLE notes ADD COLUMN file TEXT;"
  "ALTER TABLE notes ADD COLUMN file_stamp TEXT;",
};

int
tray_schema_get_current_version (void)
{
  return G_N_ELEMENTS (migrations);
}

GPtrArray *
tray_schema_list_tables (TraySql *sql)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (TrayRows) rows = tray_sql_query (
      sql, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'");

  while (tray_rows_next (rows))
    g_ptr_array_add (tables, tray_rows_dup_text (rows, 0));
  return tables;
}

static gpointer
list_current_tables (gpointer unused)
{
  g_autoptr (TraySql) sql = tray_sql_new (0, NULL);

  tray_sql_open (sql, ":memory:", SQLITE_OPEN_READWRITE);
  for (gsize i = 0; i < G_N_ELEMENTS (migrations); i++)
    tray_sql_run_script (sql, migrations[i]);
  return tray_schema_list_tables (sql);
}

static gboolean
has_every_table (TraySql *sql)
{
  static GOnce once = G_ONCE_INIT;
  const GPtrArray *tables = g_once (&once, list_current_tables, NULL);

  for (guint i = 0; i < tables->len; i++)
    if (!tray_sql_get_int (sql, "SELECT 1 FROM sqlite_master WHERE name = ?",
                           TRAY_TEXT (tables->pdata[i])))
      return FALSE;
  return TRUE;
}

static gboolean
is_ours (TraySql *sql, gint64 version)
{
  if (version == 0)
    return tray_sql_get_int (sql, "SELECT count(*) FROM sqlite_master") == 0;
  if (version < 0 || tray_sql_get_int (sql, "PRAGMA application_id") != APPLICATION_ID)
    return FALSE;
  return version < tray_schema_get_current_version () || has_every_table (sql);
}

int
tray_schema_check (TraySql *sql)
{
  gint64 version = tray_sql_get_int (sql, "PRAGMA user_version");

  if (version > tray_schema_get_current_version ())
    tray_sql_fail (sql, tray_database_error_new (TRAY_DATABASE_ERROR_NEWER, NULL));
  else if (!is_ours (sql, version))
    tray_sql_fail (sql, tray_database_error_new (TRAY_DATABASE_ERROR_DAMAGED, NULL));
  return (int) version;
}

void
tray_schema_migrate_to (TraySql *sql, int target)
{
  int version = tray_schema_check (sql);
  g_autofree char *stamp = NULL;

  g_return_if_fail (target <= tray_schema_get_current_version ());

  if (tray_sql_has_failed (sql) || version >= target)
    return;

  for (; version < target; version++)
    tray_sql_run_script (sql, migrations[version]);
  stamp = g_strdup_printf ("PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
                           target);
  tray_sql_run_script (sql, stamp);
}

void
tray_schema_migrate (TraySql *sql)
{
  tray_schema_migrate_to (sql, tray_schema_get_current_version ());
}

#include "history/tray-history-table.h"

#include "games/tray-game-table.h"
#include "history/tray-outcome-codec.h"
#include "history/tray-search.h"
#include "rules/dice-call.h"

/* From the newest on, where it nearly always is. */
gint64
tray_history_table_find_id (TraySql *sql, gint64 token)
{
  return tray_sql_get_int (sql, "SELECT id FROM history WHERE token = ? ORDER BY id DESC LIMIT 1",
                           TRAY_INT (token));
}

gint64
tray_history_table_insert (TraySql *sql, gint64 token, DiceLineOutcome *outcome)
{
  g_autoptr (DiceLineOutcome) abridged = dice_line_outcome_abridge (outcome);
  g_autoptr (GBytes) stored = tray_outcome_encode (abridged, abridged != outcome);
  g_autofree char *key = tray_search_make_key (outcome);
  gint64 id;

  tray_sql_run (sql,
                "INSERT INTO history (token, time, search, line, outcome) VALUES (?, ?, ?, ?, ?)",
                TRAY_INT (token), TRAY_INT (outcome->time), TRAY_TEXT (key),
                TRAY_TEXT (outcome->text), TRAY_BYTES (stored));
  id = tray_sql_get_int (sql, "SELECT last_insert_rowid ()");
  if (outcome->lineage != NULL)
    tray_sql_run (sql, "UPDATE history SET parent = nullif (?, 0) WHERE id = ?",
                  TRAY_INT (tray_history_table_find_id (sql, outcome->lineage->parent)),
                  TRAY_INT (id));

  for (guint i = 0; outcome->command != NULL && i < outcome->command->n_rolls; i++)
    if (outcome->command->rolls[i].call != NULL)
      tray_game_table_keep_rules (sql, outcome->command->rolls[i].call->rule->game);

  if (abridged != outcome)
    {
      g_autoptr (GBytes) whole = tray_outcome_encode (outcome, FALSE);

      tray_sql_run (sql, "INSERT OR REPLACE INTO history_whole VALUES (?, ?)", TRAY_INT (id),
                    TRAY_BYTES (whole));
    }
  return id;
}

gint64
tray_history_table_get_newest_id (TraySql *sql)
{
  return tray_sql_get_int (sql, "SELECT id FROM history ORDER BY id DESC LIMIT 1");
}

typedef struct
{
  DiceLineOutcome *const *outcomes;
  guint n_outcomes;
} Outcomes;

static void
insert_outcomes (TraySql *sql, gpointer data)
{
  const Outcomes *all = data;

  for (guint i = 0; i < all->n_outcomes; i++)
    tray_history_table_insert (
        sql, all->outcomes[i]->token != 0 ? all->outcomes[i]->token : tray_sql_new_id (),
        all->outcomes[i]);
}

gboolean
tray_history_record_now (TrayDatabase *database,
                         DiceLineOutcome *const *outcomes,
                         guint n_outcomes,
                         GError **error)
{
  Outcomes all = { outcomes, n_outcomes };

  return tray_database_write (database, insert_outcomes, &all, error);
}

void
tray_history_table_delete (TraySql *sql, const TrayDeletion *deletion)
{
  if (deletion->token != 0)
    tray_sql_run (sql, "UPDATE history SET deletion = ? WHERE id = ?", TRAY_INT (deletion->group),
                  TRAY_INT (tray_history_table_find_id (sql, deletion->token)));
  else
    tray_sql_run (sql,
                  "UPDATE history SET deletion = ?"
                  " WHERE deletion IS NULL AND (time <= ? OR id <= ?)",
                  TRAY_INT (deletion->group), TRAY_INT (deletion->time), TRAY_INT (deletion->id));
}

void
tray_history_table_restore (TraySql *sql, gint64 group)
{
  tray_sql_run (sql, "UPDATE history SET deletion = NULL WHERE deletion = ?", TRAY_INT (group));
}

void
tray_history_table_purge (TraySql *sql, gint64 group)
{
  tray_sql_run (sql, "DELETE FROM history WHERE deletion = ?", TRAY_INT (group));
  tray_sql_run (sql, "PRAGMA incremental_vacuum");
}

gpointer
tray_history_table_list_groups (TraySql *sql, gpointer unused)
{
  g_autoptr (TrayRows) rows =
      tray_sql_query (sql, "SELECT DISTINCT deletion FROM history WHERE deletion IS NOT NULL");
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (gint64));

  while (tray_rows_next (rows))
    {
      gint64 group = tray_rows_get_int (rows, 0);

      g_array_append_val (groups, group);
    }
  return groups;
}

static gboolean
covers (const TrayDeletion *deletion, const TrayHistoryRecord *record)
{
  if (deletion->is_undone)
    return FALSE;
  if (deletion->token != 0)
    return record->token == deletion->token;
  return record->time <= deletion->time || (record->id != 0 && record->id <= deletion->id);
}

gboolean
tray_deletions_cover (GArray *deletions, const TrayHistoryRecord *record)
{
  for (guint i = 0; i < deletions->len; i++)
    if (covers (&g_array_index (deletions, TrayDeletion, i), record))
      return TRUE;
  return FALSE;
}

static void
clear_unsaved (gpointer data)
{
  dice_line_outcome_unref (((TrayHistoryRecord *) data)->outcome);
}

TrayHistoryQuery *
tray_history_query_new (const char *search)
{
  TrayHistoryQuery *self = g_new0 (TrayHistoryQuery, 1);

  self->search = tray_search_fold (search);
  self->before = G_MAXINT64;
  self->unsaved = g_array_new (FALSE, FALSE, sizeof (TrayHistoryRecord));
  self->deletions = g_array_new (FALSE, FALSE, sizeof (TrayDeletion));
  g_array_set_clear_func (self->unsaved, clear_unsaved);
  return self;
}

void
tray_history_query_free (TrayHistoryQuery *self)
{
  g_free (self->search);
  g_array_unref (self->unsaved);
  g_array_unref (self->deletions);
  g_free (self);
}

void
tray_history_query_add_unsaved (TrayHistoryQuery *self, gint64 token, DiceLineOutcome *outcome)
{
  TrayHistoryRecord record = {
    .token = token,
    .time = outcome->time,
    .line = outcome->text,
    .outcome = dice_line_outcome_ref (outcome),
  };

  g_array_append_val (self->unsaved, record);
}

/* For the query's own deletions the mark in the file is ignored, since an undo may not be saved. */
static gboolean
is_hidden (const TrayHistoryQuery *self, const TrayHistoryRecord *record, gint64 group)
{
  gboolean is_marked = group != 0;

  for (guint i = 0; i < self->deletions->len; i++)
    {
      const TrayDeletion *deletion = &g_array_index (self->deletions, TrayDeletion, i);

      if (covers (deletion, record) && !(self->keeps_deleted && deletion->token != 0))
        return TRUE;
      is_marked &= deletion->group != group;
    }
  return is_marked;
}

static DiceLineOutcome *
load_outcome (const TrayHistoryQuery *self, TraySql *sql, gint64 id, GBytes *stored)
{
  gboolean is_abridged = FALSE;
  g_autoptr (DiceLineOutcome) outcome = tray_outcome_decode (stored, &is_abridged);
  g_autoptr (TrayRows) rows = NULL;
  g_autoptr (GBytes) whole = NULL;

  if (outcome == NULL || !is_abridged || !self->is_whole)
    return g_steal_pointer (&outcome);

  rows = tray_sql_query (sql, "SELECT outcome FROM history_whole WHERE id = ?", TRAY_INT (id));
  if (!tray_rows_next (rows))
    return NULL;
  whole = tray_rows_dup_bytes (rows, 0);
  dice_line_outcome_unref (outcome);
  outcome = tray_outcome_decode (whole, &is_abridged);
  return is_abridged ? NULL : g_steal_pointer (&outcome);
}

enum
{
  COLUMN_ID,
  COLUMN_TOKEN,
  COLUMN_TIME,
  COLUMN_DELETION,
  COLUMN_LINE,
  COLUMN_OUTCOME,
  COLUMN_PARENT,
};

static gboolean
visit_row (const TrayHistoryQuery *self,
           TraySql *sql,
           TrayRows *rows,
           TrayHistoryVisitor visit,
           gpointer data)
{
  g_autofree char *line = NULL;
  g_autoptr (GBytes) stored = NULL;
  g_autoptr (DiceLineOutcome) outcome = NULL;
  gint64 time = tray_rows_get_int (rows, COLUMN_TIME);
  TrayHistoryRecord record = {
    .id = tray_rows_get_int (rows, COLUMN_ID),
    .token = tray_rows_get_int (rows, COLUMN_TOKEN),
    .parent = tray_rows_get_int (rows, COLUMN_PARENT),
    .time = CLAMP (time, 0, TRAY_MAX_TIME),
  };

  if (is_hidden (self, &record, tray_rows_get_int (rows, COLUMN_DELETION)))
    return TRUE;
  if (self->skips_outcomes)
    return visit (&record, data);

  line = tray_rows_dup_text (rows, COLUMN_LINE);
  record.line = line != NULL ? line : "";
  stored = tray_rows_dup_bytes (rows, COLUMN_OUTCOME);
  record.outcome = outcome = load_outcome (self, sql, record.id, stored);
  if (outcome != NULL)
    outcome->token = record.token;
  return !tray_sql_has_failed (sql) && visit (&record, data);
}

void
tray_history_query_run (const TrayHistoryQuery *self,
                        TraySql *sql,
                        TrayHistoryVisitor visit,
                        gpointer data)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (TrayRows) rows = NULL;

  for (guint i = 0; i < self->unsaved->len; i++)
    {
      TrayHistoryRecord *record = &g_array_index (self->unsaved, TrayHistoryRecord, i);

      g_hash_table_add (seen, &record->token);
      if (self->before == G_MAXINT64 && !is_hidden (self, record, 0) &&
          tray_search_matches (self->search, record->outcome) && !visit (record, data))
        return;
    }

  /* instr() has no wildcards, so `d%` is just text. */
  rows = tray_sql_query (sql,
                         "SELECT id, token, time, deletion, line, outcome, parent FROM history"
                         " WHERE id < ? AND instr (search, ?) ORDER BY id DESC",
                         TRAY_INT (self->before), TRAY_TEXT (self->search));
  while (tray_rows_next (rows))
    {
      gint64 token = tray_rows_get_int (rows, COLUMN_TOKEN);

      if (!g_hash_table_contains (seen, &token) && !visit_row (self, sql, rows, visit, data))
        return;
    }
}

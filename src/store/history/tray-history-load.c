#include "config.h"

#include "games/tray-game-table.h"
#include "history/tray-history-entry-private.h"
#include "history/tray-history-load.h"
#include "rules/dice-shipped.h"

#include <glib/gi18n.h>

typedef struct
{
  gint64 id;
  gint64 token;
  /* Of an entry that is not saved yet. */
  DiceLineOutcome *unsaved;
} Request;

typedef struct
{
  gint64 id;
  gboolean is_found;
  DiceLineOutcome *outcome;
} Search;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_pointer (&request->unsaved, dice_line_outcome_unref);
  g_free (request);
}

static gboolean
take_first (const TrayHistoryRecord *record, gpointer data)
{
  Search *search = data;

  search->is_found = search->id == 0 || search->id == record->id;
  if (search->is_found && record->outcome != NULL)
    search->outcome = dice_line_outcome_ref (record->outcome);
  return FALSE;
}

/* A shipped game that has not changed comes with its translations. */
static DiceGame *
read_game (TraySql *sql, const DiceGameResult *result)
{
  const DiceRule *shipped = result->is_shipped ? dice_shipped_find_rule (result->id) : NULL;

  if (shipped != NULL && g_str_equal (shipped->game->hash, result->hash))
    return dice_game_ref (shipped->game);
  return tray_game_table_read_rules (sql, result->hash);
}

static void
read_games (TraySql *sql, DiceLineOutcome *outcome)
{
  GPtrArray *games =
      dice_arena_take (outcome->arena, tray_game_list_new (), (GDestroyNotify) g_ptr_array_unref);

  outcome->games = games;
  for (guint i = 0; i < outcome->n_results; i++)
    {
      const DiceGameResult *result = outcome->results[i].game;
      DiceGame *game;

      if (result != NULL && dice_line_outcome_find_game (outcome, result->hash) == NULL &&
          (game = read_game (sql, result)) != NULL)
        g_ptr_array_add (games, game);
    }
}

static gpointer
read_outcome (TraySql *sql, gpointer data)
{
  const Request *request = data;
  g_autoptr (TrayHistoryQuery) query = tray_history_query_new (NULL);
  Search search = { request->token != 0 ? tray_history_table_find_id (sql, request->token)
                                        : request->id };

  if (request->unsaved != NULL)
    return dice_line_outcome_ref (request->unsaved);

  query->is_whole = TRUE;
  query->before = search.id != 0 ? search.id + 1 : query->before;
  if (search.id != 0 || request->token == 0)
    tray_history_query_run (query, sql, take_first, &search);

  if (search.outcome != NULL)
    read_games (sql, search.outcome);
  else if (search.is_found)
    tray_sql_fail (sql, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                                             _ ("This entry of the history is damaged.")));
  else
    tray_sql_fail (sql, g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                             _ ("The history has no such roll.")));
  return search.outcome;
}

DiceLineOutcome *
tray_history_load_now (TrayDatabase *database, gint64 id, GError **error)
{
  return tray_database_read (database, read_outcome, &(Request){ id },
                             (GDestroyNotify) dice_line_outcome_unref, error);
}

void
tray_history_load_whole_async (TrayDatabase *database,
                               TrayHistoryEntry *entry,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  Request *request = g_new0 (Request, 1);

  request->token = entry->record.token;
  request->unsaved = entry->whole != NULL ? dice_line_outcome_ref (entry->whole) : NULL;
  tray_database_read_async (database, read_outcome, request, request_free,
                            (GDestroyNotify) dice_line_outcome_unref, cancellable, callback,
                            user_data);
}

DiceLineOutcome *
tray_history_load_whole_finish (TrayDatabase *database, GAsyncResult *result, GError **error)
{
  return tray_database_read_finish (database, result, error);
}

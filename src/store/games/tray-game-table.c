#include "config.h"

#include "games/tray-game-table.h"
#include "rules/dice-shipped.h"

#include <glib/gi18n.h>

GPtrArray *
tray_game_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) dice_game_unref);
}

const DiceGame *
tray_game_list_find (const GPtrArray *games, const char *id)
{
  for (guint i = 0; i < games->len; i++)
    if (g_str_equal (((const DiceGame *) games->pdata[i])->id, id))
      return games->pdata[i];
  return NULL;
}

/* NULL if the text is damaged. */
static DiceGame *
parse_row (TrayRows *rows)
{
  g_autofree char *text = tray_rows_dup_text (rows, 0);

  return text != NULL ? dice_game_parse (text, -1, NULL) : NULL;
}

gpointer
tray_game_table_read (TraySql *sql, gpointer unused)
{
  g_autoptr (TrayRows) rows = tray_sql_query (sql, "SELECT text FROM games ORDER BY id");
  GPtrArray *games = tray_game_list_new ();

  while (tray_rows_next (rows))
    {
      DiceGame *game = parse_row (rows);

      if (game != NULL)
        g_ptr_array_add (games, game);
    }
  return games;
}

void
tray_game_table_write (TraySql *sql, const DiceGame *game)
{
  tray_sql_run (
      sql, "INSERT INTO games (id, text) VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET text = ?2",
      TRAY_TEXT (game->id), TRAY_TEXT (game->text));
}

gboolean
tray_game_table_delete (TraySql *sql, const char *id)
{
  return tray_sql_run (sql, "DELETE FROM games WHERE id = lower (?)", TRAY_TEXT (id)) > 0;
}

gboolean
tray_game_check_id_is_free (const DiceGame *game, const GPtrArray *games, GError **error)
{
  if (dice_shipped_find (game->id, -1) < 0 && tray_game_list_find (games, game->id) == NULL)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               /* Translators: “roll” is typed as it is. */
               _ ("There is already a game “%s”. Give this one another id after “roll”."),
               game->id);
  return FALSE;
}

void
tray_game_table_keep_rules (TraySql *sql, const DiceGame *game)
{
  tray_sql_run (sql, "INSERT OR IGNORE INTO game_rules (hash, text) VALUES (?, ?)",
                TRAY_TEXT (game->hash), TRAY_TEXT (game->text));
}

DiceGame *
tray_game_table_read_rules (TraySql *sql, const char *hash)
{
  g_autoptr (TrayRows) rows =
      tray_sql_query (sql, "SELECT text FROM game_rules WHERE hash = ?", TRAY_TEXT (hash));

  return tray_rows_next (rows) ? parse_row (rows) : NULL;
}

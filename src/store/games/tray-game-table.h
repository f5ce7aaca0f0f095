#pragma once

#include "db/tray-database.h"
#include "rules/dice-game.h"

G_BEGIN_DECLS

/* The SQL of the user's own games, and of the rules that recorded rolls were made by. */

/* For DiceGames. Returns: (transfer full) */
GPtrArray *tray_game_list_new (void);
const DiceGame *tray_game_list_find (const GPtrArray *games, const char *id);

/* A TrayReadFunc: such a list, in the order of ids. */
gpointer tray_game_table_read (TraySql *sql, gpointer unused);

/* In place of any with its id. */
void tray_game_table_write (TraySql *sql, const DiceGame *game);
/* Returns whether there was one. */
gboolean tray_game_table_delete (TraySql *sql, const char *id);

/* Fails with G_IO_ERROR_EXISTS if the id of @game ships, or is that of one of @games. */
gboolean tray_game_check_id_is_free (const DiceGame *game, const GPtrArray *games, GError **error);

/* Keeps the file of @game under its hash, so that editing or deleting it leaves old rolls whole. */
void tray_game_table_keep_rules (TraySql *sql, const DiceGame *game);
/* Returns: (transfer full) (nullable) */
DiceGame *tray_game_table_read_rules (TraySql *sql, const char *hash);

G_END_DECLS

#pragma once

#include "games/tray-games.h"
#include "widgets/tray-search-list.h"

G_BEGIN_DECLS

/* (transfer none): every DiceGame, to search. The one with @current_id, which may be NULL, is
 * ticked. Its buttons activate "games.create" and "games.import" on @parent. */
TraySearchList *
tray_game_picker_present (GtkWidget *parent, TrayGames *own, const char *current_id);

G_END_DECLS

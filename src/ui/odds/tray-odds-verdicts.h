#pragma once

#include "rules/dice-game-odds.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A bar for each verdict and flag, and the averages of the values. The verdict with @rolled_id,
 * which may be NULL, is marked. */
GtkWidget *tray_odds_verdicts_new (const DiceGameOdds *odds, const char *rolled_id);

G_END_DECLS

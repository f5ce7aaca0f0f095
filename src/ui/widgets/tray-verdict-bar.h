#pragma once

#include "rules/dice-game-odds.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* One bar that the verdicts of a roll share by their chances. */
#define TRAY_TYPE_VERDICT_BAR (tray_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (TrayVerdictBar, tray_verdict_bar, TRAY, VERDICT_BAR, GtkWidget)

/* With NULL it is blank. */
void tray_verdict_bar_set_odds (TrayVerdictBar *self, DiceGameOdds *odds);

G_END_DECLS

#pragma once

#include "roll/dice-outcome.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The odds of the roll in the entry, or of the last roll, as a chart or a table, beside those of
 * pinned rolls. Set its "session" property. */
#define TRAY_TYPE_ODDS_VIEW (tray_odds_view_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsView, tray_odds_view, TRAY, ODDS_VIEW, AdwBin)

/* Tells a view of the last roll from before it had its session. It hears of later ones itself. */
void tray_odds_view_set_outcome (TrayOddsView *self, DiceOutcome *outcome);

G_END_DECLS

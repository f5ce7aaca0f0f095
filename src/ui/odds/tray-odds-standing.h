#pragma once

#include "odds/tray-odds-label.h"

G_BEGIN_DECLS

/* One line on the last roll: "Higher than 64% of such rolls". Set its "session" property. Its
 * height never changes. */
#define TRAY_TYPE_ODDS_STANDING (tray_odds_standing_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsStanding, tray_odds_standing, TRAY, ODDS_STANDING, TrayOddsLabel)

G_END_DECLS

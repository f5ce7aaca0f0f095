#pragma once

#include "odds/tray-odds-label.h"

G_BEGIN_DECLS

/* One line on the roll in the entry: its range and average, or its chance of success. Set its
 * "session" property. Its height never changes. */
#define TRAY_TYPE_ODDS_SUMMARY (tray_odds_summary_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsSummary, tray_odds_summary, TRAY, ODDS_SUMMARY, TrayOddsLabel)

G_END_DECLS

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The odds of the roll in the entry, or of the last roll, as a chart or a table, beside those of
 * pinned rolls. Set its "session" property. */
#define TRAY_TYPE_ODDS_VIEW (tray_odds_view_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsView, tray_odds_view, TRAY, ODDS_VIEW, AdwBin)

G_END_DECLS

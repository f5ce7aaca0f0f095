#pragma once

#include "session/tray-session.h"

G_BEGIN_DECLS

/* One dim line about some odds, whose height never changes. Use one of the functions only. */
#define TRAY_TYPE_ODDS_LABEL (tray_odds_label_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsLabel, tray_odds_label, TRAY, ODDS_LABEL, AdwBin)

/* The range and average of @line, or its chance of success. */
void tray_odds_label_show_line (TrayOddsLabel *self, const char *line, DiceScope *scope);

/* Where a single result stands: "Higher than 64% of such rolls". @outcome may be NULL. */
void
tray_odds_label_show_standing (TrayOddsLabel *self, TraySession *session, DiceLineOutcome *outcome);

G_END_DECLS

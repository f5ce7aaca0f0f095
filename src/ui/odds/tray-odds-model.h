#pragma once

#include "command/dice-line-outcome.h"
#include "odds/dice-bins.h"
#include "widgets/tray-roll-odds.h"

G_BEGIN_DECLS

#define TRAY_ODDS_MAX_PINS 3

/* A series is the current roll or a pinned one. A pin keeps its number, and so its look, for as
 * long as it stays. */
#define TRAY_ODDS_CURRENT 0
#define TRAY_ODDS_N_SERIES (1 + TRAY_ODDS_MAX_PINS)

/* What the chart, the table and the list of pins show. Signal "changed": any of it. Every
 * DiceCompare here is EQUAL, AT_LEAST or AT_MOST. The view owns it, and its parts borrow it. */
#define TRAY_TYPE_ODDS_MODEL (tray_odds_model_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsModel, tray_odds_model, TRAY, ODDS_MODEL, GObject)

TrayOddsModel *tray_odds_model_new (void);

/* (transfer none) (nullable) */
TrayRollOdds *tray_odds_model_get_series (TrayOddsModel *self, guint series);
/* @roll may be NULL. A check brings its own target. */
void tray_odds_model_set_current (TrayOddsModel *self, TrayRollOdds *roll);

/* The series that has the current roll pinned, or 0. */
guint tray_odds_model_find_pin (TrayOddsModel *self);
/* The series that it would be pinned as, or 0 if all pins are in use. */
guint tray_odds_model_find_free_pin (TrayOddsModel *self);
/* @roll is NULL to unpin. */
void tray_odds_model_set_pin (TrayOddsModel *self, guint series, TrayRollOdds *roll);

/* Charts the value with @id of every game's roll that has one, and with NULL their verdicts. A pin
 * without it stays with what it had. */
void tray_odds_model_set_value (TrayOddsModel *self, const char *id);
gboolean tray_odds_model_shows_verdicts (TrayOddsModel *self);

DiceCompare tray_odds_model_get_mode (TrayOddsModel *self);
void tray_odds_model_set_mode (TrayOddsModel *self, DiceCompare mode);

/* Until one is set, the target follows the current roll's average. */
double tray_odds_model_get_target (TrayOddsModel *self);
DiceCompare tray_odds_model_get_target_compare (TrayOddsModel *self);
void tray_odds_model_set_target (TrayOddsModel *self, DiceCompare compare, double target);
char *tray_odds_model_format_target_chance (TrayOddsModel *self, guint series);

void tray_odds_model_set_outcome (TrayOddsModel *self, DiceLineOutcome *outcome);
/* Whether the last outcome holds the current roll, and its latest total there. */
gboolean tray_odds_model_get_rolled (TrayOddsModel *self, double *total);
/* (nullable): the id of its verdict there. */
const char *tray_odds_model_get_rolled_verdict (TrayOddsModel *self);

/* (transfer full): DiceBins for all series together; none if there is no series. */
GArray *tray_odds_model_make_bins (TrayOddsModel *self, guint max_bins);
char *tray_odds_model_format_chance (TrayOddsModel *self, guint series, const DiceBin *bin);

G_END_DECLS

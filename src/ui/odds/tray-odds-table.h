#pragma once

#include "odds/tray-odds-model.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The chart as numbers: a row for each result, and a column for each series. */
#define TRAY_TYPE_ODDS_TABLE (tray_odds_table_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsTable, tray_odds_table, TRAY, ODDS_TABLE, AdwBin)

GtkWidget *tray_odds_table_new (TrayOddsModel *model);

G_END_DECLS

#pragma once

#include "odds/tray-odds-model.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The legend of one pinned series, with its chance of the target. Hidden while there is none. */
#define TRAY_TYPE_ODDS_PIN_ROW (tray_odds_pin_row_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsPinRow, tray_odds_pin_row, TRAY, ODDS_PIN_ROW, GtkBox)

GtkWidget *tray_odds_pin_row_new (TrayOddsModel *model, guint series);

G_END_DECLS

#pragma once

#include "odds/tray-odds-model.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Bars for the current roll and lines for the pinned ones. The pointer or the arrow keys point at
 * a bar, and a click or Enter makes it the target. Property "readout" (char *): the chances at
 * that bar, or empty. */
#define TRAY_TYPE_ODDS_CHART (tray_odds_chart_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsChart, tray_odds_chart, TRAY, ODDS_CHART, GtkWidget)

/* Call it once, before the chart is shown. */
void tray_odds_chart_set_model (TrayOddsChart *self, TrayOddsModel *model);

G_END_DECLS

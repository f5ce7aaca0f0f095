#pragma once

#include "odds/tray-odds-model.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A number to reach, and the current roll's chance of that. */
#define TRAY_TYPE_ODDS_TARGET (tray_odds_target_get_type ())
G_DECLARE_FINAL_TYPE (TrayOddsTarget, tray_odds_target, TRAY, ODDS_TARGET, GtkBox)

/* Call it once, before the widget is shown. */
void tray_odds_target_set_model (TrayOddsTarget *self, TrayOddsModel *model);

G_END_DECLS

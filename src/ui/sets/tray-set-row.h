#pragma once

#include "sets/tray-sets.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The editor's row for whatever entry stands at one position of the current set. */
#define TRAY_TYPE_SET_ROW (tray_set_row_get_type ())
G_DECLARE_FINAL_TYPE (TraySetRow, tray_set_row, TRAY, SET_ROW, AdwActionRow)

GtkWidget *tray_set_row_new (TraySets *sets, TraySetKind kind, guint position);

guint tray_set_row_get_position (TraySetRow *self);
void tray_set_row_set_position (TraySetRow *self, guint position);

/* Shows the entry at its position, and any fault of that. */
void tray_set_row_update (TraySetRow *self);
/* The entry as of the last update. */
const TraySetEntry *tray_set_row_get_shown (TraySetRow *self);

G_END_DECLS

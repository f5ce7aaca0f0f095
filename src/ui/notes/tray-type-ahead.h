#pragma once

#include "notes/tray-deed.h"

G_BEGIN_DECLS

/* Holds back what is typed into a view that is being refilled or waits for a paste, and does it
 * afterwards, in order. It holds the signals that keys lead to: GTK has no way left to send a key
 * again. */
#define TRAY_TYPE_TYPE_AHEAD (tray_type_ahead_get_type ())
G_DECLARE_FINAL_TYPE (TrayTypeAhead, tray_type_ahead, TRAY, TYPE_AHEAD, GObject)

/* @view owns it, and finishes it before letting go. Handlers that are connected to the buffer after
 * this see only the changes that are really made. */
TrayTypeAhead *tray_type_ahead_new (TrayTextView *view);

gboolean tray_type_ahead_is_empty (TrayTypeAhead *self);

/* Takes @deed, and does it after all that is held; at once, if nothing is. */
void tray_type_ahead_then (TrayTypeAhead *self, TrayDeed *deed);

/* Does all that is held now, however long the refill takes. Only a paste from another program
 * cannot be waited for. */
void tray_type_ahead_finish (TrayTypeAhead *self);

G_END_DECLS

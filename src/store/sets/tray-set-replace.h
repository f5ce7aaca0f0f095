#pragma once

#include "sets/tray-set.h"

G_BEGIN_DECLS

/* @copy is @set with @entry in it. */
typedef void (*TraySetReplacedFunc) (const TraySet *set,
                                     const TraySet *copy,
                                     const TraySetEntry *entry,
                                     gpointer user_data);

/* tray_set_replace() for the main loop. It calls @callback before it returns, so that the next key
 * finds the edit made, unless a variable is renamed in a huge set: that takes a thread. */
void tray_set_replace_in_copy (TraySet *set,
                               TraySetKind kind,
                               guint position,
                               const TraySetEntry *entry,
                               TraySetReplacedFunc callback,
                               gpointer user_data);

G_END_DECLS

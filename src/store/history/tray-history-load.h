#pragma once

#include "history/tray-history.h"

G_BEGIN_DECLS

/* One entry's outcome, fit to be amended: with every die, and with the rules that it was thrown by.
 * These fail with G_IO_ERROR_NOT_FOUND if there is no such entry. */

/* Blocks. An @id of 0 is the newest entry. Returns: (transfer full) */
DiceLineOutcome *tray_history_load_now (TrayDatabase *database, gint64 id, GError **error);

/* The same, saved or not. */
void tray_history_load_whole_async (TrayDatabase *database,
                                    TrayHistoryEntry *entry,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
DiceLineOutcome *
tray_history_load_whole_finish (TrayDatabase *database, GAsyncResult *result, GError **error);

G_END_DECLS

#pragma once

#include "session/tray-session.h"

G_BEGIN_DECLS

/* The session's history, as a list with a search, and a menu for what is done to all of it. */
#define TRAY_TYPE_HISTORY_VIEW (tray_history_view_get_type ())
G_DECLARE_FINAL_TYPE (TrayHistoryView, tray_history_view, TRAY, HISTORY_VIEW, AdwBin)

void tray_history_view_set_session (TrayHistoryView *self, TraySession *session);
void tray_history_view_start_search (TrayHistoryView *self);

G_END_DECLS

#pragma once

#include "session/tray-session.h"

G_BEGIN_DECLS

/* The rows of the history, which loads more as they are scrolled. */
#define TRAY_TYPE_HISTORY_LIST (tray_history_list_get_type ())
G_DECLARE_FINAL_TYPE (TrayHistoryList, tray_history_list, TRAY, HISTORY_LIST, AdwBin)

void tray_history_list_set_session (TrayHistoryList *self, TraySession *session);

void tray_history_list_scroll_to_top (TrayHistoryList *self);

G_END_DECLS

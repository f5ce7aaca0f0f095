#pragma once

#include "history/tray-history-table.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Answers "are my dice cursed?" for the rolls of @query, which it takes. */
void
tray_statistics_dialog_present (TrayDatabase *database, TrayHistoryQuery *query, GtkWidget *parent);

G_END_DECLS

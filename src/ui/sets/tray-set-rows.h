#pragma once

#include "sets/tray-set-row.h"

G_BEGIN_DECLS

/* A list of TraySetRows. GTK takes milliseconds to lay out a row whose text has changed, so an
 * edit changes as few as it can, and only this many in one frame. */
#define TRAY_SET_ROWS_PER_FRAME 2

int tray_set_rows_count (GtkListBox *list);

/* Brings the rows of @list in line with the current @set, and removes all after the first @n_rows.
 * The focus keeps its place in the list, or goes to @fallback if no row is left. */
void tray_set_rows_update (GtkListBox *list,
                           const TraySet *set,
                           TraySetKind kind,
                           int n_rows,
                           GtkWidget *fallback);

G_END_DECLS

#pragma once

#include "history/tray-statistics.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has @area show a bar for how often each face came up, and a line across it for what is expected.
 * @die must outlive it. */
void tray_tally_chart_set_up (GtkDrawingArea *area, const TrayDieStatistics *die);

/* "7", or "1–50". */
char *tray_tally_dup_name (const TrayTally *tally);
/* How often it should have come up, to a tenth. */
char *tray_tally_dup_expected (const TrayTally *tally, guint64 n_throws);

G_END_DECLS

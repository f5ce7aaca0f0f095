#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Two panes side by side above a shelf, or, in a narrow window, one of them above a bar. Its four
 * children are, in order: the start pane, the end pane, the shelf (a GtkScrolledWindow) and the
 * bar.
 *
 * Property "narrow" (gboolean, read-only): only one pane is shown.
 */
#define TRAY_TYPE_PANES (tray_panes_get_type ())
G_DECLARE_FINAL_TYPE (TrayPanes, tray_panes, TRAY, PANES, GtkWidget)

gboolean tray_panes_get_narrow (TrayPanes *self);

/* Which pane is shown while it is narrow. */
void tray_panes_set_shows_start (TrayPanes *self, gboolean shows_start);

/* For a widget in the start pane with three children: the card, the entry, and what there is to
 * click. The card takes the height that the window can spare. That depends neither on what is under
 * the entry nor, up to three rows of saved rolls, on the shelf, so nothing moves when they change.
 */
GtkLayoutManager *tray_panes_create_column_layout (void);

G_END_DECLS

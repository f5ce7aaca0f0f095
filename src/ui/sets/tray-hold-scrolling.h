#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* GTK scrolls the tray to a menu item that takes the focus, which carries the menu from under the
 * pointer. This holds the tray still from when @popover is shown until after its "closed". */
void tray_hold_scrolling_for (GtkPopover *popover);

G_END_DECLS

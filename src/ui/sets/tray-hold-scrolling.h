#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* GTK scrolls the tray to a menu item that takes the focus, which carries the menu from under the
 * pointer. This holds the tray still from when @popover is shown until after its "closed". */
void tray_hold_scrolling_for (GtkPopover *popover);

/* For a @widget that is new or has moved: GTK would scroll to where it was last laid out. */
void tray_focus_and_scroll_later (GtkWidget *widget);

G_END_DECLS

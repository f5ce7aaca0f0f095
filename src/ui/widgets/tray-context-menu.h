#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Calls @func for @keys, such as "<Control>z", while the focus is in @widget.
 * Returns: (transfer none) */
GtkEventController *
tray_widget_add_shortcut (GtkWidget *widget, const char *keys, GtkShortcutFunc func, gpointer data);

typedef void (*TrayOpenMenuFunc) (GtkWidget *button);

/* Calls @open_menu for a right click, a long press, Menu or Shift+F10. */
void tray_context_menu_add_triggers (GtkWidget *button, TrayOpenMenuFunc open_menu);

/* Keeps input away from @popover while it is closed. On GTK 4.22 an item may take the focus just
 * after the menu has gone, and then no key works. On 4.8 its hidden surface may take a click. */
void tray_context_menu_guard_closing (GtkWidget *popover);

/* Unparents @popover. One that went while it was open would keep the keyboard. */
void tray_context_menu_remove (GtkWidget *popover);

G_END_DECLS

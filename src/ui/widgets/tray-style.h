#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

gboolean tray_style_is_dark (void);

/* Calls @func with @object, for as long as that lives, whenever the desktop changes between light
 * and dark, or its contrast or accent colour. */
void tray_style_follow (gpointer object, GCallback func);

void tray_widget_set_css_class (GtkWidget *widget, const char *name, gboolean is_set);

G_END_DECLS

#include "widgets/tray-style.h"

#include <adwaita.h>

gboolean
tray_style_is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

void
tray_style_follow (gpointer object, GCallback func)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", func, object,
                           G_CONNECT_SWAPPED);
}

void
tray_widget_set_css_class (GtkWidget *widget, const char *name, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

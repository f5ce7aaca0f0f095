#include "sets/tray-hold-scrolling.h"

static void
set_scroll_to_focus (GtkWidget *popover, gpointer scrolls)
{
  for (GtkWidget *widget = popover; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (GTK_IS_VIEWPORT (widget))
      gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (widget), GPOINTER_TO_INT (scrolls));
}

void
tray_hold_scrolling_for (GtkPopover *popover)
{
  g_signal_connect (popover, "map", G_CALLBACK (set_scroll_to_focus), GINT_TO_POINTER (FALSE));
  g_signal_connect_after (popover, "closed", G_CALLBACK (set_scroll_to_focus),
                          GINT_TO_POINTER (TRUE));
}

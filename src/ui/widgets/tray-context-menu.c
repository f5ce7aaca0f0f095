#include "widgets/tray-context-menu.h"

static void
open_by_gesture (GtkGesture *gesture, TrayOpenMenuFunc open_menu)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  open_menu (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)));
}

static void
on_right_click (GtkGesture *gesture, int n_presses, double x, double y, gpointer open_menu)
{
  open_by_gesture (gesture, open_menu);
}

static void
on_long_press (GtkGesture *gesture, double x, double y, gpointer open_menu)
{
  open_by_gesture (gesture, open_menu);
}

static gboolean
on_menu_key (GtkWidget *button, GVariant *arguments, gpointer open_menu)
{
  ((TrayOpenMenuFunc) open_menu) (button);
  return TRUE;
}

GtkEventController *
tray_widget_add_shortcut (GtkWidget *widget, const char *keys, GtkShortcutFunc func, gpointer data)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys),
                        gtk_callback_action_new (func, data, NULL)));
  gtk_widget_add_controller (widget, shortcuts);
  return shortcuts;
}

void
tray_context_menu_add_triggers (GtkWidget *button, TrayOpenMenuFunc open_menu)
{
  GtkGesture *right_click = gtk_gesture_click_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (right_click), GDK_BUTTON_SECONDARY);
  g_signal_connect (right_click, "released", G_CALLBACK (on_right_click), open_menu);
  g_signal_connect (long_press, "pressed", G_CALLBACK (on_long_press), open_menu);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (long_press), GTK_PHASE_CAPTURE);

  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (right_click));
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (long_press));
  tray_widget_add_shortcut (button, "Menu|<Shift>F10", on_menu_key, open_menu);
}

static void
set_can_focus (GtkWidget *popover, gpointer can_focus)
{
  gtk_widget_set_can_focus (popover, GPOINTER_TO_INT (can_focus));
}

void
tray_context_menu_guard_closing (GtkWidget *popover)
{
  g_signal_connect (popover, "map", G_CALLBACK (set_can_focus), GINT_TO_POINTER (TRUE));
  g_signal_connect (popover, "closed", G_CALLBACK (set_can_focus), GINT_TO_POINTER (FALSE));
  g_signal_connect (popover, "closed", G_CALLBACK (gtk_widget_unrealize), NULL);
}

void
tray_context_menu_remove (GtkWidget *popover)
{
  gtk_popover_popdown (GTK_POPOVER (popover));
  gtk_widget_unparent (popover);
}

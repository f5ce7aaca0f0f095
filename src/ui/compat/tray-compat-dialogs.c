#include "config.h"

#include "compat/tray-compat.h"

#include <glib/gi18n.h>

#define HAVE_SAFE_TOASTS ADW_CHECK_VERSION (1, 3, 0)
#define HAVE_DIALOG ADW_CHECK_VERSION (1, 5, 0)
#define HAVE_SHORTCUTS_DIALOG ADW_CHECK_VERSION (1, 8, 0)

#define HEADER_BAR_KEY "tray-header-bar"

GtkWidget *
tray_dialog_new (const char *title, GtkWidget *content, int width, int height)
{
  GtkWidget *header = adw_header_bar_new ();
  GtkWidget *view =
      g_object_new (TRAY_TYPE_TOOLBAR_VIEW, "header", header, "content", content, NULL);
  GtkWidget *dialog;

#if HAVE_DIALOG
  dialog = g_object_new (ADW_TYPE_DIALOG, "title", title, "child", view, "content-width", width,
                         "content-height", height, NULL);
#else
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", view, "default-width", width,
                         "default-height", height, "modal", TRUE, NULL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, shortcuts);
#endif
  g_object_set_data (G_OBJECT (dialog), HEADER_BAR_KEY, header);
  return dialog;
}

AdwHeaderBar *
tray_dialog_get_header_bar (GtkWidget *dialog)
{
  return g_object_get_data (G_OBJECT (dialog), HEADER_BAR_KEY);
}

void
tray_dialog_set_default_widget (GtkWidget *dialog, GtkWidget *widget)
{
  g_object_set (dialog, "default-widget", widget, NULL);
}

void
tray_dialog_set_focus (GtkWidget *dialog, GtkWidget *widget)
{
  g_object_set (dialog, "focus-widget", widget, NULL);
}

void
tray_dialog_connect_closed (GtkWidget *dialog, GCallback func, gpointer object)
{
  g_signal_connect_object (dialog, HAVE_DIALOG ? "closed" : "unrealize", func, object,
                           G_CONNECT_SWAPPED);
}

#if !HAVE_DIALOG
/* With "destroy-with-parent", a dialog that is still handling a key is left pointing at a parent
 * that has been freed. */
static void
leave_with_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_destroy (dialog);
}
#endif

void
tray_dialog_present (GtkWidget *dialog, GtkWidget *parent)
{
#if HAVE_DIALOG
  adw_dialog_present (ADW_DIALOG (dialog), parent);
#else
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  int available = gtk_widget_get_width (GTK_WIDGET (window));
  int width, height;

  /* A narrow window may be all the screen there is. */
  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  if (available > 0 && width > available)
    gtk_window_set_default_size (GTK_WINDOW (dialog), available, height);

  gtk_window_set_transient_for (GTK_WINDOW (dialog), window);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (leave_with_parent), dialog,
                           G_CONNECT_SWAPPED);
  gtk_window_set_application (GTK_WINDOW (dialog), gtk_window_get_application (window));
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

/* NULL if @widget has left its dialog. */
static GtkWidget *
find_dialog (GtkWidget *widget)
{
#if HAVE_DIALOG
  return gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG);
#else
  return ADW_IS_MESSAGE_DIALOG (widget) ? widget
                                        : gtk_widget_get_ancestor (widget, ADW_TYPE_WINDOW);
#endif
}

void
tray_dialog_close (GtkWidget *widget)
{
  GtkWidget *dialog = find_dialog (widget);

  if (dialog == NULL)
    return;
#if HAVE_DIALOG
  adw_dialog_close (ADW_DIALOG (dialog));
#else
  gtk_window_close (GTK_WINDOW (dialog));
#endif
}

GtkWidget *
tray_about_new (void)
{
#if HAVE_DIALOG
  return GTK_WIDGET (adw_about_dialog_new ());
#else
  return adw_about_window_new ();
#endif
}

GtkWidget *
tray_alert_new (const char *heading, const char *body, const char *destructive_label)
{
#if HAVE_DIALOG
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  adw_alert_dialog_add_responses (alert, "cancel", _ ("_Cancel"), "proceed", destructive_label,
                                  NULL);
  adw_alert_dialog_set_response_appearance (alert, "proceed", ADW_RESPONSE_DESTRUCTIVE);
#else
  AdwMessageDialog *alert = ADW_MESSAGE_DIALOG (adw_message_dialog_new (NULL, heading, body));

  adw_message_dialog_add_responses (alert, "cancel", _ ("_Cancel"), "proceed", destructive_label,
                                    NULL);
  adw_message_dialog_set_response_appearance (alert, "proceed", ADW_RESPONSE_DESTRUCTIVE);
#endif
  g_object_set (alert, "default-response", "cancel", "close-response", "cancel", NULL);
  return GTK_WIDGET (alert);
}

/* libadwaita 1.2 uses freed memory if a toast has gone before it has finished sliding in. */
void
tray_toast_overlay_add (AdwToastOverlay *overlay, AdwToast *toast)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (overlay));
  gboolean skips_animation = !HAVE_SAFE_TOASTS && adw_get_enable_animations (GTK_WIDGET (overlay));

  if (skips_animation)
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  adw_toast_overlay_add_toast (overlay, toast);
  if (skips_animation)
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}

#if HAVE_SHORTCUTS_DIALOG
GtkWidget *
tray_shortcuts_dialog_new (const TrayShortcutRow *rows, guint n_rows)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();
  AdwShortcutsSection *section = NULL;

  for (guint i = 0; i < n_rows; i++)
    {
      if (rows[i].accelerator == NULL)
        {
          section = adw_shortcuts_section_new (rows[i].title);
          adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
        }
      else
        adw_shortcuts_section_add (section,
                                   adw_shortcuts_item_new (rows[i].title, rows[i].accelerator));
    }
  return GTK_WIDGET (dialog);
}
#else
static GtkWidget *
shortcut_row_new (const TrayShortcutRow *shortcut)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *keys = gtk_shortcut_label_new (shortcut->accelerator);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), shortcut->title);
  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);
  return row;
}

GtkWidget *
tray_shortcuts_dialog_new (const TrayShortcutRow *rows, guint n_rows)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < n_rows; i++)
    {
      if (rows[i].accelerator == NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", rows[i].title, NULL);
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
        }
      else
        adw_preferences_group_add (group, shortcut_row_new (&rows[i]));
    }
  return tray_dialog_new (_ ("Keyboard Shortcuts"), page, 520, 620);
}
#endif

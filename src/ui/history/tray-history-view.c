#include "config.h"

#include "history/tray-history-view.h"

#include "compat/tray-compat.h"
#include "history/tray-history-export.h"
#include "history/tray-history-list.h"
#include "history/tray-statistics-dialog.h"
#include "widgets/tray-menu-button.h"

#include <glib/gi18n.h>

/* Longer than most toasts, because after it the rolls are gone. */
#define UNDO_SECONDS 10

struct _TrayHistoryView
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  TrayHistoryList *list;
  AdwStatusPage *status;

  TraySession *session;
  TrayHistory *history;
  /* While it shows, deletions can be undone. It tells of the latest. */
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (TrayHistoryView, tray_history_view, ADW_TYPE_BIN)

/* (transfer full) (nullable) */
static AdwToast *
release_toast (TrayHistoryView *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.undo", FALSE);
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);
  return g_steal_pointer (&self->toast);
}

static void
dismiss_toast (TrayHistoryView *self)
{
  g_autoptr (AdwToast) toast = release_toast (self);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

static void
purge (TrayHistoryView *self)
{
  g_object_unref (release_toast (self));
  tray_history_purge (self->history);
}

/* The toast dismisses itself. */
static void
on_undo_clicked (TrayHistoryView *self)
{
  g_object_unref (release_toast (self));
  tray_history_undo (self->history);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tray_history_undo (TRAY_HISTORY_VIEW (widget)->history);
}

static void
offer_undo (TrayHistoryView *self)
{
  g_autofree char *title = NULL;
  guint n_deleted;

  dismiss_toast (self);
  if (!tray_history_peek_undo (self->history, &n_deleted))
    return;

  title = n_deleted == 0
              ? g_strdup (_ ("History cleared"))
              : g_strdup_printf (ngettext ("%u roll deleted", "%u rolls deleted", n_deleted),
                                 n_deleted);
  self->toast = tray_toast_new (title);
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  adw_toast_set_priority (self->toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout (self->toast, UNDO_SECONDS);
  g_signal_connect_swapped (self->toast, "button-clicked", G_CALLBACK (on_undo_clicked), self);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (purge), self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.undo", TRUE);
  tray_session_add_toast (self->session, g_object_ref (self->toast));
}

static void
on_counted (GObject *database, GAsyncResult *result, gpointer data)
{
  g_autoptr (TrayHistoryView) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;
  GtkWidget *alert;
  guint n_rolls;

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  n_rolls = tray_history_count_finish (self->history, result, &error);
  if (error != NULL)
    tray_session_show_toast (self->session, error->message);
  if (n_rolls == 0)
    return;

  body =
      g_strdup_printf (ngettext ("%u roll will be deleted. Sets and notes are kept.",
                                 "All %u rolls will be deleted. Sets and notes are kept.", n_rolls),
                       n_rolls);
  alert = tray_alert_new (_ ("Clear History?"), body, _ ("C_lear"));
  g_signal_connect_object (alert, "response::proceed", G_CALLBACK (tray_history_clear),
                           self->history, G_CONNECT_SWAPPED);
  tray_dialog_present (alert, GTK_WIDGET (self));
}

static void
clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tray_history_count_async (TRAY_HISTORY_VIEW (widget)->history, on_counted, g_object_ref (widget));
}

static void
on_exported (GObject *database, GAsyncResult *result, gpointer session)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  guint n_damaged;

  if (!tray_history_export_to_file_finish (TRAY_DATABASE (database), result, &n_damaged, &error))
    /* Translators: %s is the reason. */
    message = g_strdup_printf (_ ("Could not export the history: %s"), error->message);
  else if (n_damaged > 0)
    message = g_strdup_printf (ngettext ("History exported, without %u damaged roll",
                                         "History exported, without %u damaged rolls", n_damaged),
                               n_damaged);
  else
    message = g_strdup (_ ("History exported"));
  tray_session_show_toast (session, message);
  tray_session_end_export (session, error == NULL);
}

static void
export_to (GtkWidget *widget, GFile *file, gpointer format)
{
  TrayHistoryView *self = TRAY_HISTORY_VIEW (widget);

  tray_history_export_to_file_async (
      tray_session_get_database (self->session), tray_history_make_query (self->history),
      GPOINTER_TO_INT (format), file, on_exported, tray_session_begin_export (self->session));
}

static void
choose_export_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const struct
  {
    const char *name;
    const char *extension;
    TrayExportFormat format;
  } formats[] = {
    { "csv", ".csv", TRAY_EXPORT_CSV },
    { "json", ".jsonl", TRAY_EXPORT_JSON },
    { "markdown", ".md", TRAY_EXPORT_MARKDOWN },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_str_equal (formats[i].name, g_variant_get_string (parameter, NULL)))
      {
        /* Translators: the name of an exported file, without its extension. */
        g_autofree char *name = g_strconcat (_ ("Dice History"), formats[i].extension, NULL);

        tray_choose_file_to_save (widget, _ ("Export History"), name, export_to,
                                  GINT_TO_POINTER (formats[i].format));
      }
}

static void
show_statistics (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayHistoryView *self = TRAY_HISTORY_VIEW (widget);

  tray_statistics_dialog_present (tray_session_get_database (self->session),
                                  tray_history_make_query (self->history), widget);
}

static void
set_status (TrayHistoryView *self, const char *icon, const char *title, const char *description)
{
  g_autofree char *markup = g_markup_escape_text (description, -1);

  adw_status_page_set_icon_name (self->status, icon);
  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, markup);
}

static void
update (TrayHistoryView *self)
{
  gboolean is_empty = g_list_model_get_n_items (G_LIST_MODEL (self->history)) == 0;
  gboolean is_searching = tray_history_is_searching (self->history);
  const GError *error = tray_history_get_error (self->history);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.export", !is_empty || is_searching);
  /* It clears everything, which is not what a search shows. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.clear", !is_empty && !is_searching);

  if (is_empty)
    tray_history_load_more (self->history);
  if (is_empty && tray_history_is_loading (self->history))
    return;

  if (is_empty && error != NULL)
    set_status (self, "dialog-warning-symbolic", _ ("Cannot Read the History"), error->message);
  else if (is_empty && is_searching)
    set_status (self, "edit-find-symbolic", _ ("No Rolls Found"),
                _ ("Search for a part of a name or an expression."));
  else if (is_empty)
    set_status (self, "document-open-recent-symbolic", _ ("No Rolls Yet"),
                _ ("Pick a die, or type a roll such as 2d6+3."));
  gtk_widget_set_visible (GTK_WIDGET (self->status), is_empty);
  gtk_widget_set_visible (GTK_WIDGET (self->list), !is_empty);
}

static void
on_search_changed (TrayHistoryView *self)
{
  if (self->history == NULL)
    return;
  tray_history_set_search (self->history, gtk_editable_get_text (self->search));
  tray_history_list_scroll_to_top (self->list);
}

static void
on_stop_search (TrayHistoryView *self)
{
  gtk_editable_set_text (self->search, "");
}

void
tray_history_view_start_search (TrayHistoryView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

void
tray_history_view_set_session (TrayHistoryView *self, TraySession *session)
{
  self->session = session;
  self->history = tray_session_get_history (session);
  tray_history_list_set_session (self->list, session);

  g_signal_connect_object (self->history, "deleted", G_CALLBACK (offer_undo), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->history, "undone", G_CALLBACK (offer_undo), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->history, "purged", G_CALLBACK (dismiss_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->history, "items-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->history, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
tray_history_view_dispose (GObject *object)
{
  TrayHistoryView *self = TRAY_HISTORY_VIEW (object);

  if (self->toast != NULL)
    purge (self);

  G_OBJECT_CLASS (tray_history_view_parent_class)->dispose (object);
}

static void
tray_history_view_class_init (TrayHistoryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_history_view_dispose;

  tray_add_style_sheet (APP_RESOURCE_PATH "/history/style.css");
  tray_add_color_sheet (APP_RESOURCE_PATH "/history/colors");

  gtk_widget_class_install_action (widget_class, "history.statistics", NULL, show_statistics);
  gtk_widget_class_install_action (widget_class, "history.export", "s", choose_export_file);
  gtk_widget_class_install_action (widget_class, "history.clear", NULL, clear);
  gtk_widget_class_install_action (widget_class, "history.undo", NULL, undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "history.undo",
                                       NULL);

  g_type_ensure (TRAY_TYPE_HISTORY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_RESOURCE_PATH "/history/tray-history-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryView, search);
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryView, menu);
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryView, list);
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryView, status);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
tray_history_view_init (TrayHistoryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.undo", FALSE);
  tray_menu_button_set_up (self->menu_button, _ ("History Menu"), self->menu);
}

#include "config.h"

#include "history/tray-history-view.h"

#include "compat/tray-compat.h"
#include "history/tray-history-actions.h"
#include "history/tray-history-list.h"
#include "widgets/tray-menu-button.h"

#include <glib/gi18n.h>

struct _TrayHistoryView
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  TrayHistoryList *list;
  AdwStatusPage *status;

  TrayHistory *history;
  TrayHistoryActions *actions;
};

G_DEFINE_FINAL_TYPE (TrayHistoryView, tray_history_view, ADW_TYPE_BIN)

static void
set_status (TrayHistoryView *self, const char *icon, const char *title, const char *description)
{
  g_autofree char *markup = g_markup_escape_text (description, -1);

  adw_status_page_set_icon_name (self->status, icon);
  adw_status_page_set_title (self->status, title);
  adw_status_page_set_description (self->status, markup);
}

static void
update_status (TrayHistoryView *self)
{
  gboolean is_empty = g_list_model_get_n_items (G_LIST_MODEL (self->history)) == 0;
  const GError *error = tray_history_get_error (self->history);

  if (is_empty)
    tray_history_load_more (self->history);
  if (is_empty && tray_history_is_loading (self->history))
    return;

  if (is_empty && error != NULL)
    set_status (self, "dialog-warning-symbolic", _ ("Cannot Read the History"), error->message);
  else if (is_empty && tray_history_is_searching (self->history))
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
  self->history = g_object_ref (tray_session_get_history (session));
  self->actions = tray_history_actions_new (self->history, session, GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "history", G_ACTION_GROUP (self->actions));
  tray_history_list_set_session (self->list, session);

  g_signal_connect_object (self->history, "items-changed", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->history, "loaded", G_CALLBACK (update_status), self,
                           G_CONNECT_SWAPPED);
  update_status (self);
}

static void
tray_history_view_dispose (GObject *object)
{
  TrayHistoryView *self = TRAY_HISTORY_VIEW (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "history", NULL);
  g_clear_object (&self->actions);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (tray_history_view_parent_class)->dispose (object);
}

static void
tray_history_view_class_init (TrayHistoryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_history_view_dispose;

  tray_add_style_sheet (APP_RESOURCE_PATH "/history/style.css");
  tray_add_color_sheet (APP_RESOURCE_PATH "/history/colors");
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
  tray_menu_button_set_up (self->menu_button, _ ("History Menu"), self->menu);
}

#include "config.h"

#include "app/tray-window-private.h"
#include "compat/tray-compat.h"
#include "odds/tray-odds-view.h"
#include "widgets/tray-menu-button.h"

#include <glib/gi18n.h>

/* A toast and its margin. */
#define TOAST_HEIGHT 64

G_DEFINE_FINAL_TYPE (TrayWindow, tray_window, ADW_TYPE_APPLICATION_WINDOW)

static void
build_view (TrayWindow *self, GtkWidget *page)
{
  if (page == GTK_WIDGET (self->odds_bin) && adw_bin_get_child (self->odds_bin) == NULL)
    adw_bin_set_child (
        self->odds_bin,
        tray_odds_view_new (self->session, tray_result_card_get_outcome (self->card)));
  if (page == GTK_WIDGET (self->notes_bin) && adw_bin_get_child (self->notes_bin) == NULL)
    adw_bin_set_child (self->notes_bin, tray_notes_view_new (self->session));
}

static void
on_view_changed (TrayWindow *self)
{
  GtkWidget *view = adw_view_stack_get_visible_child (self->views);
  AdwViewStackPage *page;

  if (view == NULL || self->session == NULL)
    return;

  page = adw_view_stack_get_page (self->views, view);
  tray_panes_set_shows_start (self->panes, page == self->tray_page);
  if (page == self->tray_page)
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->panes)) != GTK_WIDGET (self->tray_toasts))
        gtk_widget_grab_focus (GTK_WIDGET (self->entry));
      return;
    }

  build_view (self, view);
  gtk_label_set_text (self->side_title, adw_view_stack_page_get_title (page));
  self->side_view = g_intern_string (adw_view_stack_page_get_name (page));
}

void
tray_window_show_view (TrayWindow *self, const char *name)
{
  GtkWidget *view = adw_view_stack_get_child_by_name (self->views, name);

  /* A wide window shows the tray anyway. */
  if (view != NULL && adw_view_stack_page_get_visible (adw_view_stack_get_page (self->views, view)))
    adw_view_stack_set_visible_child (self->views, view);
}

TrayNotesView *
tray_window_show_notes (TrayWindow *self)
{
  tray_window_show_view (self, "notes");
  return TRAY_NOTES_VIEW (adw_bin_get_child (self->notes_bin));
}

void
tray_window_save_notes (TrayWindow *self)
{
  GtkWidget *notes = adw_bin_get_child (self->notes_bin);

  if (notes != NULL)
    tray_notes_view_save (TRAY_NOTES_VIEW (notes));
}

static void
place_sets (TrayWindow *self)
{
  g_autoptr (GtkWidget) sets = g_object_ref (GTK_WIDGET (self->sets));
  GtkWidget *tray = gtk_widget_get_parent (GTK_WIDGET (self->games));
  gboolean narrow = tray_panes_get_narrow (self->panes);

  /* A viewport that loses its focused child goes on trying to scroll to it. */
  if (gtk_widget_get_state_flags (sets) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));

  if (narrow)
    {
      gtk_viewport_set_child (self->shelf, NULL);
      gtk_box_append (GTK_BOX (tray), sets);
    }
  else
    {
      gtk_box_remove (GTK_BOX (tray), sets);
      gtk_viewport_set_child (self->shelf, sets);
    }
  tray_sets_view_set_narrow (self->sets, narrow);
  /* In one column toasts lie over the tray, whose last buttons must be able to scroll clear. */
  gtk_widget_set_margin_bottom (tray, narrow ? TOAST_HEIGHT : 0);
}

static void
on_narrow_changed (TrayWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));
  gboolean is_in_side = focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->views));

  place_sets (self);
  if (tray_panes_get_narrow (self->panes))
    {
      adw_view_switcher_bar_set_stack (self->bar, self->views);
      adw_view_stack_page_set_visible (self->tray_page, TRUE);
      if (!is_in_side)
        tray_window_show_view (self, "tray");
    }
  else
    {
      tray_window_show_view (self, self->side_view);
      adw_view_stack_page_set_visible (self->tray_page, FALSE);
    }
}

/* Toasts go to the side pane if it is shown. Over the tray, Undo would cover a button. */
static void
on_toast (TrayWindow *self, AdwToast *toast)
{
  GtkWidget *long_title = adw_toast_get_custom_title (toast);
  gboolean only_tray = adw_view_stack_get_visible_child (self->views) ==
                       adw_view_stack_page_get_child (self->tray_page);

  /* libadwaita does not announce a custom title. */
  if (GTK_IS_LABEL (long_title))
    tray_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (long_title)));
  tray_toast_overlay_add (only_tray ? self->tray_toasts : self->side_toasts, g_object_ref (toast));
}

static void
on_edit_line (TrayWindow *self, const char *line)
{
  tray_window_show_view (self, "tray");
  tray_entry_edit (self->entry, line);
}

static void
on_open_note (TrayWindow *self, const char *text)
{
  tray_notes_view_add_note (tray_window_show_notes (self), text);
}

static void
on_add_dice (TrayWindow *self, const TrayPreset *preset, int count, int modifier)
{
  g_autofree char *line =
      tray_preset_add_to_line (preset, tray_entry_get_open_line (self->entry), count, modifier);

  tray_entry_edit (self->entry, line);
}

static gboolean
on_drop (TrayWindow *self, const GValue *value)
{
  for (const GSList *files = g_value_get_boxed (value); files != NULL; files = files->next)
    tray_window_open_file (self, files->data);
  return TRUE;
}

static void
on_status_changed (TrayWindow *self, GParamSpec *pspec, TrayDatabase *database)
{
  if (tray_database_get_status (database) != NULL)
    tray_announce (GTK_WIDGET (self), tray_database_get_status (database));
}

static void
store_state (TrayWindow *self)
{
  GSettings *settings = tray_session_get_settings (self->session);
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  g_settings_set_string (settings, "view", self->side_view);
}

static void
restore_state (TrayWindow *self)
{
  GSettings *settings = tray_session_get_settings (self->session);
  g_autofree char *view = g_settings_get_string (settings, "view");

  gtk_window_set_default_size (GTK_WINDOW (self), g_settings_get_int (settings, "window-width"),
                               g_settings_get_int (settings, "window-height"));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  tray_window_show_view (self, view);
  on_view_changed (self);
}

/* While the window is still mapped, it knows whether it is maximized. */
static void
tray_window_unmap (GtkWidget *widget)
{
  store_state (TRAY_WINDOW (widget));

  GTK_WIDGET_CLASS (tray_window_parent_class)->unmap (widget);
}

static gboolean
tray_window_close_request (GtkWindow *window)
{
  /* The stock handler may close a dialog instead. */
  if (!GTK_WINDOW_CLASS (tray_window_parent_class)->close_request (window))
    tray_window_quit (TRAY_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
tray_window_dispose (GObject *object)
{
  TrayWindow *self = TRAY_WINDOW (object);

  g_clear_weak_pointer (&self->help_dialog);
  g_clear_weak_pointer (&self->quit_alert);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tray_window_parent_class)->dispose (object);
}

static void
tray_window_class_init (TrayWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_window_dispose;
  widget_class->unmap = tray_window_unmap;
  GTK_WINDOW_CLASS (klass)->close_request = tray_window_close_request;

  tray_add_style_sheet ("/dicetray/style/tray.css");
  tray_add_color_sheet ("/dicetray/style/tray-colors");
  /* These are built later, but a style sheet that is added then restyles the whole window. */
  g_type_class_unref (g_type_class_ref (TRAY_TYPE_NOTES_VIEW));
  g_type_class_unref (g_type_class_ref (TRAY_TYPE_ODDS_VIEW));

  g_type_ensure (GDK_TYPE_FILE_LIST);
  g_type_ensure (TRAY_TYPE_BANNER);
  g_type_ensure (TRAY_TYPE_ENTRY);
  g_type_ensure (TRAY_TYPE_GAMES_VIEW);
  g_type_ensure (TRAY_TYPE_HISTORY_VIEW);
  g_type_ensure (TRAY_TYPE_PANES);
  g_type_ensure (TRAY_TYPE_PRESETS_VIEW);
  g_type_ensure (TRAY_TYPE_RESULT_CARD);
  g_type_ensure (TRAY_TYPE_SETS_VIEW);
  g_type_ensure (TRAY_TYPE_TOOLBAR_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/app/tray-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, tray_toasts);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, side_toasts);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, panes);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, tray_banner);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, card);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, entry);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, games);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, presets);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, sets);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, shelf);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, side_title);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, side_banner);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, views);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, tray_page);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, history);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, odds_bin);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, notes_bin);
  gtk_widget_class_bind_template_child (widget_class, TrayWindow, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_add_dice);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
}

static void
tray_window_init (TrayWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (gtk_widget_get_parent (GTK_WIDGET (self->card)),
                                 tray_panes_create_column_layout ());
  tray_menu_button_set_up (self->menu_button, _ ("Main Menu"), self->main_menu);
  tray_window_add_actions (self);
}

static void
follow (TrayWindow *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

TrayWindow *
tray_window_new (GtkApplication *application, TraySession *session)
{
  TrayWindow *self = g_object_new (TRAY_TYPE_WINDOW, "application", application, NULL);
  TrayDatabase *database = tray_session_get_database (session);

  self->session = g_object_ref (session);
  follow (self, session, "toast", G_CALLBACK (on_toast));
  follow (self, session, "edit-line", G_CALLBACK (on_edit_line));
  follow (self, session, "open-note", G_CALLBACK (on_open_note));
  follow (self, session, "export-ended", G_CALLBACK (tray_window_on_export_ended));
  follow (self, database, "notify::status", G_CALLBACK (on_status_changed));
  follow (self, self->views, "notify::visible-child", G_CALLBACK (on_view_changed));

  tray_banner_set_database (self->tray_banner, database);
  tray_banner_set_database (self->side_banner, database);
  tray_result_card_set_session (self->card, session);
  tray_entry_set_session (self->entry, session);
  tray_presets_view_set_session (self->presets, session);
  tray_games_view_set_session (self->games, session);
  tray_sets_view_set_session (self->sets, session);
  tray_history_view_set_session (self->history, session);

  restore_state (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  return self;
}

void
tray_window_open_file (TrayWindow *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name != NULL && g_str_has_suffix (name, ".game"))
    {
      tray_window_show_view (self, "tray");
      tray_games_view_import (self->games, file);
    }
  else
    tray_notes_view_open_file (tray_window_show_notes (self), file);
}

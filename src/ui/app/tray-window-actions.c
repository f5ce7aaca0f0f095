#include "app/tray-shortcuts.h"
#include "app/tray-window-private.h"
#include "compat/tray-compat.h"
#include "guide/tray-guide.h"

static void
focus_entry (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayWindow *self = user_data;

  tray_window_show_view (self, "tray");
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
roll_preset (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  TrayWindow *self = user_data;
  const TrayPreset *preset = tray_preset_find (g_variant_get_string (id, NULL));

  if (preset == NULL)
    return;
  tray_window_show_view (self, "tray");
  tray_presets_view_roll (self->presets, preset);
}

static void
roll_saved (GSimpleAction *action, GVariant *number, gpointer user_data)
{
  TrayWindow *self = user_data;

  if (g_variant_get_int32 (number) < 1)
    return;
  tray_window_show_view (self, "tray");
  tray_sets_view_roll_nth (self->sets, g_variant_get_int32 (number) - 1);
}

/* "choose-game" is the view's "games.choose", and so on. */
static void
use_games (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayWindow *self = user_data;
  const char *name = g_action_get_name (G_ACTION (action));
  g_autofree char *own = g_strdup_printf ("games.%.*s", (int) strcspn (name, "-"), name);

  tray_window_show_view (self, "tray");
  gtk_widget_activate_action (GTK_WIDGET (self->games), own, NULL);
}

static void
save_roll (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayWindow *self = user_data;

  tray_window_show_view (self, "tray");
  tray_session_save_roll (self->session, tray_session_get_line (self->session), NULL);
}

static void
show_view (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  TrayWindow *self = user_data;
  GtkWidget *view =
      adw_view_stack_get_child_by_name (self->views, g_variant_get_string (name, NULL));

  if (view == NULL)
    return;
  tray_window_show_view (self, g_variant_get_string (name, NULL));
  if (gtk_widget_get_focus_child (view) == NULL)
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

static void
search_history (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayWindow *self = user_data;

  tray_window_show_view (self, "history");
  tray_history_view_start_search (self->history);
}

static void
open_note (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tray_notes_view_choose_file (tray_window_show_notes (self));
}

static void
present_help (TrayWindow *self, GtkWidget *dialog)
{
  if (self->help_dialog != NULL)
    tray_dialog_close (self->help_dialog);
  g_set_weak_pointer (&self->help_dialog, dialog);
  tray_dialog_present (dialog, GTK_WIDGET (self));
}

static void
show_guide (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayWindow *self = user_data;

  present_help (self, tray_guide_dialog_new (self->session));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_help (self, tray_shortcuts_list_new ());
}

static const GActionEntry actions[] = {
  { "focus-entry", focus_entry },
  { "roll-preset", roll_preset, "s" },
  { "roll-saved", roll_saved, "i" },
  { "choose-game", use_games },
  { "toggle-game", use_games },
  { "roll-game", use_games },
  { "save-roll", save_roll },
  { "show-view", show_view, "s" },
  { "search-history", search_history },
  { "open-note", open_note },
  { "guide", show_guide },
  { "shortcuts", show_shortcuts },
  { "back-up", tray_window_back_up },
  { "restore", tray_window_restore },
};

void
tray_window_add_actions (TrayWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "result",
                                  tray_result_card_get_actions (self->card));
}

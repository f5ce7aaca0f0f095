#include "config.h"

#include "command/dice-game-roll.h"
#include "compat/tray-compat.h"
#include "games/tray-game-picker.h"
#include "games/tray-games-view-private.h"
#include "games/tray-pad-line.h"
#include "widgets/tray-game-list.h"
#include "widgets/tray-menu-button.h"

#include <glib/gi18n.h>

/* Holds the memory while there is no set. */
#define GAME_KEY "game"

G_DEFINE_FINAL_TYPE (TrayGamesView, tray_games_view, GTK_TYPE_BOX)

static gboolean
has_set (TrayGamesView *self)
{
  return tray_sets_get_current (tray_session_get_sets (self->session)) != NULL;
}

static char *
dup_memory (TrayGamesView *self)
{
  TraySets *sets = tray_session_get_sets (self->session);

  if (has_set (self) || !tray_sets_is_loaded (sets))
    return g_strdup (tray_sets_get_game (sets));
  return g_settings_get_string (tray_session_get_settings (self->session), GAME_KEY);
}

static void
set_memory (TrayGamesView *self, const char *memory)
{
  if (has_set (self))
    tray_sets_set_game (tray_session_get_sets (self->session), memory);
  else
    g_settings_set_string (tray_session_get_settings (self->session), GAME_KEY, memory);
}

static gboolean
shows_pad (TrayGamesView *self)
{
  return self->pad != NULL && gtk_widget_get_visible (GTK_WIDGET (self->pad));
}

static void
on_pad_changed (TrayGamesView *self)
{
  set_memory (self, tray_pad_get_memory (self->pad));
  tray_session_set_pad_line (self->session, tray_pad_get_expanded (self->pad));
}

static void
roll (TrayGamesView *self)
{
  g_autofree char *line = shows_pad (self) ? tray_pad_commit (self->pad) : NULL;

  if (line != NULL)
    tray_session_roll_game (self->session, line);
}

static void
build_pad (TrayGamesView *self)
{
  self->pad = TRAY_PAD (tray_pad_new ());
  g_signal_connect_swapped (self->pad, "changed", G_CALLBACK (on_pad_changed), self);
  g_signal_connect_swapped (self->pad, "roll", G_CALLBACK (roll), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->pad));
  tray_menu_button_set_up (self->menu_button, _ ("Game Menu"), self->menu);
}

static void
update_switch (TrayGamesView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_own = self->game != NULL && !self->game->is_shipped;
  g_autofree char *title =
      self->game != NULL ? tray_game_dup_short_title (self->game) : g_strdup (_ ("Choose a Game…"));

  gtk_label_set_text (self->game_label, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->game_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  gtk_toggle_button_set_active (self->dice_button, !shows_pad (self));
  gtk_toggle_button_set_active (self->game_button, shows_pad (self));
  gtk_widget_set_visible (self->choose_button, self->game != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->menu_button), shows_pad (self));
  gtk_widget_action_set_enabled (widget, "games.duplicate", self->game != NULL);
  gtk_widget_action_set_enabled (widget, "games.export", self->game != NULL);
  gtk_widget_action_set_enabled (widget, "games.edit", is_own);
  gtk_widget_action_set_enabled (widget, "games.delete", is_own);
}

/* A roll that its game has lost gives way to the game's first. */
static const DiceRule *
find_rule (TrayGamesView *self, const char *memory)
{
  g_autofree char *line = tray_pad_memory_find (memory, NULL);
  g_autofree char *id = line != NULL ? tray_pad_line_dup_id (line) : NULL;
  const DiceRule *rule =
      id != NULL ? dice_find_rule (tray_session_get_scope (self->session), id) : NULL;

  if (rule != NULL || id == NULL)
    return rule;
  id[strcspn (id, ".")] = '\0';
  return dice_find_rule (tray_session_get_scope (self->session), id);
}

/* Everything on show follows from the memory and the scope. */
static void
update (TrayGamesView *self)
{
  g_autofree char *memory = dup_memory (self);
  const DiceRule *rule = find_rule (self, memory);
  gboolean needs_pad = rule != NULL && tray_pad_memory_shows_pad (memory);

  g_clear_pointer (&self->game, dice_game_unref);
  self->game = rule != NULL ? dice_game_ref (rule->game) : NULL;

  if (needs_pad && self->pad == NULL)
    build_pad (self);
  if (needs_pad)
    tray_pad_show (self->pad, rule, memory, tray_session_get_scope (self->session));
  if (self->pad != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->pad), needs_pad);
  gtk_widget_set_visible (self->presets, !needs_pad);
  update_switch (self);
  tray_session_set_pad_line (self->session, needs_pad ? tray_pad_get_expanded (self->pad) : NULL);
}

/* Saving a first roll makes the first set, which must not take the pad away. */
static void
on_sets_changed (TrayGamesView *self)
{
  GSettings *settings = tray_session_get_settings (self->session);
  g_autofree char *without_set = g_settings_get_string (settings, GAME_KEY);

  if (has_set (self) && *without_set != '\0')
    {
      g_settings_reset (settings, GAME_KEY);
      if (*tray_sets_get_game (tray_session_get_sets (self->session)) == '\0')
        set_memory (self, without_set);
    }
  update (self);
}

static void
remember (TrayGamesView *self, const char *line, gboolean with_pad)
{
  g_autofree char *before = dup_memory (self);
  g_autofree char *memory = tray_pad_memory_update (before, line, with_pad);

  set_memory (self, memory);
  update (self);
}

void
tray_games_view_show_game (TrayGamesView *self, const DiceGame *game)
{
  g_autofree char *memory = dup_memory (self);
  g_autofree char *line = tray_pad_memory_find (memory, game->id);

  if (line == NULL)
    line = g_strconcat (game->rules->id, "()", NULL);
  remember (self, line, TRUE);
}

static void
show_presets (TrayGamesView *self)
{
  remember (self, NULL, FALSE);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayGamesView *self = TRAY_GAMES_VIEW (widget);
  TraySearchList *picker;

  if (self->picker != NULL && gtk_widget_get_mapped (self->picker))
    return;

  picker = tray_game_picker_present (widget, tray_session_get_games (self->session),
                                     self->game != NULL ? self->game->id : NULL);
  g_set_weak_pointer (&self->picker, GTK_WIDGET (picker));
  g_signal_connect_object (picker, "chosen", G_CALLBACK (tray_games_view_show_game), self,
                           G_CONNECT_SWAPPED);
}

static void
on_game_clicked (TrayGamesView *self)
{
  if (self->game != NULL && !shows_pad (self))
    {
      remember (self, NULL, TRUE);
      return;
    }

  update_switch (self);
  choose (GTK_WIDGET (self), NULL, NULL);
}

static void
toggle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayGamesView *self = TRAY_GAMES_VIEW (widget);

  if (shows_pad (self))
    show_presets (self);
  else
    on_game_clicked (self);
}

static void
activate_roll (GtkWidget *widget, const char *action, GVariant *parameter)
{
  roll (TRAY_GAMES_VIEW (widget));
}

static void
pass_line_on (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayGamesView *self = TRAY_GAMES_VIEW (widget);
  g_autofree char *line = shows_pad (self) ? tray_pad_commit (self->pad) : NULL;

  if (line != NULL && g_str_equal (action, "games.save-roll"))
    tray_session_save_roll (self->session, line, NULL);
  else if (line != NULL)
    tray_session_edit_line (self->session, line);
}

static void
tray_games_view_unrealize (GtkWidget *widget)
{
  TrayGamesView *self = TRAY_GAMES_VIEW (widget);

  if (self->editor != NULL)
    tray_game_editor_discard (self->editor);

  GTK_WIDGET_CLASS (tray_games_view_parent_class)->unrealize (widget);
}

static void
tray_games_view_dispose (GObject *object)
{
  TrayGamesView *self = TRAY_GAMES_VIEW (object);

  if (self->pad != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->pad), self);
  g_clear_weak_pointer (&self->picker);
  g_clear_weak_pointer (&self->editor);
  g_clear_list (&self->early_files, g_object_unref);
  g_clear_pointer (&self->game, dice_game_unref);

  G_OBJECT_CLASS (tray_games_view_parent_class)->dispose (object);
}

static void
tray_games_view_class_init (TrayGamesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_games_view_dispose;
  widget_class->unrealize = tray_games_view_unrealize;

  tray_add_style_sheet ("/dicetray/games/games.css");
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/games/tray-games-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayGamesView, dice_button);
  gtk_widget_class_bind_template_child (widget_class, TrayGamesView, game_button);
  gtk_widget_class_bind_template_child (widget_class, TrayGamesView, game_label);
  gtk_widget_class_bind_template_child (widget_class, TrayGamesView, choose_button);
  gtk_widget_class_bind_template_child (widget_class, TrayGamesView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TrayGamesView, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_game_clicked);
  gtk_widget_class_bind_template_callback (widget_class, show_presets);

  gtk_widget_class_install_action (widget_class, "games.choose", NULL, choose);
  gtk_widget_class_install_action (widget_class, "games.toggle", NULL, toggle);
  gtk_widget_class_install_action (widget_class, "games.roll", NULL, activate_roll);
  gtk_widget_class_install_action (widget_class, "games.save-roll", NULL, pass_line_on);
  gtk_widget_class_install_action (widget_class, "games.edit-line", NULL, pass_line_on);
  tray_games_view_install_game_actions (widget_class);
}

static void
tray_games_view_init (TrayGamesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_loaded (TrayGamesView *self)
{
  g_autolist (GFile) files = g_steal_pointer (&self->early_files);

  for (GList *link = files; link != NULL; link = link->next)
    tray_games_view_import (self, link->data);
}

void
tray_games_view_set_session (TrayGamesView *self, TraySession *session)
{
  g_return_if_fail (TRAY_IS_GAMES_VIEW (self));

  self->session = session;
  self->presets = gtk_widget_get_last_child (GTK_WIDGET (self));
  g_signal_connect_object (tray_session_get_sets (session), "changed", G_CALLBACK (on_sets_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tray_session_get_games (session), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  update (self);
  tray_games_view_offer_draft (self);
}

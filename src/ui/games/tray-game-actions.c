/* Writing, copying, importing, exporting and deleting the user's own games. */

#include "config.h"

#include "compat/tray-compat.h"
#include "games/tray-games-view-private.h"
#include "io/tray-decode.h"
#include "io/tray-write.h"
#include "widgets/tray-game-list.h"

#include <glib/gi18n.h>

/* A file in UTF-16 is twice as long as its text. */
#define MAX_FILE_BYTES (2 * DICE_GAME_MAX_BYTES + 2)
#define DRAFT_SETTING "game-draft"
#define TEXT_KEY "tray-text"
#define ID_KEY "tray-id"

static TrayGameEditor *edit_text (TrayGamesView *self, const char *text, const char *id);

static TrayGames *
get_games (TrayGamesView *self)
{
  return tray_session_get_games (self->session);
}

/* @on_undo gets the view and the toast, which holds @text and @id. */
static AdwToast *
undo_toast_new (TrayGamesView *self,
                const char *summary,
                const char *text,
                const char *id,
                GCallback on_undo)
{
  AdwToast *toast = tray_toast_new (summary);

  adw_toast_set_button_label (toast, _ ("Undo"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  /* It holds the only copy. */
  adw_toast_set_timeout (toast, 0);
  g_object_set_data_full (G_OBJECT (toast), TEXT_KEY, g_strdup (text), g_free);
  g_object_set_data_full (G_OBJECT (toast), ID_KEY, g_strdup (id), g_free);
  g_signal_connect_object (toast, "button-clicked", on_undo, self, G_CONNECT_SWAPPED);
  return toast;
}

static void
on_reopen (TrayGamesView *self, GObject *toast)
{
  tray_game_editor_set_modified (
      edit_text (self, g_object_get_data (toast, TEXT_KEY), g_object_get_data (toast, ID_KEY)));
}

static void
forget_draft (TrayGamesView *self)
{
  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    g_settings_reset (tray_session_get_settings (self->session), DRAFT_SETTING);
}

static void
offer_draft (TrayGamesView *self, const char *summary, const char *button_label)
{
  g_autofree char *text = NULL;
  g_autofree char *id = NULL;
  AdwToast *toast;

  g_settings_get (tray_session_get_settings (self->session), DRAFT_SETTING, "(ss)", &text, &id);
  if (*text == '\0')
    return;

  toast = undo_toast_new (self, summary, text, *id != '\0' ? id : NULL, G_CALLBACK (on_reopen));
  adw_toast_set_button_label (toast, button_label);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_draft), self, G_CONNECT_SWAPPED);
  tray_session_add_toast (self->session, toast);
}

void
tray_games_view_offer_draft (TrayGamesView *self)
{
  offer_draft (self, _ ("A game was not saved"), _ ("Reopen"));
}

/* The draft is stored until its toast is dismissed, because the program may be quitting. */
static void
on_discarded (TrayGamesView *self, const char *text, const char *id)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  g_settings_set (tray_session_get_settings (self->session), DRAFT_SETTING, "(ss)", text,
                  id != NULL ? id : "");
  if (window != NULL && gtk_widget_get_mapped (GTK_WIDGET (window)))
    offer_draft (self, _ ("Changes discarded"), _ ("Undo"));
}

static TrayGameEditor *
edit_text (TrayGamesView *self, const char *text, const char *id)
{
  TrayGameEditor *editor = tray_game_editor_present (GTK_WIDGET (self), get_games (self), text, id);

  g_set_weak_pointer (&self->editor, editor);
  g_signal_connect_object (editor, "saved", G_CALLBACK (tray_games_view_show_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "discarded", G_CALLBACK (on_discarded), self, G_CONNECT_SWAPPED);
  return editor;
}

/* What cannot be added as it is opens in the editor, which says why. */
static gboolean
add_or_edit (TrayGamesView *self, const char *text)
{
  g_autoptr (DiceGame) game = dice_game_parse (text, -1, NULL);
  const DiceGame *known = game != NULL ? tray_games_find (get_games (self), game->id) : NULL;
  const char *replaced_id =
      known != NULL && g_str_equal (known->text, game->text) ? game->id : NULL;

  if (game == NULL || !tray_games_put (get_games (self), game, replaced_id, NULL))
    {
      edit_text (self, text, NULL);
      return FALSE;
    }

  tray_games_view_show_game (self, game);
  return TRUE;
}

static void
edit_copy (TrayGamesView *self, const DiceGame *game, const char *stem, const char *title)
{
  g_autofree char *id = tray_games_choose_id (get_games (self), stem);
  g_autofree char *text = dice_game_dup_renamed (game, id, title);

  edit_text (self, text, NULL);
}

static void
create (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GBytes) text = g_resources_lookup_data ("/dicetray/games/new.game", 0, NULL);
  g_autoptr (DiceGame) game = dice_game_parse (g_bytes_get_data (text, NULL), -1, NULL);

  edit_copy (TRAY_GAMES_VIEW (widget), game, game->id, _ ("My Game"));
}

static void
duplicate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayGamesView *self = TRAY_GAMES_VIEW (widget);
  g_autofree char *stem = g_strconcat (self->game->is_shipped ? "my" : "", self->game->id, NULL);
  g_autofree char *original = tray_game_dup_short_title (self->game);
  /* Translators: the title of a copy; %s is a game, such as "Blades in the Dark". */
  g_autofree char *title = g_strdup_printf (_ ("%s, house rules"), original);

  edit_copy (self, self->game, stem, title);
}

static void
edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayGamesView *self = TRAY_GAMES_VIEW (widget);

  edit_text (self, self->game->text, self->game->id);
}

static void
on_undelete (TrayGamesView *self, GObject *toast)
{
  add_or_edit (self, g_object_get_data (toast, TEXT_KEY));
}

static void
delete_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayGamesView *self = TRAY_GAMES_VIEW (widget);
  g_autoptr (DiceGame) game = dice_game_ref (self->game);
  g_autofree char *summary = g_strdup_printf (_ ("“%s” deleted"), game->title);

  tray_games_remove (get_games (self), game->id);
  gtk_widget_grab_focus (GTK_WIDGET (self->game_button));
  tray_session_add_toast (
      self->session, undo_toast_new (self, summary, game->text, NULL, G_CALLBACK (on_undelete)));
}

void
tray_games_view_import (TrayGamesView *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_return_if_fail (TRAY_IS_GAMES_VIEW (self) && G_IS_FILE (file));

  if (!tray_session_is_loaded (self->session))
    self->early_files = g_list_append (self->early_files, g_object_ref (file));
  else if ((text = tray_decode_file (file, MAX_FILE_BYTES, &error)) == NULL)
    tray_session_show_toast (self->session, error->message);
  else if (add_or_edit (self, text))
    tray_session_show_toast (self->session, _ ("Game imported"));
}

static void
on_import_chosen (GtkWidget *widget, GFile *file, gpointer unused)
{
  tray_games_view_import (TRAY_GAMES_VIEW (widget), file);
}

static void
import_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tray_choose_file_to_open (widget, _ ("Import Game"), NULL, on_import_chosen, NULL);
}

static void
on_export_chosen (GtkWidget *widget, GFile *file, gpointer unused)
{
  TrayGamesView *self = TRAY_GAMES_VIEW (widget);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  /* Another program may have deleted it meanwhile. */
  if (self->game == NULL)
    return;

  bytes = g_bytes_new (self->game->text, strlen (self->game->text));
  tray_session_show_toast (
      self->session, tray_write_file (file, bytes, &error) ? _ ("Game exported") : error->message);
}

static void
export_game (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat (TRAY_GAMES_VIEW (widget)->game->id, ".game", NULL);

  tray_choose_file_to_save (widget, _ ("Export Game"), name, on_export_chosen, NULL);
}

void
tray_games_view_install_game_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "games.create", NULL, create);
  gtk_widget_class_install_action (widget_class, "games.duplicate", NULL, duplicate);
  gtk_widget_class_install_action (widget_class, "games.edit", NULL, edit);
  gtk_widget_class_install_action (widget_class, "games.delete", NULL, delete_game);
  gtk_widget_class_install_action (widget_class, "games.import", NULL, import_game);
  gtk_widget_class_install_action (widget_class, "games.export", NULL, export_game);
}

#include "config.h"

#include "games/tray-game-editor.h"

#include "compat/tray-compat.h"
#include "games/tray-game-text.h"
#include "games/tray-pad.h"
#include "widgets/tray-attributes.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 860
#define DIALOG_HEIGHT 630

struct _TrayGameEditor
{
  GtkBox parent_instance;

  TrayGameText *text;
  GtkWidget *status_button;
  GtkInscription *status;
  GtkScrolledWindow *preview;
  TrayPad *pad;

  TrayGames *games;
  char *id;
  /* What closing would not lose; or NULL. */
  char *kept_text;
  /* NULL while the text has an error. */
  DiceGame *game;
  /* Of the preview. */
  char *memory;
  guint refresh_id;
};

enum
{
  SAVED,
  DISCARDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TrayGameEditor, tray_game_editor, GTK_TYPE_BOX)

static void
show_status (TrayGameEditor *self, const char *text, gboolean is_error)
{
  tray_inscription_set_text (self->status, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ is_error ? "error" : "dim-label", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->status_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_widget_set_can_target (self->status_button, is_error);
  gtk_widget_set_focusable (self->status_button, is_error);
}

/* The roll and the values on show stay, as far as the game still has them. */
static void
show_preview (TrayGameEditor *self)
{
  const DiceRule *shown = tray_pad_get_rule (self->pad);
  const DiceRule *rule = shown != NULL ? dice_game_find_rule (self->game, shown->id) : NULL;
  g_autofree char *status = NULL;

  if (rule == NULL)
    rule = self->game->rules;
  tray_pad_show (self->pad, rule, self->memory, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->pad), TRUE);

  /* Translators: %s is the id of a game, such as "coins". */
  status = g_strdup_printf (_ ("No mistakes. In a line, this game is “%s”."), self->game->id);
  show_status (self, status, FALSE);
}

/* Until the user has touched it, the preview follows the file's defaults. */
static void
on_pad_changed (TrayGameEditor *self)
{
  g_free (self->memory);
  self->memory = g_strdup (tray_pad_get_memory (self->pad));
}

static void
refresh (TrayGameEditor *self)
{
  g_autofree char *text = tray_game_text_dup (self->text);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_pointer (&self->game, dice_game_unref);
  self->game = dice_game_parse (text, -1, &error);
  if (self->game != NULL && !tray_games_check_id (self->games, self->game, self->id, &error))
    g_clear_pointer (&self->game, dice_game_unref);

  tray_game_text_highlight (self->text, error);
  /* The odds of the last text without an error stay, dimmed. */
  gtk_widget_set_sensitive (GTK_WIDGET (self->pad), self->game != NULL);
  if (self->game != NULL)
    show_preview (self);
  else
    show_status (self, error->message, TRUE);
}

static gboolean
refresh_in_idle (gpointer self)
{
  TRAY_GAME_EDITOR (self)->refresh_id = 0;
  refresh (self);
  return G_SOURCE_REMOVE;
}

static void
queue_refresh (TrayGameEditor *self)
{
  if (self->refresh_id == 0 && self->games != NULL)
    self->refresh_id = g_idle_add (refresh_in_idle, self);
}

static void
save (TrayGameEditor *self)
{
  g_autoptr (TrayGameEditor) kept = g_object_ref (self);
  g_autoptr (DiceGame) game = NULL;

  refresh (self);
  if (self->game == NULL || !tray_games_put (self->games, self->game, self->id, NULL))
    {
      tray_game_text_go_to_error (self->text);
      tray_announce (GTK_WIDGET (self), gtk_inscription_get_text (self->status));
      return;
    }

  game = dice_game_ref (self->game);
  g_free (self->kept_text);
  self->kept_text = tray_game_text_dup (self->text);
  tray_dialog_close (GTK_WIDGET (kept));
  g_signal_emit (kept, signals[SAVED], 0, game);
}

static gboolean
on_key_pressed (TrayGameEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || (modifiers & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  save (self);
  return GDK_EVENT_STOP;
}

void
tray_game_editor_discard (TrayGameEditor *self)
{
  g_autofree char *text = tray_game_text_dup (self->text);

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  if (g_strcmp0 (text, self->kept_text) == 0)
    return;

  g_free (self->kept_text);
  self->kept_text = g_steal_pointer (&text);
  g_signal_emit (self, signals[DISCARDED], 0, self->kept_text, self->id);
}

static void
tray_game_editor_dispose (GObject *object)
{
  TrayGameEditor *self = TRAY_GAME_EDITOR (object);

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_object (&self->games);
  g_clear_pointer (&self->game, dice_game_unref);
  g_clear_pointer (&self->id, g_free);
  g_clear_pointer (&self->kept_text, g_free);
  g_clear_pointer (&self->memory, g_free);

  G_OBJECT_CLASS (tray_game_editor_parent_class)->dispose (object);
}

static void
tray_game_editor_class_init (TrayGameEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_game_editor_dispose;

  signals[SAVED] = g_signal_new ("saved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, G_TYPE_POINTER);
  signals[DISCARDED] = g_signal_new ("discarded", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  g_type_ensure (TRAY_TYPE_GAME_TEXT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/games/tray-game-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayGameEditor, text);
  gtk_widget_class_bind_template_child (widget_class, TrayGameEditor, status_button);
  gtk_widget_class_bind_template_child (widget_class, TrayGameEditor, status);
  gtk_widget_class_bind_template_child (widget_class, TrayGameEditor, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, tray_game_text_go_to_error);
}

static void
tray_game_editor_init (TrayGameEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->memory = g_strdup ("");
  self->pad = TRAY_PAD (tray_pad_new_preview ());
  gtk_widget_set_visible (GTK_WIDGET (self->pad), FALSE);
  g_signal_connect_swapped (self->pad, "changed", G_CALLBACK (on_pad_changed), self);
  gtk_scrolled_window_set_child (self->preview, GTK_WIDGET (self->pad));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->preview)),
                                    TRUE);
}

TrayGameEditor *
tray_game_editor_present (GtkWidget *parent, TrayGames *games, const char *text, const char *id)
{
  TrayGameEditor *self = g_object_new (TRAY_TYPE_GAME_EDITOR, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text));
  GtkWidget *dialog = tray_dialog_new (id != NULL ? _ ("Edit Game") : _ ("New Game"),
                                       GTK_WIDGET (self), DIALOG_WIDTH, DIALOG_HEIGHT);
  GtkWidget *save_button = gtk_button_new_with_label (_ ("Save"));
  GtkTextIter start;

  self->games = g_object_ref (games);
  self->id = g_strdup (id);
  self->kept_text = g_strdup (text);

  gtk_text_buffer_begin_irreversible_action (buffer);
  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_end_irreversible_action (buffer);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  g_signal_connect_object (buffer, "changed", G_CALLBACK (queue_refresh), self, G_CONNECT_SWAPPED);
  refresh (self);

  gtk_widget_add_css_class (save_button, "suggested-action");
  g_signal_connect_object (save_button, "clicked", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  adw_header_bar_pack_end (tray_dialog_get_header_bar (dialog), save_button);
  tray_dialog_connect_closed (dialog, G_CALLBACK (tray_game_editor_discard), self);
  tray_dialog_set_focus (dialog, GTK_WIDGET (self->text));
  tray_dialog_present (dialog, parent);
  tray_game_text_go_to_error (self->text);
  return self;
}

void
tray_game_editor_set_modified (TrayGameEditor *self)
{
  g_clear_pointer (&self->kept_text, g_free);
}

#include "session/tray-session.h"

#include "history/tray-history-load.h"
#include "notes/tray-note-follower.h"
#include "notes/tray-note-tables.h"

#define CURRENT_SET_KEY "set"

/* The sets, the games and the tables. */
#define N_LOADING_MODELS 3

#define SHORT_TOAST_CHARS 32
/* libadwaita 1.2 takes a toast's height at its natural width, so that must fit a narrow window. */
#define TOAST_LINE_CHARS 30
#define MAX_TOAST_LINES 6

struct _TraySession
{
  GObject parent_instance;

  TrayDatabase *database;
  GSettings *settings;
  DiceRoller *roller;
  TrayHistory *history;
  TraySets *sets;
  TrayGames *games;
  TrayNotebook *notebook;
  TrayNoteFollower *follower;
  TrayNoteTables *tables;
  guint notes_source;
  char *line;
  char *pad_line;
  guint n_exports;
  guint n_loaded_models;
};

enum
{
  TOAST,
  RECALLED,
  EDIT_LINE,
  SAVE_ROLL,
  OPEN_NOTE,
  USE_STEPPERS,
  PAD_CHANGED,
  EXPORT_ENDED,
  LOADED,
  N_SIGNALS
};

static GParamSpec *line_property;
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TraySession, tray_session, G_TYPE_OBJECT)

static void
tray_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, TRAY_SESSION (object)->line);
}

static void
tray_session_finalize (GObject *object)
{
  TraySession *self = TRAY_SESSION (object);

  g_clear_handle_id (&self->notes_source, g_source_remove);
  g_clear_object (&self->tables);
  g_clear_object (&self->follower);
  g_clear_object (&self->notebook);
  g_clear_object (&self->games);
  g_clear_object (&self->sets);
  g_clear_object (&self->history);
  g_clear_object (&self->roller);
  g_clear_object (&self->settings);
  g_clear_object (&self->database);
  g_free (self->line);
  g_free (self->pad_line);

  G_OBJECT_CLASS (tray_session_parent_class)->finalize (object);
}

static void
tray_session_class_init (TraySessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->get_property = tray_session_get_property;
  object_class->finalize = tray_session_finalize;

  line_property =
      g_param_spec_string ("line", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, line_property);

  signals[TOAST] = g_signal_new ("toast", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 1, ADW_TYPE_TOAST);
  signals[RECALLED] = g_signal_new ("recalled", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, DICE_TYPE_LINE_OUTCOME);
  signals[EDIT_LINE] = g_signal_new ("edit-line", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SAVE_ROLL] = g_signal_new ("save-roll", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  signals[OPEN_NOTE] = g_signal_new ("open-note", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[USE_STEPPERS] = g_signal_new ("use-steppers", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[PAD_CHANGED] =
      g_signal_new ("pad-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[EXPORT_ENDED] = g_signal_new ("export-ended", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[LOADED] =
      g_signal_new ("loaded", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tray_session_init (TraySession *self)
{
  self->roller = dice_roller_new ();
  self->line = g_strdup ("");
}

/* @set may be NULL. */
static DiceScope *
create_scope (TraySession *self, const TraySet *set)
{
  DiceTableIndex *tables = self->tables != NULL ? tray_note_tables_get_index (self->tables) : NULL;
  g_autoptr (DiceScope) scope = set != NULL ? tray_set_to_scope (set) : dice_scope_new ();

  dice_scope_set_games (scope, tray_games_get_all (self->games), NULL, NULL);
  return tables != NULL ? dice_scope_new_with_tables (scope, tables) : g_steal_pointer (&scope);
}

static void
update_scope (TraySession *self)
{
  g_autoptr (DiceScope) scope = create_scope (self, tray_sets_get_current (self->sets));

  tray_sets_set_library (self->sets, scope);
  dice_roller_set_scope (self->roller, scope);
}

static void
on_model_loaded (TraySession *self, GObject *model)
{
  g_signal_handlers_disconnect_by_func (model, on_model_loaded, self);
  if (++self->n_loaded_models == N_LOADING_MODELS)
    g_signal_emit (self, signals[LOADED], 0);
}

static gboolean
read_notes (gpointer self)
{
  tray_session_get_notebook (self);
  return G_SOURCE_REMOVE;
}

static void
on_sets_changed (TraySession *self)
{
  const TraySet *set = tray_sets_get_current (self->sets);
  g_autofree char *remembered = g_settings_get_string (self->settings, CURRENT_SET_KEY);

  update_scope (self);
  if (set != NULL && !g_str_equal (remembered, set->name))
    g_settings_set_string (self->settings, CURRENT_SET_KEY, set->name);
}

TraySession *
tray_session_new (TrayDatabase *database, GSettings *settings)
{
  g_autofree char *current_set = NULL;
  TraySession *self;

  g_return_val_if_fail (TRAY_IS_DATABASE (database), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  current_set = g_settings_get_string (settings, CURRENT_SET_KEY);
  self = g_object_new (TRAY_TYPE_SESSION, NULL);
  self->database = g_object_ref (database);
  self->settings = g_object_ref (settings);
  self->sets = tray_sets_new (database, current_set);
  self->games = tray_games_new (database);
  self->history = tray_history_new (database);

  /* Connected first, so that every view finds the models up to date. */
  g_signal_connect_object (self->sets, "changed", G_CALLBACK (on_sets_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->games, "changed", G_CALLBACK (update_scope), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->roller, "rolled", G_CALLBACK (tray_history_record), self->history,
                           G_CONNECT_SWAPPED);
  update_scope (self);
  /* The sets first change when they are loaded. */
  g_signal_connect_object (self->sets, "changed", G_CALLBACK (on_model_loaded), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->games, "loaded", G_CALLBACK (on_model_loaded), self,
                           G_CONNECT_SWAPPED);
  self->notes_source = g_idle_add_full (G_PRIORITY_LOW, read_notes, self, NULL);
  return self;
}

gboolean
tray_session_is_loaded (TraySession *self)
{
  return self->n_loaded_models == N_LOADING_MODELS;
}

TrayDatabase *
tray_session_get_database (TraySession *self)
{
  return self->database;
}

GSettings *
tray_session_get_settings (TraySession *self)
{
  return self->settings;
}

DiceRoller *
tray_session_get_roller (TraySession *self)
{
  return self->roller;
}

TrayHistory *
tray_session_get_history (TraySession *self)
{
  return self->history;
}

TraySets *
tray_session_get_sets (TraySession *self)
{
  return self->sets;
}

TrayGames *
tray_session_get_games (TraySession *self)
{
  return self->games;
}

TrayNotebook *
tray_session_get_notebook (TraySession *self)
{
  if (self->notebook == NULL)
    {
      g_clear_handle_id (&self->notes_source, g_source_remove);
      self->notebook = tray_notebook_new (self->database);
      self->follower = tray_note_follower_new (self->notebook);
      self->tables = tray_note_tables_new (self->notebook);
      g_signal_connect_object (self->tables, "changed", G_CALLBACK (update_scope), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->tables, "loaded", G_CALLBACK (on_model_loaded), self,
                               G_CONNECT_SWAPPED);
    }
  return self->notebook;
}

void
tray_session_check_files (TraySession *self)
{
  g_return_if_fail (TRAY_IS_SESSION (self));

  if (self->follower != NULL)
    tray_note_follower_check (self->follower);
}

DiceScope *
tray_session_get_scope (TraySession *self)
{
  return dice_roller_get_scope (self->roller);
}

const char *
tray_session_get_line (TraySession *self)
{
  return self->line;
}

void
tray_session_set_line (TraySession *self, const char *line)
{
  g_return_if_fail (TRAY_IS_SESSION (self));

  if (line == NULL)
    line = "";
  if (g_str_equal (self->line, line))
    return;

  g_free (self->line);
  self->line = g_strdup (line);
  g_object_notify_by_pspec (G_OBJECT (self), line_property);
}

const char *
tray_session_get_pad_line (TraySession *self)
{
  return self->pad_line;
}

void
tray_session_set_pad_line (TraySession *self, const char *line)
{
  g_return_if_fail (TRAY_IS_SESSION (self));

  if (g_strcmp0 (self->pad_line, line) == 0)
    return;

  g_free (self->pad_line);
  self->pad_line = g_strdup (line);
  g_signal_emit (self, signals[PAD_CHANGED], 0);
}

/* Takes @command, or else shows @error. */
static void
roll_command (TraySession *self, DiceCommand *command, const char *name, GError **error)
{
  g_autoptr (DiceCommand) owned = command;
  g_autoptr (DiceLineOutcome) outcome =
      owned != NULL ? dice_roller_roll_command (self->roller, owned, name, error) : NULL;

  if (outcome == NULL)
    tray_session_show_toast (self, (*error)->message);
}

void
tray_session_roll (TraySession *self, const char *line, const char *name)
{
  g_autoptr (GError) error = NULL;
  DiceCommand *command = dice_command_try_resolve (line, -1, tray_session_get_scope (self), &error);

  roll_command (self, command, name, &error);
}

DiceAdjustment
tray_session_use_steppers (TraySession *self)
{
  DiceAdjustment adjustment = { 0 };

  g_signal_emit (self, signals[USE_STEPPERS], 0, &adjustment);
  return adjustment;
}

void
tray_session_roll_saved (TraySession *self,
                         const TraySetEntry *roll,
                         DiceRewrite rewrite,
                         const char *name)
{
  g_autoptr (GError) error = NULL;
  DiceAdjustment adjustment;
  DiceCommand *command;

  g_return_if_fail (TRAY_IS_SESSION (self));

  adjustment = tray_session_use_steppers (self);
  adjustment.rewrite = rewrite;
  command = dice_command_new_for_saved_roll (roll->name, roll->value, &adjustment,
                                             tray_session_get_scope (self), &error);
  roll_command (self, command, name, &error);
}

void
tray_session_roll_game (TraySession *self, const char *line)
{
  g_autoptr (GError) error = NULL;
  DiceCommand *command = dice_command_resolve_saved (line, tray_session_get_scope (self), &error);

  roll_command (self, command, NULL, &error);
}

void
tray_session_roll_again (TraySession *self, const DiceLineOutcome *outcome)
{
  const TraySet *set =
      tray_set_list_find_id (tray_sets_get_all (self->sets), outcome->origin.set_id);
  g_autoptr (DiceScope) scope = set != NULL ? create_scope (self, set) : NULL;
  g_autoptr (GError) error = NULL;
  DiceCommand *command = dice_line_outcome_resolve_again (
      outcome, scope != NULL ? scope : tray_session_get_scope (self), &error);

  roll_command (self, command, outcome->name, &error);
}

void
tray_session_amend (TraySession *self, DiceLineOutcome *parent, const DiceAmendment *amendment)
{
  g_autoptr (DiceLineOutcome) outcome = NULL;
  g_autoptr (GError) error = NULL;

  g_return_if_fail (TRAY_IS_SESSION (self));

  if ((outcome = dice_roller_amend (self->roller, parent, amendment, &error)) == NULL)
    tray_session_show_toast (self, error->message);
}

static void
on_recalled (GObject *database, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TraySession) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLineOutcome) outcome =
      tray_history_load_whole_finish (TRAY_DATABASE (database), result, &error);

  if (outcome != NULL)
    g_signal_emit (self, signals[RECALLED], 0, outcome);
  else
    tray_session_show_toast (self, error->message);
}

void
tray_session_recall (TraySession *self, TrayHistoryEntry *entry)
{
  g_return_if_fail (TRAY_IS_SESSION (self));

  tray_history_load_whole_async (self->database, entry, NULL, on_recalled, g_object_ref (self));
}

AdwToast *
tray_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  /* A stock title is one line, and would lose its end in a narrow pane. */
  if (g_utf8_strlen (text, -1) > SHORT_TOAST_CHARS)
    adw_toast_set_custom_title (
        toast, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                             "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_END,
                             "lines", MAX_TOAST_LINES, "max-width-chars", TOAST_LINE_CHARS,
                             "css-classes", (const char *[]){ "heading", NULL }, NULL));
  return toast;
}

void
tray_session_add_toast (TraySession *self, AdwToast *toast)
{
  g_return_if_fail (TRAY_IS_SESSION (self));

  g_signal_emit (self, signals[TOAST], 0, toast);
  g_object_unref (toast);
}

void
tray_session_show_toast (TraySession *self, const char *text)
{
  tray_session_add_toast (self, tray_toast_new (text));
}

TraySession *
tray_session_begin_export (TraySession *self)
{
  g_return_val_if_fail (TRAY_IS_SESSION (self), NULL);

  self->n_exports++;
  return g_object_ref (self);
}

void
tray_session_end_export (TraySession *self, gboolean is_written)
{
  g_return_if_fail (TRAY_IS_SESSION (self));

  self->n_exports--;
  g_signal_emit (self, signals[EXPORT_ENDED], 0, is_written);
  g_object_unref (self);
}

gboolean
tray_session_is_exporting (TraySession *self)
{
  return self->n_exports > 0;
}

void
tray_session_edit_line (TraySession *self, const char *line)
{
  g_signal_emit (self, signals[EDIT_LINE], 0, line);
}

void
tray_session_save_roll (TraySession *self, const char *line, const char *name)
{
  g_signal_emit (self, signals[SAVE_ROLL], 0, line, name);
}

void
tray_session_open_note (TraySession *self, const char *text)
{
  g_signal_emit (self, signals[OPEN_NOTE], 0, text);
}

#pragma once

#include "command/dice-roller.h"
#include "games/tray-games.h"
#include "history/tray-history.h"
#include "notes/tray-notebook.h"
#include "sets/tray-sets.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The models, and whatever else the views share, so that no view needs to know another. It records
 * each roll in the history, and keeps the roller's scope equal to the current set. A view is given
 * it once, by its constructor or, if a template builds it, by its set_session(). The session and
 * its models outlive the window, so a view needs no reference to them.
 *
 * Signals, which the window or the view concerned answers:
 *   "toast" (AdwToast *)
 *   "recalled" (DiceLineOutcome *): show this earlier roll on the card
 *   "edit-line" (const char *line): put this in the entry
 *   "save-roll" (const char *line, const char *name): save this in the current set
 *   "open-note" (const char *text): make this a new note, and show it
 *   "use-steppers" (DiceAdjustment *): fill in the bonus and the repeats for a saved roll
 *   "pad-changed": the pad has another line
 *   "export-ended" (gboolean is_written)
 * Signal "loaded": tray_session_is_loaded() has become TRUE.
 * Property "line" (char *): the text of the entry.
 */
#define TRAY_TYPE_SESSION (tray_session_get_type ())
G_DECLARE_FINAL_TYPE (TraySession, tray_session, TRAY, SESSION, GObject)

TraySession *tray_session_new (TrayDatabase *database, GSettings *settings);

/* Whether the scope has what was stored, or all of it that could be read. */
gboolean tray_session_is_loaded (TraySession *self);

TrayDatabase *tray_session_get_database (TraySession *self);
GSettings *tray_session_get_settings (TraySession *self);
DiceRoller *tray_session_get_roller (TraySession *self);
TrayHistory *tray_session_get_history (TraySession *self);
TraySets *tray_session_get_sets (TraySession *self);
TrayGames *tray_session_get_games (TraySession *self);
/* The notes are first read when this is called, or else when the window is idle. */
TrayNotebook *tray_session_get_notebook (TraySession *self);
/* Brings the notes that follow a file up to date. */
void tray_session_check_files (TraySession *self);

/* The current set's variables and rolls, the notes' tables and the user's games. The roller's
 * "notify::scope" follows it. */
DiceScope *tray_session_get_scope (TraySession *self);

const char *tray_session_get_line (TraySession *self);
void tray_session_set_line (TraySession *self, const char *line);
/* (nullable): what the pad would roll, without variables. NULL unless a pad is shown. */
const char *tray_session_get_pad_line (TraySession *self);
void tray_session_set_pad_line (TraySession *self, const char *line);

/* The result arrives by the roller's "rolled" signal, and an error as a toast. */
void tray_session_roll (TraySession *self, const char *line, const char *name);
/* What the steppers say. The next roll resets them. */
DiceAdjustment tray_session_use_steppers (TraySession *self);
/* As the steppers say. With a NULL @name it goes by its own. */
void tray_session_roll_saved (TraySession *self,
                              const TraySetEntry *roll,
                              DiceRewrite rewrite,
                              const char *name);
/* For the pad: no saved roll of the game's name can take its place. */
void tray_session_roll_game (TraySession *self, const char *line);
/* With today's variables of the set that it came from, or with those it had if that is gone. */
void tray_session_roll_again (TraySession *self, const DiceLineOutcome *outcome);
/* The new entry arrives as a roll's does. */
void
tray_session_amend (TraySession *self, DiceLineOutcome *parent, const DiceAmendment *amendment);
/* Loads the whole of @entry, and emits "recalled". */
void tray_session_recall (TraySession *self, TrayHistoryEntry *entry);

/* A toast whose title is @text, never markup. */
AdwToast *tray_toast_new (const char *text);
/* @toast is (transfer full). */
void tray_session_add_toast (TraySession *self, AdwToast *toast);
/* Makes a toast and adds it. */
void tray_session_show_toast (TraySession *self, const char *text);

/* Quitting waits for every export that has begun to end. Beginning returns a reference
 * (transfer full), which ending releases. */
TraySession *tray_session_begin_export (TraySession *self);
void tray_session_end_export (TraySession *self, gboolean is_written);
gboolean tray_session_is_exporting (TraySession *self);

void tray_session_edit_line (TraySession *self, const char *line);
void tray_session_save_roll (TraySession *self, const char *line, const char *name);
void tray_session_open_note (TraySession *self, const char *text);

G_END_DECLS

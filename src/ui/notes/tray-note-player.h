#pragma once

#include "notes/tray-text-view.h"
#include "session/tray-session.h"

G_BEGIN_DECLS

/* The Play mode: a note's page, with a button over each roll that is in sight. A GtkScrollable. */
#define TRAY_TYPE_NOTE_PLAYER (tray_note_player_get_type ())
G_DECLARE_FINAL_TYPE (TrayNotePlayer, tray_note_player, TRAY, NOTE_PLAYER, GtkWidget)

void tray_note_player_set_session (TrayNotePlayer *self, TraySession *session);

/* Shows @text at @place. With NULL it shows nothing. */
void tray_note_player_set_text (TrayNotePlayer *self, const char *text, TrayPlace place);

/* Places are in the note's text, not in its page. */
TrayPlace tray_note_player_get_place (TrayNotePlayer *self);

G_END_DECLS

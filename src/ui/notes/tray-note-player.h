#pragma once

#include "tray-session.h"

G_BEGIN_DECLS

/* The Play mode: a note's page, with a button over each roll that is in sight. A GtkScrollable. */
#define TRAY_TYPE_NOTE_PLAYER (tray_note_player_get_type ())
G_DECLARE_FINAL_TYPE (TrayNotePlayer, tray_note_player, TRAY, NOTE_PLAYER, GtkWidget)

void tray_note_player_set_session (TrayNotePlayer *self, TraySession *session);

/* Shows @text at @place, unless it is showing already. With NULL it shows nothing. */
void tray_note_player_set_text (TrayNotePlayer *self, GRefString *text, double place);

/* As tray_text_view_get_place(). */
double tray_note_player_get_place (TrayNotePlayer *self);

G_END_DECLS

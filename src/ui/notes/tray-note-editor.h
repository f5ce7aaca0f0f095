#pragma once

#include "notes/tray-deed.h"
#include "notes/tray-note-saver.h"

G_BEGIN_DECLS

/* The Edit mode: a note's source, which is saved as it is typed. */
#define TRAY_TYPE_NOTE_EDITOR (tray_note_editor_get_type ())
G_DECLARE_FINAL_TYPE (TrayNoteEditor, tray_note_editor, TRAY, NOTE_EDITOR, TrayTextView)

/* Saves the note before, and shows @note, which is loaded, at @place. With NULL it shows none.
 * Typing that still waits for the note before to come in is done first. */
void tray_note_editor_set_note (TrayNoteEditor *self,
                                TrayNotebook *notebook,
                                TrayNote *note,
                                TrayPlace place);

TrayPlace tray_note_editor_get_place (TrayNoteEditor *self);

/* It may save a note after the editor was hidden, or has gone on to another. */
TrayNoteSaver *tray_note_editor_get_saver (TrayNoteEditor *self);
/* Starts now on what was typed in the last moment, and would be saved in the next. */
void tray_note_editor_save (TrayNoteEditor *self);
/* Takes @then, and does it once all that was typed so far is saved: at once, unless typing still
 * waits, and at the latest when the editor is disposed. */
void tray_note_editor_finish (TrayNoteEditor *self, TrayDeed *then);

G_END_DECLS

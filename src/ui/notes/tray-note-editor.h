#pragma once

#include "notes/tray-notebook.h"
#include "notes/tray-text-view.h"

G_BEGIN_DECLS

/* The Edit mode: a note's source, which is saved as it is typed. It emits "saved" after each
 * time, which may be after it was hidden. */
#define TRAY_TYPE_NOTE_EDITOR (tray_note_editor_get_type ())
G_DECLARE_FINAL_TYPE (TrayNoteEditor, tray_note_editor, TRAY, NOTE_EDITOR, TrayTextView)

/* Saves the note before, and shows @note, which is loaded, at @place. With NULL it shows none.
 * Typing that still waits for the note before to come in is done first. */
void tray_note_editor_set_note (TrayNoteEditor *self,
                                TrayNotebook *notebook,
                                TrayNote *note,
                                TrayPlace place);

TrayPlace tray_note_editor_get_place (TrayNoteEditor *self);

/* Hands over what was typed in the last moment, and would be saved in the next. */
void tray_note_editor_save (TrayNoteEditor *self);
/* The same with the typing that still waits, which holds the main loop until the note is in. */
void tray_note_editor_finish (TrayNoteEditor *self);

G_END_DECLS

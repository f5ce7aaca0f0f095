#pragma once

#include "notes/tray-notebook.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Saves the text of a buffer as a note's, soon after each change. It follows the changes in a copy
 * of its own, since GTK takes several frames to hand over a long text. A long text is put together
 * on a thread, so its note gets it a moment later.
 *
 * Signal "saved" (TrayNote *note): the note has the text.
 */
#define TRAY_TYPE_NOTE_SAVER (tray_note_saver_get_type ())
G_DECLARE_FINAL_TYPE (TrayNoteSaver, tray_note_saver, TRAY, NOTE_SAVER, GObject)

/* @buffer is empty, and is to hold nothing but text. Finish the saver before letting go of it. */
TrayNoteSaver *tray_note_saver_new (GtkTextBuffer *buffer);

/* Saves the note before. Changes from now on are those of @note, which may be NULL. */
void tray_note_saver_set_note (TrayNoteSaver *self, TrayNotebook *notebook, TrayNote *note);

/* Starts now on what would be saved in the next moment. */
void tray_note_saver_save (TrayNoteSaver *self);
/* Whether a text is on its way to @note. */
gboolean tray_note_saver_is_saving (TrayNoteSaver *self, TrayNote *note);
/* Leaves nothing unsaved, however long that takes. */
void tray_note_saver_finish (TrayNoteSaver *self);

G_END_DECLS

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* A note of a TrayNotebook, through which it is loaded and changed.
 *
 * Signal "changed": its text, its file or that file's error may differ.
 */
#define TRAY_TYPE_NOTE (tray_note_get_type ())
G_DECLARE_FINAL_TYPE (TrayNote, tray_note, TRAY, NOTE, GObject)

TrayNote *tray_note_new (gint64 id, const char *title);

gint64 tray_note_get_id (TrayNote *self);
/* Its first words, or a stand-in if it has none. */
const char *tray_note_get_title (TrayNote *self);
/* The title as it is stored: empty if the note has no words. */
const char *tray_note_get_own_title (TrayNote *self);

/* NULL until it is loaded. Other threads may hold a reference. */
GRefString *tray_note_get_text (TrayNote *self);
void tray_note_set_text (TrayNote *self, GRefString *text);

/* The file that it follows. NULL if there is none, or while its text is edited to differ. */
GFile *tray_note_get_file (TrayNote *self);
/* Tells the version of that file that the text is from. May be NULL. */
const char *tray_note_get_file_stamp (TrayNote *self);
/* The text that it has now, or is loaded with, came from @file. */
void tray_note_set_file (TrayNote *self, GFile *file, const char *stamp);

/* Why the file could not be read the last time, or NULL. */
const char *tray_note_get_file_error (TrayNote *self);
void tray_note_set_file_error (TrayNote *self, const char *message);

G_END_DECLS

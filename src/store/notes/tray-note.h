#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* A note of a TrayNotebook, through which it is loaded and changed.
 *
 * Property "title" (char *): its first words, or a stand-in if it has none.
 */
#define TRAY_TYPE_NOTE (tray_note_get_type ())
G_DECLARE_FINAL_TYPE (TrayNote, tray_note, TRAY, NOTE, GObject)

TrayNote *tray_note_new (gint64 id, const char *title);

gint64 tray_note_get_id (TrayNote *self);
const char *tray_note_get_title (TrayNote *self);
/* The title as it is stored: empty if the note has no words. */
const char *tray_note_get_own_title (TrayNote *self);

/* NULL until it is loaded. Other threads may hold a reference. */
GRefString *tray_note_get_text (TrayNote *self);
void tray_note_set_text (TrayNote *self, GRefString *text);

G_END_DECLS

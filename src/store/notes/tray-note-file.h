#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define TRAY_NOTE_MAX_BYTES 10000000

/* The text of a note from a text, Markdown or HTML file, which is only read. These block, and
 * fail as tray_decode_file() does. */
char *tray_note_read_file (GFile *file, GCancellable *cancellable, GError **error);
char *tray_note_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);

void tray_note_read_file_async (GFile *file,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
char *tray_note_read_file_finish (GAsyncResult *result, GError **error);

/* A name for the file of a note with this title. */
char *tray_note_suggest_file_name (const char *title);

G_END_DECLS

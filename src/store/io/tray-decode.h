#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The charset that a byte-order mark at the start of @data declares, or NULL. */
const char *tray_decode_get_marked_charset (const void *data, gsize length);

/* A text file as UTF-8 whose lines end in "\n". The file is UTF-8, or what its byte-order mark or
 * HTML <meta> declares. Nothing is guessed: all else fails with G_IO_ERROR_INVALID_DATA. */
char *tray_decode_text (const void *data, gsize length, GError **error);

/* (transfer full): As g_file_read(), but in a Flatpak the error says how to pass a file in. */
GFileInputStream *tray_open_file (GFile *file, GCancellable *cancellable, GError **error);

/* These block. They stop reading after @max_bytes, and fail with G_IO_ERROR_MESSAGE_TOO_LARGE. */
char *tray_decode_stream (GInputStream *stream,
                          gsize max_bytes,
                          GCancellable *cancellable,
                          GError **error);
char *tray_decode_file (GFile *file, gsize max_bytes, GError **error);

G_END_DECLS

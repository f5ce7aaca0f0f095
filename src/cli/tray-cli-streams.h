#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reading and writing that wait even on the non-blocking pipes that a bot may hand over. Both
 * leave the reason for a failure in errno. */

/* As read(). */
gssize tray_cli_read (int fd, char *buffer, gsize size);
gboolean tray_cli_write (int fd, const GString *text);

G_END_DECLS

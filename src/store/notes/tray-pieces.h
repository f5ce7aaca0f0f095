#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A UTF-8 text in pieces that never change. However long it is, changing it is quick, and so is
 * making a copy for another thread. Offsets are in characters. */
typedef struct _TrayPieces TrayPieces;

TrayPieces *tray_pieces_new (void);
TrayPieces *tray_pieces_copy (const TrayPieces *self);
void tray_pieces_free (TrayPieces *self);

void tray_pieces_insert (TrayPieces *self, gsize offset, const char *text, gsize n_bytes);
void tray_pieces_delete (TrayPieces *self, gsize start, gsize end);

gsize tray_pieces_count_bytes (const TrayPieces *self);
GRefString *tray_pieces_join (const TrayPieces *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrayPieces, tray_pieces_free)

G_END_DECLS

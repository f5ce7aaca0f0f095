#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The text of a buffer as one string, which follows every change. Asked for a long text, GTK takes
 * several frames to piece it together. */
#define TRAY_TYPE_TEXT_MIRROR (tray_text_mirror_get_type ())
G_DECLARE_FINAL_TYPE (TrayTextMirror, tray_text_mirror, TRAY, TEXT_MIRROR, GObject)

/* @buffer is empty, and is to hold nothing but text. */
TrayTextMirror *tray_text_mirror_new (GtkTextBuffer *buffer);

/* Valid until the buffer changes. */
const char *tray_text_mirror_get_text (TrayTextMirror *self);

G_END_DECLS

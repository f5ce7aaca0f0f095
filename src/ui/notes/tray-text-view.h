#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What the two modes' text views share. */

/* A long note goes into its buffer a little at a time, each for about this long. */
#define TRAY_FILL_MICROSECONDS 3000

/* After drawing, but before the view measures the lines that are out of sight. */
#define TRAY_FILL_PRIORITY (GTK_TEXT_VIEW_PRIORITY_VALIDATE - 1)

void tray_text_buffer_append (GtkTextBuffer *buffer, const char *text, gsize length);

/* The old buffer is emptied a little at a time, since freeing a long one takes many frames. */
void tray_text_view_replace_buffer (GtkTextView *view, GtkTextBuffer *buffer);

void tray_text_view_set_margins (GtkTextView *view);

/* The place that is read: the share of the characters that lie above the top of the view. It
 * means nearly the same in a note's source as in its page. */
double tray_text_view_get_place (GtkTextView *view);
/* Moves the cursor there too. */
void tray_text_view_set_place (GtkTextView *view, double place);

G_END_DECLS

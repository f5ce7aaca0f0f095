#include "notes/tray-text-view.h"

#define EMPTYING_CHARS 10000

void
tray_text_buffer_append (GtkTextBuffer *buffer, const char *text, gsize length)
{
  /* GTK 4.8 tells screen readers of everything up to the NUL, whatever the length. */
  g_autofree char *copy = g_strndup (text, length);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_insert (buffer, &end, copy, -1);
}

static gboolean
empty_buffer (gpointer buffer)
{
  int length = gtk_text_buffer_get_char_count (buffer);
  GtkTextIter start;
  GtkTextIter end;

  if (length <= EMPTYING_CHARS)
    return G_SOURCE_REMOVE;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, length - EMPTYING_CHARS);
  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  return G_SOURCE_CONTINUE;
}

void
tray_text_view_replace_buffer (GtkTextView *view, GtkTextBuffer *buffer)
{
  g_autoptr (GtkTextBuffer) old = g_object_ref (gtk_text_view_get_buffer (view));

  gtk_text_view_set_buffer (view, buffer);
  gtk_text_buffer_set_enable_undo (old, FALSE);
  if (gtk_text_buffer_get_char_count (old) > EMPTYING_CHARS)
    g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, empty_buffer, g_object_ref (old), g_object_unref);
}

void
tray_text_view_set_margins (GtkTextView *view)
{
  gtk_text_view_set_wrap_mode (view, GTK_WRAP_WORD_CHAR);
  gtk_text_view_set_left_margin (view, 18);
  gtk_text_view_set_right_margin (view, 18);
  gtk_text_view_set_top_margin (view, 14);
  gtk_text_view_set_bottom_margin (view, 48);
}

double
tray_text_view_get_place (GtkTextView *view)
{
  int length = gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (view));
  GdkRectangle visible;
  GtkTextIter top;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, &top, visible.y, NULL);
  return (double) gtk_text_iter_get_offset (&top) / MAX (length, 1);
}

void
tray_text_view_set_place (GtkTextView *view, double place)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (
      buffer, &iter, (int) (place * gtk_text_buffer_get_char_count (buffer) + 0.5));
  gtk_text_iter_set_line_offset (&iter, 0);
  gtk_text_buffer_place_cursor (buffer, &iter);
  if (place > 0)
    gtk_text_view_scroll_to_mark (view, gtk_text_buffer_get_insert (buffer), 0, TRUE, 0, 0);
}

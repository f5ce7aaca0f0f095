#include "notes/tray-text-place.h"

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

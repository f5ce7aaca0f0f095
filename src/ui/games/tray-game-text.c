#include "games/tray-game-text.h"

#include "base/dice-error.h"
#include "compat/tray-compat.h"
#include "rules/dice-game.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-style.h"

#define GUTTER_EMS 2.6
#define GUTTER_PADDING 4
#define HANGING_INDENT (-24)

struct _TrayGameText
{
  GtkTextView parent_instance;

  GtkWidget *gutter;
  /* In characters; -1 without an error. */
  int error_offset;
  int error_line;
};

G_DEFINE_FINAL_TYPE (TrayGameText, tray_game_text, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *
get_buffer (TrayGameText *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static void
get_color (TrayColor which, GdkRGBA *color)
{
  tray_get_color (which, tray_style_is_dark (), color);
}

static void
draw_line_numbers (GtkDrawingArea *gutter, cairo_t *cr, int width, int height, gpointer user_data)
{
  TrayGameText *self = user_data;
  GtkTextView *view = user_data;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (user_data, NULL);
  GdkRectangle visible;
  GdkRGBA plain, error;
  GtkTextIter iter;

  tray_widget_get_color (user_data, &plain);
  plain.alpha *= 0.55F;
  get_color (TRAY_COLOR_ERROR, &error);
  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, &iter, visible.y, NULL);

  for (int line = gtk_text_iter_get_line (&iter);
       gtk_text_buffer_get_iter_at_line (get_buffer (self), &iter, line); line++)
    {
      g_autofree char *number = g_strdup_printf ("%d", line + 1);
      int y, text_width;

      gtk_text_view_get_line_yrange (view, &iter, &y, NULL);
      if (y > visible.y + height)
        break;

      pango_layout_set_text (layout, number, -1);
      pango_layout_get_pixel_size (layout, &text_width, NULL);
      gdk_cairo_set_source_rgba (cr, line == self->error_line ? &error : &plain);
      cairo_move_to (cr, width - text_width - GUTTER_PADDING, y - visible.y);
      pango_cairo_show_layout (cr, layout);
    }
}

static void
update_colors (TrayGameText *self)
{
  GtkTextTagTable *tags = gtk_text_buffer_get_tag_table (get_buffer (self));
  GdkRGBA color;

  get_color (TRAY_COLOR_ACCENT, &color);
  g_object_set (gtk_text_tag_table_lookup (tags, "keyword"), "foreground-rgba", &color, NULL);
  get_color (TRAY_COLOR_SUCCESS, &color);
  g_object_set (gtk_text_tag_table_lookup (tags, "text"), "foreground-rgba", &color, NULL);
  get_color (TRAY_COLOR_ERROR, &color);
  g_object_set (gtk_text_tag_table_lookup (tags, "error"), "underline-rgba", &color, NULL);
  color.alpha = 0.18F;
  g_object_set (gtk_text_tag_table_lookup (tags, "error"), "background-rgba", &color, NULL);
}

static void
highlight_line (GtkTextBuffer *buffer, int line)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line);
  for (end = start; g_unichar_isalpha (gtk_text_iter_get_char (&end));)
    gtk_text_iter_forward_char (&end);
  gtk_text_buffer_apply_tag_by_name (buffer, "keyword", &start, &end);

  while (!gtk_text_iter_ends_line (&end))
    {
      gunichar first = gtk_text_iter_get_char (&end);
      gboolean is_open = first == '"' || first == '#';

      start = end;
      gtk_text_iter_forward_char (&end);
      if (!is_open)
        continue;

      for (; is_open && !gtk_text_iter_ends_line (&end); gtk_text_iter_forward_char (&end))
        is_open = first == '#' || gtk_text_iter_get_char (&end) != '"';
      gtk_text_buffer_apply_tag_by_name (buffer, first == '"' ? "text" : "comment", &start, &end);
    }
}

static void
highlight_error (TrayGameText *self, const GError *error)
{
  g_autofree char *text = tray_game_text_dup (self);
  DiceSpan span = dice_error_get_span (error);
  gsize length = strlen (text);
  GtkTextIter start, end;

  self->error_offset = (int) g_utf8_strlen (text, (gssize) MIN (span.start, length));
  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &start, self->error_offset);
  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &end,
                                      (int) g_utf8_strlen (text, (gssize) MIN (span.end, length)));
  self->error_line = gtk_text_iter_get_line (&start);

  /* Something is missing there. */
  if (gtk_text_iter_equal (&start, &end))
    gtk_text_iter_backward_char (&start);
  gtk_text_buffer_apply_tag_by_name (get_buffer (self), "error", &start, &end);
}

static void
on_adjustment_set (TrayGameText *self)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self));

  if (adjustment == NULL || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;

  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_draw),
                           self->gutter, G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (gtk_widget_queue_draw), self->gutter,
                           G_CONNECT_SWAPPED);
}

static void
tray_game_text_class_init (TrayGameTextClass *klass)
{
}

static void
tray_game_text_init (TrayGameText *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkTextBuffer *buffer = get_buffer (self);

  self->error_offset = self->error_line = -1;
  g_object_set (self, "monospace", TRUE, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                "indent", HANGING_INDENT, "left-margin", 6, "right-margin", 6, "top-margin", 6,
                "bottom-margin", 6, NULL);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  gtk_text_buffer_create_tag (buffer, "keyword", "weight", PANGO_WEIGHT_BOLD, NULL);
  gtk_text_buffer_create_tag (buffer, "text", NULL);
  gtk_text_buffer_create_tag (buffer, "comment", "style", PANGO_STYLE_ITALIC, NULL);
  gtk_text_buffer_create_tag (buffer, "error", "underline", PANGO_UNDERLINE_ERROR, NULL);
  update_colors (self);
  tray_style_follow (self, G_CALLBACK (update_colors));

  self->gutter = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width",
                               tray_layout_ems (GTK_WIDGET (self), GUTTER_EMS), "accessible-role",
                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->gutter), draw_line_numbers, self, NULL);
  gtk_text_view_set_gutter (view, GTK_TEXT_WINDOW_LEFT, self->gutter);
  g_signal_connect (self, "notify::vadjustment", G_CALLBACK (on_adjustment_set), NULL);
}

char *
tray_game_text_dup (TrayGameText *self)
{
  char *text;

  g_object_get (get_buffer (self), "text", &text, NULL);
  return text;
}

void
tray_game_text_highlight (TrayGameText *self, const GError *error)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_all_tags (buffer, &start, &end);
  if (gtk_text_buffer_get_char_count (buffer) <= DICE_GAME_MAX_BYTES)
    for (int line = 0; line < gtk_text_buffer_get_line_count (buffer); line++)
      highlight_line (buffer, line);

  self->error_offset = self->error_line = -1;
  if (error != NULL && error->domain == DICE_ERROR)
    highlight_error (self, error);
  gtk_widget_queue_draw (self->gutter);
}

void
tray_game_text_go_to_error (TrayGameText *self)
{
  GtkTextIter iter;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->error_offset < 0)
    return;

  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &iter, self->error_offset);
  gtk_text_buffer_place_cursor (get_buffer (self), &iter);
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self),
                                gtk_text_buffer_get_insert (get_buffer (self)), 0.2, FALSE, 0, 0);
}

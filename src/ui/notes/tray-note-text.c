#include "notes/tray-note-text.h"

#include "compat/tray-compat.h"
#include "notes/tray-note-columns.h"
#include "widgets/tray-style.h"

#define TAB_WIDTH 56
#define ROW_PADDING 5
#define BYTES_PER_TURN 8000

/* How far a roll that is partly in sight may reach below the view. */
#define TALLEST_ROLL 100

struct _TrayNoteText
{
  TrayTextView parent_instance;

  /* One for each bit of a TrayStyle. */
  GtkTextTag *tags[TRAY_N_STYLES];

  const TrayNotePage *page;
  guint n_runs_filled;
  guint fill_source;
  /* Where to go once it is filled. */
  TrayPlace place;
  GArray *highlights;
};

G_DEFINE_FINAL_TYPE (TrayNoteText, tray_note_text, TRAY_TYPE_TEXT_VIEW)

static GtkTextBuffer *
get_buffer (TrayNoteText *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static GtkTextTag *
get_tag (TrayNoteText *self, TrayStyle style)
{
  return self->tags[g_bit_nth_lsf (style, -1)];
}

static void
set_color (TrayNoteText *self, TrayStyle style, TrayColor which)
{
  GdkRGBA color;

  tray_get_color (which, tray_style_is_dark (), &color);
  g_object_set (get_tag (self, style), "foreground-rgba", &color, NULL);
}

static void
update_colors (TrayNoteText *self)
{
  set_color (self, TRAY_STYLE_SUM, TRAY_COLOR_ACCENT);
  set_color (self, TRAY_STYLE_COUNT, TRAY_COLOR_SUCCESS);
  set_color (self, TRAY_STYLE_FAULTY, TRAY_COLOR_ERROR);
  set_color (self, TRAY_STYLE_WARNING, TRAY_COLOR_WARNING);
}

static void
style_heading (GtkTextTag *tag, double scale)
{
  g_object_set (tag, "weight", PANGO_WEIGHT_ULTRABOLD, "scale", scale, "pixels-above-lines", 14,
                NULL);
}

static void
style_roll (GtkTextTag *tag)
{
  g_object_set (tag, "weight", PANGO_WEIGHT_BOLD, "allow-breaks", FALSE, "insert-hyphens", FALSE,
                NULL);
}

/* Each page has its own, so that the tags of its tables go with it. */
static void
create_buffer (TrayNoteText *self)
{
  g_autoptr (GtkTextBuffer) buffer =
      g_object_new (GTK_TYPE_TEXT_BUFFER, "enable-undo", FALSE, NULL);

  tray_text_view_set_buffer (TRAY_TEXT_VIEW (self), buffer);
  for (guint i = 0; i < TRAY_N_STYLES; i++)
    self->tags[i] = gtk_text_buffer_create_tag (buffer, NULL, NULL);

  g_object_set (get_tag (self, TRAY_STYLE_STRONG), "weight", PANGO_WEIGHT_BOLD, NULL);
  g_object_set (get_tag (self, TRAY_STYLE_EMPHASIS), "style", PANGO_STYLE_ITALIC, NULL);
  g_object_set (get_tag (self, TRAY_STYLE_STRUCK), "strikethrough", TRUE, NULL);
  g_object_set (get_tag (self, TRAY_STYLE_CODE), "family", "monospace", NULL);
  g_object_set (get_tag (self, TRAY_STYLE_QUOTE), "left-margin", 34, "right-margin", 34, NULL);
  g_object_set (get_tag (self, TRAY_STYLE_ITEM), "indent", -10, NULL);
  g_object_set (get_tag (self, TRAY_STYLE_ROW), "indent", -TAB_WIDTH, NULL);
  g_object_set (get_tag (self, TRAY_STYLE_GAP), "scale", 0.2, NULL);
  g_object_set (get_tag (self, TRAY_STYLE_WARNING), "weight", PANGO_WEIGHT_BOLD, NULL);
  style_heading (get_tag (self, TRAY_STYLE_TITLE), 1.5);
  style_heading (get_tag (self, TRAY_STYLE_HEADING), 1.25);
  style_heading (get_tag (self, TRAY_STYLE_SUBHEADING), 1.08);
  style_roll (get_tag (self, TRAY_STYLE_SUM));
  style_roll (get_tag (self, TRAY_STYLE_COUNT));
  style_roll (get_tag (self, TRAY_STYLE_FAULTY));
  update_colors (self);
}

static const TrayPageRun *
get_run (TrayNoteText *self, guint index)
{
  return &g_array_index (self->page->runs, TrayPageRun, index);
}

static void
apply_tag (TrayNoteText *self, GtkTextTag *tag, int start, int end)
{
  GtkTextIter from;
  GtkTextIter to;

  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &from, start);
  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &to, end);
  gtk_text_buffer_apply_tag (get_buffer (self), tag, &from, &to);
}

static void
append_runs (TrayNoteText *self)
{
  const char *text = self->page->text->str;
  guint start = get_run (self, self->n_runs_filled)->span.start;
  guint last = self->n_runs_filled;
  int offset = gtk_text_buffer_get_char_count (get_buffer (self));
  g_autofree char *portion = NULL;
  GtkTextIter at;

  while (last + 1 < self->page->runs->len &&
         get_run (self, last)->span.end - start < BYTES_PER_TURN)
    last++;
  /* GTK 4.8 tells screen readers of everything up to the NUL, whatever length it is given. */
  portion = g_strndup (text + start, get_run (self, last)->span.end - start);
  gtk_text_buffer_get_end_iter (get_buffer (self), &at);
  gtk_text_buffer_insert (get_buffer (self), &at, portion, -1);
  /* Carried along at the end, the cursor would be measured after every turn. */
  if (offset == 0)
    tray_text_view_go_to (TRAY_TEXT_VIEW (self), TRAY_PLACE_START);

  for (; self->n_runs_filled <= last; self->n_runs_filled++)
    {
      const TrayPageRun *run = get_run (self, self->n_runs_filled);
      int end =
          offset + (int) g_utf8_strlen (text + run->span.start, run->span.end - run->span.start);

      for (guint i = 0; i < TRAY_N_STYLES; i++)
        if (run->style & (1U << i))
          apply_tag (self, self->tags[i], offset, end);
      offset = end;
    }
}

static void
set_fill_source (TrayNoteText *self, guint source)
{
  g_clear_handle_id (&self->fill_source, g_source_remove);
  self->fill_source = source;
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, source != 0, -1);
}

static gboolean
fill (gpointer data)
{
  TrayNoteText *self = data;

  if (self->n_runs_filled < self->page->runs->len)
    append_runs (self);
  if (self->n_runs_filled < self->page->runs->len)
    return G_SOURCE_CONTINUE;

  set_fill_source (self, 0);
  tray_note_columns_align (GTK_TEXT_VIEW (self), self->page->text->str);
  if (self->place.top > 0)
    tray_text_view_go_to (TRAY_TEXT_VIEW (self), self->place);
  return G_SOURCE_REMOVE;
}

void
tray_note_text_set_page (TrayNoteText *self, const TrayNotePage *page, TrayPlace place)
{
  g_return_if_fail (TRAY_IS_NOTE_TEXT (self));

  self->page = page;
  self->place = place;
  self->n_runs_filled = 0;
  set_fill_source (self, 0);
  tray_note_text_set_highlights (self, NULL);
  create_buffer (self);

  /* After drawing, but before GTK measures the lines that are out of sight. */
  if (page != NULL && fill (self))
    set_fill_source (self, g_idle_add_full (GTK_TEXT_VIEW_PRIORITY_VALIDATE - 1, fill, self, NULL));
}

TrayPlace
tray_note_text_get_place (TrayNoteText *self)
{
  g_return_val_if_fail (TRAY_IS_NOTE_TEXT (self), TRAY_PLACE_START);

  return self->fill_source != 0 ? self->place : tray_text_view_get_place (TRAY_TEXT_VIEW (self));
}

void
tray_note_text_reveal (TrayNoteText *self, TrayPlace place)
{
  g_return_if_fail (TRAY_IS_NOTE_TEXT (self));

  self->place = place;
  if (self->fill_source == 0)
    tray_text_view_reveal (TRAY_TEXT_VIEW (self), place);
}

/* The first roll from @low on that ends below @y, of those before @high. Lines are looked up by
 * height, but the rolls of one long line have to be searched. */
static guint
find_roll_below (TrayNoteText *self, guint low, guint high, int y)
{
  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      GdkRectangle box = tray_note_text_locate (
          self, g_array_index (self->page->rolls, TrayPageRoll, middle).range);

      if (box.y + box.height > y)
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

void
tray_note_text_get_visible_rolls (TrayNoteText *self, guint *first, guint *end)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));
  GtkTextIter top;
  GtkTextIter bottom;

  *first = *end = 0;
  if (self->page == NULL)
    return;

  tray_text_view_get_visible_lines (TRAY_TEXT_VIEW (self), &top, &bottom);
  gtk_text_iter_forward_line (&bottom);

  *first = tray_note_page_find_roll (self->page, gtk_text_iter_get_offset (&top));
  *end = tray_note_page_find_roll (self->page, gtk_text_iter_get_offset (&bottom));
  *first = find_roll_below (self, *first, *end, 0);
  *end = find_roll_below (self, *first, *end, height + TALLEST_ROLL);
}

static GdkRectangle
locate_char (GtkTextView *view, int offset)
{
  GdkRectangle box;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (gtk_text_view_get_buffer (view), &iter, offset);
  gtk_text_view_get_iter_location (view, &iter, &box);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, box.x, box.y, &box.x,
                                         &box.y);

  /* A letter that runs from right to left has a negative width. */
  box.x = MIN (box.x, box.x + box.width);
  box.width = ABS (box.width);
  return box;
}

GdkRectangle
tray_note_text_locate (TrayNoteText *self, TrayPageRange range)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GdkRectangle box = locate_char (view, range.start);
  GdkRectangle last = locate_char (view, range.end - 1);

  if (last.y >= box.y + box.height)
    {
      last.x = gtk_text_view_get_left_margin (view);
      last.width = gtk_widget_get_width (GTK_WIDGET (self)) - 2 * last.x;
    }
  gdk_rectangle_union (&box, &last, &box);
  return box;
}

GdkRectangle
tray_note_text_locate_row (TrayNoteText *self, TrayPageRange range)
{
  GdkRectangle box = tray_note_text_locate (self, range);
  int margin = gtk_text_view_get_left_margin (GTK_TEXT_VIEW (self));
  int right = box.x + box.width;
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &start, range.start);
  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &end, range.end);
  if (gtk_text_iter_starts_line (&start) && gtk_text_iter_ends_line (&end))
    {
      box.x = margin;
      right = gtk_widget_get_width (GTK_WIDGET (self)) - margin;
    }
  return (GdkRectangle){ box.x - 2 * ROW_PADDING, box.y - ROW_PADDING + 1,
                         right - box.x + 4 * ROW_PADDING, box.height + 2 * ROW_PADDING - 2 };
}

int
tray_note_text_get_offset_at (TrayNoteText *self, int x, int y)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkTextIter iter;
  int top;
  int height;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  gtk_text_view_get_iter_at_location (view, &iter, x, y);
  gtk_text_view_get_line_yrange (view, &iter, &top, &height);
  return y < top + height ? gtk_text_iter_get_offset (&iter) : -1;
}

void
tray_note_text_set_highlights (TrayNoteText *self, GArray *rows)
{
  g_return_if_fail (TRAY_IS_NOTE_TEXT (self));

  g_clear_pointer (&self->highlights, g_array_unref);
  self->highlights = rows != NULL && rows->len > 0 ? g_array_ref (rows) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* With an outline, so that colour is not the only sign. */
static void
snapshot_highlight (TrayNoteText *self, GtkSnapshot *snapshot, TrayPageRange row)
{
  GdkRectangle box = tray_note_text_locate_row (self, row);
  GskRoundedRect outline;
  GdkRGBA color;

  gtk_text_view_window_to_buffer_coords (GTK_TEXT_VIEW (self), GTK_TEXT_WINDOW_WIDGET, box.x, box.y,
                                         &box.x, &box.y);
  gsk_rounded_rect_init_from_rect (&outline,
                                   &GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height), 6);
  tray_get_color (TRAY_COLOR_ACCENT, tray_style_is_dark (), &color);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ 1, 1, 1, 1 },
                              (GdkRGBA[]){ color, color, color, color });

  color.alpha = 0.16F;
  gtk_snapshot_push_rounded_clip (snapshot, &outline);
  gtk_snapshot_append_color (snapshot, &color, &outline.bounds);
  gtk_snapshot_pop (snapshot);
}

static void
tray_note_text_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  TrayNoteText *self = TRAY_NOTE_TEXT (view);
  GtkTextIter top;
  GtkTextIter bottom;

  if (layer != GTK_TEXT_VIEW_LAYER_BELOW_TEXT || self->highlights == NULL)
    return;

  tray_text_view_get_visible_lines (TRAY_TEXT_VIEW (self), &top, &bottom);
  gtk_text_iter_forward_line (&bottom);
  for (guint i = 0; i < self->highlights->len; i++)
    {
      TrayPageRange row = g_array_index (self->highlights, TrayPageRange, i);

      if (row.end > gtk_text_iter_get_offset (&top) &&
          row.start < gtk_text_iter_get_offset (&bottom))
        snapshot_highlight (self, snapshot, row);
    }
}

void
tray_note_text_scroll_to (TrayNoteText *self, TrayPageRange range)
{
  GtkTextBuffer *buffer = get_buffer (self);
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (buffer, &iter, range.start);
  gtk_text_buffer_place_cursor (buffer, &iter);
  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self), gtk_text_buffer_get_insert (buffer), 0.15,
                                FALSE, 0, 0);
}

static void
tray_note_text_copy_clipboard (GtkTextView *view)
{
  TrayNoteText *self = TRAY_NOTE_TEXT (view);
  g_autofree char *text = NULL;
  GtkTextIter start;
  GtkTextIter end;

  if (self->page == NULL || !gtk_text_buffer_get_selection_bounds (get_buffer (self), &start, &end))
    return;

  text = tray_note_page_dup_text (self->page, gtk_text_iter_get_offset (&start),
                                  gtk_text_iter_get_offset (&end));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
}

static void
tray_note_text_dispose (GObject *object)
{
  g_clear_handle_id (&TRAY_NOTE_TEXT (object)->fill_source, g_source_remove);
  g_clear_pointer (&TRAY_NOTE_TEXT (object)->highlights, g_array_unref);

  G_OBJECT_CLASS (tray_note_text_parent_class)->dispose (object);
}

static void
tray_note_text_class_init (TrayNoteTextClass *klass)
{
  GTK_TEXT_VIEW_CLASS (klass)->copy_clipboard = tray_note_text_copy_clipboard;
  GTK_TEXT_VIEW_CLASS (klass)->snapshot_layer = tray_note_text_snapshot_layer;
  G_OBJECT_CLASS (klass)->dispose = tray_note_text_dispose;
}

static void
tray_note_text_init (TrayNoteText *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  PangoTabArray *tabs = pango_tab_array_new_with_positions (1, TRUE, PANGO_TAB_LEFT, TAB_WIDTH);

  gtk_text_view_set_editable (view, FALSE);
  gtk_text_view_set_cursor_visible (view, FALSE);
  gtk_text_view_set_pixels_inside_wrap (view, 7);
  gtk_text_view_set_pixels_above_lines (view, 8);
  gtk_text_view_set_tabs (view, tabs);
  pango_tab_array_free (tabs);

  create_buffer (self);
  tray_style_follow (self, G_CALLBACK (update_colors));
}

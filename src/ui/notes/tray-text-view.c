#include "notes/tray-text-view.h"

#define EMPTYING_CHARS 4000
#define TURN_MICROSECONDS 3000
/* A change of note refills both views, in one turn of the main loop. */
#define FIRST_TURN_MICROSECONDS 1000

typedef enum
{
  STAGE_DONE,
  STAGE_EMPTYING,
  STAGE_FILLING,
} Stage;

typedef struct
{
  Stage stage;
  gboolean is_changing_itself;
  gboolean has_preedit;
  /* Where to go once it is filled. */
  TrayPlace place;
  gboolean is_watching_reader;
  /* Or anywhere in sight. */
  gboolean wants_cursor_at_top;
  guint refill_source;
} TrayTextViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TrayTextView, tray_text_view, GTK_TYPE_TEXT_VIEW)

static guint refilled_signal;
static guint composed_signal;

static GtkTextBuffer *
get_buffer (TrayTextView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

void
tray_text_view_append (TrayTextView *self, const char *text, gsize length)
{
  /* GTK 4.8 tells screen readers of everything up to the NUL, whatever the length. */
  g_autofree char *copy = g_strndup (text, length);
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (get_buffer (self), &end);
  gtk_text_buffer_insert (get_buffer (self), &end, copy, -1);
}

/* A new buffer would not do: GTK copies all of the old one at once, for screen readers. Returns
 * whether any text is left. */
static gboolean
empty_portion (GtkTextBuffer *buffer)
{
  int kept = MAX (gtk_text_buffer_get_char_count (buffer) - EMPTYING_CHARS, 0);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, kept);
  gtk_text_buffer_get_end_iter (buffer, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  return kept > 0;
}

static void
scroll_to_cursor (TrayTextView *self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  gtk_text_view_scroll_to_mark (GTK_TEXT_VIEW (self),
                                gtk_text_buffer_get_insert (get_buffer (self)), 0,
                                priv->wants_cursor_at_top, 0, 0);
}

/* At the start of the line that holds @offset. Returns where that is. */
static int
place_cursor (TrayTextView *self, int offset)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &iter, offset);
  gtk_text_iter_set_line_offset (&iter, 0);
  gtk_text_buffer_place_cursor (get_buffer (self), &iter);
  return gtk_text_iter_get_offset (&iter);
}

static void
scroll_to_start (TrayTextView *self)
{
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self)), 0);
}

/* GTK may scroll short of a line while those above it are not measured. */
static gboolean
correct_place (gpointer data)
{
  TrayTextView *self = data;
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  priv->refill_source = 0;
  scroll_to_cursor (self);
  return G_SOURCE_REMOVE;
}

/* A long note takes so long to measure that the reader may move on, and is then left there. Keys
 * that type or move the cursor still want it in sight. */
static gboolean
on_reader_event (TrayTextView *self, GdkEvent *event)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean moves_on = type == GDK_SCROLL || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN ||
                      (type == GDK_KEY_PRESS && priv->wants_cursor_at_top);

  if (priv->stage == STAGE_DONE && moves_on)
    g_clear_handle_id (&priv->refill_source, g_source_remove);
  return GDK_EVENT_PROPAGATE;
}

/* On the scrolled window, so that its scroll bar counts. */
static void
watch_reader (TrayTextView *self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);
  GtkWidget *scrolled = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  GtkEventController *controller;

  if (priv->is_watching_reader || scrolled == NULL)
    return;

  priv->is_watching_reader = TRUE;
  controller = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, "event", G_CALLBACK (on_reader_event), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (scrolled, controller);
}

static void
go_to_cursor (TrayTextView *self, gboolean at_top)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  g_clear_handle_id (&priv->refill_source, g_source_remove);
  priv->wants_cursor_at_top = at_top;
  scroll_to_cursor (self);
  watch_reader (self);
  priv->refill_source = g_idle_add_full (G_PRIORITY_LOW, correct_place, self, NULL);
}

void
tray_text_view_show_cursor (TrayTextView *self)
{
  g_return_if_fail (!tray_text_view_is_refilling (self));

  go_to_cursor (self, FALSE);
}

static void
go_to_place (TrayTextView *self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  g_clear_handle_id (&priv->refill_source, g_source_remove);
  if (place_cursor (self, priv->place.top) > 0)
    go_to_cursor (self, TRUE);
}

static int
get_mark_offset (GtkTextBuffer *buffer, GtkTextMark *mark)
{
  GtkTextIter at;

  gtk_text_buffer_get_iter_at_mark (buffer, &at, mark);
  return gtk_text_iter_get_offset (&at);
}

static void
select_offsets (GtkTextBuffer *buffer, int cursor, int bound)
{
  GtkTextIter at_cursor;
  GtkTextIter at_bound;

  gtk_text_buffer_get_iter_at_offset (buffer, &at_cursor, cursor);
  gtk_text_buffer_get_iter_at_offset (buffer, &at_bound, bound);
  gtk_text_buffer_select_range (buffer, &at_cursor, &at_bound);
}

/* Returns whether there is more to do. */
static gboolean
refill_until (TrayTextView *self, gint64 deadline)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);
  GtkTextBuffer *buffer = get_buffer (self);
  int cursor = 0;
  int bound = 0;

  if (priv->stage == STAGE_FILLING)
    {
      cursor = get_mark_offset (buffer, gtk_text_buffer_get_insert (buffer));
      bound = get_mark_offset (buffer, gtk_text_buffer_get_selection_bound (buffer));
    }

  priv->is_changing_itself = TRUE;
  gtk_text_buffer_begin_irreversible_action (buffer);
  while (priv->stage != STAGE_DONE && g_get_monotonic_time () < deadline)
    if (priv->stage == STAGE_EMPTYING)
      priv->stage = empty_portion (buffer) ? STAGE_EMPTYING : STAGE_FILLING;
    else if (!TRAY_TEXT_VIEW_GET_CLASS (self)->fill_portion (self))
      priv->stage = STAGE_DONE;
  gtk_text_buffer_end_irreversible_action (buffer);
  /* Or GTK would measure the new lines while drawing, too late for the scroll bar. */
  gtk_widget_queue_resize (GTK_WIDGET (self));

  /* Carried along at the end, the cursor would be measured after every portion. */
  if (priv->stage != STAGE_DONE)
    select_offsets (buffer, cursor, bound);
  else
    go_to_place (self);
  priv->is_changing_itself = FALSE;
  if (priv->stage != STAGE_DONE)
    return TRUE;

  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, FALSE, -1);
  g_signal_emit (self, refilled_signal, 0);
  return FALSE;
}

static gboolean
take_turn (gpointer self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  if (!tray_text_view_is_composing (self))
    return refill_until (self, g_get_monotonic_time () + TURN_MICROSECONDS);

  priv->refill_source = 0;
  return G_SOURCE_REMOVE;
}

static void
resume_refill (TrayTextView *self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  if (priv->stage != STAGE_DONE && priv->refill_source == 0)
    priv->refill_source = g_idle_add_full (TRAY_TEXT_VIEW_PRIORITY, take_turn, self, NULL);
}

gboolean
tray_text_view_is_composing (TrayTextView *self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  return priv->has_preedit && gtk_widget_has_focus (GTK_WIDGET (self));
}

static void
check_composed (TrayTextView *self)
{
  if (tray_text_view_is_composing (self))
    return;

  resume_refill (self);
  g_signal_emit (self, composed_signal, 0);
}

static void
on_preedit_changed (TrayTextView *self, const char *preedit)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  priv->has_preedit = *preedit != '\0';
  check_composed (self);
}

void
tray_text_view_refill (TrayTextView *self, TrayPlace place)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  g_clear_handle_id (&priv->refill_source, g_source_remove);
  priv->stage = STAGE_EMPTYING;
  priv->place = place;
  scroll_to_start (self);
  if (!refill_until (self, g_get_monotonic_time () + FIRST_TURN_MICROSECONDS))
    return;

  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, TRUE, -1);
  resume_refill (self);
}

void
tray_text_view_finish_refill (TrayTextView *self)
{
  if (tray_text_view_is_refilling (self))
    refill_until (self, G_MAXINT64);
}

gboolean
tray_text_view_is_refilling (TrayTextView *self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  return priv->stage != STAGE_DONE;
}

gboolean
tray_text_view_is_changing_itself (TrayTextView *self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  return priv->is_changing_itself;
}

gboolean
tray_text_view_is_emptying (TrayTextView *self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);

  return priv->stage == STAGE_EMPTYING;
}

static gboolean
is_measured_above (GtkTextView *view, int line, int limit)
{
  GtkTextIter iter;
  int y;
  int height;

  if (!gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (view), &iter, line))
    return FALSE;
  gtk_text_view_get_line_yrange (view, &iter, &y, &height);
  return height > 0 && y < limit;
}

/* A line has no height until GTK measures it, so thousands may lie between two pixels. */
void
tray_text_view_get_visible_lines (TrayTextView *self, GtkTextIter *top, GtkTextIter *bottom)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GdkRectangle visible;
  int last;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, top, visible.y, NULL);
  last = gtk_text_iter_get_line (top);
  while (is_measured_above (view, last + 1, visible.y + visible.height))
    last++;
  gtk_text_buffer_get_iter_at_line (get_buffer (self), bottom, last);
}

TrayPlace
tray_text_view_get_place (TrayTextView *self)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);
  GtkTextIter top;
  GtkTextIter bottom;

  if (priv->stage != STAGE_DONE)
    return priv->place;

  tray_text_view_get_visible_lines (self, &top, &bottom);
  return (TrayPlace){ gtk_text_iter_get_offset (&top), gtk_text_iter_get_offset (&bottom) };
}

void
tray_text_view_reveal (TrayTextView *self, TrayPlace place)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (self);
  TrayPlace own = tray_text_view_get_place (self);

  if (place.top <= own.bottom && own.top <= place.bottom)
    return;

  priv->place = place;
  if (priv->stage != STAGE_DONE)
    return;
  scroll_to_start (self);
  go_to_place (self);
}

static void
tray_text_view_dispose (GObject *object)
{
  TrayTextViewPrivate *priv = tray_text_view_get_instance_private (TRAY_TEXT_VIEW (object));

  priv->stage = STAGE_DONE;
  g_clear_handle_id (&priv->refill_source, g_source_remove);

  G_OBJECT_CLASS (tray_text_view_parent_class)->dispose (object);
}

static void
tray_text_view_class_init (TrayTextViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tray_text_view_dispose;

  refilled_signal = g_signal_new ("refilled", TRAY_TYPE_TEXT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  composed_signal = g_signal_new ("composed", TRAY_TYPE_TEXT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
tray_text_view_init (TrayTextView *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);

  gtk_text_view_set_wrap_mode (view, GTK_WRAP_WORD_CHAR);
  gtk_text_view_set_left_margin (view, 18);
  gtk_text_view_set_right_margin (view, 18);
  /* No top margin: through one, GTK draws all the unmeasured lines above, which takes seconds. */
  gtk_text_view_set_bottom_margin (view, 48);
  gtk_text_view_set_accepts_tab (view, FALSE);
  gtk_text_view_set_editable (view, FALSE);
  g_signal_connect (self, "preedit-changed", G_CALLBACK (on_preedit_changed), NULL);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (check_composed), NULL);

  /* After a key that comes just before a frame, GTK would measure the lines while drawing, too late
   * for the scroll bar, and warn. A resize has it measure them first. Allocating only this view
   * would not do, as a new height then leaves the scrolled window undrawn; nor would "mark-set", as
   * GTK 4.8 sets marks of its own while it allocates. */
  g_signal_connect_object (get_buffer (self), "changed", G_CALLBACK (gtk_widget_queue_resize), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_buffer (self), "notify::cursor-position",
                           G_CALLBACK (gtk_widget_queue_resize), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "preedit-changed", G_CALLBACK (gtk_widget_queue_resize), NULL);
}

#include "notes/tray-type-ahead.h"

/* How long a paste may hold up what follows it: the clipboard's owner may never answer. */
#define PASTE_PATIENCE_SECONDS 2

struct _TrayTypeAhead
{
  GObject parent_instance;

  TrayTextView *view;
  /* The oldest first. */
  GQueue deeds;
  gboolean is_replaying;
  guint replay_source;
  /* While the clipboard is being read for the first deed. */
  GCancellable *reading;
  /* A read went unanswered, so the other pastes in the queue do not wait. */
  gboolean has_given_up;
  /* The selection that the first deed is to find, and whether a click has moved it since. */
  TrayDeed *selection;
  gboolean has_strayed;
};

G_DEFINE_FINAL_TYPE (TrayTypeAhead, tray_type_ahead, G_TYPE_OBJECT)

static gboolean take_turn (gpointer data);

/* Replaying */

static void
remember_selection (TrayTypeAhead *self)
{
  g_clear_pointer (&self->selection, tray_deed_free);
  self->has_strayed = FALSE;
  if (!tray_type_ahead_is_empty (self) && !tray_text_view_is_refilling (self->view))
    self->selection =
        tray_deed_new_selection (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->view)));
}

static void
replay_first (TrayTypeAhead *self)
{
  g_autoptr (TrayDeed) deed = g_queue_pop_head (&self->deeds);

  self->has_given_up =
      (self->has_given_up || self->reading != NULL) && !tray_type_ahead_is_empty (self);
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);

  self->is_replaying = TRUE;
  if (self->has_strayed && self->selection != NULL)
    self->selection->func (self->view, self->selection->data);
  deed->func (self->view, deed->data);
  self->is_replaying = FALSE;
  remember_selection (self);
}

static void
resume (TrayTypeAhead *self)
{
  if (tray_type_ahead_is_empty (self) || tray_text_view_is_refilling (self->view) ||
      self->replay_source != 0)
    return;

  if (self->reading == NULL)
    self->replay_source = g_idle_add_full (TRAY_TEXT_VIEW_PRIORITY, take_turn, self, NULL);
  else if (g_queue_get_length (&self->deeds) > 1)
    self->replay_source = g_timeout_add_seconds (PASTE_PATIENCE_SECONDS, take_turn, self);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);
  TrayTypeAhead *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  tray_deed_give_pasted_text (g_queue_peek_head (&self->deeds),
                              text != NULL ? g_steal_pointer (&text) : g_strdup (""));
  g_clear_object (&self->reading);
  g_clear_handle_id (&self->replay_source, g_source_remove);
  resume (self);
}

/* One deed a turn. A paste is waited for, or what follows would overtake it. */
static gboolean
take_turn (gpointer data)
{
  TrayTypeAhead *self = data;

  self->replay_source = 0;
  if (tray_text_view_is_composing (self->view))
    return G_SOURCE_REMOVE;

  if (tray_deed_needs_clipboard (g_queue_peek_head (&self->deeds)) && self->reading == NULL &&
      !self->has_given_up)
    {
      self->reading = g_cancellable_new ();
      gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self->view)),
                                     self->reading, on_clipboard_read, self);
    }
  else
    replay_first (self);
  resume (self);
  return G_SOURCE_REMOVE;
}

void
tray_type_ahead_finish (TrayTypeAhead *self)
{
  for (; !tray_type_ahead_is_empty (self); replay_first (self))
    tray_text_view_finish_refill (self->view);
  g_clear_handle_id (&self->replay_source, g_source_remove);
}

/* Holding */

gboolean
tray_type_ahead_is_empty (TrayTypeAhead *self)
{
  return g_queue_is_empty (&self->deeds);
}

static void
hold (TrayTypeAhead *self, TrayDeed *deed)
{
  g_queue_push_tail (&self->deeds, deed);
  if (self->deeds.length == 1)
    remember_selection (self);
  resume (self);
}

void
tray_type_ahead_then (TrayTypeAhead *self, TrayDeed *deed)
{
  if (!tray_type_ahead_is_empty (self))
    {
      hold (self, deed);
      return;
    }

  g_queue_push_tail (&self->deeds, deed);
  replay_first (self);
}

/* Whether what is happening is the user's doing, and has to wait. */
static gboolean
is_early (TrayTypeAhead *self)
{
  return !self->is_replaying && !tray_text_view_is_changing_itself (self->view) &&
         (!tray_type_ahead_is_empty (self) || tray_text_view_is_refilling (self->view));
}

/* Stops the signal that @instance is emitting, if it is early. Returns whether it did. */
static gboolean
stop_if_early (TrayTypeAhead *self, gpointer instance)
{
  if (!is_early (self))
    return FALSE;

  g_signal_stop_emission (instance, g_signal_get_invocation_hint (instance)->signal_id, 0);
  return TRUE;
}

static void
on_insert_text (GtkTextBuffer *buffer,
                GtkTextIter *at,
                const char *text,
                int length,
                TrayTypeAhead *self)
{
  const TrayDeed *last = g_queue_peek_tail (&self->deeds);

  if (!stop_if_early (self, buffer))
    return;

  /* Typing erases the selection itself, in the same step of undo. */
  if (last != NULL && tray_deed_erases_selection (last))
    tray_deed_free (g_queue_pop_tail (&self->deeds));
  hold (self, tray_deed_new_typing (text, length));
}

/* The menu erases the selection, and an input method what it has typed. What overwriting takes
 * after the cursor is only known when the typing has its turn. */
static void
on_delete_range (GtkTextBuffer *buffer, GtkTextIter *from, GtkTextIter *to, TrayTypeAhead *self)
{
  GtkTextIter start;
  GtkTextIter end;

  if (!stop_if_early (self, buffer))
    return;

  gtk_text_buffer_get_selection_bounds (buffer, &start, &end);
  if (gtk_text_iter_equal (from, &start) && gtk_text_iter_equal (to, &end))
    hold (self, tray_deed_new_erase_selection ());
  else if (gtk_text_iter_equal (to, &start))
    hold (self, tray_deed_new_erase_before_cursor (gtk_text_iter_get_offset (to) -
                                                   gtk_text_iter_get_offset (from)));
}

static gboolean
is_all_selected (GtkTextBuffer *buffer)
{
  GtkTextIter start;
  GtkTextIter end;

  return gtk_text_buffer_get_selection_bounds (buffer, &start, &end) &&
         gtk_text_iter_is_start (&start) && gtk_text_iter_is_end (&end);
}

/* A click or the menu, since keys that move the cursor are held before they get so far. */
static void
on_mark_set (GtkTextBuffer *buffer, GtkTextIter *at, GtkTextMark *mark, TrayTypeAhead *self)
{
  gboolean is_cursor = mark == gtk_text_buffer_get_insert (buffer);

  if (!is_early (self) || (!is_cursor && mark != gtk_text_buffer_get_selection_bound (buffer)))
    return;

  /* The bound alone moves when GTK loses the primary clipboard, which held keys must not notice. */
  self->has_strayed = TRUE;
  if (!is_cursor)
    return;
  if (tray_text_view_is_refilling (self->view) && is_all_selected (buffer))
    hold (self, tray_deed_new_select_all ());
  else if (!tray_text_view_is_emptying (self->view))
    hold (self, tray_deed_new_selection (buffer));
}

/* Early or not: the text takes a while to come, and the note may be left meanwhile. */
static void
on_paste (GtkTextView *view, TrayTypeAhead *self)
{
  g_signal_stop_emission_by_name (view, "paste-clipboard");
  hold (self, tray_deed_new_paste ());
}

static void
on_undo (GtkTextBuffer *buffer, TrayTypeAhead *self)
{
  if (stop_if_early (self, buffer))
    hold (self, tray_deed_new_action ("text.undo"));
}

static void
on_redo (GtkTextBuffer *buffer, TrayTypeAhead *self)
{
  if (stop_if_early (self, buffer))
    hold (self, tray_deed_new_action ("text.redo"));
}

/* These come to no signal while there is nothing yet to undo. */
static gboolean
on_undo_key (GtkWidget *view, GVariant *action, gpointer self)
{
  if (!is_early (self))
    return FALSE;

  hold (self, tray_deed_new_action (g_variant_get_string (action, NULL)));
  return TRUE;
}

/* A marshaller, since it takes signals with any arguments. */
static void
on_key_signal (GClosure *closure,
               GValue *result,
               guint n_values,
               const GValue *values,
               gpointer hint,
               gpointer marshal_data)
{
  TrayTypeAhead *self = closure->data;

  if (stop_if_early (self, self->view))
    hold (self,
          tray_deed_new_signal (((GSignalInvocationHint *) hint)->signal_id, values, n_values));
}

static void
watch_key_signals (TrayTypeAhead *self)
{
  static const char *const signals[] = {
    "move-cursor",   "select-all",     "backspace",        "delete-from-cursor",
    "cut-clipboard", "copy-clipboard", "toggle-overwrite",
  };

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      GClosure *closure = g_closure_new_object (sizeof (GClosure), G_OBJECT (self));

      g_closure_set_marshal (closure, on_key_signal);
      g_signal_connect_closure (self->view, signals[i], closure, FALSE);
    }
}

static void
watch_undo_keys (TrayTypeAhead *self)
{
  static const char *const keys[][2] = {
    { "<Control>z", "text.undo" },
    { "<Control><Shift>z|<Control>y", "text.redo" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i][0]),
                                         gtk_callback_action_new (on_undo_key, self, NULL), "s",
                                         keys[i][1]));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->view), controller);
}

static void
tray_type_ahead_class_init (TrayTypeAheadClass *klass)
{
}

static void
tray_type_ahead_init (TrayTypeAhead *self)
{
}

TrayTypeAhead *
tray_type_ahead_new (TrayTextView *view)
{
  TrayTypeAhead *self = g_object_new (TRAY_TYPE_TYPE_AHEAD, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));

  self->view = view;
  watch_key_signals (self);
  watch_undo_keys (self);
  g_signal_connect_object (view, "paste-clipboard", G_CALLBACK (on_paste), self, 0);
  g_signal_connect_object (view, "refilled", G_CALLBACK (remember_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "refilled", G_CALLBACK (resume), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "composed", G_CALLBACK (resume), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (on_insert_text), self, 0);
  g_signal_connect_object (buffer, "delete-range", G_CALLBACK (on_delete_range), self, 0);
  g_signal_connect_object (buffer, "mark-set", G_CALLBACK (on_mark_set), self, 0);
  g_signal_connect_object (buffer, "undo", G_CALLBACK (on_undo), self, 0);
  g_signal_connect_object (buffer, "redo", G_CALLBACK (on_redo), self, 0);
  return self;
}

#include "notes/tray-type-ahead.h"

/* The program that holds the clipboard may never answer. */
#define PASTE_PATIENCE_SECONDS 2

typedef struct
{
  TrayDeedFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Deed;

struct _TrayTypeAhead
{
  GObject parent_instance;

  TrayTextView *view;
  /* The oldest first. */
  GQueue deeds;
  gboolean is_replaying;
  guint replay_source;
  /* While the clipboard is being read for the first deed. */
  GCancellable *pasting;
};

G_DEFINE_FINAL_TYPE (TrayTypeAhead, tray_type_ahead, G_TYPE_OBJECT)

static gboolean take_turn (gpointer data);

/* Deeds */

/* As GTK does with what an input method gives it. */
static void
type_text (TrayTextView *text_view, gpointer text)
{
  GtkTextView *view = GTK_TEXT_VIEW (text_view);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextMark *cursor = gtk_text_buffer_get_insert (buffer);
  GtkTextIter at;

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_iter_at_mark (buffer, &at, cursor);
  if (!gtk_text_buffer_delete_selection (buffer, TRUE, TRUE) &&
      gtk_text_view_get_overwrite (view) && !gtk_text_iter_ends_line (&at) &&
      !g_str_equal (text, "\n"))
    g_signal_emit_by_name (view, "delete-from-cursor", GTK_DELETE_CHARS, 1);
  gtk_text_buffer_insert_at_cursor (buffer, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_view_scroll_mark_onscreen (view, cursor);
}

/* Until the text has been read, there is none. */
static void
paste_text (TrayTextView *view, gpointer text)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));

  if (text == NULL)
    return;

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete_selection (buffer, TRUE, TRUE);
  g_signal_emit_by_name (view, "insert-at-cursor", text);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (view), gtk_text_buffer_get_insert (buffer));
}

typedef struct
{
  /* The view or its buffer. A reference would keep the view alive through its own deeds. */
  gpointer instance;
  guint signal;
  guint n_values;
  /* Room for the instance, then the arguments. */
  GValue values[];
} Emission;

static void
emit_again (TrayTextView *view, gpointer data)
{
  Emission *emission = data;

  g_value_init_from_instance (emission->values, emission->instance);
  g_signal_emitv (emission->values, emission->signal, 0, NULL);
}

static void
emission_free (gpointer data)
{
  Emission *emission = data;

  for (guint i = 0; i < emission->n_values; i++)
    g_value_unset (&emission->values[i]);
  g_free (emission);
}

/* Replaying */

static void
replay_first (TrayTypeAhead *self)
{
  g_autofree Deed *deed = g_queue_pop_head (&self->deeds);

  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);

  self->is_replaying = TRUE;
  deed->func (self->view, deed->data);
  self->is_replaying = FALSE;
  deed->free_data (deed->data);
}

static void
resume (TrayTypeAhead *self)
{
  if (!tray_type_ahead_is_empty (self) && !tray_text_view_is_refilling (self->view) &&
      self->replay_source == 0)
    self->replay_source = g_idle_add_full (TRAY_TEXT_VIEW_PRIORITY, take_turn, self, NULL);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);
  TrayTypeAhead *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  ((Deed *) g_queue_peek_head (&self->deeds))->data = text;
  g_clear_handle_id (&self->replay_source, g_source_remove);
  resume (self);
}

/* One deed a turn. A paste is waited for, or what follows would overtake it. */
static gboolean
take_turn (gpointer data)
{
  TrayTypeAhead *self = data;
  const Deed *deed = g_queue_peek_head (&self->deeds);

  if (deed->func == paste_text && self->pasting == NULL)
    {
      self->pasting = g_cancellable_new ();
      self->replay_source = g_timeout_add_seconds (PASTE_PATIENCE_SECONDS, take_turn, self);
      gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self->view)),
                                     self->pasting, on_clipboard_read, self);
      return G_SOURCE_REMOVE;
    }

  self->replay_source = 0;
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
hold (TrayTypeAhead *self, Deed deed)
{
  g_queue_push_tail (&self->deeds, g_memdup2 (&deed, sizeof deed));
}

void
tray_type_ahead_then (TrayTypeAhead *self,
                      TrayDeedFunc func,
                      gpointer data,
                      GDestroyNotify free_data)
{
  gboolean is_first = tray_type_ahead_is_empty (self);

  hold (self, (Deed){ func, data, free_data });
  if (is_first)
    replay_first (self);
}

/* Stops the signal that @instance is emitting, if it comes too early. Returns whether it did. */
static gboolean
stop_if_early (TrayTypeAhead *self, gpointer instance)
{
  if (self->is_replaying || tray_text_view_is_changing_itself (self->view) ||
      (tray_type_ahead_is_empty (self) && !tray_text_view_is_refilling (self->view)))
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
  if (stop_if_early (self, buffer))
    hold (self, (Deed){ type_text, g_strndup (text, length), g_free });
}

/* What is typed over is only known when the typing has its turn. */
static void
on_delete_range (GtkTextBuffer *buffer, GtkTextIter *from, GtkTextIter *to, TrayTypeAhead *self)
{
  stop_if_early (self, buffer);
}

static void
on_paste (GtkTextView *view, TrayTypeAhead *self)
{
  if (stop_if_early (self, view))
    hold (self, (Deed){ paste_text, NULL, g_free });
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
  gpointer instance = g_value_get_object (values);
  Emission *emission;

  if (!stop_if_early (self, instance))
    return;

  emission = g_malloc0 (sizeof (Emission) + sizeof (GValue) * n_values);
  emission->instance = instance;
  emission->signal = ((GSignalInvocationHint *) hint)->signal_id;
  emission->n_values = n_values;
  for (guint i = 1; i < n_values; i++)
    g_value_copy (&values[i], g_value_init (&emission->values[i], G_VALUE_TYPE (&values[i])));
  hold (self, (Deed){ emit_again, emission, emission_free });
}

static void
watch (TrayTypeAhead *self, gpointer instance, const char *signal)
{
  GClosure *closure = g_closure_new_object (sizeof (GClosure), G_OBJECT (self));

  g_closure_set_marshal (closure, on_key_signal);
  g_signal_connect_closure (instance, signal, closure, FALSE);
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
  static const char *const key_signals[] = {
    "move-cursor",        "select-all",    "set-anchor",     "backspace",
    "delete-from-cursor", "cut-clipboard", "copy-clipboard", "toggle-overwrite",
  };
  TrayTypeAhead *self = g_object_new (TRAY_TYPE_TYPE_AHEAD, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));

  self->view = view;
  for (guint i = 0; i < G_N_ELEMENTS (key_signals); i++)
    watch (self, view, key_signals[i]);
  watch (self, buffer, "undo");
  watch (self, buffer, "redo");
  g_signal_connect_object (view, "paste-clipboard", G_CALLBACK (on_paste), self, 0);
  g_signal_connect_object (view, "refilled", G_CALLBACK (resume), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (on_insert_text), self, 0);
  g_signal_connect_object (buffer, "delete-range", G_CALLBACK (on_delete_range), self, 0);
  return self;
}

#include "notes/tray-note-saver.h"

#include "notes/tray-pieces.h"

/* From a change to its saving. Further typing does not put that off. */
#define SAVE_DELAY_MILLISECONDS 400

/* Well under a millisecond's copying. */
#define MAX_BYTES_AT_ONCE 200000

/* A text on its way to a note. */
typedef struct
{
  TrayNotebook *notebook;
  TrayNote *note;
  TrayPieces *text;
  GCancellable *joining;
} Delivery;

struct _TrayNoteSaver
{
  GObject parent_instance;

  TrayPieces *text;
  TrayNotebook *notebook;
  TrayNote *note;
  guint save_source;
  Delivery *delivery;
};

G_DEFINE_FINAL_TYPE (TrayNoteSaver, tray_note_saver, G_TYPE_OBJECT)

static guint saved_signal;

static void
delivery_free (Delivery *delivery)
{
  g_cancellable_cancel (delivery->joining);
  g_object_unref (delivery->joining);
  g_object_unref (delivery->notebook);
  g_object_unref (delivery->note);
  tray_pieces_free (delivery->text);
  g_free (delivery);
}

static void
deliver (TrayNoteSaver *self, GRefString *text)
{
  Delivery *delivery = g_steal_pointer (&self->delivery);

  tray_notebook_set_text (delivery->notebook, delivery->note, text);
  g_signal_emit (self, saved_signal, 0, delivery->note);
  delivery_free (delivery);
}

static void
deliver_now (TrayNoteSaver *self)
{
  g_autoptr (GRefString) text = NULL;

  if (self->delivery == NULL)
    return;

  text = tray_pieces_join (self->delivery->text);
  deliver (self, text);
}

static void
join_in_thread (GTask *task, gpointer source, gpointer pieces, GCancellable *cancellable)
{
  g_task_return_pointer (task, tray_pieces_join (pieces), (GDestroyNotify) g_ref_string_release);
}

static void
on_joined (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GRefString) text = g_task_propagate_pointer (G_TASK (result), NULL);

  /* Or it was cancelled, and the saver may be gone. */
  if (text != NULL)
    deliver (self, text);
}

static void
deliver_soon (TrayNoteSaver *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->delivery->joining, on_joined, self);

  g_task_set_task_data (task, tray_pieces_copy (self->delivery->text),
                        (GDestroyNotify) tray_pieces_free);
  g_task_run_in_thread (task, join_in_thread);
}

gboolean
tray_note_saver_is_saving (TrayNoteSaver *self, TrayNote *note)
{
  return self->delivery != NULL && self->delivery->note == note;
}

void
tray_note_saver_save (TrayNoteSaver *self)
{
  if (self->save_source == 0)
    return;
  g_clear_handle_id (&self->save_source, g_source_remove);

  /* An older text of this note is of no more use, but another note's must arrive. */
  if (tray_note_saver_is_saving (self, self->note))
    g_clear_pointer (&self->delivery, delivery_free);
  deliver_now (self);

  self->delivery = g_new (Delivery, 1);
  *self->delivery = (Delivery){ g_object_ref (self->notebook), g_object_ref (self->note),
                                tray_pieces_copy (self->text), g_cancellable_new () };
  if (tray_pieces_count_bytes (self->text) <= MAX_BYTES_AT_ONCE)
    deliver_now (self);
  else
    deliver_soon (self);
}

void
tray_note_saver_finish (TrayNoteSaver *self)
{
  tray_note_saver_save (self);
  deliver_now (self);
}

void
tray_note_saver_set_note (TrayNoteSaver *self, TrayNotebook *notebook, TrayNote *note)
{
  tray_note_saver_save (self);
  g_set_object (&self->notebook, notebook);
  g_set_object (&self->note, note);
}

static gboolean
on_save_due (gpointer self)
{
  tray_note_saver_save (self);
  return G_SOURCE_REMOVE;
}

static void
save_soon (TrayNoteSaver *self)
{
  if (self->note != NULL && self->save_source == 0)
    self->save_source = g_timeout_add (SAVE_DELAY_MILLISECONDS, on_save_due, self);
}

static void
on_insert_text (TrayNoteSaver *self, const GtkTextIter *at, const char *text, int length)
{
  tray_pieces_insert (self->text, gtk_text_iter_get_offset (at), text, length);
  save_soon (self);
}

static void
on_delete_range (TrayNoteSaver *self, const GtkTextIter *from, const GtkTextIter *to)
{
  tray_pieces_delete (self->text, gtk_text_iter_get_offset (from), gtk_text_iter_get_offset (to));
  save_soon (self);
}

static void
tray_note_saver_finalize (GObject *object)
{
  TrayNoteSaver *self = TRAY_NOTE_SAVER (object);

  g_warn_if_fail (self->save_source == 0 && self->delivery == NULL);
  tray_pieces_free (self->text);
  g_clear_object (&self->notebook);
  g_clear_object (&self->note);

  G_OBJECT_CLASS (tray_note_saver_parent_class)->finalize (object);
}

static void
tray_note_saver_class_init (TrayNoteSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_note_saver_finalize;

  saved_signal = g_signal_new ("saved", TRAY_TYPE_NOTE_SAVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, TRAY_TYPE_NOTE);
}

static void
tray_note_saver_init (TrayNoteSaver *self)
{
  self->text = tray_pieces_new ();
}

TrayNoteSaver *
tray_note_saver_new (GtkTextBuffer *buffer)
{
  TrayNoteSaver *self = g_object_new (TRAY_TYPE_NOTE_SAVER, NULL);

  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (on_insert_text), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "delete-range", G_CALLBACK (on_delete_range), self,
                           G_CONNECT_SWAPPED);
  return self;
}

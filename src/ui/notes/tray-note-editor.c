#include "notes/tray-note-editor.h"

#include "notes/tray-note-page.h"

/* From a change to its saving. Further typing does not put that off. */
#define SAVE_DELAY_MILLISECONDS 400

#define PORTION_BYTES 16000

struct _TrayNoteEditor
{
  TrayTextView parent_instance;

  TrayNotebook *notebook;
  TrayNote *note;
  guint save_source;

  /* While the buffer is being filled: what is left of the note's text. */
  const char *rest;
};

G_DEFINE_FINAL_TYPE (TrayNoteEditor, tray_note_editor, TRAY_TYPE_TEXT_VIEW)

void
tray_note_editor_save (TrayNoteEditor *self)
{
  GtkTextBuffer *buffer;
  g_autofree char *text = NULL;
  GtkTextIter start;
  GtkTextIter end;

  if (self->save_source == 0)
    return;
  g_clear_handle_id (&self->save_source, g_source_remove);

  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  text = gtk_text_buffer_get_slice (buffer, &start, &end, TRUE);
  tray_notebook_set_text (self->notebook, self->note, text);
}

static gboolean
on_save_due (gpointer self)
{
  tray_note_editor_save (self);
  return G_SOURCE_REMOVE;
}

static void
on_changed (TrayNoteEditor *self)
{
  if (self->note != NULL && self->rest == NULL && self->save_source == 0)
    self->save_source = g_timeout_add (SAVE_DELAY_MILLISECONDS, on_save_due, self);
}

/* Appends the next lines. One that is too long for GTK to lay out in time is broken. */
static gboolean
tray_note_editor_fill_portion (TrayTextView *view)
{
  TrayNoteEditor *self = TRAY_NOTE_EDITOR (view);
  g_autoptr (GString) portion = g_string_new (NULL);
  const char *p = self->rest;

  while (*p != '\0' && portion->len < PORTION_BYTES)
    {
      const char *line = p;

      while (*p != '\0' && *p != '\n' && !tray_note_line_is_full (p - line, (guchar) *p))
        p = g_utf8_next_char (p);
      g_string_append_len (portion, line, p - line);
      if (*p != '\0')
        g_string_append_c (portion, '\n');
      if (*p == '\n' || *p == ' ')
        p++;
    }
  tray_text_view_append (view, portion->str, portion->len);
  self->rest = *p != '\0' ? p : NULL;
  gtk_text_view_set_editable (GTK_TEXT_VIEW (self), self->rest == NULL && self->note != NULL);
  return self->rest != NULL;
}

static void
let_go (TrayNoteEditor *self)
{
  tray_note_editor_save (self);
  g_clear_object (&self->note);
  g_clear_object (&self->notebook);
}

void
tray_note_editor_set_note (TrayNoteEditor *self,
                           TrayNotebook *notebook,
                           TrayNote *note,
                           TrayPlace place)
{
  if (note == self->note)
    {
      tray_text_view_reveal (TRAY_TEXT_VIEW (self), place);
      return;
    }

  let_go (self);
  g_set_object (&self->notebook, notebook);
  g_set_object (&self->note, note);
  self->rest = note != NULL ? tray_note_get_text (note) : "";
  gtk_text_view_set_editable (GTK_TEXT_VIEW (self), FALSE);
  tray_text_view_refill (TRAY_TEXT_VIEW (self), place);
}

/* Until it is filled it cannot be edited. A short wait is better than lost typing. */
static gboolean
on_key_pressed (GtkEventController *keys,
                guint key,
                guint code,
                GdkModifierType state,
                TrayTextView *self)
{
  if (!gdk_key_event_is_modifier (gtk_event_controller_get_current_event (keys)) &&
      !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    tray_text_view_finish_refill (self);
  return GDK_EVENT_PROPAGATE;
}

static void
tray_note_editor_unmap (GtkWidget *widget)
{
  tray_note_editor_save (TRAY_NOTE_EDITOR (widget));

  GTK_WIDGET_CLASS (tray_note_editor_parent_class)->unmap (widget);
}

static void
tray_note_editor_dispose (GObject *object)
{
  let_go (TRAY_NOTE_EDITOR (object));

  G_OBJECT_CLASS (tray_note_editor_parent_class)->dispose (object);
}

static void
tray_note_editor_class_init (TrayNoteEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tray_note_editor_dispose;
  GTK_WIDGET_CLASS (klass)->unmap = tray_note_editor_unmap;
  TRAY_TEXT_VIEW_CLASS (klass)->fill_portion = tray_note_editor_fill_portion;
}

static void
tray_note_editor_init (TrayNoteEditor *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "paste-clipboard", G_CALLBACK (tray_text_view_finish_refill), NULL);

  gtk_text_view_set_pixels_below_lines (view, 3);
  g_signal_connect_object (gtk_text_view_get_buffer (view), "changed", G_CALLBACK (on_changed),
                           self, G_CONNECT_SWAPPED);
}

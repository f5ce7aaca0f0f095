#include "notes/tray-note-editor.h"

#include "notes/tray-note-page.h"
#include "notes/tray-type-ahead.h"

#define PORTION_BYTES 16000
/* What even a small window shows of a note. */
#define LEAST_LINES_IN_SIGHT 5
#define LEAST_CHARS_IN_SIGHT 300

struct _TrayNoteEditor
{
  TrayTextView parent_instance;

  TrayTypeAhead *type_ahead;
  TrayNoteSaver *saver;

  TrayNotebook *notebook;
  TrayNote *note;

  /* While the buffer is being filled: what is left of the note's text. */
  const char *rest;
  /* The place that was asked for, or shown at a paste or on hiding: whichever came last. */
  TrayPlace last_place;
};

G_DEFINE_FINAL_TYPE (TrayNoteEditor, tray_note_editor, TRAY_TYPE_TEXT_VIEW)

TrayNoteSaver *
tray_note_editor_get_saver (TrayNoteEditor *self)
{
  return self->saver;
}

void
tray_note_editor_save (TrayNoteEditor *self)
{
  tray_note_saver_save (self->saver);
}

static void
finish_saving (TrayTextView *view, gpointer data)
{
  tray_note_saver_finish (TRAY_NOTE_EDITOR (view)->saver);
}

void
tray_note_editor_finish (TrayNoteEditor *self, TrayDeed *then)
{
  /* An unfinished accent would hold everything up. */
  gtk_text_view_reset_im_context (GTK_TEXT_VIEW (self));
  tray_type_ahead_then (self->type_ahead, tray_deed_new (finish_saving, NULL, NULL));
  tray_type_ahead_then (self->type_ahead, then);
}

/* Only a whole text may be saved. */
static void
on_refilled (TrayNoteEditor *self)
{
  tray_note_saver_set_note (self->saver, self->notebook, self->note);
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
  self->rest = p;
  return *p != '\0';
}

typedef struct
{
  TrayNotebook *notebook;
  TrayNote *note;
  TrayPlace place;
  /* Typing was waiting, whose own moves @place knows nothing of. */
  gboolean is_behind_typing;
} Wish;

static void
wish_free (gpointer data)
{
  Wish *wish = data;

  g_clear_object (&wish->notebook);
  g_clear_object (&wish->note);
  g_free (wish);
}

static void
grant_wish (TrayTextView *view, gpointer data)
{
  TrayNoteEditor *self = TRAY_NOTE_EDITOR (view);
  const Wish *wish = data;

  if (wish->note == self->note)
    {
      if (!wish->is_behind_typing)
        tray_text_view_reveal (view, wish->place);
      return;
    }

  tray_note_saver_set_note (self->saver, NULL, NULL);
  if (tray_note_saver_is_saving (self->saver, wish->note))
    tray_note_saver_finish (self->saver);

  g_set_object (&self->notebook, wish->notebook);
  g_set_object (&self->note, wish->note);
  self->rest = wish->note != NULL ? tray_note_get_text (wish->note) : "";
  tray_text_view_refill (view, wish->place);
}

void
tray_note_editor_set_note (TrayNoteEditor *self,
                           TrayNotebook *notebook,
                           TrayNote *note,
                           TrayPlace place)
{
  Wish *wish = g_new0 (Wish, 1);

  g_set_object (&wish->notebook, notebook);
  g_set_object (&wish->note, note);
  wish->place = self->last_place = place;
  wish->is_behind_typing = !tray_type_ahead_is_empty (self->type_ahead);
  tray_type_ahead_then (self->type_ahead, tray_deed_new (grant_wish, wish, wish_free));
}

/* A place that was taken before its text was laid out has its bottom at its top. */
static gboolean
is_in_place (const GtkTextIter *line, TrayPlace place)
{
  int offset = gtk_text_iter_get_offset (line);
  GtkTextIter top;

  if (offset < place.top)
    return FALSE;
  if (offset <= place.bottom)
    return TRUE;

  gtk_text_buffer_get_iter_at_offset (gtk_text_iter_get_buffer (line), &top, place.top);
  return offset - place.top < LEAST_CHARS_IN_SIGHT &&
         gtk_text_iter_get_line (line) - gtk_text_iter_get_line (&top) < LEAST_LINES_IN_SIGHT;
}

TrayPlace
tray_note_editor_get_place (TrayNoteEditor *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  GtkTextIter line;

  if (!tray_type_ahead_is_empty (self->type_ahead) ||
      tray_text_view_is_refilling (TRAY_TEXT_VIEW (self)))
    return self->last_place;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    return tray_text_view_get_place (TRAY_TEXT_VIEW (self));

  /* Hidden, it does not scroll after the keys that had to wait. */
  gtk_text_buffer_get_iter_at_mark (buffer, &line, gtk_text_buffer_get_insert (buffer));
  gtk_text_iter_set_line_offset (&line, 0);
  if (is_in_place (&line, self->last_place))
    return self->last_place;
  return (TrayPlace){ gtk_text_iter_get_offset (&line), gtk_text_iter_get_offset (&line) };
}

static void
remember_place (TrayNoteEditor *self)
{
  self->last_place = tray_note_editor_get_place (self);
}

static void
tray_note_editor_move_cursor (GtkTextView *view, GtkMovementStep step, int count, gboolean selects)
{
  GTK_TEXT_VIEW_CLASS (tray_note_editor_parent_class)->move_cursor (view, step, count, selects);

  if (step == GTK_MOVEMENT_BUFFER_ENDS && !tray_text_view_is_refilling (TRAY_TEXT_VIEW (view)))
    tray_text_view_show_cursor (TRAY_TEXT_VIEW (view));
}

static void
tray_note_editor_unmap (GtkWidget *widget)
{
  TrayNoteEditor *self = TRAY_NOTE_EDITOR (widget);

  remember_place (self);
  tray_note_editor_save (self);

  GTK_WIDGET_CLASS (tray_note_editor_parent_class)->unmap (widget);
}

static void
tray_note_editor_dispose (GObject *object)
{
  TrayNoteEditor *self = TRAY_NOTE_EDITOR (object);

  if (self->type_ahead != NULL)
    {
      tray_type_ahead_finish (self->type_ahead);
      tray_note_saver_finish (self->saver);
    }
  g_clear_object (&self->type_ahead);
  g_clear_object (&self->saver);
  g_clear_object (&self->note);
  g_clear_object (&self->notebook);

  G_OBJECT_CLASS (tray_note_editor_parent_class)->dispose (object);
}

static void
tray_note_editor_class_init (TrayNoteEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tray_note_editor_dispose;
  GTK_WIDGET_CLASS (klass)->unmap = tray_note_editor_unmap;
  GTK_TEXT_VIEW_CLASS (klass)->move_cursor = tray_note_editor_move_cursor;
  TRAY_TEXT_VIEW_CLASS (klass)->fill_portion = tray_note_editor_fill_portion;
}

static void
tray_note_editor_init (TrayNoteEditor *self)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);

  /* In this order: the place is taken before a paste is held, and the saver sees nothing that is.
   */
  g_signal_connect (self, "paste-clipboard", G_CALLBACK (remember_place), NULL);
  self->type_ahead = tray_type_ahead_new (TRAY_TEXT_VIEW (self));
  self->saver = tray_note_saver_new (gtk_text_view_get_buffer (view));

  gtk_text_view_set_editable (view, TRUE);
  gtk_text_view_set_pixels_above_lines (view, 3);
  g_signal_connect (self, "refilled", G_CALLBACK (on_refilled), NULL);
}

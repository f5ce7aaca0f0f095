#include "config.h"

#include "notes/tray-note.h"

#include "notes/tray-note-page.h"

#include <glib/gi18n.h>

struct _TrayNote
{
  GObject parent_instance;

  gint64 id;
  char *title;
  GRefString *text;

  GFile *file;
  char *file_stamp;
  char *file_error;
  /* What the file gave, if the text is edited to differ. */
  GRefString *file_text;
};

G_DEFINE_FINAL_TYPE (TrayNote, tray_note, G_TYPE_OBJECT)

static guint changed_signal;

static void
tray_note_finalize (GObject *object)
{
  TrayNote *self = TRAY_NOTE (object);

  g_free (self->title);
  g_clear_pointer (&self->text, g_ref_string_release);
  g_clear_object (&self->file);
  g_free (self->file_stamp);
  g_free (self->file_error);
  g_clear_pointer (&self->file_text, g_ref_string_release);

  G_OBJECT_CLASS (tray_note_parent_class)->finalize (object);
}

static void
tray_note_class_init (TrayNoteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_note_finalize;

  changed_signal = g_signal_new ("changed", TRAY_TYPE_NOTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tray_note_init (TrayNote *self)
{
}

TrayNote *
tray_note_new (gint64 id, const char *title)
{
  TrayNote *self = g_object_new (TRAY_TYPE_NOTE, NULL);

  self->id = id;
  self->title = g_strdup (title != NULL ? title : "");
  return self;
}

gint64
tray_note_get_id (TrayNote *self)
{
  g_return_val_if_fail (TRAY_IS_NOTE (self), 0);

  return self->id;
}

const char *
tray_note_get_title (TrayNote *self)
{
  g_return_val_if_fail (TRAY_IS_NOTE (self), NULL);

  return *self->title != '\0' ? self->title : _ ("Untitled Note");
}

const char *
tray_note_get_own_title (TrayNote *self)
{
  g_return_val_if_fail (TRAY_IS_NOTE (self), NULL);

  return self->title;
}

GRefString *
tray_note_get_text (TrayNote *self)
{
  g_return_val_if_fail (TRAY_IS_NOTE (self), NULL);

  return self->text;
}

void
tray_note_set_text (TrayNote *self, GRefString *text)
{
  g_autoptr (GRefString) old_text = NULL;

  g_return_if_fail (TRAY_IS_NOTE (self) && text != NULL);

  old_text = self->text;
  self->text = g_ref_string_acquire (text);
  g_free (self->title);
  self->title = tray_note_dup_title (text);

  if (self->file != NULL && self->file_text == NULL)
    self->file_text = g_steal_pointer (&old_text);
  if (g_strcmp0 (self->file_text, text) == 0)
    g_clear_pointer (&self->file_text, g_ref_string_release);
  g_signal_emit (self, changed_signal, 0);
}

GFile *
tray_note_get_file (TrayNote *self)
{
  g_return_val_if_fail (TRAY_IS_NOTE (self), NULL);

  return self->file_text == NULL ? self->file : NULL;
}

const char *
tray_note_get_file_stamp (TrayNote *self)
{
  g_return_val_if_fail (TRAY_IS_NOTE (self), NULL);

  return self->file_stamp;
}

void
tray_note_set_file (TrayNote *self, GFile *file, const char *stamp)
{
  g_return_if_fail (TRAY_IS_NOTE (self) && G_IS_FILE (file));

  g_set_object (&self->file, file);
  g_free (self->file_stamp);
  self->file_stamp = g_strdup (stamp);
  g_clear_pointer (&self->file_text, g_ref_string_release);
  g_signal_emit (self, changed_signal, 0);
}

const char *
tray_note_get_file_error (TrayNote *self)
{
  g_return_val_if_fail (TRAY_IS_NOTE (self), NULL);

  return self->file_error;
}

void
tray_note_set_file_error (TrayNote *self, const char *message)
{
  g_return_if_fail (TRAY_IS_NOTE (self));

  if (g_strcmp0 (self->file_error, message) == 0)
    return;

  g_free (self->file_error);
  self->file_error = g_strdup (message);
  g_signal_emit (self, changed_signal, 0);
}

#include "notes/tray-text-mirror.h"

struct _TrayTextMirror
{
  GObject parent_instance;

  GString *text;
  /* Where the last change was, in bytes and in characters. The next is most often near it. */
  gssize byte;
  gssize character;
};

G_DEFINE_FINAL_TYPE (TrayTextMirror, tray_text_mirror, G_TYPE_OBJECT)

static gboolean
starts_character (char byte)
{
  return (byte & 0xc0) != 0x80;
}

/* Unlike g_utf8_strlen(), this need not wait for one byte to know which is next. */
static gssize
count_characters (const char *text, gssize n_bytes)
{
  gssize count = 0;

  for (gssize i = 0; i < n_bytes; i++)
    count += starts_character (text[i]);
  return count;
}

/* Returns the byte at which @iter stands. */
static gssize
move_to (TrayTextMirror *self, const GtkTextIter *iter)
{
  const char *text = self->text->str;
  gssize target = gtk_text_iter_get_offset (iter);

  /* A byte for each character that is missing never goes too far. */
  while (self->character != target)
    {
      gssize step = target - self->character;

      self->character += step > 0 ? count_characters (text + self->byte, step)
                                  : -count_characters (text + self->byte + step, -step);
      self->byte += step;
    }
  while (!starts_character (text[self->byte]))
    self->byte++;
  return self->byte;
}

static void
on_insert_text (TrayTextMirror *self, const GtkTextIter *at, const char *text, int length)
{
  g_string_insert_len (self->text, move_to (self, at), text, length);
}

static void
on_delete_range (TrayTextMirror *self, const GtkTextIter *from, const GtkTextIter *to)
{
  gssize end = move_to (self, to);
  gssize start = move_to (self, from);

  g_string_erase (self->text, start, end - start);

  /* A string never gives back its room. */
  if (self->text->len == 0)
    {
      g_string_free (self->text, TRUE);
      self->text = g_string_new (NULL);
    }
}

static void
tray_text_mirror_finalize (GObject *object)
{
  g_string_free (TRAY_TEXT_MIRROR (object)->text, TRUE);

  G_OBJECT_CLASS (tray_text_mirror_parent_class)->finalize (object);
}

static void
tray_text_mirror_class_init (TrayTextMirrorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_text_mirror_finalize;
}

static void
tray_text_mirror_init (TrayTextMirror *self)
{
  self->text = g_string_new (NULL);
}

TrayTextMirror *
tray_text_mirror_new (GtkTextBuffer *buffer)
{
  TrayTextMirror *self = g_object_new (TRAY_TYPE_TEXT_MIRROR, NULL);

  g_signal_connect_object (buffer, "insert-text", G_CALLBACK (on_insert_text), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (buffer, "delete-range", G_CALLBACK (on_delete_range), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const char *
tray_text_mirror_get_text (TrayTextMirror *self)
{
  return self->text->str;
}

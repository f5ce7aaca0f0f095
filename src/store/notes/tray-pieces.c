#include "notes/tray-pieces.h"

/* Splitting a piece walks its characters. */
#define PIECE_BYTES 16000

typedef struct
{
  GBytes *bytes;
  gsize n_characters;
} Piece;

struct _TrayPieces
{
  /* None is empty. */
  GArray *pieces;
};

static Piece *
get_piece (const TrayPieces *self, guint index)
{
  return &g_array_index (self->pieces, Piece, index);
}

static void
piece_clear (gpointer piece)
{
  g_bytes_unref (((Piece *) piece)->bytes);
}

TrayPieces *
tray_pieces_new (void)
{
  TrayPieces *self = g_new (TrayPieces, 1);

  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_array_set_clear_func (self->pieces, piece_clear);
  return self;
}

TrayPieces *
tray_pieces_copy (const TrayPieces *self)
{
  TrayPieces *copy = tray_pieces_new ();

  g_array_append_vals (copy->pieces, self->pieces->data, self->pieces->len);
  for (guint i = 0; i < copy->pieces->len; i++)
    g_bytes_ref (get_piece (copy, i)->bytes);
  return copy;
}

void
tray_pieces_free (TrayPieces *self)
{
  g_array_unref (self->pieces);
  g_free (self);
}

static void
split_piece (TrayPieces *self, guint index, gsize offset)
{
  Piece whole = *get_piece (self, index);
  gsize size;
  const char *text = g_bytes_get_data (whole.bytes, &size);
  gsize cut = g_utf8_offset_to_pointer (text, (glong) offset) - text;
  Piece rest = { g_bytes_new_from_bytes (whole.bytes, cut, size - cut),
                 whole.n_characters - offset };

  *get_piece (self, index) = (Piece){ g_bytes_new_from_bytes (whole.bytes, 0, cut), offset };
  g_array_insert_val (self->pieces, index + 1, rest);
  g_bytes_unref (whole.bytes);
}

/* Makes a piece start at @offset, and returns its index. */
static guint
split_at (TrayPieces *self, gsize offset)
{
  guint index = 0;

  for (; offset > 0; index++)
    {
      if (offset < get_piece (self, index)->n_characters)
        split_piece (self, index, offset);
      offset -= get_piece (self, index)->n_characters;
    }
  return index;
}

/* The compiler does many bytes at a time here; g_utf8_strlen() takes ten times as long. */
static gsize
count_characters (const char *text, gsize n_bytes)
{
  guint n_characters = 0;

  for (gsize i = 0; i < n_bytes; i++)
    n_characters += ((guchar) text[i] & 0xC0) != 0x80;
  return n_characters;
}

void
tray_pieces_insert (TrayPieces *self, gsize offset, const char *text, gsize n_bytes)
{
  const char *end = text + n_bytes;

  for (guint index = split_at (self, offset); text < end; index++)
    {
      const char *cut =
          end - text > PIECE_BYTES ? g_utf8_find_prev_char (text, text + PIECE_BYTES) : end;
      Piece piece = { g_bytes_new (text, cut - text), count_characters (text, cut - text) };

      g_array_insert_val (self->pieces, index, piece);
      text = cut;
    }
}

void
tray_pieces_delete (TrayPieces *self, gsize start, gsize end)
{
  guint first = split_at (self, start);

  g_array_remove_range (self->pieces, first, split_at (self, end) - first);
}

gsize
tray_pieces_count_bytes (const TrayPieces *self)
{
  gsize n_bytes = 0;

  for (guint i = 0; i < self->pieces->len; i++)
    n_bytes += g_bytes_get_size (get_piece (self, i)->bytes);
  return n_bytes;
}

GRefString *
tray_pieces_join (const TrayPieces *self)
{
  g_autoptr (GString) text = g_string_sized_new (tray_pieces_count_bytes (self));

  for (guint i = 0; i < self->pieces->len; i++)
    {
      GBytes *bytes = get_piece (self, i)->bytes;

      g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
    }
  return g_ref_string_new_len (text->str, (gssize) text->len);
}

/* Folds a line to ASCII in one pass: `２Ｄ６−１` becomes `2d6-1`. A table of origins maps each
 * folded character back to the typed text, for the spans of errors and highlights. */

#include "config.h"

#include "base/dice-fold.h"
#include "base/dice-limits.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT (DICE_MAX_LINE_BYTES <= G_MAXUINT16);

static const struct
{
  const char *characters;
  const char *ascii;
} look_alikes[] = {
  { "−–‐‑‒﹣", "-" }, { "×·⋅∙✕✖∗", "*" }, { "÷∕", "/" }, { "≥≧⩾", ">=" }, { "≤≦⩽", "<=" },
  { "≠", "<>" },      { "’‘ʼ", "'" },     { "。", "." }, { "、", "," },   { "кКдД", "\x02" },
};

/* Each printable ASCII character in lower case, and 0 for any other byte. */
static const char printable[256] =
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    " !\"#$%&'()*+,-./0123456789:;<=>?"
    "@abcdefghijklmnopqrstuvwxyz[\\]^_"
    "`abcdefghijklmnopqrstuvwxyz{|}~";

static char
fold_ascii (char c)
{
  if (printable[(guchar) c] != 0)
    return printable[(guchar) c];
  if (c == '\t')
    return ' ';
  return c >= '\n' && c <= '\r' ? '\n' : DICE_FOLDED_OTHER;
}

static gboolean
is_invisible (gunichar c)
{
  gboolean is_variation_selector = c >= 0xfe00 && c <= 0xfe0f;

  return g_unichar_type (c) == G_UNICODE_FORMAT || is_variation_selector;
}

static char
fold_by_type (gunichar c)
{
  const gunichar first_full_width = 0xff01, last_full_width = 0xff5e, next_line = 0x85;
  GUnicodeType type = g_unichar_type (c);

  if (c >= first_full_width && c <= last_full_width)
    return fold_ascii ((char) (c - first_full_width + '!'));
  if (type == G_UNICODE_DECIMAL_NUMBER)
    return (char) ('0' + g_unichar_digit_value (c));
  if (type == G_UNICODE_SPACE_SEPARATOR)
    return ' ';
  if (type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR || c == next_line)
    return '\n';
  return g_unichar_isalpha (c) || g_unichar_ismark (c) ? DICE_FOLDED_LETTER : DICE_FOLDED_OTHER;
}

/* Writes no more bytes than @c takes in UTF-8, and returns how many. */
static guint
fold_unicode (gunichar c, gboolean follows_digit, char *output)
{
  /* Letters, but also what a Japanese keyboard gives for `-` and a Russian one for `x`. */
  if (follows_digit && g_utf8_strchr ("ーхХ", -1, c) != NULL)
    return g_strlcpy (output, g_unichar_iswide (c) ? "-" : "x", sizeof "x");
  if (is_invisible (c))
    return 0;

  for (guint i = 0; i < G_N_ELEMENTS (look_alikes); i++)
    if (g_utf8_strchr (look_alikes[i].characters, -1, c) != NULL)
      return g_strlcpy (output, look_alikes[i].ascii, sizeof ">=");

  *output = fold_by_type (c);
  return 1;
}

gboolean
dice_fold_refuse_length (DiceSpan span, GError **error)
{
  return dice_error_set (
      error, DICE_ERROR_LIMIT, span,
      _ ("This line is too long: the limit is %d characters, with its variables written out."),
      DICE_MAX_LINE_LENGTH);
}

/* Continues where the fast path stopped, which is at `length` in both texts. */
G_NO_INLINE static gboolean
fold_rest (DiceFolded *self, guint size, GError **error)
{
  for (guint at = self->length; at < size;)
    {
      gunichar c = (guchar) self->source[at];
      char *output = self->chars + self->length;
      guint n_written = 1;

      if (++self->n_source_characters > DICE_MAX_LINE_LENGTH)
        return dice_fold_refuse_length ((DiceSpan){ at, at }, error);

      if (c >= 0x80)
        c = g_utf8_get_char_validated (self->source + at, size - at);
      if (c == 0 || c > 0x10ffff)
        return dice_error_set (
            error, DICE_ERROR_SYNTAX, (DiceSpan){ at, at + 1 },
            _ ("This is not text in UTF-8. If it comes from a file, save that as UTF-8."));

      if (c < 0x80)
        *output = fold_ascii ((char) c);
      else
        n_written = fold_unicode (c, self->length > 0 && dice_is_digit (output[-1]), output);

      while (n_written-- > 0)
        self->origins[self->length++] = at;
      at += c < 0x80 ? 1 : g_unichar_to_utf8 (c, NULL);
    }
  return TRUE;
}

gboolean
dice_fold (DiceFolded *self, const char *text, gssize length, DiceArena *arena, GError **error)
{
  gsize size = length < 0 ? strnlen (text, DICE_MAX_LINE_BYTES + 1)
                          : (gsize) MIN (length, DICE_MAX_LINE_BYTES + 1);
  const char *source = dice_arena_strndup (arena, text, size);
  char *chars = dice_arena_alloc (arena, size + 1);
  guint16 *origins = dice_arena_array (arena, guint16, size + 1);
  gsize at = 0, n_within_limit = MIN (size, DICE_MAX_LINE_LENGTH);

  /* A fast path: most lines are printable ASCII throughout. */
  for (; at < n_within_limit && (chars[at] = printable[(guchar) text[at]]) != 0; at++)
    origins[at] = at;

  *self = (DiceFolded){ source, chars, origins, at, at };
  if (at < size && !fold_rest (self, size, error))
    return FALSE;

  chars[self->length] = '\0';
  origins[self->length] = size;
  return TRUE;
}

char *
dice_folded_copy (const DiceFolded *self, const char *start, const char *end, DiceArena *arena)
{
  DiceSpan span;

  while (start < end && *start == ' ')
    start++;
  while (start < end && end[-1] == ' ')
    end--;

  span = dice_folded_span (self, start, end);
  return dice_arena_strndup (arena, self->source + span.start, span.end - span.start);
}

#include "scan/dice-scan.h"

#include "scan/dice-scan-rules.h"

#include <string.h>

/* Of a pasted text: enough to hold a monster's first attack. */
#define PROSE_SAMPLE_BYTES 20000

/* With fewer words a text is mistyped notation, for which the error is of more use. With more, it
 * is prose even if it happens to parse. */
#define MIN_PROSE_WORDS 3
#define MAX_NOTATION_WORDS 8

/* Bytes between a bonus and its formula, with their markup: "** (`dice: ". */
#define MAX_RESTATEMENT_GAP 14

static void
clear_find (gpointer data)
{
  DiceFind *find = data;

  g_free (find->roll);
  g_free (find->name);
  g_clear_error (&find->error);
}

static const DicePiece *
scan_piece (DiceScanner *self, const DicePiece *piece)
{
  static const DicePiece *(*const rules[]) (DiceScanner *, const DicePiece *) = {
    dice_scan_marked, dice_scan_attack,     dice_scan_checks,
    dice_scan_chance, dice_scan_stat_block, dice_scan_sum,
  };

  dice_scan_name (self, piece);
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      const DicePiece *next = rules[i](self, piece);

      if (next != NULL)
        return next;
    }
  return piece + 1;
}

/* Whether it is a d20 roll whose text has only the bonus. */
static gboolean
is_bare_bonus (const char *text, const DiceFind *find)
{
  const char *start = text + find->span.start;
  const char *twenty = g_strstr_len (start, find->span.end - find->span.start, "20");

  return find->roll != NULL && g_str_has_prefix (find->roll, "1d20") &&
         find->outer_span.start == find->span.start &&
         (twenty == NULL || twenty == start ||
          !g_unichar_isalpha (
              g_utf8_get_char_validated (g_utf8_find_prev_char (start, twenty), -1)));
}

/* Whether @second only says @first again: "+5 (1d20+5)" or "1d20+5 (+5 to hit)". */
static gboolean
is_restated (const char *text, const DiceFind *first, const DiceFind *second)
{
  g_autofree char *between = NULL;
  const DiceFind *bonus = is_bare_bonus (text, first) ? first : second;
  const DiceFind *formula = bonus == first ? second : first;

  if (second->outer_span.start - first->outer_span.end > MAX_RESTATEMENT_GAP ||
      formula->roll == NULL || !is_bare_bonus (text, bonus) || is_bare_bonus (text, formula))
    return FALSE;

  between =
      g_strndup (text + first->outer_span.end, second->outer_span.start - first->outer_span.end);
  return strpbrk (between, ",;.|/") == NULL && strpbrk (between, "([") != NULL &&
         (g_str_equal (bonus->roll, formula->roll) ||
          (g_str_equal (bonus->roll, "1d20+0") && g_str_equal (formula->roll, "1d20")));
}

/* Of a bonus and its own formula, the formula remains, under the name of the bonus. */
static void
merge_restated (DiceScanner *self)
{
  guint n_finds = self->finds->len;
  DiceFind *first = n_finds >= 2 ? &g_array_index (self->finds, DiceFind, n_finds - 2) : NULL;

  if (first == NULL || !is_restated (self->text, first, first + 1))
    return;

  if (!is_bare_bonus (self->text, first))
    g_array_remove_index (self->finds, n_finds - 1);
  else
    {
      g_free (first[1].name);
      first[1].name = g_steal_pointer (&first->name);
      first[1].name_span = first->name_span;
      g_array_remove_index (self->finds, n_finds - 2);
    }
}

GArray *
dice_scan (const char *text, gssize length, const DiceScope *scope)
{
  g_autoptr (GArray) glyphs = g_array_new (FALSE, FALSE, sizeof (DiceGlyph));
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (DicePiece));
  g_autoptr (GString) name = g_string_new (NULL);
  DiceScanner self = { .text = text, .scope = scope, .name = name };
  gsize end;

  g_return_val_if_fail (text != NULL || length == 0, NULL);

  end = length < 0 ? strlen (text) : (gsize) length;
  self.finds = g_array_new (FALSE, FALSE, sizeof (DiceFind));
  g_array_set_clear_func (self.finds, clear_find);

  for (gsize start = 0; start < end;)
    {
      g_autoptr (GStringChunk) strings = g_string_chunk_new (1000);
      const DicePiece *piece;

      start = dice_glyphs_read (glyphs, text, start, end);
      dice_pieces_read (pieces, glyphs, strings);

      g_string_truncate (name, 0);
      piece = &g_array_index (pieces, DicePiece, DICE_LOOKAROUND);
      while (piece < &g_array_index (pieces, DicePiece, pieces->len - DICE_LOOKAROUND))
        {
          guint n_finds = self.finds->len;

          piece = scan_piece (&self, piece);
          if (self.finds->len > n_finds)
            merge_restated (&self);
        }
    }
  return self.finds;
}

int
dice_find_compare (gconstpointer a, gconstpointer b)
{
  const DiceSpan *first = &((const DiceFind *) a)->outer_span;
  const DiceSpan *second = &((const DiceFind *) b)->outer_span;

  if (first->start != second->start)
    return first->start < second->start ? -1 : 1;
  return (first->end > second->end) - (first->end < second->end);
}

static guint
count_words (const char *text, gsize length)
{
  guint n_words = 0;
  guint n_letters = 0;

  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isalpha (text[i]) && (guchar) text[i] < 0x80)
      n_letters = 0;
    else if (++n_letters == 3 || n_letters % 12 == 0) /* Some scripts have no spaces. */
      n_words++;
  return n_words;
}

gboolean
dice_scan_is_prose (const char *text, const DiceScope *scope)
{
  gsize length = strnlen (text, PROSE_SAMPLE_BYTES);
  guint n_words = count_words (text, length);
  g_autoptr (DiceCommand) line = NULL;
  g_autoptr (GArray) finds = NULL;

  if (n_words <= MAX_NOTATION_WORDS)
    line = dice_command_try_resolve (text, (gssize) length, scope, NULL);
  if (n_words < MIN_PROSE_WORDS || line != NULL)
    return FALSE;

  finds = dice_scan (text, (gssize) length, scope);
  return finds->len > 0;
}

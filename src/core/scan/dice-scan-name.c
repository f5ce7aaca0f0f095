#include "scan/dice-scan-rules.h"

#include <string.h>

/* What a line is about, where that is evident: "***Claw.*** …", "Fireball: …", "bite +7 (…)". */

#define MAX_NAME_PIECES 7

/* A line shorter than this was not wrapped. */
#define SHORT_LINE_PIECES 6

/* These head a part of an attack, or a list of them. */
#define PART_WORDS                                                                                 \
  " hit miss failure success melee ranged attack attacks atk full damage treffer nahkampf* "       \
  "fernkampf* colpito attacco touché attaque corps tiro impacto ataque попадание "

#define FILLER_WORDS " or and oder und a an the with has roll rolls "

static gboolean
is_name_piece (const DicePiece *piece)
{
  return piece->kind == DICE_PIECE_WORD ||
         ((piece->sign == '-' || piece->sign == '\'') && dice_piece_touches (piece));
}

static void
set_name (DiceScanner *self, const DicePiece *first, const DicePiece *end, gboolean is_weapon)
{
  dice_scanner_format_name (self, first, end, self->name);
  self->name_span = dice_pieces_get_span (first, end);
  self->name_is_weapon = is_weapon;
}

/* After the few words at @first, or NULL if there are more. */
static const DicePiece *
skip_words (const DicePiece *first)
{
  const DicePiece *end = first + 1;

  while (is_name_piece (end) && !(end->gap & (DICE_GAP_LINE | DICE_GAP_MARKUP)))
    if (++end - first > MAX_NAME_PIECES)
      return NULL;
  return end;
}

static gboolean
is_title_case (const DicePiece *first, const DicePiece *end)
{
  for (; first < end; first++)
    if (!first->is_capital && strlen (first->text) > 3 && !dice_piece_touches (first))
      return FALSE;
  return TRUE;
}

static gboolean
is_part (const DicePiece *first, const DicePiece *end)
{
  return (dice_piece_is (first, PART_WORDS) && !dice_piece_is (end - 1, " points dice ")) ||
         (end->sign == ':' && dice_piece_is (end - 1, " attack roll ") &&
          !dice_piece_is (first, " sneak "));
}

/* Whether the words from @first to @end, at the start of a line, are its heading. */
static gboolean
is_heading (const DicePiece *first, const DicePiece *end)
{
  gboolean is_emphasised = (first->gap & DICE_GAP_MARKUP) != 0;

  if (is_emphasised && (end->gap & DICE_GAP_MARKUP))
    return TRUE;
  if (end->sign == ':')
    return is_emphasised || end - first <= 3;
  if (end->sign == '.' || end->sign == '(')
    return is_emphasised || (is_title_case (first, end) && !dice_piece_is (first, FILLER_WORDS)) ||
           (end->sign == '.' && end[1].is_capital && dice_piece_is (end + 1, PART_WORDS));

  /* Hit Points 26 (4d8 + 8) */
  return end->kind == DICE_PIECE_NUMBER && end[1].sign == '(' && is_title_case (first, end);
}

/* The line break in "Melee Weapon Attack:" may fall anywhere. */
static gboolean
is_in_attack_heading (const DicePiece *piece)
{
  return piece[-1].is_capital && dice_piece_is (piece - 1, " melee ranged weapon spell attack ") &&
         dice_piece_is (piece, " weapon spell attack roll ");
}

/* Whether a line that ends with @last stops in the middle of a sentence: "a DC 13". */
static gboolean
breaks_off (const DicePiece *last)
{
  return last->sign == ',' || last->sign == ':' || dice_piece_is (last - 1, " dc sg cd ") ||
         dice_piece_is (last, " a an the of on or and to its is has with dc ");
}

/* Whether the line at @first goes on with the one before, as in text from a PDF. */
static gboolean
is_wrapped (const DicePiece *first)
{
  if (first->kind == DICE_PIECE_SIGN && first->sign != '(' && first->sign != '+')
    return FALSE;
  if (is_in_attack_heading (first))
    return TRUE;
  if (first->is_capital && dice_piece_is (first, PART_WORDS))
    return first[-1].sign == '.' || dice_piece_is (first, " hit ");
  if (first->is_capital && !breaks_off (first - 1))
    return FALSE;

  for (int i = 1; i <= SHORT_LINE_PIECES; i++)
    if (dice_piece_starts_line (first - i))
      return FALSE;
  return TRUE;
}

/* The first piece of a line, or the one after its bullet. */
static gboolean
is_first_word (const DicePiece *piece)
{
  return dice_piece_starts_line (piece) ||
         (piece[-1].kind == DICE_PIECE_SIGN && dice_piece_starts_line (piece - 1));
}

/* The weapon in "2 claws +7 (1d6+4)" and "bite +6 melee". */
static gboolean
is_weapon (const DicePiece *first, const DicePiece *end)
{
  const DicePiece *after = end + 2;

  if ((end->sign != '+' && !dice_piece_is_dash (end)) || end[1].kind != DICE_PIECE_NUMBER ||
      end - first > 3 || dice_piece_is (end - 1, " bonus modifier "))
    return FALSE;
  if (is_name_piece (first - 1) && !dice_piece_is (first - 1, PART_WORDS FILLER_WORDS) &&
      !dice_piece_starts_line (first))
    return FALSE;

  return after->sign == '/' || after->sign == '(' || dice_piece_is (after, " melee ranged touch ");
}

/* In "bite +7 (1d8) or …" the next attack may be one whose weapon is not evident. */
static gboolean
ends_attack (const DicePiece *piece)
{
  const DicePiece *before = piece[-1].sign == ',' || piece[-1].sign == ';' ? piece - 2 : piece - 1;

  return before->sign == ')' && *piece->text != '\0' && !dice_piece_is (piece, " damage plus ");
}

/* A heading in the middle of a line: "… damage. Claw. Melee …". */
static gboolean
is_run_in_heading (const DicePiece *piece, const DicePiece *end)
{
  return piece[-1].sign == '.' && (piece->gap & DICE_GAP_SPACE) && end->sign == '.' &&
         ((piece->gap & DICE_GAP_MARKUP) || dice_piece_is (end + 1, " melee ranged "));
}

void
dice_scan_name (DiceScanner *self, const DicePiece *piece)
{
  const DicePiece *end;

  if (piece->kind == DICE_PIECE_BARRIER || piece->sign == '|' ||
      (self->name_is_weapon && ends_attack (piece)) ||
      (dice_piece_starts_line (piece) && !is_wrapped (piece)))
    g_string_truncate (self->name, 0);

  if (piece->kind != DICE_PIECE_WORD || (end = skip_words (piece)) == NULL || is_part (piece, end))
    return;

  if (piece->is_capital &&
      ((is_first_word (piece) && is_heading (piece, end)) || is_run_in_heading (piece, end)))
    set_name (self, piece, end, FALSE);
  else if (is_weapon (piece, end) && !dice_piece_is (piece, FILLER_WORDS))
    set_name (self, piece, end, TRUE);
}

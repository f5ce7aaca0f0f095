#include "scan/dice-prose.h"
#include "scan/dice-scan-rules.h"

#include <math.h>

/* Saving throws and skills. In a stat block they come in lists, which begin with a heading or with
 * a name that is known. In a sentence the same words mostly grant a bonus to another roll. */

/* "Sleight of Hand", and then "(arcana, the planes)". */
#define MAX_NAME_WORDS 4
#define MAX_BRACKET_PIECES 8

/* The last word of each heading. */
#define HEADING_WORDS                                                                              \
  " throws saves skills rettungswürfe fertigkeiten salvezza ts abilità competenze sauvegarde "   \
  "compétences salvación habilidades resistência perícias спасброски навыки "

#define ABILITY_WORDS " str dex con int wis cha "
/* Some of these are everyday words, so they count only before a score. */
#define SCORE_WORDS                                                                                \
  ABILITY_WORDS                                                                                    \
  "strength dexterity constitution intelligence wisdom charisma stä ges kon wei for des cos "     \
  "sag car fue sab forza destrezza costituzione intelligenza saggezza carisma "

#define N_ABILITIES 6
#define SCORE_PIECES 5

#define SKILL_WORDS                                                                                         \
  " fort fortitude ref reflex will init initiative acrobatics arcana athletics deception history "          \
  "insight intimidation investigation medicine nature perception performance persuasion religion "          \
  "stealth survival listen spot ini iniziativa iniciativa inicjatywa инициатива tempra riflessi " \
  "volontà zähigkeit willen vigueur réflexes volonté percezione furtività wahrnehmung "                \
  "heimlichkeit discrétion percepción sigilo "

/* A name with its bonus: "Knowledge (arcana) +8". `first` is NULL if no name is evident. */
typedef struct
{
  const DicePiece *first;
  const DicePiece *words_end;
  const DicePiece *sign;
} Check;

static const DicePiece *
skip_name (const DicePiece *first)
{
  const DicePiece *end = first + 1;

  /* A capital on a new line starts something else, unless the name cannot have ended. */
  while (
      end - first < MAX_NAME_WORDS && end->kind == DICE_PIECE_WORD &&
      (!(end->gap & DICE_GAP_LINE) || !end->is_capital || dice_piece_is (end - 1, " of animal ")))
    end++;
  return end;
}

static const DicePiece *
skip_bracket (const DicePiece *open)
{
  const DicePiece *piece = open + 1;

  if (open->sign != '(')
    return open;
  while (piece - open < MAX_BRACKET_PIECES &&
         (piece->kind == DICE_PIECE_WORD || piece->sign == ','))
    piece++;
  return piece->sign == ')' ? piece + 1 : open;
}

/* Not the bonus of "Str +2 damage", "Stealth +2 in forests" or "Str +1 + 1d6". */
static gboolean
stands_alone (const DicePiece *sign)
{
  const DicePiece *after = sign + 2;

  if (!dice_prose_starts_bonus (sign))
    return FALSE;
  if (after->gap & DICE_GAP_LINE)
    return TRUE;
  if (after->kind == DICE_PIECE_WORD)
    return after->is_capital || dice_piece_is (after, " and ");
  return after->kind != DICE_PIECE_DICE && after->sign != '+' && after->sign != '/' &&
         after->sign != DICE_TIMES_SIGN;
}

static gboolean
read_check (const DicePiece *first, Check *check)
{
  if (first->kind != DICE_PIECE_WORD)
    return FALSE;

  check->first = first;
  check->words_end = skip_name (first);
  check->sign = skip_bracket (check->words_end);
  check->sign += check->sign->sign == ':';
  return stands_alone (check->sign) && !dice_piece_is (check->words_end - 1, " bonus ");
}

static gboolean
is_known (const Check *check)
{
  if (check->words_end - check->first == 1)
    return dice_piece_is (check->first, SKILL_WORDS) || dice_piece_is (check->first, ABILITY_WORDS);
  return dice_piece_is (check->first, " animal sleight ") &&
         dice_piece_is (check->words_end - 1, " handling hand ");
}

/* Without a heading, "Str+2" is more often damage. */
static gboolean
is_listed (const Check *check, gboolean has_heading)
{
  if (has_heading)
    return check->first->is_capital || is_known (check);
  return check->first->is_capital && is_known (check) && !dice_piece_touches (check->sign) &&
         dice_piece_touches (check->sign + 1);
}

/* Without a heading. "Damage: Str +2", "grants Stealth +2" and "Cloak (Stealth +5)" are no lists.
 */
static gboolean
may_start_list (const DicePiece *first)
{
  const DicePiece *before = first - 1;

  if (dice_piece_starts_line (first) || before->sign == '|' || before->sign == ';' ||
      (before->kind == DICE_PIECE_SIGN && dice_piece_starts_line (before)))
    return TRUE;
  return before->kind != DICE_PIECE_WORD && before->sign != '(' &&
         !dice_piece_is (first, ABILITY_WORDS);
}

static gboolean
starts_check (const DicePiece *first)
{
  Check check;

  return read_check (first, &check) ||
         (dice_piece_is (first, SCORE_WORDS) && first[1].kind == DICE_PIECE_NUMBER);
}

/* Whether the text from @end on changes the bonus before it: "− 1d4", "(advantage)". */
static gboolean
is_changed (const DicePiece *end)
{
  const DicePiece *word = end->sign == ',' || dice_piece_is (end, " and ") ? end + 1 : end;

  /* "Initiative +2 (12)" gives the passive score. */
  if (end->sign == '(')
    return end[1].kind == DICE_PIECE_NUMBER ? end[2].sign != ')'
                                            : !dice_piece_is (end + 1, " passiv* ");
  /* A dash may also be a bullet, or stand between two checks. */
  if (dice_piece_get_operator (end) != NULL)
    return end->gap & DICE_GAP_LINE ? end->sign == '+' || end->sign == DICE_MINUS_SIGN
                                    : end->sign != 0xb7 && !starts_check (end + 1);
  return dice_prose_adds_after (end) || dice_piece_is (word, " adv advantage disadvantage ");
}

static void
add_check (DiceScanner *self, const Check *check, const DicePiece *first, const DicePiece *end)
{
  DiceFind *find = dice_scanner_add_d20 (self, dice_pieces_get_span (first, end), check->sign);
  g_autoptr (GString) name = g_string_new (NULL);

  if (find == NULL)
    return;
  find->is_partial = is_changed (end);
  if (check->first != NULL)
    dice_scanner_format_name (self, check->first, check->words_end, name);
  dice_find_rename (find, name->len > 0 ? name->str : NULL);
}

static const DicePiece *
scan_list (DiceScanner *self, const DicePiece *first, gboolean has_heading)
{
  const DicePiece *end = NULL;
  Check check;

  while (read_check (first, &check) && is_listed (&check, has_heading))
    {
      end = check.sign + 2;
      add_check (self, &check, first, end);
      if (end->sign != ',' && !dice_piece_is (end, " and "))
        break;
      first = end + 1;
    }
  return end;
}

static const DicePiece *
skip_bar (const DicePiece *piece)
{
  return piece->sign == '|' ? piece + 1 : piece;
}

/* A table of abilities has the score, the modifier and the save: "Dex 14 +2 +5". */
static const DicePiece *
scan_ability (DiceScanner *self, const DicePiece *ability)
{
  const DicePiece *score = skip_bar (ability + 1);
  const DicePiece *modifier = skip_bar (score + 1);
  Check check = { ability, ability + 1, skip_bar (modifier + 2) };

  if (score->kind != DICE_PIECE_NUMBER || !dice_piece_is (ability, SCORE_WORDS) ||
      !dice_prose_starts_bonus (modifier) || !stands_alone (check.sign))
    return NULL;

  add_check (self, &check, check.sign, check.sign + 2);
  return check.sign + 2;
}

/* "14 (+2)" */
static gboolean
is_score (const DicePiece *score)
{
  return score->kind == DICE_PIECE_NUMBER && score[1].sign == '(' &&
         dice_prose_starts_bonus (score + 2) && score[4].sign == ')';
}

/* An ability without a save of its own saves with its modifier, if that follows from its score.
 * @ability is its name, or NULL. */
static const DicePiece *
scan_score (DiceScanner *self, const DicePiece *score, const DicePiece *ability)
{
  const DicePiece *sign = score + 2;
  Check check = { ability, ability != NULL ? ability + 1 : NULL, sign };

  if (floor (dice_piece_get_number (score) / 2) - 5 ==
      (sign->sign == '+' ? 1 : -1) * dice_piece_get_number (sign + 1))
    add_check (self, &check, score, score + SCORE_PIECES);
  return score + SCORE_PIECES;
}

/* One ability or a row of them, and then their scores in the same order. */
static const DicePiece *
scan_scores (DiceScanner *self, const DicePiece *first)
{
  const DicePiece *piece = first;
  const DicePiece *end = NULL;
  guint n_abilities = 0;

  for (; dice_piece_is (piece, SCORE_WORDS) && n_abilities < N_ABILITIES; n_abilities++)
    piece = skip_bar (piece + 1);
  while (n_abilities > 0 &&
         (piece->sign == '|' || piece->sign == ':' || dice_piece_is_dash (piece)))
    piece++;

  for (; n_abilities > 0 && is_score (piece); n_abilities--)
    {
      end = scan_score (self, piece, first);
      piece = skip_bar (end);
      first = skip_bar (first + 1);
    }
  return end;
}

/* Without names that are known, only a full row is of abilities: "AC 14 (+2)" is none. */
static const DicePiece *
scan_unnamed_scores (DiceScanner *self, const DicePiece *first)
{
  const DicePiece *end = first;

  for (guint i = 0; i < N_ABILITIES; i++, end = skip_bar (end + SCORE_PIECES))
    if (!is_score (end))
      return NULL;

  while (first < end)
    first = skip_bar (scan_score (self, first, NULL));
  return end;
}

/* Whether a heading ends with @word: "Saving Throws", but not "the ogre throws". */
static gboolean
ends_heading (const DicePiece *word)
{
  const DicePiece *first = word;

  if (!dice_piece_is (word, HEADING_WORDS))
    return FALSE;
  if (dice_piece_is (word - 1, " saving tiri tiro de "))
    first -= dice_piece_is (word - 1, " de ") ? 2 : 1;
  else if (dice_piece_is (word, " throws "))
    return FALSE;
  return first->is_capital || (dice_piece_starts_line (first) && word[1].sign == ':');
}

/* A full stop ends a heading only where that is set off: "Saving Throws. Dex +5". */
static const DicePiece *
skip_heading_end (const DicePiece *word)
{
  const DicePiece *after = word + 1;

  if (after->sign == '.' && ((after[1].gap & DICE_GAP_MARKUP) || dice_piece_starts_line (word) ||
                             dice_piece_starts_line (word - 1)))
    return after + 1;
  return after->sign == ':' ? after + 1 : skip_bar (after);
}

const DicePiece *
dice_scan_checks (DiceScanner *self, const DicePiece *piece)
{
  const DicePiece *end = NULL;
  Check first;

  if (piece->kind != DICE_PIECE_WORD)
    return scan_unnamed_scores (self, piece);
  if (read_check (skip_heading_end (piece), &first) && ends_heading (piece))
    return scan_list (self, first.first, TRUE);
  if (!piece->is_capital)
    return NULL;

  if (may_start_list (piece))
    end = scan_list (self, piece, FALSE);
  if (end == NULL)
    end = scan_ability (self, piece);
  return end != NULL ? end : scan_scores (self, piece);
}

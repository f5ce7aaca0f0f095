#include "markup/dice-bytes.h"
#include "markup/dice-markdown.h"
#include "scan/dice-piece.h"
#include "scan/dice-scan.h"

#include <string.h>

/* Reads the words between the finds of a stat block:
 *
 *   Bite. Melee Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage plus 3 (1d6) fire damage.
 *   Melee bite +7 (1d8+4 plus 1d6 fire)
 *
 * Damage that depends on a save or a condition is left out. */

/* From the name to the to-hit, and from there to the end of the damage. */
#define MAX_NAME_DISTANCE 200
#define MAX_ATTACK_BYTES 600
/* Between a to-hit and damage that no colon or bracket introduces: "+5 to hit, dealing 1d8". */
#define MAX_PLAIN_GAP 3

#define DAMAGE_TYPES                                                                               \
  " acid bludgeoning cold electricity fire force lightning necrotic piercing poison psychic "      \
  "radiant slashing sonic thunder "
#define DAMAGE_WORDS " damage danni daño dano dégâts obrażeń урона "
#define AND_WORDS DICE_PLUS_WORDS "and und e et y oraz i и "
#define CONDITION_WORDS                                                                            \
  " if when while unless against vs at each per on to wenn falls se si jeśli если "

/* A piece of the text, or all those of a find. */
typedef struct
{
  DicePiece piece;
  const DiceFind *find;
} Token;

static gboolean
is_one_of (const Token *token, const char *words)
{
  return dice_piece_is (&token->piece, words);
}

static gboolean
is_word (const Token *token)
{
  return token->piece.kind == DICE_PIECE_WORD;
}

static gboolean
is_plus (const Token *token)
{
  return token->piece.sign == '+' || is_one_of (token, AND_WORDS);
}

static gboolean
is_end (const Token *token)
{
  return token->piece.kind == DICE_PIECE_BARRIER;
}

static gboolean
is_d20 (const DiceFind *find)
{
  return find->roll != NULL && g_str_has_prefix (find->roll, "1d20") &&
         !g_ascii_isdigit (find->roll[4]);
}

/* A `[[…]]` that is no roll is a wiki's link, and counts as its words. */
static void
read_link (DicePiece *piece, const char *text, GStringChunk *strings)
{
  g_autofree char *words =
      dice_markdown_dup_text (text + piece->span.start, text + piece->span.end, FALSE);
  g_autofree char *lower = g_utf8_strdown (words, -1);

  piece->kind = DICE_PIECE_WORD;
  piece->text = g_string_chunk_insert (strings, g_strdelimit (lower, " ", '_'));
}

/* What follows @to_hit in its paragraph, up to a roll of another name. A barrier ends it. */
static GArray *
read_tokens (const char *text, const DiceFind *to_hit, const DiceFind *end, GStringChunk *strings)
{
  static const Token barrier = { { .text = "", .kind = DICE_PIECE_BARRIER } };
  g_autoptr (GArray) glyphs = g_array_new (FALSE, FALSE, sizeof (DiceGlyph));
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (DicePiece));
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (Token));
  const DiceFind *next = to_hit + 1;
  guint start = to_hit->outer_span.end;

  dice_glyphs_read (glyphs, text, start, start + strnlen (text + start, MAX_ATTACK_BYTES));
  dice_pieces_read (pieces, glyphs, strings);

  for (guint i = 0; i < pieces->len; i++)
    {
      Token token = { g_array_index (pieces, DicePiece, i) };

      if (is_end (&token) || token.piece.span.start < next[-1].outer_span.end)
        continue;
      if (next < end && token.piece.span.end > next->outer_span.start)
        {
          if (next->roll == NULL || g_strcmp0 (next->name, to_hit->name) != 0)
            break;
          token = (Token){ { .text = "", .kind = DICE_PIECE_DICE }, next++ };
        }
      else if (token.piece.kind == DICE_PIECE_BRACKETED)
        read_link (&token.piece, text, strings);
      g_array_append_val (tokens, token);
    }
  return g_array_append_val (tokens, barrier);
}

static gboolean
names_damage (const Token *token)
{
  return is_one_of (token, DAMAGE_TYPES) || is_one_of (token, DAMAGE_WORDS) ||
         g_str_has_suffix (token->piece.text, "schaden");
}

/* Dice, or the number of "1 piercing damage". */
static gboolean
is_term (const Token *token)
{
  if (token->find != NULL)
    return !is_d20 (token->find) && token->find->kind == DICE_KIND_SUM &&
           strchr (token->find->roll, ';') == NULL;
  return token->piece.kind == DICE_PIECE_NUMBER && names_damage (token + 1);
}

static gboolean
is_unconditional_damage (const Token *term)
{
  const Token *word = term + 1;

  if (is_word (word) && !names_damage (word) && !is_plus (word) &&
      !(is_one_of (word, " de ") && names_damage (word + 1)))
    return FALSE;
  for (; is_word (word) && !is_plus (word); word++)
    if (is_one_of (word, CONDITION_WORDS))
      return FALSE;
  return TRUE;
}

static const Token *
find_first_term (const Token *term)
{
  guint n_words = 0;

  for (; !is_end (term) && !is_term (term); term++)
    {
      if (is_one_of (term, " dc save "))
        return NULL;
      n_words += is_word (term);
    }
  if (is_end (term) ||
      (n_words > MAX_PLAIN_GAP && term[-1].piece.sign != ':' && term[-1].piece.sign != '('))
    return NULL;
  return term;
}

static gboolean
ends_damage (const Token *token)
{
  gunichar sign = token->piece.sign;

  return is_end (token) || sign == '.' || sign == ';' || sign == ')' || is_one_of (token, " dc ");
}

static void
append_term (GString *roll, DiceFind *attack, const Token *term)
{
  g_string_append (roll, term->find != NULL ? term->find->roll : term->piece.text);
  if (is_one_of (term + 1, DAMAGE_TYPES))
    g_string_append_printf (roll, " %s", term[1].piece.text);
  attack->is_partial |= term->find != NULL && term->find->is_partial;
}

static gboolean
write_roll (DiceFind *attack, const DiceFind *to_hit, const Token *tokens)
{
  const Token *term = find_first_term (tokens);
  g_autoptr (DiceCommand) command = NULL;
  g_autoptr (GString) roll = NULL;

  if (term == NULL)
    return FALSE;

  roll = g_string_new (to_hit->roll);
  g_string_append (roll, "; ");
  append_term (roll, attack, term);
  for (term++; !ends_damage (term); term++)
    if (is_term (term) && is_plus (term - 1) && is_unconditional_damage (term))
      append_term (g_string_append (roll, " + "), attack, term);
    else if (is_term (term))
      {
        /* "or 8 (1d10 + 3) if used with two hands, plus 3 (1d6) fire" goes on for both. */
        attack->is_partial = TRUE;
        while (is_word (term + 1) && !is_one_of (term + 1, CONDITION_WORDS) && !is_plus (term + 1))
          term++;
        if (is_plus (term + 1))
          break;
      }
  /* What is added could not be read as part of this attack. */
  attack->is_partial |= is_end (term) && is_one_of (term - 1, DICE_PLUS_WORDS);

  command = dice_command_try_resolve (roll->str, -1, NULL, NULL);
  if (command != NULL)
    attack->roll = g_strdup (roll->str);
  return command != NULL;
}

/* Whether the name of @to_hit stands shortly before it, and after @start. */
static gboolean
follows_name (const DiceFind *to_hit, guint start)
{
  DiceSpan name = to_hit->name_span;

  return !dice_span_is_empty (name) && name.start >= start &&
         name.end <= to_hit->outer_span.start &&
         to_hit->outer_span.start - name.start <= MAX_NAME_DISTANCE;
}

void
dice_scan_add_attacks (const char *text, GArray *finds)
{
  g_autoptr (GArray) attacks = g_array_new (FALSE, FALSE, sizeof (DiceFind));
  g_autoptr (GStringChunk) strings = g_string_chunk_new (MAX_ATTACK_BYTES);

  g_return_if_fail (text != NULL && finds != NULL);

  for (guint i = 0; i < finds->len; i++)
    {
      const DiceFind *to_hit = &g_array_index (finds, DiceFind, i);
      DiceFind attack = { .kind = DICE_KIND_SUM, .is_partial = to_hit->is_partial };
      g_autoptr (GArray) tokens = NULL;

      if (!is_d20 (to_hit) || !follows_name (to_hit, i > 0 ? to_hit[-1].outer_span.end : 0))
        continue;

      g_string_chunk_clear (strings);
      tokens = read_tokens (text, to_hit, to_hit + finds->len - i, strings);
      if (!write_roll (&attack, to_hit, (const Token *) tokens->data))
        continue;
      attack.outer_span = attack.span = to_hit->name_span;
      attack.name = g_strdup (to_hit->name);
      g_array_append_val (attacks, attack);
    }

  g_array_append_vals (finds, attacks->data, attacks->len);
  g_array_sort (finds, dice_find_compare);
}

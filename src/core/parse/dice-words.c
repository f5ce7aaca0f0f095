#include "parse/dice-words.h"

/* Other ways to write the modifiers. `-L`, `-H` and `k-3` depend on what follows, and are left
 * to the lexer. */
static const struct
{
  const char *symbol;
  DiceModifierKind kind;
} aliases[] = {
  { "x", DICE_MODIFIER_EXPLODE },        { "e", DICE_MODIFIER_EXPLODE },
  { "xo", DICE_MODIFIER_EXPLODE_ONCE },  { "rr", DICE_MODIFIER_REROLL },
  { "k", DICE_MODIFIER_KEEP_HIGHEST },   { "d", DICE_MODIFIER_DROP_LOWEST },
  { "v", DICE_MODIFIER_DROP_LOWEST },    { "^", DICE_MODIFIER_DROP_HIGHEST },
  { "mi", DICE_MODIFIER_MINIMUM },       { "ma", DICE_MODIFIER_MAXIMUM },
  { "s", DICE_MODIFIER_SORT_ASCENDING },
};

static gboolean
is_one_of (char c, const char *characters)
{
  return c != '\0' && strchr (characters, c) != NULL;
}

const char *
dice_skip_word (const char *at, const char *words)
{
  while (*words != '\0')
    {
      const char *end = at;

      for (; *words > ' ' && *words == *end; words++)
        end++;
      if (*words <= ' ' && !dice_is_letter (*end))
        return end;

      while (*words > ' ')
        words++;
      words = dice_skip_spaces (words);
    }
  return NULL;
}

/* With its apostrophes and inner hyphens, but not the minus of `fire-d4`. */
static const char *
skip_plain_word (const char *at)
{
  while (dice_is_letter (*at) || *at == '\'' ||
         (*at == '-' && dice_is_letter (at[1]) && !dice_starts_die (at + 1) &&
          !(dice_starts_call (at + 1) && *dice_skip_digits (dice_skip_letters (at + 1)) == '(')))
    at++;
  return at;
}

gboolean
dice_words_contain (const char *start, const char *end, const char *words)
{
  for (const char *at = start; at < end; at++)
    if (dice_is_letter (*at))
      {
        const char *word_end = skip_plain_word (at);

        if (dice_skip_word (at, words) == word_end)
          return TRUE;
        at = word_end;
      }
  return FALSE;
}

const char *
dice_skip_versus (const char *at)
{
  const char *end = dice_skip_word (at, "vs versus");
  const char *defence;

  if (end == NULL)
    return dice_skip_word (at, "dc");

  end += *end == '.';
  defence = dice_skip_word (dice_skip_spaces (end), "ac dc");
  return defence != NULL ? defence : end;
}

const char *
dice_skip_advantage (const char *at, gboolean *keeps_highest)
{
  if (keeps_highest != NULL)
    *keeps_highest = *at == 'a';
  return dice_skip_word (at, "adv dis disadv advantage disadvantage");
}

const char *
dice_skip_advantage_link (const char *at)
{
  const char *end = dice_skip_word (at, "with at");

  if (end == NULL || dice_skip_advantage (dice_skip_spaces (end), NULL) == NULL)
    return NULL;
  return dice_skip_spaces (end);
}

const char *
dice_skip_attack_bonus (const char *at)
{
  const char *end, *word;

  if (*at != '+' && *at != '-')
    return NULL;

  at = dice_skip_spaces (at + 1);
  end = *at == '@' ? dice_skip_variable (at) : dice_skip_digits (at);
  if (end == NULL || end == at || (word = dice_skip_word (dice_skip_spaces (end), "to")) == NULL)
    return NULL;
  return dice_skip_word (dice_skip_spaces (word + (*word == '-')), "hit") != NULL ? end : NULL;
}

const char *
dice_skip_compare (const char *at, DiceCompare *compare)
{
  static const struct
  {
    const char *symbol;
    DiceCompare compare;
  } symbols[] = {
    { ">=", DICE_COMPARE_AT_LEAST },  { "<=", DICE_COMPARE_AT_MOST }, { "==", DICE_COMPARE_EQUAL },
    { "<>", DICE_COMPARE_NOT_EQUAL }, { ">", DICE_COMPARE_GREATER },  { "<", DICE_COMPARE_LESS },
    { "=", DICE_COMPARE_EQUAL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (symbols); i++)
    {
      const char *end = dice_skip_prefix (at, symbols[i].symbol);

      if (end != NULL)
        {
          *compare = symbols[i].compare;
          return end;
        }
    }
  return NULL;
}

const char *
dice_skip_variable (const char *at)
{
  const char *end = *at == '@' ? dice_skip_name (at + 1) : at;

  return end > at + 1 ? end : NULL;
}

const char *
dice_skip_function (const char *at, const DiceFunction **function)
{
  const char *end = dice_skip_digits (dice_skip_letters (at));

  *function = dice_function_lookup (at, end - at);
  return *function != NULL ? end : NULL;
}

static void
keep_longest (const char *at,
              const char *symbol,
              DiceModifierKind kind,
              const char **end,
              DiceModifierKind *found)
{
  const char *after = *symbol == *at ? dice_skip_prefix (at, symbol) : NULL;

  if (after != NULL && after > *end)
    {
      *end = after;
      *found = kind;
    }
}

const char *
dice_skip_modifier (const char *at, DiceModifierKind *kind)
{
  const char *end = at;

  /* Unrolled, the tables become a switch on the first character. */
#pragma GCC unroll 32
  for (guint i = 0; i < DICE_N_MODIFIERS; i++)
    keep_longest (at, dice_modifier_table[i].symbol, i, &end, kind);
#pragma GCC unroll 32
  for (guint i = 0; i < G_N_ELEMENTS (aliases); i++)
    keep_longest (at, aliases[i].symbol, aliases[i].kind, &end, kind);
  return end > at ? end : NULL;
}

const char *
dice_skip_selection (const char *at, DiceModifierKind *kind)
{
  gboolean keeps = *at == 'k';
  const char *end = dice_skip_prefix (at, keeps ? "keep" : "drop");
  const char *article;

  if (end == NULL || dice_is_letter (*end))
    return NULL;

  article = dice_skip_word (dice_skip_spaces (end), "the");
  at = dice_skip_spaces (article != NULL ? article : end);

  *kind = keeps ? DICE_MODIFIER_KEEP_HIGHEST : DICE_MODIFIER_DROP_HIGHEST;
  if ((end = dice_skip_word (at, "highest best")) != NULL)
    return end;
  *kind = keeps ? DICE_MODIFIER_KEEP_LOWEST : DICE_MODIFIER_DROP_LOWEST;
  return dice_skip_word (at, "lowest worst");
}

static gboolean
ends_plain_words (const char *at)
{
  const char *after_and = dice_skip_word (at, "and");

  return !dice_is_letter (*at) || dice_starts_keyword (at) || dice_starts_die (at) ||
         (*at == 'x' && dice_starts_signed_operand (at + 1)) ||
         (after_and != NULL && dice_starts_dice (dice_skip_spaces (after_and)));
}

const char *
dice_skip_plain_words (const char *at)
{
  const char *end = at;

  while (!ends_plain_words (at))
    {
      end = skip_plain_word (at);
      at = dice_skip_spaces (end);
    }
  return end;
}

guint
dice_find_number_word (const char *start, const char *end)
{
  static const char *const words[] = { "one ones",   "two twos",  "three threes", "four fours",
                                       "five fives", "six sixes", "seven sevens", "eight eights",
                                       "nine nines", "ten tens" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (dice_words_contain (start, end, words[i]))
      return i + 1;
  return 0;
}

gboolean
dice_starts_keyword (const char *at)
{
  if (!dice_is_letter (at[0]) || !dice_is_letter (at[1]))
    return FALSE;
  return dice_skip_word (at, "plus minus") != NULL || dice_skip_versus (at) != NULL ||
         dice_skip_advantage (at, NULL) != NULL || dice_skip_advantage_link (at) != NULL;
}

gboolean
dice_starts_die (const char *at)
{
  if (*at == 'w' || *at == DICE_FOLDED_CYRILLIC_DIE)
    return dice_is_digit (at[1]) || at[1] == '%';
  if (*at != 'd')
    return FALSE;
  return dice_is_digit (at[1]) || at[1] == 'f' || dice_skip_prefix (at + 1, "[[") != NULL ||
         is_one_of (*dice_skip_spaces (at + 1), "0123456789%({@");
}

gboolean
dice_starts_dice (const char *at)
{
  const char *count_end = dice_skip_digits (at);
  const char *next = dice_skip_spaces (count_end);

  if (count_end == at)
    return dice_starts_die (at);
  if (*count_end == ',' && dice_skip_digits (count_end + 1) == count_end + strlen (",000"))
    next = dice_skip_spaces (count_end += strlen (",000"));
  if (*next == '(' && next > count_end)
    {
      const char *close = strpbrk (next + 1, "()");

      return close != NULL && dice_find_dice (next + 1, close) != NULL;
    }
  return dice_starts_die (next) ||
         (*count_end == 'd' && (!dice_is_letter (count_end[1]) || count_end[1] == 'x'));
}

gboolean
dice_starts_call (const char *at)
{
  const DiceFunction *function;
  const char *end = dice_is_letter (*at) ? dice_skip_function (at, &function) : NULL;

  return end != NULL && (function->max_arguments == 0 || *dice_skip_spaces (end) == '(');
}

gboolean
dice_starts_operand (const char *at)
{
  at = dice_skip_spaces (at);
  return dice_is_digit (at[*at == '.']) || is_one_of (*at, "({@") || dice_starts_die (at) ||
         dice_skip_prefix (at, "[[") != NULL || dice_starts_call (at);
}

gboolean
dice_starts_signed_operand (const char *at)
{
  at = dice_skip_spaces (at);
  return dice_starts_operand (at + ((*at == '-' || *at == '+') && at[1] != ' '));
}

gboolean
dice_starts_spaced_modifiers (const char *at)
{
  DiceArgument argument = DICE_ARGUMENT_NONE;
  DiceModifierKind kind = 0;
  DiceCompare compare;
  const char *operand;

  if (dice_skip_word (at, "kh kl dh dl") != NULL ||
      (at[0] == 'k' && at[1] == '-' && dice_is_digit (at[2])))
    return TRUE;

  while (dice_is_letter (*at) || *at == '!')
    {
      /* An `e` or `f` has its condition at once, which rules out "dex" and "ref". */
      gboolean needs_condition = *at == 'e' || *at == 'f';

      at = dice_skip_modifier (at, &kind);
      if (at == NULL || (needs_condition && dice_is_letter (*at)))
        return FALSE;
      argument = dice_modifier_table[kind].argument;
    }

  if (dice_is_digit (*at) || *at == '@')
    return argument != DICE_ARGUMENT_NONE;

  operand = dice_skip_compare (dice_skip_spaces (at), &compare);
  return operand != NULL && argument != DICE_ARGUMENT_VALUE && dice_starts_signed_operand (operand);
}

const char *
dice_find_closing_bracket (const char *open)
{
  int depth = 0;

  for (const char *at = open; *at != '\0'; at++)
    if ((depth += is_one_of (*at, "([{") - is_one_of (*at, ")]}")) == 0)
      return at;
  return NULL;
}

const char *
dice_find_dice (const char *start, const char *end)
{
  for (const char *at = start; at < end; at++)
    {
      if (dice_starts_dice (at))
        return at;
      if (dice_is_letter (*at))
        at = dice_skip_letters (at) - 1;
      else if (dice_is_digit (*at))
        at = dice_skip_digits (at) - 1;
    }
  return NULL;
}

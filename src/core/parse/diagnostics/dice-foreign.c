#include "parse/diagnostics/dice-foreign.h"

#include "parse/diagnostics/dice-fix.h"
#include "parse/dice-words.h"

typedef struct
{
  const char *words;
  /* What to write for the word alone, and for the word before a number. Either may be NULL. */
  const char *alone;
  const char *before_number;
} Translation;

static const Translation translations[] = {
  /* Dice Maiden. */
  { "t", NULL, ">=" },
  { "ie", "!", "!>=" },
  { "ir", "r", "r<=" },
  { "ds", NULL, "dbl>=" },
  { "km" },
  /* Avrae. */
  { "pl", "dl", "dl" },
  { "ph", "dh", "dh" },
  { "ra ea" },
  /* Foundry and Roll20. */
  { "even odd ms mt sf" },
  /* Rulebooks. */
  { "ac", NULL, " vs AC " },
  { "tn", NULL, " vs " },
  { "ace aces", "!" },
  { "compound compounding", "!!" },
  { "penetrate penetrating", "!p" },
  { "unique", "u" },
};

static const Translation *
find_translation (const char *start, const char *end)
{
  for (guint i = 0; i < G_N_ELEMENTS (translations); i++)
    if (dice_skip_word (start, translations[i].words) == end)
      return &translations[i];
  return NULL;
}

gboolean
dice_foreign_look_up (const char *start, const char *end, const char **notation)
{
  const Translation *translation = find_translation (start, end);

  if (translation == NULL || (translation->alone == NULL && translation->before_number != NULL))
    return FALSE;

  *notation = translation->alone;
  return TRUE;
}

/* Whether the dice that end in @last are counted. */
static gboolean
is_counted (const DiceToken *last)
{
  for (; last->is_in_pool; last--)
    if (last->kind == DICE_TOKEN_COMPARE && !last->is_condition)
      return TRUE;
  return FALSE;
}

void
dice_foreign_offer_modifiers (GError *error, const DiceFolded *folded, const DiceToken *first)
{
  g_autoptr (GString) notation = g_string_new (NULL);
  const char *end = first->start;
  gboolean has_target = is_counted (first - 1);

  for (const char *at = end; dice_is_letter (*at); at = dice_skip_spaces (end))
    {
      const char *digits = dice_skip_letters (at), *word_end = dice_skip_digits (digits);
      const Translation *translation = find_translation (at, digits);
      const char *text = NULL;

      if (translation != NULL)
        text = word_end > digits ? translation->before_number : translation->alone;
      if (text == NULL && (at == first->start || !dice_starts_spaced_modifiers (at)))
        break;

      /* A second target, as in `t7 t10`, is for two successes. */
      if (g_strcmp0 (text, ">=") == 0)
        {
          text = has_target ? "dbl>=" : text;
          has_target = TRUE;
        }

      g_string_append (notation, text != NULL ? text : "");
      at = text != NULL ? digits : at;
      g_string_append_len (notation, at, word_end - at);
      end = word_end;
    }

  if (notation->len > 0)
    dice_fix_replace (error, folded->source,
                      (DiceSpan){ first[-1].span.end, dice_folded_span (folded, end, end).end },
                      notation->str);
}

gboolean
dice_foreign_offer_double (GError *error, const DiceFolded *folded, const DiceToken *last)
{
  const char *start, *end, *digits;
  guint face;

  /* The lexer takes Dice Maiden's `ds10` for a drop and a sort. */
  if (last->is_in_pool && dice_skip_prefix (last[-1].start, "ds") == last->end)
    last -= 2;

  start = end = last->end;
  while (dice_is_letter (*end) || dice_is_digit (*end) || *end == ' ' || *end == '\'')
    end++;
  if (!is_counted (last) || dice_find_dice (start, end) != NULL ||
      !(dice_words_contain (start, end,
                            "double doubled doubles twice dbl ds specialty speciality") ||
        (dice_words_contain (start, end, "count counts") &&
         dice_words_contain (start, end, "as for"))))
    return FALSE;

  /* The face comes first in "10s count as 2" and "tens count as two". */
  digits = start + strcspn (start, "0123456789");
  face = digits < end ? (guint) g_ascii_strtoull (digits, NULL, 10) : 0;
  for (const char *at = start; at < MIN (digits, end); at = dice_skip_letters (at) + 1)
    if (dice_find_number_word (at, dice_skip_letters (at)) > 2)
      face = dice_find_number_word (at, dice_skip_letters (at));

  if (error != NULL)
    dice_fix_printf (error, folded->source, dice_folded_span (folded, start, end), "dbl%s%.0u",
                     face == 0 || face == 10 ? "" : ">=", face);
  return TRUE;
}

static gboolean
is_digits (const char *start, const char *end)
{
  start = dice_skip_spaces (start);
  return dice_is_digit (*start) && dice_skip_spaces (dice_skip_digits (start)) == end;
}

/* The comma between the two arguments in the brackets from @open to @close, if one is a number. */
static const char *
find_comma_beside_number (const char *open, const char *close)
{
  const char *first = memchr (open, ',', close - open),
             *last = g_strrstr_len (open, close - open, ",");

  if (first == NULL)
    return NULL;
  if (is_digits (last + 1, close))
    return last;
  return is_digits (open + 1, first) ? first : NULL;
}

gboolean
dice_foreign_offer_repeat (GError *error, const DiceFolded *folded, const char *word)
{
  const char *at = dice_skip_word (word + (*word == '!'), "repeat times rr multiroll");
  const char *end, *comma;
  DiceSpan count, roll = { 0 };

  if (at == NULL)
    return FALSE;

  at = dice_skip_spaces (at);
  if (dice_is_digit (*at) && *(end = dice_skip_digits (at)) == ' ')
    count = dice_folded_span (folded, at, end);
  else if (*at == '(' && (end = dice_find_closing_bracket (at)) != NULL &&
           (comma = find_comma_beside_number (at, end)) != NULL)
    {
      DiceSpan before = dice_folded_span (folded, dice_skip_spaces (at + 1), comma);
      DiceSpan after = dice_folded_span (folded, dice_skip_spaces (comma + 1), end);

      count = is_digits (comma + 1, end) ? after : before;
      roll = is_digits (comma + 1, end) ? before : after;
    }
  else
    return FALSE;

  if (error != NULL)
    dice_fix_repeat (error, folded->source, dice_folded_span (folded, word, end + 1), count, roll);
  return TRUE;
}

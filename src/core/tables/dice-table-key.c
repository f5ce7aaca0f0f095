#include "tables/dice-table-key.h"

#include "markup/dice-bytes.h"

#define MAX_DIGITS 6

static const char *const dashes[] = { "--", "-", "–", "—", "‒", "−", "‑", "‐", NULL };
static const char *const range_words[] = { "to ", "bis ", "à ", "..", "…", "~", NULL };
static const char *const pair_words[] = { ",", "/", "or ", "&", NULL };
static const char *const at_most[] = { "<=", "≤", "up to ", NULL };
static const char *const at_least[] = { ">=", "≥", NULL };
static const char *const joining_words[] = { "or ", "and ", "oder ", "o ", "ou ", "или ", NULL };
static const char *const downwards[] = { "less",  "lower",   "fewer",     "below",
                                         "under", "weniger", "niedriger", "meno",
                                         "menos", "moins",   "меньше",    NULL };
static const char *const upwards[] = { "more", "higher", "greater", "above",  "over",
                                       "up",   "better", "mehr",    "höher",  "più",
                                       "más",  "mais",   "plus",    "больше", NULL };
static const char *const trailing_marks[] = { " ", ".", ")", ":", "%", "*", "†", "‡",
                                              "¹", "²", "³", "⁴", "⁵", "⁶", NULL };

/* After the first of @prefixes that is at @p, or NULL. @p may be NULL. */
static const char *
skip_any (const char *p, const char *end, const char *const *prefixes)
{
  for (; p != NULL && p < end && *prefixes != NULL; prefixes++)
    if (g_ascii_tolower (*p) == **prefixes && (gsize) (end - p) >= strlen (*prefixes) &&
        g_ascii_strncasecmp (p, *prefixes, strlen (*prefixes)) == 0)
      return p + strlen (*prefixes);
  return NULL;
}

/* Sets @wrapped to the power of ten that the number stands for if it is all zeros, else to 0. */
static const char *
read_number (const char *p, const char *end, int *value, int *wrapped)
{
  const char *after_minus = skip_any (p, end, dashes);
  const char *digits = after_minus != NULL ? after_minus : p;

  *value = 0;
  *wrapped = 1;
  for (p = digits; p < end && g_ascii_isdigit (*p); p++)
    {
      if (p - digits == MAX_DIGITS)
        return NULL;
      *value = *value * 10 + (after_minus != NULL ? '0' - *p : *p - '0');
      *wrapped *= 10;
    }
  if (*value != 0)
    *wrapped = 0;
  return p > digits ? p : NULL;
}

/* What may follow the first number: "–5", ", 4", "+", " or less". Returns @p if nothing does. */
static const char *
read_rest (DiceKey *self, const char *p, const char *end)
{
  const char *word = dice_skip (p, end, " ");
  const char *dash = skip_any (word, end, dashes);
  const char *next = dash != NULL ? dash : skip_any (word, end, range_words);
  int high, wrapped;

  if (next != NULL &&
      (next = read_number (dice_skip (next, end, " "), end, &high, &wrapped)) != NULL)
    {
      high = wrapped > 0 && self->low > 0 ? MAX (wrapped, self->low > 10 ? 100 : 10) : high;
      /* "3 - 2d6 goblins" is row 3. */
      if (high < self->low || (next < end && g_ascii_isalpha (*next)))
        return p;
      *self = (DiceKey){ self->low, high };
      return next;
    }

  while ((next = skip_any (dice_skip (p, end, " "), end, pair_words)) != NULL &&
         (next = read_number (dice_skip (next, end, " "), end, &high, &wrapped)) != NULL &&
         high == self->high + 1)
    {
      self->high = high;
      p = next;
    }

  word = skip_any (dice_skip (p, end, " "), end, joining_words);
  if ((next = skip_any (word, end, upwards)) != NULL || (p < end && *p == '+'))
    self->high = DICE_TABLE_NO_HIGH;
  else if ((next = skip_any (word, end, downwards)) != NULL ||
           (dash == end && (next = end) != NULL))
    self->low = DICE_TABLE_NO_LOW;
  else
    return p;
  return next != NULL ? next : p + 1;
}

const char *
dice_key_read (DiceKey *self, const char *p, const char *end)
{
  const char *below = skip_any (p, end, at_most);
  const char *above = skip_any (p, end, at_least);
  int exclusive = below == NULL && above == NULL && p < end && (*p == '<' || *p == '>');
  int value;

  if (exclusive)
    *(*p == '<' ? &below : &above) = p + 1;
  if (below != NULL || above != NULL)
    p = dice_skip (below != NULL ? below : above, end, " ");
  if ((p = read_number (p, end, &value, &self->wrapped)) == NULL)
    return NULL;

  self->low = below != NULL ? DICE_TABLE_NO_LOW : value + exclusive;
  self->high = above != NULL ? DICE_TABLE_NO_HIGH : value - exclusive;
  return below != NULL || above != NULL ? p : read_rest (self, p, end);
}

static gboolean
is_all (const char *p, const char *end, const char *const *parts)
{
  while (p != NULL && p < end)
    p = skip_any (dice_skip (p, end, " "), end, parts);
  return p == end;
}

gboolean
dice_key_parse (DiceKey *self, const char *text)
{
  const char *end = strchr (text, '\0');

  return is_all (dice_key_read (self, text, end), end, trailing_marks);
}

gboolean
dice_text_is_blank (const char *text)
{
  return is_all (text, strchr (text, '\0'), dashes);
}

void
dice_key_follow (DiceKey *self, const DiceKey *previous)
{
  if (self->wrapped > 0 && self->low == self->high && previous->high > self->wrapped / 2)
    self->low = self->high = previous->high > self->wrapped ? 100 : self->wrapped;
}

static gboolean
is_in_sixes (int number)
{
  for (; number > 0; number /= 10)
    if (number % 10 == 0 || number % 10 > 6)
      return FALSE;
  return TRUE;
}

void
dice_key_range_add (DiceKeyRange *self, const DiceKey *key)
{
  int low = key->low != DICE_TABLE_NO_LOW ? key->low : key->high;
  int high = key->high != DICE_TABLE_NO_HIGH ? key->high : key->low;

  if (self->n_keys++ == 0)
    *self = (DiceKeyRange){ .n_keys = 1, .min = low, .max = high, .is_in_sixes = TRUE };
  else
    {
      self->n_falls += key->low < self->last.low;
      self->n_repeats += key->low == self->last.low;
    }

  self->min = MIN (self->min, low);
  self->max = MAX (self->max, high);
  self->is_open_below |= key->low == DICE_TABLE_NO_LOW;
  self->is_open_above |= key->high == DICE_TABLE_NO_HIGH;
  self->n_numbers += high - low + 1;
  self->is_in_sixes &= is_in_sixes (low) && is_in_sixes (high);
  self->last = *key;
}

gboolean
dice_key_range_is_percentile (const DiceKeyRange *self)
{
  return self->min == 1 && self->max == 100 && self->n_numbers >= 90;
}

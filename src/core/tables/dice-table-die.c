#include "tables/dice-table-die.h"

#include "markup/dice-bytes.h"

#define MAX_COUNT 20
#define MAX_SIDES 10000
#define MAX_TERMS 3

/* Also in German, Polish and Turkish. */
#define DIE_LETTERS "dDwWkKz"

/* Emphasis may end inside a sum: "**d6** + 2". */
#define SPACES_AND_STARS " *"

/* One of "2d6" and "3". */
typedef struct
{
  int count;
  /* 0 for a number, and -1 for Fate dice. */
  int sides;
} Term;

static const char *
read_whole (const char *p, const char *end, int *value)
{
  for (*value = 0; p < end && g_ascii_isdigit (*p); p++)
    *value = MIN (*value * 10 + (*p - '0'), MAX_SIDES + 1);
  return p;
}

static const char *
read_term (const char *start, const char *end, Term *term)
{
  const char *letter = read_whole (start, end, &term->count);
  const char *p = letter;

  term->sides = 0;
  if (letter + 1 < end && *letter != '\0' && strchr (DIE_LETTERS, *letter) != NULL)
    {
      p = read_whole (letter + 1, end, &term->sides);
      if (letter[1] == '%' || letter[1] == 'F')
        term->sides = *p++ == '%' ? 100 : -1;
      else if (p == letter + 3 && term->sides == 0)
        term->sides = 100;

      term->count = letter > start ? term->count : 1;
      if (term->sides == 0 || term->sides == 1 || term->sides > MAX_SIDES || term->count == 0 ||
          term->count > MAX_COUNT)
        return NULL;
    }
  return p > start && (p == end || !g_ascii_isalnum (*p)) ? p : NULL;
}

static void
add_term (DiceTableDie *self, char sign, const Term *term)
{
  gsize length = strlen (self->roll);
  char *at = self->roll + length;
  int least = term->sides < 0 ? -term->count : term->count;
  int most = term->count * MAX (term->sides, 1);

  self->min += sign == '-' ? -most : least;
  self->max += sign == '-' ? -least : most;
  if (length > 0)
    *at++ = sign;
  g_snprintf (at, sizeof self->roll - length - 1,
              term->sides > 0   ? "%dd%d"
              : term->sides < 0 ? "%ddF"
                                : "%d",
              term->count, term->sides);
}

static void
set_sixes (DiceTableDie *self, int max)
{
  g_snprintf (self->roll, sizeof self->roll, "d%d", max);
  self->min = max / 6;
  self->max = max;
  self->base = 10;
  self->digit_sides = 6;
}

/* Returns where the die at @p ends, or NULL. */
static const char *
read_die (DiceTableDie *self, const char *p, const char *end)
{
  const char *sign, *next;
  Term term;

  if ((p = read_term (p, end, &term)) == NULL || term.sides == 0)
    return NULL;

  *self = (DiceTableDie){ 0 };
  if (term.count == 1 && (term.sides == 66 || term.sides == 666))
    set_sixes (self, term.sides);
  else
    add_term (self, '+', &term);

  for (guint i = 1;
       (sign = dice_skip (p, end, SPACES_AND_STARS)) < end && (*sign == '+' || *sign == '-'); i++)
    {
      next = read_term (dice_skip (sign + 1, end, SPACES_AND_STARS), end, &term);
      /* "d6 - 2 tables" has a dash, and "d6-d12" is a choice. */
      if (next == NULL || i == MAX_TERMS || self->base > 0 ||
          (*sign == '-' && (sign > p || term.sides != 0)))
        {
          self->is_modified = *sign == '+';
          break;
        }
      add_term (self, *sign, &term);
      p = next;
    }
  return p;
}

gboolean
dice_table_die_find (DiceTableDie *self, const char *text, DiceSpan span)
{
  for (guint i = span.start; i < span.end; i++)
    {
      const char *end = i == span.start || !g_ascii_isalnum (text[i - 1])
                            ? read_die (self, text + i, text + span.end)
                            : NULL;

      if (end != NULL)
        {
          self->span = (DiceSpan){ i, end - text };
          return TRUE;
        }
    }
  return FALSE;
}

/* Whether one of the two words at @p makes an amount of the dice before them. */
static gboolean
names_amount (const char *p, const char *end)
{
  static const char *const units[] = { "damage",  "hit points", "hp",   "gp",  "rounds",
                                       "minutes", "hours",      "days", "feet" };

  for (guint i = 0; i < 2; i++)
    {
      p = dice_skip (p < end && *p == ')' ? p + 1 : p, end, SPACES_AND_STARS "`");
      for (gsize j = 0; j < G_N_ELEMENTS (units); j++)
        if (dice_starts_with (p, end, units[j]) && (i == 0 || j == 0))
          return TRUE;
      if (dice_starts_with (p, end, "for "))
        break;
      while (p < end && g_ascii_isalpha (*p))
        p++;
    }
  return FALSE;
}

gboolean
dice_table_die_find_fitting (DiceTableDie *self,
                             const char *text,
                             DiceSpan span,
                             const DiceKeyRange *keys)
{
  for (; dice_table_die_find (self, text, span); span.start = self->span.end)
    if (dice_table_die_fits (self, keys) && !names_amount (text + self->span.end, text + span.end))
      return TRUE;
  return FALSE;
}

static gboolean
counts_from_zero (const DiceTableDie *self, const DiceKeyRange *keys)
{
  return self->min == 1 && self->max % 10 == 0 && keys->min == 0 && keys->max == self->max - 1 &&
         !keys->is_open_below && !keys->is_open_above && !self->is_modified;
}

gboolean
dice_table_die_fits (const DiceTableDie *self, const DiceKeyRange *keys)
{
  if (self->is_modified)
    return keys->min <= self->max && (keys->is_open_above || keys->max >= self->max);
  return counts_from_zero (self, keys) ||
         ((keys->is_open_below ? keys->min < self->max : keys->min == self->min) &&
          (keys->is_open_above ? keys->max > self->min : keys->max == self->max));
}

gboolean
dice_table_die_infer (DiceTableDie *self, const DiceKeyRange *keys)
{
  int count = MAX (keys->min, 1);
  Term term = { count, (keys->max + (keys->min == 0)) / count };

  *self = (DiceTableDie){ 0 };
  if (keys->is_in_sixes && (keys->max == 66 || keys->max == 666) && keys->min == keys->max / 6)
    set_sixes (self, keys->max);
  else if (count <= 4 && term.sides >= (count > 1 ? 4 : 2) && term.sides <= MAX_SIDES &&
           (count == 1 || term.sides % 2 == 0))
    add_term (self, '+', &term);
  else
    return FALSE;
  return counts_from_zero (self, keys) || (self->min == keys->min && self->max == keys->max);
}

void
dice_table_die_align (DiceTableDie *self, const DiceKeyRange *keys)
{
  if (counts_from_zero (self, keys))
    add_term (self, '-', &(Term){ 1 });
}

gboolean
dice_table_die_join (DiceTableDie *self, const DiceTableDie *units)
{
  if (self->min != 1 || units->min != 1 || self->max > 20 || units->max > 20)
    return FALSE;

  self->base = units->max < 10 ? 10 : 100;
  self->digit_sides = units->max;
  g_snprintf (self->roll, sizeof self->roll, "1d%d*%d+1d%d", self->max, self->base, units->max);
  self->min = self->base + 1;
  self->max = self->max * self->base + units->max;
  return TRUE;
}

static gboolean
can_throw (const DiceTableDie *self, int number)
{
  /* The first digit is in range already. Only d666 has one between that and the last. */
  for (int rest = number; self->base > 0; rest /= self->base)
    {
      if (rest % self->base == 0 || rest % self->base > self->digit_sides)
        return FALSE;
      if (self->min != 111 || rest < 100)
        break;
    }
  return TRUE;
}

gboolean
dice_table_die_narrow (const DiceTableDie *self, int *low, int *high)
{
  *low = MAX (*low, self->min);
  *high = MIN (*high, self->max);
  while (*low <= *high && !can_throw (self, *low))
    (*low)++;
  while (*low <= *high && !can_throw (self, *high))
    (*high)--;
  return *low <= *high;
}

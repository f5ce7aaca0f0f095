#include "config.h"

#include "odds/dice-odds-words.h"

#include <glib/gi18n.h>
#include <math.h>

/* In per cent: the least chance that is shown as a number, and the least that is shown short of
 * certainty. */
#define FINEST 0.01

static char *
format_percent (double percent, int n_decimals)
{
  double scale = pow (10, n_decimals);
  char number[DICE_NUMBER_BUFFER_SIZE];

  /* The nudge lets 12.5 round up, on whichever side of it the noise has left it. */
  dice_format_total (round (percent * scale + 1e-9) / scale, number);
  /* Translators: a percentage; %s is the number, and %% the per cent sign. */
  return g_strdup_printf (_ ("%s%%"), number);
}

/* With @n_decimals, or with more where those would round it to 0% or 100%. Nearer to either than
 * @finest per cent, it is only given a bound. */
static char *
format_chance (double chance, int n_decimals, double finest)
{
  double percent = 100 * chance;
  double from_an_end = MIN (percent, 100 - percent);
  g_autofree char *bound = NULL;

  if (from_an_end == 0 || from_an_end >= finest * (1 - 1e-9))
    return format_percent (percent, from_an_end < 1 ? 2 : n_decimals);

  bound = format_percent (chance < 0.5 ? finest : 100 - finest, 2);
  return g_strconcat (chance < 0.5 ? "<" : ">", bound, NULL);
}

/* What never came up in n throws may still have a chance of 3 in n. */
static double
get_finest (const DiceOdds *self)
{
  return dice_odds_are_exact (self) ? FINEST : MIN (ceil (3000.0 / self->n_samples) / 10, 50);
}

char *
dice_format_percent (double chance)
{
  return format_chance (chance, 2, FINEST);
}

char *
dice_odds_format_chance (const DiceOdds *self, double chance)
{
  g_autofree char *text = NULL;

  /* Even an estimate knows these two from the bounds. */
  if (dice_odds_are_exact (self) || chance == 0 || chance == 1)
    return dice_format_percent (chance);

  text = format_chance (chance, 1, get_finest (self));
  return g_strconcat (*text == '<' || *text == '>' ? "≈ " : "≈", text, NULL);
}

static char *
format_share_below (const DiceOdds *self, double total)
{
  return format_chance (dice_odds_get_chance (self, DICE_COMPARE_LESS, total), 0,
                        get_finest (self));
}

char *
dice_describe_range (double min, double max)
{
  char low[DICE_NUMBER_BUFFER_SIZE], high[DICE_NUMBER_BUFFER_SIZE];

  if (isinf (min) && isinf (max))
    return NULL;
  if (isinf (max))
    /* Translators: what a roll can come to. */
    return g_strdup_printf (_ ("%s or more"), dice_format_total (min, low));
  if (isinf (min))
    /* Translators: what a roll can come to. */
    return g_strdup_printf (_ ("%s or less"), dice_format_total (max, high));
  if (min == max)
    /* Translators: what a roll can come to. */
    return g_strdup_printf (_ ("Always %s"), dice_format_total (min, low));
  /* Translators: what a roll can come to, as in "3 to 18". */
  return g_strdup_printf (_ ("%1$s to %2$s"), dice_format_total (min, low),
                          dice_format_total (max, high));
}

static char *
describe_total (const DiceOdds *self)
{
  g_autofree char *range = dice_describe_range (self->min, self->max);
  char number[DICE_NUMBER_BUFFER_SIZE];
  g_autofree char *mean = g_strconcat (dice_odds_are_exact (self) ? "" : "≈",
                                       dice_format_total (self->mean, number), NULL);

  if (range == NULL)
    return g_strdup_printf (_ ("Average %s"), mean);
  if (self->min == self->max)
    return g_steal_pointer (&range);
  /* Translators: a range such as "3 to 18", and a number. */
  return g_strdup_printf (_ ("%1$s, average %2$s"), range, mean);
}

static char *
describe_check (const DiceOdds *self)
{
  g_autofree char *chance =
      dice_odds_format_chance (self, dice_odds_get_chance (self, DICE_COMPARE_EQUAL, 1));

  /* Translators: %s is a percentage. */
  return g_strdup_printf (_ ("%s chance of success"), chance);
}

/* Prefixes @text (transfer full) with the caveats, so that no ellipsis hides them. */
static char *
add_marks (const DiceOdds *self, char *text)
{
  g_autofree char *plain = text;

  if (self->failing > 0)
    {
      g_autofree char *chance = dice_odds_format_chance (self, self->failing);
      g_autofree char *rest = plain;

      /* Translators: a percentage, and a phrase such as "1 to 6, average 3.5". */
      plain = g_strdup_printf (_ ("%1$s end in an error; %2$s"), chance, rest);
    }
  if (dice_odds_are_exact (self))
    return g_steal_pointer (&plain);
  /* Translators: %s is a phrase such as "1 to 6, average ≈3.5". */
  return g_strdup_printf (_ ("Estimate: %s"), plain);
}

char *
dice_odds_describe (const DiceOdds *self, DiceKind kind)
{
  g_return_val_if_fail (self != NULL, NULL);

  return add_marks (self, kind == DICE_KIND_CHECK ? describe_check (self) : describe_total (self));
}

char *
dice_odds_describe_standing (const DiceOdds *self, double total)
{
  g_autofree char *chance = format_share_below (self, total);

  if (self->min == self->max)
    return NULL;
  if (dice_odds_get_chance (self, DICE_COMPARE_LESS, total) == 0)
    return g_strdup (_ ("As low as such rolls go"));
  if (dice_odds_are_exact (self))
    /* Translators: %s is a percentage. */
    return g_strdup_printf (_ ("Higher than %s of such rolls"), chance);
  /* Translators: %s is a percentage. */
  return g_strdup_printf (_ ("Estimate: higher than %s of such rolls"), chance);
}

GStrv
dice_odds_list_caveats (const DiceOdds *self)
{
  GPtrArray *caveats = g_ptr_array_new ();

  if (!dice_odds_are_exact (self))
    g_ptr_array_add (
        caveats,
        g_strdup_printf (ngettext ("Too much work to be exact: this is an estimate from %u throw.",
                                   "Too much work to be exact: this is an estimate from %u throws.",
                                   self->n_samples),
                         self->n_samples));
  if (self->omitted > 0)
    /* Translators: a trillion is a million million. */
    g_ptr_array_add (caveats, g_strdup (_ ("Endless explosions are cut short, which leaves out "
                                           "less than one throw in a trillion.")));
  if (self->failing > 0)
    {
      g_autofree char *chance = dice_odds_format_chance (self, self->failing);

      /* Translators: %s is a percentage. */
      g_ptr_array_add (caveats, g_strdup_printf (_ ("%s of throws end in an error. The chances "
                                                    "are of all throws; the range and average are "
                                                    "of the others."),
                                                 chance));
    }

  g_ptr_array_add (caveats, NULL);
  return (GStrv) g_ptr_array_free (caveats, FALSE);
}

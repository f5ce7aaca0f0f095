#include "odds/dice-bins.h"

#include <math.h>

/* A tail with less than this would be a row of empty bars. */
#define THIN_TAIL 5e-4

/* The part of some odds that gets bars. */
typedef struct
{
  DiceOdds *const *odds;
  guint n_odds;
  double low;
  double high;
  gboolean has_lower_tail;
  gboolean has_higher_tail;
} Window;

static Window
find_window (DiceOdds *const *odds, guint n_odds, guint max_bins)
{
  Window window = { odds, n_odds, INFINITY, -INFINITY };

  for (guint i = 0; i < n_odds; i++)
    {
      const DiceOdds *each = odds[i];
      gboolean fits = each->n_rows <= max_bins && isfinite (each->min) && isfinite (each->max);
      double thin = fits ? 0 : THIN_TAIL * each->rows[0].at_least;
      guint first = 0, last = each->n_rows - 1;

      while (first < last && each->rows[first].at_most < thin)
        first++;
      while (last > first && each->rows[last].at_least < thin)
        last--;

      /* Show the very end too, if it is near. */
      if (first <= (last - first) / 8 && isfinite (each->min))
        first = 0;
      if (each->n_rows - 1 - last <= (last - first) / 8 && isfinite (each->max))
        last = each->n_rows - 1;
      window.low = MIN (window.low, each->rows[first].value);
      window.high = MAX (window.high, each->rows[last].value);
    }

  for (guint i = 0; i < n_odds; i++)
    {
      window.has_lower_tail |= odds[i]->min < window.low;
      window.has_higher_tail |= odds[i]->max > window.high;
    }
  return window;
}

/* The least value of any row above @value. */
static double
find_next_value (const Window *window, double value)
{
  double next = INFINITY;

  for (guint i = 0; i < window->n_odds; i++)
    {
      const DiceOdds *odds = window->odds[i];
      guint row = dice_odds_find_row_above (odds, value);

      if (row < odds->n_rows)
        next = MIN (next, odds->rows[row].value);
    }
  return next;
}

/* What the values are multiples of, counted from the lowest; 0 if they are not whole. */
static double
find_step (const Window *window)
{
  gint64 step = window->odds[0]->step;

  for (guint i = 0; i < window->n_odds; i++)
    {
      const DiceOdds *odds = window->odds[i];

      if (odds->step == 0)
        return 0;
      if (odds->step != step || fmod (odds->rows[0].value - window->low, (double) step) != 0)
        step = 1;
    }
  return (double) step;
}

static gboolean
add_bin_for_each_value (GArray *bins, const Window *window, guint max_bins)
{
  DiceBin bin = { window->low, window->low };

  while (bin.low <= window->high)
    {
      if (bins->len == max_bins)
        {
          g_array_set_size (bins, 0);
          return FALSE;
        }
      g_array_append_val (bins, bin);
      bin.low = bin.high = find_next_value (window, bin.low);
    }
  return TRUE;
}

double
dice_round_up_nicely (double least)
{
  double power = pow (10, floor (log10 (least)));
  double digit = least / power - 1e-9;

  return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

/* Each holds as many of the possible values as the next, or the bars would zigzag. */
static void
add_even_bins (GArray *bins, const Window *window, double step, guint max_bins)
{
  const DiceOdds *odds = window->odds[0];
  double middle = odds->rows[(odds->n_rows - 1) / 2].value;
  double span = window->high - window->low;
  double unit = step > 0 ? step : MIN (find_next_value (window, middle) - middle, span / max_bins);
  double width = unit * dice_round_up_nicely (MAX ((span / unit + 1) / max_bins, 1));
  /* After a tail, the bins may as well start at round numbers. */
  double start =
      window->has_lower_tail && step == 1 ? ceil (window->low / width) * width : window->low;
  guint n_bins = MIN ((guint) floor ((window->high - start) / width + 1e-9) + 1, max_bins);

  for (guint i = 0; i < n_bins; i++)
    {
      gboolean is_last = i + 1 == n_bins;
      DiceBin bin = { start + i * width, is_last ? window->high : start + (i + 1) * width - step,
                      !is_last && step == 0 };

      g_array_append_val (bins, bin);
    }
}

GArray *
dice_bins_new (DiceOdds *const *odds, guint n_odds, guint max_bins)
{
  GArray *bins;
  Window window;
  double step;

  g_return_val_if_fail (n_odds > 0 && max_bins >= 4, NULL);

  bins = g_array_new (FALSE, FALSE, sizeof (DiceBin));
  window = find_window (odds, n_odds, max_bins);
  step = find_step (&window);
  if ((step > 0 && (window.high - window.low) / step < max_bins) ||
      !add_bin_for_each_value (bins, &window, max_bins))
    add_even_bins (bins, &window, step, max_bins);

  g_array_index (bins, DiceBin, 0).takes_lower = window.has_lower_tail;
  g_array_index (bins, DiceBin, bins->len - 1).takes_higher = window.has_higher_tail;
  return bins;
}

int
dice_bins_find (const GArray *bins, double value)
{
  for (int i = (int) bins->len - 1; i >= 0; i--)
    {
      const DiceBin *bin = &g_array_index (bins, DiceBin, i);
      double noise = value == floor (value) ? 0 : DICE_NOISE * fabs (value);

      if ((bin->takes_lower || value >= bin->low - noise) &&
          (bin->takes_higher || value <= bin->high + noise))
        return i;
    }
  return -1;
}

double
dice_bin_get_chance (const DiceBin *self, const DiceOdds *odds, DiceCompare compare)
{
  gboolean is_exactly = compare == DICE_COMPARE_EQUAL;
  gboolean from_least = is_exactly ? self->takes_lower : compare == DICE_COMPARE_AT_MOST;
  gboolean to_most = is_exactly ? self->takes_higher : compare == DICE_COMPARE_AT_LEAST;
  double low = from_least ? -INFINITY : self->low;

  if (self->ends_before_high && !to_most)
    return dice_odds_get_chance_before (odds, low, self->high);
  return dice_odds_get_chance_between (odds, low, to_most ? INFINITY : self->high);
}

char *
dice_bin_format (const DiceBin *self, DiceCompare compare)
{
  char low[DICE_NUMBER_BUFFER_SIZE], high[DICE_NUMBER_BUFFER_SIZE];

  dice_format_total (self->low, low);
  dice_format_total (self->high, high);
  if (compare == DICE_COMPARE_AT_LEAST || (compare == DICE_COMPARE_EQUAL && self->takes_higher))
    return g_strconcat ("≥", low, NULL);
  if (compare == DICE_COMPARE_AT_MOST || self->takes_lower)
    return g_strconcat (self->ends_before_high ? "<" : "≤", high, NULL);
  if (g_str_equal (low, high))
    return g_strdup (low);
  /* A dash beside a minus sign is hard to read. */
  return g_strconcat (low, self->low < 0 ? "…" : "–", high, NULL);
}

/* Tries the exact walk within a budget, and past it estimates by rolling with a fixed seed.
 * Either distribution becomes rows with running totals, which queries search by bisection. */

#include "odds/dice-odds.h"

#include "odds/dice-range.h"
#include "odds/dice-sum.h"
#include "odds/dice-walk.h"
#include "roll/dice-evaluate.h"

#include <float.h>
#include <math.h>

/* Any seed will do. A fixed one keeps an estimate from flickering. */
#define SEED 20

/* Chances this near to the negligible ones have lost some of their parts. */
#define LEAST_LISTED (DICE_NEGLIGIBLE * 1e20)

/* What the roller spends on a throw beside the steps that it counts. */
#define STEPS_PER_SAMPLE 10

static void
clear_odds (gpointer self)
{
  g_free (((DiceOdds *) self)->rows);
}

DiceOdds *
dice_odds_ref (DiceOdds *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
dice_odds_unref (DiceOdds *self)
{
  g_atomic_rc_box_release_full (self, clear_odds);
}

static void
find_moments (DiceOdds *self)
{
  long double total = 0, sum = 0, squares = 0;

  for (guint i = 0; i < self->n_rows; i++)
    {
      total += self->rows[i].chance;
      sum += (long double) self->rows[i].chance * self->rows[i].value;
    }
  self->mean = (double) (sum / total);

  for (guint i = 0; i < self->n_rows; i++)
    {
      double distance = self->rows[i].value - self->mean;

      squares += (long double) self->rows[i].chance * distance * distance;
    }
  self->stddev = sqrt ((double) (squares / total));
}

static void
add_up_rows (DiceOdds *self)
{
  long double below = 0, above = 0;

  for (guint i = 0; i < self->n_rows; i++)
    {
      DiceOddsRow *from_below = &self->rows[i], *from_above = &self->rows[self->n_rows - 1 - i];

      below += from_below->chance;
      above += from_above->chance;
      from_below->at_most = (double) below;
      from_above->at_least = (double) above;
    }
}

static gboolean
are_same (double a, double b)
{
  return a == b || ((a != floor (a) || b != floor (b)) && fabs (a - b) <= DICE_NOISE * fabs (b));
}

static void
find_bounds (DiceOdds *self)
{
  self->min = self->rows[0].value;
  self->max = self->rows[self->n_rows - 1].value;
  if (dice_interval_is_empty (self->unlisted))
    return;

  if (are_same (self->unlisted.low, self->min))
    self->unlisted.low = self->min;
  if (are_same (self->unlisted.high, self->max))
    self->unlisted.high = self->max;
  self->min = MIN (self->min, self->unlisted.low);
  self->max = MAX (self->max, self->unlisted.high);
}

static void
leave_unlisted (DiceOdds *self, double value)
{
  self->unlisted = dice_interval_union (self->unlisted, (DiceInterval){ value, value });
}

static gint64
find_step (const DiceDist *dist)
{
  gint64 step = 0;

  if (!dice_dist_is_whole (dist))
    return 0;

  for (guint i = 1; i < dist->n && step != 1; i++)
    step = dice_gcd (step, dist->masses[i].value.numerator - dist->masses[i - 1].value.numerator);
  return MAX (step, 1);
}

DiceOdds *
dice_odds_new (const DiceDist *dist, DiceInterval missing)
{
  g_autoptr (DiceOdds) self = g_atomic_rc_box_new0 (DiceOdds);

  self->unlisted = missing;
  self->step = find_step (dist);
  self->rows = g_new0 (DiceOddsRow, dist->n);
  for (guint i = 0; i < dist->n; i++)
    {
      DiceOddsRow row = { dice_number_to_double (dist->masses[i].value),
                          MIN (dist->masses[i].chance, 1) };

      if (dice_interval_is_empty (missing) || row.chance >= LEAST_LISTED)
        self->rows[self->n_rows++] = row;
      else
        leave_unlisted (self, row.value);
    }
  if (self->n_rows == 0)
    return NULL;

  find_moments (self);
  find_bounds (self);
  add_up_rows (self);
  return g_steal_pointer (&self);
}

void
dice_odds_cut_endless_tails (DiceOdds *self)
{
  const double each_side = 0.45 * DICE_ODDS_MAX_OMITTED;
  guint first = 0, end = self->n_rows;

  while (isinf (self->min) && first + 1 < end && self->rows[first].at_most < each_side)
    leave_unlisted (self, self->rows[first++].value);
  while (isinf (self->max) && first + 1 < end && self->rows[end - 1].at_least < each_side)
    leave_unlisted (self, self->rows[--end].value);

  self->omitted = DICE_TAIL + (first > 0 ? self->rows[first - 1].at_most : 0) +
                  (end < self->n_rows ? self->rows[end].at_least : 0);
  self->n_rows = end - first;
  for (guint i = 0; i < self->n_rows; i++)
    self->rows[i] = self->rows[first + i];
  add_up_rows (self);
}

/* Where the walk left throws out, the tree has to say what they can come to. */
static DiceInterval
find_missing (const DiceWork *work, const DiceNode *node)
{
  if (work->lost_negligible)
    return dice_range_of (node);
  return work->cut_tail ? dice_range_of_tail (node, work->least_cut) : dice_interval_empty ();
}

DiceOdds *
dice_odds_try_exact (const DiceNode *node, gint64 max_work, GCancellable *cancellable)
{
  DiceWork work = { (double) max_work, cancellable };
  g_autoptr (DiceDist) dist = NULL;
  DiceOdds *self;

  g_return_val_if_fail (node != NULL, NULL);

  dist = dice_walk (&work, node);
  self = work.gave_up ? NULL : dice_odds_new (dist, find_missing (&work, node));
  if (self != NULL && work.can_fail)
    self->failing = CLAMP (1 - dice_dist_total (dist), DBL_EPSILON, 1 - DBL_EPSILON);
  if (self != NULL && work.cut_tail)
    dice_odds_cut_endless_tails (self);
  return self;
}

DiceOdds *
dice_odds_try_sum (const DiceOdds *each, guint count, gint64 max_work)
{
  DiceWork work = { (double) max_work };
  DiceTally tally = { &work };
  DiceInterval missing = dice_interval_empty ();
  g_autoptr (DiceDist) one = NULL;
  g_autoptr (DiceDist) sum = NULL;
  DiceOdds *self;

  g_return_val_if_fail (each != NULL, NULL);

  if (each->step == 0 || each->failing > 0)
    return NULL;

  for (guint i = 0; i < each->n_rows; i++)
    dice_tally_add (&tally, dice_number_whole ((gint64) each->rows[i].value), each->rows[i].chance);
  one = dice_tally_finish (&tally);
  sum = dice_sum_many (&work, one, count);
  if (work.gave_up || work.can_fail)
    return NULL;

  if (work.lost_negligible || !dice_interval_is_empty (each->unlisted))
    missing = dice_interval_whole (each->min * count, each->max * count);
  self = dice_odds_new (sum, missing);
  if (self == NULL)
    return NULL;
  self->n_samples = each->n_samples;
  self->omitted = each->omitted * count;
  return self;
}

static DiceOdds *
estimate (const DiceNode *node, guint n_rolls, GCancellable *cancellable, GError **error)
{
  DiceWork work = { G_MAXINT64 / 2.0 };
  DiceTally tally = { &work };
  g_autoptr (GError) failure = NULL;
  g_autoptr (DiceDist) dist = NULL;
  guint n_samples = 0, n_failed = 0;
  gint64 steps = 0;
  DiceSource source;
  DiceOdds *self;

  dice_source_init_from_seed (&source, SEED);
  for (; n_samples < DICE_ODDS_MAX_SAMPLES / n_rolls &&
         steps < DICE_ODDS_MAX_SAMPLE_STEPS / n_rolls && !g_cancellable_is_cancelled (cancellable);
       n_samples++, steps += STEPS_PER_SAMPLE)
    {
      DiceNumber value;

      if (dice_evaluate_node (node, &source, &value, &steps, failure == NULL ? &failure : NULL))
        dice_tally_add (&tally, value, 1);
      else
        n_failed++;
    }

  dist = dice_tally_finish (&tally);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  for (guint i = 0; i < dist->n; i++)
    dist->masses[i].chance /= n_samples;
  self = dice_odds_new (dist, dice_range_of (node));
  if (self == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  self->n_samples = n_samples;
  self->failing = (double) n_failed / n_samples;
  return self;
}

/* Exact odds know nothing of the limits on throws and steps, which stop `1000000d6r<6`. */
static gboolean
roller_refuses (const DiceNode *node)
{
  DiceSource source;
  DiceNumber value;

  dice_source_init_from_seed (&source, SEED);
  return !dice_evaluate_node (node, &source, &value, NULL, NULL);
}

DiceOdds *
dice_odds_compute (const DiceNode *node, guint n_rolls, GCancellable *cancellable, GError **error)
{
  g_autoptr (DiceOdds) exact = NULL;

  g_return_val_if_fail (node != NULL && n_rolls > 0, NULL);

  exact = dice_odds_try_exact (node, DICE_ODDS_MAX_WORK / n_rolls, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (exact != NULL && (exact->failing > DICE_ODDS_MAX_OMITTED || !roller_refuses (node)))
    return g_steal_pointer (&exact);
  return estimate (node, n_rolls, cancellable, error);
}

/* The first row above @value, or with @or_same the first that is not below it. */
static guint
find_row_after (const DiceOdds *self, double value, gboolean or_same)
{
  guint low = 0, high = self->n_rows;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      double here = self->rows[middle].value;

      if (are_same (value, here) ? or_same : here > value)
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

guint
dice_odds_find_row_above (const DiceOdds *self, double value)
{
  return find_row_after (self, value, FALSE);
}

static double
add_rows (const DiceOdds *self, guint first, guint end)
{
  const DiceOddsRow *low = &self->rows[first], *high = &self->rows[end - 1];

  if (low == high)
    return low->chance;
  if (high->at_most < low->at_least)
    return high->at_most - (first > 0 ? low[-1].at_most : 0);
  return low->at_least - (end < self->n_rows ? high[1].at_least : 0);
}

/* The chance of the rows from @first to before @end. The caller says whether @some and whether
 * @all of `unlisted` belongs with them. */
static double
get_chance (const DiceOdds *self, guint first, guint end, gboolean some, gboolean all)
{
  gboolean lists_all = dice_interval_is_empty (self->unlisted);
  gboolean may = some && !lists_all;
  gboolean must = first == 0 && end == self->n_rows && (all || lists_all);

  if (first >= end)
    return may ? DBL_MIN : 0;
  if (must && self->failing == 0)
    return 1;
  return CLAMP (add_rows (self, first, end), DBL_MIN, 1 - DBL_EPSILON);
}

double
dice_odds_get_chance_between (const DiceOdds *self, double low, double high)
{
  g_return_val_if_fail (self != NULL, 0);

  return get_chance (self, find_row_after (self, low, TRUE), find_row_after (self, high, FALSE),
                     low <= self->unlisted.high && high >= self->unlisted.low,
                     low <= self->unlisted.low && high >= self->unlisted.high);
}

double
dice_odds_get_chance_before (const DiceOdds *self, double low, double end)
{
  return get_chance (self, find_row_after (self, low, TRUE), find_row_after (self, end, TRUE),
                     low <= self->unlisted.high && end > self->unlisted.low,
                     low <= self->unlisted.low && end > self->unlisted.high);
}

double
dice_odds_get_chance (const DiceOdds *self, DiceCompare compare, double target)
{
  g_return_val_if_fail (self != NULL, 0);

  switch (compare)
    {
    case DICE_COMPARE_EQUAL:
      return dice_odds_get_chance_between (self, target, target);
    case DICE_COMPARE_AT_LEAST:
      return dice_odds_get_chance_between (self, target, INFINITY);
    case DICE_COMPARE_AT_MOST:
      return dice_odds_get_chance_between (self, -INFINITY, target);
    case DICE_COMPARE_GREATER:
      return get_chance (self, find_row_after (self, target, FALSE), self->n_rows,
                         (target < self->unlisted.high), (target < self->unlisted.low));
    case DICE_COMPARE_LESS:
      return dice_odds_get_chance_before (self, -INFINITY, target);
    default:
      if (dice_odds_get_chance (self, DICE_COMPARE_EQUAL, target) == 0 && self->failing == 0)
        return 1;
      return MIN (dice_odds_get_chance (self, DICE_COMPARE_LESS, target) +
                      dice_odds_get_chance (self, DICE_COMPARE_GREATER, target),
                  1 - DBL_EPSILON);
    }
}

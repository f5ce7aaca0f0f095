#include "odds/dice-dist.h"

#include "odds/dice-odds.h"

#include <math.h>
#include <stdlib.h>

/* A tally merges equal values whenever it fills up beyond this. */
#define TALLY_BATCH 4096

#define COST_TALLY 10
#define COST_COMPARISON 15
#define COST_ARITHMETIC 40

DiceDist *
dice_dist_new (DiceWork *work, gsize n)
{
  /* Large ones cost more for their size, so that few can be in memory at once. */
  double cost = DICE_COST_OUTCOME * (double) n * (1 + (double) n / DICE_ODDS_MAX_OUTCOMES);
  DiceDist *self;

  if (n > DICE_ODDS_MAX_OUTCOMES)
    work->gave_up = TRUE;
  if (!dice_work_spend (work, DICE_COST_ALLOCATION + cost))
    n = 0;

  self = g_rc_box_alloc (sizeof (DiceDist) + n * sizeof (DiceMass));
  self->n = n;
  return self;
}

DiceDist *
dice_dist_new_point (DiceWork *work, DiceNumber value)
{
  DiceDist *self = dice_dist_new (work, 1);

  if (self->n == 1)
    self->masses[0] = (DiceMass){ value, 1 };
  return self;
}

DiceDist *
dice_dist_new_die (DiceWork *work, const DiceFaces *faces)
{
  DiceTally tally = { work };
  double chance = 1.0 / faces->n_faces;

  if (dice_faces_are_consecutive (faces))
    {
      DiceDist *self = dice_dist_new (work, faces->n_faces);

      for (guint i = 0; i < self->n; i++)
        self->masses[i] = (DiceMass){ dice_number_whole (faces->low + i), chance };
      return self;
    }

  for (guint32 i = 0; i < faces->n_faces; i++)
    dice_tally_add (&tally, dice_number_whole (dice_faces_get (faces, i)), chance);
  return dice_tally_finish (&tally);
}

DiceDist *
dice_dist_ref (DiceDist *self)
{
  return g_rc_box_acquire (self);
}

void
dice_dist_unref (DiceDist *self)
{
  g_rc_box_release (self);
}

void
dice_dist_replace (DiceDist **self, DiceDist *next)
{
  dice_dist_unref (*self);
  *self = next;
}

double
dice_dist_total (const DiceDist *self)
{
  /* Wide, because a power of the total would multiply its rounding error. */
  long double total = 0;

  for (guint i = 0; i < self->n; i++)
    total += self->masses[i].chance;
  return (double) total;
}

gboolean
dice_dist_equal (const DiceDist *a, const DiceDist *b)
{
  if (a->n != b->n)
    return FALSE;

  for (guint i = 0; i < a->n; i++)
    if (a->masses[i].chance != b->masses[i].chance ||
        dice_number_compare (a->masses[i].value, b->masses[i].value) != 0)
      return FALSE;
  return TRUE;
}

static gboolean
are_whole (const DiceMass *masses, gsize n)
{
  for (gsize i = 0; i < n; i++)
    if (!dice_number_is_whole (masses[i].value))
      return FALSE;
  return TRUE;
}

gboolean
dice_dist_is_whole (const DiceDist *self)
{
  return are_whole (self->masses, self->n);
}

DiceDist *
dice_dist_map (DiceWork *work, const DiceDist *self, DiceMapFunc func, gconstpointer user_data)
{
  DiceTally tally = { work };

  for (guint i = 0; i < self->n && !work->gave_up; i++)
    dice_tally_add (&tally, func (self->masses[i].value, user_data), self->masses[i].chance);
  return dice_tally_finish (&tally);
}

DiceDist *
dice_dist_negate (DiceWork *work, const DiceDist *self)
{
  DiceDist *result = dice_dist_new (work, self->n);

  for (guint i = 0; i < result->n; i++)
    {
      const DiceMass *mass = &self->masses[self->n - 1 - i];

      result->masses[i] = (DiceMass){ dice_number_negate (mass->value), mass->chance };
    }
  return result;
}

DiceDist *
dice_dist_combine (DiceWork *work,
                   const DiceDist *a,
                   const DiceDist *b,
                   DicePairFunc func,
                   gconstpointer user_data)
{
  DiceTally tally = { work };

  dice_work_spend (work, COST_ARITHMETIC * (double) a->n * b->n);
  for (guint i = 0; i < a->n; i++)
    for (guint j = 0; j < b->n && !work->gave_up; j++)
      {
        DiceNumber pair[2] = { a->masses[i].value, b->masses[j].value };
        DiceNumber value;

        if (func (pair, user_data, &value) == DICE_MATH_OK)
          dice_tally_add (&tally, value, a->masses[i].chance * b->masses[j].chance);
        else
          work->can_fail = TRUE;
      }
  return dice_tally_finish (&tally);
}

static DiceMathStatus
apply_operator (const DiceNumber pair[2], gconstpointer op, DiceNumber *result)
{
  return dice_number_apply (*(const DiceOperator *) op, pair[0], pair[1], result);
}

DiceDist *
dice_dist_apply (DiceWork *work, DiceOperator op, const DiceDist *a, const DiceDist *b)
{
  return dice_dist_combine (work, a, b, apply_operator, &op);
}

/* Walks both in rising order, so it needs no pairs. */
DiceDist *
dice_dist_compare (DiceWork *work, DiceCompare compare, const DiceDist *a, const DiceDist *b)
{
  double passed_a = 0, passed_b = 0;
  double chances[2] = { 0, 0 };
  DiceTally tally = { work };
  guint i = 0, j = 0;

  dice_work_spend (work, COST_COMPARISON * ((double) a->n + b->n));
  while (i < a->n || j < b->n)
    {
      int order = i == a->n   ? 1
                  : j == b->n ? -1
                              : dice_number_compare (a->masses[i].value, b->masses[j].value);
      double here_a = order <= 0 ? a->masses[i++].chance : 0;
      double here_b = order >= 0 ? b->masses[j++].chance : 0;

      chances[dice_compare_holds (compare, 1)] += here_a * passed_b;
      chances[dice_compare_holds (compare, 0)] += here_a * here_b;
      chances[dice_compare_holds (compare, -1)] += passed_a * here_b;
      passed_a += here_a;
      passed_b += here_b;
    }

  dice_tally_add (&tally, dice_number_whole (0), chances[FALSE]);
  dice_tally_add (&tally, dice_number_whole (1), chances[TRUE]);
  return dice_tally_finish (&tally);
}

static int
compare_masses (const void *a, const void *b)
{
  return dice_number_compare (((const DiceMass *) a)->value, ((const DiceMass *) b)->value);
}

/* Whole numbers that lie close together need no sorting. */
static gboolean
merge_in_buckets (DiceTally *self)
{
  gint64 low = G_MAXINT64, high = G_MININT64;
  g_autofree double *buckets = NULL;

  if (!are_whole (self->masses, self->n))
    return FALSE;
  for (gsize i = 0; i < self->n; i++)
    {
      low = MIN (low, self->masses[i].value.numerator);
      high = MAX (high, self->masses[i].value.numerator);
    }
  if (high - low > 4 * (gint64) self->n)
    return FALSE;

  buckets = g_new0 (double, high - low + 1);
  for (gsize i = 0; i < self->n; i++)
    buckets[self->masses[i].value.numerator - low] += self->masses[i].chance;

  self->n = 0;
  for (gint64 value = low; value <= high; value++)
    if (buckets[value - low] > 0)
      self->masses[self->n++] = (DiceMass){ dice_number_whole (value), buckets[value - low] };
  return TRUE;
}

static void
merge_equal_values (DiceTally *self)
{
  gsize last = 0;

  if (self->n < 2 || merge_in_buckets (self) ||
      !dice_work_spend (self->work, COST_COMPARISON * (double) self->n * log2 ((double) self->n)))
    return;

  qsort (self->masses, self->n, sizeof (DiceMass), compare_masses);
  for (gsize i = 1; i < self->n; i++)
    if (compare_masses (&self->masses[last], &self->masses[i]) == 0)
      self->masses[last].chance += self->masses[i].chance;
    else
      self->masses[++last] = self->masses[i];
  self->n = last + 1;
}

static gboolean
grow_tally (DiceTally *self)
{
  if (self->capacity >= TALLY_BATCH)
    merge_equal_values (self);
  if (self->n > DICE_ODDS_MAX_OUTCOMES)
    self->work->gave_up = TRUE;
  if (self->work->gave_up)
    return FALSE;

  if (self->n >= self->capacity / 2)
    {
      self->capacity = MAX (2 * self->capacity, 16);
      self->masses = g_renew (DiceMass, self->masses, self->capacity);
    }
  return dice_work_spend (self->work, COST_TALLY * (double) (self->capacity - self->n));
}

void
dice_tally_add (DiceTally *self, DiceNumber value, double chance)
{
  if (dice_work_follows (self->work, chance) && (self->n < self->capacity || grow_tally (self)))
    self->masses[self->n++] = (DiceMass){ value, chance };
}

void
dice_tally_mix (DiceTally *self, const DiceDist *dist, double chance)
{
  for (guint i = 0; i < dist->n && !self->work->gave_up; i++)
    dice_tally_add (self, dist->masses[i].value, dist->masses[i].chance * chance);
}

DiceDist *
dice_tally_finish (DiceTally *self)
{
  DiceDist *dist;

  merge_equal_values (self);
  dist = dice_dist_new (self->work, self->n);
  for (guint i = 0; i < dist->n; i++)
    dist->masses[i] = self->masses[i];

  g_free (self->masses);
  *self = (DiceTally){ self->work };
  return dist;
}

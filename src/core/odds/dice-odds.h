#pragma once

#include "odds/dice-dist.h"
#include "odds/dice-interval.h"
#include "tree/dice-parsed-roll.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Exact work stops after this many multiplications, or as much other work: a fraction of a second.
 */
#define DICE_ODDS_MAX_WORK 400000000

/* The most outcomes that any part of a roll may have: bounds the memory. */
#define DICE_ODDS_MAX_OUTCOMES 1000000

/* An estimate throws the roll this often, or until it has taken the roller this many steps. */
#define DICE_ODDS_MAX_SAMPLES 100000
#define DICE_ODDS_MAX_SAMPLE_STEPS 30000000

/* Less than this is cut from endless tails. */
#define DICE_ODDS_MAX_OMITTED 1e-12

typedef struct
{
  double value;
  double chance;
  /* Each is added up from its own end, so that a small one keeps its digits. */
  double at_most;
  double at_least;
} DiceOddsRow;

/* The distribution of a roll. Immutable; references are atomic. */
typedef struct
{
  /* In rising order; at least one. Their chances, `omitted` and `failing` add up to 1. */
  DiceOddsRow *rows;
  guint n_rows;
  /* If all their values are whole, the greatest number that divides every gap; else 0. */
  gint64 step;
  /* Holds whatever can come up and has no row. */
  DiceInterval unlisted;
  /* 0 if the odds are exact. */
  guint n_samples;

  /* No throw passes these. Infinite where there is no bound. */
  double min;
  double max;
  /* Of the throws that do not fail. */
  double mean;
  double stddev;

  /* The chance cut from endless tails. */
  double omitted;
  /* The chance that a throw ends in an error, as half of those of 1d6/(1d2-1) do. */
  double failing;
} DiceOdds;

/* (transfer full): the odds of the value of @node; for a check, of 0 and 1. Exact, or past the
 * budget an estimate. It is one of @n_rolls that share the budgets, so that a long line takes no
 * longer than a short one. Fails if it is cancelled, or with the roller's error if every throw
 * fails. */
DiceOdds *
dice_odds_compute (const DiceNode *node, guint n_rolls, GCancellable *cancellable, GError **error);

/* (transfer full) (nullable): exact odds, if they take no more than @max_work. */
DiceOdds *dice_odds_try_exact (const DiceNode *node, gint64 max_work, GCancellable *cancellable);

/* (transfer full) (nullable): the odds of the sum of @count throws of @each, if its values are
 * whole, no throw fails and it takes no more than @max_work. */
DiceOdds *dice_odds_try_sum (const DiceOdds *each, guint count, gint64 max_work);

/* @missing holds the outcomes that @dist lacks. NULL if @dist is empty. */
DiceOdds *dice_odds_new (const DiceDist *dist, DiceInterval missing);
/* Moves the rows of the thin ends to `omitted`: the walk follows explosions much further than
 * anyone would read. Only for odds that are not shared yet. */
void dice_odds_cut_endless_tails (DiceOdds *self);

DiceOdds *dice_odds_ref (DiceOdds *self);
void dice_odds_unref (DiceOdds *self);

static inline gboolean
dice_odds_are_exact (const DiceOdds *self)
{
  return self->n_samples == 0;
}

/* The first row whose value is above @value, or `n_rows`. */
guint dice_odds_find_row_above (const DiceOdds *self, double value);

/* The chance of a result from @low to @high, both included; either may be infinite. It is 0 only
 * if that cannot happen, and 1 only if it must. */
double dice_odds_get_chance_between (const DiceOdds *self, double low, double high);

/* The same without @end itself. */
double dice_odds_get_chance_before (const DiceOdds *self, double low, double end);

/* The same for a result that compares so with @target. */
double dice_odds_get_chance (const DiceOdds *self, DiceCompare compare, double target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DiceOdds, dice_odds_unref)

G_END_DECLS

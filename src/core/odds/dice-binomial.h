#pragma once

#include "odds/dice-work.h"

G_BEGIN_DECLS

/* The chances that 0, 1, 2 and so on of some trials hit, one after the other. */
typedef struct
{
  gint64 n_hits;
  double chance;

  double n_trials;
  /* -1 if a hit uses a trial up, and 1 if it earns another. */
  double direction;
  double factor;
  /* Stands in for `chance` while that is too small for a double. */
  double logarithm;
} DiceBinomial;

/* Of @n_trials. The chance of a @miss is given too, since 1 - @hit may have lost its digits. */
DiceBinomial dice_binomial_start (gint64 n_trials, double hit, double miss);
/* The same where each hit earns another trial, as when dice explode. */
DiceBinomial dice_binomial_start_endless (gint64 n_trials, double hit, double miss);

void dice_binomial_next (DiceWork *work, DiceBinomial *self);

/* No less than the chance of `n_hits` or more. */
double dice_binomial_bound_rest (const DiceBinomial *self);

G_END_DECLS

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Rarer outcomes are dropped, so that the product of two chances never underflows. */
#define DICE_NEGLIGIBLE 1e-150

/* Where an explosion is cut short. A million dice together lose less than 1e-14. */
#define DICE_TAIL 1e-20

/* What things cost, in multiplications. */
#define DICE_COST_ALLOCATION 200
#define DICE_COST_OUTCOME 40

/* The budget of one exact calculation, and what it met on the way. Once it has given up, every
 * step returns at once with an empty result, so that callers need not check. */
typedef struct
{
  double budget;
  GCancellable *cancellable;
  gboolean gave_up;
  /* Some throws end in an error. Their chance is missing from the result. */
  gboolean can_fail;
  /* Explosions were cut short. Their dice had come to `least_cut` or more by then. */
  gboolean cut_tail;
  double least_cut;
  gboolean lost_negligible;
  /* A DiceNode that is taken to have `fixed_value`, to walk an attack one face at a time. */
  gconstpointer fixed_node;
  gint64 fixed_value;
} DiceWork;

/* Takes @cost from the budget. Returns FALSE once that is spent, or the work cancelled. */
static inline gboolean
dice_work_spend (DiceWork *self, double cost)
{
  /* The cancellable is polled once in 65,536 of cost. */
  gint64 slice = (gint64) self->budget >> 16;

  self->budget = MAX (self->budget - cost, -1);
  if (self->budget < 0 ||
      ((gint64) self->budget >> 16 != slice && g_cancellable_is_cancelled (self->cancellable)))
    self->gave_up = TRUE;
  return !self->gave_up;
}

/* Whether @chance is large enough to follow. Notes in `lost_negligible` if it is not. */
static inline gboolean
dice_work_follows (DiceWork *self, double chance)
{
  if (chance > 0 && chance < DICE_NEGLIGIBLE)
    self->lost_negligible = TRUE;
  return chance >= DICE_NEGLIGIBLE;
}

G_END_DECLS

#pragma once

#include "odds/dice-dist.h"

G_BEGIN_DECLS

/* The chances of `n` consecutive whole numbers, for the inner loops. All zeros is an empty one. */
typedef struct
{
  gint64 first;
  gint64 n;
  double *chances;
  /* `chances` points into this, which has spare capacity at both ends. */
  double *buffer;
  gint64 capacity;
} DiceDense;

void dice_dense_clear (DiceDense *self);

void dice_dense_add (DiceWork *work, DiceDense *self, gint64 value, double chance);
/* Adds the distribution of @a + @b, which comes about with @chance. */
void dice_dense_add_sum (DiceWork *work,
                         DiceDense *self,
                         const DiceDense *a,
                         const DiceDense *b,
                         double chance);
/* Multiplies every chance by @factor, and trims the ends that have become negligible. */
void dice_dense_scale (DiceWork *work, DiceDense *self, double factor);

/* Of @dist's values times @scale, which must make them whole. */
DiceDense dice_dense_from_dist (DiceWork *work, const DiceDist *dist, gint64 scale);
DiceDist *dice_dense_to_dist (DiceWork *work, const DiceDense *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DiceDense, dice_dense_clear)

G_END_DECLS

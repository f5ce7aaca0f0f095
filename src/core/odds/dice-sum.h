#pragma once

#include "odds/dice-dist.h"

G_BEGIN_DECLS

/* The sum of two independent values. */
DiceDist *dice_sum_two (DiceWork *work, const DiceDist *a, const DiceDist *b);

/* The sum of @count independent values of @each. */
DiceDist *dice_sum_many (DiceWork *work, DiceDist *each, gint64 count);

G_END_DECLS

#pragma once

#include "odds/dice-dist.h"

G_BEGIN_DECLS

/* The sum of two independent values. */
DiceDist *dice_sum_two (DiceWork *work, const DiceDist *a, const DiceDist *b);

/* The sum of @count independent values of @each. */
DiceDist *dice_sum_many (DiceWork *work, DiceDist *each, gint64 count);

/* The same, given that @known is the sum of the first @n_known. */
DiceDist *
dice_sum_more (DiceWork *work, DiceDist *each, gint64 count, const DiceDist *known, gint64 n_known);

G_END_DECLS

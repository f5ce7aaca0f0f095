#pragma once

#include "odds/dice-interval.h"
#include "tree/dice-tree.h"

G_BEGIN_DECLS

/* Bounds that no throw of @node passes, found at once and without its odds. Everyday rolls reach
 * them. */
DiceInterval dice_range_of (const DiceNode *node);

/* Bounds on the throws of @node in which an endless explosion was cut short, when its dice had
 * come to @least_cut or more. Outside them, an outcome that the walk did not find cannot happen:
 * the 6 of `1d6!`. */
DiceInterval dice_range_of_tail (const DiceNode *node, double least_cut);

G_END_DECLS

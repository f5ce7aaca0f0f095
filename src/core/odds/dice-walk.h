#pragma once

#include "odds/dice-dist.h"
#include "tree/dice-tree.h"

G_BEGIN_DECLS

/* The exact distribution of @node. No two nodes share a die, so they are independent. */
DiceDist *dice_walk (DiceWork *work, const DiceNode *node);

/* The same rounded down, without the throws that put it outside @low to @high, which fail. */
DiceDist *dice_walk_whole (DiceWork *work, const DiceNode *node, gint64 low, gint64 high);

/* The parts of dice_walk() that have modifiers, in dice-walk-pool.c. */
DiceDist *dice_walk_pool (DiceWork *work, const DiceNode *pool);
DiceDist *dice_walk_group (DiceWork *work, const DiceNode *group);

G_END_DECLS

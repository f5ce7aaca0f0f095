#pragma once

#include "rules/dice-reader.h"
#include "rules/dice-states.h"

G_BEGIN_DECLS

/* Folds a pool face by face into the distribution of what its readers see, without listing its
 * throws. Adds to @states, which has a cell for each of @readings. @pool has fresh dice, beside
 * which lie the @held values, as gint64; @selection, which may be NULL, acts on them all. */
void dice_fold_faces (DiceStates *states,
                      const DiceReading *readings,
                      const DiceNode *pool,
                      const DiceModifier *selection,
                      const GArray *held);

G_END_DECLS

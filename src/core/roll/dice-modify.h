#pragma once

#include "roll/dice-evaluation.h"

G_BEGIN_DECLS

/* What modifiers do to thrown dice. */

/* Applies those of @node to the result's dice from @first on, which have @faces. Every further
 * face is added to the result's throws. */
gboolean
dice_modify (DiceEvaluation *evaluation, const DiceNode *node, const DiceFaces *faces, guint first);

/* A keep or drop over the kept dice of several runs. */
void dice_select (DiceDie *dice, const DiceRun *runs, guint n_runs, const DiceModifier *selection);

G_END_DECLS

#pragma once

#include "parse/dice-parser.h"

G_BEGIN_DECLS

/* The rules for `adv` and `dis`, which the tree knows only as 2d20kh1 and 2d20kl1. */

/* Where a term starts, and after one. */
DiceNode *dice_parse_advantage_term (DiceParser *self);
gboolean dice_parse_advantage (DiceParser *self);

/* At the end of the input, when all its d20 are known. */
gboolean dice_finish_advantage (DiceParser *self, DiceNode *root);

/* At the start of a roll: `1d20+5, advantage` is hardly two rolls. */
gboolean dice_validate_advantage_after_comma (const DiceFolded *folded,
                                              const DiceToken *first,
                                              const DiceNode *previous,
                                              gboolean is_after_game,
                                              GError **error);

G_END_DECLS

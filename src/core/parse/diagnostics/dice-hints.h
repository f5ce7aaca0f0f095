#pragma once

#include "parse/dice-parser.h"

G_BEGIN_DECLS

/* Notation that is rolled our way, although other rollers or games read it differently. Each is
 * called just after its piece was parsed. */

void dice_hint_at_sides (DiceParser *self, const DiceToken *die, const DiceNode *pool);
void dice_hint_at_modifier (DiceParser *self, const DiceToken *token, const DiceNode *node);
void dice_hint_at_count (DiceParser *self, const DiceToken *compare, gint64 target);
void dice_hint_at_modifiers (DiceParser *self, const DiceNode *node);
void dice_hint_at_operator (DiceParser *self, const DiceToken *token, const DiceNode *binary);
void dice_hint_at_label (DiceParser *self, const DiceToken *label, const DiceNode *node);
void dice_hint_at_check (DiceParser *self, const DiceToken *compare, const DiceNode *check);
void dice_hint_at_target (DiceParser *self, const DiceToken *target);
void dice_hint_at_faces_rule (DiceParser *self, const DiceToken *compare, gint64 target);
/* @name is in the folded text. */
void
dice_hint_at_name (DiceParser *self, const char *name, const char *name_end, const DiceNode *root);

void dice_hint_at_trailing_name (DiceParser *self, const char *name);
void dice_hint_at_decimal (DiceParser *self, const DiceToken *number);

G_END_DECLS

#pragma once

#include "rules/dice-call.h"

G_BEGIN_DECLS

/* Going on from a game's result. Throughout, @call is what @result was thrown from, and @action
 * is an index into its rule's `actions`. Errors are `impossible`, and say why. */

/* How often it has been taken on the way to @result. */
guint dice_action_count_uses (const DiceCall *call, guint action, const DiceRollResult *result);

/* Whether its condition holds and it has a use left. */
gboolean dice_action_check (const DiceCall *call,
                            guint action,
                            const DiceRollResult *result,
                            GError **error);

/* (transfer full) The indices, as guint, of the dice to throw again: none only if it raises an
 * input. Checks the action and the @chosen indices, of which there must be some just if its dice
 * are chosen. */
GArray *dice_action_list_dice (const DiceCall *call,
                               guint action,
                               const DiceRollResult *result,
                               const guint *chosen,
                               guint n_chosen,
                               GError **error);

/* Turns @call into the one that follows the action: raises its inputs, counts the use, and makes
 * @result the parent that the rule reads. What it needs goes into @arena. */
gboolean dice_call_apply_action (DiceCall *call,
                                 guint action,
                                 const DiceRollResult *result,
                                 DiceArena *arena,
                                 GError **error);

/* For an amendment that is no action: @call keeps the uses and the parent that @result had.
 * It borrows them from @result. */
void dice_call_continue (DiceCall *call, const DiceRollResult *result);

/* Adds @term to the rule's `bonus`; fails if there is none. The sum lies in @arena, which
 * must not outlive @term or the old bonus. */
gboolean
dice_call_add_bonus (DiceCall *call, const DiceNode *term, DiceArena *arena, GError **error);

/* Whether it is an attack whose damage is a notation input. */
gboolean dice_call_has_damage (const DiceCall *call);
/* That input's notation, if the game's critical hit is twice its dice; else NULL. */
const DiceNode *dice_call_get_doubled_damage (const DiceCall *call);
/* As dice_call_add_bonus(), to that input. Returns its new notation, or NULL. */
const DiceNode *
dice_call_add_damage (DiceCall *call, const DiceNode *term, DiceArena *arena, GError **error);

G_END_DECLS

#pragma once

#include "command/dice-line-outcome.h"
#include "text/dice-text.h"

G_BEGIN_DECLS

/* The one formatter of results. Each function appends to @text. Those that take @max_dice show
 * no more dice than that, say how many they left out, and take no longer for a million. */

/* 2d20kh1 [3, 17] + 5 */
void dice_breakdown_append_dice (DiceText *text, const DiceRollResult *result, guint max_dice);

/* 2d20kh1 [3, 17] + 5 = 22, or 1d6 [2] = 2 → Rain. The same in every language. */
void dice_breakdown_append_equation (DiceText *text, const DiceRollResult *result, guint max_dice);

/* "22", "3 successes", "22, passed", the row of a table, or "Hit, To hit 19, Damage 7". */
void dice_breakdown_append_total (DiceText *text, const DiceRollResult *result);

/* "slashing 6, fire 6"; nothing without labels. */
void dice_breakdown_append_subtotals (DiceText *text, const DiceRollResult *result);

/* "2 dice rerolled", "a critical" or "+1d6", for a step of @outcome's lineage. (transfer full) */
char *dice_describe_amendment_step (const DiceLineOutcome *outcome, const DiceAmendmentStep *step);

/* "12, then +1d6: 16"; nothing unless the result at @index was amended. */
void dice_breakdown_append_lineage (DiceText *text, const DiceLineOutcome *outcome, guint index);

/* One line for a terminal or a chat: name, equation, "passed" or "failed", and subtotals. */
void dice_breakdown_append_line (DiceText *text, const DiceRollResult *result, guint max_dice);

/* That line for the result at @index, and after it how it was amended. */
void dice_breakdown_append_result (DiceText *text,
                                   const DiceLineOutcome *outcome,
                                   guint index,
                                   guint max_dice);

/* Those lines for every result. */
void dice_breakdown_append_lines (DiceText *text, const DiceLineOutcome *outcome, guint max_dice);

/* "5 of 8 passed", "2 of 3 hit, for 19 damage", or how often each verdict came up. Appends
 * nothing, and returns FALSE, for results that are mere totals. */
gboolean
dice_breakdown_append_score (DiceText *text, const DiceRollResult *results, guint n_results);

/* That, or else "1000 rolls: lowest 3, highest 18, average 12.24". */
void dice_breakdown_append_summary (DiceText *text, const DiceRollResult *results, guint n_results);

/* The tooltip. For each of the first results: its expression, what that means, every die, how
 * they make the total, and the subtotals. */
void dice_breakdown_append_details (DiceText *text, const DiceLineOutcome *outcome);

G_END_DECLS

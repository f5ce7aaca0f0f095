#pragma once

#include "odds/dice-odds.h"

G_BEGIN_DECLS

/* Odds in the user's language. Whatever comes from an estimate is marked as one. Every result is
 * (transfer full). */

/* "55%", "0.46%" or "<0.01%". Only 0 and 1 make "0%" and "100%". */
char *dice_format_percent (double chance);
/* The same for a chance of these odds: "≈55%" if they are an estimate. */
char *dice_odds_format_chance (const DiceOdds *self, double chance);

/* "3 to 18" or "1 or more"; NULL if both ends are infinite. */
char *dice_describe_range (double min, double max);

/* "6 to 25, average 18.83", or for a check "55% chance of success". */
char *dice_odds_describe (const DiceOdds *self, DiceKind kind);

/* "Higher than 64% of such rolls"; NULL if the roll has one outcome only. */
char *dice_odds_describe_standing (const DiceOdds *self, double total);

/* A sentence each on the samples, the cut tail and the failing throws, where there are any. */
GStrv dice_odds_list_caveats (const DiceOdds *self);

G_END_DECLS

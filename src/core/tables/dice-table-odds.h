#pragma once

#include "odds/dice-odds.h"
#include "tables/dice-table.h"

G_BEGIN_DECLS

/* The chance of each row with @modifier added. They add up to less than 1 with a gap, and to more
 * with an overlap. Returns: (transfer full) (array length=n_rows) */
double *dice_table_compute_chances (const DiceTable *self, int modifier);

/* "8 rows, each 12.5%" or "3 rows, from 17% to 50%", for a table whose total has these @odds.
 * Returns: (transfer full) */
char *dice_table_describe_odds (const DiceTable *self, const DiceOdds *odds);

G_END_DECLS

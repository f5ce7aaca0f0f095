#pragma once

#include "odds/dice-hand.h"

G_BEGIN_DECLS

/* Every set of values that some dice can show, in no order, with its chance. The last resort, for
 * modifiers that no formula covers: 4d6 has 126 such sets, and 10d10 too many. */
typedef struct _DiceListing DiceListing;

/* The distribution of the next die, after @n_earlier dice with these values, in rising order. */
typedef DiceDist *(*DiceNextDieFunc) (const gint64 *earlier,
                                      gsize n_earlier,
                                      gconstpointer user_data);

/* Of no dice. */
DiceListing *dice_listing_new (DiceWork *work);
void dice_listing_free (DiceListing *self);

void dice_listing_add_dice (DiceListing *self,
                            gint64 count,
                            DiceNextDieFunc next,
                            gconstpointer user_data);

/* Keeps only the @n_kept highest or lowest of each set. */
void dice_listing_keep (DiceListing *self, gint64 n_kept, gboolean highest);

/* Adds to @hands one for each set, as part of a case that comes about with @chance. */
void dice_listing_to_hands (DiceListing *self, double chance, GPtrArray *hands);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DiceListing, dice_listing_free)

G_END_DECLS

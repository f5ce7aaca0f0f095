#pragma once

#include "tree/dice-modifier.h"

G_BEGIN_DECLS

/* Where a keep or drop divides some values, found in time that grows only with their number. */
typedef struct
{
  gboolean keeps_highest;
  gint64 threshold;
  /* How many more values equal to the threshold are kept. */
  gsize n_ties;
} DiceCut;

/* Reorders @values. */
DiceCut dice_cut_find (const DiceModifier *selection, gint64 *values, gsize n_values);

/* Call it once for each value, in their original order: among equals the earlier is kept. */
static inline gboolean
dice_cut_keeps (DiceCut *self, gint64 value)
{
  /* No && or ||, whose branches would be mispredicted for random values. */
  gboolean is_better = self->keeps_highest ? value > self->threshold : value < self->threshold;
  gboolean is_kept_tie = (value == self->threshold) & (self->n_ties > 0);

  self->n_ties -= is_kept_tie;
  return is_better | is_kept_tie;
}

/* A stable sort. GLib 2.82 renamed its own. */
void dice_sort (gpointer array,
                gsize n_elements,
                gsize element_size,
                GCompareDataFunc compare,
                gpointer user_data);

G_END_DECLS

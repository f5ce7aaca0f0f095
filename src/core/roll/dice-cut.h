#pragma once

#include "notation/dice-modifier.h"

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

/* Ask about each value once, in the first order: among equals the earlier is kept. */
static inline gboolean
dice_cut_keeps (DiceCut *self, gint64 value)
{
  if (value != self->threshold)
    return (value > self->threshold) == self->keeps_highest;
  if (self->n_ties == 0)
    return FALSE;

  self->n_ties--;
  return TRUE;
}

/* A stable sort, under the name that each GLib has for it. */
void dice_sort (gpointer array,
                gsize n_elements,
                gsize element_size,
                GCompareDataFunc compare,
                gpointer user_data);

G_END_DECLS

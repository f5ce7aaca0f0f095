#include "base/dice-condition.h"

const char *
dice_compare_symbol (DiceCompare compare)
{
  static const char *const symbols[] = {
    [DICE_COMPARE_EQUAL] = "=",     [DICE_COMPARE_NOT_EQUAL] = "<>", [DICE_COMPARE_GREATER] = ">",
    [DICE_COMPARE_AT_LEAST] = ">=", [DICE_COMPARE_LESS] = "<",       [DICE_COMPARE_AT_MOST] = "<=",
  };

  return symbols[compare];
}

/* The values that compare so with @bound. */
static inline DiceCyclicRange
get_range (DiceCompare compare, gint64 bound)
{
  switch (compare)
    {
    case DICE_COMPARE_EQUAL:
      return (DiceCyclicRange){ bound, bound };
    case DICE_COMPARE_NOT_EQUAL:
      return (DiceCyclicRange){ bound + 1, bound - 1 };
    case DICE_COMPARE_GREATER:
      return (DiceCyclicRange){ bound + 1, G_MAXINT64 };
    case DICE_COMPARE_AT_LEAST:
      return (DiceCyclicRange){ bound, G_MAXINT64 };
    case DICE_COMPARE_LESS:
      return (DiceCyclicRange){ G_MININT64, bound - 1 };
    default:
      return (DiceCyclicRange){ G_MININT64, bound };
    }
}

gboolean
dice_compare_holds (DiceCompare compare, int order)
{
  return dice_cyclic_range_contains (get_range (compare, 0), order);
}

static gint64
get_bound (const DiceCondition *self, const DiceFaces *faces)
{
  return self->highest_face ? faces->high : self->value;
}

DiceCyclicRange
dice_condition_get_range (const DiceCondition *self, const DiceFaces *faces)
{
  return get_range (self->compare, get_bound (self, faces));
}

gboolean
dice_condition_matches (const DiceCondition *self, const DiceFaces *faces, gint64 value)
{
  for (; self != NULL; self = self->next)
    if (dice_cyclic_range_contains (dice_condition_get_range (self, faces), value))
      return TRUE;
  return FALSE;
}

guint
dice_condition_length (const DiceCondition *self)
{
  guint length = 0;

  for (; self != NULL; self = self->next)
    length++;
  return length;
}

/* The last face of the run from @face on for which no alternative changes its answer. */
static gint64
find_end_of_run (const DiceCondition *self, const DiceFaces *faces, gint64 face)
{
  gint64 end = faces->high;

  for (; self != NULL; self = self->next)
    {
      gint64 bound = get_bound (self, faces);

      if (bound >= face)
        end = MIN (end, MAX (bound - 1, face));
    }
  return end;
}

guint32
dice_condition_count_faces (const DiceCondition *self, const DiceFaces *faces)
{
  guint32 count = 0;

  if (!dice_faces_are_consecutive (faces))
    {
      for (guint32 i = 0; i < faces->n_faces; i++)
        count += dice_condition_matches (self, faces, dice_faces_get (faces, i));
      return count;
    }

  for (gint64 face = faces->low; face <= faces->high;)
    {
      gint64 end = find_end_of_run (self, faces, face);

      if (dice_condition_matches (self, faces, face))
        count += end - face + 1;
      face = end + 1;
    }
  return count;
}

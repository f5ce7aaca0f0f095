#pragma once

#include "base/dice-faces.h"

G_BEGIN_DECLS

typedef enum
{
  DICE_COMPARE_EQUAL,
  DICE_COMPARE_NOT_EQUAL,
  DICE_COMPARE_GREATER,
  DICE_COMPARE_AT_LEAST,
  DICE_COMPARE_LESS,
  DICE_COMPARE_AT_MOST,
} DiceCompare;

/* "=", "<>", ">", ">=", "<" or "<=". */
const char *dice_compare_symbol (DiceCompare compare);
/* @order is negative, zero or positive, as from dice_number_compare(). */
gboolean dice_compare_holds (DiceCompare compare, int order);

/* A list of alternatives, of which a die must meet one: `r1r3` has two. */
typedef struct _DiceCondition DiceCondition;

struct _DiceCondition
{
  DiceCompare compare;
  /* Stands for `value` where none was written, since the sides may not be known yet. */
  gboolean highest_face;
  gint64 value;
  DiceCondition *next;
};

/* The numbers from `first` up to `last`. If `last` is the lesser it wraps round, so that one
 * subtraction tests any comparison: `<>5` is 6 to 4. */
typedef struct
{
  gint64 first;
  gint64 last;
} DiceCyclicRange;

static inline gboolean
dice_cyclic_range_contains (DiceCyclicRange self, gint64 value)
{
  return (guint64) value - (guint64) self.first <= (guint64) self.last - (guint64) self.first;
}

/* The values that meet @self alone, whatever its `next`. Faster to test than the condition. */
DiceCyclicRange dice_condition_get_range (const DiceCondition *self, const DiceFaces *faces);

gboolean dice_condition_matches (const DiceCondition *self, const DiceFaces *faces, gint64 value);
guint dice_condition_length (const DiceCondition *self);

/* How many of the die's faces meet the condition, without visiting a billion of them. */
guint32 dice_condition_count_faces (const DiceCondition *self, const DiceFaces *faces);

G_END_DECLS

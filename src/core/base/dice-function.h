#pragma once

#include "base/dice-number.h"

G_BEGIN_DECLS

typedef enum
{
  /* A value from values: floor, max, pi. */
  DICE_FUNCTION_MATH,
  /* rand (low, high): one die from ceil (low) to floor (high). */
  DICE_FUNCTION_RANDOM,
  /* The rest work out their second argument as often as their first says. */
  DICE_FUNCTION_AVERAGE,
  DICE_FUNCTION_BEST,
  DICE_FUNCTION_WORST,
  DICE_FUNCTION_AT_LEAST,
  DICE_FUNCTION_AT_MOST,
} DiceFunctionKind;

typedef struct _DiceFunction DiceFunction;

struct _DiceFunction
{
  const char *name;
  DiceFunctionKind kind;
  guint min_arguments;
  /* 0 for a constant. G_MAXUINT for min, max and hypot, which can be worked out two at a time. */
  guint max_arguments;
  /* A message id, with a %s for each argument; or one for them all, if their number is open. */
  const char *reading;
  DiceMathStatus (*apply) (const DiceFunction *self,
                           const DiceNumber *arguments,
                           guint n_arguments,
                           DiceNumber *result);
  /* For an `apply` that several functions share. */
  double (*real) (double);
  /* Of a root, or the whole base of a logarithm. */
  guint degree;
  /* A message id, for a function that reads better as a step after its argument. */
  const char *step;
};

/* @name is in lower case. */
const DiceFunction *dice_function_lookup (const char *name, gsize length);
const DiceFunction *dice_functions (guint *n_functions);

static inline gboolean
dice_function_repeats (const DiceFunction *self)
{
  return self->kind >= DICE_FUNCTION_AVERAGE;
}

G_END_DECLS

#pragma once

#include "base/dice-error.h"
#include "base/dice-string.h"

G_BEGIN_DECLS

/* A fraction in lowest terms, so that 1/49*49 is 1. What no fraction holds, such as
 * sqrt(2), is a double, and has a denominator of 0. */
typedef struct
{
  union
  {
    gint64 numerator;
    double inexact;
  };
  gint64 denominator;
} DiceNumber;

typedef enum
{
  DICE_OPERATOR_ADD,
  DICE_OPERATOR_SUBTRACT,
  DICE_OPERATOR_MULTIPLY,
  DICE_OPERATOR_DIVIDE,
  DICE_OPERATOR_FLOOR_DIVIDE,
  DICE_OPERATOR_REMAINDER,
  DICE_OPERATOR_POWER,
} DiceOperator;

typedef enum
{
  DICE_MATH_OK,
  DICE_MATH_DIVISION_BY_ZERO,
  DICE_MATH_NOT_REAL,
  DICE_MATH_TOO_LARGE,
} DiceMathStatus;

/* Relative differences below this are rounding noise: some forty units in the last place. */
#define DICE_NOISE 1e-14

/* Large enough for any formatted number. */
#define DICE_NUMBER_BUFFER_SIZE 32

static inline DiceNumber
dice_number_whole (gint64 value)
{
  return (DiceNumber){ .numerator = value, .denominator = 1 };
}

static inline gboolean
dice_number_is_whole (DiceNumber number)
{
  return number.denominator == 1;
}

static inline double
dice_number_to_double (DiceNumber number)
{
  if (dice_number_is_whole (number))
    return (double) number.numerator;
  if (number.denominator == 0)
    return number.inexact;
  return (double) number.numerator / (double) number.denominator;
}

/* A double within rounding noise of a simple fraction becomes that fraction. */
DiceMathStatus dice_number_from_double (double value, DiceNumber *result);

DiceMathStatus dice_number_apply (DiceOperator op, DiceNumber a, DiceNumber b, DiceNumber *result);
DiceNumber dice_number_negate (DiceNumber number);
gint64 dice_number_floor (DiceNumber number);
gint64 dice_number_ceil (DiceNumber number);
gint64 dice_gcd (gint64 a, gint64 b);

/* Negative, zero or positive, as for strcmp(). Rounding noise compares equal. */
int dice_number_compare (DiceNumber a, DiceNumber b);

/* Sets a `math` or `limit` error, and returns FALSE. */
DICE_RARE gboolean dice_math_refuse (DiceMathStatus status, DiceSpan span, GError **error);

static inline gboolean
dice_math_check (DiceMathStatus status, DiceSpan span, GError **error)
{
  return status == DICE_MATH_OK || dice_math_refuse (status, span, error);
}

/* A total as people see it: at most two decimals, the same in every locale. Returns @buffer. */
char *dice_format_total (double total, char buffer[DICE_NUMBER_BUFFER_SIZE]);
/* A number as JSON holds it: the fewest digits that read back to it. Returns @buffer. */
char *dice_format_exact (double value, char buffer[DICE_NUMBER_BUFFER_SIZE]);
void dice_append_total (GString *string, double total);

/* Private. */
G_NO_INLINE char *dice_put_large_whole (char *at, gint64 value);

/* Writes fewer than DICE_NUMBER_BUFFER_SIZE bytes and no NUL, and returns what follows. By hand,
 * because printf() would be the slowest part of an everyday roll. */
static inline char *
dice_put_whole (char *at, gint64 value)
{
  if (G_UNLIKELY (value < 0 || value >= 100))
    return dice_put_large_whole (at, value);

  /* No branch, which a d20 would send the wrong way half of the time. */
  *at = (char) ('0' + (guint8) value / 10);
  at += value >= 10;
  *at = (char) ('0' + (guint8) value % 10);
  return at + 1;
}

static inline void
dice_append_whole (GString *string, gint64 value)
{
  dice_string_end_at (
      string, dice_put_whole (dice_string_reserve (string, DICE_NUMBER_BUFFER_SIZE), value));
}

G_END_DECLS

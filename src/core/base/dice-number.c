/* Rational arithmetic on 64-bit integers. A result that overflows, or is irrational, becomes a
 * double; a double within rounding noise of a simple fraction becomes exact again. */

#include "config.h"

#include "base/dice-limits.h"
#include "base/dice-number.h"

#include <glib/gi18n.h>
#include <math.h>

/* Halves, thirds, tenths and hundredths all divide it, so sin(pi/6) comes back as 1/2. */
#define SIMPLE_DENOMINATOR 3600

/* Above this, noise is no longer small beside the gaps between simple fractions. */
#define MAX_SIMPLE_FRACTION 1e6

static gboolean
is_exact (DiceNumber number)
{
  return number.denominator != 0;
}

static gboolean
is_zero (DiceNumber number)
{
  return is_exact (number) && number.numerator == 0;
}

static gboolean
is_noise (double difference, double magnitude)
{
  return fabs (difference) <= DICE_NOISE * fabs (magnitude);
}

gint64
dice_gcd (gint64 a, gint64 b)
{
  while (b != 0)
    {
      gint64 rest = a % b;

      a = b;
      b = rest;
    }
  return ABS (a);
}

static gint64
floor_divide (gint64 a, gint64 b)
{
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

/* G_MININT64 counts as an overflow, so that every numerator can be negated. */
static gboolean
multiply_fits (gint64 a, gint64 b, gint64 *product)
{
  return !__builtin_mul_overflow (a, b, product) && *product != G_MININT64;
}

static DiceMathStatus
make_whole (gint64 value, DiceNumber *result)
{
  *result = dice_number_whole (value);
  return ABS (value) > DICE_MAX_NUMBER ? DICE_MATH_TOO_LARGE : DICE_MATH_OK;
}

static DiceMathStatus
make_fraction (gint64 numerator, gint64 denominator, DiceNumber *result)
{
  gint64 common;

  if (denominator == 1)
    return make_whole (numerator, result);

  common = dice_gcd (numerator, denominator);
  *result = (DiceNumber){ .numerator = numerator / common, .denominator = denominator / common };
  return (ABS (numerator) - 1) / denominator >= DICE_MAX_NUMBER ? DICE_MATH_TOO_LARGE
                                                                : DICE_MATH_OK;
}

DiceMathStatus
dice_number_from_double (double value, DiceNumber *result)
{
  double scale = fabs (value) < MAX_SIMPLE_FRACTION ? SIMPLE_DENOMINATOR : 1;
  double nearest = round (value * scale);

  *result = (DiceNumber){ .inexact = value, .denominator = 0 };
  if (isnan (value))
    return DICE_MATH_NOT_REAL;
  if (fabs (value) > (double) DICE_MAX_NUMBER)
    return DICE_MATH_TOO_LARGE;
  if (is_noise (value * scale - nearest, nearest))
    return make_fraction ((gint64) nearest, (gint64) scale, result);
  return DICE_MATH_OK;
}

/* When terms cancel, the rounding error of the sum is relative to the terms, not to the sum. */
static DiceMathStatus
add_inexact (double a, double b, DiceNumber *result)
{
  double sum = a + b;

  return dice_number_from_double (is_noise (sum - round (sum), a) ? round (sum) : sum, result);
}

static DiceMathStatus
add (DiceNumber a, DiceNumber b, DiceNumber *result)
{
  if (is_exact (a) && is_exact (b))
    {
      gint64 common = dice_gcd (a.denominator, b.denominator);
      gint64 left, right, sum, denominator;

      if (multiply_fits (a.numerator, b.denominator / common, &left) &&
          multiply_fits (b.numerator, a.denominator / common, &right) &&
          multiply_fits (a.denominator, b.denominator / common, &denominator) &&
          !__builtin_add_overflow (left, right, &sum) && sum != G_MININT64)
        return make_fraction (sum, denominator, result);
    }
  return add_inexact (dice_number_to_double (a), dice_number_to_double (b), result);
}

static DiceMathStatus
subtract (DiceNumber a, DiceNumber b, DiceNumber *result)
{
  return add (a, dice_number_negate (b), result);
}

static DiceMathStatus
multiply (DiceNumber a, DiceNumber b, DiceNumber *result)
{
  gint64 numerator, denominator;

  if (dice_number_is_whole (a) && dice_number_is_whole (b) &&
      multiply_fits (a.numerator, b.numerator, &numerator))
    return make_whole (numerator, result);

  if (is_exact (a) && is_exact (b))
    {
      gint64 first = dice_gcd (a.numerator, b.denominator);
      gint64 second = dice_gcd (b.numerator, a.denominator);

      if (multiply_fits (a.numerator / first, b.numerator / second, &numerator) &&
          multiply_fits (a.denominator / second, b.denominator / first, &denominator))
        return make_fraction (numerator, denominator, result);
    }
  return dice_number_from_double (dice_number_to_double (a) * dice_number_to_double (b), result);
}

/* Of an exact number other than zero. */
static DiceNumber
reciprocal (DiceNumber number)
{
  return (DiceNumber){ .numerator = number.numerator < 0 ? -number.denominator : number.denominator,
                       .denominator = ABS (number.numerator) };
}

static DiceMathStatus
divide (DiceNumber a, DiceNumber b, DiceNumber *result)
{
  if (is_zero (b))
    return DICE_MATH_DIVISION_BY_ZERO;
  if (is_exact (b))
    return multiply (a, reciprocal (b), result);
  return dice_number_from_double (dice_number_to_double (a) / b.inexact, result);
}

static DiceMathStatus
divide_down (DiceNumber a, DiceNumber b, DiceNumber *result)
{
  DiceMathStatus status;

  if (dice_number_is_whole (a) && dice_number_is_whole (b) && b.numerator != 0)
    return make_whole (floor_divide (a.numerator, b.numerator), result);

  status = divide (a, b, result);
  return status == DICE_MATH_OK ? make_whole (dice_number_floor (*result), result) : status;
}

static DiceMathStatus
take_remainder (DiceNumber a, DiceNumber b, DiceNumber *result)
{
  DiceMathStatus status = divide_down (a, b, result);

  if (status != DICE_MATH_OK)
    return status;
  if (dice_number_is_whole (a) && dice_number_is_whole (b))
    return make_whole (a.numerator - result->numerator * b.numerator, result);

  status = multiply (*result, b, result);
  return status == DICE_MATH_OK ? subtract (a, *result, result) : status;
}

static gboolean
power_fits (gint64 base, gint64 exponent, gint64 *power)
{
  for (*power = 1; exponent > 0; exponent /= 2)
    {
      if (exponent % 2 == 1 && !multiply_fits (*power, base, power))
        return FALSE;
      if (exponent > 1 && !multiply_fits (base, base, &base))
        return FALSE;
    }
  return TRUE;
}

static DiceMathStatus
raise_to_power (DiceNumber a, DiceNumber b, DiceNumber *result)
{
  if (is_zero (a) && dice_number_to_double (b) < 0)
    return DICE_MATH_DIVISION_BY_ZERO;

  if (is_exact (a) && dice_number_is_whole (b))
    {
      DiceNumber base = b.numerator < 0 ? reciprocal (a) : a;
      gint64 numerator, denominator;

      if (power_fits (base.numerator, ABS (b.numerator), &numerator) &&
          power_fits (base.denominator, ABS (b.numerator), &denominator))
        return make_fraction (numerator, denominator, result);
    }
  return dice_number_from_double (pow (dice_number_to_double (a), dice_number_to_double (b)),
                                  result);
}

DiceMathStatus
dice_number_apply (DiceOperator op, DiceNumber a, DiceNumber b, DiceNumber *result)
{
  static DiceMathStatus (*const operations[]) (DiceNumber, DiceNumber, DiceNumber *) = {
    [DICE_OPERATOR_ADD] = add,
    [DICE_OPERATOR_SUBTRACT] = subtract,
    [DICE_OPERATOR_MULTIPLY] = multiply,
    [DICE_OPERATOR_DIVIDE] = divide,
    [DICE_OPERATOR_FLOOR_DIVIDE] = divide_down,
    [DICE_OPERATOR_REMAINDER] = take_remainder,
    [DICE_OPERATOR_POWER] = raise_to_power,
  };

  if (op <= DICE_OPERATOR_SUBTRACT && dice_number_is_whole (a) && dice_number_is_whole (b))
    return make_whole (a.numerator + (op == DICE_OPERATOR_ADD ? b.numerator : -b.numerator),
                       result);
  return operations[op](a, b, result);
}

DiceNumber
dice_number_negate (DiceNumber number)
{
  if (is_exact (number))
    number.numerator = -number.numerator;
  else
    number.inexact = -number.inexact;
  return number;
}

gint64
dice_number_floor (DiceNumber number)
{
  if (dice_number_is_whole (number))
    return number.numerator;
  if (is_exact (number))
    return floor_divide (number.numerator, number.denominator);
  return (gint64) floor (number.inexact);
}

gint64
dice_number_ceil (DiceNumber number)
{
  return -dice_number_floor (dice_number_negate (number));
}

/* Compares a/b with c/d by their continued fractions, where no product can overflow. */
static int
compare_fractions (gint64 a, gint64 b, gint64 c, gint64 d)
{
  gint64 whole_left = floor_divide (a, b), whole_right = floor_divide (c, d);
  gint64 rest_left = a % b < 0 ? a % b + b : a % b;
  gint64 rest_right = c % d < 0 ? c % d + d : c % d;

  if (whole_left != whole_right)
    return whole_left < whole_right ? -1 : 1;
  if (rest_left == 0 || rest_right == 0)
    return (rest_left != 0) - (rest_right != 0);
  return compare_fractions (d, rest_right, b, rest_left);
}

int
dice_number_compare (DiceNumber a, DiceNumber b)
{
  double left, right;

  if (is_exact (a) && a.denominator == b.denominator)
    return (a.numerator > b.numerator) - (a.numerator < b.numerator);

  left = dice_number_to_double (a);
  right = dice_number_to_double (b);
  if (!is_noise (left - right, left))
    return left < right ? -1 : 1;
  if (is_exact (a) && is_exact (b))
    return compare_fractions (a.numerator, a.denominator, b.numerator, b.denominator);
  return 0;
}

gboolean
dice_math_refuse (DiceMathStatus status, DiceSpan span, GError **error)
{
  if (status == DICE_MATH_DIVISION_BY_ZERO)
    return dice_error_set (error, DICE_ERROR_MATH, span, _ ("This divides by zero."));
  if (status == DICE_MATH_NOT_REAL)
    return dice_error_set (error, DICE_ERROR_MATH, span, _ ("This works out to no real number."));
  return dice_error_set (error, DICE_ERROR_LIMIT, span,
                         _ ("This number is too large: the limit is %s."), "9007199254740991");
}

char *
dice_put_large_whole (char *at, gint64 value)
{
  guint64 rest = value < 0 ? -(guint64) value : (guint64) value;
  char *end = at + 1 + (value < 0), *digit;

  for (guint64 higher = rest / 10; higher != 0; higher /= 10)
    end++;

  *at = '-';
  digit = end;
  do
    *--digit = (char) ('0' + rest % 10);
  while ((rest /= 10) != 0);
  return end;
}

static char *
format_whole (gint64 value, char buffer[DICE_NUMBER_BUFFER_SIZE])
{
  *dice_put_whole (buffer, value) = '\0';
  return buffer;
}

static gboolean
is_whole (double value)
{
  return fabs (value) <= (double) DICE_MAX_NUMBER && value == (double) (gint64) value;
}

char *
dice_format_total (double total, char buffer[DICE_NUMBER_BUFFER_SIZE])
{
  char *end;

  /* A half goes away from zero, as in round(), where printf() would show 1/8 as 0.12. */
  if (!is_whole (total) && fabs (total) < MAX_SIMPLE_FRACTION)
    total = round (total * 100 * (1 + DICE_NOISE)) / 100;
  if (is_whole (total))
    return format_whole ((gint64) total, buffer);

  g_ascii_formatd (buffer, DICE_NUMBER_BUFFER_SIZE, "%.2f", total);
  end = buffer + strlen (buffer);
  while (end[-1] == '0')
    *--end = '\0';
  if (end[-1] == '.')
    end[-1] = '\0';
  return buffer;
}

char *
dice_format_exact (double value, char buffer[DICE_NUMBER_BUFFER_SIZE])
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };

  if (is_whole (value))
    return format_whole ((gint64) value, buffer);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (buffer, DICE_NUMBER_BUFFER_SIZE, formats[i], value),
                        NULL) == value)
      break;
  return buffer;
}

void
dice_append_total (GString *string, double total)
{
  char buffer[DICE_NUMBER_BUFFER_SIZE];

  if (G_LIKELY (is_whole (total)))
    dice_append_whole (string, (gint64) total);
  else
    g_string_append (string, dice_format_total (total, buffer));
}

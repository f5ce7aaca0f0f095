#include "odds/dice-interval.h"

#include <math.h>

static const DiceInterval everything = { -INFINITY, INFINITY };

DiceInterval
dice_interval_whole (double low, double high)
{
  return (DiceInterval){ low, high, TRUE };
}

DiceInterval
dice_interval_point (DiceNumber value)
{
  double number = dice_number_to_double (value);

  return (DiceInterval){ number, number, dice_number_is_whole (value) };
}

DiceInterval
dice_interval_empty (void)
{
  return dice_interval_whole (INFINITY, -INFINITY);
}

DiceInterval
dice_interval_union (DiceInterval a, DiceInterval b)
{
  if (dice_interval_is_empty (a) || dice_interval_is_empty (b))
    return dice_interval_is_empty (a) ? b : a;
  return (DiceInterval){ MIN (a.low, b.low), MAX (a.high, b.high), a.is_whole && b.is_whole };
}

static DiceInterval
negate (DiceInterval self)
{
  return (DiceInterval){ 0 - self.high, 0 - self.low, self.is_whole };
}

/* Without its rounding noise, which floor() would turn into a whole number too few. */
static double
clean (double value)
{
  DiceNumber number;

  if (dice_number_from_double (value, &number) != DICE_MATH_OK)
    return value;
  return dice_number_to_double (number);
}

DiceInterval
dice_interval_floor (DiceInterval self)
{
  return dice_interval_whole (floor (self.low), floor (self.high));
}

static double
multiply (double a, double b)
{
  return a == 0 || b == 0 ? 0 : a * b;
}

static double
divide (double a, double b)
{
  return a == 0 || (isinf (a) && isinf (b)) ? 0 : a / b;
}

/* For a function that only rises or only falls with each argument. */
static DiceInterval
try_corners (double (*func) (double, double), DiceInterval a, DiceInterval b)
{
  double corners[] = { func (a.low, b.low), func (a.low, b.high), func (a.high, b.low),
                       func (a.high, b.high) };
  DiceInterval result = { INFINITY, -INFINITY };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      result.low = MIN (result.low, clean (corners[i]));
      result.high = MAX (result.high, clean (corners[i]));
    }
  return result;
}

static DiceInterval
get_magnitude (DiceInterval a)
{
  return (DiceInterval){ MAX (MAX (a.low, -a.high), 0), MAX (-a.low, a.high), a.is_whole };
}

static DiceInterval
divide_intervals (DiceInterval a, DiceInterval b)
{
  double least = b.is_whole ? 1 : 0;
  DiceInterval result = dice_interval_empty ();

  if (b.high > 0)
    result = try_corners (divide, a, (DiceInterval){ b.low > 0 ? b.low : least, b.high });
  if (b.low < 0)
    result = dice_interval_union (
        result, try_corners (divide, a, (DiceInterval){ b.low, b.high < 0 ? b.high : -least }));
  return result;
}

/* A remainder has the sign of the divisor, and is smaller. */
static DiceInterval
take_remainder (DiceInterval a, DiceInterval b)
{
  double gap = a.is_whole && b.is_whole ? 1 : 0;
  DiceInterval result = { MIN (b.low + gap, 0), MAX (b.high - gap, 0), gap > 0 };

  if (a.low >= 0 && a.high < b.low)
    return a;
  if (a.low >= 0)
    result.high = MIN (result.high, a.high);
  return result;
}

static DiceInterval
raise_to_power (DiceInterval a, DiceInterval b)
{
  DiceInterval result = try_corners (pow, get_magnitude (a), b);
  gboolean is_fixed = b.is_whole && b.low == b.high;

  if (a.low < 0 && is_fixed && b.low > 0 && fmod (b.low, 2) != 0)
    result = try_corners (pow, a, b);
  else if (a.low < 0 && !(is_fixed && fmod (b.low, 2) == 0))
    result.low = -result.high;
  result.is_whole = a.is_whole && b.is_whole && b.low >= 0;
  return result;
}

DiceInterval
dice_interval_apply (DiceOperator op, DiceInterval a, DiceInterval b)
{
  gboolean is_whole = a.is_whole && b.is_whole;
  DiceInterval product;

  if (dice_interval_is_empty (a) || dice_interval_is_empty (b))
    return dice_interval_empty ();

  switch (op)
    {
    case DICE_OPERATOR_ADD:
      return (DiceInterval){ clean (a.low + b.low), clean (a.high + b.high), is_whole };
    case DICE_OPERATOR_SUBTRACT:
      return dice_interval_apply (DICE_OPERATOR_ADD, a, negate (b));
    case DICE_OPERATOR_MULTIPLY:
      product = try_corners (multiply, a, b);
      return (DiceInterval){ product.low, product.high, is_whole };
    case DICE_OPERATOR_DIVIDE:
      return divide_intervals (a, b);
    case DICE_OPERATOR_FLOOR_DIVIDE:
      return dice_interval_floor (divide_intervals (a, b));
    case DICE_OPERATOR_REMAINDER:
      return take_remainder (a, b);
    default:
      return raise_to_power (a, b);
    }
}

static DiceInterval
get_check_value (DiceCompare compare, int order)
{
  return dice_interval_point (dice_number_whole (dice_compare_holds (compare, order)));
}

DiceInterval
dice_interval_compare (DiceCompare compare, DiceInterval a, DiceInterval b)
{
  DiceInterval difference = dice_interval_apply (DICE_OPERATOR_SUBTRACT, a, b);
  DiceInterval values = dice_interval_empty ();

  if (difference.low < 0)
    values = get_check_value (compare, -1);
  if (difference.low <= 0 && difference.high >= 0)
    values = dice_interval_union (values, get_check_value (compare, 0));
  if (difference.high > 0)
    values = dice_interval_union (values, get_check_value (compare, 1));
  return values;
}

typedef enum
{
  SHAPE_RISES,
  SHAPE_FALLS,
  /* It rises with the absolute value of its arguments. */
  SHAPE_GROWS,
  SHAPE_WAVES,
} Shape;

/* The range of each function. One without a row is unbounded. */
static const struct
{
  const char *name;
  Shape shape;
  DiceInterval values;
} shapes[] = {
  { "abs", SHAPE_GROWS, { 0, INFINITY } },
  { "hypot", SHAPE_GROWS, { 0, INFINITY } },
  { "ceil", SHAPE_RISES, { -INFINITY, INFINITY, TRUE } },
  { "floor", SHAPE_RISES, { -INFINITY, INFINITY, TRUE } },
  { "round", SHAPE_RISES, { -INFINITY, INFINITY, TRUE } },
  { "trunc", SHAPE_RISES, { -INFINITY, INFINITY, TRUE } },
  { "sign", SHAPE_RISES, { -1, 1, TRUE } },
  { "sqrt", SHAPE_RISES, { 0, INFINITY } },
  { "cbrt", SHAPE_RISES, { -INFINITY, INFINITY } },
  { "exp", SHAPE_RISES, { 0, INFINITY } },
  { "log", SHAPE_RISES, { -INFINITY, INFINITY } },
  { "log2", SHAPE_RISES, { -INFINITY, INFINITY } },
  { "log10", SHAPE_RISES, { -INFINITY, INFINITY } },
  { "sin", SHAPE_WAVES, { -1, 1 } },
  { "cos", SHAPE_WAVES, { -1, 1 } },
  { "asin", SHAPE_RISES, { -G_PI_2, G_PI_2 } },
  { "acos", SHAPE_FALLS, { 0, G_PI } },
  { "atan", SHAPE_RISES, { -G_PI_2, G_PI_2 } },
};

static double
call_at (const DiceFunction *function, double a, double b, double otherwise)
{
  guint n = MIN (function->max_arguments, 2);
  DiceNumber arguments[2], result;

  if (dice_number_from_double (a, &arguments[0]) != DICE_MATH_OK ||
      (n == 2 && dice_number_from_double (b, &arguments[1]) != DICE_MATH_OK) ||
      function->apply (function, arguments, n, &result) != DICE_MATH_OK)
    return otherwise;
  return dice_number_to_double (result);
}

static DiceInterval
call_shaped (const DiceFunction *function,
             Shape shape,
             DiceInterval values,
             DiceInterval a,
             DiceInterval b)
{
  if (shape == SHAPE_WAVES)
    return values;
  if (shape == SHAPE_FALLS)
    a = (DiceInterval){ a.high, a.low };
  if (shape == SHAPE_GROWS)
    {
      a = get_magnitude (a);
      b = get_magnitude (b);
      values.is_whole = a.is_whole && function->max_arguments == 1;
    }
  return (DiceInterval){ call_at (function, a.low, b.low, values.low),
                         call_at (function, a.high, b.high, values.high), values.is_whole };
}

DiceInterval
dice_interval_call (const DiceFunction *function, DiceInterval a, const DiceInterval *second)
{
  /* min (x) is min (x, x), and hypot (x) is hypot (x, 0). */
  DiceInterval stand_in = g_str_equal (function->name, "hypot") ? dice_interval_whole (0, 0) : a;
  DiceInterval b = second != NULL ? *second : stand_in;
  gboolean is_whole = a.is_whole && b.is_whole;

  if (dice_interval_is_empty (a) || dice_interval_is_empty (b))
    return dice_interval_empty ();

  if (g_str_equal (function->name, "pow"))
    return raise_to_power (a, b);
  if (g_str_equal (function->name, "min"))
    return (DiceInterval){ MIN (a.low, b.low), MIN (a.high, b.high), is_whole };
  if (g_str_equal (function->name, "max"))
    return (DiceInterval){ MAX (a.low, b.low), MAX (a.high, b.high), is_whole };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (g_str_equal (function->name, shapes[i].name))
      return call_shaped (function, shapes[i].shape, shapes[i].values, a, b);
  return everything;
}

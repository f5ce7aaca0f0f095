#include "config.h"

#include "base/dice-limits.h"
#include "parse/diagnostics/dice-fix.h"
#include "parse/dice-numeral.h"
#include "parse/dice-words.h"

#include <glib/gi18n.h>

#define GROUP_LENGTH 3

static gboolean
is_group_of_thousands (const char *comma)
{
  return *comma == ',' && dice_skip_digits (comma + 1) == comma + 1 + GROUP_LENGTH;
}

static gboolean
is_count_of_dice (const char *end)
{
  return dice_starts_die (dice_skip_spaces (end)) || (*end == 'd' && !dice_starts_keyword (end));
}

static gboolean
refuse_comma (const DiceNumeral *self, const DiceFolded *folded, const char *comma, GError **error)
{
  DiceSpan span = dice_folded_span (folded, comma, comma + 1);

  dice_error_set (error, DICE_ERROR_AMBIGUOUS,
                  dice_folded_span (folded, self->start, dice_skip_digits (comma + 1)),
                  _ ("This comma could be part of the number, or separate two."));
  dice_fix_replace (*error, folded->source, span, is_group_of_thousands (comma) ? "" : ".");
  dice_fix_replace (*error, folded->source, span, ", ");
  return FALSE;
}

static gboolean
find_end_of_whole_part (DiceNumeral *self, const DiceFolded *folded, GError **error)
{
  const char *first_end = dice_skip_digits (self->start);
  const char *end = self->end = first_end;

  if (*end != ',' || !dice_is_digit (end[1]))
    return TRUE;

  if (self->is_in_list)
    return !(is_group_of_thousands (end) && end[1] == '0') ||
           refuse_comma (self, folded, end, error);

  if (first_end - self->start <= GROUP_LENGTH && *self->start != '0')
    while (is_group_of_thousands (end))
      end += 1 + GROUP_LENGTH;

  if (end > first_end && is_count_of_dice (end))
    return refuse_comma (self, folded, first_end, error);
  if (self->is_plain && *end == ',' && dice_is_digit (end[1]) &&
      !is_count_of_dice (dice_skip_digits (end + 1)))
    return refuse_comma (self, folded, end, error);

  self->end = end;
  return TRUE;
}

/* Exact while the digits fit a fraction; a double beyond that. */
static DiceMathStatus
compute_value (DiceNumeral *self)
{
  gint64 digits = 0, scale = 1;
  gboolean is_after_point = FALSE;
  double rest = 0, place = 1;

  for (const char *at = self->start; at < self->end; at++)
    {
      if (!dice_is_digit (*at))
        is_after_point |= *at == '.';
      else if (!is_after_point || (digits < DICE_MAX_NUMBER / 10 && scale < DICE_MAX_NUMBER / 10))
        {
          digits = digits * 10 + (*at - '0');
          scale *= is_after_point ? 10 : 1;
          if (digits > DICE_MAX_NUMBER)
            return DICE_MATH_TOO_LARGE;
        }
      else
        rest += (*at - '0') * (place /= 10);
    }

  if (rest > 0)
    return dice_number_from_double (((double) digits + rest) / (double) scale, &self->value);

  self->value = dice_number_whole (digits);
  if (scale == 1)
    return DICE_MATH_OK;
  return dice_number_apply (DICE_OPERATOR_DIVIDE, self->value, dice_number_whole (scale),
                            &self->value);
}

gboolean
dice_numeral_read (DiceNumeral *self, const DiceFolded *folded, GError **error)
{
  if (!find_end_of_whole_part (self, folded, error))
    return FALSE;

  if (*self->end == '.' && dice_is_digit (self->end[1]))
    self->end = dice_skip_digits (self->end + 1);

  return dice_math_check (compute_value (self), dice_folded_span (folded, self->start, self->end),
                          error);
}

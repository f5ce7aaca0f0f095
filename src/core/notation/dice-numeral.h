#pragma once

#include "base/dice-number.h"
#include "notation/dice-fold.h"

G_BEGIN_DECLS

/* A number as it is written, where a comma may group thousands, separate, or be a decimal mark. */
typedef struct
{
  const char *start;
  /* In braces or between arguments, where a comma always separates. */
  gboolean is_in_list;
  /* Not the sides of a die, nor what a modifier takes. */
  gboolean is_plain;

  /* What dice_numeral_read() finds. */
  const char *end;
  DiceNumber value;
} DiceNumeral;

gboolean dice_numeral_read (DiceNumeral *self, const DiceFolded *folded, GError **error);

G_END_DECLS

#pragma once

#include "base/dice-error.h"

G_BEGIN_DECLS

typedef enum
{
  DICE_TINT_DICE,
  DICE_TINT_NAME,
  DICE_TINT_LABEL,
  DICE_TINT_VARIABLE,
} DiceTintKind;

typedef struct
{
  DiceTintKind kind;
  DiceSpan span;
} DiceTint;

/* The DiceTints of @text, left to right. It need not be finished or right. */
GArray *dice_tint_line (const char *text);

G_END_DECLS

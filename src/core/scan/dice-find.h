#pragma once

#include "command/dice-command.h"
#include "tables/dice-table.h"

G_BEGIN_DECLS

/* A roll in a text. */
typedef struct
{
  /* The bytes that a reader would point at. They may hold Markdown's marks and line breaks. */
  DiceSpan span;
  /* The same with the `[[…]]` or the <span> around them, if there is one. */
  DiceSpan outer_span;
  /* A line that needs no scope; or NULL if there is an `error`. */
  char *roll;
  /* Why text that is plainly meant as a roll cannot be rolled. Its span means nothing. */
  GError *error;
  /* What its line is about, such as "Claw"; or NULL. */
  char *name;
  /* Where the text before it says that; or empty. */
  DiceSpan name_span;
  DiceKind kind;
  /* The text may change `roll`: "1d8 + your level", "1d20 + 2 if prone". */
  gboolean is_partial;
  /* The table whose die it is, which dice_scan() does not look for; or NULL. */
  const DiceTable *table;
} DiceFind;

G_END_DECLS

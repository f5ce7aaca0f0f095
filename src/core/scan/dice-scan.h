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

/* The DiceFinds of a plain or Markdown text, in order; they never overlap. Takes time in
 * proportion to the length, whatever the bytes are. A negative @length means that @text ends at
 * a NUL. @scope may be NULL.
 * Returns: (transfer full) */
GArray *dice_scan (const char *text, gssize length, const DiceScope *scope);

/* Adds to the @finds of @text, in order, one over the name of each attack. It rolls the to-hit and
 * all the damage of a plain hit: `1d20+4; 1d6+2 piercing + 1d6 fire`. */
void dice_scan_add_attacks (const char *text, GArray *finds);

/* Orders DiceFinds as they stand in their text. */
int dice_find_compare (gconstpointer a, gconstpointer b);

/* Whether pasted @text is better opened as a note than rolled as a line: it has rolls in it, and
 * is no notation. Quick for any length, since it reads only the first pages. */
gboolean dice_scan_is_prose (const char *text, const DiceScope *scope);

G_END_DECLS

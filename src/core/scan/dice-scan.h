#pragma once

#include "scan/dice-find.h"

G_BEGIN_DECLS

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

#pragma once

#include "scan/dice-find.h"
#include "scan/dice-piece.h"

G_BEGIN_DECLS

/* The state of a scan, which all rules share. */
typedef struct
{
  const char *text;
  const DiceScope *scope;
  GArray *finds;
  /* What the text is about at this point, or empty. */
  GString *name;
  DiceSpan name_span;
  gboolean name_is_weapon;
  /* The line so far began with "Melee" or its like. */
  gboolean in_attack_line;
  /* Or with "Treasure" or its like. */
  gboolean in_loot_line;
} DiceScanner;

/* NULL if the parser refuses @notation. */
DiceCommand *dice_scanner_parse (const DiceScanner *self, const char *notation, GError **error);

/* Adds a find over @span. It is valid until the next one is added. */
DiceFind *dice_scanner_add (DiceScanner *self, DiceSpan span, const DiceCommand *line);
/* The same for @notation, or for a d20 with the bonus at @sign; NULL if the parser refuses that. */
DiceFind *dice_scanner_add_notation (DiceScanner *self, DiceSpan span, const char *notation);
DiceFind *dice_scanner_add_d20 (DiceScanner *self, DiceSpan span, const DicePiece *sign);
/* The same for one that cannot be rolled. @error is (transfer full). */
DiceFind *dice_scanner_add_error (DiceScanner *self, DiceSpan span, GError *error);

/* Gives @find a @name, which may be NULL, in place of that of its line. */
void dice_find_rename (DiceFind *find, const char *name);

/* Sets @name to the words from @first to before @end, or empties it if they are too long. */
void dice_scanner_format_name (const DiceScanner *self,
                               const DicePiece *first,
                               const DicePiece *end,
                               GString *name);

G_END_DECLS

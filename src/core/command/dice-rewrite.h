#pragma once

#include "tree/dice-parsed-roll.h"

G_BEGIN_DECLS

typedef enum
{
  DICE_REWRITE_NOTHING,
  /* The first 1d20 is thrown twice. */
  DICE_REWRITE_ADVANTAGE,
  DICE_REWRITE_DISADVANTAGE,
  /* Twice the dice. Checks and rolls with a d20 are attacks, and have none to double; nor has a
   * roll that counts a group, or dice that it keeps. */
  DICE_REWRITE_CRITICAL,
} DiceRewrite;

/* Returns FALSE, and leaves @self alone, if @rewrite finds nothing to change. */
gboolean dice_parsed_roll_rewrite (DiceParsedRoll *self, DiceRewrite rewrite, DiceArena *arena);

/* Before a critical hit: moves the rolls of damage to the front, and returns how many there are.
 * A game's attack becomes its damage. None if a game deals critical damage in some other way. */
guint dice_parsed_rolls_keep_damage (DiceParsedRoll *rolls, guint n_rolls, DiceArena *arena);

/* A line of @rolls with their names and repeats, which needs no variables or saved rolls.
 * Returns: (transfer full) */
char *dice_parsed_rolls_format (const DiceParsedRoll *rolls, guint n_rolls);

G_END_DECLS

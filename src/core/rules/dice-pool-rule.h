#pragma once

#include "rules/dice-program.h"

G_BEGIN_DECLS

/* A `dice` line with its expressions worked out. All zero if it throws nothing. */
typedef struct
{
  gint64 count;
  gint64 sides;
  gint64 is_doubled;
  gint64 operands[DICE_RULE_MAX_MODIFIERS];
} DiceThrow;

DiceThrow dice_throw_make (DiceMachine *machine, const DicePoolRule *pool);

/* The tree of its dice, or of one throw of its notation. It lies in @arena or belongs to the
 * arguments of @call. NULL if it is impossible. */
const DiceNode *dice_throw_build (const DiceThrow *self,
                                  const DicePoolRule *pool,
                                  const DiceCall *call,
                                  DiceArena *arena,
                                  GError **error);

/* For the tree of a pool of dice: one like it with @count dice and without its keep or drop, which
 * is put in @selection, or NULL. It has no text. */
DiceNode *dice_throw_unselect (const DiceNode *pool,
                               gint64 count,
                               const DiceModifier **selection,
                               DiceArena *arena);

/* The places of the dice that @selection keeps, among @n_dice from the highest down. */
typedef struct
{
  gint64 first;
  gint64 end;
} DiceWindow;

DiceWindow dice_window_make (const DiceModifier *selection, gint64 n_dice);

G_END_DECLS

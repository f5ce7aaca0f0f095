#pragma once

#include "tree/dice-thrown.h"

G_BEGIN_DECLS

/* The dice that an amendment leaves on the table: a list, with an item for each `dice` line that
 * was thrown, or for each throw of its notation. NULL is the empty list. */
typedef struct _DiceHeld DiceHeld;

struct _DiceHeld
{
  const char *id;
  guint repeat;
  DiceThrownPool *pools;
  const DiceHeld *next;
};

/* Returns: (nullable) */
const DiceHeld *dice_held_find (const DiceHeld *self, const char *id, guint repeat);

/* Of the first @count dice of the line named @id: adds the values that stay to @values, as gint64,
 * and returns how many fresh dice are thrown beside them. */
gint64 dice_held_list_values (const DiceHeld *self, const char *id, gint64 count, GArray *values);

/* For a line that throws notation: a copy of @node with the dice that stay of throw number @repeat,
 * or NULL if there was no such throw. */
const DiceNode *dice_held_get_notation (const DiceHeld *self,
                                        const char *id,
                                        guint repeat,
                                        const DiceNode *node,
                                        DiceArena *arena);

G_END_DECLS

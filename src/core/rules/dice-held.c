#include "rules/dice-held.h"

const DiceHeld *
dice_held_find (const DiceHeld *self, const char *id, guint repeat)
{
  while (self != NULL && (self->repeat != repeat || !g_str_equal (self->id, id)))
    self = self->next;
  return self;
}

gint64
dice_held_list_values (const DiceHeld *self, const char *id, gint64 count, GArray *values)
{
  const DiceHeld *held = dice_held_find (self, id, 0);
  const DiceThrownPool *pool = held != NULL ? held->pools : NULL;
  gint64 n_fresh = count;

  for (guint i = 0; pool != NULL && i < pool->n_dice && i < count; i++)
    {
      g_array_append_vals (values, pool->dice[i].values, pool->dice[i].n_values);
      n_fresh -= pool->dice[i].n_chosen == 0;
    }
  return n_fresh;
}

const DiceNode *
dice_held_get_notation (const DiceHeld *self,
                        const char *id,
                        guint repeat,
                        const DiceNode *node,
                        DiceArena *arena)
{
  const DiceHeld *held = dice_held_find (self, id, repeat);

  return held != NULL ? dice_node_with_thrown (node, held->pools, arena) : NULL;
}

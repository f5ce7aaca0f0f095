#include "roll/dice-roll-result.h"

/* Views ask on the main loop, and avg() can make a million pools. */
#define MAX_NATURAL_POOLS 100

static void
free_array (const DiceRollResult *self, gpointer array)
{
  if (array != NULL && !dice_roll_result_storage_holds (self, array))
    g_free (array);
}

void
dice_roll_result_clear (DiceRollResult *self)
{
  free_array (self, self->parts);
  free_array (self, self->pools);
  free_array (self, self->dice);
  free_array (self, self->throws);
  free_array (self, self->subtotals);
}

const DicePart *
dice_roll_result_get_target (const DiceRollResult *self)
{
  if (self->kind != DICE_KIND_CHECK)
    return NULL;

  for (guint i = 0; i < self->n_parts; i += 1 + self->parts[i].n_inner)
    if (self->parts[i].kind == DICE_PART_MEMBER)
      return &self->parts[i];
  return NULL;
}

guint
dice_pool_count_throws (const DicePool *pool)
{
  return pool->n_throws > 0 ? pool->n_throws : pool->n_dice;
}

gint64
dice_roll_result_get_throw (const DiceRollResult *self, const DicePool *pool, guint index)
{
  if (pool->n_throws > 0)
    return self->throws[pool->first_throw + index];
  return self->dice[pool->first_die + index].value;
}

static gboolean
was_thrown (const DiceRollResult *self, const DicePool *pool, gint64 face)
{
  for (guint i = 0; i < pool->n_throws && pool->first_throw + i < self->n_throws; i++)
    if (dice_roll_result_get_throw (self, pool, i) == face)
      return TRUE;
  return pool->n_throws == 0;
}

static DiceNatural
get_die_natural (DiceDie die)
{
  gboolean dropped = (die.marks & DICE_MARK_DROPPED) != 0;

  if (die.value == 20)
    return dropped ? DICE_NATURAL_20_DROPPED : DICE_NATURAL_20;
  if (die.value == 1)
    return dropped ? DICE_NATURAL_1_DROPPED : DICE_NATURAL_1;
  return DICE_NATURAL_NONE;
}

DiceNatural
dice_roll_result_get_natural (const DiceRollResult *self)
{
  DiceNatural best = DICE_NATURAL_NONE;

  /* A game says for itself what its 20 means. */
  if (self->game != NULL)
    return best;

  for (guint p = 0; p < MIN (self->n_pools, MAX_NATURAL_POOLS); p++)
    {
      const DicePool *pool = &self->pools[p];

      if (!dice_faces_are_standard (&pool->faces, 20) || pool->n_dice > DICE_MAX_NATURAL_DICE)
        continue;

      for (guint i = pool->first_die; i < MIN (pool->first_die + pool->n_dice, self->n_dice); i++)
        {
          DiceNatural natural = get_die_natural (self->dice[i]);

          /* A 20 that `min20` made is not natural. */
          if (natural != DICE_NATURAL_NONE && (best == DICE_NATURAL_NONE || natural < best) &&
              was_thrown (self, pool, self->dice[i].value))
            best = natural;
        }
    }
  return best;
}

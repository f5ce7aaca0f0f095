#include "odds/dice-walk-thrown.h"

#include "odds/dice-hand-modifiers.h"

/* The only modifier that changes or adds dice, or NULL. */
static const DiceModifier *
find_sole_change (const DiceNode *pool)
{
  const DiceModifier *first = dice_modifier_find (pool->modifiers, DICE_TRAITS_CHANGING);

  return first != NULL && dice_modifier_find (first->next, DICE_TRAITS_CHANGING) == NULL ? first
                                                                                         : NULL;
}

/* Whether what becomes of one die depends on the others. */
static gboolean
is_entangled (const DiceNode *pool)
{
  const DiceModifier *select = dice_modifier_find (pool->modifiers, DICE_TRAITS_SELECT);

  return dice_node_has_trait (pool, DICE_TRAIT_UNIQUE) ||
         dice_modifier_find (select, DICE_TRAITS_CHANGING) != NULL;
}

gint64
dice_walk_split_thrown (DiceWork *work,
                        const DiceNode *pool,
                        gint64 count,
                        const DiceFaces *faces,
                        DiceHand *hand)
{
  const DiceThrownPool *thrown = pool->thrown;
  const DiceModifier *change = find_sole_change (pool);
  gint64 n_fresh = count, n_bare = 0;

  if (thrown == NULL || !dice_thrown_pool_has_faces (thrown, faces))
    return count;

  for (guint i = 0; i < MIN (thrown->n_dice, count) && !work->gave_up; i++)
    {
      const DiceThrownDie *die = &thrown->dice[i];

      if (die->first.is_chosen)
        continue;

      /* An extra throw that is made afresh: after `!` or `r` it is like a first one, and after `!o`
       * or `ro` a bare die. */
      work->gave_up |= is_entangled (pool) ||
                       (die->n_chosen > 0 &&
                        (change == NULL || dice_modifier_is (change, DICE_TRAIT_PENETRATES)));
      if (die->n_chosen > 0 && change != NULL && dice_modifier_is (change, DICE_TRAIT_ONCE))
        n_bare++;
      n_fresh -= die->n_chosen == 0;

      for (guint j = 0; j < die->n_values; j++)
        {
          g_autoptr (DiceDist) value =
              dice_dist_new_point (work, dice_number_whole (die->values[j]));

          dice_hand_add (work, hand, 1, value);
        }
    }

  if (n_bare > 0)
    {
      g_autoptr (DiceDist) bare = dice_dist_new_die (work, faces);

      dice_hand_add (work, hand, n_bare, bare);
    }
  return n_fresh - n_bare;
}

/* The odds of pools and groups. Where no die affects another, the odds of one die are summed.
 * Otherwise the modifiers make hands, which dice_rank() keeps and drops from. */

#include "base/dice-limits.h"
#include "odds/dice-hand-modifiers.h"
#include "odds/dice-rank.h"
#include "odds/dice-sum.h"
#include "odds/dice-walk.h"
#include "parse/dice-possible.h"
#include "tree/dice-thrown.h"

/* Modifiers whose effect on a die depends on the other dice. */
#define TRAITS_COMPARING (DICE_TRAITS_SELECT | DICE_TRAIT_UNIQUE)

/* One count and kind of die that a pool may have. */
typedef struct
{
  gint64 count;
  DiceFaces faces;
  double chance;
} Shape;

/* In `(1d4)d6`, the sum of two dice is kept so that the sum of three can build on it. */
typedef struct
{
  const Shape *shape;
  DiceDist *sum;
} LastSum;

static void
last_sum_clear (LastSum *self)
{
  g_clear_pointer (&self->sum, dice_dist_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LastSum, last_sum_clear)

/* What is still to happen to a die: the modifiers from `next` on, and counting. */
typedef struct
{
  const DiceNode *node;
  const DiceFaces *faces;
  const DiceModifier *next;
} Rest;

static gboolean
never_stops (const DiceModifier *modifiers, const Shape *shape)
{
  for (const DiceModifier *each = modifiers; each != NULL; each = each->next)
    if (!dice_possible_to_stop (each, &shape->faces, NULL))
      return TRUE;
  return FALSE;
}

/* For each kind of die, its counts in rising order. */
static GArray *
list_shapes (DiceWork *work, const DiceNode *pool)
{
  GArray *shapes = g_array_new (FALSE, FALSE, sizeof (Shape));
  g_autoptr (DiceDist) counts = dice_walk_whole (work, pool->left, 0, DICE_MAX_THROWS);
  g_autoptr (DiceDist) sides = pool->right != NULL
                                   ? dice_walk_whole (work, pool->right, 1, DICE_MAX_SIDES)
                                   : dice_dist_new_point (work, dice_number_whole (0));

  for (guint j = 0; j < sides->n; j++)
    for (guint i = 0; i < counts->n && dice_work_spend (work, DICE_COST_ALLOCATION * 4); i++)
      {
        Shape shape = { counts->masses[i].value.numerator, pool->faces,
                        counts->masses[i].chance * sides->masses[j].chance };

        if (pool->right != NULL)
          shape.faces = dice_faces_standard (sides->masses[j].value.numerator);
        if (shape.count > 0 && never_stops (pool->modifiers, &shape))
          work->can_fail = TRUE;
        else if (dice_work_follows (work, shape.chance))
          g_array_append_val (shapes, shape);
      }
  return shapes;
}

static gboolean
meets (const DiceModifier *modifier, const DiceFaces *faces, DiceNumber value)
{
  if (modifier == NULL)
    return FALSE;

  for (const DiceCondition *each = modifier->condition; each != NULL; each = each->next)
    {
      gint64 bound = each->highest_face ? faces->high : each->value;

      if (dice_compare_holds (each->compare,
                              dice_number_compare (value, dice_number_whole (bound))))
        return TRUE;
    }
  return FALSE;
}

static DiceNumber
count_value (DiceNumber value, gconstpointer user_data)
{
  const Rest *rest = user_data;
  const DiceModifier *modifiers = rest->node->modifiers;

  if (meets (dice_modifier_find_kind (modifiers, DICE_MODIFIER_SUCCESS), rest->faces, value))
    return dice_number_whole (
        1 + meets (dice_modifier_find_kind (modifiers, DICE_MODIFIER_DOUBLE), rest->faces, value));
  return dice_number_whole (
      -meets (dice_modifier_find_kind (modifiers, DICE_MODIFIER_FAILURE), rest->faces, value));
}

static DiceDist *
count_if_counted (DiceWork *work, DiceDist *value, const Rest *rest)
{
  return dice_node_is_counted (rest->node) ? dice_dist_map (work, value, count_value, rest)
                                           : dice_dist_ref (value);
}

static DiceDist *score_die (DiceWork *work, DiceNumber value, gconstpointer rest);

/* Keeps every die of @hand. */
static DiceDist *
add_up_hand (DiceWork *work, const DiceHand *hand, const Rest *rest)
{
  DiceDist *total = NULL;

  if (hand->batches->len == 0 || dice_hand_get (hand, 0)->is_distinct)
    return dice_rank (work, hand, NULL, NULL, score_die, rest);

  for (guint i = 0; i < hand->batches->len; i++)
    {
      const DiceBatch *batch = dice_hand_get (hand, i);
      g_autoptr (DiceDist) score = count_if_counted (work, batch->value, rest);
      g_autoptr (DiceDist) sum = dice_sum_many (work, score, batch->count);

      if (total == NULL)
        total = g_steal_pointer (&sum);
      else
        dice_dist_replace (&total, dice_sum_two (work, total, sum));
    }
  return total;
}

/* After the keeps and drops from @select, which may be NULL, up to `rest->next`. */
static DiceDist *
add_up_hands (DiceWork *work, const GPtrArray *hands, const DiceModifier *select, const Rest *rest)
{
  DiceTally tally = { work };

  for (guint i = 0; i < hands->len && !work->gave_up; i++)
    {
      const DiceHand *hand = hands->pdata[i];
      g_autoptr (DiceDist) total = select != NULL
                                       ? dice_rank (work, hand, select, rest->next, score_die, rest)
                                       : add_up_hand (work, hand, rest);

      dice_tally_mix (&tally, total, hand->chance);
    }
  return dice_tally_finish (&tally);
}

/* What one die of @value and its extra dice come to, where no other die matters. */
static DiceDist *
follow_die (DiceWork *work, DiceDist *value, const Rest *rest)
{
  Rest counting = { rest->node, rest->faces };
  g_autoptr (GPtrArray) hands = NULL;

  if (dice_modifier_find (rest->next, ~DICE_TRAITS_LAST) == NULL)
    return count_if_counted (work, value, rest);

  hands = dice_hands_modify (work, 1, value, rest->faces, rest->next, NULL);
  return add_up_hands (work, hands, NULL, &counting);
}

static DiceDist *
score_die (DiceWork *work, DiceNumber value, gconstpointer rest)
{
  g_autoptr (DiceDist) die = dice_dist_new_point (work, value);

  return follow_die (work, die, rest);
}

/* The first of the last run of keeps and drops, unless the dice are compared again after it. */
static const DiceModifier *
find_last_selection (const DiceModifier *modifiers)
{
  const DiceModifier *select = dice_modifier_find (modifiers, DICE_TRAITS_SELECT);
  const DiceModifier *after = dice_modifier_find (select, DICE_TRAITS_CHANGING);

  return dice_modifier_find (after, TRAITS_COMPARING) != NULL ? find_last_selection (after)
                                                              : select;
}

static DiceDist *
add_up_alone (DiceWork *work, DiceDist *each, const Shape *shape, LastSum *last)
{
  gboolean is_same_die = last->shape != NULL && last->shape->faces.n_faces == shape->faces.n_faces;
  DiceDist *sum =
      dice_sum_more (work, each, shape->count, last->sum, is_same_die ? last->shape->count : 0);

  last_sum_clear (last);
  *last = (LastSum){ shape, dice_dist_ref (sum) };
  return sum;
}

/* The modifiers before the last keeps and drops make hands. Those are ranked, and each kept die
 * then goes through the remaining modifiers alone. */
static DiceDist *
add_up_shape (DiceWork *work, const DiceNode *pool, const Shape *shape, LastSum *last)
{
  const DiceModifier *select = find_last_selection (pool->modifiers);
  g_autoptr (DiceDist) die = dice_dist_new_die (work, &shape->faces);
  Rest rest = { pool, &shape->faces, pool->modifiers };
  g_autoptr (GPtrArray) hands = NULL;

  if (shape->count == 0)
    return dice_dist_new_point (work, dice_number_whole (0));
  if (!dice_node_has_trait (pool, TRAITS_COMPARING))
    {
      g_autoptr (DiceDist) each = follow_die (work, die, &rest);

      return add_up_alone (work, each, shape, last);
    }

  rest.next = dice_modifier_find (select, DICE_TRAITS_CHANGING);
  hands = dice_hands_modify (work, shape->count, die, &shape->faces, pool->modifiers, select);
  return add_up_hands (work, hands, select, &rest);
}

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

/* Splits a @pool of @count dice with @faces by its `thrown`. Returns how many dice are thrown
 * afresh with all its modifiers, and adds the others to @hand as they are before any keep or drop.
 * Gives up the work where the dice that stay cannot be told apart like that. */
static gint64
split_thrown (DiceWork *work,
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

/* The hands of a pool before its modifiers from @end on, with any dice that an amendment leaves. */
static GPtrArray *
list_hands_with_thrown (DiceWork *work,
                        const DiceNode *pool,
                        const Shape *shape,
                        const DiceModifier *end)
{
  g_autoptr (DiceDist) die = dice_dist_new_die (work, &shape->faces);
  g_autoptr (GPtrArray) held = dice_hands_new (dice_hand_new (work, 1));
  gint64 n_fresh = split_thrown (work, pool, shape->count, &shape->faces, held->pdata[0]);
  GPtrArray *hands = dice_hands_modify (work, n_fresh, die, &shape->faces, pool->modifiers, end);

  dice_hands_join (work, &hands, held);
  return hands;
}

static DiceDist *
add_up_with_thrown (DiceWork *work, const DiceNode *pool, const Shape *shape)
{
  const DiceThrownPool *thrown = pool->thrown;
  const DiceModifier *select = find_last_selection (pool->modifiers);
  Rest rest = { pool, &shape->faces, dice_modifier_find (select, DICE_TRAITS_CHANGING) };
  g_autoptr (GPtrArray) hands = NULL;
  g_autoptr (DiceDist) held = NULL;
  g_autoptr (DiceDist) fresh = NULL;
  g_auto (LastSum) last = { 0 };
  Shape fresh_shape = *shape;

  if (thrown->n_dice == shape->count && dice_thrown_pool_has_faces (thrown, &shape->faces) &&
      !dice_thrown_pool_has_chosen (thrown))
    return dice_dist_new_point (work, dice_number_whole (thrown->value));

  if (select != NULL)
    {
      hands = list_hands_with_thrown (work, pool, shape, select);
      return add_up_hands (work, hands, select, &rest);
    }

  hands = dice_hands_new (dice_hand_new (work, 1));
  fresh_shape.count = split_thrown (work, pool, shape->count, &shape->faces, hands->pdata[0]);
  held = add_up_hands (work, hands, NULL, &rest);
  fresh = add_up_shape (work, pool, &fresh_shape, &last);
  return dice_sum_two (work, held, fresh);
}

DiceDist *
dice_walk_pool (DiceWork *work, const DiceNode *pool)
{
  g_autoptr (GArray) shapes = list_shapes (work, pool);
  g_auto (LastSum) last = { 0 };
  DiceTally tally = { work };

  for (guint i = 0; i < shapes->len && !work->gave_up; i++)
    {
      const Shape *shape = &g_array_index (shapes, Shape, i);
      g_autoptr (DiceDist) total = pool->thrown != NULL ? add_up_with_thrown (work, pool, shape)
                                                        : add_up_shape (work, pool, shape, &last);

      if (shape->chance == 1)
        return g_steal_pointer (&total);
      dice_tally_mix (&tally, total, shape->chance);
    }
  return dice_tally_finish (&tally);
}

static GPtrArray *
list_hands (DiceWork *work, const DiceTerm *term)
{
  g_autoptr (GArray) shapes = list_shapes (work, term->node);
  GPtrArray *all = dice_hands_new (NULL);

  /* Its own keep would see only the dice that are thrown afresh. */
  if (term->node->thrown != NULL && dice_node_has_trait (term->node, DICE_TRAITS_SELECT))
    work->gave_up = TRUE;

  for (guint i = 0; i < shapes->len && !work->gave_up; i++)
    {
      const Shape *shape = &g_array_index (shapes, Shape, i);
      GPtrArray *hands = list_hands_with_thrown (work, term->node, shape, NULL);

      for (guint j = 0; j < hands->len; j++)
        {
          DiceHand *hand = hands->pdata[j];

          hand->chance *= shape->chance;
          for (guint k = 0; k < hand->batches->len; k++)
            dice_hand_get (hand, k)->is_subtracted = term->subtracted;
        }
      g_ptr_array_extend_and_steal (all, hands);
    }
  return all;
}

/* See dice_node_selects_inner_dice(). */
static DiceDist *
select_inner_dice (DiceWork *work, const DiceNode *group)
{
  g_autoptr (GArray) terms = dice_node_list_terms (group->members[0], TRUE);
  g_autoptr (GPtrArray) hands = dice_hands_new (dice_hand_new (work, 1));
  g_autoptr (DiceDist) numbers = dice_dist_new_point (work, dice_number_whole (0));
  g_autoptr (DiceDist) dice = NULL;
  DiceTally tally = { work };

  for (guint i = 0; i < terms->len; i++)
    {
      const DiceTerm *term = &g_array_index (terms, DiceTerm, i);
      DiceOperator op = term->subtracted ? DICE_OPERATOR_SUBTRACT : DICE_OPERATOR_ADD;
      g_autoptr (GPtrArray) more = NULL;
      g_autoptr (DiceDist) number = NULL;

      if (term->node->kind == DICE_NODE_POOL)
        {
          more = list_hands (work, term);
          dice_hands_join (work, &hands, more);
          continue;
        }
      number = dice_walk (work, term->node);
      dice_dist_replace (&numbers, dice_dist_apply (work, op, numbers, number));
    }

  for (guint i = 0; i < hands->len && !work->gave_up; i++)
    {
      const DiceHand *hand = hands->pdata[i];
      g_autoptr (DiceDist) total =
          dice_rank (work, hand, group->modifiers, NULL, dice_score_value, NULL);

      dice_tally_mix (&tally, total, hand->chance);
    }
  dice = dice_tally_finish (&tally);
  return dice_sum_two (work, dice, numbers);
}

DiceDist *
dice_walk_group (DiceWork *work, const DiceNode *group)
{
  const DiceModifier *select = dice_modifier_find (group->modifiers, DICE_TRAITS_SELECT);
  g_autoptr (GPtrArray) hands = dice_hands_new (dice_hand_new (work, 1));
  Rest rest = { group, &group->faces };

  if (dice_node_selects_inner_dice (group))
    {
      g_autoptr (DiceDist) total = select_inner_dice (work, group);

      return count_if_counted (work, total, &rest);
    }

  for (guint i = 0; i < group->n_members; i++)
    {
      g_autoptr (DiceDist) member = dice_walk (work, group->members[i]);

      dice_hand_add (work, hands->pdata[0], 1, member);
    }
  return add_up_hands (work, hands, select, &rest);
}

/* Bounds by interval arithmetic: `2d6+3` is 2 × [1, 6] + 3. They need no odds, so they also
 * serve rolls that are too large for exact ones. */

#include "odds/dice-range.h"

#include "base/dice-limits.h"

#include <math.h>
#include <stdlib.h>

/* What is known of a pool part of the way through its modifiers. */
typedef struct
{
  const DiceNode *node;
  DiceInterval faces;
  /* Whether no throw decides the kind of die, which `die` then holds. */
  gboolean is_fixed;
  DiceFaces die;

  DiceInterval count;
  DiceInterval value;
  /* At least `count.low` of the dice show this or more, though `!p` may have added lower ones. */
  double sure_value;

  /* If the last modifier added dice: that one, and the count and value before it. A die and those
   * that it adds are a chain. */
  const DiceModifier *explosion;
  DiceInterval n_chains;
  DiceInterval first_value;
} Pool;

static DiceInterval
add (DiceInterval a, DiceInterval b)
{
  return dice_interval_apply (DICE_OPERATOR_ADD, a, b);
}

static DiceInterval
multiply (DiceInterval a, DiceInterval b)
{
  return dice_interval_apply (DICE_OPERATOR_MULTIPLY, a, b);
}

static DiceInterval
exactly (double value)
{
  return dice_interval_whole (value, value);
}

static DiceInterval
range_of_whole (const DiceNode *node, double least)
{
  DiceInterval range = dice_interval_floor (dice_range_of (node));

  range.low = MAX (range.low, least);
  return range;
}

static void
try_value (const Pool *pool,
           const DiceModifier *modifier,
           gboolean wanted,
           DiceInterval values,
           double value,
           DiceInterval *found)
{
  gint64 whole;

  value = CLAMP (value, values.low, values.high);
  whole = (gint64) CLAMP (value, -2.0 * DICE_MAX_NUMBER, 2.0 * DICE_MAX_NUMBER);
  if (dice_condition_matches (modifier->condition, &pool->die, whole) == wanted)
    *found = dice_interval_union (*found, exactly (value));
}

/* The @values that meet the condition, or without @wanted those that do not. Only the values next
 * to its bounds need trying. */
static DiceInterval
filter (const Pool *pool, const DiceModifier *modifier, gboolean wanted, DiceInterval values)
{
  DiceInterval found = dice_interval_empty ();

  if (dice_interval_is_empty (values) || !values.is_whole)
    return values;

  try_value (pool, modifier, wanted, values, values.low, &found);
  try_value (pool, modifier, wanted, values, values.high, &found);
  for (const DiceCondition *each = modifier->condition; each != NULL; each = each->next)
    {
      if (each->highest_face && !pool->is_fixed)
        return values;
      for (int step = -1; step <= 1; step++)
        try_value (pool, modifier, wanted, values,
                   (double) ((each->highest_face ? pool->die.high : each->value) + step), &found);
    }
  return found;
}

/* 1, or 2 where it can be doubled, for a die of these @values that is a success. */
static DiceInterval
score_success (const Pool *pool, DiceInterval values)
{
  const DiceModifier *twice = dice_modifier_find_kind (pool->node->modifiers, DICE_MODIFIER_DOUBLE);

  if (dice_interval_is_empty (values))
    return values;
  if (twice == NULL)
    return exactly (1);
  return dice_interval_whole (dice_interval_is_empty (filter (pool, twice, FALSE, values)) ? 2 : 1,
                              dice_interval_is_empty (filter (pool, twice, TRUE, values)) ? 1 : 2);
}

/* What a die of these @values adds to the total. */
static DiceInterval
score (const Pool *pool, DiceInterval values)
{
  const DiceModifier *modifiers = pool->node->modifiers;
  const DiceModifier *success = dice_modifier_find_kind (modifiers, DICE_MODIFIER_SUCCESS);
  const DiceModifier *failure = dice_modifier_find_kind (modifiers, DICE_MODIFIER_FAILURE);
  DiceInterval scores;

  if (success == NULL)
    return values;

  scores = score_success (pool, filter (pool, success, TRUE, values));
  values = filter (pool, success, FALSE, values);
  if (failure != NULL && !dice_interval_is_empty (filter (pool, failure, TRUE, values)))
    scores = dice_interval_union (scores, exactly (-1));
  if (failure != NULL)
    values = filter (pool, failure, FALSE, values);
  return dice_interval_is_empty (values) ? scores : dice_interval_union (scores, exactly (0));
}

static DiceInterval
identity (const Pool *pool, DiceInterval values)
{
  return values;
}

/* The extra dice that do, or do not, @go_on exploding. */
static DiceInterval
get_extra (const Pool *pool, const DiceModifier *explosion, gboolean go_on)
{
  if (dice_modifier_is (explosion, DICE_TRAIT_ONCE))
    return go_on ? dice_interval_empty () : pool->faces;
  return add (filter (pool, explosion, go_on, pool->faces),
              exactly (-dice_modifier_is (explosion, DICE_TRAIT_PENETRATES)));
}

/* The total of a chain that starts with a die of @first, each die measured by @measure. */
static DiceInterval
add_up_chain (const Pool *pool,
              const DiceModifier *explosion,
              DiceInterval first,
              DiceInterval (*measure) (const Pool *, DiceInterval))
{
  DiceInterval middle = multiply (measure (pool, get_extra (pool, explosion, TRUE)),
                                  dice_interval_whole (0, INFINITY));
  DiceInterval ends = add (measure (pool, filter (pool, explosion, TRUE, first)),
                           measure (pool, get_extra (pool, explosion, FALSE)));

  return dice_interval_union (measure (pool, filter (pool, explosion, FALSE, first)),
                              add (ends, dice_interval_union (middle, exactly (0))));
}

static void
explode (Pool *pool, const DiceModifier *modifier)
{
  if (dice_modifier_is (modifier, DICE_TRAIT_COMPOUNDS))
    pool->value = add_up_chain (pool, modifier, pool->value, identity);
  else if (!dice_interval_is_empty (filter (pool, modifier, TRUE, pool->value)))
    {
      double longest = dice_modifier_is (modifier, DICE_TRAIT_ONCE) ? 2 : INFINITY;

      pool->explosion = modifier;
      pool->n_chains = pool->count;
      pool->first_value = pool->value;
      pool->count = multiply (pool->count, dice_interval_whole (1, longest));
      pool->value = dice_interval_union (pool->value, get_extra (pool, modifier, TRUE));
      pool->value = dice_interval_union (pool->value, get_extra (pool, modifier, FALSE));
    }
}

static void
reroll (Pool *pool, const DiceModifier *modifier)
{
  DiceInterval again = dice_modifier_is (modifier, DICE_TRAIT_ONCE)
                           ? pool->faces
                           : filter (pool, modifier, FALSE, pool->faces);

  if (!dice_interval_is_empty (filter (pool, modifier, TRUE, pool->value)))
    pool->value = dice_interval_union (filter (pool, modifier, FALSE, pool->value), again);
}

static double
count_kept (const DiceModifier *modifier, double count)
{
  if (count > DICE_MAX_NUMBER)
    return dice_modifier_is (modifier, DICE_TRAIT_KEEPS) ? (double) modifier->amount : INFINITY;
  return (double) dice_modifier_n_kept (modifier, (gint64) MAX (count, 0));
}

static void
select_dice (Pool *pool, const DiceModifier *modifier, const DiceModifier *explosion)
{
  pool->count = dice_interval_whole (count_kept (modifier, pool->count.low),
                                     count_kept (modifier, pool->count.high));
  if (explosion == NULL || pool->count.high > pool->n_chains.low)
    return;

  /* Every chain has a first die and a last one, and there are enough of either to keep. */
  if (dice_modifier_keeps_highest (modifier))
    pool->value.low = pool->first_value.low;
  else
    pool->value.high = dice_interval_union (filter (pool, explosion, FALSE, pool->first_value),
                                            get_extra (pool, explosion, FALSE))
                           .high;
}

static double
clamp (const DiceModifier *modifier, double value)
{
  double amount = (double) modifier->amount;

  return modifier->kind == DICE_MODIFIER_MINIMUM ? MAX (value, amount) : MIN (value, amount);
}

/* Whether @modifier only adds dice, or removes no more of the good ones than it takes off the
 * count. `kl` may swap them all for extra dice. */
static gboolean
spares_first_dice (const DiceModifier *modifier)
{
  return dice_modifier_is (modifier, DICE_TRAIT_EXPLODES | DICE_TRAITS_SELECT) &&
         !dice_modifier_is (modifier, DICE_TRAIT_COMPOUNDS) &&
         modifier->kind != DICE_MODIFIER_KEEP_LOWEST;
}

static void
apply_modifiers (Pool *pool)
{
  for (const DiceModifier *each = pool->node->modifiers; each != NULL; each = each->next)
    {
      const DiceModifier *explosion = pool->explosion;

      if (dice_modifier_is (each, DICE_TRAITS_LAST))
        continue;

      pool->explosion = NULL;
      if (dice_modifier_is (each, DICE_TRAIT_EXPLODES))
        explode (pool, each);
      else if (dice_modifier_is (each, DICE_TRAIT_REROLLS))
        reroll (pool, each);
      else if (dice_modifier_is (each, DICE_TRAIT_UNIQUE))
        pool->value = dice_interval_union (pool->value, pool->faces);
      else if (dice_modifier_is (each, DICE_TRAITS_SELECT))
        select_dice (pool, each, explosion);
      else if (dice_modifier_is (each, DICE_TRAIT_CLAMPS))
        pool->value =
            dice_interval_whole (clamp (each, pool->value.low), clamp (each, pool->value.high));
      else
        pool->value = pool->count = dice_interval_whole (-INFINITY, INFINITY);

      if (!spares_first_dice (each))
        pool->sure_value = pool->value.low;
    }
}

static Pool
follow_pool (const DiceNode *node)
{
  Pool pool = { node, .count = range_of_whole (node->left, 0) };

  pool.is_fixed = dice_node_get_faces (node, &pool.die);
  pool.faces = pool.is_fixed ? dice_interval_whole ((double) pool.die.low, (double) pool.die.high)
                             : dice_interval_whole (1, range_of_whole (node->right, 1).high);
  pool.value = pool.faces;
  pool.sure_value = pool.faces.low;
  apply_modifiers (&pool);
  return pool;
}

static DiceInterval
range_of_pool (const DiceNode *node)
{
  Pool pool = follow_pool (node);
  DiceInterval total;

  /* No dice make 0, even of a kind that could not be thrown. */
  if (pool.count.high == 0)
    return exactly (0);
  if (pool.explosion != NULL)
    return multiply (pool.n_chains, add_up_chain (&pool, pool.explosion, pool.first_value, score));

  total = multiply (pool.count, score (&pool, pool.value));
  if (pool.value.low >= 0 && !dice_node_is_counted (node))
    total.low = MAX (total.low, pool.count.low * pool.sure_value);
  return total;
}

/* Dice that all differ cannot all show the lowest face: `3d6u` is at least 1 + 2 + 3. */
static DiceInterval
narrow_to_unique (const DiceNode *node, DiceInterval range)
{
  const DiceTraits harmless = DICE_TRAIT_MARKS | DICE_TRAIT_SORTS;
  const DiceModifier *each =
      dice_modifier_find (node->modifiers, ~(harmless | DICE_TRAIT_REROLLS | DICE_TRAIT_ONCE));
  const DiceModifier *after;
  DiceRanks kept;
  gint64 count;
  double n_kept, ranks;
  DiceFaces faces;

  if (each == NULL || each->kind != DICE_MODIFIER_UNIQUE || each->condition != NULL ||
      !dice_node_has_fixed_size (node) || !dice_node_get_faces (node, &faces) ||
      !dice_faces_are_consecutive (&faces) || dice_node_is_counted (node))
    return range;

  count = dice_number_floor (node->left->value);
  after = dice_modifier_find (each->next, ~(harmless | DICE_TRAITS_SELECT | DICE_TRAIT_HIGHEST));
  kept = dice_modifier_rank_kept (each, after, count);

  /* The die of rank r, from 0, shows at least low + r and at most high - (count - 1 - r). */
  n_kept = (double) (kept.end - kept.first);
  ranks = n_kept * (double) (kept.first + kept.end - 1) / 2;
  if (after == NULL)
    range.high = MIN (range.high, n_kept * (double) (faces.high - count + 1) + ranks);
  if (after == NULL || (dice_modifier_is (after, DICE_TRAIT_EXPLODES) && faces.low >= 1 &&
                        dice_modifier_find (after->next, ~harmless) == NULL))
    range.low = MAX (range.low, n_kept * (double) faces.low + ranks);
  return range;
}

/* See dice_node_selects_inner_dice(). */
static DiceInterval
range_of_inner_dice (const DiceNode *node)
{
  g_autoptr (GArray) terms = dice_node_list_terms (node->members[0], TRUE);
  Pool all = { node, .count = exactly (0), .value = dice_interval_empty () };
  DiceInterval numbers = exactly (0);

  for (guint i = 0; i < terms->len; i++)
    {
      const DiceTerm *term = &g_array_index (terms, DiceTerm, i);
      DiceInterval sign = exactly (term->subtracted ? -1 : 1);
      Pool pool;

      if (term->node->kind != DICE_NODE_POOL)
        {
          numbers = add (numbers, multiply (sign, dice_range_of (term->node)));
          continue;
        }
      pool = follow_pool (term->node);
      all.count = add (all.count, pool.count);
      all.value = dice_interval_union (all.value, multiply (sign, score (&pool, pool.value)));
    }

  apply_modifiers (&all);
  return score (&all, add (numbers, multiply (all.count, all.value)));
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Whatever the members come to, the third highest of them lies between the third highest of their
 * lower bounds and that of their upper bounds. */
static DiceInterval
range_of_group (const DiceNode *node)
{
  Pool group = { node };
  guint end = node->n_members;
  DiceRanks kept = dice_modifier_rank_kept (node->modifiers, NULL, end);
  g_autofree double *lows = g_new (double, end);
  g_autofree double *highs = g_new (double, end);
  DiceInterval total = exactly (0);
  gboolean is_whole = TRUE;

  if (dice_node_selects_inner_dice (node))
    return range_of_inner_dice (node);

  for (guint i = 0; i < end; i++)
    {
      DiceInterval member = dice_range_of (node->members[i]);

      lows[i] = member.low;
      highs[i] = member.high;
      is_whole = is_whole && member.is_whole;
    }
  qsort (lows, end, sizeof (double), compare_doubles);
  qsort (highs, end, sizeof (double), compare_doubles);

  for (gint64 i = kept.first; i < kept.end; i++)
    total = add (total, score (&group, (DiceInterval){ lows[i], highs[i], is_whole }));
  return total;
}

static DiceInterval
range_of_trials (const DiceNode *node)
{
  DiceFunctionKind kind = node->function->kind;
  DiceInterval count = range_of_whole (node->members[0], 0);
  DiceInterval each = dice_range_of (node->members[1]);
  DiceInterval kept;

  if (kind == DICE_FUNCTION_AVERAGE)
    return (DiceInterval){ each.low, each.high };

  if (kind == DICE_FUNCTION_BEST || kind == DICE_FUNCTION_WORST)
    {
      kept = range_of_whole (node->members[2], 0);
      count = dice_interval_whole (MIN (count.low, kept.low), MIN (count.high, kept.high));
    }
  else
    each = dice_interval_compare (kind == DICE_FUNCTION_AT_LEAST ? DICE_COMPARE_AT_LEAST
                                                                 : DICE_COMPARE_AT_MOST,
                                  each, dice_range_of (node->members[2]));
  return dice_interval_is_empty (each) ? exactly (0) : multiply (count, each);
}

static DiceInterval
range_of_call (const DiceNode *node)
{
  DiceInterval range;

  if (dice_function_repeats (node->function))
    return range_of_trials (node);

  range = dice_range_of (node->members[0]);
  if (node->function->kind == DICE_FUNCTION_RANDOM)
    return dice_interval_whole (ceil (range.low), floor (dice_range_of (node->members[1]).high));

  if (node->n_members == 1)
    return dice_interval_call (node->function, range, NULL);
  for (guint i = 1; i < node->n_members; i++)
    {
      DiceInterval next = dice_range_of (node->members[i]);

      range = dice_interval_call (node->function, range, &next);
    }
  return range;
}

DiceInterval
dice_range_of (const DiceNode *node)
{
  g_return_val_if_fail (node != NULL, dice_interval_empty ());

  if (node->is_constant)
    return dice_interval_point (node->value);

  switch (node->kind)
    {
    case DICE_NODE_POOL:
      return narrow_to_unique (node, range_of_pool (node));
    case DICE_NODE_GROUP:
      return range_of_group (node);
    case DICE_NODE_SIGN:
      return dice_interval_apply (node->op, exactly (0), dice_range_of (node->left));
    case DICE_NODE_BINARY:
      return dice_interval_apply (node->op, dice_range_of (node->left),
                                  dice_range_of (node->right));
    case DICE_NODE_CHECK:
      if (dice_node_find_attack_die (node) != NULL)
        return dice_interval_whole (0, 1);
      return dice_interval_compare (node->compare, dice_range_of (node->left),
                                    dice_range_of (node->right));
    case DICE_NODE_BRACKET:
      return dice_range_of (node->left);
    default:
      return range_of_call (node);
    }
}

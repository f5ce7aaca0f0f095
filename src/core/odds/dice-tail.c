/* Interval arithmetic as in dice-range.c, over just the throws that the walk cut short. */

#include "odds/dice-range.h"

#include <math.h>

/* What a node can come to in any throw, and in one that was cut short at or below it. */
typedef struct
{
  DiceInterval all;
  DiceInterval tail;
} Ranges;

static Ranges find_ranges (const DiceNode *node, double least_cut);

static gboolean
explodes (const DiceNode *node, gpointer unused)
{
  return dice_node_has_trait (node, DICE_TRAIT_EXPLODES);
}

/* Whether the modifiers from @first on leave the highest die or member in the total. */
static gboolean
keeps_the_highest (const DiceModifier *first)
{
  for (const DiceModifier *each = first; each != NULL; each = each->next)
    if (!dice_modifier_is (each, DICE_TRAIT_MARKS | DICE_TRAIT_SORTS) &&
        (each->kind != DICE_MODIFIER_KEEP_HIGHEST || each->amount == 0))
      return FALSE;
  return TRUE;
}

/* Whether @pool comes to no less than the dice of its explosion do. */
static gboolean
adds_whole_explosion (const DiceNode *pool)
{
  const DiceModifier *explosion = dice_modifier_find (pool->modifiers, DICE_TRAIT_EXPLODES);
  DiceFaces faces;

  if (explosion == NULL || !dice_node_has_fixed_size (pool) ||
      !dice_node_get_faces (pool, &faces) ||
      faces.low < dice_modifier_is (explosion, DICE_TRAIT_PENETRATES))
    return FALSE;

  for (const DiceModifier *each = pool->modifiers; each != explosion; each = each->next)
    if (dice_modifier_is (each, DICE_TRAIT_COUNTS) ||
        (dice_modifier_is (each, DICE_TRAIT_CLAMPS) && each->amount < 0))
      return FALSE;
  if (dice_modifier_is (explosion, DICE_TRAIT_COMPOUNDS))
    return keeps_the_highest (explosion->next);
  return dice_modifier_find (explosion->next, ~(DICE_TRAIT_MARKS | DICE_TRAIT_SORTS)) == NULL;
}

/* Whether the value of @node is that of its highest member. */
static gboolean
takes_highest_member (const DiceNode *node)
{
  if (node->kind == DICE_NODE_CALL)
    return g_str_equal (node->function->name, "max");
  return node->kind == DICE_NODE_GROUP && node->n_members > 1 &&
         keeps_the_highest (node->modifiers) && dice_node_count_kept (node, NULL).most == 1;
}

static double
find_tail_start (const DiceNode *node, double least_cut)
{
  double start = INFINITY;

  if (node->kind == DICE_NODE_POOL && adds_whole_explosion (node))
    return least_cut;
  if (!takes_highest_member (node))
    return dice_node_find (node, explodes, NULL) != NULL ? -INFINITY : INFINITY;

  for (guint i = 0; i < node->n_members; i++)
    {
      DiceInterval tail = find_ranges (node->members[i], least_cut).tail;

      start = MIN (start, tail.low);
    }
  return start;
}

static DiceInterval
apply (const DiceNode *node, DiceInterval left, DiceInterval right)
{
  if (dice_node_find_attack_die (node) != NULL && !dice_interval_is_empty (left) &&
      !dice_interval_is_empty (right))
    return dice_range_of (node);
  if (node->kind == DICE_NODE_CHECK)
    return dice_interval_compare (node->compare, left, right);
  return dice_interval_apply (node->op, left, right);
}

static Ranges
combine (const DiceNode *node, Ranges left, Ranges right)
{
  return (Ranges){ apply (node, left.all, right.all),
                   dice_interval_union (apply (node, left.tail, right.all),
                                        apply (node, left.all, right.tail)) };
}

static Ranges
find_ranges (const DiceNode *node, double least_cut)
{
  Ranges ranges = { dice_interval_whole (0, 0), dice_interval_empty () };
  double start;

  if (node->kind == DICE_NODE_BRACKET)
    return find_ranges (node->left, least_cut);
  if (node->kind == DICE_NODE_SIGN)
    return combine (node, ranges, find_ranges (node->left, least_cut));
  if (node->kind == DICE_NODE_BINARY || node->kind == DICE_NODE_CHECK)
    return combine (node, find_ranges (node->left, least_cut),
                    find_ranges (node->right, least_cut));

  ranges.all = dice_range_of (node);
  start = find_tail_start (node, least_cut);
  if (start < INFINITY && start <= ranges.all.high)
    ranges.tail =
        (DiceInterval){ MAX (ranges.all.low, start), ranges.all.high, ranges.all.is_whole };
  return ranges;
}

DiceInterval
dice_range_of_tail (const DiceNode *node, double least_cut)
{
  return find_ranges (node, least_cut).tail;
}

/* Exact odds by a walk over the tree. Each node makes its distribution from those of its
 * children: a sum convolves them, and `(1d4)d6` mixes one distribution for each count. */

#include "odds/dice-walk.h"

#include "base/dice-limits.h"
#include "odds/dice-rank.h"
#include "odds/dice-sum.h"
#include "parse/dice-possible.h"
#include "tree/dice-thrown.h"

DiceDist *
dice_walk_whole (DiceWork *work, const DiceNode *node, gint64 low, gint64 high)
{
  g_autoptr (DiceDist) dist = dice_walk (work, node);
  DiceTally tally = { work };

  for (guint i = 0; i < dist->n; i++)
    {
      gint64 value = dice_number_floor (dist->masses[i].value);

      if (value >= low && value <= high)
        dice_tally_add (&tally, dice_number_whole (value), dist->masses[i].chance);
      else
        work->can_fail = TRUE;
    }
  return dice_tally_finish (&tally);
}

static DiceDist *
walk_sign (DiceWork *work, const DiceNode *node)
{
  g_autoptr (DiceDist) operand = dice_walk (work, node->left);

  if (node->op == DICE_OPERATOR_SUBTRACT)
    return dice_dist_negate (work, operand);
  return g_steal_pointer (&operand);
}

static DiceDist *
walk_binary (DiceWork *work, const DiceNode *node)
{
  g_autoptr (DiceDist) left = dice_walk (work, node->left);
  g_autoptr (DiceDist) right = dice_walk (work, node->right);

  if (node->kind == DICE_NODE_CHECK)
    return dice_dist_compare (work, node->compare, left, right);
  if (!dice_node_is_sum (node))
    return dice_dist_apply (work, node->op, left, right);

  if (node->op == DICE_OPERATOR_SUBTRACT)
    dice_dist_replace (&right, dice_dist_negate (work, right));
  return dice_sum_two (work, left, right);
}

/* A natural 20 hits and a natural 1 misses. The total decides for the other faces of @die. */
static DiceDist *
walk_attack (DiceWork *work, const DiceNode *check, const DiceNode *die)
{
  g_autoptr (DiceDist) faces = dice_walk (work, die);
  g_autoptr (DiceDist) target = dice_walk (work, check->right);
  DiceTally tally = { work };

  for (guint i = 0; i < faces->n; i++)
    {
      gint64 face = faces->masses[i].value.numerator;
      g_autoptr (DiceDist) total = NULL;
      g_autoptr (DiceDist) hits = NULL;

      work->fixed_node = die;
      work->fixed_value = face;
      total = dice_walk (work, check->left);
      work->fixed_node = NULL;

      hits = dice_dist_compare (work, check->compare, total, target);
      if (face == 1 || face == 20)
        dice_tally_add (&tally, dice_number_whole (face == 20),
                        faces->masses[i].chance * dice_dist_total (hits));
      else
        dice_tally_mix (&tally, hits, faces->masses[i].chance);
    }
  return dice_tally_finish (&tally);
}

static DiceDist *
walk_check (DiceWork *work, const DiceNode *check)
{
  const DiceNode *die = dice_node_find_attack_die (check);

  return die != NULL ? walk_attack (work, check, die) : walk_binary (work, check);
}

static DiceMathStatus
apply_to_first (const DiceNumber pair[2], gconstpointer function, DiceNumber *result)
{
  return ((const DiceFunction *) function)->apply (function, pair, 1, result);
}

static DiceMathStatus
apply_to_both (const DiceNumber pair[2], gconstpointer function, DiceNumber *result)
{
  return ((const DiceFunction *) function)->apply (function, pair, 2, result);
}

static DiceDist *
walk_math (DiceWork *work, const DiceNode *node)
{
  g_autoptr (DiceDist) unused = dice_dist_new_point (work, dice_number_whole (0));
  DiceDist *result = dice_walk (work, node->members[0]);

  if (node->n_members == 1)
    dice_dist_replace (&result,
                       dice_dist_combine (work, result, unused, apply_to_first, node->function));
  for (guint i = 1; i < node->n_members; i++)
    {
      g_autoptr (DiceDist) next = dice_walk (work, node->members[i]);

      dice_dist_replace (&result,
                         dice_dist_combine (work, result, next, apply_to_both, node->function));
    }
  return result;
}

static DiceDist *
walk_random (DiceWork *work, const DiceNode *node)
{
  g_autoptr (DiceDist) lows = dice_walk (work, node->members[0]);
  g_autoptr (DiceDist) highs = dice_walk (work, node->members[1]);
  DiceTally tally = { work };

  for (guint i = 0; i < lows->n; i++)
    for (guint j = 0; j < highs->n && dice_work_spend (work, DICE_COST_ALLOCATION); j++)
      {
        g_autoptr (DiceDist) die = NULL;
        DiceFaces faces;

        if (!dice_possible_range (lows->masses[i].value, highs->masses[j].value, node->span, &faces,
                                  NULL))
          {
            work->can_fail = TRUE;
            continue;
          }
        if (node->thrown != NULL && dice_thrown_pool_has_faces (node->thrown, &faces) &&
            !dice_thrown_pool_has_chosen (node->thrown))
          die = dice_dist_new_point (work, dice_number_whole (node->thrown->value));
        else
          die = dice_dist_new_die (work, &faces);
        dice_tally_mix (&tally, die, lows->masses[i].chance * highs->masses[j].chance);
      }
  return dice_tally_finish (&tally);
}

/* What `avg` or one of its kin makes of @n trials of @each, given its @last argument. */
static DiceDist *
add_up_trials (DiceWork *work, DiceFunctionKind kind, gint64 n, DiceDist *each, DiceNumber last)
{
  g_autoptr (DiceDist) first = NULL;
  g_autoptr (DiceDist) second = NULL;

  if (kind == DICE_FUNCTION_BEST || kind == DICE_FUNCTION_WORST)
    {
      g_autoptr (DiceHand) hand = dice_hand_new (work, 1);
      DiceModifier keep = {
        .kind = kind == DICE_FUNCTION_BEST ? DICE_MODIFIER_KEEP_HIGHEST : DICE_MODIFIER_KEEP_LOWEST,
        .amount = last.numerator,
      };

      dice_hand_add (work, hand, n, each);
      return dice_rank (work, hand, &keep, NULL, dice_score_value, NULL);
    }

  if (kind == DICE_FUNCTION_AVERAGE)
    {
      first = dice_sum_many (work, each, n);
      second = dice_dist_new_point (work, dice_number_whole (n));
      return dice_dist_apply (work, DICE_OPERATOR_DIVIDE, first, second);
    }

  first = dice_dist_new_point (work, last);
  second = dice_dist_compare (
      work, kind == DICE_FUNCTION_AT_LEAST ? DICE_COMPARE_AT_LEAST : DICE_COMPARE_AT_MOST, each,
      first);
  return dice_sum_many (work, second, n);
}

static DiceDist *
walk_last_argument (DiceWork *work, const DiceNode *node)
{
  DiceFunctionKind kind = node->function->kind;

  if (kind == DICE_FUNCTION_AVERAGE)
    return dice_dist_new_point (work, dice_number_whole (0));
  if (kind == DICE_FUNCTION_BEST || kind == DICE_FUNCTION_WORST)
    return dice_walk_whole (work, node->members[2], 0, DICE_MAX_NUMBER);
  return dice_walk (work, node->members[2]);
}

static DiceDist *
walk_trials (DiceWork *work, const DiceNode *node)
{
  g_autoptr (DiceDist) counts = dice_walk_whole (work, node->members[0], 0, DICE_MAX_STEPS);
  g_autoptr (DiceDist) lasts = walk_last_argument (work, node);
  gboolean is_tried = counts->n > 0 && counts->masses[counts->n - 1].value.numerator > 0;
  g_autoptr (DiceDist) each =
      is_tried ? dice_walk (work, node->members[1]) : dice_dist_new (work, 0);
  DiceTally tally = { work };

  for (guint i = 0; i < counts->n; i++)
    for (guint j = 0; j < lasts->n && !work->gave_up; j++)
      {
        g_autoptr (DiceDist) total =
            add_up_trials (work, node->function->kind, counts->masses[i].value.numerator, each,
                           lasts->masses[j].value);

        dice_tally_mix (&tally, total, counts->masses[i].chance * lasts->masses[j].chance);
      }
  return dice_tally_finish (&tally);
}

static gboolean
has_thrown (const DiceNode *node, gpointer user_data)
{
  return node->thrown != NULL;
}

static DiceDist *
walk_call (DiceWork *work, const DiceNode *node)
{
  /* Trials with dice that stay are no longer alike. */
  if (dice_function_repeats (node->function) &&
      dice_node_find (node->members[1], has_thrown, NULL) != NULL)
    work->gave_up = TRUE;
  if (dice_function_repeats (node->function))
    return walk_trials (work, node);
  if (node->function->kind == DICE_FUNCTION_RANDOM)
    return walk_random (work, node);
  return walk_math (work, node);
}

DiceDist *
dice_walk (DiceWork *work, const DiceNode *node)
{
  if (work->gave_up)
    return dice_dist_new (work, 0);
  if (node->is_constant)
    return dice_dist_new_point (work, node->value);
  if (node == work->fixed_node)
    return dice_dist_new_point (work, dice_number_whole (work->fixed_value));

  switch (node->kind)
    {
    case DICE_NODE_POOL:
      return dice_walk_pool (work, node);
    case DICE_NODE_GROUP:
      return dice_walk_group (work, node);
    case DICE_NODE_SIGN:
      return walk_sign (work, node);
    case DICE_NODE_BINARY:
      return walk_binary (work, node);
    case DICE_NODE_CHECK:
      return walk_check (work, node);
    case DICE_NODE_BRACKET:
      return dice_walk (work, node->left);
    default:
      return walk_call (work, node);
    }
}

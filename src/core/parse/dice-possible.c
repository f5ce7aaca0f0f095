#include "config.h"

#include "base/dice-limits.h"
#include "parse/dice-possible.h"

#include <glib/gi18n.h>

gboolean
dice_possible_count (DiceNumber number, DiceSpan span, gint64 *count, GError **error)
{
  gint64 whole = dice_number_floor (number);

  if (count != NULL)
    *count = whole;
  return whole >= 0 || dice_error_set (error, DICE_ERROR_IMPOSSIBLE, span,
                                       _ ("Nobody can throw or keep fewer dice than none."));
}

static gboolean
refuse_sides (DiceSpan span, GError **error)
{
  return dice_error_set (error, DICE_ERROR_LIMIT, span,
                         _ ("This die has too many sides: the limit is %d."), DICE_MAX_SIDES);
}

gboolean
dice_possible_sides (DiceNumber number, DiceSpan span, DiceFaces *faces, GError **error)
{
  gint64 sides = dice_number_floor (number);

  if (sides < 1)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, span,
                           _ ("A die needs at least one side to land on."));
  if (sides > DICE_MAX_SIDES)
    return refuse_sides (span, error);

  *faces = dice_faces_standard (sides);
  return TRUE;
}

gboolean
dice_possible_range (DiceNumber low,
                     DiceNumber high,
                     DiceSpan span,
                     DiceFaces *faces,
                     GError **error)
{
  gint64 first = dice_number_ceil (low), last = dice_number_floor (high);

  if (last < first)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, span,
                           _ ("No whole number lies from the first of these up to the second."));
  if (last - first >= DICE_MAX_SIDES)
    return refuse_sides (span, error);

  *faces = dice_faces_range (first, last);
  return TRUE;
}

gboolean
dice_possible_to_stop (const DiceModifier *modifier, const DiceFaces *faces, GError **error)
{
  if (!dice_modifier_is (modifier, DICE_TRAIT_EXPLODES | DICE_TRAIT_REROLLS) ||
      dice_modifier_is (modifier, DICE_TRAIT_ONCE) ||
      dice_condition_count_faces (modifier->condition, faces) < faces->n_faces)
    return TRUE;

  return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, modifier->span, "%s",
                         dice_modifier_is (modifier, DICE_TRAIT_EXPLODES)
                             ? _ ("Every face explodes, so this would bury the table in dice.")
                             : _ ("Every face is rerolled, so this would go on all night."));
}

gboolean
dice_refuse_too_few_faces (const DiceModifier *unique, GError **error)
{
  return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, unique->span,
                         _ ("There are more dice than faces, so they can never all differ."));
}

gboolean
dice_refuse_throws (DiceSpan span, GError **error)
{
  return dice_error_set (error, DICE_ERROR_LIMIT, span,
                         _ ("This throws too many dice: the limit is %d in a line."),
                         DICE_MAX_THROWS);
}

gboolean
dice_refuse_steps (DiceSpan span, GError **error)
{
  return dice_error_set (error, DICE_ERROR_LIMIT, span,
                         _ ("This is too much work: the limit is %d steps in a line."),
                         DICE_MAX_STEPS);
}

static gboolean
check_unique (const DiceNode *pool,
              const DiceModifier *unique,
              const DiceFaces *faces,
              GError **error)
{
  gboolean rerolls_all = unique->condition == NULL ||
                         dice_condition_count_faces (unique->condition, faces) == faces->n_faces;

  return !rerolls_all ||
         dice_node_count_kept (pool, unique).fewest <= dice_faces_count_distinct (faces) ||
         dice_refuse_too_few_faces (unique, error);
}

static gboolean
check_modifiers (const DiceNode *pool, const DiceFaces *faces, GError **error)
{
  /* Until a modifier changes the values of the dice. */
  gboolean shows_faces = TRUE;
  gboolean is_first_unique = TRUE;

  for (const DiceModifier *modifier = pool->modifiers; modifier != NULL; modifier = modifier->next)
    {
      if (!dice_possible_to_stop (modifier, faces, error))
        return FALSE;

      if (shows_faces && pool->right == NULL &&
          dice_modifier_is (modifier, DICE_TRAIT_EXPLODES | DICE_TRAIT_REROLLS) &&
          dice_condition_count_faces (modifier->condition, faces) == 0)
        return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, modifier->span,
                               _ ("No face of this die meets the condition."));

      if (shows_faces && is_first_unique && modifier->kind == DICE_MODIFIER_UNIQUE)
        {
          is_first_unique = FALSE;
          if (!check_unique (pool, modifier, faces, error))
            return FALSE;
        }
      shows_faces &= !dice_modifier_is (modifier, DICE_TRAITS_REVALUE);
    }
  return TRUE;
}

/* A count that a throw decides is taken as 0. */
static gboolean
get_least_count (const DiceNode *node, gint64 *count, GError **error)
{
  *count = 0;
  return !node->is_constant || dice_possible_count (node->value, node->span, count, error);
}

static gboolean
check_pool (const DiceNode *pool, double times, DiceCost *cost, GError **error)
{
  DiceFaces faces;
  gint64 count;

  if (!get_least_count (pool->left, &count, error))
    return FALSE;
  if (pool->right != NULL && pool->right->is_constant &&
      !dice_possible_sides (pool->right->value, pool->right->span, &faces, error))
    return FALSE;

  cost->throws += times * (double) count;
  return pool->modifiers == NULL || !dice_node_get_faces (pool, &faces) ||
         check_modifiers (pool, &faces, error);
}

static gboolean
check_call (const DiceNode *call, gint64 *n_trials, GError **error)
{
  DiceFunctionKind kind = call->function->kind;
  DiceNode **arguments = call->members;
  DiceFaces faces;
  gint64 n_kept;

  if (kind == DICE_FUNCTION_MATH)
    return TRUE;
  if (kind == DICE_FUNCTION_RANDOM)
    return !arguments[0]->is_constant || !arguments[1]->is_constant ||
           dice_possible_range (arguments[0]->value, arguments[1]->value, call->span, &faces,
                                error);

  if (!get_least_count (arguments[0], n_trials, error))
    return FALSE;
  if (kind == DICE_FUNCTION_AVERAGE && arguments[0]->is_constant && *n_trials == 0)
    return dice_math_check (DICE_MATH_DIVISION_BY_ZERO, call->span, error);
  return (kind != DICE_FUNCTION_BEST && kind != DICE_FUNCTION_WORST) ||
         get_least_count (arguments[2], &n_kept, error);
}

static gboolean
check_group (const DiceNode *group, GError **error)
{
  const DiceModifier *selection = dice_modifier_find (group->modifiers, DICE_TRAITS_SELECT);
  g_autoptr (GArray) terms = NULL;

  if (!dice_node_selects_inner_dice (group))
    return TRUE;

  terms = dice_node_list_terms (group->members[0], TRUE);
  for (guint i = 0; i < terms->len; i++)
    {
      const DiceNode *term = g_array_index (terms, DiceTerm, i).node;

      if (!term->is_constant && (term->kind != DICE_NODE_POOL || dice_node_is_counted (term)))
        return dice_error_set (error, DICE_ERROR_SYNTAX, term->span,
                               _ ("To keep or drop among all its dice, a group may only add and "
                                  "subtract dice and numbers."));
    }
  return group->has_dice || dice_error_set (error, DICE_ERROR_SYNTAX, selection->span,
                                            _ ("This group has no dice to keep or drop."));
}

static gboolean
check_divisor (const DiceNode *binary, GError **error)
{
  DiceNumber quotient;

  if (binary->op < DICE_OPERATOR_DIVIDE || binary->op == DICE_OPERATOR_POWER ||
      !binary->right->is_constant)
    return TRUE;
  return dice_math_check (
      dice_number_apply (binary->op, dice_number_whole (0), binary->right->value, &quotient),
      binary->span, error);
}

/* @node is worked out at least @times times. */
static gboolean
check_node (const DiceNode *node, double times, DiceCost *cost, GError **error)
{
  gint64 n_trials = 1;

  if (node == NULL || node->is_constant)
    return TRUE;
  if (!check_node (node->left, times, cost, error) || !check_node (node->right, times, cost, error))
    return FALSE;

  if ((node->kind == DICE_NODE_POOL && !check_pool (node, times, cost, error)) ||
      (node->kind == DICE_NODE_CALL && !check_call (node, &n_trials, error)) ||
      (node->kind == DICE_NODE_GROUP && !check_group (node, error)) ||
      (node->kind == DICE_NODE_BINARY && !check_divisor (node, error)))
    return FALSE;

  cost->steps += times;
  if (node->kind == DICE_NODE_CALL && dice_function_repeats (node->function))
    cost->steps += times * (double) n_trials * (DICE_STEPS_OF_TRIAL + 1);
  if (cost->throws > DICE_MAX_THROWS)
    return dice_refuse_throws (node->span, error);
  if (cost->steps > DICE_MAX_STEPS)
    return dice_refuse_steps (node->span, error);

  for (guint i = 0; i < node->n_members; i++)
    if (!check_node (node->members[i], i == 1 ? times * (double) n_trials : times, cost, error))
      return FALSE;
  return TRUE;
}

gboolean
dice_possible_roll (const DiceNode *root, guint repeats, DiceCost *cost, GError **error)
{
  return check_node (root, repeats, cost, error);
}

#include "config.h"

#include "rules/dice-pool-rule.h"

#include "base/dice-limits.h"
#include "parse/dice-possible.h"
#include "tree/dice-build.h"
#include "tree/dice-change.h"
#include "tree/dice-format.h"

#include <glib/gi18n.h>

DiceThrow
dice_throw_make (DiceMachine *machine, const DicePoolRule *pool)
{
  DiceThrow self = { 0 };

  if (!dice_machine_holds (machine, pool->condition) ||
      (self.count = dice_machine_evaluate (machine, pool->count)) == 0)
    return self;

  if (pool->sides != NULL)
    self.sides = dice_machine_evaluate (machine, pool->sides);
  self.is_doubled = pool->doubled != NULL && dice_machine_holds (machine, pool->doubled);
  for (guint i = 0; i < pool->n_modifiers; i++)
    if (pool->modifiers[i].test.operand != NULL)
      self.operands[i] = dice_machine_evaluate (machine, pool->modifiers[i].test.operand);
  return self;
}

static const DiceNode *
build_notation (const DiceThrow *self,
                guint index,
                const DiceCall *call,
                DiceArena *arena,
                GError **error)
{
  const DiceInput *input = &call->rule->inputs[index];
  const DiceNode *node = call->arguments[index].node;
  DiceNode *doubled;

  if (!self->is_doubled || !node->has_dice)
    return node;

  doubled = dice_node_with_double_dice (node, arena);
  if (doubled == NULL)
    dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                    /* Translators: an input of a game, such as "damage". */
                    _ ("The dice of “%s” cannot be doubled."), input->id);
  else
    dice_node_format (doubled, arena);
  return doubled;
}

static gboolean
add_modifier (DiceNode *node,
              const DiceModifierRule *rule,
              gint64 operand,
              DiceArena *arena,
              GError **error)
{
  DiceModifier *modifier = dice_build_modifier (arena, node, rule->kind, node->span);
  DiceArgument argument = dice_modifier_table[rule->kind].argument;
  gboolean is_written = rule->test.operand != NULL;

  if (argument == DICE_ARGUMENT_COUNT)
    return dice_possible_count (dice_number_whole (is_written ? operand : 1), node->span,
                                &modifier->amount, error);
  if (argument == DICE_ARGUMENT_VALUE)
    {
      modifier->amount = operand;
      return ABS (operand) <= DICE_MAX_SIDES ||
             dice_math_check (DICE_MATH_TOO_LARGE, node->span, error);
    }

  modifier->condition = dice_arena_array (arena, DiceCondition, 1);
  *modifier->condition = (DiceCondition){
    .compare = rule->test.compare,
    .highest_face = !is_written && argument == DICE_ARGUMENT_CONDITION_OR_HIGHEST,
    .value = is_written ? operand : node->faces.low,
  };
  return dice_possible_to_stop (modifier, &node->faces, error);
}

static DiceNode *
build_pool (gint64 count, DiceFaces faces, DiceSpan span, DiceArena *arena)
{
  DiceNode *node =
      dice_build_pool (arena, dice_build_number (arena, dice_number_whole (count), span), span);

  node->faces = faces;
  return node;
}

const DiceNode *
dice_throw_build (const DiceThrow *self,
                  const DicePoolRule *pool,
                  const DiceCall *call,
                  DiceArena *arena,
                  GError **error)
{
  DiceFaces faces = pool->faces;
  DiceNode *node;

  if (!dice_possible_count (dice_number_whole (self->count), call->span, NULL, error))
    return NULL;
  if (self->count > DICE_RULE_MAX_DICE)
    {
      dice_error_set (error, DICE_ERROR_LIMIT, call->span,
                      _ ("A game throws at most %d dice at once."), DICE_RULE_MAX_DICE);
      return NULL;
    }
  if (pool->input >= 0)
    return build_notation (self, pool->input, call, arena, error);

  if (pool->sides != NULL &&
      !dice_possible_sides (dice_number_whole (self->sides), call->span, &faces, error))
    return NULL;

  node = build_pool (self->count, faces, call->span, arena);
  for (guint i = 0; i < pool->n_modifiers; i++)
    if (!add_modifier (node, &pool->modifiers[i], self->operands[i], arena, error))
      return NULL;

  dice_node_format (node, arena);
  return node;
}

DiceNode *
dice_throw_unselect (const DiceNode *pool,
                     gint64 count,
                     const DiceModifier **selection,
                     DiceArena *arena)
{
  DiceNode *node = build_pool (count, pool->faces, pool->span, arena);

  *selection = dice_modifier_find (pool->modifiers, DICE_TRAITS_SELECT);
  for (const DiceModifier *each = pool->modifiers; each != *selection; each = each->next)
    {
      DiceModifier *copy = dice_build_modifier (arena, node, each->kind, each->span);

      copy->amount = each->amount;
      copy->condition = each->condition;
    }
  return node;
}

DiceWindow
dice_window_make (const DiceModifier *selection, gint64 n_dice)
{
  gint64 n_kept = selection != NULL ? dice_modifier_n_kept (selection, n_dice) : n_dice;

  if (selection == NULL || dice_modifier_keeps_highest (selection))
    return (DiceWindow){ 0, n_kept };
  return (DiceWindow){ n_dice - n_kept, n_dice };
}

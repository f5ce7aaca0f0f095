#include "config.h"

#include "rules/dice-action.h"

#include "rules/dice-program.h"
#include "tree/dice-build.h"
#include "tree/dice-change.h"
#include "tree/dice-format.h"

#include <glib/gi18n.h>

static gboolean
is_action (const DiceCall *call, guint action, const DiceRollResult *result)
{
  return call != NULL && action < call->rule->n_actions && result != NULL && result->game != NULL;
}

static gint64
recall (const DiceRollResult *result, const char *id)
{
  const DiceGameValue *found =
      dice_game_value_find (result->game->memory, result->game->n_memory, id);

  return found != NULL ? found->value : 0;
}

static const char *
get_label (const DiceCall *call, guint action)
{
  return dice_game_translate (call->rule->game->is_shipped, call->rule->actions[action].label);
}

guint
dice_action_count_uses (const DiceCall *call, guint action, const DiceRollResult *result)
{
  g_return_val_if_fail (is_action (call, action, result), 0);
  return recall (result, call->rule->program->actions[action].used_id);
}

gboolean
dice_action_check (const DiceCall *call, guint action, const DiceRollResult *result, GError **error)
{
  const DiceActionRule *rule;
  guint max_uses;

  g_return_val_if_fail (is_action (call, action, result), FALSE);

  rule = &call->rule->program->actions[action];
  max_uses = call->rule->actions[action].max_uses;
  if (max_uses == 1 && dice_action_count_uses (call, action, result) > 0)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                           /* Translators: an action of a game, such as "Push". */
                           _ ("“%s” can be used only once on a roll."), get_label (call, action));
  if (max_uses > 1 && dice_action_count_uses (call, action, result) >= max_uses)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                           /* Translators: an action of a game, such as "Push". */
                           ngettext ("“%1$s” can be used only %2$u time on a roll.",
                                     "“%1$s” can be used only %2$u times on a roll.", max_uses),
                           get_label (call, action), max_uses);
  if (rule->condition == NULL || recall (result, rule->allowed_id) != 0)
    return TRUE;

  if (rule->refusal != NULL)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span, "%s",
                           dice_game_translate (call->rule->game->is_shipped, rule->refusal));
  return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                         _ ("The game does not allow “%s” after this result."),
                         get_label (call, action));
}

static gboolean
is_among (const DiceProgram *program, DicePoolSet pools, const char *id)
{
  for (guint i = 0; i < program->n_pools; i++)
    if (dice_pool_set_has (pools, i) && g_str_equal (program->pools[i].id, id))
      return TRUE;
  return FALSE;
}

static gboolean
takes_die (DiceMachine *machine, guint action, const DiceRollResult *result, guint die)
{
  const DiceActionRule *rule = &machine->program->actions[action];
  const DiceGamePool *pool = dice_game_result_find_pool (result->game, die);

  if (pool == NULL || die >= result->n_dice || (result->dice[die].marks & DICE_MARK_REROLLED) != 0)
    return FALSE;

  for (guint i = 0; i < rule->n_rerolls; i++)
    {
      const DiceRerollRule *reroll = &rule->rerolls[i];
      gboolean passes = is_among (machine->program, reroll->pools, pool->id);

      for (guint j = 0; passes && j < reroll->n_tests; j++)
        passes = dice_machine_passes (machine, &reroll->tests[j], result->dice[die].value);
      if (passes)
        return TRUE;
    }
  return FALSE;
}

static void
start_machine (DiceMachine *machine, const DiceCall *call, const DiceRollResult *result)
{
  DiceCall continued = *call;

  dice_call_continue (&continued, result);
  dice_machine_init (machine, &continued);
}

static gboolean
check_number_chosen (const DiceCall *call, guint action, guint n_chosen, GError **error)
{
  const DiceAction *info = &call->rule->actions[action];

  if (!info->is_chosen && n_chosen > 0)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                           _ ("“%s” takes no choice of dice."), get_label (call, action));
  if (info->is_chosen && n_chosen == 0)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                           _ ("Choose the dice that “%s” throws again."), get_label (call, action));
  if (info->max_chosen > 0 && n_chosen > info->max_chosen)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                           ngettext ("“%1$s” throws at most %2$u die again.",
                                     "“%1$s” throws at most %2$u dice again.", info->max_chosen),
                           get_label (call, action), info->max_chosen);
  return TRUE;
}

static gboolean
raises_an_input (const DiceActionRule *rule)
{
  for (guint i = 0; i < G_N_ELEMENTS (rule->raises); i++)
    if (rule->raises[i] != 0)
      return TRUE;
  return FALSE;
}

GArray *
dice_action_list_dice (const DiceCall *call,
                       guint action,
                       const DiceRollResult *result,
                       const guint *chosen,
                       guint n_chosen,
                       GError **error)
{
  g_autoptr (GArray) dice = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint8 *is_chosen = NULL;
  DiceMachine machine;

  g_return_val_if_fail (is_action (call, action, result), NULL);

  if (!dice_action_check (call, action, result, error))
    return NULL;

  start_machine (&machine, call, result);
  is_chosen = g_malloc0 (result->n_dice + 1);
  for (guint i = 0; i < n_chosen && call->rule->actions[action].is_chosen; i++)
    {
      if (!takes_die (&machine, action, result, chosen[i]))
        {
          dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                          /* Translators: an action of a game, and the place of a die, from 1. */
                          _ ("“%1$s” cannot throw die %2$u again."), get_label (call, action),
                          chosen[i] + 1);
          return NULL;
        }
      is_chosen[chosen[i]] = TRUE;
    }

  for (guint die = 0; die < result->n_dice; die++)
    if (n_chosen > 0 ? is_chosen[die] : takes_die (&machine, action, result, die))
      g_array_append_val (dice, die);

  if (!check_number_chosen (call, action, dice->len > 0 && n_chosen > 0 ? dice->len : n_chosen,
                            error))
    return NULL;
  if (dice->len == 0 && !raises_an_input (&call->rule->program->actions[action]))
    {
      dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                      _ ("There is no die that “%s” would throw again."), get_label (call, action));
      return NULL;
    }
  return g_steal_pointer (&dice);
}

static gboolean
has_label (const DiceNode *node, gpointer user_data)
{
  return node->label != NULL;
}

static gboolean
add_to_notation (DiceCall *call,
                 guint input,
                 const DiceNode *term,
                 DiceArena *arena,
                 GError **error)
{
  DiceNode *sum = dice_node_copy (call->arguments[input].node, arena);

  /* Here a check counts as 1 or 0. */
  if (sum->kind == DICE_NODE_CHECK)
    sum = dice_build_bracket (arena, sum, call->span);
  if ((sum = dice_node_with_term (sum, term, arena, error)) == NULL)
    return FALSE;

  /* A bonus that was a plain number stays one, which a stepper can show. */
  if (sum->is_constant && dice_number_is_whole (sum->value) &&
      dice_node_find (sum, has_label, NULL) == NULL)
    sum = dice_build_whole (arena, sum->value.numerator, call->span);

  dice_node_format (sum, arena);
  call->arguments[input].node = sum;
  return TRUE;
}

gboolean
dice_call_add_bonus (DiceCall *call, const DiceNode *term, DiceArena *arena, GError **error)
{
  g_return_val_if_fail (call != NULL && term != NULL && arena != NULL, FALSE);

  if (call->rule->bonus < 0)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, call->span,
                           _ ("“%s” has no bonus that anything could be added to."),
                           call->rule->id);
  return add_to_notation (call, call->rule->bonus, term, arena, error);
}

/* The notation input that is an attack's damage, or -1. */
static int
find_damage_input (const DiceRule *rule)
{
  int input = dice_rule_find_input (rule, DICE_DAMAGE_ID);

  for (guint i = 0; i < rule->n_values && input >= 0; i++)
    if (g_str_equal (rule->values[i].id, DICE_DAMAGE_ID))
      return rule->inputs[input].kind == DICE_INPUT_NOTATION ? input : -1;
  return -1;
}

gboolean
dice_call_has_damage (const DiceCall *call)
{
  return find_damage_input (call->rule) >= 0;
}

const DiceNode *
dice_call_get_doubled_damage (const DiceCall *call)
{
  const DiceProgram *program = call->rule->program;
  int input = find_damage_input (call->rule);

  for (guint i = 0; i < program->n_pools && input >= 0; i++)
    if (program->pools[i].input == input && program->pools[i].doubled != NULL)
      return call->arguments[input].node;
  return NULL;
}

const DiceNode *
dice_call_add_damage (DiceCall *call, const DiceNode *term, DiceArena *arena, GError **error)
{
  int input;

  g_return_val_if_fail (call != NULL && dice_call_has_damage (call), NULL);

  input = find_damage_input (call->rule);
  return add_to_notation (call, input, term, arena, error) ? call->arguments[input].node : NULL;
}

static gboolean
raise_input (DiceCall *call, guint input, gint64 amount, DiceArena *arena, GError **error)
{
  if (call->rule->inputs[input].kind == DICE_INPUT_NOTATION)
    return add_to_notation (call, input, dice_build_whole (arena, amount, call->span), arena,
                            error);
  return dice_call_set_number (call, input, call->arguments[input].number + amount, call->span,
                               error);
}

gboolean
dice_call_apply_action (DiceCall *call,
                        guint action,
                        const DiceRollResult *result,
                        DiceArena *arena,
                        GError **error)
{
  const DiceProgram *program;
  DiceGameValue *memory;
  guint n_memory = 0;

  g_return_val_if_fail (is_action (call, action, result) && arena != NULL, FALSE);

  if (!dice_action_check (call, action, result, error))
    return FALSE;

  program = call->rule->program;
  for (guint i = 0; i < call->rule->n_inputs; i++)
    if (program->actions[action].raises[i] != 0 &&
        !raise_input (call, i, program->actions[action].raises[i], arena, error))
      return FALSE;

  memory = dice_arena_array0 (arena, DiceGameValue, call->rule->n_actions + program->n_slots);
  for (guint i = 0; i < call->rule->n_actions; i++)
    memory[n_memory++] =
        (DiceGameValue){ program->actions[i].used_id,
                         .value = dice_action_count_uses (call, i, result) + (i == action) };
  for (const DiceSlot *slot = program->slots; slot < program->slots + program->n_slots; slot++)
    if (slot->kind == DICE_SLOT_MEMORY && g_str_has_prefix (slot->name, DICE_MEMORY_PARENT))
      memory[n_memory++] = (DiceGameValue){
        slot->name,
        .value = recall (result, slot->name + strlen (DICE_MEMORY_PARENT)),
      };

  call->memory = memory;
  call->n_memory = n_memory;
  return TRUE;
}

void
dice_call_continue (DiceCall *call, const DiceRollResult *result)
{
  g_return_if_fail (call != NULL && result != NULL && result->game != NULL);

  call->memory = result->game->memory;
  call->n_memory = result->game->n_memory;
}

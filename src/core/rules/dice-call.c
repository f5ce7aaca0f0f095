#include "config.h"

#include "rules/dice-call.h"

#include "rules/dice-run.h"

#include <glib/gi18n.h>

/* A result is stored with its texts, so a step is charged for this many of its bytes. */
#define BYTES_PER_STEP 8

void
dice_call_init (DiceCall *self, const DiceRule *rule, DiceSpan span)
{
  g_return_if_fail (self != NULL && rule != NULL);

  *self = (DiceCall){ .rule = rule, .span = span };
  for (guint i = 0; i < rule->n_inputs; i++)
    self->arguments[i] = rule->inputs[i].initial;
}

gboolean
dice_call_set_number (DiceCall *self, guint input, gint64 number, DiceSpan span, GError **error)
{
  const DiceInput *info;

  g_return_val_if_fail (self != NULL && input < self->rule->n_inputs, FALSE);
  g_return_val_if_fail (self->rule->inputs[input].kind != DICE_INPUT_NOTATION, FALSE);

  info = &self->rule->inputs[input];
  if (number < info->min || number > info->max)
    return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, span,
                           /* Translators: an input of a game, such as "hunger", and its range. */
                           _ ("“%1$s” goes from %2$d to %3$d."), info->id, (int) info->min,
                           (int) info->max);

  self->arguments[input].number = number;
  return TRUE;
}

/* Dice that a modifier dropped are passed over. */
static gboolean
apply_mark (DiceCallRun *run, const DiceMarkRule *mark)
{
  DiceDie *dice = run->evaluation->result->dice;
  guint steps_of_test = mark->test.operand != NULL ? mark->test.operand->size : 1;
  gboolean has_kept = FALSE;

  for (guint index = 0; index < run->machine.program->n_pools; index++)
    {
      const DiceGamePool *pool = &run->pools[index];

      if (!dice_pool_set_has (mark->pools, index))
        continue;
      if (!dice_evaluation_spend (run->evaluation, (gint64) pool->n_dice * steps_of_test,
                                  run->call->span))
        return FALSE;

      for (guint i = pool->first_die; i < pool->first_die + pool->n_dice; i++)
        {
          gboolean passes = dice_die_is_kept (dice[i]) &&
                            dice_machine_passes (&run->machine, &mark->test, dice[i].value);

          if (mark->marks == 0 && (!passes || has_kept))
            dice[i].marks |= DICE_MARK_DROPPED;
          else if (passes)
            dice[i].marks |= mark->marks;
          has_kept |= passes;
        }
    }
  return TRUE;
}

static const DiceGameValue *
list_outputs (DiceCallRun *run, const DiceOutput *outputs, const guint *slots, guint n_outputs)
{
  DiceGameValue *values = dice_arena_array (run->arena, DiceGameValue, n_outputs);

  for (guint i = 0; i < n_outputs; i++)
    values[i] = (DiceGameValue){ outputs[i].id, outputs[i].label, run->machine.slots[slots[i]] };
  return values;
}

static void
find_why (DiceMachine *machine, DiceGameResult *game, DiceArena *arena)
{
  const DiceProgram *program = machine->program;

  for (guint i = 0; i < program->n_whys && game->why == NULL; i++)
    {
      const DiceWhyRule *why = &program->whys[i];
      DiceGameValue *values;

      if (!dice_machine_holds (machine, why->condition))
        continue;

      game->why = why->text;
      game->why_values = values = dice_arena_array (arena, DiceGameValue, why->n_slots);
      game->n_why_values = why->n_slots;
      for (guint j = 0; j < why->n_slots; j++)
        values[j] = (DiceGameValue){ program->slots[why->slots[j]].name,
                                     .value = machine->slots[why->slots[j]] };
    }
}

static void
remember (GArray *memory, const char *id, gint64 value)
{
  g_array_append_vals (memory, &(DiceGameValue){ id, .value = value }, 1);
}

static void
list_memory (DiceCallRun *run, GArray *memory)
{
  const DiceCall *call = run->call;
  const DiceProgram *program = run->machine.program;

  for (guint i = 0; i < call->n_memory; i++)
    if (g_str_has_prefix (call->memory[i].id, DICE_MEMORY_USED) ||
        g_str_has_prefix (call->memory[i].id, DICE_MEMORY_PARENT))
      remember (memory, call->memory[i].id, call->memory[i].value);

  for (guint i = 0; i < program->n_slots; i++)
    if (program->slots[i].is_remembered)
      remember (memory, program->slots[i].name, run->machine.slots[i]);

  for (guint i = 0; i < call->rule->n_actions; i++)
    if (program->actions[i].condition != NULL)
      remember (memory, program->actions[i].allowed_id,
                dice_machine_holds (&run->machine, program->actions[i].condition));
}

static const DiceGameResult *
describe (DiceCallRun *run)
{
  const DiceRule *rule = run->call->rule;
  const DiceProgram *program = rule->program;
  g_autoptr (GArray) memory = g_array_new (FALSE, FALSE, sizeof (DiceGameValue));
  DiceGamePool *pools = dice_arena_array (run->arena, DiceGamePool, program->n_pools);
  DiceGameResult *game = dice_arena_array (run->arena, DiceGameResult, 1);

  list_memory (run, memory);
  *game = (DiceGameResult){
    .id = rule->id,
    .game_title = rule->game->title,
    .roll_title = rule->title,
    .hash = rule->game->hash,
    .is_shipped = rule->game->is_shipped,
    .verdict = rule->verdicts[run->machine.slots[program->verdict_slot]],
    .flags = list_outputs (run, rule->flags, program->flag_slots, rule->n_flags),
    .n_flags = rule->n_flags,
    .values = list_outputs (run, rule->values, program->value_slots, rule->n_values),
    .n_values = rule->n_values,
    .pools = pools,
    .memory = dice_arena_copy_array (run->arena, memory),
    .n_memory = memory->len,
  };

  find_why (&run->machine, game, run->arena);
  for (guint i = 0; i < program->n_pools; i++)
    if (run->pools[i].id != NULL)
      pools[game->n_pools++] = run->pools[i];
  return game;
}

static gboolean
throw_and_describe (DiceCallRun *run)
{
  const DiceProgram *program = run->call->rule->program;
  DiceRollResult *result = run->evaluation->result;

  if (!dice_evaluation_spend (run->evaluation, program->result_size / BYTES_PER_STEP,
                              run->call->span) ||
      !dice_call_run (run))
    return FALSE;

  for (guint i = 0; i < program->n_marks; i++)
    if (dice_machine_holds (&run->machine, program->marks[i].condition) &&
        !apply_mark (run, &program->marks[i]))
      return FALSE;

  result->game = describe (run);
  result->total = (double) result->game->values[0].value;
  return dice_math_check (run->machine.status, run->call->span, run->evaluation->error);
}

gboolean
dice_call_throw (const DiceCall *self,
                 DiceEvaluation *evaluation,
                 DiceArena *arena,
                 DicePoolFunc func,
                 gpointer user_data)
{
  DiceCallRun run = { self, evaluation, arena, NULL, func, user_data };
  GError **error;

  g_return_val_if_fail (self != NULL && evaluation != NULL && arena != NULL, FALSE);

  if (throw_and_describe (&run))
    return TRUE;

  /* The spans of a default are in the game's file. */
  error = evaluation->error;
  if (error != NULL && *error != NULL && (*error)->domain == DICE_ERROR)
    dice_error_move (*error, self->span, NULL);
  return FALSE;
}

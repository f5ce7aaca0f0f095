#include "command/dice-throw.h"

#include "command/dice-rewrite.h"
#include "command/dice-table-throw.h"
#include "rules/dice-call.h"

static const char *
expand (const DiceCommand *line, DiceArena *arena)
{
  g_autofree char *expanded = NULL;

  if (line->n_rolls == 1 && line->rolls[0].repeats == 1 && line->rolls[0].name == NULL &&
      line->rolls[0].draw == NULL)
    return line->rolls[0].expression;

  expanded = dice_command_format (line);
  return dice_arena_strdup (arena, expanded);
}

static gboolean
throw_roll (DiceEvaluation *self, const DiceParsedRoll *roll, guint repeat, DiceArena *arena)
{
  if (roll->draw != NULL)
    return dice_table_throw (self, roll, repeat, arena);
  if (roll->call == NULL)
    return dice_evaluate_roll (self, roll);

  self->result->expression = roll->expression;
  self->result->kind = roll->kind;
  self->result->hints = roll->hints;
  return dice_call_throw (roll->call, self, arena, NULL, NULL);
}

DiceLineOutcome *
dice_command_throw (DiceCommand *line, const char *name, DiceSource *source, GError **error)
{
  DiceEvaluation self = { source, error, .parts_left = DICE_MAX_PARTS };
  g_autoptr (DiceLineOutcome) outcome = NULL;
  DiceResultStorage *storage;
  DiceRollResult *result;
  guint n_results = 0;

  for (guint i = 0; i < line->n_rolls; i++)
    n_results += line->rolls[i].repeats;

  outcome = dice_line_outcome_new_for_line (line, n_results);
  storage = dice_arena_array (outcome->arena, DiceResultStorage, 1);
  outcome->name = name != NULL ? dice_arena_strdup (outcome->arena, name) : line->name;
  outcome->expanded = expand (line, outcome->arena);
  result = outcome->results;
  for (const DiceParsedRoll *roll = line->rolls; roll < line->rolls + line->n_rolls; roll++)
    for (guint i = 0; i < roll->repeats; i++, result++)
      {
        dice_evaluation_begin_result (&self, result, g_steal_pointer (&storage));
        if (!throw_roll (&self, roll, i, outcome->arena))
          return NULL;
        result->name = roll->name != NULL ? roll->name : outcome->name;
      }

  if (source->is_given && !dice_source_finish (source, (DiceSpan){ 0, strlen (line->text) }, error))
    return NULL;
  return g_steal_pointer (&outcome);
}

#include "config.h"

#include "command/dice-amend.h"
#include "command/dice-game-roll.h"
#include "command/dice-recording.h"
#include "parse/dice-possible.h"
#include "rules/dice-action.h"
#include "tree/dice-change.h"
#include "tree/dice-format.h"

#include <glib/gi18n.h>

/* More than a row of the history can show. */
#define MAX_STEPS 12

#define NO_SPAN ((DiceSpan){ 0 })

/* An amendment, up to the point where dice would be thrown. */
typedef struct
{
  const DiceAmendment *amendment;
  const DiceRollResult *before;
  GError **error;

  /* The roll as it was. Everything else lies in its arena. */
  DiceCommand *command;
  /* The dice on the table, with those to throw again chosen. */
  DiceRecording recording;
  /* The roll as it is to be. */
  DiceParsedRoll roll;
  DiceAmendmentStep step;
} Plan;

static void
plan_clear (Plan *self)
{
  dice_recording_clear (&self->recording);
  g_clear_pointer (&self->command, dice_command_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plan, plan_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DiceRollResult, dice_roll_result_clear)

gboolean
dice_roll_result_can_reroll (const DiceRollResult *result, guint index)
{
  return result->table == NULL && index < result->n_dice &&
         (result->dice[index].marks & DICE_MARK_REROLLED) == 0;
}

static gboolean
refuse_outdated (GError **error)
{
  return dice_error_set (error, DICE_ERROR_IMPOSSIBLE, NO_SPAN,
                         _ ("This roll cannot be worked out again, so it cannot be amended."));
}

DiceCommand *
dice_line_outcome_recall_roll (const DiceLineOutcome *outcome, guint index, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  g_autoptr (DiceScope) scope = dice_scope_new ();
  const DiceRollResult *result;
  const DiceGame *game;
  DiceCommand *command;

  if (index >= outcome->n_results)
    {
      dice_error_set (error, DICE_ERROR_IMPOSSIBLE, NO_SPAN, _ ("The line has no such result."));
      return NULL;
    }

  result = &outcome->results[index];
  if (result->table != NULL)
    {
      dice_error_set (error, DICE_ERROR_IMPOSSIBLE, NO_SPAN,
                      _ ("A draw from a table cannot be amended. Draw again instead."));
      return NULL;
    }

  /* By the rules of that day, whatever the game has become. */
  game = result->game != NULL ? dice_line_outcome_find_game (outcome, result->game->hash) : NULL;
  if (game != NULL)
    g_ptr_array_add (games, (gpointer) game);
  dice_scope_set_games (scope, games, NULL, NULL);

  command = dice_command_resolve_saved (result->expression, scope, NULL);
  if (command == NULL || command->rolls->kind != result->kind || result->n_dice_omitted > 0 ||
      (result->game != NULL && game == NULL))
    {
      g_clear_pointer (&command, dice_command_unref);
      refuse_outdated (error);
    }
  else if (game != NULL)
    dice_call_continue ((DiceCall *) command->rolls->call, result);
  return command;
}

/* Runs the old roll over its own faces, to learn which throw led to which die. */
static gboolean
record_before (Plan *self)
{
  const DiceRollResult *before = self->before;
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_auto (DiceRollResult) again = { 0 };
  DiceSource source;

  for (guint p = 0; p < before->n_pools; p++)
    {
      const DicePool *pool = &before->pools[p];

      if (pool->n_throws > 0 && pool->first_throw + pool->n_throws > before->n_throws)
        return refuse_outdated (self->error);
      for (guint i = 0; i < dice_pool_count_throws (pool); i++)
        g_array_append_vals (faces, &(gint64){ dice_roll_result_get_throw (before, pool, i) }, 1);
    }

  dice_source_init_from_faces (&source, (const gint64 *) faces->data, faces->len);
  return (dice_recording_run (&self->recording, &self->roll, NULL, &source, &again,
                              self->command->arena, NULL) &&
          again.total == before->total && again.n_dice == before->n_dice) ||
         refuse_outdated (self->error);
}

static gboolean
validate_chosen (Plan *self)
{
  const DiceAmendment *amendment = self->amendment;

  for (guint i = 0; i < amendment->n_dice; i++)
    {
      guint die = amendment->dice[i];

      if (die >= self->before->n_dice)
        return dice_error_set (self->error, DICE_ERROR_IMPOSSIBLE, NO_SPAN,
                               ngettext ("The roll has only %u die.", "The roll has only %u dice.",
                                         self->before->n_dice),
                               self->before->n_dice);
      if (!dice_roll_result_can_reroll (self->before, die))
        return dice_error_set (self->error, DICE_ERROR_IMPOSSIBLE, NO_SPAN,
                               _ ("Die %u was rerolled. Choose the face that took its place."),
                               die + 1);
    }
  return TRUE;
}

static void
choose (Plan *self, const guint *dice, guint n_dice)
{
  DiceThrownFace **faces = (DiceThrownFace **) self->recording.recorder.dice->pdata;

  dice_recording_choose (&self->recording, self->before, dice, n_dice);
  for (guint i = 0; i < self->before->n_dice; i++)
    self->step.n_rerolled += faces[i]->is_chosen;
}

static gboolean
plan_reroll (Plan *self)
{
  if (self->amendment->n_dice == 0)
    return dice_error_set (self->error, DICE_ERROR_IMPOSSIBLE, NO_SPAN,
                           _ ("Choose the dice to throw again."));

  choose (self, self->amendment->dice, self->amendment->n_dice);
  return TRUE;
}

static DiceNode *
parse_term (Plan *self, const DiceScope *scope)
{
  DiceLineParser line;
  const char *start = dice_line_parser_init (&line, self->amendment->text, -1, scope,
                                             self->command->arena, self->error);
  DiceNode *term =
      start != NULL ? dice_line_parser_read_value (&line, start, strchr (start, '\0')) : NULL;

  if (term == NULL || !dice_possible_roll (term, 1, &(DiceCost){ 0 }, self->error))
    return NULL;
  /* Beside a count, `1d10>=8` is one more die for it. */
  if (term->kind == DICE_NODE_CHECK && self->roll.kind != DICE_KIND_COUNT)
    {
      dice_error_set (self->error, DICE_ERROR_IMPOSSIBLE, NO_SPAN,
                      _ ("What is added is dice and numbers, without a target."));
      return NULL;
    }

  /* No pool that was thrown has this span, so these dice are all new. */
  dice_node_move_to_span (term, (DiceSpan){ G_MAXUINT, G_MAXUINT });
  self->roll.has_labels |= line.parser.has_labels;
  return term;
}

static gboolean
plan_add (Plan *self, const DiceScope *scope)
{
  DiceArena *arena = self->command->arena;
  DiceNode *root, *term = parse_term (self, scope);
  const char *text;
  DiceCall call;

  if (term == NULL)
    return FALSE;

  text = dice_node_format (term, arena);
  self->step.text =
      dice_arena_take (arena,
                       g_strconcat (*text == '+' || *text == '-' ? "" : "+", text,
                                    self->amendment->to_damage ? " " DICE_DAMAGE_ID : "", NULL),
                       g_free);
  choose (self, NULL, 0);

  if (self->roll.call == NULL)
    {
      if ((root = dice_node_with_term (self->roll.root, term, arena, self->error)) != NULL)
        dice_parsed_roll_set_root (&self->roll, root, arena);
      if (self->before->kind == DICE_KIND_COUNT && term->has_dice && strpbrk (text, "<=>") == NULL)
        dice_parsed_roll_add_hint (&self->roll, arena, "%s",
                                   _ ("This changes the count, and not the number of dice."));
      return root != NULL;
    }

  call = *self->roll.call;
  if (self->amendment->to_damage ? !dice_call_add_damage (&call, term, arena, self->error)
                                 : !dice_call_add_bonus (&call, term, arena, self->error))
    return FALSE;
  dice_parsed_roll_set_call (&self->roll, &call, arena);
  return TRUE;
}

static gboolean
plan_critical (Plan *self)
{
  choose (self, NULL, 0);
  return dice_parsed_roll_rewrite (&self->roll, DICE_REWRITE_CRITICAL, self->command->arena) ||
         dice_error_set (self->error, DICE_ERROR_IMPOSSIBLE, NO_SPAN,
                         _ ("This roll has no damage dice to double."));
}

static gboolean
plan_action (Plan *self)
{
  const DiceAmendment *amendment = self->amendment;
  const DiceRule *rule = self->roll.call != NULL ? self->roll.call->rule : NULL;
  int action = rule != NULL ? dice_rule_find_action (rule, amendment->text) : -1;
  g_autoptr (GArray) dice = NULL;
  DiceCall call;

  if (action < 0)
    {
      g_autofree char *id = g_utf8_make_valid (amendment->text, -1);

      return dice_error_set (self->error, DICE_ERROR_IMPOSSIBLE, NO_SPAN,
                             _ ("This roll has no action “%s”."), id);
    }

  call = *self->roll.call;
  dice = dice_action_list_dice (&call, action, self->before, amendment->dice, amendment->n_dice,
                                self->error);
  if (dice == NULL ||
      !dice_call_apply_action (&call, action, self->before, self->command->arena, self->error))
    return FALSE;

  choose (self, (const guint *) dice->data, dice->len);
  self->step.text = rule->actions[action].label;
  dice_parsed_roll_set_call (&self->roll, &call, self->command->arena);
  return TRUE;
}

static gboolean
plan_init (Plan *self,
           const DiceLineOutcome *parent,
           const DiceAmendment *amendment,
           const DiceScope *scope,
           GError **error)
{
  *self = (Plan){ amendment, .error = error,
                  .command = dice_line_outcome_recall_roll (parent, amendment->result, error) };
  if (self->command == NULL)
    return FALSE;

  dice_recording_init (&self->recording, self->command->arena);
  self->before = &parent->results[amendment->result];
  self->roll = self->command->rolls[0];
  self->roll.hints = self->before->hints;
  self->step =
      (DiceAmendmentStep){ amendment->kind,
                           amendment->result,
                           "",
                           .total_before = self->before->total,
                           .verdict_before =
                               self->before->game != NULL ? self->before->game->verdict.text : NULL,
                           .damage_before = dice_game_result_get_damage (self->before->game) };
  if (!validate_chosen (self) || !record_before (self))
    return FALSE;

  if (amendment->kind == DICE_AMENDMENT_REROLL)
    return plan_reroll (self);
  if (amendment->kind == DICE_AMENDMENT_CRITICAL)
    return plan_critical (self);
  return amendment->kind == DICE_AMENDMENT_ADD ? plan_add (self, scope) : plan_action (self);
}

/* Spans and fixes would be of the roll's own text, or of the term's. Takes @failure. */
static void
propagate (GError **error, GError *failure)
{
  if (failure->domain == DICE_ERROR)
    dice_error_move (failure, NO_SPAN, NULL);
  g_propagate_error (error, failure);
}

static const guint32 *
list_fresh (const GPtrArray *faces, guint *n_fresh, DiceArena *arena)
{
  guint32 *fresh = dice_arena_array (arena, guint32, faces->len);

  for (guint i = 0; i < faces->len; i++)
    if (((const DiceThrownFace *) faces->pdata[i])->is_fresh)
      fresh[(*n_fresh)++] = i;
  return fresh;
}

static DiceLineage *
make_lineage (const DiceLineOutcome *parent,
              const Plan *plan,
              const DiceRecorder *recorder,
              DiceArena *arena)
{
  DiceLineage *self = dice_arena_array0 (arena, DiceLineage, 1);
  const DiceLineage *earlier = parent->lineage;
  guint n_earlier = earlier != NULL ? MIN (earlier->n_steps, MAX_STEPS - 1) : 0;
  DiceAmendmentStep *steps = dice_arena_array (arena, DiceAmendmentStep, n_earlier + 1);

  for (guint i = 0; i < n_earlier; i++)
    steps[i] = earlier->steps[earlier->n_steps - n_earlier + i];
  steps[n_earlier] = plan->step;

  self->parent = parent->token;
  self->steps = steps;
  self->n_steps = n_earlier + 1;
  self->fresh_throws = list_fresh (recorder->throws, &self->n_fresh_throws, arena);
  self->fresh_dice = list_fresh (recorder->dice, &self->n_fresh_dice, arena);
  return self;
}

DiceLineOutcome *
dice_amend (DiceLineOutcome *parent,
            const DiceAmendment *amendment,
            const DiceScope *scope,
            DiceSource *source,
            GError **error)
{
  g_auto (Plan) plan = { 0 };
  g_auto (DiceRecording) recording = { 0 };
  g_autoptr (DiceLineOutcome) outcome = NULL;
  GError *failure = NULL;
  DiceRollResult *result;

  g_return_val_if_fail (parent != NULL && amendment != NULL && source != NULL, NULL);

  if (!plan_init (&plan, parent, amendment, scope, &failure))
    {
      propagate (error, failure);
      return NULL;
    }

  outcome = dice_line_outcome_copy (parent, G_MAXUINT);
  dice_arena_keep (outcome->arena, plan.command->arena);
  result = &outcome->results[amendment->result];
  dice_roll_result_clear (result);
  *result = (DiceRollResult){ .name = plan.before->name, .hints = plan.roll.hints };

  dice_recording_init (&recording, plan.command->arena);
  if (!dice_recording_run (&recording, &plan.roll, plan.recording.held, source, result,
                           outcome->arena, &failure))
    {
      propagate (error, failure);
      return NULL;
    }

  outcome->lineage = make_lineage (parent, &plan, &recording.recorder, outcome->arena);
  return g_steal_pointer (&outcome);
}

gboolean
dice_amend_compute_odds (const DiceLineOutcome *parent,
                         const DiceAmendment *amendment,
                         const DiceScope *scope,
                         DiceRollOdds *odds,
                         char **expression,
                         GCancellable *cancellable,
                         GError **error)
{
  g_auto (Plan) plan = { 0 };
  GError *failure = NULL;

  g_return_val_if_fail (parent != NULL && amendment != NULL && odds != NULL, FALSE);

  if (plan_init (&plan, parent, amendment, scope, &failure))
    {
      const DiceHeld *held = plan.recording.held;

      if (plan.roll.root != NULL)
        plan.roll.root = dice_node_with_thrown (plan.roll.root, held->pools, plan.command->arena);
      dice_roll_odds_compute (odds, &plan.roll, held, 1, cancellable, &failure);
    }

  if (failure != NULL)
    {
      propagate (error, failure);
      return FALSE;
    }
  if (expression != NULL)
    *expression = g_strdup (plan.roll.expression);
  return TRUE;
}

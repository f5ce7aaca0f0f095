#include "config.h"

#include "command/dice-line-outcome.h"

#include "rules/dice-call.h"

#include <glib/gi18n.h>

G_DEFINE_BOXED_TYPE (DiceLineOutcome,
                     dice_line_outcome,
                     dice_line_outcome_ref,
                     dice_line_outcome_unref)

/* Takes a reference to @arena. */
static inline DiceLineOutcome *
new_in (DiceArena *arena, guint n_results)
{
  static const char *const no_hints[] = { NULL };
  DiceLineOutcome *self = dice_arena_array (arena, DiceLineOutcome, 1);

  *self = (DiceLineOutcome){
    .results = dice_arena_array0 (arena, DiceRollResult, n_results),
    .n_results = n_results,
    .arena = arena,
    .references = 1,
  };
  for (guint i = 0; i < n_results; i++)
    self->results[i].hints = no_hints;
  return self;
}

DiceLineOutcome *
dice_line_outcome_new (guint n_results)
{
  const gsize string_bytes = 256;

  return new_in (dice_arena_new_sized (sizeof (DiceLineOutcome) +
                                       sizeof (DiceRollResult) * n_results + string_bytes),
                 n_results);
}

DiceLineOutcome *
dice_line_outcome_new_for_line (DiceCommand *line, guint n_results)
{
  DiceLineOutcome *self = new_in (line->arena, n_results);

  self->command = line;
  self->text = line->text;
  self->origin = line->origin;
  return self;
}

DiceLineOutcome *
dice_line_outcome_ref (DiceLineOutcome *self)
{
  g_atomic_int_inc (&self->references);
  return self;
}

void
dice_line_outcome_unref (DiceLineOutcome *self)
{
  if (!g_atomic_int_dec_and_test (&self->references))
    return;

  for (guint i = 0; i < self->n_results; i++)
    dice_roll_result_clear (&self->results[i]);
  dice_arena_unref (self->arena);
}

/* Without its game, `coins (3)` is the number 3 with a name. So is a table called “100 Gems”. */
static gboolean
lacks_game_or_table (const DiceLineOutcome *self, const DiceCommand *command)
{
  int n_lost = 0;

  for (guint i = 0; i < self->n_results; i++)
    n_lost += self->results[i].game != NULL || self->results[i].table != NULL;
  for (const DiceParsedRoll *roll = command->rolls; roll < command->rolls + command->n_rolls;
       roll++)
    n_lost -= roll->call != NULL || roll->draw != NULL ? (int) roll->repeats : 0;
  return n_lost > 0;
}

static gboolean
means_the_same (const DiceLineOutcome *self, const DiceCommand *command)
{
  g_autofree char *expanded = NULL;

  if (self->origin.set_id != 0 && self->origin.set_id == command->origin.set_id)
    return self->origin.saved_rolls == command->origin.saved_rolls;

  expanded = dice_command_format (command);
  return g_str_equal (expanded, self->expanded);
}

DiceCommand *
dice_line_outcome_resolve_again (const DiceLineOutcome *self,
                                 const DiceScope *scope,
                                 GError **error)
{
  g_autoptr (DiceCommand) command = dice_command_try_resolve (self->text, -1, scope, NULL);

  if (command != NULL && means_the_same (self, command) && !lacks_game_or_table (self, command))
    return g_steal_pointer (&command);

  g_clear_pointer (&command, dice_command_unref);
  command = dice_command_resolve_saved (self->expanded, scope, error);
  if (command == NULL || !lacks_game_or_table (self, command))
    return g_steal_pointer (&command);

  dice_error_set (error, DICE_ERROR_UNKNOWN_NAME, (DiceSpan){ 0 },
                  _ ("The game or the table of this roll is gone."));
  return NULL;
}

static gboolean
needs_abridging (const DiceLineOutcome *self)
{
  gsize n_dice = 0, n_throws = 0;

  for (guint i = 0; i < self->n_results; i++)
    {
      n_dice += self->results[i].n_dice;
      n_throws += self->results[i].n_throws;
    }
  return MAX (n_dice, n_throws) > DICE_ABRIDGED_DICE;
}

/* Copies as many of @n elements as @capacity allows. */
static gpointer
copy_some (gconstpointer elements, gsize size, guint *n, guint *capacity)
{
  *n = MIN (*n, *capacity);
  *capacity -= *n;
  return g_memdup2 (elements, size * *n);
}

DiceLineOutcome *
dice_line_outcome_copy (DiceLineOutcome *self, guint max_dice)
{
  guint dice_capacity = max_dice, throw_capacity = max_dice, pool_capacity = max_dice;
  DiceLineOutcome *copy = dice_line_outcome_new (self->n_results);

  copy->text = self->text;
  copy->name = self->name;
  copy->expanded = self->expanded;
  copy->origin = self->origin;
  copy->token = self->token;
  copy->lineage = self->lineage;
  copy->time = self->time;
  copy->is_staged = self->is_staged;

  /* The strings stay where they are. */
  copy->command = self->command;
  copy->games = self->games;
  dice_arena_keep (copy->arena, self->arena);

  for (guint i = 0; i < self->n_results; i++)
    {
      const DiceRollResult *whole = &self->results[i];
      DiceRollResult *result = &copy->results[i];

      *result = *whole;
      result->parts = g_memdup2 (whole->parts, sizeof (DicePart) * whole->n_parts);
      result->subtotals = g_memdup2 (whole->subtotals, sizeof (DiceSubtotal) * whole->n_subtotals);
      result->pools = copy_some (whole->pools, sizeof (DicePool), &result->n_pools, &pool_capacity);
      result->dice = copy_some (whole->dice, sizeof (DiceDie), &result->n_dice, &dice_capacity);
      result->throws =
          copy_some (whole->throws, sizeof (gint64), &result->n_throws, &throw_capacity);
      result->n_dice_omitted += whole->n_dice - result->n_dice;
    }
  return copy;
}

DiceLineOutcome *
dice_line_outcome_abridge (DiceLineOutcome *self)
{
  return needs_abridging (self) ? dice_line_outcome_copy (self, DICE_ABRIDGED_DICE)
                                : dice_line_outcome_ref (self);
}

const DiceGame *
dice_line_outcome_find_game (const DiceLineOutcome *self, const char *hash)
{
  for (guint i = 0; self->command != NULL && i < self->command->n_rolls; i++)
    {
      const DiceCall *call = self->command->rolls[i].call;

      if (call != NULL && g_str_equal (call->rule->game->hash, hash))
        return call->rule->game;
    }

  for (guint i = 0; self->games != NULL && i < self->games->len; i++)
    if (g_str_equal (((const DiceGame *) self->games->pdata[i])->hash, hash))
      return self->games->pdata[i];
  return NULL;
}

gboolean
dice_line_outcome_is_amended (const DiceLineOutcome *self, guint index)
{
  for (guint i = 0; self->lineage != NULL && i < self->lineage->n_steps; i++)
    if (self->lineage->steps[i].result == index)
      return TRUE;
  return FALSE;
}

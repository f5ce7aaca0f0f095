#include "roll/dice-outcome.h"

G_DEFINE_BOXED_TYPE (DiceOutcome, dice_outcome, dice_outcome_ref, dice_outcome_unref)

/* Takes a reference to @arena. */
static inline DiceOutcome *
new_in (DiceArena *arena, guint n_results)
{
  static const char *const no_hints[] = { NULL };
  DiceOutcome *self = dice_arena_array (arena, DiceOutcome, 1);

  *self = (DiceOutcome){
    .results = dice_arena_array0 (arena, DiceResult, n_results),
    .n_results = n_results,
    .arena = arena,
    .references = 1,
  };
  for (guint i = 0; i < n_results; i++)
    self->results[i].hints = no_hints;
  return self;
}

DiceOutcome *
dice_outcome_new (guint n_results)
{
  const gsize room_for_strings = 256;

  return new_in (dice_arena_new_sized (sizeof (DiceOutcome) + sizeof (DiceResult) * n_results +
                                       room_for_strings),
                 n_results);
}

DiceOutcome *
dice_outcome_new_for_line (DiceLine *line, guint n_results)
{
  DiceOutcome *self = new_in (line->arena, n_results);

  self->line = line;
  self->text = line->text;
  return self;
}

DiceOutcome *
dice_outcome_ref (DiceOutcome *self)
{
  g_atomic_int_inc (&self->references);
  return self;
}

void
dice_outcome_unref (DiceOutcome *self)
{
  if (!dice_drop_reference (&self->references))
    return;

  for (guint i = 0; i < self->n_results; i++)
    dice_result_clear (&self->results[i]);
  dice_arena_unref (self->arena);
}

static gboolean
needs_abridging (const DiceOutcome *self)
{
  gsize n_dice = 0, n_throws = 0;

  for (guint i = 0; i < self->n_results; i++)
    {
      n_dice += self->results[i].n_dice;
      n_throws += self->results[i].n_throws;
    }
  return MAX (n_dice, n_throws) > DICE_ABRIDGED_DICE;
}

/* Copies as many of @n elements as @room allows. */
static gpointer
copy_some (gconstpointer elements, gsize size, guint *n, guint *room)
{
  *n = MIN (*n, *room);
  *room -= *n;
  return g_memdup2 (elements, size * *n);
}

DiceOutcome *
dice_outcome_abridge (DiceOutcome *self)
{
  guint dice_room = DICE_ABRIDGED_DICE, throw_room = DICE_ABRIDGED_DICE,
        pool_room = DICE_ABRIDGED_DICE;
  DiceOutcome *copy;

  if (!needs_abridging (self))
    return dice_outcome_ref (self);

  copy = dice_outcome_new (self->n_results);
  copy->text = self->text;
  copy->name = self->name;
  copy->expanded = self->expanded;
  copy->time = self->time;
  copy->is_staged = self->is_staged;

  /* The strings stay where they are. */
  copy->line = self->line;
  dice_arena_keep (copy->arena, self->arena);

  for (guint i = 0; i < self->n_results; i++)
    {
      const DiceResult *whole = &self->results[i];
      DiceResult *result = &copy->results[i];

      *result = *whole;
      result->parts = g_memdup2 (whole->parts, sizeof (DicePart) * whole->n_parts);
      result->subtotals = g_memdup2 (whole->subtotals, sizeof (DiceSubtotal) * whole->n_subtotals);
      result->pools = copy_some (whole->pools, sizeof (DicePool), &result->n_pools, &pool_room);
      result->dice = copy_some (whole->dice, sizeof (DiceDie), &result->n_dice, &dice_room);
      result->throws = copy_some (whole->throws, sizeof (gint64), &result->n_throws, &throw_room);
      result->n_dice_omitted += whole->n_dice - result->n_dice;
    }
  return copy;
}

#include "roll/dice-evaluation.h"

#include "base/dice-limits.h"
#include "parse/dice-possible.h"

/* Of each array of a result that has no storage. */
#define FIRST_BYTES 256

void
dice_evaluation_begin_result (DiceEvaluation *self,
                              DiceRollResult *result,
                              DiceResultStorage *storage)
{
  self->result = result;
  self->parts_capacity = self->pools_capacity = self->dice_capacity = self->throws_capacity = 0;
  if (storage == NULL)
    return;

  result->storage = storage;
  result->parts = storage->parts;
  result->pools = storage->pools;
  result->dice = storage->dice;
  result->throws = storage->throws;
  self->parts_capacity = G_N_ELEMENTS (storage->parts);
  self->pools_capacity = G_N_ELEMENTS (storage->pools);
  self->dice_capacity = G_N_ELEMENTS (storage->dice);
  self->throws_capacity = G_N_ELEMENTS (storage->throws);
}

gboolean
dice_evaluation_spend (DiceEvaluation *self, gint64 steps, DiceSpan span)
{
  return (self->steps += steps) <= DICE_MAX_STEPS || dice_refuse_steps (span, self->error);
}

gboolean
dice_evaluation_spend_throws (DiceEvaluation *self, gint64 throws, DiceSpan span)
{
  if ((self->throws += throws) > DICE_MAX_THROWS)
    return dice_refuse_throws (span, self->error);
  return dice_evaluation_spend (self, throws, span);
}

/* Not a GArray, which could not start in the storage and would take a second allocation. */
G_NO_INLINE static gpointer
enlarge (const DiceRollResult *result,
         gpointer array,
         gsize element_size,
         guint *capacity,
         guint needed)
{
  gsize used = *capacity * element_size;

  *capacity = MAX (needed, MAX (*capacity * 2, FIRST_BYTES / element_size));
  if (array != NULL && dice_roll_result_storage_holds (result, array))
    return memcpy (g_malloc_n (*capacity, element_size), array, used);
  return g_realloc_n (array, *capacity, element_size);
}

gpointer
dice_evaluation_grow (DiceEvaluation *self,
                      gpointer array,
                      gsize element_size,
                      guint *capacity,
                      guint needed)
{
  return G_LIKELY (needed <= *capacity)
             ? array
             : enlarge (self->result, array, element_size, capacity, needed);
}

guint
dice_evaluation_begin_part (DiceEvaluation *self, DicePartKind kind, const char *text)
{
  DiceRollResult *result = self->result;
  gboolean is_last = self->parts_left == 1;

  if (self->parts_left == 0)
    return DICE_NO_PART;

  self->parts_left--;
  result->parts = dice_evaluation_grow (self, result->parts, sizeof (DicePart),
                                        &self->parts_capacity, result->n_parts + 1);
  result->parts[result->n_parts++] =
      (DicePart){ .kind = is_last ? DICE_PART_TEXT : kind, .text = is_last ? "…" : text };
  return is_last ? DICE_NO_PART : result->n_parts - 1;
}

void
dice_evaluation_end_part (DiceEvaluation *self, guint part, DiceNumber value)
{
  if (part == DICE_NO_PART)
    return;

  self->result->parts[part].n_inner = self->result->n_parts - part - 1;
  self->result->parts[part].value = dice_number_to_double (value);
}

void
dice_evaluation_add_text (DiceEvaluation *self, const char *text)
{
  dice_evaluation_begin_part (self, DICE_PART_TEXT, text);
}

#include "roll/dice-evaluation.h"

#include "base/dice-limits.h"
#include "notation/dice-possible.h"

#include <gio/gio.h>

/* Of each array of a result: enough for an everyday roll. */
#define FIRST_BYTES 256

gboolean
dice_evaluation_spend (DiceEvaluation *self, gint64 steps, DiceSpan span)
{
  if ((self->steps += steps) <= self->max_steps)
    return TRUE;
  if (self->steps > DICE_MAX_STEPS)
    return dice_refuse_steps (span, self->error);

  g_set_error_literal (self->error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK, "The roll needs a thread");
  return FALSE;
}

gboolean
dice_evaluation_spend_throws (DiceEvaluation *self, gint64 throws, DiceSpan span)
{
  if ((self->throws += throws) > DICE_MAX_THROWS)
    return dice_refuse_throws (span, self->error);
  return dice_evaluation_spend (self, throws, span);
}

/* Results own plain arrays, which a GArray would cost a second allocation each to give. */
gpointer
dice_evaluation_grow (gpointer array, gsize element_size, guint *room, guint needed)
{
  if (needed <= *room)
    return array;

  *room = MAX (needed, MAX (*room * 2, FIRST_BYTES / element_size));
  return g_realloc_n (array, *room, element_size);
}

guint
dice_evaluation_begin_part (DiceEvaluation *self, DicePartKind kind, const char *text)
{
  DiceResult *result = self->result;
  gboolean is_last = self->parts_left == 1;

  if (self->parts_left == 0)
    return DICE_NO_PART;

  self->parts_left--;
  result->parts = dice_evaluation_grow (result->parts, sizeof (DicePart), &self->parts_room,
                                        result->n_parts + 1);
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

#include "command/dice-recording.h"

#include "rules/dice-call.h"

void
dice_recording_init (DiceRecording *self, DiceArena *arena)
{
  *self = (DiceRecording){ { arena, .dice = g_ptr_array_new (), .throws = g_ptr_array_new () } };
}

void
dice_recording_clear (DiceRecording *self)
{
  g_clear_pointer (&self->recorder.dice, g_ptr_array_unref);
  g_clear_pointer (&self->recorder.throws, g_ptr_array_unref);
}

static void
begin_pool (const char *id, guint repeat, gpointer user_data)
{
  DiceRecording *self = user_data;
  DiceHeld *held = dice_arena_array (self->recorder.arena, DiceHeld, 1);
  const DiceHeld *earlier = dice_held_find (self->earlier, id, repeat);

  *held = (DiceHeld){ id, repeat, .next = self->held };
  self->held = held;
  self->recorder.list = held;
  self->recorder.end = &held->pools;
  self->evaluation->thrown = earlier != NULL ? earlier->pools : NULL;
}

gboolean
dice_recording_run (DiceRecording *self,
                    const DiceParsedRoll *roll,
                    const DiceHeld *earlier,
                    DiceSource *source,
                    DiceRollResult *result,
                    DiceArena *arena,
                    GError **error)
{
  DiceEvaluation evaluation = { source, error, .parts_left = DICE_MAX_PARTS,
                                .recorder = &self->recorder };
  gboolean is_ok;

  self->evaluation = &evaluation;
  self->earlier = earlier;
  dice_evaluation_begin_result (&evaluation, result, NULL);
  result->expression = roll->expression;
  result->kind = roll->kind;

  if (roll->call == NULL)
    begin_pool ("", 0, self);
  is_ok = roll->call != NULL ? dice_call_throw (roll->call, &evaluation, arena, begin_pool, self)
                             : dice_evaluate_roll (&evaluation, roll);
  self->evaluation = NULL;
  return is_ok && dice_source_finish (source, roll->span, error);
}

/* The first die that @face came from, or NULL if a throw before it is chosen. */
static DiceThrownDie *
find_first_die (DiceThrownFace *face)
{
  for (; face->cause != NULL; face = face->cause)
    if (face->cause->is_chosen)
      return NULL;
  return (DiceThrownDie *) face;
}

void
dice_recording_choose (DiceRecording *self,
                       const DiceRollResult *result,
                       const guint *dice,
                       guint n_dice)
{
  DiceThrownFace **faces = (DiceThrownFace **) self->recorder.dice->pdata;
  g_autofree DiceThrownDie **owners = g_new0 (DiceThrownDie *, result->n_dice);

  for (guint i = 0; i < n_dice; i++)
    faces[dice[i]]->is_chosen = TRUE;

  for (guint i = 0; i < result->n_dice; i++)
    {
      DiceThrownDie *die = find_first_die (faces[i]);

      if (die != NULL && faces[i]->is_chosen)
        die->n_chosen++;
      else if (die != NULL && (result->dice[i].marks & DICE_MARK_REROLLED) == 0)
        (owners[i] = die)->n_values++;
    }

  for (guint i = 0; i < result->n_dice; i++)
    {
      DiceThrownDie *die = owners[i];

      if (die != NULL && die->values == NULL)
        {
          die->values = dice_arena_array (self->recorder.arena, gint64, die->n_values);
          die->n_values = 0;
        }
      if (die != NULL)
        die->values[die->n_values++] = result->dice[i].value;
    }
}

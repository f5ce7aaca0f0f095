#pragma once

#include "roll/dice-replay.h"
#include "rules/dice-held.h"

G_BEGIN_DECLS

/* One run of a roll with all its throws on record, so that another run can keep some. */
typedef struct
{
  DiceRecorder recorder;
  /* The last comes first. All of a notation roll is one item, whose id is "". */
  const DiceHeld *held;

  /* While it runs. */
  DiceEvaluation *evaluation;
  const DiceHeld *earlier;
} DiceRecording;

/* Its records lie in @arena. */
void dice_recording_init (DiceRecording *self, DiceArena *arena);
void dice_recording_clear (DiceRecording *self);

/* Throws @roll into @result, whose strings are then in the roll's arena and in @arena. The @earlier
 * dice stay unless they were chosen; the rest come from @source. */
gboolean dice_recording_run (DiceRecording *self,
                             const DiceParsedRoll *roll,
                             const DiceHeld *earlier,
                             DiceSource *source,
                             DiceRollResult *result,
                             DiceArena *arena,
                             GError **error);

/* Marks @dice, which are indices into the @result that it recorded, to be thrown afresh. Call it
 * once, even with none: it also lists the values that stay. */
void dice_recording_choose (DiceRecording *self,
                            const DiceRollResult *result,
                            const guint *dice,
                            guint n_dice);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DiceRecording, dice_recording_clear)

G_END_DECLS

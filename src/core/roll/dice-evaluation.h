#pragma once

#include "roll/dice-roll-result.h"
#include "roll/dice-source.h"

G_BEGIN_DECLS

/* The inside of dice_command_throw(): the walk that throws dice. A function that returns FALSE
 * has set `error`. */

/* Parts in a line. `avg` and repeats could make millions, which nobody would read. */
#define DICE_MAX_PARTS 20000

/* In place of a part that was not recorded. */
#define DICE_NO_PART G_MAXUINT

/* Some of the result's dice. */
typedef struct
{
  guint first;
  guint end;
  /* The part that shows them. */
  guint part;
} DiceRun;

/* In dice-replay.h. */
typedef struct _DiceRecorder DiceRecorder;
typedef struct _DiceReplay DiceReplay;

typedef struct
{
  DiceSource *source;
  GError **error;

  /* Spent on the whole line. */
  gint64 steps;
  gint64 throws;
  guint parts_left;

  /* The one being filled, and the capacity of its arrays. */
  DiceRollResult *result;
  guint parts_capacity;
  guint pools_capacity;
  guint dice_capacity;
  guint throws_capacity;

  /* If not NULL, gets a DiceRun for each pool that adds to the value being worked out. */
  GArray *runs;

  /* The d20 of the latest attack, or NULL; and what it showed. */
  const DiceNode *attack_die;
  gint64 natural;

  /* The rest is NULL outside an amendment. These are the earlier dice for nodes that have no
   * `thrown` of their own, and the last pool that was replayed. */
  const struct _DiceThrownPool *thrown;
  const struct _DiceThrownPool *last_thrown;
  DiceRecorder *recorder;
  /* Of the pool that is being thrown. */
  DiceReplay *replay;
} DiceEvaluation;

/* dice-evaluation.c */
/* Starts on @result, in @storage unless that is NULL. */
void dice_evaluation_begin_result (DiceEvaluation *self,
                                   DiceRollResult *result,
                                   DiceResultStorage *storage);
gboolean dice_evaluation_spend (DiceEvaluation *self, gint64 steps, DiceSpan span);
gboolean dice_evaluation_spend_throws (DiceEvaluation *self, gint64 throws, DiceSpan span);
gpointer dice_evaluation_grow (DiceEvaluation *self,
                               gpointer array,
                               gsize element_size,
                               guint *capacity,
                               guint needed);
guint dice_evaluation_begin_part (DiceEvaluation *self, DicePartKind kind, const char *text);
/* Everything since it began is inside it. */
void dice_evaluation_end_part (DiceEvaluation *self, guint part, DiceNumber value);
void dice_evaluation_add_text (DiceEvaluation *self, const char *text);

/* dice-evaluate.c */
/* Fills the result that has been begun. */
gboolean dice_evaluate_roll (DiceEvaluation *self, const DiceParsedRoll *roll);
gboolean dice_evaluate (DiceEvaluation *self, const DiceNode *node, DiceNumber *value);

/* dice-pool.c */
gboolean dice_evaluate_pool (DiceEvaluation *self, const DiceNode *node, DiceNumber *value);
/* Throws @count dice, with the modifiers of @node. */
gboolean dice_throw_pool (DiceEvaluation *self,
                          const DiceNode *node,
                          gint64 count,
                          const DiceFaces *faces,
                          DiceRun *run,
                          DiceNumber *value);

/* dice-group.c */
gboolean dice_evaluate_group (DiceEvaluation *self, const DiceNode *node, DiceNumber *value);
gboolean dice_evaluate_trials (DiceEvaluation *self, const DiceNode *node, DiceNumber *value);

static inline gboolean
dice_die_is_kept (DiceDie die)
{
  return (die.marks & DICE_MARK_DROPPED) == 0;
}

G_END_DECLS

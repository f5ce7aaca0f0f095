#pragma once

#include "roll/dice-evaluation.h"
#include "rules/dice-game.h"

G_BEGIN_DECLS

/* A rule with a value for each input. A plain value that owns nothing: its game, its nodes and
 * its memory must outlive it. */
typedef struct _DiceCall DiceCall;

struct _DiceCall
{
  const DiceRule *rule;
  DiceValue arguments[DICE_RULE_MAX_INPUTS];
  /* Where errors point. */
  DiceSpan span;

  /* From the result that it amends: see dice-action.h. None for a fresh roll. */
  const DiceGameValue *memory;
  guint n_memory;
};

/* With every input at its default. */
void dice_call_init (DiceCall *self, const DiceRule *rule, DiceSpan span);

/* Sets a number, switch or choice. Outside its range, fails with an `impossible` error at @span
 * that names the range. Notation is set by assigning to `arguments[input].node`. */
gboolean
dice_call_set_number (DiceCall *self, guint input, gint64 number, DiceSpan span, GError **error);

/* Called before each named pool is thrown; for notation that is thrown several times, with each
 * @repeat from 0. */
typedef void (*DicePoolFunc) (const char *pool, guint repeat, gpointer user_data);

/* Throws it into the result that @evaluation has begun, and sets that result's `total` and `game`.
 * The result points into @arena and into all that the call does. Its kind, expression, name and
 * hints are left to the caller. @func may be NULL. */
gboolean dice_call_throw (const DiceCall *self,
                          DiceEvaluation *evaluation,
                          DiceArena *arena,
                          DicePoolFunc func,
                          gpointer user_data);

G_END_DECLS

#pragma once

#include "command/dice-line-outcome.h"
#include "roll/dice-source.h"

G_BEGIN_DECLS

/* Throws @line, into its own arena, so on one thread at a time. Takes over the reference to it,
 * even when it fails: counting a second would slow every roll. Its results without a name take
 * @name, which may be NULL; `time` is left to the caller. */
DiceLineOutcome *
dice_command_throw (DiceCommand *line, const char *name, DiceSource *source, GError **error);

G_END_DECLS

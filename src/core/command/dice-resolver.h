#pragma once

#include "parse/dice-line-parser.h"
#include "parse/dice-possible.h"

G_BEGIN_DECLS

/* The inside of dice_command_resolve(): the rolls of one text, as they are gathered. A function
 * that fails has set `line.parser.error`. */
typedef struct
{
  DiceLineParser line;
  /* Where the text starts in `line.folded`. */
  const char *start;

  DiceParsedRoll *rolls;
  guint n_rolls;
  guint capacity;
  guint n_results;
  DiceCost cost;

  /* The characters of the saved rolls that the text has named, with their variables. */
  guint saved_length;
  /* As in DiceOrigin, and the place that is being read. */
  guint64 saved_rolls;
  guint place;
  /* If the whole text is one of those, its name. */
  const char *name;
} DiceResolver;

gboolean dice_resolver_init (DiceResolver *self,
                             const char *text,
                             gssize length,
                             const DiceScope *scope,
                             DiceArena *arena,
                             GError **error);

/* Adds a copy of @roll, unless it is impossible or takes the line past a limit. */
gboolean dice_resolver_add (DiceResolver *self, const DiceParsedRoll *roll);

/* Adds the roll in @frame, which names no saved roll. Returns where it ends. */
const char *dice_resolver_read_roll (DiceResolver *self, DiceFrame *frame);

/* Fails if no roll was added. */
gboolean dice_resolver_finish (DiceResolver *self);

/* All the rolls of a text that names no saved roll. */
gboolean dice_resolver_read_all (DiceResolver *self);

G_END_DECLS

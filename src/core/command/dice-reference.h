#pragma once

#include "parse/dice-line-parser.h"

G_BEGIN_DECLS

/* A name in a line, and what is written around it to change what it names:
 *
 *   reference = [advantage] name {option} [notation {option}]
 *   option    = advantage | "crit" | variable "=" value
 *
 * The notation starts with an operator or a comparison: `Longbow adv + 1d4 vs AC 16 dex=1`.
 * Positions are in the folded text. */
typedef struct
{
  const char *name;
  const char *name_end;

  /* Where these words stand, or NULL. */
  const char *advantage;
  const char *advantage_end;
  gboolean keeps_highest;
  const char *critical;
  const char *critical_end;

  DiceOverride *overrides;
  /* Where the notation starts, or NULL. */
  const char *notation;
  /* Where the last option or the notation ends. */
  const char *end;
} DiceReference;

/* Whether @name, as it was typed, is what is looked for. */
typedef gboolean (*DiceReferenceFunc) (const char *name, gpointer user_data);

/* Finds the longest name that @func accepts in the roll at @start. A name counts only if an option,
 * notation or the end of the roll follows it: `Fire Bolt+1` tries “Fire Bolt”, but not “Fire”. */
gboolean dice_reference_find (DiceReference *self,
                              const DiceFolded *folded,
                              const char *start,
                              const DiceFrame *frame,
                              DiceReferenceFunc func,
                              gpointer user_data);

/* Takes from @frame what it mistook for a heading or repeats, but is part of the name. */
void dice_reference_trim_frame (const DiceReference *self, DiceFrame *frame);

/* Before the options are read: whether notation follows them. */
gboolean dice_reference_has_notation (const DiceReference *self);

/* Reads the options after a name that was found, and blanks them in the folded text so that only
 * the notation is left. */
gboolean dice_reference_read_options (DiceReference *self, DiceLineParser *line);

/* Whether the roll in @frame is a name with only `adv` or `dis` after it, and no colon. */
gboolean dice_frame_is_bare_advantage (const DiceFrame *frame);

/* Whether the roll in which @at lies ends there. */
gboolean dice_reference_is_end (const char *at);

/* After the character at @at, or after the brackets that open there. */
const char *dice_reference_skip_piece (const char *at);

/* After `adv`, `with advantage` or `(adv)`, or NULL. */
const char *dice_reference_skip_advantage (const char *at, gboolean *keeps_highest);

G_END_DECLS

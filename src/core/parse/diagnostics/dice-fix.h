#pragma once

#include "parse/dice-parser.h"

G_BEGIN_DECLS

/* Offer @line with one edit as a fix of @error. Offer freely: dice_command_resolve() keeps only
 * those that work. */
void dice_fix_replace (GError *error, const char *line, DiceSpan span, const char *replacement);
void dice_fix_insert (GError *error, const char *line, guint offset, const char *insertion);
void dice_fix_printf (GError *error, const char *line, DiceSpan span, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
/* With `count#roll` in place of @span. All three are spans of @line. */
void
dice_fix_repeat (GError *error, const char *line, DiceSpan span, DiceSpan count, DiceSpan roll);

/* dice_fix_replace() for the parser's own line and error. */
static inline void
dice_offer (DiceParser *self, DiceSpan span, const char *replacement)
{
  dice_fix_replace (*self->error, dice_parser_get_source (self), span, replacement);
}

/* Whether one slip of the finger turns @meant into @typed, letter case aside. */
gboolean dice_fix_is_near (const char *typed, const char *meant);

/* For printf()'s "%.*s". */
#define DICE_SLICE(line, span) (int) ((span).end - (span).start), (line) + (span).start

G_END_DECLS

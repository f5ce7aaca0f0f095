#pragma once

#include "parse/dice-frame.h"
#include "parse/dice-parser.h"
#include "tree/dice-parsed-roll.h"

G_BEGIN_DECLS

/* Parses the notation in one line, a roll at a time. It knows variables, but no other names: its
 * caller walks the line with dice_frame_read_head(), and decides what is notation. A function that
 * fails has set the error that was given to dice_line_parser_init(). */
typedef struct
{
  DiceParser parser;
  DiceFolded folded;
  DiceToken *tokens;
  /* The roll before this one, if that was notation; or whether it was a game's. */
  const DiceNode *previous;
  gboolean is_after_game;
} DiceLineParser;

/* Returns where the line starts in `folded`, or NULL. @error must not be NULL. */
const char *dice_line_parser_init (DiceLineParser *self,
                                   const char *text,
                                   gssize length,
                                   const DiceScope *scope,
                                   DiceArena *arena,
                                   GError **error);

gboolean
dice_line_parser_read_repeats (DiceLineParser *self, const DiceFrame *frame, guint *repeats);

/* Returns where the roll ends. */
const char *
dice_line_parser_read_roll (DiceLineParser *self, DiceFrame *frame, DiceParsedRoll *roll);

/* Parses the text from @start to @end as one value, without a name or repeats. */
DiceNode *dice_line_parser_read_value (DiceLineParser *self, const char *start, const char *end);

/* Parses the `+1d4 vs 15` after a name that ends at @name_end, as if the name were a variable that
 * holds @value. Sets @end to where the notation ends. */
DiceNode *dice_line_parser_read_after_name (DiceLineParser *self,
                                            DiceNode *value,
                                            const char *name_end,
                                            const char **end);

/* Reads what stands at @at after a roll that @span covers, which may give @frame a name. Returns
 * where that ends. */
const char *dice_line_parser_read_trailing_name (DiceLineParser *self,
                                                 DiceFrame *frame,
                                                 DiceSpan span,
                                                 const char *at);

/* The hints since the last call. NULL-terminated, never NULL. */
const char *const *dice_line_parser_take_hints (DiceLineParser *self);

G_END_DECLS

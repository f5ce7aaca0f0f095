#pragma once

#include "base/dice-fold.h"
#include "parse/dice-scope.h"
#include "parse/dice-token.h"
#include "tree/dice-tree.h"

G_BEGIN_DECLS

/* What the parser's files share. The grammar is at the head of dice-parser.c, which also names the
 * file for each part. A function that fails has set `error`. */

/* One level of nesting: the tokens between two brackets or commas. Whether a comparison counts or
 * checks depends on what else is at its level. */
typedef struct
{
  const DiceToken *first;
  /* Without `vs` and the conditions of modifiers; 0 until they are counted. */
  guint n_comparisons;
  /* The last comparison that counted dice, and the last that made a check. */
  const DiceToken *count;
  const DiceToken *check;
  gboolean is_after_check;
  gboolean has_added_term;
  guint n_unlabelled_dice;
} DiceLevel;

/* The tokens being parsed: those of a roll, or of a variable's value. */
typedef struct _DiceParserInput DiceParserInput;

struct _DiceParserInput
{
  const DiceFolded *folded;
  const DiceToken *first;
  /* The variable's value as the scope holds it, and the input that named it. */
  const char *value;
  const DiceParserInput *outer;
  /* `adv` as a term, and after one. */
  const DiceToken *advantage_term;
  const DiceToken *advantage;
  gboolean has_unspaced_dice;
};

/* A variable's value for one roll, as in `Stealth dex=1`. A list. */
typedef struct _DiceOverride DiceOverride;

struct _DiceOverride
{
  const char *name;
  const char *value;
  DiceSpan span;
  gboolean is_used;
  DiceOverride *next;
};

/* More would bury the reading. */
#define DICE_MAX_HINTS 6

typedef struct
{
  DiceArena *arena;
  const DiceScope *scope;
  /* These come before the scope. */
  DiceOverride *overrides;
  /* Never NULL. */
  GError **error;

  DiceParserInput *input;
  /* The next one. */
  const DiceToken *token;
  DiceLevel *level;
  guint depth;
  /* Of the line, with the variables met so far. */
  guint length;
  /* The last variable that was looked up ahead of its turn, which saves parsing it twice. */
  const DiceToken *known_variable;
  DiceNode *known_value;

  /* Whether the line has had a label so far. */
  gboolean has_labels;

  /* Holds up to DICE_MAX_HINTS and a NULL; or NULL while there are none. */
  const char **hints;
  /* The format of each, so that one kind of hint is given once. */
  const char **hint_formats;
  guint n_hints;
} DiceParser;

/* dice-parser.c */
DiceNode *dice_parse_input (DiceParser *self, DiceParserInput *input);
DiceNode *dice_parse_brackets (DiceParser *self);
gboolean dice_parse_close (DiceParser *self, const DiceToken *open);
gboolean dice_parser_descend (DiceParser *self);

/* dice-pool-parser.c */
DiceNode *dice_parse_pool (DiceParser *self, DiceNode *count);
gboolean dice_parse_modifiers (DiceParser *self, DiceNode *node);
/* One die with as many sides as @number says. */
DiceNode *dice_pool_from_sides (DiceParser *self, DiceNode *number);

/* dice-variables.c */
DiceNode *dice_parse_variable (DiceParser *self, const DiceToken *token);

/* A whole number, written out or in a variable, with any minus before it. */
typedef struct
{
  gint64 value;
  /* The token after it; NULL if none is there. */
  const DiceToken *next;
} DiceWhole;

gboolean dice_parser_peek_whole (DiceParser *self, const DiceToken *token, DiceWhole *whole);

static inline const char *
dice_parser_get_source (const DiceParser *self)
{
  return self->input->folded->source;
}

static inline DiceSpan
dice_span_join (DiceSpan first, DiceSpan last)
{
  return (DiceSpan){ first.start, last.end };
}

/* From @first to the last token that was taken. */
static inline DiceSpan
dice_parser_span_since (const DiceParser *self, DiceSpan first)
{
  return dice_span_join (first, self->token[-1].span);
}

G_END_DECLS

#pragma once

#include "base/dice-fold.h"
#include "base/dice-function.h"
#include "tree/dice-modifier.h"

G_BEGIN_DECLS

/* The vocabulary: what stands at a place in folded text. A function that skips something
 * returns what follows it, or NULL if it is not there. */

/* One of @words, which are separated by spaces, as a whole word. */
const char *dice_skip_word (const char *at, const char *words);

/* Whether one of @words is among those from @start to @end. */
gboolean dice_words_contain (const char *start, const char *end, const char *words);

/* The 3 of "keep three" or "reroll threes", or 0. */
guint dice_find_number_word (const char *start, const char *end);

/* "vs", "vs. AC", "DC". */
const char *dice_skip_versus (const char *at);
/* "adv", "disadvantage". */
const char *dice_skip_advantage (const char *at, gboolean *keeps_highest);
/* "with" or "at", and the spaces before one of those. */
const char *dice_skip_advantage_link (const char *at);
/* "+7 to hit", up to the number's end. */
const char *dice_skip_attack_bonus (const char *at);
const char *dice_skip_compare (const char *at, DiceCompare *compare);
/* "@name". */
const char *dice_skip_variable (const char *at);
/* The name of a function, whatever follows it. */
const char *dice_skip_function (const char *at, const DiceFunction **function);
/* A modifier's letters, or an alias of them. */
const char *dice_skip_modifier (const char *at, DiceModifierKind *kind);
/* "keep the best", "drop lowest". */
const char *dice_skip_selection (const char *at, DiceModifierKind *kind);
/* The words of a label or name, up to an operator or dice. Returns @at if there are none. */
const char *dice_skip_plain_words (const char *at);

/* A word of the notation that may follow a term: "plus", "vs", "adv". */
gboolean dice_starts_keyword (const char *at);
/* "d6", "dF", "W20": a die without its count. */
gboolean dice_starts_die (const char *at);
/* That, with or without a count; or a stat block. */
gboolean dice_starts_dice (const char *at);
/* A function with its bracket, or a constant. */
gboolean dice_starts_call (const char *at);
/* After any spaces: a number, bracket, die, function or variable. */
gboolean dice_starts_operand (const char *at);
gboolean dice_starts_signed_operand (const char *at);
/* Modifiers that may stand after a space, because they cannot be a label. */
gboolean dice_starts_spaced_modifiers (const char *at);

/* The bracket, of any shape, that closes the one at @open; or NULL. */
const char *dice_find_closing_bracket (const char *open);
/* The first dice from @start to @end, or NULL. */
const char *dice_find_dice (const char *start, const char *end);

G_END_DECLS

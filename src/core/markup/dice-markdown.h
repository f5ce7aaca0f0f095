#pragma once

#include "markup/dice-html.h"

G_BEGIN_DECLS

/* Markdown's marks, on which the scanner, the tables and the page must agree. Each function looks
 * at one position, and no further than the next mark of its kind, so a pass over a text is linear.
 */

/* Whether the line break at @p is followed by an empty line. */
gboolean dice_is_blank_line (const char *p, const char *end);

/* Whether the line from @start to @end is like the `|---|:-:|` under a table's header. */
gboolean dice_is_delimiter_row (const char *start, const char *end);

/* Whether the one `*` at @star is a multiplication, not emphasis. */
gboolean dice_star_multiplies (const char *text, const char *star, const char *end);

/* Each of these returns what follows the thing that starts at @p, or NULL if none does. */

/* The `(address)` of a link. */
const char *dice_find_link_end (const char *p, const char *end);

/* `[[…]]`. @words is set to what a wiki would show of it: the `b` of `[[a|b]]`, else the `a`. */
const char *dice_find_bracketed_end (const char *p, const char *end, const char **words);

/* An element whose tag @matches, if it closes in its paragraph and before the next such. */
const char *
dice_find_element_end (const char *p, const char *end, gboolean (*matches) (const DiceTag *));

/* A comment, `<!-- … -->` or `%% … %%`, or a hidden element. */
const char *dice_find_hidden_end (const char *text, const char *p, const char *end);

/* `~~…~~`, <del> or the like. */
const char *dice_find_struck_end (const char *text, const char *p, const char *end);

/* What a reader sees of the bytes from @start to @end, on one line and as valid UTF-8. Of a
 * `[[…]]` that is its words, unless @keeps_brackets. Returns: (transfer full) */
char *dice_markdown_dup_text (const char *start, const char *end, gboolean keeps_brackets);

G_END_DECLS

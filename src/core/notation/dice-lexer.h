#pragma once

#include "notation/dice-fold.h"
#include "notation/dice-token.h"

G_BEGIN_DECLS

/* Room for the tokens of any roll in @folded. */
DiceToken *dice_lexer_new_tokens (const DiceFolded *folded, DiceArena *arena);

/* Fills @tokens for the roll at @start. It ends at a separator or a trailing name, which is
 * where its END token stands; after an error too, there is one. The first token is `tokens[1]`. */
gboolean dice_lex (const DiceFolded *folded, const char *start, DiceToken *tokens, GError **error);

gboolean dice_refuse_nesting (DiceSpan span, GError **error);

G_END_DECLS

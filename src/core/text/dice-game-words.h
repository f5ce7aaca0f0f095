#pragma once

#include "command/dice-roll-odds.h"
#include "text/dice-text.h"

G_BEGIN_DECLS

/* A game's roll in the user's language. */

/* "Vampire: The Masquerade, Test", or the game's title alone if the roll has the same.
 * Returns: (transfer full) */
char *dice_game_result_dup_title (const DiceGameResult *self);

/* "Blades in the Dark, Action: Dice 3", without a full stop. Returns: (transfer full) */
char *dice_read_call (const DiceCall *call);

void dice_game_result_append_verdict (DiceText *text, const DiceGameResult *self);

/* The flags that are on, then the values: "Glitch, Hits 3". @separator precedes each, unless @text
 * is empty. */
void
dice_game_result_append_values (DiceText *text, const DiceGameResult *self, const char *separator);

/* What a symbol die shows, in characters. */
void dice_symbol_face_append (DiceText *text, const DiceSymbolFace *face, gint64 value);

/* "63% chance of success"; or, where a roll cannot succeed or fail, its likeliest verdict.
 * Returns: (transfer full) */
char *dice_game_odds_describe (const DiceGameOdds *self);

/* The summary for a roll of any kind. Returns: (transfer full) */
char *dice_describe_odds (const DiceParsedRoll *roll, const DiceRollOdds *odds);

/* A summary that is made quickly enough for the main thread: of a heavy roll, the range alone.
 * Returns: (transfer full) (nullable) */
char *dice_describe_odds_quickly (const DiceParsedRoll *roll);

G_END_DECLS

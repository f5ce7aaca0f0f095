#pragma once

#include "base/dice-arena.h"

G_BEGIN_DECLS

/* What a game's roll adds to a DiceRollResult: plain data, which needs no rule to be shown. The
 * outcome's arena keeps all of it. Texts are as the game's file has them, which is what JSON
 * and the history want; show them through dice_game_translate(). */

/* These values are stored: never renumber. */
typedef enum
{
  DICE_TONE_NEUTRAL,
  DICE_TONE_GREAT,
  DICE_TONE_GOOD,
  DICE_TONE_MIXED,
  DICE_TONE_BAD,
  DICE_TONE_AWFUL,
  DICE_N_TONES
} DiceTone;

/* These values are stored: never renumber. */
typedef enum
{
  DICE_COLOR_NONE,
  DICE_COLOR_RED,
  DICE_COLOR_ORANGE,
  DICE_COLOR_YELLOW,
  DICE_COLOR_GREEN,
  DICE_COLOR_BLUE,
  DICE_COLOR_PURPLE,
  DICE_COLOR_BLACK,
  DICE_COLOR_WHITE,
  DICE_N_COLORS
} DiceColor;

/* Sorts the best first. */
int dice_tone_compare (DiceTone a, DiceTone b);

/* As files and JSON spell them: "great", "red". */
const char *dice_tone_to_string (DiceTone tone);
const char *dice_color_to_string (DiceColor color);

typedef struct
{
  const char *id;
  const char *text;
  DiceTone tone;
  gboolean is_success;
} DiceVerdict;

/* A roll that has a value of this id is an attack: repeats of it add that up. */
#define DICE_DAMAGE_ID "damage"

/* A value, or a flag, which is 1 or 0. */
typedef struct
{
  const char *id;
  /* NULL for what is never shown by name. */
  const char *label;
  gint64 value;
} DiceGameValue;

typedef struct
{
  const char *id;
  const char *label;
  /* A few characters that stand for it where there is no drawing. Never NULL, never translated. */
  const char *glyph;
} DiceSymbol;

typedef struct
{
  /* One may be there twice. With none, the face is blank or shows its number. */
  const DiceSymbol *symbols;
  guint n_symbols;
  gboolean shows_number;
} DiceSymbolFace;

/* It is thrown as a die of `n_faces` sides: a DiceDie of value 1 shows `faces[0]`. */
typedef struct
{
  const char *id;
  const DiceSymbolFace *faces;
  guint n_faces;
} DiceSymbolDie;

/* A named pool that was thrown. One without dice is left out, unless it is a bonus other than 0. */
typedef struct
{
  const char *id;
  const char *caption;
  DiceColor color;
  /* NULL for dice with numbers. */
  const DiceSymbolDie *die;
  /* What its kept dice, or its notation, came to. Means nothing for symbol dice. */
  gint64 total;

  /* In the result's `parts`, `pools` and `dice`. Notation such as `2d6+1d4` has several pools,
   * and a bare number none. Between two named pools lies one text part, ", ". */
  guint first_part;
  guint n_parts;
  guint first_pool;
  guint n_pools;
  guint first_die;
  guint n_dice;
} DiceGamePool;

typedef struct
{
  /* In full: "dnd.attack", "vampire". */
  const char *id;
  const char *game_title;
  const char *roll_title;
  /* Of the game's file. */
  const char *hash;
  /* Whether its texts have translations. */
  gboolean is_shipped;

  DiceVerdict verdict;
  /* A sentence with `{name}` for each of `why_values`; or NULL. See dice_game_result_dup_why(). */
  const char *why;
  const DiceGameValue *why_values;
  guint n_why_values;

  /* All of the rule's, on or off. */
  const DiceGameValue *flags;
  guint n_flags;
  /* The first is `total`. */
  const DiceGameValue *values;
  guint n_values;
  /* In the order thrown. */
  const DiceGamePool *pools;
  guint n_pools;

  /* What the rule needs to go on from this result, such as the uses of its actions. Store it,
   * and show none of it. */
  const DiceGameValue *memory;
  guint n_memory;
} DiceGameResult;

/* @text of a game, in the user's language if the game @is_shipped. NULL for NULL. */
const char *dice_game_translate (gboolean is_shipped, const char *text);

/* (transfer full) The sentence with its values put in, or NULL. */
char *dice_game_result_dup_why (const DiceGameResult *self, gboolean translated);

/* The named pool of the result's die at @index, or NULL. */
const DiceGamePool *dice_game_result_find_pool (const DiceGameResult *self, guint index);

/* What a die of @value shows, or NULL if @self has no symbol dice. */
const DiceSymbolFace *dice_game_pool_get_face (const DiceGamePool *self, gint64 value);

/* The one with @id, or NULL. */
const DiceGameValue *dice_game_value_find (const DiceGameValue *values, guint n, const char *id);

/* 0 unless @self, which may be NULL, is an attack. */
gint64 dice_game_result_get_damage (const DiceGameResult *self);

G_END_DECLS

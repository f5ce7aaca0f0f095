#pragma once

#include "roll/dice-game-result.h"
#include "tree/dice-tree.h"

G_BEGIN_DECLS

/* A game's file, read. Immutable, so any thread may use it; references are atomic. Ids are
 * lower-case ASCII. Texts are as the file has them: show them through dice_game_translate(). */
typedef struct _DiceGame DiceGame;

/* What a rule does with its dice. Private to this folder. */
typedef struct _DiceProgram DiceProgram;

#define DICE_GAME_MAX_BYTES 65536
#define DICE_GAME_MAX_RULES 32
#define DICE_RULE_MAX_INPUTS 16

typedef enum
{
  DICE_INPUT_NUMBER,
  DICE_INPUT_SWITCH,
  DICE_INPUT_CHOICE,
  DICE_INPUT_NOTATION,
} DiceInputKind;

/* The value of an input. */
typedef struct
{
  /* A number; 1 or 0 for a switch; the index of a choice. */
  gint64 number;
  /* For notation only, with its spellings set by dice_node_format(). Not owned. */
  const DiceNode *node;
} DiceValue;

typedef struct
{
  const char *id;
  const char *label;
} DiceChoice;

typedef struct
{
  const char *id;
  const char *label;
  DiceInputKind kind;
  /* Both included, also for a switch or choice. For notation, only how far a stepper goes. */
  gint64 min;
  gint64 max;
  /* Of a stepper. The values between are allowed too. */
  gint64 step;
  const DiceChoice *choices;
  guint n_choices;
  DiceValue initial;
  /* `initial` as a line has it: "5", "no", "normal", "1d8". */
  const char *initial_text;

  /* If it is just the number of dice in a pool: that pool's colour, its sides if they are fixed
   * (else 0), and its symbol die (else NULL). */
  DiceColor color;
  guint sides;
  const DiceSymbolDie *die;
} DiceInput;

/* A value or a flag. */
typedef struct
{
  const char *id;
  const char *label;
} DiceOutput;

typedef struct
{
  const char *id;
  const char *label;
  /* 0 for no limit. */
  guint max_uses;
  /* Whether the player picks the dice to throw again, and at most how many; 0 for any number. */
  gboolean is_chosen;
  guint max_chosen;
} DiceAction;

/* One roll of a game. It lives as long as its game. */
typedef struct
{
  const DiceGame *game;
  /* In full: "dnd.attack", "vampire". */
  const char *id;
  const char *title;

  const DiceInput *inputs;
  guint n_inputs;
  /* The notation input named `bonus`, to which a term can be added; or -1. */
  int bonus;

  /* In the order in which they are tried. */
  const DiceVerdict *verdicts;
  guint n_verdicts;
  /* Whether some verdicts are successes and some are not, so that it has a chance of success. */
  gboolean has_success;
  const DiceOutput *flags;
  guint n_flags;
  /* The first is `total`. */
  const DiceOutput *values;
  guint n_values;
  const DiceAction *actions;
  guint n_actions;
  /* Words that, as a mere label, suggest this roll. NULL-terminated, never NULL. */
  const char *const *hints;

  const DiceProgram *program;
} DiceRule;

struct _DiceGame
{
  /* What the ids of its rolls have before the dot. */
  const char *id;
  const char *title;
  /* For search: "5e". NULL-terminated, never NULL, never translated. */
  const char *const *nicknames;
  /* The file, without a byte order mark. */
  const char *text;
  /* The first 16 hexadecimal digits of the SHA-256 of `text`. */
  const char *hash;
  gboolean is_shipped;

  /* At least one. */
  const DiceRule *rules;
  guint n_rules;

  /* Holds all of the above. */
  DiceArena *arena;
};

/* @text may be any bytes; a negative @length means that it ends at a NUL. Fails with a DICE_ERROR
 * whose message starts with the line's number, and whose span is in bytes of @text. */
DiceGame *dice_game_parse (const char *text, gssize length, GError **error);

DiceGame *dice_game_ref (const DiceGame *self);
void dice_game_unref (DiceGame *self);

/* By its full id in any letter case; the game's id alone is its first roll. Or NULL. */
const DiceRule *dice_game_find_rule (const DiceGame *self, const char *id);

/* (transfer full) The file of a copy of @self that has another @id and @title. */
char *dice_game_dup_renamed (const DiceGame *self, const char *id, const char *title);

/* An index, by an id in any letter case; or -1. */
int dice_rule_find_input (const DiceRule *self, const char *id);
int dice_rule_find_action (const DiceRule *self, const char *id);
int dice_input_find_choice (const DiceInput *self, const char *id);

/* Whether it marks successes among the dice of the pool with @id, so that the others add nothing.
 */
gboolean dice_rule_counts_pool (const DiceRule *self, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DiceGame, dice_game_unref)

G_END_DECLS

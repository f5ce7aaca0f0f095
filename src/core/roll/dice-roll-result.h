#pragma once

#include "roll/dice-game-result.h"
#include "roll/dice-table-result.h"
#include "tree/dice-parsed-roll.h"

G_BEGIN_DECLS

/* What happened to a die, or to a member of a group. These values are stored: never renumber. */
typedef enum
{
  /* It does not count. A rerolled die has this too. */
  DICE_MARK_DROPPED = 1 << 0,
  DICE_MARK_EXPLODED = 1 << 1,
  DICE_MARK_REROLLED = 1 << 2,
  DICE_MARK_SUCCESS = 1 << 3,
  DICE_MARK_FAILURE = 1 << 4,
  DICE_MARK_CRITICAL = 1 << 5,
  DICE_MARK_FUMBLE = 1 << 6,
  /* A success that counts twice. It has DICE_MARK_SUCCESS too. */
  DICE_MARK_DOUBLE = 1 << 7,
} DiceMarks;

/* What a die with @marks adds to a count: -1 to 2. */
static inline int
dice_marks_get_score (DiceMarks marks)
{
  return ((marks & DICE_MARK_SUCCESS) != 0) + ((marks & DICE_MARK_DOUBLE) != 0) -
         ((marks & DICE_MARK_FAILURE) != 0);
}

/* Eight bytes, because a result may hold a million. */
typedef struct
{
  guint64 marks : 8;
  /* After compounding, penetrating and clamping. */
  gint64 value : 56;
} DiceDie;

/* Dice that were thrown together. */
typedef struct
{
  DiceFaces faces;
  /* In the result's `dice`, in the order shown. */
  guint first_die;
  guint n_dice;
  /* In the result's `throws`: the bare faces, in the order thrown. None where the dice's values
   * are just that. */
  guint first_throw;
  guint n_throws;
} DicePool;

/* These values are stored: never renumber. */
typedef enum
{
  /* A number, an operator with its spaces, or a bracket. */
  DICE_PART_TEXT,
  DICE_PART_LABEL,
  /* Shown as its inner parts, its text, then the dice of `pool`. */
  DICE_PART_POOL,
  /* A group, or `avg` and its kin. Shown as its inner parts, then its text. */
  DICE_PART_GROUP,
  /* One member of those, with `marks`. Shown as its inner parts. Outside any group, it is the
   * right side of a check, and its text is the comparison. */
  DICE_PART_MEMBER,
} DicePartKind;

/* A piece of the breakdown. The parts are a tree, flattened: each is followed by the `n_inner`
 * parts inside it. */
typedef struct
{
  DicePartKind kind;
  DiceMarks marks;
  guint n_inner;
  guint pool;
  /* Never NULL. */
  const char *text;
  /* Of a pool, group or member. */
  double value;
} DicePart;

typedef struct
{
  const char *label;
  double total;
} DiceSubtotal;

/* Where the arrays of an everyday result lie, which saves allocating each. */
typedef struct
{
  DicePart parts[10];
  DicePool pools[3];
  DiceDie dice[16];
  gint64 throws[16];
} DiceResultStorage;

/* One roll, thrown. It needs no tree, so the history can store it and show it for ever.
 * Immutable once it is in a DiceLineOutcome. */
typedef struct
{
  const char *expression;
  const char *name;
  DiceKind kind;
  /* Of a check, its left side. */
  double total;
  struct
  {
    DiceCompare compare;
    double target;
    gboolean passed;
  } check;
  /* Of a game's roll; else NULL. */
  const DiceGameResult *game;
  /* Of a draw from a table; else NULL. */
  const DiceTableResult *table;
  /* NULL-terminated, never NULL. Empty in a stored result. */
  const char *const *hints;

  DicePart *parts;
  guint n_parts;
  /* In the order thrown. */
  DicePool *pools;
  guint n_pools;
  DiceDie *dice;
  guint n_dice;
  gint64 *throws;
  guint n_throws;
  DiceSubtotal *subtotals;
  guint n_subtotals;
  /* The arrays above are from g_malloc(), unless they point into this. Not owned; may be NULL. */
  DiceResultStorage *storage;

  /* Dice that were cut from an abridged result. Its pools and parts still refer to them, so check
   * an index against `n_pools`, `n_dice` or `n_throws` before using it. */
  guint n_dice_omitted;
} DiceRollResult;

/* Whether @array is one of those in its `storage`. */
static inline gboolean
dice_roll_result_storage_holds (const DiceRollResult *self, gconstpointer array)
{
  return (guintptr) array - (guintptr) self->storage < sizeof (DiceResultStorage);
}

/* Frees its arrays. */
void dice_roll_result_clear (DiceRollResult *self);

/* The part that is the right side of a check, or NULL. */
const DicePart *dice_roll_result_get_target (const DiceRollResult *self);

/* How many faces the pool threw, and the one at @index. Not for an abridged result. */
guint dice_pool_count_throws (const DicePool *pool);
gint64 dice_roll_result_get_throw (const DiceRollResult *self, const DicePool *pool, guint index);

/* A natural 20 or 1, which the window celebrates. Of several, the earlier in this list counts. */
typedef enum
{
  DICE_NATURAL_NONE,
  DICE_NATURAL_20,
  DICE_NATURAL_1,
  DICE_NATURAL_20_DROPPED,
  DICE_NATURAL_1_DROPPED,
} DiceNatural;

/* A larger pool of d20 is no single attack or check. Advantage throws two, Elven Accuracy three. */
#define DICE_MAX_NATURAL_DICE 3

/* Looks only at pools of up to that many d20. */
DiceNatural dice_roll_result_get_natural (const DiceRollResult *self);

G_END_DECLS

#pragma once

#include "base/dice-function.h"
#include "tree/dice-modifier.h"

#include <stdbool.h>

G_BEGIN_DECLS

typedef enum
{
  /* `value`. Negative only where a variable stood. */
  DICE_NODE_NUMBER,
  /* `left` dice of `right` sides, both rounded down, then `modifiers`. Where the sides are
   * written out, `right` is NULL and `faces` has them. */
  DICE_NODE_POOL,
  /* `op`, which is ADD or SUBTRACT, before `left`. */
  DICE_NODE_SIGN,
  /* `left` `op` `right`. */
  DICE_NODE_BINARY,
  /* `left` `compare` `right`: 1 or 0. */
  DICE_NODE_CHECK,
  /* `left` in brackets. Variables and stat blocks end up as these. */
  DICE_NODE_BRACKET,
  /* `function` of `members`. The parser has made the 6 of avg(3,6) a die. */
  DICE_NODE_CALL,
  /* The sum of `members`, after `modifiers`. With one member, keeps and drops act on the dice
   * inside it: they are ranked by value, and a kept die that is subtracted stays subtracted. */
  DICE_NODE_GROUP,
} DiceNodeKind;

/* Immutable once its line is parsed, so any thread may read it. */
typedef struct _DiceNode DiceNode;

struct _DiceNode
{
  DiceNodeKind kind;
  DiceSpan span;
  DiceOperator op;
  DiceCompare compare;
  guint n_members;

  /* Whether a die may be thrown at or below this node. */
  bool has_dice;
  /* Whether `value` holds what the node always works out to. */
  bool is_constant;
  /* Of a check: it was written `vs`, which unlike `>=` can follow a count. */
  bool is_versus;
  /* Of a check that `is_versus`: it was written `vs AC`. See dice_node_find_attack_die(). */
  bool is_attack;
  /* Of a bracket: it stands for a variable. */
  bool is_variable;

  DiceNumber value;
  DiceNode *left;
  DiceNode *right;
  DiceNode **members;
  const DiceFunction *function;
  DiceFaces faces;
  DiceModifier *modifiers;
  /* In an amendment, the dice that it threw before: see dice-thrown.h. */
  const struct _DiceThrownPool *thrown;

  const char *label;
  /* For the breakdown, in canonical form. Set by dice_node_format() for a constant term, for a
   * pool (without a count or sides that are rolled), and for a group (its modifiers only). */
  const char *text;
};

/* Whether one of its modifiers has any of @traits. */
static inline gboolean
dice_node_has_trait (const DiceNode *node, DiceTraits traits)
{
  return dice_modifier_find (node->modifiers, traits) != NULL;
}

/* Whether its value is a count of successes. */
static inline gboolean
dice_node_is_counted (const DiceNode *node)
{
  return dice_node_has_trait (node, DICE_TRAIT_COUNTS);
}

/* A term of a sum. */
typedef struct
{
  const DiceNode *node;
  gboolean subtracted;
} DiceTerm;

/* (transfer full): the DiceTerms of the sum at @node, left to right; one, if it is no sum. With
 * @open_brackets, the sums inside brackets and signs are taken apart too. */
GArray *dice_node_list_terms (const DiceNode *node, gboolean open_brackets);

/* Calls @func on @node and all below it, in the order written, until one returns TRUE. */
typedef gboolean (*DiceNodeFunc) (const DiceNode *node, gpointer user_data);
const DiceNode *dice_node_find (const DiceNode *node, DiceNodeFunc func, gpointer user_data);

/* The faces of a pool, if no throw decides them. */
gboolean dice_node_get_faces (const DiceNode *pool, DiceFaces *faces);

/* The fewest and the most dice, or members of a group, that are still kept when @modifier has
 * its turn; with NULL, in the end. Of a count that a throw decides, nothing is known. */
typedef struct
{
  gint64 fewest;
  gint64 most;
} DiceBounds;

#define DICE_UNBOUNDED G_MAXINT64

DiceBounds dice_node_count_kept (const DiceNode *node, const DiceModifier *modifier);

/* Whether the count and the sides of @pool are both constant. */
gboolean dice_node_has_fixed_size (const DiceNode *pool);

/* Whether it is a pool of exactly @count dice, written out. */
gboolean dice_node_has_count (const DiceNode *node, gint64 count);

gboolean dice_node_is_sum (const DiceNode *node);
/* A group of one member, whose keeps and drops act on the dice inside: `{4d6+3d8}kh1`. */
gboolean dice_node_selects_inner_dice (const DiceNode *node);
gboolean dice_node_is_d20 (const DiceNode *node);
/* At or below @node. */
gboolean dice_node_has_d20 (const DiceNode *node);
/* The first 1d20 at or below @node that advantage could throw twice, or NULL. */
const DiceNode *dice_node_find_single_d20 (const DiceNode *node);
/* In a check written `vs AC`, a natural 20 hits and a natural 1 misses. Returns the node whose
 * value is that die: `2d20kh1` in `2d20kh1+5 vs AC 15`. NULL for any other node, and unless the
 * left side keeps exactly one d20. */
const DiceNode *dice_node_find_attack_die (const DiceNode *check);
/* A pool of one die whose sides are written out, without modifiers. */
gboolean dice_node_is_plain_die (const DiceNode *node);

G_END_DECLS

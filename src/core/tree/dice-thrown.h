#pragma once

#include "base/dice-arena.h"
#include "tree/dice-tree.h"

G_BEGIN_DECLS

/* The dice on the table after a roll, with which throw caused which. An amendment runs the roll
 * again over them: each throw shows its old face, unless it was chosen. Then it is thrown afresh,
 * and the throws that it caused go with it. */

typedef struct _DiceThrownFace DiceThrownFace;

struct _DiceThrownFace
{
  gint64 face;
  gboolean is_chosen;
  /* Whether it was thrown afresh, and not carried over from an earlier roll. */
  gboolean is_fresh;

  /* The throw that led to it by an explosion or a reroll, and the position of that modifier. */
  DiceThrownFace *cause;
  guint modifier;
  /* A list of those that it led to. */
  DiceThrownFace *effects;
  DiceThrownFace *next;
};

/* One of a pool's first dice. */
typedef struct
{
  DiceThrownFace first;
  /* Once dice are chosen: the values of it and its extra dice that stay, and how many of them are
   * thrown afresh. */
  gint64 *values;
  guint n_values;
  guint n_chosen;
} DiceThrownDie;

/* A list, in the order thrown. */
typedef struct _DiceThrownPool DiceThrownPool;

struct _DiceThrownPool
{
  /* That of its node, which finds the node again in a copy of the tree. */
  DiceSpan span;
  DiceFaces faces;
  DiceThrownDie *dice;
  guint n_dice;
  gint64 value;
  DiceThrownPool *next;
  /* The same for all of one list. */
  gconstpointer list;
};

/* The first in @list that @node threw, or NULL. */
const DiceThrownPool *dice_thrown_pool_find (const DiceThrownPool *list, const DiceNode *node);
/* Whether its dice are of this kind, and so can stay. */
gboolean dice_thrown_pool_has_faces (const DiceThrownPool *self, const DiceFaces *faces);
gboolean dice_thrown_pool_has_chosen (const DiceThrownPool *self);

/* A copy of @root whose dice are those of @list, for the evaluator and the odds alike. */
DiceNode *
dice_node_with_thrown (const DiceNode *root, const DiceThrownPool *list, DiceArena *arena);

G_END_DECLS

#pragma once

#include "base/dice-arena.h"

G_BEGIN_DECLS

/* These values are stored: never renumber. */
typedef enum
{
  DICE_AMENDMENT_REROLL,
  DICE_AMENDMENT_ADD,
  /* One of a game's own. */
  DICE_AMENDMENT_ACTION,
  /* Twice the dice: those on the table stay, and as many join them. */
  DICE_AMENDMENT_CRITICAL,
} DiceAmendmentKind;

/* A change to one result of a line that has been thrown. */
typedef struct
{
  DiceAmendmentKind kind;
  /* Which result, from 0. */
  guint result;
  /* The term to add, or the id of the action. */
  const char *text;
  /* The chosen dice, as indices into the result's `dice`. */
  const guint *dice;
  guint n_dice;
  /* Whether a term goes to the damage of a game's attack, and not to its bonus. */
  gboolean to_damage;
} DiceAmendment;

/* An amendment that was made, as the history tells it. */
typedef struct
{
  DiceAmendmentKind kind;
  guint result;
  /* The term with its sign, or the action's label as the game's file has it; else empty. */
  const char *text;
  guint n_rerolled;
  /* What the result was before: its total; for a game its verdict, or else NULL; and for a game's
   * attack its damage, or else 0. */
  double total_before;
  const char *verdict_before;
  gint64 damage_before;
} DiceAmendmentStep;

/* How an outcome came from another. It needs that one no more, which may have been deleted. */
typedef struct
{
  /* The `token` of that outcome. */
  gint64 parent;
  /* The latest few since the line was first thrown, in order; at least one. */
  const DiceAmendmentStep *steps;
  guint n_steps;

  /* Of the result that the last step changed, in rising order: which of its throws, counted through
   * its pools, and which of its dice are new. All others are carried over. */
  const guint32 *fresh_throws;
  guint n_fresh_throws;
  const guint32 *fresh_dice;
  guint n_fresh_dice;
} DiceLineage;

static inline const DiceAmendmentStep *
dice_lineage_get_last_step (const DiceLineage *self)
{
  return &self->steps[self->n_steps - 1];
}

/* Whether the dice of that @result were doubled. @self may be NULL. */
static inline gboolean
dice_lineage_has_critical (const DiceLineage *self, guint result)
{
  for (guint i = 0; self != NULL && i < self->n_steps; i++)
    if (self->steps[i].result == result && self->steps[i].kind == DICE_AMENDMENT_CRITICAL)
      return TRUE;
  return FALSE;
}

G_END_DECLS

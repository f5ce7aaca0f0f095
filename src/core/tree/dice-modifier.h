#pragma once

#include "base/dice-condition.h"
#include "base/dice-error.h"

G_BEGIN_DECLS

typedef enum
{
  DICE_MODIFIER_EXPLODE,
  DICE_MODIFIER_EXPLODE_ONCE,
  DICE_MODIFIER_COMPOUND,
  DICE_MODIFIER_PENETRATE,
  DICE_MODIFIER_COMPOUND_PENETRATE,
  DICE_MODIFIER_REROLL,
  DICE_MODIFIER_REROLL_ONCE,
  DICE_MODIFIER_UNIQUE,
  DICE_MODIFIER_UNIQUE_ONCE,
  DICE_MODIFIER_KEEP_HIGHEST,
  DICE_MODIFIER_KEEP_LOWEST,
  DICE_MODIFIER_DROP_HIGHEST,
  DICE_MODIFIER_DROP_LOWEST,
  DICE_MODIFIER_MINIMUM,
  DICE_MODIFIER_MAXIMUM,
  DICE_MODIFIER_SUCCESS,
  DICE_MODIFIER_FAILURE,
  DICE_MODIFIER_DOUBLE,
  DICE_MODIFIER_CRITICAL,
  DICE_MODIFIER_FUMBLE,
  DICE_MODIFIER_SORT_ASCENDING,
  DICE_MODIFIER_SORT_DESCENDING,
  DICE_N_MODIFIERS
} DiceModifierKind;

/* Properties of a kind of modifier. Code tests these, so that it need not list kinds. */
typedef enum
{
  DICE_TRAIT_EXPLODES = 1 << 0,
  DICE_TRAIT_COMPOUNDS = 1 << 1,
  DICE_TRAIT_PENETRATES = 1 << 2,
  DICE_TRAIT_REROLLS = 1 << 3,
  DICE_TRAIT_UNIQUE = 1 << 4,
  DICE_TRAIT_ONCE = 1 << 5,
  DICE_TRAIT_KEEPS = 1 << 6,
  DICE_TRAIT_DROPS = 1 << 7,
  /* Of a keep or drop: it names the highest dice. */
  DICE_TRAIT_HIGHEST = 1 << 8,
  DICE_TRAIT_CLAMPS = 1 << 9,
  DICE_TRAIT_COUNTS = 1 << 10,
  DICE_TRAIT_MARKS = 1 << 11,
  DICE_TRAIT_SORTS = 1 << 12,
  /* It changes each die on its own, in a way that no other trait names. */
  DICE_TRAIT_ALTERS = 1 << 13,

  DICE_TRAITS_SELECT = DICE_TRAIT_KEEPS | DICE_TRAIT_DROPS,
  /* After these, a die may have a value that is on none of its faces. */
  DICE_TRAITS_REVALUE =
      DICE_TRAIT_COMPOUNDS | DICE_TRAIT_PENETRATES | DICE_TRAIT_CLAMPS | DICE_TRAIT_ALTERS,
  /* These apply after all others, wherever they are written. */
  DICE_TRAITS_LAST = DICE_TRAIT_COUNTS | DICE_TRAIT_MARKS | DICE_TRAIT_SORTS,
  DICE_TRAITS_OF_GROUPS = DICE_TRAITS_SELECT | DICE_TRAIT_COUNTS | DICE_TRAIT_SORTS,
} DiceTraits;

/* What follows a modifier's letters. */
typedef enum
{
  DICE_ARGUMENT_NONE,
  /* How many dice; 1 if left out. */
  DICE_ARGUMENT_COUNT,
  /* A number that must be there. */
  DICE_ARGUMENT_VALUE,
  /* A condition, and what holds without one. */
  DICE_ARGUMENT_CONDITION,
  DICE_ARGUMENT_CONDITION_OR_HIGHEST,
  DICE_ARGUMENT_CONDITION_OR_LOWEST,
  DICE_ARGUMENT_CONDITION_OR_ANY,
} DiceArgument;

typedef struct
{
  /* In canonical form. */
  const char *symbol;
  DiceArgument argument;
  DiceTraits traits;
} DiceModifierInfo;

extern const DiceModifierInfo dice_modifier_table[DICE_N_MODIFIERS];

/* A list, in the order written. */
typedef struct _DiceModifier DiceModifier;

struct _DiceModifier
{
  DiceModifierKind kind;
  DiceSpan span;
  /* Of a keep, drop or clamp. */
  gint64 amount;
  /* Of the kinds that take one. Only `u` and `uo` may lack it, and then any value meets it. */
  DiceCondition *condition;
  DiceModifier *next;
};

/* Whether it has any of @traits. */
static inline gboolean
dice_modifier_is (const DiceModifier *self, DiceTraits traits)
{
  return (dice_modifier_table[self->kind].traits & traits) != 0;
}

/* The first in the list with any of @traits, or of @kind. */
const DiceModifier *dice_modifier_find (const DiceModifier *list, DiceTraits traits);
const DiceModifier *dice_modifier_find_kind (const DiceModifier *list, DiceModifierKind kind);
/* NULL for an empty list. */
DiceModifier *dice_modifier_last (DiceModifier *list);

/* How many of @n_dice a keep or drop leaves, and whether those are the highest. */
gint64 dice_modifier_n_kept (const DiceModifier *self, gint64 n_dice);
gboolean dice_modifier_keeps_highest (const DiceModifier *self);

/* Which of @n_dice, ranked from the lowest, the keeps and drops from @first up to @end leave. */
typedef struct
{
  gint64 first;
  gint64 end;
} DiceRanks;

DiceRanks
dice_modifier_rank_kept (const DiceModifier *first, const DiceModifier *end, gint64 n_dice);

/* A die's value after `min` or `max`. */
gint64 dice_modifier_clamp (const DiceModifier *self, gint64 value);

G_END_DECLS

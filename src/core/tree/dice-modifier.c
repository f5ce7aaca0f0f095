#include "tree/dice-modifier.h"

/* clang-format off */
const DiceModifierInfo dice_modifier_table[DICE_N_MODIFIERS] = {
  [DICE_MODIFIER_EXPLODE]            = { "!",   DICE_ARGUMENT_CONDITION_OR_HIGHEST, DICE_TRAIT_EXPLODES },
  [DICE_MODIFIER_EXPLODE_ONCE]       = { "!o",  DICE_ARGUMENT_CONDITION_OR_HIGHEST, DICE_TRAIT_EXPLODES | DICE_TRAIT_ONCE },
  [DICE_MODIFIER_COMPOUND]           = { "!!",  DICE_ARGUMENT_CONDITION_OR_HIGHEST, DICE_TRAIT_EXPLODES | DICE_TRAIT_COMPOUNDS },
  [DICE_MODIFIER_PENETRATE]          = { "!p",  DICE_ARGUMENT_CONDITION_OR_HIGHEST, DICE_TRAIT_EXPLODES | DICE_TRAIT_PENETRATES },
  [DICE_MODIFIER_COMPOUND_PENETRATE] = { "!!p", DICE_ARGUMENT_CONDITION_OR_HIGHEST, DICE_TRAIT_EXPLODES | DICE_TRAIT_COMPOUNDS | DICE_TRAIT_PENETRATES },
  [DICE_MODIFIER_REROLL]             = { "r",   DICE_ARGUMENT_CONDITION_OR_LOWEST,  DICE_TRAIT_REROLLS },
  [DICE_MODIFIER_REROLL_ONCE]        = { "ro",  DICE_ARGUMENT_CONDITION_OR_LOWEST,  DICE_TRAIT_REROLLS | DICE_TRAIT_ONCE },
  [DICE_MODIFIER_UNIQUE]             = { "u",   DICE_ARGUMENT_CONDITION_OR_ANY,     DICE_TRAIT_UNIQUE },
  [DICE_MODIFIER_UNIQUE_ONCE]        = { "uo",  DICE_ARGUMENT_CONDITION_OR_ANY,     DICE_TRAIT_UNIQUE | DICE_TRAIT_ONCE },
  [DICE_MODIFIER_KEEP_HIGHEST]       = { "kh",  DICE_ARGUMENT_COUNT,                DICE_TRAIT_KEEPS | DICE_TRAIT_HIGHEST },
  [DICE_MODIFIER_KEEP_LOWEST]        = { "kl",  DICE_ARGUMENT_COUNT,                DICE_TRAIT_KEEPS },
  [DICE_MODIFIER_DROP_HIGHEST]       = { "dh",  DICE_ARGUMENT_COUNT,                DICE_TRAIT_DROPS | DICE_TRAIT_HIGHEST },
  [DICE_MODIFIER_DROP_LOWEST]        = { "dl",  DICE_ARGUMENT_COUNT,                DICE_TRAIT_DROPS },
  [DICE_MODIFIER_MINIMUM]            = { "min", DICE_ARGUMENT_VALUE,                DICE_TRAIT_CLAMPS },
  [DICE_MODIFIER_MAXIMUM]            = { "max", DICE_ARGUMENT_VALUE,                DICE_TRAIT_CLAMPS },
  [DICE_MODIFIER_SUCCESS]            = { "",    DICE_ARGUMENT_CONDITION,            DICE_TRAIT_COUNTS },
  [DICE_MODIFIER_FAILURE]            = { "f",   DICE_ARGUMENT_CONDITION,            DICE_TRAIT_COUNTS },
  [DICE_MODIFIER_DOUBLE]             = { "dbl", DICE_ARGUMENT_CONDITION_OR_HIGHEST, DICE_TRAIT_COUNTS },
  [DICE_MODIFIER_CRITICAL]           = { "cs",  DICE_ARGUMENT_CONDITION_OR_HIGHEST, DICE_TRAIT_MARKS },
  [DICE_MODIFIER_FUMBLE]             = { "cf",  DICE_ARGUMENT_CONDITION_OR_LOWEST,  DICE_TRAIT_MARKS },
  [DICE_MODIFIER_SORT_ASCENDING]     = { "sa",  DICE_ARGUMENT_NONE,                 DICE_TRAIT_SORTS },
  [DICE_MODIFIER_SORT_DESCENDING]    = { "sd",  DICE_ARGUMENT_NONE,                 DICE_TRAIT_SORTS },
};
/* clang-format on */

const DiceModifier *
dice_modifier_find (const DiceModifier *list, DiceTraits traits)
{
  while (list != NULL && !dice_modifier_is (list, traits))
    list = list->next;
  return list;
}

const DiceModifier *
dice_modifier_find_kind (const DiceModifier *list, DiceModifierKind kind)
{
  while (list != NULL && list->kind != kind)
    list = list->next;
  return list;
}

DiceModifier *
dice_modifier_last (DiceModifier *list)
{
  while (list != NULL && list->next != NULL)
    list = list->next;
  return list;
}

gint64
dice_modifier_n_kept (const DiceModifier *self, gint64 n_dice)
{
  gint64 n_named = MIN (self->amount, n_dice);

  return dice_modifier_is (self, DICE_TRAIT_KEEPS) ? n_named : n_dice - n_named;
}

gboolean
dice_modifier_keeps_highest (const DiceModifier *self)
{
  return dice_modifier_is (self, DICE_TRAIT_KEEPS) == dice_modifier_is (self, DICE_TRAIT_HIGHEST);
}

DiceRanks
dice_modifier_rank_kept (const DiceModifier *first, const DiceModifier *end, gint64 n_dice)
{
  DiceRanks kept = { 0, n_dice };

  for (const DiceModifier *each = first; each != end; each = each->next)
    if (dice_modifier_is (each, DICE_TRAITS_SELECT) && dice_modifier_keeps_highest (each))
      kept.first = kept.end - dice_modifier_n_kept (each, kept.end - kept.first);
    else if (dice_modifier_is (each, DICE_TRAITS_SELECT))
      kept.end = kept.first + dice_modifier_n_kept (each, kept.end - kept.first);
  return kept;
}

gint64
dice_modifier_clamp (const DiceModifier *self, gint64 value)
{
  return self->kind == DICE_MODIFIER_MINIMUM ? MAX (value, self->amount)
                                             : MIN (value, self->amount);
}

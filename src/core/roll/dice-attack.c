#include "roll/dice-attack.h"

static gboolean
is_against_armor (const DiceRollResult *result)
{
  const DicePart *target = dice_roll_result_get_target (result);

  return target != NULL && g_str_has_suffix (target->text, "AC");
}

/* A bare `1d20; 1d8` could be anything. */
static gboolean
is_to_hit (const DiceRollResult *result)
{
  return (result->kind == DICE_KIND_SUM ||
          (result->kind == DICE_KIND_CHECK && result->check.compare == DICE_COMPARE_AT_LEAST)) &&
         result->n_pools > 0 && dice_faces_are_standard (&result->pools->faces, 20) &&
         result->pools->n_dice <= DICE_MAX_NATURAL_DICE &&
         (result->name != NULL || is_against_armor (result));
}

static gboolean
is_damage (const DiceRollResult *result, const DiceRollResult *to_hit)
{
  for (guint i = 0; i < result->n_pools; i++)
    if (result->pools[i].faces.high >= 20)
      return FALSE;

  return result->kind == DICE_KIND_SUM &&
         (result->name == NULL || g_strcmp0 (result->name, to_hit->name) == 0 ||
          is_against_armor (to_hit));
}

static void
add_attack (GArray *attacks, const DiceRollResult *results, DiceAttack attack)
{
  const DiceRollResult *result = &results[attack.to_hit];
  DiceNatural natural = dice_roll_result_get_natural (result);

  attack.misses =
      result->kind == DICE_KIND_CHECK ? !result->check.passed : natural == DICE_NATURAL_1;
  attack.is_critical = natural == DICE_NATURAL_20 && !attack.misses;
  g_array_append_val (attacks, attack);
}

GArray *
dice_list_attacks (const DiceRollResult *results, guint n_results)
{
  g_autoptr (GArray) attacks = NULL;

  g_return_val_if_fail (results != NULL, NULL);

  attacks = g_array_new (FALSE, FALSE, sizeof (DiceAttack));
  for (guint first = 0, end; first < n_results; first = end)
    {
      guint middle = first;

      while (middle < n_results && is_to_hit (&results[middle]))
        middle++;
      for (end = middle; end < n_results && is_damage (&results[end], &results[first]);)
        end++;

      if (middle == first + 1 && end > middle)
        add_attack (attacks, results, (DiceAttack){ first, middle, end - middle });
      else if (middle > first && end - middle == middle - first)
        for (guint i = 0; i < middle - first; i++)
          add_attack (attacks, results, (DiceAttack){ first + i, middle + i, 1 });
      else
        return NULL;
    }
  return g_steal_pointer (&attacks);
}

const DiceAttack *
dice_attacks_find (const GArray *attacks, guint index)
{
  for (guint i = 0; attacks != NULL && i < attacks->len; i++)
    {
      const DiceAttack *attack = &g_array_index (attacks, DiceAttack, i);

      if (index == attack->to_hit ||
          (index >= attack->first_damage && index < attack->first_damage + attack->n_damage))
        return attack;
    }
  return NULL;
}

gboolean
dice_attacks_is_missed_damage (const GArray *attacks, guint index)
{
  const DiceAttack *attack = dice_attacks_find (attacks, index);

  return attack != NULL && attack->misses && index != attack->to_hit;
}

#include "history/tray-outcome-codec-private.h"

/* A DiceLineage as a GVariant. */

#define STEP "(uusudmsx)"
#define LINEAGE "(xa" STEP "auau)"

static GVariant *
write_indices (const guint32 *indices, guint n_indices)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, indices, n_indices, sizeof (guint32));
}

GVariant *
tray_lineage_to_variant (const DiceLineage *lineage)
{
  GVariantBuilder steps;

  g_variant_builder_init (&steps, G_VARIANT_TYPE ("a" STEP));
  for (const DiceAmendmentStep *step = lineage->steps; step < lineage->steps + lineage->n_steps;
       step++)
    g_variant_builder_add (&steps, STEP, step->kind, step->result, step->text, step->n_rerolled,
                           step->total_before, step->verdict_before, step->damage_before);
  return g_variant_new ("(xa" STEP "@au@au)", lineage->parent, &steps,
                        write_indices (lineage->fresh_throws, lineage->n_fresh_throws),
                        write_indices (lineage->fresh_dice, lineage->n_fresh_dice));
}

static const guint32 *
read_indices (GVariant *list, guint *n_indices, DiceArena *arena)
{
  guint32 *indices;

  *n_indices = g_variant_n_children (list);
  indices = dice_arena_array (arena, guint32, *n_indices);
  for (guint i = 0; i < *n_indices; i++)
    g_variant_get_child (list, i, "u", &indices[i]);
  return indices;
}

DiceLineage *
tray_lineage_from_variant (GVariant *value, guint n_results, DiceArena *arena)
{
  DiceLineage *lineage = dice_arena_array (arena, DiceLineage, 1);
  g_autoptr (GVariant) steps = NULL;
  g_autoptr (GVariant) throws = NULL;
  g_autoptr (GVariant) dice = NULL;
  DiceAmendmentStep *step;

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE (LINEAGE)))
    return NULL;

  g_variant_get (value, "(x@*@*@*)", &lineage->parent, &steps, &throws, &dice);
  lineage->fresh_throws = read_indices (throws, &lineage->n_fresh_throws, arena);
  lineage->fresh_dice = read_indices (dice, &lineage->n_fresh_dice, arena);
  lineage->n_steps = g_variant_n_children (steps);
  lineage->steps = step = dice_arena_array (arena, DiceAmendmentStep, lineage->n_steps);
  for (guint i = 0; i < lineage->n_steps; i++, step++)
    {
      g_variant_get_child (steps, i, "(uu&sudm&sx)", &step->kind, &step->result, &step->text,
                           &step->n_rerolled, &step->total_before, &step->verdict_before,
                           &step->damage_before);
      step->text = dice_arena_strdup (arena, step->text);
      step->verdict_before = dice_arena_strdup (arena, step->verdict_before);
      if ((guint) step->kind > DICE_AMENDMENT_CRITICAL || step->result >= n_results)
        return NULL;
    }
  return lineage->n_steps > 0 ? lineage : NULL;
}

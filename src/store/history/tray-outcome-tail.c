#include "history/tray-outcome-codec-private.h"

/* What only some outcomes and results have. docs/dev/formats.md lists the keys. */

#define STEP "(uusudmsx)"
#define LINEAGE "(xa" STEP "auau)"
#define TABLE "(ssa(ss)aua(sd))"

/* NULL if there is none. @arena keeps the value, so what is read may point to its strings. */
static GVariant *
look_up (GVariantDict *tail, const char *key, DiceArena *arena)
{
  GVariant *value = g_variant_dict_lookup_value (tail, key, NULL);

  return value != NULL ? dice_arena_take (arena, value, (GDestroyNotify) g_variant_unref) : NULL;
}

static GVariant *
write_indices (const guint32 *indices, guint n_indices)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, indices, n_indices, sizeof (guint32));
}

static GVariant *
write_lineage (const DiceLineage *lineage)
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

/* NULL if it is damaged. */
static DiceLineage *
read_lineage (GVariant *value, guint n_results, DiceArena *arena)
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
      if ((guint) step->kind > DICE_AMENDMENT_CRITICAL || step->result >= n_results)
        return NULL;
    }
  return lineage->n_steps > 0 ? lineage : NULL;
}

void
tray_outcome_write_tail (const DiceLineOutcome *outcome, GVariantDict *tail)
{
  if (outcome->origin.set_id != 0)
    g_variant_dict_insert (tail, "set", "x", outcome->origin.set_id);
  if (outcome->origin.saved_rolls != 0)
    g_variant_dict_insert (tail, "saved", "t", outcome->origin.saved_rolls);
  if (outcome->lineage != NULL)
    g_variant_dict_insert_value (tail, "amended", write_lineage (outcome->lineage));
}

gboolean
tray_outcome_read_tail (DiceLineOutcome *outcome, GVariantDict *tail)
{
  GVariant *lineage = look_up (tail, "amended", outcome->arena);

  g_variant_dict_lookup (tail, "set", "x", &outcome->origin.set_id);
  g_variant_dict_lookup (tail, "saved", "t", &outcome->origin.saved_rolls);
  if (lineage != NULL)
    outcome->lineage = read_lineage (lineage, outcome->n_results, outcome->arena);
  return lineage == NULL || outcome->lineage != NULL;
}

static GVariant *
write_table (const DiceTableResult *table)
{
  GVariantBuilder cells = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));
  GVariantBuilder rows = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));
  GVariantBuilder inner_rolls = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sd)"));

  for (guint i = 0; i < table->n_cells; i++)
    g_variant_builder_add (&cells, "(ss)", table->cells[i].column, table->cells[i].text);
  for (guint i = 0; i < table->n_rows; i++)
    g_variant_builder_add (&rows, "u", table->rows[i]);
  for (guint i = 0; i < table->n_inner_rolls; i++)
    g_variant_builder_add (&inner_rolls, "(sd)", table->inner_rolls[i].name,
                           table->inner_rolls[i].total);
  return g_variant_new (TABLE, table->table, table->text, &cells, &rows, &inner_rolls);
}

static const DiceTableResult *
read_table (GVariant *value, DiceArena *arena)
{
  DiceTableResult *table = dice_arena_array (arena, DiceTableResult, 1);
  g_autoptr (GVariantIter) cell_iter = NULL;
  g_autoptr (GVariantIter) row_iter = NULL;
  g_autoptr (GVariantIter) roll_iter = NULL;
  DiceDrawnCell *cell;
  DiceInnerRoll *roll;
  guint *row;

  g_variant_get (value, "(&s&sa(ss)aua(sd))", &table->table, &table->text, &cell_iter, &row_iter,
                 &roll_iter);
  table->n_cells = g_variant_iter_n_children (cell_iter);
  table->n_rows = g_variant_iter_n_children (row_iter);
  table->n_inner_rolls = g_variant_iter_n_children (roll_iter);
  table->cells = cell = dice_arena_array (arena, DiceDrawnCell, table->n_cells);
  table->rows = row = dice_arena_array (arena, guint, table->n_rows);
  table->inner_rolls = roll = dice_arena_array (arena, DiceInnerRoll, table->n_inner_rolls);

  for (guint i = 0; i < table->n_cells; i++)
    g_variant_iter_next (cell_iter, "(&s&s)", &cell[i].column, &cell[i].text);
  for (guint i = 0; i < table->n_rows; i++)
    g_variant_iter_next (row_iter, "u", &row[i]);
  for (guint i = 0; i < table->n_inner_rolls; i++)
    g_variant_iter_next (roll_iter, "(&sd)", &roll[i].name, &roll[i].total);
  return table;
}

void
tray_result_write_tail (const DiceRollResult *result, GVariantDict *tail)
{
  if (result->game != NULL)
    g_variant_dict_insert_value (tail, "game", tray_game_result_to_variant (result->game));
  if (result->table != NULL)
    g_variant_dict_insert_value (tail, "table", write_table (result->table));
}

gboolean
tray_result_read_tail (DiceRollResult *result, GVariantDict *tail, DiceArena *arena)
{
  GVariant *game = look_up (tail, "game", arena);
  GVariant *table = look_up (tail, "table", arena);

  if (game != NULL)
    result->game = tray_game_result_from_variant (game, result->n_parts, arena);
  if (table != NULL && g_variant_is_of_type (table, G_VARIANT_TYPE (TABLE)))
    result->table = read_table (table, arena);
  return (result->game != NULL) == (result->kind == DICE_KIND_GAME) &&
         (result->table != NULL) == (result->kind == DICE_KIND_TABLE);
}

#include "history/tray-outcome-codec-private.h"

/* A DiceGameResult as a GVariant. docs/dev/formats.md says what the fields are. */

#define VALUES "a(smsx)"
#define FACES "a(ba(smss))"
#define POOL "(smsum(s" FACES ")x(uuuuuu))"
#define GAME "(sssmsb(ssub)ms" VALUES VALUES VALUES VALUES "a" POOL ")"

static GVariant *
write_values (const DiceGameValue *values, guint n_values)
{
  GVariantBuilder list;

  g_variant_builder_init (&list, G_VARIANT_TYPE (VALUES));
  for (guint i = 0; i < n_values; i++)
    g_variant_builder_add (&list, "(smsx)", values[i].id, values[i].label, values[i].value);
  return g_variant_builder_end (&list);
}

static GVariant *
write_die (const DiceSymbolDie *die)
{
  GVariantBuilder faces;

  g_variant_builder_init (&faces, G_VARIANT_TYPE (FACES));
  for (const DiceSymbolFace *face = die->faces; face < die->faces + die->n_faces; face++)
    {
      GVariantBuilder symbols;

      g_variant_builder_init (&symbols, G_VARIANT_TYPE ("a(smss)"));
      for (const DiceSymbol *each = face->symbols; each < face->symbols + face->n_symbols; each++)
        g_variant_builder_add (&symbols, "(smss)", each->id, each->label, each->glyph);
      g_variant_builder_add (&faces, "(ba(smss))", face->shows_number, &symbols);
    }
  return g_variant_new ("(s" FACES ")", die->id, &faces);
}

GVariant *
tray_game_result_to_variant (const DiceGameResult *game)
{
  const DiceVerdict *verdict = &game->verdict;
  GVariantBuilder pools;

  g_variant_builder_init (&pools, G_VARIANT_TYPE ("a" POOL));
  for (const DiceGamePool *pool = game->pools; pool < game->pools + game->n_pools; pool++)
    g_variant_builder_add (&pools, "(smsum@(s" FACES ")x(uuuuuu))", pool->id, pool->caption,
                           pool->color, pool->die != NULL ? write_die (pool->die) : NULL,
                           pool->total, pool->first_part, pool->n_parts, pool->first_pool,
                           pool->n_pools, pool->first_die, pool->n_dice);

  return g_variant_new (
      "(sssmsb(ssub)ms@*@*@*@*a" POOL ")", game->id, game->hash, game->game_title, game->roll_title,
      game->is_shipped, verdict->id, verdict->text, verdict->tone, verdict->is_success, game->why,
      write_values (game->why_values, game->n_why_values),
      write_values (game->flags, game->n_flags), write_values (game->values, game->n_values),
      write_values (game->memory, game->n_memory), &pools);
}

/* The readers take their GVariant. What they return lies in @arena, and its strings in the whole
 * variant. */

static const DiceGameValue *
read_values (GVariant *list, guint *n_values, DiceArena *arena)
{
  DiceGameValue *values;

  *n_values = g_variant_n_children (list);
  values = dice_arena_array (arena, DiceGameValue, *n_values);
  for (guint i = 0; i < *n_values; i++)
    g_variant_get_child (list, i, "(&sm&sx)", &values[i].id, &values[i].label, &values[i].value);
  g_variant_unref (list);
  return values;
}

static const DiceSymbolDie *
read_die (GVariant *value, DiceArena *arena)
{
  DiceSymbolDie *die = dice_arena_array (arena, DiceSymbolDie, 1);
  g_autoptr (GVariant) list = NULL;
  DiceSymbolFace *faces;

  g_variant_get (value, "(&s@*)", &die->id, &list);
  die->n_faces = g_variant_n_children (list);
  die->faces = faces = dice_arena_array (arena, DiceSymbolFace, die->n_faces);
  for (guint i = 0; i < die->n_faces; i++)
    {
      g_autoptr (GVariant) shown = NULL;
      DiceSymbol *symbols;

      g_variant_get_child (list, i, "(b@*)", &faces[i].shows_number, &shown);
      faces[i].n_symbols = g_variant_n_children (shown);
      faces[i].symbols = symbols = dice_arena_array (arena, DiceSymbol, faces[i].n_symbols);
      for (guint j = 0; j < faces[i].n_symbols; j++)
        g_variant_get_child (shown, j, "(&sm&s&s)", &symbols[j].id, &symbols[j].label,
                             &symbols[j].glyph);
    }
  g_variant_unref (value);
  return die;
}

static gboolean
read_pools (DiceGameResult *game, GVariant *list, guint n_parts, DiceArena *arena)
{
  gboolean is_valid = TRUE;
  DiceGamePool *pool;

  game->n_pools = g_variant_n_children (list);
  game->pools = pool = dice_arena_array (arena, DiceGamePool, game->n_pools);
  for (guint i = 0; i < game->n_pools; i++, pool++)
    {
      GVariant *die;

      g_variant_get_child (list, i, "(&sm&sum@(s" FACES ")x(uuuuuu))", &pool->id, &pool->caption,
                           &pool->color, &die, &pool->total, &pool->first_part, &pool->n_parts,
                           &pool->first_pool, &pool->n_pools, &pool->first_die, &pool->n_dice);
      pool->die = die != NULL ? read_die (die, arena) : NULL;
      is_valid &= (guint) pool->color < DICE_N_COLORS &&
                  (guint64) pool->first_part + pool->n_parts <= n_parts;
    }
  g_variant_unref (list);
  return is_valid;
}

DiceGameResult *
tray_game_result_from_variant (GVariant *value, guint n_parts, DiceArena *arena)
{
  GVariant *why_values, *flags, *values, *memory, *pools;
  DiceGameResult *game;
  DiceVerdict *verdict;

  if (!g_variant_is_of_type (value, G_VARIANT_TYPE (GAME)))
    return NULL;

  game = dice_arena_array0 (arena, DiceGameResult, 1);
  verdict = &game->verdict;
  g_variant_get (value, "(&s&s&sm&sb(&s&sub)m&s@*@*@*@*@*)", &game->id, &game->hash,
                 &game->game_title, &game->roll_title, &game->is_shipped, &verdict->id,
                 &verdict->text, &verdict->tone, &verdict->is_success, &game->why, &why_values,
                 &flags, &values, &memory, &pools);
  game->why_values = read_values (why_values, &game->n_why_values, arena);
  game->flags = read_values (flags, &game->n_flags, arena);
  game->values = read_values (values, &game->n_values, arena);
  game->memory = read_values (memory, &game->n_memory, arena);
  if (!read_pools (game, pools, n_parts, arena) || (guint) verdict->tone >= DICE_N_TONES ||
      game->n_values == 0)
    return NULL;
  return game;
}

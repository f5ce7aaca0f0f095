/* Throws the dice of a pool, has dice-modify.c apply its modifiers, and adds up those kept. */

#include "base/dice-limits.h"
#include "parse/dice-possible.h"
#include "roll/dice-modify.h"
#include "roll/dice-replay.h"

static gboolean
throw_dice (DiceEvaluation *self,
            const DiceFaces *faces,
            DiceSpan span,
            DiceDie *dice,
            guint n_dice)
{
  /* The common case, on copies that can stay in registers. */
  if (!self->source->is_given && dice_faces_are_consecutive (faces))
    {
      DiceSource source = *self->source;
      gint64 low = faces->low;
      guint32 n_faces = faces->n_faces;

      for (gsize i = 0; i < n_dice; i++)
        dice[i] = (DiceDie){ .value = low + dice_source_below (&source, n_faces) };
      *self->source = source;
      return TRUE;
    }

  for (guint i = 0; i < n_dice; i++)
    {
      gint64 face;

      if (!dice_source_throw (self->source, faces, span, &face, self->error))
        return FALSE;
      dice[i] = (DiceDie){ .value = face };
    }
  return TRUE;
}

static void
log_throws (DiceEvaluation *self, const DicePool *pool)
{
  DiceRollResult *result = self->result;

  result->n_throws += pool->n_dice;
  result->throws = dice_evaluation_grow (self, result->throws, sizeof (gint64),
                                         &self->throws_capacity, result->n_throws);
  for (gsize i = 0; i < pool->n_dice; i++)
    result->throws[pool->first_throw + i] = result->dice[pool->first_die + i].value;
}

static gboolean
shows_its_throws (const DiceRollResult *result, const DicePool *pool)
{
  if (pool->n_throws != pool->n_dice)
    return FALSE;

  for (gsize i = 0; i < pool->n_dice; i++)
    if (result->dice[pool->first_die + i].value != result->throws[pool->first_throw + i])
      return FALSE;
  return TRUE;
}

static gboolean
modify (DiceEvaluation *self, const DiceNode *node, DicePool *pool)
{
  const DiceTraits keep_values =
      DICE_TRAITS_SELECT | DICE_TRAIT_COUNTS | DICE_TRAIT_MARKS | DICE_TRAIT_HIGHEST;
  DiceRollResult *result = self->result;

  if (dice_node_has_trait (node, ~keep_values))
    log_throws (self, pool);
  if (!dice_modify (self, node, &pool->faces, pool->first_die))
    return FALSE;

  pool->n_dice = result->n_dice - pool->first_die;
  pool->n_throws = result->n_throws - pool->first_throw;
  if (shows_its_throws (result, pool))
    {
      result->n_throws = pool->first_throw;
      pool->n_throws = 0;
    }
  return TRUE;
}

static DiceMathStatus
add_up (const DiceRollResult *result, const DicePool *pool, gboolean counts, DiceNumber *value)
{
  const DiceDie *dice = result->dice;
  gboolean overflows = FALSE;
  gint64 total = 0;

  if (counts)
    for (gsize i = pool->first_die; i < result->n_dice; i++)
      total += dice_marks_get_score (dice[i].marks);
  else
    for (gsize i = pool->first_die; i < result->n_dice; i++)
      overflows |= __builtin_add_overflow (
          total, dice_die_is_kept (dice[i]) ? (gint64) dice[i].value : 0, &total);

  *value = dice_number_whole (total);
  return overflows || total > DICE_MAX_NUMBER || total < -DICE_MAX_NUMBER ? DICE_MATH_TOO_LARGE
                                                                          : DICE_MATH_OK;
}

gboolean
dice_throw_pool (DiceEvaluation *self,
                 const DiceNode *node,
                 gint64 count,
                 const DiceFaces *faces,
                 DiceRun *run,
                 DiceNumber *value)
{
  DiceRollResult *result = self->result;
  DicePool pool = { *faces, result->n_dice, count, result->n_throws };
  DiceMarks natural_marks = dice_get_natural_marks (node, faces);
  g_auto (DiceReplay) replay = { 0 };

  if (!dice_evaluation_spend_throws (self, count, node->span))
    return FALSE;

  result->dice = dice_evaluation_grow (self, result->dice, sizeof (DiceDie), &self->dice_capacity,
                                       result->n_dice + count);
  self->replay = dice_evaluation_replays (self, node) ? &replay : NULL;
  if (count > 0 &&
      !(self->replay != NULL
            ? dice_replay_begin (&replay, self, node, faces, result->dice + result->n_dice, count)
            : throw_dice (self, faces, node->span, result->dice + result->n_dice, count)))
    return FALSE;
  result->n_dice += count;

  for (gsize i = pool.first_die; natural_marks != 0 && i < result->n_dice; i++)
    result->dice[i].marks = dice_mark_natural (natural_marks, result->dice[i].value);
  if (node->modifiers != NULL && !modify (self, node, &pool))
    return FALSE;
  if (!dice_math_check (add_up (result, &pool, dice_node_is_counted (node), value), node->span,
                        self->error))
    return FALSE;

  if (g_steal_pointer (&self->replay) != NULL)
    dice_replay_finish (&replay, *value);

  run->first = pool.first_die;
  run->end = result->n_dice;
  if (run->part != DICE_NO_PART)
    result->parts[run->part].pool = result->n_pools;
  else if (pool.n_dice == 0)
    return TRUE;

  dice_evaluation_end_part (self, run->part, *value);
  result->pools = dice_evaluation_grow (self, result->pools, sizeof (DicePool),
                                        &self->pools_capacity, result->n_pools + 1);
  result->pools[result->n_pools++] = pool;
  return TRUE;
}

/* Dice that decide the count or the sides are shown in their place: (1d4 [2])d6. */
static gboolean
throw_count_and_sides (DiceEvaluation *self,
                       const DiceNode *node,
                       DiceNumber *count,
                       DiceNumber *sides)
{
  GArray *runs = g_steal_pointer (&self->runs);
  gboolean is_ok = dice_evaluate (self, node->left, count);

  if (is_ok && node->right != NULL)
    {
      dice_evaluation_add_text (self, "d");
      is_ok = dice_evaluate (self, node->right, sides);
    }
  self->runs = runs;
  return is_ok;
}

gboolean
dice_evaluate_pool (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  DiceRun run = { .part = dice_evaluation_begin_part (self, DICE_PART_POOL, node->text) };
  DiceNumber count = node->left->value, sides = node->right != NULL ? node->right->value : count;
  DiceFaces faces = node->faces;
  gint64 n_dice;

  if (!dice_node_has_fixed_size (node) && !throw_count_and_sides (self, node, &count, &sides))
    return FALSE;

  if (!dice_possible_count (count, node->left->span, &n_dice, self->error) ||
      (node->right != NULL &&
       !dice_possible_sides (sides, node->right->span, &faces, self->error)) ||
      !dice_throw_pool (self, node, n_dice, &faces, &run, value))
    return FALSE;

  if (self->runs != NULL)
    g_array_append_val (self->runs, run);
  return TRUE;
}

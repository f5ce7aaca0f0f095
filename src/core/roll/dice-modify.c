/* Applies each modifier as one pass over the dice of a pool. No die is removed: `4d6r1kh3` only
 * marks dice as rerolled or dropped, so that the breakdown can show them. */

#include "roll/dice-modify.h"

#include "base/dice-limits.h"
#include "parse/dice-possible.h"
#include "roll/dice-cut.h"
#include "roll/dice-replay.h"

/* Up to so many dice are worked on without an allocation. */
#define MAX_ON_STACK 32

/* One modifier at work on one pool, which is the end of the result's dice. */
typedef struct
{
  DiceEvaluation *evaluation;
  DiceRollResult *result;
  const DiceNode *node;
  const DiceFaces *faces;
  guint first;
  DiceMarks natural_marks;
  const DiceModifier *modifier;
  guint n_conditions;
  /* What meets the condition, if there is just one. */
  DiceCyclicRange range;
  /* For `u`: the values of the kept dice so far, and where the next of them is to lie. */
  GHashTable *seen;
  gint64 *next_seen;
  /* NULL outside an amendment. */
  DiceReplay *replay;
  /* The throw that made the current die, and the last throw that it caused. */
  DiceThrowLink link;
  DiceThrowLink latest;
} Pass;

static inline gboolean
meets (const Pass *self, gint64 value)
{
  if (self->n_conditions == 1)
    return dice_cyclic_range_contains (self->range, value);
  return dice_condition_matches (self->modifier->condition, self->faces, value);
}

static inline void
push_die (Pass *self, DiceDie die)
{
  DiceRollResult *result = self->result;

  result->dice = dice_evaluation_grow (self->evaluation, result->dice, sizeof (DiceDie),
                                       &self->evaluation->dice_capacity, result->n_dice + 1);
  result->dice[result->n_dice++] = die;
  if (self->replay != NULL)
    {
      g_array_append_val (self->replay->links, self->link);
      self->link = self->latest;
    }
}

static gboolean
throw_again (Pass *self, gint64 *face)
{
  DiceEvaluation *evaluation = self->evaluation;
  DiceRollResult *result = self->result;
  DiceSpan span = self->node->span;

  if (!dice_evaluation_spend_throws (evaluation, 1, span) ||
      !dice_evaluation_spend (evaluation, self->n_conditions, span) ||
      !(self->replay != NULL
            ? dice_replay_throw (self->replay, self->modifier, &self->latest, face)
            : dice_source_throw (evaluation->source, self->faces, span, face, evaluation->error)))
    return FALSE;

  result->throws = dice_evaluation_grow (self->evaluation, result->throws, sizeof (gint64),
                                         &evaluation->throws_capacity, result->n_throws + 1);
  result->throws[result->n_throws++] = *face;
  return TRUE;
}

/* Pushes the dice of the pool again. @func may change each kept die, and push others before it. */
G_ALWAYS_INLINE static inline gboolean
rebuild (Pass *self, gboolean (*func) (Pass *self, DiceDie *die))
{
  guint n_dice = self->result->n_dice - self->first;
  DiceDie on_stack[MAX_ON_STACK];
  g_autofree DiceDie *on_heap = n_dice > MAX_ON_STACK ? g_new (DiceDie, n_dice) : NULL;
  DiceDie *dice = on_heap != NULL ? on_heap : on_stack;
  g_autofree DiceThrowLink *links =
      self->replay != NULL ? g_array_steal (self->replay->links, NULL) : NULL;

  memcpy (dice, self->result->dice + self->first, n_dice * sizeof (DiceDie));
  self->result->n_dice = self->first;
  for (guint i = 0; i < n_dice; i++)
    {
      if (links != NULL)
        self->link = self->latest = links[i];
      if (dice_die_is_kept (dice[i]) && !func (self, &dice[i]))
        return FALSE;
      push_die (self, dice[i]);
    }
  return TRUE;
}

static gboolean
explode_die (Pass *self, DiceDie *die)
{
  gint64 face = die->value;

  while (meets (self, face))
    {
      gint64 value;

      die->marks |= DICE_MARK_EXPLODED;
      if (!throw_again (self, &face))
        return FALSE;

      value = face - dice_modifier_is (self->modifier, DICE_TRAIT_PENETRATES);
      if (dice_modifier_is (self->modifier, DICE_TRAIT_COMPOUNDS))
        {
          value += die->value;
          die->marks &= ~self->natural_marks;
        }
      else
        {
          push_die (self, *die);
          die->marks = value == face ? dice_mark_natural (self->natural_marks, face) : 0;
        }

      if (ABS (value) > DICE_MAX_NUMBER)
        return dice_math_check (DICE_MATH_TOO_LARGE, self->node->span, self->evaluation->error);
      die->value = value;
      if (dice_modifier_is (self->modifier, DICE_TRAIT_ONCE))
        break;
    }
  return TRUE;
}

static gboolean
replace_die (Pass *self, DiceDie *die)
{
  gint64 face;

  if (!throw_again (self, &face))
    return FALSE;

  die->marks |= DICE_MARK_DROPPED | DICE_MARK_REROLLED;
  push_die (self, *die);
  *die = (DiceDie){ dice_mark_natural (self->natural_marks, face), face };
  return TRUE;
}

static gboolean
reroll_die (Pass *self, DiceDie *die)
{
  if (dice_modifier_is (self->modifier, DICE_TRAIT_ONCE))
    return !meets (self, die->value) || replace_die (self, die);

  while (meets (self, die->value))
    if (!replace_die (self, die))
      return FALSE;
  return TRUE;
}

static gboolean
is_repeat (const Pass *self, gint64 value)
{
  return g_hash_table_contains (self->seen, &value) &&
         (self->modifier->condition == NULL || meets (self, value));
}

static gboolean
check_for_free_face (Pass *self)
{
  guint32 index = 0;

  if (dice_faces_are_consecutive (self->faces) &&
      g_hash_table_size (self->seen) < self->faces->n_faces)
    return TRUE;

  while (index < self->faces->n_faces && is_repeat (self, dice_faces_get (self->faces, index)))
    index++;
  if (index == self->faces->n_faces)
    return dice_refuse_too_few_faces (self->modifier, self->evaluation->error);
  return dice_evaluation_spend (self->evaluation, (gint64) index * (self->n_conditions + 1),
                                self->node->span);
}

static gboolean
make_die_unique (Pass *self, DiceDie *die)
{
  if (is_repeat (self, die->value))
    {
      gboolean is_once = dice_modifier_is (self->modifier, DICE_TRAIT_ONCE);

      if (!is_once && !check_for_free_face (self))
        return FALSE;
      do
        if (!replace_die (self, die))
          return FALSE;
      while (!is_once && is_repeat (self, die->value));
    }

  *self->next_seen = die->value;
  g_hash_table_add (self->seen, self->next_seen++);
  return TRUE;
}

/* The parser has checked sides that no throw decides. */
static gboolean
check_that_it_stops (Pass *self)
{
  if (self->node->right == NULL || self->node->right->is_constant)
    return TRUE;
  return dice_evaluation_spend (self->evaluation, (gint64) self->n_conditions * self->n_conditions,
                                self->node->span) &&
         dice_possible_to_stop (self->modifier, self->faces, self->evaluation->error);
}

static gboolean
apply_explode (Pass *self)
{
  return check_that_it_stops (self) && rebuild (self, explode_die);
}

static gboolean
apply_reroll (Pass *self)
{
  return check_that_it_stops (self) && rebuild (self, reroll_die);
}

static gboolean
apply_unique (Pass *self)
{
  /* A look-up in a large table takes as long as several plain steps. */
  const gint64 steps_of_look_up = 4;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autofree gint64 *values = g_new (gint64, self->result->n_dice - self->first);

  self->seen = seen;
  self->next_seen = values;
  return dice_evaluation_spend (self->evaluation,
                                steps_of_look_up * (self->result->n_dice - self->first),
                                self->node->span) &&
         rebuild (self, make_die_unique);
}

void
dice_select (DiceDie *dice, const DiceRun *runs, guint n_runs, const DiceModifier *selection)
{
  gint64 on_stack[MAX_ON_STACK], *values = on_stack;
  g_autofree gint64 *on_heap = NULL;
  gsize n_values = 0;
  DiceCut cut;

  for (guint run = 0; run < n_runs; run++)
    n_values += runs[run].end - runs[run].first;
  if (n_values > MAX_ON_STACK)
    values = on_heap = g_new (gint64, n_values);

  n_values = 0;
  for (guint run = 0; run < n_runs; run++)
    for (guint i = runs[run].first; i < runs[run].end; i++)
      if (dice_die_is_kept (dice[i]))
        values[n_values++] = dice[i].value;

  cut = dice_cut_find (selection, values, n_values);
  for (guint run = 0; run < n_runs; run++)
    for (guint i = runs[run].first; i < runs[run].end; i++)
      if (dice_die_is_kept (dice[i]))
        dice[i].marks |= DICE_MARK_DROPPED * !dice_cut_keeps (&cut, dice[i].value);
}

/* Among equal dice the last is dropped. */
static void
drop_worst (DiceDie *dice, guint n_dice, gboolean keeps_highest)
{
  gint64 sign = keeps_highest ? 1 : -1, least = G_MAXINT64;
  gsize worst = 0;

  for (gsize i = 0; i < n_dice; i++)
    {
      gint64 value = sign * dice[i].value;

      worst = value <= least ? i : worst;
      least = MIN (least, value);
    }
  dice[worst].marks |= DICE_MARK_DROPPED;
}

static gboolean
apply_select (Pass *self)
{
  DiceRun run = { self->first, self->result->n_dice };
  guint n_dice = run.end - run.first;

  /* Advantage and ability scores drop one of all the dice, which needs no ranking. */
  if (self->modifier == self->node->modifiers &&
      dice_modifier_n_kept (self->modifier, n_dice) == n_dice - 1)
    drop_worst (self->result->dice + run.first, n_dice,
                dice_modifier_keeps_highest (self->modifier));
  else
    dice_select (self->result->dice, &run, 1, self->modifier);
  return TRUE;
}

static gboolean
apply_clamp (Pass *self)
{
  DiceDie *dice = self->result->dice;

  for (guint i = self->first; i < self->result->n_dice; i++)
    {
      gint64 value = dice_modifier_clamp (self->modifier, dice[i].value);

      if (dice_die_is_kept (dice[i]) && value != dice[i].value)
        dice[i] = (DiceDie){ dice[i].marks & ~self->natural_marks, value };
    }
  return TRUE;
}

/* Marks the dice that meet the condition and have none of @unless. */
static gboolean
mark (Pass *self, DiceMarks marks, DiceMarks unless)
{
  DiceDie *dice = self->result->dice;

  for (guint i = self->first; i < self->result->n_dice; i++)
    if ((dice[i].marks & unless) == 0)
      dice[i].marks |= marks * meets (self, dice[i].value);
  return TRUE;
}

static gboolean
apply_success (Pass *self)
{
  return mark (self, DICE_MARK_SUCCESS, DICE_MARK_DROPPED);
}

static gboolean
apply_failure (Pass *self)
{
  return mark (self, DICE_MARK_FAILURE, DICE_MARK_DROPPED | DICE_MARK_SUCCESS);
}

static gboolean
apply_double (Pass *self)
{
  DiceDie *dice = self->result->dice;

  for (guint i = self->first; i < self->result->n_dice; i++)
    if ((dice[i].marks & DICE_MARK_SUCCESS) != 0 && meets (self, dice[i].value))
      dice[i].marks |= DICE_MARK_DOUBLE;
  return TRUE;
}

static gboolean
apply_critical (Pass *self)
{
  return mark (self, DICE_MARK_CRITICAL, 0);
}

static gboolean
apply_fumble (Pass *self)
{
  return mark (self, DICE_MARK_FUMBLE, 0);
}

static int
compare_dice (gconstpointer a, gconstpointer b, gpointer modifier)
{
  gint64 left = ((const DiceDie *) a)->value, right = ((const DiceDie *) b)->value;
  int order = (left > right) - (left < right);

  return ((const DiceModifier *) modifier)->kind == DICE_MODIFIER_SORT_ASCENDING ? order : -order;
}

/* Sorts the links as their dice are about to be. */
static void
sort_links (Pass *self)
{
  GArray *links = self->replay->links;
  g_autofree struct
  {
    DiceDie die;
    DiceThrowLink link;
  } *pairs = g_malloc_n (links->len, sizeof *pairs);

  for (guint i = 0; i < links->len; i++)
    {
      pairs[i].die = self->result->dice[self->first + i];
      pairs[i].link = g_array_index (links, DiceThrowLink, i);
    }
  dice_sort (pairs, links->len, sizeof *pairs, compare_dice, (gpointer) self->modifier);
  for (guint i = 0; i < links->len; i++)
    g_array_index (links, DiceThrowLink, i) = pairs[i].link;
}

static gboolean
apply_sort (Pass *self)
{
  if (dice_modifier_find (self->modifier->next, DICE_TRAIT_SORTS) != NULL)
    return TRUE;

  if (self->replay != NULL)
    sort_links (self);
  dice_sort (self->result->dice + self->first, self->result->n_dice - self->first, sizeof (DiceDie),
             compare_dice, (gpointer) self->modifier);
  return TRUE;
}

/* Counts and marks wait until the dice are final, and `f` and `dbl` until the successes are known.
 * Within a turn, modifiers apply in the order written. */
enum
{
  TURN_AS_WRITTEN,
  TURN_MARK,
  TURN_AFTER_MARKS,
};

static const struct
{
  gboolean (*apply) (Pass *self);
  guint turn;
} rules[DICE_N_MODIFIERS] = {
  [DICE_MODIFIER_EXPLODE] = { apply_explode },
  [DICE_MODIFIER_EXPLODE_ONCE] = { apply_explode },
  [DICE_MODIFIER_COMPOUND] = { apply_explode },
  [DICE_MODIFIER_PENETRATE] = { apply_explode },
  [DICE_MODIFIER_COMPOUND_PENETRATE] = { apply_explode },
  [DICE_MODIFIER_REROLL] = { apply_reroll },
  [DICE_MODIFIER_REROLL_ONCE] = { apply_reroll },
  [DICE_MODIFIER_UNIQUE] = { apply_unique },
  [DICE_MODIFIER_UNIQUE_ONCE] = { apply_unique },
  [DICE_MODIFIER_KEEP_HIGHEST] = { apply_select },
  [DICE_MODIFIER_KEEP_LOWEST] = { apply_select },
  [DICE_MODIFIER_DROP_HIGHEST] = { apply_select },
  [DICE_MODIFIER_DROP_LOWEST] = { apply_select },
  [DICE_MODIFIER_MINIMUM] = { apply_clamp },
  [DICE_MODIFIER_MAXIMUM] = { apply_clamp },
  [DICE_MODIFIER_SUCCESS] = { apply_success, TURN_MARK },
  [DICE_MODIFIER_FAILURE] = { apply_failure, TURN_AFTER_MARKS },
  [DICE_MODIFIER_DOUBLE] = { apply_double, TURN_AFTER_MARKS },
  [DICE_MODIFIER_CRITICAL] = { apply_critical, TURN_MARK },
  [DICE_MODIFIER_FUMBLE] = { apply_fumble, TURN_MARK },
  [DICE_MODIFIER_SORT_ASCENDING] = { apply_sort, TURN_AFTER_MARKS },
  [DICE_MODIFIER_SORT_DESCENDING] = { apply_sort, TURN_AFTER_MARKS },
};

gboolean
dice_modify (DiceEvaluation *evaluation, const DiceNode *node, const DiceFaces *faces, guint first)
{
  Pass pass = { evaluation,
                evaluation->result,
                node,
                faces,
                first,
                dice_get_natural_marks (node, faces),
                .replay = evaluation->replay };
  guint last_turn = TURN_AS_WRITTEN;

  for (guint turn = 0; turn <= last_turn; turn++)
    for (pass.modifier = node->modifiers; pass.modifier != NULL;
         pass.modifier = pass.modifier->next)
      {
        gint64 n_dice = pass.result->n_dice - first;

        last_turn = MAX (last_turn, rules[pass.modifier->kind].turn);
        if (rules[pass.modifier->kind].turn != turn)
          continue;

        pass.n_conditions = dice_condition_length (pass.modifier->condition);
        if (pass.n_conditions == 1)
          pass.range = dice_condition_get_range (pass.modifier->condition, faces);
        if (!dice_evaluation_spend (evaluation, MAX (n_dice, 1) * MAX (pass.n_conditions, 1),
                                    node->span))
          return FALSE;
        if (n_dice > 0 && !rules[pass.modifier->kind].apply (&pass))
          return FALSE;
      }
  return TRUE;
}

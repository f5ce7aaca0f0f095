/* Groups, and `avg` and its kin. Each member is evaluated to one value, and those values are
 * kept, dropped and counted as the dice of a pool are. */

#include "parse/dice-possible.h"
#include "roll/dice-cut.h"
#include "roll/dice-modify.h"

/* Trials beyond these are in the result's dice, but not in its parts. */
#define MAX_TRIALS_SHOWN 100

typedef struct
{
  DiceNumber value;
  DiceRun run;
  DiceMarks marks;
} Member;

typedef struct
{
  DiceEvaluation *evaluation;
  const DiceNode *node;
  Member *members;
  guint n_members;
} Group;

static void
group_clear (Group *self)
{
  g_free (self->members);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Group, group_clear)

static gboolean
is_kept (const Member *member)
{
  return (member->marks & DICE_MARK_DROPPED) == 0;
}

static gboolean
add_member (Group *self, const DiceNode *node)
{
  DiceEvaluation *evaluation = self->evaluation;
  Member *member = &self->members[self->n_members];

  if (self->n_members++ > 0)
    dice_evaluation_add_text (evaluation, ", ");

  member->marks = 0;
  member->run.first = evaluation->result->n_dice;
  member->run.part = dice_evaluation_begin_part (evaluation, DICE_PART_MEMBER, "");
  if (!dice_evaluate (evaluation, node, &member->value))
    return FALSE;

  member->run.end = evaluation->result->n_dice;
  dice_evaluation_end_part (evaluation, member->run.part, member->value);
  return TRUE;
}

/* A whole number that sorts as the value does. */
static gint64
get_rank (const Member *member)
{
  double value = dice_number_to_double (member->value);
  gint64 bits;

  memcpy (&bits, &value, sizeof bits);
  return bits < 0 ? -(bits & G_MAXINT64) : bits;
}

static void
select_members (Group *self, const DiceModifier *selection)
{
  g_autofree gint64 *ranks = g_new (gint64, self->n_members);
  gsize n_ranks = 0;
  DiceCut cut;

  for (guint i = 0; i < self->n_members; i++)
    if (is_kept (&self->members[i]))
      ranks[n_ranks++] = get_rank (&self->members[i]);

  cut = dice_cut_find (selection, ranks, n_ranks);
  for (guint i = 0; i < self->n_members; i++)
    if (is_kept (&self->members[i]) && !dice_cut_keeps (&cut, get_rank (&self->members[i])))
      self->members[i].marks |= DICE_MARK_DROPPED;
}

static void
mark_members (Group *self, DiceCompare compare, DiceNumber target, DiceMarks marks)
{
  /* Only a success can be doubled, and only an unmarked member be anything else. */
  DiceMarks before = marks == DICE_MARK_DOUBLE ? DICE_MARK_SUCCESS : 0;

  for (guint i = 0; i < self->n_members; i++)
    {
      Member *member = &self->members[i];

      if (member->marks == before &&
          dice_compare_holds (compare, dice_number_compare (member->value, target)))
        member->marks |= marks;
    }
}

/* A dropped member drops its dice, and one that is a single die shares its other marks too. */
static void
pass_marks_on (DiceRollResult *result, const Member *member)
{
  guint n_kept = 0;

  if (member->run.part != DICE_NO_PART)
    result->parts[member->run.part].marks = member->marks;

  for (guint i = member->run.first; i < member->run.end; i++)
    n_kept += dice_die_is_kept (result->dice[i]);

  for (guint i = member->run.first; i < member->run.end; i++)
    if (!is_kept (member) || (n_kept == 1 && dice_die_is_kept (result->dice[i])))
      result->dice[i].marks |= member->marks;
}

static gboolean
add_up (Group *self, gboolean counts, DiceNumber *total)
{
  DiceEvaluation *evaluation = self->evaluation;

  *total = dice_number_whole (0);
  for (guint i = 0; i < self->n_members; i++)
    {
      const Member *member = &self->members[i];
      DiceNumber value =
          counts ? dice_number_whole (dice_marks_get_score (member->marks)) : member->value;

      if (member->marks != 0)
        pass_marks_on (evaluation->result, member);
      if (is_kept (member) &&
          !dice_math_check (dice_number_apply (DICE_OPERATOR_ADD, *total, value, total),
                            self->node->span, evaluation->error))
        return FALSE;
    }
  return TRUE;
}

static int
compare_members (gconstpointer a, gconstpointer b, gpointer modifier)
{
  int order = dice_number_compare (((const Member *) a)->value, ((const Member *) b)->value);

  return ((const DiceModifier *) modifier)->kind == DICE_MODIFIER_SORT_ASCENDING ? order : -order;
}

/* Reorders the members' parts, which are the last of the result's. */
static void
sort_members (Group *self, const DiceModifier *sort)
{
  DiceRollResult *result = self->evaluation->result;
  guint first = self->members[0].run.part, at = first;
  g_autofree DicePart *parts = NULL;

  if (self->evaluation->parts_left == 0)
    return;

  parts = g_memdup2 (result->parts + first, sizeof (DicePart) * (result->n_parts - first));
  dice_sort (self->members, self->n_members, sizeof (Member), compare_members, (gpointer) sort);
  for (guint i = 0; i < self->n_members; i++)
    {
      const DicePart *member = &parts[self->members[i].run.part - first];

      if (i > 0)
        result->parts[at++] = (DicePart){ DICE_PART_TEXT, .text = ", " };
      memcpy (result->parts + at, member, sizeof (DicePart) * (member->n_inner + 1));
      self->members[i].run.part = at;
      at += member->n_inner + 1;
    }
}

static gboolean
add_up_dice (DiceEvaluation *evaluation, const DiceRun *run, DiceSpan span, DiceNumber *total)
{
  const DiceDie *dice = evaluation->result->dice;

  *total = dice_number_whole (0);
  for (guint i = run->first; i < run->end; i++)
    if (dice_die_is_kept (dice[i]) &&
        !dice_math_check (
            dice_number_apply (DICE_OPERATOR_ADD, *total, dice_number_whole (dice[i].value), total),
            span, evaluation->error))
      return FALSE;

  if (run->part != DICE_NO_PART)
    evaluation->result->parts[run->part].value = dice_number_to_double (*total);
  return TRUE;
}

/* {4d6+3d8}kh1: the value of the only member is its numbers plus the dice that are kept. */
static gboolean
add_pooled_member (Group *self)
{
  DiceEvaluation *evaluation = self->evaluation;
  g_autoptr (GArray) terms = dice_node_list_terms (self->node->members[0], TRUE);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (DiceRun));
  Member *member = self->members;
  gboolean is_ok;
  guint run = 0;

  evaluation->runs = runs;
  is_ok = dice_evaluation_spend (evaluation, terms->len, self->node->span) &&
          add_member (self, self->node->members[0]);
  evaluation->runs = NULL;
  if (!is_ok)
    return FALSE;

  for (const DiceModifier *each = self->node->modifiers;
       (each = dice_modifier_find (each, DICE_TRAITS_SELECT)) != NULL; each = each->next)
    {
      if (!dice_evaluation_spend (evaluation, runs->len + member->run.end - member->run.first,
                                  self->node->span))
        return FALSE;
      dice_select (evaluation->result->dice, (const DiceRun *) runs->data, runs->len, each);
    }

  member->value = dice_number_whole (0);
  for (guint i = 0; i < terms->len; i++)
    {
      const DiceTerm *term = &g_array_index (terms, DiceTerm, i);
      DiceOperator op = term->subtracted ? DICE_OPERATOR_SUBTRACT : DICE_OPERATOR_ADD;
      DiceNumber value = term->node->value;

      if ((!term->node->is_constant &&
           !add_up_dice (evaluation, &g_array_index (runs, DiceRun, run++), self->node->span,
                         &value)) ||
          !dice_math_check (dice_number_apply (op, member->value, value, &member->value),
                            self->node->span, evaluation->error))
        return FALSE;
    }

  dice_evaluation_end_part (evaluation, member->run.part, member->value);
  return TRUE;
}

static gboolean
add_members (Group *self)
{
  const DiceNode *node = self->node;

  if (dice_node_selects_inner_dice (node))
    return add_pooled_member (self);

  for (guint i = 0; i < node->n_members; i++)
    if (!add_member (self, node->members[i]))
      return FALSE;

  for (const DiceModifier *each = node->modifiers;
       (each = dice_modifier_find (each, DICE_TRAITS_SELECT)) != NULL; each = each->next)
    select_members (self, each);
  return TRUE;
}

static void
count_members (Group *self, DiceModifierKind kind, DiceMarks marks)
{
  const DiceModifier *modifier = dice_modifier_find_kind (self->node->modifiers, kind);

  for (const DiceCondition *each = modifier != NULL ? modifier->condition : NULL; each != NULL;
       each = each->next)
    mark_members (self, each->compare, dice_number_whole (each->value), marks);
}

gboolean
dice_evaluate_group (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  g_auto (Group) group = { self, node, g_new (Member, node->n_members) };
  guint part = dice_evaluation_begin_part (self, DICE_PART_GROUP, node->text);
  const DiceModifier *sort = NULL;
  gint64 n_passes = 1;

  for (const DiceModifier *each = node->modifiers; each != NULL; each = each->next)
    {
      n_passes += MAX (dice_condition_length (each->condition), 1);
      sort = dice_modifier_is (each, DICE_TRAIT_SORTS) ? each : sort;
    }

  dice_evaluation_add_text (self, "{");
  if (!dice_evaluation_spend (self, n_passes * node->n_members, node->span) ||
      !add_members (&group))
    return FALSE;

  count_members (&group, DICE_MODIFIER_SUCCESS, DICE_MARK_SUCCESS);
  count_members (&group, DICE_MODIFIER_FAILURE, DICE_MARK_FAILURE);
  count_members (&group, DICE_MODIFIER_DOUBLE, DICE_MARK_DOUBLE);
  if (sort != NULL)
    sort_members (&group, sort);
  if (!add_up (&group, dice_node_is_counted (node), value))
    return FALSE;

  dice_evaluation_add_text (self, "}");
  dice_evaluation_end_part (self, part, *value);
  return TRUE;
}

/* best(4, d6, 3) is shown as the one pool that it is. */
static gboolean
add_dice_as_trials (Group *self, const DiceNode *die, guint n_trials)
{
  DiceEvaluation *evaluation = self->evaluation;
  DiceRun run = { .part = dice_evaluation_begin_part (evaluation, DICE_PART_POOL, die->text) };
  DiceNumber sum;

  if (!dice_throw_pool (evaluation, die, n_trials, &die->faces, &run, &sum))
    return FALSE;

  for (guint i = run.first; i < run.end; i++)
    self->members[self->n_members++] =
        (Member){ dice_number_whole (evaluation->result->dice[i].value),
                  { i, i + 1, DICE_NO_PART } };
  return TRUE;
}

static gboolean
add_trials (Group *self, const DiceNode *trial, guint n_trials)
{
  DiceEvaluation *evaluation = self->evaluation;
  guint parts_left;
  gboolean is_ok = TRUE;

  if (dice_node_is_plain_die (trial))
    return add_dice_as_trials (self, trial, n_trials);

  dice_evaluation_add_text (evaluation, "{");
  while (is_ok && self->n_members < MIN (n_trials, MAX_TRIALS_SHOWN))
    is_ok = add_member (self, trial);
  dice_evaluation_add_text (evaluation, n_trials > MAX_TRIALS_SHOWN ? ", …}" : "}");

  parts_left = evaluation->parts_left;
  evaluation->parts_left = 0;
  while (is_ok && self->n_members < n_trials)
    is_ok = add_member (self, trial);
  evaluation->parts_left = parts_left;
  return is_ok;
}

static gboolean
combine_trials (Group *self, DiceNumber *value)
{
  DiceEvaluation *evaluation = self->evaluation;
  DiceFunctionKind kind = self->node->function->kind;
  DiceModifier keep = { kind == DICE_FUNCTION_BEST ? DICE_MODIFIER_KEEP_HIGHEST
                                                   : DICE_MODIFIER_KEEP_LOWEST };
  DiceNumber last;

  if (kind == DICE_FUNCTION_AVERAGE)
    return add_up (self, FALSE, value) &&
           dice_math_check (dice_number_apply (DICE_OPERATOR_DIVIDE, *value,
                                               dice_number_whole (self->n_members), value),
                            self->node->span, evaluation->error);

  dice_evaluation_add_text (evaluation, ", ");
  if (!dice_evaluate (evaluation, self->node->members[2], &last))
    return FALSE;

  if (kind == DICE_FUNCTION_AT_LEAST || kind == DICE_FUNCTION_AT_MOST)
    {
      mark_members (self,
                    kind == DICE_FUNCTION_AT_LEAST ? DICE_COMPARE_AT_LEAST : DICE_COMPARE_AT_MOST,
                    last, DICE_MARK_SUCCESS);
      return add_up (self, TRUE, value);
    }

  if (!dice_possible_count (last, self->node->members[2]->span, &keep.amount, evaluation->error))
    return FALSE;
  select_members (self, &keep);
  return add_up (self, FALSE, value);
}

gboolean
dice_evaluate_trials (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  g_auto (Group) group = { self, node };
  guint part = dice_evaluation_begin_part (self, DICE_PART_GROUP, ")");
  DiceNumber count;
  gint64 n_trials;

  dice_evaluation_add_text (self, node->function->name);
  dice_evaluation_add_text (self, "(");
  if (!dice_evaluate (self, node->members[0], &count) ||
      !dice_possible_count (count, node->members[0]->span, &n_trials, self->error) ||
      !dice_evaluation_spend (self, n_trials * DICE_STEPS_OF_TRIAL, node->span))
    return FALSE;

  dice_evaluation_add_text (self, ", ");
  group.members = g_new (Member, n_trials);
  if (!add_trials (&group, node->members[1], n_trials) || !combine_trials (&group, value))
    return FALSE;

  dice_evaluation_end_part (self, part, *value);
  return TRUE;
}

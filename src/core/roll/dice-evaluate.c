/* A walk over the tree that throws its dice. As it goes it records the parts of the breakdown, so
 * that the result can be shown without the tree. */

#include "roll/dice-evaluate.h"

#include "parse/dice-possible.h"
#include "roll/dice-evaluation.h"
#include "roll/dice-subtotals.h"
#include "tree/dice-format.h"

/* What sorting a term under its label costs. */
#define STEPS_OF_SUBTOTAL 4

static const char *
get_spaced_operator (DiceOperator op)
{
  static const char *const symbols[] = {
    [DICE_OPERATOR_ADD] = " + ",           [DICE_OPERATOR_SUBTRACT] = " - ",
    [DICE_OPERATOR_MULTIPLY] = " * ",      [DICE_OPERATOR_DIVIDE] = " / ",
    [DICE_OPERATOR_REMAINDER] = " % ",     [DICE_OPERATOR_POWER] = " ^ ",
    [DICE_OPERATOR_FLOOR_DIVIDE] = " // ",
  };

  return symbols[op];
}

static gboolean
apply (DiceEvaluation *self,
       const DiceNode *node,
       DiceOperator op,
       DiceNumber a,
       DiceNumber b,
       DiceNumber *value)
{
  DiceMathStatus status = dice_number_apply (op, a, b, value);

  /* Reducing a fraction takes as long as many plain steps. */
  const gint64 steps_of_fraction = 8;

  if (status != DICE_MATH_OK)
    return dice_math_check (status, node->span, self->error);
  return (dice_number_is_whole (a) && dice_number_is_whole (b) && dice_number_is_whole (*value)) ||
         dice_evaluation_spend (self, steps_of_fraction, node->span);
}

static gboolean
evaluate_sign (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  dice_evaluation_add_text (self, dice_operator_symbol (node->op));
  return dice_evaluate (self, node->left, value) &&
         apply (self, node, node->op, dice_number_whole (0), *value, value);
}

static gboolean
evaluate_binary (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  DiceNumber right;

  if (!dice_evaluate (self, node->left, value))
    return FALSE;

  dice_evaluation_add_text (self, get_spaced_operator (node->op));
  return dice_evaluate (self, node->right, &right) &&
         apply (self, node, node->op, *value, right, value);
}

/* The left side of @check. @natural is what the d20 of an attack showed, or else 0. */
static gboolean
evaluate_checked_total (DiceEvaluation *self,
                        const DiceNode *check,
                        DiceNumber *total,
                        gint64 *natural)
{
  const DiceNode *die = dice_node_find_attack_die (check);

  if (die != NULL)
    self->attack_die = die;
  if (!dice_evaluate (self, check->left, total))
    return FALSE;

  *natural = die != NULL ? self->natural : 0;
  return TRUE;
}

static gboolean
passes (const DiceNode *check, DiceNumber total, DiceNumber target, gint64 natural)
{
  if (natural == 1 || natural == 20)
    return natural == 20;
  return dice_compare_holds (check->compare, dice_number_compare (total, target));
}

static gboolean
evaluate_check (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  DiceNumber left, right;
  gint64 natural;

  if (!evaluate_checked_total (self, node, &left, &natural))
    return FALSE;

  dice_evaluation_add_text (self, " ");
  dice_evaluation_add_text (self, dice_check_symbol (node));
  dice_evaluation_add_text (self, " ");
  if (!dice_evaluate (self, node->right, &right))
    return FALSE;

  *value = dice_number_whole (passes (node, left, right, natural));
  return TRUE;
}

static gboolean
evaluate_bracket (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  dice_evaluation_add_text (self, "(");
  if (!dice_evaluate (self, node->left, value))
    return FALSE;

  dice_evaluation_add_text (self, ")");
  return TRUE;
}

static gboolean
evaluate_arguments (DiceEvaluation *self, const DiceNode *node, DiceNumber *arguments)
{
  dice_evaluation_add_text (self, node->function->name);
  for (guint i = 0; i < node->n_members; i++)
    {
      dice_evaluation_add_text (self, i == 0 ? "(" : ", ");
      if (!dice_evaluate (self, node->members[i], &arguments[i]))
        return FALSE;
    }
  dice_evaluation_add_text (self, ")");
  return TRUE;
}

static gboolean
evaluate_random (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  DiceRun run = { .part = dice_evaluation_begin_part (self, DICE_PART_POOL, "") };
  DiceNumber bounds[2] = { 0 };
  DiceFaces faces;

  return evaluate_arguments (self, node, bounds) &&
         dice_possible_range (bounds[0], bounds[1], node->span, &faces, self->error) &&
         dice_throw_pool (self, node, 1, &faces, &run, value);
}

static gboolean
evaluate_call (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  const DiceFunction *function = node->function;
  const gint64 steps_of_function = 2;
  g_autofree DiceNumber *arguments = NULL;

  if (function->kind == DICE_FUNCTION_RANDOM)
    return evaluate_random (self, node, value);
  if (dice_function_repeats (function))
    return dice_evaluate_trials (self, node, value);

  arguments = g_new (DiceNumber, node->n_members);
  return evaluate_arguments (self, node, arguments) &&
         dice_evaluation_spend (self, steps_of_function, node->span) &&
         dice_math_check (function->apply (function, arguments, node->n_members, value), node->span,
                          self->error);
}

gboolean
dice_evaluate (DiceEvaluation *self, const DiceNode *node, DiceNumber *value)
{
  static gboolean (*const evaluators[]) (DiceEvaluation *, const DiceNode *, DiceNumber *) = {
    [DICE_NODE_POOL] = dice_evaluate_pool,   [DICE_NODE_SIGN] = evaluate_sign,
    [DICE_NODE_BINARY] = evaluate_binary,    [DICE_NODE_CHECK] = evaluate_check,
    [DICE_NODE_BRACKET] = evaluate_bracket,  [DICE_NODE_CALL] = evaluate_call,
    [DICE_NODE_GROUP] = dice_evaluate_group,
  };

  if (!dice_evaluation_spend (self, 1, node->span))
    return FALSE;

  if (node->is_constant && (node->text != NULL || self->parts_left == 0))
    {
      *value = node->value;
      dice_evaluation_add_text (self, node->text);
    }
  else if (!evaluators[node->kind](self, node, value))
    return FALSE;

  if (node == self->attack_die)
    self->natural = value->numerator;
  if (node->label != NULL)
    dice_evaluation_begin_part (self, DICE_PART_LABEL, node->label);
  return TRUE;
}

static gboolean
evaluate_with_subtotals (DiceEvaluation *self, const DiceNode *root, DiceNumber *total)
{
  g_autoptr (GArray) list = dice_node_list_terms (root, FALSE);
  const DiceTerm *terms = (const DiceTerm *) list->data;
  g_autofree DiceNumber *values = g_new (DiceNumber, list->len);

  *total = dice_number_whole (0);
  for (guint i = 0; i < list->len; i++)
    {
      if (i > 0)
        dice_evaluation_add_text (
            self,
            get_spaced_operator (terms[i].subtracted ? DICE_OPERATOR_SUBTRACT : DICE_OPERATOR_ADD));
      if (!dice_evaluation_spend (self, STEPS_OF_SUBTOTAL, root->span) ||
          !dice_evaluate (self, terms[i].node, &values[i]))
        return FALSE;

      if (terms[i].subtracted)
        values[i] = dice_number_negate (values[i]);
      if (!apply (self, root, DICE_OPERATOR_ADD, *total, values[i], total))
        return FALSE;
    }
  return dice_math_check (dice_subtotals_fill (self->result, terms, values, list->len), root->span,
                          self->error);
}

static gboolean
evaluate_root_check (DiceEvaluation *self, const DiceNode *check, DiceNumber *total)
{
  DiceRollResult *result = self->result;
  DiceNumber target;
  gint64 natural;
  guint part;

  if (!evaluate_checked_total (self, check, total, &natural))
    return FALSE;

  part = dice_evaluation_begin_part (self, DICE_PART_MEMBER, dice_check_symbol (check));
  if (!dice_evaluate (self, check->right, &target))
    return FALSE;

  dice_evaluation_end_part (self, part, target);
  result->check.compare = check->compare;
  result->check.target = dice_number_to_double (target);
  result->check.passed = passes (check, *total, target, natural);
  return TRUE;
}

gboolean
dice_evaluate_roll (DiceEvaluation *self, const DiceParsedRoll *roll)
{
  DiceRollResult *result = self->result;
  DiceNumber total;
  gboolean is_ok;

  self->parts_left = MAX (self->parts_left, 1);

  if (roll->kind == DICE_KIND_CHECK)
    is_ok = evaluate_root_check (self, roll->root, &total);
  else if (roll->has_labels && dice_term_get_label (roll->root) != NULL)
    is_ok = evaluate_with_subtotals (self, roll->root, &total);
  else
    is_ok = dice_evaluate (self, roll->root, &total);
  if (!is_ok)
    return FALSE;

  result->expression = roll->expression;
  result->kind = roll->kind;
  result->hints = roll->hints;
  result->total = dice_number_to_double (total);
  return TRUE;
}

gboolean
dice_evaluate_node (const DiceNode *node,
                    DiceSource *source,
                    DiceNumber *value,
                    gint64 *steps,
                    GError **error)
{
  DiceRollResult result = { 0 };
  DiceResultStorage storage;
  DiceEvaluation self = { source, error };
  gboolean is_ok;

  dice_evaluation_begin_result (&self, &result, &storage);
  is_ok = dice_evaluate (&self, node, value);

  dice_roll_result_clear (&result);
  if (steps != NULL)
    *steps += self.steps;
  return is_ok;
}

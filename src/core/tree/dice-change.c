#include "tree/dice-change.h"

#include "tree/dice-build.h"

DiceNode *
dice_node_copy (const DiceNode *node, DiceArena *arena)
{
  DiceNode *copy;

  if (node == NULL)
    return NULL;

  copy = dice_arena_array (arena, DiceNode, 1);
  *copy = *node;
  copy->left = dice_node_copy (node->left, arena);
  copy->right = dice_node_copy (node->right, arena);
  copy->members = dice_arena_array (arena, DiceNode *, node->n_members);
  for (guint i = 0; i < node->n_members; i++)
    copy->members[i] = dice_node_copy (node->members[i], arena);

  for (DiceModifier **link = &copy->modifiers; *link != NULL; link = &(*link)->next)
    *link = memcpy (dice_arena_array (arena, DiceModifier, 1), *link, sizeof (DiceModifier));
  return copy;
}

DiceNode *
dice_node_with_advantage (const DiceNode *root, gboolean keeps_highest, DiceArena *arena)
{
  DiceNode *copy = dice_node_copy (root, arena);

  return dice_build_advantage (arena, copy, keeps_highest) != NULL ? copy : NULL;
}

static DiceNode *
build_sum (DiceArena *arena, DiceNode *left, DiceOperator op, DiceNode *right, GError **error)
{
  DiceNode *sum = dice_build_node (arena, DICE_NODE_BINARY, left->span);

  sum->op = op;
  sum->left = left;
  sum->right = right;
  return dice_build_finish (sum, error);
}

/* Turns @node, which has dice, into (node+node). */
static void
add_to_itself (DiceArena *arena, DiceNode *node)
{
  const char *label = g_steal_pointer (&node->label);
  DiceNode *sum = build_sum (arena, dice_node_copy (node, arena), DICE_OPERATOR_ADD,
                             dice_node_copy (node, arena), NULL);

  *node = *dice_build_bracket (arena, sum, node->span);
  node->label = label;
}

/* Twice the dice of 2d6kh1 are not 4d6kh1. */
static gboolean
has_count_to_double (const DiceNode *node)
{
  return node->kind == DICE_NODE_POOL && node->left->kind == DICE_NODE_NUMBER &&
         !dice_node_has_trait (node, DICE_TRAITS_SELECT | DICE_TRAIT_UNIQUE);
}

static gboolean
is_count (const DiceNode *node, gpointer user_data)
{
  return dice_node_is_counted (node);
}

/* Bracketing one count would change how the comparisons beside it are read. */
static gboolean
is_count_beyond_doubling (const DiceNode *node, gpointer user_data)
{
  return dice_node_is_counted (node) && !has_count_to_double (node);
}

/* `{2d6, 2d6}kh1` and `best(2, 2d6, 1)` choose among whole rolls, and it is those that double.
 * `{4d6}kh3` and `best(4, d6, 3)` choose among dice, as a pool does. */
static gboolean
chooses_among_dice (const DiceNode *node)
{
  if (node->kind == DICE_NODE_GROUP)
    return dice_node_selects_inner_dice (node);
  return node->kind == DICE_NODE_CALL && node->function->kind != DICE_FUNCTION_MATH &&
         (!dice_function_repeats (node->function) ||
          node->function->kind >= DICE_FUNCTION_AT_LEAST ||
          dice_node_is_plain_die (node->members[1]));
}

static void
double_dice (DiceArena *arena, DiceNode *node)
{
  if (node == NULL || !node->has_dice || node->kind == DICE_NODE_CHECK)
    return;

  if (has_count_to_double (node))
    node->left->value.numerator *= 2;
  else if (node->kind == DICE_NODE_POOL || chooses_among_dice (node))
    add_to_itself (arena, node);
  else if (node->kind == DICE_NODE_CALL && dice_function_repeats (node->function))
    double_dice (arena, node->members[1]);
  else
    {
      double_dice (arena, node->left);
      double_dice (arena, node->right);
      for (guint i = 0; i < node->n_members; i++)
        double_dice (arena, node->members[i]);
    }
}

DiceNode *
dice_node_with_double_dice (const DiceNode *root, DiceArena *arena)
{
  DiceNode *copy;

  if (!root->has_dice || dice_node_find (root, is_count_beyond_doubling, NULL) != NULL)
    return NULL;

  copy = dice_node_copy (root, arena);
  double_dice (arena, copy);
  return copy;
}

/* Whether a comparison written after @node would read back as a check of its total. */
static gboolean
can_be_compared (const DiceNode *node)
{
  const DiceNode *last = node;

  while (last->kind == DICE_NODE_BINARY)
    last = last->right;
  return node->kind == DICE_NODE_BRACKET ||
         (dice_node_find (node, is_count, NULL) == NULL &&
          (!last->has_dice || (last->kind == DICE_NODE_POOL && dice_node_has_fixed_size (last) &&
                               dice_node_count_kept (last, NULL).most == 1)));
}

DiceNode *
dice_node_with_left_side (const DiceNode *check, const DiceNode *left, DiceArena *arena)
{
  DiceNode *copy = dice_node_copy (check, arena);

  copy->left = dice_node_copy (left, arena);
  if (left->kind == DICE_NODE_CHECK || !(check->is_versus || can_be_compared (left)))
    copy->left = dice_build_bracket (arena, copy->left, left->span);
  return dice_build_finish (copy, NULL);
}

static gboolean
has_count_outside_brackets (const DiceNode *node)
{
  if (node->kind == DICE_NODE_BINARY && has_count_outside_brackets (node->right))
    return TRUE;
  if (node->kind == DICE_NODE_BINARY || node->kind == DICE_NODE_SIGN)
    return has_count_outside_brackets (node->left);
  return dice_node_is_counted (node);
}

/* The label moves to the bracket, since one inside it would get no subtotal. */
static DiceNode *
build_labelled_bracket (const DiceNode *node, DiceArena *arena)
{
  DiceNode *copy = dice_node_copy (node, arena);
  const char *label = g_steal_pointer (&copy->label);
  DiceNode *bracket = dice_build_bracket (arena, copy, node->span);

  bracket->label = label;
  return bracket;
}

DiceNode *
dice_node_with_term (const DiceNode *root, const DiceNode *term, DiceArena *arena, GError **error)
{
  DiceNode *sum = dice_node_copy (root->kind == DICE_NODE_CHECK ? root->left : root, arena);
  g_autoptr (GArray) terms = NULL;

  /* The only comparison in `1d20+2d6>=5` could as well check the total. */
  if (has_count_outside_brackets (term) && !has_count_outside_brackets (sum))
    term = build_labelled_bracket (term, arena);

  terms = dice_node_list_terms (term, FALSE);
  for (guint i = 0; i < terms->len && sum != NULL; i++)
    {
      DiceTerm each = g_array_index (terms, DiceTerm, i);
      DiceNode *right = dice_node_copy (each.node, arena);

      /* A zero adds nothing. */
      if (right->kind == DICE_NODE_NUMBER && right->label == NULL && right->value.numerator == 0)
        continue;
      /* `1d20-2`, and not `1d20+-2`. */
      if (right->kind == DICE_NODE_SIGN && right->label == NULL)
        {
          each.subtracted ^= right->op == DICE_OPERATOR_SUBTRACT;
          right = right->left;
        }
      if (right->kind == DICE_NODE_CHECK)
        right = dice_build_bracket (arena, right, right->span);
      sum = build_sum (arena, sum, each.subtracted ? DICE_OPERATOR_SUBTRACT : DICE_OPERATOR_ADD,
                       right, error);
    }

  if (sum == NULL || root->kind != DICE_NODE_CHECK)
    return sum;
  return dice_node_with_left_side (root, sum, arena);
}

static gboolean
set_span (const DiceNode *node, gpointer span)
{
  ((DiceNode *) node)->span = *(DiceSpan *) span;
  for (DiceModifier *modifier = node->modifiers; modifier != NULL; modifier = modifier->next)
    modifier->span = node->span;
  return FALSE;
}

void
dice_node_move_to_span (const DiceNode *root, DiceSpan span)
{
  dice_node_find (root, set_span, &span);
}

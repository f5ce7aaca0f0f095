#include "tree/dice-tree.h"

static void
list_terms (const DiceNode *node, gboolean subtracted, gboolean open_brackets, GArray *terms)
{
  if (dice_node_is_sum (node))
    {
      list_terms (node->left, subtracted, open_brackets, terms);
      list_terms (node->right, subtracted != (node->op == DICE_OPERATOR_SUBTRACT), open_brackets,
                  terms);
    }
  else if (open_brackets && (node->kind == DICE_NODE_BRACKET || node->kind == DICE_NODE_SIGN))
    {
      gboolean negates = node->kind == DICE_NODE_SIGN && node->op == DICE_OPERATOR_SUBTRACT;

      list_terms (node->left, subtracted != negates, open_brackets, terms);
    }
  else
    {
      DiceTerm term = { node, subtracted };

      g_array_append_val (terms, term);
    }
}

GArray *
dice_node_list_terms (const DiceNode *node, gboolean open_brackets)
{
  GArray *terms = g_array_new (FALSE, FALSE, sizeof (DiceTerm));

  list_terms (node, FALSE, open_brackets, terms);
  return terms;
}

const DiceNode *
dice_node_find (const DiceNode *node, DiceNodeFunc func, gpointer user_data)
{
  const DiceNode *found;

  if (node == NULL || func (node, user_data))
    return node;

  found = dice_node_find (node->left, func, user_data);
  if (found == NULL)
    found = dice_node_find (node->right, func, user_data);
  for (guint i = 0; found == NULL && i < node->n_members; i++)
    found = dice_node_find (node->members[i], func, user_data);
  return found;
}

gboolean
dice_node_get_faces (const DiceNode *pool, DiceFaces *faces)
{
  if (pool->right == NULL)
    *faces = pool->faces;
  else if (pool->right->is_constant)
    *faces = dice_faces_standard (dice_number_floor (pool->right->value));
  else
    return FALSE;
  return TRUE;
}

static DiceBounds
count_before_modifiers (const DiceNode *node)
{
  g_autoptr (GArray) terms = NULL;
  DiceBounds bounds = { 0, 0 };

  if (node->kind == DICE_NODE_POOL && !node->left->is_constant)
    return (DiceBounds){ 0, DICE_UNBOUNDED };
  if (node->kind == DICE_NODE_POOL)
    bounds.fewest = bounds.most = CLAMP (dice_number_floor (node->left->value), 0, G_MAXINT32);
  else if (node->n_members > 1)
    bounds.fewest = bounds.most = node->n_members;
  else
    terms = dice_node_list_terms (node->members[0], TRUE);

  for (guint i = 0; terms != NULL && i < terms->len; i++)
    {
      const DiceNode *term = g_array_index (terms, DiceTerm, i).node;
      DiceBounds inner =
          term->kind == DICE_NODE_POOL ? dice_node_count_kept (term, NULL) : (DiceBounds){ 0, 0 };

      bounds.fewest += inner.fewest;
      bounds.most =
          inner.most > DICE_UNBOUNDED - bounds.most ? DICE_UNBOUNDED : bounds.most + inner.most;
    }
  return bounds;
}

DiceBounds
dice_node_count_kept (const DiceNode *node, const DiceModifier *modifier)
{
  DiceBounds bounds = count_before_modifiers (node);

  for (const DiceModifier *each = node->modifiers; each != modifier; each = each->next)
    {
      if (dice_modifier_is (each, DICE_TRAIT_EXPLODES) &&
          !dice_modifier_is (each, DICE_TRAIT_COMPOUNDS))
        bounds.most = DICE_UNBOUNDED;
      if (!dice_modifier_is (each, DICE_TRAITS_SELECT))
        continue;

      bounds.fewest = dice_modifier_n_kept (each, bounds.fewest);
      if (bounds.most != DICE_UNBOUNDED || dice_modifier_is (each, DICE_TRAIT_KEEPS))
        bounds.most = dice_modifier_n_kept (each, bounds.most);
    }
  return bounds;
}

gboolean
dice_node_has_fixed_size (const DiceNode *pool)
{
  return pool->left->is_constant && (pool->right == NULL || pool->right->is_constant);
}

gboolean
dice_node_has_count (const DiceNode *node, gint64 count)
{
  return node->kind == DICE_NODE_POOL && node->left->kind == DICE_NODE_NUMBER &&
         dice_number_floor (node->left->value) == count;
}

gboolean
dice_node_is_sum (const DiceNode *node)
{
  return node->kind == DICE_NODE_BINARY &&
         (node->op == DICE_OPERATOR_ADD || node->op == DICE_OPERATOR_SUBTRACT);
}

gboolean
dice_node_selects_inner_dice (const DiceNode *node)
{
  return node->kind == DICE_NODE_GROUP && node->n_members == 1 &&
         dice_node_has_trait (node, DICE_TRAITS_SELECT);
}

gboolean
dice_node_is_d20 (const DiceNode *node)
{
  return node->kind == DICE_NODE_POOL && node->right == NULL &&
         dice_faces_are_standard (&node->faces, 20);
}

static gboolean
is_single_d20 (const DiceNode *node, gpointer user_data)
{
  return dice_node_is_d20 (node) && dice_node_has_count (node, 1) &&
         !dice_node_has_trait (node, DICE_TRAITS_SELECT);
}

const DiceNode *
dice_node_find_single_d20 (const DiceNode *node)
{
  return dice_node_find (node, is_single_d20, NULL);
}

static gboolean
is_d20 (const DiceNode *node, gpointer user_data)
{
  return dice_node_is_d20 (node);
}

gboolean
dice_node_has_d20 (const DiceNode *node)
{
  return dice_node_find (node, is_d20, NULL) != NULL;
}

/* Whether @modifier could give a d20 a value of 1 or 20 that it did not show. */
static gboolean
can_fake_natural (const DiceModifier *modifier)
{
  if (dice_modifier_is (modifier, DICE_TRAIT_CLAMPS))
    return modifier->kind == DICE_MODIFIER_MINIMUM ? modifier->amount >= 20 : modifier->amount <= 1;
  return dice_modifier_is (modifier, DICE_TRAITS_REVALUE | DICE_TRAIT_COUNTS);
}

/* `1d20`, `2d20kh1`, `{1d20, 1d20}kl1` or `max(1d20, 1d20)`. */
static gboolean
is_one_kept_d20 (const DiceNode *node)
{
  DiceBounds kept;

  for (const DiceModifier *each = node->modifiers; each != NULL; each = each->next)
    if (can_fake_natural (each))
      return FALSE;
  for (guint i = 0; i < node->n_members; i++)
    if (!is_one_kept_d20 (node->members[i]))
      return FALSE;

  if (node->kind == DICE_NODE_CALL)
    return g_str_equal (node->function->name, "max") || g_str_equal (node->function->name, "min");
  if (node->kind != DICE_NODE_GROUP && !dice_node_is_d20 (node))
    return FALSE;

  kept = dice_node_count_kept (node, NULL);
  return kept.fewest == 1 && kept.most == 1;
}

/* Counts the kept d20 in the arithmetic at @node. Where their number can vary, it is several. */
static guint
count_kept_d20 (const DiceNode *node, const DiceNode **die)
{
  const guint several = 2;
  guint count = 0;

  if (node == NULL || !node->has_dice)
    return 0;
  if (is_one_kept_d20 (node))
    {
      *die = node;
      return 1;
    }
  if (node->kind == DICE_NODE_POOL || node->kind == DICE_NODE_GROUP ||
      node->kind == DICE_NODE_CHECK ||
      (node->kind == DICE_NODE_CALL && node->function->kind != DICE_FUNCTION_MATH))
    return dice_node_has_d20 (node) ? several : 0;

  for (guint i = 0; i < node->n_members; i++)
    count += count_kept_d20 (node->members[i], die);
  return count + count_kept_d20 (node->left, die) + count_kept_d20 (node->right, die);
}

const DiceNode *
dice_node_find_attack_die (const DiceNode *check)
{
  const DiceNode *die = NULL;

  return check->is_attack && count_kept_d20 (check->left, &die) == 1 ? die : NULL;
}

gboolean
dice_node_is_plain_die (const DiceNode *node)
{
  return dice_node_has_count (node, 1) && node->right == NULL && node->modifiers == NULL;
}

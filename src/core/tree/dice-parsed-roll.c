#include "tree/dice-parsed-roll.h"

#include "tree/dice-format.h"

const char *
dice_kind_to_string (DiceKind kind)
{
  static const char *const names[] = {
    [DICE_KIND_SUM] = "sum",   [DICE_KIND_COUNT] = "count", [DICE_KIND_CHECK] = "check",
    [DICE_KIND_GAME] = "game", [DICE_KIND_TABLE] = "table",
  };

  return names[kind];
}

static gboolean
counts_all_dice (const DiceNode *node)
{
  if (node == NULL || !node->has_dice || dice_node_is_counted (node))
    return TRUE;
  if (node->kind == DICE_NODE_POOL)
    return FALSE;
  if (node->kind == DICE_NODE_CALL && node->function->kind >= DICE_FUNCTION_AT_LEAST)
    return TRUE;
  if (node->kind == DICE_NODE_CALL && node->function->kind == DICE_FUNCTION_RANDOM)
    return FALSE;

  for (guint i = 0; i < node->n_members; i++)
    if (!counts_all_dice (node->members[i]))
      return FALSE;
  return counts_all_dice (node->left) && counts_all_dice (node->right);
}

static DiceKind
find_kind (const DiceNode *root)
{
  if (root->kind == DICE_NODE_CHECK)
    return DICE_KIND_CHECK;
  return root->has_dice && counts_all_dice (root) ? DICE_KIND_COUNT : DICE_KIND_SUM;
}

void
dice_parsed_roll_set_root (DiceParsedRoll *self, DiceNode *root, DiceArena *arena)
{
  /* A stat block or a variable that is the whole roll is just what it holds. */
  while (root->kind == DICE_NODE_BRACKET && root->has_dice && root->label == NULL)
    root = root->left;

  self->root = root;
  self->kind = self->draw != NULL ? DICE_KIND_TABLE : find_kind (root);
  self->expression = dice_node_format (root, arena);
}

void
dice_parsed_roll_add_hint (DiceParsedRoll *self, DiceArena *arena, const char *format, ...)
{
  guint n_hints = g_strv_length ((char **) self->hints);
  const char **hints = dice_arena_array0 (arena, const char *, n_hints + 2);
  g_autofree char *hint = NULL;
  va_list arguments;

  va_start (arguments, format);
  hint = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (g_strv_contains (self->hints, hint))
    return;

  memcpy (hints, self->hints, sizeof (char *) * n_hints);
  hints[n_hints] = dice_arena_strdup (arena, hint);
  self->hints = hints;
}

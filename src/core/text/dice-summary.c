/* A summary is for the eye, and is not notation. Numbers are added up, labels are left out, and a
 * single d20 goes without saying: `1d20+4+3; 1d8+4[piercing]` is "+7 · 1d8+4". */

#include "config.h"

#include "text/dice-summary.h"

#include "rules/dice-call.h"
#include "tables/dice-draw.h"
#include "tree/dice-format.h"

#include <glib/gi18n.h>

static void
append_number (GString *text, double number, gboolean with_sign)
{
  char buffer[DICE_NUMBER_BUFFER_SIZE];

  if (number < 0 || with_sign)
    g_string_append (text, number < 0 ? "−" : "+");
  g_string_append (text, dice_format_total (ABS (number), buffer));
}

static gboolean
is_fixed_pool (const DiceNode *node)
{
  return node->kind == DICE_NODE_POOL && dice_node_has_fixed_size (node);
}

/* With its count worked out: `(1+3)d6` as "4d6". */
static void
append_pool (GString *text, const DiceNode *pool)
{
  const char *sides = pool->text;

  /* The `d` of `round(…)d6` is not the die's. */
  while (g_ascii_isalpha (*sides))
    sides++;
  for (int depth = 0; *sides != '\0' && (depth > 0 || *sides != 'd'); sides++)
    depth += (*sides == '(') - (*sides == ')');
  append_number (text, (double) dice_number_floor (pool->left->value), FALSE);
  g_string_append (text, sides);
}

/* Returns FALSE, and appends nothing, unless @node is a sum of numbers and fixed pools. A count
 * among them would need its brackets. */
static gboolean
append_sum (GString *text, const DiceNode *node, gboolean is_bonus)
{
  g_autoptr (GArray) terms = dice_node_list_terms (node, TRUE);
  g_autoptr (GString) dice = g_string_new (NULL);
  double number = 0;

  for (guint i = 0; i < terms->len; i++)
    {
      DiceTerm term = g_array_index (terms, DiceTerm, i);

      if (term.node->is_constant && !term.node->has_dice)
        number += (term.subtracted ? -1 : 1) * dice_number_to_double (term.node->value);
      else if (!is_fixed_pool (term.node) || dice_node_is_counted (term.node))
        return FALSE;
      else if (i == 0 && terms->len > 1 && !is_bonus && !term.subtracted &&
               dice_node_is_plain_die (term.node) && dice_node_is_d20 (term.node))
        is_bonus = TRUE;
      else
        {
          if (term.subtracted || is_bonus || dice->len > 0)
            g_string_append (dice, term.subtracted ? "−" : "+");
          append_pool (dice, term.node);
        }
    }

  if (!is_bonus)
    g_string_append (text, dice->str);
  if (number != 0 || dice->len == 0)
    append_number (text, number, is_bonus || dice->len > 0);
  if (is_bonus)
    g_string_append (text, dice->str);
  return TRUE;
}

static void
append_n_dice (GString *text, gint64 n_dice)
{
  /* Translators: the size of a pool, on the button of a saved roll. */
  g_string_append_printf (text, ngettext ("%d die", "%d dice", n_dice), (int) n_dice);
}

/* Returns FALSE, and appends nothing, unless @node is a sum of fixed pools. */
static gboolean
append_pool_size (GString *text, const DiceNode *node)
{
  g_autoptr (GArray) terms = dice_node_list_terms (node, TRUE);
  gint64 n_dice = 0;

  for (guint i = 0; i < terms->len; i++)
    {
      DiceTerm term = g_array_index (terms, DiceTerm, i);

      if (!is_fixed_pool (term.node) || term.subtracted)
        return FALSE;
      n_dice += dice_number_floor (term.node->left->value);
    }
  append_n_dice (text, n_dice);
  return TRUE;
}

static gboolean
append_check (GString *text, const DiceNode *check)
{
  if (!check->right->is_constant || !append_sum (text, check->left, FALSE))
    return FALSE;

  g_string_append_printf (text, " %s ", dice_check_symbol (check));
  append_number (text, dice_number_to_double (check->right->value), FALSE);
  return TRUE;
}

static void
append_without_labels (GString *text, const char *expression)
{
  gboolean in_label = FALSE;

  for (const char *c = expression; *c != '\0'; c++)
    {
      in_label |= *c == '[';
      if (!in_label)
        g_string_append_c (text, *c);
      in_label &= *c != ']';
    }
}

/* The first input of a game's roll is the number on the character sheet. */
static void
append_first_input (GString *text, const DiceCall *call)
{
  const DiceRule *rule = call->rule;
  const DiceInput *first = &rule->inputs[0];
  gint64 n_dice = 0;

  if (g_str_equal (first->id, "pool") || g_str_equal (first->id, "dice"))
    append_n_dice (text, call->arguments[0].number);
  else if (first->sides > 0)
    {
      for (guint i = 0; i < rule->n_inputs; i++)
        n_dice += rule->inputs[i].sides > 0 ? call->arguments[i].number : 0;
      append_n_dice (text, n_dice);
    }
  else
    {
      g_string_append (text, g_str_equal (first->id, "die") ? "d" : "");
      append_number (text, (double) call->arguments[0].number, FALSE);
    }
}

/* Then come its bonus and its damage. Targets are the other side's, and are left out. */
static void
append_call (GString *text, const DiceCall *call)
{
  const DiceRule *rule = call->rule;
  gsize start = text->len;

  if (rule->n_inputs > 0 && rule->inputs[0].kind == DICE_INPUT_NUMBER)
    append_first_input (text, call);

  for (guint i = 0; i < rule->n_inputs; i++)
    {
      const DiceNode *node = call->arguments[i].node;
      gboolean is_bonus = (int) i == rule->bonus;

      if (rule->inputs[i].kind != DICE_INPUT_NOTATION ||
          (i > 0 && node->is_constant && dice_number_to_double (node->value) == 0))
        continue;

      if (text->len > start)
        g_string_append (text, is_bonus ? " " : " · ");
      if (!append_sum (text, node, is_bonus))
        g_string_append (text, "…");
    }

  if (text->len == start)
    g_string_append (text, dice_game_translate (rule->game->is_shipped, rule->title));
}

static gboolean
append_roll (GString *text, const DiceParsedRoll *roll)
{
  if (roll->call != NULL)
    {
      append_call (text, roll->call);
      return TRUE;
    }
  if (roll->kind == DICE_KIND_COUNT)
    return append_pool_size (text, roll->root);
  if (roll->root->kind == DICE_NODE_CHECK)
    return append_check (text, roll->root);
  return append_sum (text, roll->root, FALSE);
}

char *
dice_summarize_command (const DiceCommand *command)
{
  GString *text;

  g_return_val_if_fail (command != NULL, NULL);

  text = g_string_new (NULL);
  for (guint i = 0; i < command->n_rolls; i++)
    {
      const DiceParsedRoll *roll = &command->rolls[i];

      if (i > 0)
        g_string_append (text, " · ");
      if (roll->repeats > 1)
        g_string_append_printf (text, "%u× ", roll->repeats);
      if (roll->draw != NULL)
        g_string_append_printf (text, "%s%s", roll->draw->title, dice_draw_get_modifier (roll));
      else if (!append_roll (text, roll))
        append_without_labels (text, roll->expression);
    }
  g_string_replace (text, ">=", "≥", 0);
  g_string_replace (text, "<=", "≤", 0);
  return g_string_free (text, FALSE);
}

#include "config.h"

#include "command/dice-adjust.h"
#include "command/dice-arguments.h"
#include "command/dice-game-roll.h"
#include "command/dice-rewrite.h"
#include "parse/diagnostics/dice-fix.h"
#include "parse/dice-advantage.h"
#include "parse/dice-words.h"
#include "rules/dice-action.h"
#include "tree/dice-build.h"
#include "tree/dice-change.h"
#include "tree/dice-format.h"

#include <glib/gi18n.h>

typedef struct
{
  DiceResolver *body;
  DiceLineParser *line;
  const DiceReference *reference;
  const char *name;
  DiceArena *arena;
  GError **error;
  /* A bit for each input of the first roll's game that was set by its name. */
  guint given;
  gboolean has_left_out_rolls;
} Adjuster;

/* Rewrites those of the rolls that it applies to, and returns whether there were any. */
static gboolean
rewrite_rolls (Adjuster *self, DiceRewrite rewrite)
{
  gboolean is_changed = FALSE;

  for (guint i = 0; i < self->body->n_rolls; i++)
    is_changed |= dice_parsed_roll_rewrite (&self->body->rolls[i], rewrite, self->arena);
  return is_changed;
}

static gboolean
refuse_option (Adjuster *self, const char *start, const char *end, const char *format)
{
  DiceSpan span = dice_folded_span (&self->line->folded, start, end);

  dice_error_set (self->error, DICE_ERROR_SYNTAX, span, format, self->name);
  span.start -= span.start > 0 && self->line->folded.source[span.start - 1] == ' ';
  dice_fix_replace (*self->error, self->line->folded.source, span, "");
  return FALSE;
}

/* `Bow adv mode=dis`, or `Bow vs 12 ac=14`. @input may be -1. */
static gboolean
validate_not_given (Adjuster *self, int input)
{
  const DiceParsedRoll *roll = self->body->rolls;

  return input < 0 || (self->given & 1U << input) == 0 ||
         dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, roll->span, _ ("“%s” is given twice."),
                         roll->call->rule->inputs[input].id);
}

/* What is meant for the attack must not go to the damage. */
static gboolean
refuse_beside_critical (Adjuster *self)
{
  return refuse_option (self, self->reference->critical, self->reference->critical_end,
                        _ ("This rolls only the damage of “%s”, without a target or advantage."));
}

static gboolean
apply_advantage (Adjuster *self)
{
  const DiceReference *reference = self->reference;
  const DiceCall *call = self->body->rolls->call;

  if (reference->advantage == NULL)
    return TRUE;
  if (self->has_left_out_rolls)
    return refuse_beside_critical (self);
  if (call != NULL && !validate_not_given (self, dice_call_find_word (call, "adv")))
    return FALSE;

  return rewrite_rolls (self, reference->keeps_highest ? DICE_REWRITE_ADVANTAGE
                                                       : DICE_REWRITE_DISADVANTAGE) ||
         refuse_option (self, reference->advantage, reference->advantage_end,
                        call != NULL ? _ ("The game of “%s” has no such choice.")
                                     : _ ("This throws a 1d20 twice, but “%s” has none."));
}

/* A critical hit is its damage alone. */
static gboolean
leave_out_attacks (Adjuster *self)
{
  DiceResolver *body = self->body;
  guint n_rolls = body->n_rolls;
  gboolean has_own_rules = FALSE;

  for (const DiceParsedRoll *roll = body->rolls; roll < body->rolls + n_rolls; roll++)
    if (roll->call != NULL)
      {
        self->has_left_out_rolls = TRUE;
        has_own_rules |= dice_call_get_doubled_damage (roll->call) == NULL;
      }

  body->n_rolls = dice_parsed_rolls_keep_damage (body->rolls, n_rolls, self->arena);
  self->has_left_out_rolls |= body->n_rolls < n_rolls;
  return body->n_rolls > 0 ||
         refuse_option (self, self->reference->critical, self->reference->critical_end,
                        has_own_rules
                            ? _ ("“%s” is a game’s roll, whose rules decide on critical hits.")
                            : _ ("This doubles the dice of damage, but “%s” has none."));
}

static gboolean
apply_critical (Adjuster *self)
{
  return leave_out_attacks (self) && rewrite_rolls (self, DICE_REWRITE_CRITICAL);
}

/* The input that `vs 15` stands for, or -1. */
static int
find_target_input (const DiceRule *rule)
{
  static const char *const ids[] = { "ac",         "dc",         "dv",        "tn",
                                     "difficulty", "opposition", "threshold", "target" };
  int input = -1;

  for (guint i = 0; i < G_N_ELEMENTS (ids) && input < 0; i++)
    input = dice_rule_find_input (rule, ids[i]);
  return input;
}

/* Offers the line in which the @terms go to the damage of the attack @roll. */
static void
hint_at_damage (Adjuster *self, DiceParsedRoll *roll, const DiceNode *terms)
{
  DiceCall call = *roll->call;
  const DiceNode *damage =
      dice_call_has_damage (&call) ? dice_call_add_damage (&call, terms, self->arena, NULL) : NULL;

  if (damage != NULL)
    dice_parsed_roll_add_hint (
        roll, self->arena,
        _ ("This goes to the roll to hit. For the damage, write “%1$s damage=%2$s”."), self->name,
        dice_node_format ((DiceNode *) damage, self->arena));
}

/* In a game's roll, a term goes to the bonus and a target to the input for that. */
static gboolean
continue_call (Adjuster *self, DiceParsedRoll *roll, const char **end)
{
  DiceCall call = *roll->call;
  int target = find_target_input (call.rule);
  DiceNode *sum = dice_line_parser_read_after_name (
      self->line, dice_build_number (self->arena, dice_number_whole (0), roll->span),
      self->reference->name_end, end);
  DiceNode *check = NULL, *first;

  if (sum == NULL)
    return FALSE;
  if (sum->kind == DICE_NODE_CHECK)
    {
      check = sum;
      sum = check->left;
    }
  for (first = sum; dice_node_is_sum (first);)
    first = first->left;

  if (first->kind != DICE_NODE_NUMBER || (check != NULL && !check->is_versus))
    return dice_error_set (self->error, DICE_ERROR_SYNTAX, roll->span,
                           _ ("“%s” is a game’s roll. It takes a bonus, or a target after “vs”."),
                           self->name);
  if (first != sum && call.rule->bonus < 0)
    return dice_error_set (self->error, DICE_ERROR_IMPOSSIBLE, roll->span,
                           _ ("“%s” has no bonus to add this to."), self->name);
  if (check != NULL && target < 0)
    return dice_error_set (self->error, DICE_ERROR_IMPOSSIBLE, roll->span,
                           _ ("“%s” has no target."), self->name);
  if (check != NULL && roll == self->body->rolls && !validate_not_given (self, target))
    return FALSE;

  if (first != sum)
    {
      hint_at_damage (self, roll, dice_node_copy (sum, self->arena));
      sum = dice_node_with_term (call.arguments[call.rule->bonus].node, sum, self->arena,
                                 self->error);
      if (sum == NULL || !dice_arguments_set_node (&call, call.rule->bonus, sum, self->line))
        return FALSE;
    }
  if (check != NULL && !dice_arguments_set_node (&call, target, check->right, self->line))
    return FALSE;

  dice_parsed_roll_set_call (roll, &call, self->arena);
  return TRUE;
}

static gboolean
rolls_under (const DiceNode *root)
{
  return root->kind == DICE_NODE_CHECK &&
         (root->compare == DICE_COMPARE_AT_MOST || root->compare == DICE_COMPARE_LESS);
}

/* `vs 50` would turn a roll under 60 into one over 50. */
static gboolean
refuse_versus (Adjuster *self, const DiceNode *old)
{
  const char *versus = self->reference->notation;
  const char *symbol = dice_compare_symbol (old->compare);
  DiceSpan span = old->span;

  while (*versus != '\0' && dice_skip_versus (versus) == NULL)
    versus =
        dice_is_letter (*versus) ? dice_skip_letters (versus) : dice_reference_skip_piece (versus);
  if (*versus != '\0')
    span = dice_folded_span (&self->line->folded, versus, dice_skip_versus (versus));

  dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, span,
                  _ ("“vs” means “at least”, but “%s” rolls under its target."), self->name);
  dice_fix_replace (*self->error, self->line->folded.source, span, symbol);
  return FALSE;
}

/* Continues @roll with the notation. On a check, a term goes to the left side and a target takes
 * the place of its own. */
static gboolean
continue_notation (Adjuster *self, DiceParsedRoll *roll, const char **end)
{
  const DiceNode *old = roll->root;
  DiceNode *sum = dice_node_copy (old->kind == DICE_NODE_CHECK ? old->left : old, self->arena);
  DiceNode *root =
      dice_line_parser_read_after_name (self->line, sum, self->reference->name_end, end);

  if (root == NULL)
    return FALSE;
  if (root->kind == DICE_NODE_CHECK && self->has_left_out_rolls)
    return refuse_beside_critical (self);

  if (rolls_under (old) && root->kind != DICE_NODE_CHECK)
    dice_parsed_roll_add_hint (
        roll, self->arena, _ ("This changes the roll, not the target, and “%s” needs a low roll."),
        self->name);

  if (old->kind == DICE_NODE_CHECK && root->kind != DICE_NODE_CHECK)
    root = dice_node_with_left_side (old, root, self->arena);
  else if (old->kind == DICE_NODE_CHECK && root->is_versus)
    {
      if (rolls_under (old))
        return refuse_versus (self, old);
      root->is_attack |= old->is_attack;
    }

  dice_parsed_roll_set_root (roll, root, self->arena);
  roll->has_labels |= self->line->parser.has_labels;
  return TRUE;
}

static gboolean
continue_roll (Adjuster *self, DiceParsedRoll *roll, const char **end)
{
  return (roll->call != NULL ? continue_call : continue_notation) (self, roll, end);
}

/* Offers the line in which the notation continues the second roll instead of the @first. */
static void
hint_at_second_roll (Adjuster *self, const DiceParsedRoll *first)
{
  DiceResolver *body = self->body;
  g_autofree DiceParsedRoll *rolls = g_memdup2 (body->rolls, sizeof *rolls * body->n_rolls);
  g_autofree char *other = NULL;
  const char *end;

  rolls[0] = *first;
  if (!continue_roll (self, &rolls[1], &end))
    {
      g_clear_error (self->error);
      return;
    }
  dice_line_parser_take_hints (self->line);

  /* Nobody checks the damage against the target of an attack. */
  if (rolls[1].kind != body->rolls[1].kind && dice_node_has_d20 (first->root) &&
      !dice_node_has_d20 (rolls[1].root))
    return;

  if (rolls[0].name == NULL)
    rolls[0].name = self->name;
  other = dice_parsed_rolls_format (rolls, body->n_rolls);
  dice_parsed_roll_add_hint (body->rolls, self->arena,
                             _ ("This goes to the first roll of “%1$s”. For the second, write "
                                "“%2$s”."),
                             self->name, other);
}

static gboolean
apply_notation (Adjuster *self, const char **end)
{
  DiceParsedRoll *roll = self->body->rolls, before = *roll;

  if (!continue_roll (self, roll, end))
    return FALSE;

  for (const char *const *hint = dice_line_parser_take_hints (self->line); *hint != NULL; hint++)
    dice_parsed_roll_add_hint (roll, self->arena, "%s", *hint);
  /* `Pool + 1d10>=8` checks the sum of a count and a face. */
  if (before.kind == DICE_KIND_COUNT &&
      (roll->kind != DICE_KIND_CHECK || strchr ("+-", *self->reference->notation) != NULL))
    dice_parsed_roll_add_hint (roll, self->arena, "%s",
                               _ ("This changes the count, and not the number of dice."));

  if (self->body->n_rolls > 1)
    {
      roll->is_first_of_saved = TRUE;
      hint_at_second_roll (self, &before);
    }
  return TRUE;
}

static gboolean
set_input (Adjuster *self, guint input, const DiceOverride *override)
{
  DiceCall call = *self->body->rolls->call;
  DiceLineParser value;
  const char *start = dice_line_parser_init (&value, override->value, -1, self->line->parser.scope,
                                             self->arena, self->error);

  if (start == NULL ||
      !dice_arguments_read_value (&call, input, &value, start, strchr (start, '\0')))
    {
      dice_error_move (*self->error, override->span, NULL);
      return FALSE;
    }

  if (call.rule->inputs[input].kind == DICE_INPUT_NOTATION)
    dice_node_move_to_span (call.arguments[input].node, override->span);
  dice_parsed_roll_set_call (self->body->rolls, &call, self->arena);
  self->given |= 1U << input;
  return TRUE;
}

/* `Hunt hunger=3`, where that is an input of the game and no variable. */
static gboolean
apply_inputs (Adjuster *self)
{
  const DiceCall *call = self->body->rolls->call;

  for (DiceOverride *each = self->reference->overrides; call != NULL && each != NULL;
       each = each->next)
    {
      int input = each->is_used ? -1 : dice_rule_find_input (call->rule, each->name);

      if (input < 0)
        continue;
      if (self->reference->critical != NULL && g_ascii_strcasecmp (each->name, DICE_DAMAGE_ID) != 0)
        return refuse_beside_critical (self);
      if (!(each->is_used = set_input (self, input, each)))
        return FALSE;
    }
  return TRUE;
}

/* A value for a variable that plays no part is a slip, and would change nothing in silence. */
static gboolean
validate_overrides (Adjuster *self)
{
  for (const DiceOverride *each = self->reference->overrides; each != NULL; each = each->next)
    if (!each->is_used)
      {
        dice_error_set (self->error, DICE_ERROR_UNKNOWN_NAME, each->span,
                        _ ("“%1$s” does not use “@%2$s” here."), self->name, each->name);
        return FALSE;
      }
  return TRUE;
}

const char *
dice_adjust_rolls (DiceResolver *body,
                   DiceLineParser *line,
                   const DiceReference *reference,
                   const char *name)
{
  Adjuster self = { body, line, reference, name, line->parser.arena, line->parser.error };
  const char *end = dice_skip_spaces (reference->end);
  /* `Longbow + 2d6 crit` doubles those dice too, and `Longbow crit + 2d6` does not. */
  gboolean doubles_notation = reference->critical != NULL && reference->notation != NULL &&
                              reference->notation < reference->critical;
  gboolean is_ok;

  line->parser.overrides = reference->overrides;
  is_ok = apply_inputs (&self) &&
          (reference->critical == NULL ||
           (doubles_notation ? leave_out_attacks (&self) : apply_critical (&self))) &&
          apply_advantage (&self) &&
          (reference->notation == NULL || apply_notation (&self, &end)) &&
          (!doubles_notation || apply_critical (&self)) && validate_overrides (&self);
  line->parser.overrides = NULL;
  return is_ok ? end : NULL;
}

#include "config.h"

#include "parse/diagnostics/dice-ambiguity.h"
#include "parse/diagnostics/dice-fix.h"
#include "parse/dice-words.h"

#include <glib/gi18n.h>
#include <math.h>

static void
set_ambiguous (DiceParser *self, DiceSpan span, const char *message)
{
  dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, span, "%s", message);
}

/* With the spaces on both sides. */
static DiceSpan
get_wide_span (const DiceToken *token)
{
  return (DiceSpan){ token[-1].span.end, token[1].span.start };
}

gboolean
dice_validate_count (DiceParser *self, const DiceToken *die, const DiceNode *count)
{
  if (count->kind == DICE_NODE_NUMBER && !dice_number_is_whole (count->value))
    {
      const char *source = dice_parser_get_source (self);

      set_ambiguous (
          self, count->span,
          _ ("This could multiply one die, or be a number of dice that is rounded down."));
      dice_offer (self, dice_token_get_gap (die), "*");
      dice_fix_printf (*self->error, source, count->span, "(%.*s)",
                       DICE_SLICE (source, count->span));
      return FALSE;
    }

  if (!die->is_spaced || !self->input->has_unspaced_dice)
    return TRUE;

  set_ambiguous (self, dice_span_join (count->span, die->span),
                 _ ("This could be a number and one more die, or that many dice."));
  dice_offer (self, dice_token_get_gap (die), "+");
  dice_offer (self, dice_token_get_gap (die), "");
  dice_error_set_unfinished (*self->error, *die->end == '\0');
  return FALSE;
}

gboolean
dice_validate_condition (DiceParser *self, const DiceToken *modifier)
{
  const char *next = modifier->end;
  DiceSpan span;

  if (next[0] != '!' || next[1] != '=' ||
      (dice_modifier_table[modifier->modifier].traits & DICE_TRAIT_EXPLODES) != 0)
    return TRUE;

  span = dice_folded_span (self->input->folded, next, next + 2);
  set_ambiguous (self, span,
                 _ ("This could mean “not equal”, which is written “<>”, or an explosion."));
  dice_offer (self, span, "<>");
  dice_offer (self, span, "!");
  return FALSE;
}

static gboolean
validate_bare_drop (DiceParser *self,
                    const DiceToken *token,
                    const DiceNode *node,
                    const DiceModifier *modifier)
{
  DiceBounds kept = dice_node_count_kept (node, modifier);
  /* Where a throw decides the count, any number that could be a die's sides is suspect. */
  const gint64 fewest_usual_sides = 4;

  if (modifier->amount < (kept.fewest == 0 && kept.most > 0 ? fewest_usual_sides : kept.fewest))
    return TRUE;

  set_ambiguous (self, modifier->span, _ ("This could drop every die. Is a “+” missing?"));
  dice_offer (self, dice_token_get_gap (token), "+");
  dice_offer (self, token->span, "dl");
  dice_error_set_unfinished (*self->error, *token->end == '\0');
  return FALSE;
}

static gboolean
validate_selection_in_words (DiceParser *self, const DiceToken *token)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *label = token + 1;
  guint number;

  if (!dice_token_is_plain_label (label))
    return TRUE;

  set_ambiguous (self, label->span,
                 _ ("This could say how many dice, or be a label. Write the number in digits."));
  if ((number = dice_find_number_word (label->start, label->end)) > 0)
    dice_fix_printf (*self->error, source, label->span, "%u", number);
  dice_fix_printf (*self->error, source, label->span, "1 [%.*s]", DICE_SLICE (source, label->span));
  return FALSE;
}

gboolean
dice_validate_selection (DiceParser *self,
                         const DiceToken *token,
                         const DiceNode *node,
                         const DiceModifier *modifier)
{
  DiceModifierKind kind;

  if (dice_token_has_text (token, "d"))
    return validate_bare_drop (self, token, node, modifier);
  return dice_skip_selection (token->start, &kind) == NULL ||
         validate_selection_in_words (self, token);
}

gboolean
dice_validate_operator (DiceParser *self, const DiceToken *token, const DiceNode *binary)
{
  if (dice_token_has_text (token, "x") && token - 1 == self->input->first &&
      token[-1].kind == DICE_TOKEN_NUMBER && dice_number_is_whole (token[-1].number) &&
      binary->right->has_dice)
    {
      set_ambiguous (self, dice_span_join (token[-1].span, token->span),
                     _ ("This could repeat the roll, or multiply it."));
      dice_offer (self, get_wide_span (token), "#");
      dice_offer (self, get_wide_span (token), "*");
      return FALSE;
    }

  if (token->op == DICE_OPERATOR_DIVIDE && dice_token_is_operator (token + 1, DICE_OPERATOR_ADD))
    {
      set_ambiguous (self, dice_span_join (token->span, token[1].span),
                     _ ("This could list a second attack bonus, or divide."));
      dice_offer (self, get_wide_span (token), "; 1d20");
      dice_offer (self, token[1].span, "");
      return FALSE;
    }

  if (token->op == DICE_OPERATOR_REMAINDER && self->level->is_after_check &&
      dice_token_is_sign (token + 1))
    {
      set_ambiguous (self, token->span, _ ("This could be a percentage, or take a remainder."));
      dice_offer (self, token->span, "");
      return FALSE;
    }

  if (dice_token_has_text (token, "and") &&
      (token[-1].kind != DICE_TOKEN_LABEL || dice_node_has_d20 (binary->left)))
    {
      set_ambiguous (
          self, token->span,
          _ ("This could be a second roll, such as the damage, or be added to the first."));
      dice_offer (self, get_wide_span (token), "; ");
      dice_offer (self, token->span, "+");
      return FALSE;
    }
  return TRUE;
}

/* Twice the mean of plain dice and whole numbers, which is then whole too. */
static gboolean
get_double_mean (const DiceNode *bracket, double *double_mean)
{
  g_autoptr (GArray) terms = dice_node_list_terms (bracket, TRUE);

  *double_mean = 0;
  for (guint i = 0; i < terms->len; i++)
    {
      const DiceTerm *term = &g_array_index (terms, DiceTerm, i);
      const DiceNode *node = term->node;
      double value;

      if (node->kind == DICE_NODE_NUMBER)
        value = 2 * dice_number_to_double (node->value);
      else if (node->kind == DICE_NODE_POOL && node->left->kind == DICE_NODE_NUMBER &&
               node->right == NULL && node->modifiers == NULL &&
               node->faces.kind != DICE_FACES_LIST)
        value = dice_number_to_double (node->left->value) *
                (double) (node->faces.low + node->faces.high);
      else
        return FALSE;
      *double_mean += term->subtracted ? -value : value;
    }
  return bracket->has_dice;
}

gboolean
dice_validate_stat_block (DiceParser *self, const DiceToken *number, const DiceNode *bracket)
{
  double double_mean;
  gboolean is_plain = get_double_mean (bracket, &double_mean);
  gboolean is_mean = is_plain && floor (double_mean / 2) == dice_number_to_double (number->number);
  DiceSpan gap = dice_token_get_gap (number + 1);

  if (is_mean && self->level->n_unlabelled_dice == 0)
    return TRUE;

  if (is_mean)
    set_ambiguous (self, dice_span_join (number->span, bracket->span),
                   _ ("The bracket could be more dice, or another way to roll those before it."));
  else if (is_plain)
    set_ambiguous (
        self, dice_span_join (number->span, bracket->span),
        _ ("This looks like a stat block, but the number is not the average of the dice."));
  else
    set_ambiguous (self, dice_span_join (number->span, bracket->span),
                   _ ("An operator is missing between the number and the bracket."));

  if (self->level->n_unlabelled_dice > 0)
    dice_offer (self, gap, "; ");
  if (is_plain)
    dice_offer (self, dice_span_join (number->span, gap), "");
  dice_offer (self, gap, "*");
  dice_offer (self, gap, "+");
  return FALSE;
}

gboolean
dice_validate_assignment (DiceParser *self, const DiceToken *token, const DiceNode *check)
{
  if (token - 1 != self->input->first || token[-1].kind != DICE_TOKEN_VARIABLE ||
      !dice_token_has_text (token, "=") || (check->left->has_dice && !check->right->has_dice))
    return TRUE;

  set_ambiguous (
      self, dice_span_join (token[-1].span, token->span),
      _ ("A line cannot change a variable: edit it in its set. To compare, write “==”."));
  dice_offer (self, token->span, "==");
  return FALSE;
}

gboolean
dice_validate_bare_bonus (const DiceFolded *folded, const DiceNode *root, GError **error)
{
  gboolean is_in_check = root->kind == DICE_NODE_CHECK && !root->has_dice;
  gboolean is_in_brackets = root->kind == DICE_NODE_BRACKET && !root->is_variable;
  const DiceNode *bonus = is_in_check || is_in_brackets ? root->left : root;
  gboolean is_signed = bonus->kind == DICE_NODE_SIGN;
  const DiceNode *number = is_signed ? bonus->left : bonus;

  if (number->kind != DICE_NODE_NUMBER || !dice_number_is_whole (number->value))
    return TRUE;
  if (bonus != root && !root->is_versus && is_signed && bonus->op == DICE_OPERATOR_SUBTRACT)
    return TRUE;
  if (!is_signed && (number->label == NULL || g_ascii_strcasecmp (number->label, "to hit") != 0))
    return TRUE;

  dice_error_set (error, DICE_ERROR_AMBIGUOUS, bonus->span,
                  _ ("This could be the bonus of a d20, or just the number."));
  dice_fix_insert (*error, folded->source, bonus->span.start, is_signed ? "1d20" : "1d20+");
  dice_fix_insert (*error, folded->source, bonus->span.start, is_signed ? "0" : "0+");
  /* " to hit" may be on its way. */
  dice_error_set_unfinished (
      *error, bonus == root && is_signed &&
                  (number->label == NULL || g_str_has_prefix ("to hit", number->label)));
  return FALSE;
}

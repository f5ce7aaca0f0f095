/* `6d10>=8` counts dice, but `1d20>=15` and `3d6<=12` check a total. A comparison right after
 * dice counts, unless a count would be pointless. Where both make sense, as in `2d6+2d8>=7`, the
 * line is refused with both as fixes. */

#include "config.h"

#include "base/dice-limits.h"
#include "parse/diagnostics/dice-fix.h"
#include "parse/diagnostics/dice-hints.h"
#include "parse/dice-comparison.h"

#include <glib/gi18n.h>

/* The comparisons from @token to the next comma or closing bracket. */
static guint
count_comparisons (const DiceToken *token)
{
  guint count = 0;

  for (int depth = 0; depth >= 0 && token->kind != DICE_TOKEN_END; token++)
    {
      if (token->kind == DICE_TOKEN_OPEN || token->kind == DICE_TOKEN_OPEN_BRACE)
        depth++;
      else if (token->kind == DICE_TOKEN_CLOSE || token->kind == DICE_TOKEN_CLOSE_BRACE)
        depth--;
      else if (depth == 0 && token->kind == DICE_TOKEN_COMMA)
        break;
      else if (depth == 0 && token->kind == DICE_TOKEN_COMPARE && !token->is_condition)
        count++;
    }
  return count;
}

static gboolean
ends_as_one_die (const DiceNode *node)
{
  return node->kind == DICE_NODE_POOL && dice_node_count_kept (node, NULL).most == 1 &&
         (node->left->kind == DICE_NODE_NUMBER || dice_node_has_trait (node, DICE_TRAITS_SELECT));
}

/* The manual's “faces rule”: every face meets the condition or none does, so nobody could mean a
 * count. */
static gboolean
is_pointless_to_count (const DiceNode *node, DiceCompare compare, gint64 target)
{
  DiceCondition condition = { compare, .value = target };
  DiceFaces faces = node->faces;
  guint32 n_meeting;

  if (node->kind != DICE_NODE_POOL || node->right != NULL)
    return FALSE;

  n_meeting = dice_condition_count_faces (&condition, &faces);
  if (n_meeting != 0 && n_meeting != faces.n_faces)
    return FALSE;
  if (!dice_node_has_trait (node, DICE_TRAIT_COMPOUNDS))
    return TRUE;

  /* Compounding dice can reach the target, and pass it. */
  return target <= faces.high &&
         dice_condition_matches (&condition, &faces, faces.high + 1) == (n_meeting != 0);
}

/* Looks at the 8 of `>=8`. In `>=8d6` there is no target, since the 8 counts dice. */
static gboolean
peek_target (DiceParser *self, DiceWhole *target)
{
  if (!dice_parser_peek_whole (self, self->token + 1, target))
    return FALSE;
  if (target->next != NULL && target->next->kind == DICE_TOKEN_DIE)
    target->next = NULL;
  return TRUE;
}

/* Where the sum that ends at @token starts. */
static guint
find_start_of_level (const DiceToken *token)
{
  for (int depth = 0;; token--)
    {
      DiceTokenKind kind = token[-1].kind;

      depth += (kind == DICE_TOKEN_CLOSE || kind == DICE_TOKEN_CLOSE_BRACE) -
               (kind == DICE_TOKEN_OPEN || kind == DICE_TOKEN_OPEN_BRACE);
      if (kind == DICE_TOKEN_END || depth < 0 ||
          (depth == 0 && (kind == DICE_TOKEN_COMMA || kind == DICE_TOKEN_VERSUS)))
        return token->span.start;
    }
}

static void
offer_check_of_total (DiceParser *self, const DiceToken *compare)
{
  const char *source = dice_parser_get_source (self);
  DiceSpan total = { find_start_of_level (compare), compare[-1].span.end };

  dice_fix_printf (*self->error, source, total, "(%.*s)", DICE_SLICE (source, total));
}

static gboolean
refuse_count_in_sum (DiceParser *self, const DiceNode *node, const DiceWhole *target)
{
  const char *source = dice_parser_get_source (self);
  DiceSpan count = dice_span_join (node->span, target->next[-1].span);

  dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, dice_span_join (self->token->span, count),
                  _ ("This could check the whole total, or count only the last dice."));
  offer_check_of_total (self, self->token);
  dice_fix_printf (*self->error, source, count, "(%.*s)", DICE_SLICE (source, count));
  return FALSE;
}

/* The most dice that add to the value of @node. A count, or a group of several, is one value. */
static double
count_added_dice (const DiceNode *node)
{
  double most = 0;

  if (node == NULL || !node->has_dice)
    return 0;
  if (dice_modifier_find_kind (node->modifiers, DICE_MODIFIER_SUCCESS) != NULL ||
      node->n_members > 1)
    return 1;
  if (node->kind == DICE_NODE_POOL || dice_node_has_trait (node, DICE_TRAITS_SELECT))
    return (double) dice_node_count_kept (node, NULL).most;

  if (node->n_members == 1)
    most = count_added_dice (node->members[0]);
  return most + count_added_dice (node->left) + count_added_dice (node->right);
}

/* Whether a comparison right after @pool would be the condition of its last modifier: `4d6!`. */
static gboolean
takes_condition (const char *source, const DiceNode *pool)
{
  const DiceModifier *last = dice_modifier_last (pool->modifiers);

  return last != NULL && dice_modifier_table[last->kind].argument >= DICE_ARGUMENT_CONDITION &&
         !g_ascii_isdigit (source[pool->span.end - 1]);
}

/* `{3d10+2}>=9` becomes `3d10>=7`, as Roll20 adds the 2 to each die. */
static void
offer_count_of_each_die (DiceParser *self, const DiceNode *group, const DiceWhole *target)
{
  const char *source = dice_parser_get_source (self);
  g_autoptr (GArray) terms = dice_node_list_terms (group->members[0], TRUE);
  g_autoptr (GString) counts = g_string_new (NULL);
  const DiceTerm *first = (const DiceTerm *) terms->data, *end = first + terms->len;
  DiceSpan modifiers = { self->token[-1].span.end, self->token[-1].span.end };
  gint64 bound = target->value;

  if (terms->len > 1 && (group->modifiers != NULL || target->next->kind == DICE_TOKEN_MODIFIER))
    return;
  if (group->modifiers != NULL)
    modifiers.start = group->modifiers->span.start;

  for (const DiceTerm *term = first; term < end; term++)
    if (term->node->is_constant && dice_number_is_whole (term->node->value) &&
        ABS (bound) <= DICE_MAX_NUMBER)
      bound -= term->node->value.numerator * (term->subtracted ? -1 : 1);
    else if (term->node->kind != DICE_NODE_POOL || term->subtracted)
      return;

  for (const DiceTerm *term = first; term < end; term++)
    if (term->node->kind == DICE_NODE_POOL)
      g_string_append_printf (
          counts, "%s%.*s%.*s%s%s%" G_GINT64_FORMAT "%s", counts->len > 0 ? "+" : "",
          DICE_SLICE (source, term->node->span), DICE_SLICE (source, modifiers),
          takes_condition (source, term->node) && group->modifiers == NULL ? "s" : "",
          dice_compare_symbol (self->token->compare), bound,
          is_pointless_to_count (term->node, self->token->compare, bound) ? "s" : "");

  dice_offer (self, dice_span_join (group->span, target->next[-1].span), counts->str);
}

static gboolean
refuse_count_of_one_member (DiceParser *self, const DiceNode *group, const DiceWhole *target)
{
  const char *source = dice_parser_get_source (self);
  DiceSpan whole = dice_span_join (group->span, self->token[-1].span);
  DiceSpan total = group->modifiers != NULL ? whole : group->members[0]->span;

  dice_error_set (self->error, DICE_ERROR_AMBIGUOUS,
                  dice_span_join (self->token->span, target->next[-1].span),
                  _ ("This could count each die, as Roll20 does, or check their total."));
  offer_count_of_each_die (self, group, target);
  dice_fix_printf (*self->error, source, whole, "(%.*s)", DICE_SLICE (source, total));
  return FALSE;
}

gboolean
dice_comparison_find_count (DiceParser *self, const DiceNode *node, DiceWhole *target)
{
  const DiceToken *token = self->token;

  if (!peek_target (self, target))
    return FALSE;
  if (target->next == NULL)
    {
      dice_hint_at_target (self, token + 1);
      return TRUE;
    }

  if (dice_modifier_find_kind (node->modifiers, DICE_MODIFIER_SUCCESS) != NULL)
    {
      target->next = NULL;
      return TRUE;
    }

  if (node->n_members == 1 && count_added_dice (node) > 1)
    return refuse_count_of_one_member (self, node, target);

  if (self->level->n_comparisons == 0)
    self->level->n_comparisons = count_comparisons (self->level->first);
  if (self->level->n_comparisons == 1 && target->next->kind != DICE_TOKEN_MODIFIER &&
      !dice_node_is_counted (node))
    {
      gboolean is_one_die = ends_as_one_die (node);

      if (is_one_die || is_pointless_to_count (node, token->compare, target->value))
        {
          if (!is_one_die)
            dice_hint_at_faces_rule (self, token, target->value);
          target->next = NULL;
          return TRUE;
        }
      if (self->level->has_added_term)
        return refuse_count_in_sum (self, node, target);
    }

  self->level->count = token;
  return TRUE;
}

/* The dice at the end of @node, if a label or a variable parts them from the comparison, as in
 * `5d10[base]>=8` and `@pool>=8`. */
static const DiceNode *
find_hidden_dice (const DiceNode *node, gboolean is_hidden)
{
  is_hidden |= node->label != NULL || node->is_variable;
  switch (node->kind)
    {
    case DICE_NODE_BINARY:
      return find_hidden_dice (node->right, is_hidden);
    case DICE_NODE_SIGN:
      return find_hidden_dice (node->left, is_hidden);
    case DICE_NODE_BRACKET:
      return node->is_variable ? find_hidden_dice (node->left, is_hidden) : NULL;
    case DICE_NODE_POOL:
    case DICE_NODE_GROUP:
      return is_hidden && !dice_node_is_counted (node) ? node : NULL;
    default:
      return NULL;
    }
}

static gboolean
validate_hidden_dice (DiceParser *self, const DiceNode *left)
{
  const char *source = dice_parser_get_source (self);
  const DiceNode *dice = find_hidden_dice (left, FALSE);
  const DiceToken *token = self->token;
  DiceWhole target;
  DiceSpan condition;

  if (dice == NULL || ends_as_one_die (dice))
    return TRUE;
  if (!peek_target (self, &target))
    return FALSE;
  if (target.next == NULL)
    return TRUE;

  if (is_pointless_to_count (dice, token->compare, target.value))
    {
      dice_hint_at_faces_rule (self, token, target.value);
      return TRUE;
    }

  condition = dice_span_join (token->span, target.next[-1].span);
  dice_error_set (
      self->error, DICE_ERROR_AMBIGUOUS, condition,
      _ ("This could count the dice, or check their total. A count stands right after its dice."));
  if (token[-1].kind == DICE_TOKEN_LABEL)
    {
      DiceSpan label = { token[-2].span.end, token[-1].span.end };

      dice_fix_printf (*self->error, source, dice_span_join (label, condition), "%.*s%.*s",
                       DICE_SLICE (source, condition), DICE_SLICE (source, label));
    }
  offer_check_of_total (self, token);
  return FALSE;
}

gboolean
dice_comparison_validate_check (DiceParser *self, const DiceNode *left)
{
  const DiceToken *token = self->token;

  if (token->kind == DICE_TOKEN_COMPARE)
    self->level->check = token;
  if (!dice_comparison_validate_level (self))
    return FALSE;

  if (left->kind == DICE_NODE_CHECK)
    return dice_error_set (self->error, DICE_ERROR_SYNTAX, token->span,
                           _ ("A check cannot follow another check."));
  return token->kind == DICE_TOKEN_VERSUS || validate_hidden_dice (self, left);
}

gboolean
dice_comparison_validate_level (DiceParser *self)
{
  const DiceToken *count = self->level->count, *check = self->level->check;

  if (count == NULL || check == NULL)
    return TRUE;

  dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, MAX (count, check)->span,
                  _ ("These comparisons could be a range, or a count beside a check. Brackets or "
                     "“vs” say which."));
  if (check > count)
    {
      if (check->compare == DICE_COMPARE_AT_LEAST)
        dice_offer (self, check->span, " vs ");
      offer_check_of_total (self, check);
      /* `6d10>=7=10`, as a second count. */
      if (check == count + 2 && check->compare == DICE_COMPARE_EQUAL)
        dice_offer (self, check->span, "dbl");
    }
  return FALSE;
}

/* The rules `pool`, `sides` and `modifier` of the grammar in dice-parser.c. */

#include "config.h"

#include "parse/diagnostics/dice-ambiguity.h"
#include "parse/diagnostics/dice-hints.h"
#include "parse/dice-comparison.h"
#include "parse/dice-possible.h"
#include "tree/dice-build.h"

#include <glib/gi18n.h>

#define DEFAULT_SIDES 6

static gboolean
refuse (DiceParser *self, DiceSpan span, const char *message)
{
  const DiceToken *next =
      self->token + dice_token_is_operator (self->token, DICE_OPERATOR_SUBTRACT);

  dice_error_set (self->error, DICE_ERROR_SYNTAX, span, "%s", message);
  dice_error_set_unfinished (*self->error, *next->start == '\0');
  return FALSE;
}

static gboolean
parse_whole (DiceParser *self, DiceSpan span, gint64 *value)
{
  DiceWhole whole;

  if (!dice_parser_peek_whole (self, self->token, &whole))
    return FALSE;
  if (whole.next == NULL)
    return refuse (self, self->token->kind == DICE_TOKEN_END ? span : self->token->span,
                   _ ("A whole number is needed here."));

  self->token = whole.next;
  *value = whole.value;
  return TRUE;
}

static gboolean
parse_custom_faces (DiceParser *self, DiceNode *pool)
{
  const DiceToken *open = self->token++;
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 value = 0, high = 0;

  if (!parse_whole (self, open->span, &value))
    return FALSE;

  if (self->token->kind == DICE_TOKEN_RANGE)
    return parse_whole (self, (self->token++)->span, &high) && dice_parse_close (self, open) &&
           dice_possible_range (dice_number_whole (value), dice_number_whole (high),
                                dice_parser_span_since (self, open->span), &pool->faces,
                                self->error);

  g_array_append_val (values, value);
  while (self->token->kind == DICE_TOKEN_COMMA)
    {
      if (!parse_whole (self, (self->token++)->span, &value))
        return FALSE;
      g_array_append_val (values, value);
    }

  pool->faces = dice_faces_list (dice_arena_copy_array (self->arena, values), values->len);
  return dice_parse_close (self, open);
}

/* Roll20 macros write `0d0` where only dice may stand. No die is thrown, so any sides will do. */
static gboolean
set_fixed_sides (DiceParser *self, DiceNode *pool, DiceNumber sides, DiceSpan span)
{
  if (sides.numerator == 0 && pool->left->is_constant && pool->left->value.numerator == 0)
    sides = dice_number_whole (1);
  return dice_possible_sides (sides, span, &pool->faces, self->error);
}

/* Sides from brackets or a variable. A plain number is treated as if written after the `d`, except
 * that 66 and 666 stay numbers of sides: only a literal `d66` is read as digits. */
static gboolean
set_sides (DiceParser *self, DiceNode *pool, DiceNode *sides)
{
  if (sides->kind == DICE_NODE_GROUP)
    return refuse (self, sides->span, _ ("The sides of a die are one number, not several."));

  if (sides->kind == DICE_NODE_NUMBER)
    {
      if (!set_fixed_sides (self, pool, sides->value, sides->span))
        return FALSE;
      if (pool->faces.high != 66 && pool->faces.high != 666)
        return TRUE;
      sides = dice_build_bracket (self->arena, sides, sides->span);
    }

  pool->right = sides;
  return TRUE;
}

DiceNode *
dice_pool_from_sides (DiceParser *self, DiceNode *number)
{
  DiceNode *one = dice_build_number (self->arena, dice_number_whole (1), number->span);
  DiceNode *pool = dice_build_pool (self->arena, one, number->span);

  pool->label = g_steal_pointer (&number->label);
  return set_sides (self, pool, number) ? pool : NULL;
}

static gboolean
parse_written_sides (DiceParser *self, DiceNode *pool)
{
  const DiceToken *token = self->token++;
  gint64 sides = token->number.numerator;

  if (!dice_number_is_whole (token->number))
    return dice_error_set (self->error, DICE_ERROR_SYNTAX, token->span,
                           _ ("A die has a whole number of sides."));
  if (sides != 66 && sides != 666)
    return set_fixed_sides (self, pool, token->number, token->span);

  pool->faces = dice_faces_digits (sides == 66 ? 2 : 3);
  return TRUE;
}

static gboolean
parse_sides (DiceParser *self, DiceNode *pool)
{
  DiceNode *sides;

  switch (self->token->kind)
    {
    case DICE_TOKEN_NUMBER:
      return parse_written_sides (self, pool);
    case DICE_TOKEN_FATE:
      pool->faces = dice_faces_fate ((self->token++)->is_sparse);
      return TRUE;
    case DICE_TOKEN_OPEN_BRACE:
      return parse_custom_faces (self, pool);
    case DICE_TOKEN_OPEN:
      sides = dice_parse_brackets (self);
      return sides != NULL && set_sides (self, pool, sides);
    case DICE_TOKEN_VARIABLE:
      sides = dice_parse_variable (self, self->token++);
      return sides != NULL && set_sides (self, pool, sides);
    default:
      pool->faces = dice_faces_standard (DEFAULT_SIDES);
      return TRUE;
    }
}

DiceNode *
dice_parse_pool (DiceParser *self, DiceNode *count)
{
  const DiceToken *die = self->token++;
  DiceNode *pool;

  if (count == NULL)
    count = dice_build_number (self->arena, dice_number_whole (1), die->span);
  else if (!dice_validate_count (self, die, count))
    return NULL;

  pool = dice_build_pool (self->arena, count, count->span);
  self->input->has_unspaced_dice |= !die->is_spaced || count->span.start == die->span.start;
  if (!parse_sides (self, pool) || !dice_parse_modifiers (self, pool))
    return NULL;

  dice_hint_at_sides (self, die, pool);
  return pool;
}

/* `r1r2` is one modifier with two conditions. Returns the last modifier, if @kind joins it. */
static DiceModifier *
find_neighbour (DiceNode *node, DiceModifierKind kind)
{
  DiceModifier *last = dice_modifier_last (node->modifiers);

  if (last == NULL || last->kind != kind || last->condition == NULL)
    return NULL;
  return dice_modifier_is (last, DICE_TRAIT_EXPLODES | DICE_TRAIT_REROLLS | DICE_TRAIT_UNIQUE |
                                     DICE_TRAIT_COUNTS)
             ? last
             : NULL;
}

static gboolean
add_condition (DiceParser *self,
               DiceNode *node,
               const DiceToken *token,
               DiceModifierKind kind,
               DiceCondition condition)
{
  DiceModifier *modifier = find_neighbour (node, kind);
  DiceCondition **link;

  if (modifier == NULL && (kind == DICE_MODIFIER_FAILURE || kind == DICE_MODIFIER_DOUBLE) &&
      dice_modifier_find_kind (node->modifiers, kind) != NULL)
    return dice_error_set (self->error, DICE_ERROR_SYNTAX, token->span,
                           _ ("Write the “%s” conditions next to each other."),
                           dice_modifier_table[kind].symbol);
  if (modifier == NULL)
    modifier = dice_build_modifier (self->arena, node, kind, token->span);

  for (link = &modifier->condition; *link != NULL;)
    link = &(*link)->next;
  *link = dice_arena_array (self->arena, DiceCondition, 1);
  **link = condition;
  modifier->span = dice_parser_span_since (self, modifier->span);
  return TRUE;
}

static gboolean
is_value (const DiceToken *token)
{
  return token->kind == DICE_TOKEN_NUMBER || token->kind == DICE_TOKEN_VARIABLE;
}

static gboolean
parse_condition (DiceParser *self, DiceNode *node, const DiceToken *token)
{
  DiceArgument argument = dice_modifier_table[token->modifier].argument;
  DiceCondition condition = { DICE_COMPARE_EQUAL };

  if (!dice_validate_condition (self, token))
    return FALSE;

  if (self->token->is_condition || (is_value (self->token) && !self->token->is_spaced))
    {
      if (self->token->is_condition)
        condition.compare = (self->token++)->compare;
      if (!parse_whole (self, dice_parser_span_since (self, token->span), &condition.value))
        return FALSE;
    }
  else if (argument == DICE_ARGUMENT_CONDITION || dice_token_has_text (token, "e") ||
           node->kind == DICE_NODE_GROUP)
    return refuse (self, token->span, _ ("This modifier needs a condition, such as “1” or “>=5”."));
  else if (argument == DICE_ARGUMENT_CONDITION_OR_HIGHEST)
    /* A die that has compounded past its highest face is doubled too. */
    condition = (DiceCondition){ token->modifier == DICE_MODIFIER_DOUBLE ? DICE_COMPARE_AT_LEAST
                                                                         : DICE_COMPARE_EQUAL,
                                 .highest_face = TRUE };
  else if (argument == DICE_ARGUMENT_CONDITION_OR_LOWEST)
    condition.value = node->right == NULL ? node->faces.low : 1;
  else
    return dice_build_modifier (self->arena, node, token->modifier, token->span) != NULL;

  return add_condition (self, node, token, token->modifier, condition);
}

static gboolean
parse_amount (DiceParser *self, DiceNode *node, const DiceToken *token)
{
  DiceModifier *modifier = dice_build_modifier (self->arena, node, token->modifier, token->span);
  DiceArgument argument = dice_modifier_table[token->modifier].argument;
  gboolean is_sign = *token->start == 'v' || *token->start == '^' || *token->start == '-';
  gboolean is_written = argument == DICE_ARGUMENT_VALUE ||
                        (argument == DICE_ARGUMENT_COUNT && !is_sign && is_value (self->token));

  modifier->amount = argument == DICE_ARGUMENT_COUNT;
  if (is_written && !parse_whole (self, token->span, &modifier->amount))
    return FALSE;

  modifier->span = dice_parser_span_since (self, token->span);
  if (argument != DICE_ARGUMENT_COUNT)
    return TRUE;
  return dice_possible_count (dice_number_whole (modifier->amount), modifier->span, NULL,
                              self->error) &&
         dice_validate_selection (self, token, node, modifier);
}

static gboolean
parse_modifier (DiceParser *self, DiceNode *node)
{
  const DiceToken *token = self->token++;
  const DiceModifierInfo *info = &dice_modifier_table[token->modifier];
  const DiceToken *next = self->token;

  /* In `1d8fire` the `f` is only the start of a word, and the error should name that word. */
  while (next->kind == DICE_TOKEN_MODIFIER && !next->is_spaced && dice_is_letter (*next->start))
    next++;
  if (next->kind == DICE_TOKEN_WORD && !next->is_spaced)
    {
      self->token = next;
      return TRUE;
    }

  if (node->kind == DICE_NODE_GROUP && (info->traits & DICE_TRAITS_OF_GROUPS) == 0)
    return dice_error_set (self->error, DICE_ERROR_SYNTAX, token->span,
                           _ ("A group can only keep, drop, count and sort. Put this modifier on "
                              "the dice inside it."));

  if (!(info->argument >= DICE_ARGUMENT_CONDITION ? parse_condition : parse_amount) (self, node,
                                                                                     token))
    return FALSE;

  dice_hint_at_modifier (self, token, node);
  return TRUE;
}

gboolean
dice_parse_modifiers (DiceParser *self, DiceNode *node)
{
  const DiceModifier *count;

  while (self->token->kind == DICE_TOKEN_MODIFIER || self->token->kind == DICE_TOKEN_COMPARE)
    {
      const DiceToken *token = self->token;
      DiceWhole target;

      if (token->kind == DICE_TOKEN_MODIFIER)
        {
          if (!parse_modifier (self, node))
            return FALSE;
          continue;
        }

      if (!dice_comparison_find_count (self, node, &target))
        return FALSE;
      if (target.next == NULL)
        break;

      dice_hint_at_count (self, token, target.value);
      self->token = target.next;
      add_condition (self, node, token, DICE_MODIFIER_SUCCESS,
                     (DiceCondition){ token->compare, .value = target.value });
    }

  node->span = dice_parser_span_since (self, node->span);
  if (node->modifiers == NULL)
    return TRUE;

  count = dice_modifier_find (node->modifiers, DICE_TRAIT_COUNTS);
  if (count != NULL && dice_modifier_find_kind (node->modifiers, DICE_MODIFIER_SUCCESS) == NULL)
    return refuse (
        self, count->span,
        count->kind == DICE_MODIFIER_DOUBLE
            ? _ ("“dbl” doubles some of a count of successes, as in “6d10>=7dbl10”.")
            : _ ("“f” subtracts failures from a count of successes, as in “5d10>=8f1”."));

  dice_hint_at_modifiers (self, node);
  return TRUE;
}

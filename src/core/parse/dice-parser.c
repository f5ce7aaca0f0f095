/* A recursive-descent parser, with precedence climbing for the operators. The grammar:
 *
 *   line       = roll { ( ";" | "," | newline ) roll }              dice-frame.c
 *   roll       = [ command ] head ( check | to-hit ) [ ( "#" | "//" ) name ]
 *   command    = "/r" | "/roll" | "/gmroll" | "!r" | "!roll" | "~r" | "roll"
 *   head       = [ title ] [ repeats ] | repeats title
 *   title      = name ":" | words | "(" words ")" | "[" words "]"
 *   repeats    = ( number | variable ) "#"
 *   to-hit     = a check that starts like "+7 to hit", where the lexer supplies the "d20"
 *
 *   check      = sum [ ( compare | versus ) sum ]
 *   versus     = ( "vs" | "versus" ) [ "." ] [ "ac" | "dc" ] | "dc"
 *   sum        = product { ( "+" | "-" | "plus" | "minus" | "and" ) product }
 *   product    = signed { ( "*" | "x" | "/" | "//" | "%" ) signed }
 *   signed     = ( "+" | "-" ) signed | power
 *   power      = term [ ( "^" | "**" ) signed ]
 *   term       = ( value | pool | group | advantage ) { label | advantage }
 *   value      = number | variable | bracket | number " " bracket | function [ "(" members ")" ]
 *   bracket    = "(" check ")" | "[[" check "]]"
 *   group      = ( "{" members "}" | "(" check "," members ")" ) { modifier }
 *   members    = check { "," check }
 *   advantage  = [ "with" | "at" ] ( "adv" | "dis" )                dice-advantage.c
 *   label      = " " words | "[" text "]" | a C comment             dice-label.c
 *
 *   pool       = ( value "d" [ sides ] | "d" sides ) { modifier }   dice-pool-parser.c
 *   sides      = number | "%" | "f" [ ".1" | ".2" ] | bracket | variable
 *              | "{" whole { "," whole } "}" | "{" whole ".." whole "}"
 *   modifier   = symbol [ [ compare ] whole ] | compare whole       tree/dice-modifier.c
 *              | ( "keep" | "drop" ) [ "the" ] ( "highest" | "lowest" ) [ whole ]
 *   compare    = "=" | "==" | "<>" | "<" | "<=" | ">" | ">="
 *   whole      = [ "-" ] ( number | variable )
 *
 * Other spellings, such as "advantage" and "best", are in dice-words.c. The name of a saved roll, a
 * game or a table is no notation: command/ looks for those first.
 *
 * A comparison after dice fits both `modifier` and `check`, and dice-comparison.c decides. Once
 * a piece is parsed, the functions in diagnostics/ may refuse it as ambiguous, or add a hint. */

#include "config.h"

#include "base/dice-limits.h"
#include "parse/diagnostics/dice-ambiguity.h"
#include "parse/diagnostics/dice-hints.h"
#include "parse/diagnostics/dice-unexpected.h"
#include "parse/dice-advantage.h"
#include "parse/dice-comparison.h"
#include "parse/dice-label.h"
#include "parse/dice-lexer.h"
#include "parse/dice-words.h"
#include "tree/dice-build.h"

#include <glib/gi18n.h>

typedef enum
{
  BINDS_NOTHING,
  BINDS_CHECK,
  BINDS_SUM,
  BINDS_PRODUCT,
  BINDS_SIGN,
  BINDS_POWER,
} Binding;

static DiceNode *parse_expression (DiceParser *self, Binding loosest);

gboolean
dice_parser_descend (DiceParser *self)
{
  return ++self->depth <= DICE_MAX_NESTING ||
         dice_refuse_nesting (self->token[-1].span, self->error);
}

static DiceNode *
parse_nested (DiceParser *self, Binding loosest)
{
  DiceNode *node = dice_parser_descend (self) ? parse_expression (self, loosest) : NULL;

  self->depth--;
  return node;
}

static DiceNode *
parse_level (DiceParser *self)
{
  DiceLevel *outer = self->level;
  DiceLevel level = { .first = self->token };
  DiceNode *node;

  self->level = &level;
  node = parse_expression (self, BINDS_CHECK);
  if (node != NULL && !dice_comparison_validate_level (self))
    node = NULL;
  self->level = outer;
  return node;
}

gboolean
dice_parse_close (DiceParser *self, const DiceToken *open)
{
  gboolean is_brace = open->kind == DICE_TOKEN_OPEN_BRACE;

  if (self->token->kind == (is_brace ? DICE_TOKEN_CLOSE_BRACE : DICE_TOKEN_CLOSE))
    {
      self->token++;
      return TRUE;
    }
  return self->token->kind == DICE_TOKEN_END ? dice_refuse_open_bracket (self, open)
                                             : dice_refuse_after_term (self);
}

/* The members or arguments from an opening bracket to its closing one. */
static gboolean
parse_members (DiceParser *self, DiceNode *node)
{
  const DiceToken *open = self->token++;
  g_autoptr (GPtrArray) members = g_ptr_array_new ();

  if (!dice_parser_descend (self))
    return FALSE;

  for (;; self->token++)
    {
      DiceNode *member = parse_level (self);

      if (member == NULL)
        return FALSE;
      g_ptr_array_add (members, member);
      if (self->token->kind != DICE_TOKEN_COMMA)
        break;
    }

  self->depth--;
  if (!dice_parse_close (self, open))
    return FALSE;

  node->span = dice_parser_span_since (self, node->span);
  node->n_members = members->len;
  node->members = dice_arena_array (self->arena, DiceNode *, members->len);
  for (guint i = 0; i < members->len; i++)
    node->members[i] = members->pdata[i];
  return TRUE;
}

DiceNode *
dice_parse_brackets (DiceParser *self)
{
  gboolean is_brace = self->token->kind == DICE_TOKEN_OPEN_BRACE;
  DiceNode *group = dice_build_node (self->arena, DICE_NODE_GROUP, self->token->span);

  if (!parse_members (self, group))
    return NULL;
  if (!is_brace && group->n_members == 1)
    return dice_build_bracket (self->arena, group->members[0], group->span);
  return dice_parse_modifiers (self, dice_build_finish (group, NULL)) ? group : NULL;
}

static DiceNode *
parse_number (DiceParser *self)
{
  const DiceToken *token = self->token++;
  DiceNode *node = dice_build_number (self->arena, token->number, token->span);

  if (self->token->kind == DICE_TOKEN_OPEN && self->token->is_spaced)
    {
      DiceNode *dice = dice_parse_brackets (self);

      return dice != NULL && dice_validate_stat_block (self, token, dice) ? dice : NULL;
    }

  dice_hint_at_decimal (self, token);

  /* Keep the digits: formatting the value might not give 0.1 back. */
  if (!dice_number_is_whole (token->number))
    {
      g_autoptr (GString) digits = g_string_new (*token->start == '.' ? "0" : "");

      g_string_append_len (digits, token->start, token->end - token->start);
      g_string_replace (digits, ",", "", 0);
      node->text = dice_arena_strdup (self->arena, digits->str);
    }
  return node;
}

static DiceNode *
parse_variable (DiceParser *self)
{
  return dice_parse_variable (self, self->token++);
}

static DiceNode *
parse_die (DiceParser *self)
{
  return dice_parse_pool (self, NULL);
}

static gboolean
refuse_arguments (DiceParser *self, const DiceNode *call)
{
  const DiceFunction *function = call->function;

  return dice_error_set (self->error, DICE_ERROR_SYNTAX, call->span,
                         ngettext ("“%1$s” takes %2$u argument, in brackets.",
                                   "“%1$s” takes %2$u arguments, in brackets.",
                                   function->min_arguments),
                         function->name, function->min_arguments);
}

static DiceNode *
parse_call (DiceParser *self)
{
  const DiceFunction *function = self->token->function;
  DiceNode *call = dice_build_node (self->arena, DICE_NODE_CALL, (self->token++)->span);
  gboolean has_arguments = function->max_arguments > 0 && self->token->kind == DICE_TOKEN_OPEN;

  call->function = function;
  if (has_arguments && !parse_members (self, call))
    return NULL;

  if (call->n_members < function->min_arguments || call->n_members > function->max_arguments)
    {
      refuse_arguments (self, call);
      dice_error_set_unfinished (*self->error, !has_arguments && *self->token->start == '\0');
      return NULL;
    }

  if (dice_function_repeats (function) && call->members[1]->kind == DICE_NODE_NUMBER &&
      (call->members[1] = dice_pool_from_sides (self, call->members[1])) == NULL)
    return NULL;
  return dice_build_finish (call, self->error);
}

/* A value, the dice that it may be the count of, and the words after them. */
static DiceNode *
parse_primary (DiceParser *self)
{
  static DiceNode *(*const starts[DICE_N_TOKEN_KINDS]) (DiceParser *) = {
    [DICE_TOKEN_NUMBER] = parse_number,
    [DICE_TOKEN_VARIABLE] = parse_variable,
    [DICE_TOKEN_FUNCTION] = parse_call,
    [DICE_TOKEN_DIE] = parse_die,
    [DICE_TOKEN_ADVANTAGE] = dice_parse_advantage_term,
    [DICE_TOKEN_OPEN] = dice_parse_brackets,
    [DICE_TOKEN_OPEN_BRACE] = dice_parse_brackets,
  };
  DiceNode *node;

  if (starts[self->token->kind] == NULL)
    {
      dice_refuse_as_term (self);
      return NULL;
    }

  node = starts[self->token->kind](self);
  if (node != NULL && self->token->kind == DICE_TOKEN_DIE && node->kind != DICE_NODE_POOL &&
      node->kind != DICE_NODE_GROUP)
    node = dice_parse_pool (self, node);
  if (node == NULL)
    return NULL;

  self->level->n_unlabelled_dice += node->has_dice;
  while (self->token->kind == DICE_TOKEN_LABEL || self->token->kind == DICE_TOKEN_ADVANTAGE)
    if (!(self->token->kind == DICE_TOKEN_LABEL ? dice_parse_label (self, node)
                                                : dice_parse_advantage (self)))
      return NULL;
  return node;
}

static DiceNode *
parse_sign (DiceParser *self)
{
  const DiceToken *sign = self->token++;
  DiceNode *node = dice_build_node (self->arena, DICE_NODE_SIGN, sign->span);

  node->op = sign->op;
  if ((node->left = parse_nested (self, BINDS_SIGN)) == NULL)
    return NULL;

  node->span = dice_parser_span_since (self, sign->span);
  return dice_build_finish (node, self->error);
}

static Binding
get_binding (const DiceToken *token)
{
  static const Binding bindings[] = {
    [DICE_OPERATOR_ADD] = BINDS_SUM,
    [DICE_OPERATOR_SUBTRACT] = BINDS_SUM,
    [DICE_OPERATOR_MULTIPLY] = BINDS_PRODUCT,
    [DICE_OPERATOR_DIVIDE] = BINDS_PRODUCT,
    [DICE_OPERATOR_FLOOR_DIVIDE] = BINDS_PRODUCT,
    [DICE_OPERATOR_REMAINDER] = BINDS_PRODUCT,
    [DICE_OPERATOR_POWER] = BINDS_POWER,
  };

  if (token->kind == DICE_TOKEN_OPERATOR)
    return bindings[token->op];
  return token->kind == DICE_TOKEN_COMPARE || token->kind == DICE_TOKEN_VERSUS ? BINDS_CHECK
                                                                               : BINDS_NOTHING;
}

static DiceNode *
parse_binary (DiceParser *self, DiceNode *left)
{
  const DiceToken *token = self->token++;
  Binding binding = get_binding (token);
  DiceNode *node = dice_build_node (self->arena, DICE_NODE_BINARY, left->span);

  self->level->has_added_term |= binding == BINDS_SUM;
  node->op = token->op;
  node->left = left;
  node->right = binding == BINDS_POWER ? parse_nested (self, BINDS_SIGN)
                                       : parse_expression (self, binding + 1);
  if (node->right == NULL)
    return NULL;

  node->span = dice_parser_span_since (self, left->span);
  if (!dice_validate_operator (self, token, node))
    return NULL;

  dice_hint_at_operator (self, token, node);
  return dice_build_finish (node, self->error);
}

static DiceNode *
parse_check (DiceParser *self, DiceNode *left)
{
  const DiceToken *token = self->token;
  DiceNode *node = dice_build_node (self->arena, DICE_NODE_CHECK, left->span);

  if (!dice_comparison_validate_check (self, left))
    return NULL;

  self->token++;
  self->level->is_after_check = TRUE;
  self->level->has_added_term = FALSE;
  node->compare = token->compare;
  node->is_versus = token->kind == DICE_TOKEN_VERSUS;
  node->left = left;
  if ((node->right = parse_expression (self, BINDS_SUM)) == NULL ||
      !dice_validate_assignment (self, token, node))
    return NULL;

  /* `vs AC 15`, or `vs 15 AC`. */
  node->is_attack = node->is_versus && dice_words_contain (token->start, token->end, "ac");
  if (node->is_versus && node->right->label != NULL &&
      g_ascii_strcasecmp (node->right->label, "ac") == 0)
    {
      node->is_attack = TRUE;
      node->right->label = NULL;
    }

  node->span = dice_parser_span_since (self, left->span);
  dice_hint_at_check (self, token, node);
  return dice_build_finish (node, self->error);
}

/* Takes the operators that bind at least as tightly as @loosest. */
static DiceNode *
parse_expression (DiceParser *self, Binding loosest)
{
  DiceNode *node = dice_token_is_sign (self->token) ? parse_sign (self) : parse_primary (self);

  while (node != NULL && get_binding (self->token) >= loosest)
    node = get_binding (self->token) == BINDS_CHECK ? parse_check (self, node)
                                                    : parse_binary (self, node);
  return node;
}

DiceNode *
dice_parse_input (DiceParser *self, DiceParserInput *input)
{
  DiceParserInput *outer = self->input;
  const DiceToken *outer_token = self->token;
  DiceNode *root;

  input->outer = outer;
  self->input = input;
  self->token = input->first;

  root = parse_level (self);
  if (root != NULL && !(self->token->kind == DICE_TOKEN_END ? dice_finish_advantage (self, root)
                                                            : dice_refuse_after_term (self)))
    root = NULL;

  self->input = outer;
  self->token = outer_token;
  self->known_variable = NULL;
  return root;
}

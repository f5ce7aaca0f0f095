/* A variable is expanded by parsing its value as an input of its own: if @hit is `1d20+5`, then
 * `@hit*2` becomes `(1d20+5)*2`. Errors inside a value are reported at the variable. */

#include "config.h"

#include "base/dice-limits.h"
#include "parse/diagnostics/dice-fix.h"
#include "parse/dice-frame.h"
#include "parse/dice-lexer.h"
#include "parse/dice-parser.h"
#include "tree/dice-build.h"
#include "tree/dice-change.h"

#include <glib/gi18n.h>

static gboolean
is_prefix (const char *typed, const char *name)
{
  return g_ascii_strncasecmp (name, typed, strlen (typed)) == 0;
}

static gboolean
may_be_meant (const char *typed, const char *name, const char *folded_name)
{
  return is_prefix (typed, name) || dice_fix_is_near (typed, name);
}

static void
refuse_unknown (DiceParser *self, const DiceToken *token, const char *name)
{
  g_auto (GStrv) names = dice_scope_find_variables (self->scope, may_be_meant, name);

  dice_error_set (self->error, DICE_ERROR_UNKNOWN_NAME, token->span,
                  _ ("There is no variable “@%s”."), name);
  for (char **each = names; *each != NULL; each++)
    {
      dice_fix_printf (*self->error, dice_parser_get_source (self), token->span, "@%s", *each);
      if (is_prefix (name, *each) && *token->end == '\0')
        dice_error_set_unfinished (*self->error, TRUE);
    }
}

static const char *
look_up (DiceParser *self, const char *name)
{
  for (DiceOverride *each = self->overrides; each != NULL; each = each->next)
    {
      g_autofree char *wanted = dice_fold_name (name);
      g_autofree char *given = dice_fold_name (each->name);

      if (g_str_equal (wanted, given))
        {
          each->is_used = TRUE;
          return each->value;
        }
    }
  return dice_scope_get_variable (self->scope, name);
}

static gboolean
is_being_expanded (const DiceParser *self, const char *value)
{
  for (const DiceParserInput *input = self->input; input != NULL; input = input->outer)
    if (input->value == value)
      return TRUE;
  return FALSE;
}

static DiceNode *
parse_value (DiceParser *self, const DiceToken *variable, const char *value)
{
  DiceFolded folded;
  DiceParserInput input = { .folded = &folded, .value = value };
  DiceToken *tokens;
  const DiceToken *last;
  DiceNode *root;

  if (!dice_fold (&folded, value, -1, self->arena, self->error))
    return NULL;

  /* The value counts on top of its name, so that a chain of variables also reaches the limit. */
  self->length += folded.n_source_characters;
  if (self->length > DICE_MAX_LINE_LENGTH)
    {
      dice_fold_refuse_length (variable->span, self->error);
      return NULL;
    }

  tokens = dice_lexer_new_tokens (&folded, self->arena);
  last = dice_lex (&folded, dice_skip_spaces (dice_frame_trim_line (&folded)), tokens, self->error);
  if (last == NULL)
    return NULL;

  input.first = tokens + 1;
  if (*last->start != '\0')
    {
      dice_error_set (self->error, DICE_ERROR_SYNTAX, variable->span,
                      _ ("A variable holds one value, without a name or repeats."));
      return NULL;
    }

  root = dice_parse_input (self, &input);
  /* `1d20+adv` is refused as ambiguous. So is `1d20+@x` if @x is `adv` or `+7 to hit`, which bring
   * a d20 that the reader of the line cannot see. (An implied `d` is a token without text.) */
  if (input.advantage_term != NULL || input.first->start == input.first->end)
    self->input->advantage_term = variable;
  return root;
}

static DiceNode *
expand (DiceParser *self, const DiceToken *token)
{
  const char *written =
      dice_folded_copy (self->input->folded, token->start, token->end, self->arena);
  const char *name = g_utf8_next_char (written);
  const char *value = look_up (self, name);
  DiceSpan span = token->span;
  DiceNode *inner, *node;

  if (value == NULL)
    {
      refuse_unknown (self, token, name);
      return NULL;
    }
  if (is_being_expanded (self, value))
    {
      dice_error_set (self->error, DICE_ERROR_IMPOSSIBLE, span,
                      _ ("“@%s” leads back to itself, so it would never end."), name);
      return NULL;
    }
  if (!dice_parser_descend (self))
    return NULL;

  inner = parse_value (self, token, value);
  self->depth--;
  if (inner == NULL)
    {
      /* A hundred variables deep, only the one in the line is named. */
      dice_error_move (*self->error, span, self->input->outer == NULL ? written : NULL);
      return NULL;
    }

  if (inner->is_constant && dice_number_is_whole (inner->value))
    return dice_build_number (self->arena, inner->value, span);

  dice_node_move_to_span (inner, span);
  node = dice_build_bracket (self->arena, inner, span);
  node->is_variable = TRUE;
  return node;
}

DiceNode *
dice_parse_variable (DiceParser *self, const DiceToken *token)
{
  if (self->known_variable != token)
    {
      self->known_value = expand (self, token);
      self->known_variable = token;
    }
  return self->known_value;
}

gboolean
dice_parser_peek_whole (DiceParser *self, const DiceToken *token, DiceWhole *whole)
{
  gboolean is_negative = dice_token_is_operator (token, DICE_OPERATOR_SUBTRACT);
  DiceNumber number = { 0 };

  *whole = (DiceWhole){ 0 };
  token += is_negative || (dice_token_is_sign (token) && token[-1].kind != DICE_TOKEN_MODIFIER);
  if (token->kind == DICE_TOKEN_NUMBER)
    number = token->number;
  else if (token->kind == DICE_TOKEN_VARIABLE)
    {
      const DiceNode *node = dice_parse_variable (self, token);

      if (node == NULL)
        return FALSE;
      if (node->kind == DICE_NODE_NUMBER)
        number = node->value;
    }

  if (dice_number_is_whole (number))
    *whole = (DiceWhole){ is_negative ? -number.numerator : number.numerator, token + 1 };
  return TRUE;
}

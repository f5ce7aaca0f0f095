#include "config.h"

#include "base/dice-limits.h"
#include "parse/diagnostics/dice-ambiguity.h"
#include "parse/diagnostics/dice-fix.h"
#include "parse/diagnostics/dice-hints.h"
#include "parse/dice-advantage.h"
#include "parse/dice-label.h"
#include "parse/dice-lexer.h"
#include "parse/dice-line-parser.h"
#include "parse/dice-words.h"
#include "tree/dice-build.h"
#include "tree/dice-change.h"

#include <glib/gi18n.h>

const char *
dice_line_parser_init (DiceLineParser *self,
                       const char *text,
                       gssize length,
                       const DiceScope *scope,
                       DiceArena *arena,
                       GError **error)
{
  *self = (DiceLineParser){ .parser = { .arena = arena, .scope = scope, .error = error } };
  if (!dice_fold (&self->folded, text, length, arena, error))
    return NULL;

  self->parser.length = self->folded.n_source_characters;
  self->tokens = dice_lexer_new_tokens (&self->folded, arena);
  return dice_frame_trim_line (&self->folded);
}

static DiceNode *
parse_tokens (DiceLineParser *self)
{
  DiceParserInput input = { .folded = &self->folded, .first = self->tokens + 1 };

  return dice_parse_input (&self->parser, &input);
}

gboolean
dice_line_parser_read_repeats (DiceLineParser *self, const DiceFrame *frame, guint *repeats)
{
  GError **error = self->parser.error;
  const DiceToken *last;
  const DiceNode *node;

  *repeats = 1;
  if (frame->repeats == NULL)
    return TRUE;
  if ((last = dice_lex (&self->folded, frame->repeats, self->tokens, error)) == NULL ||
      (node = parse_tokens (self)) == NULL)
    return FALSE;

  if (!node->is_constant || !dice_number_is_whole (node->value) || *last->start != '#')
    return dice_error_set (error, DICE_ERROR_SYNTAX, node->span,
                           _ ("A roll is repeated a whole number of times."));
  if (node->value.numerator < 1 || node->value.numerator > DICE_MAX_REPEATS)
    return dice_error_set (error, DICE_ERROR_LIMIT, node->span,
                           _ ("A roll can be repeated 1 to %d times."), DICE_MAX_REPEATS);

  *repeats = node->value.numerator;
  return TRUE;
}

static gboolean
validate_bare_name (DiceLineParser *self, const DiceFrame *frame, DiceSpan roll)
{
  const DiceToken *dice = self->tokens + 1;

  while (dice->kind != DICE_TOKEN_END && (!dice->is_in_pool || dice[1].is_in_pool))
    dice++;
  return dice_validate_words (&self->folded, frame->name, frame->name_end, roll,
                              dice->is_in_pool ? dice : NULL, self->parser.error);
}

const char *
dice_line_parser_read_trailing_name (DiceLineParser *self,
                                     DiceFrame *frame,
                                     DiceSpan span,
                                     const char *at)
{
  const char *source = self->folded.source;
  GError **error = self->parser.error;
  const char *name, *end = dice_frame_read_tail (frame, at, &name);
  DiceSpan number;

  if (name == NULL)
    return end;
  if (!dice_frame_is_number (name, end))
    {
      dice_hint_at_trailing_name (&self->parser, name);
      return end;
    }

  number = dice_folded_span (&self->folded, dice_skip_spaces (name), end);
  dice_error_set (error, DICE_ERROR_AMBIGUOUS, number,
                  _ ("This could repeat the roll, or be its name."));
  dice_fix_repeat (*error, source, dice_span_join (span, number), number, span);
  dice_fix_printf (*error, source, dice_span_join (span, number), "%.*s: %.*s",
                   DICE_SLICE (source, number), DICE_SLICE (source, span));
  return NULL;
}

/* In `2+1#4d6`, the sum is hardly a roll named “4d6”. */
static gboolean
validate_number_before_name (DiceLineParser *self, const DiceParsedRoll *roll, const char *at)
{
  const char *name;

  dice_frame_read_tail (&(DiceFrame){ 0 }, at, &name);
  return name == NULL || !dice_starts_dice (dice_skip_spaces (name)) ||
         dice_error_set (self->parser.error, DICE_ERROR_SYNTAX, roll->span,
                         _ ("A roll is repeated a whole number of times."));
}

const char *const *
dice_line_parser_take_hints (DiceLineParser *self)
{
  static const char *const none[] = { NULL };

  self->parser.n_hints = 0;
  return self->parser.hints != NULL ? g_steal_pointer (&self->parser.hints) : none;
}

const char *
dice_line_parser_read_roll (DiceLineParser *self, DiceFrame *frame, DiceParsedRoll *roll)
{
  DiceParser *parser = &self->parser;
  const DiceToken *first = self->tokens + 1, *last;
  const char *end;
  DiceNode *root;

  *roll = (DiceParsedRoll){ 0 };
  if (!dice_line_parser_read_repeats (self, frame, &roll->repeats) ||
      (last = dice_lex (&self->folded, frame->expression, self->tokens, parser->error)) == NULL ||
      !dice_validate_advantage_after_comma (&self->folded, first, self->previous,
                                            self->is_after_game, parser->error) ||
      (root = parse_tokens (self)) == NULL ||
      !dice_validate_bare_bonus (&self->folded, root, parser->error))
    return NULL;

  roll->span = dice_span_join (first->span, last[-1].span);
  if ((frame->is_name_bare && !validate_bare_name (self, frame, roll->span)) ||
      (!root->has_dice && !validate_number_before_name (self, roll, last->start)) ||
      (end = dice_line_parser_read_trailing_name (self, frame, roll->span, last->start)) == NULL)
    return NULL;

  dice_parsed_roll_set_root (roll, root, parser->arena);
  if (frame->name != NULL)
    {
      roll->name = dice_folded_copy (&self->folded, frame->name, frame->name_end, parser->arena);
      dice_hint_at_name (parser, frame->name, frame->name_end, roll->root);
    }
  roll->has_labels = parser->has_labels;
  roll->hints = dice_line_parser_take_hints (self);
  self->previous = roll->root;
  self->is_after_game = FALSE;
  return end;
}

DiceNode *
dice_line_parser_read_value (DiceLineParser *self, const char *start, const char *end)
{
  char *cut = self->folded.chars + (end - self->folded.chars), following = *cut;
  GError **error = self->parser.error;
  const DiceToken *last;
  DiceNode *node = NULL;

  *cut = '\0';
  last = dice_lex (&self->folded, start, self->tokens, error);
  /* `+7 to hit` would bring a d20 of its own. */
  if (last != NULL && (last->start != end || dice_skip_attack_bonus (start) != NULL))
    dice_error_set (error, DICE_ERROR_SYNTAX, dice_folded_span (&self->folded, start, end),
                    _ ("An input is one value, such as 7 or 1d8+4."));
  else if (last != NULL)
    node = parse_tokens (self);
  *cut = following;
  return node;
}

/* Takes the @brackets at the left end of @root off where a sum or a check needs none. */
static DiceNode *
open_brackets (DiceNode *root, DiceNode *brackets, DiceArena *arena)
{
  DiceNode *parent = root;

  while (parent != brackets && parent->left != brackets)
    parent = parent->left;

  if (parent->kind == DICE_NODE_CHECK)
    return dice_node_with_left_side (parent, brackets->left, arena);
  if (dice_node_is_sum (parent) && brackets->left->kind != DICE_NODE_CHECK)
    parent->left = brackets->left;
  /* A count that came out of them must not stand beside the check. */
  return root->kind == DICE_NODE_CHECK ? dice_node_with_left_side (root, root->left, arena) : root;
}

DiceNode *
dice_line_parser_read_after_name (DiceLineParser *self,
                                  DiceNode *value,
                                  const char *name_end,
                                  const char **end)
{
  DiceParser *parser = &self->parser;
  DiceNode *brackets = dice_build_bracket (parser->arena, value, value->span);
  DiceToken *first = self->tokens + 1;
  const DiceToken *last;
  DiceNode *root;

  /* The lexer must see an operand before the rest, so the name's last character becomes a number.
   * That token is then passed off as a variable whose value is known. */
  self->folded.chars[name_end - 1 - self->folded.chars] = '1';
  if ((last = dice_lex (&self->folded, name_end - 1, self->tokens, parser->error)) == NULL)
    return NULL;

  first->kind = DICE_TOKEN_VARIABLE;
  first->span = value->span;
  brackets->is_variable = TRUE;
  parser->known_variable = first;
  parser->known_value = brackets;

  *end = last->start;
  root = parse_tokens (self);
  return root != NULL ? open_brackets (root, brackets, parser->arena) : NULL;
}

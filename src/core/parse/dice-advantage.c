#include "config.h"

#include "parse/diagnostics/dice-fix.h"
#include "parse/diagnostics/dice-hints.h"
#include "parse/dice-advantage.h"
#include "parse/dice-words.h"
#include "tree/dice-build.h"

#include <glib/gi18n.h>

static gboolean
count_d20 (const DiceNode *node, gpointer count)
{
  *(guint *) count += dice_node_is_d20 (node);
  return FALSE;
}

static DiceSpan
get_span_with_space (const DiceToken *token)
{
  return (DiceSpan){ token[-1].span.end, token->span.end };
}

DiceNode *
dice_parse_advantage_term (DiceParser *self)
{
  const DiceToken *token = self->token++;
  DiceNode *pool = dice_pool_from_sides (
      self, dice_build_number (self->arena, dice_number_whole (20), token->span));

  /* `with advantage` modifies a d20 before it, and cannot stand for one. */
  if (dice_skip_advantage_link (token->start) != NULL)
    {
      dice_error_set (self->error, DICE_ERROR_SYNTAX, token->span,
                      _ ("Write this after the d20 that it is for."));
      return NULL;
    }

  self->input->advantage_term = token;
  return dice_build_advantage (self->arena, pool, token->keeps_highest);
}

gboolean
dice_parse_advantage (DiceParser *self)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *token = self->token++, *before = token - 1;

  if (before->kind == DICE_TOKEN_LABEL &&
      dice_words_contain (before->start, before->end, "no not without"))
    {
      DiceSpan words = dice_span_join (before->span, token->span);

      dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, words,
                      _ ("This could mean one d20, or two."));
      dice_fix_printf (*self->error, source, words, "[%.*s]", DICE_SLICE (source, words));
      dice_fix_printf (*self->error, source, words, "%.*s", DICE_SLICE (source, token->span));
      return FALSE;
    }

  if (self->input->advantage != NULL)
    {
      dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, token->span,
                      _ ("Games differ on whether these add up or cancel out. Give just one."));
      dice_fix_replace (*self->error, source, get_span_with_space (token), "");
      dice_fix_replace (*self->error, source, get_span_with_space (self->input->advantage), "");
      return FALSE;
    }

  self->input->advantage = token;
  return TRUE;
}

static gboolean
validate_term (DiceParser *self, const DiceNode *root)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *term = self->input->advantage_term;
  guint n_d20 = 0;

  dice_node_find (root, count_d20, &n_d20);
  if (n_d20 == 1)
    return TRUE;

  if (term->kind == DICE_TOKEN_VARIABLE)
    return dice_error_set (
        self->error, DICE_ERROR_AMBIGUOUS, term->span,
        _ ("This variable brings a d20 that is not written out, and the roll has another."));

  dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, term->span,
                  _ ("This could throw the other d20 twice, or be two more d20."));
  if (dice_token_is_operator (term - 1, DICE_OPERATOR_ADD))
    dice_fix_replace (*self->error, source, get_span_with_space (term - 1),
                      term[-1].is_spaced && term->is_spaced ? "" : " ");
  dice_fix_replace (*self->error, source, term->span, term->keeps_highest ? "2d20kh1" : "2d20kl1");
  return FALSE;
}

gboolean
dice_finish_advantage (DiceParser *self, DiceNode *root)
{
  const DiceToken *token = self->input->advantage;
  const DiceNode *pool;

  if (self->input->advantage_term != NULL && !validate_term (self, root))
    return FALSE;
  if (token == NULL)
    return TRUE;

  if ((pool = dice_build_advantage (self->arena, root, token->keeps_highest)) == NULL)
    return dice_error_set (self->error, DICE_ERROR_SYNTAX, token->span,
                           _ ("This throws a 1d20 twice, but the roll has none."));

  dice_hint_at_modifiers (self, pool);
  return TRUE;
}

gboolean
dice_validate_advantage_after_comma (const DiceFolded *folded,
                                     const DiceToken *first,
                                     const DiceNode *previous,
                                     gboolean is_after_game,
                                     GError **error)
{
  const char *comma = first->start;
  DiceSpan span;

  if (first->kind != DICE_TOKEN_ADVANTAGE || (previous == NULL && !is_after_game))
    return TRUE;

  do
    comma--;
  while (*comma == ' ');
  if (*comma != ',' || (!is_after_game && dice_node_find_single_d20 (previous) == NULL))
    return TRUE;

  span = dice_folded_span (folded, comma, first->start);
  dice_error_set (
      error, DICE_ERROR_AMBIGUOUS, first->span,
      _ ("After a comma this could belong to the roll before it, or be a roll of its own."));
  dice_fix_replace (*error, folded->source, span, " ");
  dice_fix_replace (*error, folded->source, span, "; ");
  return FALSE;
}

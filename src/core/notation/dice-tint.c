#include "notation/dice-tint.h"

#include "notation/dice-frame.h"
#include "notation/dice-lexer.h"

static void
add_tint (GArray *tints, DiceTintKind kind, DiceSpan span)
{
  DiceTint *last = tints->len > 0 ? &g_array_index (tints, DiceTint, tints->len - 1) : NULL;
  DiceTint tint = { kind, span };

  if (last != NULL && last->kind == kind && last->span.end == span.start)
    last->span.end = span.end;
  else if (span.start < span.end)
    g_array_append_val (tints, tint);
}

/* Returns the END token. */
static const DiceToken *
tint_tokens (GArray *tints, const DiceToken *token)
{
  for (; token->kind != DICE_TOKEN_END; token++)
    {
      gboolean is_bracket =
          token->kind == DICE_TOKEN_CLOSE || token->kind == DICE_TOKEN_CLOSE_BRACE;
      gboolean is_count = token->kind == DICE_TOKEN_NUMBER && token[1].kind == DICE_TOKEN_DIE;

      if (token->kind == DICE_TOKEN_VARIABLE)
        add_tint (tints, DICE_TINT_VARIABLE, token->span);
      else if (token->kind == DICE_TOKEN_LABEL)
        add_tint (tints, DICE_TINT_LABEL, token->span);
      else if ((token->is_in_pool && !is_bracket) || is_count ||
               token->kind == DICE_TOKEN_ADVANTAGE)
        add_tint (tints, DICE_TINT_DICE, token->span);
    }
  return token;
}

GArray *
dice_tint_line (const char *text)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  g_autoptr (GError) error = NULL;
  GArray *tints = g_array_new (FALSE, FALSE, sizeof (DiceTint));
  DiceFolded folded;
  DiceToken *tokens;
  DiceFrame frame;

  if (!dice_fold (&folded, text, -1, arena, &error))
    return tints;

  tokens = dice_lexer_new_tokens (&folded, arena);
  for (const char *at = dice_frame_trim_line (&folded);
       error == NULL && dice_frame_read_head (&frame, at);)
    {
      const char *trailing;

      if (frame.name != NULL)
        add_tint (tints, DICE_TINT_NAME, dice_folded_span (&folded, frame.name, frame.name_end));

      dice_lex (&folded, frame.expression, tokens, &error);
      at = dice_frame_read_tail (&frame, tint_tokens (tints, tokens + 1)->start, &trailing);
      if (error == NULL && trailing != NULL)
        add_tint (tints, DICE_TINT_NAME,
                  dice_folded_span (&folded, dice_skip_spaces (trailing), at));
    }
  return tints;
}

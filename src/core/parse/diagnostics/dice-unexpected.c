/* Guesses from the neighbouring tokens what was meant, and offers each guess as an edit of the
 * line: `6#4d6` and `6*4d6` for `6 4d6`. The caller drops the fixes that do not parse. */

#include "config.h"

#include "parse/diagnostics/dice-fix.h"
#include "parse/diagnostics/dice-foreign.h"
#include "parse/diagnostics/dice-unexpected.h"
#include "parse/dice-words.h"

#include <glib/gi18n.h>

/* Enough of a word to recognise it in a sentence. */
#define MAX_QUOTED 40

/* @format has one %s, for the text of @span. */
static void
refuse_quoting (DiceParser *self, DiceErrorCode code, DiceSpan span, const char *format)
{
  g_autofree char *text =
      g_strdup_printf ("%.*s", DICE_SLICE (dice_parser_get_source (self), span));
  g_autofree char *quoted = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_QUOTED));

  dice_error_set (self->error, code, span, format, quoted);
}

static gboolean
refuse_symbol (DiceParser *self)
{
  const DiceToken *token = self->token;
  gboolean may_be_command = token == self->input->first && strchr ("/!~", *token->start) != NULL &&
                            *dice_skip_letters (token->end) == '\0';

  refuse_quoting (self, DICE_ERROR_SYNTAX, token->span, _ ("“%s” does not belong here."));
  dice_error_set_unfinished (*self->error,
                             may_be_command ||
                                 (*token->end == '\0' && strchr ("@.", *token->start) != NULL));
  if (token == self->input->first)
    dice_foreign_offer_repeat (*self->error, self->input->folded, token->start);
  return FALSE;
}

static void
offer_known_names (DiceParser *self, const char *word)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *token = self->token;
  guint n_functions;
  const DiceFunction *functions = dice_functions (&n_functions);

  for (guint i = 0; i < n_functions; i++)
    {
      if (dice_fix_is_near (word, functions[i].name))
        dice_offer (self, token->span, functions[i].name);
      if (*token->end == '\0' && g_str_has_prefix (functions[i].name, word))
        dice_error_set_unfinished (*self->error, TRUE);
    }

  dice_fix_insert (*self->error, source, token->span.start, "@");
  if (token[-1].kind == DICE_TOKEN_OPERATOR && token[-2].is_in_pool &&
      dice_skip_word (token->start, "l h") != NULL)
    dice_fix_printf (*self->error, source, (DiceSpan){ token[-2].span.end, token->span.end },
                     "d%s1", word);
}

/* `1d8 (fire)` has a label, and `1d20 (adv)` needs no brackets. */
static gboolean
offer_without_brackets (DiceParser *self, const DiceToken *open)
{
  const char *source = dice_parser_get_source (self);
  gboolean is_advantage = open[1].kind == DICE_TOKEN_ADVANTAGE;
  const char *end = is_advantage ? open[1].end : dice_skip_plain_words (open->end);
  DiceSpan words = dice_folded_span (self->input->folded, open->end, end);

  if (*end != ')')
    return FALSE;

  dice_fix_printf (*self->error, source,
                   dice_folded_span (self->input->folded, open->start, end + 1),
                   is_advantage ? "%.*s" : "[%.*s]", DICE_SLICE (source, words));
  return TRUE;
}

static gboolean
refuse_unknown_word (DiceParser *self)
{
  const DiceToken *token = self->token;
  g_autofree char *word = g_strndup (token->start, token->end - token->start);
  gboolean is_at_end = *token->end == '\0';

  if (dice_token_has_text (token, "d"))
    dice_error_set (self->error, DICE_ERROR_SYNTAX, token->span,
                    _ ("A die needs its sides, as in “d20”."));
  else
    refuse_quoting (self, DICE_ERROR_UNKNOWN_NAME, token->span,
                    _ ("“%s” is not a number, a die or a function."));

  dice_error_set_unfinished (*self->error, is_at_end && (g_str_has_prefix ("advantage", word) ||
                                                         g_str_has_prefix ("disadvantage", word)));
  offer_known_names (self, word);

  if (token[-1].kind == DICE_TOKEN_OPEN && token[-2].kind == DICE_TOKEN_NUMBER)
    offer_without_brackets (self, token - 1);

  /* It may be the start of a name. */
  if (token == self->input->first &&
      !dice_foreign_offer_repeat (*self->error, self->input->folded, token->start))
    {
      const char *end = token->start + strcspn (token->start, ";\n");
      const char *dice = dice_find_dice (token->start, end);

      if (dice != NULL && dice[-1] == ' ')
        dice_offer (self, dice_folded_span (self->input->folded, dice - 1, dice), ": ");
      else if (dice == NULL && *end == '\0' && strpbrk (token->start, "(+") == NULL)
        dice_error_set_unfinished (*self->error, TRUE);
      if (dice == NULL && dice_token_is_sign (token + 1))
        dice_fix_insert (*self->error, dice_parser_get_source (self), token->span.end, ": 1d20");
    }
  return FALSE;
}

static gboolean
refuse_missing_term (DiceParser *self)
{
  const DiceToken *token = self->token, *before = token - 1;

  if (before->kind == DICE_TOKEN_END)
    dice_error_set (self->error, DICE_ERROR_SYNTAX, token->span,
                    _ ("There is nothing to roll here."));
  else
    {
      refuse_quoting (self, DICE_ERROR_SYNTAX, before->span,
                      _ ("A number or dice must follow “%s”."));
      dice_offer (self, before->span, "");
    }
  dice_error_set_unfinished (*self->error, *token->start == '\0');
  return FALSE;
}

gboolean
dice_refuse_as_term (DiceParser *self)
{
  const DiceToken *token = self->token;

  switch (token->kind)
    {
    case DICE_TOKEN_WORD:
      return refuse_unknown_word (self);
    case DICE_TOKEN_END:
    case DICE_TOKEN_CLOSE:
    case DICE_TOKEN_CLOSE_BRACE:
    case DICE_TOKEN_COMMA:
      return refuse_missing_term (self);
    default:
      refuse_symbol (self);
    }

  /* `=>` and `=<`. */
  if (token->kind == DICE_TOKEN_COMPARE && dice_token_has_text (token - 1, "="))
    dice_offer (self, dice_span_join (token[-1].span, token->span),
                *token->start == '>' ? ">=" : "<=");
  return FALSE;
}

/* `6{4d6dl1}`. Braces round one member serve no purpose in a repeat. */
static void
offer_repeat_of_group (DiceParser *self)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *open = self->token, *close = open + 1;

  while (close->kind != DICE_TOKEN_END && close->kind != DICE_TOKEN_COMMA &&
         close->kind != DICE_TOKEN_CLOSE_BRACE)
    close++;

  if (close->kind == DICE_TOKEN_CLOSE_BRACE && close[1].kind == DICE_TOKEN_END)
    {
      DiceSpan member = { open->span.end, close->span.start };

      dice_fix_printf (*self->error, source,
                       dice_span_join (dice_token_get_gap (self->token), close->span), "#%.*s",
                       DICE_SLICE (source, member));
    }
  else
    dice_offer (self, dice_token_get_gap (self->token), "#");
  dice_offer (self, dice_token_get_gap (self->token), "*");
}

/* `4d6 6 times`. */
static gboolean
offer_as_repeat (DiceParser *self)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *number = self->token;
  DiceSpan roll = dice_span_join (self->input->first->span, number[-1].span);

  if (number->kind != DICE_TOKEN_NUMBER || !dice_token_has_text (number + 1, "times"))
    return FALSE;

  dice_fix_repeat (*self->error, source, dice_span_join (roll, number[1].span), number->span, roll);
  return TRUE;
}

/* `1d20+5 adv2` throws two more dice than it keeps. */
static gboolean
offer_as_extra_dice (DiceParser *self)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *number = self->token, *word = number - 1, *die = self->input->first;
  gint64 count = 1;
  DiceSpan sides, rest;

  if (word->kind != DICE_TOKEN_ADVANTAGE || number->kind != DICE_TOKEN_NUMBER ||
      number->is_spaced || number[1].kind == DICE_TOKEN_DIE)
    return FALSE;

  if (die->kind == DICE_TOKEN_NUMBER)
    count = dice_number_floor ((die++)->number);
  if (die->kind != DICE_TOKEN_DIE || die[1].kind != DICE_TOKEN_NUMBER)
    return TRUE;

  sides = dice_span_join (die->span, die[1].span);
  rest = (DiceSpan){ sides.end, word[-1].span.end };
  dice_fix_printf (*self->error, source, dice_span_join (self->input->first->span, number->span),
                   "%" G_GINT64_FORMAT "%.*s%s%" G_GINT64_FORMAT "%.*s",
                   count + dice_number_floor (number->number), DICE_SLICE (source, sides),
                   word->keeps_highest ? "kh" : "kl", count, DICE_SLICE (source, rest));
  return TRUE;
}

/* `1d20+5 AC 15` and `1d20+5 against 15`. */
static gboolean
offer_as_check (DiceParser *self)
{
  const DiceToken *label = self->token - 1;
  const char *word = dice_skip_word (label->start, "against");

  word = word != NULL ? dice_skip_spaces (word) : label->start;
  if (label->kind != DICE_TOKEN_LABEL ||
      (word < label->end && dice_skip_word (word, "ac tn") != label->end))
    return FALSE;

  dice_offer (self, label->span, word < label->end && *word == 'a' ? "vs AC" : "vs");
  return TRUE;
}

static void
offer_advantage_at_end (DiceParser *self)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *word = self->token - 1, *last = self->token;
  DiceSpan rest;

  while (last[1].kind != DICE_TOKEN_END)
    last++;
  rest = dice_span_join (self->token->span, last->span);
  dice_fix_printf (*self->error, source, dice_span_join (word->span, rest), "%.*s %.*s",
                   DICE_SLICE (source, rest), DICE_SLICE (source, word->span));
}

/* `4d6 keep 3`, `5d6r 1`, `4d6v2` and `4d6kh(3)` have a modifier and its number. */
static gboolean
offer_as_modifier (DiceParser *self)
{
  static const char *const symbols[][2] = {
    { "keep", "kh" }, { "drop", "dl" }, { "v", "dl" }, { "reroll", "r" }
  };
  const DiceToken *word = self->token - 1,
                  *number = self->token + (self->token->kind == DICE_TOKEN_OPEN);
  const DiceToken *last = number;
  const char *symbol = NULL;
  g_autofree char *written = g_strndup (word->start, word->end - word->start);
  DiceModifierKind kind;

  if (number->kind != DICE_TOKEN_NUMBER || number[1].kind == DICE_TOKEN_DIE ||
      word->kind == DICE_TOKEN_END || !word[-1].is_in_pool)
    return FALSE;

  if (dice_skip_modifier (word->start, &kind) == word->end)
    symbol = written;
  for (guint i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (dice_skip_word (word->start, symbols[i][0]) != NULL)
      symbol = symbols[i][1];
  if (symbol == NULL)
    return FALSE;

  if (dice_token_has_text (number + 1, "highest") || dice_token_has_text (number + 1, "lowest"))
    symbol = *symbol == 'k' ? (*number[1].start == 'h' ? "kh" : "kl")
                            : (*number[1].start == 'h' ? "dh" : "dl");
  if (number[1].kind == DICE_TOKEN_LABEL
          ? dice_words_contain (number[1].start, number[1].end, "highest lowest")
          : number > self->token || number[1].kind == DICE_TOKEN_WORD)
    last += number[1].kind != DICE_TOKEN_END;

  dice_fix_printf (*self->error, dice_parser_get_source (self),
                   (DiceSpan){ word[-1].span.end, last->span.end }, "%s%.*s", symbol,
                   (int) (number->end - number->start), number->start);
  return TRUE;
}

/* `6d10 10 again` and `6d10>=8 9-again` explode. */
static gboolean
offer_as_explosion (DiceParser *self)
{
  const DiceToken *number = self->token, *word = number + 1;

  if (number->kind != DICE_TOKEN_NUMBER || !number[-1].is_in_pool)
    return FALSE;

  word += dice_token_is_operator (word, DICE_OPERATOR_SUBTRACT);
  if (!dice_token_has_text (word, "again"))
    return FALSE;

  dice_fix_printf (*self->error, dice_parser_get_source (self),
                   dice_span_join (dice_token_get_gap (self->token), word->span), "!>=%.*s",
                   (int) (number->end - number->start), number->start);
  return TRUE;
}

static gboolean
refuse_second_term (DiceParser *self)
{
  const DiceToken *token = self->token, *before = token - 1;
  const DiceToken *last =
      token + (token->kind == DICE_TOKEN_DIE && token[1].kind == DICE_TOKEN_NUMBER);
  gboolean follows_first = before == self->input->first;
  DiceSpan gap = dice_token_get_gap (token);

  dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, dice_span_join (before->span, last->span),
                  _ ("Something is missing between these two, and it could be several things."));

  if (offer_as_modifier (self) || offer_as_explosion (self) || offer_as_repeat (self) ||
      offer_as_extra_dice (self) || offer_as_check (self))
    return FALSE;
  if (before->kind == DICE_TOKEN_NUMBER && token->kind == DICE_TOKEN_NUMBER &&
      token->end - token->start == strlen ("000"))
    dice_offer (self, gap, "");

  if (follows_first && before->kind == DICE_TOKEN_ADVANTAGE)
    offer_advantage_at_end (self);
  else if (follows_first && token->kind == DICE_TOKEN_NUMBER && token[1].kind == DICE_TOKEN_DIE)
    {
      dice_offer (self, gap, "#");
      dice_offer (self, gap, "*");
    }
  else if (follows_first && token->kind == DICE_TOKEN_OPEN_BRACE)
    offer_repeat_of_group (self);
  else if (token->kind == DICE_TOKEN_OPEN)
    {
      if (offer_without_brackets (self, token))
        return FALSE;
      dice_offer (self, gap, "*");
      dice_offer (self, gap, follows_first ? "#" : "+");
    }
  else
    {
      dice_offer (self, gap, "+");
      if (token->kind == DICE_TOKEN_DIE && before->is_in_pool)
        dice_offer (self, dice_span_join (gap, token->span), "dl");
      else
        dice_offer (self, gap, "; ");
    }
  return FALSE;
}

static gboolean
refuse_roll_and_keep (DiceParser *self)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *token = self->token;
  DiceSpan letter = dice_folded_span (self->input->folded, token->start, token->start + 1);

  dice_error_set (
      self->error, DICE_ERROR_AMBIGUOUS, dice_span_join (token[-1].span, token->span),
      _ ("This could roll ten-sided dice and keep some, or be dice written with a “k”."));
  dice_fix_insert (*self->error, source, token->span.start, "d10");
  dice_offer (self, letter, "d");
  return FALSE;
}

/* `1d8fire` lacks a space. `2d6mt`, `4d6pl1` and `3d6abc>4` are instructions of some other roller,
 * which must not be offered as labels. */
static gboolean
could_be_label (const DiceToken *first, const DiceToken *last)
{
  const char *notation;

  return dice_is_letter (last->end[-1]) && last[1].kind != DICE_TOKEN_COMPARE &&
         (last->end - first->start > 2 || *first->start == DICE_FOLDED_LETTER ||
          !first[-1].is_in_pool) &&
         !dice_foreign_look_up (first->start, last->end, &notation);
}

static gboolean
refuse_word (DiceParser *self)
{
  const char *source = dice_parser_get_source (self);
  const DiceToken *token = self->token, *first = token;
  DiceSpan word;

  if (token[-1].kind == DICE_TOKEN_NUMBER && !token[-1].is_in_pool && !token->is_spaced &&
      token->start[0] == 'k' && dice_is_digit (token->start[1]))
    return refuse_roll_and_keep (self);

  /* The lexer has read the start of the word as modifiers: the `f` of `1d8fire`. */
  while (!first->is_spaced && first[-1].kind == DICE_TOKEN_MODIFIER &&
         dice_is_letter (*first[-1].start))
    first--;
  word = dice_span_join (first->span, token->span);

  if (first[-1].is_in_pool)
    refuse_quoting (
        self, DICE_ERROR_SYNTAX, word,
        _ ("“%s” is not a modifier. A label needs a space before it, and has no digits."));
  else if (dice_starts_spaced_modifiers (first->start))
    refuse_quoting (self, DICE_ERROR_SYNTAX, word,
                    _ ("“%s” must stand right after its dice, or after a group in braces."));
  else
    refuse_quoting (
        self, DICE_ERROR_SYNTAX, word,
        _ ("“%s” is not notation. A label needs a space before it, and has no digits."));

  dice_error_set_unfinished (*self->error, *token->end == '\0' && token->end - first->start <= 2 &&
                                               dice_is_letter (token->end[-1]));
  if (dice_starts_spaced_modifiers (first->start))
    return FALSE;

  dice_foreign_offer_modifiers (*self->error, self->input->folded, first);
  if (dice_token_has_text (token, "w"))
    dice_fix_insert (*self->error, source, word.end, "6");
  else if (could_be_label (first, token))
    dice_fix_insert (*self->error, source, word.start, " ");
  return FALSE;
}

static gboolean
refuse_bang (DiceParser *self)
{
  const DiceToken *token = self->token;
  gboolean is_not_equal = *token->end == '=';

  if (token->is_spaced)
    dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, token->span,
                    _ ("After a space, “!” could explode the dice, or start a comment."));
  else
    dice_error_set (
        self->error, DICE_ERROR_SYNTAX, token->span,
        _ ("“!” explodes dice, and stands right after them. “Not equal” is written “<>”."));

  if (is_not_equal)
    dice_offer (self, dice_folded_span (self->input->folded, token->start, token->end + 1), "<>");
  dice_offer (self, dice_token_get_gap (self->token), "");
  if (!is_not_equal)
    dice_offer (self, token->span, token->is_spaced ? "#" : "");
  return FALSE;
}

/* `6d10>=7 double 10s` and `6d10>=7ds10`. Returns whether it has set the error. */
static gboolean
refuse_words_for_double (DiceParser *self)
{
  const DiceToken *last = self->token - 1 - dice_token_is_plain_label (self->token - 1);

  if (!dice_foreign_offer_double (NULL, self->input->folded, last))
    return FALSE;

  dice_error_set (self->error, DICE_ERROR_SYNTAX, dice_span_join (last[1].span, self->token->span),
                  _ ("Faces that count twice are written with “dbl”, as in “6d10>=7dbl10”."));
  return dice_foreign_offer_double (*self->error, self->input->folded, last);
}

gboolean
dice_refuse_after_term (DiceParser *self)
{
  const DiceToken *token = self->token;

  if (refuse_words_for_double (self))
    return FALSE;

  switch (token->kind)
    {
    case DICE_TOKEN_NUMBER:
      if (token[1].kind != DICE_TOKEN_WORD || token[1].is_spaced)
        return refuse_second_term (self);
      refuse_quoting (self, DICE_ERROR_SYNTAX, dice_span_join (token->span, token[1].span),
                      _ ("“%s” does not belong here."));
      if (!offer_as_modifier (self))
        dice_fix_insert (*self->error, dice_parser_get_source (self), token->span.start, "# ");
      return FALSE;
    case DICE_TOKEN_VARIABLE:
    case DICE_TOKEN_DIE:
    case DICE_TOKEN_OPEN:
    case DICE_TOKEN_OPEN_BRACE:
      return refuse_second_term (self);
    case DICE_TOKEN_WORD:
      return refuse_word (self);
    case DICE_TOKEN_CLOSE:
    case DICE_TOKEN_CLOSE_BRACE:
      dice_error_set (self->error, DICE_ERROR_SYNTAX, token->span,
                      _ ("This bracket closes nothing."));
      dice_offer (self, token->span, "");
      dice_offer (self, token->span, token->kind == DICE_TOKEN_CLOSE ? "}" : ")");
      return FALSE;
    default:
      return *token->start == '!' ? refuse_bang (self) : refuse_symbol (self);
    }
}

/* `3#(1d20; 1d8)` becomes `3#1d20; 3#1d8`. */
static void
offer_separate_rolls (DiceParser *self, const DiceToken *open, const char *close)
{
  const DiceFolded *folded = self->input->folded;
  const char *count = open->start, *hash;
  g_autoptr (GString) rolls = g_string_new (NULL);

  while (count > folded->chars && strchr (" #0123456789", count[-1]) != NULL)
    count--;
  count = dice_skip_spaces (count);
  hash = memchr (count, '#', open->start - count);

  for (const char *at = open->end, *end; at < close; at = end + 1)
    {
      DiceSpan roll;

      end = MIN (at + strcspn (at, ";\n"), close);
      roll = dice_folded_span (folded, dice_skip_spaces (at), end);
      if (rolls->len > 0)
        g_string_append_printf (rolls, "; %.*s", hash != NULL ? (int) (hash + 1 - count) : 0,
                                count);
      g_string_append_printf (rolls, "%.*s", DICE_SLICE (folded->source, roll));
    }
  dice_offer (self, dice_folded_span (folded, open->start, close + 1), rolls->str);
}

gboolean
dice_refuse_open_bracket (DiceParser *self, const DiceToken *open)
{
  const DiceFolded *folded = self->input->folded;
  const char *end = self->token->start, *close = dice_find_closing_bracket (open->start);
  const char *closing = *open->start == '(' ? ")" : *open->start == '{' ? "}" : "]]";
  DiceSpan sign;

  if (close == NULL || close < end)
    {
      dice_error_set (self->error, DICE_ERROR_SYNTAX, open->span,
                      _ ("This bracket is not closed."));
      dice_fix_insert (*self->error, folded->source, self->token[-1].span.end, closing);
      dice_error_set_unfinished (*self->error, *end == '\0');
      return FALSE;
    }

  sign = dice_folded_span (folded, end, end + 1);
  if (*end == '#' || *end == '/')
    return dice_error_set (self->error, DICE_ERROR_SYNTAX, sign,
                           _ ("A name or a repeat cannot stand inside brackets."));

  dice_error_set (self->error, DICE_ERROR_SYNTAX, sign,
                  _ ("Brackets cannot hold several rolls. A comma separates the values of one."));
  if (open == self->input->first && close[1] == '\0')
    offer_separate_rolls (self, open, close);
  else
    dice_offer (self, sign, ",");
  return FALSE;
}

#include "config.h"

#include "parse/diagnostics/dice-fix.h"
#include "parse/diagnostics/dice-foreign.h"
#include "parse/diagnostics/dice-hints.h"
#include "parse/dice-label.h"
#include "parse/dice-words.h"

#include <glib/gi18n.h>

/* Words that ask for something, and the notation for it: a modifier, or an operation on the
 * whole roll. */
static const struct
{
  const char *words;
  const char *modifier;
  const char *operation;
} instructions[] = {
  { "explode exploding", "!" },
  { "reroll rerolling re-roll", "r" },
  { "half halved", NULL, "//2" },
  { "doubled twice", NULL, "*2" },
};

/* The modifier for "highest" or "lowest", or for `keep` or `drop` before "high" or a number. */
static const char *
find_selection (const char *start, const char *end)
{
  gboolean drops = dice_words_contain (start, end, "drop dropping discard ignore remove without");
  const char *rest = dice_words_contain (start, end, "highest lowest") ? start : NULL;

  for (const char *at = start; rest == NULL && at < end; at = dice_skip_letters (at) + 1)
    rest = dice_skip_word (at, "keep drop");

  if (rest == NULL)
    return NULL;
  if (dice_words_contain (rest, end, "high higher highest best"))
    return drops ? "dh" : "kh";
  if (dice_words_contain (rest, end, "low lower lowest worst"))
    return drops ? "dl" : "kl";
  return dice_find_number_word (rest, end) == 0 ? NULL : drops ? "dl" : "kh";
}

static gboolean
is_modifier_symbol (const char *start, const char *end)
{
  DiceModifierKind kind;

  /* `1d4 x 10 min` is minutes, and `2d6 dbl` could be any doubling. */
  return dice_skip_modifier (start, &kind) == end && dice_skip_word (start, "min dbl") == NULL;
}

/* Offers the roll without the words, and with @modifier and any @number after its dice. */
static void
offer_modifier (GError *error,
                const char *source,
                DiceSpan whole,
                DiceSpan roll,
                guint dice_end,
                const char *modifier,
                guint number)
{
  /* `highest (1d6, 1d8)` is about the list, not its first dice. */
  gboolean is_list = strchr ("({", source[roll.start]) != NULL &&
                     strchr (")}", source[roll.end - 1]) != NULL &&
                     memchr (source + roll.start, ',', roll.end - roll.start) != NULL;
  DiceSpan before = { roll.start, is_list ? roll.end : dice_end }, after = { before.end, roll.end };

  dice_fix_printf (error, source, whole, "%.*s%s%.0u%.*s", DICE_SLICE (source, before), modifier,
                   number, DICE_SLICE (source, after));
}

/* The 6 of "six times", or 0. */
static guint
find_repeats (const char *start, const char *end)
{
  const char *first_end = dice_skip_letters (start);

  if (dice_skip_word (dice_skip_spaces (first_end), "times") != end)
    return 0;
  return dice_find_number_word (start, first_end);
}

static gboolean
needs_argument (const char *modifier)
{
  DiceModifierKind kind;

  dice_skip_modifier (modifier, &kind);
  return dice_modifier_table[kind].argument == DICE_ARGUMENT_VALUE ||
         dice_modifier_table[kind].argument == DICE_ARGUMENT_CONDITION;
}

gboolean
dice_validate_words (const DiceFolded *folded,
                     const char *start,
                     const char *end,
                     DiceSpan roll,
                     const DiceToken *dice,
                     GError **error)
{
  const char *source = folded->source;
  DiceSpan words = dice_folded_span (folded, start, end);
  DiceSpan whole = { MIN (words.start, roll.start), MAX (words.end, roll.end) };
  gboolean is_symbol = is_modifier_symbol (start, end);
  g_autofree char *symbol = is_symbol ? g_strndup (start, end - start) : NULL;
  const char *modifier = is_symbol ? symbol : find_selection (start, end);
  const char *operation = NULL;
  guint repeats = dice_words_contain (start, end, "twice") ? 2 : find_repeats (start, end);
  gboolean is_call = words.start < roll.start && dice_foreign_offer_repeat (NULL, folded, start);

  for (guint i = 0; modifier == NULL && operation == NULL && i < G_N_ELEMENTS (instructions); i++)
    if (dice_words_contain (start, end, instructions[i].words))
      {
        modifier = instructions[i].modifier;
        operation = instructions[i].operation;
      }
  if (modifier == NULL && operation == NULL && repeats == 0 && !is_call)
    return TRUE;

  dice_error_set (
      error, DICE_ERROR_AMBIGUOUS, words,
      _ ("This reads like an instruction, but here it would only be a label or a name."));
  dice_error_set_unfinished (
      *error, *end == '\0' && (is_symbol || dice_words_contain (start, end, "high low")));

  if (dice != NULL && words.start > roll.start && dice_skip_letters (start) < end &&
      dice_foreign_offer_double (*error, folded, dice))
    return FALSE;
  if (is_call)
    {
      dice_foreign_offer_repeat (*error, folded, start);
      return FALSE;
    }
  /* Without its number there is no fix but the label, which is not what was meant. */
  if (is_symbol && needs_argument (start))
    return FALSE;

  if (operation != NULL)
    dice_fix_printf (*error, source, whole, "(%.*s)%s", DICE_SLICE (source, roll), operation);
  else if (modifier != NULL && dice != NULL)
    offer_modifier (*error, source, whole, roll, dice->span.end,
                    g_str_equal (modifier, "e") ? "!" : modifier,
                    dice_find_number_word (start, end));
  if (repeats > 0)
    dice_fix_printf (*error, source, whole, "%u#%.*s", repeats, DICE_SLICE (source, roll));
  dice_fix_printf (*error, source, words, words.start < roll.start ? "%.*s:" : "[%.*s]",
                   DICE_SLICE (source, words));
  return FALSE;
}

static gboolean
validate_plain_label (DiceParser *self, const DiceToken *label)
{
  const DiceToken *first = self->input->first, *dice = label - 1;

  while (dice >= first && !dice->is_in_pool)
    dice--;

  /* `4d6 keep 3` is refused in any case, with better fixes than the word alone would get. */
  if (label[1].kind == DICE_TOKEN_NUMBER)
    return TRUE;

  return dice_validate_words (self->input->folded, label->start, label->end,
                              dice_span_join (first->span, label[-1].span),
                              dice >= first ? dice : NULL, self->error);
}

static gboolean
validate_enclosed_label (DiceParser *self,
                         const DiceToken *label,
                         const char *start,
                         const char *end)
{
  const char *source = dice_parser_get_source (self);
  DiceSpan inside = dice_folded_span (self->input->folded, start, end);

  for (const char *at = start; at < end; at++)
    if (dice_is_letter (*at))
      return TRUE;

  dice_error_set (self->error, DICE_ERROR_AMBIGUOUS, label->span,
                  _ ("This would only be a label, but it has no letter. Is it part of the roll?"));
  if (label[1].kind == DICE_TOKEN_END)
    {
      DiceSpan roll = dice_span_join (self->input->first->span, label[-1].span);

      dice_fix_repeat (*self->error, source, dice_span_join (roll, label->span), inside, roll);
    }
  dice_fix_printf (*self->error, source, label->span, "+%.*s", DICE_SLICE (source, inside));
  dice_offer (self, label->span, "");
  return FALSE;
}

gboolean
dice_parse_label (DiceParser *self, DiceNode *node)
{
  const DiceToken *label = self->token++;
  gboolean is_plain = dice_token_is_plain_label (label);
  gsize bracket = is_plain ? 0 : strlen (*label->start == '[' ? "[" : "/*");
  const char *start = label->start + bracket, *end = label->end - bracket;

  if (!(is_plain ? validate_plain_label (self, label)
                 : validate_enclosed_label (self, label, start, end)))
    return FALSE;

  if (is_plain)
    dice_hint_at_label (self, label, node);
  if (node->label == NULL)
    {
      node->label = dice_folded_copy (self->input->folded, start, end, self->arena);
      self->has_labels = TRUE;
      self->level->n_unlabelled_dice -= self->level->n_unlabelled_dice > 0;
    }
  return TRUE;
}

#include "config.h"

#include "base/dice-limits.h"
#include "parse/diagnostics/dice-fix.h"
#include "parse/diagnostics/dice-foreign.h"
#include "parse/diagnostics/dice-hints.h"
#include "parse/dice-words.h"

#include <glib/gi18n.h>

DICE_RARE static void add_hint (DiceParser *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_hint (DiceParser *self, const char *format, ...)
{
  g_autofree char *hint = NULL;
  va_list arguments;

  if (self->n_hints == DICE_MAX_HINTS)
    return;
  for (guint i = 0; i < self->n_hints; i++)
    if (self->hint_formats[i] == format)
      return;

  va_start (arguments, format);
  hint = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (self->hints == NULL)
    {
      self->hints = dice_arena_array0 (self->arena, const char *, DICE_MAX_HINTS + 1);
      self->hint_formats = dice_arena_array (self->arena, const char *, DICE_MAX_HINTS);
    }
  self->hint_formats[self->n_hints] = format;
  self->hints[self->n_hints++] = dice_arena_strdup (self->arena, hint);
}

/* For sentences: gettext cannot see through G_GINT64_FORMAT. */
#define WHOLE(value) dice_format_exact ((double) (value), (char[DICE_NUMBER_BUFFER_SIZE]){ 0 })

static gboolean
is_usual_size (const DiceToken *token)
{
  return token->kind == DICE_TOKEN_NUMBER && token[1].kind != DICE_TOKEN_DIE &&
         dice_skip_word (token->start, "4 6 8 10 12 20 100") == token->end;
}

static gboolean
may_be_fraction (const DiceNode *node)
{
  if (node == NULL || node->is_constant)
    return node != NULL && !dice_number_is_whole (node->value);
  if (node->kind == DICE_NODE_BINARY && node->op == DICE_OPERATOR_FLOOR_DIVIDE)
    return FALSE;
  if (node->kind == DICE_NODE_BINARY && node->op == DICE_OPERATOR_DIVIDE)
    return TRUE;
  return (node->kind == DICE_NODE_BRACKET || node->kind == DICE_NODE_BINARY) &&
         (may_be_fraction (node->left) || may_be_fraction (node->right));
}

void
dice_hint_at_sides (DiceParser *self, const DiceToken *die, const DiceNode *pool)
{
  if ((pool->left->kind != DICE_NODE_NUMBER && may_be_fraction (pool->left)) ||
      (pool->right != NULL && may_be_fraction (pool->right)))
    add_hint (self, _ ("A number of dice or sides is rounded down; Roll20 takes the nearest. Write "
                       "“round(…)” for that."));

  if (pool->right == NULL && pool->faces.kind == DICE_FACES_DIGITS)
    add_hint (self,
              _ ("“d%1$s” is six-sided dice read as digits. Write “d(%1$s)” for a die of that many "
                 "sides."),
              WHOLE (pool->faces.high));

  if (dice_token_is_operator (die + 1, DICE_OPERATOR_SUBTRACT) && is_usual_size (die + 2))
    add_hint (self, _ ("“d-%1$s” is a d6 minus %1$s. Write “d%1$s” for that die."),
              WHOLE (die[2].number.numerator));
}

static gboolean
is_strict (const DiceToken *token)
{
  return token->kind == DICE_TOKEN_COMPARE &&
         (token->compare == DICE_COMPARE_GREATER || token->compare == DICE_COMPARE_LESS);
}

/* Avrae's `4d6k>2`. */
static gboolean
follows_bare_keep (const DiceToken *compare)
{
  return compare[-1].kind == DICE_TOKEN_MODIFIER && dice_token_has_text (compare - 1, "k");
}

void
dice_hint_at_count (DiceParser *self, const DiceToken *compare, gint64 target)
{
  if (is_strict (compare) && !follows_bare_keep (compare))
    /* Translators: the first value is “>” or “<”, the second a number. */
    add_hint (self,
              _ ("“%1$s%2$s” leaves out the %2$s, as in Foundry and Avrae. If this line is from "
                 "Roll20, which includes it, write “%1$s=%2$s”."),
              dice_compare_symbol (compare->compare), WHOLE (target));
}

/* The condition that was parsed last. */
static const DiceCondition *
get_last_condition (const DiceNode *node)
{
  const DiceCondition *condition = dice_modifier_last (node->modifiers)->condition;

  while (condition->next != NULL)
    condition = condition->next;
  return condition;
}

/* Whether Roll20 has the modifier. `5d10e>8` and `5d10x>8` can only be from Avrae and Foundry, and
 * mean here what they do there. */
static gboolean
is_in_roll20 (const DiceToken *modifier)
{
  return *modifier->start == '!' || dice_skip_word (modifier->start, "r ro f cs cf") != NULL;
}

void
dice_hint_at_modifier (DiceParser *self, const DiceToken *token, const DiceNode *node)
{
  if (token[1].is_condition && is_in_roll20 (token))
    dice_hint_at_count (self, token + 1, get_last_condition (node)->value);
  else if (is_strict (token + 1) && follows_bare_keep (token + 1))
    add_hint (self, _ ("“k” keeps the highest die, which is then compared; Avrae keeps every die "
                       "that meets the condition."));

  /* Exalted's "double 9s" are 9 and up. */
  if (token->modifier == DICE_MODIFIER_DOUBLE && token[1].kind == DICE_TOKEN_NUMBER &&
      node->kind == DICE_NODE_POOL && !dice_token_has_text (token - 2, "dbl") &&
      !dice_token_has_text (token + 2, "dbl") && token[1].number.numerator < node->faces.high)
    add_hint (self,
              _ ("“dbl%1$s” doubles only the %1$s. Write “dbl>=%1$s” for that face and higher."),
              WHOLE (token[1].number.numerator));

  if (dice_token_has_text (token, "r"))
    add_hint (self, _ ("“r” rerolls for as long as the condition holds; Foundry rerolls once. "
                       "Write “ro” for that."));

  if (dice_token_has_text (token, "k-"))
    add_hint (self,
              _ ("“k-%1$s” keeps the lowest, like “kl%1$s”. Write “kh-%1$s” to keep the highest "
                 "and subtract."),
              WHOLE (dice_number_floor (token[1].number)));
}

static void
hint_at_explosion (DiceParser *self, const DiceNode *node, const DiceModifier *modifier)
{
  if (modifier->condition->compare == DICE_COMPARE_AT_LEAST &&
      !g_ascii_isalpha (dice_parser_get_source (self)[modifier->span.start]) &&
      !dice_node_is_counted (node))
    /* Translators: a number, and a modifier such as “!”. */
    add_hint (self,
              _ ("“%2$s>=%1$s” says when to explode, and the dice are added up. To count them "
                 "instead, write “>=%1$s%2$s”."),
              WHOLE (modifier->condition->value), dice_modifier_table[modifier->kind].symbol);
}

static gboolean
adds_extra_dice (const DiceNode *node, gpointer user_data)
{
  for (const DiceModifier *each = node->modifiers; each != NULL; each = each->next)
    if (dice_modifier_is (each, DICE_TRAIT_EXPLODES) &&
        !dice_modifier_is (each, DICE_TRAIT_COMPOUNDS))
      return TRUE;
  return FALSE;
}

static void
hint_at_selection (DiceParser *self, const DiceNode *node, const DiceModifier *modifier)
{
  gint64 most = dice_node_count_kept (node, modifier).most;
  DiceTraits opposite =
      dice_modifier_is (modifier, DICE_TRAIT_KEEPS) ? DICE_TRAIT_DROPS : DICE_TRAIT_KEEPS;

  if (dice_modifier_find (modifier->next, opposite) != NULL)
    add_hint (self, _ ("Keeps and drops apply in the order written, each to the dice still kept. "
                       "Write them the other way round for the other order."));

  if (dice_modifier_is (modifier, DICE_TRAIT_KEEPS) && modifier->next != NULL &&
      dice_modifier_is (modifier->next, DICE_TRAIT_KEEPS) && modifier->next->kind != modifier->kind)
    add_hint (self, _ ("The second keep chooses among the dice of the first; Avrae keeps the dice "
                       "of both."));

  if (dice_modifier_is (modifier, DICE_TRAIT_KEEPS) && modifier->amount > most)
    add_hint (self,
              _ ("This keeps more dice than there are, so it keeps them all, like “%1$s%2$s”."),
              dice_modifier_table[modifier->kind].symbol, WHOLE (most));
  else if (dice_modifier_is (modifier, DICE_TRAIT_DROPS) && modifier->amount >= most)
    add_hint (self, _ ("This drops every die."));
}

/* `3d6>=6 + 2d6>=6` and `3d6>=5 vs 2` are evidently about counts. */
static gboolean
has_several_comparisons (const DiceParser *self)
{
  guint count = 0;

  for (const DiceToken *token = self->input->first; token->kind != DICE_TOKEN_END && count < 2;
       token++)
    count += token->kind == DICE_TOKEN_VERSUS ||
             (token->kind == DICE_TOKEN_COMPARE && !token->is_condition);
  return count > 1;
}

static void
hint_at_small_count (DiceParser *self, const DiceNode *node, const DiceModifier *modifier)
{
  if ((dice_node_has_count (node, 2) || dice_node_has_count (node, 3)) &&
      dice_modifier_find_kind (node->modifiers, DICE_MODIFIER_FAILURE) == NULL &&
      dice_modifier_find_kind (node->modifiers, DICE_MODIFIER_DOUBLE) == NULL &&
      !dice_node_has_trait (node, DICE_TRAIT_EXPLODES) && !has_several_comparisons (self))
    {
      const char *source = dice_parser_get_source (self);
      DiceSpan dice = { node->span.start, modifier->span.start };
      g_autofree char *check = g_strdup_printf ("(%.*s)%.*s", DICE_SLICE (source, dice),
                                                DICE_SLICE (source, modifier->span));

      add_hint (
          self,
          _ ("This counts the dice that meet the condition. Write “%s” to check their total."),
          check);
    }
}

void
dice_hint_at_modifiers (DiceParser *self, const DiceNode *node)
{
  gboolean is_counted = dice_node_is_counted (node);

  if (dice_node_has_trait (node, DICE_TRAITS_SELECT) &&
      (node->n_members == 1 ? dice_node_find (node, adds_extra_dice, NULL) != NULL
                            : adds_extra_dice (node, NULL)))
    add_hint (self, _ ("With “!”, each extra die is kept or dropped on its own. Write “!!” to keep "
                       "a die with its explosions."));
  for (const DiceModifier *modifier = node->modifiers;
       modifier != NULL && self->n_hints < DICE_MAX_HINTS; modifier = modifier->next)
    {
      if (dice_modifier_is (modifier, DICE_TRAIT_EXPLODES))
        hint_at_explosion (self, node, modifier);
      else if (dice_modifier_is (modifier, DICE_TRAITS_SELECT))
        hint_at_selection (self, node, modifier);
      else if (modifier->kind == DICE_MODIFIER_SUCCESS)
        hint_at_small_count (self, node, modifier);
      else if (modifier->kind == DICE_MODIFIER_CRITICAL && is_counted && !dice_node_is_d20 (node))
        add_hint (self, _ ("“cs” only marks dice. Write “dbl” for successes that count twice."));
      else if (dice_modifier_is (modifier, DICE_TRAIT_MARKS) &&
               !(dice_node_is_d20 (node) && dice_node_count_kept (node, NULL).most == 1) &&
               !(dice_node_is_d20 (node) && dice_node_has_count (node, 1)))
        add_hint (self, /* Translators: the value is “cs” or “cf”. */
                  _ ("“%1$s” only marks dice; Foundry counts them. Write the condition without "
                     "“%1$s” to count."),
                  dice_modifier_table[modifier->kind].symbol);
    }
}

void
dice_hint_at_operator (DiceParser *self, const DiceToken *token, const DiceNode *binary)
{
  const DiceToken *number = token + 1;
  const DiceNode *pool = binary->left;

  if (!dice_token_has_text (token, "x") || binary->right->kind != DICE_NODE_NUMBER)
    return;

  /* How rulebooks ask for six ability scores. */
  if (dice_node_has_trait (pool, DICE_TRAITS_SELECT) && token->is_spaced &&
      dice_number_is_whole (binary->right->value) && binary->right->value.numerator > 1 &&
      binary->right->value.numerator <= DICE_MAX_REPEATS)
    add_hint (self, _ ("“x%1$s” multiplies the total. Write “%1$s#” before the roll to repeat it."),
              WHOLE (binary->right->value.numerator));
  if (token->is_spaced || number->is_spaced)
    return;

  while (pool->kind == DICE_NODE_BINARY || pool->kind == DICE_NODE_SIGN)
    pool = pool->kind == DICE_NODE_BINARY ? pool->right : pool->left;

  if (pool->kind == DICE_NODE_POOL && token[-1].is_in_pool &&
      dice_number_is_whole (binary->right->value) &&
      (pool->right != NULL || dice_faces_contain (&pool->faces, binary->right->value.numerator)))
    add_hint (self, _ ("“x%1$s” multiplies; Foundry explodes on %1$s. Write “!%1$s” for that."),
              WHOLE (binary->right->value.numerator));
}

static gboolean
is_rolled_under (const DiceNode *node, gpointer user_data)
{
  return node->kind == DICE_NODE_POOL && node->right == NULL && !dice_node_is_counted (node) &&
         (dice_faces_are_standard (&node->faces, 100) ||
          (dice_faces_are_standard (&node->faces, 6) && dice_node_has_count (node, 3)));
}

void
dice_hint_at_check (DiceParser *self, const DiceToken *compare, const DiceNode *check)
{
  /* Roll20 reads `1d20>15` as a count of one die. */
  if (compare[-1].is_in_pool && check->right->kind == DICE_NODE_NUMBER &&
      dice_number_is_whole (check->right->value))
    dice_hint_at_count (self, compare, check->right->value.numerator);

  if (check->is_versus && dice_node_find (check->left, is_rolled_under, NULL) != NULL)
    add_hint (self, _ ("“vs” and “DC” mean “at least”, but many games roll under with these dice. "
                       "Write “<=” for that."));

  if (check->is_attack && dice_node_has_d20 (check->left) &&
      dice_node_find_attack_die (check) == NULL)
    add_hint (self, _ ("Only the total counts here. A natural 20 hits and a natural 1 misses where "
                       "the roll keeps one d20, as in “2d20kh1+5 vs AC 15”."));
}

void
dice_hint_at_target (DiceParser *self, const DiceToken *target)
{
  if (target->kind == DICE_TOKEN_NUMBER && target[1].kind == DICE_TOKEN_DIE &&
      dice_token_has_text (target + 2, "1"))
    add_hint (
        self,
        _ ("This checks against dice of one side. Write “dl1” to count and drop the lowest."));
}

void
dice_hint_at_faces_rule (DiceParser *self, const DiceToken *compare, gint64 target)
{
  /* Translators: a comparison such as “>=”, and a number. */
  add_hint (self,
            _ ("Every face or none meets “%1$s%2$s”, so this checks the total. Write “%1$s%2$ss” "
               "to count dice all the same."),
            dice_compare_symbol (compare->compare), WHOLE (target));
}

/* Whether the last dice before @token could be damage that has not been doubled. */
static gboolean
follows_odd_damage_dice (const DiceToken *token)
{
  const gint64 most_sides = 12;

  while (token->kind != DICE_TOKEN_DIE && token->kind != DICE_TOKEN_END)
    token--;
  if (token->kind == DICE_TOKEN_END || token[1].kind != DICE_TOKEN_NUMBER ||
      token[1].number.numerator > most_sides)
    return FALSE;
  if (token[-1].kind == DICE_TOKEN_NUMBER)
    return dice_number_floor (token[-1].number) % 2 == 1;
  return token[-1].kind != DICE_TOKEN_CLOSE && token[-1].kind != DICE_TOKEN_VARIABLE;
}

void
dice_hint_at_label (DiceParser *self, const DiceToken *label, const DiceNode *node)
{
  gboolean is_pool = node->kind == DICE_NODE_POOL;
  const char *notation;

  if (dice_foreign_offer_double (NULL, self->input->folded, label - 1))
    add_hint (self,
              _ ("These words are only a label. For tens that count twice, write “dbl10” right "
                 "after the count."));
  else if (dice_foreign_look_up (label->start, label->end, &notation))
    {
      g_autofree char *word = g_strndup (label->start, label->end - label->start);

      if (notation != NULL)
        add_hint (self,
                  _ ("“%1$s” is only a label. For the modifier, write “%2$s” after the dice."),
                  word, notation);
      else
        add_hint (self, _ ("“%s” is only a label here, and does not change the roll."), word);
    }

  if (is_pool && dice_faces_are_standard (&node->faces, 10) &&
      dice_words_contain (label->start, label->end, "again") &&
      !dice_node_has_trait (node, DICE_TRAIT_EXPLODES))
    add_hint (self, _ ("“again” is only a label. Write “!” after the dice for tens again, or "
                       "“!>=9” for nines again."));

  if (dice_words_contain (label->start, label->end, "fate fudge") &&
      (is_pool ? label[-1].kind == DICE_TOKEN_DIE
               : node->is_constant && label - 1 == self->input->first))
    add_hint (self, _ ("These words are only a label. Write “4dF” for four Fate dice."));

  if (dice_words_contain (label->start, label->end, "crit critical") &&
      follows_odd_damage_dice (label))
    add_hint (self, _ ("A label doubles nothing. For a critical hit, write twice as many dice."));
}

void
dice_hint_at_name (DiceParser *self, const char *name, const char *name_end, const DiceNode *root)
{
  const char *last_word = name_end;
  g_autofree char *word = NULL;
  guint n_functions;
  const DiceFunction *functions = dice_functions (&n_functions);

  if (dice_words_contain (name, name_end, "adv dis advantage disadvantage") &&
      dice_node_find_single_d20 (root) != NULL)
    add_hint (self, _ ("A name does not change the roll. Write “adv” or “dis” after the d20 to "
                       "throw it twice."));

  if (root->kind == DICE_NODE_GROUP && root->modifiers == NULL &&
      *dice_skip_spaces (name_end) == '(')
    add_hint (self, _ ("The word before the bracket is only a name, and the values in it are added "
                       "up. Separate rolls with “;”."));

  while (last_word > name && last_word[-1] != ' ')
    last_word--;
  word = g_strndup (last_word, name_end - last_word);
  for (guint i = 0; *dice_skip_spaces (name_end) == '(' && i < n_functions; i++)
    if (g_str_equal (word, functions[i].name) ||
        (last_word == name && dice_fix_is_near (word, functions[i].name)))
      add_hint (self,
                _ ("The word before the bracket is only a name. Write “%s(” for the function."),
                functions[i].name);
}

void
dice_hint_at_trailing_name (DiceParser *self, const char *name)
{
  if (dice_starts_dice (name))
    add_hint (self,
              _ ("The dice after “#” are only a name. Repeats are a whole number, as in “6#4d6”."));
}

void
dice_hint_at_decimal (DiceParser *self, const DiceToken *number)
{
  gsize length = number->end - number->start;
  const char *point = length > strlen (".000") ? number->end - strlen (".000") : NULL;

  if (point != NULL && *point == '.' && *number->start != '0' && number->end[-1] == '0')
    add_hint (
        self,
        _ ("A full stop starts the decimals. Write thousands with a comma, or with nothing."));
}

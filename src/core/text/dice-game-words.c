#include "config.h"

#include "odds/dice-odds-words.h"
#include "odds/dice-range.h"
#include "tables/dice-draw.h"
#include "tables/dice-table-odds.h"
#include "text/dice-game-words.h"
#include "tree/dice-change.h"
#include "tree/dice-format.h"

#include <glib/gi18n.h>

/* What dice_describe_odds_quickly() may spend: a small part of a frame. */
#define QUICK_WORK 2000000

static char *
join_titles (gboolean is_shipped, const char *game, const char *roll)
{
  game = dice_game_translate (is_shipped, game);
  roll = dice_game_translate (is_shipped, roll);
  if (roll == NULL || g_str_equal (game, roll))
    return g_strdup (game);
  return g_strdup_printf (_ ("%1$s, %2$s"), game, roll);
}

char *
dice_game_result_dup_title (const DiceGameResult *self)
{
  return join_titles (self->is_shipped, self->game_title, self->roll_title);
}

/* NULL for a switch that is off, a choice at its default, and a default of 0 but for the first. */
static char *
read_input (const DiceInput *input, DiceValue value, gboolean is_shipped, gboolean is_first)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  const char *label = dice_game_translate (is_shipped, input->label);
  char buffer[DICE_NUMBER_BUFFER_SIZE];
  const char *text = input->kind == DICE_INPUT_NOTATION
                         ? dice_node_format (dice_node_copy (value.node, arena), arena)
                         : dice_format_exact ((double) value.number, buffer);

  if (input->kind == DICE_INPUT_SWITCH)
    return value.number != 0 ? g_strdup (label) : NULL;
  if (input->kind == DICE_INPUT_CHOICE)
    return value.number != input->initial.number
               ? g_strdup (dice_game_translate (is_shipped, input->choices[value.number].label))
               : NULL;
  if (!is_first && g_str_equal (text, "0") && g_str_equal (input->initial_text, "0"))
    return NULL;
  return g_strdup_printf ("%s %s", label, text);
}

char *
dice_read_call (const DiceCall *call)
{
  const DiceRule *rule = call->rule;
  g_autofree char *title = join_titles (rule->game->is_shipped, rule->game->title, rule->title);
  g_autoptr (GString) inputs = g_string_new (NULL);

  for (guint i = 0; i < rule->n_inputs; i++)
    {
      g_autofree char *input =
          read_input (&rule->inputs[i], call->arguments[i], rule->game->is_shipped, i == 0);

      if (input != NULL)
        g_string_append_printf (inputs, "%s%s", inputs->len > 0 ? ", " : "", input);
    }
  if (inputs->len == 0)
    return g_steal_pointer (&title);
  return g_strdup_printf (_ ("%1$s: %2$s"), title, inputs->str);
}

void
dice_game_result_append_verdict (DiceText *text, const DiceGameResult *self)
{
  static const DiceStyle styles[DICE_N_TONES] = {
    [DICE_TONE_NEUTRAL] = DICE_STYLE_STRONG, [DICE_TONE_GREAT] = DICE_STYLE_CRITICAL,
    [DICE_TONE_GOOD] = DICE_STYLE_SUCCESS,   [DICE_TONE_MIXED] = DICE_STYLE_STRONG,
    [DICE_TONE_BAD] = DICE_STYLE_FAILURE,    [DICE_TONE_AWFUL] = DICE_STYLE_FUMBLE,
  };

  dice_text_append_styled (text, dice_game_translate (self->is_shipped, self->verdict.text),
                           styles[self->verdict.tone]);
}

void
dice_game_result_append_values (DiceText *text, const DiceGameResult *self, const char *separator)
{
  char number[DICE_NUMBER_BUFFER_SIZE];

  for (const DiceGameValue *flag = self->flags; flag < self->flags + self->n_flags; flag++)
    if (flag->value != 0 && flag->label != NULL)
      {
        dice_text_append (text, text->string->len > 0 ? separator : "");
        dice_text_append_styled (text, dice_game_translate (self->is_shipped, flag->label),
                                 DICE_STYLE_STRONG);
      }

  /* Zeros are left out, such as the damage of a miss, except for the total. */
  for (const DiceGameValue *value = self->values; value < self->values + self->n_values; value++)
    if (value->label != NULL && (value == self->values || value->value != 0))
      {
        dice_text_append (text, text->string->len > 0 ? separator : "");
        dice_text_append (text, dice_game_translate (self->is_shipped, value->label));
        dice_text_append (text, " ");
        dice_text_append_styled (text, dice_format_total ((double) value->value, number),
                                 DICE_STYLE_STRONG);
      }
}

void
dice_symbol_face_append (DiceText *text, const DiceSymbolFace *face, gint64 value)
{
  if (face->shows_number)
    dice_append_whole (text->string, value);
  else if (face->n_symbols == 0)
    dice_text_append (text, "–");
  for (guint i = 0; i < face->n_symbols; i++)
    dice_text_append (text, face->symbols[i].glyph);
}

char *
dice_game_odds_describe (const DiceGameOdds *self)
{
  const DiceRule *rule = self->rule;
  g_autofree char *chance = NULL;
  guint likeliest = 0;

  for (guint i = 0; i < rule->n_verdicts; i++)
    if (self->verdicts[i] > self->verdicts[likeliest])
      likeliest = i;

  chance = dice_odds_format_chance (self->values[0],
                                    rule->has_success ? self->success : self->verdicts[likeliest]);
  if (rule->has_success)
    return g_strdup_printf (_ ("%s chance of success"), chance);
  /* Translators: a game's verdict, such as "Full house", and a percentage. */
  return g_strdup_printf (
      _ ("Most likely: %1$s, %2$s"),
      dice_game_translate (rule->game->is_shipped, rule->verdicts[likeliest].text), chance);
}

char *
dice_describe_odds (const DiceParsedRoll *roll, const DiceRollOdds *odds)
{
  if (odds->game != NULL)
    return dice_game_odds_describe (odds->game);
  if (roll->draw != NULL)
    return dice_table_describe_odds (roll->draw->table, odds->totals);
  return dice_odds_describe (odds->totals, roll->kind);
}

char *
dice_describe_odds_quickly (const DiceParsedRoll *roll)
{
  g_auto (DiceRollOdds) odds = { 0 };
  DiceInterval range;

  if (roll->call != NULL)
    odds.game = dice_game_odds_try_exact (roll->call, NULL, QUICK_WORK, NULL);
  else
    odds.totals = dice_odds_try_exact (roll->root, QUICK_WORK, NULL);

  if (odds.game != NULL || odds.totals != NULL)
    return dice_describe_odds (roll, &odds);
  if (roll->kind != DICE_KIND_SUM && roll->kind != DICE_KIND_COUNT)
    return NULL;

  range = dice_range_of (roll->root);
  return dice_interval_is_empty (range) ? NULL : dice_describe_range (range.low, range.high);
}

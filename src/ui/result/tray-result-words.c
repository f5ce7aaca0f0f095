#include "config.h"

#include "odds/dice-odds-words.h"
#include "result/tray-result-words.h"
#include "text/dice-breakdown.h"
#include "text/dice-headline.h"
#include "widgets/tray-chances.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_SUMMARY_LINES 16

/* Without its edition, which nobody at the table needs to be told. */
static char *
write_game_title (const DiceGameResult *game)
{
  const char *title = dice_game_translate (game->is_shipped, game->game_title);
  const char *roll = dice_game_translate (game->is_shipped, game->roll_title);
  const char *edition = game->is_shipped ? strstr (title, " (") : NULL;
  g_autofree char *name = edition != NULL ? g_strndup (title, edition - title) : g_strdup (title);

  if (roll == NULL || g_str_equal (title, roll))
    return g_steal_pointer (&name);
  return g_strdup_printf ("%s · %s", name, roll);
}

static const char *
get_name (const DiceLineOutcome *outcome, const GArray *attacks)
{
  const char *first = outcome->results[0].name;

  if (outcome->name != NULL)
    return outcome->name;

  /* `Longbow: 1d20+7; 1d8+4` names only its first roll. */
  for (guint i = 1; i < outcome->n_results; i++)
    {
      const DiceAttack *attack = dice_attacks_find (attacks, i);

      if ((attack == NULL || attack->to_hit == i) &&
          g_strcmp0 (first, outcome->results[i].name) != 0)
        return NULL;
    }
  return first;
}

/* Whether its results are of one roll, as they were before any amendment. */
static gboolean
is_one_roll (const DiceLineOutcome *outcome)
{
  const char *first = NULL;

  for (guint i = 0; i < outcome->n_results; i++)
    if (!dice_line_outcome_is_amended (outcome, i))
      {
        if (first != NULL && !g_str_equal (first, outcome->results[i].expression))
          return FALSE;
        first = outcome->results[i].expression;
      }
  return outcome->lineage == NULL || strchr (outcome->expanded, ';') == NULL;
}

char *
tray_outcome_write_heading (const DiceLineOutcome *outcome, const GArray *attacks)
{
  const char *name = get_name (outcome, attacks);
  guint first = 0;

  if (name != NULL || !is_one_roll (outcome))
    return g_strdup (name);

  while (first + 1 < outcome->n_results && dice_line_outcome_is_amended (outcome, first))
    first++;
  if (outcome->results[first].game != NULL)
    return write_game_title (outcome->results[first].game);
  return g_strdup (outcome->results[first].expression);
}

/* Without a number. */
static const char *
get_caption (const DiceLineOutcome *outcome, const GArray *attacks, guint index)
{
  const DiceRollResult *result = &outcome->results[index];
  const DiceAttack *attack = dice_attacks_find (attacks, index);
  gboolean has_own_name =
      result->name != NULL && g_strcmp0 (result->name, get_name (outcome, attacks)) != 0;

  if (attack != NULL && attack->to_hit == index)
    return has_own_name ? result->name : _ ("To Hit");
  if (attack != NULL)
    return has_own_name && g_strcmp0 (result->name, outcome->results[attack->to_hit].name) != 0
               ? result->name
               : _ ("Damage");
  if (has_own_name)
    return result->name;
  return is_one_roll (outcome) ? NULL : result->expression;
}

char *
tray_outcome_write_caption (const DiceLineOutcome *outcome, const GArray *attacks, guint index)
{
  const char *caption = get_caption (outcome, attacks, index);
  guint number = 0, n_alike = 0;

  for (guint i = 0; i < outcome->n_results; i++)
    if (g_strcmp0 (caption, get_caption (outcome, attacks, i)) == 0)
      {
        n_alike++;
        number += i <= index;
      }

  if (n_alike == 1)
    return g_strdup (caption);
  if (caption == NULL)
    /* Translators: numbers one of several rolls. */
    return g_strdup_printf (_ ("#%u"), number);
  /* Translators: numbers one of several rolls of one name. */
  return g_strdup_printf (_ ("%1$s #%2$u"), caption, number);
}

gboolean
tray_result_get_scalable (const DiceRollResult *result, double *value)
{
  const DiceGameResult *game = result->game;
  const DiceGameValue *damage =
      game != NULL ? dice_game_value_find (game->values, game->n_values, DICE_DAMAGE_ID) : NULL;

  *value = damage != NULL ? (double) damage->value : result->total;
  return damage != NULL ? damage->value != 0 : result->kind == DICE_KIND_SUM;
}

static char *
write_scaled (const DiceRollResult *result, TrayScale scale)
{
  char number[DICE_NUMBER_BUFFER_SIZE];
  double value;

  if (!tray_result_get_scalable (result, &value) || scale == TRAY_SCALE_NONE)
    return NULL;
  if (scale == TRAY_SCALE_HALF)
    /* Translators: half of a total. */
    return g_strdup_printf (_ ("Half: %s"), dice_format_total (floor (value / 2), number));
  /* Translators: twice a total. */
  return g_strdup_printf (_ ("Double: %s"), dice_format_total (value * 2, number));
}

char *
tray_outcome_write_aside (const DiceLineOutcome *outcome,
                          const GArray *attacks,
                          guint index,
                          TrayScale scale)
{
  const DiceRollResult *result = &outcome->results[index];
  const DiceAttack *attack = dice_attacks_find (attacks, index);
  const char *aside = dice_roll_result_get_headline (result).aside;

  if (attack != NULL && attack->to_hit == index)
    return g_strdup (attack->misses ? C_ ("attack", "Miss")
                                    : (aside != NULL ? C_ ("attack", "Hit") : NULL));
  return aside != NULL ? g_strdup (aside) : write_scaled (result, scale);
}

char *
tray_outcome_write_scaled (const DiceLineOutcome *outcome, TrayScale scale)
{
  g_autoptr (GArray) attacks = dice_list_attacks (outcome->results, outcome->n_results);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < outcome->n_results && scale != TRAY_SCALE_NONE; i++)
    {
      const DiceAttack *attack = dice_attacks_find (attacks, i);
      g_autofree char *scaled = write_scaled (&outcome->results[i], scale);

      if (scaled != NULL && (attack == NULL || attack->to_hit != i))
        g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", scaled);
    }
  return g_string_free (text, FALSE);
}

static void
append_natural (DiceText *text, const DiceRollResult *result)
{
  switch (dice_roll_result_get_natural (result))
    {
    case DICE_NATURAL_20:
      dice_text_append (text, _ ("Natural 20!"));
      break;
    case DICE_NATURAL_1:
      dice_text_append (text, _ ("Natural 1"));
      break;
    case DICE_NATURAL_20_DROPPED:
      /* Translators: a wry word, because the die that showed 20 does not count. */
      dice_text_append (text, _ ("A 20, and nobody will ever know"));
      break;
    case DICE_NATURAL_1_DROPPED:
      /* Translators: a wry word, because the die that showed 1 does not count. */
      dice_text_append (text, _ ("A 1? Nobody saw that"));
      break;
    case DICE_NATURAL_NONE:
      break;
    }
}

static void
separate (DiceText *text, const char *separator)
{
  if (text->string->len > 0)
    dice_text_append (text, separator);
}

void
tray_result_append_note (DiceText *text, const DiceRollResult *result, guint streak)
{
  g_autofree char *why =
      result->game != NULL ? dice_game_result_dup_why (result->game, TRUE) : NULL;

  dice_text_append (text, why != NULL ? why : "");
  append_natural (text, result);
  if (result->n_subtotals > 0)
    {
      separate (text, " · ");
      dice_breakdown_append_subtotals (text, result);
    }
  if (streak > 1)
    {
      g_autofree char *again = g_strdup_printf (
          /* Translators: the same roll came out the same several times. */
          ngettext ("%u time in a row", "%u times in a row", streak), streak);

      separate (text, " · ");
      dice_text_append (text, again);
    }
}

/* How many results from @first on are repeats of one roll. */
static guint
count_repeats (const DiceLineOutcome *outcome, guint first)
{
  const DiceRollResult *results = outcome->results;
  guint end = first + 1;

  while (end < outcome->n_results &&
         g_str_equal (results[end].expression, results[first].expression) &&
         g_strcmp0 (results[end].name, results[first].name) == 0)
    end++;
  return end - first;
}

static void
append_caption (DiceText *text, const char *caption)
{
  if (caption == NULL)
    return;
  dice_text_append (text, caption);
  dice_text_append (text, ": ");
}

char *
tray_outcome_write_summary (const DiceLineOutcome *outcome)
{
  g_autoptr (DiceText) text = dice_text_new ();
  guint first = 0;

  if (dice_breakdown_append_score (text, outcome->results, outcome->n_results))
    return g_strdup (text->string->str);

  for (guint n_lines = 0; first < outcome->n_results && n_lines < MAX_SUMMARY_LINES; n_lines++)
    {
      const DiceRollResult *result = &outcome->results[first];
      guint n_repeats = count_repeats (outcome, first);

      separate (text, "\n");
      append_caption (text, get_caption (outcome, NULL, first));
      if (n_repeats > 1)
        dice_breakdown_append_summary (text, result, n_repeats);
      else
        dice_breakdown_append_total (text, result);
      first += n_repeats;
    }
  return g_strdup (text->string->str);
}

static void
append_spoken_result (DiceText *text,
                      const DiceLineOutcome *outcome,
                      const GArray *attacks,
                      guint index,
                      TrayScale scale)
{
  const DiceRollResult *result = &outcome->results[index];
  const DiceAttack *attack = dice_attacks_find (attacks, index);
  gboolean is_to_hit = attack != NULL && attack->to_hit == index;
  g_autoptr (DiceText) note = dice_text_new ();
  g_autofree char *aside = is_to_hit ? tray_outcome_write_aside (outcome, attacks, index, scale)
                                     : write_scaled (result, scale);

  append_caption (text, get_caption (outcome, attacks, index));
  if (is_to_hit)
    dice_append_total (text->string, result->total);
  else
    dice_breakdown_append_total (text, result);

  dice_text_append (note, aside != NULL ? aside : "");
  if (aside == NULL || is_to_hit)
    {
      g_autoptr (DiceText) remark = dice_text_new ();

      tray_result_append_note (remark, result, 1);
      separate (note, remark->string->len > 0 ? ", " : "");
      dice_text_append (note, remark->string->str);
    }
  if (note->string->len > 0)
    dice_text_append (text, result->game != NULL && aside == NULL ? ". " : ", ");
  dice_text_append (text, note->string->str);
}

char *
tray_outcome_write_speech (const DiceLineOutcome *outcome, TrayScale scale)
{
  g_autoptr (GArray) attacks = dice_list_attacks (outcome->results, outcome->n_results);
  g_autofree char *heading = tray_outcome_write_heading (outcome, attacks);
  g_autoptr (DiceText) text = dice_text_new ();

  append_caption (text, heading);
  if (outcome->n_results > TRAY_MAX_TILES)
    {
      g_autofree char *summary = tray_outcome_write_summary (outcome);

      return g_strconcat (text->string->str, summary, NULL);
    }

  if (outcome->n_results > 1 &&
      dice_breakdown_append_score (text, outcome->results, outcome->n_results))
    dice_text_append (text, ". ");
  for (guint i = 0; i < outcome->n_results; i++)
    if (!dice_attacks_is_missed_damage (attacks, i))
      {
        dice_text_append (text, i > 0 ? "; " : "");
        append_spoken_result (text, outcome, attacks, i, scale);
      }
  return g_strdup (text->string->str);
}

static char *
describe_average (const DiceOdds *odds)
{
  char number[DICE_NUMBER_BUFFER_SIZE];
  g_autofree char *mean = g_strconcat (dice_odds_are_exact (odds) ? "" : "≈",
                                       dice_format_total (odds->mean, number), NULL);

  /* Translators: on a small button. %s is a number. */
  return g_strdup_printf (_ ("Average %s"), mean);
}

gboolean
tray_find_success (const DiceRollOdds *odds, DiceKind kind, double *chance)
{
  *chance = odds->game != NULL ? odds->game->success
                               : dice_odds_get_chance (odds->totals, DICE_COMPARE_AT_LEAST, 1);
  return odds->game != NULL ? odds->game->rule->has_success : kind == DICE_KIND_CHECK;
}

char *
tray_describe_prospect (const DiceRollOdds *odds, DiceKind kind)
{
  const DiceGameOdds *game = odds->game;
  g_autofree char *percent = NULL;
  double chance;

  if (!tray_find_success (odds, kind, &chance))
    return describe_average (odds->totals);

  /* Once an attack has hit, what is at stake is its damage. */
  for (guint i = 0; game != NULL && chance == 1 && i < game->rule->n_values; i++)
    if (g_str_equal (game->rule->values[i].id, DICE_DAMAGE_ID))
      return describe_average (game->values[i]);

  percent = dice_odds_format_chance (odds->totals, chance);
  /* Translators: on a small button. %s is a percentage. */
  return g_strdup_printf (C_ ("chance", "%s success"), percent);
}

char *
tray_describe_verdict_chances (const DiceGameOdds *odds)
{
  g_autoptr (GArray) chances = tray_list_chances (odds->rule, odds);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < odds->rule->n_verdicts; i++)
    {
      const TrayChance *verdict = &g_array_index (chances, TrayChance, i);

      if (verdict->chance > 0)
        g_string_append_printf (text, "%s%s %s", text->len > 0 ? " · " : "", verdict->name,
                                verdict->percent);
    }
  return g_string_free (text, FALSE);
}

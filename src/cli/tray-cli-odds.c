#include "config.h"

#include "io/tray-json.h"
#include "odds/dice-bins.h"
#include "odds/dice-odds-words.h"
#include "text/dice-game-words.h"
#include "tray-cli.h"

#include <glib/gi18n.h>
#include <math.h>

/* A chart fits a terminal of 80 columns, and little more than one screen. */
#define MAX_BARS 40
#define BAR_WIDTH 36

/* In the order of the columns. */
static const struct
{
  const char *heading;
  DiceCompare compare;
} chances[] = {
  { N_ ("Exactly"), DICE_COMPARE_EQUAL },
  { N_ ("At Least"), DICE_COMPARE_AT_LEAST },
  { N_ ("At Most"), DICE_COMPARE_AT_MOST },
};

#define N_COLUMNS (1 + G_N_ELEMENTS (chances))

static void
append_game_json (GString *json, const DiceGameOdds *odds)
{
  const DiceRule *rule = odds->rule;

  tray_json_add_string (json, "game", rule->id);
  g_string_append (json, ", \"verdicts\": {");
  for (guint i = 0; i < rule->n_verdicts; i++)
    tray_json_add_number (json, rule->verdicts[i].id, odds->verdicts[i]);
  g_string_append (json, "}, \"flags\": {");
  for (guint i = 0; i < rule->n_flags; i++)
    tray_json_add_number (json, rule->flags[i].id, odds->flags[i]);
  g_string_append (json, "}, \"means\": {");
  for (guint i = 0; i < rule->n_values; i++)
    tray_json_add_number (json, rule->values[i].id, odds->values[i]->mean);
  g_string_append_c (json, '}');
  tray_json_add_number (json, "success", rule->has_success ? odds->success : NAN);
}

static void
append_json (GString *json, const DiceParsedRoll *roll, const DiceOdds *odds)
{
  tray_json_add_string (json, "expression", roll->expression);
  tray_json_add_string (json, "name", roll->name);
  tray_json_add_string (json, "kind", dice_kind_to_string (roll->kind));
  tray_json_add_boolean (json, "exact", dice_odds_are_exact (odds));
  if (!dice_odds_are_exact (odds))
    tray_json_add_number (json, "samples", odds->n_samples);
  tray_json_add_number (json, "min", odds->min);
  tray_json_add_number (json, "max", odds->max);
  tray_json_add_number (json, "mean", odds->mean);
  tray_json_add_number (json, "stddev", odds->stddev);
  tray_json_add_number (json, "omitted", odds->omitted);
  tray_json_add_number (json, "failing", odds->failing);
  tray_json_add_strings (json, "hints", roll->hints);

  tray_json_add_key (json, "outcomes");
  for (guint i = 0; i < odds->n_rows; i++)
    {
      g_string_append (json, i == 0 ? "[[" : "], [");
      tray_json_append_number (json, odds->rows[i].value);
      g_string_append (json, ", ");
      tray_json_append_number (json, odds->rows[i].chance);
    }
  g_string_append (json, "]]");
}

/* To an eighth of a character. */
static void
append_bar (GString *output, double share)
{
  static const char *const ends[] = { "", "▏", "▎", "▍", "▌", "▋", "▊", "▉" };
  int eighths = (int) round (8 * BAR_WIDTH * share);

  if (eighths > 0)
    g_string_append (output, "  ");
  for (; eighths >= 8; eighths -= 8)
    g_string_append (output, "█");
  g_string_append (output, ends[eighths]);
}

static char *
format_result (const DiceBin *bin, DiceKind kind)
{
  if (kind == DICE_KIND_CHECK)
    /* Translators: the two ways that a check can end. */
    return g_strdup (bin->low == 1 ? C_ ("check", "Success") : C_ ("check", "Failure"));
  return dice_bin_format (bin, DICE_COMPARE_EQUAL);
}

/* Row by row, the headings first. The sums of a row with a tail include that tail. */
static GPtrArray *
list_cells (const DiceOdds *odds, DiceKind kind, const GArray *bins)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (cells, g_strdup (_ ("Result")));
  for (guint i = 0; i < G_N_ELEMENTS (chances); i++)
    g_ptr_array_add (cells,
                     g_strdup (kind == DICE_KIND_CHECK ? _ ("Chance") : _ (chances[i].heading)));

  for (guint row = 0; row < bins->len; row++)
    {
      DiceBin bin = g_array_index (bins, DiceBin, row);

      g_ptr_array_add (cells, format_result (&bin, kind));
      bin.low = bin.takes_lower ? odds->min : bin.low;
      bin.high = bin.takes_higher ? odds->max : bin.high;
      for (guint i = 0; i < G_N_ELEMENTS (chances); i++)
        g_ptr_array_add (cells, dice_odds_format_chance (
                                    odds, dice_bin_get_chance (&bin, odds, chances[i].compare)));
    }
  return cells;
}

static double
get_height (const GArray *bins, guint index, const DiceOdds *odds)
{
  return dice_bin_get_chance (&g_array_index (bins, DiceBin, index), odds, DICE_COMPARE_EQUAL);
}

static GArray *
list_bins (DiceOdds *odds, DiceKind kind)
{
  static const DiceBin verdicts[] = { { 0, 0 }, { 1, 1 } };

  if (kind != DICE_KIND_CHECK)
    return dice_bins_new (&odds, 1, MAX_BARS);
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (DiceBin)), verdicts,
                              G_N_ELEMENTS (verdicts));
}

static void
append_chart (GString *output, DiceOdds *odds, DiceKind kind)
{
  g_autoptr (GArray) bins = list_bins (odds, kind);
  g_autoptr (GPtrArray) cells = list_cells (odds, kind, bins);
  guint n_shown = kind == DICE_KIND_CHECK ? 2 : N_COLUMNS;
  int widths[N_COLUMNS] = { 0 };
  double highest = 0;

  for (guint i = 0; i < cells->len; i++)
    widths[i % N_COLUMNS] = MAX (widths[i % N_COLUMNS], g_utf8_strlen (cells->pdata[i], -1));
  for (guint i = 0; i < bins->len; i++)
    highest = MAX (highest, get_height (bins, i, odds));

  for (guint row = 0; row <= bins->len; row++)
    {
      for (guint column = 0; column < n_shown; column++)
        {
          const char *cell = cells->pdata[row * N_COLUMNS + column];
          int padding = 2 + widths[column] - (int) g_utf8_strlen (cell, -1);

          g_string_append_printf (output, "%*s%s", padding, "", cell);
        }
      if (row > 0)
        append_bar (output, get_height (bins, row - 1, odds) / highest);
      g_string_append_c (output, '\n');
    }
}

static void
append_game_row (TrayCli *cli, const DiceGameOdds *odds, const char *label, double chance)
{
  const int label_width = 26;
  const char *shown = dice_game_translate (odds->rule->game->is_shipped, label);
  g_autofree char *percent = dice_odds_format_chance (odds->values[0], chance);
  glong width = g_utf8_strlen (shown, -1) + g_utf8_strlen (percent, -1);

  g_string_append (cli->output, "  ");
  dice_markup_escape (cli->markup, shown, -1, cli->output);
  g_string_append_printf (cli->output, " %*s%s", (int) MAX (label_width - width, 0), "", percent);
  append_bar (cli->output, chance);
  g_string_append_c (cli->output, '\n');
}

static void
append_game_chart (TrayCli *cli, const DiceGameOdds *odds)
{
  const DiceRule *rule = odds->rule;

  for (guint i = 0; i < rule->n_verdicts; i++)
    append_game_row (cli, odds, rule->verdicts[i].text, odds->verdicts[i]);
  g_string_append (cli->output, rule->n_flags > 0 ? "\n" : "");
  for (guint i = 0; i < rule->n_flags; i++)
    append_game_row (cli, odds, rule->flags[i].label, odds->flags[i]);

  g_string_append_c (cli->output, '\n');
  for (guint i = 0; i < rule->n_values; i++)
    {
      const char *label = dice_game_translate (rule->game->is_shipped, rule->values[i].label);
      g_autofree char *summary = dice_odds_describe (odds->values[i], DICE_KIND_SUM);

      tray_cli_print_line (cli, _ ("%1$s: %2$s"), label != NULL ? label : rule->values[i].id,
                           summary);
    }
}

static void
append_text (TrayCli *cli, const DiceParsedRoll *roll, const DiceRollOdds *all)
{
  DiceOdds *odds = all->totals;
  const DiceGameOdds *game = all->game;
  g_autoptr (DiceText) heading = dice_text_new ();
  g_autofree char *summary = dice_describe_odds (roll, all);
  g_auto (GStrv) caveats = dice_odds_list_caveats (odds);
  char stddev[DICE_NUMBER_BUFFER_SIZE];

  if (roll->name != NULL)
    {
      dice_text_append_styled (heading, roll->name, DICE_STYLE_STRONG);
      dice_text_append (heading, ": ");
    }
  dice_text_append (heading, roll->expression);
  dice_text_render (heading, cli->markup, cli->output);
  g_string_append_c (cli->output, '\n');
  tray_cli_print_line (cli, "%s", summary);
  if (roll->kind != DICE_KIND_CHECK && game == NULL && odds->min < odds->max)
    {
      g_autofree char *number = g_strconcat (dice_odds_are_exact (odds) ? "" : "≈",
                                             dice_format_total (odds->stddev, stddev), NULL);

      tray_cli_print_line (cli, _ ("Standard deviation %s"), number);
    }

  g_string_append_c (cli->output, '\n');
  if (game != NULL)
    append_game_chart (cli, game);
  else
    append_chart (cli->output, odds, roll->kind);
  for (guint i = 0; caveats[i] != NULL; i++)
    g_string_append_printf (cli->output, "%s%s\n", i == 0 ? "\n" : "", caveats[i]);
}

void
tray_cli_print_odds (TrayCli *cli,
                     const DiceParsedRoll *roll,
                     const DiceRollOdds *odds,
                     gint64 line,
                     guint index,
                     guint count)
{
  if (cli->format != TRAY_FORMAT_JSON)
    {
      g_string_append (cli->output, index > 0 || line > 1 ? "\n" : "");
      append_text (cli, roll, odds);
      return;
    }

  g_string_append_c (cli->output, '{');
  tray_json_add_position (cli->output, line, index, count);
  append_json (cli->output, roll, odds->totals);
  if (odds->game != NULL)
    append_game_json (cli->output, odds->game);
  g_string_append (cli->output, "}\n");
}

/* NULL, after reporting why, if a roll has none: a line is answered whole or not at all. */
static GArray *
compute_all (TrayCli *cli, const TrayCliLine *input, const DiceCommand *line)
{
  g_autoptr (GArray) all = g_array_new (FALSE, TRUE, sizeof (DiceRollOdds));
  g_autoptr (GError) error = NULL;

  g_array_set_clear_func (all, (GDestroyNotify) dice_roll_odds_clear);
  g_array_set_size (all, line->n_rolls);
  for (guint i = 0; i < line->n_rolls; i++)
    if (!dice_roll_odds_compute (&g_array_index (all, DiceRollOdds, i), &line->rolls[i], NULL,
                                 line->n_rolls, NULL, &error))
      {
        tray_cli_refuse_line (cli, input, error);
        return NULL;
      }
  return g_steal_pointer (&all);
}

static void
answer (TrayCli *cli, const TrayCliLine *input, gpointer unused)
{
  g_autoptr (DiceCommand) line = tray_cli_parse_line (cli, input);
  g_autoptr (GArray) all = line != NULL ? compute_all (cli, input, line) : NULL;

  for (guint i = 0; all != NULL && i < all->len; i++)
    {
      DiceParsedRoll roll = line->rolls[i];

      if (roll.name == NULL)
        roll.name = line->name;
      tray_cli_print_odds (cli, &roll, &g_array_index (all, DiceRollOdds, i), input->number, i,
                           all->len);
    }
  if (all != NULL && cli->format != TRAY_FORMAT_JSON)
    tray_cli_print_hints (cli, line);
}

void
tray_cli_odds (TrayCli *cli)
{
  tray_cli_answer_lines (cli, answer, NULL, NULL);
}

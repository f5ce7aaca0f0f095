#include "io/tray-json.h"
#include "text/dice-reading.h"
#include "tray-cli.h"

static void
explain_roll (TrayCli *cli, const TrayCliLine *line, const DiceCommand *parsed, guint index)
{
  const DiceParsedRoll *roll = &parsed->rolls[index];
  const char *name = roll->name != NULL ? roll->name : parsed->name;
  g_autofree char *reading = dice_read_roll (roll);
  GString *output = cli->output;

  if (cli->format == TRAY_FORMAT_JSON)
    {
      g_string_append_c (output, '{');
      tray_json_add_position (output, line->number, index, parsed->n_rolls);
      tray_json_add_string (output, "expression", roll->expression);
      tray_json_add_string (output, "name", name);
      tray_json_add_number (output, "repeats", roll->repeats);
      tray_json_add_string (output, "reading", reading);
      tray_json_add_strings (output, "hints", roll->hints);
      g_string_append (output, "}\n");
    }
  else if (name != NULL)
    tray_cli_print_line (cli, "%s: %s", name, reading);
  else
    tray_cli_print_line (cli, "%s", reading);
}

static void
explain_line (TrayCli *cli, const TrayCliLine *line, gpointer user_data)
{
  g_autoptr (DiceCommand) parsed = tray_cli_parse_line (cli, line);

  for (guint i = 0; parsed != NULL && i < parsed->n_rolls; i++)
    explain_roll (cli, line, parsed, i);
  if (parsed != NULL && cli->format != TRAY_FORMAT_JSON)
    tray_cli_print_hints (cli, parsed);
}

void
tray_cli_explain (TrayCli *cli)
{
  tray_cli_answer_lines (cli, explain_line, NULL, NULL);
}

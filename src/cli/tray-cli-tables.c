#include "config.h"

#include "command/dice-table-command.h"
#include "io/tray-json.h"
#include "notes/tray-note-tables.h"
#include "tray-cli.h"

#include <glib/gi18n.h>
#include <math.h>

/* Names to offer for one that several tables have, or that none has. */
#define MAX_FIXES 10

static void
add_cells (GString *json, const char *key, const DiceTableCell *cells, guint n_cells)
{
  g_autofree const char **texts = g_new0 (const char *, n_cells + 1);

  for (guint i = 0; i < n_cells; i++)
    texts[i] = cells[i].text;
  tray_json_add_strings (json, key, texts);
}

static void
print_json (GString *json, const DiceTable *table)
{
  g_string_append_c (json, '{');
  tray_json_add_string (json, "name", table->name);
  tray_json_add_number (json, "line", table->line);
  tray_json_add_string (json, "roll", table->roll);
  add_cells (json, "columns", table->columns, table->n_columns);

  g_string_append (json, ", \"rows\": [");
  for (guint i = 0; i < table->n_rows; i++)
    {
      const DiceTableRow *row = &table->rows[i];

      tray_json_open_object (json);
      tray_json_add_number (json, "low", row->low != DICE_TABLE_NO_LOW ? (double) row->low : NAN);
      tray_json_add_number (json, "high",
                            row->high != DICE_TABLE_NO_HIGH ? (double) row->high : NAN);
      add_cells (json, "cells", row->cells, table->n_columns);
      g_string_append_c (json, '}');
    }
  g_string_append (json, "]}\n");
}

static void
warn_of_range (TrayCli *cli, const DiceTable *table, const char *format, int low, int high)
{
  g_autofree char *range = dice_table_format_range (low, high);

  tray_cli_warn (cli, format, table->line, table->name, range);
}

static void
print_text (TrayCli *cli, const DiceTable *table, guint number, const char *name)
{
  g_string_append_printf (cli->output, "%u\t", number);
  dice_markup_escape (cli->markup, name, -1, cli->output);
  g_string_append_printf (cli->output, "\t%s\t", table->roll);
  g_string_append_printf (
      cli->output,
      ngettext ("%1$u row, from line %2$u", "%1$u rows, from line %2$u", table->n_rows),
      table->n_rows, table->line);
  g_string_append_c (cli->output, '\n');

  for (guint i = 0; i < table->n_gaps; i++)
    /* Translators: a line number, the name of a table, and numbers such as "9–10". */
    warn_of_range (cli, table, _ ("Line %1$u: “%2$s” has no row for %3$s."), table->gaps[i].low,
                   table->gaps[i].high);
  for (const DiceTableRow *row = table->rows; row < table->rows + table->n_rows; row++)
    if (row->overlaps)
      /* Translators: a line number, the name of a table, and numbers such as "9–10". */
      warn_of_range (cli, table, _ ("Line %1$u: in “%2$s”, the row %3$s overlaps another."),
                     row->low, row->high);
}

static void
set_tables (TrayCli *cli, DiceTableIndex *index)
{
  g_autoptr (DiceScope) previous = cli->scope;

  cli->scope = dice_scope_new_with_tables (previous, index);
}

gboolean
tray_cli_load_tables (TrayCli *cli, GError **error)
{
  g_autoptr (DiceTableIndex) index = tray_note_tables_load (cli->database, error);

  set_tables (cli, index);
  return index != NULL;
}

/* Returns NULL after reporting why. */
static DiceTableIndex *
read_tables (TrayCli *cli)
{
  g_autofree char *text = tray_cli_read_note (cli, cli->words[0]);
  g_autoptr (DiceTableList) list = text != NULL ? dice_table_list_new (text, -1) : NULL;

  return list != NULL ? dice_table_index_new (&(DiceTableSource){ list }, 1) : NULL;
}

void
tray_cli_tables (TrayCli *cli)
{
  g_autoptr (DiceTableIndex) index = NULL;
  const char *const *names;

  if (g_strv_length (cli->words) != 1)
    tray_cli_refuse (cli, "%s", _ ("Name one file, or - for standard input."));
  else
    index = read_tables (cli);

  names = dice_table_index_get_names (index);
  for (guint i = 0; names[i] != NULL; i++)
    if (cli->format == TRAY_FORMAT_JSON)
      print_json (cli->output, dice_table_index_lookup (index, names[i], NULL));
    else
      print_text (cli, dice_table_index_lookup (index, names[i], NULL), i + 1, names[i]);
}

static void
refuse_name (TrayCli *cli, DiceTableIndex *index, const char *name, const char *const *choices)
{
  TrayCliLine line = { name, strlen (name), 1 };
  DiceSpan span = { 0, line.length };
  g_autofree char *wanted = dice_fold_name (name);
  g_autoptr (GError) error = NULL;
  guint n_fixes = 0;

  if (choices != NULL)
    dice_error_set (&error, DICE_ERROR_AMBIGUOUS, span, _ ("Several tables are called “%.*s”."),
                    (int) line.length, name);
  else
    dice_error_set (&error, DICE_ERROR_UNKNOWN_NAME, span, _ ("The file has no random table “%s”."),
                    name);

  for (const char *const *each = choices != NULL ? choices : dice_table_index_get_names (index);
       *each != NULL && n_fixes < MAX_FIXES; each++)
    {
      g_autofree char *folded = dice_fold_name (*each);

      if (strstr (folded, wanted) != NULL || strstr (wanted, folded) != NULL)
        {
          dice_error_add_fix (error, *each);
          n_fixes++;
        }
    }
  tray_cli_refuse_line (cli, &line, error);
}

/* A line such as `3#Names unique`, or NULL. */
static DiceCommand *
resolve_draws (TrayCli *cli, const char *text)
{
  g_autofree char *line =
      g_strdup_printf (cli->modifier != 0 ? "%s%+d" : "%s", text, cli->modifier);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) command = dice_command_resolve_saved (line, cli->scope, &error);

  if (command == NULL &&
      (error->code == DICE_ERROR_IMPOSSIBLE || error->code == DICE_ERROR_AMBIGUOUS))
    tray_cli_refuse_line (cli, &(TrayCliLine){ line, strlen (line), 1 }, error);
  return command != NULL && command->rolls->draw != NULL ? g_steal_pointer (&command) : NULL;
}

void
tray_cli_draw (TrayCli *cli)
{
  g_autoptr (DiceTableIndex) index = NULL;
  g_autoptr (DiceCommand) command = NULL;
  g_autofree char *words = NULL;
  g_autofree char *name = NULL;
  const char *const *names, *const *choices = NULL;
  const DiceTable *table;
  guint64 number;

  if (g_strv_length (cli->words) < 2)
    {
      tray_cli_refuse (cli, "%s", _ ("Name a file, and then one of its tables."));
      return;
    }
  if ((index = read_tables (cli)) == NULL)
    return;

  set_tables (cli, index);
  words = g_strjoinv (" ", cli->words + 1);
  name = g_utf8_make_valid (words, -1);
  names = dice_table_index_get_names (index);
  if (*names != NULL &&
      g_ascii_string_to_unsigned (name, 10, 1, g_strv_length ((char **) names), &number, NULL))
    table = dice_table_index_lookup (index, names[number - 1], NULL);
  else
    table = dice_table_index_lookup (index, name, &choices);

  if (table != NULL)
    command =
        dice_command_new_for_table (table, &(DiceDrawOptions){ cli->modifier }, cli->scope, NULL);
  else if (choices == NULL)
    command = resolve_draws (cli, name);

  if (command != NULL)
    tray_cli_roll_command (cli, command);
  else if (cli->status == TRAY_EXIT_DONE)
    refuse_name (cli, index, name, choices);
}

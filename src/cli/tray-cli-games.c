#include "config.h"

#include "command/dice-game-roll.h"
#include "games/tray-game-table.h"
#include "io/tray-json.h"
#include "rules/dice-shipped.h"
#include "tray-cli.h"

#include <glib/gi18n.h>

DiceGame *
tray_cli_read_game (TrayCli *cli, const char *path)
{
  g_autoptr (GError) error = NULL;
  /* UTF-16 takes twice the bytes, and the parser has the real limit. */
  g_autofree char *text = tray_cli_read_file (path, (gsize) 4 * DICE_GAME_MAX_BYTES, &error);
  DiceGame *game = text != NULL ? dice_game_parse (text, -1, &error) : NULL;

  if (game == NULL)
    tray_cli_fail (cli, error);
  return game;
}

void
tray_cli_load_games (GPtrArray *games, gpointer data)
{
  TrayCli *cli = data;
  g_autoptr (GError) error = NULL;
  GPtrArray *stored = tray_database_read (cli->database, tray_game_table_read, NULL,
                                          (GDestroyNotify) g_ptr_array_unref, &error);

  /* The line that asked is then refused for its unknown name, which says too little. */
  if (stored == NULL)
    tray_cli_warn (cli, "%s", error->message);
  else
    g_ptr_array_extend_and_steal (games, stored);
}

static void
add_json_input (GString *json, const DiceInput *input)
{
  static const char *const kinds[] = {
    [DICE_INPUT_NUMBER] = "number",
    [DICE_INPUT_SWITCH] = "switch",
    [DICE_INPUT_CHOICE] = "choice",
    [DICE_INPUT_NOTATION] = "notation",
  };
  g_autofree const char **choices = g_new0 (const char *, input->n_choices + 1);

  tray_json_open_object (json);
  tray_json_add_string (json, "id", input->id);
  tray_json_add_string (json, "label", input->label);
  tray_json_add_string (json, "kind", kinds[input->kind]);
  if (input->kind == DICE_INPUT_NUMBER)
    {
      tray_json_add_number (json, "default", (double) input->initial.number);
      tray_json_add_number (json, "min", (double) input->min);
      tray_json_add_number (json, "max", (double) input->max);
    }
  else if (input->kind == DICE_INPUT_SWITCH)
    tray_json_add_boolean (json, "default", input->initial.number != 0);
  else
    tray_json_add_string (json, "default", input->initial_text);

  for (guint i = 0; i < input->n_choices; i++)
    choices[i] = input->choices[i].id;
  if (input->kind == DICE_INPUT_CHOICE)
    tray_json_add_strings (json, "choices", choices);
  g_string_append_c (json, '}');
}

static void
print_json_rule (GString *json, const DiceRule *rule)
{
  g_autofree const char **verdicts = g_new0 (const char *, rule->n_verdicts + 1);
  g_autofree const char **actions = g_new0 (const char *, rule->n_actions + 1);

  g_string_append_c (json, '{');
  tray_json_add_string (json, "id", rule->id);
  tray_json_add_string (json, "game", rule->game->title);
  tray_json_add_string (json, "title", rule->title);
  tray_json_add_boolean (json, "shipped", rule->game->is_shipped);
  tray_json_add_key (json, "inputs");
  g_string_append_c (json, '[');
  for (guint i = 0; i < rule->n_inputs; i++)
    add_json_input (json, &rule->inputs[i]);
  g_string_append_c (json, ']');

  for (guint i = 0; i < rule->n_verdicts; i++)
    verdicts[i] = rule->verdicts[i].id;
  for (guint i = 0; i < rule->n_actions; i++)
    actions[i] = rule->actions[i].id;
  tray_json_add_strings (json, "verdicts", verdicts);
  tray_json_add_strings (json, "actions", actions);
  g_string_append (json, "}\n");
}

/* `  blades.action(dice=2)` */
static void
print_text_rule (GString *output, const DiceRule *rule)
{
  g_string_append_printf (output, "  %s(", rule->id);
  for (guint i = 0; i < rule->n_inputs; i++)
    {
      const DiceInput *input = &rule->inputs[i];

      g_string_append_printf (output, "%s%s=", i > 0 ? ", " : "", input->id);
      dice_markup_escape (DICE_MARKUP_TERMINAL, input->initial_text, -1, output);
      for (guint j = 0; j < input->n_choices; j++)
        if (j != input->initial.number)
          g_string_append_printf (output, "|%s", input->choices[j].id);
    }
  g_string_append (output, ")\n");
}

static void
print_game (TrayCli *cli, const DiceGame *game)
{
  if (cli->format != TRAY_FORMAT_JSON)
    tray_cli_print_line (cli, "%s", dice_game_translate (game->is_shipped, game->title));
  for (guint i = 0; i < game->n_rules; i++)
    (cli->format == TRAY_FORMAT_JSON ? print_json_rule : print_text_rule) (cli->output,
                                                                           &game->rules[i]);
}

static void
list_games (TrayCli *cli)
{
  const GPtrArray *own = dice_scope_load_games (cli->scope);

  for (guint i = 0; i < dice_shipped_count (); i++)
    print_game (cli, dice_shipped_get (i));
  for (guint i = 0; i < own->len; i++)
    print_game (cli, own->pdata[i]);
}

static void
show_game (TrayCli *cli, const char *id)
{
  const DiceRule *rule = dice_find_rule (cli->scope, id);

  if (rule == NULL)
    tray_cli_refuse (cli, _ ("There is no game “%s”."), id);
  else if (cli->format != TRAY_FORMAT_JSON)
    tray_cli_print_file (cli, rule->game->text);
  else
    {
      g_string_append_c (cli->output, '{');
      tray_json_add_string (cli->output, "id", rule->game->id);
      tray_json_add_string (cli->output, "text", rule->game->text);
      g_string_append (cli->output, "}\n");
    }
}

static void
write_new (TraySql *sql, gpointer game)
{
  g_autoptr (GPtrArray) games = tray_game_table_read (sql, NULL);
  GError *error = NULL;

  if (tray_game_check_id_is_free (game, games, &error))
    tray_game_table_write (sql, game);
  else
    tray_sql_fail (sql, error);
}

static void
delete_stored (TraySql *sql, gpointer id)
{
  if (!tray_game_table_delete (sql, id))
    tray_sql_fail (sql, g_error_new (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                     _ ("You have no game “%s” of your own."), (char *) id));
}

static gboolean
change (TrayCli *cli, TrayWriteFunc func, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (tray_database_write (cli->database, func, data, &error))
    return TRUE;

  if (error->domain == G_IO_ERROR)
    tray_cli_refuse (cli, "%s", error->message);
  else
    tray_cli_fail (cli, error);
  return FALSE;
}

static void
import_game (TrayCli *cli, const char *path)
{
  g_autoptr (DiceGame) game = tray_cli_read_game (cli, path);

  if (game != NULL && change (cli, write_new, game))
    print_game (cli, game);
}

void
tray_cli_games (TrayCli *cli)
{
  const char *verb = g_strv_length (cli->words) == 2 ? cli->words[0] : "";

  if (cli->words[0] == NULL)
    list_games (cli);
  else if (g_str_equal (verb, "show"))
    show_game (cli, cli->words[1]);
  else if (g_str_equal (verb, "import"))
    import_game (cli, cli->words[1]);
  else if (g_str_equal (verb, "delete"))
    change (cli, delete_stored, cli->words[1]);
  else
    /* Translators: the words in lower case in quotes are typed as they are. */
    tray_cli_refuse (cli,
                     _ ("Use “games”, “games show ID”, “games import FILE” or “games delete ID”."));
}

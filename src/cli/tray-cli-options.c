#include "config.h"

#include "games/tray-game-table.h"
#include "io/tray-program.h"
#include "sets/tray-set-table.h"
#include "tray-cli.h"

#include <glib/gi18n.h>
#include <locale.h>

#define MAX_MODIFIER 1000000000

typedef struct
{
  const char *verb;
  TrayCliCommandFunc run;
  /* Besides text and JSON. */
  TrayFormat formats;
  /* Besides --format. */
  const char *options[12];
} Command;

#define ROLL_FORMATS (TRAY_FORMAT_TOTAL | TRAY_FORMAT_MARKDOWN)
#define SCOPE_OPTIONS "var", "set", "game"
#define ROLL_OPTIONS SCOPE_OPTIONS, "faces", "seed", "record"

static const Command commands[] = {
  { "roll", tray_cli_roll, ROLL_FORMATS, { ROLL_OPTIONS } },
  { "amend", tray_cli_amend, ROLL_FORMATS, { ROLL_OPTIONS, "entry", "index", "damage", "odds" } },
  { "explain", tray_cli_explain, 0, { SCOPE_OPTIONS } },
  { "odds", tray_cli_odds, 0, { SCOPE_OPTIONS } },
  { "scan", tray_cli_scan, 0, { SCOPE_OPTIONS } },
  { "tables", tray_cli_tables },
  { "draw", tray_cli_draw, ROLL_FORMATS, { ROLL_OPTIONS, "modifier" } },
  { "history", tray_cli_history, TRAY_FORMAT_CSV | TRAY_FORMAT_MARKDOWN, { "search", "limit" } },
  { "sets", tray_cli_sets },
  { "games", tray_cli_games },
  { "backup", tray_cli_backup },
  { "restore", tray_cli_restore },
};

/* The options as they were given. They are "file names" to GOption, which would refuse a string
 * that the locale cannot encode. */
static struct
{
  char *format;
  char *faces;
  char *seed;
  GStrv variables;
  GStrv games;
  char *set;
  gboolean record;
  char *search;
  char *limit;
  char *modifier;
  char *entry;
  char *index;
  gboolean damage;
  gboolean odds;
  gboolean version;
} given;

/* clang-format off */
static const GOptionEntry entries[] = {
  { "format", 0, 0, G_OPTION_ARG_FILENAME, &given.format, N_("text or json; for roll, amend and draw also total or markdown; for history also csv or markdown"), N_("FORMAT") },
  { "faces", 0, 0, G_OPTION_ARG_FILENAME, &given.faces, N_("Use these faces instead of throwing, such as 6,5,-1"), N_("LIST") },
  { "seed", 0, 0, G_OPTION_ARG_FILENAME, &given.seed, N_("Throw the same dice for the same seed"), "N" },
  { "var", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.variables, N_("Define @NAME; may be repeated"), N_("NAME=VALUE") },
  { "set", 0, 0, G_OPTION_ARG_FILENAME, &given.set, N_("Use the variables and rolls of a saved set"), N_("NAME") },
  { "game", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.games, N_("Use the game in a file, without storing it; may be repeated"), N_("FILE") },
  { "record", 0, 0, G_OPTION_ARG_NONE, &given.record, N_("Add the rolls to the history") },
  { "modifier", 0, 0, G_OPTION_ARG_FILENAME, &given.modifier, N_("Add this to the roll on a table"), "N" },
  { "entry", 0, 0, G_OPTION_ARG_FILENAME, &given.entry, N_("Amend this entry of the history, and not the newest"), "ID" },
  { "index", 0, 0, G_OPTION_ARG_FILENAME, &given.index, N_("Amend this result of the line, counted from 0"), "N" },
  { "damage", 0, 0, G_OPTION_ARG_NONE, &given.damage, N_("Add to the damage of an attack, and not to hit") },
  { "odds", 0, 0, G_OPTION_ARG_NONE, &given.odds, N_("Show the odds of the amendment, and throw nothing") },
  { "search", 0, 0, G_OPTION_ARG_FILENAME, &given.search, N_("List only rolls whose name or expression holds this"), N_("TEXT") },
  { "limit", 0, 0, G_OPTION_ARG_FILENAME, &given.limit, N_("List at most this many lines of the history"), N_("LINES") },
  { "version", 0, 0, G_OPTION_ARG_NONE, &given.version, N_("Show the version") },
  G_OPTION_ENTRY_NULL,
};
/* clang-format on */

static const char *
get_summary (void)
{
  /* Translators: the words in lower case at the start of each line are typed as they are. */
  return _ ("Commands:\n"
            "  roll LINE…         Roll the line, such as 2d6+3\n"
            "  roll -             Roll each line of standard input\n"
            "  amend reroll DIE…  Throw some dice of the last recorded roll again\n"
            "  amend add TERM     Add to it, such as 1d4\n"
            "  amend critical     Double the dice of its damage\n"
            "  amend ACTION       Take an action of its game, such as push\n"
            "  explain LINE…      Say in words what the line would do\n"
            "  odds LINE…         Show the odds of the line\n"
            "  scan FILE          List the rolls in a text, Markdown or HTML file\n"
            "  tables FILE        List the random tables in such a file\n"
            "  draw FILE TABLE    Roll on one of them, by its name or number\n"
            "  games              List the games’ rolls and their inputs\n"
            "  games show ID      Write out a game’s file\n"
            "  games import FILE  Add a game of your own\n"
            "  games delete ID    Remove one of your own\n"
            "  history            List the recorded rolls, newest first\n"
            "  sets               List the saved sets\n"
            "  sets import FILE   Add the set in a file\n"
            "  sets export NAME   Write out a set\n"
            "  backup FILE        Save the history, sets, notes and games in a file\n"
            "  restore FILE       Replace them with those of a backup");
}

static gboolean
is_option (const char *argument)
{
  /* `--1d4` and `--d4` are lines. */
  return g_str_equal (argument, "-h") ||
         (g_str_has_prefix (argument, "--") && g_ascii_isalpha (argument[2]) &&
          g_ascii_isalpha (argument[3]));
}

static gboolean
takes_value (const char *option)
{
  for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    if (g_str_equal (entry->long_name, option + 2))
      return entry->arg != G_OPTION_ARG_NONE;
  return FALSE;
}

/* GOption would take `-1d4` for an option, so it sees only what is one. */
static GStrv
split_off_words (char **arguments, GStrv *words)
{
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();
  gboolean has_options = TRUE;

  g_strv_builder_add (options, g_get_prgname ());
  for (; *arguments != NULL; arguments++)
    {
      if (has_options && g_str_equal (*arguments, "--"))
        has_options = FALSE;
      else if (!has_options || !is_option (*arguments))
        g_strv_builder_add (others, *arguments);
      else if (takes_value (*arguments) && arguments[1] != NULL)
        {
          g_strv_builder_add (options, *arguments++);
          g_strv_builder_add (options, *arguments);
        }
      else
        g_strv_builder_add (options, *arguments);
    }

  *words = g_strv_builder_end (others);
  return g_strv_builder_end (options);
}

static gboolean
read_options (char **arguments, GStrv *words, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("COMMAND [ARGUMENT…]"));
  g_auto (GStrv) options = split_off_words (arguments, words);

  g_option_context_set_summary (context, get_summary ());
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return g_option_context_parse_strv (context, &options, error);
}

static TrayFormat
find_format (const char *name)
{
  static const char *const names[] = { "text", "json", "total", "markdown", "csv" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (names[i], name))
      return 1 << i;
  return 0;
}

static const Command *
find_command (TrayCli *cli, GStrv words)
{
  g_autofree char *line = g_strjoinv (" ", words);
  g_autoptr (DiceCommand) parsed = NULL;
  g_autofree char *quoted = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (commands[i].verb, words[0]) == 0)
      return &commands[i];

  parsed = dice_command_try_resolve (line, -1, NULL, NULL);
  quoted =
      strpbrk (line, "!\"#$&'()*;<>?[\\]`{|}~") != NULL ? g_shell_quote (line) : g_strdup (line);
  /* Translators: the value is a whole command, such as "dicetray-cli roll 2d6+3". */
  tray_cli_refuse (
      cli, _ ("A command must come first, as in “%1$s roll %2$s”. “--help” lists them all."),
      g_get_prgname (), parsed != NULL ? quoted : "2d6+3");
  return NULL;
}

static gboolean
is_given (const GOptionEntry *entry)
{
  return entry->arg == G_OPTION_ARG_NONE ? *(gboolean *) entry->arg_data
                                         : *(gpointer *) entry->arg_data != NULL;
}

static gboolean
validate_options (TrayCli *cli, const Command *command)
{
  if ((cli->format & (command->formats | TRAY_FORMAT_TEXT | TRAY_FORMAT_JSON)) == 0)
    return tray_cli_refuse (cli, _ ("“%1$s” has no format “%2$s”."), command->verb, given.format);

  /* The first is --format. */
  for (const GOptionEntry *entry = entries + 1; entry->long_name != NULL; entry++)
    if (is_given (entry) && !g_strv_contains (command->options, entry->long_name))
      {
        g_autofree char *option = g_strconcat ("--", entry->long_name, NULL);

        return tray_cli_refuse (cli, _ ("“%1$s” does not take “%2$s”."), command->verb, option);
      }
  return TRUE;
}

static gboolean
read_variable (TrayCli *cli, const char *definition)
{
  g_auto (GStrv) pieces = g_strsplit (definition + (*definition == '@'), "=", 2);

  if (g_strv_length (pieces) < 2 || !dice_scope_is_variable_name (g_strstrip (pieces[0])))
    return tray_cli_refuse (cli, _ ("“--var” takes a name and a value, such as “str=3”, not “%s”."),
                            definition);

  dice_scope_forget_set (cli->scope);
  dice_scope_set_variable (cli->scope, pieces[0], pieces[1]);
  return TRUE;
}

static gboolean
read_scope (TrayCli *cli)
{
  g_autoptr (GPtrArray) games = tray_game_list_new ();
  g_autoptr (TraySet) set = NULL;
  g_autoptr (GError) error = NULL;

  if (given.set != NULL && (set = tray_set_table_load (cli->database, given.set, &error)) == NULL)
    return tray_cli_fail (cli, error);

  cli->scope = set != NULL ? tray_set_to_scope (set) : dice_scope_new ();
  if (set != NULL && !tray_cli_load_tables (cli, &error))
    return tray_cli_fail (cli, error);

  dice_scope_set_games (cli->scope, games, tray_cli_load_games, cli);
  for (char **each = given.games; each != NULL && *each != NULL; each++)
    {
      DiceGame *game = tray_cli_read_game (cli, *each);

      if (game == NULL)
        return FALSE;
      g_ptr_array_add (games, game);
    }

  for (char **each = given.variables; each != NULL && *each != NULL; each++)
    if (!read_variable (cli, *each))
      return FALSE;
  return TRUE;
}

static gboolean
read_values (TrayCli *cli)
{
  g_autoptr (GError) error = NULL;
  guint64 limit = 0, entry = 0, index = 0;
  gint64 modifier = 0;

  if ((given.faces != NULL && (cli->faces = tray_parse_faces (given.faces, &error)) == NULL) ||
      (given.seed != NULL &&
       !tray_parse_number ("--seed", given.seed, G_MAXUINT64, &cli->seed, &error)) ||
      (given.entry != NULL &&
       !tray_parse_number ("--entry", given.entry, G_MAXINT64 - 2, &entry, &error)) ||
      (given.index != NULL &&
       !tray_parse_number ("--index", given.index, G_MAXINT, &index, &error)) ||
      (given.limit != NULL &&
       !tray_parse_number ("--limit", given.limit, G_MAXINT64, &limit, &error)))
    return tray_cli_refuse (cli, "%s", error->message);

  if (given.modifier != NULL &&
      !g_ascii_string_to_signed (given.modifier, 10, -MAX_MODIFIER, MAX_MODIFIER, &modifier, NULL))
    return tray_cli_refuse (
        cli, _ ("“--modifier” takes a whole number, such as 2 or -1, not “%s”."), given.modifier);

  cli->modifier = (int) modifier;
  /* No entry has the id 0. */
  cli->entry = given.entry != NULL && entry == 0 ? -1 : (gint64) entry;
  cli->has_index = given.index != NULL;
  cli->index = index;
  cli->to_damage = given.damage;
  cli->wants_odds = given.odds;
  cli->has_seed = given.seed != NULL;
  cli->limit = given.limit != NULL ? (gint64) limit : -1;
  cli->record = given.record;
  cli->search = given.search != NULL ? g_utf8_make_valid (given.search, -1) : NULL;
  return read_scope (cli);
}

TrayCliCommandFunc
tray_cli_parse_arguments (TrayCli *cli, char **arguments)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;
  const Command *command;

  if (!read_options (arguments, &words, &error))
    {
      tray_cli_refuse (cli, "%s", error->message);
      return NULL;
    }
  if (given.version)
    {
      g_string_append_printf (cli->output, "%s %s\n", g_get_prgname (), PACKAGE_VERSION);
      return NULL;
    }

  cli->format = given.format != NULL ? find_format (given.format) : TRAY_FORMAT_TEXT;
  /* JSON is never translated. */
  if (cli->format == TRAY_FORMAT_JSON)
    (void) setlocale (LC_MESSAGES, "C");

  command = find_command (cli, words);
  if (command == NULL || !validate_options (cli, command) || !read_values (cli))
    return NULL;

  cli->words = g_strdupv (words + 1);
  return command->run;
}

#include "config.h"

#include "io/tray-json.h"
#include "sets/tray-set-file.h"
#include "sets/tray-set-table.h"
#include "tray-cli.h"

#include <glib/gi18n.h>

static void
add_json_entries (GString *json, const char *key, const TraySet *set, TraySetKind kind)
{
  tray_json_add_key (json, key);
  g_string_append_c (json, '{');
  for (guint i = 0; i < tray_set_count (set, kind); i++)
    {
      const TraySetEntry *entry = tray_set_get (set, kind, i);

      tray_json_add_string (json, entry->name, entry->value);
    }
  g_string_append_c (json, '}');
}

/* By the name of the roll that each stands above. Left out if there are none. */
static void
add_json_headings (GString *json, const TraySet *set)
{
  guint n_headings = 0;

  for (guint i = 0; i < tray_set_count (set, TRAY_SET_ROLL); i++)
    {
      const TraySetEntry *roll = tray_set_get (set, TRAY_SET_ROLL, i);

      if (*roll->heading == '\0')
        continue;
      if (n_headings++ == 0)
        {
          tray_json_add_key (json, "headings");
          g_string_append_c (json, '{');
        }
      tray_json_add_string (json, roll->name, roll->heading);
    }
  if (n_headings > 0)
    g_string_append_c (json, '}');
}

/* @warnings may be NULL. */
static void
print_json (TrayCli *cli, const TraySet *set, GStrv warnings)
{
  g_string_append_c (cli->output, '{');
  tray_json_add_string (cli->output, "name", set->name);
  add_json_entries (cli->output, "variables", set, TRAY_SET_VARIABLE);
  add_json_entries (cli->output, "rolls", set, TRAY_SET_ROLL);
  add_json_headings (cli->output, set);
  if (*set->game != '\0')
    tray_json_add_string (cli->output, "game", set->game);
  if (warnings != NULL)
    tray_json_add_strings (cli->output, "warnings", (const char *const *) warnings);
  g_string_append (cli->output, "}\n");
}

static void
list_sets (TrayCli *cli)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) sets = tray_set_table_load_all (cli->database, &error);

  if (sets == NULL)
    {
      tray_cli_fail (cli, error);
      return;
    }

  for (guint i = 0; i < sets->len; i++)
    {
      const TraySet *set = sets->pdata[i];

      if (cli->format == TRAY_FORMAT_JSON)
        print_json (cli, set, NULL);
      else
        tray_cli_print_line (cli, "%s", set->name);
    }
}

static TraySet *
add_set (TrayCli *cli, const char *path, TraySetReport *report, GError **error)
{
  g_autofree char *text = tray_cli_read_file (path, TRAY_SET_FILE_MAX_BYTES, error);
  g_autoptr (TraySet) set = text != NULL && tray_cli_load_tables (cli, error)
                                ? tray_set_file_read (text, cli->scope, report, error)
                                : NULL;

  if (set == NULL)
    return NULL;
  if (tray_set_table_add (cli->database, set, error))
    return g_steal_pointer (&set);

  if (g_error_matches (*error, TRAY_SET_ERROR, TRAY_SET_ERROR_DUPLICATE))
    tray_set_report_prefix_error (report, error);
  return NULL;
}

static void
import_set (TrayCli *cli, const char *path)
{
  g_auto (TraySetReport) report = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (TraySet) set = add_set (cli, path, &report, &error);

  if (set == NULL)
    {
      tray_cli_fail (cli, error);
      return;
    }
  if (cli->format == TRAY_FORMAT_JSON)
    {
      print_json (cli, set, report.warnings);
      return;
    }

  /* Translators: %s is the name of a set. */
  tray_cli_print_line (cli, _ ("“%s” imported"), set->name);
  for (char **warning = report.warnings; *warning != NULL; warning++)
    tray_cli_warn (cli, "%s", *warning);
}

static void
print_set_file (TrayCli *cli, const TraySet *set)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = tray_set_file_write (set, &error);

  if (text != NULL)
    tray_cli_print_file (cli, text);
  else
    tray_cli_fail (cli, error);
}

static void
export_set (TrayCli *cli, GStrv words)
{
  g_autofree char *name = g_strjoinv (" ", words);
  g_autoptr (GError) error = NULL;
  g_autoptr (TraySet) set = tray_set_table_load (cli->database, name, &error);

  if (set == NULL)
    tray_cli_fail (cli, error);
  else if (cli->format == TRAY_FORMAT_JSON)
    print_json (cli, set, NULL);
  else
    print_set_file (cli, set);
}

void
tray_cli_sets (TrayCli *cli)
{
  guint n_words = g_strv_length (cli->words);

  if (n_words == 0)
    list_sets (cli);
  else if (n_words == 2 && g_str_equal (cli->words[0], "import"))
    import_set (cli, cli->words[1]);
  else if (n_words >= 2 && g_str_equal (cli->words[0], "export"))
    export_set (cli, cli->words + 1);
  else
    /* Translators: the words in lower case in quotes are typed as they are. */
    tray_cli_refuse (cli, _ ("Use “sets”, “sets import FILE” or “sets export NAME”."));
}

#include "config.h"

#include "tray-cli.h"

#include "db/tray-backup.h"
#include "io/tray-json.h"

#include <glib/gi18n.h>

/* NULL after a refusal. */
static GFile *
get_file (TrayCli *cli, const char *command)
{
  if (g_strv_length (cli->words) == 1 && !g_str_equal (cli->words[0], "-"))
    return g_file_new_for_path (cli->words[0]);

  /* Translators: %s is “backup” or “restore”. */
  tray_cli_refuse (cli, _ ("Use “%s FILE”, with the name of one file."), command);
  return NULL;
}

static void
print_contents (TrayCli *cli, const char *format, TrayBackup *backup)
{
  g_autofree char *contents = tray_contents_describe (tray_backup_get_contents (backup));

  tray_cli_print_line (cli, format, contents);
}

static void
print_json (TrayCli *cli, TrayBackup *backup, gboolean is_restored)
{
  const TrayContents *contents = tray_backup_get_contents (backup);

  g_string_append_c (cli->output, '{');
  tray_json_add_number (cli->output, "rolls", contents->n_rolls);
  tray_json_add_number (cli->output, "sets", contents->n_sets);
  tray_json_add_number (cli->output, "notes", contents->n_notes);
  tray_json_add_number (cli->output, "games", contents->n_games);
  if (is_restored)
    tray_json_add_string (cli->output, "replaced", tray_backup_get_replaced_path (backup));
  g_string_append (cli->output, "}\n");
}

void
tray_cli_backup (TrayCli *cli)
{
  g_autoptr (GFile) file = get_file (cli, "backup");
  g_autoptr (TrayBackup) backup = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  backup = tray_backup_create (cli->database, file, &error);
  if (backup == NULL)
    tray_cli_fail (cli, error);
  else if (cli->format == TRAY_FORMAT_JSON)
    print_json (cli, backup, FALSE);
  else
    /* Translators: %s is a list such as “3 rolls, 1 set, 2 notes”. */
    print_contents (cli, _ ("Backed up: %s"), backup);
}

void
tray_cli_restore (TrayCli *cli)
{
  g_autoptr (GFile) file = get_file (cli, "restore");
  g_autoptr (TrayBackup) backup = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;

  backup = tray_backup_load (file, &error);
  if (backup != NULL && cli->format != TRAY_FORMAT_JSON)
    /* Translators: %s is a list such as “3 rolls, 1 set, 2 notes”. */
    print_contents (cli, _ ("The backup holds: %s"), backup);
  if (!tray_cli_flush (cli))
    return;

  if (backup == NULL || !tray_backup_restore (backup, cli->database, &error))
    tray_cli_fail (cli, error);
  else if (cli->format == TRAY_FORMAT_JSON)
    print_json (cli, backup, TRUE);
  else
    {
      g_autofree char *report = tray_backup_describe_restore (backup);

      tray_cli_print_line (cli, "%s", report);
    }
}

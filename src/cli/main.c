#include "io/tray-program.h"
#include "tray-cli.h"

#include <unistd.h>

static gboolean
wants_colour (void)
{
  return isatty (STDOUT_FILENO) && g_getenv ("NO_COLOR") == NULL &&
         g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

/* A bot may start this program for each roll, and cannot wait for a copy every time. */
static void
update_copy (TrayCli *cli)
{
  const guint many_lines = 100;

  if (cli->n_recorded > 0 && cli->n_recorded < many_lines)
    tray_database_update_copy (cli->database);
  else
    tray_database_make_final_copy (cli->database);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) output = g_string_new (NULL);
  g_autoptr (TrayDatabase) database = NULL;
  TrayCli cli = { .output = output,
                  .markup = wants_colour () ? DICE_MARKUP_ANSI : DICE_MARKUP_TERMINAL };
  TrayCliCommandFunc run;

  g_set_prgname ("dicetray-cli");
  tray_set_up_language ();
  cli.database = database = tray_database_new (NULL);

  run = tray_cli_parse_arguments (&cli, argv + MIN (argc, 1));
  if (run != NULL)
    run (&cli);

  tray_cli_flush (&cli);
  update_copy (&cli);
  if (tray_database_can_dismiss_status (database) ||
      (cli.status != TRAY_EXIT_FAILED && tray_database_get_status (database) != NULL))
    tray_cli_warn (&cli, "%s", tray_database_get_status (database));

  g_strfreev (cli.words);
  g_free (cli.search);
  g_clear_pointer (&cli.faces, g_array_unref);
  g_clear_pointer (&cli.scope, dice_scope_unref);
  return (int) cli.status;
}

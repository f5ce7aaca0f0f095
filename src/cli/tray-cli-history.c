#include "config.h"

#include "tray-cli.h"

#include "history/tray-history-export.h"

#include <glib/gi18n.h>

static TrayExportFormat
choose_format (const TrayCli *cli)
{
  switch (cli->format)
    {
    case TRAY_FORMAT_JSON:
      return TRAY_EXPORT_JSON;
    case TRAY_FORMAT_CSV:
      return TRAY_EXPORT_CSV;
    case TRAY_FORMAT_MARKDOWN:
      return TRAY_EXPORT_MARKDOWN;
    default:
      return cli->markup == DICE_MARKUP_ANSI ? TRAY_EXPORT_COLORED_TEXT : TRAY_EXPORT_TEXT;
    }
}

static gboolean
print_chunk (const GString *chunk, gpointer data, GError **error)
{
  TrayCli *cli = data;

  g_string_append_len (cli->output, chunk->str, (gssize) chunk->len);
  if (tray_cli_flush (cli))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Reported already");
  return FALSE;
}

void
tray_cli_history (TrayCli *cli)
{
  g_autoptr (GError) error = NULL;
  guint n_damaged;

  if (cli->words[0] != NULL)
    {
      tray_cli_refuse (cli, _ ("“history” takes no words. To look for some, use --search TEXT."));
      return;
    }

  if (!tray_history_export (cli->database, tray_history_query_new (cli->search),
                            cli->limit < 0 ? G_MAXUINT64 : (guint64) cli->limit,
                            choose_format (cli), print_chunk, cli, &n_damaged, &error))
    {
      if (cli->status != TRAY_EXIT_FAILED)
        tray_cli_fail (cli, error);
    }
  else if (n_damaged > 0)
    {
      tray_cli_warn (cli,
                     ngettext ("The record of %u roll is damaged, and was left out.",
                               "The records of %u rolls are damaged, and were left out.",
                               n_damaged),
                     n_damaged);
      cli->status = TRAY_EXIT_FAILED;
    }
}

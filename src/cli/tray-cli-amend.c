#include "config.h"

#include "command/dice-amend.h"
#include "history/tray-history-load.h"
#include "tray-cli.h"

#include <glib/gi18n.h>

/* The numbers of dice, from 1 and apart by spaces or commas, as indices from 0. */
static GArray *
read_dice (TrayCli *cli, GStrv words)
{
  g_autofree char *text = g_strjoinv (" ", words);
  g_auto (GStrv) numbers = g_strsplit_set (text, " ,", -1);
  g_autoptr (GArray) dice = g_array_new (FALSE, FALSE, sizeof (guint));

  for (char **each = numbers; *each != NULL; each++)
    {
      guint64 number;

      if (**each == '\0')
        continue;
      if (!g_ascii_string_to_unsigned (*each, 10, 0, G_MAXINT, &number, NULL))
        {
          tray_cli_refuse (cli, _ ("A die is chosen by its number, from 1, and not by “%s”."),
                           *each);
          return NULL;
        }
      g_array_append_vals (dice, &(guint){ number - 1 }, 1);
    }
  return g_steal_pointer (&dice);
}

static DiceLineOutcome *
load_parent (TrayCli *cli)
{
  g_autoptr (GError) error = NULL;
  DiceLineOutcome *parent = tray_history_load_now (cli->database, cli->entry, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    tray_cli_refuse (cli, "%s", error->message);
  else if (parent == NULL)
    tray_cli_fail (cli, error);
  return parent;
}

static void
print_odds (TrayCli *cli, const DiceLineOutcome *parent, const DiceAmendment *amendment)
{
  static const char *const no_hints[] = { NULL };
  g_auto (DiceRollOdds) odds = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *expression = NULL;
  const DiceRollResult *result;

  if (!dice_amend_compute_odds (parent, amendment, cli->scope, &odds, &expression, NULL, &error))
    {
      tray_cli_refuse_line (cli, &(TrayCliLine){ "", 0, 1 }, error);
      return;
    }

  result = &parent->results[amendment->result];
  tray_cli_print_odds (
      cli,
      &(DiceParsedRoll){
          .kind = result->kind, .name = result->name, .expression = expression, .hints = no_hints },
      &odds, 1, 0, 1);
}

static void
insert_amended (TraySql *sql, gpointer data)
{
  TrayHistoryRecord *record = data;

  record->id = tray_history_table_insert (sql, record->outcome->token, record->outcome);
  record->parent = tray_history_table_find_id (sql, record->outcome->lineage->parent);
}

static void
throw_and_record (TrayCli *cli, DiceLineOutcome *parent, const DiceAmendment *amendment)
{
  g_autoptr (DiceRoller) roller = tray_cli_new_roller (cli);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLineOutcome) outcome = dice_roller_amend (roller, parent, amendment, &error);
  TrayHistoryRecord record = { .outcome = outcome };

  cli->n_recorded += outcome != NULL;
  if (outcome == NULL)
    tray_cli_refuse_line (cli, &(TrayCliLine){ "", 0, 1 }, error);
  else if (!tray_database_write (cli->database, insert_amended, &record, &error))
    tray_cli_fail (cli, error);
  else
    tray_cli_print_recorded (cli, &record);
}

void
tray_cli_amend (TrayCli *cli)
{
  DiceAmendment amendment = { DICE_AMENDMENT_ACTION, cli->index, cli->words[0] };
  g_autoptr (DiceLineOutcome) parent = NULL;
  g_autoptr (GArray) dice = NULL;
  g_autofree char *term = NULL;

  if (cli->words[0] == NULL)
    {
      /* Translators: the words in lower case in quotes are typed as they are. */
      tray_cli_refuse (cli, _ ("Use “amend reroll DIE…”, “amend add TERM” or a game’s action."));
      return;
    }

  if (g_str_equal (cli->words[0], "add"))
    {
      amendment.kind = DICE_AMENDMENT_ADD;
      amendment.text = term = g_strjoinv (" ", cli->words + 1);
    }
  else if ((dice = read_dice (cli, cli->words + 1)) != NULL)
    {
      amendment.kind =
          g_str_equal (cli->words[0], "reroll") ? DICE_AMENDMENT_REROLL : amendment.kind;
      amendment.dice = (const guint *) dice->data;
      amendment.n_dice = dice->len;
    }

  if (cli->status != TRAY_EXIT_DONE || (parent = load_parent (cli)) == NULL)
    return;
  if (cli->wants_odds)
    print_odds (cli, parent, &amendment);
  else
    throw_and_record (cli, parent, &amendment);
}

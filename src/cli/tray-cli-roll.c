#include "command/dice-roller.h"
#include "io/tray-json.h"
#include "text/dice-breakdown.h"
#include "tray-cli.h"

/* Dice of a result in text, and in a chat message. JSON has them all. */
#define MAX_TEXT_DICE 10000
#define MAX_MARKDOWN_DICE 200

/* Lines that have arrived together are recorded together, until they hold this much. */
#define MAX_WAITING_DICE 10000

typedef struct
{
  DiceRoller *roller;
  /* To be rolled in place of the line's text, or NULL. */
  DiceCommand *command;
  DiceText *text;
  /* In the output, but not yet in the history. */
  GPtrArray *waiting;
  gsize n_waiting_dice;
  gboolean has_printed;
  /* Of an outcome that is recorded already; else 0. */
  gint64 id;
  gint64 parent;
} Rolling;

static void
print_result (TrayCli *cli, Rolling *self, const DiceRollResult *result)
{
  DiceText *text = self->text;
  char total[DICE_NUMBER_BUFFER_SIZE];
  gboolean is_markdown = cli->format == TRAY_FORMAT_MARKDOWN;

  /* Markdown would run neighbouring lines together. */
  if (is_markdown && self->has_printed)
    dice_string_append (cli->output, "\n");
  self->has_printed = TRUE;

  if (cli->format == TRAY_FORMAT_TOTAL)
    g_string_append (cli->output, dice_format_total (result->total, total));
  else
    {
      dice_text_clear (text);
      dice_breakdown_append_line (text, result, is_markdown ? MAX_MARKDOWN_DICE : MAX_TEXT_DICE);
      dice_text_render (text, is_markdown ? DICE_MARKUP_MARKDOWN : cli->markup, cli->output);
    }
  dice_string_append (cli->output, "\n");
}

static void
print_outcome (TrayCli *cli, Rolling *self, const TrayCliLine *line, const DiceLineOutcome *outcome)
{
  for (guint i = 0; i < outcome->n_results; i++)
    if (cli->format == TRAY_FORMAT_JSON)
      {
        g_string_append_c (cli->output, '{');
        tray_json_add_position (cli->output, line->number, i, outcome->n_results);
        tray_json_add_entry (cli->output, self->id, self->parent);
        /* Not among the members of a result, because in the history "text" is what was typed. */
        if (outcome->results[i].table != NULL)
          tray_json_add_string (cli->output, "text", outcome->results[i].table->text);
        tray_json_add_result (cli->output, &outcome->results[i]);
        g_string_append (cli->output, "}\n");
      }
    else
      print_result (cli, self, &outcome->results[i]);

  if (cli->format != TRAY_FORMAT_JSON && outcome->command != NULL)
    tray_cli_print_hints (cli, outcome->command);
}

/* Records first, so that every roll that is printed is in the history. */
static void
record_and_flush (TrayCli *cli, gpointer data)
{
  Rolling *self = data;
  g_autoptr (GError) error = NULL;

  cli->n_recorded += self->waiting->len;
  if (self->waiting->len > 0 &&
      !tray_history_record_now (cli->database, (DiceLineOutcome *const *) self->waiting->pdata,
                                self->waiting->len, &error))
    {
      g_string_truncate (cli->output, 0);
      tray_cli_fail (cli, error);
    }

  g_ptr_array_set_size (self->waiting, 0);
  self->n_waiting_dice = 0;
  tray_cli_flush (cli);
  /* A bot may keep this program running for weeks, and end it with a signal. */
  tray_database_update_copy (cli->database);
}

static void
roll_line (TrayCli *cli, const TrayCliLine *line, gpointer data)
{
  Rolling *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLineOutcome) outcome =
      self->command != NULL ? dice_roller_roll_command (self->roller, self->command, NULL, &error)
                            : (cli->record ? dice_roller_roll : dice_roller_roll_quietly) (
                                  self->roller, line->text, (gssize) line->length, &error);

  if (outcome == NULL)
    {
      tray_cli_refuse_line (cli, line, error);
      return;
    }

  print_outcome (cli, self, line, outcome);
  if (!cli->record)
    return;

  for (guint i = 0; i < outcome->n_results; i++)
    self->n_waiting_dice += 1 + outcome->results[i].n_dice;
  g_ptr_array_add (self->waiting, g_steal_pointer (&outcome));
  if (self->n_waiting_dice > MAX_WAITING_DICE)
    record_and_flush (cli, self);
}

DiceRoller *
tray_cli_new_roller (TrayCli *cli)
{
  DiceRoller *roller = dice_roller_new ();

  dice_roller_set_scope (roller, cli->scope);
  if (cli->faces != NULL)
    dice_roller_set_faces (roller, (const gint64 *) cli->faces->data, cli->faces->len);
  else if (cli->has_seed)
    dice_roller_set_seed (roller, cli->seed);
  return roller;
}

void
tray_cli_print_recorded (TrayCli *cli, const TrayHistoryRecord *record)
{
  g_autoptr (DiceText) text = dice_text_new ();
  Rolling rolling = { .text = text, .id = record->id, .parent = record->parent };

  print_outcome (cli, &rolling, &(TrayCliLine){ .number = 1 }, record->outcome);
}

void
tray_cli_roll_command (TrayCli *cli, DiceCommand *command)
{
  g_autoptr (DiceRoller) roller = tray_cli_new_roller (cli);
  g_autoptr (DiceText) text = dice_text_new ();
  g_autoptr (GPtrArray) waiting =
      g_ptr_array_new_with_free_func ((GDestroyNotify) dice_line_outcome_unref);
  Rolling rolling = { roller, command, text, waiting };

  if (command == NULL)
    tray_cli_answer_lines (cli, roll_line, record_and_flush, &rolling);
  else
    {
      roll_line (cli, &(TrayCliLine){ command->text, strlen (command->text), 1 }, &rolling);
      record_and_flush (cli, &rolling);
    }
}

void
tray_cli_roll (TrayCli *cli)
{
  tray_cli_roll_command (cli, NULL);
}

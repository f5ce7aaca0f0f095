#include "config.h"

#include "base/dice-limits.h"
#include "io/tray-decode.h"
#include "io/tray-json.h"
#include "tray-cli-streams.h"
#include "tray-cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define CHUNK_SIZE 65536
/* Somewhat less than a pipe holds, or every write would wait for the reader. */
#define DELIVERY_SIZE 60000

typedef struct
{
  TrayCli *cli;
  TrayCliAnswerFunc answer;
  TrayCliDeliverFunc deliver;
  gpointer user_data;
  gboolean reads_input;
  gint64 n_lines;
  /* The start of a line whose end has not arrived. */
  GString *unfinished;
  /* That line was too long, and has had its answer. */
  gboolean is_skipping;
} Reader;

DiceCommand *
tray_cli_parse_line (TrayCli *cli, const TrayCliLine *line)
{
  g_autoptr (GError) error = NULL;
  DiceCommand *parsed =
      dice_command_resolve (line->text, (gssize) line->length, cli->scope, &error);

  if (parsed == NULL)
    tray_cli_refuse_line (cli, line, error);
  return parsed;
}

static void
deliver_answers (Reader *self)
{
  if (self->deliver != NULL)
    self->deliver (self->cli, self->user_data);
  else
    tray_cli_flush (self->cli);
}

static gboolean
is_blank (const TrayCliLine *line)
{
  for (gsize i = 0; i < line->length; i++)
    if (!g_ascii_isspace (line->text[i]))
      return FALSE;
  return TRUE;
}

/* It is no error, but a bot that reads JSON waits for an answer. */
static void
answer_blank_line (TrayCli *cli, const TrayCliLine *line)
{
  if (cli->format != TRAY_FORMAT_JSON)
    return;

  g_string_append_c (cli->output, '{');
  tray_json_add_position (cli->output, line->number, 0, 0);
  g_string_append (cli->output, "}\n");
}

static void
answer_line (Reader *self, const char *text, gsize length)
{
  TrayCliLine line = { text, length - (length > 0 && text[length - 1] == '\r'), ++self->n_lines };

  if (is_blank (&line) && self->reads_input)
    answer_blank_line (self->cli, &line);
  else
    self->answer (self->cli, &line, self->user_data);
  if (self->cli->output->len >= DELIVERY_SIZE)
    deliver_answers (self);
}

/* Takes a piece of a line. Of a line that is too long, only enough is held to refuse it. */
static void
take (Reader *self, const char *text, gsize length, gboolean ends_line)
{
  GString *unfinished = self->unfinished;

  if (self->is_skipping)
    self->is_skipping = !ends_line;
  else if (ends_line && unfinished->len == 0)
    answer_line (self, text, length);
  else
    {
      g_string_append_len (unfinished, text, (gssize) length);
      if (!ends_line && unfinished->len <= DICE_MAX_LINE_BYTES + 1)
        return;

      answer_line (self, unfinished->str, unfinished->len);
      g_string_truncate (unfinished, 0);
      self->is_skipping = !ends_line;
    }
}

static void
take_chunk (Reader *self, const char *chunk, gsize size)
{
  for (const char *at = chunk, *end = chunk + size;
       at < end && self->cli->status != TRAY_EXIT_FAILED;)
    {
      const char *newline = memchr (at, '\n', end - at);

      take (self, at, (newline != NULL ? newline : end) - at, newline != NULL);
      at = newline != NULL ? newline + 1 : end;
    }
}

/* UTF-16 is a file that Windows wrote, and no conversation, so its answers can wait for its end.
 * Returns the result of the last read. */
static gssize
take_whole_input (Reader *self, char *chunk, gssize size)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  for (; size > 0; size = tray_cli_read (STDIN_FILENO, chunk, CHUNK_SIZE))
    g_byte_array_append (bytes, (const guint8 *) chunk, size);
  if (size < 0)
    return size;

  text = tray_decode_text (bytes->data, bytes->len, &error);
  if (text != NULL)
    take_chunk (self, text, strlen (text));
  else
    tray_cli_fail (self->cli, error);
  return 0;
}

static void
answer_standard_input (Reader *self)
{
  g_autoptr (GString) unfinished = self->unfinished = g_string_new (NULL);
  g_autofree char *chunk = g_malloc (CHUNK_SIZE);
  gboolean is_first = TRUE;
  gssize size = 0;

  while (self->cli->status != TRAY_EXIT_FAILED &&
         (size = tray_cli_read (STDIN_FILENO, chunk, CHUNK_SIZE)) > 0)
    {
      const char *charset = is_first ? tray_decode_get_marked_charset (chunk, size) : NULL;

      is_first = FALSE;
      if (charset != NULL && !g_str_equal (charset, "UTF-8"))
        {
          size = take_whole_input (self, chunk, size);
          break;
        }
      take_chunk (self, chunk, size);
      deliver_answers (self);
    }

  if (size < 0)
    {
      g_autoptr (GError) error = g_error_new (
          G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not read the input: %s"), g_strerror (errno));

      tray_cli_fail (self->cli, error);
    }
  else if (unfinished->len > 0 && self->cli->status != TRAY_EXIT_FAILED)
    answer_line (self, unfinished->str, unfinished->len);
}

void
tray_cli_answer_lines (TrayCli *cli,
                       TrayCliAnswerFunc answer,
                       TrayCliDeliverFunc deliver,
                       gpointer user_data)
{
  g_autofree char *text = g_strjoinv (" ", cli->words);
  Reader reader = { cli, answer, deliver, user_data, .reads_input = g_str_equal (text, "-") };

  if (cli->words[0] == NULL)
    tray_cli_refuse (
        cli, _ ("Give a line of dice, such as “2d6+3”, or “-” to read lines from standard input."));
  else if (reader.reads_input)
    answer_standard_input (&reader);
  else
    answer_line (&reader, text, strlen (text));
  deliver_answers (&reader);
}

#include "config.h"

#include "base/dice-limits.h"
#include "io/tray-decode.h"
#include "io/tray-json.h"
#include "tray-cli.h"

#include <gio/gunixinputstream.h>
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

/* UTF-16 is a file that Windows wrote, and no conversation, so its answers can wait for its end. */
static void
take_whole_input (Reader *self, GInputStream *input, GError **error)
{
  g_autofree char *text = tray_decode_stream (input, G_MAXINT, NULL, error);

  if (text != NULL)
    take_chunk (self, text, strlen (text));
}

static void
answer_standard_input (Reader *self)
{
  g_autoptr (GString) unfinished = self->unfinished = g_string_new (NULL);
  g_autoptr (GInputStream) unbuffered = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GInputStream) input = g_buffered_input_stream_new_sized (unbuffered, CHUNK_SIZE);
  GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM (input);
  g_autoptr (GError) error = NULL;

  for (gboolean is_first = TRUE; self->cli->status != TRAY_EXIT_FAILED &&
                                 g_buffered_input_stream_fill (buffer, -1, NULL, &error) > 0;
       is_first = FALSE)
    {
      gsize size;
      const char *chunk = g_buffered_input_stream_peek_buffer (buffer, &size);
      const char *charset = is_first ? tray_decode_get_marked_charset (chunk, size) : NULL;

      if (charset != NULL && !g_str_equal (charset, "UTF-8"))
        {
          take_whole_input (self, input, &error);
          break;
        }
      take_chunk (self, chunk, size);
      deliver_answers (self);
      g_input_stream_skip (input, size, NULL, NULL);
    }

  if (error != NULL)
    tray_cli_fail (self->cli, error);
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

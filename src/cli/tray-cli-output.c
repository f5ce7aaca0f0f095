#include "config.h"

#include "io/tray-json.h"
#include "sets/tray-set.h"
#include "tray-cli.h"

#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

/* Characters of a long line to show on either side of the start of an error. */
#define CONTEXT 36

/* Unlike stdio, this waits on the non-blocking pipe that a bot may hand over, and unlike
 * g_printerr(), it leaves UTF-8 whole in the C locale. */
static gboolean
write_text (int fd, const GString *text, GError **error)
{
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (fd, FALSE);

  return g_output_stream_write_all (stream, text->str, text->len, NULL, NULL, error);
}

gboolean
tray_cli_flush (TrayCli *cli)
{
  g_autoptr (GError) error = NULL;
  gboolean is_written = write_text (STDOUT_FILENO, cli->output, &error);

  g_string_truncate (cli->output, 0);
  if (!is_written)
    {
      tray_cli_warn (cli, _ ("Could not write the output: %s"), error->message);
      cli->status = TRAY_EXIT_FAILED;
    }
  return is_written;
}

static void
append_line (GString *text, const char *format, va_list arguments)
{
  g_autofree char *line = g_strdup_vprintf (format, arguments);

  dice_markup_escape (DICE_MARKUP_TERMINAL, line, -1, text);
  g_string_append_c (text, '\n');
}

void
tray_cli_warn (TrayCli *cli, const char *format, ...)
{
  g_autoptr (GString) text = g_string_new (NULL);
  va_list arguments;

  /* Keep the order on a terminal. With --record, output may not go out before it is recorded. */
  if (cli->output->len > 0 && !cli->record)
    tray_cli_flush (cli);

  va_start (arguments, format);
  append_line (text, format, arguments);
  va_end (arguments);
  write_text (STDERR_FILENO, text, NULL);
}

static void
set_status (TrayCli *cli, TrayExit status)
{
  if (cli->status != TRAY_EXIT_FAILED)
    cli->status = status;
}

static void
begin_json_error (GString *json, const char *code, const char *message)
{
  tray_json_add_key (json, "error");
  g_string_append_c (json, '{');
  tray_json_add_string (json, "code", code);
  tray_json_add_string (json, "message", message);
}

static void
report (TrayCli *cli, TrayExit status, const char *code, const char *message)
{
  set_status (cli, status);
  if (cli->format != TRAY_FORMAT_JSON)
    {
      tray_cli_warn (cli, "%s: %s", g_get_prgname (), message);
      return;
    }

  g_string_append_c (cli->output, '{');
  begin_json_error (cli->output, code, message);
  g_string_append (cli->output, "}}\n");
}

gboolean
tray_cli_refuse (TrayCli *cli, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  report (cli, TRAY_EXIT_REFUSED, "usage", message);
  return FALSE;
}

gboolean
tray_cli_fail (TrayCli *cli, const GError *error)
{
  if (error->domain == DICE_ERROR ||
      g_error_matches (error, TRAY_SET_ERROR, TRAY_SET_ERROR_NOT_FOUND))
    report (cli, TRAY_EXIT_REFUSED, "usage", error->message);
  else
    report (cli, TRAY_EXIT_FAILED, "failed", error->message);
  return FALSE;
}

static gboolean
starts_character (char byte)
{
  return (byte & 0xc0) != 0x80;
}

static guint
count_code_points (const char *text, guint n_bytes)
{
  guint count = 0;

  for (guint i = 0; i < n_bytes; i++)
    count += starts_character (text[i]);
  return count;
}

void
tray_cli_add_json_error (GString *json, const GError *error, guint start, guint end)
{
  begin_json_error (json, dice_error_get_code_name (error), error->message);
  tray_json_add_number (json, "start", start);
  tray_json_add_number (json, "end", end);
  tray_json_add_strings (json, "fixes", dice_error_get_fixes (error));
  g_string_append_c (json, '}');
}

static void
append_json_error (GString *json, const TrayCliLine *line, const GError *error)
{
  DiceSpan span = dice_error_get_span (error);
  guint start = count_code_points (line->text, span.start);
  guint length = count_code_points (line->text + span.start, span.end - span.start);

  g_string_append_c (json, '{');
  tray_json_add_position (json, line->number, 0, 1);
  tray_cli_add_json_error (json, error, start, start + MAX (length, span.end > span.start));
  g_string_append (json, "}\n");
}

/* Appends a piece of a line, and returns how many columns it takes. */
static guint
append_piece (GString *text, const char *piece, gsize length)
{
  gsize start = text->len;
  guint width = 0;

  dice_markup_escape (DICE_MARKUP_TERMINAL, piece, (gssize) length, text);
  for (const char *at = text->str + start; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      width += g_unichar_iszerowidth (c) ? 0 : 1 + g_unichar_iswide (c);
    }
  return width;
}

static gsize
move_by_characters (const TrayCliLine *line, gsize offset, int n)
{
  for (; n < 0 && offset > 0; n += starts_character (line->text[offset]))
    offset--;
  for (; n > 0 && offset < line->length;
       n -= offset < line->length && starts_character (line->text[offset]))
    offset++;
  return offset;
}

static void
append_caret (GString *text, const TrayCliLine *line, DiceSpan span)
{
  gsize first = move_by_characters (line, span.start, -CONTEXT),
        last = move_by_characters (line, span.start, CONTEXT);
  gsize end = MIN (span.end, last);
  guint indent = append_piece (text, first > 0 ? "  …" : "  ", first > 0 ? strlen ("  …") : 2);
  guint width;

  indent += append_piece (text, line->text + first, span.start - first);
  width = append_piece (text, line->text + span.start, end - span.start);
  append_piece (text, line->text + end, last - end);
  g_string_append_printf (text, "%s\n%*s^", last < line->length ? "…" : "", (int) indent, "");
  for (guint i = 1; i < width; i++)
    g_string_append_c (text, '^');
  g_string_append_c (text, '\n');
}

void
tray_cli_refuse_line (TrayCli *cli, const TrayCliLine *line, const GError *error)
{
  g_autoptr (GString) caret = NULL;

  set_status (cli, TRAY_EXIT_REFUSED);
  if (cli->format == TRAY_FORMAT_JSON)
    {
      append_json_error (cli->output, line, error);
      return;
    }

  if (g_str_equal (cli->words[0], "-"))
    /* Translators: a line number, and a sentence on what is wrong there. */
    tray_cli_warn (cli, _ ("Line %1$ld: %2$s"), (long) line->number, error->message);
  else
    tray_cli_warn (cli, "%s", error->message);

  /* An amendment has no line to point at. */
  if (line->length == 0)
    return;

  caret = g_string_new (NULL);
  append_caret (caret, line, dice_error_get_span (error));
  write_text (STDERR_FILENO, caret, NULL);

  for (const char *const *fix = dice_error_get_fixes (error); *fix != NULL; fix++)
    tray_cli_warn (cli, _ ("Try: %s"), *fix);
}

void
tray_cli_print_hints (TrayCli *cli, const DiceCommand *command)
{
  g_autoptr (GHashTable) printed = NULL;

  for (guint i = 0; i < command->n_rolls; i++)
    for (const char *const *hint = command->rolls[i].hints; *hint != NULL; hint++)
      {
        if (printed == NULL)
          printed = g_hash_table_new (g_str_hash, g_str_equal);
        if (g_hash_table_add (printed, (gpointer) *hint))
          tray_cli_warn (cli, _ ("Hint: %s"), *hint);
      }
}

void
tray_cli_print_line (TrayCli *cli, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  append_line (cli->output, format, arguments);
  va_end (arguments);
}

void
tray_cli_print_file (TrayCli *cli, const char *text)
{
  g_auto (GStrv) lines = NULL;

  if (!isatty (STDOUT_FILENO))
    {
      g_string_append (cli->output, text);
      return;
    }

  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL && (**line != '\0' || line[1] != NULL); line++)
    tray_cli_print_line (cli, "%s", *line);
}

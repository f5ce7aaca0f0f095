#include "config.h"

#include "io/tray-json.h"
#include "scan/dice-scan.h"
#include "tray-cli.h"

#include <glib/gi18n.h>

/* A place in the text, which only moves forward. */
typedef struct
{
  const char *text;
  guint byte;
  guint code_point;
  /* From 1. */
  guint line;
} Cursor;

static void
move_to (Cursor *cursor, guint byte)
{
  for (; cursor->byte < byte; cursor->byte++)
    {
      cursor->code_point += (cursor->text[cursor->byte] & 0xc0) != 0x80;
      cursor->line += cursor->text[cursor->byte] == '\n';
    }
}

static void
print_json (GString *json, const DiceFind *find, const char *words, guint start, guint end)
{
  g_string_append_c (json, '{');
  tray_json_add_number (json, "start", start);
  tray_json_add_number (json, "end", end);
  tray_json_add_string (json, "text", words);
  tray_json_add_string (json, "roll", find->roll);
  tray_json_add_string (json, "name", find->name);

  if (find->error == NULL)
    {
      tray_json_add_string (json, "kind", dice_kind_to_string (find->kind));
      tray_json_add_boolean (json, "partial", find->is_partial);
    }
  else
    tray_cli_add_json_error (json, find->error, start, end);
  g_string_append (json, "}\n");
}

static void
print_text (TrayCli *cli, const DiceFind *find, char *words, guint line)
{
  g_strdelimit (words, "\n\t", ' ');
  if (find->error != NULL)
    {
      /* Translators: a line number, the words of a roll there, and what is wrong with them */
      tray_cli_warn (cli, _ ("Line %1$u, “%2$s”: %3$s"), line, words, find->error->message);
      return;
    }

  g_string_append_printf (cli->output, "%u\t", line);
  dice_markup_escape (cli->markup, words, -1, cli->output);
  g_string_append_c (cli->output, '\t');
  dice_markup_escape (cli->markup, find->roll, -1, cli->output);
  g_string_append (cli->output, find->is_partial ? " …" : "");
  if (find->name != NULL)
    {
      g_string_append_c (cli->output, '\t');
      dice_markup_escape (cli->markup, find->name, -1, cli->output);
    }
  g_string_append_c (cli->output, '\n');
}

static void
print_finds (TrayCli *cli, const char *text)
{
  g_autoptr (GArray) finds = dice_scan (text, -1, cli->scope);
  Cursor end = { .text = text, .line = 1 };

  for (guint i = 0; i < finds->len && cli->status != TRAY_EXIT_FAILED; i++)
    {
      const DiceFind *find = &g_array_index (finds, DiceFind, i);
      g_autofree char *words =
          g_strndup (text + find->span.start, find->span.end - find->span.start);
      Cursor start;

      move_to (&end, find->span.start);
      start = end;
      move_to (&end, find->span.end);

      if (find->error != NULL)
        cli->status = TRAY_EXIT_REFUSED;
      if (cli->format == TRAY_FORMAT_JSON)
        print_json (cli->output, find, words, start.code_point, end.code_point);
      else
        print_text (cli, find, words, start.line);
    }
}

void
tray_cli_scan (TrayCli *cli)
{
  g_autofree char *text = NULL;

  if (g_strv_length (cli->words) != 1)
    {
      tray_cli_refuse (cli, "%s", _ ("Name one file, or - for standard input."));
      return;
    }

  if ((text = tray_cli_read_note (cli, cli->words[0])) != NULL)
    print_finds (cli, text);
}

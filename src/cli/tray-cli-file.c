#include "io/tray-decode.h"
#include "notes/tray-note-file.h"
#include "tray-cli.h"

#include <gio/gunixinputstream.h>
#include <unistd.h>

char *
tray_cli_read_file (const char *path, gsize max_bytes, GError **error)
{
  g_autoptr (GInputStream) input = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_str_equal (path, "-"))
    {
      input = g_unix_input_stream_new (STDIN_FILENO, FALSE);
      return tray_decode_stream (input, max_bytes, NULL, error);
    }
  file = g_file_new_for_path (path);
  return tray_decode_file (file, max_bytes, error);
}

char *
tray_cli_read_note (TrayCli *cli, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = tray_cli_read_file (path, TRAY_NOTE_MAX_BYTES, &error);
  char *text = contents != NULL ? tray_note_text_from_file (path, contents, &error) : NULL;

  if (text == NULL)
    tray_cli_fail (cli, error);
  return text;
}

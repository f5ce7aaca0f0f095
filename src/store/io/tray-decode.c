#include "config.h"

#include "io/tray-decode.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <libxml/HTMLtree.h>
#include <libxml/xpath.h>

#define UTF8_MARK "\xef\xbb\xbf"
#define DOS_END_OF_FILE '\x1a'
#define READ_SIZE 65536

/* A page declares its charset in its head, though not always as early as it should. */
#define HTML_HEAD_BYTES 65536

/* Browsers read these labels as the larger charset, and pages rely on that for their dashes. */
static const char *const supersets[][2] = {
  { "iso-8859-1", "windows-1252" }, { "latin1", "windows-1252" }, { "us-ascii", "windows-1252" },
  { "shift_jis", "cp932" },         { "gb2312", "gb18030" },      { "euc-kr", "cp949" },
};

const char *
tray_decode_get_marked_charset (const void *data, gsize length)
{
  if (length >= 4 &&
      (memcmp (data, "\xff\xfe\0\0", 4) == 0 || memcmp (data, "\0\0\xfe\xff", 4) == 0))
    return "UTF-32";
  if (length >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    return "UTF-16";
  return length >= 3 && memcmp (data, UTF8_MARK, 3) == 0 ? "UTF-8" : NULL;
}

/* What a <meta> element declares, or NULL. */
static char *
dup_html_charset (const char *data, gsize length)
{
  const int options =
      HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC;
  xmlDoc *head =
      htmlReadMemory (data, (int) MIN (length, HTML_HEAD_BYTES), NULL, "ISO-8859-1", options);
  xmlXPathContext *context = xmlXPathNewContext (head);
  xmlXPathObject *attribute = xmlXPathEval (BAD_CAST "string(//meta/@charset)", context);
  const xmlChar *label = attribute != NULL && *attribute->stringval != '\0'
                             ? attribute->stringval
                             : htmlGetMetaEncoding (head);
  char *charset = label != NULL ? g_strstrip (g_ascii_strdown ((const char *) label, -1)) : NULL;

  xmlXPathFreeObject (attribute);
  xmlXPathFreeContext (context);
  xmlFreeDoc (head);
  return charset;
}

static char *
dup_charset (const char *data, gsize length)
{
  const char *marked = tray_decode_get_marked_charset (data, length);
  g_autofree char *declared = NULL;

  if (marked != NULL)
    return g_strdup (marked);

  /* An editor that saves a page as UTF-8 leaves its <meta> alone. ISO-2022 is ASCII with escapes.
   */
  xmlInitParser ();
  if (!g_utf8_validate_len (data, length, NULL) || memchr (data, '\x1b', length) != NULL)
    declared = dup_html_charset (data, length);
  /* A <meta> that could be read as ASCII is not in UTF-16, whatever it says. */
  if (declared == NULL || *declared == '\0' || g_str_has_prefix (declared, "utf"))
    return g_strdup ("UTF-8");

  for (gsize i = 0; i < G_N_ELEMENTS (supersets); i++)
    if (g_str_equal (declared, supersets[i][0]))
      return g_strdup (supersets[i][1]);
  return g_steal_pointer (&declared);
}

/* Removes what belongs to the file and not to its text. */
static void
tidy_in_place (char *text)
{
  const char *from = text;
  char *to = text;

  if (g_str_has_prefix (from, UTF8_MARK))
    from += strlen (UTF8_MARK);

  for (; *from != '\0'; from++)
    {
      if (from[0] == '\r' && from[1] == '\n')
        continue;
      if (from[0] == DOS_END_OF_FILE && from[1] == '\0')
        break;
      *to++ = (char) (*from == '\r' ? '\n' : *from);
    }
  *to = '\0';
}

char *
tray_decode_text (const void *data, gsize length, GError **error)
{
  g_autofree char *charset = NULL;
  g_autofree char *text = NULL;
  gsize text_length = 0;

  g_return_val_if_fail (data != NULL || length == 0, NULL);

  if (length == 0)
    return g_strdup ("");

  charset = dup_charset (data, length);
  text = g_convert (data, (gssize) length, "UTF-8", charset, NULL, &text_length, NULL);
  if (text == NULL || !g_utf8_validate_len (text, text_length, NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("This is not a text file in UTF-8. If it is text, open it in an "
                              "editor and save it as UTF-8."));
      return NULL;
    }

  tidy_in_place (text);
  return g_steal_pointer (&text);
}

char *
tray_decode_stream (GInputStream *stream,
                    gsize max_bytes,
                    GCancellable *cancellable,
                    GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autofree guint8 *buffer = g_malloc (READ_SIZE);
  g_autofree char *limit = NULL;

  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  while (bytes->len <= max_bytes)
    {
      gssize n_read = g_input_stream_read (stream, buffer, READ_SIZE, cancellable, error);

      if (n_read < 0)
        return NULL;
      if (n_read == 0)
        return tray_decode_text (bytes->data, bytes->len, error);
      g_byte_array_append (bytes, buffer, n_read);
    }

  limit = g_format_size (max_bytes);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               /* Translators: %s is a size, such as “1.0 MB”. */
               _ ("The file is larger than %s."), limit);
  return NULL;
}

GFileInputStream *
tray_open_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  GFileInputStream *stream;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  stream = g_file_read (file, cancellable, &cause);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) && g_getenv ("FLATPAK_ID") != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 /* Translators: each %s is a part of a command. */
                 _ ("The Flatpak cannot see it. Use “%s”, and write the file as “%s”."),
                 "flatpak run --file-forwarding", "@@ FILE @@");
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return stream;
}

char *
tray_decode_file (GFile *file, gsize max_bytes, GError **error)
{
  g_autoptr (GFileInputStream) stream = tray_open_file (file, NULL, error);

  if (stream == NULL)
    return NULL;
  return tray_decode_stream (G_INPUT_STREAM (stream), max_bytes, NULL, error);
}

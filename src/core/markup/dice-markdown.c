#include "markup/dice-markdown.h"

#include "markup/dice-bytes.h"

gboolean
dice_is_blank_line (const char *p, const char *end)
{
  if (*p != '\n')
    return FALSE;
  p = dice_skip (p + 1, end, " \t\r");
  return p == end || *p == '\n';
}

gboolean
dice_is_delimiter_row (const char *start, const char *end)
{
  return dice_skip (start, end, "-|:= ") == end && dice_skip (start, end, "|: ") < end;
}

gboolean
dice_star_multiplies (const char *text, const char *star, const char *end)
{
  const char *before = star;
  const char *after = star + 1;

  if (before > text && before[-1] == '\\')
    before--;
  if (before > text && after < end && before[-1] == ' ' && *after == ' ')
    {
      before--;
      after++;
    }
  if (before == text || after == end)
    return FALSE;

  return (g_ascii_isdigit (before[-1]) || before[-1] == ')' || before[-1] == '%' ||
          before[-1] == '`') &&
         (g_ascii_isdigit (*after) || *after == '(' || *after == '@' ||
          (*after == 'd' && after + 1 < end && g_ascii_isdigit (after[1])));
}

const char *
dice_find_link_end (const char *p, const char *end)
{
  if (end - p < 3 || *p != '(' || g_ascii_isdigit (p[1]))
    return NULL;

  for (; p < end && *p != ']' && !g_ascii_isspace (*p); p++)
    if (*p == ')')
      return p + 1;
  return NULL;
}

const char *
dice_find_bracketed_end (const char *p, const char *end, const char **words)
{
  guint depth = 0;

  if (!dice_starts_with (p, end, "[["))
    return NULL;

  for (*words = p += 2; p + 1 < end && !dice_is_blank_line (p, end); p++)
    if (*p == '[' && (p[1] == '[' || p[-1] == '['))
      return NULL;
    else if (*p == '[')
      depth++;
    else if (*p == ']' && depth > 0)
      depth--;
    else if (*p == ']')
      return p[1] == ']' ? p + 2 : NULL;
    else if (*p == '|' && depth == 0)
      *words = p + 1;
  return NULL;
}

const char *
dice_find_element_end (const char *p, const char *end, gboolean (*matches) (const DiceTag *))
{
  guint depth = 0;
  DiceTag open;
  DiceTag tag;

  if (!dice_html_read_tag (p, end, &open) || !matches (&open))
    return NULL;

  for (p = open.end; p < end && !dice_is_blank_line (p, end); p++)
    {
      if (!dice_html_read_tag (p, end, &tag) || tag.name != open.name)
        continue;
      if (matches (&tag))
        break;
      if (!tag.is_closing)
        depth++;
      else if (depth-- == 0)
        return tag.end;
    }
  return NULL;
}

const char *
dice_find_hidden_end (const char *text, const char *p, const char *end)
{
  if (dice_starts_with (p, end, "<!--"))
    {
      for (p += 2; p < end && !dice_starts_with (p, end, "<!--"); p++)
        if (dice_starts_with (p, end, "-->"))
          return p + 3;
      return NULL;
    }

  /* Obsidian's. Only one that opens on a line of its own may hold paragraphs. */
  if (dice_starts_with (p, end, "%%") && (p == text || g_ascii_isspace (p[-1])))
    {
      gboolean is_block = dice_starts_with (p, end, "%%\n") && (p == text || p[-1] == '\n');

      for (p += 2; p < end && (is_block || !dice_is_blank_line (p, end)); p++)
        if (dice_starts_with (p, end, "%%"))
          return p + 2;
      return NULL;
    }
  return dice_find_element_end (p, end, dice_html_is_hidden);
}

const char *
dice_find_struck_end (const char *text, const char *p, const char *end)
{
  if (!dice_starts_with (p, end, "~~"))
    return dice_find_element_end (p, end, dice_html_is_struck);
  if (p + 2 == end || p[2] == '~' || g_ascii_isspace (p[2]) ||
      (p > text && (p[-1] == '~' || p[-1] == '\\')))
    return NULL;

  for (p += 2; p < end && !dice_is_blank_line (p, end); p++)
    if (dice_starts_with (p, end, "~~"))
      return g_ascii_isspace (p[-1]) ? NULL : p + 2;
  return NULL;
}

/* After the marks of emphasis or code at @p, or NULL if the character there is text. */
static const char *
find_marks_end (const char *start, const char *p, const char *end)
{
  const char *after = p;
  gboolean is_first = p == start || p[-1] == ' ';

  if (*p != '*' && *p != '_' && *p != '`')
    return NULL;
  while (after < end && *after == *p)
    after++;

  if (is_first && (after == end || *after == ' '))
    return NULL;
  if (*p == '_' && !is_first && after < end && g_ascii_isalnum (p[-1]) && g_ascii_isalnum (*after))
    return NULL;
  return *p == '*' && dice_star_multiplies (start, p, end) ? NULL : after;
}

static void
append_char (GString *text, gunichar c)
{
  if (!g_unichar_isspace (c) && !g_unichar_iscntrl (c))
    g_string_append_unichar (text, c);
  else if (text->len > 0 && text->str[text->len - 1] != ' ')
    g_string_append_c (text, ' ');
}

char *
dice_markdown_dup_text (const char *start, const char *end, gboolean keeps_brackets)
{
  GString *text = g_string_new (NULL);
  const char *wiki_link_end = NULL;
  gssize open_bracket = -1;

  for (const char *p = start, *next; p < end; p = next)
    {
      const char *words;
      DiceTag tag;

      if ((next = dice_find_hidden_end (start, p, end)) != NULL ||
          (next = dice_find_struck_end (start, p, end)) != NULL ||
          (next = find_marks_end (start, p, end)) != NULL)
        continue;

      if ((next = dice_find_bracketed_end (p, end, &words)) != NULL && keeps_brackets)
        while (p < next)
          append_char (text, dice_html_read_char (&p, next));
      else if (next != NULL)
        {
          wiki_link_end = next;
          next = words;
        }
      else if (wiki_link_end != NULL && wiki_link_end - p == 2)
        next = wiki_link_end;
      else if (dice_html_read_tag (p, end, &tag))
        {
          if (tag.kind != DICE_TAG_INLINE)
            append_char (text, ' ');
          next = tag.end;
        }
      else if (*p == ']' && open_bracket >= 0 && (next = dice_find_link_end (p + 1, end)) != NULL)
        {
          g_string_erase (text, open_bracket, 1);
          open_bracket = -1;
        }
      else
        {
          if (*p == '[' || *p == ']')
            open_bracket = *p == '[' ? (gssize) text->len : -1;
          next = p + (*p == '\\' && p + 1 < end && g_ascii_ispunct (p[1]));
          append_char (text, dice_html_read_char (&next, end));
        }
    }
  return g_strstrip (g_string_free (text, FALSE));
}

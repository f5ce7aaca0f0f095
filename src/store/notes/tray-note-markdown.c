#include "notes/tray-note-markdown.h"

#include "markup/dice-bytes.h"
#include "markup/dice-markdown.h"

#include <string.h>

/* The Markdown that notes are written in. Unlike in CommonMark a line break stays one, since
 * much of what is pasted is plain text. */

/* Marks that wait for their partner. Bounds how often a byte is styled. */
#define MAX_OPEN_MARKS 12

typedef struct
{
  const char *start;
  const char *end;
  /* '*', '_', '~' or '`'; or '<' for a tag, which has a style of its own. */
  char kind;
  TrayStyle style;
} OpenMark;

typedef struct
{
  const char *text;
  const char *end;
  guint32 *styles;
  OpenMark open[MAX_OPEN_MARKS];
  guint n_open;
  const char *open_bracket;
  gboolean in_fence;
  /* The last line, if it was plain text or a row of a table. */
  const char *last_line;
  /* Whether this line is in a table that has had its delimiter row. */
  gboolean in_table_body;
} Marker;

static void
mark (Marker *self, const char *start, const char *end, guint style)
{
  for (; start < end; start++)
    self->styles[start - self->text] |= style;
}

static void
push_mark (Marker *self, OpenMark open)
{
  if (self->n_open == MAX_OPEN_MARKS)
    memmove (self->open, self->open + 1, --self->n_open * sizeof (OpenMark));
  self->open[self->n_open++] = open;
}

/* The innermost of its kind; those inside it never close. */
static OpenMark *
find_mark (Marker *self, char kind, TrayStyle style)
{
  for (guint i = self->n_open; i > 0; i--)
    if (self->open[i - 1].kind == kind && self->open[i - 1].style == style)
      {
        self->n_open = i;
        return &self->open[i - 1];
      }
  return NULL;
}

static TrayStyle
get_mark_style (char kind, gssize length)
{
  if (kind == '`')
    return TRAY_STYLE_CODE;
  if (kind == '~')
    return TRAY_STYLE_STRUCK;
  return length == 2 ? TRAY_STYLE_STRONG : TRAY_STYLE_EMPHASIS;
}

/* Pairs as much of the run as it can with open marks, and returns the start of the rest. */
static const char *
close_marks (Marker *self, const char *start, const char *end)
{
  OpenMark *open;

  while (start < end && (open = find_mark (self, *start, 0)) != NULL)
    {
      gssize length = MIN (MIN (end - start, open->end - open->start), 2);

      mark (self, open->end, start, get_mark_style (*start, length));
      mark (self, open->end - length, open->end, TRAY_SHOW_NOTHING);
      mark (self, start, start + length, TRAY_SHOW_NOTHING);
      start += length;
      open->end -= length;
      if (open->end == open->start)
        self->n_open--;
    }
  return start;
}

static const char *
read_marks (Marker *self, const char *start, const char *line_end)
{
  const char kind[] = { *start, '\0' };
  const char *end = dice_skip (start, line_end, kind);
  char before = start > self->text ? start[-1] : ' ';
  char after = end < line_end ? *end : ' ';
  gboolean in_word = g_ascii_isalnum (before) && g_ascii_isalnum (after);

  if (end - start > 3 || (*start == '_' && in_word) || (*start == '~' && end - start != 2) ||
      (*start == '*' && dice_star_multiplies (self->text, start, self->end)))
    return end;

  if (!g_ascii_isspace (before) &&
      !(g_ascii_ispunct (before) && strchr ("(*_", before) != NULL && g_ascii_isalnum (after)))
    start = close_marks (self, start, end);
  if (start < end && !g_ascii_isspace (after))
    push_mark (self, (OpenMark){ start, end, *start });
  return end;
}

static TrayStyle
get_tag_style (const char *name)
{
  if (g_str_equal (name, "b") || g_str_equal (name, "strong") || g_str_equal (name, "th") ||
      g_str_equal (name, "caption"))
    return TRAY_STYLE_STRONG;
  if (g_str_equal (name, "i") || g_str_equal (name, "em"))
    return TRAY_STYLE_EMPHASIS;
  return name[0] == 'h' && g_ascii_isdigit (name[1]) ? TRAY_STYLE_SUBHEADING : 0;
}

/* The page takes the tags out. */
static const char *
read_tag (Marker *self, const char *start)
{
  const char *struck_end = dice_find_struck_end (self->text, start, self->end);
  const OpenMark *open;
  TrayStyle style;
  DiceTag tag;

  if (!dice_html_read_tag (start, self->end, &tag))
    return start + 1;

  if (struck_end != NULL)
    mark (self, start, struck_end, TRAY_STYLE_STRUCK);
  style = get_tag_style (tag.name);
  if (style != 0 && !tag.is_closing)
    push_mark (self, (OpenMark){ start, tag.end, '<', style });
  else if (style != 0 && (open = find_mark (self, '<', style)) != NULL)
    {
      mark (self, open->end, start, style);
      self->n_open--;
    }
  return tag.end;
}

static const char *
read_link_end (Marker *self, const char *close)
{
  const char *open = g_steal_pointer (&self->open_bracket);
  const char *end = open != NULL ? dice_find_link_end (close + 1, self->end) : NULL;

  if (end == NULL)
    return close + 1;

  mark (self, open > self->text && open[-1] == '!' ? open - 1 : open, open + 1, TRAY_SHOW_NOTHING);
  mark (self, close, end, TRAY_SHOW_NOTHING);
  return end;
}

/* Of a wiki's link, only the words remain. */
static const char *
read_link_start (Marker *self, const char *open)
{
  const char *words;
  const char *end = dice_find_bracketed_end (open, self->end, &words);

  self->open_bracket = end == NULL ? open : NULL;
  if (end == NULL)
    return open + 1;

  mark (self, open, words, TRAY_SHOW_NOTHING);
  mark (self, end - 2, end, TRAY_SHOW_NOTHING);
  return words;
}

static void
read_inline (Marker *self, const char *p, const char *end, gboolean is_row)
{
  const char *hidden_end;

  while (p < end)
    if (self->styles[p - self->text] & (TRAY_SHOW_NOTHING | TRAY_SHOW_VERBATIM))
      p++;
    else if (*p == '\\' && p + 1 < self->end && (g_ascii_ispunct (p[1]) || p[1] == '\n'))
      {
        mark (self, p, p + 1, TRAY_SHOW_NOTHING);
        p += 2;
      }
    else if ((*p == '<' || *p == '%') &&
             (hidden_end = dice_find_hidden_end (self->text, p, self->end)) != NULL)
      mark (self, p, hidden_end, TRAY_SHOW_NOTHING);
    else if (*p == '*' || *p == '_' || *p == '~' || *p == '`')
      p = read_marks (self, p, end);
    else if (*p == '<')
      p = read_tag (self, p);
    else if (*p == '[')
      p = read_link_start (self, p);
    else if (*p == ']')
      p = read_link_end (self, p);
    else
      {
        if (*p == '|' && is_row)
          mark (self, p, p + 1, TRAY_SHOW_TAB);
        p++;
      }
}

/* Whether the line holds only bytes of @set, and @needed at least three times. */
static gboolean
is_rule (const char *start, const char *end, const char *set, char needed)
{
  guint n_needed = 0;

  if (dice_skip (start, end, set) != end)
    return FALSE;
  for (; start < end; start++)
    n_needed += *start == needed;
  return n_needed >= 3;
}

/* Further down a table, "| - | - |" is a row of empty cells. */
static gboolean
is_delimiter_row (const Marker *self, const char *start, const char *end)
{
  return dice_is_delimiter_row (start, end) && memchr (start, '|', end - start) != NULL &&
         (!self->in_table_body || g_strstr_len (start, end - start, "--") != NULL);
}

/* A line of dashes or the like, which is not shown. It may make a heading of the line above. */
static gboolean
read_rule (Marker *self, const char *line, const char *start, const char *end)
{
  guint style_above = 0;

  if (is_rule (start, end, "= ", '='))
    style_above = TRAY_STYLE_TITLE;
  else if (is_rule (start, end, "- ", '-'))
    style_above = TRAY_STYLE_HEADING;
  else if (is_delimiter_row (self, start, end))
    style_above = TRAY_STYLE_STRONG;
  else if (!is_rule (start, end, "* ", '*') && !is_rule (start, end, "_ ", '_'))
    return FALSE;

  self->in_table_body = style_above == TRAY_STYLE_STRONG;
  if (self->last_line != NULL && style_above != 0)
    {
      mark (self, self->last_line, line, style_above);
      end = MIN (end + 1, self->end);
    }
  mark (self, line, end, TRAY_SHOW_NOTHING);
  return TRUE;
}

static gboolean
read_heading (Marker *self, const char *line, const char *start, const char *end)
{
  static const TrayStyle styles[] = { TRAY_STYLE_TITLE, TRAY_STYLE_HEADING, TRAY_STYLE_SUBHEADING };
  const char *words = dice_skip (start, end, "#");
  gssize level = words - start;

  if (level < 1 || level > 6 || words == end || *words != ' ')
    return FALSE;

  self->n_open = 0;
  mark (self, line, dice_skip (words, end, " "), TRAY_SHOW_NOTHING);
  mark (self, words, end, styles[MIN (level, 3) - 1]);
  read_inline (self, words, end, FALSE);
  return TRUE;
}

static void
read_line (Marker *self, const char *line, const char *end)
{
  const char *start = dice_skip (line, end, " \t>");
  const char *plain_line = NULL;
  gboolean is_fence =
      dice_starts_with (start, end, "```") && memchr (start + 3, '`', end - start - 3) == NULL;

  if (is_fence)
    {
      self->in_fence = !self->in_fence;
      mark (self, line, MIN (end + 1, self->end), TRAY_SHOW_NOTHING);
      return;
    }
  if (self->in_fence)
    {
      mark (self, line, end, TRAY_STYLE_CODE);
      return;
    }

  if (memchr (line, '>', start - line) != NULL)
    {
      mark (self, line, start, TRAY_SHOW_NOTHING);
      mark (self, start, end, TRAY_STYLE_QUOTE);
    }

  if (start == end)
    self->n_open = 0;
  else if (!read_rule (self, line, start, end) && !read_heading (self, line, start, end))
    {
      /* A line that starts with "+ " may be the rest of a roll. */
      if (end - start > 2 && strchr ("-*+", *start) != NULL && start[1] == ' ' &&
          !(self->styles[start - self->text] & TRAY_STYLES_ROLL))
        {
          mark (self, line, end, TRAY_STYLE_ITEM);
          mark (self, start, start + 1, TRAY_SHOW_BULLET);
        }
      else
        plain_line = line;
      if (*start == '|')
        mark (self, line, end, TRAY_STYLE_ROW);
      read_inline (self, start, end, (self->styles[start - self->text] & TRAY_STYLE_ROW) != 0);
    }
  self->last_line = plain_line;
}

void
tray_markdown_mark (const char *text, gsize length, guint32 *styles)
{
  Marker self = { .text = text, .end = text + length };

  self.styles = styles;
  while (text < self.end)
    {
      const char *end = memchr (text, '\n', self.end - text);

      end = end != NULL ? end : self.end;
      read_line (&self, text, end);
      if (memchr (text, '|', end - text) == NULL)
        self.in_table_body = FALSE;
      text = end + 1;
    }
}

#include "scan/dice-glyph.h"

#include "markup/dice-html.h"
#include "markup/dice-markdown.h"

#include <string.h>

/* A paragraph with more glyphs ends with its next sentence, which keeps memory in bounds. */
#define LONG_PARAGRAPH 20000

typedef struct
{
  GArray *glyphs;
  const char *text;
  const char *p;
  const char *end;
  DiceGap gap;
  /* The index of the last `[`, which may turn out to open a link; or -1. */
  gssize open_bracket;
  /* After the `[[page|words]]` whose words are being read; or NULL. */
  const char *wiki_link_end;
} Reader;

static gunichar
fold_sign (gunichar c)
{
  if (c >= 0xff01 && c <= 0xff5e) /* Full-width ASCII */
    return c - 0xff01 + '!';

  switch (c)
    {
    case 0x2010: /* Hyphen */
    case 0x2011: /* No-break hyphen */
    case 0x2043: /* Hyphen bullet */
    case 0xfe63: /* Small hyphen */
      return '-';
    case 0x02d7: /* Modifier minus */
    case 0x2796: /* Heavy minus */
      return DICE_MINUS_SIGN;
    case 0x2012: /* Figure dash */
      return DICE_EN_DASH;
    case 0x2015: /* Horizontal bar */
      return DICE_EM_DASH;
    case 0x2217: /* Asterisk operator */
    case 0x2715: /* Multiplication X */
    case 0x2a2f: /* Cross product */
      return DICE_TIMES_SIGN;
    case 0x2044: /* Fraction slash */
      return '/';
    case 0x2019:
      return '\'';
    case 0x2266:
      return 0x2264;
    case 0x2267:
      return 0x2265;
    default:
      return c;
    }
}

static DiceGlyph *
last_glyph (const Reader *self)
{
  GArray *glyphs = self->glyphs;

  return glyphs->len > 0 ? &g_array_index (glyphs, DiceGlyph, glyphs->len - 1) : NULL;
}

/* Adds a glyph for the text up to @end. */
static void
add (Reader *self, gunichar c, const char *end)
{
  DiceGlyph glyph = { c, self->gap, { self->p - self->text, end - self->text } };

  if (c == '[')
    self->open_bracket = self->glyphs->len;
  g_array_append_val (self->glyphs, glyph);
  self->gap = 0;
  self->p = end;
}

static void
skip (Reader *self, DiceGap gap, const char *end)
{
  self->gap |= gap;
  self->p = end;
}

static void
read_star (Reader *self)
{
  const char *p = self->p;
  gboolean is_alone =
      p + 1 < self->end && p[1] == ' ' && (p == self->text || g_ascii_isspace (p[-1]));
  /* Escaped, it is no emphasis; but after a word and before a space it marks a footnote. */
  gboolean is_escaped = p > self->text && p[-1] == '\\' && p + 1 < self->end &&
                        (p[1] != ' ' || (self->gap & DICE_GAP_SPACE)) &&
                        !(self->gap & DICE_GAP_LINE);

  if (dice_star_multiplies (self->text, p, self->end) || is_escaped ||
      (is_alone && !(self->gap & DICE_GAP_LINE)))
    add (self, DICE_TIMES_SIGN, p + 1);
  else if (is_alone)
    add (self, 0x2022, p + 1); /* Bullet */
  else
    skip (self, DICE_GAP_MARKUP, p + 1);
}

/* Inside a word, as in file_4d6_old, it is a letter. */
static void
read_underscore (Reader *self)
{
  const char *p = self->p;

  if (p > self->text && g_ascii_isalnum (p[-1]) && p + 1 < self->end && g_ascii_isalnum (p[1]))
    add (self, '_', p + 1);
  else
    skip (self, DICE_GAP_MARKUP, p + 1);
}

/* After the `{caption}` that Foundry allows at @p; else @p. */
static const char *
skip_caption (const char *p, const char *end)
{
  if (p < end && *p == '{')
    for (const char *close = p + 1; close < end && *close != '\n' && *close != '{'; close++)
      if (*close == '}')
        return close + 1;
  return p;
}

static void
read_open_bracket (Reader *self)
{
  const char *p = self->p;
  const char *words;
  const char *end = dice_find_bracketed_end (p, self->end, &words);

  if (end == NULL)
    add (self, '[', p + 1);
  else if (words == p + 2)
    add (self, DICE_GLYPH_BRACKETED, skip_caption (end, self->end));
  else
    {
      self->wiki_link_end = end;
      skip (self, DICE_GAP_MARKUP, words);
    }
}

/* Of a link, only the words remain. */
static void
read_close_bracket (Reader *self)
{
  const char *end = self->open_bracket >= 0 ? dice_find_link_end (self->p + 1, self->end) : NULL;

  if (self->wiki_link_end != NULL && self->wiki_link_end - self->p == 2)
    skip (self, DICE_GAP_MARKUP, self->wiki_link_end);
  else if (end != NULL && self->open_bracket + 1 < (gssize) self->glyphs->len)
    {
      DiceGlyph *bracket = &g_array_index (self->glyphs, DiceGlyph, self->open_bracket);

      bracket[1].gap |= bracket->gap | DICE_GAP_MARKUP;
      g_array_remove_index (self->glyphs, self->open_bracket);
      skip (self, DICE_GAP_MARKUP, end);
    }
  else
    add (self, ']', self->p + 1);

  self->open_bracket = -1;
}

/* After the roll that @tag opens; or if it is never closed, after its first word. */
static const char *
find_span_end (const Reader *self, const DiceTag *tag)
{
  const char *end = dice_find_element_end (self->p, self->end, dice_html_is_roll);

  if (end == NULL)
    for (end = tag->end; end < self->end && *end != '<' && !g_ascii_isspace (*end);)
      end++;
  return end;
}

static void
read_angle_bracket (Reader *self)
{
  DiceTag tag;

  if (!dice_html_read_tag (self->p, self->end, &tag))
    add (self, '<', self->p + 1);
  else if (dice_html_is_roll (&tag))
    add (self, DICE_GLYPH_SPAN, find_span_end (self, &tag));
  else if (tag.kind == DICE_TAG_INLINE)
    skip (self, DICE_GAP_MARKUP, tag.end);
  else if (tag.kind == DICE_TAG_BREAK)
    skip (self, DICE_GAP_SPACE | DICE_GAP_LINE, tag.end);
  else
    add (self, DICE_GLYPH_BARRIER, tag.end);
}

static void
read_character (Reader *self)
{
  const char *next = self->p;
  gunichar written = dice_html_read_char (&next, self->end);
  gunichar c = fold_sign (written);
  DiceGlyph *last = last_glyph (self);

  if (c == 0xa0 || c == 0x2007 || c == 0x2009 || c == 0x202f)
    skip (self, DICE_GAP_SPACE | DICE_GAP_NO_BREAK_SPACE, next);
  else if (c == '\n' || c == '\r' || c == '\t' || c == 0x2028)
    skip (self, DICE_GAP_SPACE | DICE_GAP_LINE, next);
  else if (c <= ' ' || (c >= 0x80 && g_unichar_isspace (c)))
    skip (self, DICE_GAP_SPACE, next);
  else if (c >= 0x80 && g_unichar_type (c) == G_UNICODE_FORMAT)
    skip (self, 0, next);
  else if (c == '-' && last != NULL && last->c == '-' && self->gap == 0)
    {
      /* Typists write -- for a dash, but text from a PDF may repeat one hyphen in three forms. */
      last->c = written == '-' ? DICE_EM_DASH : '-';
      last->span.end = next - self->text;
      self->p = next;
    }
  else
    add (self, c, next);
}

static void
read_next (Reader *self)
{
  const char *p = self->p;
  const char *unseen_end = NULL;

  if (*p == '<' || *p == '%' || *p == '~')
    unseen_end = dice_find_hidden_end (self->text, p, self->end);
  if (unseen_end == NULL && (*p == '<' || *p == '~'))
    unseen_end = dice_find_struck_end (self->text, p, self->end);
  if (unseen_end != NULL)
    {
      skip (self, 0, unseen_end);
      return;
    }

  switch (*p)
    {
    case '*':
      read_star (self);
      break;
    case '_':
      read_underscore (self);
      break;
    case '`':
      skip (self, DICE_GAP_MARKUP, p + 1);
      break;
    case '[':
      read_open_bracket (self);
      break;
    case ']':
      read_close_bracket (self);
      break;
    case '<':
      read_angle_bracket (self);
      break;
    case '>':
      /* At the start of a line it marks a quotation. */
      if (self->gap & DICE_GAP_LINE)
        skip (self, 0, p + 1);
      else
        add (self, '>', p + 1);
      break;
    case '\\':
      /* Markdown's escapes, and its hard line break. */
      if (p + 1 < self->end && (g_ascii_ispunct (p[1]) || p[1] == '\n'))
        skip (self, 0, p + 1);
      else
        add (self, '\\', p + 1);
      break;
    default:
      read_character (self);
    }
}

static gboolean
is_end_of_paragraph (const Reader *self)
{
  if (dice_is_blank_line (self->p, self->end))
    return TRUE;

  return self->glyphs->len > LONG_PARAGRAPH && g_ascii_isspace (*self->p) &&
         (last_glyph (self)->c == '.' || last_glyph (self)->c == '|');
}

gsize
dice_glyphs_read (GArray *glyphs, const char *text, gsize start, gsize length)
{
  Reader self = { glyphs, text, text + start, text + length, DICE_GAP_SPACE | DICE_GAP_LINE, -1 };

  g_array_set_size (glyphs, 0);
  do
    read_next (&self);
  while (self.p < self.end && !is_end_of_paragraph (&self));

  for (guint i = 0; i < DICE_LOOKAROUND; i++)
    add (&self, DICE_GLYPH_BARRIER, self.p);
  return self.p - text;
}

#include "markup/dice-html.h"

#include "markup/dice-bytes.h"

#define REPLACEMENT_CHARACTER 0xfffd
#define MAX_NAME_LENGTH 12

static const char *const inline_elements[] = {
  "a",   "abbr", "b", "big",   "cite", "code",   "del",    "em", "font", "i",   "ins",
  "kbd", "mark", "s", "small", "span", "strike", "strong", "tt", "u",    "wbr", NULL,
};

static const char *const block_elements[] = {
  "article", "aside",   "blockquote", "body", "br",      "caption", "center", "col",   "colgroup",
  "dd",      "details", "div",        "dl",   "dt",      "figure",  "h1",     "h2",    "h3",
  "h4",      "h5",      "h6",         "hr",   "html",    "img",     "li",     "ol",    "p",
  "pre",     "section", "sub",        "sup",  "summary", "table",   "tbody",  "tfoot", "td",
  "th",      "thead",   "tr",         "ul",   NULL,
};

static const struct
{
  const char *name;
  gunichar value;
} entities[] = {
  { "amp", '&' },      { "lt", '<' },       { "gt", '>' },        { "quot", '"' },
  { "apos", '\'' },    { "plus", '+' },     { "nbsp", 0xa0 },     { "shy", 0xad },
  { "times", 0xd7 },   { "divide", 0xf7 },  { "frac12", 0xbd },   { "ensp", 0x2002 },
  { "emsp", 0x2003 },  { "ndash", 0x2013 }, { "thinsp", 0x2009 }, { "mdash", 0x2014 },
  { "rsquo", 0x2019 }, { "minus", 0x2212 }, { "le", 0x2264 },     { "ge", 0x2265 },
};

static gboolean
equals (const char *name, const char *text, gsize length)
{
  return g_ascii_strncasecmp (name, text, length) == 0 && name[length] == '\0';
}

static const char *
find_name (const char *const *names, const char *text, gsize length)
{
  for (; *names != NULL; names++)
    if (**names == g_ascii_tolower (*text) && equals (*names, text, length))
      return *names;
  return NULL;
}

static gboolean
identify_element (const char *name, gsize length, DiceTag *tag)
{
  if ((tag->name = find_name (inline_elements, name, length)) != NULL)
    tag->kind = DICE_TAG_INLINE;
  else if ((tag->name = find_name (block_elements, name, length)) != NULL)
    tag->kind = g_str_equal (tag->name, "br") ? DICE_TAG_BREAK : DICE_TAG_BLOCK;
  return tag->name != NULL;
}

/* The `>` that ends the tag; or NULL if another tag or a blank line comes first. */
static const char *
find_tag_end (const char *p, const char *end)
{
  char quote = 0;
  char previous = 0;

  for (; p < end; p++)
    {
      char next = p + 1 < end ? p[1] : (char) 0;

      if ((*p == '<' && (g_ascii_isalpha (next) || next == '/')) || (*p == '\n' && next == '\n'))
        return NULL;

      if (*p == quote)
        quote = 0;
      else if (quote == 0 && previous == '=' && (*p == '"' || *p == '\''))
        quote = *p;
      else if (quote == 0 && *p == '>')
        return p;

      if (!g_ascii_isspace (*p))
        previous = *p;
    }
  return NULL;
}

gboolean
dice_html_read_tag (const char *text, const char *end, DiceTag *tag)
{
  const char *name;
  const char *p;

  if (end - text < 3 || *text != '<')
    return FALSE;

  tag->is_closing = text[1] == '/';
  name = p = text + (tag->is_closing ? 2 : 1);
  while (p < end && p - name < MAX_NAME_LENGTH && g_ascii_isalnum (*p))
    p++;
  if (p == name || p == end || !(g_ascii_isspace (*p) || *p == '>' || *p == '/') ||
      !identify_element (name, p - name, tag))
    return FALSE;

  tag->attributes = p;
  p = find_tag_end (p, end);
  if (p == NULL)
    return FALSE;

  tag->end = p + 1;
  return TRUE;
}

/* Reads what follows an attribute's name, which may be nothing. */
static char *
read_value (const char **cursor, const char *end)
{
  const char *p = dice_skip (*cursor, end, DICE_ASCII_SPACES);
  const char *start;
  char quote = 0;

  if (p == end || *p != '=')
    return g_strdup ("");

  p = dice_skip (p + 1, end, DICE_ASCII_SPACES);
  if (p < end && (*p == '"' || *p == '\''))
    quote = *p++;
  start = p;
  while (p < end && (quote != 0 ? *p != quote : !g_ascii_isspace (*p)))
    p++;

  *cursor = MIN (p + 1, end);
  return g_strstrip (dice_html_dup_text (start, p));
}

GStrv
dice_html_list_values (const DiceTag *tag, const char *name)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  const char *end = tag->end - 1;

  for (const char *p = dice_skip (tag->attributes, end, DICE_ASCII_SPACES); p < end;
       p = dice_skip (p, end, DICE_ASCII_SPACES))
    {
      const char *start = p++;
      g_autofree char *value = NULL;
      gsize length;

      while (p < end && *p != '=' && !g_ascii_isspace (*p))
        p++;
      length = p - start;
      value = read_value (&p, end);
      if (length == strlen (name) && equals (name, start, length))
        g_strv_builder_add (values, value);
    }
  return g_strv_builder_end (values);
}

gboolean
dice_classes_mark_roll (const char *classes)
{
  g_auto (GStrv) names = g_strsplit_set (classes != NULL ? classes : "", " \t\n", -1);

  return g_strv_contains ((const char *const *) names, "dice-roll");
}

gboolean
dice_html_is_roll (const DiceTag *tag)
{
  g_auto (GStrv) classes = NULL;

  if (tag->is_closing || !g_str_equal (tag->name, "span"))
    return FALSE;

  classes = dice_html_list_values (tag, "class");
  return dice_classes_mark_roll (classes[0]);
}

/* Whether @style has @declaration, which is in lower case and without spaces. */
static gboolean
css_has (const char *style, const char *declaration)
{
  g_autoptr (GString) compact = g_string_new (";");

  for (; style != NULL && *style != '\0'; style++)
    if (!g_ascii_isspace (*style))
      g_string_append_c (compact, g_ascii_tolower (*style));
  return strstr (compact->str, declaration) != NULL;
}

gboolean
dice_css_hides (const char *style)
{
  return style != NULL &&
         (css_has (style, ";display:none") || css_has (style, ";visibility:hidden"));
}

gboolean
dice_css_strikes (const char *style)
{
  return style != NULL && css_has (style, "line-through");
}

gboolean
dice_html_is_hidden (const DiceTag *tag)
{
  g_auto (GStrv) styles = dice_html_list_values (tag, "style");
  g_auto (GStrv) hidden = dice_html_list_values (tag, "hidden");

  return hidden[0] != NULL || dice_css_hides (styles[0]);
}

gboolean
dice_html_is_struck (const DiceTag *tag)
{
  static const char *const names[] = { "del", "s", "strike", NULL };
  g_auto (GStrv) styles = dice_html_list_values (tag, "style");

  return !tag->is_closing && (g_strv_contains (names, tag->name) || dice_css_strikes (styles[0]));
}

/* What the text between `&` and `;` stands for, or 0. */
static gunichar
look_up_entity (const char *name, gsize length)
{
  if (*name == '#')
    {
      gboolean is_hex = g_ascii_tolower (name[1]) == 'x';
      char *end;
      guint64 value = g_ascii_strtoull (name + (is_hex ? 2 : 1), &end, is_hex ? 16 : 10);

      return *end == ';' && value <= G_MAXUINT32 && g_unichar_validate (value) ? value : 0;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (entities); i++)
    if (strlen (entities[i].name) == length && equals (entities[i].name, name, length))
      return entities[i].value;
  return 0;
}

gunichar
dice_html_read_char (const char **text, const char *end)
{
  const char *p = *text;
  gunichar c = (guchar) *p;

  *text = p + 1;
  if (c == '&')
    {
      const char *semicolon = memchr (p, ';', MIN (end - p, MAX_NAME_LENGTH));
      gunichar value = semicolon != NULL ? look_up_entity (p + 1, semicolon - p - 1) : 0;

      if (value == 0)
        return c;
      *text = semicolon + 1;
      return value;
    }

  if (c < 0x80)
    return c != 0 ? c : REPLACEMENT_CHARACTER;

  c = g_utf8_get_char_validated (p, end - p);
  if (!g_unichar_validate (c))
    return REPLACEMENT_CHARACTER;
  *text = g_utf8_next_char (p);
  return c;
}

char *
dice_html_dup_text (const char *text, const char *end)
{
  GString *plain = g_string_new (NULL);
  DiceTag tag;

  while (text < end)
    if (dice_html_read_tag (text, end, &tag))
      {
        if (tag.kind != DICE_TAG_INLINE)
          g_string_append_c (plain, ' ');
        text = tag.end;
      }
    else
      g_string_append_unichar (plain, dice_html_read_char (&text, end));

  return g_string_free (plain, FALSE);
}

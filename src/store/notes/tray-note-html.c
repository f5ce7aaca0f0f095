#include "config.h"

#include "notes/tray-note-html.h"

#include "markup/dice-html.h"
#include "markup/dice-markdown.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <string.h>

/* Writes Markdown from the parser's events. A tree would limit how deeply a page may nest, and old
 * pages leave thousands of <font>s open. */

/* A cell covers no more columns than this, whatever it claims. */
#define MAX_COLSPAN 50
#define MAX_LIST_INDENT 8

typedef enum
{
  ROLE_INLINE,
  ROLE_HIDDEN,
  ROLE_PARAGRAPH,
  ROLE_LINE,
  ROLE_HEADING,
  ROLE_LIST,
  ROLE_ITEM,
  ROLE_TABLE,
  ROLE_ROW,
  ROLE_CELL,
  ROLE_STRONG,
  ROLE_EMPHASIS,
  ROLE_STRUCK,
  ROLE_RAISED,
  ROLE_PREFORMATTED,
  ROLE_ROLL,
} Role;

static const struct
{
  Role role;
  const char *names;
} roles[] = {
  { ROLE_HIDDEN, " title script style template noscript iframe object svg select datalist " },
  { ROLE_PARAGRAPH, " p dl blockquote section article aside header footer main nav "
                    "figure hr form details " },
  { ROLE_LINE, " br div dt dd caption figcaption summary address center " },
  { ROLE_HEADING, " h1 h2 h3 h4 h5 h6 " },
  { ROLE_LIST, " ul ol " },
  { ROLE_ITEM, " li " },
  { ROLE_TABLE, " table " },
  { ROLE_ROW, " tr " },
  { ROLE_CELL, " td th " },
  { ROLE_STRONG, " b strong " },
  { ROLE_EMPHASIS, " i em " },
  { ROLE_STRUCK, " del s strike " },
  { ROLE_RAISED, " sup sub " },
  { ROLE_PREFORMATTED, " pre textarea xmp listing plaintext " },
};

typedef struct
{
  gboolean is_numbered;
  gint64 number;
} List;

/* A cell that also covers the rows below. */
typedef struct
{
  guint n_rows_left;
  DiceSpan text;
} TallCell;

/* Line breaks, spaces and opening marks wait for the next character, so that an empty element
 * leaves nothing and a mark always touches its word. */
typedef struct
{
  GString *text;
  /* The text since the last tag. */
  GString *pending;
  gsize max_bytes;
  guint n_breaks;
  gboolean has_space;
  GString *prefix;
  GString *marks;
  /* A bit for each role whose closing mark is at the end of the text. */
  guint just_closed;
  /* How many elements of each role are open. */
  guint depth[ROLE_ROLL + 1];
  /* The Role of each open element, and the open Lists. */
  GByteArray *open;
  GArray *lists;

  /* A cell that holds a table only lays out the page, and stops being one. */
  gboolean in_cell;
  guint column;
  guint colspan;
  TallCell tall_cells[MAX_COLSPAN];
} Writer;

/* Each of @words has a space on either side. */
static gboolean
has_word (const char *words, const char *word)
{
  g_autofree char *needle = g_strconcat (" ", word, " ", NULL);

  return strstr (words, needle) != NULL;
}

/* NULL if there is no such attribute. */
static const char *
get_attribute (const char **attributes, const char *name)
{
  for (; attributes != NULL && *attributes != NULL; attributes += 2)
    if (g_str_equal (attributes[0], name))
      return attributes[1] != NULL ? attributes[1] : "";
  return NULL;
}

static gint64
get_number (const char **attributes, const char *name, gint64 fallback)
{
  const char *value = get_attribute (attributes, name);

  if (value != NULL)
    g_ascii_string_to_signed (value, 10, 0, G_MAXINT, &fallback, NULL);
  return fallback;
}

static Role
get_role (const char *name, const char **attributes)
{
  const char *style = get_attribute (attributes, "style");
  Role role = ROLE_INLINE;

  if (get_attribute (attributes, "hidden") != NULL || dice_css_hides (style))
    return ROLE_HIDDEN;
  if (g_str_equal (name, "span") && dice_classes_mark_roll (get_attribute (attributes, "class")))
    return ROLE_ROLL;

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    if (strstr (roles[i].names, name) != NULL && has_word (roles[i].names, name))
      role = roles[i].role;
  return role == ROLE_INLINE && dice_css_strikes (style) ? ROLE_STRUCK : role;
}

static void
write_waiting (Writer *self)
{
  if (self->text->len > 0 && self->n_breaks > 0)
    g_string_append (self->text, self->n_breaks > 1 ? "\n\n" : "\n");
  else if (self->text->len > 0 && self->has_space)
    g_string_append_c (self->text, ' ');

  g_string_append (self->text, self->prefix->str);
  g_string_append (self->text, self->marks->str);
  g_string_truncate (self->prefix, 0);
  g_string_truncate (self->marks, 0);
  self->n_breaks = 0;
  self->has_space = FALSE;
  self->just_closed = 0;
}

/* A row of a table stays on one line. */
static void
break_line (Writer *self, guint n_breaks)
{
  if (self->in_cell || self->depth[ROLE_ROLL] > 0)
    self->has_space = TRUE;
  else
    self->n_breaks = MAX (self->n_breaks, n_breaks);
}

/* The page's text must not turn into markup. */
static void
write_char (Writer *self, const char *text, const char *p, const char *end)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  gboolean is_prose = self->depth[ROLE_ROLL] == 0;
  gboolean is_mark = *p == '`' || *p == '_' ||
                     (*p == '*' && !dice_star_multiplies (text, p, end)) ||
                     (*p == '|' && self->in_cell) || ((*p == '~' || *p == '%') && p[1] == *p);

  write_waiting (self);
  if (*p == '<' && (g_ascii_isalpha (p[1]) || p[1] == '/' || p[1] == '!'))
    g_string_append (self->text, "&lt;");
  else if (is_prose && *p >= '0' && *p <= '9' && self->depth[ROLE_RAISED] > 0)
    g_string_append (self->text, raised[*p - '0']); /* A footnote is no part of a roll. */
  else if (is_prose && is_mark &&
           !(*p == '_' && p > text && g_ascii_isalnum (p[-1]) && g_ascii_isalnum (p[1])))
    g_string_append_printf (self->text, "\\%c", *p);
  else
    g_string_append_c (self->text, *p);
}

static void
write_pending (Writer *self)
{
  const char *text = self->pending->str;
  const char *end = text + self->pending->len;

  for (const char *p = text; p < end; p++)
    if (*p == '\n' && self->depth[ROLE_PREFORMATTED] > 0 && !self->in_cell)
      self->n_breaks++;
    else if (g_ascii_isspace (*p))
      self->has_space = TRUE;
    else
      write_char (self, text, p, end);
  g_string_truncate (self->pending, 0);
}

static void
open_roll (Writer *self, const char **attributes)
{
  write_waiting (self);
  g_string_append (self->text, "<span class=\"dice-roll\"");
  for (; *attributes != NULL; attributes += 2)
    if (has_word (" data-explode data-success data-again data-highest data-lowest ", attributes[0]))
      {
        g_autofree char *value =
            g_markup_escape_text (attributes[1] != NULL ? attributes[1] : "", -1);

        g_string_append_printf (self->text, " %s=\"%s\"", attributes[0],
                                g_strdelimit (value, "\n", ' '));
      }
  g_string_append_c (self->text, '>');
}

static void
open_item (Writer *self, const char **attributes)
{
  guint n_lists = self->lists->len;
  List *list = n_lists > 0 ? &g_array_index (self->lists, List, n_lists - 1) : NULL;
  int indent = 3 * (int) MIN (MAX (n_lists, 1) - 1, MAX_LIST_INDENT);

  if (list != NULL && list->is_numbered)
    {
      list->number = get_number (attributes, "value", list->number);
      g_string_printf (self->prefix, "%*s%" G_GINT64_FORMAT ". ", indent, "", list->number++);
    }
  else if (!self->in_cell)
    g_string_printf (self->prefix, "%*s- ", indent, "");
}

static void
write_bar (Writer *self)
{
  self->has_space = TRUE;
  write_waiting (self);
  g_string_append_c (self->text, '|');
  self->has_space = TRUE;
}

/* Markdown has no cell of several rows, so each of them gets its text. */
static void
repeat_tall_cells (Writer *self)
{
  for (; self->column < MAX_COLSPAN && self->tall_cells[self->column].n_rows_left > 0;
       self->column++)
    {
      TallCell *cell = &self->tall_cells[self->column];

      cell->n_rows_left--;
      if (self->text->len < self->max_bytes)
        g_string_append_len (self->text, self->text->str + cell->text.start,
                             cell->text.end - cell->text.start);
      write_bar (self);
    }
}

static void
open_cell (Writer *self, const char **attributes)
{
  if (self->column == 0)
    write_bar (self);
  repeat_tall_cells (self);

  self->in_cell = TRUE;
  self->colspan = CLAMP (get_number (attributes, "colspan", 1), 1, MAX_COLSPAN);
  for (guint i = self->column; i < MIN (self->column + self->colspan, MAX_COLSPAN); i++)
    self->tall_cells[i] = (TallCell){ MAX (get_number (attributes, "rowspan", 1), 1) - 1,
                                      { self->text->len, self->text->len } };
}

static void
close_cell (Writer *self)
{
  if (self->column < MAX_COLSPAN)
    self->tall_cells[self->column].text.end = self->text->len;
  for (guint i = 0; i < self->colspan; i++, self->column++)
    write_bar (self);
  self->in_cell = FALSE;
  repeat_tall_cells (self);
}

/* The Markdown for the element at the outermost of its role, outside a roll; else NULL. */
static const char *
get_mark (const Writer *self, Role role)
{
  if (self->depth[role] > 0 || self->depth[ROLE_ROLL] > 0)
    return NULL;
  if (role == ROLE_STRONG)
    return "**";
  if (role == ROLE_STRUCK)
    return "~~";
  return role == ROLE_EMPHASIS ? "*" : NULL;
}

static void
write_breaks (Writer *self, Role role)
{
  if (role == ROLE_LINE || role == ROLE_ITEM || role == ROLE_ROW)
    break_line (self, 1);
  else if (role == ROLE_PARAGRAPH || role == ROLE_HEADING || role == ROLE_PREFORMATTED ||
           role == ROLE_LIST || role == ROLE_TABLE)
    break_line (self, self->depth[ROLE_ITEM] > 0 ? 1 : 2);
}

/* <b>1d</b><b>6</b> is one word in bold. */
static void
open_mark (Writer *self, Role role, const char *mark)
{
  if ((self->just_closed & (1U << role)) && self->n_breaks == 0 && !self->has_space)
    g_string_truncate (self->text, self->text->len - strlen (mark));
  else
    g_string_append (self->marks, mark);
  self->just_closed &= ~(1U << role);
}

static void
close_mark (Writer *self, Role role, const char *mark)
{
  if (self->marks->len >= strlen (mark))
    g_string_truncate (self->marks, self->marks->len - strlen (mark));
  else
    {
      g_string_append (self->text, mark);
      self->just_closed |= 1U << role;
    }
}

static void
open_element (void *parser, const xmlChar *element, const xmlChar **xml_attributes)
{
  Writer *self = ((htmlParserCtxt *) parser)->_private;
  const char **attributes = (const char **) xml_attributes;
  const char *name = (const char *) element;
  guint8 role = self->depth[ROLE_HIDDEN] > 0 ? ROLE_HIDDEN : get_role (name, attributes);
  const char *mark;

  write_pending (self);
  /* A marked roll is notation, which has no way to strike anything out. */
  if (role == ROLE_STRUCK && self->depth[ROLE_ROLL] > 0)
    role = ROLE_HIDDEN;
  if (role == ROLE_TABLE)
    memset (self->tall_cells, 0, sizeof self->tall_cells);
  if (role == ROLE_TABLE || role == ROLE_ROW)
    {
      self->in_cell = FALSE;
      self->column = 0;
    }

  write_breaks (self, role);
  if ((mark = get_mark (self, role)) != NULL)
    open_mark (self, role, mark);
  else if (role == ROLE_LIST)
    g_array_append_vals (
        self->lists, &(List){ g_str_equal (name, "ol"), get_number (attributes, "start", 1) }, 1);
  else if (role == ROLE_CELL)
    open_cell (self, attributes);
  else if (role == ROLE_HEADING && !self->in_cell && self->depth[ROLE_ROLL] == 0)
    g_string_append_printf (self->prefix, "%.*s ", name[1] - '0', "######");
  else if (role == ROLE_ITEM && self->depth[ROLE_ROLL] == 0)
    open_item (self, attributes);
  else if (role == ROLE_ROLL && self->depth[ROLE_ROLL] == 0)
    open_roll (self, attributes);

  self->depth[role]++;
  g_byte_array_append (self->open, &role, 1);
}

static void
close_element (void *parser, const xmlChar *element)
{
  Writer *self = ((htmlParserCtxt *) parser)->_private;
  const char *mark;
  Role role;

  write_pending (self);
  if (self->open->len == 0)
    return;
  role = self->open->data[self->open->len - 1];
  g_byte_array_set_size (self->open, self->open->len - 1);
  self->depth[role]--;

  if ((mark = get_mark (self, role)) != NULL)
    close_mark (self, role, mark);
  else if (role == ROLE_HEADING || role == ROLE_ITEM)
    g_string_truncate (self->prefix, 0);
  else if (role == ROLE_LIST)
    g_array_set_size (self->lists, self->lists->len - 1);
  else if (role == ROLE_CELL && self->in_cell)
    close_cell (self);
  else if (role == ROLE_ROLL && self->depth[ROLE_ROLL] == 0)
    g_string_append (self->text, "</span>");

  write_breaks (self, role);
}

/* The parser may hand a text over in parts, and a character's neighbours decide what it is. */
static void
collect_text (void *parser, const xmlChar *text, int length)
{
  Writer *self = ((htmlParserCtxt *) parser)->_private;

  if (self->depth[ROLE_HIDDEN] == 0)
    g_string_append_len (self->pending, (const char *) text, length);
}

/* Escapes what some releases of libxml2 drop: the `<` of `1d100<=65`, and CDATA sections. */
static GString *
escape_text (const char *html)
{
  GString *escaped = g_string_new (NULL);
  gboolean in_cdata = FALSE;

  for (; *html != '\0'; html++)
    if (strncmp (html, in_cdata ? "]]>" : "<![CDATA[", in_cdata ? 3 : 9) == 0)
      {
        html += in_cdata ? 2 : 8;
        in_cdata = !in_cdata;
      }
    else if (*html == '<' &&
             (in_cdata || (!g_ascii_isalpha (html[1]) && strchr ("/!?", html[1]) == NULL)))
      g_string_append (escaped, "&lt;");
    else
      g_string_append_c (escaped, *html);
  return escaped;
}

char *
tray_note_text_from_html (const char *html, gsize max_bytes, GError **error)
{
  /* The HTML parser reads no DTD and knows no entities but HTML's own. The text is decoded
   * already, whatever its <meta> says. */
  const int options = HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                      HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE;
  g_autoptr (GString) escaped = escape_text (html);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) pending = g_string_new (NULL);
  g_autoptr (GString) prefix = g_string_new (NULL);
  g_autoptr (GString) marks = g_string_new (NULL);
  g_autoptr (GByteArray) open = g_byte_array_new ();
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (List));
  Writer self = { text,           pending,      max_bytes,     .prefix = prefix,
                  .marks = marks, .open = open, .lists = lists };
  const xmlError *failure;
  htmlParserCtxt *parser;
  gboolean is_cut_short;

  xmlInitParser ();
  parser = htmlNewParserCtxt ();
  parser->_private = &self;
  *parser->sax = (htmlSAXHandler){
    .startElement = open_element,
    .endElement = close_element,
    .characters = collect_text,
    .ignorableWhitespace = collect_text,
    .cdataBlock = collect_text,
  };
  htmlCtxtReadMemory (parser, escaped->str, (int) escaped->len, NULL, "UTF-8", options);
  write_pending (&self);

  failure = xmlCtxtGetLastError (parser);
  is_cut_short = failure != NULL && failure->level == XML_ERR_FATAL && *html != '\0';
  htmlFreeParserCtxt (parser);
  if (is_cut_short || text->len >= max_bytes)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("The web page is too long or too tangled to be read."));
      return NULL;
    }

  if (text->len > 0)
    g_string_append_c (text, '\n');
  return g_string_free (g_steal_pointer (&text), FALSE);
}

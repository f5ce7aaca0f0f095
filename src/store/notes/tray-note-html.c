#include "config.h"

#include "notes/tray-note-html.h"

#include "scan/dice-glyph.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <string.h>

typedef enum
{
  ROLE_INLINE,
  ROLE_HIDDEN,
  ROLE_PARAGRAPH,
  ROLE_LINE,
  ROLE_HEADING,
  ROLE_ITEM,
  ROLE_CELL,
  ROLE_STRONG,
  ROLE_EMPHASIS,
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
  { ROLE_PARAGRAPH, " p table ul ol dl blockquote section article aside header footer main nav "
                    "figure hr form details " },
  { ROLE_LINE, " br div tr dt dd caption figcaption summary address center " },
  { ROLE_HEADING, " h1 h2 h3 h4 h5 h6 " },
  { ROLE_ITEM, " li " },
  { ROLE_CELL, " td th " },
  { ROLE_STRONG, " b strong " },
  { ROLE_EMPHASIS, " i em " },
  { ROLE_RAISED, " sup sub " },
  { ROLE_PREFORMATTED, " pre textarea " },
};

/* Line breaks, spaces and opening marks wait for the next character, so that an empty element
 * leaves nothing and a mark always touches its word. */
typedef struct
{
  GString *text;
  guint n_breaks;
  gboolean has_space;
  GString *prefix;
  GString *marks;
  /* A bit for each role whose closing mark is at the end of the text. */
  guint just_closed;
  /* How many elements of each role are open. */
  guint depth[ROLE_ROLL + 1];
} Writer;

static gboolean
has_word (const char *words, const char *word)
{
  g_autofree char *padded = g_strdelimit (g_strconcat (" ", words, " ", NULL), "\t\n", ' ');
  g_autofree char *needle = g_strconcat (" ", word, " ", NULL);

  return strstr (padded, needle) != NULL;
}

static const char *
get_value (const xmlAttr *attribute)
{
  const xmlNode *text = attribute->children;

  return text != NULL && text->content != NULL ? (const char *) text->content : "";
}

static Role
get_role (const xmlNode *node)
{
  const char *name = (const char *) node->name;

  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (g_str_equal (attribute->name, "hidden"))
      return ROLE_HIDDEN;
    else if (g_str_equal (attribute->name, "class") && g_str_equal (name, "span") &&
             has_word (get_value (attribute), "dice-roll"))
      return ROLE_ROLL;

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    if (strstr (roles[i].names, name) != NULL && has_word (roles[i].names, name))
      return roles[i].role;
  return ROLE_INLINE;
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
  if (self->depth[ROLE_CELL] > 0 || self->depth[ROLE_ROLL] > 0)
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
  gboolean is_mark = *p == '`' || *p == '_' || (*p == '*' && !dice_star_multiplies (text, p, end));

  write_waiting (self);
  if (*p == '<' && (g_ascii_isalpha (p[1]) || p[1] == '/'))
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
write_text (Writer *self, const char *text)
{
  const char *end = text + strlen (text);

  for (const char *p = text; p < end; p++)
    if (*p == '\n' && self->depth[ROLE_PREFORMATTED] > 0)
      self->n_breaks++;
    else if (g_ascii_isspace (*p))
      self->has_space = TRUE;
    else
      write_char (self, text, p, end);
}

static void
open_roll (Writer *self, const xmlNode *node)
{
  write_waiting (self);
  g_string_append (self->text, "<span class=\"dice-roll\"");
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (has_word ("data-explode data-success data-again data-highest data-lowest",
                  (const char *) attribute->name))
      {
        g_autofree char *value = g_markup_escape_text (get_value (attribute), -1);

        g_string_append_printf (self->text, " %s=\"%s\"", (const char *) attribute->name,
                                g_strdelimit (value, "\n", ' '));
      }
  g_string_append_c (self->text, '>');
}

/* The Markdown for the element at the outermost of its role, outside a roll; else NULL. */
static const char *
get_mark (const Writer *self, Role role)
{
  if (self->depth[role] > 0 || self->depth[ROLE_ROLL] > 0)
    return NULL;
  if (role == ROLE_STRONG)
    return "**";
  return role == ROLE_EMPHASIS ? "*" : NULL;
}

static void
write_breaks (Writer *self, Role role)
{
  if (role == ROLE_LINE || role == ROLE_ITEM)
    break_line (self, 1);
  else if (role == ROLE_PARAGRAPH || role == ROLE_HEADING || role == ROLE_PREFORMATTED)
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
open_element (Writer *self, const xmlNode *node, Role role)
{
  const char *mark = get_mark (self, role);
  gboolean starts_line = self->depth[ROLE_CELL] == 0 && self->depth[ROLE_ROLL] == 0;

  write_breaks (self, role);
  if (mark != NULL)
    open_mark (self, role, mark);
  else if (role == ROLE_HEADING && starts_line)
    g_string_printf (self->prefix, "%.*s ", node->name[1] - '0', "######");
  else if (role == ROLE_ITEM && starts_line)
    g_string_assign (self->prefix, "- ");
  else if (role == ROLE_CELL && (self->n_breaks > 0 || self->text->len == 0))
    write_text (self, "| ");
  else if (role == ROLE_ROLL && self->depth[ROLE_ROLL] == 0)
    open_roll (self, node);

  self->depth[role]++;
}

static void
close_element (Writer *self, Role role)
{
  const char *mark;

  self->depth[role]--;
  mark = get_mark (self, role);

  if (mark != NULL)
    close_mark (self, role, mark);
  else if (role == ROLE_HEADING || role == ROLE_ITEM)
    g_string_truncate (self->prefix, 0);
  else if (role == ROLE_CELL)
    write_text (self, " | ");
  else if (role == ROLE_ROLL && self->depth[ROLE_ROLL] == 0)
    g_string_append (self->text, "</span>");

  write_breaks (self, role);
}

/* Returns whether the node is an element whose children are to be written. */
static gboolean
enter (Writer *self, const xmlNode *node)
{
  Role role;

  if (node->type == XML_TEXT_NODE && node->content != NULL)
    write_text (self, (const char *) node->content);
  if (node->type != XML_ELEMENT_NODE || (role = get_role (node)) == ROLE_HIDDEN)
    return FALSE;

  open_element (self, node, role);
  if (node->children == NULL)
    close_element (self, role);
  return node->children != NULL;
}

/* Without recursion, since a page may nest as deeply as it likes. */
static char *
write_document (const xmlDoc *document)
{
  g_autoptr (GString) prefix = g_string_new (NULL);
  g_autoptr (GString) marks = g_string_new (NULL);
  Writer self = { .text = g_string_new (NULL), .prefix = prefix, .marks = marks };
  const xmlNode *node = document != NULL ? document->children : NULL;

  while (node != NULL)
    {
      if (enter (&self, node))
        {
          node = node->children;
          continue;
        }
      while (node->next == NULL && node->parent->type == XML_ELEMENT_NODE)
        {
          node = node->parent;
          close_element (&self, get_role (node));
        }
      node = node->next;
    }

  if (self.text->len > 0)
    g_string_append_c (self.text, '\n');
  return g_string_free (self.text, FALSE);
}

/* A browser shows the `<` of `1d100<=65`, but some releases of libxml2 drop it. */
static GString *
escape_stray_brackets (const char *html)
{
  GString *escaped = g_string_new (NULL);

  for (; *html != '\0'; html++)
    if (*html == '<' && !g_ascii_isalpha (html[1]) && strchr ("/!?", html[1]) == NULL)
      g_string_append (escaped, "&lt;");
    else
      g_string_append_c (escaped, *html);
  return escaped;
}

char *
tray_note_text_from_html (const char *html, GError **error)
{
  /* The HTML parser reads no DTD and knows no entities but HTML's own. The text is decoded
   * already, whatever its <meta> says. */
  const int options = HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                      HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE;
  g_autoptr (GString) escaped = escape_stray_brackets (html);
  const xmlError *failure;
  htmlParserCtxt *parser;
  xmlDoc *document;
  char *text = NULL;

  xmlInitParser ();
  parser = htmlNewParserCtxt ();
  document = htmlCtxtReadMemory (parser, escaped->str, (int) escaped->len, NULL, "UTF-8", options);

  /* After a fatal error the document is only the start of the page. */
  failure = xmlCtxtGetLastError (parser);
  if (failure != NULL && failure->level == XML_ERR_FATAL && *html != '\0')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The web page is too tangled to be read."));
  else
    text = write_document (document);

  xmlFreeDoc (document);
  htmlFreeParserCtxt (parser);
  return text;
}

#include "notes/tray-note-page.h"

#include "markup/dice-html.h"
#include "notes/tray-page-tables.h"

#include <string.h>

#define MAX_RUN_BYTES 2000
#define MAX_TITLE_LENGTH 60
#define TITLE_SAMPLE_BYTES 1000

#define STYLE_MASK ((1U << TRAY_N_STYLES) - 1)
#define LEFT_TO_RIGHT_ISOLATE 0x2066
#define POP_ISOLATE 0x2069
#define ZERO_WIDTH_SPACE 0x200b
#define NARROW_NO_BREAK_SPACE 0x202f

typedef struct
{
  TrayNotePage *page;
  const char *text;
  const char *end;
  const guint32 *styles;
  int n_chars;
  const char *reading;
  gsize line_start;
  /* What has to come before the next character that shows. */
  guint n_breaks;
  guint n_tabs;
  guint n_spaces;
  guint32 space_style;
  /* Where the lines of the source are not those of the page. */
  gboolean in_html_table;
  /* The tables before this one have had their warnings. */
  guint next_table;
} Writer;

/* Whether a line of this length should end in place of the character @c. A text view lays out
 * a whole line at a time, which for a megabyte would stop the window. */
static gboolean
line_is_full (gsize length, gunichar c)
{
  return length > (c == ' ' ? 4000 : 8000);
}

static void
append (Writer *self, gunichar c, guint32 style)
{
  GArray *runs = self->page->runs;
  GString *text = self->page->text;
  TrayPageRun *run = runs->len > 0 ? &g_array_index (runs, TrayPageRun, runs->len - 1) : NULL;
  GArray *origins = self->page->origins;
  guint origin =
      2 * (self->reading - self->text) + (self->n_breaks + self->n_tabs + self->n_spaces == 0);

  style &= STYLE_MASK;
  if (run == NULL || run->style != style || text->len - run->span.start > MAX_RUN_BYTES)
    {
      TrayPageRun next = { { text->len, text->len }, style };

      g_array_append_val (runs, next);
      run = &g_array_index (runs, TrayPageRun, runs->len - 1);
    }

  if (origins->len > 0)
    origin = MAX (origin, g_array_index (origins, guint, origins->len - 1));
  g_array_append_val (origins, origin);

  g_string_append_unichar (text, c);
  run->span.end = text->len;
  self->n_chars++;
  if (c == '\n')
    self->line_start = text->len;
}

/* Before the first character of a line, @style is its style. */
static void
write_waiting (Writer *self, guint32 style)
{
  gboolean starts_line = self->n_breaks > 0 || self->n_chars == 0;

  if (self->n_breaks > 0 && self->n_chars > 0)
    append (self, '\n', 0);
  if (self->n_breaks > 1 && self->n_chars > 0)
    {
      /* GTK 4.8 lends the style of a line's break to the next unstyled line that it lays out. */
      append (self, ZERO_WIDTH_SPACE, TRAY_STYLE_GAP);
      append (self, '\n', 0);
    }

  for (guint i = starts_line ? 1 : 0; i < self->n_tabs; i++)
    append (self, '\t', 0);
  for (guint i = 0; i < self->n_spaces && self->n_tabs == 0 && self->n_chars > 0; i++)
    append (self, ' ', starts_line ? style & ~TRAY_STYLES_ROLL : self->space_style);

  self->n_breaks = self->n_tabs = self->n_spaces = 0;
}

static void
break_line (Writer *self, guint n_breaks)
{
  self->n_breaks = n_breaks;
  self->n_tabs = self->n_spaces = 0;
}

static void
write_char (Writer *self, gunichar c, guint32 style)
{
  gboolean in_roll = (style & TRAY_STYLES_ROLL) != 0;

  /* An empty line ends a table that was never closed. */
  if (c == '\n' && g_str_has_prefix (self->reading, "\n\n"))
    self->in_html_table = FALSE;
  if ((in_roll || self->in_html_table) && g_unichar_isspace (c))
    c = ' ';
  if (!in_roll && self->n_breaks == 0 && line_is_full (self->page->text->len - self->line_start, c))
    break_line (self, 1);

  if (c == '\n')
    break_line (self, self->n_breaks + 1);
  else if (style & TRAY_SHOW_TAB)
    self->n_tabs++;
  else if (c == ' ')
    {
      self->n_spaces = in_roll || self->in_html_table ? 1 : MIN (self->n_spaces + 1, 80);
      self->space_style = style;
    }
  else if (c == '\t' || !g_unichar_iscntrl (c))
    {
      write_waiting (self, style);
      append (self, style & TRAY_SHOW_BULLET ? 0x2022 : c, style);
    }
}

static void
write_tag (Writer *self, const DiceTag *tag, guint32 style)
{
  if (g_str_equal (tag->name, "table") || g_str_equal (tag->name, "tr"))
    self->in_html_table = !tag->is_closing || g_str_equal (tag->name, "tr");

  if (g_str_equal (tag->name, "td") || g_str_equal (tag->name, "th"))
    self->n_tabs += tag->is_closing ? 0 : 1;
  else if (g_str_equal (tag->name, "sup") || g_str_equal (tag->name, "sub"))
    write_char (self, tag->is_closing ? ')' : '(', style);
  else if (tag->kind != DICE_TAG_INLINE && (style & TRAY_STYLES_ROLL))
    write_char (self, ' ', style);
  else if (tag->kind != DICE_TAG_INLINE)
    break_line (self, MAX (self->n_breaks, 1));
}

static void
write_source (Writer *self, gsize start, gsize end)
{
  const char *p = self->text + start;

  while (p < self->text + end)
    {
      guint32 style = self->styles[p - self->text];
      DiceTag tag;

      self->reading = p;
      if (style & TRAY_SHOW_NOTHING)
        p++;
      else if (*p == '<' && dice_html_read_tag (p, self->text + end, &tag))
        {
          write_tag (self, &tag, style);
          p = tag.end;
        }
      else
        write_char (self, dice_html_read_char (&p, self->end), style);
    }
}

/* Words that are not in the note. */
static void
write_words (Writer *self, const char *words, guint32 style)
{
  for (; *words != '\0'; words = g_utf8_next_char (words))
    write_char (self, g_utf8_get_char (words), style);
}

/* The same as write_source(), with a warning below each table that has a gap or an overlap. */
static void
write_with_warnings (Writer *self, gsize start, gsize end)
{
  const DiceTableList *list = self->page->tables;

  for (; self->next_table < list->n_tables && list->tables[self->next_table].span.end <= end;
       self->next_table++)
    {
      const DiceTable *table = &list->tables[self->next_table];
      g_autofree char *faults = tray_page_table_describe_faults (table);

      if (faults == NULL)
        continue;

      write_source (self, start, table->span.end);
      start = MAX (start, table->span.end);
      self->reading = self->text + start;
      break_line (self, 1);
      write_words (self, "⚠ ", TRAY_STYLE_WARNING);
      write_words (self, faults, TRAY_STYLE_WARNING);
    }
  write_source (self, start, end);
}

/* A narrow space on either side makes room for its button. Isolated, it stays left to right in a
 * sentence that is not. */
static void
write_roll (Writer *self, const DiceFind *find, gboolean isolate)
{
  /* A table whose text names no die gets a line with one. */
  gboolean is_added = find->span.end == find->span.start;
  guint32 style = is_added ? TRAY_STYLE_SUM : self->styles[find->span.start];
  TrayPageRoll roll = { find };

  self->reading = self->text + find->span.start;
  if (self->n_breaks == 0 &&
      (is_added || line_is_full (self->page->text->len - self->line_start, 0)))
    break_line (self, 1);
  write_waiting (self, style);
  if (isolate)
    append (self, LEFT_TO_RIGHT_ISOLATE, style);

  roll.range.start = self->n_chars;
  append (self, NARROW_NO_BREAK_SPACE, style);
  roll.span.start = self->page->text->len;
  write_source (self, find->span.start, find->span.end);
  write_words (self, is_added ? find->roll : "", style);
  roll.span.end = self->page->text->len;
  append (self, NARROW_NO_BREAK_SPACE, is_added ? style : self->styles[find->span.end - 1]);
  roll.range.end = self->n_chars;

  if (isolate)
    append (self, POP_ISOLATE, style);
  if (roll.span.end > roll.span.start)
    g_array_append_val (self->page->rolls, roll);
  if (is_added)
    {
      write_char (self, ' ', 0);
      write_words (self, find->name, TRAY_STYLE_EMPHASIS);
      break_line (self, 1);
    }
}

/* The first byte in UTF-8 of Hebrew, Arabic, Syriac, Thaana and N’Ko. */
static gboolean
has_right_to_left (const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if ((guchar) text[i] >= 0xd6 && (guchar) text[i] <= 0xdf)
      return TRUE;
  return FALSE;
}

static void
mark_find (const DiceFind *find, guint32 *styles)
{
  guint32 style = find->kind == DICE_KIND_COUNT ? TRAY_STYLE_COUNT : TRAY_STYLE_SUM;

  if (find->error != NULL)
    style = TRAY_STYLE_FAULTY;
  if (find->outer_span.start < find->span.start)
    style |= TRAY_SHOW_VERBATIM;

  for (guint i = find->outer_span.start; i < find->outer_span.end; i++)
    styles[i] = i >= find->span.start && i < find->span.end ? style : TRAY_SHOW_NOTHING;
}

/* @finds and @tables: (transfer full) */
static TrayNotePage *
write_page (const char *text, gsize length, GArray *finds, DiceTableList *tables)
{
  TrayNotePage *page = g_new (TrayNotePage, 1);
  g_autofree guint32 *styles = g_new0 (guint32, length + 1);
  Writer writer = { page, text, text + length, styles };
  gboolean isolate = has_right_to_left (text, length);
  gsize start = 0;

  page->text = g_string_sized_new (length);
  page->runs = g_array_new (FALSE, FALSE, sizeof (TrayPageRun));
  page->rolls = g_array_new (FALSE, FALSE, sizeof (TrayPageRoll));
  page->source = g_strndup (text, length);
  page->finds = finds;
  page->tables = tables;
  page->origins = g_array_new (FALSE, FALSE, sizeof (guint));

  tray_page_tables_add_finds (tables, finds);
  for (guint i = 0; i < finds->len; i++)
    mark_find (&g_array_index (finds, DiceFind, i), styles);
  tray_page_tables_mark (tables, text, styles);
  tray_markdown_mark (text, length, styles);

  for (guint i = 0; i < finds->len; i++)
    {
      const DiceFind *find = &g_array_index (finds, DiceFind, i);

      write_with_warnings (&writer, start, find->span.start);
      write_roll (&writer, find, isolate);
      start = find->span.end;
    }
  write_with_warnings (&writer, start, length);
  return page;
}

TrayNotePage *
tray_note_page_new (const char *text, const DiceScope *scope)
{
  GArray *finds;

  g_return_val_if_fail (text != NULL, NULL);

  finds = dice_scan (text, -1, scope);
  dice_scan_add_attacks (text, finds);
  return write_page (text, strlen (text), finds, dice_table_list_new (text, -1));
}

void
tray_note_page_free (TrayNotePage *self)
{
  g_string_free (self->text, TRUE);
  g_array_unref (self->runs);
  g_array_unref (self->rolls);
  g_array_unref (self->finds);
  dice_table_list_unref (self->tables);
  g_array_unref (self->origins);
  g_free (self->source);
  g_free (self);
}

static gboolean
finds_equal (const DiceFind *a, const DiceFind *b)
{
  return a->span.start == b->span.start && g_strcmp0 (a->roll, b->roll) == 0 &&
         g_strcmp0 (a->name, b->name) == 0 &&
         (a->roll != NULL || g_str_equal (a->error->message, b->error->message));
}

gboolean
tray_note_page_has_same_rolls (const TrayNotePage *self, const TrayNotePage *other)
{
  gboolean is_equal = self->finds->len == other->finds->len;

  for (guint i = 0; is_equal && i < self->finds->len; i++)
    is_equal = finds_equal (&g_array_index (self->finds, DiceFind, i),
                            &g_array_index (other->finds, DiceFind, i));
  return is_equal;
}

guint
tray_note_page_find_roll (const TrayNotePage *self, int offset)
{
  guint low = 0;
  guint high = self->rolls->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (self->rolls, TrayPageRoll, middle).range.end > offset)
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

static guint
get_origin (const TrayNotePage *self, guint offset)
{
  return g_array_index (self->origins, guint, offset);
}

/* The first character that came from @byte or a later one. */
static guint
find_origin (const TrayNotePage *self, guint byte)
{
  guint low = 0;
  guint high = self->origins->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (get_origin (self, middle) >= 2 * byte)
        high = middle;
      else
        low = middle + 1;
    }
  return low;
}

TrayPageRange
tray_note_page_locate (const TrayNotePage *self, DiceSpan span)
{
  guint start = find_origin (self, span.start);
  guint end = find_origin (self, span.end);

  while (start < end && get_origin (self, start) % 2 == 0)
    start++;
  return (TrayPageRange){ (int) start, (int) end };
}

int
tray_note_page_to_source (const TrayNotePage *self, int offset)
{
  return (int) g_utf8_strlen (self->source, (guint) offset < self->origins->len
                                                ? (gssize) get_origin (self, offset) / 2
                                                : -1);
}

int
tray_note_page_from_source (const TrayNotePage *self, int offset)
{
  const char *p = self->source;

  for (; offset > 0 && *p != '\0'; offset--)
    p = g_utf8_next_char (p);
  return tray_note_page_locate (self, (DiceSpan){ p - self->source, strlen (self->source) }).start;
}

static gboolean
contains (DiceSpan span, guint byte)
{
  return span.start <= byte && byte < span.end;
}

static guint
find_column (const DiceTable *table, const DiceTableCell *cells, guint byte)
{
  for (guint i = 0; i < table->n_columns; i++)
    if (contains (cells[i].span, byte))
      return i + 1;
  return 0;
}

gboolean
tray_note_page_find_table (const TrayNotePage *self, int offset, TrayTableHit *hit)
{
  const DiceTable *end = self->tables->tables + self->tables->n_tables;
  guint byte;

  *hit = (TrayTableHit){ 0 };
  if (self->origins->len == 0)
    return FALSE;

  /* White space belongs to what is before it. */
  offset = MIN (offset, (int) self->origins->len - 1);
  while (offset > 0 && get_origin (self, offset) % 2 == 0)
    offset--;
  byte = get_origin (self, offset) / 2;

  /* Tables that stand side by side have one span. */
  for (const DiceTable *table = self->tables->tables; table < end; table++)
    if (contains (table->span, byte))
      {
        guint column = find_column (table, table->columns, byte);

        if (hit->table == NULL || column > 0 || contains (table->die_span, byte))
          *hit = (TrayTableHit){ table, NULL, column };
        for (const DiceTableRow *row = table->rows; row < table->rows + table->n_rows; row++)
          if (contains (row->span, byte))
            {
              *hit = (TrayTableHit){ table, row, find_column (table, row->cells, byte) };
              return TRUE;
            }
      }
  return hit->table != NULL;
}

static gboolean
is_padding (const TrayNotePage *self, int offset)
{
  guint index = tray_note_page_find_roll (self, offset);
  const TrayPageRoll *roll;

  if (index == self->rolls->len)
    return FALSE;
  roll = &g_array_index (self->rolls, TrayPageRoll, index);
  return offset == roll->range.start || offset == roll->range.end - 1;
}

char *
tray_note_page_dup_text (const TrayNotePage *self, int start, int end)
{
  GString *text = g_string_new (NULL);
  const char *p = self->text->str;

  for (int offset = 0; offset < end && *p != '\0'; offset++, p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (offset >= start && c != ZERO_WIDTH_SPACE && c != LEFT_TO_RIGHT_ISOLATE &&
          c != POP_ISOLATE && !(c == NARROW_NO_BREAK_SPACE && is_padding (self, offset)))
        g_string_append_unichar (text, c);
    }
  return g_string_free (text, FALSE);
}

char *
tray_note_dup_title (const char *text)
{
  const char *start = text + strspn (text, " \t\n");
  g_autoptr (TrayNotePage) page =
      write_page (start, strnlen (start, TITLE_SAMPLE_BYTES),
                  g_array_new (FALSE, FALSE, sizeof (DiceFind)), dice_table_list_new ("", 0));
  char *line = page->text->str;

  line[strcspn (line, "\n")] = '\0';
  g_strstrip (g_strdelimit (line, "\t", ' '));
  return g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_TITLE_LENGTH));
}

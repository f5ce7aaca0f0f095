#include "tables/dice-grid-reader.h"

#include "markup/dice-html.h"
#include "markup/dice-markdown.h"

/* Goes through a text line by line. Each read_*() either takes the block that starts at the
 * current line, or leaves the reader where it is. */

/* An item of a pasted list may wrap this often. */
#define MAX_WRAPPED_LINES 6
/* The lines of a lone item are read again, so this keeps the reading linear. */
#define MAX_FIRST_ITEM_BYTES 2000
/* From the 16 of a d66 to its 21. */
#define MAX_STEP 5

typedef struct
{
  /* After its indentation and any `>`; and before its trailing spaces. */
  const char *start;
  const char *end;
  const char *next;
  guint indent;
} Line;

typedef struct
{
  const char *text;
  const char *end;
  Line line;
  DiceGrid grid;
  /* How far line breaks have been counted, and the number of the line there. */
  const char *counted;
  guint line_number;
} Reader;

static Line
get_line (const Reader *self, const char *p)
{
  const char *newline = memchr (p, '\n', self->end - p);
  Line line = { p, newline != NULL ? newline : self->end,
                newline != NULL ? newline + 1 : self->end };

  for (; line.start < line.end; line.start++)
    if (*line.start == ' ' || *line.start == '\t')
      line.indent += *line.start == ' ' ? 1 : 4;
    else if (*line.start == '>' && (line.start + 1 == line.end ||
                                    (line.start[1] != '=' && !g_ascii_isdigit (line.start[1]))))
      line.indent = 0;
    else
      break;
  while (line.end > line.start && g_ascii_isspace (line.end[-1]))
    line.end--;
  return line;
}

static void
advance (Reader *self)
{
  self->line = get_line (self, self->line.next);
}

static DiceSpan
get_span (const Reader *self, const char *start, const char *end)
{
  return (DiceSpan){ start - self->text, end - self->text };
}

static guint
count_lines_to (Reader *self, const char *p)
{
  for (; self->counted < p; self->counted++)
    self->line_number += *self->counted == '\n';
  return self->line_number;
}

static void
begin_row (Reader *self, const char *start)
{
  dice_grid_begin_row (&self->grid, start - self->text, count_lines_to (self, start));
}

static gboolean
consists_of (const Line *line, const char *set)
{
  return line->start < line->end && dice_skip (line->start, line->end, set) == line->end;
}

static void
forget_above (Reader *self)
{
  memset (self->grid.above, 0, sizeof self->grid.above);
  self->grid.touches_above = FALSE;
}

static void
set_heading (Reader *self, guint level, DiceSpan span)
{
  for (guint i = level; i < DICE_GRID_HEADINGS; i++)
    self->grid.headings[i] = (DiceSpan){ 0, 0 };
  self->grid.headings[level - 1] = span;
  forget_above (self);
}

/* 0 if it is no heading. */
static guint
get_heading_level (const Line *line)
{
  const char *words = dice_skip (line->start, line->end, "#");
  DiceTag tag;

  if (dice_html_read_tag (line->start, line->end, &tag) && !tag.is_closing && tag.name[0] == 'h' &&
      g_ascii_isdigit (tag.name[1]))
    return tag.name[1] - '0';
  return words - line->start <= DICE_GRID_HEADINGS && words < line->end && *words == ' '
             ? words - line->start
             : 0;
}

/* Tables */

/* The next bar that parts two cells, which one in a [[link|words]] or in code does not; or @end. */
static const char *
find_separator (const char *p, const char *end, char separator)
{
  const char *words, *next;

  for (; p < end && *p != separator; p++)
    if (*p == '\\' && p + 1 < end)
      p++;
    else if ((next = dice_find_bracketed_end (p, end, &words)) != NULL)
      p = next - 1;
    else if (dice_starts_with (p, end, "`dice") &&
             (next = memchr (p + 1, '`', end - p - 1)) != NULL)
      p = next;
  return p;
}

static gboolean
is_row (const Line *line, char separator)
{
  return find_separator (line->start, line->end, separator) < line->end &&
         (get_heading_level (line) == 0 ||
          dice_skip (line->start, line->end, "# ")[0] == separator);
}

/* Cells between bars; or between tabs, as a spreadsheet or a browser copies them. */
static gboolean
read_rows (Reader *self, char separator)
{
  DiceGrid *grid = &self->grid;
  Line second = get_line (self, self->line.next);
  gboolean has_delimiter = dice_is_delimiter_row (second.start, second.end);

  if (!is_row (&self->line, separator) || !(is_row (&second, separator) || has_delimiter))
    return FALSE;

  grid->has_header = TRUE;
  grid->is_unmarked = !has_delimiter && *self->line.start != '|';
  for (; is_row (&self->line, separator) || (self->line.start == second.start && has_delimiter);
       advance (self))
    {
      const Line *line = &self->line;

      grid->span.end = line->end - self->text;
      if (dice_is_delimiter_row (line->start, line->end))
        {
          /* Under a blank header, a real one is in bold. */
          Line next = get_line (self, line->next);

          if (grid->rows->len == 0)
            grid->has_header =
                next.end > next.start && *dice_skip (next.start, next.end - 1, "| ") == '*';
          continue;
        }

      begin_row (self, line->start);
      for (const char *p = line->start + (*line->start == '|'), *bar; p < line->end;
           p = bar + (bar < line->end))
        dice_grid_add_cell (grid,
                            get_span (self, p, bar = find_separator (p, line->end, separator)));
      dice_grid_end_row (grid, line->end - self->text);
    }
  return TRUE;
}

/* HTML */

typedef struct
{
  gboolean in_row;
  /* Where the open cell or caption starts, or NULL. */
  const char *content;
  gboolean is_caption;
  guint colspan;
  guint rowspan;
  /* The cells that reach down from the rows above. */
  guint rows_left[DICE_GRID_MAX_COLUMNS];
  DiceGridCell tall_cells[DICE_GRID_MAX_COLUMNS];
} HtmlTable;

static guint
get_extent (const DiceTag *tag, const char *name, guint max)
{
  g_auto (GStrv) values = dice_html_list_values (tag, name);
  guint64 extent = 1;

  if (values[0] != NULL)
    g_ascii_string_to_unsigned (values[0], 10, 1, max, &extent, NULL);
  return extent;
}

static guint
get_column (const DiceGrid *grid)
{
  return dice_grid_get_row (grid, grid->rows->len - 1)->n_cells;
}

static void
repeat_tall_cells (DiceGrid *grid, HtmlTable *table)
{
  for (guint i = get_column (grid); i < DICE_GRID_MAX_COLUMNS && table->rows_left[i] > 0; i++)
    {
      table->rows_left[i]--;
      dice_grid_repeat_cell (grid, table->tall_cells[i]);
    }
}

static void
end_html_cell (Reader *self, HtmlTable *table, const char *end)
{
  DiceGrid *grid = &self->grid;
  const char *start = g_steal_pointer (&table->content);

  if (start == NULL)
    return;
  if (table->is_caption)
    {
      grid->caption = get_span (self, start, end);
      return;
    }

  for (guint i = 0, column;
       i < table->colspan && (column = get_column (grid)) < DICE_GRID_MAX_COLUMNS; i++)
    {
      dice_grid_add_cell (grid, get_span (self, i == 0 ? start : end, end));
      table->rows_left[column] = table->rowspan - 1;
      table->tall_cells[column] = *dice_grid_get_cell (grid, grid->rows->len - 1, column);
    }
  repeat_tall_cells (grid, table);
}

static void
end_html_row (Reader *self, HtmlTable *table, const char *end)
{
  end_html_cell (self, table, end);
  if (table->in_row)
    dice_grid_end_row (&self->grid, end - self->text);
  table->in_row = FALSE;
}

static void
read_html_tag (Reader *self, HtmlTable *table, const char *start, const DiceTag *tag)
{
  gboolean is_cell = g_str_equal (tag->name, "td") || g_str_equal (tag->name, "th");

  if (g_str_equal (tag->name, "tr"))
    end_html_row (self, table, start);
  if (!is_cell && !g_str_equal (tag->name, "caption"))
    return;

  end_html_cell (self, table, start);
  if (tag->is_closing)
    return;

  if (is_cell && !table->in_row)
    {
      self->grid.has_header |= self->grid.rows->len == 0 && tag->name[1] == 'h';
      table->in_row = TRUE;
      begin_row (self, start);
      repeat_tall_cells (&self->grid, table);
    }
  table->content = tag->end;
  table->is_caption = !is_cell;
  table->colspan = get_extent (tag, "colspan", DICE_GRID_MAX_COLUMNS);
  table->rowspan = get_extent (tag, "rowspan", 100);
}

static gboolean
read_table_tag (const Reader *self, const char *p, DiceTag *tag)
{
  return dice_html_read_tag (p, self->end, tag) && g_str_equal (tag->name, "table");
}

/* One that is never closed ends at the next table or heading. */
static gboolean
read_html_table (Reader *self)
{
  const char *p = self->line.start;
  const char *hidden_end;
  g_autofree HtmlTable *table = NULL;
  DiceTag tag;

  while (p < self->line.end && !(read_table_tag (self, p, &tag) && !tag.is_closing))
    p++;
  if (p == self->line.end)
    return FALSE;

  table = g_new0 (HtmlTable, 1);
  self->grid.span.start = p - self->text;
  for (p = tag.end;
       p < self->end && !read_table_tag (self, p, &tag) && !(p[-1] == '\n' && *p == '#');)
    if ((hidden_end = dice_find_hidden_end (self->text, p, self->end)) != NULL)
      p = hidden_end;
    else if (dice_html_read_tag (p, self->end, &tag))
      {
        read_html_tag (self, table, p, &tag);
        p = tag.end;
      }
    else
      p++;

  end_html_row (self, table, p);
  if (read_table_tag (self, p, &tag) && tag.is_closing)
    p = tag.end;
  self->grid.span.end = p - self->text;

  /* A whole page may be one line, whose end is not sought again for each table. */
  if (p < self->line.end)
    self->line.start = p;
  else
    self->line = get_line (self, p);
  return TRUE;
}

/* Lists */

typedef struct
{
  Line line;
  gboolean has_bullet;
  /* With a bullet, or with the `.` or `)` of a numbered list. */
  gboolean is_marked;
  gboolean has_key;
  DiceKey key;
  const char *key_start;
  const char *key_end;
  const char *words;
  const char *end;
} Item;

/* "- Rats", "3. Rats", "3–5 Rats", "- **3–5:** Rats". */
static gboolean
parse_item (const Line *line, Item *item)
{
  static const char *const bullets[] = { "- ", "* ", "+ ", "• " };
  const char *p = line->start;

  *item = (Item){ .line = *line, .end = line->end };
  for (gsize i = 0; i < G_N_ELEMENTS (bullets) && !item->has_bullet; i++)
    if (dice_starts_with (p, line->end, bullets[i]))
      {
        item->has_bullet = item->is_marked = TRUE;
        p = dice_skip (p + strlen (bullets[i]), line->end, " ");
      }

  item->words = p;
  item->key_start = dice_skip (p, line->end, "*_");
  item->key_end = dice_key_read (&item->key, item->key_start, line->end);
  if (item->key_end == NULL)
    return item->has_bullet;

  p = dice_skip (item->key_end, line->end, "*_.):");
  item->has_key = p < line->end && g_ascii_isspace (*p);
  /* The 2 of "- 2 daggers" is part of the item. */
  if (item->has_bullet && p == item->key_end && item->key.low == item->key.high &&
      dice_skip (p, line->end, " ") < line->end && g_ascii_islower (*dice_skip (p, line->end, " ")))
    item->has_key = FALSE;
  if (item->has_key)
    {
      item->is_marked |= *item->key_end == '.' || *item->key_end == ')';
      item->words = p = dice_skip (p, line->end, " \t");
      if (dice_starts_with (p, line->end, "- "))
        item->words += strlen ("- ");
      else if (dice_starts_with (p, line->end, "– ") || dice_starts_with (p, line->end, "— "))
        item->words += strlen ("– ");
    }
  return item->has_bullet || item->has_key;
}

/* Whether @line is the item after @last. If @is_strict, its number must be the very next. */
static gboolean
is_next_item (const Item *last, const Line *line, gboolean is_strict, Item *item)
{
  gint64 step;

  if (!parse_item (line, item) || item->has_bullet != last->has_bullet ||
      (item->is_marked && line->indent > last->line.indent + 1))
    return FALSE;
  if (item->has_bullet)
    return !is_strict;

  dice_key_follow (&item->key, &last->key);
  step = (gint64) item->key.low - last->key.high;
  if (is_strict)
    return step == 1;
  /* Markdown lets every item have the number 1. */
  if (item->is_marked && last->is_marked)
    return item->key.low >= last->key.low;
  return item->key.low > last->key.low && (step <= MAX_STEP || item->key.low < item->key.high);
}

/* Whether the very next item follows soon after @line, which is then part of @last. */
static gboolean
is_wrapped (const Reader *self, const Item *last, Line line)
{
  Item item;

  for (guint i = 0;
       i < MAX_WRAPPED_LINES && line.start < line.end && get_heading_level (&line) == 0; i++)
    {
      line = get_line (self, line.next);
      if (is_next_item (last, &line, TRUE, &item))
        return TRUE;
    }
  return FALSE;
}

/* Whether @line is indented under @last, or is the rest of its sentence. */
static gboolean
continues_item (const Item *last, const Line *line, gboolean follows_blank)
{
  return line->indent > last->line.indent + 1 ||
         (!follows_blank && line->end - line->start > 1 && g_ascii_islower (*line->start) &&
          !g_ascii_isdigit (line->start[1]));
}

static void
add_items (Reader *self, const GArray *items)
{
  DiceGrid *grid = &self->grid;
  const Item *first = &g_array_index (items, Item, 0);
  const Item *last = first + items->len - 1;
  gboolean has_keys = TRUE;

  for (const Item *item = first; item <= last; item++)
    has_keys &= item->has_key;

  grid->is_list = TRUE;
  grid->is_unmarked = !first->is_marked;
  grid->span.end = last->end - self->text;
  for (const Item *item = first; item <= last; item++)
    {
      begin_row (self, item->line.start);
      if (has_keys)
        dice_grid_add_cell (grid, get_span (self, item->key_start, item->key_end));
      if (has_keys && !first->has_bullet && first->key.low == last->key.low)
        {
          DiceKey *key = &g_array_index (grid->cells, DiceGridCell, grid->cells->len - 1).key;

          key->low = key->high = first->key.low + (int) (item - first);
        }
      dice_grid_add_cell (
          grid,
          get_span (self, has_keys || !item->has_key ? item->words : item->key_start, item->end));
      dice_grid_end_row (grid, item->end - self->text);
    }
}

static gboolean
read_list (Reader *self)
{
  g_autoptr (GArray) items = NULL;
  gboolean follows_blank = FALSE;
  Item item;

  if (!parse_item (&self->line, &item) ||
      (!item.is_marked && (is_row (&self->line, '|') || is_row (&self->line, '\t'))))
    return FALSE;

  items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_append_val (items, item);
  for (Line line = self->line; line.next < self->end;)
    {
      Item *last = &g_array_index (items, Item, items->len - 1);

      line = get_line (self, line.next);
      if (line.start == line.end)
        {
          follows_blank = TRUE;
          continue;
        }

      if (is_next_item (last, &line, TRUE, &item) ||
          (!is_wrapped (self, last, line) && is_next_item (last, &line, FALSE, &item)))
        g_array_append_val (items, item);
      else if (!is_row (&line, '|') && (continues_item (last, &line, follows_blank) ||
                                        (!follows_blank && is_wrapped (self, last, line))))
        last->end = line.end;
      else
        break;

      follows_blank = FALSE;
      /* One item is no list, and what is indented under it may be one. */
      if (items->len > 1)
        self->line = line;
      else if (line.start - self->line.start > MAX_FIRST_ITEM_BYTES)
        break;
    }
  if (items->len < 2)
    return FALSE;

  add_items (self, items);
  advance (self);
  return TRUE;
}

/* A sentence, a rule, or the line under a heading. */
static void
read_prose (Reader *self)
{
  DiceGrid *grid = &self->grid;
  const Line *line = &self->line;

  if (consists_of (line, "=") || consists_of (line, "-"))
    {
      if (grid->touches_above)
        set_heading (self, *line->start == '=' ? 1 : 2, grid->above[0]);
    }
  else if (line->start == line->end || consists_of (line, "`~*_ "))
    grid->touches_above = FALSE;
  else
    {
      memmove (grid->above + 1, grid->above, sizeof grid->above - sizeof *grid->above);
      grid->above[0] = get_span (self, line->start, line->end);
      grid->touches_above = TRUE;
    }
  advance (self);
}

void
dice_grids_read (const char *text,
                 gsize length,
                 DiceArena *arena,
                 DiceGridFunc func,
                 gpointer user_data)
{
  Reader self = { .text = text, .end = text + length, .counted = text, .line_number = 1 };
  DiceGrid *grid = &self.grid;

  dice_grid_init (grid, text, arena);
  for (self.line = get_line (&self, text); self.line.start < self.end;)
    {
      const char *hidden_end = dice_find_hidden_end (text, self.line.start, self.end);
      guint level = get_heading_level (&self.line);

      grid->span.start = self.line.start - text;
      grid->line = count_lines_to (&self, self.line.start);
      if (hidden_end != NULL && hidden_end < self.line.end)
        self.line.start = hidden_end;
      else if (hidden_end != NULL)
        self.line = get_line (&self, hidden_end);
      else if (read_html_table (&self) || read_list (&self) || read_rows (&self, '|') ||
               read_rows (&self, '\t'))
        {
          if (grid->rows->len > 1)
            func (grid, user_data);
          dice_grid_reset (grid);
          forget_above (&self);
        }
      else if (level > 0)
        {
          set_heading (
              &self, level,
              get_span (&self, dice_skip (self.line.start, self.line.end, "# "), self.line.end));
          advance (&self);
        }
      else
        read_prose (&self);
    }
  dice_grid_clear (grid);
}

#pragma once

#include "markup/dice-bytes.h"
#include "tables/dice-table-key.h"

G_BEGIN_DECLS

/* Rows of cells, with the text above them: what a Markdown table, an HTML table and a list have
 * in common. What the cells mean is not known yet. */

/* Further cells of a row are left out. */
#define DICE_GRID_MAX_COLUMNS 64
#define DICE_GRID_LINES_ABOVE 3
#define DICE_GRID_HEADINGS 6

typedef struct
{
  DiceTableCell cell;
  gboolean is_key;
  DiceKey key;
} DiceGridCell;

typedef struct
{
  guint first_cell;
  guint n_cells;
  /* How many of those are not blank. */
  guint n_filled;
  guint line;
  DiceSpan span;
} DiceGridRow;

typedef struct
{
  const char *text;
  /* Holds the texts of the cells. */
  DiceArena *arena;
  GArray *cells;
  GArray *rows;
  guint n_columns;
  DiceSpan span;
  guint line;

  /* A list has a column of keys and one of items, or only the items. */
  gboolean is_list;
  /* Plain lines, which are no table unless they are a random one. */
  gboolean is_unmarked;
  /* Its markup makes the first row a header. */
  gboolean has_header;

  DiceSpan caption;
  /* The last lines since a heading or another grid, the nearest first; empty where there is none.
   */
  DiceSpan above[DICE_GRID_LINES_ABOVE];
  /* No blank line stands between the first of those and the grid. */
  gboolean touches_above;
  /* The heading that it is under, at each level; empty where there is none. */
  DiceSpan headings[DICE_GRID_HEADINGS];
} DiceGrid;

void dice_grid_init (DiceGrid *self, const char *text, DiceArena *arena);
void dice_grid_clear (DiceGrid *self);

/* Removes the rows, and what was said of them; what stands above stays. */
void dice_grid_reset (DiceGrid *self);

/* A row without a filled cell is dropped when it ends. */
void dice_grid_begin_row (DiceGrid *self, guint start, guint line);
void dice_grid_add_cell (DiceGrid *self, DiceSpan span);
/* Adds @cell of an earlier row again. */
void dice_grid_repeat_cell (DiceGrid *self, DiceGridCell cell);
void dice_grid_end_row (DiceGrid *self, guint end);

static inline DiceGridRow *
dice_grid_get_row (const DiceGrid *self, guint row)
{
  return &g_array_index (self->rows, DiceGridRow, row);
}

/* An empty cell for any place outside the grid. */
const DiceGridCell *dice_grid_get_cell (const DiceGrid *self, guint row, guint column);

static inline gboolean
dice_grid_is_key (const DiceGrid *grid, guint row, guint column)
{
  return dice_grid_get_cell (grid, row, column)->is_key;
}

static inline const char *
dice_grid_get_text (const DiceGrid *grid, guint row, guint column)
{
  return dice_grid_get_cell (grid, row, column)->cell.text;
}

/* Whether any cell of @row is a key. */
gboolean dice_grid_has_key (const DiceGrid *self, guint row);

/* Whether @row is one cell across the table: a title, or a footnote. */
gboolean dice_grid_is_banner (const DiceGrid *self, guint row);

G_END_DECLS

#pragma once

#include "base/dice-arena.h"
#include "base/dice-error.h"

G_BEGIN_DECLS

/* A table or a list, as it was found in a text. Spans are bytes of that text. Everything is
 * immutable and lies in the arena of its DiceTableList, so any thread may use it. */

/* The `low` of "2 or less", and the `high` of "12+". */
#define DICE_TABLE_NO_LOW G_MININT
#define DICE_TABLE_NO_HIGH G_MAXINT

typedef struct
{
  /* Without markup; may be empty. */
  const char *text;
  /* The same with its `[[…]]` kept, or NULL if it has none. */
  const char *linked_text;
  /* Empty for a cell that the text leaves out. */
  DiceSpan span;
} DiceTableCell;

typedef struct
{
  int low;
  int high;
  /* From its first cell to its last. Beside another table, that is only a part of the line. */
  DiceSpan span;
  /* Empty if it has no key. */
  DiceSpan key_span;
  /* One for each column. */
  const DiceTableCell *cells;
  /* Another row has one of its numbers too. */
  gboolean overlaps;
} DiceTableRow;

/* Numbers that can come up and have no row. */
typedef struct
{
  int low;
  int high;
  /* The row to mark: the one after the gap, or else the last. */
  guint row;
} DiceTableGap;

typedef struct _DiceTableList DiceTableList;

typedef struct
{
  /* Never empty. */
  const char *name;
  /* The nearest heading above it that is not its name, or NULL. */
  const char *section;
  /* Of its first line, from 1. */
  guint line;
  /* From its header to its last row. Tables that stand side by side have the same. */
  DiceSpan span;

  /* FALSE for any other list or table, which only its menu rolls. Its rows are numbered from 1,
   * and all its columns are results. */
  gboolean is_random;
  /* Notation: "1d8", "2d6", "1d100", "d66". */
  const char *roll;
  /* What to click: its die, in the header or above; else the header of its keys, such as "Roll".
   * Empty if there is neither. A die in a heading may serve several tables. */
  DiceSpan die_span;
  /* The same in the headers of the parts that continue it side by side. */
  const DiceSpan *more_die_spans;
  guint n_more_die_spans;

  /* The headers of its result columns; at least one. */
  const DiceTableCell *columns;
  guint n_columns;
  /* In rising order; at least two. */
  const DiceTableRow *rows;
  guint n_rows;
  const DiceTableGap *gaps;
  guint n_gaps;

  /* The list that it is in. A reference to that keeps the table. */
  DiceTableList *list;
} DiceTable;

/* The tables of one text, in order. */
struct _DiceTableList
{
  const DiceTable *tables;
  guint n_tables;
  DiceArena *arena;
};

/* Finds them in plain text or Markdown, in linear time, whatever the bytes are. A negative @length
 * means that @text ends at a NUL. Returns: (transfer full) */
DiceTableList *dice_table_list_new (const char *text, gssize length);
DiceTableList *dice_table_list_ref (DiceTableList *self);
void dice_table_list_unref (DiceTableList *self);

/* The total that picks the rows: @total, or for one past either end, the number at that end. */
int dice_table_clamp (const DiceTable *self, double total);

/* "4", "3–5", "12+", "≤2". Returns: (transfer full) */
char *dice_table_format_range (int low, int high);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DiceTableList, dice_table_list_unref)

G_END_DECLS

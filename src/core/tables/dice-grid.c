#include "tables/dice-grid.h"

#include "markup/dice-markdown.h"

void
dice_grid_init (DiceGrid *self, const char *text, DiceArena *arena)
{
  *self = (DiceGrid){
    .text = text,
    .arena = arena,
    .cells = g_array_new (FALSE, FALSE, sizeof (DiceGridCell)),
    .rows = g_array_new (FALSE, FALSE, sizeof (DiceGridRow)),
  };
}

void
dice_grid_clear (DiceGrid *self)
{
  g_clear_pointer (&self->cells, g_array_unref);
  g_clear_pointer (&self->rows, g_array_unref);
}

void
dice_grid_reset (DiceGrid *self)
{
  g_array_set_size (self->cells, 0);
  g_array_set_size (self->rows, 0);
  self->n_columns = 0;
  self->is_list = self->is_unmarked = self->has_header = FALSE;
  self->caption = (DiceSpan){ 0, 0 };
}

void
dice_grid_begin_row (DiceGrid *self, guint start, guint line)
{
  DiceGridRow row = { .first_cell = self->cells->len, .line = line, .span = { start, start } };

  g_array_append_val (self->rows, row);
}

static const char *
copy_text (const DiceGrid *self, DiceSpan span, gboolean keeps_brackets)
{
  g_autofree char *text =
      dice_markdown_dup_text (self->text + span.start, self->text + span.end, keeps_brackets);

  return dice_arena_strdup (self->arena, text);
}

void
dice_grid_repeat_cell (DiceGrid *self, DiceGridCell cell)
{
  DiceGridRow *row = dice_grid_get_row (self, self->rows->len - 1);

  if (row->n_cells == DICE_GRID_MAX_COLUMNS)
    return;

  g_array_append_val (self->cells, cell);
  row->n_cells++;
  if (!dice_text_is_blank (cell.cell.text))
    row->n_filled++;
  if (*cell.cell.text != '\0')
    self->n_columns = MAX (self->n_columns, row->n_cells);
}

void
dice_grid_add_cell (DiceGrid *self, DiceSpan span)
{
  DiceGridCell cell = { { "" } };

  span = dice_span_trim (self->text, span);
  cell.cell.span = span;
  if (!dice_span_is_empty (span))
    cell.cell.text = copy_text (self, span, FALSE);
  if (g_strstr_len (self->text + span.start, span.end - span.start, "[[") != NULL)
    cell.cell.linked_text = copy_text (self, span, TRUE);
  cell.is_key = dice_key_parse (&cell.key, cell.cell.text);
  dice_grid_repeat_cell (self, cell);
}

void
dice_grid_end_row (DiceGrid *self, guint end)
{
  DiceGridRow *row = dice_grid_get_row (self, self->rows->len - 1);

  row->span.end = end;
  if (row->n_filled == 0)
    {
      g_array_set_size (self->cells, row->first_cell);
      g_array_set_size (self->rows, self->rows->len - 1);
    }
}

const DiceGridCell *
dice_grid_get_cell (const DiceGrid *self, guint row, guint column)
{
  static const DiceGridCell empty = { { "" } };

  if (row >= self->rows->len || column >= dice_grid_get_row (self, row)->n_cells)
    return &empty;
  return &g_array_index (self->cells, DiceGridCell,
                         dice_grid_get_row (self, row)->first_cell + column);
}

gboolean
dice_grid_has_key (const DiceGrid *self, guint row)
{
  for (guint i = 0; i < dice_grid_get_row (self, row)->n_cells; i++)
    if (dice_grid_is_key (self, row, i))
      return TRUE;
  return FALSE;
}

gboolean
dice_grid_is_banner (const DiceGrid *self, guint row)
{
  return dice_grid_get_row (self, row)->n_filled == 1 &&
         *dice_grid_get_text (self, row, 0) != '\0' && !dice_grid_is_key (self, row, 0);
}

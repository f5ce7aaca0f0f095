#include "config.h"

#include "notes/tray-page-tables.h"

#include "markup/dice-bytes.h"
#include "notes/tray-note-markdown.h"

#include <glib/gi18n.h>

#define MAX_LISTED_RANGES 8

static void
add_die (GArray *dice, const DiceTable *table, DiceSpan span)
{
  DiceFind die = { span,
                   span,
                   g_strdup (table->roll),
                   .name = g_strdup (table->name),
                   .kind = DICE_KIND_SUM,
                   .table = table };

  g_array_append_val (dice, die);
}

/* Both arrays are in order. */
static void
drop_finds_under (GArray *finds, GArray *dice)
{
  DiceFind *die = (DiceFind *) dice->data;
  const DiceFind *end = die + dice->len;
  guint n_kept = 0;

  for (guint i = 0; i < finds->len; i++)
    {
      DiceFind find = g_array_index (finds, DiceFind, i);

      while (die < end && die->span.end <= find.outer_span.start)
        die++;
      if (die == end || die->span.start >= find.outer_span.end)
        {
          /* A swap leaves the dropped ones at the end, for the array to clear. */
          g_array_index (finds, DiceFind, i) = g_array_index (finds, DiceFind, n_kept);
          g_array_index (finds, DiceFind, n_kept++) = find;
        }
      else if (find.outer_span.start < find.span.start &&
               die->span.start >= find.outer_span.start && die->span.end <= find.outer_span.end &&
               !dice_span_is_empty (die->span) &&
               (die + 1 == end || die[1].span.start >= find.outer_span.end) &&
               (die == (DiceFind *) dice->data || die[-1].span.end <= find.outer_span.start))
        {
          /* The brackets of `[[1d6]]` stay hidden. */
          die->span = find.span;
          die->outer_span = find.outer_span;
        }
    }
  g_array_set_size (finds, n_kept);
}

/* The starts of the dice, as in a heading, that serve several tables. */
static GHashTable *
find_shared_dice (const DiceTableList *tables)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GHashTable *shared = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < tables->n_tables; i++)
    {
      DiceSpan die = tables->tables[i].die_span;

      if (tables->tables[i].is_random && !dice_span_is_empty (die) &&
          !g_hash_table_add (seen, GUINT_TO_POINTER (die.start)))
        g_hash_table_add (shared, GUINT_TO_POINTER (die.start));
    }
  return shared;
}

void
tray_page_tables_add_finds (const DiceTableList *tables, GArray *finds)
{
  g_autoptr (GArray) dice = g_array_sized_new (FALSE, FALSE, sizeof (DiceFind), 1);
  g_autoptr (GHashTable) shared = find_shared_dice (tables);

  for (const DiceTable *table = tables->tables; table < tables->tables + tables->n_tables; table++)
    {
      if (!table->is_random)
        continue;

      if (!dice_span_is_empty (table->die_span) &&
          !g_hash_table_contains (shared, GUINT_TO_POINTER (table->die_span.start)))
        add_die (dice, table, table->die_span);
      else
        add_die (dice, table, (DiceSpan){ table->span.start, table->span.start });
      for (guint i = 0; i < table->n_more_die_spans; i++)
        if (!dice_span_is_empty (table->more_die_spans[i]))
          add_die (dice, table, table->more_die_spans[i]);
    }

  g_array_sort (dice, dice_find_compare);
  drop_finds_under (finds, dice);
  g_array_append_vals (finds, dice->data, dice->len);
  g_array_sort (finds, dice_find_compare);
}

static void
mark (guint32 *styles, DiceSpan span, TrayStyle style)
{
  for (guint i = span.start; i < span.end; i++)
    styles[i] |= style;
}

void
tray_page_tables_mark (const DiceTableList *tables, const char *text, guint32 *styles)
{
  for (const DiceTable *table = tables->tables; table < tables->tables + tables->n_tables; table++)
    {
      const char *first_line = text + table->span.start;

      /* Markdown knows a row by its first bar, which this one may lack. */
      if (first_line[strcspn (first_line, "|<[\n")] == '|')
        mark (styles, table->span, TRAY_STYLE_ROW);

      for (guint i = 0; i < table->n_rows; i++)
        if (table->rows[i].overlaps)
          mark (styles, table->rows[i].key_span, TRAY_STYLE_WARNING);
      for (guint i = 0; i < table->n_gaps; i++)
        mark (styles, table->rows[table->gaps[i].row].key_span, TRAY_STYLE_WARNING);
    }
}

static void
list_range (GPtrArray *ranges, int low, int high)
{
  if (ranges->len <= MAX_LISTED_RANGES)
    g_ptr_array_add (ranges, ranges->len < MAX_LISTED_RANGES ? dice_table_format_range (low, high)
                                                             : g_strdup ("…"));
}

char *
tray_page_table_describe_faults (const DiceTable *table)
{
  g_autoptr (GPtrArray) gaps = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) overlaps = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GString) text = g_string_new (NULL);
  int highest = table->rows[0].high;

  for (guint i = 0; i < table->n_gaps; i++)
    list_range (gaps, table->gaps[i].low, table->gaps[i].high);
  for (const DiceTableRow *row = table->rows + 1; row < table->rows + table->n_rows; row++)
    {
      if (row->overlaps && row->low <= highest)
        list_range (overlaps, row->low, MIN (row->high, highest));
      highest = MAX (highest, row->high);
    }

  if (gaps->len > 0)
    {
      g_autofree char *list = g_strjoinv (", ", (GStrv) gaps->pdata);

      /* Translators: %s is a list of numbers, such as “9, 12–14” */
      g_string_append_printf (text, _ ("No row for %s."), list);
    }
  if (overlaps->len > 0)
    {
      g_autofree char *list = g_strjoinv (", ", (GStrv) overlaps->pdata);

      g_string_append (text, gaps->len > 0 ? " " : "");
      /* Translators: %s is a list of numbers, such as “9, 12–14” */
      g_string_append_printf (text, _ ("More than one row for %s."), list);
    }
  return text->len > 0 ? g_strdup (text->str) : NULL;
}

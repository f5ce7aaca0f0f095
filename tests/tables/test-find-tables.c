#include "notes/tray-note-file.h"
#include "tables/dice-table-odds.h"

static void
append_cells (GString *text, const DiceTableCell *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "|" : "", cells[i].text);
}

static void
append_table (GString *text, const DiceTable *table)
{
  g_string_append_printf (text, "\t%s%s (%s) [", table->is_random ? "" : "*", table->name,
                          table->roll);
  append_cells (text, table->columns, table->n_columns);
  g_string_append_c (text, ']');

  for (guint i = 0; i < table->n_rows; i++)
    {
      const DiceTableRow *row = &table->rows[i];
      g_autofree char *key = dice_table_format_range (row->low, row->high);

      g_string_append_printf (text, "%s %s%s=", i > 0 ? "," : "", key, row->overlaps ? "!" : "");
      append_cells (text, row->cells, table->n_columns);
    }
  for (guint i = 0; i < table->n_gaps; i++)
    {
      g_autofree char *gap = dice_table_format_range (table->gaps[i].low, table->gaps[i].high);

      g_string_append_printf (text, ", gap %s", gap);
    }
}

/* Each table of @expected has a tab before it. */
static void
assert_tables (const char *text, const char *expected)
{
  g_autoptr (DiceTableList) list = dice_table_list_new (text, -1);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < list->n_tables; i++)
    append_table (found, &list->tables[i]);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_forms (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "tables", "forms.tsv", NULL);
  g_autofree char *contents = NULL;
  g_auto (GStrv) rows = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  rows = g_strsplit (g_strchomp (contents), "\n", -1);
  g_assert_cmpuint (g_strv_length (rows), >, 50);

  for (char **row = rows; *row != NULL; row++)
    {
      gsize length = strcspn (*row, "\t");
      g_autoptr (GString) text = g_string_new_len (*row, (gssize) length);

      g_string_replace (text, "\\n", "\n", 0);
      g_string_replace (text, "\\t", "\t", 0);
      if (**row != '#')
        assert_tables (text->str, *row + length);
    }
}

static void
test_web_page (void)
{
  g_autofree char *text = tray_note_text_from_file (
      "a.html",
      "<h1>Moor</h1><table><caption>Finds</caption><tr><th rowspan=2>d4<th colspan=2>Find"
      "<tr><th>Day<th>Night<tr><td>1&ndash;3<td>a<td rowspan=2>b | "
      "c<tr><td>4<sup>1</sup><td><p>d</table>"
      "<h2>Omens (d2)</h2><ol><li>e<li>f</ol>",
      NULL);

  assert_tables (
      text, "\tFinds (1d4) [Find Day|Find Night] 1–3=a|b | c, 4=d|b | c\tOmens (1d2) [] 1=e, 2=f");
}

static void
assert_span (const char *text, DiceSpan span, const char *expected)
{
  g_autofree char *found = g_strndup (text + span.start, span.end - span.start);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_spans (void)
{
  const char *text = "Für (d2)\n1. a\n2. b\n\n| **d4** | A | d4 | A |\n| 1 | é | 3 | c |\n| 2 | "
                     "*b* | 4 | d |\nEnd";
  g_autoptr (DiceTableList) list = dice_table_list_new (text, -1);
  const DiceTable *table = &list->tables[1];

  g_assert_cmpuint (list->n_tables, ==, 2);
  assert_span (text, list->tables[0].span, "1. a\n2. b");
  assert_span (text, list->tables[0].die_span, "d2");
  assert_span (text, list->tables[0].rows[1].span, "2. b");

  g_assert_cmpuint (table->line, ==, 5);
  assert_span (text, table->span,
               "| **d4** | A | d4 | A |\n| 1 | é | 3 | c |\n| 2 | *b* | 4 | d |");
  assert_span (text, table->die_span, "d4");
  g_assert_cmpuint (table->n_more_die_spans, ==, 1);
  g_assert_cmpuint (table->more_die_spans[0].start, ==, strstr (text, "| d4") + 2 - text);
  assert_span (text, table->rows[2].span, "3 | c");
  assert_span (text, table->rows[2].key_span, "3");
  assert_span (text, table->rows[1].cells[0].span, "*b*");
}

static void
test_chances (void)
{
  static const struct
  {
    const char *text;
    int modifier;
    double in_36[3];
  } cases[] = {
    { "|2d6|A|\n|2|a|\n|3-11|b|\n|12+|c|", 0, { 1, 34, 1 } },
    { "|2d6|A|\n|2|a|\n|3-11|b|\n|12|c|", 2, { 0, 30, 6 } },
    { "|d66|A|\n|11-16|a|\n|21-31|b|\n|31-66|c|", 0, { 6, 7, 24 } },
    { "|d6|A|\n|2|a|\n|3|b|\n|4-5|c|", -2, { 18, 6, 6 } },
    { "|d6|A|\n|2|a|\n|3|b|\n|4-5|c|", 2, { 0, 6, 24 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceTableList) list = dice_table_list_new (cases[i].text, -1);
      g_autofree double *chances = dice_table_compute_chances (list->tables, cases[i].modifier);

      for (guint row = 0; row < 3; row++)
        g_assert_cmpfloat_with_epsilon (chances[row] * 36, cases[i].in_36[row], 1e-9);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/tables/forms", test_forms);
  g_test_add_func ("/tables/web-page", test_web_page);
  g_test_add_func ("/tables/spans", test_spans);
  g_test_add_func ("/tables/chances", test_chances);
  return g_test_run ();
}

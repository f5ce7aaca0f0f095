#include "notes/tray-note-page.h"

#include <string.h>

/* Each styled run in braces, after a letter for each of its styles. */
static void
assert_page (const char *text, const char *expected)
{
  static const char letters[TRAY_N_STYLES] = "besm123qltgRCFW";
  g_autoptr (TrayNotePage) page = tray_note_page_new (text, NULL);
  g_autoptr (GString) shown = g_string_new (NULL);

  for (guint i = 0; i < page->runs->len; i++)
    {
      const TrayPageRun *run = &g_array_index (page->runs, TrayPageRun, i);

      g_string_append (shown, run->style != 0 ? "{" : "");
      for (guint bit = 0; bit < TRAY_N_STYLES; bit++)
        if (run->style & (1U << bit))
          g_string_append_c (shown, letters[bit]);
      g_string_append (shown, run->style != 0 ? ":" : "");
      g_string_append_len (shown, page->text->str + run->span.start,
                           run->span.end - run->span.start);
      g_string_append (shown, run->style != 0 ? "}" : "");
    }
  g_string_replace (shown, "\342\200\257", "", 0); /* The padding of rolls */
  g_assert_cmpstr (shown->str, ==, expected);
}

static void
test_emphasis (void)
{
  assert_page ("*a* **b** ***c*** _**d**_ ~~e~~ `f` <b>g</b>",
               "{e:a} {b:b} {be:c} {be:d} {s:e} {m:f} {b:g}");
  assert_page ("**a *b* c** *Hit:* x", "{b:a }{be:b}{b: c} {e:Hit:} x");
  assert_page ("a * b, snake_case_name, \\*c\\*, *open\n\nend*",
               "a * b, snake_case_name, *c*, *open\n{g:\u200b}\nend*");
  assert_page ("[words](https://example.org) &amp; <none>", "words & <none>");
  assert_page ("[[Mill]], [[Toll|the toll]]<!-- a\n\nb --> %% c %% <del>d</del>",
               "Mill, the toll  {s:d}");
}

static void
test_lines (void)
{
  assert_page ("# A\n## B\n#### C\n#D", "{1:A}\n{2:B}\n{3:C}\n#D");
  assert_page ("A\n===\nb\n\n---\n\nc", "{1:A}\nb\n{g:\u200b}\nc");
  assert_page ("- a\n> b", "{l:• a}\n{q:b}");
  assert_page ("| a | b |\n|---|---|\n| 1 | 2 |", "{bt:a}\t{bt:b}\n{t:1}\t{t:2}");
  assert_page ("| a | b |\n| - | - |\n| 1 | 2 |", "{bt:a}\t{bt:b}\n{t:1}\t{t:2}");
  assert_page ("|a|b|\n|-|-|\n|1|2|\n|-|-|", "{bt:a}\t{bt:b}\n{t:1}\t{t:2}\n{t:-}\t{t:-}");
  assert_page ("[[Maps|See]]\n|a|b|\n|-|-|\n|1|2|", "See\n{bt:a}\t{bt:b}\n{t:1}\t{t:2}");
  assert_page ("|a|\n|-|\nb\n|c|\n|-|", "{bt:a}\nb\n{bt:c}");
  assert_page ("<tr><td>1</td><td>2</td></tr><tr><td>3</td></tr>", "1\t2\n3");
  assert_page ("<table>\n<tr>\n  <td>a</td>\n  <td>b\n  "
               "c</td>\n</tr>\n<tr><td>d</td></tr>\n</table>\n\ne\nf",
               "a\tb c\nd\n{g:\u200b}\ne\nf");
  assert_page ("```\n*a*\n```\nb", "{m:*a*}\nb");
}

static void
test_rolls (void)
{
  assert_page ("2d6*10 and 1d4*5", "{R:2d6*10} and {R:1d4*5}");
  assert_page ("**7** (1d8\n+ 3).", "{bR:7}{R: (1d8 + 3)}.");
  assert_page ("[[ 1d6 *2* 3 ]] [[2d6+]] <span class=\"dice-roll\" data-success=\"5\">3d6</span>",
               "{R:1d6 *2* 3} {F:2d6+} {C:3d6}");
  assert_page ("[[/r 4d6kh3]]{Stats} [[/r 1d6]] [[a|b 1d4]]", "{R:Stats} {R:1d6} b {R:1d4}");
  assert_page ("נזק 2d6 + 3", "נזק {R:\342\201\2462d6 + 3\342\201\251}");
}

/* The name that shows is the one to click, though markup may hold it too. */
static void
test_attack_names (void)
{
  assert_page ("<b id=\"bite\">Bite.</b> +4 to hit: 1d6", "{bR:Bite}{b:.} {R:+4 to hit}: {R:1d6}");
  assert_page ("[[Arms#Axe|Axe]]. +4 to hit: 1d6", "{R:Axe}. {R:+4 to hit}: {R:1d6}");
}

static void
test_offsets (void)
{
  g_autoptr (TrayNotePage) page = tray_note_page_new ("**Müller** 2W6 × 3, d4", NULL);
  const TrayPageRoll *roll = &g_array_index (page->rolls, TrayPageRoll, 0);

  g_assert_cmpint (roll->range.start, ==, 7);
  g_assert_cmpint (roll->range.end, ==, 16);
  g_assert_cmpuint (tray_note_page_find_roll (page, 15), ==, 0);
  g_assert_cmpuint (tray_note_page_find_roll (page, 16), ==, 1);
  g_assert_cmpuint (tray_note_page_find_roll (page, 22), ==, 2);
}

static void
test_long_line (void)
{
  g_autofree char *text = g_strnfill (100000, 'a');
  g_autoptr (TrayNotePage) page = tray_note_page_new (text, NULL);
  g_auto (GStrv) lines = g_strsplit (page->text->str, "\n", -1);
  g_autofree char *joined = g_strjoinv ("", lines);

  g_assert_cmpuint (strlen (lines[0]), <, 10000);
  g_assert_cmpstr (joined, ==, text);
}

static void
test_title (void)
{
  static const char *const cases[][2] = {
    { "\n# The *Sunken* Mill\nRoom 12", "The Sunken Mill" },
    { "***Claw.*** +5 to hit", "Claw. +5 to hit" },
    { " \n\n", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *title = tray_note_dup_title (cases[i][0]);

      g_assert_cmpstr (title, ==, cases[i][1]);
    }
}

static void
test_places (void)
{
  /* The page has "Épée", a gap, "ü x" from 7, and a roll from 11. */
  g_autoptr (TrayNotePage) page = tray_note_page_new ("# Épée\n\n[ü](http://a.b) x\n1d6", NULL);
  g_autoptr (TrayNotePage) empty = tray_note_page_new ("", NULL);

  g_assert_cmpint (tray_note_page_to_source (page, 0), ==, 2);
  g_assert_cmpint (tray_note_page_to_source (page, 5), ==, 9);
  g_assert_cmpint (tray_note_page_to_source (page, 11), ==, 26);
  g_assert_cmpint (tray_note_page_from_source (page, 0), ==, 0);
  g_assert_cmpint (tray_note_page_from_source (page, 8), ==, 7);
  g_assert_cmpint (tray_note_page_from_source (page, 26), ==, 11);
  g_assert_cmpint (tray_note_page_from_source (page, 1000), ==, 16);
  g_assert_cmpint (tray_note_page_to_source (page, 1000), ==, 29);
  g_assert_cmpint (tray_note_page_from_source (empty, 3), ==, 0);
}

static void
test_copying (void)
{
  g_autoptr (TrayNotePage) page = tray_note_page_new ("# א\n\nOui\342\200\257! 1d6 x", NULL);
  g_autofree char *all = tray_note_page_dup_text (page, 0, G_MAXINT);
  g_autofree char *part = tray_note_page_dup_text (page, 4, 7);

  g_assert_cmpstr (all, ==, "א\n\nOui\342\200\257! 1d6 x");
  g_assert_cmpstr (part, ==, "Oui");
}

/* Whatever the markup, the page is text and each roll lies within it. */
static void
test_random_markup (void)
{
  static const char *const bits[] = { "*",
                                      "**",
                                      "_",
                                      "`",
                                      "~~",
                                      "[",
                                      "]",
                                      "(a)",
                                      "[[",
                                      "]]",
                                      "\n",
                                      " ",
                                      "# ",
                                      "- ",
                                      "> ",
                                      "|",
                                      "---",
                                      "```",
                                      "\\",
                                      "<b>",
                                      "</b>",
                                      "<td>",
                                      "&lt;",
                                      "ü",
                                      "א",
                                      "2d6",
                                      "+",
                                      "3",
                                      "(",
                                      ")",
                                      "</span>",
                                      "<span class=dice-roll>",
                                      "\nd4\n1 a\n",
                                      "\n|d4|a|\n|-|-|\n|1|",
                                      "\n2-3 ",
                                      "\n|4|",
                                      "Bite. +4 to hit: " };
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int round = 0; round < 20000; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (TrayNotePage) page = NULL;
      int end = 0;

      for (int i = g_rand_int_range (random, 0, 30); i > 0; i--)
        g_string_append (text, bits[g_rand_int_range (random, 0, G_N_ELEMENTS (bits))]);
      page = tray_note_page_new (text->str, NULL);

      g_assert_true (g_utf8_validate_len (page->text->str, page->text->len, NULL));
      for (guint i = 0; i < page->rolls->len; i++)
        {
          g_assert_cmpint (g_array_index (page->rolls, TrayPageRoll, i).range.start, >=, end);
          end = g_array_index (page->rolls, TrayPageRoll, i).range.end;
        }
      g_assert_cmpint (end, <=, g_utf8_strlen (page->text->str, -1));
    }
}

static void
test_table_dice (void)
{
  assert_page (
      "# Names (d4)\n## A\n|||\n|-|-|\n|1-2|a|\n|3-4|b|\n## B\n|||\n|-|-|\n|1-2|c|\n|3-4|d|",
      "{1:Names (}{1R:d4}{1:)}\n{2:A}\n{R:1d4} "
      "{e:A}\n{g:\u200b}\n{t:1-2}\t{t:a}\n{t:3-4}\t{t:b}\n{2:B}\n{R:1d4} "
      "{e:B}\n{g:\u200b}\n{t:1-2}\t{t:c}\n{t:3-4}\t{t:d}");
  assert_page ("Roll | Sky\n--- | ---\n1-2 | Rain\n3-4 | 1d4 hail",
               "{btR:Roll}\t{bt:Sky}\n{t:1-2}\t{t:Rain}\n{t:3-4}\t{tR:1d4}{t: hail}");
  assert_page ("d6 Hurt\n1-2 Cut\n2-4 Bruise\n6 Break\n\nEnd",
               "{R:d6} Hurt\n{W:1-2} Cut\n{W:2-4} Bruise\n{W:6} Break\n{W:⚠ No row for 5. More "
               "than one row for 2.}\n{g:\u200b}\nEnd");
  assert_page (
      "# Loot\n| | Find |\n|---|---|\n| 01-50 | Rags |\n| 51-00 | Gold |",
      "{1:Loot}\n{R:1d100} {e:Loot}\n\t{bt:Find}\n{t:01-50}\t{t:Rags}\n{t:51-00}\t{t:Gold}");
}

static void
assert_hit (const TrayNotePage *page,
            const char *word,
            const char *table,
            const char *row,
            guint column)
{
  int offset = (int) g_utf8_pointer_to_offset (page->text->str, strstr (page->text->str, word));
  g_autofree char *shown = NULL;
  TrayPageRange range;
  TrayTableHit hit;

  g_assert_true (tray_note_page_find_table (page, offset, &hit));
  range = tray_note_page_locate (page, hit.row->span);
  shown = tray_note_page_dup_text (page, range.start, range.end);
  g_assert_cmpstr (hit.table->name, ==, table);
  g_assert_cmpstr (shown, ==, row);
  g_assert_cmpuint (hit.column, ==, column);
}

static void
test_table_rows (void)
{
  g_autoptr (TrayNotePage) page = tray_note_page_new (
      "Før\n\n| d2 | Trade | d4 | Quirk |\n|---|---|---|---|\n"
      "| **1** | Müller | 1-3 | Hums |\n| 2 | Reeve | 4 | *Lies* for 1d4 days |\n\nAfter",
      NULL);
  TrayTableHit hit;

  assert_hit (page, "Müller", "Trade", "1\tMüller", 1);
  assert_hit (page, "1-3", "Quirk", "1-3\tHums", 0);
  assert_hit (page, "days", "Quirk", "4\tLies for 1d4 days", 1);
  g_assert_false (tray_note_page_find_table (page, 0, &hit));
  g_assert_false (tray_note_page_find_table (page, G_MAXINT, &hit));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/page/emphasis", test_emphasis);
  g_test_add_func ("/page/lines", test_lines);
  g_test_add_func ("/page/rolls", test_rolls);
  g_test_add_func ("/page/attack-names", test_attack_names);
  g_test_add_func ("/page/offsets", test_offsets);
  g_test_add_func ("/page/long-line", test_long_line);
  g_test_add_func ("/page/places", test_places);
  g_test_add_func ("/page/copying", test_copying);
  g_test_add_func ("/page/title", test_title);
  g_test_add_func ("/page/random-markup", test_random_markup);
  g_test_add_func ("/page/table-dice", test_table_dice);
  g_test_add_func ("/page/table-rows", test_table_rows);
  return g_test_run ();
}

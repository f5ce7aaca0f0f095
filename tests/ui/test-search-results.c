#include "search/tray-search-results.h"
#include "tables/dice-table-index.h"

#define TABLE(name) "## " name "\n\n| d4 | Result |\n|--|--|\n| 1-3 | Rain |\n| 4 | Sun |\n\n"

static TraySet *set;
static DiceScope *scope;

static void
create_names (void)
{
  static const char *const rolls[][2] = {
    { "Longbow Damage", "1d8+@dex" },
    { "Longbow", "1d20+@dex" },
    { "Fireball", "8d6" },
    { "Épée", "1d6" },
    { "d12", "1d12+1" },
    { "Hunt", "vampire" },
    { "Broken", "1d20+@gone" },
    { "Omens", "2d10" },
    { "Sword & <Board>", "1d8" },
  };
  g_autoptr (DiceTableList) cave = dice_table_list_new (
      TABLE ("Weather") TABLE ("Forest Encounters") TABLE ("Loot") TABLE ("Omens"), -1);
  g_autoptr (DiceTableList) town = dice_table_list_new (TABLE ("Loot"), -1);
  g_autoptr (DiceTableIndex) tables =
      dice_table_index_new ((DiceTableSource[]){ { cave, "Cave" }, { town, "Town" } }, 2);
  g_autoptr (DiceScope) names = NULL;

  set = tray_set_new ("Mira");
  tray_set_append (set, TRAY_SET_VARIABLE, "dex", "4");
  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    tray_set_append (set, TRAY_SET_ROLL, rolls[i][0], rolls[i][1]);
  names = tray_set_to_scope (set);
  scope = dice_scope_new_with_tables (names, tables);
}

/* @expected is the titles, joined by bars. */
static void
check_found (const char *query, const char *expected)
{
  g_auto (GStrv) ids = tray_search_find_results (query, set, scope);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (guint i = 0; ids[i] != NULL; i++)
    g_string_append_printf (titles, "%s%s", i > 0 ? "|" : "",
                            tray_search_result_get_title (ids[i]));
  if (!g_str_equal (titles->str, expected))
    g_test_fail_printf ("“%s” finds “%s”, not “%s”", query, titles->str, expected);
}

static void
test_rolls (void)
{
  static const char *const lines[] = {
    "2d6+3",     "2d6 + 3",      "d20",         "D%",         "roll d20",    "4dF",
    "2W6",       "d20 adv",      "adv+5",       "3d+2",       "6#4d6dl1",    "3#d20",
    "8d6 fire",  "Zap: 8d6",     "d20+5 sneak", "d20+@dex",   "d20 vs 15",   "d20; 1d8+4",
    "blades 3",  "Blades 3",     "blades(3)",   "vampire()",  "dnd.attack",  "dnd adv",
    "fate +2",   "cyberpunk 14", "cthulhu 110", "pbta(@dex)", "Hunt pool=7", "Longbow adv",
    "Longbow+2", "Weather+2",    "3#Weather",   "2d6×2",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    check_found (lines[i], lines[i]);
}

/* Also at every key on the way. */
static void
test_ordinary_searches (void)
{
  static const char *const queries[] = {
    "firefox",
    "2+2",
    "42",
    "fate of the world",
    "vampire",
    "Risk",
    "alien",
    "disks",
    "advanced",
    "df -h",
    "3d printer",
    "4k video",
    "nikon d750",
    "vitamin d3",
    "vampire for dummies",
    "the vampire",
    "savage worlds",
    "10% of 50",
    "5 > 3",
    "2024-01-05",
    "1920x1080",
    "192.168.0.1",
    "w10",
    "terminal",
    "downloads",
    "dd if=x",
    "max(1,2)",
    "~/d/notes",
    "d&d",
    "2 dice",
    "-----",
    "天気",
    "blades",
    "long walk",
    "swap",
  };

  for (guint i = 0; i < G_N_ELEMENTS (queries); i++)
    for (glong n = 0; n <= g_utf8_strlen (queries[i], -1); n++)
      {
        g_autofree char *typed = g_utf8_substring (queries[i], 0, n);

        check_found (g_strchomp (typed), "");
      }
  check_found ("cyberpunk 207", "");
  check_found ("cyberpunk 2077", "");
  check_found ("alien 1979", "");
  check_found ("d3 js", "");
  check_found ("2d6+", "");
}

static void
test_names (void)
{
  check_found ("longbow", "Longbow|Longbow Damage");
  check_found ("long", "");
  check_found ("fireb", "Fireball");
  check_found ("long dam", "Longbow Damage");
  check_found ("épée", "Épée");
  check_found ("hunt", "Hunt");
  check_found ("board", "Sword & <Board>");
  check_found ("weather", "Weather");
  check_found ("encounter", "Forest Encounters");
  check_found ("loot", "Loot (Cave)|Loot (Town)");
  check_found ("omens", "Omens");
  check_found ("d12", "d12|d12");
}

static void
check_description (const char *query, guint index, const char *expected)
{
  g_auto (GStrv) ids = tray_search_find_results (query, set, scope);
  g_autofree char *description = NULL;

  g_assert_cmpuint (index, <, g_strv_length (ids));
  description = tray_search_result_describe (ids[index], scope);
  if (!g_pattern_match_simple (expected, description))
    g_test_fail_printf ("“%s” is described as “%s”", query, description);
}

static void
test_descriptions (void)
{
  check_description ("2d6+3", 0, "5 to 15, average 10 — Roll two d6, add 3.");
  check_description ("blades 3", 0, "87.5% chance of success — Blades in the Dark*Dice 3.");
  check_description ("longbow", 0, "5 to 24, average 14.5 — Roll one d20, add 4.");
  check_description ("d4; d6", 0, "1 to 4, average 2.5 · 1 to 6, average 3.5 — Roll one d4. *");
  check_description ("weather", 0, "2 rows, from 25% to 75% — *Weather*");
  check_description ("omens", 0, "2 to 20, *");
  check_description ("d12", 0, "1 to 12, *");
  check_description ("d12", 1, "2 to 13, *");
  check_description ("broken", 0, "*@gone*");
  check_description ("1000d1000kh500", 0, "500 to 500*000 — Roll 1000 d1000, *");
}

static void
test_without_names (void)
{
  g_auto (GStrv) dice = tray_search_find_results ("2d6", NULL, NULL);
  g_auto (GStrv) word = tray_search_find_results ("longbow", NULL, NULL);

  g_assert_cmpuint (g_strv_length (dice), ==, 1);
  g_assert_cmpuint (g_strv_length (word), ==, 0);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  create_names ();
  g_test_add_func ("/search/rolls", test_rolls);
  g_test_add_func ("/search/ordinary-searches", test_ordinary_searches);
  g_test_add_func ("/search/names", test_names);
  g_test_add_func ("/search/descriptions", test_descriptions);
  g_test_add_func ("/search/without-names", test_without_names);
  status = g_test_run ();

  dice_scope_unref (scope);
  tray_set_unref (set);
  return status;
}

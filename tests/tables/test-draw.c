#include "command/dice-roller.h"
#include "command/dice-table-command.h"
#include "history/tray-outcome-codec.h"
#include "tables/dice-draw.h"
#include "tables/dice-table-index.h"
#include "tables/dice-table-odds.h"
#include "text/dice-breakdown.h"
#include "text/dice-reading.h"
#include "text/dice-summary.h"

static const char *const road =
    "# Weather\n|d4|Sky|\n|1-2|Rain|\n|3|Fog|\n|4|Sun|\n"
    "# Folk\n|d2|Trade|Quirk|\n|1|Smith|Hums|\n|2|Reeve||\n"
    "# Loot\n|d8|A|\n|1|[[2d4]] eels, [[@level#1d4 gp]]|\n|2|[[Weather|sky]] at [[Mill|the mill]], "
    "[[Torch (5)]]|\n"
    "|3|[[Gems]]|\n|4|[[2#Weather "
    "unique]]|\n|5|[[Mood]]|\n|6|[[Town#Rumour]]|\n|7|[[Longbow]]|\n|8|[[Folk [Quirk]]]|\n"
    "# Gems\n|d2|A|\n|1|Opal|\n|2|[[Loot]]|\n"
    "# Flawed\n|d10|A|\n|1-3|a|\n|3-4|b|\n|7-8|c|\n"
    "# Mood\n|d2|A|\n|1|Glad|\n|2|Sad|\n"
    "# Longbow\n|d2|A|\n|1|Yew|\n|2|Elm|\n"
    "# 2\n|d2|A|\n|1|a|\n|2|b|\n"
    "# Steps\n1. Ring\n2. Pay\n"
    "# 100 Trinkets\n|d2|A|\n|1|Key|\n|2|Bell|\n";
static const char *const town =
    "# Mood\n|d2|A|\n|1|Calm|\n|2|Wild|\n# Rumour\n|d2|A|\n|1|War|\n|2|Peace|\n";

static DiceScope *
new_scope (void)
{
  g_autoptr (DiceTableList) first = dice_table_list_new (road, -1);
  g_autoptr (DiceTableList) second = dice_table_list_new (town, -1);
  g_autoptr (DiceTableIndex) index =
      dice_table_index_new ((DiceTableSource[]){ { first, "Road" }, { second, "Town" } }, 2);
  g_autoptr (DiceScope) scope = dice_scope_new ();

  dice_scope_set_variable (scope, "level", "2");
  dice_scope_set_roll (scope, "Longbow", "1d20+7");
  dice_scope_set_roll (scope, "Travel", "Weather+1; 1d6");
  return dice_scope_new_with_tables (scope, index);
}

/* @faces are digits. Takes @command, which may be NULL. */
static DiceLineOutcome *
roll (DiceCommand *command, const char *faces, GError **error)
{
  g_autoptr (DiceCommand) owned = command;
  g_autoptr (DiceRoller) roller = dice_roller_new ();
  gint64 values[16] = { 0 };

  for (gsize i = 0; faces[i] != '\0'; i++)
    values[i] = faces[i] - '0';
  dice_roller_set_faces (roller, values, strlen (faces));
  return command != NULL ? dice_roller_roll_command (roller, owned, NULL, error) : NULL;
}

/* The scope is gone before the throw, as when a note changes meanwhile. */
static DiceCommand *
resolve (const char *line, GError **error)
{
  g_autoptr (DiceScope) scope = new_scope ();

  return dice_command_resolve (line, -1, scope, error);
}

static void
assert_lines (const DiceLineOutcome *outcome, const char *expected)
{
  g_autoptr (DiceText) text = dice_text_new ();

  dice_breakdown_append_lines (text, outcome, 100);
  g_assert_cmpstr (text->string->str, ==, expected);
}

static void
test_lines (void)
{
  static const char *const cases[][3] = {
    { "weather", "3", "Weather: 1d4 [3] = 3 → Fog" },
    { "Weather+2", "4", "Weather: 1d4 [4] + 2 = 6 → Sun" },
    { "Weather - 1d6 + @level", "16", "Weather: 1d4 [1] - 1d6 [6] + 2 = -3 → Rain" },
    { "2#Weather", "11", "Weather: 1d4 [1] = 1 → Rain\nWeather: 1d4 [1] = 1 → Rain" },
    { "2#Weather unique", "1214", "Weather: 1d4 [1] = 1 → Rain\nWeather: 1d4 [4] = 4 → Sun" },
    { "Today: Weather; 1d6", "35", "Today: 1d4 [3] = 3 → Fog\n1d6 [5] = 5" },
    { "Folk", "1", "Folk: 1d2 [1] = 1 → Smith; Hums" },
    { "Folk", "2", "Folk: 1d2 [2] = 2 → Reeve" },
    { "Folk [quirk]-1", "2", "Folk [Quirk]: 1d2 [2] - 1 = 1 → Hums" },
    { "Folk each", "21", "Folk [Trade]: 1d2 [2] = 2 → Reeve\nFolk [Quirk]: 1d2 [1] = 1 → Hums" },
    { "Flawed", "3", "Flawed: 1d10 [3] = 3 → a; b" },
    { "Flawed+3", "8", "Flawed: 1d10 [8] + 3 = 11 → c" },
    { "Mood (Town)", "2", "Mood: 1d2 [2] = 2 → Wild" },
    { "Steps (list)", "2", "Steps: 1d2 [2] = 2 → Pay" },
    { "Longbow", "2", "Longbow: 1d20 [2] + 7 = 9" },
    { "2+1", "", "2 + 1 = 3" },
    { "Weather adv+2", "12", "Weather: 2d20kh1 [1, 2] + 2 = 4" },
    { "Weather crit 1d6", "2", "Weather crit: 1d6 [2] = 2" },
    { "Travel+1", "15", "Weather: 1d4 [1] + 1 + 1 = 3 → Fog\nTravel: 1d6 [5] = 5" },
    { "Loot", "12314", "Loot: 1d8 [1] = 1 → 5 eels, 1 gp, 4 gp" },
    { "Loot", "24", "Loot: 1d8 [2] = 2 → Sun at the mill, Torch (5)" },
    { "Loot", "31", "Loot: 1d8 [3] = 3 → Opal" },
    { "Loot", "4334", "Loot: 1d8 [4] = 4 → Fog, Sun" },
    { "Loot", "51", "Loot: 1d8 [5] = 5 → Glad" },
    { "Loot", "62", "Loot: 1d8 [6] = 6 → Peace" },
    { "Loot", "71", "Loot: 1d8 [7] = 7 → Yew" },
    { "Loot", "81", "Loot: 1d8 [8] = 8 → Hums" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (DiceLineOutcome) outcome =
          roll (resolve (cases[i][0], &error), cases[i][1], &error);
      g_autoptr (DiceScope) scope = new_scope ();
      g_autoptr (DiceCommand) expanded = NULL;
      g_autofree char *again = NULL;

      g_test_message ("%s", cases[i][0]);
      g_assert_no_error (error);
      assert_lines (outcome, cases[i][2]);

      expanded = dice_command_resolve_saved (outcome->expanded, scope, &error);
      g_assert_no_error (error);
      again = dice_command_format (expanded);
      g_assert_cmpstr (again, ==, outcome->expanded);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][4] = {
    { "Flawed", "5", "impossible", "no row for 5–6" },
    { "Flawed", "9", "impossible", "no row for 9–10" },
    { "Loot", "32", "impossible", "Loot → Gems → Loot" },
    { "4#Weather unique", "", "impossible", "only 3 rows" },
    { "Weather vs 3", "", "syntax", "is a table" },
    { "Weather*2", "", "syntax", "is a table" },
    { "Weather adv", "", "syntax", "is a table" },
    { "Travel vs 3", "", "syntax", "is a table" },
    { "Weather+0.5", "1", "math", "whole number" },
    { "Folk [Age]", "", "unknown-name", "no such column" },
    { "Steps", "", "unknown-name", "Steps" },
    { "Loot", "1", "faces", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i][0]);
      g_assert_null (roll (resolve (cases[i][0], &error), cases[i][1], &error));
      g_assert_cmpstr (dice_error_get_code_name (error), ==, cases[i][2]);
      g_assert_nonnull (strstr (error->message, cases[i][3]));
      g_assert_cmpuint (dice_error_get_span (error).end, <=, strlen (cases[i][0]));
    }
}

static void
test_choice (void)
{
  g_autofree char *fixes = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (resolve ("2#mood+1", &error));
  g_assert_error (error, DICE_ERROR, DICE_ERROR_AMBIGUOUS);
  fixes = g_strjoinv (" or ", (char **) dice_error_get_fixes (error));
  g_assert_cmpstr (fixes, ==, "2#Mood (Road)+1 or 2#Mood (Town)+1");

  g_clear_error (&error);
  g_assert_null (resolve ("Wether+2", &error));
  g_assert_cmpstr (dice_error_get_fixes (error)[0], ==, "Weather+2");
}

static void
test_endless_work (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (DiceRoller) roller = dice_roller_new ();
  g_autoptr (DiceTableList) list = NULL;
  g_autoptr (DiceCommand) doubling = NULL;
  g_autoptr (DiceCommand) unreachable = resolve ("2#Weather unique+9", NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 40; i++)
    g_string_append_printf (text, "# T%d\n|d2|A|\n|1-2|[[T%d]] [[T%d]]|\n|3|a|\n", i, i + 1, i + 1);
  list = dice_table_list_new (text->str, -1);
  doubling = dice_command_new_for_table (list->tables, NULL, NULL, NULL);

  dice_roller_set_seed (roller, 1);
  g_assert_null (dice_roller_roll_command (roller, doubling, NULL, &error));
  g_assert_error (error, DICE_ERROR, DICE_ERROR_LIMIT);
  g_clear_error (&error);
  g_assert_null (dice_roller_roll_command (roller, unreachable, NULL, &error));
  g_assert_error (error, DICE_ERROR, DICE_ERROR_IMPOSSIBLE);
}

/* The note view has its own reading of the text, and Roll Again has only the outcome. */
static void
test_click (void)
{
  g_autoptr (DiceScope) scope = new_scope ();
  g_autoptr (DiceTableList) list = dice_table_list_new (road, -1);
  const struct
  {
    guint table;
    DiceDrawOptions options;
    const char *faces, *text, *lines;
  } cases[] = {
    { 5, { .modifier = -1 }, "2", "Mood (Road)-1", "Mood: 1d2 [2] - 1 = 1 → Glad" },
    { 1,
      { .column = 1, .repeats = 2, .is_unique = TRUE },
      "221",
      "2#Folk [Trade] unique",
      "Folk [Trade]: 1d2 [2] = 2 → Reeve\nFolk [Trade]: 1d2 [1] = 1 → Smith" },
    { 6, { 0 }, "1", "Longbow", "Longbow: 1d2 [1] = 1 → Yew" },
    { 8, { 0 }, "1", "Steps (list)", "Steps: 1d2 [1] = 1 → Ring" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceLineOutcome) outcome =
          roll (dice_command_new_for_table (&list->tables[cases[i].table], &cases[i].options, scope,
                                            NULL),
                cases[i].faces, NULL);
      g_autoptr (DiceLineOutcome) again =
          roll (dice_line_outcome_resolve_again (outcome, scope, NULL), cases[i].faces, NULL);

      g_assert_cmpstr (outcome->text, ==, cases[i].text);
      assert_lines (outcome, cases[i].lines);
      assert_lines (again, cases[i].lines);
    }
}

static void
test_again_without_its_table (void)
{
  g_autoptr (DiceLineOutcome) outcome = roll (resolve ("100 Trinkets", NULL), "2", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (outcome->results->table->text, ==, "Bell");
  g_assert_null (dice_line_outcome_resolve_again (outcome, NULL, &error));
  g_assert_error (error, DICE_ERROR, DICE_ERROR_UNKNOWN_NAME);
}

static void
test_storage (void)
{
  g_autoptr (DiceLineOutcome) outcome = roll (resolve ("Loot; Flawed", NULL), "243", NULL);
  g_autoptr (GBytes) bytes = tray_outcome_encode (outcome, FALSE);
  g_autoptr (DiceLineOutcome) stored = tray_outcome_decode (bytes, NULL);
  const DiceTableResult *loot = stored->results[0].table, *flawed = stored->results[1].table;

  g_assert_cmpint (stored->results[0].kind, ==, DICE_KIND_TABLE);
  g_assert_cmpstr (loot->table, ==, "Loot");
  g_assert_cmpstr (loot->text, ==, "Sun at the mill, Torch (5)");
  g_assert_cmpuint (loot->n_inner_rolls, ==, 1);
  g_assert_cmpstr (loot->inner_rolls[0].name, ==, "Weather");
  g_assert_cmpfloat (loot->inner_rolls[0].total, ==, 4);
  g_assert_cmpmem (flawed->rows, flawed->n_rows * sizeof (guint), ((guint[]){ 0, 1 }),
                   2 * sizeof (guint));
  g_assert_cmpuint (flawed->n_cells, ==, 2);
  g_assert_cmpstr (flawed->cells[1].column, ==, "A");
  g_assert_cmpstr (flawed->cells[1].text, ==, "b");
}

static void
test_words (void)
{
  static const char *const cases[][4] = {
    { "Weather+1", "Roll one d4, add 1, look up the row in the table “Weather”.", "Weather+1",
      "3 rows, from 25% to 50%" },
    { "Folk [Quirk]", "Roll one d2, look up “Quirk” in the table “Folk”.", "Folk [Quirk]",
      "2 rows, each 50%" },
    { "Flawed", "Roll one d10, look up the row in the table “Flawed”.", "Flawed",
      "40% find no row; 3 rows, from 20% to 30%" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceCommand) command = resolve (cases[i][0], NULL);
      g_autoptr (DiceOdds) odds = dice_odds_compute (command->rolls->root, 1, NULL, NULL);
      g_autofree char *reading = dice_read_command (command);
      g_autofree char *summary = dice_summarize_command (command);
      g_autofree char *chances = dice_table_describe_odds (command->rolls->draw->table, odds);

      g_assert_cmpstr (reading, ==, cases[i][1]);
      g_assert_cmpstr (summary, ==, cases[i][2]);
      g_assert_cmpstr (chances, ==, cases[i][3]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draw/lines", test_lines);
  g_test_add_func ("/draw/refusals", test_refusals);
  g_test_add_func ("/draw/choice", test_choice);
  g_test_add_func ("/draw/endless-work", test_endless_work);
  g_test_add_func ("/draw/click", test_click);
  g_test_add_func ("/draw/again-without-its-table", test_again_without_its_table);
  g_test_add_func ("/draw/storage", test_storage);
  g_test_add_func ("/draw/words", test_words);
  return g_test_run ();
}

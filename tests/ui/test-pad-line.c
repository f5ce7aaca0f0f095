#include "command/dice-command.h"
#include "entry/tray-game-offers.h"
#include "games/tray-pad-line.h"
#include "rules/dice-call.h"
#include "rules/dice-shipped.h"
#include "widgets/tray-chances.h"
#include "widgets/tray-game-list.h"

static void
assert_taken (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static char *
reformat (const char *line)
{
  g_autofree char *id = tray_pad_line_dup_id (line);
  const DiceRule *rule = dice_shipped_find_rule (id);
  g_auto (GStrv) values = tray_pad_line_parse (rule, line);

  return tray_pad_line_format (rule, (const char *const *) values, NULL);
}

static void
test_lines (void)
{
  assert_taken (reformat ("dnd.attack(@dex+2, ac=16, damage=max(1, 1d4-2), adv)"),
                "dnd.attack(@dex+2, ac=16, damage=max(1, 1d4-2), adv)");
  assert_taken (reformat ("onering(3, weary = yes, mode=dis)"), "onering(3, dis, weary)");
  assert_taken (reformat ("blades 3"), "blades.action(3)");
  assert_taken (reformat ("yacht"), "yacht()");
  /* As after an edit of the game. */
  assert_taken (reformat ("vampire(7, hunger=99, thirst=2, difficulty=4"),
                "vampire(7, difficulty=4)");
}

static void
test_a_value_stays_in_its_input (void)
{
  const char *const faulty[] = { "1, dc=3", "1); 2d6", "(1", "1d6 [a;b]" };

  for (guint i = 0; i < G_N_ELEMENTS (faulty); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (tray_pad_line_format (dice_shipped_find_rule ("dnd.check"),
                                           (const char *[]){ faulty[i], "15", "normal" }, &error));
      g_assert_nonnull (strstr (error->message, "Bonus"));
    }
}

/* The resolver and the pad must agree on every input of every game. */
static void
check_rule (const DiceRule *rule)
{
  g_auto (GStrv) values = g_new0 (char *, rule->n_inputs + 1);
  g_auto (GStrv) again = NULL;
  g_autofree char *line = NULL;
  g_autoptr (DiceCommand) command = NULL;

  for (guint i = 0; i < rule->n_inputs; i++)
    {
      const DiceInput *input = &rule->inputs[i];

      values[i] = input->kind == DICE_INPUT_NOTATION ? g_strdup ("1d4+1")
                  : input->kind == DICE_INPUT_SWITCH ? g_strdup ("yes")
                  : input->kind == DICE_INPUT_CHOICE
                      ? g_strdup (input->choices[input->max].id)
                      : g_strdup_printf ("%" G_GINT64_FORMAT, input->max);
    }
  line = tray_pad_line_format (rule, (const char *const *) values, NULL);
  again = tray_pad_line_parse (rule, line);
  g_assert_cmpstrv (again, values);

  command = dice_command_resolve_saved (line, NULL, NULL);
  g_assert_nonnull (command);
  for (guint i = 0; i < rule->n_inputs; i++)
    if (rule->inputs[i].kind != DICE_INPUT_NOTATION)
      g_assert_cmpint (command->rolls->call->arguments[i].number, ==, rule->inputs[i].max);
}

static void
test_every_game (void)
{
  for (guint i = 0; i < dice_shipped_count (); i++)
    for (guint j = 0; j < dice_shipped_get (i)->n_rules; j++)
      check_rule (&dice_shipped_get (i)->rules[j]);
}

static void
test_memory (void)
{
  const char *memory = "dice; dnd.attack(7); fate(1); dnd.check(3)";

  g_assert_false (tray_pad_memory_shows_pad (""));
  g_assert_false (tray_pad_memory_shows_pad (memory));
  g_assert_true (tray_pad_memory_shows_pad ("dice(3)"));
  assert_taken (tray_pad_memory_find (memory, NULL), "dnd.attack(7)");
  assert_taken (tray_pad_memory_find (memory, "dnd"), "dnd.attack(7)");
  assert_taken (tray_pad_memory_find (memory, "dnd.check"), "dnd.check(3)");
  assert_taken (tray_pad_memory_find (memory, "fat"), NULL);
  assert_taken (tray_pad_memory_update (memory, "fate(2)", TRUE),
                "fate(2); dnd.attack(7); dnd.check(3)");
  assert_taken (tray_pad_memory_update ("fate(2)", NULL, FALSE), "dice; fate(2)");
  assert_taken (tray_pad_memory_update ("", NULL, FALSE), "");
}

static void
test_stepping (void)
{
  assert_taken (tray_notation_step ("0", -1), "-1");
  assert_taken (tray_notation_step ("+7", 1), "8");
  assert_taken (tray_notation_step ("1d8", 1), "1d8+1");
  assert_taken (tray_notation_step ("1d8 + 1", -1), "1d8");
  assert_taken (tray_notation_step ("@dex-1", -1), "@dex-2");
  assert_taken (tray_notation_step ("1d6*2", 1), "1d6*2+1");
  assert_taken (tray_notation_step ("1d6*-2", 1), "1d6*-2+1");
}

/* A bar marks the cursor, in the line and in what it may become. */
static void
assert_offers (const char *marked, const char *expected)
{
  g_autoptr (GString) line = g_string_new (marked);
  g_autoptr (GString) all = g_string_new (NULL);
  int cursor = (int) strcspn (marked, "|");
  g_autoptr (GArray) offers = tray_offers_complete ("", 0, NULL);

  g_string_erase (line, cursor, 1);
  tray_offers_add_games (offers, line->str, cursor, NULL);
  for (guint i = 0; i < offers->len; i++)
    {
      const TrayOffer *offer = &g_array_index (offers, TrayOffer, i);

      g_string_append_printf (all, "%s%.*s|%s", i > 0 ? " / " : "", offer->cursor, offer->line,
                              offer->line + offer->cursor);
    }
  g_assert_cmpstr (all->str, ==, expected);
}

static void
test_completion (void)
{
  assert_offers ("Vamp|", "vampire(|)");
  assert_offers ("Prowl: 2#bl|", "Prowl: 2#blades.action(|) / Prowl: 2#blades.resist(|)");
  assert_offers ("dnd.a|(7)", "dnd.attack|(7)");
  assert_offers ("yac|", "yacht|");
  assert_offers ("vampire(7, |)", "vampire(7, hunger=|) / vampire(7, difficulty=|)");
  assert_offers ("vampire(hunger=2, |)",
                 "vampire(hunger=2, pool=|) / vampire(hunger=2, difficulty=|)");
  assert_offers ("vampire 7 h|", "vampire 7 hunger=|");
  assert_offers ("dnd.check(3, 12, a|", "dnd.check(3, 12, adv|");
  assert_offers ("cthulhu(need=e|)", "cthulhu(need=extreme|)");
  assert_offers ("d|", "");
  assert_offers ("1d6 + fa|", "");
  assert_offers ("dnd.attack(1d|", "");
}

static void
test_search (void)
{
  const char *const names[][2] = {
    { "5e", "dnd" }, { "CoC", "cthulhu" }, { "v5", "vampire" }, { "SWADE", "savage" }
  };
  const DiceGame *blades = dice_shipped_find_rule ("blades")->game;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_assert_cmpint (tray_game_match (dice_shipped_find_rule (names[i][1])->game, names[i][0]), ==,
                     TRAY_MATCH_NAME);
  g_assert_cmpint (tray_game_match (blades, "dark bla"), ==, TRAY_MATCH_WORDS);
  g_assert_cmpint (tray_game_match (blades, "5e"), ==, TRAY_MATCH_NONE);
}

static char *
list_percents (const char *line)
{
  g_autoptr (DiceCommand) command = dice_command_resolve (line, -1, NULL, NULL);
  g_autoptr (DiceGameOdds) odds =
      dice_game_odds_compute (command->rolls->call, NULL, 1, NULL, NULL);
  g_autoptr (GArray) chances = tray_list_chances (odds->rule, odds);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < chances->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "",
                            g_array_index (chances, TrayChance, i).percent);
  return g_string_free (text, FALSE);
}

static void
test_chances_have_one_precision (void)
{
  g_auto (GStrv) percents = g_strsplit ("<0.01 %|7 %|12.5 %|100 %|≈55 %", "|", -1);

  tray_align_percents (percents, g_strv_length (percents));
  assert_taken (g_strjoinv ("|", percents), "<0.01 %|7.00 %|12.50 %|100 %|≈55 %");
  assert_taken (list_percents ("vampire(7, hunger=2)"), "6.60% 63.03% 8.37% 0.50% 15.30% 6.20%");
  assert_taken (list_percents ("blades(2)"), "2.78% 27.78% 44.44% 25.00%");
  assert_taken (list_percents ("blades(1)"), "0% 16.67% 33.33% 50.00%");
  assert_taken (list_percents ("dnd.attack(0)"), "5% 25% 70%");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pad/lines", test_lines);
  g_test_add_func ("/pad/a-value-stays-in-its-input", test_a_value_stays_in_its_input);
  g_test_add_func ("/pad/every-game", test_every_game);
  g_test_add_func ("/pad/memory", test_memory);
  g_test_add_func ("/pad/stepping", test_stepping);
  g_test_add_func ("/pad/completion", test_completion);
  g_test_add_func ("/pad/search", test_search);
  g_test_add_func ("/pad/chances-have-one-precision", test_chances_have_one_precision);
  return g_test_run ();
}

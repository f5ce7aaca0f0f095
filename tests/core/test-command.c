#include "cases.h"
#include "text/dice-reading.h"

static DiceScope *
new_mira (gint64 set_id, const char *dex)
{
  static const char *const rolls[][2] = {
    { "Stealth", "1d20+@dex" },
    { "Longbow", "1d20+@dex+3; 1d8+@dex piercing" },
    { "Fire Bolt", "1d20+5; 2d10 fire" },
    { "Fire", "8d6" },
    { "Cleave", "{2d6,2d6}kh1+4" },
    { "Größe Axt", "Hit: 1d20+5 vs 15; d6 # Hurt" },
    { "Attack d20", "1d20+9" },
    { "Sneak 3d6", "Sneak 3d6" },
    { "d6", "1d20" },
    { "Bow, long #2", "1d20+1" },
    { "Sword +1", "1d8+1" },
    { "Pool", "5d10>=8" },
    { "Spot", "1d100<=60" },
    { "Stats", "6#4d6dl1" },
    { "Broken", "1d20+@gone" },
    { "Initiative", "Initiative adv" },
    { "Gamble", "Risk adv" },
    { "Sword", "1d20+5 vs AC 15" },
    { "Axe", "dnd.attack(7, 15, 1d12)" },
    { "Torch", "dnd.attack(2, 15, 1d4+@dex); 1d6 fire" },
    { "Pick", "pf2.strike(7, 15, 1d6); 1d6 fire" },
    { "Punch", "dnd.attack(2, 15, 1)" },
  };
  DiceScope *scope = dice_scope_new_for_set (set_id);

  dice_scope_set_variable (scope, "dex", dex);
  dice_scope_set_variable (scope, "minus", "-1");
  for (gsize i = 0; i < G_N_ELEMENTS (rolls); i++)
    dice_scope_set_roll (scope, rolls[i][0], rolls[i][1]);
  return scope;
}

/* Its rolls, with a `?` for a hint; or `!`, the error's code and its fixes. */
static char *
describe (const char *text, const DiceScope *scope)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) command = dice_command_resolve (text, -1, scope, &error);
  g_autoptr (DiceCommand) again = NULL;
  g_autofree char *rolls = NULL;
  g_autofree char *read_back = NULL;

  if (command == NULL)
    {
      g_autofree char *fixes = g_strjoinv (" | ", (GStrv) dice_error_get_fixes (error));

      return g_strchomp (g_strdup_printf ("!%s %s", dice_error_get_code_name (error), fixes));
    }

  rolls = dice_command_format (command);
  again = dice_command_resolve (rolls, -1, NULL, &error);
  g_assert_no_error (error);
  read_back = dice_command_format (again);
  g_assert_cmpstr (read_back, ==, rolls);
  g_assert_cmpint (again->rolls[0].kind, ==, command->rolls[0].kind);
  return g_strconcat (rolls, command->rolls[0].hints[0] != NULL ? " ?" : "", NULL);
}

static void
test_lines (void)
{
  static const char *const cases[][2] = {
    { " STEALTH ", "1d20+4" },
    { "/r stealth.", "1d20+4" },
    { "Stealth - 1d4 bane", "1d20+4-1d4[bane]" },
    { "Stealth*2", "(1d20+4)*2" },
    { "Fire//2", "(8d6)//2" },
    { "Fire Bolt+1", "1d20+5+1; 2d10[fire] ?" },
    { "Stealth>=15", "1d20+4>=15" },
    { "Stealth dc 15 adv", "2d20kh1+4 vs 15" },
    { "Longbow vs AC 16", "1d20+4+3 vs AC 16; 1d8+4[piercing]" },
    { "adv Stealth + 2", "2d20kh1+4+2" },
    { "Stealth( with disadvantage ) +2", "2d20kl1+4+2" },
    { "Stealth @dex = 1d4 adv", "2d20kh1+(1d4)" },
    { "Broken gone=2", "1d20+2" },
    { "Axe crit", "2d12" },
    { "Axe + 2d6 crit", "2d12+4d6" },
    { "Axe crit + 2d6", "2d12+2d6" },
    { "Axe crit damage=1d8+2", "2d8+2" },
    { "Torch crit dex=1", "2d4+1; 2d6[fire]" },
    { "Longbow crit + 2d6", "2d8+4[piercing]+2d6" },
    { "Longbow + 2d6 crit", "2d8+4[piercing]+4d6" },
    { "größe axt+1d4", "1d20+5+1d4 vs 15 # Hit; 1d6 # Hurt ?" },
    { "Größe Axt vs 12", "1d20+5 vs 12 # Hit; 1d6 # Hurt" },
    { "Spot+2d4", "(1d100+2d4)<=60 ?" },
    { "Pool+2", "5d10>=8+2 ?" },
    { "Pool>=2", "(5d10>=8)>=2" },
    { "2#Stats+1", "12#4d6dl1+1" },
    { "Stealth, 1d6; Fire", "1d20+4 # Stealth; 1d6; 8d6 # Fire" },
    { "Goblin: Stealth; Fire # Trap", "1d20+4 # Goblin; 8d6 # Trap" },
    { "Bow, long #2 adv", "2d20kh1+1" },
    { "Sword +1+2", "1d8+1+2" },
    { "Initiative+1", "2d20kh1+1 # Initiative" },
    { "Sword vs 12", "1d20+5 vs AC 12" },
    { "Spot<=40", "1d100<=40" },
    { "Fire crit vs 30", "16d6 vs 30" },
    { "Pool+1d10>=8", "(5d10>=8+1d10)>=8 ?" },
    { "Axe +1 damage=2d6+3", "dnd.attack(7+1, damage=2d6+3) ?" },
    { "Stealth dex=1 + 2", "1d20+1+2" },
    { "pbta(@minus)", "pbta(-1)" },
    { "savage 8 +1", "savage(8, bonus=1)" },
    { "cthulhu 60 -1", "cthulhu(60, bonus=-1)" },
    { "pbta(1 /* a), b] */, adv)", "pbta(1 /* a), b] */, adv)" },
    { "pbta(1 [(a], adv)", "pbta(1[(a], adv)" },

    /* What is notation stays so. */
    { "@dex#Longbow", "1#4 # Longbow ?" },
    { "Gamble", "2d20kh1 # Risk ?" },
    { "4 # Longbow", "1#4 # Longbow" },
    { "d6", "1d6 ?" },
    { "d6+1", "1d6+1" },
    { "Attack d20", "1d20+9" },
    { "dis Attack d20", "2d20kl1+9" },
    { "Attack d20 + 2", "1d20+2 # Attack ?" },
    { "Sneak 3d6 + 2", "3d6+2 # Sneak" },
    { "Longbow 1d20+3", "1d20+3 # Longbow ?" },
    { "Longbow crit 2d8+4", "2d8+4 # Longbow crit ?" },
    { "Longbow critical hit (2d8)", "2d8 # Longbow critical hit ?" },
    { "Longbow +7 to hit", "1d20+7 # Longbow ?" },
    { "Longbow: 1d20+3", "1d20+3 # Longbow" },
    { "Longbow: adv", "2d20kh1 # Longbow" },
    { "Climb adv+5", "2d20kh1+5 # Climb" },
    { "2d6 fire", "2d6[fire]" },

    { "Longbw adv", "!unknown-name Longbow adv | Longbw: adv" },
    { "Longbw (dis)", "!unknown-name Longbow (dis) | Longbw: (dis)" },
    { "Longbw adv + 2", "!unknown-name Longbow adv + 2 | Longbw: adv + 2" },
    { "adv Longbw", "!unknown-name adv Longbow" },
    { "Climb adv", "!unknown-name Climb: adv" },
    { "Fire Blot+2", "!unknown-name Fire Bolt+2" },
    { "1d4+Stealth", "!unknown-name" },
    { "Stealth twice", "!unknown-name" },
    { "Stealth dxe=1", "!unknown-name" },
    { "Stealth adv twice", "!syntax" },
    { "Stealth adv dis", "!ambiguous Stealth adv" },
    { "Stealth+2 without advantage",
      "!ambiguous Stealth+2 [without advantage] | Stealth+2 advantage" },
    { "Longbow, adv", "!ambiguous Longbow adv | Longbow; adv" },
    { "Axe, adv", "!ambiguous Axe adv | Axe; adv" },
    { "dnd.check 5, adv", "!ambiguous dnd.check 5 adv | dnd.check 5; adv" },
    { "Fire adv", "!syntax Fire" },
    { "Stealth crit", "!syntax Stealth" },
    { "Stealth+2 crit", "!syntax Stealth+2" },
    { "Longbow crit vs AC 16", "!syntax Longbow vs AC 16" },
    { "Longbow vs AC 16 crit", "!syntax Longbow vs AC 16" },
    { "Axe crit vs 12", "!syntax Axe vs 12" },
    { "Axe crit ac=12", "!syntax Axe ac=12" },
    { "Axe crit adv", "!syntax Axe adv" },
    { "Pick crit", "!syntax Pick" },
    { "Punch crit", "!syntax Punch" },
    { "Longbow crit adv", "!syntax Longbow adv" },
    { "Spot+5 vs 40", "!ambiguous Spot+5 <= 40" },
    { "Stealth dex=1 DEX=2", "!ambiguous" },
    { "Axe ac=12 ac=14", "!ambiguous" },
    { "Axe vs 12 ac=14", "!ambiguous" },
    { "Axe adv mode=dis", "!ambiguous" },
    { "Axe damage=2d6 + 3", "!ambiguous Axe damage=2d6+3" },
    { "dnd.check 5 +2", "!ambiguous" },
    { "vampire 7 +2", "!ambiguous" },
    { "Fire>=4", "!ambiguous" },
    { "Stealth#2", "!ambiguous 2#Stealth | 2: Stealth" },
  };
  g_autoptr (DiceScope) scope = new_mira (1, "4");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *actual = describe (cases[i][0], scope);

      if (!g_str_equal (actual, cases[i][1]))
        {
          g_test_message ("%s is “%s”, not “%s”", cases[i][0], actual, cases[i][1]);
          g_test_fail ();
        }
    }
}

static void
test_words (void)
{
  g_autoptr (DiceScope) scope = new_mira (1, "4");
  g_autoptr (DiceCommand) command = dice_command_resolve ("Fire Bolt+1d4", -1, scope, NULL);
  g_autoptr (DiceCommand) attack = dice_command_resolve ("Axe + 2d6 fire", -1, scope, NULL);
  g_autofree char *reading = dice_read_command (command);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (command->name, ==, "Fire Bolt");
  g_assert_true (g_str_has_prefix (reading, "For the first roll, roll one d20"));
  g_assert_nonnull (strstr (command->rolls[0].hints[0], "“1d20+5 # Fire Bolt; 2d10[fire]+1d4”"));
  g_assert_nonnull (strstr (attack->rolls[0].hints[0], "“Axe damage=1d12+2d6[fire]”"));

  g_assert_null (dice_command_resolve ("1d6; broken", -1, scope, &error));
  g_assert_cmpstr (error->message, ==, "In “Broken”: There is no variable “@gone”.");
  g_assert_cmpuint (dice_error_get_span (error).start, ==, strlen ("1d6; "));
}

static void
test_click (void)
{
  static const struct
  {
    const char *name;
    DiceAdjustment adjustment;
    const char *text;
    const char *rolls;
  } cases[] = {
    { "Stealth", { 0 }, "Stealth", "1d20+4" },
    { "Stealth", { DICE_REWRITE_ADVANTAGE, -3, 2 }, "2#Stealth adv-3", "2#2d20kh1+4-3" },
    { "Fire Bolt", { DICE_REWRITE_CRITICAL, 1 }, "Fire Bolt crit+1", "4d10[fire]+1" },
    { "d6", { 0 }, "1d20", "1d20" },
    { "d6", { .bonus = 3 }, "1d20+3", "1d20+3" },
    { "Attack d20", { .bonus = 3 }, "1d20+9+3", "1d20+9+3" },
  };
  g_autoptr (DiceScope) scope = new_mira (1, "4");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DiceCommand) command = dice_command_new_for_saved_roll (
          cases[i].name, dice_scope_get_roll (scope, cases[i].name, NULL), &cases[i].adjustment,
          scope, NULL);
      g_autofree char *rolls = dice_command_format (command);

      g_assert_cmpstr (command->name, ==, cases[i].name);
      g_assert_cmpstr (command->text, ==, cases[i].text);
      g_assert_cmpstr (rolls, ==, cases[i].rolls);
    }
}

static void
expect_again (const DiceLineOutcome *outcome, const DiceScope *scope, const char *expected)
{
  g_autoptr (DiceCommand) command = dice_line_outcome_resolve_again (outcome, scope, NULL);
  g_autofree char *rolls = dice_command_format (command);

  g_assert_cmpstr (rolls, ==, expected);
}

static void
test_again (void)
{
  g_autoptr (DiceScope) then = new_mira (1, "4");
  g_autoptr (DiceScope) today = new_mira (1, "5");
  g_autoptr (DiceScope) other = new_mira (2, "0");
  g_autoptr (DiceScope) emptied = dice_scope_new_for_set (1);
  g_autoptr (DiceLineOutcome) stealth = roll_with_faces ("Stealth adv", "1,2", then, NULL);
  g_autoptr (DiceLineOutcome) attack = roll_with_faces ("Attack d20", "1", then, NULL);
  g_autoptr (DiceLineOutcome) both =
      roll_with_faces ("Stealth; Longbow adv + 1d4", "1,2,3,4,5", then, NULL);

  expect_again (stealth, today, "2d20kh1+5");
  expect_again (stealth, other, "2d20kh1+4");
  expect_again (stealth, emptied, "2d20kh1+4");
  expect_again (stealth, NULL, "2d20kh1+4");
  expect_again (attack, emptied, "1d20+9");

  /* As notation, `Longbow adv + 1d4` is two bare d20 and a d4 under that name. */
  dice_scope_set_roll (emptied, "Stealth", "1d20");
  expect_again (both, emptied,
                "1d20+4 # Stealth; 2d20kh1+4+3+1d4 # Longbow; 1d8+4[piercing] # Longbow");
  expect_again (both, today,
                "1d20+5 # Stealth; 2d20kh1+5+3+1d4 # Longbow; 1d8+5[piercing] # Longbow");
}

static void
test_again_without_its_game (void)
{
  g_autoptr (DiceGame) game =
      dice_game_parse ("game \"C\"\nroll coins \"T\"\ninput n \"N\" 1..9 = 1\n"
                       "dice p \"P\" = (n)d2\nvalue total \"T\" = sum(p)\n"
                       "verdict v \"V\" good",
                       -1, NULL);
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  g_autoptr (DiceScope) then = new_mira (1, "4");
  g_autoptr (DiceScope) today = new_mira (1, "4");
  g_autoptr (DiceLineOutcome) outcome = NULL;
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (games, game);
  dice_scope_set_games (then, games, NULL, NULL);
  outcome = roll_with_faces ("coins (2)", "1,2", then, NULL);
  expect_again (outcome, then, "coins(2)");
  g_assert_null (dice_line_outcome_resolve_again (outcome, today, &error));
  g_assert_error (error, DICE_ERROR, DICE_ERROR_UNKNOWN_NAME);
}

static void
test_saved_cases (void)
{
  g_autoptr (GPtrArray) rows = read_cases ("saved.tsv");
  g_autoptr (DiceScope) scope = new_mira (1, "4");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (GError) error = NULL;
      g_autoptr (DiceLineOutcome) outcome = roll_with_faces (row[0], row[1], scope, &error);
      g_autoptr (GString) actual = g_string_new (NULL);

      if (outcome == NULL)
        g_string_printf (actual, "!%s", dice_error_get_code_name (error));
      for (guint j = 0; outcome != NULL && j < outcome->n_results; j++)
        {
          const DiceRollResult *result = &outcome->results[j];

          g_string_append_printf (actual, "%s%g", j > 0 ? ";" : "",
                                  result->kind == DICE_KIND_CHECK ? result->check.passed
                                                                  : result->total);
        }
      g_assert_cmpstr (actual->str, ==, row[2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/command/lines", test_lines);
  g_test_add_func ("/command/words", test_words);
  g_test_add_func ("/command/click", test_click);
  g_test_add_func ("/command/again", test_again);
  g_test_add_func ("/command/again-without-its-game", test_again_without_its_game);
  g_test_add_func ("/command/saved.tsv", test_saved_cases);
  return g_test_run ();
}

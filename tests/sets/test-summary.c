#include "text/dice-summary.h"

static void
test_summaries (void)
{
  static const char *const cases[][2] = {
    { "1d20+@dex+3", "+7" },
    { "1d20+@dex+3; 1d8+@dex piercing", "+7 · 1d8+4" },
    { "Hit: d20+@dex-5", "−1" },
    { "1d20+@dex-4", "+0" },
    { "1d20", "1d20" },
    { "1d20+1d4+5", "+5+1d4" },
    { "1d20-(1d4+2)", "−2−1d4" },
    { "2d20kh1+7", "2d20kh1+7" },
    { "2d20+3", "2d20+3" },
    { "5-1d20", "−1d20+5" },
    { "2d6 slashing + @dex + 1d6 fire + 1", "2d6+1d6+5" },
    { "(@dex)d6+floor(@dex/3)", "4d6+1" },
    { "(round(@dex/3))d6!", "1d6!" },
    { "round(@dex/3)d6!+1", "1d6!+1" },
    { "2d6+(5d6>=5)", "2d6+(5d6≥5)" },
    { "4dF+0", "4dF" },
    { "10+@dex", "14" },
    { "(@dex+3)d10>=8!", "7 dice" },
    { "1d10>=10f1", "1 die" },
    { "3d6>=6 base + 2d6>=6 skill", "5 dice" },
    { "1d20+@dex vs AC 15", "+4 vs AC 15" },
    { "1d100<=floor(59/2)", "1d100 ≤ 29" },
    { "dnd.attack(@dex+3, ac=16, damage=1d8+@dex)", "+7 · 1d8+4" },
    { "dnd.attack(1d4, damage=2*1d6)", "+1d4 · …" },
    { "2#pbta(-1)", "2× −1" },
    { "fate()", "+0" },
    { "vampire(7, hunger=2)", "7 dice" },
    { "blades 1", "1 die" },
    { "yearzero(3, 2, 1)", "6 dice" },
    { "genesys(2, 1, difficulty=2)", "5 dice" },
    { "cthulhu(60, bonus=1)", "60" },
    { "savage(8)", "d8" },
    { "savage(8, bonus=-2)", "d8 −2" },
    { "dnd.death()", "Death save" },
    { "6#4d6kh3", "6× 4d6kh3" },
    { "2*(1d6[fire]+1)", "2*(1d6+1)" },
  };
  g_autoptr (DiceScope) scope = dice_scope_new ();

  dice_scope_set_variable (scope, "dex", "4");
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (DiceCommand) command = dice_command_resolve (cases[i][0], -1, scope, &error);
      g_autofree char *summary = NULL;

      g_assert_no_error (error);
      summary = dice_summarize_command (command);
      g_assert_cmpstr (summary, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/summary/cases", test_summaries);
  return g_test_run ();
}

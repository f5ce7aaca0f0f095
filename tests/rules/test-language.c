#include "calls.h"

#define HEAD "game \"G\"\nroll g \"R\"\n"
/* Lines 3 to 5. */
#define BODY "input n \"N\" 0..9 = 2\ninput b \"B\" notation = 1d4\ndice p \"P\" = 3d6\n"
#define TOTAL "value total \"T\" = 0\n"
#define VERDICT "verdict v \"V\" good\n"
/* With @text on line 6. */
#define RULE(text) HEAD BODY text "\n" TOTAL VERDICT

static void
assert_refused (const char *text, gssize length, guint line, const char *words)
{
  g_autofree char *start = g_strdup_printf ("Line %u: ", line);
  g_autoptr (GError) error = NULL;

  g_assert_null (dice_game_parse (text, length, &error));
  g_test_message ("%s", error->message);
  g_assert_true (g_str_has_prefix (error->message, start));
  g_assert_nonnull (strstr (error->message, words));
  for (guint i = 0; i < dice_error_get_span (error).start; i++)
    line -= text[i] == '\n';
  g_assert_cmpuint (line, ==, 1);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    guint line;
    const char *words;
  } cases[] = {
    { "", 1, "starts with “game”" },
    { "# A set\n\n[Set]\n", 3, "starts with “game”" },
    { "game “G”\n", 1, "straight double quotes" },
    { "game \"G\nroll", 1, "closing quote" },
    { "game \"G\"\n", 1, "needs a “roll”" },
    { "game \"G\"\nlet a = 1", 2, "below a “roll”" },
    { "game \"G\"\nroll d6 \"R\"", 2, "has a meaning" },
    { "game \"G\"\nroll d \"R\"", 2, "has a meaning" },
    { "game \"G\"\nroll best \"R\"", 2, "has a meaning" },
    { "game \"G\"\nroll roll \"R\"", 2, "has a meaning" },
    { "game \"G\"\nroll Coin \"R\"", 2, "small letters" },
    { "game \"G\"\nroll caf\xc3\xa9 \"R\"", 2, "small letters" },
    { "game \"G\"\n# caf\xe9\n", 2, "UTF-8" },
    { HEAD VERDICT, 2, "“value total”" },
    { HEAD TOTAL, 2, "needs a “verdict”" },
    { HEAD TOTAL "verdict v \"V\" good if total >= 0\n\n", 4, "without a verdict" },
    { HEAD TOTAL VERDICT "verdict w \"W\" bad\n", 5, "never comes" },
    { HEAD TOTAL "verdict v \"V\" nice\n", 4, "“nice” stands where “great”" },
    { HEAD TOTAL VERDICT "let a = verdict = w\n", 5, "is never “w”" },
    { HEAD TOTAL VERDICT "roll h.two \"R\"\n", 5, "starts with “g”" },
    { HEAD TOTAL VERDICT "roll g \"R\"\n", 5, "the first roll" },
    { RULE ("game \"H\""), 6, "only one game" },
    { RULE ("lett a = 1"), 6, "“lett” stands" },
    { RULE ("let a = 1 2"), 6, "the end of the line" },
    { RULE ("let a = (1 +\n  2"), 7, "ends where “)”" },
    { RULE ("let a = a"), 6, "Nothing above is named “a”" },
    { RULE ("let a = p"), 6, "“p” is dice" },
    { RULE ("let a = b"), 6, "“b” is notation" },
    { RULE ("let a = 1d6"), 6, "only thrown in" },
    { RULE ("let a = n / 2"), 6, "“//”" },
    { RULE ("let a = 1 + (n > 2)"), 6, "where a number should" },
    { RULE ("let a = n and yes"), 6, "where a yes or no should" },
    { RULE ("let a = 1 < n < 3"), 6, "the end of the line" },
    { RULE ("let a = total(p)"), 6, "no function" },
    { RULE ("let a = 10000000000"), 6, "at most" },
    { RULE ("let a = count(p, 6)"), 6, "a test such as" },
    { RULE ("let a = count(p + p)"), 6, "twice" },
    { RULE ("let a = count(p, =highest(p))"), 6, "before its dice" },
    { RULE ("let a = verdict = v"), 6, "below the last verdict" },
    { RULE ("let a = parent.x"), 6, "Nothing in this roll" },
    { RULE ("let a = used(push)"), 6, "Nothing in this roll" },
    { RULE ("let n = 1"), 6, "already" },
    { RULE ("let not = 1"), 6, "has a meaning" },
    { RULE ("dice q \"Q\" = b\nlet a = highest(q)"), 7, "only the whole" },
    { RULE ("dice q \"Q\" = d4\nlet a = nth(p + q, 1)"), 7, "one “dice” line" },
    { RULE ("symbol s \"S\"\nlet a = tally(p, s)"), 7, "needs dice with symbols" },
    { RULE ("dice q \"Q\" = 2d6 + 3"), 6, "one kind of die" },
    { RULE ("dice q \"Q\" = n d6"), 6, "dice such as" },
    { RULE ("dice q \"Q\" = 2d0"), 6, "one side" },
    { RULE ("dice q \"Q\" = 2d6kh1!"), 6, "follow a keep" },
    { RULE ("dice q \"Q\" = 2d6>=5"), 6, "the end of the line" },
    { RULE ("dice q \"Q\" = d{coin}"), 6, "No “die” line" },
    { RULE ("die c = -, 3"), 6, "face 2" },
    { RULE ("die c = heads"), 6, "No “symbol” line" },
    { RULE ("die c = -, -\ndice q \"Q\" = d{c}!!"), 7, "than its face" },
    { RULE ("input m \"M\" 1..5 = 6"), 6, "outside the range" },
    { RULE ("input m \"M\" 5..1 = 3"), 6, "lower end" },
    { RULE ("input m \"M\" notation = 2d0"), 6, "one side" },
    { RULE ("input m \"M\" notation = 2d6; 1d4"), 6, "one roll" },
    { RULE ("input m \"M\" choice x \"X\", y \"Y\" = z"), 6, "is never “z”" },
    { RULE ("input m \"M\" choice x \"X\"\nlet a = m + 1"), 7, "where “=”" },
    { RULE ("why \"{nothing}\""), 6, "Braces" },
    { RULE ("input m \"M\" choice x \"X\"\nwhy \"{m}\""), 7, "Braces" },
    { RULE ("mark p shiny"), 6, "“shiny”" },
    { RULE ("action add \"A\": reroll p"), 6, "has a meaning" },
    { RULE ("action a \"A\": raise p by 1"), 6, "No input" },
    { RULE ("action a \"A\": reroll p where <sum(p)"), 6, "nothing that was thrown" },
    { RULE ("action a \"A\": reroll any of p, reroll p"), 6, "only one" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i].text, -1, cases[i].line, cases[i].words);
  assert_refused ("\xff\xfeg\0a\0", 6, 1, "UTF-8");
}

/* A roll that goes on with @start, then @n times @piece, in which `%u` is a count. */
static void
assert_too_much (const char *start, const char *piece, guint n, guint line, const char *words)
{
  g_autoptr (GString) text = g_string_new (HEAD);

  g_string_append (text, start);
  for (guint i = 0; i < n; i++)
    g_string_append_printf (text, piece, i);
  assert_refused (text->str, -1, line, words);
}

static void
test_limits (void)
{
  assert_too_much ("# ", "comment ", 10000, 3, "at most 65536 bytes");
  assert_too_much ("let a = ", "(", 30000, 3, "nested");
  assert_too_much ("let a = ", "if ", 15000, 3, "nested");
  assert_too_much ("let a = 1", "+1", 30000, 3, "too long");
  assert_too_much ("", "let a%u = 1\n", 300, 259, "256 names");
  assert_too_much ("", "dice p%u \"P\" = d6\n", 40, 35, "limit is 32");
  assert_too_much ("", "input a%u \"A\" switch\n", 20, 19, "limit is 16");
  assert_too_much ("", "verdict a%u \"A\" bad if no\n", 70, 67, "limit is 64");
  assert_too_much (TOTAL VERDICT, "roll g.a%u \"R\"\n" TOTAL VERDICT, 40, 98, "limit is 32");
}

static Thrown *
throw_text (const char *text, const char *faces, GError **error)
{
  g_autoptr (DiceGame) game = parse_game (text);
  DiceCall call;

  dice_call_init (&call, game->rules, (DiceSpan){ 1, 2 });
  return throw_call (&call, faces, error);
}

static void
test_arithmetic (void)
{
  static const struct
  {
    const char *expression;
    double value;
  } cases[] = {
    { "1 + 2 * 3 - -4", 11 },
    { "10 - 3 - 2", 5 },
    { "-7 // 2", -4 },
    { "-7 % 3", 2 },
    { "min(3, @n, 5) + max(-1, -2) + abs(-4)", 5 },
    { "if no or n = 2 and not n > 2 then 1 else 2", 1 },
    { "if n = 2 then 7 else 1 // 0", 7 },
    { "sum(p) + 100 * count(p) + 1000 * sum(p, >3)", 10313 },
    { "highest(p) + 10 * lowest(p) + 100 * highest(p, <5) + 1000 * lowest(p, >6)", 335 },
    { "nth(p, 1) + 10 * nth(p, 3) + 100 * nth(p, 4) + 100 * nth(p, 0)", 35 },
    { "largest_set(p) + 10 * sets(p, 1) + 100 * sets(p, 2) + 1000 * longest_run(p)", 1122 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strconcat (HEAD BODY "value total \"T\" = ", cases[i].expression, "\n" VERDICT, NULL);
      g_autoptr (Thrown) thrown = throw_text (text, "5,3,5", NULL);

      g_assert_cmpfloat (thrown->result.total, ==, cases[i].value);
    }
}

static void
test_failing_throws (void)
{
  static const struct
  {
    const char *text;
    DiceErrorCode code;
  } cases[] = {
    { RULE ("let a = 1 // (count(p) - 3)"), DICE_ERROR_MATH },
    { RULE ("let a = 1000000000 * 1000000000"), DICE_ERROR_LIMIT },
    { RULE ("dice q \"Q\" = (n - 3)d6"), DICE_ERROR_IMPOSSIBLE },
    { RULE ("dice q \"Q\" = 1d(n - 2)"), DICE_ERROR_IMPOSSIBLE },
    { RULE ("dice q \"Q\" = 1d6!>0"), DICE_ERROR_IMPOSSIBLE },
    { RULE ("dice q \"Q\" = 10001d6"), DICE_ERROR_LIMIT },
    { RULE ("dice q \"Q\" = b times(10001)"), DICE_ERROR_LIMIT },
    { RULE ("dice q \"Q\" = b"), DICE_ERROR_FACES },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (throw_text (cases[i].text, "5,3,5", &error));
      g_assert_error (error, DICE_ERROR, (int) cases[i].code);
      g_assert_cmpuint (dice_error_get_span (error).start, ==, 1);
    }
}

/* As Notepad saves it, indented, and with spaces from a web page. */
static void
test_as_saved (void)
{
  g_autoptr (Thrown) thrown =
      throw_text ("\xef\xbb\xbfgame \"G\" # note\r\n\r\nroll g \"R # 1\"\r\n"
                  "\tinput dice\xc2\xa0\"N\" 0..9 = 2\r\n"
                  "\tinput b \"B\" notation = d{1,7}[fire] # note\r\n"
                  "\tdice p \"P\" = b\r\n"
                  "\tvalue total \"T\" = sum(p) + # note\r\n\r\n\t\tdice * 10\r\n"
                  "\tverdict v \"V\" good",
                  "7", NULL);
  const DiceRollResult *result = &thrown->result;

  assert_result (result, "verdict=v total=27");
  g_assert_cmpstr (result->game->roll_title, ==, "R # 1");
  g_assert_cmpstr (result->parts[1].text, ==, "fire");
  g_assert_cmpint (result->pools[0].faces.values[1], ==, 7);
}

/* Each block of a page is a whole game, or more lines for the one before. */
static void
test_manual (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", "own-game.md", NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *page = NULL;
  g_auto (GStrv) blocks = NULL;

  g_assert_true (g_file_get_contents (path, &page, NULL, NULL));
  blocks = g_strsplit (page, "```game\n", -1);
  g_assert_cmpuint (g_strv_length (blocks), >, 3);
  for (char **block = blocks + 1; *block != NULL; block++)
    {
      g_autoptr (DiceGameOdds) odds = NULL;
      g_autoptr (DiceGame) game = NULL;
      DiceCall call;

      if (g_str_has_prefix (*block, "game "))
        g_string_truncate (text, 0);
      g_string_append_len (text, *block, strstr (*block, "```") - *block);
      game = parse_game (text->str);
      dice_call_init (&call, game->rules, (DiceSpan){ 0 });
      odds = dice_game_odds_try_exact (&call, NULL, DICE_ODDS_MAX_WORK, NULL);
      g_assert_cmpfloat_with_epsilon (odds->success, block == blocks + 1 ? 0.5 : 0.6875, 1e-12);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/language/refusals", test_refusals);
  g_test_add_func ("/language/limits", test_limits);
  g_test_add_func ("/language/arithmetic", test_arithmetic);
  g_test_add_func ("/language/failing-throws", test_failing_throws);
  g_test_add_func ("/language/as-saved", test_as_saved);
  g_test_add_func ("/language/manual", test_manual);
  return g_test_run ();
}

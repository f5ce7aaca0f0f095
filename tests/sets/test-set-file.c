#include "io/tray-decode.h"
#include "sets/tray-set-file.h"
#include "sets/tray-set-validate.h"

#define HEAD "[Set]\nName = Mira\n"

static TraySet *
read_good (const char *text)
{
  g_auto (TraySetReport) report = { 0 };
  g_autoptr (GError) error = NULL;
  TraySet *set = tray_set_file_read (text, NULL, &report, &error);

  g_assert_no_error (error);
  return set;
}

static void
assert_entry (const TraySet *set, TraySetKind kind, guint at, const char *name, const char *value)
{
  g_assert_cmpuint (at, <, tray_set_count (set, kind));
  g_assert_cmpstr (tray_set_get (set, kind, at)->name, ==, name);
  g_assert_cmpstr (tray_set_get (set, kind, at)->value, ==, value);
}

static void
test_stored_sample (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "sets/formats/set-file-1.txt", NULL));
  g_autofree char *text = tray_decode_file (file, TRAY_SET_FILE_MAX_BYTES, NULL);
  g_autoptr (TraySet) set = read_good (text);
  g_autofree char *written = tray_set_file_write (set, NULL);

  g_assert_cmpstr (set->name, ==, "Mira, ranger");
  assert_entry (set, TRAY_SET_VARIABLE, 0, "dex", "4");
  assert_entry (set, TRAY_SET_VARIABLE, 2, "mark", "1d6");
  assert_entry (set, TRAY_SET_ROLL, 0, "Longbow", "1d20+@dex+@prof; 1d8+@dex piercing");
  assert_entry (set, TRAY_SET_ROLL, 1, "Hunter’s Mark", "@mark");
  assert_entry (set, TRAY_SET_ROLL, 2, "AC = 15", "1d20+@dex>=15");
  assert_entry (set, TRAY_SET_ROLL, 3, "# of goblins", "2d4");
  g_assert_cmpstr (written, ==, text);
}

static void
test_extended_sample (void)
{
  const char *const headings[] = { "", "Attacks", "", "Checks: DC = 15" };
  g_autofree char *text = NULL;
  g_autofree char *written = NULL;
  g_autoptr (TraySet) set = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "sets/formats/set-file-2.txt", NULL),
                       &text, NULL, NULL);
  set = read_good (text);
  g_assert_cmpstr (set->game, ==, "dnd.check(4, dc=15)");
  assert_entry (set, TRAY_SET_ROLL, 2, "Broken Sword", "1d@size");
  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    g_assert_cmpstr (tray_set_get (set, TRAY_SET_ROLL, i)->heading, ==, headings[i]);
  written = tray_set_file_write (set, NULL);
  g_assert_cmpstr (written, ==, text);
}

static void
test_spellings (void)
{
  const char *const spellings[] = {
    "[SET]\nNAME=Mira\n[variables]\ndex=4\n[rOLLS]\nBow=1d20+@dex",
    "\n\n  [ Set ]\t\n\n\tname\t=\tMira \n[Variables]\n dex\u00a0=\u00a04\n[Rolls]\nBow =  "
    "1d20+@dex\n",
    "[Rolls]\nBow = 1d20+@dex\n[Variables]\n@dex = 4\n[Rolls]\n[Set]\nName = Mira\n",
    "#Level 5\n" HEAD "[Variables]\n; str = 1\ndex = 4\n[Rolls]\n## Axe = 1d6\nBow = 1d20+@dex\n",
  };
  g_autoptr (TraySet) expected = tray_set_new ("Mira");

  tray_set_append (expected, TRAY_SET_VARIABLE, "dex", "4");
  tray_set_append (expected, TRAY_SET_ROLL, "Bow", "1d20+@dex");
  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (TraySet) set = read_good (spellings[i]);

      g_assert_true (tray_set_equal (set, expected));
    }
}

static void
test_odd_lines (void)
{
  g_autoptr (TraySet) set = read_good (HEAD "[Variables]\n"
                                            "str = +4\n"
                                            "[Rolls]\n"
                                            "#1 Sword = 1d8\n"
                                            "[Fire] bolt = 1d10[fire]\n"
                                            "AC\\DC\u00a0live = 1d20>=15\n"
                                            "a\\=b=1d6=6\n"
                                            "str = 1d20+@str # Shove\n");

  assert_entry (set, TRAY_SET_VARIABLE, 0, "str", "+4");
  assert_entry (set, TRAY_SET_ROLL, 0, "#1 Sword", "1d8");
  assert_entry (set, TRAY_SET_ROLL, 1, "[Fire] bolt", "1d10[fire]");
  assert_entry (set, TRAY_SET_ROLL, 2, "AC\\DC live", "1d20>=15");
  assert_entry (set, TRAY_SET_ROLL, 3, "a=b", "1d6=6");
  assert_entry (set, TRAY_SET_ROLL, 4, "str", "1d20+@str # Shove");
}

static void
test_bad_lines (void)
{
  const struct
  {
    const char *text;
    guint line;
    const char *words;
  } cases[] = {
    { "", 1, "no name" },
    { "[Rolls]\nBow = 1d8\n", 1, "no name" },
    { "\nBow = 1d8\n", 2, "starts with" },
    { "[Set]\nName =\n", 2, "missing" },
    { HEAD "Bow = 1d8\n", 3, "under [Set]" },
    { HEAD "Errors = no\n", 3, "keep" },
    { HEAD "[Rolls] # attacks\n", 3, "line of its own" },
    { HEAD "[Set]\nName = Bram\n", 4, "line 2" },
    { HEAD "[Rolls: ]\n", 3, "missing" },
    { HEAD "[Variables: Skills]\n", 3, "heading" },
    { HEAD "[]\n", 3, "heading" },
    { HEAD "[Spells]\n", 3, "heading" },
    { HEAD "[Rolls]\n\nBow 1d8\n", 5, "“=”" },
    { HEAD "[Rolls]\nBow \\= 1d8\n", 4, "“=”" },
    { HEAD "[Rolls]\n= 1d8\n", 4, "missing" },
    { HEAD "[Rolls]\nBow =\n", 4, "nothing after" },
    { HEAD "[Rolls]\nÉpée = 1d8\nAxe = 1d6\nÉPÉE = 1d4\n", 6, "line 4" },
    { HEAD "[Variables]\ndex = 1\n[Rolls]\n[Variables]\n@DEX = 1\n", 7, "line 4" },
    { HEAD "[Variables]\nspell dc = 1\n", 4, "letter" },
    { HEAD "[Variables]\nstr = 1\ndex = 1+\n", 5, "" },
    { HEAD "[Variables]\ndex = 1d6; 1d8\n", 4, "" },
    { HEAD "[Variables]\na = @b\nb = @a\n", 4, "" },
    /* The fault is in the variable, not in those that use it. */
    { HEAD "[Rolls]\nBow = @a\n[Variables]\na = @b\nb = 2+\n", 7, "" },
    { HEAD "[Rolls]\nAxe = 1d6\nBow = 1d20+\n", 5, "" },
    { HEAD "[Rolls]\nBow = 1d0\n", 4, "" },
    { HEAD "[Rolls]\nBow = 1d20+@missing+\n", 4, "" },
    { HEAD "[Rolls]\nAxe = 1d6\nBow = Axe\n", 5, "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (TraySetReport) report = { 0 };
      g_autoptr (GError) error = NULL;
      g_autoptr (TraySet) set = tray_set_file_read (cases[i].text, NULL, &report, &error);
      g_autofree char *prefix = g_strdup_printf ("Line %u: ", cases[i].line);

      g_test_message ("Case %u", i);
      g_assert_null (set);
      g_assert_nonnull (error);
      g_assert_cmpuint (report.line, ==, cases[i].line);
      g_assert_true (g_str_has_prefix (error->message, prefix));
      g_assert_nonnull (strstr (error->message, cases[i].words));
    }
}

static void
test_long_name (void)
{
  g_autofree char *name = g_strnfill (TRAY_SET_MAX_NAME_LENGTH + 1, 'a');
  g_autofree char *too_long = g_strconcat (HEAD "[Rolls]\n", name, " = 1d6", NULL);
  g_autofree char *longest = g_strconcat (HEAD "[Rolls]\n", name + 1, " = 1d6", NULL);
  g_autoptr (TraySet) set = read_good (longest);
  g_auto (TraySetReport) report = { 0 };
  g_autofree char *numbered = tray_set_choose_entry_name (set, TRAY_SET_ROLL, name + 1);

  g_assert_null (tray_set_file_read (too_long, NULL, &report, NULL));
  g_assert_cmpuint (report.line, ==, 4);
  g_assert_true (tray_set_validate_name (numbered, NULL));
}

static void
test_warnings (void)
{
  const char *const warnings[] = {
    "Line 6: This name is also notation, so typing it will not roll the saved roll.",
    "Line 4: The set has no variable @bonus.", "Line 5: The set has no variable @size.", NULL
  };
  g_auto (TraySetReport) report = { 0 };
  g_autoptr (TraySet) set = tray_set_file_read (
      HEAD
      "[Rolls]\nBow = 1d20+@bonus # for @mira\nAce = 1d@size!+@bonus\nd20 = d20+5\n8d6 = 8d6\n",
      NULL, &report, NULL);

  g_assert_nonnull (set);
  g_assert_cmpstrv (report.warnings, warnings);
}

static void
test_split_comparison (void)
{
  g_auto (TraySetReport) report = { 0 };
  g_autoptr (TraySet) set = tray_set_file_read (
      HEAD "[Rolls]\nBow: 1d20+5>=12\n<Secret>=1d6\nAxe 2 > = 1d20>=12\n", NULL, &report, NULL);

  g_assert_nonnull (set);
  g_assert_cmpuint (g_strv_length (report.warnings), ==, 1);
  g_assert_cmpstr (report.warnings[0], ==,
                   "Line 4: An “=” must stand between the name and its value.");
}

static void
test_doubtful_names (void)
{
  const struct
  {
    const char *text;
    const char *warning;
  } cases[] = {
    { "[Set]\nName = Mira # checked", "Line 2: All of “Mira # checked” is the name." },
    { "[Set]\nName = Mira\t;checked", "Line 2: All of" },
    { "[Set]\nName = Mira // checked", "Line 2: All of" },
    { "[Set]\nName = \"Mira\"", "Line 2: All of" },
    { HEAD "[Rolls]\n#Axe = 1d6", "Line 4: This line is a roll named “#Axe”." },
    { HEAD "[Rolls]\n// Axe = 1d6", "Line 4: This line is a roll" },
    { HEAD "[Rolls]\n'Axe' = 1d6", "Line 4: This line is a roll" },
    { "[Set]\nName = Goblin #2; C# \"Sharp\"", NULL },
    { HEAD "[Rolls]\n#1 Axe = 1d6\n\\#Axe = 1d6", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (TraySetReport) report = { 0 };
      g_autoptr (TraySet) set = tray_set_file_read (cases[i].text, NULL, &report, NULL);

      g_test_message ("%s", cases[i].text);
      g_assert_nonnull (set);
      g_assert_cmpuint (g_strv_length (report.warnings), ==, cases[i].warning != NULL);
      if (cases[i].warning != NULL)
        g_assert_true (g_str_has_prefix (report.warnings[0], cases[i].warning));
    }
}

static void
test_a_set_with_errors_comes_back (void)
{
  g_autoptr (TraySet) set = read_good (HEAD "[Variables]\nsize = 6\n[Rolls]\nAxe = 1d@size\n");
  g_auto (TraySetReport) report = { 0 };
  g_autoptr (TraySet) again = NULL;
  g_autofree char *written = NULL;

  tray_set_replace (set, TRAY_SET_VARIABLE, 0, "size", "0");
  tray_set_append (set, TRAY_SET_VARIABLE, "loop", "@loop");
  tray_set_append (set, TRAY_SET_ROLL, "Refused today", "1d6+");
  written = tray_set_file_write (set, NULL);
  again = tray_set_file_read (written, NULL, &report, NULL);

  g_assert_nonnull (again);
  g_assert_true (tray_set_equal (set, again));
  g_assert_cmpuint (g_strv_length (report.warnings), ==, 3);
}

static void
test_ambiguous_rolls_are_kept (void)
{
  g_auto (TraySetReport) report = { 0 };
  g_autoptr (TraySet) set = tray_set_file_read (
      HEAD "[Variables]\nhits = {4d6}>=5\n[Rolls]\nBow = {4d6}>=5\nScores = repeat (4d6k3, 6)\n"
           "Axe = 1d6\n",
      NULL, &report, NULL);

  g_assert_nonnull (set);
  assert_entry (set, TRAY_SET_ROLL, 0, "Bow", "{4d6}>=5");
  g_assert_cmpuint (g_strv_length (report.warnings), ==, 3);
  g_assert_true (g_str_has_prefix (report.warnings[1], "Line 6: "));
  g_assert_nonnull (strstr (report.warnings[1], "Try “4d6>=5” or “(4d6)>=5”"));
}

static void
test_too_large_to_write (void)
{
  g_autoptr (TraySet) set = tray_set_new ("Mira");
  g_autofree char *value = g_strnfill (TRAY_SET_FILE_MAX_BYTES, '1');
  g_autoptr (GError) error = NULL;

  tray_set_append (set, TRAY_SET_ROLL, "Axe", value);
  g_assert_null (tray_set_file_write (set, &error));
  g_assert_error (error, TRAY_SET_ERROR, TRAY_SET_ERROR_TOO_LARGE);
}

static char *
make_name (GRand *random)
{
  const char *const pieces[] = { "\\", "=",  "#",  ";",      "[",       "]",    " ",
                                 "\t", "\n", "\r", "\u00a0", "\x1b",    "\x1a", "@",
                                 "a",  "É",  "🎲",  "Name",   "[Rolls]", "\"" };
  GString *name = g_string_new (NULL);

  for (int n = g_rand_int_range (random, 1, 7); n > 0; n--)
    g_string_append (name, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (name, FALSE);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint n_tried = 0;

  while (n_tried < 5000)
    {
      g_autofree char *name = make_name (random);
      g_autofree char *label = g_strdelimit (g_strdup (name), ";\r\n\x1a\x1b", 'x');
      g_autofree char *value = g_strconcat (" 1d20>=15\n2d6=6 # z", label, NULL);
      g_autoptr (TraySet) set = tray_set_new (name);
      g_autoptr (TraySet) again = NULL;
      g_autofree char *written = NULL;
      g_autofree char *decoded = NULL;

      if (*set->name == '\0')
        continue;

      tray_set_append (set, TRAY_SET_ROLL, name, value);
      tray_set_set_heading (set, 0, n_tried % 2 == 0 ? name : "");
      tray_set_set_game (set, name);
      written = tray_set_file_write (set, NULL);
      decoded = tray_decode_text (written, strlen (written), NULL);
      again = read_good (decoded);
      if (!tray_set_equal (set, again))
        g_error ("This reads back differently:\n%s", written);
      n_tried++;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/set-file/stored-sample", test_stored_sample);
  g_test_add_func ("/set-file/extended-sample", test_extended_sample);
  g_test_add_func ("/set-file/spellings", test_spellings);
  g_test_add_func ("/set-file/odd-lines", test_odd_lines);
  g_test_add_func ("/set-file/bad-lines", test_bad_lines);
  g_test_add_func ("/set-file/long-name", test_long_name);
  g_test_add_func ("/set-file/warnings", test_warnings);
  g_test_add_func ("/set-file/split-comparison", test_split_comparison);
  g_test_add_func ("/set-file/doubtful-names", test_doubtful_names);
  g_test_add_func ("/set-file/a-set-with-errors-comes-back", test_a_set_with_errors_comes_back);
  g_test_add_func ("/set-file/ambiguous-rolls-are-kept", test_ambiguous_rolls_are_kept);
  g_test_add_func ("/set-file/too-large-to-write", test_too_large_to_write);
  g_test_add_func ("/set-file/round-trip", test_round_trip);
  return g_test_run ();
}

/* formats/N.db was written by the version that brought in format N, and never changes once that is
 * released; formats/make-sample writes the newest. All hold the same rolls, set and note. */

#include "faults.h"

#include "db/tray-schema.h"
#include "notes/tray-notebook.h"
#include "sets/tray-set-table.h"

#include <glib/gstdio.h>

/* Each result: name, expression, total, each die as value/marks, and (its faces as thrown). */
static const char rolls[] =
    "avg(3000, 1d{1,2}+1d4) = 3.9966666666666666: 6000 dice of 11990\n"
    "6000d6 = 20972: 6000 dice of 20972\n"
    "{1dF, 1dF.1, 1d66, 1d{-2..2}}kh3 = 24: dF -1/0 dF.1 0/0 d66 25/0 d{-2..2} -2/1\n"
    "1d{1,1,3} = 3: d{1,1,3} 3/0\n"
    "1d100 = 100: d100 100/0\n"
    "3d10>=8f1! = 1: d10 10/10 5/0 1/16 8/8 (10) (1) (8) (5)\n"
    "Ёж: 2d6r1!!kh1/4 = 3.5: d6 1/5 4/1 14/2 (1) (6) (4) (6) (2)\n"
    "Longbow: 1d20+4+3 = 27: d20 20/32\n"
    "Longbow: 1d8+4[piercing] = 10: d8 6/0 piercing 10\n"
    "Stealth: 2d20kh1+5 vs 15 = 22: d20 3/1 17/0 >=15 passed\n";

static void
describe_pool (GString *text, const DiceRollResult *result, const DicePool *pool)
{
  g_string_append_c (text, ' ');
  dice_faces_append_name (&pool->faces, text);
  for (guint i = pool->first_die; i < pool->first_die + pool->n_dice; i++)
    g_string_append_printf (text, " %d/%d", (int) result->dice[i].value,
                            (int) result->dice[i].marks);
  for (guint i = 0; i < pool->n_throws; i++)
    g_string_append_printf (text, " (%d)", (int) dice_roll_result_get_throw (result, pool, i));
}

static void
describe_result (GString *text, const DiceRollResult *result)
{
  char number[DICE_NUMBER_BUFFER_SIZE];
  int sum = 0;

  if (result->name != NULL)
    g_string_append_printf (text, "%s: ", result->name);
  g_string_append_printf (text, "%s = %s:", result->expression,
                          dice_format_exact (result->total, number));

  for (guint i = 0; i < result->n_dice; i++)
    sum += (int) result->dice[i].value;
  if (result->n_dice > DICE_ABRIDGED_DICE)
    g_string_append_printf (text, " %u dice of %d", result->n_dice, sum);
  else
    for (guint i = 0; i < result->n_pools; i++)
      describe_pool (text, result, &result->pools[i]);

  if (result->kind == DICE_KIND_CHECK)
    g_string_append_printf (text, " %s%d %s", dice_compare_symbol (result->check.compare),
                            (int) result->check.target, result->check.passed ? "passed" : "failed");
  for (guint i = 0; i < result->n_subtotals; i++)
    g_string_append_printf (text, " %s %d", result->subtotals[i].label,
                            (int) result->subtotals[i].total);
  g_string_append_c (text, '\n');
}

static gboolean
describe_record (const TrayHistoryRecord *record, gpointer text)
{
  g_assert_nonnull (record->outcome);
  g_assert_cmpint (record->outcome->time, ==, record->time);
  for (guint i = 0; i < record->outcome->n_results; i++)
    describe_result (text, &record->outcome->results[i]);
  return TRUE;
}

static gpointer
describe_history (TraySql *sql, gpointer data)
{
  g_autoptr (TrayHistoryQuery) query = tray_history_query_new (NULL);
  GString *text = g_string_new (NULL);

  query->is_whole = TRUE;
  tray_history_query_run (query, sql, describe_record, text);
  return g_string_free (text, FALSE);
}

static gpointer
describe_schema (TraySql *sql, gpointer data)
{
  g_autoptr (TrayRows) rows = tray_sql_query (
      sql, "SELECT group_concat (sql) FROM (SELECT sql FROM sqlite_master ORDER BY name)");

  return tray_rows_next (rows) ? tray_rows_dup_text (rows, 0) : NULL;
}

static void
assert_note (TrayDatabase *database)
{
  g_autoptr (TrayNotebook) notebook = tray_notebook_new (database);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (TrayNote) note = NULL;

  WAIT_UNTIL (g_list_model_get_n_items (tray_notebook_get_notes (notebook)) == 1);
  note = g_list_model_get_item (tray_notebook_get_notes (notebook), 0);
  tray_notebook_load_async (notebook, note, NULL, fixture_keep_result, &result);
  WAIT_UNTIL (result != NULL);
  g_assert_true (tray_notebook_load_finish (notebook, result, NULL));
  g_assert_cmpstr (tray_note_get_text (note), ==,
                   "# Goblin\nScimitar: +4 to hit, 5 (1d6 + 2) slashing — 剣");
}

static void
install_sample (const char *name)
{
  g_autofree char *path = fixture_dup_path ();
  g_autoptr (GBytes) sample =
      fixture_read_file (g_test_get_filename (G_TEST_DIST, "history", "formats", name, NULL));

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (sample, NULL),
                                      (gssize) g_bytes_get_size (sample), NULL));
}

static void
test_sample (gconstpointer name)
{
  TrayDatabase *database = tray_database_new (NULL);
  g_autofree char *new_schema = tray_database_read (database, describe_schema, NULL, g_free, NULL);
  g_autofree char *schema = NULL;
  g_autofree char *history = NULL;
  g_autofree char *found = NULL;
  g_autoptr (TraySet) set = NULL;
  g_autoptr (DiceScope) scope = NULL;

  install_sample (name);
  history = tray_database_read (database, describe_history, NULL, g_free, NULL);
  g_assert_cmpstr (history, ==, rolls);
  schema = tray_database_read (database, describe_schema, NULL, g_free, NULL);
  g_assert_cmpstr (schema, ==, new_schema);

  set = tray_set_table_load (database, "Mira, ranger", NULL);
  scope = tray_set_to_scope (set);
  g_assert_cmpstr (dice_scope_get_variable (scope, "prof"), ==, "3");
  g_assert_cmpstr (dice_scope_get_roll (scope, "Épée", NULL), ==, "1d8+@dex");
  assert_note (database);

  fixture_record_elsewhere ("Ёж: d4");
  found = fixture_list_saved ("ЁЖ");
  g_assert_cmpstr (found, ==, "Ёж: d4|Ёж: 2d6r1!!kh1 / 4");
  g_assert_null (tray_database_get_status (database));
  fixture_close (database);
}

/* With the sets' page lost, their rolls go too, and the rest is whole. */
static void
test_damaged_sample (gconstpointer name)
{
  g_autofree char *path = fixture_dup_path ();
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autoptr (GPtrArray) sets = NULL;
  g_autofree char *history = NULL;

  install_sample (name);
  fixture_damage_table (path, "sets");
  sets = tray_set_table_load_all (database, NULL);
  g_assert_cmpuint (sets->len, ==, 0);
  g_assert_nonnull (strstr (tray_database_get_status (database), "damaged"));
  history = tray_database_read (database, describe_history, NULL, g_free, NULL);
  g_assert_cmpstr (history, ==, rolls);
  g_assert_cmpint (fixture_query (path, "SELECT count (*) FROM notes"), ==, 1);
  g_assert_cmpint (fixture_query (path, "SELECT count (*) FROM set_rolls"), ==, 0);
}

/* It cannot be migrated for now, and is read all the same. */
static void
test_unwritable_sample (void)
{
  g_autofree char *path = fixture_dup_path ();
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autofree char *while_full = NULL;
  g_autofree char *while_read_only = NULL;

  install_sample ("1.db");
  fixture_fill_disk (path);
  while_full = tray_database_read (database, describe_history, NULL, g_free, NULL);
  fixture_free_disk (path);
  g_assert_cmpstr (while_full, ==, rolls);

  g_assert_no_errno (g_chmod (path, 0400));
  while_read_only = tray_database_read (database, describe_history, NULL, g_free, NULL);
  g_assert_cmpstr (while_read_only, ==, rolls);
  g_assert_cmpint (fixture_query (path, "PRAGMA user_version"), ==, 1);
}

int
main (int argc, char **argv)
{
  fixture_prepare_faults ();
  fixture_init (&argc, &argv);
  g_test_add_func ("/formats/unwritable-1", test_unwritable_sample);
  for (int version = 1; version <= tray_schema_get_current_version (); version++)
    {
      g_autofree char *path = g_strdup_printf ("/formats/%d", version);
      g_autofree char *damaged = g_strdup_printf ("/formats/damaged-%d", version);

      g_test_add_data_func_full (path, g_strdup_printf ("%d.db", version), test_sample, g_free);
      g_test_add_data_func_full (damaged, g_strdup_printf ("%d.db", version), test_damaged_sample,
                                 g_free);
    }
  return g_test_run ();
}

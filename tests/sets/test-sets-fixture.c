#include "test-sets-fixture.h"

#include "sets/tray-set-table.h"

void
fixture_start (Fixture *fixture, const char *current_name)
{
  fixture->database = tray_database_new (NULL);
  fixture->sets = tray_sets_new (fixture->database, current_name);
  WAIT_UNTIL (tray_sets_is_loaded (fixture->sets));
}

/* Also shows that neither object is leaked. */
void
fixture_stop (Fixture *fixture)
{
  g_object_unref (fixture->sets);
  fixture_close (fixture->database);
}

static void
run (gconstpointer test)
{
  Fixture fixture;

  fixture_start (&fixture, NULL);
  ((void (*) (Fixture *)) test) (&fixture);
  fixture_stop (&fixture);
}

void
fixture_add_test (const char *path, void (*test) (Fixture *))
{
  g_test_add_data_func (path, (gconstpointer) test, run);
}

void
fixture_restart (Fixture *fixture, const char *current_name)
{
  fixture_stop (fixture);
  fixture_start (fixture, current_name);
}

TraySaved
fixture_save (Fixture *fixture, const char *line, const char *name)
{
  g_autoptr (GError) error = NULL;
  TraySaved how;
  guint position;

  tray_sets_save_roll (fixture->sets, line, name, &how, &position, &error);
  g_assert_no_error (error);
  return how;
}

char *
describe_sets (const GPtrArray *sets)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sets->len; i++)
    {
      const TraySet *set = sets->pdata[i];
      const char *separator = " ";

      g_string_append_printf (text, "%s%s:", i > 0 ? " | " : "", set->name);
      for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
        for (guint j = 0; j < tray_set_count (set, kind); j++)
          {
            const TraySetEntry *entry = tray_set_get (set, kind, j);

            g_string_append_printf (text, "%s%s%s=%s", separator,
                                    kind == TRAY_SET_VARIABLE ? "@" : "", entry->name,
                                    entry->value);
            separator = ", ";
          }
    }
  return g_string_free (text, FALSE);
}

void
assert_shown (Fixture *fixture, const char *expected)
{
  g_autofree char *shown = describe_sets (tray_sets_get_all (fixture->sets));

  g_assert_cmpstr (shown, ==, expected);
}

gboolean
is_stored (const char *expected)
{
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autoptr (GPtrArray) sets = tray_set_table_load_all (database, NULL);
  g_autofree char *stored = sets != NULL ? describe_sets (sets) : NULL;

  return g_strcmp0 (stored, expected) == 0;
}

void
import_from_outside (const char *name)
{
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autoptr (TraySet) set = tray_set_new (name);

  tray_set_append (set, TRAY_SET_ROLL, "Axe", "1d12");
  g_assert_true (tray_set_table_add (database, set, NULL));
}

/* Usage: fill-history FILE N
 * Adds N everyday rolls to the database FILE, for benchmarks and window tests. */

#include "fixture.h"

int
main (int argc, char **argv)
{
  g_autoptr (TrayDatabase) database = NULL;
  guint64 n_rolls;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[2], 10, 0, G_MAXUINT, &n_rolls, NULL))
    {
      g_printerr ("Usage: fill-history FILE N\n");
      return 2;
    }

  database = tray_database_new (argv[1]);
  fixture_fill (database, n_rolls);
  return 0;
}

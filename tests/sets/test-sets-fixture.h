#pragma once

#include "../history/fixture.h"
#include "sets/tray-set-edits.h"

/* The window's sets, loaded from a new file in the test's own data folder. */
typedef struct
{
  TrayDatabase *database;
  TraySets *sets;
} Fixture;

void fixture_add_test (const char *path, void (*test) (Fixture *));

/* Each waits, until the sets are loaded or saved. */
void fixture_start (Fixture *fixture, const char *current_name);
void fixture_stop (Fixture *fixture);

/* As quitting and starting again would. */
void fixture_restart (Fixture *fixture, const char *current_name);

/* Saves a roll that must be good. */
TraySaved fixture_save (Fixture *fixture, const char *line, const char *name);

/* Sets as “Mira: @dex=4, Bow=1d8 | Bram:”. */
char *describe_sets (const GPtrArray *sets);
void assert_shown (Fixture *fixture, const char *expected);

/* As another process finds or leaves the file. */
gboolean is_stored (const char *expected);
void import_from_outside (const char *name);

#pragma once

#include "db/tray-database.h"
#include "sets/tray-set.h"

G_BEGIN_DECLS

/* Sets in the database. These block, and are for the command line; the window has TraySets. */

/* (transfer full): every TraySet, oldest first. */
GPtrArray *tray_set_table_load_all (TrayDatabase *database, GError **error);

/* (transfer full): by name, in any letter case. Fails with TRAY_SET_ERROR_NOT_FOUND. */
TraySet *tray_set_table_load (TrayDatabase *database, const char *name, GError **error);

/* Never overwrites: fails with TRAY_SET_ERROR_DUPLICATE if the name is taken. */
gboolean tray_set_table_add (TrayDatabase *database, TraySet *set, GError **error);

/* Parts of a transaction. */

/* Returns a GPtrArray of every set. Its type lets it be a whole read. */
gpointer tray_set_table_read (TraySql *sql, gpointer unused);
/* Adds or replaces. If another set has taken its name, it is saved with a number after that. */
void tray_set_table_write (TraySql *sql, const TraySet *set);
void tray_set_table_delete (TraySql *sql, gint64 id);

G_END_DECLS

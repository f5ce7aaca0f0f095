#pragma once

#include "db/tray-sql.h"

G_BEGIN_DECLS

/* Comes before anything else in a new file: it lets the file shrink when rows are deleted. */
#define TRAY_SCHEMA_SETUP "PRAGMA auto_vacuum = INCREMENTAL"

/* The format that this version writes. */
int tray_schema_get_current_version (void);

/* The format of the open file, 0 if it is empty. Fails @sql if that is a newer one, or if the
 * file is not ours. */
int tray_schema_check (TraySql *sql);

/* Brings the file to the current format. Call it in a transaction. */
void tray_schema_migrate (TraySql *sql);
void tray_schema_migrate_to (TraySql *sql, int target);

/* Returns: (transfer full) (element-type utf8): the names of the open file's tables. */
GPtrArray *tray_schema_list_tables (TraySql *sql);

G_END_DECLS

#pragma once

#include "db/tray-sql.h"

G_BEGIN_DECLS

/* Work on whole tables, for the rescue, the daily copies and backups. Columns come
 * from the schema. Rows keep their rowids, by which a copy's rows are matched with the file's. */

/* Adds the rows of @table that @to lacks, skipping damaged pages. Returns FALSE if some rows of
 * @from could not be read; that does not fail it. */
gboolean tray_tables_copy (TraySql *from, TraySql *to, const char *table);

/* Makes the rows with these @rowids (gint64) the same in @to as in @from, or absent. */
void tray_tables_sync_rows (TraySql *from, TraySql *to, const char *table, GArray *rowids);

/* Deletes the rows whose parent is missing, as deleting the parent would have. */
void tray_tables_delete_orphans (TraySql *sql);

typedef struct
{
  guint n_rolls;
  guint n_sets;
  guint n_notes;
  guint n_games;
} TrayContents;

TrayContents tray_tables_count (TraySql *sql);
gboolean tray_contents_are_empty (const TrayContents *self);
/* Returns: (transfer full): such as "2000 rolls, 1 set, 0 notes". */
char *tray_contents_describe (const TrayContents *self);

G_END_DECLS

#pragma once

#include "db/tray-sql.h"

G_BEGIN_DECLS

/* The daily copies of the database at @path: copies/DATE.db beside it, for the last three days of
 * use. The rescue reads them. Every deletion is repeated in them, so that they hold nothing that
 * the user has removed. */

/* Returns: (transfer full): the folder's path. */
char *tray_copies_dup_folder (const char *path);
/* Returns: (transfer full) (element-type filename): the copies, newest first. */
GPtrArray *tray_copies_list (const char *path);

/* Whether today's copy is missing, or old enough to be renewed. */
gboolean tray_copies_are_due (const char *path);
/* Makes or replaces today's copy. Call it first in a read transaction. If the database proves
 * damaged, it fails @sql and leaves the copies as they are. */
void tray_copies_add (TraySql *sql, const char *path);

/* The rows that a transaction changes. */
typedef struct _TrayChanges TrayChanges;

/* Records what is changed through @sql, until the result is freed. */
TrayChanges *tray_changes_new (TraySql *sql);
void tray_changes_free (TrayChanges *self);
gboolean tray_changes_are_empty (TrayChanges *self);

/* After the commit: if @changes include a deletion, repeats them in every copy. A copy that cannot
 * take them is removed. */
void tray_copies_apply_deletions (TrayChanges *changes, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrayChanges, tray_changes_free)

G_END_DECLS

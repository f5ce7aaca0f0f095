#pragma once

#include "db/tray-database.h"

G_BEGIN_DECLS

/* Transactions on the file, for TrayDatabase. They create it, migrate it, and set it aside if it
 * proves damaged. Everything here blocks, and any thread may call it. */
typedef struct _TrayFile TrayFile;

/* How long to wait for a lock where failing is the only other way. */
#define TRAY_FILE_TIMEOUT (15 * G_TIME_SPAN_SECOND)

/* What one writer keeps between its transactions. */
typedef struct
{
  GTimeSpan timeout;
  TraySql *sql;
  gboolean is_open;
  gint64 data_version;
  /* Set when the file may hold what this writer did not write. */
  gboolean has_changed;
} TrayConnection;

TrayFile *tray_file_new (const char *path);
void tray_file_free (TrayFile *self);

const char *tray_file_get_path (TrayFile *self);
/* Of SQLite's write-ahead log. */
const char *tray_file_get_log_path (TrayFile *self);

/* Returns: (transfer full) (nullable): the report of a rescue since the last call. */
char *tray_file_take_rescue_report (TrayFile *self);

/* Without @func, it only connects. */
gboolean tray_file_write (TrayFile *self,
                          TrayConnection *connection,
                          TrayWriteFunc func,
                          gpointer data,
                          GError **error);

typedef struct
{
  TrayReadFunc func;
  gpointer data;
  GDestroyNotify free_result;
  /* Read a file of a newer format as empty, rather than fail. */
  gboolean tolerates_newer;
} TrayRead;

gpointer
tray_file_read (TrayFile *self, const TrayRead *read, GCancellable *cancellable, GError **error);

/* As for TrayDatabase. A copy that cannot be made is no error: the older ones stay. */
void tray_file_update_copy (TrayFile *self);
void tray_file_make_final_copy (TrayFile *self);

void tray_connection_close (TrayConnection *self);

G_END_DECLS

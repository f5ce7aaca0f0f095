#include "config.h"

#include "app/tray-window-private.h"
#include "compat/tray-compat.h"
#include "db/tray-backup.h"

#include <glib/gi18n.h>

#define BACKUP_KEY "tray-backup"

/* Saves what was typed into notes. Returns FALSE, after saying why, if the file cannot be used. */
static gboolean
prepare_database (TrayWindow *self)
{
  TrayDatabase *database = tray_session_get_database (self->session);

  tray_window_save_notes (self);
  if (!tray_database_is_newer (database))
    return TRUE;

  tray_session_show_toast (self->session, tray_database_get_status (database));
  return FALSE;
}

static void
on_backed_up (GObject *database, GAsyncResult *result, gpointer session)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TrayBackup) backup =
      tray_backup_create_finish (TRAY_DATABASE (database), result, &error);
  g_autofree char *contents = NULL;
  g_autofree char *message = NULL;

  if (backup != NULL)
    {
      contents = tray_contents_describe (tray_backup_get_contents (backup));
      message =
          g_strdup_printf (tray_database_is_stalled (TRAY_DATABASE (database))
                               /* Translators: %s is a list such as “3 rolls, 1 set, 2 notes”. */
                               ? _ ("Backed up, without what is not saved yet: %s")
                               /* Translators: %s is a list such as “3 rolls, 1 set, 2 notes”. */
                               : _ ("Backed up: %s"),
                           contents);
    }
  else
    /* Translators: %s is the reason. */
    message = g_strdup_printf (_ ("Could not back up: %s"), error->message);
  tray_session_show_toast (session, message);
  tray_session_end_export (session, backup != NULL);
}

static void
back_up_to (GtkWidget *window, GFile *file, gpointer user_data)
{
  TrayWindow *self = TRAY_WINDOW (window);

  if (prepare_database (self))
    tray_backup_create_async (tray_session_get_database (self->session), file, on_backed_up,
                              tray_session_begin_export (self->session));
}

void
tray_window_back_up (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "Dice Tray %Y-%m-%d.db");

  tray_choose_file_to_save (GTK_WIDGET (self), _ ("Back Up"), name, back_up_to, NULL);
}

static void
show_restore_error (TraySession *session, const GError *error)
{
  /* Translators: %s is the reason. */
  g_autofree char *message = g_strdup_printf (_ ("Nothing was restored. %s"), error->message);

  tray_session_show_toast (session, message);
}

typedef struct
{
  TraySession *session;
  TrayBackup *backup;
} Restore;

/* The path goes in the banner, where it stays until it is dismissed. */
static void
on_restored (GObject *database, GAsyncResult *result, gpointer user_data)
{
  g_autofree Restore *restore = user_data;
  g_autoptr (TraySession) session = restore->session;
  g_autoptr (TrayBackup) backup = restore->backup;
  g_autoptr (GError) error = NULL;

  if (!tray_database_write_finish (TRAY_DATABASE (database), result, &error))
    show_restore_error (session, error);
  else
    {
      g_autofree char *report = tray_backup_describe_restore (backup);

      tray_database_set_report (TRAY_DATABASE (database), report);
    }
}

static void
on_restore_confirmed (TrayWindow *self, const char *response, GObject *alert)
{
  TrayBackup *backup = g_object_get_data (alert, BACKUP_KEY);
  Restore *restore;

  if (!prepare_database (self))
    return;

  restore = g_new (Restore, 1);
  *restore = (Restore){ g_object_ref (self->session), g_object_ref (backup) };
  tray_backup_restore_async (backup, tray_session_get_database (self->session), on_restored,
                             restore);
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TrayWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TrayBackup) backup = tray_backup_load_finish (G_FILE (file), result, &error);
  g_autofree char *contents = NULL;
  g_autofree char *body = NULL;
  GtkWidget *alert;

  if (self->session == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (backup == NULL)
    {
      show_restore_error (self->session, error);
      return;
    }

  contents = tray_contents_describe (tray_backup_get_contents (backup));
  /* Translators: %s is a list such as “3 rolls, 1 set, 2 notes”. */
  body = g_strdup_printf (_ ("It holds %s.\n\nIt replaces everything that is here now, which is "
                             "first saved as a backup of its own."),
                          contents);
  alert = tray_alert_new (_ ("Restore This Backup?"), body, _ ("_Restore"));
  g_object_set_data_full (G_OBJECT (alert), BACKUP_KEY, g_steal_pointer (&backup), g_object_unref);
  g_signal_connect_object (alert, "response::proceed", G_CALLBACK (on_restore_confirmed), self,
                           G_CONNECT_SWAPPED);
  tray_dialog_present (alert, GTK_WIDGET (self));
}

static void
load_backup (GtkWidget *window, GFile *file, gpointer user_data)
{
  tray_backup_load_async (file, on_loaded, g_object_ref (window));
}

void
tray_window_restore (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tray_choose_file_to_open (GTK_WIDGET (self), _ ("Open Backup"), NULL, load_backup, NULL);
}

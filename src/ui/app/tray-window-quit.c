#include "config.h"

#include "app/tray-window-private.h"
#include "compat/tray-compat.h"

#include <glib/gi18n.h>

static void
quit_anyway (TrayWindow *self)
{
  tray_database_stop_waiting (tray_session_get_database (self->session));
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
is_asking (TrayWindow *self)
{
  return self->quit_alert != NULL && gtk_widget_get_mapped (self->quit_alert);
}

/* @reason stands in for the database's status if it has none. */
static void
ask_before_losing (TrayWindow *self, const char *reason)
{
  const char *status = tray_database_get_status (tray_session_get_database (self->session));
  g_autofree char *body = NULL;
  GtkWidget *alert;

  if (is_asking (self))
    return;

  body = g_strconcat (status != NULL ? status : reason, "\n\n",
                      _ ("What is not saved will be lost."), NULL);
  alert = tray_alert_new (_ ("Quit Without Saving?"), body, _ ("_Quit Anyway"));
  g_set_weak_pointer (&self->quit_alert, alert);
  g_signal_connect_object (alert, "response::proceed", G_CALLBACK (quit_anyway), self,
                           G_CONNECT_SWAPPED);
  tray_dialog_present (alert, GTK_WIDGET (self));
}

static gpointer
read_nothing (TraySql *sql, gpointer data)
{
  return NULL;
}

static void
on_writes_tried (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TrayWindow) self = user_data;
  g_autoptr (GError) error = NULL;
  TrayDatabase *database = TRAY_DATABASE (source);

  tray_database_read_finish (database, result, NULL);
  if (self->session == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (tray_session_is_exporting (self->session))
    ask_before_losing (self,
                       _ ("An export is still being written. The window closes when it is done."));
  else if (!tray_database_is_stalled (database) && tray_database_flush (database, &error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    ask_before_losing (self, error != NULL ? error->message : "");
}

void
tray_window_quit (TrayWindow *self)
{
  TrayDatabase *database = tray_session_get_database (self->session);

  tray_window_save_notes (self);

  /* A read ends once the writes before it have been tried. Unlike a flush, it does not freeze the
   * window while another program holds the lock. */
  if (tray_database_is_stalled (database))
    ask_before_losing (self, "");
  else
    tray_database_read_async (database, read_nothing, NULL, NULL, NULL, NULL, on_writes_tried,
                              g_object_ref (self));
}

/* After a failure the window stays, to tell of it. */
void
tray_window_on_export_ended (TrayWindow *self, gboolean is_written)
{
  if (!is_asking (self))
    return;

  if (is_written)
    tray_window_quit (self);
  else
    tray_dialog_close (self->quit_alert);
}

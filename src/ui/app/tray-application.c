#include "config.h"

#include "app/tray-application.h"
#include "app/tray-shortcuts.h"
#include "app/tray-window.h"
#include "compat/tray-compat.h"
#include "io/tray-program.h"
#include "search/tray-search-provider.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define EXIT_USAGE 2
#define CARRY_ON (-1)

/* How long it waits for more typing after a search has started it. */
#define SERVICE_TIMEOUT_MILLISECONDS 10000

static const int ending_signals[] = { SIGINT, SIGTERM, SIGHUP };

struct _TrayApplication
{
  AdwApplication parent_instance;

  TraySession *session;
  TraySearchProvider *search_provider;
  /* Weak. */
  TrayWindow *window;
  guint signal_ids[G_N_ELEMENTS (ending_signals)];
  guint n_signals_caught;
};

G_DEFINE_FINAL_TYPE (TrayApplication, tray_application, ADW_TYPE_APPLICATION)

static const GOptionEntry options[] = {
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Throw the same dice at every start"), "N" },
  { "faces", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Use these faces for every roll"), "A,B,…" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version and exit") },
  G_OPTION_ENTRY_NULL
};

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayApplication *self = user_data;

  if (self->window != NULL)
    tray_window_quit (self->window);
  else
    g_application_quit (G_APPLICATION (self));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayApplication *self = user_data;
  GtkWidget *about = tray_about_new ();

  g_object_set (about, "application-name", _ ("Dice Tray"), "application-icon", APP_ID, "version",
                PACKAGE_VERSION, "comments", _ ("Roll dice for tabletop games"), "license-type",
                GTK_LICENSE_MIT_X11,
                /* Translators: your names, one to a line. */
                "translator-credits", _ ("translator-credits"), NULL);
  g_application_activate (G_APPLICATION (self));
  tray_dialog_present (about, GTK_WIDGET (self->window));
}

static const GActionEntry actions[] = {
  { "quit", quit },
  { "about", show_about },
};

static gboolean
set_up_roller (TrayApplication *self, const char *seed_text, const char *faces_text, GError **error)
{
  g_autoptr (GArray) faces = NULL;
  DiceRoller *roller;
  guint64 seed;

  if ((seed_text != NULL && !tray_parse_number ("--seed", seed_text, G_MAXUINT64, &seed, error)) ||
      (faces_text != NULL && (faces = tray_parse_faces (faces_text, error)) == NULL) ||
      !g_application_register (G_APPLICATION (self), NULL, error))
    return FALSE;
  if (g_application_get_is_remote (G_APPLICATION (self)))
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Dice Tray is already running. Quit it to use --seed or --faces."));
      return FALSE;
    }

  roller = tray_session_get_roller (self->session);
  if (seed_text != NULL)
    dice_roller_set_seed (roller, seed);
  if (faces != NULL)
    dice_roller_set_faces (roller, (const gint64 *) faces->data, faces->len);
  return TRUE;
}

static int
tray_application_handle_local_options (GApplication *application, GVariantDict *given)
{
  g_autoptr (GError) error = NULL;
  const char *seed = NULL;
  const char *faces = NULL;

  if (g_variant_dict_contains (given, "version"))
    {
      g_print ("dicetray %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  g_variant_dict_lookup (given, "seed", "&s", &seed);
  g_variant_dict_lookup (given, "faces", "&s", &faces);
  if ((seed != NULL || faces != NULL) &&
      !set_up_roller (TRAY_APPLICATION (application), seed, faces, &error))
    {
      g_printerr ("dicetray: %s\n", error->message);
      return EXIT_USAGE;
    }
  return CARRY_ON;
}

/* GLib hands files to a running app without waiting, and Flatpak's bus proxy ends with this
 * process, dropping what it still holds. The answer to a later call shows that they arrived. */
static gboolean
tray_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  gboolean handled = G_APPLICATION_CLASS (tray_application_parent_class)
                         ->local_command_line (application, arguments, status);
  g_autoptr (GVariant) answer = NULL;

  if (g_application_get_is_registered (application) && g_application_get_is_remote (application))
    answer = g_dbus_connection_call_sync (g_application_get_dbus_connection (application), APP_ID,
                                          "/", "org.freedesktop.DBus.Peer", "Ping", NULL, NULL,
                                          G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL);
  return handled;
}

/* At logout, save and quit without asking. */
static gboolean
on_ending_signal (gpointer application)
{
  TRAY_APPLICATION (application)->n_signals_caught++;
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

/* A search may be the first to find the database damaged, and then no banner tells of it. */
static void
notify_of_rescue (TrayApplication *self, GParamSpec *pspec, TrayDatabase *database)
{
  g_autoptr (GNotification) notification = NULL;

  if (self->window != NULL || !tray_database_can_dismiss_status (database))
    return;

  notification = g_notification_new (_ ("Dice Tray"));
  g_notification_set_body (notification, tray_database_get_status (database));
  g_application_send_notification (G_APPLICATION (self), "rescue", notification);
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, APP_ID));
}

/* GTK reads the theme on a thread, but a new path waits for that and then discards it. So ours is
 * added last, instead of by "resource-base-path", and another thread reads the theme again while
 * the window is built. The theme has a lock for such lookups. */
static void
add_icons (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autoptr (GTask) task = g_task_new (theme, NULL, NULL, NULL);

  gtk_icon_theme_add_resource_path (theme, APP_RESOURCE_PATH "/icons");
  g_task_run_in_thread (task, read_icon_theme);
}

static void
tray_application_startup (GApplication *application)
{
  TrayApplication *self = TRAY_APPLICATION (application);
  g_autoptr (TrayDatabase) database = tray_database_new (NULL);
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);

  g_application_set_resource_base_path (application, NULL);
  G_APPLICATION_CLASS (tray_application_parent_class)->startup (application);
  add_icons ();

  self->session = tray_session_new (database, settings);
  tray_search_provider_set_session (self->search_provider, self->session);
  if (g_application_get_flags (application) & G_APPLICATION_IS_SERVICE)
    {
      g_application_set_inactivity_timeout (application, SERVICE_TIMEOUT_MILLISECONDS);
      g_signal_connect_object (database, "notify::status", G_CALLBACK (notify_of_rescue), self,
                               G_CONNECT_SWAPPED);
    }
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  tray_shortcuts_install (GTK_APPLICATION (self));
  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    self->signal_ids[i] = g_unix_signal_add (ending_signals[i], on_ending_signal, self);
}

static void
tray_application_activate (GApplication *application)
{
  TrayApplication *self = TRAY_APPLICATION (application);

  if (self->window == NULL)
    {
      /* Closing the window ends the program at once, however it was started. */
      g_application_set_inactivity_timeout (application, 0);
      g_set_weak_pointer (&self->window, tray_window_new (GTK_APPLICATION (self), self->session));
      g_signal_connect_object (self->window, "notify::is-active",
                               G_CALLBACK (tray_session_check_files), self->session,
                               G_CONNECT_SWAPPED);
    }
  gtk_window_present (GTK_WINDOW (self->window));
}

static void
tray_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_application_activate (application);
  for (int i = 0; i < n_files; i++)
    tray_window_open_file (TRAY_APPLICATION (application)->window, files[i]);
}

static void
present_for_search (TrayApplication *self, guint timestamp)
{
  g_application_activate (G_APPLICATION (self));
  tray_window_show_view (self->window, "tray");
  gdk_toplevel_focus (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (self->window))), timestamp);
}

/* Before startup, because a search may arrive as soon as the application has its name. */
static gboolean
tray_application_dbus_register (GApplication *application,
                                GDBusConnection *connection,
                                const char *path,
                                GError **error)
{
  return G_APPLICATION_CLASS (tray_application_parent_class)
             ->dbus_register (application, connection, path, error) &&
         tray_search_provider_register (TRAY_APPLICATION (application)->search_provider, connection,
                                        path, error);
}

static void
tray_application_dbus_unregister (GApplication *application,
                                  GDBusConnection *connection,
                                  const char *path)
{
  tray_search_provider_unregister (TRAY_APPLICATION (application)->search_provider, connection);

  G_APPLICATION_CLASS (tray_application_parent_class)
      ->dbus_unregister (application, connection, path);
}

static void
tray_application_shutdown (GApplication *application)
{
  TrayApplication *self = TRAY_APPLICATION (application);
  g_autoptr (GError) error = NULL;

  /* Disposing of the views queues their last writes. */
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  /* Take the window off the screen first: the database may wait for a lock. */
  gdk_display_flush (gdk_display_get_default ());
  if (!tray_database_flush (tray_session_get_database (self->session), &error))
    g_printerr ("dicetray: %s\n", error->message);
  tray_database_make_final_copy (tray_session_get_database (self->session));
  /* A second signal ends the wait. */
  while (self->n_signals_caught == 1 && tray_session_is_exporting (self->session))
    g_main_context_iteration (NULL, TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    g_clear_handle_id (&self->signal_ids[i], g_source_remove);

  G_APPLICATION_CLASS (tray_application_parent_class)->shutdown (application);
}

static void
tray_application_dispose (GObject *object)
{
  TrayApplication *self = TRAY_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->search_provider);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tray_application_parent_class)->dispose (object);
}

static void
tray_application_class_init (TrayApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_application_dispose;
  application_class->local_command_line = tray_application_local_command_line;
  application_class->handle_local_options = tray_application_handle_local_options;
  application_class->dbus_register = tray_application_dbus_register;
  application_class->dbus_unregister = tray_application_dbus_unregister;
  application_class->startup = tray_application_startup;
  application_class->activate = tray_application_activate;
  application_class->open = tray_application_open;
  application_class->shutdown = tray_application_shutdown;
}

static void
tray_application_init (TrayApplication *self)
{
  self->search_provider = tray_search_provider_new (G_APPLICATION (self));
  g_signal_connect_swapped (self->search_provider, "present", G_CALLBACK (present_for_search),
                            self);

  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_set_option_context_summary (G_APPLICATION (self),
                                            _ ("Roll dice. Each FILE is opened as a note."));
}

TrayApplication *
tray_application_new (void)
{
  return g_object_new (TRAY_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

#include "config.h"

#include "tray-compat.h"

#include <glib/gi18n.h>

#define HAVE_TOOLBAR_VIEW ADW_CHECK_VERSION (1, 4, 0)
#define HAVE_DIALOG ADW_CHECK_VERSION (1, 5, 0)
#define HAVE_CSS_VARIABLES ADW_CHECK_VERSION (1, 6, 0)
#define HAVE_ACCENT_COLORS ADW_CHECK_VERSION (1, 6, 0)
#define HAVE_FILE_DIALOG GTK_CHECK_VERSION (4, 10, 0)
#define HAVE_WIDGET_COLOR GTK_CHECK_VERSION (4, 10, 0)
#define HAVE_ANNOUNCE GTK_CHECK_VERSION (4, 14, 0)

/* Toolbar view */

struct _TrayToolbarView
{
  AdwBin parent_instance;
};

enum
{
  PROP_HEADER = 1,
  PROP_CONTENT,
};

G_DEFINE_FINAL_TYPE (TrayToolbarView, tray_toolbar_view, ADW_TYPE_BIN)

static void
tray_toolbar_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkWidget *holder = adw_bin_get_child (ADW_BIN (object));
  GtkWidget *widget = g_value_get_object (value);

#if HAVE_TOOLBAR_VIEW
  if (id == PROP_HEADER)
    adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (holder), widget);
  else
    adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (holder), widget);
#else
  if (id == PROP_HEADER)
    {
      gtk_widget_add_css_class (widget, "flat");
      gtk_box_prepend (GTK_BOX (holder), widget);
    }
  else
    {
      gtk_widget_set_vexpand (widget, TRUE);
      gtk_box_append (GTK_BOX (holder), widget);
    }
#endif
}

static void
tray_toolbar_view_class_init (TrayToolbarViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = tray_toolbar_view_set_property;
  g_object_class_install_property (
      object_class, PROP_HEADER,
      g_param_spec_object ("header", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_CONTENT,
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags));
}

static void
tray_toolbar_view_init (TrayToolbarView *self)
{
#if HAVE_TOOLBAR_VIEW
  adw_bin_set_child (ADW_BIN (self), adw_toolbar_view_new ());
#else
  adw_bin_set_child (ADW_BIN (self), gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
#endif
}

GtkWidget *
tray_toolbar_view_new (GtkWidget *header, GtkWidget *content)
{
  return g_object_new (TRAY_TYPE_TOOLBAR_VIEW, "header", header, "content", content, NULL);
}

/* Dialogs */

#define HEADER_BAR_KEY "tray-header-bar"

GtkWidget *
tray_dialog_new (const char *title, GtkWidget *content, int width, int height)
{
  GtkWidget *header = adw_header_bar_new ();
  GtkWidget *view = tray_toolbar_view_new (header, content);
  GtkWidget *dialog;

#if HAVE_DIALOG
  dialog = g_object_new (ADW_TYPE_DIALOG, "title", title, "child", view, "content-width", width,
                         "content-height", height, NULL);
#else
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "content", view, "default-width", width,
                    "default-height", height, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, shortcuts);
#endif
  g_object_set_data (G_OBJECT (dialog), HEADER_BAR_KEY, header);
  return dialog;
}

AdwHeaderBar *
tray_dialog_get_header_bar (GtkWidget *dialog)
{
  return g_object_get_data (G_OBJECT (dialog), HEADER_BAR_KEY);
}

void
tray_dialog_set_default_widget (GtkWidget *dialog, GtkWidget *widget)
{
  g_object_set (dialog, "default-widget", widget, NULL);
}

void
tray_dialog_set_focus (GtkWidget *dialog, GtkWidget *widget)
{
  g_object_set (dialog, "focus-widget", widget, NULL);
}

void
tray_dialog_present (GtkWidget *dialog, GtkWidget *parent)
{
#if HAVE_DIALOG
  adw_dialog_present (ADW_DIALOG (dialog), parent);
#else
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  int room = gtk_widget_get_width (GTK_WIDGET (window));
  int width, height;

  /* A narrow window may be all the screen there is. */
  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  if (room > 0 && width > room)
    gtk_window_set_default_size (GTK_WINDOW (dialog), room, height);

  gtk_window_set_transient_for (GTK_WINDOW (dialog), window);
  gtk_window_set_application (GTK_WINDOW (dialog), gtk_window_get_application (window));
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

void
tray_dialog_close (GtkWidget *widget)
{
#if HAVE_DIALOG
  GtkWidget *dialog = gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG);

  if (dialog != NULL)
    adw_dialog_close (ADW_DIALOG (dialog));
#else
  GtkWidget *dialog = gtk_widget_get_ancestor (widget, ADW_TYPE_WINDOW);

  if (dialog != NULL)
    gtk_window_close (GTK_WINDOW (dialog));
#endif
}

void
tray_about_present (GtkWidget *parent, const char *first_property, ...)
{
#if HAVE_DIALOG
  GType type = ADW_TYPE_ABOUT_DIALOG;
#else
  GType type = ADW_TYPE_ABOUT_WINDOW;
#endif
  GObject *dialog;
  va_list properties;

  va_start (properties, first_property);
  dialog = g_object_new_valist (type, first_property, properties);
  va_end (properties);
  tray_dialog_present (GTK_WIDGET (dialog), parent);
}

/* File choosers */

typedef struct
{
  GtkWidget *parent;
  gboolean is_saving;
  TrayFileFunc func;
  gpointer user_data;
} FileRequest;

static void
file_request_finish (FileRequest *request, GFile *file)
{
  if (file != NULL && gtk_widget_get_root (request->parent) != NULL)
    request->func (request->parent, file, request->user_data);
  g_object_unref (request->parent);
  g_free (request);
}

#if HAVE_FILE_DIALOG
static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  FileRequest *request = user_data;
  g_autoptr (GFile) file = request->is_saving ? gtk_file_dialog_save_finish (dialog, result, NULL)
                                              : gtk_file_dialog_open_finish (dialog, result, NULL);

  file_request_finish (request, file);
}
#else
static void
on_file_chosen (GtkFileChooser *chooser, int response, FileRequest *request)
{
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (chooser);
  file_request_finish (request, file);
  g_object_unref (chooser);
}
#endif

/* Chooses a file to save if there is a @suggested_name, else one to open. */
static void
choose_file (GtkWidget *parent,
             const char *title,
             GtkFileFilter *filter,
             const char *suggested_name,
             TrayFileFunc func,
             gpointer user_data)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  FileRequest *request = g_new (FileRequest, 1);
  g_autoptr (GtkFileFilter) all_files = gtk_file_filter_new ();

  *request = (FileRequest){ g_object_ref (parent), suggested_name != NULL, func, user_data };
  gtk_file_filter_set_name (all_files, _("All Files"));
  gtk_file_filter_add_pattern (all_files, "*");

#if HAVE_FILE_DIALOG
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, suggested_name);
  if (filter != NULL)
    {
      g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

      g_list_store_append (filters, filter);
      g_list_store_append (filters, all_files);
      gtk_file_dialog_set_filters (dialog, G_LIST_MODEL (filters));
    }
  if (request->is_saving)
    gtk_file_dialog_save (dialog, window, NULL, on_file_chosen, request);
  else
    gtk_file_dialog_open (dialog, window, NULL, on_file_chosen, request);
#else
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, window,
      request->is_saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (request->is_saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), suggested_name);
  if (filter != NULL)
    {
      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), all_files);
    }
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_chosen), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
#endif
}

void
tray_choose_file_to_open (GtkWidget *parent,
                          const char *title,
                          GtkFileFilter *filter,
                          TrayFileFunc func,
                          gpointer user_data)
{
  choose_file (parent, title, filter, NULL, func, user_data);
  g_clear_object (&filter);
}

void
tray_choose_file_to_save (GtkWidget *parent,
                          const char *title,
                          const char *suggested_name,
                          TrayFileFunc func,
                          gpointer user_data)
{
  g_return_if_fail (suggested_name != NULL);

  choose_file (parent, title, NULL, suggested_name, func, user_data);
}

/* Colours and style sheets */

void
tray_widget_get_color (GtkWidget *widget, GdkRGBA *color)
{
#if HAVE_WIDGET_COLOR
  gtk_widget_get_color (widget, color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), color);
#endif
}

void
tray_get_color (TrayColor which, gboolean on_dark, GdkRGBA *color)
{
  /* On light and on dark, each with a contrast of at least 4.5 to 1. */
  static const char *const palette[][2] = {
    [TRAY_COLOR_ACCENT] = { "#1a5fb4", "#99c1f1" },
    [TRAY_COLOR_SUCCESS] = { "#15772e", "#8ff0a4" },
    [TRAY_COLOR_WARNING] = { "#905400", "#f8e45c" },
    [TRAY_COLOR_ERROR] = { "#c01c28", "#ff938c" },
  };

#if HAVE_ACCENT_COLORS
  if (which == TRAY_COLOR_ACCENT)
    {
      adw_accent_color_to_standalone_rgba (
          adw_style_manager_get_accent_color (adw_style_manager_get_default ()), on_dark, color);
      return;
    }
#endif
  gdk_rgba_parse (color, palette[which][on_dark ? 1 : 0]);
}

void
tray_add_style_sheet (const char *path)
{
  GdkDisplay *display = gdk_display_get_default ();
  GtkCssProvider *provider;

  if (display == NULL || g_object_get_data (G_OBJECT (display), path) != NULL)
    return;

  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, path);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set_data_full (G_OBJECT (display), path, provider, g_object_unref);
}

void
tray_add_color_sheet (const char *stem)
{
  g_autofree char *path = g_strconcat (stem, HAVE_CSS_VARIABLES ? "" : "-legacy", ".css", NULL);

  tray_add_style_sheet (path);
}

/* Announcements */

#if HAVE_ANNOUNCE
void
tray_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  /* The window's accessible object is always realized; that of @widget may not be. */
  if (root != NULL)
    gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}
#else
static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

static void
withdraw_announcement (GtkRoot *root, GParamSpec *pspec, GtkWidget *speaker)
{
  g_signal_handlers_disconnect_by_func (root, withdraw_announcement, speaker);
  describe (speaker, gtk_widget_get_tooltip_text (speaker));
}

/* A screen reader speaks a change in the description of what has the focus, so the text is lent
 * to that widget until the focus moves. */
void
tray_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *speaker = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (speaker == NULL)
    return;
  if (GTK_IS_TEXT (speaker))
    speaker = gtk_widget_get_parent (speaker);

  /* Withdrawing first makes the same text twice a change. */
  withdraw_announcement (root, NULL, speaker);
  describe (speaker, text);
  g_signal_connect_object (root, "notify::focus-widget", G_CALLBACK (withdraw_announcement),
                           speaker, 0);
}
#endif

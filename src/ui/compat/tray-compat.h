#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* All that differs between the oldest and the newest GTK that we build against. Nothing outside
 * compat/ checks a version. */

/* Content under a header bar. Properties, each set once: "header" and "content" (GtkWidget *). */
#define TRAY_TYPE_TOOLBAR_VIEW (tray_toolbar_view_get_type ())
G_DECLARE_FINAL_TYPE (TrayToolbarView, tray_toolbar_view, TRAY, TOOLBAR_VIEW, AdwBin)

/* A modal dialog around @content, which Escape closes and closing destroys. A size of -1 follows
 * the content. It may be a window of its own, so @content must not rely on the actions of the
 * widget that presents it. */
GtkWidget *tray_dialog_new (const char *title, GtkWidget *content, int width, int height);
/* To pack buttons into. */
AdwHeaderBar *tray_dialog_get_header_bar (GtkWidget *dialog);
void tray_dialog_set_default_widget (GtkWidget *dialog, GtkWidget *widget);
void tray_dialog_set_focus (GtkWidget *dialog, GtkWidget *widget);
/* Calls @func with @object, unless that is gone by then, when the dialog is closed. */
void tray_dialog_connect_closed (GtkWidget *dialog, GCallback func, gpointer object);
/* @parent is any widget in the window. */
void tray_dialog_present (GtkWidget *dialog, GtkWidget *parent);
/* @widget is the dialog, or any widget in it. */
void tray_dialog_close (GtkWidget *widget);

/* The stock About dialog, to set the properties of and to present. */
GtkWidget *tray_about_new (void);

/* A question to present as a dialog, with Cancel and one other answer, which emits
 * "response::proceed". */
GtkWidget *tray_alert_new (const char *heading, const char *body, const char *destructive_label);

/* adw_toast_overlay_add_toast(), for toasts that may replace each other quickly. */
void tray_toast_overlay_add (AdwToastOverlay *overlay, AdwToast *toast);

/* A row without an accelerator is the heading of those after it. */
typedef struct
{
  const char *title;
  const char *accelerator;
} TrayShortcutRow;

/* The strings are static. */
GtkWidget *tray_shortcuts_dialog_new (const TrayShortcutRow *rows, guint n_rows);

/* Called only if a file was chosen and @parent is still in a window. */
typedef void (*TrayFileFunc) (GtkWidget *parent, GFile *file, gpointer user_data);

/* File choosers, which go through the portal where there is one. @filter is (transfer full)
 * (nullable). */
void tray_choose_file_to_open (GtkWidget *parent,
                               const char *title,
                               GtkFileFilter *filter,
                               TrayFileFunc func,
                               gpointer user_data);
void tray_choose_file_to_save (GtkWidget *parent,
                               const char *title,
                               const char *suggested_name,
                               TrayFileFunc func,
                               gpointer user_data);

/* The colour of the widget's text. Style classes such as "accent" and "error" change it. */
void tray_widget_get_color (GtkWidget *widget, GdkRGBA *color);

typedef enum
{
  TRAY_COLOR_ACCENT,
  TRAY_COLOR_SUCCESS,
  TRAY_COLOR_WARNING,
  TRAY_COLOR_ERROR,
} TrayColor;

/* A colour for text on a light or dark background, where no style class can reach: a span. It
 * follows the style: see tray_style_follow(). */
void tray_get_color (TrayColor which, gboolean on_dark, GdkRGBA *color);

/* Adds the style sheet at the resource @path to the default display. For a class_init. */
void tray_add_style_sheet (const char *path);
/* The same for `@stem.css`, or for `@stem-legacy.css` where CSS has no var() and color-mix(). */
void tray_add_color_sheet (const char *stem);

gboolean tray_motion_is_reduced (GtkWidget *widget);

/* Has a screen reader speak @text. @widget is any widget in the window. */
void tray_announce (GtkWidget *widget, const char *text);

G_END_DECLS

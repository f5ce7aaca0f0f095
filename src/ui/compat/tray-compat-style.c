#include "compat/tray-compat.h"

#define HAVE_WIDGET_COLOR GTK_CHECK_VERSION (4, 10, 0)
#define HAVE_CSS_VARIABLES ADW_CHECK_VERSION (1, 6, 0)
#define HAVE_ACCENT_COLORS ADW_CHECK_VERSION (1, 6, 0)
#define HAVE_REDUCED_MOTION GTK_CHECK_VERSION (4, 22, 0)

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
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, path);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
tray_add_color_sheet (const char *stem)
{
  g_autofree char *path = g_strconcat (stem, HAVE_CSS_VARIABLES ? "" : "-legacy", ".css", NULL);

  tray_add_style_sheet (path);
}

gboolean
tray_motion_is_reduced (GtkWidget *widget)
{
#if HAVE_REDUCED_MOTION
  GtkReducedMotion preference;

  g_object_get (gtk_widget_get_settings (widget), "gtk-interface-reduced-motion", &preference,
                NULL);
  if (preference == GTK_REDUCED_MOTION_REDUCE)
    return TRUE;
#endif
  return !adw_get_enable_animations (widget);
}

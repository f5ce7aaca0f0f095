#include "compat/tray-compat.h"

#define HAVE_TOOLBAR_VIEW ADW_CHECK_VERSION (1, 4, 0)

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

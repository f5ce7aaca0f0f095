#include "widgets/tray-toggle-group.h"

#include "widgets/tray-layout.h"
#include "widgets/tray-wrap-layout.h"

#define MAX_LABEL_CHARS 22

struct _TrayToggleGroup
{
  GtkBox parent_instance;

  GStrv labels;
  guint active;
};

G_DEFINE_FINAL_TYPE (TrayToggleGroup, tray_toggle_group, GTK_TYPE_BOX)

static guint changed_signal;

static void
tray_toggle_group_finalize (GObject *object)
{
  g_strfreev (TRAY_TOGGLE_GROUP (object)->labels);

  G_OBJECT_CLASS (tray_toggle_group_parent_class)->finalize (object);
}

static void
tray_toggle_group_class_init (TrayToggleGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_toggle_group_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
tray_toggle_group_init (TrayToggleGroup *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
}

void
tray_toggle_group_use_tabs (TrayToggleGroup *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), tray_wrap_layout_new_justified (0));
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ "tabs", NULL });
}

static void
on_toggled (GtkWidget *button, gpointer index)
{
  TrayToggleGroup *self = TRAY_TOGGLE_GROUP (gtk_widget_get_parent (button));

  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)) ||
      self->active == GPOINTER_TO_UINT (index))
    return;

  self->active = GPOINTER_TO_UINT (index);
  g_signal_emit (self, changed_signal, 0);
}

void
tray_toggle_group_set_labels (TrayToggleGroup *self, const char *const *labels)
{
  GtkWidget *widget = GTK_WIDGET (self);

  g_return_if_fail (TRAY_IS_TOGGLE_GROUP (self) && labels != NULL);

  if (self->labels != NULL && g_strv_equal ((const char *const *) self->labels, labels))
    return;

  g_strfreev (self->labels);
  self->labels = g_strdupv ((GStrv) labels);
  tray_layout_remove_children (widget);
  for (guint i = 0; labels[i] != NULL; i++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", labels[i], "ellipsize", PANGO_ELLIPSIZE_END,
                        "max-width-chars", MAX_LABEL_CHARS, NULL);
      GtkWidget *button = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "child", label, "group", gtk_widget_get_first_child (widget),
          "active", i == self->active, "has-frame", gtk_widget_has_css_class (widget, "linked"),
          "hexpand", TRUE, "focus-on-click", FALSE, NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      labels[i], -1);
      g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), GUINT_TO_POINTER (i));
      gtk_box_append (GTK_BOX (self), button);
    }
}

guint
tray_toggle_group_get_active (TrayToggleGroup *self)
{
  return self->active;
}

void
tray_toggle_group_set_active (TrayToggleGroup *self, guint index)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self));

  self->active = index;
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), i == index);
}

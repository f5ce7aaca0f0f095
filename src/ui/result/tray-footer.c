#include "result/tray-footer.h"

#include "tray-layout.h"

#define TEXT_EMS 13.5

struct _TrayFooter
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TrayFooter, tray_footer, GTK_TYPE_WIDGET)

static int
measure_abreast (GtkWidget *widget)
{
  return tray_layout_ems (widget, TEXT_EMS) +
         tray_layout_natural_width (gtk_widget_get_last_child (widget));
}

static GtkSizeRequestMode
tray_footer_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tray_footer_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  GtkWidget *buttons = gtk_widget_get_last_child (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = tray_layout_min_width (buttons);
      *natural = measure_abreast (widget);
      return;
    }

  *minimum = tray_layout_natural_height (buttons, -1);
  if (for_size >= 0 && for_size < measure_abreast (widget))
    *minimum += tray_layout_natural_height (gtk_widget_get_first_child (widget), -1);
  *natural = *minimum;
}

static void
tray_footer_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *text = gtk_widget_get_first_child (widget);
  GtkWidget *buttons = gtk_widget_get_last_child (widget);
  int buttons_width = MIN (tray_layout_natural_width (buttons), width);
  int text_width = MIN (tray_layout_natural_width (text), width);
  int text_height = tray_layout_natural_height (text, -1);

  if (width >= measure_abreast (widget))
    {
      tray_layout_place (text, 0, (height - text_height) / 2, width - buttons_width, text_height);
      tray_layout_place (buttons, width - buttons_width, 0, buttons_width, height);
    }
  else
    {
      tray_layout_place (text, (width - text_width) / 2, 0, MAX (text_width, 1), text_height);
      tray_layout_place (buttons, 0, text_height, width, height - text_height);
    }
}

static void
tray_footer_dispose (GObject *object)
{
  tray_layout_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tray_footer_parent_class)->dispose (object);
}

static void
tray_footer_class_init (TrayFooterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_footer_dispose;
  widget_class->get_request_mode = tray_footer_get_request_mode;
  widget_class->measure = tray_footer_measure;
  widget_class->size_allocate = tray_footer_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "footer");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tray_footer_init (TrayFooter *self)
{
}

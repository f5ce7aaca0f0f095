#include "sets/tray-wrap-layout.h"

#define SPACING 8

struct _TrayWrapLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (TrayWrapLayout, tray_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  int minimum;
  int natural;
} Size;

static Size
measure_child (GtkWidget *child, GtkOrientation orientation)
{
  Size size;

  gtk_widget_measure (child, orientation, -1, &size.minimum, &size.natural, NULL, NULL);
  return size;
}

/* Returns the height that the children take in @width. */
static int
wrap (GtkWidget *widget, int width, gboolean allocate)
{
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int x = 0, y = 0, bottom = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkAllocation box;
      Size wanted;

      if (!gtk_widget_should_layout (child))
        continue;

      wanted = measure_child (child, GTK_ORIENTATION_HORIZONTAL);
      box.width = CLAMP (width, wanted.minimum, wanted.natural);
      box.height = measure_child (child, GTK_ORIENTATION_VERTICAL).natural;
      if (x > 0 && x + box.width > width)
        {
          x = 0;
          y = bottom + SPACING;
        }
      box.x = is_mirrored ? width - x - box.width : x;
      box.y = y;

      if (allocate)
        gtk_widget_size_allocate (child, &box, -1);
      x += box.width + SPACING;
      bottom = MAX (bottom, y + box.height);
    }
  return bottom;
}

static void
tray_wrap_layout_measure (GtkLayoutManager *manager,
                          GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = wrap (widget, for_size >= 0 ? for_size : G_MAXINT, FALSE);
      return;
    }

  /* It asks for its widest child and no more, so that more children never widen the window. */
  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        Size size = measure_child (child, orientation);

        *minimum = MAX (*minimum, size.minimum);
        *natural = MAX (*natural, size.natural);
      }
}

static void
tray_wrap_layout_allocate (GtkLayoutManager *manager,
                           GtkWidget *widget,
                           int width,
                           int height,
                           int baseline)
{
  wrap (widget, width, TRUE);
}

static GtkSizeRequestMode
tray_wrap_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tray_wrap_layout_class_init (TrayWrapLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = tray_wrap_layout_get_request_mode;
  manager_class->measure = tray_wrap_layout_measure;
  manager_class->allocate = tray_wrap_layout_allocate;
}

static void
tray_wrap_layout_init (TrayWrapLayout *self)
{
}

#include "widgets/tray-wrap-layout.h"

#include "widgets/tray-layout.h"

struct _TrayWrapLayout
{
  GtkLayoutManager parent_instance;

  int spacing;
  gboolean is_justified;
};

G_DEFINE_FINAL_TYPE (TrayWrapLayout, tray_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  GtkWidget *first;
  /* The first child of the next line, or NULL. */
  GtkWidget *end;
  int n_children;
  int width;
  int height;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
fit_child (GtkWidget *child, int width)
{
  return MAX (MIN (tray_layout_natural_width (child), width), tray_layout_min_width (child));
}

static Line
break_line (TrayWrapLayout *self, GtkWidget *first, int width)
{
  Line line = { .first = first, .end = first, .width = -self->spacing };

  for (; line.end != NULL; line.end = get_next (line.end))
    {
      int child_width = fit_child (line.end, width);
      int longer = line.width + self->spacing + child_width;
      int needed = longer;

      /* A heading is never the last on its line. */
      if (GTK_IS_LABEL (line.end) && get_next (line.end) != NULL)
        needed += self->spacing + fit_child (get_next (line.end), width);
      if (line.n_children > 0 && needed > width)
        break;
      line.n_children++;
      line.width = longer;
      line.height = MAX (line.height, tray_layout_natural_height (line.end, child_width));
    }
  return line;
}

static void
place_line (TrayWrapLayout *self, const Line *line, int y, int width)
{
  int spare = self->is_justified ? MAX (width - line->width, 0) : 0;
  GtkWidget *child = line->first;
  int x = 0;

  for (int n_left = line->n_children; n_left > 0; n_left--, child = get_next (child))
    {
      int share = spare / n_left;
      int child_width = fit_child (child, width) + share;

      tray_layout_place (child, x, y, child_width, line->height);
      x += child_width + self->spacing;
      spare -= share;
    }
}

/* Returns the height that the children take in @width. */
static int
wrap (GtkLayoutManager *manager, GtkWidget *widget, int width, gboolean allocate)
{
  TrayWrapLayout *self = TRAY_WRAP_LAYOUT (manager);
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget));
  int y = 0;

  while (first != NULL)
    {
      Line line = break_line (self, first, width);

      if (allocate)
        place_line (self, &line, y, width);
      first = line.end;
      y += line.height + (first != NULL ? self->spacing : 0);
    }
  return y;
}

static gboolean
is_nested (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return parent != NULL && TRAY_IS_WRAP_LAYOUT (gtk_widget_get_layout_manager (parent));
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
      *minimum = *natural = wrap (manager, widget, for_size >= 0 ? for_size : G_MAXINT, FALSE);
      return;
    }

  /* It asks for its widest child and no more, so that more children never widen the window. */
  *minimum = *natural = 0;
  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;
       child = get_next (child))
    {
      *minimum = MAX (*minimum, tray_layout_min_width (child));
      *natural = MAX (*natural, tray_layout_natural_width (child));
    }

  /* A group within another wrap layout moves to a line of its own before it breaks. */
  if (is_nested (widget))
    *natural =
        MAX (*natural, break_line (TRAY_WRAP_LAYOUT (manager),
                                   skip_hidden (gtk_widget_get_first_child (widget)), G_MAXINT)
                           .width);
}

static void
tray_wrap_layout_allocate (GtkLayoutManager *manager,
                           GtkWidget *widget,
                           int width,
                           int height,
                           int baseline)
{
  wrap (manager, widget, width, TRUE);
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

GtkLayoutManager *
tray_wrap_layout_new (int spacing)
{
  TrayWrapLayout *self = g_object_new (TRAY_TYPE_WRAP_LAYOUT, NULL);

  self->spacing = spacing;
  return GTK_LAYOUT_MANAGER (self);
}

GtkLayoutManager *
tray_wrap_layout_new_justified (int spacing)
{
  GtkLayoutManager *self = tray_wrap_layout_new (spacing);

  TRAY_WRAP_LAYOUT (self)->is_justified = TRUE;
  return self;
}

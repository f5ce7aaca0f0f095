#include "app/tray-panes.h"

#include "widgets/tray-layout.h"

/* The width of a phone, which is the least that a view is designed for. */
#define MIN_END_EMS 24.5
#define MIN_WIDE_EMS 52
#define START_SHARE 0.61
/* Of the height. A shelf that holds more scrolls. */
#define MAX_SHELF_SHARE 0.31
#define SHELF_BORDER 1
/* Any further width goes to the end pane. */
#define MAX_START_EMS 46

/* Kept for the presets or a game's pad, and the saved rolls. */
#define CONTROLS_EMS 25
/* Kept for the presets, however many rolls are saved. */
#define MIN_CONTROLS_EMS 11
#define MAX_CARD_SHARE 0.6

struct _TrayPanes
{
  GtkWidget parent_instance;

  gboolean narrow;
  gboolean shows_start;
  /* What the panes needed when they were last side by side. A narrow window gives the end pane a
   * shorter header, so this cannot be measured then. */
  int min_wide_width;
  int shelf_height;
};

enum
{
  PROP_NARROW = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (TrayPanes, tray_panes, GTK_TYPE_WIDGET)

static void
tray_panes_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  GtkWidget *start = gtk_widget_get_first_child (widget);
  int start_size, end_size, bar_size;

  gtk_widget_measure (start, orientation, -1, &start_size, NULL, NULL, NULL);
  gtk_widget_measure (gtk_widget_get_next_sibling (start), orientation, -1, &end_size, NULL, NULL,
                      NULL);
  gtk_widget_measure (gtk_widget_get_last_child (widget), orientation, -1, &bar_size, NULL, NULL,
                      NULL);

  *minimum = MAX (start_size, end_size);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum += bar_size;
  else if (!TRAY_PANES (widget)->narrow)
    *minimum = 0; /* So that the window can shrink into the narrow layout. */
  *natural = *minimum;
}

/* A scrolled window would give the height that its child has at its least width. */
static int
measure_shelf (GtkWidget *shelf, int width)
{
  GtkWidget *child = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (shelf));

  return tray_layout_natural_height (child, width) + SHELF_BORDER;
}

static void
tray_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrayPanes *self = TRAY_PANES (widget);
  GtkWidget *start = gtk_widget_get_first_child (widget);
  GtkWidget *end = gtk_widget_get_next_sibling (start);
  GtkWidget *bar = gtk_widget_get_last_child (widget);
  GtkWidget *shelf = gtk_widget_get_next_sibling (end);
  int start_width, shelf_height = 0, bar_height = 0;
  gboolean narrow;

  if (!self->narrow)
    self->min_wide_width = tray_layout_min_width (start) + tray_layout_min_width (end);
  narrow = width < MAX (tray_layout_ems (widget, MIN_WIDE_EMS), self->min_wide_width);
  if (narrow != self->narrow)
    {
      self->narrow = narrow;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
    }

  if (narrow)
    {
      start_width = self->shows_start ? width : 0;
      bar_height = tray_layout_natural_height (bar, width);
    }
  else
    {
      int min_end = MAX (tray_layout_ems (widget, MIN_END_EMS), tray_layout_min_width (end));

      start_width = MIN ((int) (width * START_SHARE), tray_layout_ems (widget, MAX_START_EMS));
      start_width = MIN (start_width, width - min_end);
      shelf_height = MIN (measure_shelf (shelf, width), (int) (height * MAX_SHELF_SHARE));
    }

  self->shelf_height = shelf_height;
  height -= shelf_height + bar_height;
  tray_layout_place (start, 0, 0, start_width, height);
  tray_layout_place (end, start_width, 0, width - start_width, height);
  tray_layout_place (shelf, 0, height, width, shelf_height);
  tray_layout_place (bar, 0, height, width, bar_height);
}

/* Tab goes from the start pane to the shelf, without passing through the end pane. */
static gboolean
tray_panes_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *start = gtk_widget_get_first_child (widget);
  GtkWidget *end = gtk_widget_get_next_sibling (start);
  GtkWidget *order[] = { start, gtk_widget_get_next_sibling (end), end };
  GtkWidget *current = gtk_widget_get_focus_child (widget);
  gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;

  if (TRAY_PANES (widget)->narrow || (!is_forward && direction != GTK_DIR_TAB_BACKWARD))
    return GTK_WIDGET_CLASS (tray_panes_parent_class)->focus (widget, direction);

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      GtkWidget *child = order[is_forward ? i : G_N_ELEMENTS (order) - 1 - i];

      if (child == current)
        current = NULL;
      if (current == NULL && gtk_widget_child_focus (child, direction))
        return TRUE;
    }
  return FALSE;
}

static void
tray_panes_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, TRAY_PANES (object)->narrow);
}

static void
tray_panes_dispose (GObject *object)
{
  tray_layout_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tray_panes_parent_class)->dispose (object);
}

static void
tray_panes_class_init (TrayPanesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tray_panes_get_property;
  object_class->dispose = tray_panes_dispose;
  widget_class->focus = tray_panes_focus;
  widget_class->measure = tray_panes_measure;
  widget_class->size_allocate = tray_panes_size_allocate;

  properties[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
tray_panes_init (TrayPanes *self)
{
}

gboolean
tray_panes_get_narrow (TrayPanes *self)
{
  return self->narrow;
}

void
tray_panes_set_shows_start (TrayPanes *self, gboolean shows_start)
{
  GtkWidget *start = gtk_widget_get_first_child (GTK_WIDGET (self));

  if (self->shows_start == shows_start)
    return;
  self->shows_start = shows_start;

  /* At once, so that the caller can move the focus there. */
  gtk_widget_set_child_visible (shows_start ? start : gtk_widget_get_next_sibling (start), TRUE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static GtkSizeRequestMode
get_column_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_column (GtkWidget *widget,
                GtkOrientation orientation,
                int for_size,
                int *minimum,
                int *natural,
                int *minimum_baseline,
                int *natural_baseline)
{
  *minimum = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int size;

      gtk_widget_measure (child, orientation,
                          orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, &size, NULL,
                          NULL, NULL);
      *minimum = orientation == GTK_ORIENTATION_VERTICAL ? *minimum + size : MAX (*minimum, size);
    }
  *natural = *minimum;
}

static void
allocate_column (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *card = gtk_widget_get_first_child (widget);
  GtkWidget *entry = gtk_widget_get_next_sibling (card);
  TrayPanes *panes = TRAY_PANES (gtk_widget_get_ancestor (widget, TRAY_TYPE_PANES));
  int whole = height + panes->shelf_height;
  int entry_height = tray_layout_natural_height (entry, width);
  int spare = MIN (whole - tray_layout_ems (widget, CONTROLS_EMS),
                   height - tray_layout_ems (widget, MIN_CONTROLS_EMS)) -
              entry_height;
  int card_height =
      MAX (tray_layout_natural_height (card, width), MIN (spare, (int) (whole * MAX_CARD_SHARE)));

  tray_layout_place (card, 0, 0, width, card_height);
  tray_layout_place (entry, 0, card_height, width, entry_height);
  tray_layout_place (gtk_widget_get_last_child (widget), 0, card_height + entry_height, width,
                     height - card_height - entry_height);
}

GtkLayoutManager *
tray_panes_create_column_layout (void)
{
  return gtk_custom_layout_new (get_column_request_mode, measure_column, allocate_column);
}

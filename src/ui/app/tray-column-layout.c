#include "app/tray-column-layout.h"

#include "app/tray-panes.h"
#include "widgets/tray-layout.h"

/* Kept for the presets or a game's pad, and the saved rolls. */
#define CONTROLS_EMS 24
/* Kept for the presets, however many rolls are saved. */
#define MIN_CONTROLS_EMS 11
#define MAX_CARD_SHARE 0.6

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget,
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
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *card = gtk_widget_get_first_child (widget);
  GtkWidget *entry = gtk_widget_get_next_sibling (card);
  TrayPanes *panes = TRAY_PANES (gtk_widget_get_ancestor (widget, TRAY_TYPE_PANES));
  int whole = height + tray_panes_get_shelf_height (panes);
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
tray_column_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}

#include "config.h"

#include "history/tray-history-list.h"

#include "history/tray-history-row.h"

#include <glib/gi18n.h>

/* The next page is asked for while this many windowfuls are still below. */
#define SCREENS_AHEAD 1

struct _TrayHistoryList
{
  AdwBin parent_instance;

  GtkWidget *list;
  GtkAdjustment *scroll;
  TrayHistory *history;
  TraySession *session;
};

G_DEFINE_FINAL_TYPE (TrayHistoryList, tray_history_list, ADW_TYPE_BIN)

/* @item is a child of the list view, or NULL. */
static TrayHistoryRow *
get_row (GtkWidget *item)
{
  GtkWidget *child = item != NULL ? gtk_widget_get_first_child (item) : NULL;

  return TRAY_IS_HISTORY_ROW (child) ? TRAY_HISTORY_ROW (child) : NULL;
}

static void
update_headings (TrayHistoryList *self)
{
  for (GtkWidget *item = gtk_widget_get_first_child (self->list); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (get_row (item) != NULL)
      tray_history_row_update_heading (get_row (item));
}

/* To a neighbour, or to whatever comes before the list. Newer GTK would drop it. */
static void
pass_focus_on (GtkWidget *item)
{
  GtkRoot *root = gtk_widget_get_root (item);
  GtkWidget *next = gtk_widget_get_next_sibling (item);
  GtkWidget *neighbour = get_row (next) != NULL ? next : gtk_widget_get_prev_sibling (item);

  gtk_root_set_focus (root, get_row (neighbour) != NULL ? neighbour : item);
  if (get_row (neighbour) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (root), GTK_DIR_TAB_BACKWARD);
}

static void
on_delete (TrayHistoryList *self, TrayHistoryEntry *entry, GtkWidget *row)
{
  GtkWidget *item = gtk_widget_get_parent (row);

  if (gtk_widget_get_focus_child (self->list) == item)
    pass_focus_on (item);
  tray_history_delete (self->history, entry);
}

/* Not on "bind", which GTK 4.8 emits for every row that a new roll has pushed down. */
static void
on_item_changed (GtkListItem *item, GParamSpec *pspec, TrayHistoryRow *row)
{
  tray_history_row_set_entry (row, gtk_list_item_get_item (item));
}

static void
set_up_item (TrayHistoryList *self, GtkListItem *item)
{
  GtkWidget *row = tray_history_row_new (self->session);

  g_signal_connect_object (row, "delete", G_CALLBACK (on_delete), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::item", G_CALLBACK (on_item_changed), row,
                           G_CONNECT_DEFAULT);
  gtk_list_item_set_child (item, row);
}

/* Its top matters most, if it is taller than the list. */
static void
scroll_into_sight (TrayHistoryList *self, GtkWidget *item)
{
  graphene_rect_t box;
  double below;

  if (!gtk_widget_compute_bounds (item, self->list, &box))
    return;
  below = box.origin.y + box.size.height - gtk_adjustment_get_page_size (self->scroll);
  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll) +
                                              MIN (MAX (below, 0), box.origin.y));
}

/* The first tick comes before the layout that gives the row its new height. */
static gboolean
follow_on_tick (GtkWidget *item, GdkFrameClock *clock, gpointer n_ticks)
{
  if (++*(int *) n_ticks == 1)
    return G_SOURCE_CONTINUE;

  scroll_into_sight (TRAY_HISTORY_LIST (gtk_widget_get_ancestor (item, TRAY_TYPE_HISTORY_LIST)),
                     item);
  return G_SOURCE_REMOVE;
}

static void
on_activate (TrayHistoryList *self, guint position)
{
  g_autoptr (TrayHistoryEntry) entry =
      g_list_model_get_item (G_LIST_MODEL (self->history), position);

  for (GtkWidget *item = gtk_widget_get_first_child (self->list); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (get_row (item) != NULL && tray_history_row_get_entry (get_row (item)) == entry)
      {
        tray_history_row_toggle_details (get_row (item));
        gtk_widget_add_tick_callback (item, follow_on_tick, g_new0 (int, 1), g_free);
      }
}

static void
load_if_near_end (TrayHistoryList *self)
{
  double page = gtk_adjustment_get_page_size (self->scroll);
  double below =
      gtk_adjustment_get_upper (self->scroll) - gtk_adjustment_get_value (self->scroll) - page;

  if (self->history != NULL && page > 0 && below <= SCREENS_AHEAD * page)
    tray_history_load_more (self->history);
}

void
tray_history_list_scroll_to_top (TrayHistoryList *self)
{
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", 0);
}

/* The list view holds on to the row that was first, which would hide a new one above it. Whoever
 * has scrolled down to look something up stays there. */
static void
on_items_changed (TrayHistoryList *self, guint position, guint n_removed, guint n_added)
{
  if (position != 0 || n_added == 0)
    return;

  update_headings (self);
  if (gtk_adjustment_get_value (self->scroll) < 1)
    tray_history_list_scroll_to_top (self);
}

static void
trim_if_at_top (TrayHistoryList *self)
{
  if (gtk_adjustment_get_value (self->scroll) < 1)
    tray_history_trim (self->history);
}

static void
show_menu_at (TrayHistoryList *self, GtkGesture *gesture, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (self->list, x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? gtk_widget_get_ancestor (picked, TRAY_TYPE_HISTORY_ROW) : NULL;
  graphene_point_t point;

  if (row == NULL ||
      !gtk_widget_compute_point (self->list, row, &GRAPHENE_POINT_INIT (x, y), &point))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  tray_history_row_show_menu (TRAY_HISTORY_ROW (row), point.x, point.y);
}

static void
on_right_click (GtkGesture *gesture, int n_presses, double x, double y, TrayHistoryList *self)
{
  show_menu_at (self, gesture, x, y);
}

static void
on_long_press (GtkGesture *gesture, double x, double y, TrayHistoryList *self)
{
  show_menu_at (self, gesture, x, y);
}

static gboolean
act_on_focused_row (GtkWidget *widget, GVariant *action, gpointer data)
{
  TrayHistoryRow *row = get_row (gtk_widget_get_focus_child (TRAY_HISTORY_LIST (widget)->list));

  return row != NULL &&
         gtk_widget_activate_action (GTK_WIDGET (row), g_variant_get_string (action, NULL), NULL);
}

static gboolean
show_focused_menu (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  TrayHistoryRow *row = get_row (gtk_widget_get_focus_child (TRAY_HISTORY_LIST (widget)->list));

  if (row != NULL)
    tray_history_row_show_menu (row, gtk_widget_get_width (GTK_WIDGET (row)) / 2.0,
                                gtk_widget_get_height (GTK_WIDGET (row)) / 2.0);
  return row != NULL;
}

/* The list view would go back to the row that was first when it was empty: the oldest. */
static gboolean
focus_first_in_sight (TrayHistoryList *self)
{
  graphene_rect_t box;

  for (GtkWidget *item = gtk_widget_get_first_child (self->list); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (get_row (item) != NULL && gtk_widget_get_mapped (item) &&
        gtk_widget_compute_bounds (item, self->list, &box) &&
        box.origin.y + box.size.height / 2 >= 0)
      {
        gtk_root_set_focus (gtk_widget_get_root (item), item);
        return TRUE;
      }
  return gtk_widget_child_focus (self->list, GTK_DIR_TAB_FORWARD);
}

/* Tab leaves the list after one row, since the list may have no end; the arrows walk it. */
static gboolean
tray_history_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TrayHistoryList *self = TRAY_HISTORY_LIST (widget);
  GtkWidget *item = gtk_widget_get_focus_child (self->list);

  if (gtk_widget_get_focus_child (widget) == NULL || item == NULL)
    return focus_first_in_sight (self);
  if (direction == GTK_DIR_TAB_BACKWARD && gtk_widget_is_focus (item))
    return FALSE;
  if (gtk_widget_child_focus (GTK_WIDGET (get_row (item)), direction))
    return TRUE;
  if (direction != GTK_DIR_TAB_BACKWARD)
    return FALSE;
  gtk_root_set_focus (gtk_widget_get_root (widget), item);
  return TRUE;
}

/* No timer waits for midnight: headings are put right when the window is next used. */
static void
tray_history_list_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tray_history_list_parent_class)->root (widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active",
                            G_CALLBACK (update_headings), widget);
}

static void
tray_history_list_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  GTK_WIDGET_CLASS (tray_history_list_parent_class)->unroot (widget);
}

static void
tray_history_list_class_init (TrayHistoryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = tray_history_list_focus;
  widget_class->root = tray_history_list_root;
  widget_class->unroot = tray_history_list_unroot;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, act_on_focused_row, "s",
                                "row.delete");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, act_on_focused_row, "s",
                                "row.copy");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, show_focused_menu, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, show_focused_menu, NULL);
}

static void
add_menu_gestures (TrayHistoryList *self)
{
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkGesture *hold = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

  /* Not on a press: the menu would take the release, and GTK 4.8 then loses later clicks. */
  g_signal_connect (click, "released", G_CALLBACK (on_right_click), self);
  g_signal_connect (hold, "pressed", G_CALLBACK (on_long_press), self);
  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (self->list, GTK_EVENT_CONTROLLER (hold));
}

static void
tray_history_list_init (TrayHistoryList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *scroller;

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_item), self);

  self->list = gtk_list_view_new (NULL, factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (self->list), TRUE);
  gtk_widget_add_css_class (self->list, "history");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Past rolls"), -1);
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_activate), self);
  add_menu_gestures (self);

  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                           self->list, NULL);
  adw_bin_set_child (ADW_BIN (self), scroller);
  self->scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  g_signal_connect_object (self->scroll, "changed", G_CALLBACK (load_if_near_end), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (load_if_near_end), self,
                           G_CONNECT_SWAPPED);
}

void
tray_history_list_set_session (TrayHistoryList *self, TraySession *session)
{
  TrayHistory *history = tray_session_get_history (session);
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (history)));

  self->history = history;
  self->session = session;
  gtk_list_view_set_model (GTK_LIST_VIEW (self->list), GTK_SELECTION_MODEL (model));
  g_signal_connect_object (history, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (tray_session_get_roller (session), "rolled", G_CALLBACK (trim_if_at_top),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (tray_session_get_database (session), "changed",
                           G_CALLBACK (trim_if_at_top), self, G_CONNECT_SWAPPED);
}

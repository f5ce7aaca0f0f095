#include "config.h"

#include "notes/tray-note-player-private.h"

#include "notes/tray-roll-link.h"
#include "widgets/tray-drawn-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* How far a button reaches above and below its words. */
#define LINK_PADDING 2

/* A line of text is lower than a finger is wide, so a tap this near the middle of a roll counts. */
#define TOUCH_RADIUS 22

G_DEFINE_FINAL_TYPE_WITH_CODE (TrayNotePlayer,
                               tray_note_player,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static void update_rolls (TrayNotePlayer *self);

static const TrayPageRoll *
get_roll (TrayNotePlayer *self, guint index)
{
  return &g_array_index (self->page->rolls, TrayPageRoll, index);
}

static guint
get_index (GtkWidget *link)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (link), "index"));
}

/* Rolling */

static void
hide_result (TrayNotePlayer *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->bubble), FALSE);
}

static void
show_error (TrayNotePlayer *self, const GError *error)
{
  hide_result (self);
  tray_note_text_set_highlights (self->text, NULL);
  tray_session_show_toast (self->session, error->message);
}

/* Only the latest result floats; one of this note's is shown after this. A row stays highlighted
 * while the dice in it are rolled. */
static void
on_any_roll (TrayNotePlayer *self, const DiceLineOutcome *outcome)
{
  hide_result (self);
  if (tray_outcome_has_rows (outcome))
    tray_note_player_highlight (self, outcome, NULL);
}

void
tray_note_player_roll (TrayNotePlayer *self,
                       DiceCommand *command,
                       const GError *error,
                       const char *name,
                       const DiceTable *table,
                       TrayPageRange anchor)
{
  DiceRoller *roller = tray_session_get_roller (self->session);
  g_autoptr (GError) roll_error = NULL;
  g_autoptr (DiceLineOutcome) outcome =
      command != NULL ? dice_roller_roll_command (roller, command, name, &roll_error) : NULL;

  if (outcome == NULL)
    {
      show_error (self, command != NULL ? roll_error : error);
      return;
    }

  self->drawn_row = tray_outcome_has_rows (outcome)
                        ? tray_note_player_highlight (self, outcome, table)
                        : (TrayPageRange){ 0 };
  self->anchor = anchor.end > 0 ? anchor : self->drawn_row;
  if (anchor.end == 0)
    tray_note_text_scroll_to (self->text, self->drawn_row);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->bubble),
                                   self->drawn_row.end > 0 ? "pointer" : NULL);
  tray_note_bubble_set_outcome (self->bubble, outcome);
  gtk_widget_set_visible (GTK_WIDGET (self->bubble), TRUE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
roll_link (TrayNotePlayer *self, const char *line, const char *name, GtkWidget *link)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) command =
      dice_command_resolve_saved (line, tray_session_get_scope (self->session), &error);

  tray_note_player_roll (self, command, error, name, NULL,
                         get_roll (self, get_index (link))->range);
}

static void
on_link_clicked (TrayNotePlayer *self, GtkWidget *link)
{
  const TrayPageRoll *roll = get_roll (self, get_index (link));

  if (roll->find->error != NULL)
    show_error (self, roll->find->error);
  else if (roll->find->table != NULL)
    tray_note_player_draw (self, roll->find->table, (DiceDrawOptions){ 0 }, roll->range);
  else
    roll_link (self, roll->find->roll, roll->find->name, link);
}

/* The buttons */

/* Children are in reading order, with the bubble on top. */
static GtkWidget *
ensure_link (TrayNotePlayer *self, guint index)
{
  GtkWidget *link = g_hash_table_lookup (self->links, GUINT_TO_POINTER (index));
  GtkWidget *before = gtk_widget_get_prev_sibling (GTK_WIDGET (self->bubble));
  const TrayPageRoll *roll = get_roll (self, index);
  g_autofree char *words = NULL;

  if (link != NULL)
    return link;

  words = g_strndup (self->page->text->str + roll->span.start, roll->span.end - roll->span.start);
  link = tray_roll_link_new (roll->find, tray_session_get_scope (self->session), words);
  g_object_set_data (G_OBJECT (link), "index", GUINT_TO_POINTER (index));
  g_signal_connect_swapped (link, "clicked", G_CALLBACK (on_link_clicked), self);
  g_signal_connect_swapped (link, "variant", G_CALLBACK (roll_link), self);

  while (GTK_IS_BUTTON (before) && get_index (before) > index)
    before = gtk_widget_get_prev_sibling (before);
  gtk_widget_insert_after (link, GTK_WIDGET (self), before);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_hash_table_insert (self->links, GUINT_TO_POINTER (index), link);
  return link;
}

static GdkRectangle
locate_link (TrayNotePlayer *self, guint index)
{
  GdkRectangle box = tray_note_text_locate (self->text, get_roll (self, index)->range);

  return (GdkRectangle){ box.x, box.y - LINK_PADDING, box.width, box.height + 2 * LINK_PADDING };
}

/* Runs after the layout, because GTK ignores the resize that a new button asks for during one. */
static void
update_links (TrayNotePlayer *self)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self));
  GHashTableIter iter;
  gpointer link;
  guint first;
  guint end;

  if (!self->has_moved)
    return;
  self->has_moved = FALSE;

  tray_note_text_get_visible_rolls (self->text, &first, &end);
  for (guint i = first; i < end; i++)
    ensure_link (self, i);

  g_hash_table_iter_init (&iter, self->links);
  while (g_hash_table_iter_next (&iter, NULL, &link))
    if ((get_index (link) < first || get_index (link) >= end) && link != focus)
      g_hash_table_iter_remove (&iter);
}

static void
tray_note_player_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tray_note_player_parent_class)->map (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (update_links),
                           widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_widget_queue_allocate (widget);
  if (TRAY_NOTE_PLAYER (widget)->is_stale)
    update_rolls (TRAY_NOTE_PLAYER (widget));
}

static void
tray_note_player_unmap (GtkWidget *widget)
{
  tray_note_player_close_table_menu (TRAY_NOTE_PLAYER (widget));
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (widget), widget);
  GTK_WIDGET_CLASS (tray_note_player_parent_class)->unmap (widget);
}

static void
tray_note_player_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrayNotePlayer *self = TRAY_NOTE_PLAYER (widget);
  GHashTableIter iter;
  gpointer link;

  gtk_widget_allocate (GTK_WIDGET (self->text), width, height, baseline, NULL);
  self->has_moved = TRUE;

  g_hash_table_iter_init (&iter, self->links);
  while (g_hash_table_iter_next (&iter, NULL, &link))
    {
      GdkRectangle box = locate_link (self, get_index (link));

      gtk_widget_measure (link, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (link, &box, -1);
    }

  if (self->table_menu != NULL)
    gtk_popover_present (GTK_POPOVER (self->table_menu));
  if (gtk_widget_get_visible (GTK_WIDGET (self->bubble)))
    {
      GdkRectangle box = tray_note_text_locate (self->text, self->anchor);

      tray_note_bubble_place (self->bubble, &box, width);
    }
}

static void
tray_note_player_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (TRAY_NOTE_PLAYER (widget)->text), orientation, for_size, minimum,
                      natural, NULL, NULL);
}

/* Keyboard and touch */

static gboolean
focus_roll (TrayNotePlayer *self, guint index)
{
  if (self->page == NULL || index >= self->page->rolls->len)
    return FALSE;

  tray_note_text_scroll_to (self->text, get_roll (self, index)->range);
  return gtk_widget_grab_focus (ensure_link (self, index));
}

/* The text comes first, then each roll, from the first in sight. */
static gboolean
tray_note_player_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TrayNotePlayer *self = TRAY_NOTE_PLAYER (widget);
  GtkWidget *current = gtk_widget_get_focus_child (widget);
  gboolean is_forward =
      direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
  guint first;
  guint end;

  if (current == NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (self->text));

  if (current == GTK_WIDGET (self->text))
    {
      tray_note_text_get_visible_rolls (self->text, &first, &end);
      return is_forward && focus_roll (self, first);
    }

  if (current == self->table_menu)
    return gtk_widget_child_focus (current, direction);
  /* A roll's menu is open. */
  if (gtk_widget_get_focus_child (current) != NULL)
    return gtk_widget_child_focus (gtk_widget_get_focus_child (current), direction);

  if (is_forward)
    return focus_roll (self, get_index (current) + 1);
  return focus_roll (self, get_index (current) - 1) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->text));
}

static gboolean
tray_note_player_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TRAY_NOTE_PLAYER (widget)->text));
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  TrayNotePlayer *self = TRAY_NOTE_PLAYER (widget);
  gboolean had_result = gtk_widget_get_visible (GTK_WIDGET (self->bubble));

  tray_note_text_set_highlights (self->text, NULL);
  hide_result (self);
  return had_result;
}

static GtkWidget *
find_link_near (TrayNotePlayer *self, double x, double y)
{
  GtkWidget *nearest = NULL;
  double least = TOUCH_RADIUS;
  GHashTableIter iter;
  gpointer link;

  g_hash_table_iter_init (&iter, self->links);
  while (g_hash_table_iter_next (&iter, NULL, &link))
    {
      GdkRectangle box = locate_link (self, get_index (link));
      double dx = fabs (x - box.x - box.width / 2.0) - MAX (box.width / 2.0 - TOUCH_RADIUS, 0);
      double distance = MAX (dx, fabs (y - box.y - box.height / 2.0));

      if (distance <= least)
        {
          least = distance;
          nearest = link;
        }
    }
  return nearest;
}

/* A click beside the rolls, or on the result, puts the result away. One on a drawn row's result
 * also goes to that row, which in a long table is out of sight. */
static void
on_pressed (TrayNotePlayer *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (picked != NULL && gtk_widget_get_ancestor (picked, TRAY_TYPE_NOTE_BUBBLE) != NULL &&
      self->drawn_row.end > 0)
    tray_note_text_scroll_to (self->text, self->drawn_row);
  if (!GTK_IS_BUTTON (picked))
    hide_result (self);
}

static void
on_tapped (TrayNotePlayer *self, int n_presses, double x, double y)
{
  GtkWidget *link = find_link_near (self, x, y);

  if (link != NULL && gtk_widget_pick (GTK_WIDGET (self), x, y, 0) == GTK_WIDGET (self->text))
    on_link_clicked (self, link);
}

/* The page */

static TrayPlace
find_in_page (const TrayNotePage *page, TrayPlace place)
{
  return (TrayPlace){ tray_note_page_from_source (page, place.top),
                      tray_note_page_from_source (page, place.bottom) };
}

/* @page: (transfer full) (nullable) */
static void
show_page (TrayNotePlayer *self, TrayNotePage *page, TrayPlace place)
{
  if (GTK_IS_BUTTON (gtk_widget_get_focus_child (GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (self->text));

  tray_note_player_close_table_menu (self);
  hide_result (self);
  g_hash_table_remove_all (self->links);
  tray_note_text_set_page (self->text, page, page != NULL ? find_in_page (page, place) : place);
  g_clear_pointer (&self->page, tray_note_page_free);
  self->page = page;
  self->is_stale = FALSE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* A page that comes out the same stays, with its buttons and its result. */
static void
update_rolls (TrayNotePlayer *self)
{
  g_autoptr (TrayNotePage) page =
      tray_note_page_new (self->page->source, tray_session_get_scope (self->session));

  self->is_stale = FALSE;
  if (!tray_note_page_has_same_rolls (self->page, page))
    show_page (self, g_steal_pointer (&page), tray_note_player_get_place (self));
}

/* Finds hold the values of variables and saved rolls, and the names of tables. */
static void
on_scope_changed (TrayNotePlayer *self)
{
  const char *text = self->page != NULL ? self->page->source : "";

  self->is_stale = strchr (text, '@') != NULL || strstr (text, "[[") != NULL ||
                   strstr (text, "dice-roll") != NULL;
  if (self->is_stale && gtk_widget_get_mapped (GTK_WIDGET (self)))
    update_rolls (self);
}

void
tray_note_player_set_session (TrayNotePlayer *self, TraySession *session)
{
  g_return_if_fail (TRAY_IS_NOTE_PLAYER (self) && self->session == NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (tray_session_get_roller (session), "notify::scope",
                           G_CALLBACK (on_scope_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tray_session_get_roller (session), "rolled", G_CALLBACK (on_any_roll),
                           self, G_CONNECT_SWAPPED);
}

void
tray_note_player_set_text (TrayNotePlayer *self, const char *text, TrayPlace place)
{
  g_return_if_fail (TRAY_IS_NOTE_PLAYER (self));

  if (text == NULL)
    show_page (self, NULL, place);
  else if (self->page != NULL && g_str_equal (text, self->page->source))
    tray_note_text_reveal (self->text, find_in_page (self->page, place));
  else
    show_page (self, tray_note_page_new (text, tray_session_get_scope (self->session)), place);
}

TrayPlace
tray_note_player_get_place (TrayNotePlayer *self)
{
  TrayPlace place;

  g_return_val_if_fail (TRAY_IS_NOTE_PLAYER (self), TRAY_PLACE_START);

  if (self->page == NULL)
    return TRAY_PLACE_START;

  place = tray_note_text_get_place (self->text);
  /* The start stays the start, whatever markup comes before the first line. */
  return (TrayPlace){ place.top > 0 ? tray_note_page_to_source (self->page, place.top) : 0,
                      tray_note_page_to_source (self->page, place.bottom) };
}

/* GtkScrollable's properties, the only ones, are the text's. */

static void
tray_note_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_object_get_property (G_OBJECT (TRAY_NOTE_PLAYER (object)->text), pspec->name, value);
}

static void
tray_note_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TrayNotePlayer *self = TRAY_NOTE_PLAYER (object);
  GObject *adjustment =
      g_str_equal (pspec->name, "vadjustment") ? g_value_get_object (value) : NULL;

  if (self->text != NULL)
    g_object_set_property (G_OBJECT (self->text), pspec->name, value);
  if (adjustment == NULL)
    return;

  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (gtk_widget_queue_allocate),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (gtk_widget_queue_allocate), self,
                           G_CONNECT_SWAPPED);
}

static void
tray_note_player_dispose (GObject *object)
{
  TrayNotePlayer *self = TRAY_NOTE_PLAYER (object);

  tray_note_player_close_table_menu (self);
  g_clear_pointer (&self->links, g_hash_table_unref);
  if (self->text != NULL)
    {
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->bubble)));
      gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->text)));
    }
  g_clear_pointer (&self->page, tray_note_page_free);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tray_note_player_parent_class)->dispose (object);
}

static void
tray_note_player_class_init (TrayNotePlayerClass *klass)
{
  static const char *const scrollable_properties[] = { "hadjustment", "vadjustment",
                                                       "hscroll-policy", "vscroll-policy" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tray_note_player_get_property;
  object_class->set_property = tray_note_player_set_property;
  object_class->dispose = tray_note_player_dispose;
  widget_class->map = tray_note_player_map;
  widget_class->unmap = tray_note_player_unmap;
  widget_class->measure = tray_note_player_measure;
  widget_class->size_allocate = tray_note_player_size_allocate;
  widget_class->focus = tray_note_player_focus;
  widget_class->grab_focus = tray_note_player_grab_focus;

  for (guint i = 0; i < G_N_ELEMENTS (scrollable_properties); i++)
    g_object_class_override_property (object_class, i + 1, scrollable_properties[i]);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  tray_note_player_install_tables (widget_class);
}

static void
add_click (TrayNotePlayer *self, gboolean touch_only, const char *signal, GCallback callback)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (click), touch_only);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

static void
tray_note_player_init (TrayNotePlayer *self)
{
  self->links = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gtk_widget_unparent);
  self->text = g_object_new (TRAY_TYPE_NOTE_TEXT, NULL);
  self->bubble = g_object_new (TRAY_TYPE_NOTE_BUBBLE, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->text), GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->bubble), GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Note"), -1);
  hide_result (self);

  add_click (self, FALSE, "pressed", G_CALLBACK (on_pressed));
  add_click (self, TRUE, "released", G_CALLBACK (on_tapped));
  tray_note_player_init_tables (self);
}

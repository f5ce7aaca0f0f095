/* Playing a long note before GTK has measured its lines, which until then have no height. */

#include "config.h"

#include "../window/wait-until.h"
#include "notes/tray-note-player.h"

#include <string.h>

#define N_LINES 3000
#define HEIGHT 200
/* No line is lower, and each has one roll. */
#define LEAST_LINE_HEIGHT 10
#define SCROLL_STEP 7

static const char line[] = "A trap deals 1d6\n";

typedef struct
{
  TrayDatabase *database;
  GtkWindow *window;
  GtkWidget *player;
  GtkTextView *text;
  GtkAdjustment *adjustment;
  guint hold_source;
} Fixture;

static gboolean
hold_back_measuring (gpointer data)
{
  g_usleep (100);
  return G_SOURCE_CONTINUE;
}

static void
wait_for_frames (Fixture *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (self->player);
  gint64 last = gdk_frame_clock_get_frame_counter (clock) + 2;

  gdk_frame_clock_begin_updating (clock);
  WAIT_UNTIL (gdk_frame_clock_get_frame_counter (clock) >= last);
  gdk_frame_clock_end_updating (clock);
}

static int
count_buttons (Fixture *self)
{
  int count = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (self->player); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += GTK_IS_BUTTON (child);
  return count;
}

static TrayPlace
get_place (Fixture *self)
{
  return tray_note_player_get_place (TRAY_NOTE_PLAYER (self->player));
}

/* Leaves the player in the middle of the note, with only the lines about there measured. */
static void
set_up (Fixture *self, gconstpointer data)
{
  g_autofree char *folder = g_dir_make_tmp ("dicetray-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "dicetray.db", NULL);
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (TraySession) session = NULL;
  int middle = N_LINES / 2 * (int) strlen (line);

  for (int i = 0; i < N_LINES; i++)
    g_string_append (lines, line);

  self->database = tray_database_new (path);
  session = tray_session_new (self->database, settings);
  self->player = g_object_new (TRAY_TYPE_NOTE_PLAYER, NULL);
  self->text = GTK_TEXT_VIEW (gtk_widget_get_first_child (self->player));
  self->window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 400, "default-height", HEIGHT, "child",
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->player, NULL), NULL);
  self->adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->player));
  gtk_window_present (self->window);
  wait_for_frames (self);

  self->hold_source =
      g_idle_add_full (GTK_TEXT_VIEW_PRIORITY_VALIDATE - 1, hold_back_measuring, NULL, NULL);
  tray_note_player_set_session (TRAY_NOTE_PLAYER (self->player), session);
  tray_note_player_set_text (TRAY_NOTE_PLAYER (self->player), lines->str,
                             (TrayPlace){ middle, middle });
  WAIT_UNTIL (gtk_adjustment_get_value (self->adjustment) > 0);
  wait_for_frames (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_handle_id (&self->hold_source, g_source_remove);
  g_clear_pointer (&self->window, gtk_window_destroy);
  g_assert_true (tray_database_flush (self->database, NULL));

  /* The thread of a read holds the database a moment longer, and must not be the one to end it. */
  WAIT_UNTIL (g_atomic_int_get (&G_OBJECT (self->database)->ref_count) == 1);
  g_object_unref (self->database);
}

/* GTK draws every line from the one at the top edge to the one at the bottom edge. */
static int
count_lines_drawn (Fixture *self)
{
  GdkRectangle visible;
  GtkTextIter top;
  GtkTextIter bottom;

  gtk_text_view_get_visible_rect (self->text, &visible);
  gtk_text_view_get_line_at_y (self->text, &top, visible.y, NULL);
  gtk_text_view_get_line_at_y (self->text, &bottom, visible.y + visible.height - 1, NULL);
  return gtk_text_iter_get_line (&bottom) - gtk_text_iter_get_line (&top) + 1;
}

static void
assert_a_screenful (Fixture *self)
{
  int most = gtk_widget_get_height (self->player) / LEAST_LINE_HEIGHT;
  TrayPlace place = get_place (self);

  g_assert_cmpint (count_buttons (self), >=, count_lines_drawn (self) - 1);
  g_assert_cmpint (count_buttons (self), <=, most);
  g_assert_cmpint (count_lines_drawn (self), <=, most);
  g_assert_cmpint (place.bottom - place.top, <=, most * (int) strlen (line));
}

static void
scroll (Fixture *self, int pixels)
{
  gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_value (self->adjustment) + pixels);
  wait_for_frames (self);
}

static void
test_scrolling_up (Fixture *self, gconstpointer data)
{
  while (gtk_adjustment_get_value (self->adjustment) > 0)
    {
      scroll (self, -SCROLL_STEP);
      assert_a_screenful (self);
    }
}

static void
test_scrolling_down (Fixture *self, gconstpointer data)
{
  for (int i = 0; i < 3 * HEIGHT / SCROLL_STEP; i++)
    {
      scroll (self, SCROLL_STEP);
      assert_a_screenful (self);
    }
}

static void
test_growing (Fixture *self, gconstpointer data)
{
  gtk_window_set_default_size (self->window, 400, 5 * HEIGHT);
  WAIT_UNTIL (gtk_widget_get_height (self->player) > 4 * HEIGHT);
  wait_for_frames (self);
  assert_a_screenful (self);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  /* The databases go to the home folder, which the private desktop removes. */
  g_setenv ("TMPDIR", g_get_home_dir (), TRUE);
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  add ("/player/scrolling-up", test_scrolling_up);
  add ("/player/scrolling-down", test_scrolling_down);
  add ("/player/growing", test_growing);
  return g_test_run ();
}

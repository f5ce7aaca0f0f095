/* The place that the editor shows, and hands on to Play. */

#include "editor-fixture.h"

#define N_FRAMES 40

static gboolean
is_cursor_in_sight (Fixture *self)
{
  GdkRectangle visible;
  GdkRectangle cursor;

  gtk_text_view_get_visible_rect (GTK_TEXT_VIEW (self->editor), &visible);
  gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (self->editor), NULL, &cursor, NULL);
  return visible.y > 0 && visible.y <= cursor.y && cursor.y < visible.y + visible.height;
}

static void
test_the_place_holds_while_a_paste_waits (Fixture *self, gconstpointer data)
{
  int top;

  WAIT_UNTIL (!is_refilling (self));
  move (self, GTK_MOVEMENT_BUFFER_ENDS, 1, FALSE);
  WAIT_UNTIL ((top = tray_note_editor_get_place (self->editor).top) > 0);
  paste (self, "pasted");

  g_assert_cmpint (tray_note_editor_get_place (self->editor).top, ==, top);
}

/* The top of the place, once @text has been typed early and the editor hidden. */
static int
type_and_leave (Fixture *self, const char *text)
{
  type (self, text);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), FALSE);
  WAIT_UNTIL (is_saved (self, text, 0, ""));
  return tray_note_editor_get_place (self->editor).top;
}

static void
test_the_place_stays_for_a_new_line (Fixture *self, gconstpointer data)
{
  g_assert_cmpint (type_and_leave (self, "3d12\n"), ==, 0);
}

static void
test_the_place_follows_many_lines (Fixture *self, gconstpointer data)
{
  g_autofree char *lines = g_strnfill (50, '\n');

  g_assert_cmpint (type_and_leave (self, lines), ==, 50);
}

static void
test_the_place_follows_a_long_line (Fixture *self, gconstpointer data)
{
  g_autofree char *line = g_strnfill (2000, 'x');

  line[1999] = '\n';
  g_assert_cmpint (type_and_leave (self, line), ==, 2000);
}

static void
test_the_end_of_a_paste_comes_into_sight (Fixture *self, gconstpointer data)
{
  g_autofree char *text = g_utf8_substring (self->lines, 0, 3000);
  TrayNote *note = add_note (self, "");

  show (self, note);
  WAIT_UNTIL (!is_refilling (self) && gtk_widget_get_height (GTK_WIDGET (self->editor)) > 0);
  paste (self, text);

  WAIT_UNTIL (g_str_equal (tray_note_get_text (note), text) && is_cursor_in_sight (self));
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

/* Until GTK has measured every line, and what waits for that is done. */
static void
wait_until_idle (void)
{
  gboolean is_idle = FALSE;

  g_idle_add_full (G_PRIORITY_LOW + 1, set_flag, &is_idle, NULL);
  WAIT_UNTIL (is_idle);
}

static void
test_the_end_comes_into_sight_unmeasured (Fixture *self, gconstpointer data)
{
  g_autofree char *text = g_utf8_substring (self->lines, 0, 60000);

  show (self, add_note (self, text));
  move (self, GTK_MOVEMENT_BUFFER_ENDS, 1, FALSE);
  wait_until_idle ();

  WAIT_UNTIL (is_cursor_in_sight (self));
}

static void
test_a_look_at_play_leaves_the_cursor (Fixture *self, gconstpointer data)
{
  move (self, GTK_MOVEMENT_BUFFER_ENDS, 1, FALSE);
  type (self, "a");
  tray_note_editor_set_note (self->editor, self->notebook, self->note, (TrayPlace){ 5000, 5100 });
  type (self, "b");

  WAIT_UNTIL (is_saved (self, "", 0, "ab"));
}

/* Keys are delivered at the start of a frame, so GTK has no idle moment to measure their lines. */
static gboolean
type_at_frame_start (GtkWidget *editor, GdkFrameClock *clock, gpointer data)
{
  Fixture *self = data;

  type (self, "\n");
  gtk_widget_queue_resize (GTK_WIDGET (self->window));
  return G_SOURCE_CONTINUE;
}

/* GTK warns of a widget that it has to leave undrawn, and a warning fails the test. */
static void
test_typing_while_the_window_is_laid_out (Fixture *self, gconstpointer data)
{
  show (self, add_note (self, "short"));
  WAIT_UNTIL (!is_refilling (self));
  gtk_widget_add_tick_callback (GTK_WIDGET (self->editor), type_at_frame_start, self, NULL);

  WAIT_UNTIL (gtk_text_buffer_get_line_count (self->buffer) > N_FRAMES);
}

int
main (int argc, char **argv)
{
  init_editor_tests (&argc, &argv);

  add ("/editor/the-place-holds-while-a-paste-waits", test_the_place_holds_while_a_paste_waits);
  add ("/editor/the-place-stays-for-a-new-line", test_the_place_stays_for_a_new_line);
  add ("/editor/the-place-follows-many-lines", test_the_place_follows_many_lines);
  add ("/editor/the-place-follows-a-long-line", test_the_place_follows_a_long_line);
  add ("/editor/the-end-of-a-paste-comes-into-sight", test_the_end_of_a_paste_comes_into_sight);
  add ("/editor/the-end-comes-into-sight-unmeasured", test_the_end_comes_into_sight_unmeasured);
  add ("/editor/a-look-at-play-leaves-the-cursor", test_a_look_at_play_leaves_the_cursor);
  add ("/editor/typing-while-the-window-is-laid-out", test_typing_while_the_window_is_laid_out);
  return g_test_run ();
}

/* Editing a long note: what comes before it is all there, and what is saved. */

#include "../window/wait-until.h"
#include "notes/tray-note-editor.h"

/* Around the calls in which GTK leaks. A suppression would need frame pointers in GTK. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define IGNORE_LEAKS() __lsan_disable ()
#define HEED_LEAKS() __lsan_enable ()
#else
#define IGNORE_LEAKS()
#define HEED_LEAKS()
#endif

#define N_LINES 30000
#define N_EDITS 3000
#define N_FRAMES 40

typedef struct
{
  TrayDatabase *database;
  TrayNotebook *notebook;
  TrayNote *note;
  char *lines;
  GtkWindow *window;
  TrayNoteEditor *editor;
  GtkTextBuffer *buffer;
} Fixture;

static gboolean
is_refilling (Fixture *self)
{
  return tray_text_view_is_refilling (TRAY_TEXT_VIEW (self->editor));
}

static TrayNote *
add_note (Fixture *self, const char *text)
{
  g_autoptr (GRefString) shared = g_ref_string_new (text);

  return tray_notebook_add (self->notebook, shared);
}

static void
show (Fixture *self, TrayNote *note)
{
  tray_note_editor_set_note (self->editor, self->notebook, note, TRAY_PLACE_START);
}

/* Leaves the editor filling with `lines`. */
static void
set_up (Fixture *self, gconstpointer data)
{
  g_autofree char *folder = g_dir_make_tmp ("dicetray-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "dicetray.db", NULL);
  GString *lines = g_string_new (NULL);

  for (int i = 0; i < N_LINES; i++)
    g_string_append (lines, "Höhle 洞窟 🎲 1d6 and a little more\n");
  self->lines = g_string_free (lines, FALSE);

  self->database = tray_database_new (path);
  self->notebook = tray_notebook_new (self->database);
  self->note = add_note (self, self->lines);
  self->editor = g_object_new (TRAY_TYPE_NOTE_EDITOR, NULL);
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->editor));
  self->window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", 400, "default-height", 400, "child",
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->editor, NULL), NULL);
  gtk_window_present (self->window);
  show (self, self->note);
  g_assert_true (is_refilling (self));
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_pointer (&self->window, gtk_window_destroy);
  g_assert_true (tray_database_flush (self->database, NULL));
  g_object_unref (self->notebook);

  /* The thread of a read holds the database a moment longer, and must not be the one to end it. */
  WAIT_UNTIL (g_atomic_int_get (&G_OBJECT (self->database)->ref_count) == 1);
  g_object_unref (self->database);
  g_free (self->lines);
}

static void
mark_done (TrayTextView *editor, gpointer is_done)
{
  *(gboolean *) is_done = TRUE;
}

/* Returns whether it had to wait. */
static gboolean
finish (Fixture *self)
{
  gboolean is_done = FALSE;
  gboolean has_to_wait;

  tray_note_editor_finish (self->editor, tray_deed_new (mark_done, &is_done, NULL));
  has_to_wait = !is_done;
  WAIT_UNTIL (is_done);
  return has_to_wait;
}

/* What a key comes to, by way of the input method. */
static void
type (Fixture *self, const char *text)
{
  gtk_text_buffer_delete_selection (self->buffer, TRUE, TRUE);
  gtk_text_buffer_insert_interactive_at_cursor (self->buffer, text, -1, TRUE);
}

static void
move (Fixture *self, GtkMovementStep step, int count, gboolean selects)
{
  g_signal_emit_by_name (self->editor, "move-cursor", step, count, selects);
}

/* Whether @note is `lines` less its first @n_cut bytes, between @before and @after. */
static gboolean
is_saved (Fixture *self, const char *before, gsize n_cut, const char *after)
{
  g_autofree char *expected = g_strconcat (before, self->lines + n_cut, after, NULL);

  return g_str_equal (tray_note_get_text (self->note), expected);
}

static void
test_keys_wait_their_turn (Fixture *self, gconstpointer data)
{
  type (self, "ab");
  g_signal_emit_by_name (self->editor, "backspace");
  g_signal_emit_by_name (self->editor, "delete-from-cursor", GTK_DELETE_CHARS, 2);
  move (self, GTK_MOVEMENT_BUFFER_ENDS, 1, FALSE);
  type (self, "end");
  g_assert_true (is_refilling (self));

  WAIT_UNTIL (is_saved (self, "a", strlen ("Hö"), "end"));
}

static void
test_early_typing_replaces (Fixture *self, gconstpointer data)
{
  move (self, GTK_MOVEMENT_LOGICAL_POSITIONS, 2, TRUE);
  type (self, "1");
  g_signal_emit_by_name (self->editor, "toggle-overwrite");
  type (self, "2");
  type (self, "\n");

  WAIT_UNTIL (is_saved (self, "12\n", strlen ("Höh"), ""));
}

static void
test_early_select_all_takes_all (Fixture *self, gconstpointer data)
{
  g_signal_emit_by_name (self->editor, "select-all", TRUE);
  type (self, "only");

  WAIT_UNTIL (g_str_equal (tray_note_get_text (self->note), "only"));
}

static void
test_early_typing_can_be_undone (Fixture *self, gconstpointer data)
{
  type (self, "a");
  WAIT_UNTIL (is_saved (self, "a", 0, ""));
  gtk_text_buffer_undo (self->buffer);
  WAIT_UNTIL (is_saved (self, "", 0, ""));
  g_assert_false (gtk_text_buffer_get_can_undo (self->buffer));
}

static void
test_early_paste_keeps_its_place (Fixture *self, gconstpointer data)
{
  move (self, GTK_MOVEMENT_LOGICAL_POSITIONS, 2, TRUE);
  g_signal_emit_by_name (self->editor, "cut-clipboard");
  type (self, "<");
  g_signal_emit_by_name (self->editor, "paste-clipboard");
  type (self, ">");

  WAIT_UNTIL (is_saved (self, "<Hö>", strlen ("Hö"), ""));
}

static void
test_typing_stays_with_its_note (Fixture *self, gconstpointer data)
{
  TrayNote *other = add_note (self, "other");

  type (self, "first ");
  show (self, NULL);
  show (self, other);
  type (self, "second ");
  g_assert_true (is_refilling (self));

  WAIT_UNTIL (g_str_equal (tray_note_get_text (other), "second other"));
  g_assert_true (is_saved (self, "first ", 0, ""));
}

static void
test_an_untouched_note_gives_way_at_once (Fixture *self, gconstpointer data)
{
  GRefString *text = tray_note_get_text (self->note);
  int n_characters = gtk_text_buffer_get_char_count (self->buffer);

  show (self, add_note (self, "other"));
  g_assert_cmpint (gtk_text_buffer_get_char_count (self->buffer), <=, n_characters);
  WAIT_UNTIL (!is_refilling (self));
  g_assert_false (finish (self));
  g_assert_cmpint (gtk_text_buffer_get_char_count (self->buffer), ==, strlen ("other"));
  g_assert_true (tray_note_get_text (self->note) == text);
}

static void
test_closing_saves_what_waits (Fixture *self, gconstpointer data)
{
  move (self, GTK_MOVEMENT_LOGICAL_POSITIONS, 2, TRUE);
  g_signal_emit_by_name (self->editor, "cut-clipboard");
  move (self, GTK_MOVEMENT_BUFFER_ENDS, 1, FALSE);
  g_signal_emit_by_name (self->editor, "paste-clipboard");
  type (self, "!");
  g_clear_pointer (&self->window, gtk_window_destroy);

  g_assert_true (is_saved (self, "", strlen ("Hö"), "Hö!"));
}

static void
test_finishing_leaves_the_main_loop_free (Fixture *self, gconstpointer data)
{
  type (self, "a");

  g_assert_true (finish (self));
  g_assert_true (is_saved (self, "a", 0, ""));
}

static void
test_finishing_an_untouched_note_does_not_wait (Fixture *self, gconstpointer data)
{
  g_assert_false (finish (self));
  g_assert_true (is_refilling (self));
}

static void
test_closing_ends_the_finishing (Fixture *self, gconstpointer data)
{
  gboolean is_done = FALSE;

  type (self, "a");
  tray_note_editor_finish (self->editor, tray_deed_new (mark_done, &is_done, NULL));
  g_clear_pointer (&self->window, gtk_window_destroy);

  g_assert_true (is_done);
  g_assert_true (is_saved (self, "a", 0, ""));
}

static void
test_early_copy (Fixture *self, gconstpointer data)
{
  move (self, GTK_MOVEMENT_LOGICAL_POSITIONS, 3, TRUE);
  g_signal_emit_by_name (self->editor, "copy-clipboard");
  move (self, GTK_MOVEMENT_BUFFER_ENDS, 1, FALSE);
  g_signal_emit_by_name (self->editor, "paste-clipboard");

  WAIT_UNTIL (is_saved (self, "", 0, "Höh"));
}

static void
wait_for_more_text (Fixture *self)
{
  int n_characters = gtk_text_buffer_get_char_count (self->buffer);

  WAIT_UNTIL (gtk_text_buffer_get_char_count (self->buffer) > n_characters);
  g_assert_true (is_refilling (self));
}

static void
click (Fixture *self, int offset, gboolean with_shift)
{
  GtkTextIter at;
  GtkTextIter bound;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &at, offset);
  gtk_text_buffer_get_selection_bounds (self->buffer, &bound, NULL);
  gtk_text_buffer_select_range (self->buffer, &at, with_shift ? &bound : &at);
}

/* An item of the menu, which GTK enables as the menu opens. */
static void
activate (Fixture *self, const char *action)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self->editor), action, TRUE);
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (self->editor), action, NULL));
}

static void
test_early_click (Fixture *self, gconstpointer data)
{
  wait_for_more_text (self);
  type (self, "a");
  click (self, 2, FALSE);
  type (self, "b");

  WAIT_UNTIL (is_saved (self, "aHöb", strlen ("Hö"), ""));
}

static void
test_early_shift_click (Fixture *self, gconstpointer data)
{
  wait_for_more_text (self);
  click (self, 2, FALSE);
  wait_for_more_text (self);
  click (self, 4, TRUE);
  wait_for_more_text (self);
  g_signal_emit_by_name (self->editor, "toggle-overwrite");
  type (self, "a");

  WAIT_UNTIL (is_saved (self, "Höa", strlen ("Höhl"), ""));
}

static void
test_early_select_all_from_the_menu (Fixture *self, gconstpointer data)
{
  wait_for_more_text (self);
  activate (self, "selection.select-all");
  wait_for_more_text (self);
  type (self, "on");
  type (self, "ly");

  WAIT_UNTIL (g_str_equal (tray_note_get_text (self->note), "only"));
}

static void
test_early_delete_from_the_menu (Fixture *self, gconstpointer data)
{
  wait_for_more_text (self);
  click (self, 2, TRUE);
  activate (self, "selection.delete");

  WAIT_UNTIL (is_saved (self, "", strlen ("Hö"), ""));
}

static void
test_an_input_method_takes_a_letter_back (Fixture *self, gconstpointer data)
{
  GtkTextIter from;
  GtkTextIter to;

  wait_for_more_text (self);
  click (self, 2, FALSE);
  type (self, "a");
  gtk_text_buffer_get_iter_at_offset (self->buffer, &from, 1);
  gtk_text_buffer_get_iter_at_offset (self->buffer, &to, 2);
  gtk_text_buffer_delete_interactive (self->buffer, &from, &to, TRUE);
  type (self, "â");

  WAIT_UNTIL (is_saved (self, "Höâ", strlen ("Hö"), ""));
}

static void
paste (Fixture *self, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->editor)), text);
  g_signal_emit_by_name (self->editor, "paste-clipboard");
}

static void
test_nothing_overtakes_a_paste (Fixture *self, gconstpointer data)
{
  TrayNote *other = add_note (self, "other");

  WAIT_UNTIL (!is_refilling (self));
  paste (self, "pasted");
  type (self, "!");
  show (self, other);
  type (self, "an");

  WAIT_UNTIL (g_str_equal (tray_note_get_text (other), "another"));
  g_assert_true (is_saved (self, "pasted!", 0, ""));
}

static void
test_a_click_waits_for_a_paste (Fixture *self, gconstpointer data)
{
  WAIT_UNTIL (!is_refilling (self));
  paste (self, "pasted");
  type (self, "!");
  click (self, 2, FALSE);
  click (self, 4, TRUE);
  type (self, "-");

  WAIT_UNTIL (is_saved (self, "pasted!Hö-", strlen ("Höhl"), ""));
}

static void
test_a_selection_outlasts_the_primary_clipboard (Fixture *self, gconstpointer data)
{
  WAIT_UNTIL (!is_refilling (self) && gtk_widget_get_realized (GTK_WIDGET (self->editor)));
  move (self, GTK_MOVEMENT_LOGICAL_POSITIONS, 2, TRUE);
  paste (self, "pasted");
  gdk_clipboard_set_text (gtk_widget_get_primary_clipboard (GTK_WIDGET (self->editor)), "other");
  g_assert_false (gtk_text_buffer_get_has_selection (self->buffer));

  WAIT_UNTIL (!is_saved (self, "", 0, ""));
  g_assert_true (is_saved (self, "pasted", strlen ("Hö"), ""));
}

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
test_undo_waits_for_a_paste (Fixture *self, gconstpointer data)
{
  WAIT_UNTIL (!is_refilling (self));
  type (self, "a");
  paste (self, "pasted text");
  activate (self, "text.undo");
  type (self, "b");

  WAIT_UNTIL (is_saved (self, "ab", 0, ""));
}

static void
test_pasting_nothing_keeps_the_selection (Fixture *self, gconstpointer data)
{
  move (self, GTK_MOVEMENT_LOGICAL_POSITIONS, 2, TRUE);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self->editor)), NULL);
  g_signal_emit_by_name (self->editor, "paste-clipboard");
  move (self, GTK_MOVEMENT_BUFFER_ENDS, 1, FALSE);
  type (self, "end");

  /* GTK 4.8 leaks the task of reading an empty clipboard. */
  IGNORE_LEAKS ();
  WAIT_UNTIL (is_saved (self, "", 0, "end"));
  HEED_LEAKS ();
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

/* Leaves a text on its way to the note. */
static void
type_and_save (Fixture *self, const char *text)
{
  WAIT_UNTIL (!is_refilling (self));
  type (self, text);
  tray_note_editor_save (self->editor);
  g_assert_true (tray_note_saver_is_saving (tray_note_editor_get_saver (self->editor), self->note));
}

static void
test_the_later_save_wins (Fixture *self, gconstpointer data)
{
  type_and_save (self, "a");
  type_and_save (self, "b");

  WAIT_UNTIL (!is_saved (self, "", 0, ""));
  g_assert_true (is_saved (self, "ab", 0, ""));
}

static void
test_coming_back_while_saving (Fixture *self, gconstpointer data)
{
  type_and_save (self, "a");
  show (self, NULL);
  show (self, self->note);
  type (self, "b");

  WAIT_UNTIL (is_saved (self, "ba", 0, ""));
}

static void
test_saving_another_note_meanwhile (Fixture *self, gconstpointer data)
{
  TrayNote *other = add_note (self, "other");

  type_and_save (self, "a");
  show (self, other);
  type (self, "an");
  finish (self);

  g_assert_true (is_saved (self, "a", 0, ""));
  g_assert_cmpstr (tray_note_get_text (other), ==, "another");
}

static void
test_closing_while_saving (Fixture *self, gconstpointer data)
{
  type_and_save (self, "a");
  g_clear_pointer (&self->window, gtk_window_destroy);

  g_assert_true (is_saved (self, "a", 0, ""));
}

static void
test_a_long_paste_is_saved_whole (Fixture *self, gconstpointer data)
{
  type_and_save (self, self->lines);
  WAIT_UNTIL (is_saved (self, self->lines, 0, ""));
}

static void
edit_at_random (GtkTextBuffer *buffer, GRand *random)
{
  static const char *const texts[] = { "a", " ", "\n", "é", "骰子", "🎲🎲 d6", "\u2029" };
  int length = gtk_text_buffer_get_char_count (buffer);
  int offset = g_rand_int_range (random, -1, 2) * length;
  int choice = g_rand_int_range (random, 0, 8);
  GtkTextIter from;
  GtkTextIter to;

  /* Two in three are at an end. */
  offset = offset < 0 ? g_rand_int_range (random, 0, length + 1) : offset;
  gtk_text_buffer_get_iter_at_offset (buffer, &from, offset);
  gtk_text_buffer_get_iter_at_offset (buffer, &to,
                                      MAX (offset + g_rand_int_range (random, -6, 7), 0));
  if (choice < 4)
    gtk_text_buffer_insert (buffer, &from, texts[g_rand_int (random) % G_N_ELEMENTS (texts)], -1);
  else if (choice < 6)
    gtk_text_buffer_delete (buffer, &from, &to);
  else if (choice < 7)
    gtk_text_buffer_undo (buffer);
  else
    gtk_text_buffer_redo (buffer);
}

static void
test_what_is_saved_is_what_shows (Fixture *self, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  TrayNote *note = add_note (self, "Höhle 洞窟 🎲\n1d6");

  show (self, note);
  WAIT_UNTIL (!is_refilling (self));
  for (int i = 0; i < N_EDITS; i++)
    {
      g_autofree char *shown = NULL;

      edit_at_random (self->buffer, random);
      tray_note_editor_save (self->editor);
      g_object_get (self->buffer, "text", &shown, NULL);
      g_assert_cmpstr (tray_note_get_text (note), ==, shown);
    }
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

/* GTK 4.8 leaks render nodes when it draws some selections. */
static void
snapshot_ignoring_leaks (GtkWidget *editor, GtkSnapshot *snapshot)
{
  IGNORE_LEAKS ();
  GTK_WIDGET_CLASS (g_type_class_peek (TRAY_TYPE_TEXT_VIEW))->snapshot (editor, snapshot);
  HEED_LEAKS ();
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
  GTK_WIDGET_CLASS (g_type_class_ref (TRAY_TYPE_NOTE_EDITOR))->snapshot = snapshot_ignoring_leaks;

  add ("/editor/keys-wait-their-turn", test_keys_wait_their_turn);
  add ("/editor/early-typing-replaces", test_early_typing_replaces);
  add ("/editor/early-select-all-takes-all", test_early_select_all_takes_all);
  add ("/editor/early-typing-can-be-undone", test_early_typing_can_be_undone);
  add ("/editor/early-paste-keeps-its-place", test_early_paste_keeps_its_place);
  add ("/editor/typing-stays-with-its-note", test_typing_stays_with_its_note);
  add ("/editor/an-untouched-note-gives-way-at-once", test_an_untouched_note_gives_way_at_once);
  add ("/editor/closing-saves-what-waits", test_closing_saves_what_waits);
  add ("/editor/finishing-leaves-the-main-loop-free", test_finishing_leaves_the_main_loop_free);
  add ("/editor/finishing-an-untouched-note-does-not-wait",
       test_finishing_an_untouched_note_does_not_wait);
  add ("/editor/closing-ends-the-finishing", test_closing_ends_the_finishing);
  add ("/editor/early-copy", test_early_copy);
  add ("/editor/early-click", test_early_click);
  add ("/editor/early-shift-click", test_early_shift_click);
  add ("/editor/early-select-all-from-the-menu", test_early_select_all_from_the_menu);
  add ("/editor/early-delete-from-the-menu", test_early_delete_from_the_menu);
  add ("/editor/an-input-method-takes-a-letter-back", test_an_input_method_takes_a_letter_back);
  add ("/editor/nothing-overtakes-a-paste", test_nothing_overtakes_a_paste);
  add ("/editor/a-click-waits-for-a-paste", test_a_click_waits_for_a_paste);
  add ("/editor/a-selection-outlasts-the-primary-clipboard",
       test_a_selection_outlasts_the_primary_clipboard);
  add ("/editor/the-place-holds-while-a-paste-waits", test_the_place_holds_while_a_paste_waits);
  add ("/editor/the-place-stays-for-a-new-line", test_the_place_stays_for_a_new_line);
  add ("/editor/the-place-follows-many-lines", test_the_place_follows_many_lines);
  add ("/editor/the-place-follows-a-long-line", test_the_place_follows_a_long_line);
  add ("/editor/the-end-of-a-paste-comes-into-sight", test_the_end_of_a_paste_comes_into_sight);
  add ("/editor/the-end-comes-into-sight-unmeasured", test_the_end_comes_into_sight_unmeasured);
  add ("/editor/undo-waits-for-a-paste", test_undo_waits_for_a_paste);
  add ("/editor/pasting-nothing-keeps-the-selection", test_pasting_nothing_keeps_the_selection);
  add ("/editor/a-look-at-play-leaves-the-cursor", test_a_look_at_play_leaves_the_cursor);
  add ("/editor/the-later-save-wins", test_the_later_save_wins);
  add ("/editor/coming-back-while-saving", test_coming_back_while_saving);
  add ("/editor/saving-another-note-meanwhile", test_saving_another_note_meanwhile);
  add ("/editor/closing-while-saving", test_closing_while_saving);
  add ("/editor/a-long-paste-is-saved-whole", test_a_long_paste_is_saved_whole);
  add ("/editor/what-is-saved-is-what-shows", test_what_is_saved_is_what_shows);
  add ("/editor/typing-while-the-window-is-laid-out", test_typing_while_the_window_is_laid_out);
  return g_test_run ();
}

/* What the editor saves, and when. */

#include "editor-fixture.h"

#define N_EDITS 3000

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

int
main (int argc, char **argv)
{
  init_editor_tests (&argc, &argv);

  add ("/editor/closing-saves-what-waits", test_closing_saves_what_waits);
  add ("/editor/finishing-leaves-the-main-loop-free", test_finishing_leaves_the_main_loop_free);
  add ("/editor/finishing-an-untouched-note-does-not-wait",
       test_finishing_an_untouched_note_does_not_wait);
  add ("/editor/closing-ends-the-finishing", test_closing_ends_the_finishing);
  add ("/editor/the-later-save-wins", test_the_later_save_wins);
  add ("/editor/coming-back-while-saving", test_coming_back_while_saving);
  add ("/editor/saving-another-note-meanwhile", test_saving_another_note_meanwhile);
  add ("/editor/closing-while-saving", test_closing_while_saving);
  add ("/editor/a-long-paste-is-saved-whole", test_a_long_paste_is_saved_whole);
  add ("/editor/what-is-saved-is-what-shows", test_what_is_saved_is_what_shows);
  return g_test_run ();
}

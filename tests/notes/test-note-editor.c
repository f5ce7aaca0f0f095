/* Editing a long note: what comes before it is all there. */

#include "editor-fixture.h"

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

int
main (int argc, char **argv)
{
  init_editor_tests (&argc, &argv);

  add ("/editor/keys-wait-their-turn", test_keys_wait_their_turn);
  add ("/editor/early-typing-replaces", test_early_typing_replaces);
  add ("/editor/early-select-all-takes-all", test_early_select_all_takes_all);
  add ("/editor/early-typing-can-be-undone", test_early_typing_can_be_undone);
  add ("/editor/early-paste-keeps-its-place", test_early_paste_keeps_its_place);
  add ("/editor/typing-stays-with-its-note", test_typing_stays_with_its_note);
  add ("/editor/an-untouched-note-gives-way-at-once", test_an_untouched_note_gives_way_at_once);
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
  add ("/editor/undo-waits-for-a-paste", test_undo_waits_for_a_paste);
  add ("/editor/pasting-nothing-keeps-the-selection", test_pasting_nothing_keeps_the_selection);
  return g_test_run ();
}

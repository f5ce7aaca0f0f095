/* An editor in a window, filling with a long note. */

#pragma once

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

static inline gboolean
is_refilling (Fixture *self)
{
  return tray_text_view_is_refilling (TRAY_TEXT_VIEW (self->editor));
}

static inline TrayNote *
add_note (Fixture *self, const char *text)
{
  g_autoptr (GRefString) shared = g_ref_string_new (text);

  return tray_notebook_add (self->notebook, shared);
}

static inline void
show (Fixture *self, TrayNote *note)
{
  tray_note_editor_set_note (self->editor, self->notebook, note, TRAY_PLACE_START);
}

/* Leaves the editor filling with `lines`. */
static inline void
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

static inline void
mark_done (TrayTextView *editor, gpointer is_done)
{
  *(gboolean *) is_done = TRUE;
}

/* Returns whether it had to wait. */
static inline gboolean
finish (Fixture *self)
{
  gboolean is_done = FALSE;
  gboolean has_to_wait;

  tray_note_editor_finish (self->editor, tray_deed_new (mark_done, &is_done, NULL));
  has_to_wait = !is_done;
  WAIT_UNTIL (is_done);
  return has_to_wait;
}

static inline void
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

/* What a key comes to, by way of the input method. */
static inline void
type (Fixture *self, const char *text)
{
  gtk_text_buffer_delete_selection (self->buffer, TRUE, TRUE);
  gtk_text_buffer_insert_interactive_at_cursor (self->buffer, text, -1, TRUE);
}

static inline void
move (Fixture *self, GtkMovementStep step, int count, gboolean selects)
{
  g_signal_emit_by_name (self->editor, "move-cursor", step, count, selects);
}

/* Whether @note is `lines` less its first @n_cut bytes, between @before and @after. */
static inline gboolean
is_saved (Fixture *self, const char *before, gsize n_cut, const char *after)
{
  g_autofree char *expected = g_strconcat (before, self->lines + n_cut, after, NULL);

  return g_str_equal (tray_note_get_text (self->note), expected);
}

static inline void
paste (Fixture *self, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->editor)), text);
  g_signal_emit_by_name (self->editor, "paste-clipboard");
}

/* GTK 4.8 leaks render nodes when it draws some selections. */
static inline void
snapshot_ignoring_leaks (GtkWidget *editor, GtkSnapshot *snapshot)
{
  IGNORE_LEAKS ();
  GTK_WIDGET_CLASS (g_type_class_peek (TRAY_TYPE_TEXT_VIEW))->snapshot (editor, snapshot);
  HEED_LEAKS ();
}

static inline void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

static inline void
init_editor_tests (int *argc, char ***argv)
{
  /* The databases go to the home folder, which the private desktop removes. */
  g_setenv ("TMPDIR", g_get_home_dir (), TRUE);
  gtk_test_init (argc, argv, NULL);
  GTK_WIDGET_CLASS (g_type_class_ref (TRAY_TYPE_NOTE_EDITOR))->snapshot = snapshot_ignoring_leaks;
}

#include "config.h"

#include "notes/tray-notes-view-private.h"

#include "compat/tray-compat.h"
#include "io/tray-decode.h"
#include "io/tray-write.h"
#include "notes/tray-note-file.h"

#include <glib/gi18n.h>

/* Making, opening, exporting and deleting notes. */

/* Longer than other toasts: a note may be an evening's work, and a reason takes time to read. */
#define LONG_TOAST_SECONDS 20

static void
show_failure (TraySession *session, const char *text)
{
  AdwToast *toast = tray_toast_new (text);

  adw_toast_set_timeout (toast, LONG_TOAST_SECONDS);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  tray_session_add_toast (session, toast);
}

char *
tray_notes_dup_file_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

static void
show_new (TrayNotesView *self, TrayNote *note)
{
  gboolean is_empty = *tray_note_get_text (note) == '\0';

  tray_notes_view_show (self, note, is_empty);
  if (!is_empty)
    gtk_widget_grab_focus (GTK_WIDGET (self->player));
}

void
tray_notes_view_add_note (TrayNotesView *self, const char *text)
{
  g_return_if_fail (TRAY_IS_NOTES_VIEW (self));

  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, strlen (text), NULL);
  g_autofree char *decoded = tray_decode_stream (stream, TRAY_NOTE_MAX_BYTES, NULL, &error);
  g_autoptr (GRefString) note = decoded != NULL ? g_ref_string_new (decoded) : NULL;

  if (note != NULL)
    show_new (self, tray_notebook_add (self->notebook, note));
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    tray_session_show_toast (self->session, _ ("The text is too long for a note."));
  else
    tray_session_show_toast (self->session, _ ("That is not text."));
}

static void
on_file_read (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GRefString) text = tray_note_read_finish (result, &error);
  TrayNotesView *self = user_data;

  if (text != NULL)
    {
      /* A note that was edited a moment ago no longer follows the file. */
      tray_notes_view_save (self);
      show_new (self, tray_notebook_add_file (self->notebook, G_FILE (file), text));
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_autofree char *name = tray_notes_dup_file_name (G_FILE (file));
      /* Translators: a file's name, then a sentence that says what is wrong with it */
      g_autofree char *message =
          g_strdup_printf (_ ("“%s” was not opened. %s"), name, error->message);

      show_failure (self->session, message);
    }
}

void
tray_notes_view_open_file (TrayNotesView *self, GFile *file)
{
  g_return_if_fail (TRAY_IS_NOTES_VIEW (self));

  tray_note_read_file_async (file, self->lifetime, on_file_read, self);
}

static void
on_file_chosen (GtkWidget *view, GFile *file, gpointer user_data)
{
  tray_notes_view_open_file (TRAY_NOTES_VIEW (view), file);
}

void
tray_notes_view_choose_file (TrayNotesView *self)
{
  g_return_if_fail (TRAY_IS_NOTES_VIEW (self));

  static const char *const suffixes[] = { "txt", "text", "md", "markdown", "html", "htm", "xhtml" };
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Text, Markdown and HTML"));
  gtk_file_filter_add_mime_type (filter, "text/plain");
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  tray_choose_file_to_open (GTK_WIDGET (self), _ ("Open as Note"), filter, on_file_chosen, NULL);
}

static void
activate_new (GtkWidget *view, const char *action, GVariant *parameter)
{
  tray_notes_view_add_note (TRAY_NOTES_VIEW (view), "");
}

static void
activate_open (GtkWidget *view, const char *action, GVariant *parameter)
{
  tray_notes_view_choose_file (TRAY_NOTES_VIEW (view));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TrayNotesView) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (self->session == NULL)
    return;
  if (text != NULL && *text != '\0')
    tray_notes_view_add_note (self, text);
  else
    tray_session_show_toast (self->session, _ ("There is no text on the clipboard."));
}

static void
activate_paste (GtkWidget *view, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (view), NULL, on_pasted,
                                 g_object_ref (view));
}

/* The text of the Play mode would swallow the key, although it cannot be pasted into. */
static gboolean
on_paste_key (GtkWidget *view, GVariant *arguments, gpointer user_data)
{
  if (gtk_widget_has_focus (GTK_WIDGET (TRAY_NOTES_VIEW (view)->editor)))
    return FALSE;

  activate_paste (view, NULL, NULL);
  return TRUE;
}

void
tray_notes_view_accept_pastes (TrayNotesView *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_callback_action_new (on_paste_key, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
on_export_file_chosen (GtkWidget *view, GFile *file, gpointer user_data)
{
  TrayNotesView *self = TRAY_NOTES_VIEW (view);
  g_autofree char *name = tray_notes_dup_file_name (file);
  g_autofree char *message = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  if (self->note == NULL || tray_note_get_text (self->note) == NULL)
    return;

  tray_notes_view_save (self);
  bytes = tray_note_export (tray_note_get_text (self->note));
  if (tray_write_file (file, bytes, &error))
    {
      /* Translators: %s is a file's name */
      message = g_strdup_printf (_ ("Exported to “%s”"), name);
      tray_session_show_toast (self->session, message);
    }
  else
    {
      /* Translators: a file's name, then a sentence that says what went wrong */
      message = g_strdup_printf (_ ("“%s” was not written. %s"), name, error->message);
      show_failure (self->session, message);
    }
}

static void
activate_export (GtkWidget *view, const char *action, GVariant *parameter)
{
  TrayNotesView *self = TRAY_NOTES_VIEW (view);
  g_autofree char *name = NULL;

  tray_notes_view_save (self);
  name = tray_note_suggest_file_name (tray_note_get_title (self->note));
  tray_choose_file_to_save (view, _ ("Export Note"), name, on_export_file_chosen, NULL);
}

static void
on_undo (TrayNotesView *self, AdwToast *toast)
{
  TrayNote *note = g_object_get_data (G_OBJECT (toast), "note");

  tray_notebook_restore (self->notebook, note);
  /* A backup may have replaced the notes since. */
  if (!tray_notebook_find (self->notebook, note, NULL))
    return;
  tray_notes_view_show (self, note, FALSE);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->player));
}

static void
activate_delete (GtkWidget *view, const char *action, GVariant *parameter)
{
  TrayNotesView *self = TRAY_NOTES_VIEW (view);
  TrayNote *note = g_object_ref (self->note);
  g_autofree char *message = NULL;
  guint position = 0;
  AdwToast *toast;

  tray_notes_view_save (self);
  tray_notebook_find (self->notebook, note, &position);
  tray_notebook_remove (self->notebook, note);
  tray_notes_view_show_nth (self, position);

  /* Translators: %s is the title of a note */
  message = g_strdup_printf (_ ("Deleted “%s”"), tray_note_get_title (note));
  toast = tray_toast_new (message);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout (toast, LONG_TOAST_SECONDS);
  g_object_set_data_full (G_OBJECT (toast), "note", note, g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_undo), self, G_CONNECT_SWAPPED);
  tray_session_add_toast (self->session, toast);
}

static void
activate_switch_mode (GtkWidget *view, const char *action, GVariant *parameter)
{
  TrayNotesView *self = TRAY_NOTES_VIEW (view);
  gboolean was_editing = gtk_toggle_button_get_active (self->edit_button);

  gtk_toggle_button_set_active (was_editing ? self->play_button : self->edit_button, TRUE);
  if (was_editing)
    gtk_widget_grab_focus (GTK_WIDGET (self->player));
}

void
tray_notes_view_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "notes.new", NULL, activate_new);
  gtk_widget_class_install_action (widget_class, "notes.open", NULL, activate_open);
  gtk_widget_class_install_action (widget_class, "notes.paste", NULL, activate_paste);
  gtk_widget_class_install_action (widget_class, "notes.export", NULL, activate_export);
  gtk_widget_class_install_action (widget_class, "notes.delete", NULL, activate_delete);
  gtk_widget_class_install_action (widget_class, "notes.switch-mode", NULL, activate_switch_mode);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_n, GDK_CONTROL_MASK, "notes.new",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_e, GDK_CONTROL_MASK,
                                       "notes.switch-mode", NULL);
}

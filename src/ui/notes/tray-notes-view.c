#include "config.h"

#include "notes/tray-notes-view-private.h"

#include "compat/tray-compat.h"
#include "notes/tray-note-file.h"
#include "widgets/tray-menu-button.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (TrayNotesView, tray_notes_view, ADW_TYPE_BIN)

static gboolean
is_loaded (TrayNotesView *self)
{
  return self->note != NULL && tray_note_get_text (self->note) != NULL;
}

static void
update_actions (TrayNotesView *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "notes.export", is_loaded (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "notes.delete", is_loaded (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "notes.switch-mode", is_loaded (self));
}

static void
update_title_and_file (TrayNotesView *self)
{
  GFile *file = self->note != NULL ? tray_note_get_file (self->note) : NULL;
  const char *error = file != NULL ? tray_note_get_file_error (self->note) : NULL;
  g_autofree char *name = NULL;
  g_autofree char *status = NULL;

  gtk_label_set_text (self->title, self->note != NULL ? tray_note_get_title (self->note) : "");
  gtk_widget_set_visible (GTK_WIDGET (self->file_icon), file != NULL);
  gtk_widget_set_visible (self->file_notice,
                          error != NULL ||
                              (file != NULL && gtk_toggle_button_get_active (self->edit_button)));
  if (file == NULL)
    return;

  name = tray_notes_dup_file_name (file);
  if (error != NULL)
    /* Translators: a file's name, then a sentence that says what is wrong with it */
    status = g_strdup_printf (_ ("Not updated from “%s”. %s"), name, error);
  else
    /* Translators: %s is a file's name */
    status = g_strdup_printf (_ ("Follows changes to “%s” until you edit it here."), name);
  gtk_label_set_text (GTK_LABEL (self->file_notice), status);
  gtk_image_set_from_icon_name (self->file_icon, error != NULL ? "dialog-warning-symbolic"
                                                               : "folder-documents-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->file_icon), status);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->file_icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  status, -1);
}

static void
on_overflow (TrayNotesView *self)
{
  g_autofree char *limit = g_format_size (TRAY_NOTE_MAX_BYTES);
  /* Translators: %s is a size, such as “10.0 MB” */
  g_autofree char *message = g_strdup_printf (_ ("A note cannot be longer than %s."), limit);

  tray_session_show_toast (self->session, message);
}

static void
show_editor (TrayNotesView *self, TrayPlace place)
{
  GtkTextBuffer *buffer = g_hash_table_lookup (self->buffers, self->note);

  if (buffer == NULL)
    {
      buffer = GTK_TEXT_BUFFER (tray_note_buffer_new (self->notebook, self->note));
      g_signal_connect_object (buffer, "overflow", G_CALLBACK (on_overflow), self,
                               G_CONNECT_SWAPPED);
      g_hash_table_insert (self->buffers, self->note, buffer);
    }

  if (buffer == gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->editor)))
    tray_text_view_reveal (self->editor, place);
  else
    {
      tray_text_view_set_buffer (self->editor, buffer);
      tray_text_view_go_to (self->editor, place);
    }
  gtk_stack_set_visible_child_name (self->modes, "edit");
}

/* Play has fewer lines in sight, and must still show what was typed at the editor's lower edge. */
static TrayPlace
get_edited_place (TrayNotesView *self)
{
  TrayPlace place = tray_text_view_get_place (self->editor);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->editor));
  int middle = (place.top + place.bottom) / 2;
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  gtk_text_iter_set_line_offset (&cursor, 0);
  if (gtk_text_iter_get_offset (&cursor) > middle &&
      gtk_text_iter_get_offset (&cursor) <= place.bottom)
    place.top = middle;
  return place;
}

/* Each mode opens where the other was being read. */
static void
update_mode (TrayNotesView *self)
{
  update_title_and_file (self);
  if (!is_loaded (self))
    return;

  if (gtk_toggle_button_get_active (self->edit_button))
    {
      show_editor (self, tray_note_player_get_place (self->player));
      gtk_widget_grab_focus (GTK_WIDGET (self->editor));
    }
  else
    {
      tray_notes_view_save (self);
      tray_note_player_set_text (self->player, tray_note_get_text (self->note),
                                 get_edited_place (self));
      gtk_stack_set_visible_child_name (self->modes, "play");
    }
}

static void
on_note_reloaded (TrayNotesView *self, TrayNote *note)
{
  TrayPlace place = tray_text_view_get_place (self->editor);

  /* Typing of the last moment wins over the file. */
  tray_notes_view_save (self);
  if (tray_note_get_file (note) == NULL)
    return;

  g_hash_table_remove (self->buffers, note);
  if (note != self->note)
    return;
  if (gtk_toggle_button_get_active (self->edit_button))
    show_editor (self, place);
  else
    tray_note_player_set_text (self->player, tray_note_get_text (note),
                               tray_note_player_get_place (self->player));
}

static void
on_loaded (GObject *notebook, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  TrayNotesView *self = user_data;

  if (tray_notebook_load_finish (TRAY_NOTEBOOK (notebook), result, &error))
    {
      update_actions (self);
      update_mode (self);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);

      adw_status_page_set_description (self->failure, markup);
      gtk_stack_set_visible_child_name (self->modes, "failure");
    }
}

void
tray_notes_view_show (TrayNotesView *self, TrayNote *note, gboolean to_edit)
{
  g_autoptr (TrayNote) old_note = g_steal_pointer (&self->note);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  tray_notes_view_save (self);
  gtk_stack_set_visible_child_name (self->modes, "play");
  tray_text_view_set_buffer (self->editor, NULL);
  tray_note_player_set_text (self->player, NULL, TRAY_PLACE_START);
  gtk_toggle_button_set_active (to_edit ? self->edit_button : self->play_button, TRUE);

  g_set_object (&self->note, note);
  g_signal_group_set_target (self->note_signals, note);
  gtk_stack_set_visible_child_name (self->pages, note != NULL ? "note" : "empty");
  update_actions (self);
  update_mode (self);

  if (note != NULL && !is_loaded (self))
    {
      self->loading = g_cancellable_new ();
      tray_notebook_load_async (self->notebook, note, self->loading, on_loaded, self);
    }
}

void
tray_notes_view_show_nth (TrayNotesView *self, guint position)
{
  GListModel *notes = tray_notebook_get_notes (self->notebook);
  guint n_notes = g_list_model_get_n_items (notes);
  g_autoptr (TrayNote) note = g_list_model_get_item (notes, MIN (position, n_notes - 1));

  tray_notes_view_show (self, note, FALSE);
}

void
tray_notes_view_save (TrayNotesView *self)
{
  GHashTableIter iter;
  gpointer buffer;

  g_return_if_fail (TRAY_IS_NOTES_VIEW (self));

  g_hash_table_iter_init (&iter, self->buffers);
  while (g_hash_table_iter_next (&iter, NULL, &buffer))
    tray_note_buffer_save (buffer);
}

/* At the start, after a restore, and when a file that could not be read can be again. */
static void
on_listed (TrayNotesView *self)
{
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  guint position = 0;

  if (self->note != NULL && tray_notebook_find (self->notebook, self->note, &position) &&
      is_loaded (self))
    return;
  tray_notes_view_show_nth (self, position);
  if (has_focus)
    gtk_widget_grab_focus (self->note != NULL ? GTK_WIDGET (self->player) : self->paste_button);
}

static GtkWidget *
create_row (gpointer note, gpointer user_data)
{
  TrayNotesView *self = user_data;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", tray_note_get_title (note),
                                               "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 28, NULL));
  if (note == self->note)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tray_note_get_title (note), -1);
  return row;
}

static void
empty_list (TrayNotesView *self)
{
  gtk_list_box_bind_model (self->list, NULL, NULL, NULL, NULL);
}

/* The rows are made each time that the list opens. */
static void
fill_list (GtkMenuButton *chooser, gpointer user_data)
{
  TrayNotesView *self = user_data;

  tray_notes_view_save (self);
  gtk_list_box_bind_model (self->list, tray_notebook_get_notes (self->notebook), create_row, self,
                           NULL);
}

static void
on_row_activated (TrayNotesView *self, GtkListBoxRow *row)
{
  guint position = gtk_list_box_row_get_index (row);

  gtk_menu_button_popdown (self->chooser);
  tray_notes_view_show_nth (self, position);
}

static void
tray_notes_view_dispose (GObject *object)
{
  TrayNotesView *self = TRAY_NOTES_VIEW (object);

  g_cancellable_cancel (self->loading);
  g_cancellable_cancel (self->lifetime);
  g_clear_object (&self->loading);
  g_clear_object (&self->lifetime);
  g_clear_object (&self->note_signals);
  g_hash_table_remove_all (self->buffers);
  g_clear_object (&self->note);
  g_clear_object (&self->notebook);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tray_notes_view_parent_class)->dispose (object);
}

static void
tray_notes_view_finalize (GObject *object)
{
  g_hash_table_unref (TRAY_NOTES_VIEW (object)->buffers);

  G_OBJECT_CLASS (tray_notes_view_parent_class)->finalize (object);
}

static void
tray_notes_view_class_init (TrayNotesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_notes_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = tray_notes_view_finalize;

  g_type_ensure (TRAY_TYPE_TEXT_VIEW);
  g_type_ensure (TRAY_TYPE_NOTE_PLAYER);
  tray_add_style_sheet (APP_RESOURCE_PATH "/notes/tray-notes.css");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_RESOURCE_PATH "/notes/tray-notes-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, pages);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, paste_button);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, chooser);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, title);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, file_icon);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, file_notice);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, menu);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, list);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, play_button);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, edit_button);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, modes);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, failure);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, player);
  gtk_widget_class_bind_template_child (widget_class, TrayNotesView, editor);

  gtk_widget_class_bind_template_callback (widget_class, empty_list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, tray_notes_view_save);
  gtk_widget_class_bind_template_callback (widget_class, update_mode);

  tray_notes_view_install_actions (widget_class);
}

static void
tray_notes_view_init (TrayNotesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  tray_menu_button_set_up (self->menu_button, _ ("Note Menu"), self->menu);
  tray_menu_button_set_up (self->chooser, _ ("Switch Note"), self->menu);
  /* It has a list in place of that menu. */
  gtk_menu_button_set_create_popup_func (self->chooser, fill_list, self, NULL);

  self->buffers = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) tray_note_buffer_close);
  self->lifetime = g_cancellable_new ();
  self->note_signals = g_signal_group_new (TRAY_TYPE_NOTE);
  g_signal_group_connect_swapped (self->note_signals, "changed", G_CALLBACK (update_title_and_file),
                                  self);
  tray_notes_view_accept_pastes (self);
  update_actions (self);
}

GtkWidget *
tray_notes_view_new (TraySession *session)
{
  TrayNotesView *self = g_object_new (TRAY_TYPE_NOTES_VIEW, NULL);

  self->session = g_object_ref (session);
  self->notebook = g_object_ref (tray_session_get_notebook (session));
  g_signal_connect_object (self->notebook, "listed", G_CALLBACK (on_listed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->notebook, "note-reloaded", G_CALLBACK (on_note_reloaded), self,
                           G_CONNECT_SWAPPED);
  tray_note_player_set_session (self->player, session);
  if (tray_notebook_is_listed (self->notebook))
    on_listed (self);
  return GTK_WIDGET (self);
}

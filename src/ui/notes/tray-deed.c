#include "notes/tray-deed.h"

TrayDeed *
tray_deed_new (TrayDeedFunc func, gpointer data, GDestroyNotify free_data)
{
  TrayDeed *self = g_new (TrayDeed, 1);

  *self = (TrayDeed){ func, data, free_data };
  return self;
}

void
tray_deed_free (TrayDeed *self)
{
  if (self->free_data != NULL)
    self->free_data (self->data);
  g_free (self);
}

/* As GTK does with what an input method gives it. */
static void
type_text (TrayTextView *text_view, gpointer text)
{
  GtkTextView *view = GTK_TEXT_VIEW (text_view);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  GtkTextMark *cursor = gtk_text_buffer_get_insert (buffer);
  GtkTextIter at;

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_iter_at_mark (buffer, &at, cursor);
  if (!gtk_text_buffer_delete_selection (buffer, TRUE, TRUE) &&
      gtk_text_view_get_overwrite (view) && !gtk_text_iter_ends_line (&at) &&
      !g_str_equal (text, "\n"))
    g_signal_emit_by_name (view, "delete-from-cursor", GTK_DELETE_CHARS, 1);
  gtk_text_buffer_insert_at_cursor (buffer, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_view_scroll_mark_onscreen (view, cursor);
}

TrayDeed *
tray_deed_new_typing (const char *text, gsize length)
{
  return tray_deed_new (type_text, g_strndup (text, length), g_free);
}

static void
erase_selection (TrayTextView *view, gpointer data)
{
  gtk_text_buffer_delete_selection (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), TRUE, TRUE);
}

TrayDeed *
tray_deed_new_erase_selection (void)
{
  return tray_deed_new (erase_selection, NULL, NULL);
}

gboolean
tray_deed_erases_selection (const TrayDeed *self)
{
  return self->func == erase_selection;
}

static void
erase_before_cursor (TrayTextView *view, gpointer n_characters)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  GtkTextIter from;
  GtkTextIter to;

  gtk_text_buffer_get_iter_at_mark (buffer, &to, gtk_text_buffer_get_insert (buffer));
  from = to;
  gtk_text_iter_backward_chars (&from, *(const int *) n_characters);
  gtk_text_buffer_delete_interactive (buffer, &from, &to, TRUE);
}

TrayDeed *
tray_deed_new_erase_before_cursor (int n_characters)
{
  return tray_deed_new (erase_before_cursor, g_memdup2 (&n_characters, sizeof n_characters),
                        g_free);
}

/* What this program has put on @clipboard, or NULL. A text view puts a buffer there. */
static char *
dup_own_text (GdkClipboard *clipboard)
{
  GdkContentProvider *content = gdk_clipboard_get_content (clipboard);
  g_auto (GValue) string = G_VALUE_INIT;
  g_auto (GValue) buffer = G_VALUE_INIT;
  char *text = NULL;

  if (content == NULL)
    return NULL;

  if (gdk_content_provider_get_value (content, g_value_init (&string, G_TYPE_STRING), NULL))
    return g_value_dup_string (&string);
  if (gdk_content_provider_get_value (content, g_value_init (&buffer, GTK_TYPE_TEXT_BUFFER), NULL))
    g_object_get (g_value_get_object (&buffer), "text", &text, NULL);
  return text;
}

static void
paste_text (TrayTextView *view, gpointer given)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_autofree char *own = NULL;
  const char *text = given;

  if (text == NULL)
    text = own = dup_own_text (gtk_widget_get_clipboard (GTK_WIDGET (view)));
  if (text == NULL || *text == '\0')
    {
      gtk_widget_error_bell (GTK_WIDGET (view));
      return;
    }

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete_selection (buffer, TRUE, TRUE);
  gtk_text_buffer_insert_at_cursor (buffer, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  tray_text_view_show_cursor (view);
}

TrayDeed *
tray_deed_new_paste (void)
{
  return tray_deed_new (paste_text, NULL, g_free);
}

gboolean
tray_deed_needs_clipboard (const TrayDeed *self)
{
  return self->func == paste_text && self->data == NULL;
}

void
tray_deed_give_pasted_text (TrayDeed *self, char *text)
{
  self->data = text;
}

/* Marks, since typing may come before it. */
typedef struct
{
  GtkTextMark *cursor;
  GtkTextMark *bound;
} Selection;

static GtkTextMark *
copy_mark (GtkTextBuffer *buffer, GtkTextMark *mark)
{
  GtkTextIter at;

  gtk_text_buffer_get_iter_at_mark (buffer, &at, mark);
  return gtk_text_buffer_create_mark (buffer, NULL, &at, TRUE);
}

static void
select_again (TrayTextView *view, gpointer data)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  const Selection *selection = data;
  GtkTextIter cursor;
  GtkTextIter bound;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, selection->cursor);
  gtk_text_buffer_get_iter_at_mark (buffer, &bound, selection->bound);
  gtk_text_buffer_select_range (buffer, &cursor, &bound);
  gtk_text_view_scroll_mark_onscreen (GTK_TEXT_VIEW (view), gtk_text_buffer_get_insert (buffer));
}

static void
selection_free (gpointer data)
{
  g_autofree Selection *selection = data;
  GtkTextBuffer *buffer = gtk_text_mark_get_buffer (selection->cursor);

  gtk_text_buffer_delete_mark (buffer, selection->cursor);
  gtk_text_buffer_delete_mark (buffer, selection->bound);
}

TrayDeed *
tray_deed_new_selection (GtkTextBuffer *buffer)
{
  Selection *selection = g_new (Selection, 1);

  selection->cursor = copy_mark (buffer, gtk_text_buffer_get_insert (buffer));
  selection->bound = copy_mark (buffer, gtk_text_buffer_get_selection_bound (buffer));
  return tray_deed_new (select_again, selection, selection_free);
}

static void
select_all (TrayTextView *view, gpointer data)
{
  g_signal_emit_by_name (view, "select-all", TRUE);
}

TrayDeed *
tray_deed_new_select_all (void)
{
  return tray_deed_new (select_all, NULL, NULL);
}

static void
activate_action (TrayTextView *view, gpointer name)
{
  gtk_widget_activate_action (GTK_WIDGET (view), name, NULL);
}

TrayDeed *
tray_deed_new_action (const char *name)
{
  return tray_deed_new (activate_action, g_strdup (name), g_free);
}

typedef struct
{
  guint signal;
  guint n_values;
  /* Room for the view, then the arguments. Holding the view would keep it alive. */
  GValue values[];
} Emission;

static void
emit_again (TrayTextView *view, gpointer data)
{
  Emission *emission = data;

  g_value_init_from_instance (emission->values, view);
  g_signal_emitv (emission->values, emission->signal, 0, NULL);
}

static void
emission_free (gpointer data)
{
  g_autofree Emission *emission = data;

  for (guint i = 0; i < emission->n_values; i++)
    g_value_unset (&emission->values[i]);
}

TrayDeed *
tray_deed_new_signal (guint signal, const GValue *values, guint n_values)
{
  Emission *emission = g_malloc0 (sizeof (Emission) + sizeof (GValue) * n_values);

  emission->signal = signal;
  emission->n_values = n_values;
  for (guint i = 1; i < n_values; i++)
    g_value_copy (&values[i], g_value_init (&emission->values[i], G_VALUE_TYPE (&values[i])));
  return tray_deed_new (emit_again, emission, emission_free);
}

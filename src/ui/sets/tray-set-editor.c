#include "config.h"

#include "compat/tray-compat.h"
#include "sets/tray-hold-scrolling.h"
#include "sets/tray-set-editor.h"
#include "sets/tray-set-form.h"
#include "sets/tray-set-row.h"
#include "widgets/tray-context-menu.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 480
#define DIALOG_HEIGHT 620

/* GTK takes about a millisecond for each row, so a large set is listed a page at a time. */
#define ROWS_AT_A_TIME 30

struct _TraySetEditor
{
  AdwBin parent_instance;

  AdwToastOverlay *toast_overlay;
  GtkWidget *add_variable_button;
  GtkListBox *variable_list;
  GtkWidget *variable_more_button;
  GtkListBox *roll_list;
  GtkWidget *roll_more_button;
  GtkWidget *undo_button;
  GtkWidget *dialog;

  TraySets *sets;
  guint max_rows;
};

G_DEFINE_FINAL_TYPE (TraySetEditor, tray_set_editor, ADW_TYPE_BIN)

static GtkWidget *
get_row (GtkListBox *list, int index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (list, index));
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  const char *heading = tray_set_row_get_heading (TRAY_SET_ROW (row));
  GtkWidget *label = NULL;

  if (*heading != '\0')
    label = g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, "ellipsize",
                          PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ "heading", NULL },
                          NULL);
  gtk_list_box_row_set_header (row, label);
}

/* Rows stay where they are, and with them the focus: it is the entries that move. */
static void
update_list (TraySetEditor *self, TraySetKind kind, const DiceScope *variables)
{
  GtkListBox *list = kind == TRAY_SET_ROLL ? self->roll_list : self->variable_list;
  guint n_entries = tray_set_count (tray_sets_get_current (self->sets), kind);
  int n_rows = (int) MIN (n_entries, self->max_rows);
  GtkWidget *row;

  for (int i = 0; i < n_rows; i++)
    {
      if (get_row (list, i) == NULL)
        gtk_list_box_append (list, tray_set_row_new (self->sets, kind, i));
      tray_set_row_update (TRAY_SET_ROW (get_row (list, i)), variables);
    }
  while ((row = get_row (list, n_rows)) != NULL)
    {
      if (gtk_widget_get_state_flags (row) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_grab_focus (n_rows > 0 ? get_row (list, n_rows - 1) : self->undo_button);
      gtk_list_box_remove (list, row);
    }

  gtk_list_box_invalidate_headers (list);
  gtk_widget_set_visible (GTK_WIDGET (list), n_rows > 0);
  gtk_widget_set_visible (kind == TRAY_SET_ROLL ? self->roll_more_button
                                                : self->variable_more_button,
                          n_entries > self->max_rows);
}

static void
update (TraySetEditor *self)
{
  const TraySet *set = tray_sets_get_current (self->sets);
  g_autoptr (DiceScope) variables = NULL;

  if (set == NULL)
    {
      tray_dialog_close (GTK_WIDGET (self));
      return;
    }

  variables = tray_sets_create_scope (self->sets, set);
  g_object_set (self->dialog, "title", set->name, NULL);
  gtk_widget_set_sensitive (self->undo_button, tray_sets_can_undo (self->sets));
  update_list (self, TRAY_SET_VARIABLE, variables);
  update_list (self, TRAY_SET_ROLL, variables);
}

static void
show_more (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TraySetEditor *self = TRAY_SET_EDITOR (widget);

  self->max_rows += ROWS_AT_A_TIME;
  update (self);
}

static void
on_more_clicked (TraySetEditor *self, GtkWidget *button)
{
  GtkListBox *list = button == self->roll_more_button ? self->roll_list : self->variable_list;
  int first_new = (int) self->max_rows;

  show_more (GTK_WIDGET (self), NULL, NULL);
  if (get_row (list, first_new) != NULL)
    tray_focus_and_scroll_later (get_row (list, first_new));
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TraySetKind kind = g_str_equal (action, "editor.add-roll") ? TRAY_SET_ROLL : TRAY_SET_VARIABLE;

  tray_set_form_add_entry (widget, TRAY_SET_EDITOR (widget)->sets, kind, "");
}

/* The dialog may outlive its closing, and must not follow the set any longer. */
static void
tray_set_editor_unroot (GtkWidget *widget)
{
  TraySetEditor *self = TRAY_SET_EDITOR (widget);

  g_signal_handlers_disconnect_by_data (self->sets, self);

  GTK_WIDGET_CLASS (tray_set_editor_parent_class)->unroot (widget);
}

static void
tray_set_editor_class_init (TraySetEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unroot = tray_set_editor_unroot;

  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/sets/tray-set-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TraySetEditor, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, TraySetEditor, add_variable_button);
  gtk_widget_class_bind_template_child (widget_class, TraySetEditor, variable_list);
  gtk_widget_class_bind_template_child (widget_class, TraySetEditor, variable_more_button);
  gtk_widget_class_bind_template_child (widget_class, TraySetEditor, roll_list);
  gtk_widget_class_bind_template_child (widget_class, TraySetEditor, roll_more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);

  gtk_widget_class_install_action (widget_class, "editor.show-more", NULL, show_more);
  gtk_widget_class_install_action (widget_class, "editor.add-variable", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "editor.add-roll", NULL, on_add);
}

static gboolean
on_escape_key (GtkWidget *page, GVariant *arguments, gpointer user_data)
{
  tray_dialog_close (page);
  return TRUE;
}

static void
tray_set_editor_init (TraySetEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->max_rows = ROWS_AT_A_TIME;
  gtk_list_box_set_header_func (self->roll_list, update_header, NULL, NULL);

  /* Or else the overlay would take the key to dismiss a toast. */
  tray_widget_add_shortcut (adw_toast_overlay_get_child (self->toast_overlay), "Escape",
                            on_escape_key, NULL);
}

static gboolean
on_undo_key (GtkWidget *dialog, GVariant *arguments, gpointer sets)
{
  tray_sets_undo (sets);
  return TRUE;
}

static void
add_undo (TraySetEditor *self)
{
  self->undo_button = gtk_button_new_from_icon_name ("edit-undo-symbolic");
  gtk_widget_set_tooltip_text (self->undo_button, _ ("Undo Last Change"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->undo_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Undo Last Change"), -1);
  g_signal_connect_object (self->undo_button, "clicked", G_CALLBACK (tray_sets_undo), self->sets,
                           G_CONNECT_SWAPPED);
  adw_header_bar_pack_start (tray_dialog_get_header_bar (self->dialog), self->undo_button);
  tray_widget_add_shortcut (self->dialog, "<Control>z", on_undo_key, self->sets);
}

TraySetEditor *
tray_set_editor_present (GtkWidget *parent, TraySets *sets)
{
  TraySetEditor *self = g_object_new (TRAY_TYPE_SET_EDITOR, NULL);

  self->sets = sets;
  self->dialog = tray_dialog_new ("", GTK_WIDGET (self), DIALOG_WIDTH, DIALOG_HEIGHT);
  add_undo (self);
  update (self);
  /* Not on Undo, where a second Enter would take back the last change. */
  tray_dialog_set_focus (self->dialog, self->add_variable_button);
  tray_dialog_present (self->dialog, parent);
  g_signal_connect_object (sets, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}

void
tray_set_editor_add_toast (TraySetEditor *self, AdwToast *toast)
{
  tray_toast_overlay_add (self->toast_overlay, toast);
}

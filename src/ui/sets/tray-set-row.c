#include "config.h"

#include "compat/tray-compat.h"
#include "sets/tray-hold-scrolling.h"
#include "sets/tray-set-edits.h"
#include "sets/tray-set-form.h"
#include "sets/tray-set-row.h"
#include "sets/tray-set-validate.h"
#include "widgets/tray-menu-button.h"

#include <glib/gi18n.h>

/* A variable within this has a stepper, whose label it fits. */
#define MAX_STEPPED 9999

/* About as much of a value as a row can show. Pango is slow to wrap more. */
#define MAX_SUBTITLE_LENGTH 120

struct _TraySetRow
{
  AdwActionRow parent_instance;

  GtkWidget *error_icon;
  GtkWidget *stepper;
  GtkWidget *decrease_button;
  GtkLabel *number_label;
  GtkWidget *increase_button;
  GtkMenuButton *menu_button;
  GMenuModel *menu;

  TraySets *sets;
  TraySetKind kind;
  guint position;
  char *heading;
};

G_DEFINE_FINAL_TYPE (TraySetRow, tray_set_row, ADW_TYPE_ACTION_ROW)

static const TraySetEntry *
get_entry (TraySetRow *self)
{
  return tray_set_get (tray_sets_get_current (self->sets), self->kind, self->position);
}

static void
edit (TraySetRow *self)
{
  tray_set_form_edit_entry (GTK_WIDGET (self), self->sets, self->kind, self->position);
}

/* The focus keeps its place when entries move, so it has to be brought along. */
static void
move_to (TraySetRow *self, guint position)
{
  GtkListBox *list = GTK_LIST_BOX (gtk_widget_get_parent (GTK_WIDGET (self)));
  GtkListBoxRow *row;

  if (gtk_list_box_get_row_at_index (list, (int) position) == NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.show-more", NULL);
  tray_sets_move_entry (self->sets, self->kind, self->position, position);
  row = gtk_list_box_get_row_at_index (list, (int) position);
  if (TRAY_IS_SET_ROW (row))
    tray_focus_and_scroll_later (GTK_WIDGET (row));
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TraySetRow *self = TRAY_SET_ROW (widget);

  gtk_menu_button_popdown (self->menu_button);
  if (g_str_equal (action, "row.edit"))
    edit (self);
  else if (g_str_equal (action, "row.move-up"))
    move_to (self, self->position - 1);
  else if (g_str_equal (action, "row.move-down"))
    move_to (self, self->position + 1);
  else if (g_str_equal (action, "row.duplicate"))
    tray_sets_duplicate_entry (self->sets, self->kind, self->position);
  else
    tray_sets_delete_entry (self->sets, self->kind, self->position);
}

static gboolean
read_stepped_number (TraySetRow *self, gint64 *number)
{
  return self->kind == TRAY_SET_VARIABLE &&
         g_ascii_string_to_signed (get_entry (self)->value, 10, -MAX_STEPPED, MAX_STEPPED, number,
                                   NULL);
}

static void
on_step (GtkWidget *widget, const char *action, GVariant *step)
{
  TraySetRow *self = TRAY_SET_ROW (widget);
  g_autoptr (TraySet) set = tray_sets_draft_current (self->sets);
  g_autofree char *value = NULL;
  gint64 number;

  if (!read_stepped_number (self, &number))
    return;

  value = g_strdup_printf ("%" G_GINT64_FORMAT, number + g_variant_get_int32 (step));
  tray_set_replace (set, self->kind, self->position, get_entry (self)->name, value);
  tray_sets_put (self->sets, set, NULL);
  tray_announce (widget, value);
}

static GdkContentProvider *
on_drag_prepare (TraySetRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (self));

  gtk_drag_source_set_icon (source, picture, (int) x, (int) y);
  return gdk_content_provider_new_typed (TRAY_TYPE_SET_ROW, self);
}

static gboolean
on_drop (TraySetRow *self, const GValue *value)
{
  TraySetRow *dragged = g_value_get_object (value);

  if (dragged == self || dragged->kind != self->kind)
    return FALSE;
  move_to (dragged, self->position);
  return TRUE;
}

static void
tray_set_row_finalize (GObject *object)
{
  g_free (TRAY_SET_ROW (object)->heading);

  G_OBJECT_CLASS (tray_set_row_parent_class)->finalize (object);
}

static void
tray_set_row_class_init (TraySetRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tray_set_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/sets/tray-set-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TraySetRow, error_icon);
  gtk_widget_class_bind_template_child (widget_class, TraySetRow, stepper);
  gtk_widget_class_bind_template_child (widget_class, TraySetRow, decrease_button);
  gtk_widget_class_bind_template_child (widget_class, TraySetRow, number_label);
  gtk_widget_class_bind_template_child (widget_class, TraySetRow, increase_button);
  gtk_widget_class_bind_template_child (widget_class, TraySetRow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TraySetRow, menu);
  gtk_widget_class_bind_template_callback (widget_class, edit);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepare);

  gtk_widget_class_install_action (widget_class, "row.edit", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "row.move-up", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "row.move-down", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "row.duplicate", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "row.delete", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "row.step", "i", on_step);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "row.move-up", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "row.move-down",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "row.delete", NULL);
}

static void
tray_set_row_init (TraySetRow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (TRAY_TYPE_SET_ROW, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->number_label), GTK_TEXT_DIR_LTR);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
tray_set_row_new (TraySets *sets, TraySetKind kind, guint position)
{
  TraySetRow *self = g_object_new (TRAY_TYPE_SET_ROW, NULL);

  self->sets = sets;
  self->kind = kind;
  self->position = position;
  return GTK_WIDGET (self);
}

const char *
tray_set_row_get_heading (TraySetRow *self)
{
  return self->heading != NULL ? self->heading : "";
}

static void
set_accessible_name (GtkWidget *widget, const char *format, const char *title)
{
  g_autofree char *name = g_strdup_printf (format, title);

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
set_title (TraySetRow *self, const char *name)
{
  g_autofree char *title = g_strconcat (self->kind == TRAY_SET_VARIABLE ? "@" : "", name, NULL);
  /* Translators: %s is the name of a roll or a variable. */
  g_autofree char *menu_name = g_strdup_printf (_ ("Menu for %s"), title);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  /* Translators: %s is a variable, such as “@dex”. */
  set_accessible_name (self->decrease_button, _ ("Decrease %s"), title);
  /* Translators: %s is a variable, such as “@dex”. */
  set_accessible_name (self->increase_button, _ ("Increase %s"), title);
  tray_menu_button_set_up (self->menu_button, menu_name, self->menu);
}

void
tray_set_row_update (TraySetRow *self, const DiceScope *variables)
{
  guint n_entries = tray_set_count (tray_sets_get_current (self->sets), self->kind);
  const TraySetEntry *entry = get_entry (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) line = tray_set_parse_entry (self->kind, entry, variables, &error);
  g_autofree char *value = tray_set_shorten_name (entry->value, MAX_SUBTITLE_LENGTH);
  g_autofree char *subtitle = g_strjoin ("\n", value, line == NULL ? error->message : NULL, NULL);
  gboolean has_stepper = read_stepped_number (self, NULL);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.move-up", self->position > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.move-down",
                                 self->position + 1 < n_entries);

  g_free (self->heading);
  self->heading = g_strdup (entry->heading);

  set_title (self, entry->name);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), has_stepper ? "" : subtitle);
  gtk_label_set_text (self->number_label, has_stepper ? value : "");
  gtk_widget_set_visible (self->stepper, has_stepper);
  gtk_widget_set_visible (self->error_icon, line == NULL);
}

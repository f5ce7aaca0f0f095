#include "config.h"

#include "history/tray-history-row.h"

#include "history/tray-history-totals.h"
#include "history/tray-history-words.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-context-menu.h"
#include "widgets/tray-style.h"

#include <glib/gi18n.h>

#define DETAILS_RESOURCE APP_RESOURCE_PATH "/history/tray-history-details.ui"

/* On the entry, because rows are reused. */
#define IS_OPEN_KEY "tray-is-open"

struct _TrayHistoryRow
{
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkBox *sheet;
  GtkBox *summary;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *remark;

  /* Each is built when it is needed, since a list holds two hundred rows. */
  GtkWidget *totals;
  GtkWidget *lineage;
  GtkWidget *details;
  GtkWidget *menu;

  TraySession *session;
  TrayHistoryEntry *entry;
  /* NULL if the entry is damaged. */
  DiceLineOutcome *outcome;
};

G_DEFINE_FINAL_TYPE (TrayHistoryRow, tray_history_row, GTK_TYPE_BOX)

static guint delete_signal;

static void
remove_from_box (GtkWidget *widget)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (widget)), widget);
}

void
tray_history_row_update_heading (TrayHistoryRow *self)
{
  gboolean starts_day = self->entry != NULL && tray_history_entry_starts_day (self->entry);
  g_autoptr (GDateTime) time = NULL;
  g_autofree char *day = NULL;

  tray_widget_set_css_class (GTK_WIDGET (self), "starts-day", starts_day);
  tray_widget_set_css_class (GTK_WIDGET (self), "ends-day",
                             self->entry != NULL && tray_history_entry_ends_day (self->entry));
  gtk_widget_set_visible (GTK_WIDGET (self->heading), starts_day);
  if (!starts_day)
    return;

  time = tray_history_entry_dup_time (self->entry);
  day = tray_history_dup_day (time);
  gtk_label_set_label (self->heading, day);
}

static void
show_lineage (TrayHistoryRow *self)
{
  g_autofree char *text = tray_history_dup_lineage (self->outcome);

  if (text == NULL)
    return;
  self->lineage = g_object_new (
      GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
      (const char *[]){ "lineage", "caption-heading", "accent", NULL }, NULL);
  gtk_label_set_xalign (GTK_LABEL (self->lineage), 0);
  gtk_box_append (self->sheet, self->lineage);
}

static char *
dup_title (TrayHistoryRow *self)
{
  return tray_history_dup_title (self->outcome != NULL ? tray_history_get_name (self->outcome)
                                                       : NULL,
                                 tray_history_entry_get_line (self->entry));
}

static gboolean
is_open (TrayHistoryRow *self)
{
  return g_object_get_data (G_OBJECT (self->entry), IS_OPEN_KEY) != NULL;
}

/* The list's own item has the focus, so that is what a screen reader reads. */
static void
describe_item (TrayHistoryRow *self)
{
  GtkAccessible *item = GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self)));
  g_autofree char *title = dup_title (self);
  g_autoptr (GString) name = g_string_new (title);

  if (self->outcome != NULL)
    tray_history_append_speech (name, self->outcome);
  gtk_accessible_update_property (item, GTK_ACCESSIBLE_PROPERTY_LABEL, name->str, -1);
  gtk_accessible_update_state (item, GTK_ACCESSIBLE_STATE_EXPANDED, is_open (self), -1);
}

static void
append_details (TrayHistoryRow *self, DiceText *text)
{
  if (self->outcome != NULL)
    tray_history_append_details (text, self->outcome);
  else
    dice_text_append (text, tray_history_entry_get_line (self->entry));
}

static void
show_details (TrayHistoryRow *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (DETAILS_RESOURCE);
  g_autoptr (DiceText) text = dice_text_new ();
  GtkLabel *breakdown = GTK_LABEL (gtk_builder_get_object (builder, "breakdown"));

  append_details (self, text);
  tray_label_set_dice_text (breakdown, text);
  tray_label_keep_left_to_right (breakdown);
  self->details = GTK_WIDGET (gtk_builder_get_object (builder, "details"));
  gtk_box_append (self->sheet, self->details);
}

void
tray_history_row_toggle_details (TrayHistoryRow *self)
{
  if (self->details != NULL)
    g_clear_pointer (&self->details, remove_from_box);
  else
    show_details (self);
  g_object_set_data (G_OBJECT (self->entry), IS_OPEN_KEY,
                     self->details != NULL ? self->entry : NULL);
  describe_item (self);
}

static void
show_entry (TrayHistoryRow *self)
{
  const DiceLineOutcome *outcome = self->outcome;
  g_autoptr (DiceText) subtitle = dice_text_new ();
  g_autofree char *title = dup_title (self);
  g_autofree char *remark = NULL;
  gboolean is_beside;

  if (outcome != NULL)
    {
      tray_history_append_subtitle (subtitle, outcome);
      if (outcome->n_results == 1)
        remark = tray_history_dup_remark (&outcome->results[0]);
      self->totals = tray_history_totals_new (outcome, &is_beside);
      gtk_box_append (is_beside ? self->summary : self->sheet, self->totals);
      show_lineage (self);
    }
  else
    dice_text_append (subtitle, _ ("The record of this roll is damaged"));

  gtk_label_set_label (self->title, title);
  tray_label_set_dice_text (self->subtitle, subtitle);
  gtk_label_set_label (self->remark, remark);
  gtk_widget_set_visible (GTK_WIDGET (self->remark), remark != NULL);
  if (is_open (self))
    show_details (self);
}

static void
remove_extras (TrayHistoryRow *self)
{
  g_clear_pointer (&self->totals, remove_from_box);
  g_clear_pointer (&self->lineage, remove_from_box);
  g_clear_pointer (&self->details, remove_from_box);
  g_clear_pointer (&self->menu, tray_context_menu_remove);
}

static void
forget_entry (TrayHistoryRow *self)
{
  if (self->entry != NULL)
    g_signal_handlers_disconnect_by_data (self->entry, self);
  g_clear_object (&self->entry);
  g_clear_pointer (&self->outcome, dice_line_outcome_unref);
}

void
tray_history_row_set_entry (TrayHistoryRow *self, TrayHistoryEntry *entry)
{
  static const char *const need_outcome[] = { "row.roll-again", "row.recall", "row.save",
                                              "row.copy", "row.copy-markdown" };

  forget_entry (self);
  remove_extras (self);
  if (entry == NULL)
    return;

  self->entry = g_object_ref (entry);
  self->outcome = tray_history_entry_dup_outcome (entry);
  g_signal_connect_swapped (entry, "moved", G_CALLBACK (tray_history_row_update_heading), self);
  for (gsize i = 0; i < G_N_ELEMENTS (need_outcome); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), need_outcome[i], self->outcome != NULL);
  tray_history_row_update_heading (self);
  show_entry (self);
  describe_item (self);
}

TrayHistoryEntry *
tray_history_row_get_entry (TrayHistoryRow *self)
{
  return self->entry;
}

void
tray_history_row_show_menu (TrayHistoryRow *self, double x, double y)
{
  if (self->menu == NULL)
    {
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (DETAILS_RESOURCE);

      self->menu =
          gtk_popover_menu_new_from_model (G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
      gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
      gtk_widget_set_halign (self->menu, GTK_ALIGN_START);
      gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
      tray_context_menu_guard_closing (self->menu);
    }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static gboolean
tray_history_row_query_tooltip (GtkWidget *widget,
                                int x,
                                int y,
                                gboolean by_keyboard,
                                GtkTooltip *tooltip)
{
  TrayHistoryRow *self = TRAY_HISTORY_ROW (widget);
  g_autoptr (DiceText) text = dice_text_new ();

  /* An open row shows the same already, and a menu would be covered. */
  if (self->entry == NULL || self->details != NULL ||
      (self->menu != NULL && gtk_widget_get_visible (self->menu)))
    return FALSE;

  append_details (self, text);
  tray_tooltip_set_dice_text (tooltip, text);
  return TRUE;
}

static void
roll_again (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tray_session_roll_again (TRAY_HISTORY_ROW (widget)->session, TRAY_HISTORY_ROW (widget)->outcome);
}

static void
recall (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tray_session_recall (TRAY_HISTORY_ROW (widget)->session, TRAY_HISTORY_ROW (widget)->entry);
}

static void
edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayHistoryRow *self = TRAY_HISTORY_ROW (widget);

  tray_session_edit_line (self->session, tray_history_entry_get_line (self->entry));
}

static void
save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayHistoryRow *self = TRAY_HISTORY_ROW (widget);
  /* In another set, the names in its line would mean something else. */
  g_autoptr (DiceCommand) command =
      dice_line_outcome_resolve_again (self->outcome, tray_session_get_scope (self->session), NULL);

  tray_session_save_roll (self->session, command != NULL ? command->text : self->outcome->expanded,
                          tray_history_get_name (self->outcome));
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayHistoryRow *self = TRAY_HISTORY_ROW (widget);

  tray_copy_outcome (widget, self->outcome, "",
                     g_str_equal (action, "row.copy") ? DICE_MARKUP_PLAIN : DICE_MARKUP_MARKDOWN);
  tray_session_show_toast (self->session, _ ("Copied to clipboard"));
}

static void
ask_to_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, delete_signal, 0, TRAY_HISTORY_ROW (widget)->entry);
}

static void
tray_history_row_dispose (GObject *object)
{
  TrayHistoryRow *self = TRAY_HISTORY_ROW (object);

  forget_entry (self);
  remove_extras (self);

  G_OBJECT_CLASS (tray_history_row_parent_class)->dispose (object);
}

static void
tray_history_row_class_init (TrayHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_history_row_dispose;
  widget_class->query_tooltip = tray_history_row_query_tooltip;

  delete_signal = g_signal_new ("delete", TRAY_TYPE_HISTORY_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, TRAY_TYPE_HISTORY_ENTRY);

  gtk_widget_class_install_action (widget_class, "row.roll-again", NULL, roll_again);
  gtk_widget_class_install_action (widget_class, "row.recall", NULL, recall);
  gtk_widget_class_install_action (widget_class, "row.edit", NULL, edit);
  gtk_widget_class_install_action (widget_class, "row.save", NULL, save);
  gtk_widget_class_install_action (widget_class, "row.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "row.copy-markdown", NULL, copy);
  gtk_widget_class_install_action (widget_class, "row.delete", NULL, ask_to_delete);

  gtk_widget_class_set_css_name (widget_class, "historyrow");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_RESOURCE_PATH "/history/tray-history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryRow, heading);
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryRow, sheet);
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryRow, summary);
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryRow, title);
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, TrayHistoryRow, remark);
}

static void
tray_history_row_init (TrayHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tray_label_keep_left_to_right (self->title);
  tray_label_keep_left_to_right (self->subtitle);
}

GtkWidget *
tray_history_row_new (TraySession *session)
{
  TrayHistoryRow *self = g_object_new (TRAY_TYPE_HISTORY_ROW, NULL);

  self->session = session;
  return GTK_WIDGET (self);
}

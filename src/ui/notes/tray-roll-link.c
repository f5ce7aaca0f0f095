#include "config.h"

#include "notes/tray-roll-link.h"

#include "notes/tray-page-tables.h"
#include "notes/tray-table-menu.h"
#include "text/dice-game-words.h"
#include "text/dice-reading.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-context-menu.h"
#include "widgets/tray-variants.h"

#include <glib/gi18n.h>

struct _TrayRollLink
{
  GtkButton parent_instance;

  const DiceFind *find;
  /* NULL for a roll that has a fault, and for a table's die. */
  DiceCommand *command;
  /* Its tooltip would hide the rows that it draws. */
  gboolean was_clicked;
  /* Built when it is first opened. */
  GtkWidget *menu;
};

G_DEFINE_FINAL_TYPE (TrayRollLink, tray_roll_link, GTK_TYPE_BUTTON)

static guint variant_signal;

static void
append_line (DiceText *text, const char *line)
{
  if (line == NULL)
    return;
  if (text->string->len > 0)
    dice_text_append (text, "\n");
  dice_text_append (text, line);
}

static void
append_table (DiceText *text, const DiceTable *table)
{
  /* Translators: a die, such as “1d8”, and how many rows its table has */
  g_autofree char *summary =
      g_strdup_printf (ngettext ("Roll %s on this table of %u row",
                                 "Roll %s on this table of %u rows", table->n_rows),
                       table->roll, table->n_rows);
  g_autofree char *faults = tray_page_table_describe_faults (table);

  append_line (text, summary);
  append_line (text, faults);
}

static void
append_meaning (DiceText *text, TrayRollLink *self, gboolean with_odds)
{
  const DiceFind *find = self->find;
  const DiceCommand *line = self->command;
  g_autofree char *reading = NULL;
  g_autofree char *odds = NULL;

  if (find->error != NULL)
    append_line (text, find->error->message);
  if (find->table != NULL)
    append_table (text, find->table);
  if (line == NULL)
    return;

  reading = dice_read_command (line);
  append_line (text, reading);
  if (with_odds && line->n_rolls == 1)
    odds = dice_describe_odds_quickly (&line->rolls[0]);
  append_line (text, odds);
  for (const char *const *hint = line->rolls[0].hints; *hint != NULL; hint++)
    append_line (text, *hint);
  if (find->is_partial)
    append_line (text, _ ("The note may change this roll. The marked part is rolled as written."));
}

static gboolean
has_variants (TrayRollLink *self)
{
  g_autofree char *advantage = NULL;
  g_autofree char *critical = NULL;

  if (self->command == NULL)
    return FALSE;
  advantage = dice_command_rewrite (self->command, DICE_REWRITE_ADVANTAGE);
  critical = dice_command_rewrite (self->command, DICE_REWRITE_CRITICAL);
  return advantage != NULL || critical != NULL;
}

static void
on_variant (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayRollLink *self = TRAY_ROLL_LINK (widget);
  const TrayVariant *variant = tray_variant_find (action);
  g_autofree char *line = dice_command_rewrite (self->command, variant->rewrite);
  g_autofree char *name = tray_variant_write_name (
      variant, self->find->name != NULL ? self->find->name : self->find->roll);

  g_signal_emit (self, variant_signal, 0, line, name);
}

static GMenuModel *
create_variants (TrayRollLink *self)
{
  GMenu *menu = g_menu_new ();

  g_menu_append (menu, _ ("_Advantage"), "roll.advantage");
  g_menu_append (menu, _ ("_Disadvantage"), "roll.disadvantage");
  g_menu_append (menu, _ ("_Critical"), "roll.critical");
  tray_variants_enable (GTK_WIDGET (self), self->command);
  return G_MENU_MODEL (menu);
}

static void
build_menu (TrayRollLink *self)
{
  g_autoptr (GMenuModel) menu = self->find->table != NULL
                                    ? tray_table_menu_new (self->find->table, 0)
                                    : create_variants (self);

  self->menu = gtk_popover_menu_new_from_model (menu);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  tray_context_menu_guard_closing (self->menu);
  g_signal_connect_swapped (self->menu, "closed", G_CALLBACK (gtk_widget_grab_focus), self);
}

static void
open_menu (GtkWidget *widget)
{
  TrayRollLink *self = TRAY_ROLL_LINK (widget);

  if (self->menu == NULL)
    build_menu (self);
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static gboolean
tray_roll_link_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  TrayRollLink *self = TRAY_ROLL_LINK (widget);
  g_autoptr (DiceText) text = dice_text_new ();

  if (self->was_clicked)
    return FALSE;

  if (self->find->name != NULL)
    dice_text_append_styled (text, self->find->name, DICE_STYLE_STRONG);
  append_meaning (text, self, TRUE);
  if (self->find->table != NULL || has_variants (self))
    {
      dice_text_append (text, "\n");
      dice_text_append_styled (text,
                               self->find->table != NULL
                                   ? _ ("Right-click or hold for other ways to draw.")
                                   : _ ("Right-click or hold for advantage and more."),
                               DICE_STYLE_LABEL);
    }
  tray_tooltip_set_dice_text (tooltip, text);
  return self->menu == NULL || !gtk_widget_get_visible (self->menu);
}

static void
tray_roll_link_unmap (GtkWidget *widget)
{
  TrayRollLink *self = TRAY_ROLL_LINK (widget);

  if (self->menu != NULL)
    g_signal_handlers_disconnect_by_data (self->menu, self);
  g_clear_pointer (&self->menu, tray_context_menu_remove);

  GTK_WIDGET_CLASS (tray_roll_link_parent_class)->unmap (widget);
}

static void
tray_roll_link_clicked (GtkButton *button)
{
  TRAY_ROLL_LINK (button)->was_clicked = TRAY_ROLL_LINK (button)->find->table != NULL;
}

static void
tray_roll_link_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  if (!(gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT))
    TRAY_ROLL_LINK (widget)->was_clicked = FALSE;

  GTK_WIDGET_CLASS (tray_roll_link_parent_class)->state_flags_changed (widget, previous);
}

static void
tray_roll_link_finalize (GObject *object)
{
  g_clear_pointer (&TRAY_ROLL_LINK (object)->command, dice_command_unref);

  G_OBJECT_CLASS (tray_roll_link_parent_class)->finalize (object);
}

static void
tray_roll_link_class_init (TrayRollLinkClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tray_roll_link_finalize;
  GTK_BUTTON_CLASS (klass)->clicked = tray_roll_link_clicked;
  widget_class->state_flags_changed = tray_roll_link_state_flags_changed;
  widget_class->unmap = tray_roll_link_unmap;
  widget_class->query_tooltip = tray_roll_link_query_tooltip;

  variant_signal = g_signal_new ("variant", TRAY_TYPE_ROLL_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);

  tray_variants_install (widget_class, on_variant);
}

static void
tray_roll_link_init (TrayRollLink *self)
{
  tray_context_menu_add_triggers (GTK_WIDGET (self), open_menu);
}

GtkWidget *
tray_roll_link_new (const DiceFind *find, DiceScope *scope, const char *text)
{
  GtkWidget *link = g_object_new (TRAY_TYPE_ROLL_LINK, NULL);
  TrayRollLink *self = TRAY_ROLL_LINK (link);
  g_autoptr (DiceText) meaning = dice_text_new ();

  self->find = find;
  if (find->error == NULL && find->table == NULL)
    self->command = dice_command_resolve_saved (find->roll, scope, NULL);
  gtk_widget_add_css_class (link, "roll-link");
  if (find->error != NULL)
    gtk_widget_add_css_class (link, "error");
  else
    gtk_widget_add_css_class (link, find->kind == DICE_KIND_COUNT ? "success" : "accent");

  gtk_widget_set_cursor_from_name (link, "pointer");
  gtk_widget_set_has_tooltip (link, TRUE);

  append_line (meaning, find->name);
  append_meaning (meaning, self, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (link), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, meaning->string->str, -1);
  return link;
}

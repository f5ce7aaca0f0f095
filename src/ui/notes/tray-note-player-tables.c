#include "config.h"

#include "notes/tray-note-player-private.h"

#include "notes/tray-table-menu.h"
#include "odds/dice-odds-words.h"
#include "tables/dice-table-index.h"
#include "tables/dice-table-odds.h"
#include "widgets/tray-context-menu.h"

#include <glib/gi18n.h>

/* The tables of a page: drawing from them, their menus, and the chance of a row. */

void
tray_note_player_draw (TrayNotePlayer *self,
                       const DiceTable *table,
                       DiceDrawOptions options,
                       TrayPageRange anchor)
{
  DiceAdjustment steppers = tray_session_use_steppers (self->session);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) command = NULL;

  options.modifier = steppers.bonus;
  if (options.repeats == 0)
    options.repeats = steppers.repeats;
  command =
      dice_command_new_for_table (table, &options, tray_session_get_scope (self->session), &error);
  tray_note_player_roll (self, command, error, NULL, table, anchor);
}

static void
activate_draw (GtkWidget *widget, const char *action, GVariant *target)
{
  TrayNotePlayer *self = TRAY_NOTE_PLAYER (widget);
  DiceDrawOptions options;
  const DiceTable *table = tray_table_menu_read (self->page->tables, target, &options);

  tray_note_player_draw (self, table, options, (TrayPageRange){ 0 });
}

/* The page's table that a result of a typed line came from, if its name leaves no doubt. */
static const DiceTable *
find_drawn_table (TrayNotePlayer *self, const DiceTableResult *drawn)
{
  DiceTableIndex *index = dice_scope_get_tables (tray_session_get_scope (self->session));

  for (guint i = 0; i < self->page->tables->n_tables; i++)
    {
      const DiceTable *table = &self->page->tables->tables[i];

      if (table->is_random && g_str_equal (table->name, drawn->table) &&
          g_strcmp0 (dice_table_index_get_name (index, table), drawn->table) == 0)
        return table;
    }
  return NULL;
}

/* The whole row, or its cell if only one column was drawn. */
static DiceSpan
find_drawn_span (const DiceTable *table, const DiceTableResult *drawn, guint index)
{
  const DiceTableRow *row = &table->rows[drawn->rows[index]];
  DiceSpan cell = { 0 };
  guint n_matches = 0;

  for (guint i = 0; table->n_columns > 1 && drawn->n_cells == 1 && i < table->n_columns; i++)
    if (g_str_equal (table->columns[i].text, drawn->cells[0].column))
      {
        cell = row->cells[i].span;
        n_matches++;
      }
  return n_matches == 1 && cell.end > cell.start ? cell : row->span;
}

TrayPageRange
tray_note_player_highlight (TrayNotePlayer *self,
                            const DiceLineOutcome *outcome,
                            const DiceTable *table)
{
  g_autoptr (GArray) rows = g_array_new (TRUE, TRUE, sizeof (TrayPageRange));

  for (guint i = 0; self->page != NULL && i < outcome->n_results; i++)
    {
      const DiceTableResult *drawn = outcome->results[i].table;
      const DiceTable *source =
          table == NULL && drawn != NULL ? find_drawn_table (self, drawn) : table;

      for (guint j = 0; drawn != NULL && source != NULL && j < drawn->n_rows; j++)
        if (drawn->rows[j] < source->n_rows)
          {
            TrayPageRange row =
                tray_note_page_locate (self->page, find_drawn_span (source, drawn, j));

            g_array_append_val (rows, row);
          }
    }

  tray_note_text_set_highlights (self->text, rows);
  return g_array_index (rows, TrayPageRange, 0);
}

static gboolean
hit_table (TrayNotePlayer *self, double x, double y, TrayTableHit *hit)
{
  int offset = tray_note_text_get_offset_at (self->text, (int) x, (int) y);

  return self->page != NULL && offset >= 0 && tray_note_page_find_table (self->page, offset, hit);
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  TrayNotePlayer *self = TRAY_NOTE_PLAYER (widget);
  g_autofree double *chances = NULL;
  g_autofree char *chance = NULL;
  g_autofree char *keys = NULL;
  g_autofree char *text = NULL;
  TrayTableHit hit;
  GdkRectangle area;

  /* GTK asks here too where a roll has no tooltip. */
  if (by_key || gtk_widget_pick (widget, x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self->text) ||
      (self->table_menu != NULL && gtk_widget_get_visible (self->table_menu)))
    return FALSE;
  if (!hit_table (self, x, y, &hit) || hit.row == NULL || !hit.table->is_random)
    return FALSE;

  chances = dice_table_compute_chances (hit.table, 0);
  chance = dice_format_percent (chances[hit.row - hit.table->rows]);
  keys = dice_table_format_range (hit.row->low, hit.row->high);
  /* Translators: the chance of a table's row, as in “3–5 on 1d6: 50%” */
  text = g_strdup_printf (_ ("%s on %s: %s"), keys, hit.table->roll, chance);
  gtk_tooltip_set_text (tooltip, text);

  area = tray_note_text_locate_row (self->text, tray_note_page_locate (self->page, hit.row->span));
  if (gdk_rectangle_contains_point (&area, x, y))
    gtk_tooltip_set_tip_area (tooltip, &area);
  return TRUE;
}

void
tray_note_player_close_table_menu (TrayNotePlayer *self)
{
  if (self->table_menu != NULL)
    g_signal_handlers_disconnect_by_data (self->table_menu, self);
  g_clear_pointer (&self->table_menu, tray_context_menu_remove);
}

static void
open_menu (TrayNotePlayer *self, GMenuModel *model, GdkRectangle target)
{
  tray_note_player_close_table_menu (self);
  self->table_menu = gtk_popover_menu_new_from_model (model);
  gtk_widget_set_parent (self->table_menu, GTK_WIDGET (self));
  tray_context_menu_guard_closing (self->table_menu);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->table_menu), &target);
  g_signal_connect_swapped (self->table_menu, "closed", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_popover_popup (GTK_POPOVER (self->table_menu));
}

/* With a selection, the text's own menu is the one that is wanted. */
static gboolean
has_selection (TrayNotePlayer *self)
{
  return gtk_text_buffer_get_has_selection (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text)));
}

static void
on_long_press (GtkGesture *gesture, double x, double y, TrayNotePlayer *self)
{
  g_autoptr (GMenuModel) model = NULL;
  TrayTableHit hit;

  if (has_selection (self) || !hit_table (self, x, y, &hit))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  model = tray_table_menu_new (hit.table, hit.column);
  open_menu (self, model, (GdkRectangle){ (int) x, (int) y, 1, 1 });
}

static void
on_right_click (GtkGesture *gesture, int n_presses, double x, double y, TrayNotePlayer *self)
{
  on_long_press (gesture, x, y, self);
}

/* The text has no cursor, so the key offers every table in sight. */
static gboolean
on_menu_key (GtkWidget *text, GVariant *arguments, gpointer user_data)
{
  TrayNotePlayer *self = user_data;
  g_autoptr (GMenuModel) model = NULL;
  TrayPlace place = tray_note_text_get_place (self->text);
  const DiceTable *first = NULL;
  guint n_tables = 0;

  for (guint i = 0; self->page != NULL && i < self->page->tables->n_tables; i++)
    {
      const DiceTable *table = &self->page->tables->tables[i];
      TrayPageRange range = tray_note_page_locate (self->page, table->span);

      if (range.end <= place.top || range.start > place.bottom)
        continue;
      first = first != NULL ? first : table;
      n_tables = table - first + 1;
    }
  if (n_tables == 0 || has_selection (self))
    return FALSE;

  model = tray_table_menu_new_for_all (first, n_tables);
  open_menu (self, model, (GdkRectangle){ 0, 0, gtk_widget_get_width (text), 1 });
  return TRUE;
}

void
tray_note_player_install_tables (GtkWidgetClass *widget_class)
{
  widget_class->query_tooltip = query_tooltip;
  gtk_widget_class_install_action (widget_class, TRAY_TABLE_ACTION, TRAY_TABLE_ACTION_TYPE,
                                   activate_draw);
}

static void
add_to_text (TrayNotePlayer *self, gpointer controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->text), controller);
}

void
tray_note_player_init_tables (TrayNotePlayer *self)
{
  GtkGesture *right_click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkGesture *long_press = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);
  GtkEventController *keys =
      tray_widget_add_shortcut (GTK_WIDGET (self->text), "Menu|<Shift>F10", on_menu_key, self);

  g_signal_connect (right_click, "pressed", G_CALLBACK (on_right_click), self);
  g_signal_connect (long_press, "pressed", G_CALLBACK (on_long_press), self);
  add_to_text (self, right_click);
  add_to_text (self, long_press);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

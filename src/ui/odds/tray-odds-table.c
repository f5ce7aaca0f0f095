#include "config.h"

#include "odds/tray-odds-table.h"

#include "odds/tray-odds-plot.h"
#include "widgets/tray-chances.h"

#include <glib/gi18n.h>

/* Enough for every face of a d100. */
#define MAX_ROWS 100

#define MAX_HEADING 10

/* The column of results. The others have the number of their series. */
#define RESULTS TRAY_ODDS_N_SERIES

typedef struct
{
  guint series;
  GtkColumnViewColumn *column;
  /* One for each row; none while its series is not there. */
  GPtrArray *texts;
  /* The GtkListItems that are bound. */
  GPtrArray *cells;
} Column;

struct _TrayOddsTable
{
  AdwBin parent_instance;

  TrayOddsModel *model;
  /* Blank items, one for each bin. They stay while the numbers change, and so do their widgets. */
  GtkStringList *rows;
  Column columns[TRAY_ODDS_N_SERIES + 1];
};

G_DEFINE_FINAL_TYPE (TrayOddsTable, tray_odds_table, ADW_TYPE_BIN)

static char *
format_results (TrayOddsTable *self, const GArray *bins, guint row)
{
  g_autofree char *text =
      dice_bin_format (&g_array_index (bins, DiceBin, row), tray_odds_model_get_mode (self->model));
  double total;

  if (tray_odds_model_get_rolled (self->model, &total) && dice_bins_find (bins, total) == (int) row)
    /* Translators: marks the row of a table that holds the last roll; %s is a number. */
    return g_strdup_printf (_ ("%s (rolled)"), text);
  return g_steal_pointer (&text);
}

static void
fill_cell (GtkListItem *cell, Column *column)
{
  guint row = gtk_list_item_get_position (cell);
  const char *text = row < column->texts->len ? column->texts->pdata[row] : "";

  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_list_item_get_child (cell)), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_list_item_get_child (cell)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static void
on_setup (Column *column, GtkListItem *cell)
{
  /* Unlike a label, it lays out its text only when it is drawn. */
  GtkWidget *text = gtk_inscription_new (NULL);

  gtk_inscription_set_min_chars (GTK_INSCRIPTION (text), column->series == RESULTS ? 6 : 7);
  gtk_inscription_set_nat_chars (GTK_INSCRIPTION (text), column->series == RESULTS ? 14 : 7);
  gtk_inscription_set_text_overflow (GTK_INSCRIPTION (text),
                                     GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  gtk_inscription_set_xalign (GTK_INSCRIPTION (text),
                              gtk_widget_get_direction (text) == GTK_TEXT_DIR_RTL);
  gtk_widget_set_direction (text, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (text, "numeric");
  gtk_list_item_set_child (cell, text);
  gtk_list_item_set_activatable (cell, FALSE);
}

static void
on_bind (Column *column, GtkListItem *cell)
{
  g_ptr_array_add (column->cells, cell);
  fill_cell (cell, column);
}

static void
on_unbind (Column *column, GtkListItem *cell)
{
  g_ptr_array_remove_fast (column->cells, cell);
}

/* A pinned series is headed by its marker, as in the chart, and by its expression if that is short.
 */
static void
update_heading (TrayOddsTable *self, Column *column)
{
  const TrayRollOdds *roll = tray_odds_model_get_series (self->model, column->series);
  g_autofree char *title = NULL;

  gtk_column_view_column_set_visible (column->column, roll != NULL);
  if (roll == NULL || column->series == TRAY_ODDS_CURRENT)
    return;

  title = g_strdup_printf ("%s %s", tray_odds_plot_get_symbol (column->series),
                           strlen (roll->expression) <= MAX_HEADING ? roll->expression : "");
  gtk_column_view_column_set_title (column->column, title);
}

static void
update_column (TrayOddsTable *self, Column *column, const GArray *bins)
{
  g_ptr_array_set_size (column->texts, 0);
  for (guint row = 0; row < bins->len; row++)
    if (column->series == RESULTS)
      g_ptr_array_add (column->texts, format_results (self, bins, row));
    else if (tray_odds_model_get_series (self->model, column->series) != NULL)
      g_ptr_array_add (column->texts,
                       tray_odds_model_format_chance (self->model, column->series,
                                                      &g_array_index (bins, DiceBin, row)));

  if (column->series != RESULTS)
    {
      tray_align_percents ((char **) column->texts->pdata, column->texts->len);
      update_heading (self, column);
    }
  g_ptr_array_foreach (column->cells, (GFunc) fill_cell, column);
}

static void
update (TrayOddsTable *self)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  g_autoptr (GArray) bins = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  bins = tray_odds_model_make_bins (self->model, MAX_ROWS);
  if (n_rows > bins->len)
    gtk_string_list_splice (self->rows, bins->len, n_rows - bins->len, NULL);
  for (; n_rows < bins->len; n_rows++)
    gtk_string_list_append (self->rows, "");
  for (guint i = 0; i < G_N_ELEMENTS (self->columns); i++)
    update_column (self, &self->columns[i], bins);
}

static void
add_column (TrayOddsTable *self, GtkColumnView *view, guint series, const char *title)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  Column *column = &self->columns[series];

  *column = (Column){ series, gtk_column_view_column_new (title, factory),
                      g_ptr_array_new_with_free_func (g_free), g_ptr_array_new () };
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), column);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), column);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), column);
  gtk_column_view_column_set_expand (column->column, TRUE);
  gtk_column_view_append_column (view, column->column);
}

static void
tray_odds_table_dispose (GObject *object)
{
  TrayOddsTable *self = TRAY_ODDS_TABLE (object);

  gtk_string_list_splice (self->rows, 0, g_list_model_get_n_items (G_LIST_MODEL (self->rows)),
                          NULL);
  G_OBJECT_CLASS (tray_odds_table_parent_class)->dispose (object);
}

static void
tray_odds_table_finalize (GObject *object)
{
  TrayOddsTable *self = TRAY_ODDS_TABLE (object);

  for (guint i = 0; i < G_N_ELEMENTS (self->columns); i++)
    {
      g_object_unref (self->columns[i].column);
      g_ptr_array_unref (self->columns[i].texts);
      g_ptr_array_unref (self->columns[i].cells);
    }
  g_object_unref (self->rows);
  G_OBJECT_CLASS (tray_odds_table_parent_class)->finalize (object);
}

static void
tray_odds_table_class_init (TrayOddsTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tray_odds_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = tray_odds_table_finalize;
}

static void
tray_odds_table_init (TrayOddsTable *self)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();
  GtkWidget *view;

  self->rows = gtk_string_list_new (NULL);
  view = gtk_column_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->rows)))));
  gtk_column_view_set_reorderable (GTK_COLUMN_VIEW (view), FALSE);
  gtk_column_view_set_show_row_separators (GTK_COLUMN_VIEW (view), TRUE);
  gtk_widget_add_css_class (view, "data-table");
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Table of odds"), -1);

  add_column (self, GTK_COLUMN_VIEW (view), RESULTS, _ ("Result"));
  add_column (self, GTK_COLUMN_VIEW (view), TRAY_ODDS_CURRENT, _ ("Chance"));
  for (guint series = 1; series < TRAY_ODDS_N_SERIES; series++)
    add_column (self, GTK_COLUMN_VIEW (view), series, NULL);

  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), view);
  adw_bin_set_child (ADW_BIN (self), scroller);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
tray_odds_table_new (TrayOddsModel *model)
{
  TrayOddsTable *self = g_object_new (TRAY_TYPE_ODDS_TABLE, NULL);

  self->model = model;
  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

#include "widgets/tray-search-list.h"

#include "compat/tray-compat.h"

#define ITEM_KEY "tray-item"
#define PLACE_KEY "tray-place"

typedef struct
{
  const char *heading;
  guint rank;
  /* In the order of adding. */
  guint index;
} Place;

struct _TraySearchList
{
  GtkBox parent_instance;

  GtkEditable *search;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkLabel *placeholder;

  TrayRankFunc rank;
  GDestroyNotify free_item;
  guint n_items;
};

G_DEFINE_FINAL_TYPE (TraySearchList, tray_search_list, GTK_TYPE_BOX)

static guint chosen_signal;

static Place *
get_place (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), PLACE_KEY);
}

static int
compare_rows (GtkListBoxRow *first, GtkListBoxRow *second, gpointer unused)
{
  const Place *a = get_place (first), *b = get_place (second);

  return a->rank != b->rank ? (int) b->rank - (int) a->rank : (int) a->index - (int) b->index;
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  const char *heading = get_place (row)->heading;

  if (g_strcmp0 (heading, before != NULL ? get_place (before)->heading : NULL) == 0)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0,
                                                    "wrap", TRUE, "css-classes",
                                                    (const char *[]){ "heading", NULL }, NULL));
}

static void
on_search_changed (TraySearchList *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    {
      get_place (row)->rank = self->rank (g_object_get_data (G_OBJECT (row), ITEM_KEY),
                                          gtk_editable_get_text (self->search));
      /* Rows that a filter function hides are still listed to a screen reader. */
      gtk_widget_set_visible (GTK_WIDGET (row), get_place (row)->rank > 0);
    }
  gtk_list_box_invalidate_sort (self->list);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* Closing gives the focus back to where it was, so whoever wants it must come afterwards. */
static void
on_row_activated (TraySearchList *self, GtkListBoxRow *row)
{
  g_autoptr (TraySearchList) kept = g_object_ref (self);
  g_autoptr (GObject) kept_row = g_object_ref (G_OBJECT (row));

  tray_dialog_close (GTK_WIDGET (kept));
  g_signal_emit (kept, chosen_signal, 0, g_object_get_data (kept_row, ITEM_KEY));
}

static void
choose_first (TraySearchList *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, 0);

  if (gtk_widget_get_visible (GTK_WIDGET (row)))
    on_row_activated (self, row);
}

static void
tray_search_list_class_init (TraySearchListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/dicetray/widgets/tray-search-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TraySearchList, search);
  gtk_widget_class_bind_template_child (widget_class, TraySearchList, scroller);
  gtk_widget_class_bind_template_child (widget_class, TraySearchList, list);
  gtk_widget_class_bind_template_child (widget_class, TraySearchList, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, choose_first);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, tray_dialog_close);
}

static void
tray_search_list_init (TraySearchList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_sort_func (self->list, compare_rows, NULL, NULL);
  gtk_list_box_set_header_func (self->list, update_header, NULL, NULL);
}

TraySearchList *
tray_search_list_new (const char *prompt,
                      const char *list_name,
                      const char *no_match,
                      TrayRankFunc rank,
                      GDestroyNotify free_item)
{
  TraySearchList *self = g_object_new (TRAY_TYPE_SEARCH_LIST, NULL);

  self->rank = rank;
  self->free_item = free_item;
  g_object_set (self->search, "placeholder-text", prompt, NULL);
  gtk_label_set_text (self->placeholder, no_match);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  prompt, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  list_name, -1);
  return self;
}

GtkWidget *
tray_search_list_add (TraySearchList *self, gpointer item, const char *heading, GtkWidget *content)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
  Place place = { heading, .index = self->n_items++ };

  g_object_set_data_full (G_OBJECT (row), ITEM_KEY, item, self->free_item);
  g_object_set_data_full (G_OBJECT (row), PLACE_KEY, g_memdup2 (&place, sizeof place), g_free);
  gtk_list_box_append (self->list, row);
  return row;
}

GtkWidget *
tray_search_list_create_dialog (TraySearchList *self, const char *title, int width, int height)
{
  GtkWidget *dialog = tray_dialog_new (title, GTK_WIDGET (self), width, height);

  tray_dialog_set_focus (dialog, GTK_WIDGET (self->search));
  return dialog;
}

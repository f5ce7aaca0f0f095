#include "tray-fill.h"

#define TICK_KEY "tray-fill-tick"

typedef struct
{
  TrayFillFunc func;
  guint n_per_frame;
  guint n_done;
} Filling;

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Filling *filling = data;

  for (guint i = 0; i < filling->n_per_frame; i++)
    if (!filling->func (widget, filling->n_done++))
      return G_SOURCE_REMOVE;
  return G_SOURCE_CONTINUE;
}

void
tray_fill (GtkWidget *widget, TrayFillFunc func, guint n_per_frame)
{
  const guint *earlier = g_object_get_data (G_OBJECT (widget), TICK_KEY);
  Filling filling = { func, n_per_frame };
  guint tick;

  /* GTK does not mind if that has ended. */
  if (earlier != NULL)
    gtk_widget_remove_tick_callback (widget, *earlier);
  tick =
      gtk_widget_add_tick_callback (widget, on_tick, g_memdup2 (&filling, sizeof filling), g_free);
  g_object_set_data_full (G_OBJECT (widget), TICK_KEY, g_memdup2 (&tick, sizeof tick), g_free);
}

static gboolean
free_one (gpointer data)
{
  GPtrArray *children = data;

  if (children->len == 0)
    return G_SOURCE_REMOVE;
  g_ptr_array_remove_index_fast (children, 0);
  return G_SOURCE_CONTINUE;
}

void
tray_free_children_later (GtkWidget *list)
{
  GPtrArray *children = g_ptr_array_new_with_free_func (g_object_unref);

  for (GtkWidget *child = gtk_widget_get_first_child (list); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    g_ptr_array_add (children, g_object_ref (child));
  g_idle_add_full (G_PRIORITY_LOW, free_one, children, (GDestroyNotify) g_ptr_array_unref);
}

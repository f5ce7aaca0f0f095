/* GTK 4.10 and later leave the padding of each ancestor out of the position that they report over
 * AT-SPI, so a click aimed at a nested widget misses it. Window tests load this GIO module into the
 * app to have it report what GTK 4.8 does: the content box, in its true place.
 */

#include <adwaita.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean
get_widget_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  GtkWidget *parent = gtk_widget_get_parent (widget);
  graphene_point_t origin = { 0, 0 };

  if (parent != NULL && !gtk_widget_compute_point (widget, parent, graphene_point_zero (), &origin))
    origin = *graphene_point_zero ();

  *x = (int) origin.x;
  *y = (int) origin.y;
  *width = gtk_widget_get_mapped (widget) ? gtk_widget_get_width (widget) : 0;
  *height = gtk_widget_get_mapped (widget) ? gtk_widget_get_height (widget) : 0;
  return TRUE;
}

/* A page of a stack repeats the bounds of its child, whose offset would then count twice. */
static gboolean
get_page_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  *x = *y = *width = *height = 0;
  return TRUE;
}

static GtkAccessibleInterface *
get_interface (GType type)
{
  return g_type_interface_peek (g_type_class_ref (type), GTK_TYPE_ACCESSIBLE);
}

#endif

G_MODULE_EXPORT void
g_io_module_load (GIOModule *module)
{
  /* The module must stay loaded. GIO forgets it, which LeakSanitizer would report. */
  static GIOModule *volatile resident;

  resident = module;
  g_type_module_use (G_TYPE_MODULE (resident));

#if GTK_CHECK_VERSION(4, 10, 0)
  get_interface (GTK_TYPE_WIDGET)->get_bounds = get_widget_bounds;
  get_interface (GTK_TYPE_STACK_PAGE)->get_bounds = get_page_bounds;
  get_interface (ADW_TYPE_VIEW_STACK_PAGE)->get_bounds = get_page_bounds;
#endif
}

G_MODULE_EXPORT void
g_io_module_unload (GIOModule *module)
{
}

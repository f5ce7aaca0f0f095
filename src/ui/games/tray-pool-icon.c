#include "games/tray-pool-icon.h"

#include "widgets/tray-die-shape.h"
#include "widgets/tray-game-colors.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-style.h"

#include <adwaita.h>

#define SIZE_EMS 2.2
#define TEXT_SHARE 0.62

struct _TrayPoolIcon
{
  GtkWidget parent_instance;

  const TrayDieShape *shape;
  DiceColor color;
  gint64 count;
};

G_DEFINE_FINAL_TYPE (TrayPoolIcon, tray_pool_icon, GTK_TYPE_WIDGET)

static void
tray_pool_icon_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  *minimum = *natural = tray_layout_ems (widget, SIZE_EMS);
}

static void
tray_pool_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TrayPoolIcon *self = TRAY_POOL_ICON (widget);
  g_autofree char *text =
      self->count > 0 ? g_strdup_printf ("%" G_GINT64_FORMAT, self->count) : g_strdup ("+");
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int size = gtk_widget_get_width (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size, size));
  GdkRGBA fill, outline, ink;

  tray_pool_get_fill (self->color, &fill);
  tray_pool_get_color (self->color, &outline);
  tray_get_ink (&fill, &ink);
  if (self->count == 0)
    {
      fill.alpha = 0.2F;
      ink = outline;
    }

  tray_die_shape_draw (self->shape, cr, size, &fill, TRUE);
  tray_die_shape_draw (self->shape, cr, size, &outline, FALSE);
  cairo_destroy (cr);
  tray_die_shape_write (self->shape, snapshot, size, layout, size * TEXT_SHARE, &ink);
}

static void
tray_pool_icon_class_init (TrayPoolIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = tray_pool_icon_measure;
  widget_class->snapshot = tray_pool_icon_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tray_pool_icon_init (TrayPoolIcon *self)
{
  tray_style_follow (self, G_CALLBACK (gtk_widget_queue_draw));
}

GtkWidget *
tray_pool_icon_new (guint sides, DiceColor color)
{
  TrayPoolIcon *self = g_object_new (TRAY_TYPE_POOL_ICON, "halign", GTK_ALIGN_CENTER, NULL);
  DiceFaces faces = dice_faces_standard (sides);

  self->shape = tray_die_shape_for_faces (&faces);
  self->color = color;
  return GTK_WIDGET (self);
}

void
tray_pool_icon_set_count (TrayPoolIcon *self, gint64 count)
{
  self->count = count;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

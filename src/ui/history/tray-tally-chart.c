#include "config.h"

#include "history/tray-tally-chart.h"

#include "base/dice-number.h"
#include "compat/tray-compat.h"
#include "odds/dice-bins.h"
#include "widgets/tray-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 116
#define LINE_WIDTH 2.0F
#define LABEL_GAP 4

struct _TrayTallyChart
{
  GtkWidget parent_instance;

  const TrayDieStatistics *die;
};

G_DEFINE_FINAL_TYPE (TrayTallyChart, tray_tally_chart, GTK_TYPE_WIDGET)

char *
tray_tally_dup_name (const TrayTally *tally)
{
  GString *name = g_string_new (NULL);

  dice_append_whole (name, tally->low);
  if (tally->high != tally->low)
    {
      g_string_append (name, "–");
      dice_append_whole (name, tally->high);
    }
  return g_string_free (name, FALSE);
}

char *
tray_tally_dup_expected (const TrayTally *tally, guint64 n_throws)
{
  char text[DICE_NUMBER_BUFFER_SIZE];

  return g_strdup (dice_format_total (round (10 * tally->chance * (double) n_throws) / 10, text));
}

static const TrayTally *
tally_at (TrayTallyChart *self, guint index)
{
  return &g_array_index (self->die->tallies, TrayTally, index);
}

static double
find_highest (TrayTallyChart *self)
{
  double highest = 1;

  for (guint i = 0; i < self->die->tallies->len; i++)
    highest = fmax (highest, fmax ((double) tally_at (self, i)->count,
                                   tally_at (self, i)->chance * (double) self->die->n_throws));
  return highest;
}

static PangoLayout *
lay_out_name (TrayTallyChart *self, guint index, int *width, int *height)
{
  g_autofree char *name = tray_tally_dup_name (tally_at (self, index));
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), name);

  pango_layout_get_pixel_size (layout, width, height);
  return layout;
}

/* Every face if they fit, and else every second, fifth or tenth. Returns their height. */
static int
draw_names (TrayTallyChart *self, GtkSnapshot *snapshot, float slot, const GdkRGBA *color)
{
  float chart_width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  guint stride;
  int first_width, width, height;

  g_object_unref (lay_out_name (self, 0, &first_width, &height));
  g_object_unref (lay_out_name (self, self->die->tallies->len - 1, &width, &height));
  stride = (guint) dice_round_up_nicely (
      CLAMP ((float) (MAX (first_width, width) + LABEL_GAP) / slot, 1, 100));

  for (guint i = MIN (stride, self->die->tallies->len) - 1; i < self->die->tallies->len;
       i += stride)
    {
      g_autoptr (PangoLayout) layout = lay_out_name (self, i, &width, &height);
      float x = slot * ((float) i + 0.5F) - (float) width / 2;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot,
          &GRAPHENE_POINT_INIT (roundf (fminf (x, chart_width - (float) width)), HEIGHT - height));
      gtk_snapshot_append_layout (snapshot, layout, color);
      gtk_snapshot_restore (snapshot);
    }
  return height;
}

static void
tray_tally_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TrayTallyChart *self = TRAY_TALLY_CHART (widget);
  float slot = (float) gtk_widget_get_width (widget) / (float) self->die->tallies->len;
  float gap = floorf (slot / 8);
  GdkRGBA ink, fill;
  float base;
  double scale;

  tray_widget_get_color (widget, &ink);
  tray_get_color (TRAY_COLOR_ACCENT, tray_style_is_dark (), &fill);
  fill.alpha = 0.7F;
  base = (float) (HEIGHT - LABEL_GAP - draw_names (self, snapshot, slot, &ink));
  scale = (base - LINE_WIDTH) / find_highest (self);

  for (guint i = 0; i < self->die->tallies->len; i++)
    {
      float left = roundf (slot * (float) i);
      float width = roundf (slot * (float) (i + 1)) - left;
      float bar = (float) round (scale * (double) tally_at (self, i)->count);
      float line =
          (float) round (scale * tally_at (self, i)->chance * (double) self->die->n_throws);

      gtk_snapshot_append_color (
          snapshot, &fill, &GRAPHENE_RECT_INIT (left + gap, base - bar, width - 2 * gap, bar));
      gtk_snapshot_append_color (
          snapshot, &ink,
          &GRAPHENE_RECT_INIT (left, base - line - LINE_WIDTH / 2, width, LINE_WIDTH));
    }
}

static gboolean
tray_tally_chart_query_tooltip (GtkWidget *widget,
                                int x,
                                int y,
                                gboolean by_keyboard,
                                GtkTooltip *tooltip)
{
  TrayTallyChart *self = TRAY_TALLY_CHART (widget);
  guint index = MAX (x, 0) * self->die->tallies->len / MAX (gtk_widget_get_width (widget), 1);
  const TrayTally *tally = tally_at (self, MIN (index, self->die->tallies->len - 1));
  g_autofree char *name = tray_tally_dup_name (tally);
  g_autofree char *expected = tray_tally_dup_expected (tally, self->die->n_throws);
  g_autofree char *text = g_strdup_printf (
      /* Translators: a face of a die, how often it came up, and how often was expected. */
      ngettext ("%s came up %lu time, with %s expected", "%s came up %lu times, with %s expected",
                tally->count),
      name, (gulong) tally->count, expected);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
tray_tally_chart_class_init (TrayTallyChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = tray_tally_chart_snapshot;
  widget_class->query_tooltip = tray_tally_chart_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tray_tally_chart_init (TrayTallyChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_size_request (widget, -1, HEIGHT);
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_add_css_class (widget, "caption");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("How often each face came up"), -1);
  tray_style_follow (self, G_CALLBACK (gtk_widget_queue_draw));
}

void
tray_tally_chart_set_die (TrayTallyChart *self, const TrayDieStatistics *die)
{
  self->die = die;
}

#include "config.h"

#include "history/tray-tally-chart.h"

#include "base/dice-number.h"
#include "compat/tray-compat.h"
#include "odds/dice-bins.h"
#include "widgets/tray-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINE_WIDTH 2.0
#define LABEL_GAP 4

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
tally_at (const TrayDieStatistics *die, guint index)
{
  return &g_array_index (die->tallies, TrayTally, index);
}

static double
find_highest (const TrayDieStatistics *die)
{
  double highest = 1;

  for (guint i = 0; i < die->tallies->len; i++)
    highest = fmax (highest, fmax ((double) tally_at (die, i)->count,
                                   tally_at (die, i)->chance * (double) die->n_throws));
  return highest;
}

/* Returns its width. */
static int
lay_out_name (PangoLayout *layout, const TrayTally *tally)
{
  g_autofree char *name = tray_tally_dup_name (tally);
  int width;

  pango_layout_set_text (layout, name, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* Every face if they fit, and else every second, fifth or tenth. Returns their top. */
static int
draw_names (GtkWidget *area, cairo_t *cr, const TrayDieStatistics *die, double slot)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (area, NULL);
  guint n_tallies = die->tallies->len;
  double widest = fmax (lay_out_name (layout, tally_at (die, 0)),
                        lay_out_name (layout, tally_at (die, n_tallies - 1)));
  guint stride = (guint) dice_round_up_nicely (CLAMP ((widest + LABEL_GAP) / slot, 1, 100));
  int height, top;

  pango_layout_get_pixel_size (layout, NULL, &height);
  top = gtk_widget_get_height (area) - height;
  for (guint i = MIN (stride, n_tallies) - 1; i < n_tallies; i += stride)
    {
      double width = lay_out_name (layout, tally_at (die, i));

      cairo_move_to (cr, round (fmin (slot * (i + 0.5) - width / 2, slot * n_tallies - width)),
                     top);
      pango_cairo_show_layout (cr, layout);
    }
  return top;
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TrayDieStatistics *die = data;
  double slot = (double) width / die->tallies->len, gap = floor (slot / 8);
  double base, scale;
  GdkRGBA ink, fill;

  tray_widget_get_color (GTK_WIDGET (area), &ink);
  tray_get_color (TRAY_COLOR_ACCENT, tray_style_is_dark (), &fill);
  fill.alpha = 0.7F;
  gdk_cairo_set_source_rgba (cr, &ink);
  base = draw_names (GTK_WIDGET (area), cr, die, slot) - LABEL_GAP;
  scale = (base - LINE_WIDTH) / find_highest (die);

  for (guint i = 0; i < die->tallies->len; i++)
    {
      double left = round (slot * i), right = round (slot * (i + 1));
      double bar = round (scale * (double) tally_at (die, i)->count);
      double line = round (scale * tally_at (die, i)->chance * (double) die->n_throws);

      gdk_cairo_set_source_rgba (cr, &fill);
      cairo_rectangle (cr, left + gap, base - bar, right - left - 2 * gap, bar);
      cairo_fill (cr);
      gdk_cairo_set_source_rgba (cr, &ink);
      cairo_rectangle (cr, left, base - line - LINE_WIDTH / 2, right - left, LINE_WIDTH);
      cairo_fill (cr);
    }
}

static gboolean
on_query_tooltip (GtkWidget *area,
                  int x,
                  int y,
                  gboolean by_keyboard,
                  GtkTooltip *tooltip,
                  const TrayDieStatistics *die)
{
  guint index = MAX (x, 0) * die->tallies->len / MAX (gtk_widget_get_width (area), 1);
  const TrayTally *tally = tally_at (die, MIN (index, die->tallies->len - 1));
  g_autofree char *name = tray_tally_dup_name (tally);
  g_autofree char *expected = tray_tally_dup_expected (tally, die->n_throws);
  g_autofree char *text = g_strdup_printf (
      /* Translators: a face of a die, how often it came up, and how often was expected. */
      ngettext ("%s came up %lu time, with %s expected", "%s came up %lu times, with %s expected",
                tally->count),
      name, (gulong) tally->count, expected);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

void
tray_tally_chart_set_up (GtkDrawingArea *area, const TrayDieStatistics *die)
{
  gtk_drawing_area_set_draw_func (area, draw_chart, (gpointer) die, NULL);
  gtk_widget_set_direction (GTK_WIDGET (area), GTK_TEXT_DIR_LTR);
  g_signal_connect (area, "query-tooltip", G_CALLBACK (on_query_tooltip), (gpointer) die);
  tray_style_follow (area, G_CALLBACK (gtk_widget_queue_draw));
}

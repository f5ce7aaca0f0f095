#include "config.h"

#include "odds/tray-odds-plot.h"

#include "compat/tray-compat.h"
#include "odds/dice-odds-words.h"
#include "widgets/tray-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_BAR_WIDTH 2.5
#define MAX_BINS 200
#define MARKER_RADIUS 4
#define GAP 6

/* Each series differs in its marker and its dashes, not in colour alone. */
static const struct
{
  const char *symbol;
  TrayColor color;
  /* Of the marker; 0 for a circle. */
  int n_corners;
  double dashes[2];
} looks[TRAY_ODDS_N_SERIES] = {
  { "▮", TRAY_COLOR_ACCENT },
  { "●", TRAY_COLOR_WARNING, 0, { 1, 0 } },
  { "◆", TRAY_COLOR_SUCCESS, 4, { 7, 4 } },
  { "▲", TRAY_COLOR_ERROR, 3, { 2, 3 } },
};

const char *
tray_odds_plot_get_symbol (guint series)
{
  return looks[series].symbol;
}

static const DiceBin *
get_bin (const TrayOddsPlot *self, guint index)
{
  return &g_array_index (self->bins, DiceBin, index);
}

static double
get_chance (const TrayOddsPlot *self, const TrayRollOdds *roll, guint bin)
{
  return dice_bin_get_chance (get_bin (self, bin), roll->totals,
                              tray_odds_model_get_mode (self->model));
}

/* @position counts bins from the left edge of the first. */
static double
get_x (const TrayOddsPlot *self, double position)
{
  return self->area.origin.x + self->area.size.width * position / self->bins->len;
}

static double
get_y (const TrayOddsPlot *self, double chance)
{
  return self->area.origin.y + self->area.size.height * (1 - chance / self->top);
}

static PangoLayout *
create_layout (const TrayOddsPlot *self, const char *text, int *width, int *height)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (self->widget, text);

  pango_layout_get_pixel_size (layout, width, height);
  return layout;
}

/* The ticks of an estimate carry its mark. */
static char *
format_tick (const TrayOddsPlot *self, double chance)
{
  const TrayRollOdds *current = tray_odds_model_get_series (self->model, TRAY_ODDS_CURRENT);
  gboolean is_marked = current != NULL && !dice_odds_are_exact (current->totals) && chance > 0;
  g_autofree char *percent = dice_format_percent (chance);

  return g_strconcat (is_marked ? "≈" : "", percent, NULL);
}

static void
find_scale (TrayOddsPlot *self)
{
  double highest = 1e-3;

  for (guint series = 0; series < TRAY_ODDS_N_SERIES; series++)
    {
      const TrayRollOdds *roll = tray_odds_model_get_series (self->model, series);

      for (guint i = 0; roll != NULL && i < self->bins->len; i++)
        highest = MAX (highest, get_chance (self, roll, i));
    }
  self->grid = dice_round_up_nicely (highest / 5);
  self->top = self->grid * ceil (highest / self->grid - 1e-9);
}

void
tray_odds_plot_lay_out (TrayOddsPlot *self)
{
  g_autofree char *widest = format_tick (self, 0.0025);
  int left, line;
  g_autoptr (PangoLayout) layout = create_layout (self, widest, &left, &line);
  int width = MAX (gtk_widget_get_width (self->widget) - left - 2 * GAP, 1);
  int height = MAX (gtk_widget_get_height (self->widget) - 2 * line - 3 * GAP, 1);

  graphene_rect_init (&self->area, (float) (left + GAP), (float) (line + 2 * GAP), (float) width,
                      (float) height);
  g_clear_pointer (&self->bins, g_array_unref);
  self->bins = tray_odds_model_make_bins (self->model, CLAMP (width / MIN_BAR_WIDTH, 4, MAX_BINS));
  find_scale (self);
}

int
tray_odds_plot_pick (const TrayOddsPlot *self, double x)
{
  double position = (x - self->area.origin.x) / self->area.size.width * self->bins->len;

  return MIN (MAX ((int) position, 0), (int) self->bins->len - 1);
}

static void
set_ink (const TrayOddsPlot *self, cairo_t *cr, double alpha)
{
  GdkRGBA color;

  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    alpha = MIN (2 * alpha, 1);
  tray_widget_get_color (self->widget, &color);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha * alpha);
}

static void
set_series_color (cairo_t *cr, guint series, double alpha)
{
  GdkRGBA color;

  tray_get_color (looks[series].color, tray_style_is_dark (), &color);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

/* The point (@x, @y) lies at the fractions @xalign and @yalign of the text, if that fits. */
static void
draw_text (const TrayOddsPlot *self,
           cairo_t *cr,
           const char *text,
           graphene_point_t at,
           graphene_point_t align)
{
  int width, height;
  g_autoptr (PangoLayout) layout = create_layout (self, text, &width, &height);
  double x = MIN (at.x - (double) align.x * width, gtk_widget_get_width (self->widget) - width);

  cairo_move_to (cr, round (MAX (x, 0)), round (at.y - (double) align.y * height));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static graphene_point_t
point (double x, double y)
{
  return GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static void
draw_grid (const TrayOddsPlot *self, cairo_t *cr)
{
  for (int i = 0; i <= (int) round (self->top / self->grid); i++)
    {
      g_autofree char *text = format_tick (self, i * self->grid);
      double y = round (get_y (self, i * self->grid));

      set_ink (self, cr, i == 0 ? 0.5 : 0.12);
      cairo_rectangle (cr, self->area.origin.x, y, self->area.size.width, 1);
      cairo_fill (cr);
      set_ink (self, cr, 0.7);
      draw_text (self, cr, text, point (self->area.origin.x - GAP, y), point (1, 0.5));
    }
}

/* Where the bins are single whole numbers, labels fall on round ones. */
static guint
find_first_label (const TrayOddsPlot *self, guint stride)
{
  double gap = self->bins->len > 1 ? get_bin (self, 1)->low - get_bin (self, 0)->low : 1;

  for (guint i = 0; i < MIN (stride, self->bins->len); i++)
    if (fmod (get_bin (self, i)->low, stride * gap) == 0)
      return i;
  return 0;
}

static void
draw_results (const TrayOddsPlot *self, cairo_t *cr)
{
  char text[DICE_NUMBER_BUFFER_SIZE];
  int digit, line;
  g_autoptr (PangoLayout) layout = create_layout (self, "0", &digit, &line);
  gsize longest = 0;
  guint stride;

  for (guint i = 0; i < self->bins->len; i++)
    longest = MAX (longest, strlen (dice_format_total (get_bin (self, i)->low, text)));
  stride = (guint) dice_round_up_nicely (
      MAX (((double) longest + 1) * digit * self->bins->len / self->area.size.width, 1));

  set_ink (self, cr, 0.7);
  for (guint i = find_first_label (self, stride); i < self->bins->len; i += stride)
    draw_text (self, cr, dice_format_total (get_bin (self, i)->low, text),
               point (get_x (self, i + 0.5), get_y (self, 0) + GAP / 2.0), point (0.5, 0));
}

static gboolean
meets_target (const TrayOddsPlot *self, const DiceBin *bin)
{
  DiceCompare compare = tray_odds_model_get_target_compare (self->model);
  double target = tray_odds_model_get_target (self->model);

  return (compare == DICE_COMPARE_AT_MOST || bin->high >= target) &&
         (compare == DICE_COMPARE_AT_LEAST || bin->low <= target);
}

/* Those that miss the target are paler. Whatever can happen gets at least a sliver. */
static void
draw_bars (const TrayOddsPlot *self, cairo_t *cr, const TrayRollOdds *roll)
{
  double gap = self->area.size.width / self->bins->len >= 5 ? 1 : 0;
  double bottom = round (get_y (self, 0));

  for (guint i = 0; i < self->bins->len; i++)
    {
      double chance = get_chance (self, roll, i);
      double height = MAX (bottom - round (get_y (self, chance)), chance > DBL_MIN ? 1 : 0);
      double left = round (get_x (self, i));

      set_series_color (cr, TRAY_ODDS_CURRENT, meets_target (self, get_bin (self, i)) ? 0.85 : 0.4);
      cairo_rectangle (cr, left, bottom - height, round (get_x (self, i + 1)) - left - gap, height);
      cairo_fill (cr);
    }
}

static void
draw_marker (cairo_t *cr, guint series, double x, double y)
{
  int n_corners = looks[series].n_corners;

  if (n_corners == 0)
    cairo_arc (cr, x, y, MARKER_RADIUS, 0, 2 * G_PI);
  for (int i = 0; i < n_corners; i++)
    cairo_line_to (cr, x + 1.4 * MARKER_RADIUS * sin (2 * G_PI * i / n_corners),
                   y - 1.4 * MARKER_RADIUS * cos (2 * G_PI * i / n_corners));
  cairo_fill (cr);
}

static void
stroke_series (cairo_t *cr, guint series)
{
  set_series_color (cr, series, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_dash (cr, looks[series].dashes, looks[series].dashes[1] > 0 ? 2 : 0, 0);
  cairo_stroke (cr);
}

void
tray_odds_plot_draw_key (cairo_t *cr, guint series, double width, double height)
{
  cairo_move_to (cr, 0, round (height / 2));
  cairo_line_to (cr, width, round (height / 2));
  stroke_series (cr, series);
  draw_marker (cr, series, width / 2, round (height / 2));
}

static void
draw_pinned (const TrayOddsPlot *self, cairo_t *cr, guint series)
{
  const TrayRollOdds *roll = tray_odds_model_get_series (self->model, series);
  guint stride = (guint) ceil (3.0 * MARKER_RADIUS * self->bins->len / self->area.size.width);

  for (guint i = 0; i < self->bins->len; i++)
    cairo_line_to (cr, get_x (self, i + 0.5), get_y (self, get_chance (self, roll, i)));
  stroke_series (cr, series);

  for (guint i = 0; i < self->bins->len; i += stride)
    if (get_chance (self, roll, i) > 0)
      draw_marker (cr, series, get_x (self, i + 0.5), get_y (self, get_chance (self, roll, i)));
}

/* An arrow above the bar, and the total above that. */
static void
draw_rolled (const TrayOddsPlot *self, cairo_t *cr, double total)
{
  int bin = dice_bins_find (self->bins, total);
  double x = round (get_x (self, bin + 0.5)), y = self->area.origin.y;
  char number[DICE_NUMBER_BUFFER_SIZE];
  /* Translators: marks the total of the last roll on a chart. */
  g_autofree char *text = g_strdup_printf (_ ("Rolled %s"), dice_format_total (total, number));

  if (bin < 0)
    return;

  set_ink (self, cr, 1);
  cairo_rectangle (cr, x - 1, y - GAP, 2, self->area.size.height + GAP);
  cairo_fill (cr);
  cairo_move_to (cr, x, y);
  cairo_line_to (cr, x - GAP, y - 1.5 * GAP);
  cairo_line_to (cr, x + GAP, y - 1.5 * GAP);
  cairo_fill (cr);
  draw_text (self, cr, text, point (x, y - 2 * GAP), point (0.5, 1));
}

void
tray_odds_plot_draw (const TrayOddsPlot *self, cairo_t *cr, int cursor)
{
  const TrayRollOdds *current = tray_odds_model_get_series (self->model, TRAY_ODDS_CURRENT);
  double total;

  if (self->bins->len == 0)
    return;

  draw_grid (self, cr);
  draw_results (self, cr);
  if (cursor >= 0)
    {
      set_ink (self, cr, 0.18);
      cairo_rectangle (cr, round (get_x (self, cursor)), self->area.origin.y,
                       round (get_x (self, cursor + 1)) - round (get_x (self, cursor)),
                       self->area.size.height);
      cairo_fill (cr);
    }
  if (current != NULL)
    draw_bars (self, cr, current);
  for (guint series = 1; series < TRAY_ODDS_N_SERIES; series++)
    if (tray_odds_model_get_series (self->model, series) != NULL)
      draw_pinned (self, cr, series);
  if (tray_odds_model_get_rolled (self->model, &total))
    draw_rolled (self, cr, total);
}

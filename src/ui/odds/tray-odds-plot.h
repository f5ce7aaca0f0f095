#pragma once

#include "odds/tray-odds-model.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Where the bars of a chart lie in its widget. Results rise to the right in every language, as
 * notation runs. */
typedef struct
{
  GtkWidget *widget;
  TrayOddsModel *model;
  GArray *bins;
  graphene_rect_t area;
  /* The chance at the top of the area, and between two lines of the grid. */
  double top;
  double grid;
} TrayOddsPlot;

/* Fits the plot to the size of its widget, and to its model. */
void tray_odds_plot_lay_out (TrayOddsPlot *self);

/* The bin at @x, or the nearest; -1 if there are none. */
int tray_odds_plot_pick (const TrayOddsPlot *self, double x);

/* @cursor is the bin to point out, or -1. */
void tray_odds_plot_draw (const TrayOddsPlot *self, cairo_t *cr, int cursor);

/* A sample of a pinned series' line, for a legend. */
void tray_odds_plot_draw_key (cairo_t *cr, guint series, double width, double height);

/* The marker of a series, as a character. */
const char *tray_odds_plot_get_symbol (guint series);

G_END_DECLS

#include "config.h"

#include "history/tray-statistics-card.h"

#include "base/dice-number.h"
#include "history/tray-tally-chart.h"

#include <glib/gi18n.h>
#include <math.h>

/* Beyond this, the tests' approximations are too rough to quote. */
#define RAREST_QUOTED 10000

struct _TrayStatisticsCard
{
  AdwBin parent_instance;

  GtkLabel *name;
  GtkLabel *fairness;
  GtkLabel *reason;
  GtkLabel *figures;
  GtkDrawingArea *chart;
  GtkExpander *table;

  const TrayDieStatistics *die;
};

G_DEFINE_FINAL_TYPE (TrayStatisticsCard, tray_statistics_card, ADW_TYPE_BIN)

static char *
explain_rarity (double chance)
{
  double rarity = 1 / fmax (chance, 1.0 / RAREST_QUOTED);
  double unit = pow (10, floor (log10 (rarity)));

  /* Translators: %u is a round number of 100 or more. */
  return g_strdup_printf (_ ("Fair dice are this far off in fewer than 1 history in %u."),
                          (guint) (floor (rarity / unit) * unit));
}

static char *
explain (const TrayDieStatistics *die)
{
  gulong n_more = die->n_throws_needed - die->n_throws;

  switch (die->fairness)
    {
    case TRAY_FAIRNESS_TOO_FEW:
      return g_strdup_printf (ngettext ("Judging this die takes %lu more throw.",
                                        "Judging this die takes %lu more throws.", n_more),
                              n_more);
    case TRAY_FAIRNESS_FAIR_AVERAGE:
      return g_strdup_printf (ngettext ("The average is within what a fair die gives. Judging "
                                        "single faces takes %lu more throw.",
                                        "The average is within what a fair die gives. Judging "
                                        "single faces takes %lu more throws.",
                                        n_more),
                              n_more);
    case TRAY_FAIRNESS_FAIR:
      return g_strdup (_ ("The average and the faces are within what a fair die gives."));
    default:
      return explain_rarity (die->chance);
    }
}

static void
add_cell (GtkGrid *grid, int column, int row, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "heading" : "numeric");
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
add_row (TrayStatisticsCard *self, GtkGrid *grid, guint index)
{
  const TrayTally *tally = &g_array_index (self->die->tallies, TrayTally, index);
  g_autofree char *name = tray_tally_dup_name (tally);
  g_autofree char *count = g_strdup_printf ("%" G_GUINT64_FORMAT, tally->count);
  g_autofree char *expected = tray_tally_dup_expected (tally, self->die->n_throws);

  add_cell (grid, 0, (int) index + 1, name);
  add_cell (grid, 1, (int) index + 1, count);
  add_cell (grid, 2, (int) index + 1, expected);
}

static void
fill_table (TrayStatisticsCard *self)
{
  GtkGrid *grid;

  if (gtk_expander_get_child (self->table) != NULL)
    return;

  grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 3, NULL);
  add_cell (grid, 0, 0, _ ("Face"));
  add_cell (grid, 1, 0, _ ("Came Up"));
  add_cell (grid, 2, 0, _ ("Expected"));
  gtk_expander_set_child (self->table, GTK_WIDGET (grid));
  for (guint i = 0; i < self->die->tallies->len; i++)
    add_row (self, grid, i);
}

static void
tray_statistics_card_class_init (TrayStatisticsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "statisticscard");
  gtk_widget_class_set_template_from_resource (widget_class, APP_RESOURCE_PATH
                                               "/history/tray-statistics-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayStatisticsCard, name);
  gtk_widget_class_bind_template_child (widget_class, TrayStatisticsCard, fairness);
  gtk_widget_class_bind_template_child (widget_class, TrayStatisticsCard, reason);
  gtk_widget_class_bind_template_child (widget_class, TrayStatisticsCard, figures);
  gtk_widget_class_bind_template_child (widget_class, TrayStatisticsCard, chart);
  gtk_widget_class_bind_template_child (widget_class, TrayStatisticsCard, table);
  gtk_widget_class_bind_template_callback (widget_class, fill_table);
}

static void
tray_statistics_card_init (TrayStatisticsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tray_statistics_card_new (const TrayDieStatistics *die)
{
  static const struct
  {
    const char *words;
    const char *style;
  } ratings[] = {
    [TRAY_FAIRNESS_TOO_FEW] = { N_ ("Too early to tell"), "dim-label" },
    [TRAY_FAIRNESS_FAIR_AVERAGE] = { N_ ("Not cursed so far"), "success" },
    [TRAY_FAIRNESS_FAIR] = { N_ ("Not cursed"), "success" },
    [TRAY_FAIRNESS_LOW] = { N_ ("Unusually low"), "warning" },
    [TRAY_FAIRNESS_HIGH] = { N_ ("Unusually high"), "warning" },
    [TRAY_FAIRNESS_UNEVEN] = { N_ ("Unusually uneven"), "warning" },
  };
  TrayStatisticsCard *self = g_object_new (TRAY_TYPE_STATISTICS_CARD, NULL);
  g_autofree char *reason = explain (die);
  char mean[DICE_NUMBER_BUFFER_SIZE], expected_mean[DICE_NUMBER_BUFFER_SIZE];
  g_autofree char *figures =
      g_strdup_printf (ngettext ("%lu throw, averaging %s where %s is expected",
                                 "%lu throws, averaging %s where %s is expected", die->n_throws),
                       (gulong) die->n_throws, dice_format_total (die->mean, mean),
                       dice_format_total (die->expected_mean, expected_mean));

  self->die = die;
  gtk_label_set_label (self->name, die->name);
  gtk_label_set_label (self->fairness, _ (ratings[die->fairness].words));
  gtk_widget_add_css_class (GTK_WIDGET (self->fairness), ratings[die->fairness].style);
  gtk_label_set_label (self->reason, reason);
  gtk_label_set_label (self->figures, figures);
  tray_tally_chart_set_up (self->chart, die);
  return GTK_WIDGET (self);
}

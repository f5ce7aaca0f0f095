#include "config.h"

#include "history/tray-verdicts-card.h"

#include "odds/dice-odds-words.h"
#include "widgets/tray-chances.h"
#include "widgets/tray-symbol.h"

#include <glib/gi18n.h>

static GtkWidget *
label_new (const char *text, double xalign, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
wrapping_label_new (const char *text, const char *style)
{
  GtkWidget *label = label_new (text, 0, style);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  return label;
}

static double
get_share (const TrayGameStatistics *game, guint verdict)
{
  return (double) g_array_index (game->verdicts, TrayVerdictTally, verdict).count /
         (double) game->n_rolls;
}

static void
add_verdict (GtkGrid *grid, int row, const TrayGameStatistics *game, const char *percent)
{
  const TrayVerdictTally *verdict = &g_array_index (game->verdicts, TrayVerdictTally, row);
  g_autofree char *count = g_strdup_printf ("%" G_GUINT64_FORMAT, verdict->count);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", get_share (game, row),
                                 "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  verdict->text, -1);
  gtk_grid_attach (grid, tray_tone_sign_new (verdict->tone), 0, row, 1, 1);
  gtk_grid_attach (grid, wrapping_label_new (verdict->text, NULL), 1, row, 1, 1);
  gtk_grid_attach (grid, bar, 2, row, 1, 1);
  gtk_grid_attach (grid, label_new (count, 1, "heading"), 3, row, 1, 1);
  gtk_grid_attach (grid, label_new (percent, 1, "dim-label"), 4, row, 1, 1);
}

GtkWidget *
tray_verdicts_card_new (const TrayGameStatistics *game)
{
  GtkBox *card;
  GtkGrid *grid;
  g_autofree char *figures = NULL;
  g_auto (GStrv) percents = NULL;

  g_return_val_if_fail (game != NULL, NULL);

  card = g_object_new (GTK_TYPE_BOX, "css-name", "statisticscard", "orientation",
                       GTK_ORIENTATION_VERTICAL, "spacing", 9, NULL);
  grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, "row-spacing", 6, NULL);
  figures = g_strdup_printf (
      ngettext ("%lu roll, as it first fell", "%lu rolls, as they first fell", game->n_rolls),
      (gulong) game->n_rolls);

  percents = g_new0 (char *, game->verdicts->len + 1);
  for (guint i = 0; i < game->verdicts->len; i++)
    percents[i] = dice_format_percent (get_share (game, i));
  tray_align_percents (percents, game->verdicts->len);
  for (guint i = 0; i < game->verdicts->len; i++)
    add_verdict (grid, (int) i, game, percents[i]);

  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  gtk_box_append (card, wrapping_label_new (game->title, "title-4"));
  gtk_box_append (card, GTK_WIDGET (grid));
  gtk_box_append (card, wrapping_label_new (figures, "dim-label"));
  return GTK_WIDGET (card);
}

#include "config.h"

#include "odds/tray-odds-verdicts.h"

#include "widgets/tray-chances.h"
#include "widgets/tray-game-colors.h"
#include "widgets/tray-style.h"

#include <glib/gi18n.h>

#define BAR_HEIGHT 10

typedef struct
{
  DiceTone tone;
  double chance;
} Bar;

static void
draw_line (cairo_t *cr, const GdkRGBA *color, double length, int height)
{
  gdk_cairo_set_source_rgba (cr, color);
  cairo_move_to (cr, height / 2.0, height / 2.0);
  cairo_rel_line_to (cr, length, 0);
  cairo_stroke (cr);
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Bar *bar = user_data;
  GdkRGBA color, track;

  tray_tone_get_color (bar->tone, &color);
  track = color;
  track.alpha = 0.13F;
  if (gtk_widget_get_direction (GTK_WIDGET (area)) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = width });

  cairo_set_line_width (cr, height);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  draw_line (cr, &track, width - height, height);
  if (bar->chance > 0)
    draw_line (cr, &color, (width - height) * bar->chance, height);
}

static GtkWidget *
line_new (GtkWidget *sign, const char *text, const char *figure)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  if (sign != NULL)
    gtk_box_append (GTK_BOX (line), sign);
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "label", figure, "css-classes",
                                (const char *[]){ "heading", "numeric", NULL }, NULL));
  return line;
}

static void
add_bar (GtkBox *list, const TrayChance *chance, gboolean is_rolled)
{
  /* Translators: %s is the result of the last roll. */
  g_autofree char *marked = g_strdup_printf (_ ("%s (rolled)"), chance->name);
  Bar bar = { chance->tone, chance->chance };
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "margin-bottom", 8,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_bar, g_memdup2 (&bar, sizeof bar),
                                  g_free);
  tray_style_follow (area, G_CALLBACK (gtk_widget_queue_draw));
  gtk_box_append (list, line_new (tray_chance_create_sign (chance),
                                  is_rolled ? marked : chance->name, chance->percent));
  gtk_box_append (list, area);
}

static void
add_averages (GtkBox *list, const DiceGameOdds *odds)
{
  const DiceRule *rule = odds->rule;

  gtk_box_append (list, g_object_new (GTK_TYPE_LABEL, "label", _ ("Averages"), "xalign", 0.0,
                                      "margin-top", 6, "css-classes",
                                      (const char *[]){ "heading", "dim-label", NULL }, NULL));
  for (guint i = 0; i < rule->n_values; i++)
    {
      char number[DICE_NUMBER_BUFFER_SIZE];
      g_autofree char *mean = g_strconcat (odds->n_samples > 0 ? "≈" : "",
                                           dice_format_total (odds->values[i]->mean, number), NULL);

      gtk_box_append (
          list, line_new (NULL, dice_game_translate (rule->game->is_shipped, rule->values[i].label),
                          mean));
    }
}

GtkWidget *
tray_odds_verdicts_new (const DiceGameOdds *odds, const char *rolled_id)
{
  g_autoptr (GArray) chances = tray_list_chances (odds->rule, odds);
  GtkBox *list = g_object_new (GTK_TYPE_BOX, "css-name", "verdicts", "orientation",
                               GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);

  for (guint i = 0; i < chances->len; i++)
    {
      const TrayChance *chance = &g_array_index (chances, TrayChance, i);

      add_bar (list, chance, rolled_id != NULL && g_strcmp0 (chance->verdict_id, rolled_id) == 0);
    }
  add_averages (list, odds);
  return GTK_WIDGET (list);
}

#include "config.h"

#include "odds/tray-odds-verdicts.h"

#include "odds/dice-odds-words.h"
#include "widgets/tray-game-colors.h"
#include "widgets/tray-style.h"
#include "widgets/tray-symbol.h"
#include "widgets/tray-verdict-bar.h"

#include <glib/gi18n.h>

#define BAR_HEIGHT 10

struct _TrayOddsVerdicts
{
  AdwBin parent_instance;

  TrayOddsModel *model;
};

typedef struct
{
  DiceTone tone;
  double chance;
} Bar;

G_DEFINE_FINAL_TYPE (TrayOddsVerdicts, tray_odds_verdicts, ADW_TYPE_BIN)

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
add_bar (GtkBox *list, const DiceGameOdds *odds, GtkWidget *sign, const char *text, Bar bar)
{
  g_autofree char *chance = dice_odds_format_chance (odds->values[0], bar.chance);
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "margin-bottom", 8,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_bar, g_memdup2 (&bar, sizeof bar),
                                  g_free);
  gtk_box_append (list, line_new (sign, text, chance));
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

static void
update (TrayOddsVerdicts *self)
{
  const TrayRollOdds *roll = tray_odds_model_get_series (self->model, TRAY_ODDS_CURRENT);
  g_autofree guint *order = NULL;
  const DiceRule *rule;
  GtkBox *list;

  adw_bin_set_child (ADW_BIN (self), NULL);
  if (!tray_odds_model_shows_verdicts (self->model))
    return;

  rule = roll->game->rule;
  order = tray_sort_verdicts (rule);
  list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  for (guint i = 0; i < rule->n_verdicts; i++)
    {
      const DiceVerdict *verdict = &rule->verdicts[order[i]];
      const char *name = dice_game_translate (rule->game->is_shipped, verdict->text);
      /* Translators: %s is the result of the last roll. */
      g_autofree char *marked = g_strdup_printf (_ ("%s (rolled)"), name);
      gboolean is_rolled =
          g_strcmp0 (verdict->id, tray_odds_model_get_rolled_verdict (self->model)) == 0;

      add_bar (list, roll->game, tray_tone_sign_new (verdict->tone), is_rolled ? marked : name,
               (Bar){ verdict->tone, roll->game->verdicts[order[i]] });
    }
  for (guint i = 0; i < rule->n_flags; i++)
    add_bar (list, roll->game, gtk_label_new ("+"),
             dice_game_translate (rule->game->is_shipped, rule->flags[i].label),
             (Bar){ DICE_TONE_NEUTRAL, roll->game->flags[i] });
  add_averages (list, roll->game);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (list));
}

static void
tray_odds_verdicts_finalize (GObject *object)
{
  g_clear_object (&TRAY_ODDS_VERDICTS (object)->model);
  G_OBJECT_CLASS (tray_odds_verdicts_parent_class)->finalize (object);
}

static void
tray_odds_verdicts_class_init (TrayOddsVerdictsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_odds_verdicts_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "verdicts");
}

static void
tray_odds_verdicts_init (TrayOddsVerdicts *self)
{
}

GtkWidget *
tray_odds_verdicts_new (TrayOddsModel *model)
{
  TrayOddsVerdicts *self = g_object_new (TRAY_TYPE_ODDS_VERDICTS, NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  tray_style_follow (self, G_CALLBACK (update));
  update (self);
  return GTK_WIDGET (self);
}

#include "result/tray-drawn-view.h"

#include "text/dice-breakdown.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-drawn-text.h"
#include "widgets/tray-layout.h"

#include <math.h>

#define MAX_SCALE 2.8
#define SCALE_STEP 0.9
#define MAX_LISTED_DICE 20

struct _TrayDrawnView
{
  GtkWidget parent_instance;

  GtkWidget *scrolled;
  GtkLabel *rows;
  GtkLabel *dice;
};

G_DEFINE_FINAL_TYPE (TrayDrawnView, tray_drawn_view, GTK_TYPE_WIDGET)

/* The largest at which the rows fit with no word broken; 1 if they do not. */
static double
find_scale (TrayDrawnView *self, int width, int height)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (self->rows));
  int needed_width;
  int needed_height;

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  for (int step = 0; MAX_SCALE * pow (SCALE_STEP, step) > 1; step++)
    {
      double scale = MAX_SCALE * pow (SCALE_STEP, step);

      pango_layout_set_width (layout, (int) (width / scale) * PANGO_SCALE);
      pango_layout_get_pixel_size (layout, &needed_width, &needed_height);
      if (needed_width <= (int) (width / scale) && needed_height < (int) (height / scale))
        return scale;
    }
  return 1;
}

static void
tray_drawn_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrayDrawnView *self = TRAY_DRAWN_VIEW (widget);
  int dice_height = tray_layout_natural_height (GTK_WIDGET (self->dice), -1);
  int rows_height = height - dice_height;
  int min_height;
  double scale;

  gtk_widget_measure (self->scrolled, GTK_ORIENTATION_VERTICAL, -1, &min_height, NULL, NULL, NULL);
  scale = MIN (find_scale (self, width, rows_height), (double) rows_height / MAX (min_height, 1));
  tray_layout_place_scaled (self->scrolled, 0, 0, width, rows_height, MAX (scale, 1));
  tray_layout_place (GTK_WIDGET (self->dice), 0, rows_height, width, dice_height);
}

static void
tray_drawn_view_dispose (GObject *object)
{
  tray_layout_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tray_drawn_view_parent_class)->dispose (object);
}

static void
tray_drawn_view_class_init (TrayDrawnViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_drawn_view_dispose;
  widget_class->size_allocate = tray_drawn_view_size_allocate;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/result/tray-drawn-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayDrawnView, scrolled);
  gtk_widget_class_bind_template_child (widget_class, TrayDrawnView, rows);
  gtk_widget_class_bind_template_child (widget_class, TrayDrawnView, dice);
}

static void
tray_drawn_view_init (TrayDrawnView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->dice), GTK_TEXT_DIR_LTR);
}

void
tray_drawn_view_set_outcome (TrayDrawnView *self, const DiceLineOutcome *outcome)
{
  g_autoptr (DiceText) rows = dice_text_new ();
  g_autoptr (DiceText) dice = dice_text_new ();
  char total[DICE_NUMBER_BUFFER_SIZE];

  g_return_if_fail (TRAY_IS_DRAWN_VIEW (self));

  tray_outcome_append_rows (rows, outcome);
  dice_breakdown_append_dice (dice, &outcome->results[0], MAX_LISTED_DICE);
  dice_text_append (dice, " = ");
  dice_text_append_styled (dice, dice_format_total (outcome->results[0].total, total),
                           DICE_STYLE_STRONG);

  tray_label_set_dice_text (self->rows, rows);
  tray_label_set_dice_text (self->dice, dice);
  gtk_label_set_justify (self->rows, strchr (rows->string->str, '\n') == NULL ? GTK_JUSTIFY_CENTER
                                                                              : GTK_JUSTIFY_LEFT);
  gtk_widget_set_visible (GTK_WIDGET (self->dice), outcome->n_results == 1);
  gtk_adjustment_set_value (
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scrolled)), 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

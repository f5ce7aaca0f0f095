#include "odds/tray-odds-target.h"

#include "base/dice-limits.h"
#include "widgets/tray-attributes.h"

#include <math.h>

#define MAX_TARGET_CHARS 7

struct _TrayOddsTarget
{
  GtkBox parent_instance;

  TrayOddsModel *model;
  gboolean is_updating;

  GtkDropDown *compare;
  GtkSpinButton *number;
  GtkLabel *chance;
};

G_DEFINE_FINAL_TYPE (TrayOddsTarget, tray_odds_target, GTK_TYPE_BOX)

/* In the order of the drop-down. */
static const DiceCompare compares[] = { DICE_COMPARE_AT_LEAST, DICE_COMPARE_AT_MOST,
                                        DICE_COMPARE_EQUAL };

static void
update (TrayOddsTarget *self)
{
  g_autofree char *chance = NULL;

  self->is_updating = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (compares); i++)
    if (compares[i] == tray_odds_model_get_target_compare (self->model))
      gtk_drop_down_set_selected (self->compare, i);
  gtk_spin_button_set_value (self->number, tray_odds_model_get_target (self->model));
  self->is_updating = FALSE;

  if (tray_odds_model_get_series (self->model, TRAY_ODDS_CURRENT) != NULL)
    chance = tray_odds_model_format_target_chance (self->model, TRAY_ODDS_CURRENT);
  gtk_label_set_text (self->chance, chance != NULL ? chance : "");
}

static void
on_edited (TrayOddsTarget *self)
{
  if (!self->is_updating && self->model != NULL)
    tray_odds_model_set_target (self->model, compares[gtk_drop_down_get_selected (self->compare)],
                                gtk_spin_button_get_value (self->number));
}

/* The chance follows each digit, without waiting for Enter. Text that would be rewritten, such as
 * "1." on the way to "1.5", does wait. */
static void
on_typed (TrayOddsTarget *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->number));
  double number = g_ascii_strtod (text, NULL);
  char shown[DICE_NUMBER_BUFFER_SIZE];

  if (fabs (number) <= DICE_MAX_NUMBER && g_str_equal (text, dice_format_total (number, shown)) &&
      !g_str_equal (text, dice_format_total (gtk_spin_button_get_value (self->number), shown)))
    gtk_spin_button_set_value (self->number, number);
}

/* What is shown as 0.33 stays a third for as long as nobody changes it. */
static int
on_input (GtkSpinButton *number, double *value)
{
  char shown[DICE_NUMBER_BUFFER_SIZE];

  *value = gtk_spin_button_get_value (number);
  return g_str_equal (gtk_editable_get_text (GTK_EDITABLE (number)),
                      dice_format_total (*value, shown));
}

/* Two decimals only where there are any. */
static gboolean
on_output (GtkSpinButton *number)
{
  char text[DICE_NUMBER_BUFFER_SIZE];

  dice_format_total (gtk_spin_button_get_value (number), text);
  /* Any wider, and the label of the chance would be cut off. */
  gtk_editable_set_max_width_chars (GTK_EDITABLE (number),
                                    MIN ((int) strlen (text), MAX_TARGET_CHARS));
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (number))))
    gtk_editable_set_text (GTK_EDITABLE (number), text);
  return TRUE;
}

void
tray_odds_target_set_model (TrayOddsTarget *self, TrayOddsModel *model)
{
  self->model = model;
  g_signal_connect_object (model, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
tray_odds_target_class_init (TrayOddsTargetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/odds/tray-odds-target.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayOddsTarget, compare);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsTarget, number);
  gtk_widget_class_bind_template_child (widget_class, TrayOddsTarget, chance);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_input);
  gtk_widget_class_bind_template_callback (widget_class, on_output);
}

static void
tray_odds_target_init (TrayOddsTarget *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->number, -DICE_MAX_NUMBER, DICE_MAX_NUMBER);
  tray_label_keep_left_to_right (self->chance);
}

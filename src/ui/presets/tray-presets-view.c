#include "config.h"

#include "base/dice-limits.h"
#include "presets/tray-die-icon.h"
#include "presets/tray-presets-view.h"
#include "widgets/tray-context-menu.h"
#include "widgets/tray-stepper.h"
#include "widgets/tray-wrap-layout.h"

#include <glib/gi18n.h>

#define PRESET_KEY "tray-preset"
#define MAX_MODIFIER 9999
#define BUTTON_SPACING 4

struct _TrayPresetsView
{
  GtkBox parent_instance;

  GtkBox *dice;
  GtkWidget *lower_rows;
  GtkBox *steppers;
  GtkBox *rolls;
  TrayStepper *count;
  TrayStepper *modifier;
  GtkWidget *buttons[TRAY_N_PRESETS];

  TraySession *session;
};

G_DEFINE_FINAL_TYPE (TrayPresetsView, tray_presets_view, GTK_TYPE_BOX)

static guint add_dice_signal;

static void
reset_steppers (TrayPresetsView *self)
{
  tray_stepper_reset (self->count);
  tray_stepper_reset (self->modifier);
  if (gtk_widget_get_focus_child (self->lower_rows) == GTK_WIDGET (self->steppers))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-entry", NULL);
}

void
tray_presets_view_roll (TrayPresetsView *self, const TrayPreset *preset)
{
  int count = tray_stepper_use_value (self->count);
  int modifier = tray_stepper_use_value (self->modifier);
  g_autofree char *line = tray_preset_write_line (preset, count, modifier);

  reset_steppers (self);
  tray_session_roll (self->session, line, preset->name != NULL ? _ (preset->name) : NULL);
}

static void
on_use_steppers (TrayPresetsView *self, DiceAdjustment *adjustment)
{
  adjustment->repeats = tray_stepper_use_value (self->count);
  adjustment->bonus = tray_stepper_use_value (self->modifier);
}

static void
on_clicked (GtkButton *button, TrayPresetsView *self)
{
  tray_presets_view_roll (self, g_object_get_data (G_OBJECT (button), PRESET_KEY));
}

static void
add_to_entry (GtkWidget *button)
{
  TrayPresetsView *self =
      TRAY_PRESETS_VIEW (gtk_widget_get_ancestor (button, TRAY_TYPE_PRESETS_VIEW));
  int count = tray_stepper_use_value (self->count);
  int modifier = tray_stepper_use_value (self->modifier);

  reset_steppers (self);
  g_signal_emit (self, add_dice_signal, 0, g_object_get_data (G_OBJECT (button), PRESET_KEY), count,
                 modifier);
}

static gboolean
on_add_key (GtkWidget *button, GVariant *arguments, gpointer unused)
{
  add_to_entry (button);
  return TRUE;
}

static void
update_tooltips (TrayPresetsView *self)
{
  for (guint i = 0; i < TRAY_N_PRESETS; i++)
    {
      g_autofree char *line =
          tray_preset_write_line (&tray_presets[i], tray_stepper_get_value (self->count),
                                  tray_stepper_get_value (self->modifier));
      g_autofree char *with_advice =
          g_strconcat (line, "\n", _ ("Right-click or hold to add it to the entry"), NULL);

      gtk_widget_set_tooltip_text (self->buttons[i],
                                   tray_presets[i].sides != 0 ? with_advice : line);
    }
}

static GtkWidget *
add_button (TrayPresetsView *self, const TrayPreset *preset)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, NULL);

  if (preset->sides != 0)
    {
      gtk_button_set_child (GTK_BUTTON (button), tray_die_icon_new (preset->sides));
      tray_context_menu_add_triggers (button, add_to_entry);
      tray_widget_add_shortcut (button, "<Shift>Return", on_add_key, NULL);
      gtk_box_append (self->dice, button);
    }
  else
    {
      gtk_button_set_child (GTK_BUTTON (button),
                            g_object_new (GTK_TYPE_LABEL, "label", tray_preset_get_name (preset),
                                          "ellipsize", PANGO_ELLIPSIZE_END, NULL));
      gtk_box_append (self->rolls, button);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tray_preset_get_name (preset), -1);
  g_object_set_data (G_OBJECT (button), PRESET_KEY, (gpointer) preset);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), self);
  return button;
}

static TrayStepper *
add_stepper (TrayPresetsView *self, const TrayStepperKind *kind)
{
  GtkWidget *stepper = tray_stepper_new (kind, tray_session_get_settings (self->session));

  g_signal_connect_swapped (stepper, "changed", G_CALLBACK (update_tooltips), self);
  gtk_box_append (self->steppers, stepper);
  return TRAY_STEPPER (stepper);
}

void
tray_presets_view_set_session (TrayPresetsView *self, TraySession *session)
{
  const TrayStepperKind count_kind = {
    /* Translators: how many dice to roll. */
    .name = _ ("Dice"), .settings_key = "recent-dice",
    .lowest = 1,        .highest = DICE_MAX_REPEATS,
    .step = 1,          .rest = 1,
  };
  const TrayStepperKind modifier_kind = {
    /* Translators: a number that is added to a roll. */
    .name = _ ("Modifier"),
    .settings_key = "recent-modifiers",
    .lowest = -MAX_MODIFIER,
    .highest = MAX_MODIFIER,
    .step = 1,
    .rest = 0,
  };

  g_return_if_fail (TRAY_IS_PRESETS_VIEW (self));

  self->session = session;
  self->count = add_stepper (self, &count_kind);
  self->modifier = add_stepper (self, &modifier_kind);
  update_tooltips (self);

  g_signal_connect_object (session, "use-steppers", G_CALLBACK (on_use_steppers), self,
                           G_CONNECT_SWAPPED);
  /* Behind a game's pad, a value would change saved rolls unseen. */
  g_signal_connect (self, "hide", G_CALLBACK (reset_steppers), NULL);
  /* After any roll, so that a value that was set and forgotten never spoils a later one. */
  g_signal_connect_object (tray_session_get_roller (session), "rolled", G_CALLBACK (reset_steppers),
                           self, G_CONNECT_SWAPPED);
}

static void
tray_presets_view_class_init (TrayPresetsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  add_dice_signal =
      g_signal_new ("add-dice", TRAY_TYPE_PRESETS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/dicetray/presets/tray-presets-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayPresetsView, steppers);
  gtk_widget_class_bind_template_child (widget_class, TrayPresetsView, dice);
  gtk_widget_class_bind_template_child (widget_class, TrayPresetsView, lower_rows);
  gtk_widget_class_bind_template_child (widget_class, TrayPresetsView, rolls);
}

static void
tray_presets_view_init (TrayPresetsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The named rolls stand beside the steppers where they fit, to leave a row for saved rolls. */
  gtk_widget_set_layout_manager (self->lower_rows, tray_wrap_layout_new_justified (BUTTON_SPACING));
  /* With large text, a phone is too narrow for the names side by side. */
  gtk_widget_set_layout_manager (GTK_WIDGET (self->rolls),
                                 tray_wrap_layout_new_justified (BUTTON_SPACING));

  for (guint i = 0; i < TRAY_N_PRESETS; i++)
    self->buttons[i] = add_button (self, &tray_presets[i]);
}

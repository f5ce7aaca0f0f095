#include "config.h"

#include "games/tray-field.h"

#include "compat/tray-compat.h"
#include "games/tray-pad-line.h"
#include "games/tray-pool-icon.h"
#include "widgets/tray-context-menu.h"
#include "widgets/tray-stepper.h"
#include "widgets/tray-toggle-group.h"

#include <glib/gi18n.h>

/* More are in a drop-down. */
#define MAX_CHOICE_BUTTONS 3
#define MAX_LABEL_CHARS 22
#define CHANGE_KEY "tray-change"

struct _TrayField
{
  GtkBox parent_instance;

  /* Holds `input`. */
  DiceGame *game;
  const DiceInput *input;
  const char *label;

  /* The value is in one of these three. */
  TrayStepper *stepper;
  GtkEditable *notation;
  gint64 number;

  TrayPoolIcon *icon;
  GtkWidget *add_button;
  GtkWidget *remove_button;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TrayField, tray_field, GTK_TYPE_BOX)

static void
emit_changed (TrayField *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static GtkWidget *
label_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                       "max-width-chars", MAX_LABEL_CHARS, NULL);
}

static int
get_change (gpointer button)
{
  return GPOINTER_TO_INT (g_object_get_data (button, CHANGE_KEY));
}

/* For a button that adds @change. */
static void
set_up_step (TrayField *self, GtkWidget *button, int change, GCallback on_clicked)
{
  /* Translators: %s is an input of a game, such as "Bonus" or "Ability". */
  g_autofree char *name =
      g_strdup_printf (change > 0 ? _ ("More: %s") : _ ("Less: %s"), self->label);

  set_name (button, name);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_add_css_class (button, "flat");
  g_object_set_data (G_OBJECT (button), CHANGE_KEY, GINT_TO_POINTER (change));
  g_signal_connect_swapped (button, "clicked", on_clicked, self);
  gtk_box_append (GTK_BOX (self), button);
}

static int
to_int (gint64 number)
{
  return (int) CLAMP (number, G_MININT, G_MAXINT);
}

static void
build_stepper (TrayField *self, const char *value)
{
  const DiceInput *input = self->input;
  TrayStepperKind kind = {
    .name = self->label,
    .lowest = to_int (input->min),
    .highest = to_int (input->max),
    .step = to_int (input->step),
    .rest = to_int (input->initial.number),
  };

  self->stepper = TRAY_STEPPER (tray_stepper_new (&kind, NULL));
  tray_stepper_set_value (self->stepper, to_int (g_ascii_strtoll (value, NULL, 10)));
  gtk_widget_set_hexpand (GTK_WIDGET (self->stepper), TRUE);
  g_signal_connect_swapped (self->stepper, "changed", G_CALLBACK (emit_changed), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->stepper));
}

static void
set_count (TrayField *self, gint64 count)
{
  g_autofree char *description = NULL;

  self->number = CLAMP (count, self->input->min, self->input->max);
  description = g_strdup_printf ("%" G_GINT64_FORMAT, self->number);
  tray_pool_icon_set_count (self->icon, self->number);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->add_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);

  if (self->number == self->input->min && gtk_widget_is_focus (self->remove_button))
    gtk_widget_grab_focus (self->add_button);
  gtk_widget_set_sensitive (self->remove_button, self->number > self->input->min);
  emit_changed (self);
}

static void
on_count_clicked (TrayField *self, GtkWidget *button)
{
  g_autofree char *spoken = NULL;

  set_count (self, self->number + get_change (button));
  spoken = g_strdup_printf ("%s %" G_GINT64_FORMAT, self->label, self->number);
  tray_announce (button, spoken);
}

static void
remove_one (GtkWidget *add_button)
{
  TrayField *self = TRAY_FIELD (gtk_widget_get_parent (add_button));

  on_count_clicked (self, self->remove_button);
}

static void
build_symbol_die (TrayField *self, const char *value)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *caption = label_new (self->label);

  self->icon = TRAY_POOL_ICON (tray_pool_icon_new (self->input->die->n_faces, self->input->color));
  gtk_widget_add_css_class (caption, "caption");
  gtk_box_append (GTK_BOX (content), GTK_WIDGET (self->icon));
  gtk_box_append (GTK_BOX (content), caption);

  self->add_button = g_object_new (GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, NULL);
  self->remove_button = gtk_button_new_from_icon_name ("list-remove-symbolic");
  set_up_step (self, self->add_button, 1, G_CALLBACK (on_count_clicked));
  set_up_step (self, self->remove_button, -1, G_CALLBACK (on_count_clicked));
  tray_context_menu_add_triggers (self->add_button, remove_one);
  gtk_widget_add_css_class (GTK_WIDGET (self), "tile");
  gtk_widget_add_css_class (GTK_WIDGET (self), "symbol-die");
  set_count (self, g_ascii_strtoll (value, NULL, 10));
}

static void
on_switch_toggled (TrayField *self, GtkCheckButton *button)
{
  self->number = gtk_check_button_get_active (button);
  emit_changed (self);
}

static void
build_switch (TrayField *self, const char *value)
{
  GtkWidget *button;

  self->number = g_str_equal (value, "yes");
  button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label_new (self->label), "active",
                         self->number != 0, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
  set_name (button, self->label);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_switch_toggled), self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "tile");
  gtk_box_append (GTK_BOX (self), button);
}

static void
on_choice_toggled (TrayField *self, TrayToggleGroup *group)
{
  self->number = tray_toggle_group_get_active (group);
  emit_changed (self);
}

static void
build_choice_buttons (TrayField *self, const char *const *labels)
{
  TrayToggleGroup *group = g_object_new (TRAY_TYPE_TOGGLE_GROUP, "tooltip-text", self->label, NULL);

  tray_toggle_group_set_labels (group, labels);
  tray_toggle_group_set_active (group, (guint) self->number);
  g_signal_connect_swapped (group, "changed", G_CALLBACK (on_choice_toggled), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (group));
}

static void
on_choice_selected (TrayField *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  self->number = gtk_drop_down_get_selected (drop_down);
  emit_changed (self);
}

static void
build_choice_list (TrayField *self, const char *const *labels)
{
  GtkWidget *drop_down = gtk_drop_down_new_from_strings (labels);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (drop_down), (guint) self->number);
  gtk_widget_set_hexpand (drop_down, TRUE);
  set_name (drop_down, self->label);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_choice_selected), self);

  gtk_widget_add_css_class (GTK_WIDGET (self), "tile");
  gtk_box_append (GTK_BOX (self), label_new (self->label));
  gtk_box_append (GTK_BOX (self), drop_down);
}

static void
build_choice (TrayField *self, const char *value)
{
  const DiceInput *input = self->input;
  g_autofree const char **labels = g_new0 (const char *, input->n_choices + 1);

  for (guint i = 0; i < input->n_choices; i++)
    labels[i] = dice_game_translate (self->game->is_shipped, input->choices[i].label);
  self->number = dice_input_find_choice (input, value);
  if (input->n_choices <= MAX_CHOICE_BUTTONS)
    build_choice_buttons (self, labels);
  else
    build_choice_list (self, labels);
}

static void
step_notation (TrayField *self, int change)
{
  g_autofree char *before = tray_field_dup_value (self);
  g_autofree char *after = tray_notation_step (before, change);

  gtk_editable_set_text (self->notation, after);
  gtk_editable_set_position (self->notation, -1);
}

static void
on_notation_clicked (TrayField *self, GtkWidget *button)
{
  step_notation (self, get_change (button));
}

static gboolean
on_notation_key (GtkWidget *widget, GVariant *arguments, gpointer change)
{
  step_notation (TRAY_FIELD (widget), GPOINTER_TO_INT (change));
  return TRUE;
}

/* As in a stepper, the first click selects the value, so that typing replaces it. */
static void
on_notation_pressed (TrayField *self, int n_presses, double x, double y, GtkGesture *click)
{
  if (gtk_widget_get_state_flags (GTK_WIDGET (self->notation)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    return;

  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self->notation));
}

static void
on_notation_left (TrayField *self)
{
  gtk_editable_select_region (self->notation, 0, 0);
}

static void
build_notation (TrayField *self, const char *value)
{
  GtkWidget *caption = label_new (self->label);
  GtkWidget *overlay = gtk_overlay_new ();
  GtkWidget *less = gtk_button_new_from_icon_name ("value-decrease-symbolic");
  GtkWidget *more = gtk_button_new_from_icon_name ("value-increase-symbolic");
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->notation = g_object_new (GTK_TYPE_ENTRY, "text", value, "placeholder-text",
                                 self->input->initial_text, "xalign", 0.5, "width-chars", 3,
                                 "max-width-chars", 8, "hexpand", TRUE, "has-frame", FALSE, NULL);
  gtk_widget_set_direction (GTK_WIDGET (gtk_editable_get_delegate (self->notation)),
                            GTK_TEXT_DIR_LTR);
  set_name (GTK_WIDGET (self->notation), self->label);
  g_signal_connect_swapped (self->notation, "changed", G_CALLBACK (emit_changed), self);

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_notation_pressed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_notation_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self->notation), click);
  gtk_widget_add_controller (GTK_WIDGET (self->notation), focus);
  tray_widget_add_shortcut (GTK_WIDGET (self), "Up", on_notation_key, GINT_TO_POINTER (1));
  tray_widget_add_shortcut (GTK_WIDGET (self), "Down", on_notation_key, GINT_TO_POINTER (-1));

  g_object_set (caption, "valign", GTK_ALIGN_START, "can-target", FALSE, "css-classes",
                (const char *[]){ "caption", "dim-label", NULL }, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->notation));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), caption);
  gtk_overlay_set_measure_overlay (GTK_OVERLAY (overlay), caption, TRUE);

  gtk_widget_set_can_focus (less, FALSE);
  gtk_widget_set_can_focus (more, FALSE);
  set_up_step (self, less, -1, G_CALLBACK (on_notation_clicked));
  gtk_box_append (GTK_BOX (self), overlay);
  set_up_step (self, more, 1, G_CALLBACK (on_notation_clicked));
  gtk_widget_add_css_class (GTK_WIDGET (self), "tile");
}

static void
tray_field_finalize (GObject *object)
{
  g_clear_pointer (&TRAY_FIELD (object)->game, dice_game_unref);

  G_OBJECT_CLASS (tray_field_parent_class)->finalize (object);
}

static void
tray_field_class_init (TrayFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_field_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "field");
}

static void
tray_field_init (TrayField *self)
{
}

GtkWidget *
tray_field_new (const DiceRule *rule, guint index, const char *value)
{
  const DiceInput *input = &rule->inputs[index];
  TrayField *self = g_object_new (TRAY_TYPE_FIELD, "hexpand", FALSE, NULL);

  self->game = dice_game_ref (rule->game);
  self->input = input;
  self->label = dice_game_translate (rule->game->is_shipped, input->label);

  if (input->kind == DICE_INPUT_NOTATION)
    build_notation (self, value);
  else if (input->kind == DICE_INPUT_SWITCH)
    build_switch (self, value);
  else if (input->kind == DICE_INPUT_CHOICE)
    build_choice (self, value);
  else if (input->die != NULL)
    build_symbol_die (self, value);
  else
    build_stepper (self, value);
  return GTK_WIDGET (self);
}

char *
tray_field_dup_value (TrayField *self)
{
  g_autofree char *text = NULL;

  switch (self->input->kind)
    {
    case DICE_INPUT_SWITCH:
      return g_strdup (self->number != 0 ? "yes" : "no");
    case DICE_INPUT_CHOICE:
      return g_strdup (self->input->choices[self->number].id);
    case DICE_INPUT_NOTATION:
      text = g_strstrip (g_strdup (gtk_editable_get_text (self->notation)));
      return g_strdup (*text != '\0' ? text : self->input->initial_text);
    case DICE_INPUT_NUMBER:
    default:
      return g_strdup_printf (
          "%" G_GINT64_FORMAT,
          self->stepper != NULL ? (gint64) tray_stepper_get_value (self->stepper) : self->number);
    }
}

void
tray_field_commit (TrayField *self)
{
  if (self->stepper != NULL)
    tray_stepper_use_value (self->stepper);
}

gboolean
tray_field_is_symbol_die (TrayField *self)
{
  return self->icon != NULL;
}

void
tray_field_clear (TrayField *self)
{
  g_return_if_fail (tray_field_is_symbol_die (self));

  set_count (self, self->input->min);
}

#include "widgets/tray-stepper.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-style.h"

#define MAX_RECENTS 5

/* Longer than the pause between two turns of the mouse wheel. */
#define WHEEL_REST_MS 600

struct _TrayStepper
{
  GtkWidget parent_instance;

  GtkSpinButton *spin;
  GtkLabel *caption;
  GtkPopover *recents;
  /* The spin button's own, which steps its number. */
  GtkEventController *wheel;
  /* Weak: on the viewport around it. */
  GtkEventController *tray_scroll;
  guint32 tray_scrolled_at;

  TrayStepperKind kind;
  GSettings *settings;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TrayStepper, tray_stepper, GTK_TYPE_WIDGET)

static char *
format_value (TrayStepper *self, int value)
{
  return g_strdup_printf (self->kind.lowest < 0 && self->kind.rest == 0 ? "%+d" : "%d", value);
}

static gboolean
on_output (TrayStepper *self)
{
  g_autofree char *text = NULL;

  if (self->kind.step == 0)
    return FALSE;
  text = format_value (self, tray_stepper_get_value (self));
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->spin))))
    gtk_editable_set_text (GTK_EDITABLE (self->spin), text);
  return TRUE;
}

/* The value follows each digit, unless the text would be rewritten. */
static void
on_typed (TrayStepper *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spin));
  g_autofree char *shown = NULL;
  gint64 value;

  if (!g_ascii_string_to_signed (text, 10, self->kind.lowest, self->kind.highest, &value, NULL))
    return;

  shown = format_value (self, (int) value);
  if (g_str_equal (text, shown) && value != tray_stepper_get_value (self))
    tray_stepper_set_value (self, (int) value);
}

static void
on_focus_left (TrayStepper *self)
{
  /* Tab selects the number on its way past. */
  gtk_editable_select_region (GTK_EDITABLE (self->spin), 0, 0);
  gtk_popover_popdown (self->recents);
}

static void
on_value_changed (TrayStepper *self)
{
  tray_widget_set_css_class (GTK_WIDGET (self), "set",
                             tray_stepper_get_value (self) != self->kind.rest);
  gtk_popover_popdown (self->recents);
  g_signal_emit (self, changed_signal, 0);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *value)
{
  TrayStepper *self = TRAY_STEPPER (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->spin));
  gtk_spin_button_set_value (self->spin, g_variant_get_int32 (value));
  gtk_popover_popdown (self->recents);
}

/* Returns the row of buttons. */
static GtkWidget *
show_recents (TrayStepper *self)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, self->kind.settings_key);
  gsize n_values;
  const gint32 *values = g_variant_get_fixed_array (stored, &n_values, sizeof *values);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (guint i = 0; i < MIN (n_values, MAX_RECENTS); i++)
    {
      g_autofree char *text = format_value (self, values[i]);
      GtkWidget *button = gtk_button_new_with_label (text);

      gtk_widget_add_css_class (button, "flat");
      gtk_widget_set_focus_on_click (button, FALSE);
      gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", values[i]);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "stepper.choose");
      gtk_box_append (GTK_BOX (row), button);
    }

  gtk_popover_set_child (self->recents, row);
  if (n_values > 0)
    gtk_popover_popup (self->recents);
  return row;
}

/* The press is kept from the text, which would place its cursor: typing must replace the number. */
static void
on_number_pressed (TrayStepper *self, int n_presses, double x, double y, GtkGesture *click)
{
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus (GTK_WIDGET (self->spin));
  gtk_editable_select_region (GTK_EDITABLE (self->spin), 0, -1);

  if (gtk_widget_get_visible (GTK_WIDGET (self->recents)))
    gtk_popover_popdown (self->recents);
  else if (self->settings != NULL)
    show_recents (self);
}

static gboolean
on_key_pressed (TrayStepper *self, guint key, guint code, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Down && (modifiers & GDK_ALT_MASK) != 0 && self->settings != NULL)
    {
      gtk_widget_child_focus (show_recents (self), GTK_DIR_TAB_FORWARD);
      return GDK_EVENT_STOP;
    }
  if (key == GDK_KEY_Escape && gtk_widget_get_visible (GTK_WIDGET (self->recents)))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->spin));
      gtk_popover_popdown (self->recents);
      return GDK_EVENT_STOP;
    }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_tray_scrolled (TrayStepper *self, double dx, double dy, GtkEventController *scroll)
{
  self->tray_scrolled_at = gtk_event_controller_get_current_event_time (scroll);
  return GDK_EVENT_PROPAGATE;
}

/* Scrolling the tray may carry a stepper under the pointer. The tray keeps the wheel until it
 * rests, or the next preset would roll dice that nobody asked for. */
static gboolean
on_wheel_turned (TrayStepper *self, double dx, double dy, GtkEventController *scroll)
{
  guint32 now = gtk_event_controller_get_current_event_time (scroll);
  gboolean is_for_tray = now - self->tray_scrolled_at < WHEEL_REST_MS;

  if (self->wheel != NULL)
    gtk_event_controller_set_propagation_phase (self->wheel,
                                                is_for_tray ? GTK_PHASE_NONE : GTK_PHASE_BUBBLE);
  return GDK_EVENT_PROPAGATE;
}

static GtkEventController *
find_wheel (GtkWidget *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        return GTK_EVENT_CONTROLLER (controller);
    }
  return NULL;
}

static void
tray_stepper_root (GtkWidget *widget)
{
  GtkWidget *tray = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkEventController *scroll;

  GTK_WIDGET_CLASS (tray_stepper_parent_class)->root (widget);
  if (tray == NULL)
    return;

  /* Gets only the scroll events that no stepper handled. */
  scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_object (scroll, "scroll", G_CALLBACK (on_tray_scrolled), widget,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (tray, scroll);
  g_set_weak_pointer (&TRAY_STEPPER (widget)->tray_scroll, scroll);
}

static void
tray_stepper_unroot (GtkWidget *widget)
{
  TrayStepper *self = TRAY_STEPPER (widget);

  if (self->tray_scroll != NULL)
    gtk_widget_remove_controller (gtk_event_controller_get_widget (self->tray_scroll),
                                  self->tray_scroll);
  g_clear_weak_pointer (&self->tray_scroll);

  GTK_WIDGET_CLASS (tray_stepper_parent_class)->unroot (widget);
}

static void
tray_stepper_dispose (GObject *object)
{
  TrayStepper *self = TRAY_STEPPER (object);

  tray_layout_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (tray_stepper_parent_class)->dispose (object);
}

static void
tray_stepper_class_init (TrayStepperClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_stepper_dispose;
  widget_class->root = tray_stepper_root;
  widget_class->unroot = tray_stepper_unroot;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (widget_class, "stepper.choose", "i", choose);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/widgets/tray-stepper.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayStepper, spin);
  gtk_widget_class_bind_template_child (widget_class, TrayStepper, caption);
  gtk_widget_class_bind_template_child (widget_class, TrayStepper, recents);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
  gtk_widget_class_bind_template_callback (widget_class, on_output);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_wheel_turned);
}

static void
tray_stepper_init (TrayStepper *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkWidget *number;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->wheel = find_wheel (GTK_WIDGET (self->spin));
  number = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->spin)));
  gtk_widget_set_direction (number, GTK_TEXT_DIR_LTR);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (keys, GTK_LIMIT_NONE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_number_pressed), self);
  gtk_widget_add_controller (number, click);
}

/* A spin button has both of its buttons at the end. */
static void
put_minus_first (GtkWidget *spin)
{
  GtkWidget *child = gtk_widget_get_first_child (spin);

  while (child != NULL && !gtk_widget_has_css_class (child, "down"))
    child = gtk_widget_get_next_sibling (child);
  if (child != NULL)
    gtk_widget_insert_after (child, spin, NULL);
}

GtkWidget *
tray_stepper_new (const TrayStepperKind *kind, GSettings *settings)
{
  TrayStepper *self = g_object_new (TRAY_TYPE_STEPPER, NULL);

  self->kind = *kind;
  self->kind.name = NULL;
  g_set_object (&self->settings, settings);

  gtk_label_set_text (self->caption, kind->name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->spin), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  kind->name, -1);
  gtk_spin_button_set_adjustment (self->spin,
                                  gtk_adjustment_new (kind->rest, kind->lowest, kind->highest,
                                                      kind->step, 5.0 * kind->step, 0));
  on_output (self);
  g_signal_connect_swapped (self->spin, "changed", G_CALLBACK (on_typed), self);
  put_minus_first (GTK_WIDGET (self->spin));
  return GTK_WIDGET (self);
}

int
tray_stepper_get_value (TrayStepper *self)
{
  return gtk_spin_button_get_value_as_int (self->spin);
}

void
tray_stepper_set_value (TrayStepper *self, int value)
{
  gtk_spin_button_set_value (self->spin, value);
}

/* The latest comes first. */
static void
remember (TrayStepper *self, gint32 value)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, self->kind.settings_key);
  gint32 values[MAX_RECENTS] = { value };
  gsize n_values = 1;
  GVariantIter iter;

  g_variant_iter_init (&iter, stored);
  while (n_values < MAX_RECENTS && g_variant_iter_next (&iter, "i", &values[n_values]))
    n_values += values[n_values] != value;
  g_settings_set_value (
      self->settings, self->kind.settings_key,
      g_variant_new_fixed_array (G_VARIANT_TYPE_INT32, values, n_values, sizeof *values));
}

int
tray_stepper_use_value (TrayStepper *self)
{
  int value;

  gtk_spin_button_update (self->spin);
  value = tray_stepper_get_value (self);
  if (value != self->kind.rest && self->settings != NULL)
    remember (self, value);
  return value;
}

void
tray_stepper_reset (TrayStepper *self)
{
  gtk_spin_button_set_value (self->spin, self->kind.rest);
  gtk_popover_popdown (self->recents);
}

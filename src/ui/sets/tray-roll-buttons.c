#include "config.h"

#include "notation/dice-rewrite.h"
#include "sets/tray-hold-scrolling.h"
#include "sets/tray-roll-buttons.h"
#include "sets/tray-set-edits.h"
#include "sets/tray-set-form.h"
#include "sets/tray-wrap-layout.h"
#include "tray-attributes.h"
#include "tray-layout.h"
#include "words/dice-reading.h"

#include <glib/gi18n.h>

/* More than a window shows. The rest are in the editor, and can be rolled by name. */
#define MAX_BUTTONS 60

#define MAX_LABEL_WIDTH_CHARS 28
#define MAX_TOOLTIP_LINE_LENGTH 400

typedef struct
{
  const char *action;
  DiceRewrite rewrite;
  const char *name_format;
} Variant;

static const Variant variants[] = {
  /* Translators: %s is the name of a saved roll. */
  { "roll.advantage", DICE_REWRITE_ADVANTAGE, N_ ("%s, with advantage") },
  /* Translators: %s is the name of a saved roll. */
  { "roll.disadvantage", DICE_REWRITE_DISADVANTAGE, N_ ("%s, with disadvantage") },
  /* Translators: %s is the name of a saved roll, whose dice were doubled for a critical hit. */
  { "roll.critical", DICE_REWRITE_CRITICAL, N_ ("%s, critical") },
};

struct _TrayRollButtons
{
  GtkWidget parent_instance;

  GtkWidget *more_button;
  GMenuModel *menu;
  GtkPopover *popover;
  GPtrArray *buttons;

  TraySession *session;
  TraySets *sets;
  DiceScope *variables;

  /* The roll that the menu is about, and what had the focus before it opened. */
  guint menu_position;
  GtkWidget *focus_before_menu;
};

G_DEFINE_FINAL_TYPE (TrayRollButtons, tray_roll_buttons, GTK_TYPE_WIDGET)

static guint
count_rolls (TrayRollButtons *self)
{
  const TraySet *set = tray_sets_get_current (self->sets);

  return set != NULL ? tray_set_count (set, TRAY_SET_ROLL) : 0;
}

static const TraySetEntry *
get_roll (TrayRollButtons *self, guint position)
{
  return tray_set_get (tray_sets_get_current (self->sets), TRAY_SET_ROLL, position);
}

static DiceLine *
parse_roll (TrayRollButtons *self, guint position, GError **error)
{
  return dice_line_try_parse (get_roll (self, position)->value, -1, self->variables, error);
}

static TrayRollButtons *
find_owner (GtkWidget *button, guint *position)
{
  TrayRollButtons *self = TRAY_ROLL_BUTTONS (gtk_widget_get_parent (button));

  g_ptr_array_find (self->buttons, button, position);
  return self;
}

void
tray_roll_buttons_roll (TrayRollButtons *self, guint position)
{
  const TraySetEntry *roll;

  if (position >= count_rolls (self))
    return;

  roll = get_roll (self, position);
  tray_session_roll (self->session, roll->value,
                     g_str_equal (roll->name, roll->value) ? NULL : roll->name);
}

/* The menu */

/* NULL if the variant means nothing for the menu's roll. */
static char *
rewrite_roll (TrayRollButtons *self, const Variant *variant)
{
  g_autoptr (DiceLine) line = parse_roll (self, self->menu_position, NULL);

  return line != NULL ? dice_line_rewrite (line, variant->rewrite) : NULL;
}

static void
on_variant (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayRollButtons *self = TRAY_ROLL_BUTTONS (widget);
  const Variant *variant = variants;
  g_autofree char *line = NULL;
  g_autofree char *name = NULL;

  while (!g_str_equal (variant->action, action))
    variant++;

  line = rewrite_roll (self, variant);
  name = g_strdup_printf (_ (variant->name_format), get_roll (self, self->menu_position)->name);
  tray_session_roll (self->session, line, name);
}

/* The odds follow the entry. There the roll goes by its name, unless that is read as notation. */
static void
on_odds (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayRollButtons *self = TRAY_ROLL_BUTTONS (widget);
  const TraySetEntry *roll = get_roll (self, self->menu_position);
  DiceScope *scope = dice_roller_get_scope (tray_session_get_roller (self->session));
  g_autoptr (DiceLine) called = dice_line_try_parse (roll->name, -1, scope, NULL);

  gtk_popover_popdown (self->popover);
  tray_session_edit_line (self->session,
                          called != NULL && called->name != NULL ? roll->name : roll->value);
  gtk_widget_activate_action (widget, "win.show-view", "s", "odds");
}

static void
on_edit_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayRollButtons *self = TRAY_ROLL_BUTTONS (widget);

  gtk_popover_popdown (self->popover);
  if (g_str_equal (action, "roll.edit"))
    tray_set_form_edit_entry (widget, self->sets, TRAY_SET_ROLL, self->menu_position);
  else if (g_str_equal (action, "roll.duplicate"))
    tray_sets_duplicate_entry (self->sets, TRAY_SET_ROLL, self->menu_position);
  else
    tray_sets_delete_entry (self->sets, TRAY_SET_ROLL, self->menu_position);
}

static void
open_menu (GtkWidget *button)
{
  guint position = 0;
  TrayRollButtons *self = find_owner (button, &position);
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (button, GTK_WIDGET (self), &bounds))
    return;

  /* Its widgets are built only now, to keep the start quick. */
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->popover), self->menu);
  self->menu_position = position;
  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autofree char *line = rewrite_roll (self, &variants[i]);

      gtk_widget_action_set_enabled (GTK_WIDGET (self), variants[i].action, line != NULL);
    }

  g_set_weak_pointer (&self->focus_before_menu, gtk_root_get_focus (gtk_widget_get_root (button)));
  gtk_popover_set_pointing_to (
      self->popover, &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                      (int) bounds.size.width, (int) bounds.size.height });
  gtk_popover_popup (self->popover);
}

static void
on_menu_closed (TrayRollButtons *self)
{
  if (self->focus_before_menu != NULL)
    gtk_widget_grab_focus (self->focus_before_menu);
  g_clear_weak_pointer (&self->focus_before_menu);
}

/* The buttons */

static void
on_clicked (GtkWidget *button)
{
  guint position = 0;
  TrayRollButtons *self = find_owner (button, &position);

  tray_roll_buttons_roll (self, position);
}

static void
on_menu_gesture (GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  open_menu (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture)));
}

static gboolean
on_menu_key (GtkWidget *button, GVariant *arguments, gpointer user_data)
{
  open_menu (button);
  return TRUE;
}

static gboolean
on_query_tooltip (GtkWidget *button, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  guint position = 0;
  TrayRollButtons *self = find_owner (button, &position);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLine) line = parse_roll (self, position, &error);
  g_autofree char *reading = line != NULL ? dice_read_line (line) : g_strdup (error->message);
  g_autofree char *meaning = tray_set_shorten_name (reading, MAX_TOOLTIP_LINE_LENGTH);
  g_autofree char *value =
      tray_set_shorten_name (get_roll (self, position)->value, MAX_TOOLTIP_LINE_LENGTH);
  g_autoptr (DiceText) text = dice_text_new ();

  dice_text_append_styled (text, value, DICE_STYLE_STRONG);
  dice_text_append (text, "\n");
  dice_text_append (text, meaning);
  dice_text_append (text, "\n");
  dice_text_append_styled (text, _ ("Right-click or hold for advantage and more."),
                           DICE_STYLE_LABEL);
  tray_tooltip_set_dice_text (tooltip, text);
  return !gtk_widget_get_visible (GTK_WIDGET (self->popover));
}

static void
add_menu_triggers (GtkWidget *button)
{
  GtkGesture *right_click = gtk_gesture_click_new ();
  GtkGesture *long_press = gtk_gesture_long_press_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (right_click), GDK_BUTTON_SECONDARY);
  g_signal_connect (right_click, "released", G_CALLBACK (on_menu_gesture), NULL);
  g_signal_connect (long_press, "pressed", G_CALLBACK (on_menu_gesture), NULL);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (long_press), GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                        gtk_callback_action_new (on_menu_key, NULL, NULL)));

  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (right_click));
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (long_press));
  gtk_widget_add_controller (button, keys);
}

static void
add_button (TrayRollButtons *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", MAX_LABEL_WIDTH_CHARS, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE,
                                    "has-tooltip", TRUE, NULL);

  gtk_widget_add_css_class (button, "saved-roll");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, TRUE,
                                  -1);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), NULL);
  g_signal_connect (button, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  add_menu_triggers (button);

  gtk_widget_insert_before (button, GTK_WIDGET (self), self->more_button);
  g_ptr_array_add (self->buttons, button);
}

static void
update_button (TrayRollButtons *self, guint position)
{
  GtkWidget *button = self->buttons->pdata[position];
  const TraySetEntry *roll = get_roll (self, position);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLine) line = parse_roll (self, position, &error);
  g_autofree char *label = g_strconcat (line != NULL ? "" : "⚠ ", roll->name, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  roll->name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  line != NULL ? roll->value : error->message, -1);
}

/* Keeps the buttons that there are, and with them the focus. */
static void
update (TrayRollButtons *self)
{
  const TraySet *set = tray_sets_get_current (self->sets);
  guint n_buttons = MIN (count_rolls (self), MAX_BUTTONS);
  guint n_more = count_rolls (self) - n_buttons;
  g_autofree char *more =
      /* Translators: a button after the last saved roll that there is room for. */
      g_strdup_printf (ngettext ("%u More…", "%u More…", n_more), n_more);

  gtk_popover_popdown (self->popover);
  g_clear_pointer (&self->variables, dice_scope_unref);
  self->variables = set != NULL ? tray_set_to_variable_scope (set) : NULL;

  while (self->buttons->len < n_buttons)
    add_button (self);
  while (self->buttons->len > n_buttons)
    gtk_widget_unparent (g_ptr_array_steal_index (self->buttons, self->buttons->len - 1));
  for (guint i = 0; i < n_buttons; i++)
    update_button (self, i);

  gtk_button_set_label (GTK_BUTTON (self->more_button), more);
  gtk_widget_set_visible (self->more_button, n_more > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), n_buttons > 0);
}

void
tray_roll_buttons_bind (TrayRollButtons *self, TraySession *session, TraySets *sets)
{
  g_set_object (&self->session, session);
  g_set_object (&self->sets, sets);
  g_signal_connect_object (sets, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
tray_roll_buttons_dispose (GObject *object)
{
  TrayRollButtons *self = TRAY_ROLL_BUTTONS (object);

  g_clear_weak_pointer (&self->focus_before_menu);
  tray_layout_remove_children (GTK_WIDGET (self));

  g_clear_pointer (&self->buttons, g_ptr_array_unref);
  g_clear_pointer (&self->variables, dice_scope_unref);
  g_clear_object (&self->sets);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (tray_roll_buttons_parent_class)->dispose (object);
}

static void
tray_roll_buttons_class_init (TrayRollButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_roll_buttons_dispose;

  gtk_widget_class_set_layout_manager_type (widget_class, TRAY_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/sets/tray-roll-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayRollButtons, more_button);
  gtk_widget_class_bind_template_child (widget_class, TrayRollButtons, popover);
  gtk_widget_class_bind_template_child (widget_class, TrayRollButtons, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    gtk_widget_class_install_action (widget_class, variants[i].action, NULL, on_variant);
  gtk_widget_class_install_action (widget_class, "roll.odds", NULL, on_odds);
  gtk_widget_class_install_action (widget_class, "roll.edit", NULL, on_edit_action);
  gtk_widget_class_install_action (widget_class, "roll.duplicate", NULL, on_edit_action);
  gtk_widget_class_install_action (widget_class, "roll.delete", NULL, on_edit_action);
}

static void
tray_roll_buttons_init (TrayRollButtons *self)
{
  self->buttons = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  tray_hold_scrolling_for (self->popover);
}

#include "config.h"

#include "sets/tray-hold-scrolling.h"
#include "sets/tray-roll-buttons.h"
#include "sets/tray-set-edits.h"
#include "sets/tray-set-form.h"
#include "text/dice-reading.h"
#include "text/dice-summary.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-context-menu.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-variants.h"
#include "widgets/tray-wrap-layout.h"

#include <glib/gi18n.h>

/* More than a window shows. The rest are in the editor, and can be rolled by name. */
#define MAX_BUTTONS 60

#define MAX_LABEL_WIDTH_CHARS 20
#define BUTTON_SPACING 4
#define MAX_TOOLTIP_LINE_LENGTH 400

struct _TrayRollButtons
{
  GtkWidget parent_instance;

  GtkWidget *more_button;
  GMenuModel *menu;
  GtkPopover *popover;
  GPtrArray *buttons;

  TraySession *session;
  TraySets *sets;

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

static DiceCommand *
resolve_roll (TrayRollButtons *self, guint position, GError **error)
{
  return dice_command_resolve_saved (get_roll (self, position)->value,
                                     tray_session_get_scope (self->session), error);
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
  if (position < count_rolls (self))
    tray_session_roll_saved (self->session, get_roll (self, position), DICE_REWRITE_NOTHING, NULL);
}

static void
on_clicked (GtkWidget *button)
{
  guint position = 0;
  TrayRollButtons *self = find_owner (button, &position);

  tray_roll_buttons_roll (self, position);
}

static void
on_variant (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayRollButtons *self = TRAY_ROLL_BUTTONS (widget);
  const TrayVariant *variant = tray_variant_find (action);
  const TraySetEntry *roll = get_roll (self, self->menu_position);
  g_autofree char *name = tray_variant_write_name (variant, roll->name);

  tray_session_roll_saved (self->session, roll, variant->rewrite, name);
}

/* The odds follow the entry. There the roll goes by its name, unless that is read as notation. */
static void
on_odds (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayRollButtons *self = TRAY_ROLL_BUTTONS (widget);
  const TraySetEntry *roll = get_roll (self, self->menu_position);
  DiceScope *scope = tray_session_get_scope (self->session);
  g_autoptr (DiceCommand) called = dice_command_try_resolve (roll->name, -1, scope, NULL);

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
  g_autoptr (DiceCommand) line = resolve_roll (self, position, NULL);
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (button, GTK_WIDGET (self), &bounds))
    return;

  /* Its widgets are built only now, to keep the start quick. */
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->popover), self->menu);
  self->menu_position = position;
  tray_variants_enable (GTK_WIDGET (self), line);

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

static gboolean
on_query_tooltip (GtkWidget *button, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  guint position = 0;
  TrayRollButtons *self = find_owner (button, &position);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) line = resolve_roll (self, position, &error);
  g_autofree char *reading = line != NULL ? dice_read_command (line) : g_strdup (error->message);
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

static GtkWidget *
label_new (const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                       MAX_LABEL_WIDTH_CHARS, "css-classes", (const char *[]){ style, NULL }, NULL);
}

/* Each button follows a label for its heading, which is hidden if it has none. */
static void
add_button (TrayRollButtons *self)
{
  GtkWidget *summary = label_new ("accent");
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE,
                                    "has-tooltip", TRUE, NULL);

  gtk_box_append (GTK_BOX (box), label_new (NULL));
  gtk_box_append (GTK_BOX (box), summary);
  gtk_widget_set_direction (summary, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (button, "saved-roll");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_HAS_POPUP, TRUE,
                                  -1);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), NULL);
  g_signal_connect (button, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  tray_context_menu_add_triggers (button, open_menu);

  gtk_widget_insert_before (label_new ("group"), GTK_WIDGET (self), self->more_button);
  gtk_widget_insert_before (button, GTK_WIDGET (self), self->more_button);
  g_ptr_array_add (self->buttons, button);
}

static void
remove_last_button (TrayRollButtons *self)
{
  GtkWidget *button = g_ptr_array_steal_index (self->buttons, self->buttons->len - 1);

  gtk_widget_unparent (gtk_widget_get_prev_sibling (button));
  gtk_widget_unparent (button);
}

static void
show_text (GtkWidget *label, const char *text)
{
  tray_label_set_line (GTK_LABEL (label), text);
  gtk_widget_set_visible (label, *text != '\0');
}

static void
update_button (TrayRollButtons *self, guint position)
{
  GtkWidget *button = self->buttons->pdata[position];
  const TraySetEntry *roll = get_roll (self, position);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) line = resolve_roll (self, position, &error);
  g_autofree char *summary = line != NULL ? dice_summarize_command (line) : g_strdup ("⚠");
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));
  g_autofree char *summary_key = dice_fold_name (summary);
  /* A roll that was saved without a name is named after its line. */
  gboolean is_unnamed = strchr (roll->value, '@') == NULL && g_str_equal (roll->name, roll->value);
  gboolean name_says_all = line != NULL && (is_unnamed || g_str_equal (roll->key, summary_key));

  show_text (gtk_widget_get_prev_sibling (button), roll->heading);
  show_text (gtk_widget_get_first_child (box), roll->name);
  show_text (gtk_widget_get_last_child (box), name_says_all ? "" : summary);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  roll->name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  line != NULL ? summary : error->message, -1);
}

/* Keeps the buttons that there are, and with them the focus. */
static void
update (TrayRollButtons *self)
{
  guint n_buttons = MIN (count_rolls (self), MAX_BUTTONS);
  guint n_more = count_rolls (self) - n_buttons;
  g_autofree char *more =
      /* Translators: a button after the last saved roll that is shown. */
      g_strdup_printf (ngettext ("%u More…", "%u More…", n_more), n_more);

  gtk_popover_popdown (self->popover);

  while (self->buttons->len < n_buttons)
    add_button (self);
  while (self->buttons->len > n_buttons)
    remove_last_button (self);
  for (guint i = 0; i < n_buttons; i++)
    update_button (self, i);

  gtk_button_set_label (GTK_BUTTON (self->more_button), more);
  gtk_widget_set_visible (self->more_button, n_more > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), n_buttons > 0);
}

void
tray_roll_buttons_set_session (TrayRollButtons *self, TraySession *session)
{
  self->session = session;
  self->sets = tray_session_get_sets (session);
  /* Any change of the sets, the tables or the games makes a new scope. */
  g_signal_connect_object (tray_session_get_roller (session), "notify::scope", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  update (self);
}

static void
tray_roll_buttons_dispose (GObject *object)
{
  TrayRollButtons *self = TRAY_ROLL_BUTTONS (object);

  g_clear_weak_pointer (&self->focus_before_menu);
  tray_layout_remove_children (GTK_WIDGET (self));

  g_clear_pointer (&self->buttons, g_ptr_array_unref);

  G_OBJECT_CLASS (tray_roll_buttons_parent_class)->dispose (object);
}

static void
tray_roll_buttons_class_init (TrayRollButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_roll_buttons_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/sets/tray-roll-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayRollButtons, more_button);
  gtk_widget_class_bind_template_child (widget_class, TrayRollButtons, popover);
  gtk_widget_class_bind_template_child (widget_class, TrayRollButtons, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);

  tray_variants_install (widget_class, on_variant);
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
  gtk_widget_set_layout_manager (GTK_WIDGET (self), tray_wrap_layout_new (BUTTON_SPACING));
  tray_hold_scrolling_for (self->popover);
  tray_context_menu_guard_closing (GTK_WIDGET (self->popover));
}

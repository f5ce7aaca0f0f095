#include "result/tray-add-popover.h"

#include "command/dice-amend.h"
#include "compat/tray-compat.h"
#include "result/tray-amend-button.h"
#include "rules/dice-action.h"

#define N_COLUMNS 6
#define N_TARGET_COLUMNS 4

static const char *const terms[] = {
  "+d4", "+d6", "+d8", "+d10", "+d12", "+d20", /* */
  "+1",  "+2",  "+3",  "+4",   "+5",   "+10",  /* */
  "−d4", "−d6", "−d8", "−1",   "−2",   "−5",
};

struct _TrayAddPopover
{
  GtkPopover parent_instance;

  GtkGrid *targets;
  /* For a game's attack, which is one result. */
  GtkWidget *attack_targets;
  GtkToggleButton *to_hit;
  GtkToggleButton *to_damage;
  GtkGrid *terms;
  GtkWidget *entry;
  GtkLabel *message;
  TrayAmendButton *buttons[G_N_ELEMENTS (terms)];

  TraySession *session;
  TrayBoard *board;
  DiceLineOutcome *outcome;
};

G_DEFINE_FINAL_TYPE (TrayAddPopover, tray_add_popover, GTK_TYPE_POPOVER)

static DiceAmendment
make_amendment (TrayAddPopover *self, const char *term)
{
  return (DiceAmendment){ DICE_AMENDMENT_ADD, tray_board_get_current (self->board), term,
                          .to_damage = gtk_toggle_button_get_active (self->to_damage) };
}

static void
update_terms (TrayAddPopover *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (terms); i++)
    {
      DiceAmendment amendment = make_amendment (self, terms[i] + (*terms[i] == '+'));

      tray_amend_button_set (self->buttons[i], terms[i], NULL, self->outcome, &amendment);
    }
}

/* After a hit, what is added is more damage. */
static void
show_current (TrayAddPopover *self)
{
  guint index = tray_board_get_current (self->board);
  g_autoptr (DiceCommand) roll = dice_line_outcome_recall_roll (self->outcome, index, NULL);
  gboolean is_attack =
      roll != NULL && roll->rolls->call != NULL && dice_call_has_damage (roll->rolls->call);
  gboolean is_hit = is_attack && self->outcome->results[index].game->verdict.is_success;

  gtk_widget_set_visible (self->attack_targets, is_attack);
  gtk_toggle_button_set_active (is_hit ? self->to_damage : self->to_hit, TRUE);
  update_terms (self);
}

static GtkWidget *
get_target (TrayAddPopover *self, guint index)
{
  return gtk_grid_get_child_at (self->targets, (int) index % N_TARGET_COLUMNS,
                                (int) index / N_TARGET_COLUMNS);
}

static void
on_target_toggled (TrayAddPopover *self, GtkToggleButton *button)
{
  for (guint i = 0; i < self->outcome->n_results && gtk_toggle_button_get_active (button); i++)
    if (get_target (self, i) == GTK_WIDGET (button))
      {
        tray_board_set_current (self->board, i);
        show_current (self);
      }
}

static void
add_targets (TrayAddPopover *self)
{
  for (guint i = 0; i < self->outcome->n_results; i++)
    {
      g_autofree char *caption =
          tray_outcome_write_caption (self->outcome, tray_board_get_attacks (self->board), i);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", caption, "has-frame", FALSE, "hexpand",
                        TRUE, "group", i > 0 ? get_target (self, 0) : NULL, NULL);

      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                    "max-width-chars", 1, NULL);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_target_toggled), self);
      gtk_grid_attach (self->targets, button, (int) i % N_TARGET_COLUMNS,
                       (int) i / N_TARGET_COLUMNS, 1, 1);
    }
}

static void
on_changed (TrayAddPopover *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->message), FALSE);
}

/* What is wrong with a term is said here, where it can be mended. */
static void
on_activate (TrayAddPopover *self)
{
  g_autoptr (TrayAddPopover) kept = g_object_ref (self);
  g_autoptr (DiceLineOutcome) parent = dice_line_outcome_ref (self->outcome);
  g_autofree char *term = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  DiceAmendment amendment = make_amendment (self, term);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLineOutcome) outcome =
      dice_roller_amend (tray_session_get_roller (self->session), parent, &amendment, &error);

  if (outcome != NULL)
    return;
  gtk_label_set_text (kept->message, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->message), TRUE);
  tray_announce (GTK_WIDGET (self), error->message);
}

static void
tray_add_popover_show (GtkWidget *widget)
{
  TrayAddPopover *self = TRAY_ADD_POPOVER (widget);

  if (self->outcome->n_results > 1)
    gtk_toggle_button_set_active (
        GTK_TOGGLE_BUTTON (get_target (self, tray_board_get_current (self->board))), TRUE);
  show_current (self);

  GTK_WIDGET_CLASS (tray_add_popover_parent_class)->show (widget);
  gtk_widget_grab_focus (self->entry);
}

static void
tray_add_popover_finalize (GObject *object)
{
  dice_line_outcome_unref (TRAY_ADD_POPOVER (object)->outcome);

  G_OBJECT_CLASS (tray_add_popover_parent_class)->finalize (object);
}

static void
tray_add_popover_class_init (TrayAddPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tray_add_popover_finalize;
  widget_class->show = tray_add_popover_show;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/dicetray/result/tray-add-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayAddPopover, targets);
  gtk_widget_class_bind_template_child (widget_class, TrayAddPopover, attack_targets);
  gtk_widget_class_bind_template_child (widget_class, TrayAddPopover, to_hit);
  gtk_widget_class_bind_template_child (widget_class, TrayAddPopover, to_damage);
  gtk_widget_class_bind_template_child (widget_class, TrayAddPopover, terms);
  gtk_widget_class_bind_template_child (widget_class, TrayAddPopover, entry);
  gtk_widget_class_bind_template_child (widget_class, TrayAddPopover, message);
  gtk_widget_class_bind_template_callback (widget_class, update_terms);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
tray_add_popover_init (TrayAddPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tray_add_popover_new (TraySession *session, TrayBoard *board, DiceLineOutcome *outcome)
{
  TrayAddPopover *self;

  g_return_val_if_fail (TRAY_IS_SESSION (session) && TRAY_IS_BOARD (board), NULL);

  self = g_object_new (TRAY_TYPE_ADD_POPOVER, NULL);
  self->session = session;
  self->board = board;
  self->outcome = dice_line_outcome_ref (outcome);

  for (int i = 0; i < (int) G_N_ELEMENTS (terms); i++)
    {
      self->buttons[i] = tray_amend_button_new (session, TRUE);
      gtk_grid_attach (self->terms, GTK_WIDGET (self->buttons[i]), i % N_COLUMNS, i / N_COLUMNS, 1,
                       1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->targets), outcome->n_results > 1);
  if (outcome->n_results > 1)
    add_targets (self);
  return GTK_WIDGET (self);
}

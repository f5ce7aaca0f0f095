#include "config.h"

#include "result/tray-action-bar.h"

#include "result/tray-amend-button.h"
#include "rules/dice-action.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-style.h"

#include <glib/gi18n.h>

/* The same whatever they say, so that none moves when the odds arrive. */
#define BUTTON_EMS 10
#define SPACING 3

struct _TrayActionBar
{
  GtkWidget parent_instance;

  TraySession *session;
  /* They are reused, and the first `n_shown` are visible. */
  GPtrArray *buttons;
  guint n_shown;
  GtkWidget *default_button;
};

G_DEFINE_FINAL_TYPE (TrayActionBar, tray_action_bar, GTK_TYPE_WIDGET)

static guint odds_signal;

static void
tray_action_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrayActionBar *self = TRAY_ACTION_BAR (widget);
  int pitch = MIN (tray_layout_ems (widget, BUTTON_EMS), width / (int) MAX (self->n_shown, 1));

  for (guint i = 0; i < self->n_shown; i++)
    tray_layout_place (self->buttons->pdata[i], (int) i * pitch, 0, pitch - SPACING, height);
}

static void
tray_action_bar_dispose (GObject *object)
{
  TrayActionBar *self = TRAY_ACTION_BAR (object);

  tray_layout_remove_children (GTK_WIDGET (self));
  g_clear_pointer (&self->buttons, g_ptr_array_unref);

  G_OBJECT_CLASS (tray_action_bar_parent_class)->dispose (object);
}

static void
tray_action_bar_class_init (TrayActionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_action_bar_dispose;
  widget_class->size_allocate = tray_action_bar_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  odds_signal = g_signal_new ("odds-changed", TRAY_TYPE_ACTION_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                              NULL, NULL, G_TYPE_NONE, 0);
}

static void
tray_action_bar_init (TrayActionBar *self)
{
  self->buttons = g_ptr_array_new ();
}

void
tray_action_bar_set_session (TrayActionBar *self, TraySession *session)
{
  g_return_if_fail (TRAY_IS_ACTION_BAR (self));

  self->session = session;
}

static void
on_odds_changed (TrayActionBar *self, GtkWidget *button)
{
  if (button == self->default_button)
    g_signal_emit (self, odds_signal, 0);
}

static TrayAmendButton *
show_button (TrayActionBar *self, gboolean suits_choice)
{
  if (self->n_shown == self->buttons->len)
    {
      TrayAmendButton *button = tray_amend_button_new (self->session, FALSE);

      g_signal_connect_swapped (button, "odds-changed", G_CALLBACK (on_odds_changed), self);
      gtk_widget_set_parent (GTK_WIDGET (button), GTK_WIDGET (self));
      g_ptr_array_add (self->buttons, button);
    }
  if (suits_choice && self->default_button == NULL)
    self->default_button = self->buttons->pdata[self->n_shown];
  return self->buttons->pdata[self->n_shown++];
}

static char *
write_hint (const DiceAction *action, guint n_chosen)
{
  if (action->max_chosen > 0 && (n_chosen == 0 || n_chosen > action->max_chosen))
    return g_strdup_printf (
        /* Translators: on a small button, of dice. */
        ngettext ("Choose %u die", "Choose up to %u", action->max_chosen), action->max_chosen);
  /* Translators: on a small button. */
  return g_strdup (n_chosen == 0 ? _ ("Choose dice") : _ ("Not these dice"));
}

static void
show_action (TrayActionBar *self,
             DiceLineOutcome *outcome,
             const DiceCall *call,
             guint index,
             DiceAmendment amendment)
{
  const DiceAction *action = &call->rule->actions[index];
  gboolean suits_choice = action->is_chosen == (amendment.n_dice > 0);
  g_autoptr (GArray) dice = NULL;
  g_autofree char *hint = NULL;

  amendment.kind = DICE_AMENDMENT_ACTION;
  amendment.text = action->id;
  if (!action->is_chosen)
    amendment.n_dice = 0;

  dice = dice_action_list_dice (call, index, &outcome->results[amendment.result], amendment.dice,
                                amendment.n_dice, NULL);
  if (dice == NULL && !action->is_chosen)
    return;
  if (dice == NULL)
    hint = write_hint (action, amendment.n_dice);

  tray_amend_button_set (show_button (self, suits_choice && dice != NULL),
                         dice_game_translate (call->rule->game->is_shipped, action->label), hint,
                         outcome, &amendment);
}

static void
show_buttons (TrayActionBar *self,
              DiceLineOutcome *outcome,
              guint index,
              const DiceCall *call,
              const GArray *chosen)
{
  DiceAmendment reroll = { DICE_AMENDMENT_REROLL, index, NULL, (const guint *) chosen->data,
                           chosen->len };
  g_autofree char *title =
      /* Translators: a small button that throws this many chosen dice again. */
      g_strdup_printf (ngettext ("Reroll %u", "Reroll %u", chosen->len), chosen->len);

  for (guint i = 0; call != NULL && i < call->rule->n_actions; i++)
    if (dice_action_check (call, i, &outcome->results[index], NULL))
      show_action (self, outcome, call, i, reroll);
  if (chosen->len > 0)
    tray_amend_button_set (show_button (self, TRUE), title, NULL, outcome, &reroll);
}

gboolean
tray_action_bar_update (TrayActionBar *self,
                        DiceLineOutcome *outcome,
                        guint index,
                        const DiceCommand *roll,
                        const GArray *chosen)
{
  g_return_val_if_fail (TRAY_IS_ACTION_BAR (self), FALSE);

  self->n_shown = 0;
  self->default_button = NULL;
  if (roll != NULL)
    show_buttons (self, outcome, index, roll->rolls->call, chosen);

  for (guint i = 0; i < self->buttons->len; i++)
    {
      GtkWidget *button = self->buttons->pdata[i];

      gtk_widget_set_visible (button, i < self->n_shown);
      /* Nobody is urged to push a roll that has succeeded. */
      tray_widget_set_css_class (
          button, "suggested-action",
          button == self->default_button &&
              (chosen->len > 0 || !outcome->results[index].game->verdict.is_success));
    }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  return self->n_shown > 0;
}

GtkWidget *
tray_action_bar_get_default (TrayActionBar *self)
{
  g_return_val_if_fail (TRAY_IS_ACTION_BAR (self), NULL);

  return self->default_button;
}

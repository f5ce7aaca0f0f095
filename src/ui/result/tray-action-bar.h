#pragma once

#include "session/tray-session.h"

G_BEGIN_DECLS

/* A button for each action that a game's rule allows now, and one to reroll the chosen dice. It
 * requests no size.
 *
 * Signal "odds-changed": those of its default button are known.
 */
#define TRAY_TYPE_ACTION_BAR (tray_action_bar_get_type ())
G_DECLARE_FINAL_TYPE (TrayActionBar, tray_action_bar, TRAY, ACTION_BAR, GtkWidget)

void tray_action_bar_set_session (TrayActionBar *self, TraySession *session);

/* For the result at @index, with the dice that are @chosen in it. @roll is what
 * dice_line_outcome_recall_roll() gave; with NULL there are no buttons. Returns whether there
 * are any. */
gboolean tray_action_bar_update (TrayActionBar *self,
                                 DiceLineOutcome *outcome,
                                 guint index,
                                 const DiceCommand *roll,
                                 const GArray *chosen);

/* (transfer none) (nullable): the button that suits the chosen dice best. */
GtkWidget *tray_action_bar_get_default (TrayActionBar *self);

G_END_DECLS

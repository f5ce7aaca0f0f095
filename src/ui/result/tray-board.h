#pragma once

#include "result/tray-result-words.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The results of one line, side by side under their heading, or a summary of many. It requests no
 * size. One result is current: the one that was last touched, to which amendments go.
 *
 * Signal "choice-changed": the player made another result current, or chose other dice in it.
 */
#define TRAY_TYPE_BOARD (tray_board_get_type ())
G_DECLARE_FINAL_TYPE (TrayBoard, tray_board, TRAY, BOARD, GtkWidget)

/* Its dice tumble if it @is_thrown just now. */
void tray_board_set_outcome (TrayBoard *self, DiceLineOutcome *outcome, gboolean is_thrown);
void tray_board_set_scale (TrayBoard *self, TrayScale scale);
/* The highest total first, where the results can be sorted. */
void tray_board_set_sorted (TrayBoard *self, gboolean is_sorted);

/* Whether it shows results with their dice, and not a summary or the rows of a table. */
gboolean tray_board_shows_dice (TrayBoard *self);
/* (transfer none) (nullable): as from dice_list_attacks(). */
const GArray *tray_board_get_attacks (TrayBoard *self);

/* The current result means nothing unless the board shows dice. */
guint tray_board_get_current (TrayBoard *self);
void tray_board_set_current (TrayBoard *self, guint index);
/* Returns: (transfer full): indices into the current result's `dice`, as guint. */
GArray *tray_board_list_chosen (TrayBoard *self);
gboolean tray_board_focus_dice (TrayBoard *self);

G_END_DECLS

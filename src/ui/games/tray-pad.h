#pragma once

#include "parse/dice-scope.h"
#include "rules/dice-game.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A game's rolls, the inputs of one of them, and the chance of each verdict.
 *
 * Signal "changed": the user has chosen another roll, or changed an input.
 * Signal "roll": Roll was clicked, or Enter pressed in an input.
 */
#define TRAY_TYPE_PAD (tray_pad_get_type ())
G_DECLARE_FINAL_TYPE (TrayPad, tray_pad, TRAY, PAD, GtkBox)

GtkWidget *tray_pad_new (void);
/* For the editor: the odds come first, and there is no Roll. */
GtkWidget *tray_pad_new_preview (void);

/* Shows @rule, with the values that @memory has for it: see tray-pad-line.h. @scope has the
 * variables and the rule's game; with NULL there are no variables. */
void tray_pad_show (TrayPad *self, const DiceRule *rule, const char *memory, DiceScope *scope);

const DiceRule *tray_pad_get_rule (TrayPad *self);
/* The memory, with the current line first. */
const char *tray_pad_get_memory (TrayPad *self);
/* (nullable): the line without its variables; NULL while an input has an error. */
const char *tray_pad_get_expanded (TrayPad *self);

/* (transfer full) (nullable): the line, with any number that is still being typed. If an input has
 * an error, a screen reader is told instead. */
char *tray_pad_commit (TrayPad *self);

G_END_DECLS

#pragma once

#include "command/dice-line-outcome.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Owns the generator and the scope, and rolls lines. For one thread.
 *
 * Signal "rolled" (DiceLineOutcome *): for every line that was rolled without an error.
 * Property "scope" (DiceScope *), which may be NULL.
 */
#define DICE_TYPE_ROLLER (dice_roller_get_type ())
G_DECLARE_FINAL_TYPE (DiceRoller, dice_roller, DICE, ROLLER, GObject)

/* Seeded by the operating system. */
DiceRoller *dice_roller_new (void);

void dice_roller_set_seed (DiceRoller *self, guint64 seed);
/* Every later line must use exactly these faces. */
void dice_roller_set_faces (DiceRoller *self, const gint64 *faces, gsize n_faces);

DiceScope *dice_roller_get_scope (DiceRoller *self);
void dice_roller_set_scope (DiceRoller *self, DiceScope *scope);

/* Each of the following returns its outcome (transfer full). */

/* @length is as for dice_command_resolve(). */
DiceLineOutcome *
dice_roller_roll (DiceRoller *self, const char *text, gssize length, GError **error);

/* The same for a roll that nobody will keep: there is no signal, and its `time` is 0. */
DiceLineOutcome *
dice_roller_roll_quietly (DiceRoller *self, const char *text, gssize length, GError **error);

/* @name, which may be NULL, names the line and those of its results that have no name. */
DiceLineOutcome *
dice_roller_roll_command (DiceRoller *self, DiceCommand *command, const char *name, GError **error);

/* As by dice_amend(). The new outcome gets the signal too. */
DiceLineOutcome *dice_roller_amend (DiceRoller *self,
                                    DiceLineOutcome *parent,
                                    const DiceAmendment *amendment,
                                    GError **error);

G_END_DECLS

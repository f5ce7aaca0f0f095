#pragma once

#include "command/dice-rewrite.h"
#include "parse/dice-scope.h"

G_BEGIN_DECLS

/* What the names in a line stood for. The history keeps it, for Roll Again. */
typedef struct
{
  /* The set whose variables and saved rolls were in scope, or 0. */
  gint64 set_id;
  /* A bit for each place in the line that names a saved roll. Past 63 they share the last. */
  guint64 saved_rolls;
} DiceOrigin;

/* A line with all its names resolved: the rolls that it stands for. Immutable, so any thread may
 * use it. */
typedef struct
{
  const char *text;
  /* If the line is one saved roll, its name; else NULL. */
  const char *name;
  DiceOrigin origin;
  guint n_rolls;
  const DiceParsedRoll *rolls;
  /* Holds all of the above. */
  DiceArena *arena;
} DiceCommand;

/* @text may be any bytes; a negative @length means that it ends at a NUL. @scope may be NULL.
 * Fails with a DICE_ERROR, for everything that is evident without throwing.
 * Returns: (transfer full) */
DiceCommand *
dice_command_resolve (const char *text, gssize length, const DiceScope *scope, GError **error);

/* The same for callers that try many texts: its errors have no fixes. */
DiceCommand *
dice_command_try_resolve (const char *text, gssize length, const DiceScope *scope, GError **error);

/* The same for the text of a saved roll, which cannot name another. */
DiceCommand *dice_command_resolve_saved (const char *text, const DiceScope *scope, GError **error);

/* What a button's menu and the steppers do to a saved roll. All zero is nothing. */
typedef struct
{
  DiceRewrite rewrite;
  int bonus;
  guint repeats;
} DiceAdjustment;

/* For a click on the roll that is @saved under @name. Its `text` is a line that would roll the
 * same, such as `2#Longbow adv+3`. Returns: (transfer full) */
DiceCommand *dice_command_new_for_saved_roll (const char *name,
                                              const char *saved,
                                              const DiceAdjustment *adjustment,
                                              const DiceScope *scope,
                                              GError **error);

/* Its rolls as a line that needs no variables or saved rolls. Returns: (transfer full) */
char *dice_command_format (const DiceCommand *self);

/* The same after @rewrite; a critical hit leaves out the rolls that it does not double.
 * Returns: (transfer full) (nullable): NULL if there is nothing to change. */
char *dice_command_rewrite (const DiceCommand *self, DiceRewrite rewrite);

DiceCommand *dice_command_ref (DiceCommand *self);
void dice_command_unref (DiceCommand *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DiceCommand, dice_command_unref)

G_END_DECLS

#pragma once

#include "rules/dice-game-odds.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A verdict or a flag of a game's roll, as the window shows it. It borrows from the rule. */
typedef struct
{
  /* NULL for a flag. */
  const char *verdict_id;
  const char *name;
  DiceTone tone;
  double chance;
  /* Empty without odds. Exact ones have the same number of decimals throughout a list. */
  char *percent;
} TrayChance;

/* (transfer full): the TrayChances of the verdicts of @rule, from the best tone to the worst, and
 * then of its flags. @odds are those of @rule, or NULL. */
GArray *tray_list_chances (const DiceRule *rule, const DiceGameOdds *odds);

/* What stands before its name. */
GtkWidget *tray_chance_create_sign (const TrayChance *self);

G_END_DECLS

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
  /* Empty without odds. */
  char *percent;
} TrayChance;

/* (transfer full): the TrayChances of the verdicts of @rule, from the best tone to the worst, and
 * then of its flags. @odds are those of @rule, or NULL. */
GArray *tray_list_chances (const DiceRule *rule, const DiceGameOdds *odds);

/* Gives the @n_percents texts one precision, replacing some: 6.6% beside 63.03% becomes 6.60%. The
 * impossible and the certain stay 0% and 100%, and an estimate stays as rough as it is. */
void tray_align_percents (char **percents, guint n_percents);

/* What stands before the name of @self. */
GtkWidget *tray_chance_create_sign (const TrayChance *self);

G_END_DECLS

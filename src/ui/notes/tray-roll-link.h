#pragma once

#include "scan/dice-scan.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The button that lies over a roll in a note. Its tooltip says what it will do, and its menu offers
 * other ways to throw it.
 *
 * Signal "variant" (const char *line, const char *name): one of those was chosen.
 */
#define TRAY_TYPE_ROLL_LINK (tray_roll_link_get_type ())
G_DECLARE_FINAL_TYPE (TrayRollLink, tray_roll_link, TRAY, ROLL_LINK, GtkButton)

/* It is named @text. @find must outlive it. @scope may be NULL. */
GtkWidget *tray_roll_link_new (const DiceFind *find, DiceScope *scope, const char *text);

G_END_DECLS

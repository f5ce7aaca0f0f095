#pragma once

#include "scan/dice-scan.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The button that lies over a roll in a note, named @text. Its tooltip says what it will do.
 * @find must outlive it. */
GtkWidget *tray_roll_link_new (const DiceFind *find, const char *text);

G_END_DECLS

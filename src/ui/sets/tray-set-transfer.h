#pragma once

#include "session/tray-session.h"
#include "sets/tray-sets.h"

G_BEGIN_DECLS

/* Each asks for a file, and shows any error in a dialog over @parent. The current set is the one
 * that is exported. */
void tray_set_import (GtkWidget *parent, TraySets *sets);
void tray_set_export (GtkWidget *parent, TraySession *session);

G_END_DECLS

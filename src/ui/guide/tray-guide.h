#pragma once

#include "session/tray-session.h"

G_BEGIN_DECLS

/* The notation by example, to search, for tray_dialog_present(). Choosing an example puts it in the
 * entry. */
GtkWidget *tray_guide_dialog_new (TraySession *session);

G_END_DECLS

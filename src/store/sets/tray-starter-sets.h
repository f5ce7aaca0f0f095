#pragma once

#include "sets/tray-set.h"

G_BEGIN_DECLS

/* A new TraySet for each game that has a starter set, in the user's language. */
GPtrArray *tray_starter_sets_new (void);

G_END_DECLS

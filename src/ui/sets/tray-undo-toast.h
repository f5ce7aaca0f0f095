#pragma once

#include "sets/tray-sets.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A toast about the latest edit. It goes away at the next, when its button would act on something
 * other than it says. */
AdwToast *tray_edit_toast_new (TraySets *sets, const char *summary);

/* The same with an Undo button. */
AdwToast *tray_undo_toast_new (TraySets *sets, const char *summary);

G_END_DECLS

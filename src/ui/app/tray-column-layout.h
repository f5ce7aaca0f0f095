#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For a widget with three children: the card, the entry, and what there is to click. The card
 * takes the height that the window can spare. That depends neither on what is under the entry nor,
 * up to three rows of saved rolls, on the shelf, so nothing moves when they change. */
GtkLayoutManager *tray_column_layout_new (void);

G_END_DECLS

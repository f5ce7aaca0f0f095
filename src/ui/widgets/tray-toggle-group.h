#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A row of buttons of which one is active. AdwToggleGroup is newer than the oldest libadwaita that
 * we support. Signal "changed": the user has chosen another. */
#define TRAY_TYPE_TOGGLE_GROUP (tray_toggle_group_get_type ())
G_DECLARE_FINAL_TYPE (TrayToggleGroup, tray_toggle_group, TRAY, TOGGLE_GROUP, GtkBox)

/* Makes it tabs that wrap, in place of linked buttons. Call it before it has labels. */
void tray_toggle_group_use_tabs (TrayToggleGroup *self);

/* If @labels are those that it has, the buttons stay, and with them the focus. */
void tray_toggle_group_set_labels (TrayToggleGroup *self, const char *const *labels);

guint tray_toggle_group_get_active (TrayToggleGroup *self);
void tray_toggle_group_set_active (TrayToggleGroup *self, guint index);

G_END_DECLS

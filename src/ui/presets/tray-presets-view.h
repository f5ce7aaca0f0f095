#pragma once

#include "presets/tray-preset.h"
#include "session/tray-session.h"

G_BEGIN_DECLS

/* The presets' buttons and their two steppers.
 *
 * Signal "add-dice" (const TrayPreset *, int count, int modifier): put these in the entry.
 */
#define TRAY_TYPE_PRESETS_VIEW (tray_presets_view_get_type ())
G_DECLARE_FINAL_TYPE (TrayPresetsView, tray_presets_view, TRAY, PRESETS_VIEW, GtkBox)

void tray_presets_view_set_session (TrayPresetsView *self, TraySession *session);

/* Rolls @preset with the steppers' values. */
void tray_presets_view_roll (TrayPresetsView *self, const TrayPreset *preset);

G_END_DECLS

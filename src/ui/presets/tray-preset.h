#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A roll that has a button of its own. */
typedef struct
{
  /* The target of the `win.roll-preset` action. */
  const char *id;
  const char *accelerator;
  /* Of a single die, whose id is also its name and its notation; otherwise 0. */
  guint32 sides;
  /* Of the others. The name is untranslated. */
  const char *name;
  const char *notation;
} TrayPreset;

#define TRAY_N_PRESETS 10
extern const TrayPreset tray_presets[TRAY_N_PRESETS];

const TrayPreset *tray_preset_find (const char *id);

/* Translated. */
const char *tray_preset_get_name (const TrayPreset *self);

/* The line for @count of the preset: a pool of a single die, or so many of any other roll. */
char *tray_preset_write_line (const TrayPreset *self, int count, int modifier);

/* @line with @count more of a single die, and @modifier, added at its end. */
char *tray_preset_add_to_line (const TrayPreset *self, const char *line, int count, int modifier);

G_END_DECLS

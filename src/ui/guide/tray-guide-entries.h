#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A line of the guide to the notation. One without an example is the heading of those after it. */
typedef struct
{
  const char *example;
  /* Untranslated. */
  const char *text;
} TrayGuideEntry;

extern const TrayGuideEntry tray_guide_entries[];
extern const guint tray_guide_n_entries;

G_END_DECLS

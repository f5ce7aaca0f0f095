#pragma once

#include "entry/tray-offers.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What stands under the entry: a sentence and perhaps a hint, beside the odds or the entry's
 * offers. Its height depends on its width alone.
 *
 * Its buttons activate `entry.accept` with the index of an offer, and `entry.open-note`.
 */
#define TRAY_TYPE_READING (tray_reading_get_type ())
G_DECLARE_FINAL_TYPE (TrayReading, tray_reading, TRAY, READING, GtkWidget)

typedef struct
{
  const char *sentence;
  gboolean is_error;
  /* These may be NULL. */
  const char *hint;
  const GArray *offers;
  gboolean offers_note;
} TrayReadingContent;

/* @line and @scope are for the odds. */
void tray_reading_show (TrayReading *self,
                        const TrayReadingContent *content,
                        const char *line,
                        DiceScope *scope);

G_END_DECLS

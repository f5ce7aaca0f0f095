#pragma once

#include "notes/tray-text-view.h"

G_BEGIN_DECLS

typedef void (*TrayDeedFunc) (TrayTextView *view, gpointer data);

/* Something that is to be done to a text view later, once. */
typedef struct
{
  TrayDeedFunc func;
  gpointer data;
  GDestroyNotify free_data;
} TrayDeed;

TrayDeed *tray_deed_new (TrayDeedFunc func, gpointer data, GDestroyNotify free_data);
void tray_deed_free (TrayDeed *self);

TrayDeed *tray_deed_new_typing (const char *text, gsize length);
TrayDeed *tray_deed_new_erase_before_cursor (int n_characters);
TrayDeed *tray_deed_new_erase_selection (void);
gboolean tray_deed_erases_selection (const TrayDeed *self);

/* Brings back the cursor and the selection as they are now. */
TrayDeed *tray_deed_new_selection (GtkTextBuffer *buffer);
TrayDeed *tray_deed_new_select_all (void);
TrayDeed *tray_deed_new_action (const char *name);
/* Of the view. @values are as a marshaller gets them. */
TrayDeed *tray_deed_new_signal (guint signal, const GValue *values, guint n_values);

/* Unless it is given a text, it can only paste what this program has copied. */
TrayDeed *tray_deed_new_paste (void);
gboolean tray_deed_needs_clipboard (const TrayDeed *self);
/* Takes @text. */
void tray_deed_give_pasted_text (TrayDeed *self, char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrayDeed, tray_deed_free)

G_END_DECLS

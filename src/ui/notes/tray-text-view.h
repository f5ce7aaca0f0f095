#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What the two modes' text views share: a text that goes out and comes in a little at a time, so
 * that a long note does not stop the window. It emits "refilled" when all is there, and "composed"
 * whenever tray_text_view_is_composing() may have turned false. */
#define TRAY_TYPE_TEXT_VIEW (tray_text_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (TrayTextView, tray_text_view, TRAY, TEXT_VIEW, GtkTextView)

struct _TrayTextViewClass
{
  GtkTextViewClass parent_class;

  /* Adds a little of the new text. Returns FALSE, and is not called again, once all is there. */
  gboolean (*fill_portion) (TrayTextView *self);
};

/* For work in turns: after drawing, but before the view measures the lines that are out of sight.
 */
#define TRAY_TEXT_VIEW_PRIORITY (GTK_TEXT_VIEW_PRIORITY_VALIDATE - 1)

/* What is being read: the offsets in characters of the first and the last line in sight. */
typedef struct
{
  int top;
  int bottom;
} TrayPlace;

#define TRAY_PLACE_START ((TrayPlace){ 0, 0 })

/* Takes out the old text, fills in the new, and goes to @place. A short one is there on return. */
void tray_text_view_refill (TrayTextView *self, TrayPlace place);
/* Does at once what is left of that. */
void tray_text_view_finish_refill (TrayTextView *self);
gboolean tray_text_view_is_refilling (TrayTextView *self);
/* Whether the change that the buffer is telling of is part of the refill. */
gboolean tray_text_view_is_changing_itself (TrayTextView *self);
/* Whether an input method is half-way, as after an accent. Moving the cursor would lose that. */
gboolean tray_text_view_is_composing (TrayTextView *self);
/* Whether some of the old text is still there. */
gboolean tray_text_view_is_emptying (TrayTextView *self);

void tray_text_view_append (TrayTextView *self, const char *text, gsize length);

/* The starts of the first and the last line in sight. */
void tray_text_view_get_visible_lines (TrayTextView *self, GtkTextIter *top, GtkTextIter *bottom);
TrayPlace tray_text_view_get_place (TrayTextView *self);
/* Goes to @place, unless some of it is in sight: then the cursor stays where it is, too. */
void tray_text_view_reveal (TrayTextView *self, TrayPlace place);
/* Even if the lines before it are new, and GTK has not measured them. */
void tray_text_view_show_cursor (TrayTextView *self);

G_END_DECLS

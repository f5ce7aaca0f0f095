#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What the two modes' text views share: a text that goes out and comes in a little at a time, so
 * that a long note does not stop the window. */
#define TRAY_TYPE_TEXT_VIEW (tray_text_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (TrayTextView, tray_text_view, TRAY, TEXT_VIEW, GtkTextView)

struct _TrayTextViewClass
{
  GtkTextViewClass parent_class;

  /* Adds a little of the new text. Returns FALSE, and is not called again, once all is there. */
  gboolean (*fill_portion) (TrayTextView *self);
};

/* Takes out the old text, fills in the new, and goes to @place. A short one is there on return. */
void tray_text_view_refill (TrayTextView *self, double place);
/* Whether some of the old text is still there. */
gboolean tray_text_view_is_emptying (TrayTextView *self);

void tray_text_view_append (TrayTextView *self, const char *text, gsize length);

/* The place that is read: the share of the characters that lie above the top of the view. It
 * means nearly the same in a note's source as in its page. */
double tray_text_view_get_place (TrayTextView *self);

G_END_DECLS

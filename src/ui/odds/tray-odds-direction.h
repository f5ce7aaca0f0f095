#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For a label of notation or numbers: it runs left to right in any language, and yet stays on the
 * side that its "halign" gave it. */
static inline void
tray_odds_keep_left_to_right (GtkWidget *label)
{
  GtkAlign align = gtk_widget_get_halign (label);

  if (gtk_widget_get_direction (label) == GTK_TEXT_DIR_RTL &&
      (align == GTK_ALIGN_START || align == GTK_ALIGN_END))
    gtk_widget_set_halign (label, align == GTK_ALIGN_START ? GTK_ALIGN_END : GTK_ALIGN_START);
  gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
}

G_END_DECLS

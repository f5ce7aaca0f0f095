#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Two children: a line of text, then buttons. They stand side by side where there is room. That
 * depends on the width alone, so the buttons stay put whatever the text says. */
#define TRAY_TYPE_FOOTER (tray_footer_get_type ())
G_DECLARE_FINAL_TYPE (TrayFooter, tray_footer, TRAY, FOOTER, GtkWidget)

G_END_DECLS

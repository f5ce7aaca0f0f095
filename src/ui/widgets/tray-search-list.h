#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The content of a dialog in which the user searches a list, and chooses one item.
 * Signal "chosen" (gpointer item), once the dialog has been closed. */
#define TRAY_TYPE_SEARCH_LIST (tray_search_list_get_type ())
G_DECLARE_FINAL_TYPE (TraySearchList, tray_search_list, TRAY, SEARCH_LIST, GtkBox)

/* 0 hides @item. Those with a higher rank come first. */
typedef guint (*TrayRankFunc) (gconstpointer item, const char *search);

/* @prompt stands in the empty search, and @no_match in the empty list. */
TraySearchList *tray_search_list_new (const char *prompt,
                                      const char *list_name,
                                      const char *no_match,
                                      TrayRankFunc rank,
                                      GDestroyNotify free_item);

/* Takes @item, which @content shows. @heading is static, or NULL. Returns: (transfer none): its
 * row. */
GtkWidget *
tray_search_list_add (TraySearchList *self, gpointer item, const char *heading, GtkWidget *content);

/* A dialog around it, for tray_dialog_present(). */
GtkWidget *
tray_search_list_create_dialog (TraySearchList *self, const char *title, int width, int height);

G_END_DECLS

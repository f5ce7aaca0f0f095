#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Bytes of a page's text: lines whose cells are parted by tabs. */
typedef struct
{
  const char *start;
  const char *end;
} TrayNoteTable;

/* The first table in @text, which must start at a line or at the end of one. */
gboolean tray_note_table_find (const char *text, TrayNoteTable *table);

/* A tag of @view's buffer with a tab stop for each column; or NULL if there are too many kinds. */
GtkTextTag *tray_note_table_get_tag (const TrayNoteTable *table, GtkTextView *view);
void tray_note_table_remove_tags (GtkTextBuffer *buffer);

G_END_DECLS

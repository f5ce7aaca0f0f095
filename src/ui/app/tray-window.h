#pragma once

#include "session/tray-session.h"

G_BEGIN_DECLS

/* The tray, with the history, the odds and the notes beside it or one tap away. */
#define TRAY_TYPE_WINDOW (tray_window_get_type ())
G_DECLARE_FINAL_TYPE (TrayWindow, tray_window, TRAY, WINDOW, AdwApplicationWindow)

TrayWindow *tray_window_new (GtkApplication *application, TraySession *session);

/* @name is "tray", "history", "odds" or "notes". */
void tray_window_show_view (TrayWindow *self, const char *name);

/* Imports a .game file, and opens any other as a note. */
void tray_window_open_file (TrayWindow *self, GFile *file);

/* Destroys the window once everything is saved. If something cannot be, it asks first. */
void tray_window_quit (TrayWindow *self);

G_END_DECLS

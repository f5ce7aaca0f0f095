#pragma once

#include "notes/tray-note-buffer.h"
#include "notes/tray-note-player.h"
#include "notes/tray-notes-view.h"

G_BEGIN_DECLS

struct _TrayNotesView
{
  AdwBin parent_instance;

  TraySession *session;
  TrayNotebook *notebook;
  /* The note that is showing or on its way; or NULL. */
  TrayNote *note;
  /* From each TrayNote that was shown in Edit to its TrayNoteBuffer. */
  GHashTable *buffers;
  GSignalGroup *note_signals;
  GCancellable *loading;
  /* Cancelled when the view goes. */
  GCancellable *lifetime;

  GtkStack *pages;
  GtkWidget *paste_button;
  GtkMenuButton *chooser;
  GtkLabel *title;
  GtkImage *file_icon;
  GtkWidget *file_notice;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkListBox *list;
  GtkToggleButton *play_button;
  GtkToggleButton *edit_button;
  GtkStack *modes;
  AdwStatusPage *failure;
  TrayNotePlayer *player;
  TrayTextView *editor;
};

void tray_notes_view_show (TrayNotesView *self, TrayNote *note, gboolean to_edit);
/* Shows the note at @position of the list or the one before; or that there is none. */
void tray_notes_view_show_nth (TrayNotesView *self, guint position);

/* For messages. Returns: (transfer full) */
char *tray_notes_dup_file_name (GFile *file);

void tray_notes_view_install_actions (GtkWidgetClass *widget_class);
void tray_notes_view_accept_pastes (TrayNotesView *self);

G_END_DECLS

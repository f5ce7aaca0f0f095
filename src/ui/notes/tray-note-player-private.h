#pragma once

#include "command/dice-table-command.h"
#include "notes/tray-note-bubble.h"
#include "notes/tray-note-player.h"
#include "notes/tray-note-text.h"

G_BEGIN_DECLS

struct _TrayNotePlayer
{
  GtkWidget parent_instance;

  TraySession *session;
  /* NULL while it shows no note. */
  TrayNotePage *page;
  /* The scope changed while it was hidden. */
  gboolean is_stale;

  TrayNoteText *text;
  /* From the index of a roll to its button, for those in sight and the one with the focus. */
  GHashTable *links;
  /* Whether the text was laid out since the buttons were updated. */
  gboolean has_moved;
  TrayNoteBubble *bubble;
  /* What the bubble floats beside. */
  TrayPageRange anchor;
  /* The row that it tells of, or an empty range. */
  TrayPageRange drawn_row;
  GtkWidget *table_menu;
};

/* Rolls @command, or shows @error if it is NULL. The result floats beside @anchor; with an empty
 * one, beside the row that is drawn. @table, which may be NULL, is what it draws from. */
void tray_note_player_roll (TrayNotePlayer *self,
                            DiceCommand *command,
                            const GError *error,
                            const char *name,
                            const DiceTable *table,
                            TrayPageRange anchor);

/* In tray-note-player-tables.c. */

void tray_note_player_install_tables (GtkWidgetClass *widget_class);
void tray_note_player_init_tables (TrayNotePlayer *self);
void tray_note_player_draw (TrayNotePlayer *self,
                            const DiceTable *table,
                            DiceDrawOptions options,
                            TrayPageRange anchor);
/* Highlights what @outcome drew from @table; with NULL, from any table of the page. Returns the
 * first such row, or an empty range. */
TrayPageRange tray_note_player_highlight (TrayNotePlayer *self,
                                          const DiceLineOutcome *outcome,
                                          const DiceTable *table);
void tray_note_player_close_table_menu (TrayNotePlayer *self);

G_END_DECLS

#pragma once

#include "app/tray-banner.h"
#include "app/tray-panes.h"
#include "app/tray-window.h"
#include "entry/tray-entry.h"
#include "games/tray-games-view.h"
#include "history/tray-history-view.h"
#include "notes/tray-notes-view.h"
#include "presets/tray-presets-view.h"
#include "result/tray-result-card.h"
#include "sets/tray-sets-view.h"

G_BEGIN_DECLS

struct _TrayWindow
{
  AdwApplicationWindow parent_instance;

  TrayPanes *panes;

  AdwToastOverlay *tray_toasts;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  TrayBanner *tray_banner;
  TrayResultCard *card;
  TrayEntry *entry;
  TrayGamesView *games;
  TrayPresetsView *presets;
  /* In `shelf`, or in a narrow window under the presets. */
  TraySetsView *sets;
  GtkViewport *shelf;

  AdwToastOverlay *side_toasts;
  GtkLabel *side_title;
  TrayBanner *side_banner;
  AdwViewStack *views;
  /* An empty page, whose button in the bar of a narrow window stands for the tray. */
  AdwViewStackPage *tray_page;
  TrayHistoryView *history;
  /* Empty until they are first shown. */
  AdwBin *odds_bin;
  AdwBin *notes_bin;
  AdwViewSwitcherBar *bar;

  TraySession *session;
  /* The name of the view last shown beside, or instead of, the tray. */
  const char *side_view;
  /* Weak: the guide or the list of shortcuts, while it is open. */
  GtkWidget *help_dialog;
  /* Weak: the question whether to quit, while it is open. */
  GtkWidget *quit_alert;
};

TrayNotesView *tray_window_show_notes (TrayWindow *self);
/* Queues the writing of what was typed into notes. */
void tray_window_save_notes (TrayWindow *self);

void tray_window_add_actions (TrayWindow *self);
void tray_window_back_up (GSimpleAction *action, GVariant *parameter, gpointer self);
void tray_window_restore (GSimpleAction *action, GVariant *parameter, gpointer self);
void tray_window_on_export_ended (TrayWindow *self, gboolean is_written);

G_END_DECLS

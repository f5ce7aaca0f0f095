#pragma once

#include "sets/tray-roll-buttons.h"
#include "sets/tray-set-editor.h"
#include "sets/tray-sets-view.h"

G_BEGIN_DECLS

struct _TraySetsView
{
  AdwBin parent_instance;

  GMenu *switcher_menu;
  GMenu *set_items;
  GMenu *starter_menu;
  GtkOrientable *header;
  GtkOrientable *body;
  GtkMenuButton *switcher;
  GtkLabel *switcher_label;
  GtkWidget *edit_button;
  GtkWidget *save_label;
  TrayRollButtons *roll_buttons;
  GtkWidget *invitation;
  GtkWidget *first_steps;
  GtkMenuButton *starter_button;
  /* Weak. */
  TraySetEditor *editor;

  TraySession *session;
  TraySets *sets;
  GSimpleActionGroup *actions;
  /* The ids and names in `set_items`. */
  char *listed;
  /* The line and name, as "(sms)", of each roll saved before the sets were loaded, when a second
   * “first set” would be made. */
  GList *early_saves;
  /* The text of the last roll, or NULL. */
  char *last_rolled;
  gboolean is_narrow;
};

/* In tray-set-actions.c: fills `actions` and the menus, and keeps them up to date. */
void tray_sets_view_add_actions (TraySetsView *self);

G_END_DECLS

#include "config.h"

#include "games/tray-game-picker.h"

#include "compat/tray-compat.h"
#include "widgets/tray-game-list.h"
#include "widgets/tray-wrap-layout.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 440
#define DIALOG_HEIGHT 640
#define ACTION_KEY "tray-action"

static guint
rank_game (gconstpointer game, const char *search)
{
  return tray_game_match (game, search);
}

static void
add_game (TraySearchList *list, const DiceGame *game, const char *current_id)
{
  g_autofree char *nicknames = g_strjoinv (", ", (char **) game->nicknames);
  const char *aside = game->is_shipped ? nicknames : _ ("Your own game");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  GtkWidget *row = tray_search_list_add (list, dice_game_ref (game), NULL, box);

  gtk_box_append (GTK_BOX (texts),
                  g_object_new (GTK_TYPE_LABEL, "label", tray_game_get_title (game), "xalign", 0.0,
                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  if (*aside != '\0')
    gtk_box_append (GTK_BOX (texts),
                    g_object_new (GTK_TYPE_LABEL, "label", aside, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "css-classes",
                                  (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), texts);
  if (g_strcmp0 (game->id, current_id) == 0)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  tray_game_get_title (game), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  aside, -1);
}

/* The dialog may be a window of its own, without the actions of @parent. */
static void
on_button_clicked (GtkWidget *button, GtkWidget *parent)
{
  const char *action = g_object_get_data (G_OBJECT (button), ACTION_KEY);

  tray_dialog_close (button);
  gtk_widget_activate_action (parent, action, NULL);
}

static void
add_button (GtkWidget *box, const char *label, const char *action, GtkWidget *parent)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_object_set_data (G_OBJECT (button), ACTION_KEY, (gpointer) action);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_button_clicked), parent,
                           G_CONNECT_DEFAULT);
  gtk_box_append (GTK_BOX (box), button);
}

TraySearchList *
tray_game_picker_present (GtkWidget *parent, TrayGames *own, const char *current_id)
{
  g_autoptr (GPtrArray) games = tray_list_games (own);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  TraySearchList *list = tray_search_list_new (
      _ ("Search games"), _ ("Games"),
      _ ("No game has that name. You can write your own, or change a copy of a similar one."),
      rank_game, (GDestroyNotify) dice_game_unref);

  for (guint i = 0; i < games->len; i++)
    add_game (list, games->pdata[i], current_id);
  gtk_widget_set_layout_manager (buttons, tray_wrap_layout_new_justified (6));
  add_button (buttons, _ ("New Game…"), "games.create", parent);
  add_button (buttons, _ ("Import Game…"), "games.import", parent);
  gtk_box_append (GTK_BOX (list), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (list), buttons);
  gtk_widget_add_css_class (GTK_WIDGET (list), "game-picker");
  tray_dialog_present (
      tray_search_list_create_dialog (list, _ ("Choose a Game"), DIALOG_WIDTH, DIALOG_HEIGHT),
      parent);
  return list;
}

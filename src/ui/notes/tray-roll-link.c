#include "config.h"

#include "notes/tray-roll-link.h"

#include "odds/dice-odds-words.h"
#include "tray-attributes.h"
#include "words/dice-reading.h"

#include <glib/gi18n.h>

static void
append_line (DiceText *text, const char *line)
{
  if (line == NULL)
    return;
  if (text->string->len > 0)
    dice_text_append (text, "\n");
  dice_text_append (text, line);
}

static void
append_meaning (DiceText *text, const DiceFind *find, gboolean with_odds)
{
  g_autoptr (DiceLine) line = NULL;
  g_autofree char *reading = NULL;
  g_autofree char *odds = NULL;

  if (find->error != NULL)
    {
      append_line (text, find->error->message);
      return;
    }

  line = dice_line_try_parse (find->roll, -1, NULL, NULL);
  if (line == NULL)
    return;

  reading = dice_read_line (line);
  append_line (text, reading);
  if (with_odds && line->n_rolls == 1)
    odds = dice_odds_describe_quickly (&line->rolls[0]);
  append_line (text, odds);
  for (const char *const *hint = line->rolls[0].hints; *hint != NULL; hint++)
    append_line (text, *hint);
  if (find->is_partial)
    append_line (text, _ ("The note may change this roll. The marked part is rolled as written."));
}

static gboolean
on_query_tooltip (GtkWidget *link,
                  int x,
                  int y,
                  gboolean by_key,
                  GtkTooltip *tooltip,
                  gpointer data)
{
  const DiceFind *find = data;
  g_autoptr (DiceText) text = dice_text_new ();

  if (find->name != NULL)
    dice_text_append_styled (text, find->name, DICE_STYLE_STRONG);
  append_meaning (text, find, TRUE);
  tray_tooltip_set_dice_text (tooltip, text);
  return TRUE;
}

GtkWidget *
tray_roll_link_new (const DiceFind *find, const char *text)
{
  GtkWidget *link = gtk_button_new ();
  g_autoptr (DiceText) meaning = dice_text_new ();

  gtk_widget_add_css_class (link, "roll-link");
  if (find->error != NULL)
    gtk_widget_add_css_class (link, "error");
  else
    gtk_widget_add_css_class (link, find->kind == DICE_KIND_COUNT ? "success" : "accent");

  gtk_widget_set_cursor_from_name (link, "pointer");
  gtk_widget_set_has_tooltip (link, TRUE);
  g_signal_connect (link, "query-tooltip", G_CALLBACK (on_query_tooltip), (gpointer) find);

  append_line (meaning, find->name);
  append_meaning (meaning, find, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (link), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, meaning->string->str, -1);
  return link;
}

#include "config.h"

#include "guide/tray-guide-entries.h"
#include "guide/tray-guide.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-game-list.h"
#include "widgets/tray-highlight.h"
#include "widgets/tray-search-list.h"

#include <glib/gi18n.h>

#define MAX_EXAMPLE_INPUTS 4

/* What a row shows, translated. */
typedef struct
{
  const char *heading;
  char *example;
  char *text;
  /* NULL for notation. */
  DiceGame *game;
} Example;

static void
example_free (gpointer data)
{
  Example *example = data;

  g_free (example->example);
  g_free (example->text);
  g_clear_pointer (&example->game, dice_game_unref);
  g_free (example);
}

/* All that match rank alike, so that they stay under their headings. */
static guint
rank_example (gconstpointer item, const char *search)
{
  const Example *entry = item;
  g_autofree char *text = g_strjoin (" ", entry->example, entry->text, entry->heading, NULL);
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *folded_search = g_utf8_casefold (search, -1);
  g_auto (GStrv) words = g_strsplit (folded_search, " ", -1);

  if (entry->game != NULL && tray_game_match (entry->game, search) != TRAY_MATCH_NONE)
    return 1;
  for (GStrv word = words; *word != NULL; word++)
    if (strstr (folded, *word) == NULL)
      return 0;
  return 1;
}

static GtkWidget *
label_new (const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

/* Takes what @given holds. */
static void
add_row (TraySearchList *list, Example given)
{
  Example *entry = g_memdup2 (&given, sizeof given);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *row = tray_search_list_add (list, entry, entry->heading, box);
  GtkWidget *example = label_new (entry->example, "example");
  GtkWidget *meaning = label_new (entry->text, "dim-label");
  g_autoptr (PangoAttrList) highlights = tray_highlight_line (entry->example, NULL);

  gtk_label_set_attributes (GTK_LABEL (example), highlights);
  tray_label_keep_left_to_right (GTK_LABEL (example));
  gtk_widget_add_css_class (meaning, "small");
  gtk_box_append (GTK_BOX (box), example);
  gtk_box_append (GTK_BOX (box), meaning);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  entry->example, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, entry->text,
                                  -1);
}

static void
on_chosen (TraySession *session, const Example *entry)
{
  tray_session_edit_line (session, entry->example);
}

/* With its first few inputs by name. */
static char *
write_example (const DiceRule *rule)
{
  GString *line = g_string_new (rule->id);

  g_string_append_c (line, '(');
  for (guint i = 0; i < MIN (rule->n_inputs, MAX_EXAMPLE_INPUTS); i++)
    g_string_append_printf (line, "%s%s=%s", i > 0 ? ", " : "", rule->inputs[i].id,
                            rule->inputs[i].initial_text);
  g_string_append_c (line, ')');
  return g_string_free (line, FALSE);
}

static char *
describe_rule (const DiceRule *rule)
{
  return g_strdup_printf (_ ("%1$s: %2$s"), tray_game_get_title (rule->game),
                          dice_game_translate (rule->game->is_shipped, rule->title));
}

static void
add_games (TraySearchList *list, TrayGames *own)
{
  g_autoptr (GPtrArray) games = tray_list_games (own);

  for (guint i = 0; i < games->len; i++)
    {
      const DiceGame *game = games->pdata[i];

      for (const DiceRule *rule = game->rules; rule < game->rules + game->n_rules; rule++)
        add_row (list, (Example){ _ ("Games"), write_example (rule), describe_rule (rule),
                                  dice_game_ref (game) });
    }
}

static void
add_notation (TraySearchList *list)
{
  const char *heading = NULL;

  for (guint i = 0; i < tray_guide_n_entries; i++)
    {
      const TrayGuideEntry *entry = &tray_guide_entries[i];

      if (entry->example == NULL)
        heading = _ (entry->text);
      else
        add_row (list, (Example){ heading, g_strdup (entry->example), g_strdup (_ (entry->text)) });
    }
}

GtkWidget *
tray_guide_dialog_new (TraySession *session)
{
  TraySearchList *list;

  g_return_val_if_fail (TRAY_IS_SESSION (session), NULL);

  list = tray_search_list_new (
      _ ("Search the notation"), _ ("Examples"),
      _ ("Nothing matches. Try a word such as “drop”, or the name of a game."), rank_example,
      example_free);
  add_notation (list);
  add_games (list, tray_session_get_games (session));
  gtk_widget_add_css_class (GTK_WIDGET (list), "guide");
  g_signal_connect_swapped (list, "chosen", G_CALLBACK (on_chosen), session);
  return tray_search_list_create_dialog (list, _ ("Notation Guide"), 480, 620);
}

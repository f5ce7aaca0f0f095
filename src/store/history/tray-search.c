#include "history/tray-search.h"

#include "text/dice-breakdown.h"

#include <string.h>

#define DOTLESS_I 0x131

/* Of the rows that one line drew from tables. */
#define MAX_SEARCHED_ROWS 20

static gboolean
is_accent (gunichar character)
{
  return character >= 0x300 && character <= 0x36f;
}

char *
tray_search_fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autofree char *decomposed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKD);
  g_autofree char *caseless = g_utf8_casefold (decomposed, -1);
  GString *folded = g_string_new (NULL);

  for (const char *next = caseless; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      /* In Turkish, I is the capital of the dotless i. */
      if (character == DOTLESS_I)
        g_string_append_c (folded, 'i');
      else if (!g_unichar_isspace (character) && !is_accent (character))
        g_string_append_unichar (folded, character);
    }
  return g_string_free (folded, FALSE);
}

static void
add_to_key (GString *key, const char *text)
{
  g_autofree char *folded = text != NULL ? tray_search_fold (text) : NULL;

  if (folded == NULL || strstr (key->str, folded) != NULL)
    return;
  if (key->len > 0)
    g_string_append_c (key, '\n');
  g_string_append (key, folded);
}

/* In the file's words and in the user's. */
static void
add_game_text (GString *key, const DiceGameResult *game, const char *text)
{
  add_to_key (key, text);
  add_to_key (key, dice_game_translate (game->is_shipped, text));
}

static void
add_game_to_key (GString *key, const DiceGameResult *game)
{
  add_game_text (key, game, game->game_title);
  add_game_text (key, game, game->verdict.text);
  for (guint i = 0; i < game->n_flags; i++)
    if (game->flags[i].value != 0)
      add_game_text (key, game, game->flags[i].label);
}

char *
tray_search_make_key (const DiceLineOutcome *outcome)
{
  GString *key = g_string_new (NULL);

  add_to_key (key, outcome->text);
  add_to_key (key, outcome->name);
  for (guint i = 0; i < outcome->n_results; i++)
    {
      const DiceRollResult *result = &outcome->results[i];

      if (result->table != NULL && i < MAX_SEARCHED_ROWS)
        add_to_key (key, result->table->text);
      if (result->game != NULL)
        add_game_to_key (key, result->game);
      /* Repeats share their strings. */
      if (i > 0 && result->expression == result[-1].expression && result->name == result[-1].name)
        continue;
      add_to_key (key, result->name);
      add_to_key (key, result->expression);
    }
  for (guint i = 0; outcome->lineage != NULL && i < outcome->lineage->n_steps; i++)
    {
      g_autofree char *change = dice_describe_amendment_step (outcome, &outcome->lineage->steps[i]);

      add_to_key (key, change);
    }
  return g_string_free (key, FALSE);
}

gboolean
tray_search_matches (const char *folded, const DiceLineOutcome *outcome)
{
  g_autofree char *key = *folded != '\0' ? tray_search_make_key (outcome) : NULL;

  return key == NULL || strstr (key, folded) != NULL;
}

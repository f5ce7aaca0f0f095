#include "search/tray-search-results.h"

#include "rules/dice-call.h"
#include "tables/dice-table-index.h"
#include "text/dice-game-words.h"
#include "text/dice-reading.h"

#define LINE_PREFIX "line:"
#define SAVED_PREFIX "saved:"

/* As many as GNOME Shell shows. */
#define MAX_RESULTS 5
#define MAX_ODDS 3

/* With fewer, "fire" would find Fireball on its way to Firefox. */
#define MIN_PARTIAL_LETTERS 5

#define MAX_LIKELY_BONUS 99

/* `2d6`, `4dF`, `2W6`; and `d20`, `d%`. */
#define COUNTED_DICE "\\d\\pL[\\d%f({[]"
#define SINGLE_DIE "^d[\\d%]"

/* Not "vampire", which is a word, nor "cyberpunk 2077", which is a title. */
static gboolean
is_evident_call (const DiceCall *call, const char *typed)
{
  for (guint i = 0; i < call->rule->n_inputs; i++)
    {
      const DiceNode *node = call->arguments[i].node;

      if (call->rule->inputs[i].kind == DICE_INPUT_NOTATION && node->kind == DICE_NODE_NUMBER &&
          dice_number_floor (node->value) > MAX_LIKELY_BONUS && strchr (typed, '(') == NULL)
        return FALSE;
    }
  return g_ascii_strcasecmp (typed, call->rule->game->id) != 0;
}

/* The notation also reads "dis", "df", "3d printer" and "vitamin d3" as dice. */
static gboolean
is_evident_notation (const DiceParsedRoll *roll, const char *typed)
{
  if (!roll->root->has_dice)
    return FALSE;
  if (roll->root->kind != DICE_NODE_POOL || roll->repeats > 1 ||
      g_regex_match_simple (COUNTED_DICE, typed, G_REGEX_CASELESS, 0))
    return TRUE;
  return roll->name == NULL && !roll->has_labels &&
         g_regex_match_simple (SINGLE_DIE, typed, G_REGEX_CASELESS, 0);
}

static gboolean
is_evident (const DiceCommand *command)
{
  if (command->origin.saved_rolls != 0)
    return TRUE;

  for (guint i = 0; i < command->n_rolls; i++)
    {
      const DiceParsedRoll *roll = &command->rolls[i];
      g_autofree char *typed =
          g_strndup (command->text + roll->span.start, roll->span.end - roll->span.start);

      if (roll->draw != NULL || (roll->call != NULL ? is_evident_call (roll->call, typed)
                                                    : is_evident_notation (roll, typed)))
        return TRUE;
    }
  return FALSE;
}

static void
add_result (GPtrArray *ids, const char *prefix, const char *title)
{
  g_autofree char *id = g_strconcat (prefix, title, NULL);

  if (ids->len < MAX_RESULTS && !g_ptr_array_find_with_equal_func (ids, id, g_str_equal, NULL))
    g_ptr_array_add (ids, g_steal_pointer (&id));
}

/* A name is given as it was saved, so that add_partial_matches() does not repeat it. */
static void
add_whole_match (GPtrArray *ids, const char *query, const DiceScope *scope)
{
  g_autoptr (DiceCommand) command = dice_command_try_resolve (query, -1, scope, NULL);
  DiceTableIndex *tables = dice_scope_get_tables (scope);
  const char *const *choices = NULL;
  const DiceTable *table = dice_table_index_lookup (tables, query, &choices);
  const char *saved_name = NULL;

  dice_scope_get_roll (scope, query, &saved_name);
  if (command != NULL && table != NULL && saved_name == NULL && command->rolls[0].draw != NULL)
    add_result (ids, LINE_PREFIX, dice_table_index_get_name (tables, table));
  else if (command != NULL && is_evident (command) &&
           !(saved_name != NULL && command->origin.saved_rolls != 0))
    add_result (ids, LINE_PREFIX, query);

  if (saved_name != NULL)
    add_result (ids, SAVED_PREFIX, saved_name);
  for (; choices != NULL && *choices != NULL; choices++)
    add_result (ids, LINE_PREFIX, *choices);
}

static guint
count_letters (const char *text)
{
  guint count = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    count += g_unichar_isalpha (g_utf8_get_char (text));
  return count;
}

static void
add_partial_matches (GPtrArray *ids, const char *query, const TraySet *set, const DiceScope *scope)
{
  const char *const *tables = dice_table_index_get_names (dice_scope_get_tables (scope));

  for (guint i = 0; set != NULL && i < tray_set_count (set, TRAY_SET_ROLL); i++)
    {
      const char *name = tray_set_get (set, TRAY_SET_ROLL, i)->name;

      if (g_str_match_string (query, name, TRUE))
        add_result (ids, SAVED_PREFIX, name);
    }
  for (; *tables != NULL; tables++)
    if (g_str_match_string (query, *tables, TRUE) &&
        dice_scope_get_roll (scope, *tables, NULL) == NULL)
      add_result (ids, LINE_PREFIX, *tables);
}

GStrv
tray_search_find_results (const char *query, const TraySet *set, const DiceScope *scope)
{
  GPtrArray *ids;

  g_return_val_if_fail (query != NULL, NULL);

  ids = g_ptr_array_new ();
  add_whole_match (ids, query, scope);
  if (count_letters (query) >= MIN_PARTIAL_LETTERS)
    add_partial_matches (ids, query, set, scope);
  g_ptr_array_add (ids, NULL);
  return (GStrv) g_ptr_array_free (ids, FALSE);
}

const char *
tray_search_result_get_title (const char *id)
{
  const char *colon;

  g_return_val_if_fail (id != NULL, NULL);

  colon = strchr (id, ':');
  return colon != NULL ? colon + 1 : id;
}

DiceCommand *
tray_search_result_resolve (const char *id, const DiceScope *scope, GError **error)
{
  const char *title, *saved;

  g_return_val_if_fail (id != NULL, NULL);

  title = tray_search_result_get_title (id);
  saved = g_str_has_prefix (id, SAVED_PREFIX) ? dice_scope_get_roll (scope, title, NULL) : NULL;
  if (saved != NULL)
    return dice_command_new_for_saved_roll (title, saved, &(DiceAdjustment){ 0 }, scope, error);
  return dice_command_try_resolve (title, -1, scope, error);
}

char *
tray_search_result_describe (const char *id, const DiceScope *scope)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) command = tray_search_result_resolve (id, scope, &error);
  g_autoptr (GString) odds = g_string_new (NULL);
  g_autofree char *reading = NULL;

  if (command == NULL)
    return g_strdup (error->message);

  for (guint i = 0; i < MIN (command->n_rolls, MAX_ODDS); i++)
    {
      g_autofree char *summary = dice_describe_odds_quickly (&command->rolls[i]);

      /* The odds after a gap would seem to be those of the wrong roll. */
      if (summary == NULL)
        break;
      g_string_append_printf (odds, "%s%s", i > 0 ? " · " : "", summary);
    }

  /* The odds come first, because the overview cuts a long line short. */
  reading = dice_read_command (command);
  return g_strconcat (odds->str, odds->len > 0 ? " — " : "", reading, NULL);
}

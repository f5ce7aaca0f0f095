#include "config.h"

#include "sets/tray-set-edits.h"
#include "sets/tray-set-validate.h"

#include "tables/dice-draw.h"

#include <glib/gi18n.h>

static gboolean
has_same_rolls_unnamed (const char *text, const DiceCommand *named, const DiceScope *variables)
{
  g_autoptr (DiceCommand) line = dice_command_try_resolve (text, -1, variables, NULL);

  if (line == NULL || line->n_rolls != named->n_rolls)
    return FALSE;
  for (guint i = 0; i < line->n_rolls; i++)
    if (line->rolls[i].name != NULL || line->rolls[i].repeats != named->rolls[i].repeats ||
        !g_str_equal (line->rolls[i].expression, named->rolls[i].expression))
      return FALSE;
  return TRUE;
}

/* “Stealth: 1d20+@dex” as “1d20+@dex”, so that the name is in one place, where it can be changed.
 * A line with several names keeps them, since they tell its rolls apart. */
static char *
remove_name (const DiceCommand *line, const DiceScope *variables)
{
  const char *text = line->text;
  const char *name = line->rolls[0].name;
  g_autofree char *rest = NULL;

  if (g_str_has_prefix (text, name))
    {
      text += strlen (name);
      rest = g_strdup (text + strspn (text, ": "));
    }
  else if (g_str_has_suffix (text, name))
    {
      gsize length = strlen (text) - strlen (name);

      while (length > 0 && strchr ("#/ ", text[length - 1]) != NULL)
        length--;
      rest = g_strndup (text, length);
    }

  if (rest != NULL && has_same_rolls_unnamed (rest, line, variables))
    return g_steal_pointer (&rest);
  return g_strdup (line->text);
}

/* With a NULL @name, under any name. */
static gboolean
find_saved (const TraySet *set, const char *name, const char *value, guint *position)
{
  if (name != NULL)
    {
      const TraySetEntry *roll = tray_set_find (set, TRAY_SET_ROLL, name, position);

      return roll != NULL && g_str_equal (roll->value, value);
    }

  for (*position = 0; *position < tray_set_count (set, TRAY_SET_ROLL); (*position)++)
    if (g_str_equal (tray_set_get (set, TRAY_SET_ROLL, *position)->value, value))
      return TRUE;
  return FALSE;
}

gboolean
tray_sets_save_roll (TraySets *self,
                     const char *line,
                     const char *name,
                     TraySaved *how,
                     guint *position,
                     GError **error)
{
  g_autoptr (TraySet) set = tray_sets_draft_current (self);
  g_autoptr (DiceScope) scope = tray_set_to_scope (set);
  g_autofree char *text = tray_set_tidy_value (line);
  g_autoptr (DiceCommand) parsed = NULL;
  g_autofree char *called_name = NULL;
  g_autofree char *value = NULL;
  g_autofree char *wanted_name = NULL;
  g_autofree char *free_name = NULL;

  dice_scope_use_library (scope, tray_sets_get_library (self));
  if ((parsed = dice_command_resolve (text, -1, scope, error)) == NULL)
    return FALSE;

  *how = TRAY_SAVED_BEFORE;
  if (parsed->origin.saved_rolls != 0 && tray_set_find (set, TRAY_SET_ROLL, text, position) != NULL)
    return TRUE;

  /* A saved roll cannot name another, so it gets the rolls that the name stands for now. */
  if (parsed->origin.saved_rolls != 0)
    {
      if (name == NULL || *name == '\0')
        name = called_name = g_strdup (parsed->name);
      g_free (text);
      text = dice_command_format (parsed);
      g_clear_pointer (&parsed, dice_command_unref);
      if ((parsed = dice_command_resolve_saved (text, scope, error)) == NULL)
        return FALSE;
    }

  if (name == NULL || *name == '\0')
    name = parsed->rolls[0].name;
  /* Under the name of its table, “Weather+2” would hide that table. */
  if (parsed->rolls[0].draw != NULL && (g_str_equal (name, parsed->rolls[0].draw->table->name) ||
                                        g_str_equal (name, parsed->rolls[0].draw->title)))
    name = NULL;
  if (name != NULL && g_strcmp0 (name, parsed->rolls[0].name) == 0)
    value = remove_name (parsed, scope);
  else
    value = g_strdup (text);
  if (find_saved (set, name, value, position) || find_saved (set, name, text, position))
    return TRUE;

  *how = name != NULL ? TRAY_SAVED_WITH_NAME : TRAY_SAVED_WITHOUT_NAME;
  *position = tray_set_count (set, TRAY_SET_ROLL);
  wanted_name = name != NULL ? tray_set_shorten_name (name, TRAY_SET_MAX_NAME_LENGTH)
                             : tray_set_shorten_name (value, TRAY_SET_SHORT_NAME_LENGTH);
  free_name = tray_set_choose_entry_name (set, TRAY_SET_ROLL, wanted_name);
  tray_set_append (set, TRAY_SET_ROLL, free_name, value);
  tray_sets_put (self, set, NULL);
  return TRUE;
}

char *
tray_sets_summarize_saving (const char *name)
{
  /* Translators: %s is the name of a set, a roll or a variable. */
  return g_strdup_printf (_ ("“%s” saved"), name);
}

static char *
summarize_deletion (const char *name)
{
  /* Translators: %s is the name of a set, a roll or a variable. */
  return g_strdup_printf (_ ("“%s” deleted"), name);
}

static char *
summarize_duplication (const char *name)
{
  /* Translators: %s is the name of a set, a roll or a variable. */
  return g_strdup_printf (_ ("“%s” duplicated"), name);
}

void
tray_sets_duplicate_entry (TraySets *self, TraySetKind kind, guint position)
{
  g_autoptr (TraySet) set = tray_sets_draft_current (self);
  const TraySetEntry *entry = tray_set_get (set, kind, position);
  g_autofree char *name = tray_set_choose_entry_name (set, kind, entry->name);
  g_autofree char *summary = summarize_duplication (entry->name);

  tray_set_insert_after (set, kind, position, name, entry->value);
  tray_sets_put (self, set, summary);
}

void
tray_sets_delete_entry (TraySets *self, TraySetKind kind, guint position)
{
  g_autoptr (TraySet) set = tray_sets_draft_current (self);
  g_autofree char *summary = summarize_deletion (tray_set_get (set, kind, position)->name);

  tray_set_remove (set, kind, position);
  tray_sets_put (self, set, summary);
}

void
tray_sets_move_entry (TraySets *self, TraySetKind kind, guint from, guint to)
{
  g_autoptr (TraySet) set = tray_sets_draft_current (self);

  tray_set_move (set, kind, from, to);
  tray_sets_put (self, set, NULL);
}

void
tray_sets_duplicate_current (TraySets *self)
{
  g_autoptr (TraySet) set = tray_set_duplicate (tray_sets_get_current (self));
  g_autofree char *summary = summarize_duplication (set->name);

  tray_sets_put (self, set, summary);
}

void
tray_sets_delete_current (TraySets *self)
{
  const TraySet *set = tray_sets_get_current (self);
  g_autofree char *summary = summarize_deletion (set->name);

  tray_sets_remove (self, set->id, summary);
}

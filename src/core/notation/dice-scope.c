#include "notation/dice-scope.h"

typedef struct
{
  char *name;
  char *text;
} Entry;

struct _DiceScope
{
  /* Folded names to entries. */
  GHashTable *variables;
  GHashTable *rolls;
};

G_DEFINE_BOXED_TYPE (DiceScope, dice_scope, dice_scope_ref, dice_scope_unref)

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->name);
  g_free (entry->text);
  g_free (entry);
}

DiceScope *
dice_scope_new (void)
{
  DiceScope *self = g_atomic_rc_box_new (DiceScope);

  self->variables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free);
  self->rolls = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free);
  return self;
}

DiceScope *
dice_scope_ref (DiceScope *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
scope_clear (gpointer data)
{
  DiceScope *self = data;

  g_hash_table_unref (self->variables);
  g_hash_table_unref (self->rolls);
}

void
dice_scope_unref (DiceScope *self)
{
  g_atomic_rc_box_release_full (self, scope_clear);
}

gboolean
dice_scope_is_variable_name (const char *name)
{
  if (*name == '\0' || !g_utf8_validate (name, -1, NULL))
    return FALSE;

  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      gboolean may_follow = g_unichar_isdigit (c) || g_unichar_ismark (c);

      if (c != '_' && !g_unichar_isalpha (c) && !(may_follow && at != name))
        return FALSE;
    }
  return TRUE;
}

char *
dice_scope_fold_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *normal = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);

  return g_strstrip (g_utf8_casefold (normal, -1));
}

static void
insert (GHashTable *table, const char *name, const char *text)
{
  Entry *entry = g_new (Entry, 1);

  entry->name = g_strdup (name);
  entry->text = g_strdup (text);
  g_hash_table_replace (table, dice_scope_fold_name (name), entry);
}

void
dice_scope_set_variable (DiceScope *self, const char *name, const char *value)
{
  insert (self->variables, name, value);
}

void
dice_scope_set_roll (DiceScope *self, const char *name, const char *line)
{
  insert (self->rolls, name, line);
}

static const char *
look_up (GHashTable *table, const char *name, const char **saved_name)
{
  g_autofree char *key = dice_scope_fold_name (name);
  const Entry *entry = g_hash_table_lookup (table, key);

  if (entry == NULL)
    return NULL;
  if (saved_name != NULL)
    *saved_name = entry->name;
  return entry->text;
}

const char *
dice_scope_get_variable (const DiceScope *self, const char *name)
{
  return self != NULL ? look_up (self->variables, name, NULL) : NULL;
}

const char *
dice_scope_get_roll (const DiceScope *self, const char *name, const char **saved_name)
{
  return self != NULL ? look_up (self->rolls, name, saved_name) : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *) a, *(const char *const *) b);
}

static GStrv
list_names (GHashTable *table)
{
  GPtrArray *names = g_ptr_array_new ();

  if (table != NULL)
    {
      GHashTableIter iter;
      gpointer entry;

      g_hash_table_iter_init (&iter, table);
      while (g_hash_table_iter_next (&iter, NULL, &entry))
        g_ptr_array_add (names, g_strdup (((Entry *) entry)->name));
    }
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

GStrv
dice_scope_list_variables (const DiceScope *self)
{
  return list_names (self != NULL ? self->variables : NULL);
}

GStrv
dice_scope_list_rolls (const DiceScope *self)
{
  return list_names (self != NULL ? self->rolls : NULL);
}

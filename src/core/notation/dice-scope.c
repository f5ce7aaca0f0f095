#include "notation/dice-scope.h"

#include "base/dice-arena.h"

/* More than anything offers. A set may have thousands, and this is asked at each key. */
#define MAX_FOUND 16

typedef struct
{
  /* The folded name. */
  const char *key;
  const char *name;
  const char *text;
} Entry;

struct _DiceScope
{
  DiceArena *arena;
  /* Keys to entries, all in the arena. */
  GHashTable *variables;
  GHashTable *rolls;
};

G_DEFINE_BOXED_TYPE (DiceScope, dice_scope, dice_scope_ref, dice_scope_unref)

DiceScope *
dice_scope_new (void)
{
  DiceScope *self = g_atomic_rc_box_new (DiceScope);

  self->arena = dice_arena_new ();
  self->variables = g_hash_table_new (g_str_hash, g_str_equal);
  self->rolls = g_hash_table_new (g_str_hash, g_str_equal);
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
  dice_arena_unref (self->arena);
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
  g_autofree char *valid = NULL;
  g_autofree char *normal = NULL;

  if (g_str_is_ascii (name))
    return g_strstrip (g_ascii_strdown (name, -1));

  valid = g_utf8_make_valid (name, -1);
  normal = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  return g_strstrip (g_utf8_casefold (normal, -1));
}

static void
insert (DiceArena *arena, GHashTable *table, const char *name, const char *text)
{
  g_autofree char *key = dice_scope_fold_name (name);
  Entry *entry = dice_arena_array (arena, Entry, 1);

  *entry = (Entry){ dice_arena_strdup (arena, key), dice_arena_strdup (arena, name),
                    dice_arena_strdup (arena, text) };
  g_hash_table_replace (table, (gpointer) entry->key, entry);
}

void
dice_scope_set_variable (DiceScope *self, const char *name, const char *value)
{
  insert (self->arena, self->variables, name, value);
}

void
dice_scope_set_roll (DiceScope *self, const char *name, const char *line)
{
  insert (self->arena, self->rolls, name, line);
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

/* Keeps @found in the order of the keys, and lets the last one go if it grows too long. */
static void
add_if_early (GPtrArray *found, Entry *entry)
{
  guint at = found->len;

  while (at > 0 && strcmp (entry->key, ((Entry *) found->pdata[at - 1])->key) < 0)
    at--;
  g_ptr_array_insert (found, (int) at, entry);
  g_ptr_array_set_size (found, MIN (found->len, MAX_FOUND));
}

static GStrv
find_names (GHashTable *table, DiceNameFunc matches, const char *typed)
{
  GPtrArray *found = g_ptr_array_new ();
  GHashTableIter iter;
  Entry *entry;

  if (table != NULL)
    for (g_hash_table_iter_init (&iter, table);
         g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry);)
      if (matches (typed, entry->name, entry->key))
        add_if_early (found, entry);

  for (guint i = 0; i < found->len; i++)
    found->pdata[i] = g_strdup (((Entry *) found->pdata[i])->name);
  g_ptr_array_sort (found, compare_names);
  g_ptr_array_add (found, NULL);
  return (GStrv) g_ptr_array_free (found, FALSE);
}

GStrv
dice_scope_find_variables (const DiceScope *self, DiceNameFunc matches, const char *typed)
{
  return find_names (self != NULL ? self->variables : NULL, matches, typed);
}

GStrv
dice_scope_find_rolls (const DiceScope *self, DiceNameFunc matches, const char *typed)
{
  return find_names (self != NULL ? self->rolls : NULL, matches, typed);
}

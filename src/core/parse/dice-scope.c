#include "parse/dice-scope.h"

/* More names than any caller shows. */
#define MAX_FOUND 16

typedef struct
{
  char *name;
  char *value;
} Entry;

struct _DiceScope
{
  gint64 set_id;
  /* From a folded name to its Entry. */
  GHashTable *variables;
  GHashTable *rolls;
  DiceTableIndex *tables;
  GPtrArray *games;
  DiceLoadGamesFunc load_games;
  gpointer load_data;
};

G_DEFINE_BOXED_TYPE (DiceScope, dice_scope, dice_scope_ref, dice_scope_unref)

char *
dice_fold_name (const char *name)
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
entry_free (gpointer data)
{
  Entry *entry = data;

  g_free (entry->name);
  g_free (entry->value);
  g_free (entry);
}

DiceScope *
dice_scope_new_for_set (gint64 set_id)
{
  DiceScope *self = g_atomic_rc_box_new0 (DiceScope);

  self->set_id = set_id;
  self->variables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free);
  self->rolls = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, entry_free);
  return self;
}

DiceScope *
dice_scope_new (void)
{
  return dice_scope_new_for_set (0);
}

DiceScope *
dice_scope_new_with_tables (const DiceScope *scope, DiceTableIndex *tables)
{
  DiceScope *self = scope != NULL ? g_atomic_rc_box_new (DiceScope) : dice_scope_new ();

  if (scope != NULL)
    {
      *self = *scope;
      g_hash_table_ref (self->variables);
      g_hash_table_ref (self->rolls);
      if (self->games != NULL)
        g_ptr_array_ref (self->games);
    }
  self->tables = tables != NULL ? g_object_ref (tables) : NULL;
  return self;
}

DiceTableIndex *
dice_scope_get_tables (const DiceScope *self)
{
  return self != NULL ? self->tables : NULL;
}

void
dice_scope_set_games (DiceScope *self, GPtrArray *games, DiceLoadGamesFunc load, gpointer user_data)
{
  g_ptr_array_ref (games);
  g_clear_pointer (&self->games, g_ptr_array_unref);
  self->games = games;
  self->load_games = load;
  self->load_data = user_data;
}

void
dice_scope_use_library (DiceScope *self, const DiceScope *library)
{
  if (library == NULL)
    return;

  if (library->tables != NULL)
    g_object_ref (library->tables);
  g_clear_object (&self->tables);
  self->tables = library->tables;
  if (library->games != NULL)
    dice_scope_set_games (self, library->games, library->load_games, library->load_data);
}

const GPtrArray *
dice_scope_get_games (const DiceScope *self)
{
  return self != NULL ? self->games : NULL;
}

const GPtrArray *
dice_scope_load_games (const DiceScope *self)
{
  if (self != NULL && self->load_games != NULL)
    {
      self->load_games (self->games, self->load_data);
      ((DiceScope *) self)->load_games = NULL;
    }
  return dice_scope_get_games (self);
}

gboolean
dice_scope_has_rolls (const DiceScope *self)
{
  return self != NULL && g_hash_table_size (self->rolls) > 0;
}

void
dice_scope_forget_set (DiceScope *self)
{
  self->set_id = 0;
}

gint64
dice_scope_get_set_id (const DiceScope *self)
{
  return self != NULL ? self->set_id : 0;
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
  g_clear_object (&self->tables);
  g_clear_pointer (&self->games, g_ptr_array_unref);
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

static void
insert (GHashTable *entries, const char *name, const char *value)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ g_strdup (name), g_strdup (value) };
  g_hash_table_insert (entries, dice_fold_name (name), entry);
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
look_up (GHashTable *entries, const char *name, const char **saved_name)
{
  g_autofree char *key = dice_fold_name (name);
  const Entry *entry = g_hash_table_lookup (entries, key);

  if (entry == NULL)
    return NULL;
  if (saved_name != NULL)
    *saved_name = entry->name;
  return entry->value;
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
find_names (GHashTable *entries, DiceNameFunc matches, const char *typed)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  GHashTableIter iter;
  const char *key;
  const Entry *entry;

  g_hash_table_iter_init (&iter, entries);
  while (g_hash_table_iter_next (&iter, (gpointer *) &key, (gpointer *) &entry))
    if (matches (typed, entry->name, key))
      g_ptr_array_add (found, entry->name);

  g_ptr_array_sort (found, compare_names);
  for (guint i = 0; i < MIN (found->len, MAX_FOUND); i++)
    g_strv_builder_add (names, found->pdata[i]);
  return g_strv_builder_end (names);
}

GStrv
dice_scope_find_variables (const DiceScope *self, DiceNameFunc matches, const char *typed)
{
  return self != NULL ? find_names (self->variables, matches, typed) : g_new0 (char *, 1);
}

GStrv
dice_scope_find_rolls (const DiceScope *self, DiceNameFunc matches, const char *typed)
{
  return self != NULL ? find_names (self->rolls, matches, typed) : g_new0 (char *, 1);
}

#include "sets/tray-set.h"

#include "db/tray-sql.h"
#include "parse/dice-highlight.h"

G_DEFINE_QUARK (tray_set_error, tray_set_error)

static char *
trim (const char *text)
{
  const char *end = text + strlen (text);

  while (text < end && g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  while (text < end && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (text, end - text);
}

static char *
join_lines (const char *text, const char *separator)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) lines = g_strsplit_set (valid, "\r\n", -1);
  GString *joined = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = trim (lines[i]);

      if (*line != '\0' && joined->len > 0)
        g_string_append (joined, separator);
      g_string_append (joined, line);
    }
  /* Text from a web page has no-break spaces, which nobody sees or would type. */
  g_string_replace (joined, "\u00a0", " ", 0);
  return g_string_free (joined, FALSE);
}

char *
tray_set_tidy_name (const char *name)
{
  return join_lines (name, " ");
}

static char *
tidy_entry_name (TraySetKind kind, const char *name)
{
  g_autofree char *tidy = tray_set_tidy_name (name);

  return g_strdup (kind == TRAY_SET_VARIABLE && *tidy == '@' ? tidy + 1 : tidy);
}

char *
tray_set_tidy_value (const char *value)
{
  return join_lines (value, "; ");
}

char *
tray_set_shorten_name (const char *text, glong max_length)
{
  g_autofree char *tidy = tray_set_tidy_name (text);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (tidy, -1) <= max_length)
    return g_steal_pointer (&tidy);
  start = g_utf8_substring (tidy, 0, max_length - 1);
  return g_strconcat (start, "…", NULL);
}

TraySetEntry *
tray_set_entry_new (TraySetKind kind, const char *name, const char *value)
{
  TraySetEntry *self = g_atomic_rc_box_new0 (TraySetEntry);

  self->name = tidy_entry_name (kind, name);
  self->key = dice_fold_name (self->name);
  self->value = tray_set_tidy_value (value);
  self->heading = g_strdup ("");
  return self;
}

TraySetEntry *
tray_set_entry_ref (const TraySetEntry *self)
{
  return g_atomic_rc_box_acquire ((TraySetEntry *) self);
}

static void
entry_clear (gpointer data)
{
  TraySetEntry *self = data;

  g_free (self->name);
  g_free (self->key);
  g_free (self->value);
  g_free (self->heading);
}

void
tray_set_entry_unref (TraySetEntry *self)
{
  g_atomic_rc_box_release_full (self, entry_clear);
}

TraySet *
tray_set_new (const char *name)
{
  TraySet *self = g_atomic_rc_box_new0 (TraySet);

  self->id = tray_sql_new_id ();
  self->position = g_get_real_time ();
  self->name = tray_set_tidy_name (name);
  self->game = g_strdup ("");
  for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
    self->entries[kind] = g_ptr_array_new_with_free_func ((GDestroyNotify) tray_set_entry_unref);
  return self;
}

static gpointer
copy_entry (gconstpointer entry, gpointer unused)
{
  return tray_set_entry_ref (entry);
}

TraySet *
tray_set_duplicate (const TraySet *self)
{
  TraySet *copy = tray_set_new (self->name);

  tray_set_set_game (copy, self->game);
  for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
    g_ptr_array_extend (copy->entries[kind], self->entries[kind], copy_entry, NULL);
  return copy;
}

TraySet *
tray_set_copy (const TraySet *self)
{
  TraySet *copy = tray_set_duplicate (self);

  copy->id = self->id;
  copy->position = self->position;
  return copy;
}

TraySet *
tray_set_ref (TraySet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
set_clear (gpointer data)
{
  TraySet *self = data;

  g_free (self->name);
  g_free (self->game);
  for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
    g_ptr_array_unref (self->entries[kind]);
}

void
tray_set_unref (TraySet *self)
{
  g_atomic_rc_box_release_full (self, set_clear);
}

gboolean
tray_set_equal (const TraySet *self, const TraySet *other)
{
  if (self == other)
    return TRUE;

  for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
    {
      if (tray_set_count (self, kind) != tray_set_count (other, kind))
        return FALSE;

      for (guint i = 0; i < tray_set_count (self, kind); i++)
        {
          const TraySetEntry *a = tray_set_get (self, kind, i);
          const TraySetEntry *b = tray_set_get (other, kind, i);

          if (a != b && (!g_str_equal (a->name, b->name) || !g_str_equal (a->value, b->value) ||
                         !g_str_equal (a->heading, b->heading)))
            return FALSE;
        }
    }
  return g_str_equal (self->name, other->name) && g_str_equal (self->game, other->game);
}

guint
tray_set_count (const TraySet *self, TraySetKind kind)
{
  return self->entries[kind]->len;
}

const TraySetEntry *
tray_set_get (const TraySet *self, TraySetKind kind, guint position)
{
  g_return_val_if_fail (position < tray_set_count (self, kind), NULL);

  return g_ptr_array_index (self->entries[kind], position);
}

const TraySetEntry *
tray_set_find (const TraySet *self, TraySetKind kind, const char *name, guint *position)
{
  g_autofree char *tidy = tidy_entry_name (kind, name);
  g_autofree char *key = dice_fold_name (tidy);

  /* From the end, because in a scope the last of two namesakes wins. */
  for (guint i = tray_set_count (self, kind); i-- > 0;)
    if (g_str_equal (tray_set_get (self, kind, i)->key, key))
      {
        if (position != NULL)
          *position = i;
        return tray_set_get (self, kind, i);
      }
  return NULL;
}

void
tray_set_rename (TraySet *self, const char *name)
{
  char *tidy = tray_set_tidy_name (name);

  g_free (self->name);
  self->name = tidy;
}

void
tray_set_set_game (TraySet *self, const char *game)
{
  char *tidy = tray_set_tidy_value (game);

  g_free (self->game);
  self->game = tidy;
}

void
tray_set_append (TraySet *self, TraySetKind kind, const char *name, const char *value)
{
  g_ptr_array_add (self->entries[kind], tray_set_entry_new (kind, name, value));
}

/* Keeps the heading. Returns: (transfer none): the new entry, which is not yet shared. */
static TraySetEntry *
put_entry (TraySet *self, TraySetKind kind, guint position, const char *name, const char *value)
{
  g_autoptr (TraySetEntry) old = self->entries[kind]->pdata[position];
  TraySetEntry *entry = tray_set_entry_new (kind, name, value);

  g_free (entry->heading);
  entry->heading = g_strdup (old->heading);
  self->entries[kind]->pdata[position] = entry;
  return entry;
}

void
tray_set_set_heading (TraySet *self, guint position, const char *heading)
{
  const TraySetEntry *old = tray_set_get (self, TRAY_SET_ROLL, position);
  g_autofree char *tidy = tray_set_tidy_name (heading);
  TraySetEntry *roll;

  if (g_str_equal (old->heading, tidy))
    return;

  roll = put_entry (self, TRAY_SET_ROLL, position, old->name, old->value);
  g_free (roll->heading);
  roll->heading = g_steal_pointer (&tidy);
}

/* Gives the heading of the entry at @from, if any, to the one at @to, unless that has its own. */
static void
pass_heading (TraySet *self, TraySetKind kind, guint from, guint to)
{
  const char *heading = tray_set_get (self, kind, from)->heading;

  if (*heading == '\0')
    return;
  if (to < tray_set_count (self, kind) && *tray_set_get (self, kind, to)->heading == '\0')
    tray_set_set_heading (self, to, heading);
  tray_set_set_heading (self, from, "");
}

GArray *
tray_set_find_variables (const char *value)
{
  g_autoptr (GArray) highlights = dice_highlight_line (value);
  GArray *spans = g_array_new (FALSE, FALSE, sizeof (DiceSpan));

  for (guint i = 0; i < highlights->len; i++)
    {
      DiceHighlight highlight = g_array_index (highlights, DiceHighlight, i);

      if (highlight.kind != DICE_HIGHLIGHT_VARIABLE)
        continue;
      highlight.span.start = g_utf8_next_char (value + highlight.span.start) - value;
      g_array_append_val (spans, highlight.span);
    }
  return spans;
}

static char *
rename_in_value (const char *value, const char *old_key, const char *new_name)
{
  g_autoptr (GArray) spans = tray_set_find_variables (value);
  GString *renamed = g_string_new (NULL);
  guint copied = 0;

  for (guint i = 0; i < spans->len; i++)
    {
      DiceSpan span = g_array_index (spans, DiceSpan, i);
      g_autofree char *name = g_strndup (value + span.start, span.end - span.start);
      g_autofree char *key = dice_fold_name (name);

      if (!g_str_equal (key, old_key))
        continue;
      g_string_append_len (renamed, value + copied, span.start - copied);
      g_string_append (renamed, new_name);
      copied = span.end;
    }
  g_string_append (renamed, value + copied);
  return g_string_free (renamed, FALSE);
}

static void
rename_everywhere (TraySet *self, const char *old_key, const char *new_name)
{
  for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
    for (guint i = 0; i < tray_set_count (self, kind); i++)
      {
        const TraySetEntry *entry = tray_set_get (self, kind, i);
        g_autofree char *value = rename_in_value (entry->value, old_key, new_name);

        if (!g_str_equal (value, entry->value))
          put_entry (self, kind, i, entry->name, value);
      }
}

void
tray_set_replace (TraySet *self,
                  TraySetKind kind,
                  guint position,
                  const char *name,
                  const char *value)
{
  g_autoptr (TraySetEntry) old = NULL;
  g_autofree char *new_name = tidy_entry_name (kind, name);

  g_return_if_fail (position < tray_set_count (self, kind));

  old = tray_set_entry_ref (tray_set_get (self, kind, position));
  put_entry (self, kind, position, name, value);
  if (kind == TRAY_SET_VARIABLE &&
      !g_str_equal (old->key, tray_set_get (self, kind, position)->key))
    rename_everywhere (self, old->key, new_name);
}

void
tray_set_move (TraySet *self, TraySetKind kind, guint from, guint to)
{
  g_return_if_fail (MAX (from, to) < tray_set_count (self, kind));

  if (from == to)
    return;

  pass_heading (self, kind, from, from + 1);
  g_ptr_array_insert (self->entries[kind], (int) to,
                      g_ptr_array_steal_index (self->entries[kind], from));
  /* It joins the group of the entry whose place it takes. */
  if (to < from)
    pass_heading (self, kind, to + 1, to);
}

void
tray_set_insert_after (TraySet *self,
                       TraySetKind kind,
                       guint position,
                       const char *name,
                       const char *value)
{
  g_ptr_array_insert (self->entries[kind], (int) position + 1,
                      tray_set_entry_new (kind, name, value));
}

void
tray_set_remove (TraySet *self, TraySetKind kind, guint position)
{
  pass_heading (self, kind, position, position + 1);
  g_ptr_array_remove_index (self->entries[kind], position);
}

DiceScope *
tray_set_to_variable_scope (const TraySet *self)
{
  DiceScope *scope = dice_scope_new_for_set (self->id);

  for (guint i = 0; i < tray_set_count (self, TRAY_SET_VARIABLE); i++)
    {
      const TraySetEntry *variable = tray_set_get (self, TRAY_SET_VARIABLE, i);

      dice_scope_set_variable (scope, variable->name, variable->value);
    }
  return scope;
}

DiceScope *
tray_set_to_scope (const TraySet *self)
{
  DiceScope *scope = tray_set_to_variable_scope (self);

  for (guint i = 0; i < tray_set_count (self, TRAY_SET_ROLL); i++)
    {
      const TraySetEntry *roll = tray_set_get (self, TRAY_SET_ROLL, i);

      dice_scope_set_roll (scope, roll->name, roll->value);
    }
  return scope;
}

GPtrArray *
tray_set_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) tray_set_unref);
}

TraySet *
tray_set_list_find (const GPtrArray *sets, const char *name)
{
  g_autofree char *key = dice_fold_name (name);

  for (guint i = 0; i < sets->len; i++)
    {
      TraySet *set = sets->pdata[i];
      g_autofree char *set_key = dice_fold_name (set->name);

      if (g_str_equal (set_key, key))
        return set;
    }
  return NULL;
}

TraySet *
tray_set_list_find_id (const GPtrArray *sets, gint64 id)
{
  for (guint i = 0; i < sets->len; i++)
    if (((TraySet *) sets->pdata[i])->id == id)
      return sets->pdata[i];
  return NULL;
}

#include "config.h"

#include "sets/tray-sets.h"

#include "sets/tray-set-table.h"
#include "sets/tray-set-validate.h"

#include <glib/gi18n.h>

#define MAX_UNDO_STEPS 100

/* What the set with an id is to become. */
typedef struct
{
  gint64 id;
  /* NULL if it is to be gone. */
  TraySet *set;
  /* Of a step of Undo: the set that was current. */
  gint64 current_id;
  /* Held while the change is being saved. */
  TraySets *owner;
} Change;

struct _TraySets
{
  GObject parent_instance;

  TrayDatabase *database;
  GPtrArray *all;
  gint64 current_id;
  /* The set to make current when it turns up, unless the user has chosen another by then. */
  char *awaited_name;
  DiceScope *library;

  /* Changes that the file does not have yet, oldest first. */
  GPtrArray *unsaved;
  GPtrArray *undo_steps;

  /* Until the next read: what the file lacks was replaced, not lost. */
  gboolean was_restored;
  gboolean is_loaded;
  /* Of the latest read. */
  GCancellable *cancellable;
};

enum
{
  CHANGED,
  EDITED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TraySets, tray_sets, G_TYPE_OBJECT)

static void reload (TraySets *self);

static Change *
change_new (gint64 id, TraySet *set)
{
  Change *change = g_atomic_rc_box_new0 (Change);

  change->id = id;
  change->set = set != NULL ? tray_set_ref (set) : NULL;
  return change;
}

static void
change_clear (gpointer change)
{
  g_clear_pointer (&((Change *) change)->set, tray_set_unref);
}

static void
change_unref (Change *change)
{
  g_atomic_rc_box_release_full (change, change_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Change, change_unref)

/* Does to @sets what tray_set_table_write() will do to the file. */
static void
apply_change (GPtrArray *sets, const Change *change)
{
  g_autofree char *name = NULL;
  TraySet *set;
  guint index = 0;

  g_ptr_array_remove (sets, tray_set_list_find_id (sets, change->id));
  if (change->set == NULL)
    return;

  name = tray_set_choose_name (change->set, sets);
  if (g_str_equal (name, change->set->name))
    {
      set = tray_set_ref (change->set);
    }
  else
    {
      set = tray_set_copy (change->set);
      tray_set_rename (set, name);
    }
  while (index < sets->len && ((TraySet *) sets->pdata[index])->position <= set->position)
    index++;
  g_ptr_array_insert (sets, (int) index, set);
}

static void
write_change (TraySql *sql, gpointer data)
{
  const Change *change = data;

  if (change->set != NULL)
    tray_set_table_write (sql, change->set);
  else
    tray_set_table_delete (sql, change->id);
}

static void
on_saved (GObject *database, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Change) change = user_data;
  g_autoptr (TraySets) self = g_steal_pointer (&change->owner);
  g_autoptr (GError) error = NULL;

  if (!tray_database_write_finish (TRAY_DATABASE (database), result, &error))
    {
      g_warning ("A set could not be saved: %s", error->message);
      return;
    }

  g_ptr_array_remove (self->unsaved, change);
  reload (self);
}

static void
save_change (TraySets *self, Change *change)
{
  change->owner = g_object_ref (self);
  g_ptr_array_add (self->unsaved, g_atomic_rc_box_acquire (change));
  tray_database_write_async (self->database, TRAY_SUBJECT_SETS, NULL, write_change, change, NULL,
                             on_saved, g_atomic_rc_box_acquire (change));
}

static void
choose_current (TraySets *self)
{
  const TraySet *awaited =
      self->awaited_name != NULL ? tray_set_list_find (self->all, self->awaited_name) : NULL;

  if (awaited != NULL)
    {
      self->current_id = awaited->id;
      g_clear_pointer (&self->awaited_name, g_free);
    }
  else if (tray_sets_get_current (self) == NULL && self->all->len > 0)
    {
      self->current_id = ((TraySet *) self->all->pdata[0])->id;
    }
}

/* No other program deletes a set, so one that the file lacks went with a damaged file. What was
 * saved from such a file may also lack some entries. */
static gboolean
is_lost (TraySets *self, const TraySet *set, const GPtrArray *stored)
{
  const TraySet *found = tray_set_list_find_id (stored, set->id);
  gboolean was_damaged = tray_database_can_dismiss_status (self->database);

  return found == NULL || (was_damaged && !tray_set_equal (found, set));
}

static void
rescue_lost_sets (TraySets *self, GPtrArray *stored)
{
  for (guint i = 0; i < self->all->len; i++)
    {
      TraySet *set = self->all->pdata[i];

      if (is_lost (self, set, stored))
        {
          g_autoptr (Change) change = change_new (set->id, set);

          apply_change (stored, change);
          save_change (self, change);
        }
    }
}

static gboolean
lists_equal (const GPtrArray *sets, const GPtrArray *others)
{
  if (sets->len != others->len)
    return FALSE;

  for (guint i = 0; i < sets->len; i++)
    {
      const TraySet *set = sets->pdata[i];
      const TraySet *other = others->pdata[i];

      if (set->id != other->id || !tray_set_equal (set, other))
        return FALSE;
    }
  return TRUE;
}

/* Returns whether that made a difference. */
static gboolean
merge_stored (TraySets *self, GPtrArray *stored)
{
  for (guint i = 0; i < self->unsaved->len; i++)
    apply_change (stored, self->unsaved->pdata[i]);
  if (!self->was_restored)
    rescue_lost_sets (self, stored);
  self->was_restored = FALSE;

  if (lists_equal (self->all, stored))
    return FALSE;

  g_ptr_array_unref (self->all);
  self->all = g_ptr_array_ref (stored);
  choose_current (self);
  return TRUE;
}

static void
on_read (GObject *database, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TraySets) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) stored =
      tray_database_read_finish (TRAY_DATABASE (database), result, &error);
  gboolean is_changed = !self->is_loaded;

  /* A read that is out of date was cancelled. After any other failure, the database emits "changed"
   * once it can be read. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self->is_loaded = TRUE;
  if (stored != NULL)
    is_changed |= merge_stored (self, stored);
  if (is_changed)
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
reload (TraySets *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  tray_database_read_async (self->database, tray_set_table_read, NULL, NULL,
                            (GDestroyNotify) g_ptr_array_unref, self->cancellable, on_read,
                            g_object_ref (self));
}

static void
on_restored (TraySets *self)
{
  self->was_restored = TRUE;
  g_ptr_array_set_size (self->undo_steps, 0);
}

static void
tray_sets_finalize (GObject *object)
{
  TraySets *self = TRAY_SETS (object);

  g_clear_object (&self->database);
  g_clear_object (&self->cancellable);
  g_ptr_array_unref (self->all);
  g_ptr_array_unref (self->unsaved);
  g_ptr_array_unref (self->undo_steps);
  g_free (self->awaited_name);
  g_clear_pointer (&self->library, dice_scope_unref);

  G_OBJECT_CLASS (tray_sets_parent_class)->finalize (object);
}

static void
tray_sets_class_init (TraySetsClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tray_sets_finalize;

  signals[CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[EDITED] = g_signal_new ("edited", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tray_sets_init (TraySets *self)
{
  self->all = tray_set_list_new ();
  self->unsaved = g_ptr_array_new_with_free_func ((GDestroyNotify) change_unref);
  self->undo_steps = g_ptr_array_new_with_free_func ((GDestroyNotify) change_unref);
}

TraySets *
tray_sets_new (TrayDatabase *database, const char *current_name)
{
  TraySets *self = g_object_new (TRAY_TYPE_SETS, NULL);

  g_set_object (&self->database, database);
  self->awaited_name = g_strdup (current_name);
  g_signal_connect_object (database, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (database, "changed", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  reload (self);
  return self;
}

gboolean
tray_sets_is_loaded (TraySets *self)
{
  return self->is_loaded;
}

const GPtrArray *
tray_sets_get_all (TraySets *self)
{
  return self->all;
}

TraySet *
tray_sets_get_current (TraySets *self)
{
  return tray_set_list_find_id (self->all, self->current_id);
}

void
tray_sets_set_current (TraySets *self, gint64 id)
{
  g_return_if_fail (TRAY_IS_SETS (self));

  g_clear_pointer (&self->awaited_name, g_free);
  self->current_id = id;
  choose_current (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

TraySet *
tray_sets_draft_current (TraySets *self)
{
  const TraySet *current = tray_sets_get_current (self);

  /* Translators: the name of the set that is made when the first roll is saved. */
  return current != NULL ? tray_set_copy (current) : tray_set_new (_ ("My Rolls"));
}

DiceScope *
tray_sets_get_library (TraySets *self)
{
  g_return_val_if_fail (TRAY_IS_SETS (self), NULL);

  return self->library;
}

void
tray_sets_set_library (TraySets *self, DiceScope *library)
{
  g_autoptr (DiceScope) previous = NULL;

  g_return_if_fail (TRAY_IS_SETS (self));

  previous = self->library;
  self->library = library != NULL ? dice_scope_ref (library) : NULL;
}

DiceScope *
tray_sets_create_scope (TraySets *self, const TraySet *set)
{
  DiceScope *scope = tray_set_to_variable_scope (set);

  dice_scope_use_library (scope, tray_sets_get_library (self));
  return scope;
}

const char *
tray_sets_get_game (TraySets *self)
{
  const TraySet *current = tray_sets_get_current (self);

  return current != NULL ? current->game : "";
}

void
tray_sets_set_game (TraySets *self, const char *game)
{
  g_autoptr (TraySet) set = NULL;
  g_autoptr (Change) change = NULL;

  g_return_if_fail (TRAY_IS_SETS (self) && game != NULL);

  if (!self->is_loaded || g_str_equal (game, tray_sets_get_game (self)))
    return;

  set = tray_sets_draft_current (self);
  tray_set_set_game (set, game);
  change = change_new (set->id, set);
  apply_change (self->all, change);
  save_change (self, change);
  if (self->current_id != set->id)
    tray_sets_set_current (self, set->id);
}

static void
make_change (TraySets *self, Change *change, gint64 current_id, const char *summary)
{
  apply_change (self->all, change);
  save_change (self, change);
  tray_sets_set_current (self, current_id);
  g_signal_emit (self, signals[EDITED], 0, summary);
}

static void
remember_for_undo (TraySets *self, gint64 id)
{
  Change *step = change_new (id, tray_set_list_find_id (self->all, id));

  step->current_id = step->set != NULL ? id : self->current_id;
  if (self->undo_steps->len == MAX_UNDO_STEPS)
    g_ptr_array_remove_index (self->undo_steps, 0);
  g_ptr_array_add (self->undo_steps, step);
}

void
tray_sets_put (TraySets *self, const TraySet *set, const char *summary)
{
  g_autoptr (TraySet) copy = tray_set_copy (set);
  g_autoptr (Change) change = change_new (set->id, copy);

  g_return_if_fail (TRAY_IS_SETS (self));

  remember_for_undo (self, set->id);
  make_change (self, change, set->id, summary);
}

void
tray_sets_remove (TraySets *self, gint64 id, const char *summary)
{
  g_autoptr (Change) change = change_new (id, NULL);

  remember_for_undo (self, id);
  make_change (self, change, self->current_id, summary);
}

gboolean
tray_sets_can_undo (TraySets *self)
{
  return self->undo_steps->len > 0;
}

void
tray_sets_undo (TraySets *self)
{
  g_autoptr (Change) step = NULL;
  const TraySet *present;

  g_return_if_fail (TRAY_IS_SETS (self));

  if (!tray_sets_can_undo (self))
    return;

  step = g_ptr_array_steal_index (self->undo_steps, self->undo_steps->len - 1);
  present = tray_set_list_find_id (self->all, step->id);
  if (step->set != NULL && present != NULL)
    {
      g_autoptr (TraySet) earlier = step->set;

      step->set = tray_set_copy (earlier);
      tray_set_set_game (step->set, present->game);
    }
  make_change (self, step, step->current_id, NULL);
}

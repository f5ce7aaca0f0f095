#include "history/tray-history-private.h"

#include "history/tray-search.h"

/* Recording and deleting: each is shown at once, and written when the file allows. */

/* A write, with what each kind needs. */
typedef struct
{
  TrayHistory *history;
  TrayHistoryEntry *entry;
  TrayDeletion deletion;
  gint64 id;
  /* Of the newest row before it. Purged rows leave gaps, so that is not always one less. */
  gint64 previous_id;
} Change;

static void
change_free (Change *change)
{
  g_object_unref (change->history);
  g_clear_object (&change->entry);
  g_free (change);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Change, change_free)

static void
queue_change (TrayHistory *self, Change model, TrayWriteFunc write, GAsyncReadyCallback callback)
{
  Change *change = g_memdup2 (&model, sizeof model);

  change->history = g_object_ref (self);
  tray_database_write_async (self->database, TRAY_SUBJECT_HISTORY, NULL, write, change, NULL,
                             callback, change);
}

static gboolean
finish_change (GObject *database, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;

  if (!tray_database_write_finish (TRAY_DATABASE (database), result, &error))
    g_warning ("The history was not changed: %s", error->message);
  return error == NULL;
}

static void
write_entry (TraySql *sql, gpointer data)
{
  Change *change = data;

  change->previous_id = tray_history_table_get_newest_id (sql);
  change->id = tray_history_table_insert (sql, change->entry->record.token, change->entry->whole);
}

static void
on_entry_written (GObject *database, GAsyncResult *result, gpointer data)
{
  g_autoptr (Change) change = data;
  TrayHistory *self = change->history;
  TrayHistoryEntry *entry = change->entry;
  TrayHistoryEntry *newest = entry_at (self->loaded, 0);
  gboolean is_new = entry->record.id == 0 && tray_search_matches (self->search, entry->whole);

  if (!finish_change (database, result))
    return;

  entry->record.id = change->id;
  if (change->previous_id <= self->gapless_id)
    self->gapless_id = MAX (self->gapless_id, change->id);
  g_clear_pointer (&entry->whole, dice_line_outcome_unref);
  g_ptr_array_remove (self->unsaved, entry);
  if (is_new)
    g_ptr_array_insert (self->loaded, 0, g_object_ref (entry));

  if (is_new && newest != NULL && newest->record.id > change->id)
    tray_history_read_newest (self);
  else
    tray_history_restart_reading (self);
}

void
tray_history_record (TrayHistory *self, DiceLineOutcome *outcome)
{
  TrayHistoryEntry *entry;

  g_return_if_fail (TRAY_IS_HISTORY (self) && outcome != NULL);

  entry = tray_history_entry_new_unsaved (outcome);
  g_ptr_array_add (self->unsaved, g_object_ref (entry));
  queue_change (self, (Change){ .entry = entry }, write_entry, on_entry_written);
  tray_history_update_shown (self);
}

static void
write_deletion (TraySql *sql, gpointer data)
{
  tray_history_table_delete (sql, &((Change *) data)->deletion);
}

static void
on_deletion_written (GObject *database, GAsyncResult *result, gpointer data)
{
  g_autoptr (Change) change = data;

  finish_change (database, result);
}

static UndoStep *
get_last_step (TrayHistory *self)
{
  guint n_steps = self->undo_steps->len;

  return n_steps > 0 ? &g_array_index (self->undo_steps, UndoStep, n_steps - 1) : NULL;
}

static void
add_deletion (TrayHistory *self, TrayDeletion deletion)
{
  gboolean is_single = deletion.token != 0;
  UndoStep *step = get_last_step (self);

  if (step == NULL || step->n_deleted == 0 || !is_single)
    {
      g_array_append_vals (self->undo_steps, &(UndoStep){ tray_sql_new_id () }, 1);
      step = get_last_step (self);
    }
  step->n_deleted += is_single;
  deletion.group = step->group;
  g_array_append_val (self->deletions, deletion);
  queue_change (self, (Change){ .deletion = deletion }, write_deletion, on_deletion_written);
  tray_history_update_shown (self);
}

void
tray_history_delete (TrayHistory *self, TrayHistoryEntry *entry)
{
  g_autofree char *line = NULL;

  g_return_if_fail (TRAY_IS_HISTORY (self) && TRAY_IS_HISTORY_ENTRY (entry));

  /* The list may hold the entry's last reference. */
  line = g_strdup (entry->record.line);
  add_deletion (self, (TrayDeletion){ .token = entry->record.token });
  g_signal_emit_by_name (self, "deleted", line);
}

void
tray_history_clear (TrayHistory *self)
{
  TrayHistoryEntry *newest = entry_at (self->loaded, 0);

  /* By time, so that what others roll while this waits to be written is spared; and by id, for
   * rolls from a clock that was ahead. */
  add_deletion (self, (TrayDeletion){ .time = g_get_real_time (),
                                      .id = newest != NULL ? newest->record.id : 0 });
  self->is_stale = TRUE;
  tray_history_read_newest (self);
  g_signal_emit_by_name (self, "deleted", NULL);
}

static void
write_group_end (TraySql *sql, gpointer data)
{
  const TrayDeletion *deletion = &((Change *) data)->deletion;

  if (deletion->is_undone)
    tray_history_table_restore (sql, deletion->group);
  else
    tray_history_table_purge (sql, deletion->group);
}

/* The group's rows are now restored or gone in the file, so its deletions can be forgotten. */
static void
on_group_ended (GObject *database, GAsyncResult *result, gpointer data)
{
  g_autoptr (Change) change = data;
  g_autoptr (GArray) ended = g_array_new (FALSE, FALSE, sizeof (TrayDeletion));
  TrayHistory *self = change->history;

  finish_change (database, result);
  for (guint i = self->deletions->len; i-- > 0;)
    if (g_array_index (self->deletions, TrayDeletion, i).group == change->deletion.group)
      {
        g_array_append_val (ended, g_array_index (self->deletions, TrayDeletion, i));
        g_array_remove_index (self->deletions, i);
      }
  for (guint i = self->loaded->len; i-- > 0;)
    if (tray_deletions_cover (ended, &entry_at (self->loaded, i)->record))
      g_ptr_array_remove_index (self->loaded, i);
  tray_history_update_shown (self);
  tray_history_restart_reading (self);
}

static void
end_group (TrayHistory *self, gint64 group, gboolean is_undone)
{
  queue_change (self, (Change){ .deletion = { .group = group, .is_undone = is_undone } },
                write_group_end, on_group_ended);
}

gboolean
tray_history_peek_undo (TrayHistory *self, guint *n_deleted)
{
  const UndoStep *step = get_last_step (self);

  *n_deleted = step != NULL ? step->n_deleted : 0;
  return step != NULL;
}

void
tray_history_undo (TrayHistory *self)
{
  UndoStep step;

  g_return_if_fail (TRAY_IS_HISTORY (self));

  if (self->undo_steps->len == 0)
    return;

  step = *get_last_step (self);
  g_array_set_size (self->undo_steps, self->undo_steps->len - 1);
  for (guint i = 0; i < self->deletions->len; i++)
    {
      TrayDeletion *deletion = &g_array_index (self->deletions, TrayDeletion, i);

      deletion->is_undone |= deletion->group == step.group;
    }
  self->is_stale |= step.n_deleted == 0;
  end_group (self, step.group, TRUE);
  tray_history_read_newest (self);
  tray_history_update_shown (self);
  for (guint i = 0; i < MAX (step.n_deleted, 1); i++)
    g_signal_emit_by_name (self, "undone");
}

void
tray_history_purge (TrayHistory *self)
{
  g_return_if_fail (TRAY_IS_HISTORY (self));

  for (guint i = 0; i < self->undo_steps->len; i++)
    end_group (self, g_array_index (self->undo_steps, UndoStep, i).group, FALSE);
  g_array_set_size (self->undo_steps, 0);
  g_signal_emit_by_name (self, "purged");
}

static gboolean
is_own_group (TrayHistory *self, gint64 group)
{
  for (guint i = 0; i < self->deletions->len; i++)
    if (g_array_index (self->deletions, TrayDeletion, i).group == group)
      return TRUE;
  return FALSE;
}

static void
on_groups_read (GObject *database, GAsyncResult *result, gpointer data)
{
  g_autoptr (TrayHistory) self = data;
  g_autoptr (GArray) groups = tray_database_read_finish (TRAY_DATABASE (database), result, NULL);

  for (guint i = 0; groups != NULL && i < groups->len; i++)
    if (!is_own_group (self, g_array_index (groups, gint64, i)))
      end_group (self, g_array_index (groups, gint64, i), FALSE);
}

void
tray_history_purge_leftovers (TrayHistory *self)
{
  tray_database_read_async (self->database, tray_history_table_list_groups, NULL, NULL,
                            (GDestroyNotify) g_array_unref, NULL, on_groups_read,
                            g_object_ref (self));
}

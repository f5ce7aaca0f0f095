#include "sets/tray-set-replace.h"

#include <gio/gio.h>

/* Renaming reads every value. This much takes about two milliseconds, and an entry costs as much
 * as this many bytes. */
#define MAX_QUICK_BYTES 20000
#define BYTES_PER_ENTRY 20

typedef struct
{
  TraySet *set;
  TraySetKind kind;
  guint position;
  TraySetEntry *entry;
  TraySetReplacedFunc callback;
  gpointer user_data;
  TraySet *copy;
} Replacement;

static gboolean
is_huge (const TraySet *set)
{
  gsize size = 0;

  for (guint kind = 0; kind < TRAY_SET_N_KINDS; kind++)
    for (guint i = 0; i < tray_set_count (set, kind) && size <= MAX_QUICK_BYTES; i++)
      size += BYTES_PER_ENTRY + strlen (tray_set_get (set, kind, i)->value);
  return size > MAX_QUICK_BYTES;
}

static void
replace (Replacement *self)
{
  self->copy = tray_set_copy (self->set);
  tray_set_replace (self->copy, self->kind, self->position, self->entry->name, self->entry->value);
}

static void
finish (Replacement *self)
{
  self->callback (self->set, self->copy, self->entry, self->user_data);
  tray_set_unref (self->set);
  tray_set_unref (self->copy);
  dice_named_unref (self->entry);
  g_free (self);
}

static void
replace_on_thread (GTask *task, gpointer source, gpointer self, GCancellable *cancellable)
{
  replace (self);
  g_task_return_boolean (task, TRUE);
}

static void
on_thread_done (GObject *source, GAsyncResult *result, gpointer self)
{
  finish (self);
}

void
tray_set_replace_in_copy (TraySet *set,
                          TraySetKind kind,
                          guint position,
                          const TraySetEntry *entry,
                          TraySetReplacedFunc callback,
                          gpointer user_data)
{
  Replacement *self = g_new (Replacement, 1);
  gboolean is_renamed = !g_str_equal (tray_set_get (set, kind, position)->key, entry->key);

  *self = (Replacement){ tray_set_ref (set),     kind,     position,
                         dice_named_ref (entry), callback, user_data };
  if (kind == TRAY_SET_VARIABLE && is_renamed && is_huge (set))
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, on_thread_done, self);

      g_task_set_task_data (task, self, NULL);
      g_task_run_in_thread (task, replace_on_thread);
    }
  else
    {
      replace (self);
      finish (self);
    }
}

#include "history/tray-history-private.h"

#include "history/tray-search.h"

#include <string.h>

/* What the list holds, and how it is read. */

#define TRIMMED_SIZE (4 * TRAY_HISTORY_PAGE_SIZE)
/* After more new rolls than this from elsewhere, the list starts again from the top. */
#define LONGEST_PAGE 200

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TrayHistory,
                               tray_history,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint loaded_signal;

static GPtrArray *
list_shown (TrayHistory *self)
{
  GPtrArray *shown = g_ptr_array_new_full (self->loaded->len + 1, g_object_unref);

  for (guint i = self->unsaved->len; i-- > 0;)
    {
      TrayHistoryEntry *entry = self->unsaved->pdata[i];

      /* One with an id has already come back from the file. */
      if (entry->record.id == 0 && !tray_deletions_cover (self->deletions, &entry->record) &&
          tray_search_matches (self->search, entry->whole))
        g_ptr_array_add (shown, g_object_ref (entry));
    }
  for (guint i = 0; i < self->loaded->len; i++)
    if (!tray_deletions_cover (self->deletions, &entry_at (self->loaded, i)->record))
      g_ptr_array_add (shown, g_object_ref (self->loaded->pdata[i]));
  return shown;
}

void
tray_history_update_shown (TrayHistory *self)
{
  g_autoptr (GPtrArray) old = self->shown;
  GPtrArray *new = self->shown = list_shown (self);
  guint n_common = MIN (old->len, new->len);
  guint head = 0;
  guint tail = 0;

  while (head < n_common && old->pdata[head] == new->pdata[head])
    head++;
  while (head + tail < n_common &&
         old->pdata[old->len - 1 - tail] == new->pdata[new->len - 1 - tail])
    tail++;
  if (head + tail == MAX (old->len, new->len))
    return;

  for (guint i = MAX (head, 1) - 1; i < MIN (new->len - tail + 1, new->len); i++)
    tray_history_entry_place (new->pdata[i], entry_at (new, i - 1), entry_at (new, i + 1));
  g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                              new->len - head - tail);
}

typedef struct
{
  TrayHistoryQuery *query;
  /* The page grows past its size until it includes this id. */
  gint64 target_id;
  GPtrArray *page;
} PageRequest;

static void
page_request_free (gpointer data)
{
  tray_history_query_free (((PageRequest *) data)->query);
  g_free (data);
}

static gboolean
add_to_page (const TrayHistoryRecord *record, gpointer data)
{
  PageRequest *request = data;

  g_ptr_array_add (request->page, tray_history_entry_new_stored (record));
  return request->page->len <
         (record->id > request->target_id ? LONGEST_PAGE : TRAY_HISTORY_PAGE_SIZE);
}

static gpointer
read_page (TraySql *sql, gpointer data)
{
  PageRequest *request = data;

  request->page = g_ptr_array_new_with_free_func (g_object_unref);
  tray_history_query_run (request->query, sql, add_to_page, request);
  return g_steal_pointer (&request->page);
}

static gboolean
has_same_token (gconstpointer a, gconstpointer b)
{
  return ((const TrayHistoryEntry *) a)->record.token ==
         ((const TrayHistoryEntry *) b)->record.token;
}

/* If @known has the entry at @index of @page already, that object takes its place. */
static gboolean
reuse_entry (GPtrArray *page, guint index, GPtrArray *known, guint *position)
{
  TrayHistoryEntry *fresh = page->pdata[index];
  TrayHistoryEntry *entry;

  if (!g_ptr_array_find_with_equal_func (known, fresh, has_same_token, position))
    return FALSE;
  entry = page->pdata[index] = g_object_ref (known->pdata[*position]);
  entry->record.id = fresh->record.id;
  g_object_unref (fresh);
  return TRUE;
}

/* Replaces the top of the list with @page. The older entries stay if the page ends on one of them,
 * and no other process can have added a row below that. */
static void
take_newest (TrayHistory *self, GPtrArray *page)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->loaded);
  gboolean is_full = page->len >= TRAY_HISTORY_PAGE_SIZE;
  gboolean is_joined = FALSE;
  guint position = 0;

  for (guint i = 0; i < page->len; i++)
    {
      if (reuse_entry (page, i, old, &position))
        is_joined = entry_at (page, i)->record.id <= self->gapless_id;
      else
        {
          is_joined = FALSE;
          reuse_entry (page, i, self->unsaved, &position);
        }
    }

  self->loaded = g_ptr_array_ref (page);
  if (is_full && is_joined && !self->is_stale)
    for (guint i = position + 1; i < old->len; i++)
      g_ptr_array_add (self->loaded, g_object_ref (old->pdata[i]));
  else
    self->has_more = is_full;
  self->is_stale = FALSE;
  self->gapless_id = page->len > 0 ? entry_at (page, 0)->record.id : 0;
}

static void
take_more (TrayHistory *self, GPtrArray *page)
{
  guint position;

  for (guint i = 0; i < page->len; i++)
    {
      reuse_entry (page, i, self->unsaved, &position);
      g_ptr_array_add (self->loaded, g_object_ref (page->pdata[i]));
    }
  self->has_more = page->len == TRAY_HISTORY_PAGE_SIZE;
}

static void
on_page_read (GObject *database, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) page = tray_database_read_finish (TRAY_DATABASE (database), result, &error);
  TrayHistory *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_error (&self->error);
  self->error = g_steal_pointer (&error);
  if (page != NULL && self->reading == READ_NEWEST)
    take_newest (self, page);
  else if (page != NULL)
    take_more (self, page);
  else if (self->is_stale)
    g_ptr_array_set_size (self->loaded, 0);

  self->reading = READ_NOTHING;
  tray_history_update_shown (self);
  g_signal_emit (self, loaded_signal, 0);
}

static void
start_reading (TrayHistory *self, ReadKind kind)
{
  TrayHistoryQuery *query = tray_history_query_new (self->search);
  PageRequest *request = g_new (PageRequest, 1);
  gboolean joins = kind == READ_NEWEST && !self->is_stale && self->loaded->len > 0;

  *request = (PageRequest){ query, joins ? self->gapless_id : G_MAXINT64 };
  query->keeps_deleted = TRUE;
  g_array_append_vals (query->deletions, self->deletions->data, self->deletions->len);
  if (kind == READ_MORE && self->loaded->len > 0)
    query->before = entry_at (self->loaded, self->loaded->len - 1)->record.id;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->reading = kind;
  tray_database_read_async (self->database, read_page, request, page_request_free,
                            (GDestroyNotify) g_ptr_array_unref, self->cancellable, on_page_read,
                            self);
}

void
tray_history_read_newest (TrayHistory *self)
{
  start_reading (self, READ_NEWEST);
}

void
tray_history_restart_reading (TrayHistory *self)
{
  if (self->reading != READ_NOTHING)
    start_reading (self, self->reading);
}

void
tray_history_set_search (TrayHistory *self, const char *text)
{
  g_autofree char *search = tray_search_fold (text);

  if (strcmp (search, self->search) == 0)
    return;

  g_free (self->search);
  self->search = g_steal_pointer (&search);
  self->is_stale = TRUE;
  tray_history_read_newest (self);
}

gboolean
tray_history_is_searching (TrayHistory *self)
{
  return *self->search != '\0';
}

gboolean
tray_history_is_loading (TrayHistory *self)
{
  return self->reading != READ_NOTHING;
}

const GError *
tray_history_get_error (TrayHistory *self)
{
  return self->error;
}

void
tray_history_load_more (TrayHistory *self)
{
  if (self->has_more && self->reading == READ_NOTHING && self->error == NULL)
    start_reading (self, READ_MORE);
}

void
tray_history_trim (TrayHistory *self)
{
  if (self->loaded->len <= TRIMMED_SIZE)
    return;

  g_ptr_array_set_size (self->loaded, TRIMMED_SIZE);
  self->has_more = TRUE;
  tray_history_restart_reading (self);
  tray_history_update_shown (self);
}

TrayHistoryQuery *
tray_history_make_query (TrayHistory *self)
{
  TrayHistoryQuery *query = tray_history_query_new (NULL);

  g_array_append_vals (query->deletions, self->deletions->data, self->deletions->len);
  for (guint i = self->unsaved->len; i-- > 0;)
    tray_history_query_add_unsaved (query, entry_at (self->unsaved, i)->record.token,
                                    entry_at (self->unsaved, i)->whole);
  return query;
}

static gboolean
count_record (const TrayHistoryRecord *record, gpointer count)
{
  ++*(guint *) count;
  return TRUE;
}

static gpointer
read_count (TraySql *sql, gpointer query)
{
  guint *count = g_new0 (guint, 1);

  tray_history_query_run (query, sql, count_record, count);
  return count;
}

void
tray_history_count_async (TrayHistory *self, GAsyncReadyCallback callback, gpointer user_data)
{
  TrayHistoryQuery *query = tray_history_make_query (self);

  query->skips_outcomes = TRUE;
  tray_database_read_async (self->database, read_count, query,
                            (GDestroyNotify) tray_history_query_free, g_free, NULL, callback,
                            user_data);
}

guint
tray_history_count_finish (TrayHistory *self, GAsyncResult *result, GError **error)
{
  g_autofree guint *count = tray_database_read_finish (self->database, result, error);

  return count != NULL ? *count : 0;
}

static void
on_restored (TrayHistory *self)
{
  g_array_set_size (self->deletions, 0);
  g_array_set_size (self->undo_steps, 0);
  g_ptr_array_set_size (self->loaded, 0);
  self->is_stale = TRUE;
  g_signal_emit_by_name (self, "purged");
}

static GType
get_item_type (GListModel *model)
{
  return TRAY_TYPE_HISTORY_ENTRY;
}

static guint
get_n_items (GListModel *model)
{
  return TRAY_HISTORY (model)->shown->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  TrayHistoryEntry *entry = entry_at (TRAY_HISTORY (model)->shown, position);

  return entry != NULL ? g_object_ref (entry) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
tray_history_finalize (GObject *object)
{
  TrayHistory *self = TRAY_HISTORY (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->database);
  g_clear_error (&self->error);
  g_free (self->search);
  g_ptr_array_unref (self->unsaved);
  g_ptr_array_unref (self->loaded);
  g_ptr_array_unref (self->shown);
  g_array_unref (self->deletions);
  g_array_unref (self->undo_steps);

  G_OBJECT_CLASS (tray_history_parent_class)->finalize (object);
}

static void
tray_history_class_init (TrayHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_history_finalize;
  loaded_signal = g_signal_new ("loaded", TRAY_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  g_signal_new ("deleted", TRAY_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_STRING);
  g_signal_new ("undone", TRAY_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("purged", TRAY_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
tray_history_init (TrayHistory *self)
{
  self->search = g_strdup ("");
  self->unsaved = g_ptr_array_new_with_free_func (g_object_unref);
  self->loaded = g_ptr_array_new_with_free_func (g_object_unref);
  self->shown = g_ptr_array_new_with_free_func (g_object_unref);
  self->deletions = g_array_new (FALSE, FALSE, sizeof (TrayDeletion));
  self->undo_steps = g_array_new (FALSE, FALSE, sizeof (UndoStep));
}

TrayHistory *
tray_history_new (TrayDatabase *database)
{
  TrayHistory *self = g_object_new (TRAY_TYPE_HISTORY, NULL);

  self->database = g_object_ref (database);
  g_signal_connect_object (database, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (database, "changed", G_CALLBACK (tray_history_read_newest), self,
                           G_CONNECT_SWAPPED);
  tray_history_read_newest (self);
  tray_history_purge_leftovers (self);
  return self;
}

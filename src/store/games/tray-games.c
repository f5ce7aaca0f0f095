#include "games/tray-games.h"

#include "games/tray-game-table.h"
#include "rules/dice-shipped.h"

/* Either may be NULL. */
typedef struct
{
  char *removed_id;
  DiceGame *added;
} Change;

struct _TrayGames
{
  GObject parent_instance;

  TrayDatabase *database;
  GPtrArray *all;
  DiceScope *scope;

  guint n_unsaved;
  /* Of the latest read. */
  GCancellable *cancellable;
  gboolean was_restored;
};

static guint changed_signal;
static guint loaded_signal;

G_DEFINE_FINAL_TYPE (TrayGames, tray_games, G_TYPE_OBJECT)

static void reload (TrayGames *self);

static void
change_free (gpointer data)
{
  Change *change = data;

  g_free (change->removed_id);
  g_clear_pointer (&change->added, dice_game_unref);
  g_free (change);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(const DiceGame *const *) a)->id, (*(const DiceGame *const *) b)->id);
}

static gboolean
lists_equal (const GPtrArray *games, const GPtrArray *others)
{
  if (games->len != others->len)
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    if (!g_str_equal (((DiceGame *) games->pdata[i])->text, ((DiceGame *) others->pdata[i])->text))
      return FALSE;
  return TRUE;
}

static void
set_all (TrayGames *self, GPtrArray *games)
{
  g_ptr_array_sort (games, compare_ids);
  if (self->all != NULL && lists_equal (self->all, games))
    return;

  g_clear_pointer (&self->all, g_ptr_array_unref);
  g_clear_pointer (&self->scope, dice_scope_unref);
  self->all = g_ptr_array_ref (games);
  self->scope = dice_scope_new ();
  dice_scope_set_games (self->scope, games, NULL, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static GPtrArray *
copy_without (const GPtrArray *games, const char *id)
{
  GPtrArray *copy = tray_game_list_new ();

  for (guint i = 0; i < games->len; i++)
    if (g_strcmp0 (((const DiceGame *) games->pdata[i])->id, id) != 0)
      g_ptr_array_add (copy, dice_game_ref (games->pdata[i]));
  return copy;
}

static void
write_change (TraySql *sql, gpointer data)
{
  const Change *change = data;

  if (change->removed_id != NULL)
    tray_game_table_delete (sql, change->removed_id);
  if (change->added != NULL)
    tray_game_table_write (sql, change->added);
}

static void
on_saved (GObject *database, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TrayGames) self = user_data;
  g_autoptr (GError) error = NULL;

  if (!tray_database_write_finish (TRAY_DATABASE (database), result, &error))
    g_warning ("A game could not be saved: %s", error->message);
  self->n_unsaved--;
  reload (self);
}

static void
save (TrayGames *self, const char *removed_id, const DiceGame *added)
{
  Change *change = g_new (Change, 1);

  *change = (Change){ g_strdup (removed_id), added != NULL ? dice_game_ref (added) : NULL };
  self->n_unsaved++;
  g_cancellable_cancel (self->cancellable);
  tray_database_write_async (self->database, TRAY_SUBJECT_GAMES, NULL, write_change, change,
                             change_free, on_saved, g_object_ref (self));
}

/* What a damaged file lost is still here. */
static void
rescue_lost_games (TrayGames *self, GPtrArray *stored)
{
  for (guint i = 0; i < self->all->len; i++)
    {
      const DiceGame *game = self->all->pdata[i];

      if (tray_game_list_find (stored, game->id) == NULL)
        {
          g_ptr_array_add (stored, dice_game_ref (game));
          save (self, NULL, game);
        }
    }
}

static void
on_read (GObject *database, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TrayGames) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) stored =
      tray_database_read_finish (TRAY_DATABASE (database), result, &error);

  /* A read that is out of date was cancelled. After any other failure, the database emits "changed"
   * once it can be read. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (stored != NULL)
    {
      if (!self->was_restored && tray_database_can_dismiss_status (self->database))
        rescue_lost_games (self, stored);
      self->was_restored = FALSE;
      set_all (self, stored);
    }
  g_signal_emit (self, loaded_signal, 0);
}

static void
reload (TrayGames *self)
{
  /* The last write to end comes back here. */
  if (self->n_unsaved > 0)
    return;

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  tray_database_read_async (self->database, tray_game_table_read, NULL, NULL,
                            (GDestroyNotify) g_ptr_array_unref, self->cancellable, on_read,
                            g_object_ref (self));
}

static void
on_restored (TrayGames *self)
{
  self->was_restored = TRUE;
}

static void
tray_games_finalize (GObject *object)
{
  TrayGames *self = TRAY_GAMES (object);

  g_clear_object (&self->database);
  g_clear_object (&self->cancellable);
  g_ptr_array_unref (self->all);
  dice_scope_unref (self->scope);

  G_OBJECT_CLASS (tray_games_parent_class)->finalize (object);
}

static void
tray_games_class_init (TrayGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tray_games_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  loaded_signal = g_signal_new ("loaded", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
tray_games_init (TrayGames *self)
{
  g_autoptr (GPtrArray) none = tray_game_list_new ();

  set_all (self, none);
}

TrayGames *
tray_games_new (TrayDatabase *database)
{
  TrayGames *self;

  g_return_val_if_fail (TRAY_IS_DATABASE (database), NULL);

  self = g_object_new (TRAY_TYPE_GAMES, NULL);
  self->database = g_object_ref (database);
  g_signal_connect_object (database, "changed", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (database, "restored", G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);
  reload (self);
  return self;
}

GPtrArray *
tray_games_get_all (TrayGames *self)
{
  return self->all;
}

DiceScope *
tray_games_get_scope (TrayGames *self)
{
  return self->scope;
}

const DiceGame *
tray_games_find (TrayGames *self, const char *id)
{
  return tray_game_list_find (self->all, id);
}

gboolean
tray_games_check_id (TrayGames *self, const DiceGame *game, const char *replaced_id, GError **error)
{
  return g_strcmp0 (game->id, replaced_id) == 0 ||
         tray_game_check_id_is_free (game, self->all, error);
}

gboolean
tray_games_put (TrayGames *self, const DiceGame *game, const char *replaced_id, GError **error)
{
  g_autoptr (GPtrArray) games = NULL;

  g_return_val_if_fail (TRAY_IS_GAMES (self) && game != NULL, FALSE);

  if (!tray_games_check_id (self, game, replaced_id, error))
    return FALSE;

  games = copy_without (self->all, replaced_id);
  g_ptr_array_add (games, dice_game_ref (game));
  save (self, replaced_id, game);
  set_all (self, games);
  return TRUE;
}

void
tray_games_remove (TrayGames *self, const char *id)
{
  g_autoptr (GPtrArray) games = NULL;

  g_return_if_fail (TRAY_IS_GAMES (self) && id != NULL);

  games = copy_without (self->all, id);
  save (self, id, NULL);
  set_all (self, games);
}

char *
tray_games_choose_id (TrayGames *self, const char *stem)
{
  char *id = g_strdup (stem);

  for (guint n = 2; tray_games_find (self, id) != NULL || dice_shipped_find (id, -1) >= 0; n++)
    {
      g_free (id);
      id = g_strdup_printf ("%s_%u", stem, n);
    }
  return id;
}

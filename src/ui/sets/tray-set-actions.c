/* What can be done to whole sets: the "sets" actions, and their menu. */

#include "config.h"

#include "sets/tray-set-edits.h"
#include "sets/tray-set-form.h"
#include "sets/tray-set-transfer.h"
#include "sets/tray-sets-view-private.h"
#include "sets/tray-starter-sets.h"

#include <glib/gi18n.h>

static void
on_switch (GSimpleAction *action, GVariant *id, gpointer self)
{
  tray_sets_set_current (TRAY_SETS_VIEW (self)->sets, g_variant_get_int64 (id));
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tray_set_form_add_set (self, TRAY_SETS_VIEW (self)->sets);
}

static void
on_add_starter (GSimpleAction *action, GVariant *index, gpointer self)
{
  g_autoptr (GPtrArray) starters = tray_starter_sets_new ();
  g_autoptr (TraySet) set =
      tray_set_duplicate (g_ptr_array_index (starters, g_variant_get_int64 (index)));
  /* Translators: %s is the name of a game. */
  g_autofree char *summary = g_strdup_printf (_ ("“%s” added"), set->name);

  tray_sets_put (TRAY_SETS_VIEW (self)->sets, set, summary);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TraySetsView *view = self;

  g_set_weak_pointer (&view->editor, tray_set_editor_present (self, view->sets));
}

static void
on_rename (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tray_set_form_rename_set (self, TRAY_SETS_VIEW (self)->sets);
}

static void
on_duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tray_sets_duplicate_current (TRAY_SETS_VIEW (self)->sets);
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tray_sets_delete_current (TRAY_SETS_VIEW (self)->sets);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tray_sets_undo (TRAY_SETS_VIEW (self)->sets);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tray_set_import (self, TRAY_SETS_VIEW (self)->sets);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tray_set_export (self, TRAY_SETS_VIEW (self)->session);
}

static const GActionEntry always[] = {
  { "switch", on_switch, "x", "int64 0" },
  { "new", on_new },
  { "add-starter", on_add_starter, "x" },
  { "import", on_import },
  { "undo", on_undo },
};

static const GActionEntry on_current_set[] = {
  { "edit", on_edit },     { "rename", on_rename }, { "duplicate", on_duplicate },
  { "export", on_export }, { "delete", on_delete },
};

static GSimpleAction *
get_action (TraySetsView *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
append_item (GMenu *menu, const TraySet *set, const char *action, gint64 target)
{
  g_autofree char *name = tray_set_shorten_name (set->name, TRAY_SET_SHORT_NAME_LENGTH);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  /* A single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, action, "x", target);
  g_menu_append_item (menu, item);
}

/* Only if the list is different, for switching must not destroy the item that is being clicked. */
static void
update_set_items (TraySetsView *self)
{
  const GPtrArray *all = tray_sets_get_all (self->sets);
  g_autoptr (GString) listed = g_string_new (NULL);

  for (guint i = 0; i < all->len; i++)
    {
      const TraySet *set = all->pdata[i];

      g_string_append_printf (listed, "%" G_GINT64_FORMAT " %s\n", set->id, set->name);
    }
  if (g_strcmp0 (listed->str, self->listed) == 0)
    return;

  g_free (self->listed);
  self->listed = g_strdup (listed->str);
  g_menu_remove_all (self->set_items);
  for (guint i = 0; i < all->len; i++)
    append_item (self->set_items, all->pdata[i], "sets.switch", ((TraySet *) all->pdata[i])->id);
}

static void
update (TraySetsView *self)
{
  const TraySet *set = tray_sets_get_current (self->sets);

  for (guint i = 0; i < G_N_ELEMENTS (on_current_set); i++)
    g_simple_action_set_enabled (get_action (self, on_current_set[i].name), set != NULL);
  g_simple_action_set_enabled (get_action (self, "undo"), tray_sets_can_undo (self->sets));
  g_simple_action_set_state (get_action (self, "switch"),
                             g_variant_new_int64 (set != NULL ? set->id : 0));
  update_set_items (self);
}

void
tray_sets_view_add_actions (TraySetsView *self)
{
  g_autoptr (GPtrArray) starters = tray_starter_sets_new ();
  GActionMap *map = G_ACTION_MAP (self->actions);

  for (guint i = 0; i < starters->len; i++)
    append_item (self->starter_menu, starters->pdata[i], "sets.add-starter", i);
  g_action_map_add_action_entries (map, always, G_N_ELEMENTS (always), self);
  g_action_map_add_action_entries (map, on_current_set, G_N_ELEMENTS (on_current_set), self);
  g_signal_connect_object (self->sets, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

#include "config.h"

#include "compat/tray-compat.h"
#include "sets/tray-hold-scrolling.h"
#include "sets/tray-set-edits.h"
#include "sets/tray-set-form.h"
#include "sets/tray-sets-view-private.h"
#include "widgets/tray-menu-button.h"

#include <glib/gi18n.h>

#define NAME_CHARS 20
#define COMPACT_NAME_CHARS 12

G_DEFINE_FINAL_TYPE (TraySetsView, tray_sets_view, ADW_TYPE_BIN)

static void
stop_watching (TraySets *sets, AdwToast *toast)
{
  g_signal_handlers_disconnect_by_data (sets, toast);
}

/* A toast about the latest edit. It goes away at the next, when its button would act on something
 * other than it says. */
static AdwToast *
edit_toast_new (TraySets *sets, const char *summary)
{
  AdwToast *toast = tray_toast_new (summary);

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_object (sets, "edited", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (stop_watching), sets, G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (stop_watching), sets,
                           G_CONNECT_SWAPPED);
  return toast;
}

static AdwToast *
undo_toast_new (TraySets *sets, const char *summary)
{
  AdwToast *toast = edit_toast_new (sets, summary);

  adw_toast_set_button_label (toast, _ ("Undo"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (tray_sets_undo), sets,
                           G_CONNECT_SWAPPED);
  return toast;
}

/* Takes @toast. */
static void
add_toast (TraySetsView *self, AdwToast *toast)
{
  if (self->editor != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->editor)))
    tray_set_editor_add_toast (self->editor, toast);
  else
    tray_session_add_toast (self->session, toast);
}

static void
on_edited (TraySetsView *self, const char *summary)
{
  if (summary != NULL)
    add_toast (self, undo_toast_new (self->sets, summary));
}

static void
edit_last_roll (TraySetsView *self)
{
  const TraySet *set = tray_sets_get_current (self->sets);

  tray_set_form_edit_entry (GTK_WIDGET (self), self->sets, TRAY_SET_ROLL,
                            tray_set_count (set, TRAY_SET_ROLL) - 1);
}

static AdwToast *
make_saved_toast (TraySetsView *self, TraySaved how, const char *name)
{
  g_autofree char *text = how == TRAY_SAVED_BEFORE
                              /* Translators: %s is the name of a saved roll. */
                              ? g_strdup_printf (_ ("Already saved as “%s”"), name)
                              : tray_sets_summarize_saving (name);
  AdwToast *toast;

  if (how == TRAY_SAVED_BEFORE)
    return tray_toast_new (text);
  if (how == TRAY_SAVED_WITH_NAME)
    return undo_toast_new (self->sets, text);

  toast = edit_toast_new (self->sets, text);
  adw_toast_set_button_label (toast, _ ("Name It"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (edit_last_roll), self,
                           G_CONNECT_SWAPPED);
  return toast;
}

static void
save_roll (TraySetsView *self, const char *line, const char *name)
{
  TraySaved how;
  guint position;

  if (!tray_sets_is_loaded (self->sets))
    {
      self->early_saves = g_list_append (self->early_saves, g_variant_new ("(sms)", line, name));
    }
  else if (tray_sets_save_roll (self->sets, line, name, &how, &position, NULL))
    {
      const TraySet *set = tray_sets_get_current (self->sets);

      add_toast (self,
                 make_saved_toast (self, how, tray_set_get (set, TRAY_SET_ROLL, position)->name));
    }
  else
    {
      /* The form says what is wrong with the line. Presets leave the entry empty, so without a line
       * it offers the last roll. */
      if (*line == '\0' && self->last_rolled != NULL)
        line = self->last_rolled;
      tray_set_form_add_entry (GTK_WIDGET (self), self->sets, TRAY_SET_ROLL, line);
    }
}

static void
on_save_clicked (TraySetsView *self)
{
  tray_session_save_roll (self->session, tray_session_get_line (self->session), NULL);
}

static void
on_rolled (TraySetsView *self, DiceLineOutcome *outcome)
{
  g_free (self->last_rolled);
  self->last_rolled =
      g_strdup (outcome->origin.saved_rolls != 0 ? outcome->expanded : outcome->text);
}

static void
answer_early_saves (TraySetsView *self)
{
  g_autolist (GVariant) requests = g_steal_pointer (&self->early_saves);
  const char *line, *name;

  for (GList *link = requests; link != NULL; link = link->next)
    {
      g_variant_get (link->data, "(&sm&s)", &line, &name);
      save_roll (self, line, name);
    }
}

static void
set_vertical (GtkOrientable *box, gboolean is_vertical)
{
  gtk_orientable_set_orientation (box, is_vertical ? GTK_ORIENTATION_VERTICAL
                                                   : GTK_ORIENTATION_HORIZONTAL);
}

/* In a wide window the header leaves the width to the rolls; without any, all is one line. */
static void
arrange (TraySetsView *self)
{
  gboolean is_compact = !self->is_narrow && !gtk_widget_get_visible (self->invitation);

  set_vertical (GTK_ORIENTABLE (adw_bin_get_child (ADW_BIN (self))), self->is_narrow);
  set_vertical (self->header, is_compact);
  set_vertical (self->body, self->is_narrow || is_compact);
  gtk_widget_set_visible (self->save_label, !is_compact);
  gtk_label_set_max_width_chars (self->switcher_label,
                                 is_compact ? COMPACT_NAME_CHARS : NAME_CHARS);
}

static void
on_sets_changed (TraySetsView *self)
{
  const TraySet *set = tray_sets_get_current (self->sets);
  gboolean has_rolls = set != NULL && tray_set_count (set, TRAY_SET_ROLL) > 0;

  gtk_label_set_text (self->switcher_label, set != NULL ? set->name : _ ("Saved Rolls"));
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (self->switcher))),
      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gtk_label_get_text (self->switcher_label), -1);
  gtk_widget_set_visible (self->edit_button, set != NULL);
  gtk_widget_set_visible (self->invitation, !has_rolls);
  gtk_widget_set_visible (self->first_steps, !has_rolls && tray_sets_get_all (self->sets)->len < 2);
  arrange (self);

  answer_early_saves (self);
}

static void
on_popover_built (GtkMenuButton *button)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    tray_hold_scrolling_for (gtk_menu_button_get_popover (button));
}

void
tray_sets_view_set_session (TraySetsView *self, TraySession *session)
{
  g_return_if_fail (TRAY_IS_SETS_VIEW (self));

  self->session = session;
  self->sets = tray_session_get_sets (session);
  tray_sets_view_add_actions (self);
  tray_roll_buttons_set_session (self->roll_buttons, session);
  g_signal_connect_object (self->sets, "changed", G_CALLBACK (on_sets_changed), self,
                           G_CONNECT_SWAPPED);
  /* After, so that the toast of the edit before has gone. */
  g_signal_connect_object (self->sets, "edited", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (session, "save-roll", G_CALLBACK (save_roll), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tray_session_get_roller (session), "rolled", G_CALLBACK (on_rolled),
                           self, G_CONNECT_SWAPPED);
  if (tray_sets_is_loaded (self->sets))
    on_sets_changed (self);
}

void
tray_sets_view_set_narrow (TraySetsView *self, gboolean narrow)
{
  g_return_if_fail (TRAY_IS_SETS_VIEW (self));

  self->is_narrow = narrow;
  arrange (self);
  /* In older GTK, the buttons lose their actions when the view gets another parent. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sets", G_ACTION_GROUP (self->actions));
}

void
tray_sets_view_roll_nth (TraySetsView *self, guint position)
{
  tray_roll_buttons_roll (self->roll_buttons, position);
}

static void
tray_sets_view_dispose (GObject *object)
{
  TraySetsView *self = TRAY_SETS_VIEW (object);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "sets", NULL);
  g_clear_object (&self->actions);
  g_clear_weak_pointer (&self->editor);
  g_clear_list (&self->early_saves, (GDestroyNotify) g_variant_unref);
  g_clear_pointer (&self->listed, g_free);
  g_clear_pointer (&self->last_rolled, g_free);

  G_OBJECT_CLASS (tray_sets_view_parent_class)->dispose (object);
}

static void
tray_sets_view_class_init (TraySetsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_sets_view_dispose;

  g_type_ensure (TRAY_TYPE_ROLL_BUTTONS);
  tray_add_style_sheet ("/dicetray/sets/sets.css");
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/sets/tray-sets-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, switcher_menu);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, set_items);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, starter_menu);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, header);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, body);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, switcher);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, switcher_label);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, edit_button);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, save_label);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, roll_buttons);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, invitation);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, first_steps);
  gtk_widget_class_bind_template_child (widget_class, TraySetsView, starter_button);
  gtk_widget_class_bind_template_callback (widget_class, on_popover_built);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
}

static void
tray_sets_view_init (TraySetsView *self)
{
  /* First, because the buttons of older GTK do not find a group that comes after them. */
  self->actions = g_simple_action_group_new ();
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sets", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  tray_menu_button_set_up (self->switcher, _ ("Switch Set"), G_MENU_MODEL (self->switcher_menu));
  tray_menu_button_set_up (self->starter_button, _ ("Add Starter Set"),
                           G_MENU_MODEL (self->starter_menu));
}

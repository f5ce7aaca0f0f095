#include "config.h"

#include "base/dice-limits.h"
#include "compat/tray-compat.h"
#include "entry/tray-entry.h"
#include "entry/tray-game-offers.h"
#include "entry/tray-reading.h"
#include "entry/tray-recall.h"
#include "scan/dice-scan.h"
#include "text/dice-reading.h"
#include "widgets/tray-highlight.h"
#include "widgets/tray-style.h"

#include <glib/gi18n.h>

#define RECALL_KEY "recent-lines"

struct _TrayEntry
{
  GtkBox parent_instance;

  GtkEditable *entry;
  TrayReading *reading;

  TraySession *session;
  TrayRecall *recall;
  guint refresh_id;

  /* Why Enter did not roll the line as it stands. */
  GError *refusal;
  /* Some of the line was pasted, so it may be prose. */
  gboolean was_pasted;
  /* A paste that was too long to be let in. */
  char *overflow;
  GArray *offers;
  gboolean tab_completes;
};

G_DEFINE_FINAL_TYPE (TrayEntry, tray_entry, GTK_TYPE_BOX)

static const char *
get_line (TrayEntry *self)
{
  return gtk_editable_get_text (self->entry);
}

static DiceScope *
get_scope (TrayEntry *self)
{
  return tray_session_get_scope (self->session);
}

static gboolean
is_blank (const char *line)
{
  return line[strspn (line, " \t\r\n")] == '\0';
}

/* @error, which may be NULL, is underlined. */
static void
show (TrayEntry *self, const TrayReadingContent *content, const GError *error)
{
  g_autoptr (PangoAttrList) highlights = tray_highlight_line (get_line (self), error);

  gtk_entry_set_attributes (GTK_ENTRY (self->entry), highlights);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
      error != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  tray_reading_show (self->reading, content, get_line (self), get_scope (self));
}

static char *
join_hints (const DiceCommand *line)
{
  g_autoptr (GPtrArray) hints = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < line->n_rolls; i++)
    for (const char *const *hint = line->rolls[i].hints; *hint != NULL; hint++)
      if (!g_ptr_array_find_with_equal_func (hints, *hint, g_str_equal, NULL))
        g_ptr_array_add (hints, (gpointer) *hint);
  return hints->len > 0 ? g_strjoinv (" ", (char **) hints->pdata) : NULL;
}

static void
find_completions (TrayEntry *self)
{
  int cursor = gtk_editable_get_position (self->entry);

  self->offers = tray_offers_complete (get_line (self), cursor, get_scope (self));
  tray_offers_add_games (self->offers, get_line (self), cursor, get_scope (self));
  self->tab_completes = self->offers->len > 0;
}

static void
show_meaning (TrayEntry *self, const DiceCommand *line)
{
  g_autofree char *reading = dice_read_command (line);
  g_autofree char *hints = join_hints (line);

  if (tray_offers_expects_input (get_line (self), gtk_editable_get_position (self->entry)))
    find_completions (self);
  show (self, &(TrayReadingContent){ .sentence = reading, .hint = hints, .offers = self->offers },
        NULL);
}

static gboolean
holds_prose (TrayEntry *self)
{
  return self->was_pasted && dice_scan_is_prose (get_line (self), get_scope (self));
}

/* Until Enter is pressed, a line that more typing could put right is not an error. */
static void
show_error (TrayEntry *self, const GError *error)
{
  TrayReadingContent content = { .offers_note = holds_prose (self) };
  gboolean is_refused = self->refusal != NULL;

  find_completions (self);
  if (content.offers_note && !is_refused)
    content.sentence = _ ("In a note, each roll in this text can be clicked.");
  else if (self->tab_completes && !is_refused)
    content.sentence = _ ("Press Tab to complete the name.");
  else if (dice_error_is_unfinished (error) && !is_refused)
    content.sentence = "…";
  else
    {
      content.sentence = error->message;
      content.is_error = TRUE;
    }

  if (content.is_error && !self->tab_completes && !content.offers_note)
    {
      g_array_unref (self->offers);
      self->offers = tray_offers_fix (get_line (self), error);
    }
  content.offers = self->offers;
  show (self, &content, content.is_error ? error : NULL);
}

static void
refresh (TrayEntry *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) line = NULL;
  TrayReadingContent content = { 0 };

  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_pointer (&self->offers, g_array_unref);
  self->tab_completes = FALSE;
  tray_session_set_line (self->session, get_line (self));

  if (self->overflow != NULL)
    {
      content.sentence = _ ("That text is too long for a roll, but it can be opened as a note.");
      content.offers_note = TRUE;
      show (self, &content, NULL);
    }
  else if (is_blank (get_line (self)))
    {
      self->was_pasted = FALSE;
      content.sentence = _ ("Type a roll. F1 shows what you can write.");
      show (self, &content, NULL);
    }
  else if (self->refusal != NULL)
    show_error (self, self->refusal);
  else if ((line = dice_command_resolve (get_line (self), -1, get_scope (self), &error)) != NULL)
    show_meaning (self, line);
  else
    show_error (self, error);
}

static gboolean
refresh_in_idle (gpointer self)
{
  TRAY_ENTRY (self)->refresh_id = 0;
  refresh (self);
  return G_SOURCE_REMOVE;
}

/* One keystroke may delete, insert and move the cursor. This waits for all three, but not for the
 * next event or frame. */
static void
queue_refresh (TrayEntry *self)
{
  if (self->refresh_id == 0 && self->session != NULL)
    self->refresh_id = g_idle_add_full (G_PRIORITY_HIGH, refresh_in_idle, self, NULL);
}

static void
on_changed (TrayEntry *self)
{
  g_clear_error (&self->refusal);
  g_clear_pointer (&self->overflow, g_free);
  queue_refresh (self);
}

static gboolean
is_too_long (const char *text, int length)
{
  return length > DICE_MAX_LINE_BYTES || g_utf8_strlen (text, length) > DICE_MAX_LINE_LENGTH;
}

static void
on_insert_text (GtkEditable *editable, const char *text, int length, int *position, TrayEntry *self)
{
  if (length < 0)
    length = (int) strlen (text);

  if (is_too_long (text, length))
    {
      /* The entry would cut it short without a word, and be slow ever after. */
      g_signal_stop_emission_by_name (editable, "insert-text");
      g_free (self->overflow);
      self->overflow = g_strndup (text, length);
      queue_refresh (self);
    }
  else if (g_utf8_strlen (text, length) > 1)
    self->was_pasted = TRUE;
  else if (*get_line (self) == '\0')
    self->was_pasted = FALSE;
}

static void
on_scope_changed (TrayEntry *self)
{
  g_clear_error (&self->refusal);
  queue_refresh (self);
}

static void
roll (TrayEntry *self)
{
  g_autoptr (DiceCommand) line = NULL;
  g_autoptr (DiceLineOutcome) outcome = NULL;

  if (is_blank (get_line (self)))
    return;

  g_clear_error (&self->refusal);
  g_clear_pointer (&self->overflow, g_free);
  line = dice_command_resolve (get_line (self), -1, get_scope (self), &self->refusal);
  queue_refresh (self);
  if (line != NULL)
    {
      tray_recall_add (self->recall, line->text);
      outcome = dice_roller_roll_command (tray_session_get_roller (self->session), line, NULL,
                                          &self->refusal);
      /* A selection would hide the mark on a fault that only throwing showed. */
      gtk_editable_select_region (self->entry, outcome != NULL ? 0 : -1, -1);
    }

  if (outcome == NULL)
    tray_announce (GTK_WIDGET (self), self->refusal->message);
}

/* Several pasted lines of prose can only be meant for a note. */
static void
on_enter (TrayEntry *self)
{
  g_autoptr (DiceCommand) line = NULL;
  gboolean is_page = strchr (get_line (self), '\n') != NULL && holds_prose (self);

  if (is_page)
    line = dice_command_try_resolve (get_line (self), -1, get_scope (self), NULL);
  if (is_page && line == NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "entry.open-note", NULL);
  else
    roll (self);
}

/* As after a roll, typing begins the next line. */
static void
on_save_roll (TrayEntry *self, const char *line)
{
  if (g_str_equal (line, get_line (self)))
    gtk_editable_select_region (self->entry, 0, -1);
}

static void
on_roll_clicked (TrayEntry *self)
{
  if (is_blank (get_line (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  roll (self);
}

static void
accept_offer (TrayEntry *self, guint index)
{
  g_autoptr (GArray) offers = NULL;
  const TrayOffer *offer;

  if (self->offers == NULL || index >= self->offers->len)
    return;
  offers = g_array_ref (self->offers);
  offer = &g_array_index (offers, TrayOffer, index);
  tray_entry_edit (self, offer->line);
  gtk_editable_set_position (self->entry, offer->cursor);
}

static void
activate_accept (GtkWidget *widget, const char *action, GVariant *index)
{
  accept_offer (TRAY_ENTRY (widget), g_variant_get_uint32 (index));
}

static void
activate_open_note (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TrayEntry *self = TRAY_ENTRY (widget);
  g_autofree char *text = g_steal_pointer (&self->overflow);

  if (text == NULL)
    {
      text = g_strdup (get_line (self));
      gtk_editable_set_text (self->entry, "");
    }
  gtk_widget_grab_focus (widget);
  refresh (self);
  tray_session_open_note (self->session, text);
}

static gboolean
on_key_pressed (TrayEntry *self, guint key, guint code, GdkModifierType modifiers)
{
  const char *recalled = NULL;

  if ((modifiers & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;

  switch (key)
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      recalled = tray_recall_step_back (self->recall, get_line (self));
      break;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      recalled = tray_recall_step_forward (self->recall, get_line (self));
      break;
    case GDK_KEY_Escape:
      gtk_editable_delete_text (self->entry, 0, -1);
      on_changed (self);
      break;
    case GDK_KEY_Tab:
      if (!self->tab_completes)
        return GDK_EVENT_PROPAGATE;
      accept_offer (self, 0);
      break;
    default:
      return GDK_EVENT_PROPAGATE;
    }

  if (recalled != NULL)
    tray_entry_edit (self, recalled);
  return GDK_EVENT_STOP;
}

static void
store_recall (TrayEntry *self)
{
  g_settings_set_strv (tray_session_get_settings (self->session), RECALL_KEY,
                       tray_recall_get_lines (self->recall));
}

static void
on_history_deleted (TrayEntry *self, const char *line)
{
  tray_recall_remove (self->recall, line);
  store_recall (self);
}

static void
on_history_undone (TrayEntry *self)
{
  tray_recall_undo (self->recall);
  store_recall (self);
}

static void
on_history_purged (TrayEntry *self)
{
  tray_recall_purge (self->recall);
}

static gboolean
tray_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TRAY_ENTRY (widget)->entry));
}

static void
tray_entry_dispose (GObject *object)
{
  TrayEntry *self = TRAY_ENTRY (object);

  if (self->session != NULL)
    store_recall (self);
  /* So that nothing queues another refresh. */
  self->session = NULL;
  g_clear_handle_id (&self->refresh_id, g_source_remove);
  g_clear_pointer (&self->recall, tray_recall_free);
  g_clear_pointer (&self->offers, g_array_unref);
  g_clear_pointer (&self->overflow, g_free);
  g_clear_error (&self->refusal);

  G_OBJECT_CLASS (tray_entry_parent_class)->dispose (object);
}

static void
tray_entry_class_init (TrayEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_entry_dispose;
  widget_class->grab_focus = tray_entry_grab_focus;

  gtk_widget_class_install_action (widget_class, "entry.accept", "u", activate_accept);
  gtk_widget_class_install_action (widget_class, "entry.open-note", NULL, activate_open_note);

  g_type_ensure (TRAY_TYPE_READING);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/entry/tray-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayEntry, entry);
  gtk_widget_class_bind_template_child (widget_class, TrayEntry, reading);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_clicked);
}

static void
tray_entry_init (TrayEntry *self)
{
  GtkEditable *text;

  gtk_widget_init_template (GTK_WIDGET (self));
  text = gtk_editable_get_delegate (self->entry);
  gtk_widget_set_direction (GTK_WIDGET (text), GTK_TEXT_DIR_LTR);
  /* Its placeholder. */
  gtk_widget_set_direction (gtk_widget_get_first_child (GTK_WIDGET (text)), GTK_TEXT_DIR_LTR);
  g_signal_connect (text, "insert-text", G_CALLBACK (on_insert_text), self);
}

void
tray_entry_set_session (TrayEntry *self, TraySession *session)
{
  g_auto (GStrv) lines = g_settings_get_strv (tray_session_get_settings (session), RECALL_KEY);
  TrayHistory *history = tray_session_get_history (session);

  g_return_if_fail (TRAY_IS_ENTRY (self));

  self->session = session;
  self->recall = tray_recall_new ((const char *const *) lines);

  g_signal_connect_object (tray_session_get_roller (session), "notify::scope",
                           G_CALLBACK (on_scope_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "save-roll", G_CALLBACK (on_save_roll), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "deleted", G_CALLBACK (on_history_deleted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "undone", G_CALLBACK (on_history_undone), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (history, "purged", G_CALLBACK (on_history_purged), self,
                           G_CONNECT_SWAPPED);
  tray_style_follow (self, G_CALLBACK (queue_refresh));
  refresh (self);
}

const char *
tray_entry_get_open_line (TrayEntry *self)
{
  int start, end;

  g_return_val_if_fail (TRAY_IS_ENTRY (self), NULL);

  if (gtk_editable_get_selection_bounds (self->entry, &start, &end) &&
      end - start == g_utf8_strlen (get_line (self), -1))
    return "";
  return get_line (self);
}

void
tray_entry_edit (TrayEntry *self, const char *line)
{
  g_return_if_fail (TRAY_IS_ENTRY (self));

  gtk_editable_set_text (self->entry, line);
  self->was_pasted = FALSE;
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
  gtk_editable_set_position (self->entry, -1);
}

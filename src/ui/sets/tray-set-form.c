#include "config.h"

#include "sets/tray-set-edits.h"
#include "sets/tray-set-form.h"
#include "sets/tray-set-validate.h"
#include "text/dice-reading.h"
#include "widgets/tray-attributes.h"

#include <glib/gi18n.h>

#define DIALOG_WIDTH 420

/* The style classes of the note under a field. */
#define PLAIN "dim-label"
#define WARNING "warning"
#define ERROR "error"

struct _TraySetForm
{
  AdwBin parent_instance;

  GtkEditable *name_entry;
  GtkLabel *name_note;
  GtkWidget *value_box;
  GtkLabel *value_label;
  GtkEditable *value_entry;
  GtkLabel *value_note;
  GtkWidget *heading_box;
  GtkEditable *heading_entry;
  GtkWidget *save_button;

  TraySets *sets;
  /* The set as it was when the form opened. */
  TraySet *original;
  /* Whether the form is about an entry, and not the set's name. */
  gboolean is_for_entry;
  TraySetKind kind;
  /* NULL for a new entry. */
  TraySetEntry *edited;
};

G_DEFINE_FINAL_TYPE (TraySetForm, tray_set_form, ADW_TYPE_BIN)

/* Returns whether the field can be saved. */
static gboolean
set_note (GtkLabel *note, const char *style, const char *text)
{
  const char *const styles[] = { PLAIN, WARNING, ERROR };

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    gtk_widget_remove_css_class (GTK_WIDGET (note), styles[i]);
  gtk_widget_add_css_class (GTK_WIDGET (note), style);
  gtk_label_set_text (note, text);
  return !g_str_equal (style, ERROR);
}

/* The set as it is now, which a shortcut may have changed under the dialog. */
static TraySet *
get_set (TraySetForm *self)
{
  TraySet *set = tray_set_list_find_id (tray_sets_get_all (self->sets), self->original->id);

  return set != NULL ? set : self->original;
}

/* The entry that saving would replace, if any. */
static const TraySetEntry *
find_edited (TraySetForm *self, guint *position)
{
  if (self->edited == NULL)
    return NULL;
  if (g_ptr_array_find (get_set (self)->entries[self->kind], self->edited, position))
    return self->edited;
  return tray_set_find (get_set (self), self->kind, self->edited->name, position);
}

static TraySetEntry *
read_entry (TraySetForm *self)
{
  return tray_set_entry_new (self->kind, gtk_editable_get_text (self->name_entry),
                             gtk_editable_get_text (self->value_entry));
}

static TraySet *
read_renamed_set (TraySetForm *self)
{
  TraySet *draft = tray_set_copy (get_set (self));

  tray_set_rename (draft, gtk_editable_get_text (self->name_entry));
  return draft;
}

/* An empty name disables Save, but shows no message. */
static gboolean
refuse_name (TraySetForm *self, const char *name, const GError *error)
{
  set_note (self->name_note, ERROR, *name != '\0' ? error->message : "");
  return FALSE;
}

static gboolean
validate_set_name (TraySetForm *self)
{
  g_autoptr (TraySet) draft = read_renamed_set (self);
  g_autoptr (GError) error = NULL;

  if (!tray_set_validate_name (draft->name, &error) ||
      !tray_set_validate_name_is_free (draft, tray_sets_get_all (self->sets), &error))
    return refuse_name (self, draft->name, error);
  return set_note (self->name_note, PLAIN, "");
}

static gboolean
validate_entry_name (TraySetForm *self, const TraySetEntry *entry)
{
  const TraySetEntry *namesake = tray_set_find (get_set (self), self->kind, entry->name, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *sentence = NULL;

  if (!tray_set_validate_entry_name (self->kind, entry->name, &error))
    return refuse_name (self, entry->name, error);

  if (namesake != NULL && namesake != find_edited (self, NULL))
    return set_note (self->name_note, ERROR, _ ("This name is already used in the set."));

  if (self->kind == TRAY_SET_VARIABLE)
    {
      sentence = g_strdup_printf (_ ("Use it in any roll as @%s."), entry->name);
      return set_note (self->name_note, PLAIN, sentence);
    }

  sentence = tray_set_warn_of_roll_name (entry);
  return set_note (self->name_note, WARNING, sentence != NULL ? sentence : "");
}

static void
underline_value (TraySetForm *self, DiceSpan span)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (span.end > span.start)
    tray_attributes_add (attributes, pango_attr_underline_new (PANGO_UNDERLINE_ERROR), span);
  gtk_entry_set_attributes (GTK_ENTRY (self->value_entry), attributes);
}

static gboolean
refuse_value (TraySetForm *self, const TraySetEntry *entry, const GError *error)
{
  const char *typed = gtk_editable_get_text (self->value_entry);
  const char *start = strstr (typed, entry->value);
  DiceSpan span = dice_error_get_span (error);

  if (dice_error_is_unfinished (error))
    {
      set_note (self->value_note, PLAIN, error->message);
      return FALSE;
    }

  /* The span of a variable's error is in its use, not in its value. */
  if (self->kind == TRAY_SET_ROLL && start != NULL)
    underline_value (self, (DiceSpan){ span.start + (start - typed), span.end + (start - typed) });
  return set_note (self->value_note, ERROR, error->message);
}

/* Does to @variables what saving @variable would, without going through the set to rename it. */
static void
try_out_variable (TraySetForm *self, DiceScope *variables, const TraySetEntry *variable)
{
  g_autofree char *use = g_strconcat ("@", variable->name, NULL);

  if (self->edited != NULL)
    dice_scope_set_variable (variables, self->edited->name, use);
  dice_scope_set_variable (variables, variable->name, variable->value);
}

static gboolean
validate_value (TraySetForm *self, const TraySetEntry *entry)
{
  g_autoptr (DiceScope) variables = tray_sets_create_scope (self->sets, get_set (self));
  g_autoptr (GPtrArray) missing = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (DiceCommand) line = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *sentence = NULL;
  TraySetEntry named = *entry;

  underline_value (self, (DiceSpan){ 0, 0 });
  if (*entry->value == '\0')
    {
      set_note (self->value_note, PLAIN, "");
      return FALSE;
    }

  /* A value can be read before its variable has a name. */
  if (self->kind == TRAY_SET_VARIABLE && !dice_scope_is_variable_name (entry->name))
    named.name = "_";
  if (self->kind == TRAY_SET_VARIABLE)
    try_out_variable (self, variables, &named);

  tray_set_assume_variables (variables, entry->value, missing);
  line = tray_set_parse_entry (self->kind, &named, variables, &error);
  if (missing->len > 0 && (line != NULL || tray_set_error_depends_on_values (error)))
    {
      sentence = tray_set_describe_missing_variable (missing->pdata[0]);
      return set_note (self->value_note, WARNING, sentence);
    }
  if (line == NULL)
    return refuse_value (self, entry, error);

  sentence = dice_read_command (line);
  return set_note (self->value_note, PLAIN, sentence);
}

static void
update (TraySetForm *self)
{
  gboolean can_save;

  if (self->is_for_entry)
    {
      g_autoptr (TraySetEntry) entry = read_entry (self);

      can_save = validate_entry_name (self, entry);
      can_save &= validate_value (self, entry);
    }
  else
    {
      can_save = validate_set_name (self);
    }
  gtk_widget_set_sensitive (self->save_button, can_save);
}

/* Enter in the name goes on to a value that is still to be typed. */
static void
on_name_activated (TraySetForm *self)
{
  if (self->is_for_entry && *gtk_editable_get_text (self->value_entry) == '\0')
    gtk_widget_grab_focus (GTK_WIDGET (self->value_entry));
}

static void
put_draft (TraySetForm *self, const TraySet *draft, const char *name)
{
  const TraySet *before = tray_set_list_find_id (tray_sets_get_all (self->sets), draft->id);
  g_autofree char *summary = tray_sets_summarize_saving (name);

  /* A dialog takes a moment to close, and must not save twice. */
  g_signal_handlers_disconnect_by_data (self->save_button, self);
  if (before == NULL || !tray_set_equal (before, draft))
    tray_sets_put (self->sets, draft, summary);
  tray_dialog_close (GTK_WIDGET (self));
}

static void
save_entry (TraySetForm *self)
{
  g_autoptr (TraySetEntry) entry = read_entry (self);
  g_autoptr (TraySet) draft = tray_set_copy (get_set (self));
  guint position = tray_set_count (draft, self->kind);

  if (find_edited (self, &position) != NULL)
    tray_set_replace (draft, self->kind, position, entry->name, entry->value);
  else
    tray_set_append (draft, self->kind, entry->name, entry->value);
  if (self->kind == TRAY_SET_ROLL)
    tray_set_set_heading (draft, position, gtk_editable_get_text (self->heading_entry));
  put_draft (self, draft, entry->name);
}

static void
save (TraySetForm *self)
{
  if (!gtk_widget_get_sensitive (self->save_button))
    return;

  if (self->is_for_entry)
    {
      save_entry (self);
    }
  else
    {
      g_autoptr (TraySet) draft = read_renamed_set (self);

      put_draft (self, draft, draft->name);
    }
}

static void
tray_set_form_finalize (GObject *object)
{
  TraySetForm *self = TRAY_SET_FORM (object);

  g_clear_pointer (&self->original, tray_set_unref);
  g_clear_pointer (&self->edited, tray_set_entry_unref);
  g_clear_object (&self->save_button);

  G_OBJECT_CLASS (tray_set_form_parent_class)->finalize (object);
}

static void
tray_set_form_class_init (TraySetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tray_set_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/sets/tray-set-form.ui");
  gtk_widget_class_bind_template_child (widget_class, TraySetForm, name_entry);
  gtk_widget_class_bind_template_child (widget_class, TraySetForm, name_note);
  gtk_widget_class_bind_template_child (widget_class, TraySetForm, value_box);
  gtk_widget_class_bind_template_child (widget_class, TraySetForm, value_label);
  gtk_widget_class_bind_template_child (widget_class, TraySetForm, value_entry);
  gtk_widget_class_bind_template_child (widget_class, TraySetForm, value_note);
  gtk_widget_class_bind_template_child (widget_class, TraySetForm, heading_box);
  gtk_widget_class_bind_template_child (widget_class, TraySetForm, heading_entry);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
}

static void
tray_set_form_init (TraySetForm *self)
{
  GtkEditable *text;

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Notation reads left to right in every language. */
  text = gtk_editable_get_delegate (self->value_entry);
  gtk_widget_set_direction (GTK_WIDGET (text), GTK_TEXT_DIR_LTR);
}

/* @original is (transfer full). */
static TraySetForm *
form_new (TraySets *sets, TraySet *original)
{
  TraySetForm *self = g_object_new (TRAY_TYPE_SET_FORM, NULL);

  self->sets = sets;
  self->original = original;
  self->save_button = g_object_ref_sink (gtk_button_new_with_label (_ ("Save")));
  gtk_widget_add_css_class (self->save_button, "suggested-action");
  g_signal_connect_object (self->save_button, "clicked", G_CALLBACK (save), self,
                           G_CONNECT_SWAPPED);
  /* GTK's click comes a quarter of a second after Enter, and not at all after a quick Escape. */
  g_signal_connect_object (self->save_button, "activate", G_CALLBACK (save), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static TraySetForm *
entry_form_new (TraySets *sets, TraySetKind kind, const char *name, const char *value)
{
  TraySetForm *self = form_new (sets, tray_sets_draft_current (sets));
  gboolean is_roll = kind == TRAY_SET_ROLL;

  self->is_for_entry = TRUE;
  self->kind = kind;

  gtk_widget_set_visible (self->heading_box, is_roll);
  gtk_entry_set_max_length (GTK_ENTRY (self->heading_entry), TRAY_SET_MAX_NAME_LENGTH);
  gtk_label_set_label (self->value_label, is_roll ? C_ ("noun", "_Roll") : _ ("_Value"));
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name_entry), is_roll ? _ ("Longbow") : "dex");
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->value_entry), is_roll ? "1d20+5; 1d8+3" : "3");
  gtk_editable_set_text (self->name_entry, name != NULL ? name : "");
  gtk_editable_set_text (self->value_entry, value);
  return self;
}

static void
present (TraySetForm *self, GtkWidget *parent, const char *title, GtkEditable *focus)
{
  GtkWidget *dialog = tray_dialog_new (title, GTK_WIDGET (self), DIALOG_WIDTH, -1);
  AdwHeaderBar *header = tray_dialog_get_header_bar (dialog);
  GtkWidget *cancel_button = gtk_button_new_with_label (_ ("Cancel"));

  g_signal_connect (cancel_button, "clicked", G_CALLBACK (tray_dialog_close), NULL);
  adw_header_bar_set_show_start_title_buttons (header, FALSE);
  adw_header_bar_set_show_end_title_buttons (header, FALSE);
  adw_header_bar_pack_start (header, cancel_button);
  adw_header_bar_pack_end (header, self->save_button);

  gtk_widget_set_visible (self->value_box, self->is_for_entry);
  update (self);
  tray_dialog_set_default_widget (dialog, self->save_button);
  tray_dialog_set_focus (dialog, GTK_WIDGET (focus));
  tray_dialog_present (dialog, parent);
  gtk_widget_grab_focus (GTK_WIDGET (focus));
}

void
tray_set_form_add_set (GtkWidget *parent, TraySets *sets)
{
  TraySetForm *self = form_new (sets, tray_set_new (""));

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name_entry), _ ("A character or a game"));
  present (self, parent, _ ("New Set"), self->name_entry);
}

void
tray_set_form_rename_set (GtkWidget *parent, TraySets *sets)
{
  TraySetForm *self = form_new (sets, tray_sets_draft_current (sets));

  gtk_editable_set_text (self->name_entry, self->original->name);
  present (self, parent, _ ("Rename Set"), self->name_entry);
}

void
tray_set_form_add_entry (GtkWidget *parent, TraySets *sets, TraySetKind kind, const char *value)
{
  TraySetForm *self = entry_form_new (sets, kind, NULL, value);

  present (self, parent, kind == TRAY_SET_ROLL ? _ ("New Roll") : _ ("New Variable"),
           self->name_entry);
}

void
tray_set_form_edit_entry (GtkWidget *parent, TraySets *sets, TraySetKind kind, guint position)
{
  const TraySetEntry *entry = tray_set_get (tray_sets_get_current (sets), kind, position);
  TraySetForm *self = entry_form_new (sets, kind, entry->name, entry->value);
  gboolean lacks_name = g_str_equal (entry->name, entry->value);

  self->edited = tray_set_entry_ref (entry);
  gtk_editable_set_text (self->heading_entry, entry->heading);
  present (self, parent, kind == TRAY_SET_ROLL ? _ ("Edit Roll") : _ ("Edit Variable"),
           lacks_name ? self->name_entry : self->value_entry);
}

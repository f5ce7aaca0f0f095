#include "config.h"

#include "games/tray-pad.h"

#include "games/tray-field.h"
#include "games/tray-pad-line.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-chances.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-odds-query.h"
#include "widgets/tray-toggle-group.h"
#include "widgets/tray-verdict-bar.h"
#include "widgets/tray-wrap-layout.h"

#include <glib/gi18n.h>

#define SPACING 6
#define CHANCE_CHARS 7

struct _TrayPad
{
  GtkBox parent_instance;

  GtkWidget *controls;
  TrayToggleGroup *rolls;
  GtkWidget *fields;
  TrayVerdictBar *bar;
  GtkInscription *message;
  GtkWidget *roll_button;
  GtkFlowBox *legend;
  TrayField *inputs[DICE_RULE_MAX_INPUTS];

  /* Holds `rule`. */
  DiceGame *game;
  const DiceRule *rule;
  DiceScope *scope;
  /* Has only the game, so that no saved roll or table can hide it. */
  DiceScope *game_scope;
  char *memory;
  /* NULL while an input has an error. */
  char *expanded;
  TrayOddsQuery *query;
};

enum
{
  CHANGED,
  ROLL,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TrayPad, tray_pad, GTK_TYPE_BOX)

static void
emit_roll (TrayPad *self)
{
  g_signal_emit (self, signals[ROLL], 0);
}

/* In place of the bar, so that nothing moves. */
static void
show_message (TrayPad *self, const char *message, gboolean is_error)
{
  tray_inscription_set_text (self->message, message);
  gtk_widget_set_css_classes (GTK_WIDGET (self->message),
                              (const char *[]){ "small", is_error ? "error" : "dim-label", NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->message), *message != '\0');
}

/* @odds may be NULL. They change no size. */
static void
show_legend (TrayPad *self, const DiceGameOdds *odds)
{
  g_autoptr (GArray) chances = tray_list_chances (self->rule, odds);
  GtkFlowBoxChild *old;

  while ((old = gtk_flow_box_get_child_at_index (self->legend, 0)) != NULL)
    gtk_flow_box_remove (self->legend, GTK_WIDGET (old));
  for (guint i = 0; i < chances->len; i++)
    {
      const TrayChance *chance = &g_array_index (chances, TrayChance, i);
      GtkBox *item = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));

      gtk_box_append (item, g_object_new (GTK_TYPE_INSCRIPTION, "text", chance->percent, "xalign",
                                          1.0, "min-chars", CHANCE_CHARS, "css-classes",
                                          (const char *[]){ "dim-label", "numeric", NULL }, NULL));
      gtk_box_append (item, tray_chance_create_sign (chance));
      gtk_box_append (item,
                      g_object_new (GTK_TYPE_LABEL, "label", chance->name, "xalign", 0.0, "hexpand",
                                    TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
      gtk_flow_box_append (self->legend, GTK_WIDGET (item));
    }
}

static void
on_answered (const TrayOddsAnswer *answer, gpointer user_data)
{
  TrayPad *self = user_data;
  DiceGameOdds *odds =
      answer->rolls->len > 0 ? ((TrayRollOdds *) answer->rolls->pdata[0])->game : NULL;

  tray_verdict_bar_set_odds (self->bar, odds);
  show_legend (self, odds);
  show_message (self, answer->message, answer->state == TRAY_ODDS_FAILED);
}

static char *
format_line (TrayPad *self, GError **error)
{
  g_auto (GStrv) values = g_new0 (char *, self->rule->n_inputs + 1);

  for (guint i = 0; i < self->rule->n_inputs; i++)
    values[i] = tray_field_dup_value (self->inputs[i]);
  return tray_pad_line_format (self->rule, (const char *const *) values, error);
}

static void
update (TrayPad *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *line = format_line (self, &error);
  g_autofree char *memory = self->memory;
  g_autoptr (DiceCommand) command =
      line != NULL ? dice_command_resolve_saved (line, self->scope, &error) : NULL;

  self->memory = tray_pad_memory_update (memory, line, TRUE);
  g_free (self->expanded);
  self->expanded = command != NULL ? dice_command_format (command) : NULL;

  tray_odds_query_ask (self->query, self->expanded, NULL, self->game_scope);
  if (error != NULL)
    show_message (self, error->message, TRUE);
}

static void
on_field_changed (TrayPad *self)
{
  update (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Before they go, because one that loses the focus may still change. */
static void
release_fields (TrayPad *self)
{
  for (guint i = 0; i < DICE_RULE_MAX_INPUTS && self->inputs[i] != NULL; i++)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->inputs[i]), self);
}

static void
clear_symbol_dice (TrayPad *self)
{
  for (guint i = 0; i < self->rule->n_inputs; i++)
    if (tray_field_is_symbol_die (self->inputs[i]))
      tray_field_clear (self->inputs[i]);
}

static void
add_clear_button (TrayPad *self, GtkSizeGroup *dice)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Clear"), "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (clear_symbol_dice), self);
  gtk_size_group_add_widget (dice, button);
  gtk_box_append (GTK_BOX (self->fields), button);
}

static void
build_fields (TrayPad *self, const char *const *values)
{
  g_autoptr (GtkSizeGroup) dice = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  const DiceRule *rule = self->rule;

  release_fields (self);
  tray_layout_remove_children (self->fields);
  for (guint i = 0; i < rule->n_inputs; i++)
    {
      GtkWidget *field = tray_field_new (rule, i, values[i]);

      self->inputs[i] = TRAY_FIELD (field);
      g_signal_connect_swapped (field, "changed", G_CALLBACK (on_field_changed), self);
      gtk_box_append (GTK_BOX (self->fields), field);
      if (tray_field_is_symbol_die (self->inputs[i]))
        gtk_size_group_add_widget (dice, field);
    }
  if (g_slist_length (gtk_size_group_get_widgets (dice)) > 1)
    add_clear_button (self, dice);
  /* A lone stepper would have its buttons a window apart. */
  gtk_widget_set_halign (self->fields, rule->n_inputs == 1 ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  gtk_widget_set_visible (self->fields, rule->n_inputs > 0);
  gtk_widget_set_visible (self->controls, rule->n_inputs > 0 || self->game->n_rules > 1);
}

static void
show_rule (TrayPad *self, const DiceRule *rule)
{
  g_autofree char *line = tray_pad_memory_find (self->memory, rule->id);
  g_auto (GStrv) values = NULL;
  /* Translators: the name of a button; %s is a game, such as "Blades in the Dark". */
  g_autofree char *name = g_strdup_printf (
      _ ("Roll %s"), dice_game_translate (rule->game->is_shipped, rule->game->title));

  /* A game's id alone stands for its first roll. */
  if (line == NULL && rule == rule->game->rules)
    {
      g_autofree char *latest = tray_pad_memory_find (self->memory, rule->game->id);

      if (latest != NULL && latest[strlen (rule->game->id)] != '.')
        line = g_steal_pointer (&latest);
    }
  values = tray_pad_line_parse (rule, line);

  self->rule = rule;
  build_fields (self, (const char *const *) values);
  show_legend (self, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->roll_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
  tray_toggle_group_set_active (self->rolls, (guint) (rule - rule->game->rules));
}

static void
on_rule_chosen (TrayPad *self)
{
  show_rule (self, &self->game->rules[tray_toggle_group_get_active (self->rolls)]);
  on_field_changed (self);
}

static void
show_game (TrayPad *self, const DiceGame *game)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) dice_game_unref);
  const char *titles[DICE_GAME_MAX_RULES + 1] = { NULL };

  g_clear_pointer (&self->game, dice_game_unref);
  g_clear_pointer (&self->game_scope, dice_scope_unref);
  self->game = dice_game_ref (game);
  self->game_scope = dice_scope_new ();
  g_ptr_array_add (games, dice_game_ref (game));
  dice_scope_set_games (self->game_scope, games, NULL, NULL);

  for (guint i = 0; i < game->n_rules; i++)
    titles[i] = dice_game_translate (game->is_shipped, game->rules[i].title);
  tray_toggle_group_set_labels (self->rolls, titles);
  gtk_widget_set_visible (GTK_WIDGET (self->rolls), game->n_rules > 1);
}

static gboolean
on_key_pressed (TrayPad *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || !GTK_IS_TEXT (focus))
    return GDK_EVENT_PROPAGATE;

  emit_roll (self);
  gtk_editable_select_region (GTK_EDITABLE (focus), 0, -1);
  return GDK_EVENT_STOP;
}

static void
tray_pad_dispose (GObject *object)
{
  TrayPad *self = TRAY_PAD (object);

  release_fields (self);
  g_clear_pointer (&self->query, tray_odds_query_free);

  G_OBJECT_CLASS (tray_pad_parent_class)->dispose (object);
}

static void
tray_pad_finalize (GObject *object)
{
  TrayPad *self = TRAY_PAD (object);

  g_clear_pointer (&self->game, dice_game_unref);
  g_clear_pointer (&self->scope, dice_scope_unref);
  g_clear_pointer (&self->game_scope, dice_scope_unref);
  g_free (self->memory);
  g_free (self->expanded);

  G_OBJECT_CLASS (tray_pad_parent_class)->finalize (object);
}

static void
tray_pad_class_init (TrayPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_pad_dispose;
  G_OBJECT_CLASS (klass)->finalize = tray_pad_finalize;

  signals[CHANGED] =
      g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[ROLL] =
      g_signal_new ("roll", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TRAY_TYPE_TOGGLE_GROUP);
  g_type_ensure (TRAY_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/games/tray-pad.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayPad, controls);
  gtk_widget_class_bind_template_child (widget_class, TrayPad, rolls);
  gtk_widget_class_bind_template_child (widget_class, TrayPad, fields);
  gtk_widget_class_bind_template_child (widget_class, TrayPad, bar);
  gtk_widget_class_bind_template_child (widget_class, TrayPad, message);
  gtk_widget_class_bind_template_child (widget_class, TrayPad, roll_button);
  gtk_widget_class_bind_template_child (widget_class, TrayPad, legend);
  gtk_widget_class_bind_template_callback (widget_class, emit_roll);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_chosen);
}

static void
tray_pad_init (TrayPad *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  tray_toggle_group_use_tabs (self->rolls);
  gtk_widget_set_layout_manager (self->fields, tray_wrap_layout_new_justified (SPACING));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (self->fields, keys);

  self->query = tray_odds_query_new (on_answered, self);
}

GtkWidget *
tray_pad_new (void)
{
  return g_object_new (TRAY_TYPE_PAD, NULL);
}

GtkWidget *
tray_pad_new_preview (void)
{
  TrayPad *self = g_object_new (TRAY_TYPE_PAD, NULL);

  gtk_widget_set_visible (self->roll_button, FALSE);
  gtk_box_reorder_child_after (GTK_BOX (self), self->controls, GTK_WIDGET (self->legend));
  return GTK_WIDGET (self);
}

void
tray_pad_show (TrayPad *self, const DiceRule *rule, const char *memory, DiceScope *scope)
{
  g_autoptr (DiceScope) previous = NULL;
  g_autofree char *shown = NULL;
  gboolean is_same;

  g_return_if_fail (TRAY_IS_PAD (self) && rule != NULL && memory != NULL);

  /* Fields that stay keep the focus. */
  shown = tray_pad_memory_update (memory, NULL, TRUE);
  is_same = rule == self->rule && g_str_equal (shown, self->memory);

  g_free (self->memory);
  self->memory = g_steal_pointer (&shown);

  if (rule->game != self->game)
    show_game (self, rule->game);
  previous = self->scope;
  self->scope = dice_scope_ref (scope != NULL ? scope : self->game_scope);
  if (!is_same)
    show_rule (self, rule);
  update (self);
}

const DiceRule *
tray_pad_get_rule (TrayPad *self)
{
  return self->rule;
}

const char *
tray_pad_get_memory (TrayPad *self)
{
  return self->memory;
}

const char *
tray_pad_get_expanded (TrayPad *self)
{
  return self->expanded;
}

char *
tray_pad_commit (TrayPad *self)
{
  g_return_val_if_fail (TRAY_IS_PAD (self), NULL);

  for (guint i = 0; i < self->rule->n_inputs; i++)
    tray_field_commit (self->inputs[i]);
  if (self->expanded != NULL)
    return format_line (self, NULL);

  tray_announce (GTK_WIDGET (self), gtk_inscription_get_text (self->message));
  gtk_widget_error_bell (GTK_WIDGET (self));
  return NULL;
}

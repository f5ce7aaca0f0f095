#include "config.h"

#include "command/dice-amend.h"
#include "result/tray-action-bar.h"
#include "result/tray-add-popover.h"
#include "result/tray-amend-button.h"
#include "result/tray-board.h"
#include "result/tray-result-card.h"
#include "rules/dice-action.h"
#include "text/dice-breakdown.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-menu-button.h"
#include "widgets/tray-odds-label.h"

#include <glib/gi18n.h>

#define COPIED_TOAST_SECONDS 2

struct _TrayResultCard
{
  GtkBox parent_instance;

  TrayBoard *board;
  /* One line, which these two take in turns. */
  TrayOddsLabel *standing;
  GtkLabel *status;
  TrayActionBar *action_bar;
  GtkWidget *scale_buttons;
  GtkWidget *critical_button;
  GtkMenuButton *add_button;
  GtkMenuButton *copy_button;
  GMenuModel *copy_menu;

  TraySession *session;
  GSimpleActionGroup *actions;
  DiceLineOutcome *outcome;
  /* Whether it was brought back from the history. */
  gboolean is_recalled;
  guint n_chosen;
  TrayScale scale;
  /* The line that Critical rolls, or NULL; and the name that it gives it. */
  char *critical_line;
  char *critical_name;
};

G_DEFINE_FINAL_TYPE (TrayResultCard, tray_result_card, GTK_TYPE_BOX)

static GSimpleAction *
get_action (TrayResultCard *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
set_scale (TrayResultCard *self, TrayScale scale)
{
  g_autofree char *speech = tray_outcome_write_speech (self->outcome, scale);

  self->scale = scale;
  g_simple_action_set_state (get_action (self, "half"),
                             g_variant_new_boolean (scale == TRAY_SCALE_HALF));
  g_simple_action_set_state (get_action (self, "double"),
                             g_variant_new_boolean (scale == TRAY_SCALE_DOUBLE));
  tray_board_set_scale (self->board, scale);
  tray_announce (GTK_WIDGET (self), speech);
}

static void
toggle_half (GSimpleAction *action, GVariant *state, gpointer self)
{
  set_scale (self, g_variant_get_boolean (state) ? TRAY_SCALE_HALF : TRAY_SCALE_NONE);
}

static void
toggle_double (GSimpleAction *action, GVariant *state, gpointer self)
{
  set_scale (self, g_variant_get_boolean (state) ? TRAY_SCALE_DOUBLE : TRAY_SCALE_NONE);
}

static void
roll_again (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayResultCard *self = user_data;

  tray_session_roll_again (self->session, self->outcome);
}

/* The first damage from @start on that follows a natural 20 and is yet to be doubled; or -1. */
static int
find_undoubled_damage (TrayResultCard *self, guint start)
{
  for (guint i = start; tray_board_shows_dice (self->board) && i < self->outcome->n_results; i++)
    {
      const DiceAttack *attack = dice_attacks_find (tray_board_get_attacks (self->board), i);

      if (attack != NULL && attack->is_critical && i != attack->to_hit &&
          self->outcome->results[i].n_dice > 0 &&
          !dice_lineage_has_critical (self->outcome->lineage, i))
        return (int) i;
    }
  return -1;
}

/* After a natural 20 the attack stays on the card, and its damage gains the dice. */
static void
roll_critical (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayResultCard *self = user_data;
  int index = find_undoubled_damage (self, 0);
  /* The card replaces its own copies as it shows the roll. */
  g_autofree char *line = g_strdup (self->critical_line);
  g_autofree char *name = g_strdup (self->critical_name);

  if (index < 0)
    tray_session_roll (self->session, line, name);
  for (; index >= 0; index = find_undoubled_damage (self, index + 1))
    tray_session_amend (self->session, self->outcome,
                        &(DiceAmendment){ DICE_AMENDMENT_CRITICAL, index });
}

static void
toggle_sort (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  g_simple_action_set_state (action, state);
  tray_board_set_sorted (TRAY_RESULT_CARD (user_data)->board, g_variant_get_boolean (state));
}

/* A narrow window may be showing another view. */
static void
show_card (TrayResultCard *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-entry", NULL);
}

static void
choose_dice (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayResultCard *self = user_data;

  show_card (self);
  if (tray_board_focus_dice (self->board))
    gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
}

static void
amend (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_signal_emit_by_name (tray_action_bar_get_default (TRAY_RESULT_CARD (user_data)->action_bar),
                         "clicked");
}

static void
add_term (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TrayResultCard *self = user_data;

  show_card (self);
  gtk_menu_button_popup (self->add_button);
}

static void
copy (TrayResultCard *self, DiceMarkup markup)
{
  AdwToast *toast = tray_toast_new (_ ("Roll copied"));
  g_autofree char *scaled = tray_outcome_write_scaled (self->outcome, self->scale);

  tray_copy_outcome (GTK_WIDGET (self), self->outcome, scaled, markup);
  adw_toast_set_timeout (toast, COPIED_TOAST_SECONDS);
  tray_session_add_toast (self->session, toast);
}

static void
copy_text (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (self, DICE_MARKUP_PLAIN);
}

static void
copy_markdown (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (self, DICE_MARKUP_MARKDOWN);
}

static const GActionEntry actions[] = {
  { "roll-again", roll_again },
  { "half", NULL, NULL, "false", toggle_half },
  { "double", NULL, NULL, "false", toggle_double },
  { "critical", roll_critical },
  { "sort", NULL, NULL, "false", toggle_sort },
  { "choose-dice", choose_dice },
  { "amend", amend },
  { "add", add_term },
  { "copy", copy_text },
  { "copy-markdown", copy_markdown },
};

static void
enable_all (TrayResultCard *self, gboolean enabled)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (get_action (self, actions[i].name), enabled);
}

static gboolean
can_scale (const DiceLineOutcome *outcome)
{
  double value;

  for (guint i = 0; i < outcome->n_results; i++)
    if (tray_result_get_scalable (&outcome->results[i], &value))
      return TRUE;
  return FALSE;
}

static gboolean
has_game (const DiceLineOutcome *outcome)
{
  for (guint i = 0; i < outcome->n_results; i++)
    if (outcome->results[i].game != NULL)
      return TRUE;
  return FALSE;
}

/* Of the rolls as they stand, with whatever was added to them. */
static char *
write_critical_line (const DiceLineOutcome *outcome)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (DiceCommand) command = NULL;

  /* A game doubles its own critical hits. */
  if (has_game (outcome))
    return NULL;

  if (outcome->command != NULL && outcome->lineage == NULL)
    return dice_command_rewrite (outcome->command, DICE_REWRITE_CRITICAL);

  for (guint i = 0; i < outcome->n_results; i++)
    if (dice_lineage_has_critical (outcome->lineage, i))
      return NULL;
    else if (outcome->results[i].kind == DICE_KIND_SUM)
      g_string_append_printf (line, "%s%s", line->len > 0 ? "; " : "",
                              outcome->results[i].expression);

  command = dice_command_try_resolve (line->str, -1, NULL, NULL);
  return command != NULL ? dice_command_rewrite (command, DICE_REWRITE_CRITICAL) : NULL;
}

static char *
write_critical_name (const DiceLineOutcome *outcome)
{
  g_autofree char *heading = tray_outcome_write_heading (outcome, NULL);
  /* `Longbow: 1d20+7; 1d8+4` names only the roll that is left out. */
  const char *name = heading != NULL ? heading : outcome->results[0].name;

  /* Translators: the name of a roll that is made as a critical hit: "Longbow, critical". */
  return name != NULL ? g_strdup_printf (_ ("%s, critical"), name) : g_strdup (_ ("Critical"));
}

static void
update_critical (TrayResultCard *self)
{
  gboolean is_due = find_undoubled_damage (self, 0) >= 0;

  /* A critical hit is not doubled again. Its name tells it from the same dice rolled plainly. */
  if (g_strcmp0 (self->outcome->text, self->critical_line) != 0 ||
      g_strcmp0 (self->outcome->name, self->critical_name) != 0)
    {
      g_free (self->critical_line);
      g_free (self->critical_name);
      self->critical_name = write_critical_name (self->outcome);
      self->critical_line = can_scale (self->outcome) ? write_critical_line (self->outcome) : NULL;
    }

  g_simple_action_set_enabled (get_action (self, "critical"),
                               is_due || self->critical_line != NULL);
  gtk_widget_set_css_classes (self->critical_button,
                              (const char *[]){ is_due ? "suggested-action" : "flat", NULL });
}

static const DiceRollOdds *
get_default_odds (TrayResultCard *self)
{
  GtkWidget *button = tray_action_bar_get_default (self->action_bar);

  return button != NULL ? tray_amend_button_get_odds (TRAY_AMEND_BUTTON (button)) : NULL;
}

static void
append_status (TrayResultCard *self, DiceText *text)
{
  const DiceRollOdds *odds = self->n_chosen > 0 ? get_default_odds (self) : NULL;
  g_autofree char *words = NULL;

  if (odds != NULL && odds->game != NULL)
    words = tray_describe_verdict_chances (odds->game);
  else if (self->outcome->lineage != NULL)
    dice_breakdown_append_lineage (text, self->outcome,
                                   dice_lineage_get_last_step (self->outcome->lineage)->result);
  else if (self->is_recalled)
    words = g_strdup (_ ("From the history"));
  else if (self->outcome->n_results == 1 && self->outcome->results->game != NULL)
    words = dice_game_result_dup_why (self->outcome->results->game, TRUE);
  dice_text_append (text, words != NULL ? words : "");
}

static void
update_status (TrayResultCard *self)
{
  g_autoptr (DiceText) text = dice_text_new ();
  gboolean has_status;

  append_status (self, text);
  has_status = text->string->len > 0;
  /* The end of a long story is the part that is new. */
  gtk_label_set_ellipsize (self->status,
                           self->n_chosen > 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_START);
  gtk_label_set_text (self->status, text->string->str);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->status), text->string->str);
  gtk_widget_set_visible (GTK_WIDGET (self->status), has_status);
  /* Several results have no standing, and can use its line. A game keeps it, or its dice would move
   * when one is chosen. */
  gtk_widget_set_visible (GTK_WIDGET (self->standing),
                          !has_status &&
                              (self->outcome->n_results == 1 || has_game (self->outcome)));
}

static void
on_odds_changed (TrayResultCard *self)
{
  const DiceRollOdds *odds = get_default_odds (self);

  update_status (self);
  if (self->n_chosen > 0 && odds != NULL)
    {
      g_autofree char *prospect = tray_describe_prospect (
          odds, self->outcome->results[tray_board_get_current (self->board)].kind);

      tray_announce (GTK_WIDGET (self), prospect);
    }
}

static void
update_choice (TrayResultCard *self)
{
  gboolean shows_dice = tray_board_shows_dice (self->board);
  guint index = tray_board_get_current (self->board);
  g_autoptr (GArray) chosen = tray_board_list_chosen (self->board);
  g_autoptr (DiceCommand) roll =
      shows_dice ? dice_line_outcome_recall_roll (self->outcome, index, NULL) : NULL;
  const DiceCall *call = roll != NULL ? roll->rolls->call : NULL;
  gboolean can_add = roll != NULL && (call == NULL || call->rule->bonus >= 0);
  gboolean has_actions =
      tray_action_bar_update (self->action_bar, self->outcome, index, roll, chosen);

  self->n_chosen = chosen->len;
  gtk_widget_set_visible (
      self->scale_buttons,
      !has_actions && (call == NULL || dice_call_has_damage (call) || can_scale (self->outcome)));

  /* Of several results, its popover can choose another. */
  can_add |= shows_dice && can_scale (self->outcome);
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_button), can_add);
  /* A game's actions can use its space. */
  gtk_widget_set_visible (GTK_WIDGET (self->add_button), can_add || call == NULL);
  g_simple_action_set_enabled (get_action (self, "add"), can_add);
  g_simple_action_set_enabled (get_action (self, "choose-dice"), shows_dice);
  g_simple_action_set_enabled (get_action (self, "amend"),
                               tray_action_bar_get_default (self->action_bar) != NULL);
  update_status (self);
}

static void
create_add_popover (GtkMenuButton *button, gpointer user_data)
{
  TrayResultCard *self = user_data;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button,
                                 tray_add_popover_new (self->session, self->board, self->outcome));
}

/* A button or a die that had the focus may be gone. */
static void
restore_focus (TrayResultCard *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if ((focus == NULL || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) ||
       !gtk_widget_is_visible (focus) || !gtk_widget_is_sensitive (focus)) &&
      !tray_board_focus_dice (self->board))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-entry", NULL);
}

static void
close_add_popover (TrayResultCard *self)
{
  GtkPopover *popover = gtk_menu_button_get_popover (self->add_button);
  gboolean is_open = popover != NULL && gtk_widget_get_visible (GTK_WIDGET (popover));

  gtk_menu_button_popdown (self->add_button);
  if (is_open)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-entry", NULL);
  gtk_menu_button_set_popover (self->add_button, NULL);
}

static void
show_outcome (TrayResultCard *self, DiceLineOutcome *outcome, gboolean is_recalled)
{
  gboolean has_scale = outcome->n_results <= TRAY_MAX_TILES && can_scale (outcome);
  g_autoptr (DiceLineOutcome) last = g_steal_pointer (&self->outcome);
  gboolean had_focus;

  if (last == NULL)
    {
      enable_all (self, TRUE);
      gtk_widget_set_sensitive (GTK_WIDGET (self->copy_button), TRUE);
    }
  self->outcome = dice_line_outcome_ref (outcome);
  self->is_recalled = is_recalled;
  close_add_popover (self);
  had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  tray_board_set_outcome (self->board, outcome, !is_recalled);
  /* The odds of the line say nothing about an amended roll. */
  tray_odds_label_show_standing (self->standing, self->session,
                                 outcome->lineage == NULL && !is_recalled ? outcome : NULL);
  update_choice (self);
  update_critical (self);
  g_simple_action_set_enabled (get_action (self, "half"), has_scale);
  g_simple_action_set_enabled (get_action (self, "double"), has_scale);

  if (is_recalled)
    {
      show_card (self);
      tray_board_focus_dice (self->board);
    }
  else if (had_focus)
    restore_focus (self);
  set_scale (self, TRAY_SCALE_NONE);
}

static void
on_rolled (TrayResultCard *self, DiceLineOutcome *outcome)
{
  show_outcome (self, outcome, FALSE);
}

static void
on_recalled (TrayResultCard *self, DiceLineOutcome *outcome)
{
  show_outcome (self, outcome, TRUE);
}

static void
tray_result_card_finalize (GObject *object)
{
  TrayResultCard *self = TRAY_RESULT_CARD (object);

  g_clear_object (&self->actions);
  g_clear_pointer (&self->outcome, dice_line_outcome_unref);
  g_free (self->critical_line);
  g_free (self->critical_name);

  G_OBJECT_CLASS (tray_result_card_parent_class)->finalize (object);
}

static void
tray_result_card_class_init (TrayResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tray_result_card_finalize;

  tray_add_style_sheet ("/dicetray/result/result.css");
  g_type_ensure (TRAY_TYPE_ACTION_BAR);
  g_type_ensure (TRAY_TYPE_BOARD);
  g_type_ensure (TRAY_TYPE_ODDS_LABEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/dicetray/result/tray-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayResultCard, board);
  gtk_widget_class_bind_template_child (widget_class, TrayResultCard, standing);
  gtk_widget_class_bind_template_child (widget_class, TrayResultCard, status);
  gtk_widget_class_bind_template_child (widget_class, TrayResultCard, action_bar);
  gtk_widget_class_bind_template_child (widget_class, TrayResultCard, scale_buttons);
  gtk_widget_class_bind_template_child (widget_class, TrayResultCard, critical_button);
  gtk_widget_class_bind_template_child (widget_class, TrayResultCard, add_button);
  gtk_widget_class_bind_template_child (widget_class, TrayResultCard, copy_button);
  gtk_widget_class_bind_template_child (widget_class, TrayResultCard, copy_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_odds_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_choice);
}

static void
tray_result_card_init (TrayResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add_button, create_add_popover, self, NULL);
  tray_menu_button_set_up (self->copy_button, _ ("Copy"), self->copy_menu);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  enable_all (self, FALSE);
}

void
tray_result_card_set_session (TrayResultCard *self, TraySession *session)
{
  g_return_if_fail (TRAY_IS_RESULT_CARD (self));

  self->session = session;
  tray_action_bar_set_session (self->action_bar, session);
  g_signal_connect_object (session, "recalled", G_CALLBACK (on_recalled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tray_session_get_roller (session), "rolled", G_CALLBACK (on_rolled),
                           self, G_CONNECT_SWAPPED);
}

GActionGroup *
tray_result_card_get_actions (TrayResultCard *self)
{
  return G_ACTION_GROUP (self->actions);
}

DiceLineOutcome *
tray_result_card_get_outcome (TrayResultCard *self)
{
  return self->outcome;
}

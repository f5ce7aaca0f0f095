#include "result/tray-amend-button.h"

#include "command/dice-amend.h"
#include "odds/dice-odds-words.h"
#include "result/tray-result-words.h"

/* Shared with the thread, which alone touches `odds` until it is done. */
typedef struct
{
  DiceLineOutcome *outcome;
  DiceScope *scope;
  DiceAmendment amendment;
  DiceRollOdds odds;
} Request;

struct _TrayAmendButton
{
  GtkButton parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;

  TraySession *session;
  gboolean is_compact;
  Request *request;
  GCancellable *cancellable;
  gboolean has_odds;
};

G_DEFINE_FINAL_TYPE (TrayAmendButton, tray_amend_button, GTK_TYPE_BUTTON)

static guint odds_signal;

static void
request_clear (gpointer data)
{
  Request *request = data;

  dice_roll_odds_clear (&request->odds);
  dice_line_outcome_unref (request->outcome);
  dice_scope_unref (request->scope);
  g_free ((char *) request->amendment.text);
  g_free ((guint *) request->amendment.dice);
}

static void
request_unref (gpointer request)
{
  g_atomic_rc_box_release_full (request, request_clear);
}

static void
compute_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  g_task_return_boolean (task, dice_amend_compute_odds (request->outcome, &request->amendment,
                                                        request->scope, &request->odds, NULL,
                                                        cancellable, NULL));
}

static void
set_subtitle (TrayAmendButton *self, const char *text)
{
  gtk_label_set_text (self->subtitle, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

static DiceKind
get_kind (const Request *request)
{
  return request->outcome->results[request->amendment.result].kind;
}

static void
on_computed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  TrayAmendButton *self = TRAY_AMEND_BUTTON (source);
  g_autofree char *text = NULL;
  const DiceRollOdds *odds;
  double chance;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  odds = &self->request->odds;
  self->has_odds = g_task_propagate_boolean (G_TASK (result), NULL);
  if (self->has_odds && !self->is_compact)
    text = tray_describe_prospect (odds, get_kind (self->request));
  else if (self->has_odds && !self->request->amendment.to_damage &&
           tray_find_success (odds, get_kind (self->request), &chance))
    text = dice_odds_format_chance (odds->totals, chance);

  set_subtitle (self, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), text != NULL || !self->is_compact);
  g_signal_emit (self, odds_signal, 0);
}

static void
forget_request (TrayAmendButton *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->request, request_unref);
  self->has_odds = FALSE;
}

static void
tray_amend_button_clicked (GtkButton *button)
{
  TrayAmendButton *self = TRAY_AMEND_BUTTON (button);
  /* The new result gives the button another. */
  Request *request = g_atomic_rc_box_acquire (self->request);

  tray_session_amend (self->session, request->outcome, &request->amendment);
  request_unref (request);
}

static void
tray_amend_button_dispose (GObject *object)
{
  forget_request (TRAY_AMEND_BUTTON (object));

  G_OBJECT_CLASS (tray_amend_button_parent_class)->dispose (object);
}

static void
tray_amend_button_class_init (TrayAmendButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_amend_button_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = tray_amend_button_clicked;

  odds_signal = g_signal_new ("odds-changed", TRAY_TYPE_AMEND_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL,
                              NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/dicetray/result/tray-amend-button.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayAmendButton, title);
  gtk_widget_class_bind_template_child (widget_class, TrayAmendButton, subtitle);
}

static void
tray_amend_button_init (TrayAmendButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

TrayAmendButton *
tray_amend_button_new (TraySession *session, gboolean is_compact)
{
  TrayAmendButton *self;

  g_return_val_if_fail (TRAY_IS_SESSION (session), NULL);

  self = g_object_new (TRAY_TYPE_AMEND_BUTTON, NULL);
  self->session = session;
  self->is_compact = is_compact;
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), !is_compact);
  if (is_compact)
    gtk_widget_set_direction (GTK_WIDGET (self->title), GTK_TEXT_DIR_LTR);
  return self;
}

void
tray_amend_button_set (TrayAmendButton *self,
                       const char *title,
                       const char *hint,
                       DiceLineOutcome *outcome,
                       const DiceAmendment *amendment)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (TRAY_IS_AMEND_BUTTON (self) && outcome != NULL && amendment != NULL);

  forget_request (self);
  self->request = g_atomic_rc_box_new0 (Request);
  *self->request = (Request){ dice_line_outcome_ref (outcome),
                              dice_scope_ref (tray_session_get_scope (self->session)), *amendment };
  self->request->amendment.text = g_strdup (amendment->text);
  self->request->amendment.dice = g_memdup2 (amendment->dice, sizeof (guint) * amendment->n_dice);

  gtk_label_set_text (self->title, title);
  set_subtitle (self, hint != NULL ? hint : "");
  if (hint != NULL)
    return;

  self->cancellable = g_cancellable_new ();
  task = g_task_new (self, self->cancellable, on_computed, NULL);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->request), request_unref);
  g_task_run_in_thread (task, compute_in_thread);
}

const DiceRollOdds *
tray_amend_button_get_odds (TrayAmendButton *self)
{
  g_return_val_if_fail (TRAY_IS_AMEND_BUTTON (self), NULL);

  return self->has_odds ? &self->request->odds : NULL;
}

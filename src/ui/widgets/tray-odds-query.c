#include "config.h"

#include "widgets/tray-odds-query.h"

#include <glib/gi18n.h>

/* How long the odds of the line before may stay up. */
#define TIMEOUT_MS 100

typedef struct
{
  char *line;
  char *name;
  DiceScope *scope;
} Question;

struct _TrayOddsQuery
{
  TrayOddsFunc func;
  gpointer user_data;

  /* Its data is the Question. It stays once it is done, so that nothing is worked out twice. */
  GTask *task;
  guint timeout_id;
  TrayOddsAnswer answer;
};

static void
question_free (gpointer data)
{
  Question *question = data;

  g_free (question->line);
  g_free (question->name);
  g_clear_pointer (&question->scope, dice_scope_unref);
  g_free (question);
}

static GPtrArray *
new_rolls (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) tray_roll_odds_unref);
}

static void
clear_answer (TrayOddsQuery *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_clear_pointer (&self->answer.rolls, g_ptr_array_unref);
  g_free (self->answer.message);
}

/* Takes @rolls, which may be NULL. */
static void
set_answer (TrayOddsQuery *self, TrayOddsState state, GPtrArray *rolls, const char *message)
{
  clear_answer (self);
  self->answer =
      (TrayOddsAnswer){ state, rolls != NULL ? rolls : new_rolls (), g_strdup (message) };
  self->func (&self->answer, self->user_data);
}

static void
answer_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  g_autoptr (DiceCommand) line =
      dice_command_try_resolve (question->line, -1, question->scope, NULL);
  g_autoptr (GPtrArray) rolls = new_rolls ();
  GError *error = NULL;

  for (guint i = 0; line != NULL && i < line->n_rolls && rolls->len < TRAY_ODDS_MAX_ROLLS; i++)
    {
      DiceParsedRoll named = line->rolls[i];
      TrayRollOdds *roll;

      if (tray_roll_odds_find (rolls, named.expression) != NULL)
        continue;

      if (named.name == NULL)
        named.name = line->name != NULL ? line->name : question->name;
      roll = tray_roll_odds_new (&named, MIN (line->n_rolls, TRAY_ODDS_MAX_ROLLS), cancellable,
                                 &error);
      if (roll == NULL)
        {
          g_task_return_error (task, error);
          return;
        }
      g_ptr_array_add (rolls, roll);
    }
  g_task_return_pointer (task, g_steal_pointer (&rolls), (GDestroyNotify) g_ptr_array_unref);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer self_unless_cancelled)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *rolls = g_task_propagate_pointer (G_TASK (result), &error);
  TrayOddsQuery *self = self_unless_cancelled;

  /* A GTask reports cancellation even if its thread had finished by then. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (rolls == NULL)
    set_answer (self, TRAY_ODDS_FAILED, NULL, error->message);
  else
    set_answer (self, rolls->len > 0 ? TRAY_ODDS_READY : TRAY_ODDS_NO_LINE, rolls, "");
}

static gboolean
on_timeout (gpointer data)
{
  TrayOddsQuery *self = data;

  self->timeout_id = 0;
  set_answer (self, TRAY_ODDS_WORKING, NULL, _ ("Working out the odds…"));
  return G_SOURCE_REMOVE;
}

static void
forget_question (TrayOddsQuery *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  g_clear_object (&self->task);
}

void
tray_odds_query_ask (TrayOddsQuery *self, const char *line, const char *name, DiceScope *scope)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Question *question;

  g_return_if_fail (self != NULL);

  question = self->task != NULL ? g_task_get_task_data (self->task) : NULL;
  if (question != NULL && g_strcmp0 (line, question->line) == 0 &&
      g_strcmp0 (name, question->name) == 0 && scope == question->scope)
    {
      if (g_task_get_completed (self->task))
        self->func (&self->answer, self->user_data);
      return;
    }

  forget_question (self);
  if (line == NULL || *line == '\0')
    {
      set_answer (self, TRAY_ODDS_NO_LINE, NULL, "");
      return;
    }

  if (self->timeout_id == 0)
    self->timeout_id = g_timeout_add (TIMEOUT_MS, on_timeout, self);
  question = g_new (Question, 1);
  *question =
      (Question){ g_strdup (line), g_strdup (name), scope != NULL ? dice_scope_ref (scope) : NULL };
  self->task = g_task_new (NULL, cancellable, on_answered, self);
  g_task_set_task_data (self->task, question, question_free);
  g_task_run_in_thread (self->task, answer_in_thread);
}

TrayOddsQuery *
tray_odds_query_new (TrayOddsFunc func, gpointer user_data)
{
  TrayOddsQuery *self = g_new0 (TrayOddsQuery, 1);

  self->func = func;
  self->user_data = user_data;
  return self;
}

void
tray_odds_query_free (TrayOddsQuery *self)
{
  forget_question (self);
  clear_answer (self);
  g_free (self);
}

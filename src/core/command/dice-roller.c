#include "command/dice-roller.h"

#include "command/dice-amend.h"
#include "command/dice-throw.h"

struct _DiceRoller
{
  GObject parent_instance;

  DiceSource source;
  GBytes *faces;
  gboolean is_staged;
  DiceScope *scope;
};

G_DEFINE_FINAL_TYPE (DiceRoller, dice_roller, G_TYPE_OBJECT)

static GParamSpec *scope_property;
static guint rolled_signal;

static void
dice_roller_finalize (GObject *object)
{
  DiceRoller *self = DICE_ROLLER (object);

  g_clear_pointer (&self->faces, g_bytes_unref);
  g_clear_pointer (&self->scope, dice_scope_unref);

  G_OBJECT_CLASS (dice_roller_parent_class)->finalize (object);
}

static void
dice_roller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, DICE_ROLLER (object)->scope);
}

static void
dice_roller_class_init (DiceRollerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = dice_roller_finalize;
  object_class->get_property = dice_roller_get_property;

  scope_property = g_param_spec_boxed ("scope", NULL, NULL, DICE_TYPE_SCOPE,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, scope_property);

  rolled_signal =
      g_signal_new ("rolled", DICE_TYPE_ROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                    1, DICE_TYPE_LINE_OUTCOME | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
dice_roller_init (DiceRoller *self)
{
  dice_source_init_from_system (&self->source);
}

DiceRoller *
dice_roller_new (void)
{
  return g_object_new (DICE_TYPE_ROLLER, NULL);
}

void
dice_roller_set_seed (DiceRoller *self, guint64 seed)
{
  g_return_if_fail (DICE_IS_ROLLER (self));

  dice_source_init_from_seed (&self->source, seed);
  self->is_staged = TRUE;
}

void
dice_roller_set_faces (DiceRoller *self, const gint64 *faces, gsize n_faces)
{
  g_return_if_fail (DICE_IS_ROLLER (self));

  g_clear_pointer (&self->faces, g_bytes_unref);
  self->faces = g_bytes_new (faces, sizeof (gint64) * n_faces);
  dice_source_init_from_faces (&self->source, g_bytes_get_data (self->faces, NULL), n_faces);
  self->is_staged = TRUE;
}

DiceScope *
dice_roller_get_scope (DiceRoller *self)
{
  g_return_val_if_fail (DICE_IS_ROLLER (self), NULL);

  return self->scope;
}

void
dice_roller_set_scope (DiceRoller *self, DiceScope *scope)
{
  g_return_if_fail (DICE_IS_ROLLER (self));

  if (self->scope == scope)
    return;

  g_clear_pointer (&self->scope, dice_scope_unref);
  self->scope = scope != NULL ? dice_scope_ref (scope) : NULL;
  g_object_notify_by_pspec (G_OBJECT (self), scope_property);
}

/* Takes over @command. */
static DiceLineOutcome *
throw_command (DiceRoller *self, DiceCommand *command, const char *name, GError **error)
{
  DiceLineOutcome *outcome;
  DiceSource source;

  dice_source_split (&self->source, &source);
  if ((outcome = dice_command_throw (command, name, &source, error)) != NULL)
    outcome->is_staged = self->is_staged;
  return outcome;
}

/* Returns @outcome, which may be NULL. */
static DiceLineOutcome *
announce (DiceRoller *self, DiceLineOutcome *outcome)
{
  if (outcome == NULL)
    return NULL;

  outcome->time = g_get_real_time ();
  outcome->token = (gint64) g_random_int_range (1, G_MAXINT32) << 32 | g_random_int ();
  g_signal_emit (self, rolled_signal, 0, outcome);
  return outcome;
}

DiceLineOutcome *
dice_roller_roll_quietly (DiceRoller *self, const char *text, gssize length, GError **error)
{
  DiceCommand *command;

  g_return_val_if_fail (DICE_IS_ROLLER (self), NULL);

  command = dice_command_resolve (text, length, self->scope, error);
  return command != NULL ? throw_command (self, command, NULL, error) : NULL;
}

DiceLineOutcome *
dice_roller_roll (DiceRoller *self, const char *text, gssize length, GError **error)
{
  return announce (self, dice_roller_roll_quietly (self, text, length, error));
}

DiceLineOutcome *
dice_roller_roll_command (DiceRoller *self, DiceCommand *command, const char *name, GError **error)
{
  g_return_val_if_fail (DICE_IS_ROLLER (self) && command != NULL, NULL);

  return announce (self, throw_command (self, dice_command_ref (command), name, error));
}

DiceLineOutcome *
dice_roller_amend (DiceRoller *self,
                   DiceLineOutcome *parent,
                   const DiceAmendment *amendment,
                   GError **error)
{
  DiceLineOutcome *outcome;
  DiceSource source;

  g_return_val_if_fail (DICE_IS_ROLLER (self), NULL);

  dice_source_split (&self->source, &source);
  if ((outcome = dice_amend (parent, amendment, self->scope, &source, error)) != NULL)
    outcome->is_staged |= self->is_staged;
  return announce (self, outcome);
}

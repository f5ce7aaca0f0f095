#include "command/dice-command.h"

#include "command/dice-saved-roll.h"

#define MAX_FIXES 3

/* A fix for one error may run into another, whose first fix is then taken too. */
#define MAX_FIXES_IN_A_ROW 3

/* dice_resolver_read_typed() or dice_resolver_read_all(). */
typedef gboolean (*ReadFunc) (DiceResolver *resolver);

/* Takes a reference to the arena of @resolver. */
static DiceCommand *
finish (const DiceResolver *resolver)
{
  const DiceParser *parser = &resolver->line.parser;
  DiceCommand *self = dice_arena_array (parser->arena, DiceCommand, 1);

  *self = (DiceCommand){
    .text = resolver->line.folded.source,
    .name = resolver->name,
    .origin = { dice_scope_get_set_id (parser->scope), resolver->saved_rolls },
    .n_rolls = resolver->n_rolls,
    .rolls = resolver->rolls,
    .arena = parser->arena,
  };
  return self;
}

static DiceCommand *
resolve (const char *text, gssize length, const DiceScope *scope, ReadFunc read, GError **error)
{
  DiceArena *arena = dice_arena_new ();
  DiceResolver resolver;

  if (dice_resolver_init (&resolver, text, length, scope, arena, error) && read (&resolver))
    return finish (&resolver);

  dice_arena_unref (arena);
  return NULL;
}

static char *
find_working_fix (const char *fix, const DiceScope *scope, ReadFunc read, guint n_more_fixes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) command = resolve (fix, -1, scope, read, &error);
  const char *further;

  if (command != NULL)
    return g_strdup (fix);

  /* Only errors with one evident fix are mended unasked. */
  further = dice_error_get_fixes (error)[0];
  if (n_more_fixes == 0 || further == NULL || error->code != DICE_ERROR_UNKNOWN_NAME)
    return NULL;
  return find_working_fix (further, scope, read, n_more_fixes - 1);
}

static DiceCommand *
resolve_with_fixes (const char *text,
                    gssize length,
                    const DiceScope *scope,
                    ReadFunc read,
                    GError **error)
{
  GError *failure = NULL;
  DiceCommand *self = resolve (text, length, scope, read, &failure);
  g_auto (GStrv) fixes = NULL;
  guint n_working = 0;

  if (self != NULL)
    return self;

  fixes = dice_error_steal_fixes (failure);
  for (guint i = 0; error != NULL && fixes[i] != NULL && n_working < MAX_FIXES && i < 3 * MAX_FIXES;
       i++)
    {
      g_autofree char *working = find_working_fix (fixes[i], scope, read, MAX_FIXES_IN_A_ROW - 1);

      if (working != NULL)
        dice_error_add_fix (failure, working);
      n_working += working != NULL;
    }

  g_propagate_error (error, failure);
  return NULL;
}

DiceCommand *
dice_command_resolve (const char *text, gssize length, const DiceScope *scope, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  return resolve_with_fixes (text, length, scope, dice_resolver_read_typed, error);
}

DiceCommand *
dice_command_resolve_saved (const char *text, const DiceScope *scope, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  return resolve_with_fixes (text, -1, scope, dice_resolver_read_all, error);
}

static DiceCommand *
drop_fixes (GError *failure, GError **error)
{
  g_strfreev (dice_error_steal_fixes (failure));
  g_propagate_error (error, failure);
  return NULL;
}

DiceCommand *
dice_command_try_resolve (const char *text, gssize length, const DiceScope *scope, GError **error)
{
  GError *failure = NULL;
  DiceCommand *self;

  g_return_val_if_fail (text != NULL, NULL);

  self = resolve (text, length, scope, dice_resolver_read_typed, &failure);
  return self != NULL ? self : drop_fixes (failure, error);
}

static char *
format_reference (const char *name, const DiceAdjustment *adjustment)
{
  static const char *const options[] = {
    [DICE_REWRITE_NOTHING] = "",
    [DICE_REWRITE_ADVANTAGE] = " adv",
    [DICE_REWRITE_DISADVANTAGE] = " dis",
    [DICE_REWRITE_CRITICAL] = " crit",
  };
  GString *text = g_string_new (NULL);

  if (adjustment->repeats > 1)
    g_string_append_printf (text, "%u#", adjustment->repeats);
  g_string_append_printf (text, "%s%s", name, options[adjustment->rewrite]);
  if (adjustment->bonus != 0)
    g_string_append_printf (text, "%+d", adjustment->bonus);
  return g_string_free (text, FALSE);
}

/* Makes @text the line of @self, if typing it would roll the same. */
static gboolean
adopt_text (DiceCommand *self, const char *text, const DiceScope *scope)
{
  g_autoptr (DiceCommand) typed = dice_command_try_resolve (text, -1, scope, NULL);
  g_autofree char *typed_rolls = typed != NULL ? dice_command_format (typed) : NULL;
  g_autofree char *rolls = dice_command_format (self);

  if (g_strcmp0 (typed_rolls, rolls) != 0)
    return FALSE;

  self->text = dice_arena_strdup (self->arena, text);
  self->origin = typed->origin;
  return TRUE;
}

DiceCommand *
dice_command_new_for_saved_roll (const char *name,
                                 const char *saved,
                                 const DiceAdjustment *adjustment,
                                 const DiceScope *scope,
                                 GError **error)
{
  g_autofree char *alias = format_reference ("x", adjustment);
  g_autofree char *reference = format_reference (name, adjustment);
  g_autofree char *rolls = NULL;
  g_autoptr (DiceArena) arena = dice_arena_new ();
  GError *failure = NULL;
  DiceResolver resolver;
  DiceCommand *self;

  /* By an alias, since a name such as “d20” cannot be typed. */
  if (!dice_resolver_init (&resolver, alias, -1, scope, arena, &failure) ||
      !dice_resolver_read_alias (&resolver, name, saved))
    return drop_fixes (failure, error);

  self = dice_command_ref (finish (&resolver));
  if (g_str_equal (name, saved))
    self->name = NULL;
  if (adopt_text (self, reference, scope) || adopt_text (self, saved, scope))
    return self;

  rolls = dice_command_format (self);
  self->text = dice_arena_strdup (arena, rolls);
  self->origin.saved_rolls = 0;
  return self;
}

char *
dice_command_format (const DiceCommand *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return dice_parsed_rolls_format (self->rolls, self->n_rolls);
}

char *
dice_command_rewrite (const DiceCommand *self, DiceRewrite rewrite)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  g_autofree DiceParsedRoll *rolls = g_memdup2 (self->rolls, sizeof *rolls * self->n_rolls);
  guint n_rolls = rewrite == DICE_REWRITE_CRITICAL
                      ? dice_parsed_rolls_keep_damage (rolls, self->n_rolls, arena)
                      : self->n_rolls;
  gboolean is_changed = FALSE;

  for (guint i = 0; i < n_rolls; i++)
    is_changed |= dice_parsed_roll_rewrite (&rolls[i], rewrite, arena);
  return is_changed ? dice_parsed_rolls_format (rolls, n_rolls) : NULL;
}

DiceCommand *
dice_command_ref (DiceCommand *self)
{
  dice_arena_ref (self->arena);
  return self;
}

void
dice_command_unref (DiceCommand *self)
{
  dice_arena_unref (self->arena);
}

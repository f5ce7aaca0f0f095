#include "calls.h"

#include "command/dice-command.h"

gboolean
read_call (DiceCall *call, const char *text, const DiceGame *game, DiceArena *arena, GError **error)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  g_autoptr (DiceScope) scope = dice_scope_new ();
  g_autoptr (DiceCommand) command = NULL;

  if (game != NULL)
    g_ptr_array_add (games, (gpointer) game);
  dice_scope_set_games (scope, games, NULL, NULL);
  command = dice_command_resolve (text, -1, scope, error);
  if (command == NULL)
    return FALSE;

  *call = *command->rolls[0].call;
  dice_arena_keep (arena, command->arena);
  return TRUE;
}

Thrown *
throw_call_from (const DiceCall *call, DiceSource *source, GError **error)
{
  DiceEvaluation evaluation = { source, error, .parts_left = DICE_MAX_PARTS };
  g_autoptr (Thrown) self = g_new0 (Thrown, 1);

  self->arena = dice_arena_new ();
  dice_arena_keep (self->arena, call->rule->game->arena);
  dice_evaluation_begin_result (&evaluation, &self->result, NULL);
  return dice_call_throw (call, &evaluation, self->arena, NULL, NULL) ? g_steal_pointer (&self)
                                                                      : NULL;
}

Thrown *
throw_call (const DiceCall *call, const char *faces, GError **error)
{
  g_auto (GStrv) words = g_strsplit (faces, ",", -1);
  guint n_faces = g_strv_length (words);
  g_autofree gint64 *values = g_new (gint64, n_faces);
  g_autoptr (Thrown) self = NULL;
  DiceSource source;

  for (guint i = 0; i < n_faces; i++)
    values[i] = g_ascii_strtoll (words[i], NULL, 10);

  dice_source_init_from_faces (&source, values, n_faces);
  self = throw_call_from (call, &source, error);
  return self != NULL && dice_source_finish (&source, call->span, error) ? g_steal_pointer (&self)
                                                                         : NULL;
}

void
thrown_free (Thrown *self)
{
  dice_roll_result_clear (&self->result);
  dice_arena_unref (self->arena);
  g_free (self);
}

void
assert_result (const DiceRollResult *result, const char *expected)
{
  const DiceGameResult *game = result->game;
  g_auto (GStrv) items = g_strsplit (expected, " ", -1);

  g_assert_cmpfloat (result->total, ==, game->values[0].value);
  for (guint i = 0; i < game->n_flags; i++)
    {
      g_autofree char *item = g_strconcat ("+", game->flags[i].id, NULL);

      g_assert_cmpint (game->flags[i].value, ==, g_strv_contains ((const char **) items, item));
    }

  for (char **item = items; *item != NULL; item++)
    {
      g_auto (GStrv) pair = g_strsplit (*item, "=", 2);
      const DiceGameValue *value = dice_game_value_find (game->values, game->n_values, pair[0]);

      if (**item == '+')
        g_assert_nonnull (dice_game_value_find (game->flags, game->n_flags, *item + 1));
      else if (value != NULL)
        g_assert_cmpint (value->value, ==, g_ascii_strtoll (pair[1], NULL, 10));
      else
        {
          g_assert_cmpstr (pair[0], ==, "verdict");
          g_assert_cmpstr (game->verdict.id, ==, pair[1]);
        }
    }
}

DiceGame *
parse_game (const char *text)
{
  g_autoptr (GError) error = NULL;
  DiceGame *game = dice_game_parse (text, -1, &error);

  g_assert_no_error (error);
  return game;
}

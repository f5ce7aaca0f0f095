#include "config.h"

#include "base/dice-limits.h"
#include "notation/dice-rewrite.h"
#include "notation/dice-saved-roll.h"
#include "notation/dice-words.h"

#include <glib/gi18n.h>

static const char *
find_saved_roll (const char *text, gsize length, const DiceScope *scope, const char **saved_name)
{
  g_autofree char *name = NULL;

  if (length > DICE_MAX_LINE_BYTES || !g_utf8_validate_len (text, length, NULL))
    return NULL;

  name = g_strndup (text, length);
  return dice_scope_get_roll (scope, name, saved_name);
}

/* The space before the words for advantage that end @chars, or NULL. */
static const char *
find_final_advantage (const char *chars, gboolean *keeps_highest)
{
  for (const char *space = chars; (space = strchr (space, ' ')) != NULL; space++)
    {
      const char *linked = dice_skip_advantage_link (space + 1);
      const char *end = dice_skip_advantage (linked != NULL ? linked : space + 1, keeps_highest);

      if (end != NULL && *dice_skip_spaces (end) == '\0')
        return space;
    }
  return NULL;
}

/* NULL too if the roll has no d20 to throw twice. */
static char *
find_with_advantage (const char *text,
                     gsize length,
                     const DiceScope *scope,
                     const char **saved_name)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLine) line = NULL;
  const char *name_end, *saved;
  gboolean keeps_highest;
  DiceFolded folded;

  if (!dice_fold (&folded, text, (gssize) length, arena, NULL) ||
      (name_end = find_final_advantage (folded.chars, &keeps_highest)) == NULL)
    return NULL;

  saved = find_saved_roll (text, dice_folded_span (&folded, folded.chars, name_end).end, scope,
                           saved_name);
  if (saved == NULL || (line = dice_line_parse_notation (saved, -1, scope, &error)) == NULL)
    return NULL;
  return dice_line_rewrite (line,
                            keeps_highest ? DICE_REWRITE_ADVANTAGE : DICE_REWRITE_DISADVANTAGE);
}

/* `d20` is, and `Sneak Attack 3d6` is not. */
static gboolean
is_pure_notation (const DiceLine *line)
{
  return line->rolls[0].name == NULL && line->rolls[0].span.start <= strspn (line->text, " ");
}

static void
hint_at_hidden_roll (DiceLine *line)
{
  DiceRoll *roll = (DiceRoll *) line->rolls;
  guint n_hints = g_strv_length ((char **) roll->hints);
  const char **hints = dice_arena_array (line->arena, const char *, n_hints + 2);

  hints[0] = _ ("This is rolled as notation, not as the saved roll of that name.");
  memcpy (hints + 1, roll->hints, sizeof (char *) * (n_hints + 1));
  roll->hints = hints;
}

/* A saved roll never takes over pure notation, which presets and the history rely on. */
DiceLine *
dice_prefer_saved_roll (DiceLine *line,
                        const char *text,
                        gsize length,
                        const DiceScope *scope,
                        GError **error)
{
  g_autofree char *rewritten = NULL;
  const char *saved_name = NULL, *saved = find_saved_roll (text, length, scope, &saved_name);

  if (saved == NULL && line == NULL)
    saved = rewritten = find_with_advantage (text, length, scope, &saved_name);
  if (saved == NULL)
    return line;

  if (line != NULL && is_pure_notation (line))
    {
      if (!g_str_equal (saved, saved_name))
        hint_at_hidden_roll (line);
      return line;
    }

  g_clear_pointer (&line, dice_line_unref);
  g_clear_error (error);
  if ((line = dice_line_parse_notation (saved, -1, scope, error)) == NULL)
    {
      dice_error_move (*error, (DiceSpan){ 0, length }, saved_name);
      return NULL;
    }

  line->text = dice_arena_strndup (line->arena, text, length);
  line->name = dice_arena_strdup (line->arena, saved_name);
  return line;
}

#include "config.h"

#include "roll/dice-game-result.h"

#include "base/dice-number.h"

#include <glib/gi18n.h>

int
dice_tone_compare (DiceTone a, DiceTone b)
{
  static const int ranks[DICE_N_TONES] = {
    [DICE_TONE_GREAT] = 0,   [DICE_TONE_GOOD] = 1, [DICE_TONE_MIXED] = 2,
    [DICE_TONE_NEUTRAL] = 3, [DICE_TONE_BAD] = 4,  [DICE_TONE_AWFUL] = 5,
  };

  return ranks[a] - ranks[b];
}

const char *
dice_tone_to_string (DiceTone tone)
{
  static const char *const names[] = { "neutral", "great", "good", "mixed", "bad", "awful" };

  g_return_val_if_fail (tone < DICE_N_TONES, NULL);
  return names[tone];
}

const char *
dice_color_to_string (DiceColor color)
{
  static const char *const names[] = {
    "none", "red", "orange", "yellow", "green", "blue", "purple", "black", "white",
  };

  g_return_val_if_fail (color < DICE_N_COLORS, NULL);
  return names[color];
}

const char *
dice_game_translate (gboolean is_shipped, const char *text)
{
  return is_shipped && text != NULL ? g_dpgettext2 (NULL, "game", text) : text;
}

char *
dice_game_result_dup_why (const DiceGameResult *self, gboolean translated)
{
  GString *sentence;

  g_return_val_if_fail (self != NULL, NULL);
  if (self->why == NULL)
    return NULL;

  sentence = g_string_new (dice_game_translate (translated && self->is_shipped, self->why));
  for (guint i = 0; i < self->n_why_values; i++)
    {
      g_autofree char *name = g_strdup_printf ("{%s}", self->why_values[i].id);
      char number[DICE_NUMBER_BUFFER_SIZE];

      *dice_put_whole (number, self->why_values[i].value) = '\0';
      g_string_replace (sentence, name, number, 0);
    }
  return g_string_free (sentence, FALSE);
}

const DiceGamePool *
dice_game_result_find_pool (const DiceGameResult *self, guint index)
{
  for (guint i = 0; i < self->n_pools; i++)
    if (index >= self->pools[i].first_die &&
        index - self->pools[i].first_die < self->pools[i].n_dice)
      return &self->pools[i];
  return NULL;
}

const DiceSymbolFace *
dice_game_pool_get_face (const DiceGamePool *self, gint64 value)
{
  if (self->die == NULL || value < 1 || value > self->die->n_faces)
    return NULL;
  return &self->die->faces[value - 1];
}

const DiceGameValue *
dice_game_value_find (const DiceGameValue *values, guint n, const char *id)
{
  for (guint i = 0; i < n; i++)
    if (g_str_equal (values[i].id, id))
      return &values[i];
  return NULL;
}

gint64
dice_game_result_get_damage (const DiceGameResult *self)
{
  const DiceGameValue *damage =
      self != NULL ? dice_game_value_find (self->values, self->n_values, DICE_DAMAGE_ID) : NULL;

  return damage != NULL ? damage->value : 0;
}

#include "config.h"

#include "text/dice-headline.h"

#include <glib/gi18n.h>

DiceHeadline
dice_roll_result_get_headline (const DiceRollResult *result)
{
  DiceHeadline self = { .tone = DICE_TONE_NEUTRAL };
  DiceNatural natural;

  g_return_val_if_fail (result != NULL, self);

  dice_format_total (result->total, self.total);
  natural = dice_roll_result_get_natural (result);

  if (result->game != NULL)
    {
      self.words = dice_game_translate (result->game->is_shipped, result->game->verdict.text);
      self.tone = result->game->verdict.tone;
    }
  else if (result->table != NULL)
    self.words = *result->table->text != '\0' ? result->table->text : NULL;
  else if (result->kind == DICE_KIND_CHECK)
    {
      self.aside = result->check.passed ? C_ ("check", "Passed") : C_ ("check", "Failed");
      self.tone = result->check.passed ? DICE_TONE_GOOD : DICE_TONE_BAD;
    }
  else if (result->kind == DICE_KIND_COUNT)
    /* Translators: stands after the number, which is shown large. */
    self.aside = ngettext ("success", "successes", (gulong) MIN (ABS (result->total), G_MAXINT));
  else if (natural == DICE_NATURAL_20 || natural == DICE_NATURAL_1)
    self.tone = natural == DICE_NATURAL_20 ? DICE_TONE_GOOD : DICE_TONE_BAD;
  return self;
}

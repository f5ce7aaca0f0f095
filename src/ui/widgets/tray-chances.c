#include "widgets/tray-chances.h"

#include "odds/dice-odds-words.h"
#include "widgets/tray-symbol.h"

static void
clear_chance (gpointer chance)
{
  g_free (((TrayChance *) chance)->percent);
}

static void
add_chance (GArray *chances, TrayChance added, const DiceGameOdds *odds)
{
  added.percent =
      odds != NULL ? dice_odds_format_chance (odds->values[0], added.chance) : g_strdup ("");
  g_array_append_val (chances, added);
}

static int
compare_tones (gconstpointer a, gconstpointer b)
{
  return dice_tone_compare (((const TrayChance *) a)->tone, ((const TrayChance *) b)->tone);
}

GArray *
tray_list_chances (const DiceRule *rule, const DiceGameOdds *odds)
{
  GArray *chances = g_array_new (FALSE, FALSE, sizeof (TrayChance));
  gboolean is_shipped = rule->game->is_shipped;

  g_array_set_clear_func (chances, clear_chance);
  for (guint i = 0; i < rule->n_verdicts; i++)
    add_chance (chances,
                (TrayChance){ rule->verdicts[i].id,
                              dice_game_translate (is_shipped, rule->verdicts[i].text),
                              rule->verdicts[i].tone, odds != NULL ? odds->verdicts[i] : 0 },
                odds);
  g_array_sort (chances, compare_tones);
  for (guint i = 0; i < rule->n_flags; i++)
    add_chance (chances,
                (TrayChance){ NULL, dice_game_translate (is_shipped, rule->flags[i].label),
                              DICE_TONE_NEUTRAL, odds != NULL ? odds->flags[i] : 0 },
                odds);
  return chances;
}

GtkWidget *
tray_chance_create_sign (const TrayChance *self)
{
  return self->verdict_id != NULL ? tray_tone_sign_new (self->tone) : gtk_label_new ("+");
}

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

static gsize
count_decimals (const char *percent)
{
  const char *point = strchr (percent, '.');

  return point != NULL ? strspn (point + 1, G_CSET_DIGITS) : 0;
}

/* 6.6% beside 63.03% becomes 6.60%. The impossible and the certain stay 0% and 100%. */
static void
align_decimals (TrayChance *chances, guint n_chances)
{
  gsize most = 0;

  for (guint i = 0; i < n_chances; i++)
    most = MAX (most, count_decimals (chances[i].percent));

  for (guint i = 0; i < n_chances; i++)
    {
      gsize n_decimals = count_decimals (chances[i].percent);
      g_autofree char *percent = NULL;
      gsize end;

      if (n_decimals == most || chances[i].chance == 0 || chances[i].chance == 1)
        continue;

      percent = chances[i].percent;
      end = strcspn (percent, G_CSET_DIGITS);
      end += strspn (percent + end, G_CSET_DIGITS ".");
      chances[i].percent =
          g_strdup_printf ("%.*s%s%0*d%s", (int) end, percent, n_decimals == 0 ? "." : "",
                           (int) (most - n_decimals), 0, percent + end);
    }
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
  /* More zeros would make an estimate look better than it is. */
  if (odds != NULL && odds->n_samples == 0)
    align_decimals ((TrayChance *) chances->data, chances->len);
  return chances;
}

GtkWidget *
tray_chance_create_sign (const TrayChance *self)
{
  return self->verdict_id != NULL ? tray_tone_sign_new (self->tone) : gtk_label_new ("+");
}

#include "widgets/tray-chances.h"

#include "odds/dice-odds-words.h"
#include "widgets/tray-symbol.h"

static gsize
count_decimals (const char *percent)
{
  const char *point = strchr (percent, '.');

  return point != NULL ? strspn (point + 1, G_CSET_DIGITS) : 0;
}

void
tray_align_percents (char **percents, guint n_percents)
{
  gsize most = 0;

  for (guint i = 0; i < n_percents; i++)
    most = MAX (most, count_decimals (percents[i]));

  for (guint i = 0; i < n_percents; i++)
    {
      char *percent = percents[i], *end;
      gsize n_decimals = count_decimals (percent);
      double number = g_ascii_strtod (percent + strcspn (percent, G_CSET_DIGITS), &end);

      if (n_decimals == most || number == 0 || number == 100 || g_str_has_prefix (percent, "≈"))
        continue;

      percents[i] = g_strdup_printf ("%.*s%s%0*d%s", (int) (end - percent), percent,
                                     n_decimals == 0 ? "." : "", (int) (most - n_decimals), 0, end);
      g_free (percent);
    }
}

static void
clear_chance (gpointer chance)
{
  g_free (((TrayChance *) chance)->percent);
}

static void
add_chance (GArray *chances, TrayChance added)
{
  g_array_append_val (chances, added);
}

static void
format_percents (TrayChance *chances, guint n_chances, const DiceGameOdds *odds)
{
  g_autofree char **percents = g_new (char *, n_chances);

  for (guint i = 0; i < n_chances; i++)
    percents[i] =
        odds != NULL ? dice_odds_format_chance (odds->values[0], chances[i].chance) : g_strdup ("");
  tray_align_percents (percents, n_chances);
  for (guint i = 0; i < n_chances; i++)
    chances[i].percent = percents[i];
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
                              rule->verdicts[i].tone, odds != NULL ? odds->verdicts[i] : 0 });
  g_array_sort (chances, compare_tones);
  for (guint i = 0; i < rule->n_flags; i++)
    add_chance (chances, (TrayChance){ NULL, dice_game_translate (is_shipped, rule->flags[i].label),
                                       DICE_TONE_NEUTRAL, odds != NULL ? odds->flags[i] : 0 });
  format_percents ((TrayChance *) chances->data, chances->len, odds);
  return chances;
}

GtkWidget *
tray_chance_create_sign (const TrayChance *self)
{
  return self->verdict_id != NULL ? tray_tone_sign_new (self->tone) : gtk_label_new ("+");
}

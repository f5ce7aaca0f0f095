#include "config.h"

#include "text/dice-phrases.h"

#include <glib/gi18n.h>

/* Of one pool, and of one modifier. Beyond them a list ends in "…". */
#define MAX_MODIFIERS 12
#define MAX_CONDITIONS 12

char *
dice_phrase (const char *format, char *first, char *second, char *third)
{
  char *phrase = g_strdup_printf (format, first, second, third);

  g_free (first);
  g_free (second);
  g_free (third);
  return phrase;
}

char *
dice_phrase_join (char *steps, char *step)
{
  /* Translators: one step or value of a list after the others. */
  return steps != NULL ? dice_phrase (_ ("%1$s, %2$s"), steps, step, NULL) : step;
}

static char *
format_whole (gint64 value)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT, value);
}

/* ngettext() takes a long, and plural rules look at the last digits only. */
static gulong
get_plural_count (gint64 count)
{
  const gint64 million = 1000000;

  return count < million ? count : count % million + million;
}

static char *
format_count (gint64 count)
{
  /* clang-format off */
  static const char *const words[] = {
    /* Translators: a number of dice, as in "roll two d6". */
    NC_("dice", "two"), NC_("dice", "three"), NC_("dice", "four"), NC_("dice", "five"),
    NC_("dice", "six"), NC_("dice", "seven"), NC_("dice", "eight"), NC_("dice", "nine"),
    NC_("dice", "ten"),
  };
  /* clang-format on */

  if (count < 2 || count - 2 >= (gint64) G_N_ELEMENTS (words))
    return format_whole (count);
  return g_strdup (g_dpgettext2 (NULL, "dice", words[count - 2]));
}

char *
dice_phrase_dice (gint64 count, const DiceFaces *faces)
{
  gulong n = get_plural_count (count);

  if (faces->kind == DICE_FACES_FATE)
    return count == 1 ? g_strdup (_ ("one Fate die"))
                      : dice_phrase (ngettext ("%s Fate die", "%s Fate dice", n),
                                     format_count (count), NULL, NULL);

  if (count == 1)
    /* Translators: the value is a die, such as "d20". */
    return dice_phrase (_ ("one %s"), dice_faces_dup_name (faces), NULL, NULL);
  /* Translators: a number and a die, as in "two d20". */
  return dice_phrase (C_ ("dice", "%1$s %2$s"), format_count (count), dice_faces_dup_name (faces),
                      NULL);
}

static char *
read_alternative (const DiceNode *node, const DiceCondition *condition)
{
  static const char *const formats[] = {
    [DICE_COMPARE_EQUAL] = NULL,
    /* Translators: what a die must show, as in "reroll on 2 or less". */
    [DICE_COMPARE_NOT_EQUAL] = N_ ("anything but %s"),
    [DICE_COMPARE_GREATER] = N_ ("more than %s"),
    [DICE_COMPARE_AT_LEAST] = N_ ("%s or more"),
    [DICE_COMPARE_LESS] = N_ ("less than %s"),
    [DICE_COMPARE_AT_MOST] = N_ ("%s or less"),
  };
  DiceFaces faces;

  if (condition->highest_face)
    return dice_node_get_faces (node, &faces) ? format_whole (faces.high)
                                              : g_strdup (_ ("the highest face"));
  if (condition->compare == DICE_COMPARE_EQUAL)
    return format_whole (condition->value);
  return dice_phrase (_ (formats[condition->compare]), format_whole (condition->value), NULL, NULL);
}

static char *
read_condition (const DiceNode *node, const DiceCondition *condition)
{
  char *phrase = read_alternative (node, condition);

  for (guint i = 1; (condition = condition->next) != NULL && i <= MAX_CONDITIONS; i++)
    phrase = dice_phrase (_ ("%1$s or %2$s"), phrase,
                          i < MAX_CONDITIONS ? read_alternative (node, condition) : g_strdup ("…"),
                          NULL);
  return phrase;
}

static const char *
get_plural_selection (const DiceModifier *modifier)
{
  gulong n = get_plural_count (modifier->amount);

  switch (modifier->kind)
    {
    case DICE_MODIFIER_KEEP_HIGHEST:
      return ngettext ("keep the highest %s", "keep the highest %s", n);
    case DICE_MODIFIER_KEEP_LOWEST:
      return ngettext ("keep the lowest %s", "keep the lowest %s", n);
    case DICE_MODIFIER_DROP_HIGHEST:
      return ngettext ("drop the highest %s", "drop the highest %s", n);
    default:
      return ngettext ("drop the lowest %s", "drop the lowest %s", n);
    }
}

/* clang-format off */
static const struct
{
  /* With a %s for the condition or the amount. */
  const char *step;
  /* Without a condition, or for one die. */
  const char *bare_step;
} steps[DICE_N_MODIFIERS] = {
  /* Translators: steps of a sentence like "Roll four d6, reroll on 1, drop the lowest." A %s is
   * what a die must show, such as "6" or "8 or more". */
  [DICE_MODIFIER_EXPLODE]            = { N_("throw another on %s") },
  [DICE_MODIFIER_EXPLODE_ONCE]       = { N_("throw another on %s, once only") },
  [DICE_MODIFIER_COMPOUND]           = { N_("throw again on %s and add it to that die") },
  [DICE_MODIFIER_PENETRATE]          = { N_("throw another on %s, counting it as one less") },
  [DICE_MODIFIER_COMPOUND_PENETRATE] = { N_("throw again on %s and add it, less one, to that die") },
  [DICE_MODIFIER_REROLL]             = { N_("keep rerolling on %s") },
  [DICE_MODIFIER_REROLL_ONCE]        = { N_("reroll once on %s") },
  [DICE_MODIFIER_UNIQUE]             = { N_("reroll repeats of %s"), N_("reroll repeats until all differ") },
  [DICE_MODIFIER_UNIQUE_ONCE]        = { N_("reroll repeats of %s once"), N_("reroll repeats once") },
  [DICE_MODIFIER_KEEP_HIGHEST]       = { NULL, N_("keep the highest") },
  [DICE_MODIFIER_KEEP_LOWEST]        = { NULL, N_("keep the lowest") },
  [DICE_MODIFIER_DROP_HIGHEST]       = { NULL, N_("drop the highest") },
  [DICE_MODIFIER_DROP_LOWEST]        = { NULL, N_("drop the lowest") },
  [DICE_MODIFIER_MINIMUM]            = { N_("take each die as at least %s") },
  [DICE_MODIFIER_MAXIMUM]            = { N_("take each die as at most %s") },
  [DICE_MODIFIER_SUCCESS]            = { N_("count those that come to %s") },
  [DICE_MODIFIER_FAILURE]            = { N_("subtract one for each that comes to %s") },
  [DICE_MODIFIER_DOUBLE]             = { N_("count a success twice on %s") },
  [DICE_MODIFIER_CRITICAL]           = { N_("mark %s as critical") },
  [DICE_MODIFIER_FUMBLE]             = { N_("mark %s as a fumble") },
  [DICE_MODIFIER_SORT_ASCENDING]     = { NULL, N_("sort from low to high") },
  [DICE_MODIFIER_SORT_DESCENDING]    = { NULL, N_("sort from high to low") },
};
/* clang-format on */

static char *
read_modifier (const DiceNode *node, const DiceModifier *modifier)
{
  DiceArgument argument = dice_modifier_table[modifier->kind].argument;

  if (modifier->condition != NULL)
    return dice_phrase (_ (steps[modifier->kind].step), read_condition (node, modifier->condition),
                        NULL, NULL);
  if (argument == DICE_ARGUMENT_VALUE)
    return dice_phrase (_ (steps[modifier->kind].step), format_whole (modifier->amount), NULL,
                        NULL);
  if (argument == DICE_ARGUMENT_COUNT && modifier->amount != 1)
    return dice_phrase (get_plural_selection (modifier), format_count (modifier->amount), NULL,
                        NULL);
  return g_strdup (_ (steps[modifier->kind].bare_step));
}

char *
dice_phrase_modifiers (const DiceNode *node)
{
  char *phrase = NULL;
  guint n_read = 0;

  for (gboolean last = FALSE; last <= TRUE; last++)
    for (const DiceModifier *each = node->modifiers; each != NULL && n_read <= MAX_MODIFIERS;
         each = each->next)
      if (dice_modifier_is (each, DICE_TRAITS_LAST) == last)
        phrase = dice_phrase_join (phrase, n_read++ < MAX_MODIFIERS ? read_modifier (node, each)
                                                                    : g_strdup ("…"));

  if (dice_node_selects_inner_dice (node))
    /* Translators: the value is steps such as "keep the highest". */
    phrase = dice_phrase (_ ("of all those dice %s"), phrase, NULL, NULL);
  return phrase;
}

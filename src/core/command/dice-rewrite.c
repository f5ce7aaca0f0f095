#include "command/dice-rewrite.h"

#include "command/dice-arguments.h"
#include "command/dice-game-roll.h"
#include "parse/dice-advantage.h"
#include "parse/dice-frame.h"
#include "rules/dice-action.h"
#include "tables/dice-draw.h"
#include "tree/dice-change.h"

/* A game has its own critical hits, and may have advantage as a choice. */
static gboolean
rewrite_call (DiceParsedRoll *self, DiceRewrite rewrite, DiceArena *arena)
{
  DiceCall call = *self->call;

  if ((rewrite != DICE_REWRITE_ADVANTAGE && rewrite != DICE_REWRITE_DISADVANTAGE) ||
      dice_arguments_set_word (&call, rewrite == DICE_REWRITE_ADVANTAGE ? "adv" : "dis") < 0)
    return FALSE;

  dice_parsed_roll_set_call (self, &call, arena);
  return TRUE;
}

gboolean
dice_parsed_roll_rewrite (DiceParsedRoll *self, DiceRewrite rewrite, DiceArena *arena)
{
  DiceNode *root = NULL;

  if (self->draw != NULL)
    return FALSE;
  if (self->call != NULL)
    return rewrite_call (self, rewrite, arena);

  if (rewrite == DICE_REWRITE_ADVANTAGE || rewrite == DICE_REWRITE_DISADVANTAGE)
    root = dice_node_with_advantage (self->root, rewrite == DICE_REWRITE_ADVANTAGE, arena);
  else if (rewrite == DICE_REWRITE_CRITICAL && self->kind != DICE_KIND_CHECK &&
           !dice_node_has_d20 (self->root))
    root = dice_node_with_double_dice (self->root, arena);

  if (root != NULL)
    dice_parsed_roll_set_root (self, root, arena);
  return root != NULL;
}

static void
replace_with_damage (DiceParsedRoll *self, const DiceNode *damage, DiceArena *arena)
{
  DiceNode *root = dice_node_copy (damage, arena);

  dice_node_move_to_span (root, self->span);
  dice_parsed_roll_set_root (self, root, arena);
  self->call = NULL;
  self->has_labels = TRUE;
}

guint
dice_parsed_rolls_keep_damage (DiceParsedRoll *rolls, guint n_rolls, DiceArena *arena)
{
  guint n_kept = 0;

  for (guint i = 0; i < n_rolls; i++)
    {
      DiceParsedRoll roll = rolls[i], doubled;

      if (roll.call != NULL && dice_call_has_damage (roll.call))
        {
          const DiceNode *damage = dice_call_get_doubled_damage (roll.call);

          if (damage == NULL)
            return 0;
          replace_with_damage (&roll, damage, arena);
        }

      doubled = roll;
      if (dice_parsed_roll_rewrite (&doubled, DICE_REWRITE_CRITICAL, arena))
        rolls[n_kept++] = roll;
    }
  return n_kept;
}

static gboolean
is_number (const char *name)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  DiceFolded folded;

  return dice_fold (&folded, name, -1, arena, NULL) &&
         dice_frame_is_number (folded.chars, strchr (folded.chars, '\0'));
}

/* A trailing name can hold anything but a lone number. */
static void
append_roll (GString *text, const DiceParsedRoll *roll)
{
  gboolean has_name = roll->name != NULL && (roll->draw == NULL || roll->name != roll->draw->title);
  gboolean is_name_leading = has_name && is_number (roll->name);
  gboolean is_name_trailing = has_name && !is_name_leading;

  if (text->len > 0)
    g_string_append (text, "; ");
  if (is_name_leading)
    g_string_append_printf (text, "%s: ", roll->name);
  /* In `5 # 2d6` the number would be the repeats. */
  if (roll->repeats > 1 ||
      (is_name_trailing && roll->root != NULL && roll->root->kind == DICE_NODE_NUMBER))
    g_string_append_printf (text, "%u#", roll->repeats);
  if (roll->draw != NULL)
    g_string_append (text, roll->draw->reference);
  g_string_append (text, roll->draw != NULL ? dice_draw_get_modifier (roll) : roll->expression);
  if (is_name_trailing)
    g_string_append_printf (text, " # %s", roll->name);
}

char *
dice_parsed_rolls_format (const DiceParsedRoll *rolls, guint n_rolls)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_rolls; i++)
    append_roll (text, &rolls[i]);
  return g_string_free (text, FALSE);
}

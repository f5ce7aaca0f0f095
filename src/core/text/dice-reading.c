#include "config.h"

#include "tables/dice-draw.h"
#include "text/dice-game-words.h"
#include "text/dice-phrases.h"
#include "text/dice-reading.h"

#include <glib/gi18n.h>

/* A reading is a list of steps, each a whole clause to translate: "roll two d20", "keep the
 * highest", "add 5". What a step works with is a phrase: "two d20", "the square root of 5". */

/* The most values and rolls to describe. Beyond them a reading ends in "…". */
#define MAX_VALUES 60
#define MAX_ROLLS 12

typedef struct
{
  guint n_values;
  gboolean is_cut_short;
} Reader;

static char *read_value (Reader *self, const DiceNode *node);

typedef struct
{
  const char *phrase;
  const char *step;
} Wording;

/* clang-format off */
static const Wording operators[] = {
  /* Translators: each line has a value within a sentence, then a step of one, as in "Roll two
   * d6, add 3 times 4." */
  [DICE_OPERATOR_ADD]          = { N_("%1$s plus %2$s"), N_("add %s") },
  [DICE_OPERATOR_SUBTRACT]     = { N_("%1$s minus %2$s"), N_("subtract %s") },
  [DICE_OPERATOR_MULTIPLY]     = { N_("%1$s times %2$s"), N_("multiply by %s") },
  [DICE_OPERATOR_DIVIDE]       = { N_("%1$s divided by %2$s"), N_("divide by %s") },
  [DICE_OPERATOR_FLOOR_DIVIDE] = { N_("%1$s divided by %2$s and rounded down"), N_("divide by %s and round down") },
  [DICE_OPERATOR_REMAINDER]    = { N_("the remainder of %1$s divided by %2$s"), N_("divide by %s and take the remainder") },
  [DICE_OPERATOR_POWER]        = { N_("%1$s to the power of %2$s"), N_("raise to the power of %s") },
}, checks[] = {
  [DICE_COMPARE_EQUAL]     = { N_("1 if %1$s is %2$s, else 0"), N_("succeed on exactly %s") },
  [DICE_COMPARE_NOT_EQUAL] = { N_("1 if %1$s is not %2$s, else 0"), N_("succeed on any total but %s") },
  [DICE_COMPARE_GREATER]   = { N_("1 if %1$s is above %2$s, else 0"), N_("succeed on a total above %s") },
  [DICE_COMPARE_AT_LEAST]  = { N_("1 if %1$s is at least %2$s, else 0"), N_("succeed on a total of at least %s") },
  [DICE_COMPARE_LESS]      = { N_("1 if %1$s is below %2$s, else 0"), N_("succeed on a total below %s") },
  [DICE_COMPARE_AT_MOST]   = { N_("1 if %1$s is at most %2$s, else 0"), N_("succeed on a total of at most %s") },
}, attack = {
  N_("1 on a natural 20, 0 on a natural 1, and otherwise 1 if %1$s is at least %2$s, else 0"),
  N_("hit on a total of at least %s or a natural 20, but never on a natural 1"),
};
/* clang-format on */

static const Wording *
get_check_wording (const DiceNode *check)
{
  return dice_node_find_attack_die (check) != NULL ? &attack : &checks[check->compare];
}

static gboolean
can_continue (Reader *self)
{
  self->is_cut_short |= self->n_values >= MAX_VALUES;
  return !self->is_cut_short;
}

/* Brackets say how far "the square root of" reaches. */
static char *
read_argument (Reader *self, const DiceNode *node)
{
  char *phrase = read_value (self, node);

  return node->kind == DICE_NODE_BINARY || node->kind == DICE_NODE_CHECK
             ? dice_phrase ("(%s)", phrase, NULL, NULL)
             : phrase;
}

static char *
read_list (Reader *self, DiceNode *const *nodes, guint n_nodes)
{
  char *list = read_value (self, nodes[0]);

  for (guint i = 1; i < n_nodes && can_continue (self); i++)
    /* Translators: the end of a list, as in "one d4, one d6 and one d8". */
    list = dice_phrase (i + 1 < n_nodes ? _ ("%1$s, %2$s") : _ ("%1$s and %2$s"), list,
                        read_value (self, nodes[i]), NULL);
  return list;
}

/* The dice of a pool or the members of a group, without modifiers. */
static char *
read_dice (Reader *self, const DiceNode *node)
{
  char *count;

  if (node->kind == DICE_NODE_GROUP)
    return read_list (self, node->members, node->n_members);
  if (node->left->kind == DICE_NODE_NUMBER && node->right == NULL)
    return dice_phrase_dice (dice_number_floor (node->left->value), &node->faces);

  count = read_value (self, node->left);
  if (node->right == NULL)
    /* Translators: a value, and a die such as "d6". */
    return dice_phrase (_ ("as many %2$s as %1$s"), count, dice_faces_dup_name (&node->faces),
                        NULL);
  if (!dice_node_has_count (node, 1))
    return dice_phrase (_ ("%1$s dice of %2$s sides"), count, read_value (self, node->right), NULL);

  g_free (count);
  return dice_phrase (_ ("one die of %s sides"), read_value (self, node->right), NULL, NULL);
}

static char *
read_call (Reader *self, const DiceNode *node)
{
  const DiceFunction *function = node->function;
  char *arguments[3] = { NULL };

  if (function->max_arguments > G_N_ELEMENTS (arguments))
    arguments[0] = read_list (self, node->members, node->n_members);
  else
    for (guint i = 0; i < node->n_members; i++)
      arguments[i] = read_argument (self, node->members[i]);
  return dice_phrase (_ (function->reading), arguments[0], arguments[1], arguments[2]);
}

static char *
read_infix (Reader *self, const DiceNode *node, const char *format)
{
  char *left = read_value (self, node->left);

  return can_continue (self) ? dice_phrase (_ (format), left, read_value (self, node->right), NULL)
                             : left;
}

static char *
read_unlabelled_value (Reader *self, const DiceNode *node)
{
  char number[DICE_NUMBER_BUFFER_SIZE];
  char *phrase;

  switch (node->kind)
    {
    case DICE_NODE_NUMBER:
      self->n_values++;
      return g_strdup (dice_format_exact (dice_number_to_double (node->value), number));
    case DICE_NODE_SIGN:
      phrase = read_value (self, node->left);
      return node->op == DICE_OPERATOR_ADD ? phrase
                                           : dice_phrase (_ ("minus %s"), phrase, NULL, NULL);
    case DICE_NODE_BINARY:
      return read_infix (self, node, operators[node->op].phrase);
    case DICE_NODE_CHECK:
      return read_infix (self, node, get_check_wording (node)->phrase);
    case DICE_NODE_BRACKET:
      phrase = read_value (self, node->left);
      return node->left->kind == DICE_NODE_NUMBER ? phrase
                                                  : dice_phrase ("(%s)", phrase, NULL, NULL);
    case DICE_NODE_CALL:
      self->n_values++;
      return read_call (self, node);
    default:
      self->n_values++;
      phrase = read_dice (self, node);
      if (node->kind == DICE_NODE_GROUP)
        phrase = dice_phrase ("{%s}", phrase, NULL, NULL);
      return node->modifiers != NULL
                 ? dice_phrase ("%s (%s)", phrase, dice_phrase_modifiers (node), NULL)
                 : phrase;
    }
}

static char *
add_label (char *phrase, const DiceNode *node)
{
  /* Translators: a value or a step, and the user's label for it, such as "fire". */
  return node->label != NULL
             ? dice_phrase (_ ("%1$s for “%2$s”"), phrase, g_strdup (node->label), NULL)
             : phrase;
}

static char *
read_value (Reader *self, const DiceNode *node)
{
  return add_label (read_unlabelled_value (self, node), node);
}

static char *read_steps (Reader *self, const DiceNode *node);

static char *
read_further_step (Reader *self, const DiceNode *node, const char *format)
{
  char *steps = read_steps (self, node->left);

  if (!can_continue (self))
    return steps;
  return dice_phrase_join (steps,
                           dice_phrase (_ (format), read_value (self, node->right), NULL, NULL));
}

/* Operators apply to all that comes before them, as one would say it at the table. */
static char *
read_steps (Reader *self, const DiceNode *node)
{
  char *steps;

  if (node->kind == DICE_NODE_BINARY)
    return read_further_step (self, node, operators[node->op].step);
  if (node->kind == DICE_NODE_BRACKET && node->left->kind != DICE_NODE_CHECK)
    return add_label (read_steps (self, node->left), node);
  if (node->kind == DICE_NODE_CALL && node->function->step != NULL)
    return add_label (
        dice_phrase_join (read_steps (self, node->members[0]), g_strdup (_ (node->function->step))),
        node);
  if (node->kind == DICE_NODE_NUMBER)
    return dice_phrase (_ ("take %s"), read_value (self, node), NULL, NULL);
  if ((node->kind != DICE_NODE_POOL && node->kind != DICE_NODE_GROUP) || !node->has_dice)
    return dice_phrase (_ ("work out %s"), read_value (self, node), NULL, NULL);

  self->n_values++;
  steps = dice_phrase (_ ("roll %s"), add_label (read_dice (self, node), node), NULL, NULL);
  return node->modifiers != NULL ? dice_phrase_join (steps, dice_phrase_modifiers (node)) : steps;
}

static char *
capitalise (char *sentence)
{
  g_autofree char *lower = sentence;
  GString *upper = g_string_new (NULL);

  g_string_append_unichar (upper, g_unichar_totitle (g_utf8_get_char (lower)));
  g_string_append (upper, g_utf8_next_char (lower));
  return g_string_free (upper, FALSE);
}

static char *
read_draw (const DiceDraw *draw)
{
  g_autofree char *step = NULL;

  if (draw->column > 0)
    /* Translators: a step after throwing dice: a column's header, and the name of a random table.
     */
    step = g_strdup_printf (_ ("look up “%1$s” in the table “%2$s”"), draw->column_name,
                            draw->table->name);
  else
    /* Translators: a step after throwing dice. %s is the name of a random table. */
    step = g_strdup_printf (_ ("look up the row in the table “%s”"), draw->table->name);

  if (draw->is_unique)
    /* Translators: %s is the step of looking up a row in a table. */
    return g_strdup_printf (_ ("%s, never the same row twice"), step);
  return g_steal_pointer (&step);
}

char *
dice_read_roll (const DiceParsedRoll *roll)
{
  Reader reader = { 0 };
  g_autofree char *steps = NULL;

  g_return_val_if_fail (roll != NULL, NULL);

  if (roll->call != NULL)
    steps = dice_read_call (roll->call);
  else
    steps = roll->root->kind == DICE_NODE_CHECK
                ? read_further_step (&reader, roll->root, get_check_wording (roll->root)->step)
                : read_steps (&reader, roll->root);
  if (reader.is_cut_short)
    steps = dice_phrase_join (steps, g_strdup ("…"));

  if (roll->draw != NULL)
    steps = dice_phrase_join (steps, read_draw (roll->draw));

  if (roll->is_first_of_saved)
    /* Translators: a list of steps, for the first of the rolls that were saved under one name. */
    steps = dice_phrase (_ ("for the first roll, %s"), steps, NULL, NULL);

  if (roll->repeats == 1)
    /* Translators: makes a sentence of a list of steps. Its first letter is then capitalised. */
    return capitalise (g_strdup_printf (C_ ("reading", "%s."), steps));
  return capitalise (g_strdup_printf (
      ngettext ("%1$u time: %2$s.", "%1$u times: %2$s.", roll->repeats), roll->repeats, steps));
}

char *
dice_read_command (const DiceCommand *line)
{
  GString *reading = g_string_new (NULL);

  for (guint i = 0; i < MIN (line->n_rolls, MAX_ROLLS); i++)
    {
      const DiceParsedRoll *roll = &line->rolls[i];
      g_autofree char *sentence = dice_read_roll (roll);

      if (i > 0)
        g_string_append_c (reading, ' ');
      if (line->n_rolls > 1 && roll->name != NULL)
        /* Translators: the name of a roll, and what it does or came to. */
        g_string_append_printf (reading, _ ("%1$s: %2$s"), roll->name, sentence);
      else
        g_string_append (reading, sentence);
    }

  if (line->n_rolls > MAX_ROLLS)
    g_string_append (reading, " …");
  return g_string_free (reading, FALSE);
}

#include "rules/dice-face-fold.h"

#include "odds/dice-binomial.h"
#include "odds/dice-walk.h"
#include "rules/dice-pool-rule.h"

/* A pool whose dice explode into more dice ends with as many dice that did not explode as it
 * began with. Those are shared out among the other faces, one binomial after another, and the
 * number on each exploding face is a negative binomial. */

#define COST_STEP 5

/* A face, or several that no reader tells apart. */
typedef struct
{
  gint64 value;
  double chance;
  gboolean explodes;
  gint64 n_held;
  /* The chance of the later faces that do not explode. */
  double chance_after;
} Face;

/* The cells of a row, before those of the readers. */
enum
{
  /* Dice that will not explode, and have no face yet. */
  N_LEFT,
  N_EXPLODED,
  /* Dice with a higher face, if there is a selection. */
  N_ABOVE,
  N_COUNTERS
};

typedef struct
{
  DiceWork *work;
  const DiceReading *readings;
  guint n_readings;
  gint64 n_dice;
  gboolean has_selection;
  DiceWindow window;

  /* The chance of the faces that do not explode, and of the exploding ones already passed. */
  double chance_passed;
  /* Whether a later face explodes, and whether one is held. */
  gboolean will_explode;
  gboolean will_hold;

  DiceStates *finished;
  DiceStates next;
} Fold;

static int
compare_faces (gconstpointer a, gconstpointer b)
{
  gint64 left = ((const Face *) a)->value, right = ((const Face *) b)->value;

  return (left < right) - (left > right);
}

static gboolean
adds_dice (const DiceModifier *modifier)
{
  return dice_modifier_is (modifier, DICE_TRAIT_EXPLODES) &&
         !dice_modifier_is (modifier, DICE_TRAIT_COMPOUNDS);
}

/* The value of one die. A plain `!`, which is put in @explosion, is left out of that. */
static DiceDist *
walk_one_die (DiceWork *work, const DiceNode *pool, const DiceModifier **explosion)
{
  DiceNode die = *pool, one = *pool->left;

  one.value = dice_number_whole (1);
  die.left = &one;
  *explosion = NULL;
  for (const DiceModifier *each = pool->modifiers; each != NULL; each = each->next)
    if (adds_dice (each))
      {
        *explosion = each;
        work->gave_up |=
            each->kind != DICE_MODIFIER_EXPLODE || each != pool->modifiers || each->next != NULL;
        die.modifiers = NULL;
      }
  return dice_walk (work, &die);
}

/* From the highest down, each value once. */
static GArray *
list_faces (DiceWork *work, const DiceNode *pool, const GArray *held)
{
  GArray *faces = g_array_new (FALSE, FALSE, sizeof (Face));
  const DiceModifier *explosion = NULL;
  g_autoptr (DiceDist) die = pool->left->value.numerator > 0 ? walk_one_die (work, pool, &explosion)
                                                             : dice_dist_new (work, 0);
  guint n_distinct = 0;

  for (guint i = 0; i < die->n && dice_work_spend (work, DICE_COST_ALLOCATION); i++)
    {
      Face face = { die->masses[i].value.numerator, die->masses[i].chance };

      face.explodes = explosion != NULL &&
                      dice_condition_matches (explosion->condition, &pool->faces, face.value);
      g_array_append_val (faces, face);
    }
  for (guint i = 0; i < held->len; i++)
    g_array_append_vals (faces, &(Face){ g_array_index (held, gint64, i), .n_held = 1 }, 1);
  g_array_sort (faces, compare_faces);

  /* The sort is stable, so held dice come after the face that they show. */
  for (guint i = 0; i < faces->len; i++)
    {
      Face *all = (Face *) faces->data;

      if (n_distinct > 0 && all[n_distinct - 1].value == all[i].value)
        all[n_distinct - 1].n_held += all[i].n_held;
      else
        all[n_distinct++] = all[i];
    }
  return g_array_set_size (faces, n_distinct);
}

/* Most rules see only two or three kinds of face, and the work grows with their number. */
static void
merge_alike_faces (const Fold *self, GArray *faces)
{
  g_auto (DiceStates) kinds = dice_states_make (self->work, self->n_readings + 1);
  Face *all = (Face *) faces->data;
  gint64 row[DICE_RULE_MAX_SLOTS + 1];

  for (guint i = 0; i < self->n_readings; i++)
    if (self->has_selection || !dice_reader_is_unordered (self->readings[i].reader))
      return;

  for (guint i = 0; i < faces->len; i++)
    {
      guint n_kinds = kinds.n, kind;

      for (guint j = 0; j < self->n_readings; j++)
        row[j] = dice_reading_step (&self->readings[j],
                                    dice_reader_start (self->readings[j].reader), all[i].value, 1);
      row[self->n_readings] = all[i].explodes;
      kind = dice_states_add (&kinds, row, 1);
      if (self->work->gave_up)
        return;

      if (kind == n_kinds)
        all[kind] = all[i];
      else
        {
          all[kind].chance += all[i].chance;
          all[kind].n_held += all[i].n_held;
        }
    }
  g_array_set_size (faces, kinds.n);
}

/* Has @n_fresh dice of the state @from show @face. */
static void
place_dice (Fold *self, const gint64 *from, const Face *face, gint64 n_fresh, double chance)
{
  gint64 row[N_COUNTERS + DICE_RULE_MAX_SLOTS];
  gint64 n_kept = n_fresh + face->n_held;

  row[N_LEFT] = from[N_LEFT] - (face->explodes ? 0 : n_fresh);
  row[N_EXPLODED] = self->will_explode ? from[N_EXPLODED] + (face->explodes ? n_fresh : 0) : 0;
  row[N_ABOVE] = 0;
  if (self->has_selection)
    {
      row[N_ABOVE] = MIN (from[N_ABOVE] + n_kept, self->window.end);
      n_kept = MAX (row[N_ABOVE] - MAX (from[N_ABOVE], self->window.first), 0);
    }

  dice_work_spend (self->work, self->n_readings * COST_STEP);
  for (guint i = 0; i < self->n_readings; i++)
    row[N_COUNTERS + i] =
        dice_reading_step (&self->readings[i], from[N_COUNTERS + i], face->value, n_kept);

  if ((self->has_selection && row[N_ABOVE] == self->window.end) ||
      (row[N_LEFT] == 0 && !self->will_explode && !self->will_hold))
    dice_states_add (self->finished, row + N_COUNTERS, chance);
  else
    dice_states_add (&self->next, row, chance);
}

static void
place_plain_face (Fold *self, const gint64 *from, const Face *face, double chance)
{
  double rest = face->chance + face->chance_after;
  DiceBinomial dice;

  if (face->chance == 0)
    {
      place_dice (self, from, face, 0, chance);
      return;
    }

  for (dice = dice_binomial_start (from[N_LEFT], face->chance / rest, face->chance_after / rest);
       !self->work->gave_up; dice_binomial_next (self->work, &dice))
    {
      place_dice (self, from, face, dice.n_hits, chance * dice.chance);
      if (dice.n_hits == from[N_LEFT])
        break;
    }
}

static void
place_exploding_face (Fold *self, const gint64 *from, const Face *face, double chance)
{
  double all = self->chance_passed + face->chance;
  DiceBinomial dice = dice_binomial_start_endless (self->n_dice + from[N_EXPLODED],
                                                   face->chance / all, self->chance_passed / all);

  self->work->cut_tail = TRUE;
  for (; !self->work->gave_up && dice_binomial_bound_rest (&dice) >= DICE_TAIL;
       dice_binomial_next (self->work, &dice))
    place_dice (self, from, face, dice.n_hits, chance * dice.chance);
}

/* The lowest dice of a pool that grows have no fixed places from the top. */
static DiceWindow
find_window (DiceWork *work, const DiceModifier *selection, gint64 n_dice, gboolean explodes)
{
  if (selection == NULL || !explodes)
    return dice_window_make (selection, n_dice);

  work->gave_up |= !dice_modifier_is (selection, DICE_TRAIT_HIGHEST);
  return dice_window_make (selection, G_MAXINT32);
}

void
dice_fold_faces (DiceStates *states,
                 const DiceReading *readings,
                 const DiceNode *pool,
                 const DiceModifier *selection,
                 const GArray *held)
{
  DiceWork *work = states->work;
  Fold self = { work,
                readings,
                states->width,
                pool->left->value.numerator,
                selection != NULL,
                .finished = states,
                .next = dice_states_make (work, N_COUNTERS + states->width) };
  g_auto (DiceStates) present = self.next;
  g_autoptr (GArray) faces = list_faces (work, pool, held);
  gint64 start[N_COUNTERS + DICE_RULE_MAX_SLOTS] = { self.n_dice };
  guint end_of_exploding = 0, end_of_held = 0;

  merge_alike_faces (&self, faces);
  for (guint i = faces->len; i-- > 0;)
    {
      Face *face = &g_array_index (faces, Face, i);

      face->chance_after = self.chance_passed;
      self.chance_passed += face->explodes ? 0 : face->chance;
      end_of_exploding = MAX (end_of_exploding, face->explodes ? i + 1 : 0);
      end_of_held = MAX (end_of_held, face->n_held > 0 ? i + 1 : 0);
    }
  self.window = find_window (work, selection, self.n_dice + held->len, end_of_exploding > 0);

  for (guint i = 0; i < self.n_readings; i++)
    start[N_COUNTERS + i] = dice_reader_start (readings[i].reader);
  if (faces->len == 0)
    dice_states_add (states, start + N_COUNTERS, 1);
  dice_states_add (&present, start, 1);

  for (guint i = 0; i < faces->len && !work->gave_up; i++)
    {
      const Face *face = &g_array_index (faces, Face, i);

      self.will_explode = i + 1 < end_of_exploding;
      self.will_hold = i + 1 < end_of_held;
      for (guint j = 0; j < present.n; j++)
        (face->explodes ? place_exploding_face : place_plain_face) (
            &self, dice_states_get (&present, j), face, present.chances[j]);
      self.chance_passed += face->explodes ? face->chance : 0;
      dice_states_replace (&present, &self.next);
    }
}

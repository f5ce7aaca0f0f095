#include "odds/dice-hand-modifiers.h"

#include "odds/dice-binomial.h"
#include "odds/dice-sum.h"

/* A die, told apart by whether it meets a condition. Each part's chances add up to 1. */
typedef struct
{
  DiceDist *met;
  DiceDist *unmet;
  double hit;
  double miss;
} Split;

/* A modifier at work on a kind of die. */
typedef struct
{
  DiceWork *work;
  const DiceModifier *modifier;
  const DiceFaces *faces;
  /* A new throw, whole and split. */
  DiceDist *fresh;
  Split next;
} Modifying;

/* Adds to @hands each hand that @batch can become. */
typedef void (*ModifyFunc) (const Modifying *self, const DiceBatch *batch, GPtrArray *hands);

static gboolean
meets (const Modifying *self, gint64 worth)
{
  return self->modifier->condition == NULL ||
         dice_condition_matches (self->modifier->condition, self->faces, worth);
}

/* The faces of @die for which meeting the condition is as @wanted, each @loss lower. */
static DiceDist *
select_faces (const Modifying *self, const DiceDist *die, gboolean wanted, int loss, double *chance)
{
  DiceTally tally = { self->work };

  *chance = 0;
  for (guint i = 0; i < die->n; i++)
    if (meets (self, die->masses[i].value.numerator) == wanted)
      *chance += die->masses[i].chance;
  for (guint i = 0; i < die->n; i++)
    if (meets (self, die->masses[i].value.numerator) == wanted)
      dice_tally_add (&tally, dice_number_whole (die->masses[i].value.numerator - loss),
                      die->masses[i].chance / *chance);
  return dice_tally_finish (&tally);
}

static Split
split_die (const Modifying *self, const DiceDist *die, int loss)
{
  Split split;

  split.met = select_faces (self, die, TRUE, loss, &split.hit);
  split.unmet = select_faces (self, die, FALSE, loss, &split.miss);
  return split;
}

static void
split_clear (Split *self)
{
  dice_dist_unref (self->met);
  dice_dist_unref (self->unmet);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Split, split_clear)

static DiceHand *
add_hand (const Modifying *self, GPtrArray *hands, double chance)
{
  DiceHand *hand = dice_hand_new (self->work, chance);

  g_ptr_array_add (hands, hand);
  return hand;
}

/* @batch becomes as many dice, of which those that meet the condition are worth @changed. */
static void
change_worth (const Modifying *self,
              const DiceBatch *batch,
              const Split *split,
              const DiceDist *changed,
              GPtrArray *hands)
{
  DiceTally tally = { self->work };
  g_autoptr (DiceDist) worth = NULL;

  dice_tally_mix (&tally, split->unmet, split->miss);
  dice_tally_mix (&tally, changed, split->hit);
  worth = dice_tally_finish (&tally);
  dice_hand_add (self->work, add_hand (self, hands, 1), batch->count, worth);
}

static DiceNumber
clamp_worth (DiceNumber worth, gconstpointer modifier)
{
  return dice_number_whole (dice_modifier_clamp (modifier, worth.numerator));
}

static void
clamp (const Modifying *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_autoptr (DiceDist) worth =
      dice_dist_map (self->work, batch->worth, clamp_worth, self->modifier);

  dice_hand_add (self->work, add_hand (self, hands, 1), batch->count, worth);
}

static void
reroll (const Modifying *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_auto (Split) first = split_die (self, batch->worth, 0);
  gboolean once = dice_modifier_is (self->modifier, DICE_TRAIT_ONCE);

  change_worth (self, batch, &first, once ? self->fresh : self->next.unmet, hands);
}

/* Whether an explosion that goes on with @chance is still worth following. */
static gboolean
follow_tail (DiceWork *work, double chance)
{
  if (chance > 0 && chance < DICE_TAIL)
    work->cut_tail = TRUE;
  return chance >= DICE_TAIL && !work->gave_up;
}

static void
compound (const Modifying *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_auto (Split) first = split_die (self, batch->worth, 0);
  g_autoptr (DiceDist) so_far = dice_dist_ref (first.met);
  g_autoptr (DiceDist) before_last = NULL;
  g_autoptr (DiceDist) exploded = NULL;
  DiceTally tally = { self->work };
  double chance = 1;

  while (follow_tail (self->work, first.hit * chance))
    {
      dice_tally_mix (&tally, so_far, chance * self->next.miss);
      dice_dist_replace (&so_far, dice_sum_two (self->work, so_far, self->next.met));
      chance *= self->next.hit;
    }

  before_last = dice_tally_finish (&tally);
  exploded = dice_sum_two (self->work, before_last, self->next.unmet);
  change_worth (self, batch, &first, exploded, hands);
}

/* Adds @hand with the dice of @n_chains throws that explode for as long as they can. Each chain
 * ends in one die that does not explode, and only the number of the others is open. */
static void
add_chains (const Modifying *self, const DiceHand *hand, gint64 n_chains, GPtrArray *hands)
{
  DiceBinomial more = dice_binomial_start_endless (n_chains, self->next.hit, self->next.miss);

  for (; follow_tail (self->work, hand->chance * dice_binomial_bound_rest (&more));
       dice_binomial_next (self->work, &more))
    if (dice_work_follows (self->work, more.chance))
      {
        DiceHand *longer = dice_hand_copy (self->work, hand, more.chance);

        dice_hand_add (self->work, longer, more.n_hits, self->next.met);
        dice_hand_add (self->work, longer, n_chains, self->next.unmet);
        g_ptr_array_add (hands, longer);
      }
}

static void
explode (const Modifying *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_auto (Split) first = split_die (self, batch->worth, 0);
  DiceBinomial hits = dice_binomial_start (batch->count, first.hit, first.miss);

  /* The usual case, which needs far fewer hands: the first throw is like the rest of its chain. */
  if (!dice_modifier_is (self->modifier, DICE_TRAIT_ONCE | DICE_TRAIT_PENETRATES) &&
      dice_dist_equal (batch->worth, self->fresh))
    {
      g_autoptr (DiceHand) empty = dice_hand_new (self->work, 1);

      add_chains (self, empty, batch->count, hands);
      return;
    }

  for (; hits.n_hits <= batch->count && !self->work->gave_up;
       dice_binomial_next (self->work, &hits))
    if (dice_work_follows (self->work, hits.chance))
      {
        g_autoptr (DiceHand) hand = dice_hand_new (self->work, hits.chance);

        dice_hand_add (self->work, hand, batch->count - hits.n_hits, first.unmet);
        dice_hand_add (self->work, hand, hits.n_hits, first.met);
        if (dice_modifier_is (self->modifier, DICE_TRAIT_ONCE))
          {
            dice_hand_add (self->work, hand, hits.n_hits, self->fresh);
            g_ptr_array_add (hands, g_steal_pointer (&hand));
          }
        else
          add_chains (self, hand, hits.n_hits, hands);
      }
}

/* Maps a GBytes of sorted worths to the chance that the dice so far are those. */
static GHashTable *
new_table_of_worths (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                g_free);
}

static void
add_worths (DiceWork *work, GHashTable *table, GBytes *earlier, gint64 worth, double chance)
{
  gsize size, i;
  const gint64 *before = g_bytes_get_data (earlier, &size);
  gint64 *after = g_malloc (size + sizeof (gint64));
  g_autoptr (GBytes) key = NULL;
  double *sum;

  dice_work_spend (work, 3 * DICE_COST_ALLOCATION + 4 * (double) size);
  for (i = size / sizeof (gint64); i > 0 && before[i - 1] > worth; i--)
    after[i] = before[i - 1];
  after[i] = worth;
  for (; i > 0; i--)
    after[i - 1] = before[i - 1];

  key = g_bytes_new_take (after, size + sizeof (gint64));
  sum = g_hash_table_lookup (table, key);
  if (sum == NULL)
    g_hash_table_insert (table, g_steal_pointer (&key), g_memdup2 (&chance, sizeof chance));
  else
    *sum += chance;
}

static gboolean
is_repeat (const Modifying *self, GBytes *earlier, const DiceMass *mass)
{
  gsize size;
  const gint64 *worths = g_bytes_get_data (earlier, &size);

  dice_work_spend (self->work, DICE_COST_OUTCOME + (double) size);
  for (gsize i = 0; i < size / sizeof (gint64); i++)
    if (worths[i] == mass->value.numerator)
      return meets (self, worths[i]);
  return FALSE;
}

/* Adds to @table every way that one more die of @worth can follow the @earlier ones. */
static void
add_unique_die (const Modifying *self,
                const DiceDist *worth,
                GBytes *earlier,
                double chance,
                GHashTable *table)
{
  gboolean once = dice_modifier_is (self->modifier, DICE_TRAIT_ONCE);
  const DiceMass *fresh = self->fresh->masses;
  double repeats = 0, stays = 0;

  for (guint i = 0; i < worth->n && !self->work->gave_up; i++)
    if (is_repeat (self, earlier, &worth->masses[i]))
      repeats += worth->masses[i].chance;
    else
      add_worths (self->work, table, earlier, worth->masses[i].value.numerator,
                  chance * worth->masses[i].chance);
  if (repeats == 0)
    return;

  for (guint i = 0; i < self->fresh->n && !self->work->gave_up; i++)
    if (once || !is_repeat (self, earlier, &fresh[i]))
      stays += fresh[i].chance;
  if (stays == 0)
    self->work->can_fail = TRUE;
  for (guint i = 0; i < self->fresh->n && !self->work->gave_up; i++)
    if (once || !is_repeat (self, earlier, &fresh[i]))
      add_worths (self->work, table, earlier, fresh[i].value.numerator,
                  chance * repeats * fresh[i].chance / stays);
}

static void
add_hand_of_worths (const Modifying *self, GBytes *worths, double chance, GPtrArray *hands)
{
  DiceHand *hand = add_hand (self, hands, chance);
  gsize size;
  const gint64 *values = g_bytes_get_data (worths, &size);

  for (gsize i = 0; i < size / sizeof (gint64); i++)
    {
      g_autoptr (DiceDist) worth = dice_dist_new_point (self->work, dice_number_whole (values[i]));

      dice_hand_add (self->work, hand, 1, worth);
    }
}

/* Whether the dice are drawn like the balls of a lottery, and nothing changes them before they are
 * ranked. */
static gboolean
is_lottery (const Modifying *self, const DiceBatch *batch)
{
  const DiceModifier *next = dice_modifier_find (self->modifier->next, ~DICE_TRAITS_LAST);

  return !dice_modifier_is (self->modifier, DICE_TRAIT_ONCE) && self->modifier->condition == NULL &&
         (next == NULL || dice_modifier_is (next, DICE_TRAITS_SELECT)) &&
         dice_faces_count_distinct (self->faces) == self->faces->n_faces &&
         batch->count <= self->faces->n_faces && dice_dist_equal (batch->worth, self->fresh);
}

static void
make_unique (const Modifying *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_autoptr (GHashTable) table = new_table_of_worths ();
  gpointer worths, chance;
  GHashTableIter iter;

  if (is_lottery (self, batch))
    {
      dice_hand_add_batch (self->work, add_hand (self, hands, 1),
                           (DiceBatch){ batch->count, batch->worth, .is_distinct = TRUE });
      return;
    }

  g_hash_table_insert (table, g_bytes_new (NULL, 0), g_memdup2 (&(double){ 1 }, sizeof (double)));
  for (gint64 i = 0; i < batch->count && dice_work_spend (self->work, DICE_COST_ALLOCATION); i++)
    {
      g_autoptr (GHashTable) earlier = table;

      table = new_table_of_worths ();
      g_hash_table_iter_init (&iter, earlier);
      while (g_hash_table_iter_next (&iter, &worths, &chance) && !self->work->gave_up)
        if (dice_work_follows (self->work, *(double *) chance))
          add_unique_die (self, batch->worth, worths, *(double *) chance, table);
    }

  g_hash_table_iter_init (&iter, table);
  while (g_hash_table_iter_next (&iter, &worths, &chance) && !self->work->gave_up)
    add_hand_of_worths (self, worths, *(double *) chance, hands);
}

/* Keeps, drops and counts are worked out when a hand is added up. Marks and sorting change no
 * total. Any other modifier without a row makes the odds an estimate. */
static const ModifyFunc modify_funcs[DICE_N_MODIFIERS] = {
  [DICE_MODIFIER_EXPLODE] = explode,
  [DICE_MODIFIER_EXPLODE_ONCE] = explode,
  [DICE_MODIFIER_PENETRATE] = explode,
  [DICE_MODIFIER_COMPOUND] = compound,
  [DICE_MODIFIER_COMPOUND_PENETRATE] = compound,
  [DICE_MODIFIER_REROLL] = reroll,
  [DICE_MODIFIER_REROLL_ONCE] = reroll,
  [DICE_MODIFIER_UNIQUE] = make_unique,
  [DICE_MODIFIER_UNIQUE_ONCE] = make_unique,
  [DICE_MODIFIER_MINIMUM] = clamp,
  [DICE_MODIFIER_MAXIMUM] = clamp,
};

static void
modify_hand (const Modifying *self, const DiceHand *hand, GPtrArray *hands)
{
  ModifyFunc modify = modify_funcs[self->modifier->kind];
  g_autoptr (GPtrArray) results = dice_hands_new (dice_hand_new (self->work, hand->chance));

  /* Which die repeats which depends on their order, and a hand of several batches has lost it. */
  if (modify == NULL ||
      (dice_modifier_is (self->modifier, DICE_TRAIT_UNIQUE) && hand->batches->len > 1))
    {
      self->work->gave_up = TRUE;
      return;
    }

  for (guint i = 0; i < hand->batches->len && !self->work->gave_up; i++)
    {
      g_autoptr (GPtrArray) ways = dice_hands_new (NULL);

      modify (self, dice_hand_get (hand, i), ways);
      dice_hands_join (self->work, &results, ways);
    }
  g_ptr_array_extend_and_steal (hands, g_steal_pointer (&results));
}

static void
apply_modifier (DiceWork *work,
                const DiceModifier *modifier,
                const DiceFaces *faces,
                GPtrArray **hands)
{
  g_autoptr (GPtrArray) before = *hands;
  g_autoptr (DiceDist) fresh = dice_dist_new_die (work, faces);
  Modifying self = { work, modifier, faces, fresh };

  self.next = split_die (&self, fresh, dice_modifier_is (modifier, DICE_TRAIT_PENETRATES));
  *hands = dice_hands_new (NULL);
  for (guint i = 0; i < before->len && !work->gave_up; i++)
    modify_hand (&self, before->pdata[i], *hands);
  split_clear (&self.next);
}

GPtrArray *
dice_hands_modify (DiceWork *work,
                   gint64 count,
                   DiceDist *worth,
                   const DiceFaces *faces,
                   const DiceModifier *first,
                   const DiceModifier *end)
{
  GPtrArray *hands = dice_hands_new (dice_hand_new (work, 1));

  dice_hand_add (work, hands->pdata[0], count, worth);
  for (const DiceModifier *each = first; each != end && !work->gave_up; each = each->next)
    if (!dice_modifier_is (each, DICE_TRAITS_LAST))
      apply_modifier (work, each, faces, &hands);
  return hands;
}

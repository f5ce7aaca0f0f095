/* Applies modifiers to distributions instead of thrown dice. A reroll changes the distribution
 * of each die; an explosion splits a hand into one for each number of extra dice. */

#include "odds/dice-hand-modifiers.h"

#include "odds/dice-binomial.h"
#include "odds/dice-listing.h"
#include "odds/dice-sum.h"

/* A die, told apart by whether it meets a condition. Each part's chances add up to 1. */
typedef struct
{
  DiceDist *met;
  DiceDist *unmet;
  double hit;
  double miss;
} Split;

/* One modifier being applied to one kind of die. The functions below append to `hands` each hand
 * that a batch, or a whole hand, can become. */
typedef struct
{
  DiceWork *work;
  const DiceModifier *modifier;
  const DiceFaces *faces;
  /* Whether no modifier will change the hands after this one. */
  gboolean is_last;
  /* A new throw, whole and split. */
  DiceDist *fresh;
  Split next;
} Pass;

static gboolean
meets (const Pass *self, gint64 value)
{
  return self->modifier->condition == NULL ||
         dice_condition_matches (self->modifier->condition, self->faces, value);
}

/* The faces of @die that meet the condition, or without @wanted those that do not, less @loss. */
static DiceDist *
select_faces (const Pass *self, const DiceDist *die, gboolean wanted, int loss, double *chance)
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
split_die (const Pass *self, const DiceDist *die, int loss)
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
add_hand (const Pass *self, GPtrArray *hands, double chance)
{
  DiceHand *hand = dice_hand_new (self->work, chance);

  g_ptr_array_add (hands, hand);
  return hand;
}

/* @batch becomes as many dice, of which those that meet the condition take a value from @changed.
 */
static void
change_value (const Pass *self,
              const DiceBatch *batch,
              const Split *split,
              const DiceDist *changed,
              GPtrArray *hands)
{
  DiceTally tally = { self->work };
  g_autoptr (DiceDist) value = NULL;

  dice_tally_mix (&tally, split->unmet, split->miss);
  dice_tally_mix (&tally, changed, split->hit);
  value = dice_tally_finish (&tally);
  dice_hand_add (self->work, add_hand (self, hands, 1), batch->count, value);
}

static DiceNumber
clamp_value (DiceNumber value, gconstpointer modifier)
{
  return dice_number_whole (dice_modifier_clamp (modifier, value.numerator));
}

static void
clamp (const Pass *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_autoptr (DiceDist) value =
      dice_dist_map (self->work, batch->value, clamp_value, self->modifier);

  dice_hand_add (self->work, add_hand (self, hands, 1), batch->count, value);
}

static void
reroll (const Pass *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_auto (Split) first = split_die (self, batch->value, 0);
  gboolean once = dice_modifier_is (self->modifier, DICE_TRAIT_ONCE);

  change_value (self, batch, &first, once ? self->fresh : self->next.unmet, hands);
}

/* Whether an explosion that goes on with @chance is likely enough to follow. So far it has at
 * least @count dice with values from @value. */
static gboolean
follow_tail (DiceWork *work, double chance, gint64 count, const DiceDist *value)
{
  if (chance > 0 && chance < DICE_TAIL)
    {
      double least = value->n > 0 ? (double) count * (double) value->masses[0].value.numerator : 0;

      work->least_cut = work->cut_tail ? MIN (work->least_cut, least) : least;
      work->cut_tail = TRUE;
    }
  return chance >= DICE_TAIL && !work->gave_up;
}

static void
compound (const Pass *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_auto (Split) first = split_die (self, batch->value, 0);
  g_autoptr (DiceDist) so_far = dice_dist_ref (first.met);
  g_autoptr (DiceDist) before_last = NULL;
  g_autoptr (DiceDist) exploded = NULL;
  DiceTally tally = { self->work };
  double chance = 1;

  while (follow_tail (self->work, first.hit * chance, 1, so_far))
    {
      dice_tally_mix (&tally, so_far, chance * self->next.miss);
      dice_dist_replace (&so_far, dice_sum_two (self->work, so_far, self->next.met));
      chance *= self->next.hit;
    }

  before_last = dice_tally_finish (&tally);
  exploded = dice_sum_two (self->work, before_last, self->next.unmet);
  change_value (self, batch, &first, exploded, hands);
}

/* Adds @hand with the dice of @n_chains throws that explode for as long as they can. Each chain
 * ends in one die that does not explode, so only the number of exploding dice varies. */
static void
add_chains (const Pass *self, const DiceHand *hand, gint64 n_chains, GPtrArray *hands)
{
  DiceBinomial more = dice_binomial_start_endless (n_chains, self->next.hit, self->next.miss);

  for (; follow_tail (self->work, hand->chance * dice_binomial_bound_rest (&more), more.n_hits,
                      self->next.met);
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
explode (const Pass *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_auto (Split) first = split_die (self, batch->value, 0);
  DiceBinomial hits = dice_binomial_start (batch->count, first.hit, first.miss);

  /* The usual case, which needs far fewer hands: the first throw is like the rest of its chain. */
  if (!dice_modifier_is (self->modifier, DICE_TRAIT_ONCE | DICE_TRAIT_PENETRATES) &&
      dice_dist_equal (batch->value, self->fresh))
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

/* A die of a batch that `u` or `uo` is about to look at. */
typedef struct
{
  const Pass *pass;
  const DiceDist *value;
} UniqueDie;

/* The faces of @die that stay, because they repeat none of the @earlier values or may do so.
 * Sets @repeats to the chance of the others. */
static DiceDist *
leave_out_repeats (const Pass *self,
                   const DiceDist *die,
                   const gint64 *earlier,
                   gsize n_earlier,
                   double *repeats)
{
  DiceTally tally = { self->work };
  gsize next = 0;

  *repeats = 0;
  dice_work_spend (self->work, (double) n_earlier);
  for (guint i = 0; i < die->n; i++)
    {
      gint64 value = die->masses[i].value.numerator;

      while (next < n_earlier && earlier[next] < value)
        next++;
      if (next < n_earlier && earlier[next] == value && meets (self, value))
        *repeats += die->masses[i].chance;
      else
        dice_tally_add (&tally, die->masses[i].value, die->masses[i].chance);
    }
  return dice_tally_finish (&tally);
}

static DiceDist *
throw_unique_die (const gint64 *earlier, gsize n_earlier, gconstpointer user_data)
{
  const UniqueDie *die = user_data;
  const Pass *self = die->pass;
  gsize n_avoided = dice_modifier_is (self->modifier, DICE_TRAIT_ONCE) ? 0 : n_earlier;
  double repeats, unused;
  g_autoptr (DiceDist) stays = leave_out_repeats (self, die->value, earlier, n_earlier, &repeats);
  g_autoptr (DiceDist) again = leave_out_repeats (self, self->fresh, earlier, n_avoided, &unused);
  DiceTally tally = { self->work };

  dice_tally_mix (&tally, stays, 1);
  if (again->n > 0)
    dice_tally_mix (&tally, again, repeats / dice_dist_total (again));
  else if (repeats > 0)
    self->work->can_fail = TRUE;
  return dice_tally_finish (&tally);
}

/* Whether the dice are drawn like the balls of a lottery, and nothing changes them before they are
 * added up. */
static gboolean
is_lottery (const Pass *self, const DiceBatch *batch)
{
  return self->is_last && !dice_modifier_is (self->modifier, DICE_TRAIT_ONCE) &&
         self->modifier->condition == NULL &&
         dice_faces_count_distinct (self->faces) == self->faces->n_faces &&
         batch->count <= self->faces->n_faces && dice_dist_equal (batch->value, self->fresh);
}

static void
make_unique (const Pass *self, const DiceBatch *batch, GPtrArray *hands)
{
  g_autoptr (DiceListing) listing = NULL;

  if (is_lottery (self, batch))
    {
      dice_hand_add_batch (self->work, add_hand (self, hands, 1),
                           (DiceBatch){ batch->count, batch->value, .is_distinct = TRUE });
      return;
    }

  listing = dice_listing_new (self->work);
  dice_listing_add_dice (listing, batch->count, throw_unique_die,
                         &(UniqueDie){ self, batch->value });
  dice_listing_to_hands (listing, 1, hands);
}

static DiceDist *
throw_plain_die (const gint64 *earlier, gsize n_earlier, gconstpointer value)
{
  return dice_dist_ref ((DiceDist *) value);
}

/* Only for a keep or drop whose dice are compared again later: dice_rank() does the last ones. */
static void
select_by_listing (const Pass *self, const DiceHand *hand, GPtrArray *hands)
{
  g_autoptr (DiceListing) listing = dice_listing_new (self->work);

  for (guint i = 0; i < hand->batches->len; i++)
    dice_listing_add_dice (listing, dice_hand_get (hand, i)->count, throw_plain_die,
                           dice_hand_get (hand, i)->value);
  dice_listing_keep (listing, dice_modifier_n_kept (self->modifier, dice_hand_count (hand)),
                     dice_modifier_keeps_highest (self->modifier));
  dice_listing_to_hands (listing, hand->chance, hands);
}

/* Counts are worked out when a hand is added up, and marks and sorting change no total. Any other
 * modifier without a row makes the odds an estimate. */
static const struct
{
  void (*batch) (const Pass *self, const DiceBatch *batch, GPtrArray *hands);
  void (*hand) (const Pass *self, const DiceHand *hand, GPtrArray *hands);
} rules[DICE_N_MODIFIERS] = {
  [DICE_MODIFIER_EXPLODE] = { explode },
  [DICE_MODIFIER_EXPLODE_ONCE] = { explode },
  [DICE_MODIFIER_PENETRATE] = { explode },
  [DICE_MODIFIER_COMPOUND] = { compound },
  [DICE_MODIFIER_COMPOUND_PENETRATE] = { compound },
  [DICE_MODIFIER_REROLL] = { reroll },
  [DICE_MODIFIER_REROLL_ONCE] = { reroll },
  [DICE_MODIFIER_UNIQUE] = { make_unique },
  [DICE_MODIFIER_UNIQUE_ONCE] = { make_unique },
  [DICE_MODIFIER_KEEP_HIGHEST] = { .hand = select_by_listing },
  [DICE_MODIFIER_KEEP_LOWEST] = { .hand = select_by_listing },
  [DICE_MODIFIER_DROP_HIGHEST] = { .hand = select_by_listing },
  [DICE_MODIFIER_DROP_LOWEST] = { .hand = select_by_listing },
  [DICE_MODIFIER_MINIMUM] = { clamp },
  [DICE_MODIFIER_MAXIMUM] = { clamp },
};

static void
modify_each_batch (const Pass *self, const DiceHand *hand, GPtrArray *hands)
{
  g_autoptr (GPtrArray) results = dice_hands_new (dice_hand_new (self->work, hand->chance));

  for (guint i = 0; i < hand->batches->len && !self->work->gave_up; i++)
    {
      g_autoptr (GPtrArray) ways = dice_hands_new (NULL);

      rules[self->modifier->kind].batch (self, dice_hand_get (hand, i), ways);
      dice_hands_join (self->work, &results, ways);
    }
  g_ptr_array_extend_and_steal (hands, g_steal_pointer (&results));
}

static void
modify_hand (const Pass *self, const DiceHand *hand, GPtrArray *hands)
{
  /* Which die repeats which depends on their order, and a hand of several batches has lost it. */
  gboolean needs_order =
      dice_modifier_is (self->modifier, DICE_TRAIT_UNIQUE) && hand->batches->len > 1;

  if (rules[self->modifier->kind].hand != NULL)
    rules[self->modifier->kind].hand (self, hand, hands);
  else if (rules[self->modifier->kind].batch != NULL && !needs_order)
    modify_each_batch (self, hand, hands);
  else
    self->work->gave_up = TRUE;
}

static void
apply_modifier (Pass *self, GPtrArray **hands)
{
  g_autoptr (GPtrArray) before = *hands;
  g_autoptr (DiceDist) fresh = dice_dist_new_die (self->work, self->faces);
  g_auto (Split) next =
      split_die (self, fresh, dice_modifier_is (self->modifier, DICE_TRAIT_PENETRATES));

  self->fresh = fresh;
  self->next = next;
  *hands = dice_hands_new (NULL);
  for (guint i = 0; i < before->len && !self->work->gave_up; i++)
    modify_hand (self, before->pdata[i], *hands);
}

GPtrArray *
dice_hands_modify (DiceWork *work,
                   gint64 count,
                   DiceDist *value,
                   const DiceFaces *faces,
                   const DiceModifier *first,
                   const DiceModifier *end)
{
  GPtrArray *hands = dice_hands_new (dice_hand_new (work, 1));

  dice_hand_add (work, hands->pdata[0], count, value);
  for (const DiceModifier *each = first; each != end && !work->gave_up; each = each->next)
    if (!dice_modifier_is (each, DICE_TRAITS_LAST))
      {
        Pass self = { work, each, faces,
                      dice_modifier_find (each->next, ~DICE_TRAITS_LAST) == end };

        apply_modifier (&self, &hands);
      }
  return hands;
}

#include "rules/dice-slot-range.h"

#include "odds/dice-range.h"
#include "rules/dice-reader.h"
#include "tree/dice-change.h"

#include <math.h>

static DiceInterval
point (double value)
{
  return dice_interval_whole (value, value);
}

static DiceInterval
multiply (DiceInterval a, DiceInterval b)
{
  return dice_interval_apply (DICE_OPERATOR_MULTIPLY, a, b);
}

/* @missing stands for no expression. */
static DiceInterval
find_range (const DiceExpr *expr, const DiceInterval *slots, double missing)
{
  DiceInterval a, b;

  if (expr == NULL)
    return point (missing);
  if (expr->kind == DICE_EXPR_CONSTANT)
    return point ((double) expr->value);
  if (expr->kind == DICE_EXPR_SLOT)
    return slots[expr->value];

  a = find_range (expr->operands[0], slots, 0);
  b = find_range (expr->operands[1], slots, 0);
  switch (expr->kind)
    {
    case DICE_EXPR_ARITHMETIC:
      return dice_interval_apply (expr->op, a, b);
    case DICE_EXPR_COMPARE:
      return dice_interval_compare (expr->compare, a, b);
    case DICE_EXPR_ABS:
      return dice_interval_whole (MAX (0, MAX (a.low, -a.high)), MAX (a.high, -a.low));
    case DICE_EXPR_MIN:
      return dice_interval_whole (MIN (a.low, b.low), MIN (a.high, b.high));
    case DICE_EXPR_MAX:
      return dice_interval_whole (MAX (a.low, b.low), MAX (a.high, b.high));
    default:
      return dice_interval_union (a.high > 0 ? b : dice_interval_empty (),
                                  a.low <= 0 ? find_range (expr->operands[2], slots, 0)
                                             : dice_interval_empty ());
    }
}

/* How many dice a pool keeps, and the value of each. A throw of notation is one die. */
typedef struct
{
  DiceInterval count;
  DiceInterval value;
} PoolRange;

static DiceInterval
find_notation_range (const DiceCall *call, const DicePoolRule *pool, const DiceInterval *slots)
{
  const DiceNode *node = call->arguments[pool->input].node;
  DiceInterval range = dice_range_of (node);

  if (find_range (pool->doubled, slots, 0).high > 0)
    {
      g_autoptr (DiceArena) arena = dice_arena_new ();
      DiceNode *doubled = dice_node_with_double_dice (node, arena);

      if (doubled != NULL)
        range = dice_interval_union (range, dice_range_of (doubled));
    }
  return dice_interval_floor (range);
}

static void
apply_modifier (PoolRange *range, const DiceModifierRule *rule, const DiceInterval *slots)
{
  DiceTraits traits = dice_modifier_table[rule->kind].traits;
  DiceInterval operand = find_range (rule->test.operand, slots, 1);

  if ((traits & DICE_TRAIT_PENETRATES) != 0)
    range->value.low--;

  if ((traits & DICE_TRAIT_COMPOUNDS) != 0)
    range->value = multiply (range->value, dice_interval_whole (1, INFINITY));
  else if ((traits & DICE_TRAIT_EXPLODES) != 0 && range->count.high > 0)
    range->count.high = INFINITY;
  else if ((traits & DICE_TRAIT_CLAMPS) != 0)
    range->value = dice_interval_union (range->value, operand);
  else if ((traits & DICE_TRAIT_KEEPS) != 0)
    range->count = dice_interval_whole (MIN (range->count.low, MAX (operand.low, 0)),
                                        MIN (range->count.high, MAX (operand.high, 0)));
  else if ((traits & DICE_TRAIT_DROPS) != 0)
    range->count.low = MAX (range->count.low - operand.high, 0);
}

static PoolRange
find_pool_range (const DiceCall *call, const DicePoolRule *pool, const DiceInterval *slots)
{
  DiceInterval count =
      multiply (find_range (pool->count, slots, 1), find_range (pool->condition, slots, 1));
  PoolRange range = {
    dice_interval_whole (MAX (count.low, 0), MAX (count.high, 0)),
    dice_interval_whole ((double) pool->faces.low, (double) pool->faces.high),
  };

  if (pool->input >= 0)
    range.value = find_notation_range (call, pool, slots);
  else if (pool->sides != NULL)
    range.value = dice_interval_whole (1, MAX (find_range (pool->sides, slots, 1).high, 1));
  for (guint i = 0; i < pool->n_modifiers; i++)
    apply_modifier (&range, &pool->modifiers[i], slots);
  return range;
}

static DiceInterval
find_tally_range (const DiceReader *reader, const DiceSymbolDie *die)
{
  DiceReading reading = { reader, .die = die };
  DiceInterval range = dice_interval_empty ();

  for (guint face = 1; face <= die->n_faces; face++)
    range = dice_interval_union (range, point ((double) dice_reading_step (&reading, 0, face, 1)));
  return range;
}

static DiceInterval
find_reading_range (const DiceReader *reader, const DicePoolRule *pool, PoolRange range)
{
  DiceInterval or_nothing = dice_interval_union (range.value, point (0));

  if (range.count.high == 0)
    return point (0);

  switch (reader->kind)
    {
    case DICE_READER_SUM:
      return multiply (range.count, reader->test.operand != NULL ? or_nothing : range.value);
    case DICE_READER_TALLY:
      return multiply (range.count, find_tally_range (reader, pool->die));
    case DICE_READER_HIGHEST:
    case DICE_READER_LOWEST:
    case DICE_READER_NTH:
      return reader->test.operand != NULL || range.count.low == 0 ? or_nothing : range.value;
    default:
      return dice_interval_whole (0, range.count.high);
    }
}

static DiceInterval
find_reader_range (const DiceCall *call, const DiceReader *reader, const DiceInterval *slots)
{
  const DiceProgram *program = call->rule->program;
  gboolean adds_up = reader->kind <= DICE_READER_TALLY;
  DiceInterval range = adds_up ? point (0) : dice_interval_empty ();

  for (guint i = 0; i < program->n_pools; i++)
    if (dice_pool_set_has (reader->pools, i))
      {
        const DicePoolRule *pool = &program->pools[i];
        DiceInterval part = find_reading_range (reader, pool, find_pool_range (call, pool, slots));

        range = adds_up ? dice_interval_apply (DICE_OPERATOR_ADD, range, part)
                        : dice_interval_union (range, part);
      }
  return range;
}

void
dice_call_find_ranges (const DiceCall *call, DiceInterval *ranges)
{
  const DiceProgram *program = call->rule->program;
  DiceMachine machine;

  dice_machine_init (&machine, call);
  for (guint i = 0; i < program->n_slots; i++)
    {
      const DiceSlot *slot = &program->slots[i];

      if (slot->stage == 0)
        ranges[i] = point ((double) machine.slots[i]);
      else if (slot->kind == DICE_SLOT_READER)
        ranges[i] = find_reader_range (call, slot->reader, ranges);
      else
        ranges[i] = find_range (slot->expr, ranges, 0);
    }
}

#pragma once

#include "rules/dice-call.h"

G_BEGIN_DECLS

/* What a rule does: the inside of this folder.
 *
 * Every name and every reader has a slot that holds one whole number. Pools are thrown in order,
 * and a slot's stage is the number of pools that must be thrown before it is known. */

#define DICE_RULE_MAX_SLOTS 256
#define DICE_RULE_MAX_POOLS 32
#define DICE_RULE_MAX_MODIFIERS 4
/* Verdicts, flags, values, actions, marks and choices, each; also symbols and symbol dice. */
#define DICE_RULE_MAX_ITEMS 64
/* First dice in a pool, or throws of one notation. */
#define DICE_RULE_MAX_DICE 10000

/* How the ids in a result's `memory` start. Those without a prefix are the rule's own names. */
#define DICE_MEMORY_USED "used."
#define DICE_MEMORY_PARENT "parent."
#define DICE_MEMORY_ALLOWED "allowed."

typedef enum
{
  DICE_TYPE_OF_NUMBER,
  DICE_TYPE_OF_TRUTH,
  /* A name of the parent, which may be defined further down. */
  DICE_TYPE_OF_EITHER,
} DiceExprType;

typedef enum
{
  DICE_EXPR_CONSTANT,
  DICE_EXPR_SLOT,
  DICE_EXPR_ARITHMETIC,
  DICE_EXPR_COMPARE,
  DICE_EXPR_ABS,
  DICE_EXPR_MIN,
  DICE_EXPR_MAX,
  /* Also `and`, `or` and `not`. */
  DICE_EXPR_IF,
} DiceExprKind;

typedef struct _DiceExpr DiceExpr;

struct _DiceExpr
{
  DiceExprKind kind;
  DiceExprType type;
  DiceOperator op;
  DiceCompare compare;
  /* The constant, or the index of the slot. */
  gint64 value;
  const DiceExpr *operands[3];
  guint stage;
  guint depth;
  /* The most steps that it takes. */
  guint size;
};

/* What a die is held against: `>=6`. With no operand, every die passes. */
typedef struct
{
  DiceCompare compare;
  const DiceExpr *operand;
} DiceTest;

/* A bit for each of the rule's pools. */
typedef guint32 DicePoolSet;

static inline gboolean
dice_pool_set_has (DicePoolSet set, guint pool)
{
  return (set >> pool & 1) != 0;
}

typedef enum
{
  /* These can span several pools. */
  DICE_READER_COUNT,
  DICE_READER_SUM,
  DICE_READER_TALLY,
  DICE_READER_HIGHEST,
  DICE_READER_LOWEST,
  /* These depend on the order or the grouping of one pool's dice. */
  DICE_READER_NTH,
  DICE_READER_SETS,
  DICE_READER_LARGEST_SET,
  DICE_READER_LONGEST_RUN,
} DiceReaderKind;

typedef struct
{
  /* The very pointer that the symbol has. */
  const char *id;
  int sign;
} DiceTallyTerm;

typedef struct
{
  DiceReaderKind kind;
  DicePoolSet pools;
  /* The operand is the n of `nth` and `sets`, which test nothing. */
  DiceTest test;
  const DiceTallyTerm *terms;
  guint n_terms;
} DiceReader;

typedef enum
{
  DICE_SLOT_INPUT,
  /* Its name is an id in the call's memory. */
  DICE_SLOT_MEMORY,
  DICE_SLOT_READER,
  DICE_SLOT_DEFINITION,
} DiceSlotKind;

typedef struct
{
  DiceSlotKind kind;
  /* Of a reader, its text. */
  const char *name;
  DiceExprType type;
  guint stage;
  guint input;
  const DiceExpr *expr;
  const DiceReader *reader;
  /* Whether `parent.` reads it, so that a result must keep it. */
  gboolean is_remembered;
} DiceSlot;

typedef struct
{
  DiceModifierKind kind;
  /* The operand is the amount of a keep, drop or clamp. NULL where nothing was written. */
  DiceTest test;
} DiceModifierRule;

/* A `dice` line. */
typedef struct
{
  const char *id;
  const char *caption;
  DiceColor color;
  /* NULL if it is always thrown. */
  const DiceExpr *condition;
  /* Of dice, or of throws of the notation. */
  const DiceExpr *count;

  /* The input whose notation it throws, or -1. */
  int input;
  const DiceExpr *doubled;

  /* NULL where `faces` has them. */
  const DiceExpr *sides;
  DiceFaces faces;
  const DiceSymbolDie *die;
  /* A keep or drop can only be the last. */
  DiceModifierRule modifiers[DICE_RULE_MAX_MODIFIERS];
  guint n_modifiers;
} DicePoolRule;

typedef struct
{
  DicePoolSet pools;
  /* 0 keeps the first die that passes, and drops the others. */
  DiceMarks marks;
  DiceTest test;
  const DiceExpr *condition;
} DiceMarkRule;

typedef struct
{
  const char *text;
  const DiceExpr *condition;
  /* Those that the text names. */
  const guint *slots;
  guint n_slots;
} DiceWhyRule;

/* Dice that an action throws again: those that pass every test. */
typedef struct
{
  DicePoolSet pools;
  const DiceTest *tests;
  guint n_tests;
} DiceRerollRule;

typedef struct
{
  /* Its ids in a result's memory. */
  const char *used_id;
  const char *allowed_id;
  const DiceExpr *condition;
  /* Why not, if the condition fails; or NULL. */
  const char *refusal;
  const DiceRerollRule *rerolls;
  guint n_rerolls;
  gint64 raises[DICE_RULE_MAX_INPUTS];
} DiceActionRule;

struct _DiceProgram
{
  const DiceSlot *slots;
  guint n_slots;
  const DicePoolRule *pools;
  guint n_pools;
  const DiceMarkRule *marks;
  guint n_marks;
  const DiceWhyRule *whys;
  guint n_whys;

  /* These match the arrays of the DiceRule. */
  const guint *value_slots;
  const guint *flag_slots;
  const DiceActionRule *actions;
  /* It holds the index of the verdict. */
  guint verdict_slot;

  /* The most steps that all of its expressions take. */
  guint size;
  /* Roughly the bytes of a stored DiceGameResult. */
  guint result_size;
};

/* The slots during one throw. */
typedef struct
{
  const DiceProgram *program;
  /* The first failure, after which values mean nothing. */
  DiceMathStatus status;
  gint64 slots[DICE_RULE_MAX_SLOTS];
} DiceMachine;

/* With all of stage 0 worked out. */
void dice_machine_init (DiceMachine *self, const DiceCall *call);
gint64 dice_machine_evaluate (DiceMachine *self, const DiceExpr *expr);
/* Works out the definitions of @stage, whose readers must be filled in. */
void dice_machine_run_stage (DiceMachine *self, guint stage);

/* TRUE for no @condition. */
gboolean dice_machine_holds (DiceMachine *self, const DiceExpr *condition);
gboolean dice_machine_passes (DiceMachine *self, const DiceTest *test, gint64 value);

G_END_DECLS

/* What an action allows and changes. The new result is thrown here from all of its faces. */

#include "calls.h"
#include "rules/dice-action.h"
#include "rules/dice-notation.h"
#include "tree/dice-format.h"

typedef struct
{
  DiceArena *arena;
  DiceCall call;
  /* Every result so far, since a call borrows from the last. */
  GPtrArray *results;
} Table;

static void
table_clear (Table *self)
{
  g_ptr_array_unref (self->results);
  dice_arena_unref (self->arena);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

static const DiceRollResult *
get_result (const Table *self)
{
  return &((Thrown *) self->results->pdata[self->results->len - 1])->result;
}

static void
throw_again (Table *self, const char *faces, const char *expected)
{
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (self->results, throw_call (&self->call, faces, &error));
  g_assert_no_error (error);
  assert_result (get_result (self), expected);
}

static Table
start (const char *line, const char *faces, const char *expected)
{
  Table self = { dice_arena_new (),
                 .results = g_ptr_array_new_with_free_func ((GDestroyNotify) thrown_free) };

  g_assert_true (read_call (&self.call, line, NULL, self.arena, NULL));
  throw_again (&self, faces, expected);
  return self;
}

/* The places of the dice that the rule's first action throws, as digits from 1; or its refusal. */
static void
assert_dice (const Table *self, const char *chosen, const char *expected)
{
  g_autoptr (GString) places = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) dice = NULL;
  guint indices[9];

  for (guint i = 0; chosen[i] != '\0'; i++)
    indices[i] = chosen[i] - '1';
  dice =
      dice_action_list_dice (&self->call, 0, get_result (self), indices, strlen (chosen), &error);
  if (dice == NULL)
    g_assert_error (error, DICE_ERROR, DICE_ERROR_IMPOSSIBLE);

  for (guint i = 0; dice != NULL && i < dice->len; i++)
    g_string_append_c (places, '1' + g_array_index (dice, guint, i));
  g_assert_cmpstr (dice != NULL ? places->str : error->message, ==, expected);
}

static void
act (Table *self, const char *faces, const char *expected)
{
  g_assert_true (dice_call_apply_action (&self->call, 0, get_result (self), self->arena, NULL));
  throw_again (self, faces, expected);
}

static gboolean
add (Table *self, const char *term)
{
  DiceParsedRoll roll;

  g_assert_true (dice_notation_parse (term, -1, self->arena, &roll, &(GError *){ NULL }));
  dice_call_continue (&self->call, get_result (self));
  return dice_call_add_bonus (&self->call, roll.root, self->arena, NULL);
}

static const char *
format_bonus (const Table *self)
{
  return dice_node_format ((DiceNode *) self->call.arguments[self->call.rule->bonus].node,
                           self->arena);
}

static void
test_chosen (void)
{
  g_auto (Table) vampire = start ("vampire(6, 2, 3)", "2,3,7,4,8,1", "verdict=bestial");
  g_auto (Table) yacht = start ("yacht", "2,2,3,5,6", "verdict=chance");

  assert_dice (&vampire, "3", "3");
  assert_dice (&vampire, "2121", "12");
  assert_dice (&vampire, "5", "“Willpower” cannot throw die 5 again.");
  assert_dice (&vampire, "9", "“Willpower” cannot throw die 9 again.");
  assert_dice (&vampire, "1234", "“Willpower” throws at most 3 dice again.");
  assert_dice (&vampire, "", "Choose the dice that “Willpower” throws again.");
  act (&vampire, "10,10,7,4,8,1", "verdict=critical total=6");
  assert_dice (&vampire, "4", "“Willpower” can be used only once on a roll.");

  assert_dice (&yacht, "12345", "12345");
  act (&yacht, "2,2,2,4,5", "verdict=three");
  dice_call_continue (&yacht.call, get_result (&yacht));
  throw_again (&yacht, "2,2,2,4,6", "verdict=three");
  act (&yacht, "2,2,2,4,4", "verdict=full_house");
  g_assert_cmpuint (dice_action_count_uses (&yacht.call, 0, get_result (&yacht)), ==, 2);
  assert_dice (&yacht, "1", "“Roll again” can be used only 2 times on a roll.");
}

static void
test_push (void)
{
  g_auto (Table) zero = start ("yearzero(3, 2, 1)", "1,6,3,1,4,1", "total=1");
  g_auto (Table) stuck = start ("yearzero(2, 0)", "1,6", "total=1");
  g_auto (Table) alien = start ("alien(3, 1)", "2,6,3,4", "total=1");
  g_auto (Table) panic = start ("alien(1, 1)", "2,1", "+panic");
  g_auto (Table) failed = start ("cthulhu(45, 1)", "70,80,3", "verdict=failure");
  g_auto (Table) passed = start ("cthulhu(45)", "30,3", "verdict=regular");
  g_auto (Table) demon = start ("dragonbane", "20", "verdict=demon");

  assert_dice (&zero, "", "345");
  assert_dice (&zero, "3", "“Push” takes no choice of dice.");
  assert_dice (&stuck, "", "There is no die that “Push” would throw again.");
  assert_dice (&alien, "", "134");
  act (&alien, "5,6,5,6,1", "total=2 +panic");
  assert_dice (&panic, "", "A roll that caused panic cannot be pushed.");
  assert_dice (&failed, "", "123");
  assert_dice (&passed, "", "Only a plain failure can be pushed.");
  assert_dice (&demon, "", "Only a plain failure can be pushed.");
  g_assert_false (dice_call_apply_action (&demon.call, 0, get_result (&demon), demon.arena, NULL));
}

static void
test_parent (void)
{
  g_auto (Table) glitch = start ("shadowrun(3)", "1,1,5", "total=1 +glitch");
  g_auto (Table) rerolled = start ("shadowrun(3)", "1,1,5", "total=1 +glitch");
  g_auto (Table) savage = start ("savage(8)", "5,2", "total=5");

  assert_dice (&glitch, "", "12");
  act (&glitch, "6,3,5", "total=2 +glitch");

  /* A plain reroll is no second chance. */
  dice_call_continue (&rerolled.call, get_result (&rerolled));
  throw_again (&rerolled, "6,3,5", "total=2");

  act (&savage, "2,3", "verdict=success total=5");
  g_assert_true (add (&savage, "3"));
  throw_again (&savage, "2,3", "verdict=raise total=8");
  act (&savage, "2,2", "total=8");
  act (&savage, "7,2", "total=10");
  act (&savage, "1,1", "verdict=critical_failure total=4");
  assert_dice (&savage, "", "A critical failure cannot be rolled again.");
}

static void
test_bonus (void)
{
  g_auto (Table) fate = start ("fate(1, 3)", "1,0,0,0", "total=2");
  g_auto (Table) cthulhu = start ("cthulhu", "30,3", "total=33");

  assert_dice (&fate, "", "");
  act (&fate, "1,0,0,0", "total=4");
  act (&fate, "1,0,0,0", "verdict=style total=6");
  g_assert_cmpstr (format_bonus (&fate), ==, "5");
  g_assert_true (add (&fate, "-7"));
  g_assert_cmpstr (format_bonus (&fate), ==, "-2");
  g_assert_true (add (&fate, "-(1d4+1)"));
  g_assert_cmpstr (format_bonus (&fate), ==, "-2-(1d4+1)");
  throw_again (&fate, "1,0,0,0,3", "total=-5");

  g_assert_false (add (&cthulhu, "1"));
}

static void
note_pool (const char *pool, guint repeat, gpointer text)
{
  g_string_append_printf (text, "%s%u ", pool, repeat);
}

static void
test_pool_func (void)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  DiceSource source;
  DiceEvaluation evaluation = { &source };
  DiceRollResult result = { 0 };
  DiceCall call;

  g_assert_true (read_call (&call, "wh40k(2, damage=1d3)", NULL, arena, NULL));
  dice_source_init_from_faces (&source, (gint64[]){ 6, 6, 6, 6, 1, 1, 2, 3 }, 8);
  dice_evaluation_begin_result (&evaluation, &result, NULL);
  g_assert_true (dice_call_throw (&call, &evaluation, arena, note_pool, text));
  g_assert_cmpstr (text->str, ==, "hit0 wound0 save0 damage0 damage1 ");
  dice_roll_result_clear (&result);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/actions/chosen", test_chosen);
  g_test_add_func ("/actions/push", test_push);
  g_test_add_func ("/actions/parent", test_parent);
  g_test_add_func ("/actions/bonus", test_bonus);
  g_test_add_func ("/actions/pool-func", test_pool_func);
  return g_test_run ();
}

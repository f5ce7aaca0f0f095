#pragma once

/* What holds for any text at all. The property tests and the fuzz target share it. */

#include "base/dice-limits.h"
#include "command/dice-amend.h"
#include "command/dice-rewrite.h"
#include "command/dice-throw.h"
#include "parse/dice-highlight.h"
#include "parse/dice-possible.h"
#include "roll/dice-evaluate.h"
#include "text/dice-breakdown.h"
#include "text/dice-reading.h"

#include <gio/gio.h>
#include <math.h>

/* Enough for any rule to show, and little enough to try thousands of lines a second. */
#define INVARIANT_STEPS 20000

static inline DiceLineOutcome *
roll_seeded (DiceCommand *line)
{
  DiceCost cost = { 0 };
  DiceSource source;

  for (guint i = 0; i < line->n_rolls; i++)
    dice_possible_roll (line->rolls[i].root, line->rolls[i].repeats, &cost, NULL);
  if (MAX (cost.steps, cost.throws) > INVARIANT_STEPS)
    return NULL;

  dice_source_init_from_seed (&source, 1);
  return dice_command_throw (dice_command_ref (line), NULL, &source, NULL);
}

static inline void
assert_same_results (const DiceLineOutcome *a, const DiceLineOutcome *b)
{
  g_assert_cmpuint (a->n_results, ==, b->n_results);
  for (const DiceRollResult *x = a->results, *y = b->results; x < a->results + a->n_results;
       x++, y++)
    {
      g_assert_cmpint (x->kind, ==, y->kind);
      g_assert_cmpfloat (x->total, ==, y->total);
      g_assert_cmpint (x->check.passed, ==, y->check.passed);
      g_assert_cmpuint (x->n_subtotals, ==, y->n_subtotals);
      g_assert_cmpmem (x->dice, sizeof (DiceDie) * x->n_dice, y->dice,
                       sizeof (DiceDie) * y->n_dice);
    }
}

/* Writing out `d6` and variables can take a line past a limit. */
static inline DiceCommand *
parse_spelling (const char *text, const char *spelling)
{
  g_autoptr (GError) error = NULL;
  DiceCommand *line = dice_command_resolve (spelling, -1, NULL, &error);

  if (line == NULL && error->code != DICE_ERROR_LIMIT)
    {
      g_printerr ("%s is spelt %s\n", text, spelling);
      g_assert_no_error (error);
    }
  return line;
}

static inline void
check_spelling_reads_back (const DiceCommand *line, const DiceLineOutcome *outcome)
{
  g_autofree char *expanded = dice_command_format (line);
  g_autoptr (DiceCommand) again = parse_spelling (line->text, expanded);
  g_autoptr (DiceLineOutcome) second = NULL;

  if (again == NULL)
    return;

  g_assert_cmpuint (again->n_rolls, ==, line->n_rolls);
  for (guint i = 0; i < line->n_rolls; i++)
    {
      g_assert_cmpstr (again->rolls[i].expression, ==, line->rolls[i].expression);
      g_assert_cmpint (again->rolls[i].kind, ==, line->rolls[i].kind);
    }

  if (outcome != NULL && (second = roll_seeded (again)) != NULL)
    assert_same_results (outcome, second);
}

static inline void
check_rewrites_parse (const DiceCommand *line)
{
  for (DiceRewrite rewrite = DICE_REWRITE_ADVANTAGE; rewrite <= DICE_REWRITE_CRITICAL; rewrite++)
    {
      g_autofree char *rewritten = dice_command_rewrite (line, rewrite);
      g_autoptr (DiceCommand) parsed =
          rewritten != NULL ? parse_spelling (line->text, rewritten) : NULL;

      g_assert_true (parsed == NULL || parsed->n_rolls <= line->n_rolls);
    }
}

static inline void
check_faces_replay (DiceCommand *line, const DiceLineOutcome *outcome)
{
  g_autoptr (GArray) faces = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLineOutcome) replayed = NULL;
  DiceSource source;

  for (const DiceRollResult *result = outcome->results;
       result < outcome->results + outcome->n_results; result++)
    for (guint p = 0; p < result->n_pools; p++)
      for (guint i = 0; i < dice_pool_count_throws (&result->pools[p]); i++)
        {
          gint64 face = dice_roll_result_get_throw (result, &result->pools[p], i);

          g_array_append_val (faces, face);
        }

  dice_source_init_from_faces (&source, (const gint64 *) faces->data, faces->len);
  replayed = dice_command_throw (dice_command_ref (line), NULL, &source, &error);
  g_assert_no_error (error);
  assert_same_results (outcome, replayed);
}

/* A pool's value is the sum of its kept dice, or their count. */
static inline void
check_pool_adds_up (const DiceRollResult *result, const DicePart *part)
{
  const DicePool *pool = &result->pools[part->pool];
  gint64 sum = 0, count = 0;

  for (guint i = pool->first_die; i < pool->first_die + pool->n_dice; i++)
    {
      DiceDie die = result->dice[i];

      sum += (die.marks & DICE_MARK_DROPPED) == 0 ? (gint64) die.value : 0;
      count += ((die.marks & DICE_MARK_SUCCESS) != 0) + ((die.marks & DICE_MARK_DOUBLE) != 0) -
               ((die.marks & DICE_MARK_FAILURE) != 0);
    }
  g_assert_cmpfloat (part->value, ==,
                     (double) (strpbrk (part->text, "<=>") != NULL && part->value == (double) count
                                   ? count
                                   : sum));
}

/* With each pool replaced by its value, the breakdown is arithmetic that gives the total. */
static inline void
check_breakdown_adds_up (const DiceRollResult *result)
{
  const DicePart *target = dice_roll_result_get_target (result);
  const DicePart *end = target != NULL ? target : result->parts + result->n_parts;
  g_autoptr (GString) sum = g_string_new ("0+(");
  g_autoptr (DiceCommand) line = NULL;

  for (const DicePart *part = result->parts; part < end; part += 1 + part->n_inner)
    {
      if (part->kind == DICE_PART_POOL)
        check_pool_adds_up (result, part);
      if (part->value != floor (part->value) || g_str_equal (part->text, "…"))
        return;

      if (part->kind == DICE_PART_TEXT)
        g_string_append (sum, part->text);
      else if (part->kind != DICE_PART_LABEL)
        g_string_append_printf (sum, "(%.0f)", part->value);
    }

  g_string_append_c (sum, ')');
  line = parse_spelling (result->expression, sum->str);
  if (line != NULL)
    g_assert_cmpfloat (dice_number_to_double (line->rolls[0].root->value), ==, result->total);
}

static inline void
check_words (const DiceCommand *line, DiceLineOutcome *outcome)
{
  g_autofree char *reading = dice_read_command (line);
  g_autoptr (DiceText) text = dice_text_new ();
  g_autoptr (DiceLineOutcome) abridged =
      outcome != NULL ? dice_line_outcome_abridge (outcome) : NULL;
  g_autofree char *terminal = NULL;

  g_assert_true (g_utf8_validate (reading, -1, NULL));
  if (abridged == NULL)
    return;

  dice_breakdown_append_details (text, abridged);
  dice_breakdown_append_lines (text, abridged, 10);
  terminal = dice_text_to_string (text, DICE_MARKUP_TERMINAL);
  g_assert_true (g_utf8_validate (text->string->str, -1, NULL));
  g_assert_null (strchr (terminal, '\033'));
}

static inline DiceLineOutcome *
amend_seeded (DiceLineOutcome *parent, const DiceAmendment *amendment, GError **error)
{
  DiceSource source;

  dice_source_init_from_seed (&source, 2);
  return dice_amend (parent, amendment, NULL, &source, error);
}

/* Adding nothing throws nothing and changes nothing. So the result's expression reads back to its
 * roll, and each of its dice is found again. */
static inline void
check_can_be_amended (DiceLineOutcome *outcome)
{
  const DiceAmendment nothing = { DICE_AMENDMENT_ADD, .text = "0" };
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLineOutcome) same = amend_seeded (outcome, &nothing, &error);

  if (same == NULL && strstr (error->message, "has no bonus") != NULL)
    return;
  if (same == NULL)
    {
      /* It may be past a limit once it is written out. */
      g_autoptr (DiceCommand) line = parse_spelling (outcome->text, outcome->results->expression);

      if (line != NULL && error->code != DICE_ERROR_LIMIT)
        g_error ("%s, as %s: %s", outcome->text, outcome->results->expression, error->message);
      return;
    }

  g_assert_cmpuint (same->lineage->n_fresh_throws, ==, 0);
  assert_same_results (outcome, same);
}

/* Each value of an amended game's roll is one that its odds foresaw. */
static inline void
check_odds_foresee (DiceLineOutcome *parent,
                    const DiceAmendment *amendment,
                    const DiceLineOutcome *child)
{
  const DiceRollResult *result = child->results;
  g_auto (DiceRollOdds) odds = { 0 };

  g_assert_true (dice_amend_compute_odds (parent, amendment, NULL, &odds, NULL, NULL, NULL));
  for (guint i = 0; i < result->game->n_values; i++)
    {
      double value = (double) result->game->values[i].value;

      if (dice_odds_are_exact (odds.game->values[i]) &&
          dice_odds_get_chance_between (odds.game->values[i], value, value) == 0)
        g_error ("%s: the odds leave out %g", result->expression, value);
    }
}

static inline void
check_amendment (DiceLineOutcome *parent, const DiceAmendment *amendment)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceLineOutcome) child = amend_seeded (parent, amendment, &error);
  g_autoptr (DiceText) text = dice_text_new ();

  if (child == NULL)
    {
      g_assert_true (error->domain == DICE_ERROR);
      return;
    }

  dice_breakdown_append_lineage (text, child, 0);
  check_can_be_amended (child);
  if (child->results->game != NULL && child->results->n_dice < 8)
    check_odds_foresee (parent, amendment, child);
}

static inline void
check_amendments (const DiceCommand *line, DiceLineOutcome *outcome)
{
  static const char *const terms[] = { "1d4", "-2", "2d6>=5 fire" };
  const DiceCall *call = line->rolls->call;
  const guint n_dice = outcome->results->n_dice, ends[] = { 0, n_dice - 1 };

  if (n_dice > 50)
    return;

  check_can_be_amended (outcome);
  check_amendment (outcome, &(DiceAmendment){ DICE_AMENDMENT_ADD,
                                              .text = terms[n_dice % G_N_ELEMENTS (terms)] });
  for (guint i = 0; i < MIN (n_dice, 2); i++)
    check_amendment (outcome, &(DiceAmendment){ .dice = &ends[i], .n_dice = 1 });
  for (guint i = 0; call != NULL && i < call->rule->n_actions; i++)
    check_amendment (outcome, &(DiceAmendment){ DICE_AMENDMENT_ACTION, 0, call->rule->actions[i].id,
                                                ends, call->rule->actions[i].is_chosen });
}

static inline void
check_error (const GError *error, gsize length, const DiceScope *scope)
{
  DiceSpan span = dice_error_get_span (error);

  g_assert_true (error->domain == DICE_ERROR);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_cmpuint (span.start, <=, span.end);
  g_assert_cmpuint (span.end, <=, length);

  for (const char *const *fix = dice_error_get_fixes (error); *fix != NULL; fix++)
    {
      g_autoptr (DiceCommand) fixed = dice_command_resolve (*fix, -1, scope, NULL);

      g_assert_nonnull (fixed);
    }
}

static inline void
check_highlights (const char *text, gsize length)
{
  g_autofree char *string = g_strndup (text, length);
  g_autoptr (GArray) highlights = dice_highlight_line (string);
  guint end = 0;

  for (guint i = 0; i < highlights->len; i++)
    {
      g_assert_cmpuint (g_array_index (highlights, DiceHighlight, i).span.start, >=, end);
      end = g_array_index (highlights, DiceHighlight, i).span.end;
    }
  g_assert_cmpuint (end, <=, length);
}

/* Returns the outcome under a fixed seed, if the text has one. */
static inline DiceLineOutcome *
check_invariants (const char *text, gsize length, const DiceScope *scope)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) line = dice_command_resolve (text, (gssize) length, scope, &error);
  DiceLineOutcome *outcome;

  check_highlights (text, length);
  if (line == NULL)
    {
      check_error (error, length, scope);
      return NULL;
    }

  outcome = roll_seeded (line);
  check_spelling_reads_back (line, outcome);
  check_rewrites_parse (line);
  check_words (line, outcome);
  if (outcome == NULL)
    return NULL;

  check_faces_replay (line, outcome);
  if (outcome->results->game == NULL)
    check_breakdown_adds_up (outcome->results);
  check_amendments (line, outcome);
  return outcome;
}

static inline DiceScope *
new_test_scope (void)
{
  DiceScope *scope = dice_scope_new ();

  dice_scope_set_variable (scope, "n", "3");
  dice_scope_set_variable (scope, "m", "-1");
  dice_scope_set_variable (scope, "half", "1/2");
  dice_scope_set_variable (scope, "hit", "1d20+@n");
  dice_scope_set_variable (scope, "pool", "5d10");
  dice_scope_set_variable (scope, "loop", "@loop");
  dice_scope_set_roll (scope, "bow", "@hit; 1d8+@n piercing");
  dice_scope_set_roll (scope, "save", "1d20+@m vs DC 15");
  dice_scope_set_roll (scope, "shoot", "@pool>=8");
  dice_scope_set_roll (scope, "sanity", "1d100<=60");
  dice_scope_set_roll (scope, "stats, new", "6#4d6kh3");
  dice_scope_set_roll (scope, "axe", "dnd.attack(@n, 12, 2d6kh1+@n)");
  dice_scope_set_roll (scope, "hunt", "vampire(7, hunger=@n); Rouse: 1d10>=6");
  return scope;
}

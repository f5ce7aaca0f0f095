#include "config.h"

#include "words/dice-breakdown.h"

#include <glib/gi18n.h>

/* Parts to show for each die that may be shown, and besides. */
#define PARTS_PER_DIE 4
#define SPARE_PARTS 60

/* Subtotals to show. */
#define MAX_SUBTOTALS 20

typedef struct
{
  DiceText *text;
  const DiceResult *result;
  guint dice_left;
  gint64 parts_left;
} Writer;

static void
append_number (DiceText *text, double value)
{
  char buffer[DICE_NUMBER_BUFFER_SIZE];

  dice_text_append (text, dice_format_total (value, buffer));
}

static void
append_strong_number (DiceText *text, double value)
{
  char buffer[DICE_NUMBER_BUFFER_SIZE];

  dice_text_append_styled (text, dice_format_total (value, buffer), DICE_STYLE_STRONG);
}

/* The marks that show, the weightiest first. Each has a sign, so that colour is never the only
 * one; being dropped is struck through, and a critical is plain from its number. */
static const struct
{
  DiceMarks mark;
  DiceStyle style;
} styles[] = {
  { DICE_MARK_DROPPED, DICE_STYLE_DROPPED }, { DICE_MARK_SUCCESS, DICE_STYLE_SUCCESS },
  { DICE_MARK_FAILURE, DICE_STYLE_FAILURE }, { DICE_MARK_CRITICAL, DICE_STYLE_CRITICAL },
  { DICE_MARK_FUMBLE, DICE_STYLE_FUMBLE },
};

#define NO_STYLE G_MAXUINT

static guint
begin_marks (DiceText *text, DiceMarks marks)
{
  for (guint i = 0; marks != 0 && i < G_N_ELEMENTS (styles); i++)
    if ((marks & styles[i].mark) != 0)
      return dice_text_begin_style (text, styles[i].style);
  return NO_STYLE;
}

static void
end_marks (DiceText *text, DiceMarks marks, guint handle)
{
  if ((marks & DICE_MARK_EXPLODED) != 0)
    dice_text_append (text, "!");
  if ((marks & DICE_MARK_REROLLED) != 0)
    dice_text_append (text, "r");
  if ((marks & (DICE_MARK_SUCCESS | DICE_MARK_FAILURE)) != 0)
    dice_text_append (text, (marks & DICE_MARK_SUCCESS) != 0 ? "✓" : "✗");
  if (handle != NO_STYLE)
    dice_text_end_style (text, handle);
}

static void
write_dice (Writer *self, guint index)
{
  const DiceResult *result = self->result;
  const DicePool *pool = index < result->n_pools ? &result->pools[index] : NULL;
  guint n_shown = 0;

  if (pool != NULL && pool->first_die < result->n_dice)
    n_shown = MIN (MIN (pool->n_dice, result->n_dice - pool->first_die), self->dice_left);
  self->dice_left -= n_shown;

  dice_text_append (self->text, " [");
  for (guint i = 0; i < n_shown; i++)
    {
      DiceDie die = result->dice[pool->first_die + i];
      guint handle;

      dice_text_append (self->text, i > 0 ? ", " : "");
      handle = begin_marks (self->text, die.marks);
      dice_append_whole (self->text->string, die.value);
      end_marks (self->text, die.marks, handle);
    }

  if (pool == NULL)
    dice_text_append (self->text, "…");
  else if (n_shown < pool->n_dice)
    g_string_append_printf (self->text->string, "%s… +%u", n_shown > 0 ? ", " : "",
                            pool->n_dice - n_shown);
  dice_text_append (self->text, "]");
}

static void write_parts (Writer *self, const DicePart *part, const DicePart *end);

static void
write_part (Writer *self, const DicePart *part)
{
  guint handle = begin_marks (self->text, part->marks);

  write_parts (self, part + 1, part + 1 + part->n_inner);
  if (part->kind == DICE_PART_LABEL)
    {
      dice_text_append (self->text, " ");
      dice_text_append_styled (self->text, part->text, DICE_STYLE_LABEL);
    }
  else if (part->kind != DICE_PART_MEMBER)
    dice_text_append (self->text, part->text);

  if (part->kind == DICE_PART_POOL)
    write_dice (self, part->pool);
  end_marks (self->text, part->marks, handle);
}

static void
write_parts (Writer *self, const DicePart *part, const DicePart *end)
{
  for (; part < end && self->parts_left >= 0; part += 1 + part->n_inner)
    {
      if (self->parts_left-- == 0)
        dice_text_append (self->text, "…");
      else
        write_part (self, part);
    }
}

static void
write_result (DiceText *text, const DiceResult *result, guint max_dice, gboolean with_totals)
{
  Writer writer = { text, result, max_dice, (gint64) max_dice * PARTS_PER_DIE + SPARE_PARTS };
  const DicePart *target = dice_result_get_target (result);

  if (result->n_parts > 0)
    write_parts (&writer, result->parts, target != NULL ? target : result->parts + result->n_parts);
  if (with_totals)
    {
      dice_text_append (text, " = ");
      append_strong_number (text, result->total);
    }
  if (result->kind != DICE_KIND_CHECK)
    return;

  dice_text_append (text, " ");
  dice_text_append (text,
                    target != NULL ? target->text : dice_compare_symbol (result->check.compare));
  dice_text_append (text, " ");
  if (target != NULL && writer.parts_left > 0)
    {
      write_parts (&writer, target + 1, target + 1 + target->n_inner);
      if (!with_totals || (target->n_inner == 1 && target[1].kind == DICE_PART_TEXT &&
                           g_ascii_isdigit (*target[1].text) &&
                           g_ascii_strtod (target[1].text, NULL) == result->check.target))
        return;
      dice_text_append (text, " = ");
    }
  append_number (text, result->check.target);
}

void
dice_breakdown_append_dice (DiceText *text, const DiceResult *result, guint max_dice)
{
  write_result (text, result, max_dice, FALSE);
}

void
dice_breakdown_append_equation (DiceText *text, const DiceResult *result, guint max_dice)
{
  write_result (text, result, max_dice, TRUE);
}

void
dice_breakdown_append_verdict (DiceText *text, const DiceResult *result)
{
  if (result->kind == DICE_KIND_CHECK)
    dice_text_append_styled (text,
                             result->check.passed ? C_ ("check", "passed") : C_ ("check", "failed"),
                             result->check.passed ? DICE_STYLE_SUCCESS : DICE_STYLE_FAILURE);
}

void
dice_breakdown_append_total (DiceText *text, const DiceResult *result)
{
  char total[DICE_NUMBER_BUFFER_SIZE];

  dice_format_total (result->total, total);
  if (result->kind == DICE_KIND_COUNT)
    g_string_append_printf (
        text->string,
        ngettext ("%s success", "%s successes", (gulong) MIN (ABS (result->total), G_MAXINT)),
        total);
  else
    dice_text_append (text, total);

  dice_text_append (text, result->kind == DICE_KIND_CHECK ? ", " : "");
  dice_breakdown_append_verdict (text, result);
}

void
dice_breakdown_append_subtotals (DiceText *text, const DiceResult *result)
{
  for (guint i = 0; i < MIN (result->n_subtotals, MAX_SUBTOTALS); i++)
    {
      dice_text_append (text, i > 0 ? ", " : "");
      dice_text_append_styled (text, result->subtotals[i].label, DICE_STYLE_LABEL);
      dice_text_append (text, " ");
      append_number (text, result->subtotals[i].total);
    }
  dice_text_append (text, result->n_subtotals > MAX_SUBTOTALS ? ", …" : "");
}

void
dice_breakdown_append_line (DiceText *text, const DiceResult *result, guint max_dice)
{
  if (result->name != NULL)
    {
      dice_text_append (text, result->name);
      dice_text_append (text, ": ");
    }

  dice_breakdown_append_equation (text, result, max_dice);
  if (result->kind != DICE_KIND_CHECK && result->n_subtotals == 0)
    return;

  dice_text_append (text, " (");
  dice_breakdown_append_verdict (text, result);
  dice_breakdown_append_subtotals (text, result);
  dice_text_append (text, ")");
}

void
dice_breakdown_append_lines (DiceText *text, const DiceOutcome *outcome, guint max_dice)
{
  for (guint i = 0; i < outcome->n_results; i++)
    {
      dice_text_append (text, i > 0 ? "\n" : "");
      dice_breakdown_append_line (text, &outcome->results[i], max_dice);
    }
}

void
dice_breakdown_append_summary (DiceText *text, const DiceResult *results, guint n_results)
{
  char low_text[DICE_NUMBER_BUFFER_SIZE], high_text[DICE_NUMBER_BUFFER_SIZE],
      mean_text[DICE_NUMBER_BUFFER_SIZE];
  double low = G_MAXDOUBLE, high = -G_MAXDOUBLE, sum = 0;
  guint n_checks = 0, n_passed = 0;

  g_return_if_fail (n_results > 0);

  for (guint i = 0; i < n_results; i++)
    {
      low = MIN (low, results[i].total);
      high = MAX (high, results[i].total);
      sum += results[i].total;
      n_checks += results[i].kind == DICE_KIND_CHECK;
      n_passed += results[i].kind == DICE_KIND_CHECK && results[i].check.passed;
    }

  if (n_checks == n_results)
    g_string_append_printf (
        text->string,
        ngettext ("%1$u of %2$u check passed", "%1$u of %2$u checks passed", n_checks), n_passed,
        n_checks);
  else
    g_string_append_printf (
        text->string,
        ngettext ("%1$u roll: lowest %2$s, highest %3$s, average %4$s",
                  "%1$u rolls: lowest %2$s, highest %3$s, average %4$s", n_results),
        n_results, dice_format_total (low, low_text), dice_format_total (high, high_text),
        dice_format_total (sum / n_results, mean_text));
}

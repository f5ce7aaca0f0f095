#include "config.h"

#include "text/dice-breakdown.h"
#include "text/dice-game-words.h"

#include <glib/gi18n.h>

/* The parts shown are limited to so many for each die that may be shown, plus a few. */
#define PARTS_PER_DIE 4
#define SPARE_PARTS 60

/* Subtotals to show. */
#define MAX_SUBTOTALS 20

typedef struct
{
  DiceText *text;
  const DiceRollResult *result;
  guint dice_left;
  gint64 parts_left;
  /* The pool of a game that is being written, or NULL. */
  const DiceGamePool *game_pool;
} Writer;

static void
append_strong_total (DiceText *text, double total)
{
  guint handle = dice_text_begin_style (text, DICE_STYLE_STRONG);

  dice_append_total (text->string, total);
  dice_text_end_style (text, handle);
}

/* The marks that have a style, the most important first. None depends on colour alone: a dropped
 * die is struck through, a count has ✓ and ✗, and a critical shows in its number. */
static const struct
{
  DiceMarks mark;
  DiceStyle style;
} styles[] = {
  { DICE_MARK_DROPPED, DICE_STYLE_DROPPED }, { DICE_MARK_SUCCESS, DICE_STYLE_SUCCESS },
  { DICE_MARK_FAILURE, DICE_STYLE_FAILURE }, { DICE_MARK_CRITICAL, DICE_STYLE_CRITICAL },
  { DICE_MARK_FUMBLE, DICE_STYLE_FUMBLE },
};

/* The most that put_signs() writes. */
#define SIGNS_SIZE sizeof "!r✓✓"

static inline const DiceStyle *
find_style (DiceMarks marks)
{
  for (guint i = 0; marks != 0 && i < G_N_ELEMENTS (styles); i++)
    if ((marks & styles[i].mark) != 0)
      return &styles[i].style;
  return NULL;
}

static inline char *
put_signs (char *at, DiceMarks marks)
{
  if ((marks & DICE_MARK_EXPLODED) != 0)
    at = stpcpy (at, "!");
  if ((marks & DICE_MARK_REROLLED) != 0)
    at = stpcpy (at, "r");
  if ((marks & DICE_MARK_DOUBLE) != 0)
    at = stpcpy (at, "✓");
  if ((marks & DICE_MARK_SUCCESS) != 0)
    return stpcpy (at, "✓");
  return (marks & DICE_MARK_FAILURE) != 0 ? stpcpy (at, "✗") : at;
}

/* The die that was just written lies from @start to @at. */
static char *
mark_die (DiceText *text, const char *start, char *at, DiceMarks marks)
{
  const DiceStyle *style = find_style (marks);
  const char *string = text->string->str;

  at = put_signs (at, marks);
  if (style != NULL)
    dice_text_add_style (text, *style, (DiceSpan){ start - string, at - string });
  return at;
}

/* @n_dice is at least 1. */
static void
append_dice (DiceText *text, const DiceDie *dice, guint n_dice)
{
  const gsize die_size = DICE_NUMBER_BUFFER_SIZE + SIGNS_SIZE + strlen (", ");
  char *at = dice_string_reserve (text->string, die_size * n_dice);

  for (const DiceDie *die = dice; die < dice + n_dice; die++)
    {
      const char *start = at;

      at = dice_put_whole (at, die->value);
      if (die->marks != 0)
        at = mark_die (text, start, at, die->marks);
      at = stpcpy (at, ", ");
    }
  text->harmless.start = text->string->len;
  dice_string_end_at (text->string, at - strlen (", "));
  text->harmless.end = text->string->len;
}

static void
append_symbol_dice (DiceText *text, const DiceGamePool *pool, const DiceDie *dice, guint n_dice)
{
  for (guint i = 0; i < n_dice; i++)
    {
      const DiceSymbolFace *face = dice_game_pool_get_face (pool, dice[i].value);
      const DiceStyle *style = find_style (dice[i].marks);
      guint handle;

      dice_text_append (text, i > 0 ? ", " : "");
      handle = style != NULL ? dice_text_begin_style (text, *style) : 0;
      if (face != NULL)
        dice_symbol_face_append (text, face, dice[i].value);
      if (style != NULL)
        dice_text_end_style (text, handle);
    }
}

static void
write_dice (Writer *self, guint index)
{
  const DiceRollResult *result = self->result;
  const DicePool *pool = index < result->n_pools ? &result->pools[index] : NULL;
  guint n_shown = 0;

  if (pool != NULL && pool->first_die < result->n_dice)
    n_shown = MIN (MIN (pool->n_dice, result->n_dice - pool->first_die), self->dice_left);
  self->dice_left -= n_shown;

  dice_text_append (self->text, " [");
  if (self->game_pool != NULL && self->game_pool->die != NULL && n_shown > 0)
    append_symbol_dice (self->text, self->game_pool, result->dice + pool->first_die, n_shown);
  else if (n_shown > 0)
    append_dice (self->text, result->dice + pool->first_die, n_shown);
  if (pool == NULL)
    dice_text_append (self->text, "…");
  else if (n_shown < pool->n_dice)
    g_string_append_printf (self->text->string, "%s… +%u", n_shown > 0 ? ", " : "",
                            pool->n_dice - n_shown);
  dice_text_append (self->text, "]");
}

static void write_parts (Writer *self, const DicePart *part, const DicePart *end);

static inline void
write_unmarked_part (Writer *self, const DicePart *part)
{
  if (part->n_inner > 0)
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
}

G_NO_INLINE static void
write_marked_part (Writer *self, const DicePart *part)
{
  const DiceStyle *style = find_style (part->marks);
  guint handle = style != NULL ? dice_text_begin_style (self->text, *style) : 0;
  GString *string = self->text->string;

  write_unmarked_part (self, part);
  dice_string_end_at (string, put_signs (dice_string_reserve (string, SIGNS_SIZE), part->marks));
  if (style != NULL)
    dice_text_end_style (self->text, handle);
}

static void
write_parts (Writer *self, const DicePart *part, const DicePart *end)
{
  for (; part < end && self->parts_left >= 0; part += 1 + part->n_inner)
    {
      if (self->parts_left-- == 0)
        dice_text_append (self->text, "…");
      else if (G_UNLIKELY (part->marks != 0))
        write_marked_part (self, part);
      else
        write_unmarked_part (self, part);
    }
}

/* Dice 5d10 [10, 7, 3, 2, 8], Hunger 2d10 [10, 4] */
static void
write_game_pools (Writer *self, const DiceGameResult *game)
{
  for (guint i = 0; i < game->n_pools && game->pools[i].n_parts > 0 && self->parts_left > 0; i++)
    {
      const DicePart *first = self->result->parts + game->pools[i].first_part;

      self->game_pool = &game->pools[i];
      dice_text_append (self->text, i > 0 ? ", " : "");
      if (self->game_pool->caption != NULL)
        {
          dice_text_append_styled (self->text,
                                   dice_game_translate (game->is_shipped, self->game_pool->caption),
                                   DICE_STYLE_LABEL);
        }

      /* The caption says more than `2d{0,10,20,…}`, or than the sides of a symbol die. */
      if (self->game_pool->n_parts == 1 && first->kind == DICE_PART_POOL &&
          (self->game_pool->die != NULL || strchr (first->text, '{') != NULL))
        write_dice (self, first->pool);
      else
        {
          dice_text_append (self->text, self->game_pool->caption != NULL ? " " : "");
          write_parts (self, first, first + self->game_pool->n_parts);
        }
    }
}

static void
write_result (DiceText *text, const DiceRollResult *result, guint max_dice, gboolean with_totals)
{
  Writer writer = { text, result, max_dice, (gint64) max_dice * PARTS_PER_DIE + SPARE_PARTS };
  const DicePart *target = dice_roll_result_get_target (result);

  if (result->game != NULL)
    {
      write_game_pools (&writer, result->game);
      if (with_totals)
        {
          dice_text_append (text, " → ");
          dice_breakdown_append_total (text, result);
        }
      return;
    }

  if (result->n_parts > 0)
    write_parts (&writer, result->parts, target != NULL ? target : result->parts + result->n_parts);
  if (with_totals)
    {
      dice_text_append (text, " = ");
      append_strong_total (text, result->total);
    }
  if (with_totals && result->table != NULL)
    {
      dice_text_append (text, " → ");
      dice_text_append_styled (text, result->table->text, DICE_STYLE_STRONG);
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
  dice_append_total (text->string, result->check.target);
}

void
dice_breakdown_append_dice (DiceText *text, const DiceRollResult *result, guint max_dice)
{
  g_return_if_fail (text != NULL && result != NULL);

  write_result (text, result, max_dice, FALSE);
}

void
dice_breakdown_append_equation (DiceText *text, const DiceRollResult *result, guint max_dice)
{
  write_result (text, result, max_dice, TRUE);
}

static void
append_check_result (DiceText *text, const DiceRollResult *result)
{
  if (result->kind == DICE_KIND_CHECK)
    dice_text_append_styled (text,
                             result->check.passed ? C_ ("check", "passed") : C_ ("check", "failed"),
                             result->check.passed ? DICE_STYLE_SUCCESS : DICE_STYLE_FAILURE);
}

void
dice_breakdown_append_total (DiceText *text, const DiceRollResult *result)
{
  char total[DICE_NUMBER_BUFFER_SIZE];

  g_return_if_fail (text != NULL && result != NULL);

  dice_format_total (result->total, total);
  if (result->game != NULL)
    {
      dice_game_result_append_verdict (text, result->game);
      dice_game_result_append_values (text, result->game, ", ");
    }
  else if (result->kind == DICE_KIND_COUNT)
    g_string_append_printf (
        text->string,
        ngettext ("%s success", "%s successes", (gulong) MIN (ABS (result->total), G_MAXINT)),
        total);
  else if (result->table != NULL && *result->table->text != '\0')
    dice_text_append (text, result->table->text);
  else
    dice_text_append (text, total);

  dice_text_append (text, result->kind == DICE_KIND_CHECK ? ", " : "");
  append_check_result (text, result);
}

void
dice_breakdown_append_subtotals (DiceText *text, const DiceRollResult *result)
{
  for (guint i = 0; i < MIN (result->n_subtotals, MAX_SUBTOTALS); i++)
    {
      dice_text_append (text, i > 0 ? ", " : "");
      dice_text_append_styled (text, result->subtotals[i].label, DICE_STYLE_LABEL);
      dice_text_append (text, " ");
      dice_append_total (text->string, result->subtotals[i].total);
    }
  dice_text_append (text, result->n_subtotals > MAX_SUBTOTALS ? ", …" : "");
}

void
dice_breakdown_append_line (DiceText *text, const DiceRollResult *result, guint max_dice)
{
  g_return_if_fail (text != NULL && result != NULL);

  if (result->name != NULL || result->game != NULL)
    {
      dice_text_append (text, result->name != NULL ? result->name : result->expression);
      dice_text_append (text, ": ");
    }

  dice_breakdown_append_equation (text, result, max_dice);
  if (result->kind != DICE_KIND_CHECK && result->n_subtotals == 0)
    return;

  dice_text_append (text, " (");
  append_check_result (text, result);
  dice_breakdown_append_subtotals (text, result);
  dice_text_append (text, ")");
}

void
dice_breakdown_append_result (DiceText *text,
                              const DiceLineOutcome *outcome,
                              guint index,
                              guint max_dice)
{
  dice_breakdown_append_line (text, &outcome->results[index], max_dice);
  dice_text_append (text, dice_line_outcome_is_amended (outcome, index) ? " — " : "");
  dice_breakdown_append_lineage (text, outcome, index);
}

void
dice_breakdown_append_lines (DiceText *text, const DiceLineOutcome *outcome, guint max_dice)
{
  g_return_if_fail (text != NULL && outcome != NULL);

  for (guint i = 0; i < outcome->n_results; i++)
    {
      dice_text_append (text, i > 0 ? "\n" : "");
      dice_breakdown_append_result (text, outcome, i, max_dice);
    }
}

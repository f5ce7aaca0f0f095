#include "config.h"

#include "base/dice-limits.h"
#include "command/dice-adjust.h"
#include "command/dice-misspelt.h"
#include "command/dice-saved-roll.h"
#include "parse/dice-words.h"
#include "tree/dice-change.h"

#include <glib/gi18n.h>

typedef struct
{
  const DiceScope *scope;
  /* As the set has them. */
  const char *name;
  const char *text;
} SavedRoll;

static gboolean
look_up (const char *typed, gpointer user_data)
{
  SavedRoll *saved = user_data;

  saved->text = dice_scope_get_roll (saved->scope, typed, &saved->name);
  return saved->text != NULL;
}

static gboolean
is_alias (const char *typed, gpointer user_data)
{
  return g_str_equal (typed, "x");
}

/* `d20` is, and `Sneak Attack 3d6` is not. */
static gboolean
is_pure_notation (const SavedRoll *saved)
{
  g_autoptr (DiceArena) arena = dice_arena_new ();
  g_autoptr (GError) error = NULL;
  DiceResolver resolver;

  return dice_resolver_init (&resolver, saved->name, -1, saved->scope, arena, &error) &&
         dice_resolver_read_all (&resolver) && resolver.rolls[0].root != NULL &&
         resolver.rolls[0].draw == NULL && resolver.rolls[0].name == NULL &&
         resolver.rolls[0].span.start == 0;
}

/* Reads the rolls of @saved into @body, as if they stood where @span is. */
static gboolean
read_body (DiceResolver *self,
           const SavedRoll *saved,
           DiceSpan span,
           DiceOverride *overrides,
           DiceResolver *body)
{
  DiceParser *parser = &self->line.parser;
  gboolean is_ok =
      dice_resolver_init (body, saved->text, -1, parser->scope, parser->arena, parser->error);

  body->line.parser.overrides = overrides;
  body->line.parser.length += self->saved_length;
  if (is_ok && body->line.parser.length > DICE_MAX_LINE_LENGTH)
    return dice_fold_refuse_length (span, parser->error);
  if (!is_ok || !dice_resolver_read_all (body))
    {
      dice_error_move (*parser->error, span, saved->name);
      return FALSE;
    }

  self->saved_length = body->line.parser.length;
  for (DiceParsedRoll *roll = body->rolls; roll < body->rolls + body->n_rolls; roll++)
    {
      roll->span = span;
      dice_node_move_to_span (roll->root, span);
    }
  return TRUE;
}

/* `2#Longbow` is to hit, damage, to hit, damage. */
static gboolean
add_repeated (DiceResolver *self, DiceResolver *body, guint repeats)
{
  if (body->n_rolls == 1 && body->rolls[0].repeats * repeats <= DICE_MAX_REPEATS)
    {
      body->rolls[0].repeats *= repeats;
      repeats = 1;
    }

  for (guint i = 0; i < repeats * body->n_rolls; i++)
    if (!dice_resolver_add (self, &body->rolls[i % body->n_rolls]))
      return FALSE;
  return TRUE;
}

/* Returns where the roll ends. */
static const char *
read_saved (DiceResolver *self, DiceFrame *frame, DiceReference *reference, const SavedRoll *saved)
{
  DiceLineParser *line = &self->line;
  DiceSpan span = dice_folded_span (&line->folded, reference->name, reference->name_end);
  gboolean is_first = self->n_rolls == 0;
  DiceResolver body;
  const char *name, *end;
  guint repeats;

  dice_reference_trim_frame (reference, frame);
  if (!dice_line_parser_read_repeats (line, frame, &repeats) ||
      !dice_reference_read_options (reference, line) ||
      !read_body (self, saved, span, reference->overrides, &body) ||
      (end = dice_adjust_rolls (&body, line, reference, saved->name)) == NULL ||
      (end = dice_line_parser_read_trailing_name (line, frame, span, end)) == NULL)
    return NULL;

  name = frame->name != NULL
             ? dice_folded_copy (&line->folded, frame->name, frame->name_end, line->parser.arena)
             : dice_arena_strdup (line->parser.arena, saved->name);
  self->saved_rolls |= (guint64) 1 << MIN (self->place, 63);
  /* Alone it names the whole line, and beside other rolls only its own. */
  if (is_first && end[strspn (end, " \n;,")] == '\0')
    self->name = name;
  else
    for (guint i = 0; i < body.n_rolls; i++)
      if (body.rolls[i].name == NULL)
        body.rolls[i].name = name;

  line->previous = body.rolls[0].root;
  line->is_after_game = body.rolls[0].call != NULL;
  return add_repeated (self, &body, repeats) ? end : NULL;
}

/* The whole line may be a name, whatever that holds. */
static gboolean
find_whole_line (DiceResolver *self, DiceReference *reference, SavedRoll *saved)
{
  const DiceFolded *folded = &self->line.folded;
  const char *end = strchr (folded->chars, '\0');

  *reference = (DiceReference){ .name = folded->chars, .name_end = end, .end = end };
  return self->n_rolls == 0 && look_up (folded->source, saved);
}

/* In `Longbow crit 2d8+4`, all the words are the name of the dice after them. */
static gboolean
is_part_of_bare_name (const DiceReference *reference, const DiceFrame *frame)
{
  return frame->is_name_bare && frame->name_end > reference->name_end &&
         dice_reference_skip_advantage (frame->expression, NULL) == NULL;
}

/* `Longbow +5 to hit` and `Longbow 1d4` are notation with a name. */
static gboolean
is_named_after_saved (DiceResolver *self, const DiceFrame *frame, SavedRoll *saved)
{
  DiceLineParser *line = &self->line;

  return frame->is_name_bare && look_up (dice_folded_copy (&line->folded, frame->name,
                                                           frame->name_end, line->parser.arena),
                                         saved);
}

static const char *
read_typed_roll (DiceResolver *self, DiceFrame *frame, const char *start)
{
  SavedRoll saved = { self->line.parser.scope };
  DiceFrame head = *frame;
  DiceReference reference;
  guint first = self->n_rolls;
  gboolean is_hidden = FALSE;
  const char *end;

  if (dice_scope_has_rolls (saved.scope) &&
      (find_whole_line (self, &reference, &saved) ||
       dice_reference_find (&reference, &self->line.folded, start, frame, look_up, &saved)))
    {
      gboolean is_alone = !dice_reference_has_notation (&reference);

      /* With `Attack d20` saved, `Attack d20 + 2` could as well be meant as it is written. */
      if (is_pure_notation (&saved))
        is_hidden = is_alone && reference.advantage == NULL &&
                    dice_reference_is_end (dice_skip_spaces (reference.name_end));
      else if (!is_part_of_bare_name (&reference, frame) &&
               (is_alone || dice_find_dice (reference.name, reference.name_end) == NULL))
        return read_saved (self, frame, &reference, &saved);
      else
        is_hidden = TRUE;
    }
  else if (dice_scope_has_rolls (saved.scope))
    is_hidden = is_named_after_saved (self, frame, &saved);

  if ((end = dice_resolver_read_roll (self, frame)) == NULL)
    dice_misspelt_explain (&self->line, start, &head);
  else if (self->rolls[first].call == NULL &&
           !dice_misspelt_validate_advantage (&self->line, start, &head))
    return NULL;
  /* One that was saved under its own text is rolled the same either way. */
  else if (is_hidden && !g_str_equal (saved.text, saved.name))
    dice_parsed_roll_add_hint (
        &self->rolls[first], self->line.parser.arena, "%s",
        _ ("This is rolled as notation, not as the saved roll of that name."));
  return end;
}

gboolean
dice_resolver_read_typed (DiceResolver *self)
{
  DiceFrame frame;

  for (const char *at = self->start; dice_frame_read_head (&frame, at); self->place++)
    if ((at = read_typed_roll (self, &frame, at)) == NULL)
      return FALSE;
  return dice_resolver_finish (self);
}

gboolean
dice_resolver_read_alias (DiceResolver *self, const char *name, const char *saved)
{
  DiceReference reference;
  DiceFrame frame;

  dice_frame_read_head (&frame, self->start);
  if (!dice_reference_find (&reference, &self->line.folded, self->start, &frame, is_alias, NULL))
    g_return_val_if_reached (FALSE);
  return read_saved (self, &frame, &reference, &(SavedRoll){ NULL, name, saved }) != NULL;
}

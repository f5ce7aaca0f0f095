#include "config.h"

#include "rules/dice-game-parser.h"

#include "parse/dice-frame.h"
#include "rules/dice-notation.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define HASH_LENGTH 16

const char *
dice_game_parser_join (DiceGameParser *self, const char *prefix, const char *name)
{
  return dice_arena_take (self->cursor.arena, g_strconcat (prefix, name, NULL), g_free);
}

void
dice_game_parser_refuse_repeat (DiceGameParser *self, const char *name)
{
  dice_cursor_fail (&self->cursor, DICE_ERROR_AMBIGUOUS, _ ("There is a “%s” above already."),
                    name);
}

const char *
dice_game_parser_read_new_name (DiceGameParser *self)
{
  static const char *const reserved[] = {
    "if", "then", "else", "and", "or", "not", "yes", "no", "verdict", "parent", NULL,
  };
  const char *name = dice_cursor_read_name (&self->cursor);

  if (g_strv_contains (reserved, name))
    dice_cursor_fail (&self->cursor, DICE_ERROR_SYNTAX,
                      _ ("“%s” has a meaning already. Choose another name."), name);
  if (dice_draft_find_slot (&self->draft, name) >= 0)
    dice_game_parser_refuse_repeat (self, name);
  return name;
}

static guint
define (DiceGameParser *self, const char *name, const DiceExpr *expr)
{
  return dice_game_parser_add_slot (
      self, (DiceSlot){ DICE_SLOT_DEFINITION, name, expr->type, expr->stage, .expr = expr });
}

static void
parse_game (DiceGameParser *self)
{
  if (self->game->title != NULL)
    dice_cursor_fail (&self->cursor, DICE_ERROR_SYNTAX, _ ("A file holds only one game."));
  self->game->title = dice_cursor_read_string (&self->cursor);
}

static void
parse_strings (DiceCursor *cursor, const char **strings, guint *n_strings)
{
  do
    {
      const char *string = dice_cursor_read_string (cursor);

      if (dice_cursor_check_limit (cursor, *n_strings, DICE_RULE_MAX_ITEMS))
        strings[(*n_strings)++] = string;
    }
  while (dice_cursor_accept (cursor, ","));
}

static void
parse_also (DiceGameParser *self)
{
  parse_strings (&self->cursor, self->nicknames, &self->n_nicknames);
}

static void
parse_hint (DiceGameParser *self)
{
  parse_strings (&self->cursor, self->draft.hints, &self->draft.n_hints);
}

static void
parse_let (DiceGameParser *self)
{
  const char *name = dice_game_parser_read_new_name (self);

  dice_cursor_expect (&self->cursor, "=");
  define (self, name, dice_parse_expr (self));
}

static void
parse_value (DiceGameParser *self)
{
  DiceRuleDraft *draft = &self->draft;
  DiceOutput value = { dice_game_parser_read_new_name (self) };
  gboolean is_total = g_str_equal (value.id, "total");
  guint slot, index;

  value.label = dice_cursor_read_string (&self->cursor);
  dice_cursor_expect (&self->cursor, "=");
  slot = define (self, value.id, dice_parse_number_expr (self));
  if (!is_total &&
      !dice_cursor_check_limit (&self->cursor, draft->rule.n_values, G_N_ELEMENTS (draft->values)))
    return;

  index = is_total ? 0 : draft->rule.n_values++;
  draft->has_total |= is_total;
  draft->values[index] = value;
  draft->value_slots[index] = slot;
}

static void
parse_flag (DiceGameParser *self)
{
  DiceRuleDraft *draft = &self->draft;
  DiceOutput flag = { dice_game_parser_read_new_name (self) };
  guint slot;

  flag.label = dice_cursor_read_string (&self->cursor);
  dice_cursor_expect (&self->cursor, "if");
  slot = define (self, flag.id, dice_parse_truth_expr (self));
  if (!dice_cursor_check_limit (&self->cursor, draft->rule.n_flags, G_N_ELEMENTS (draft->flags)))
    return;

  draft->flags[draft->rule.n_flags] = flag;
  draft->flag_slots[draft->rule.n_flags++] = slot;
}

static void
parse_tone (DiceCursor *cursor, DiceVerdict *verdict)
{
  while (verdict->tone < DICE_N_TONES &&
         !dice_cursor_accept (cursor, dice_tone_to_string (verdict->tone)))
    verdict->tone++;
  if (verdict->tone == DICE_N_TONES)
    /* Translators: leave the quoted words as they are. */
    dice_cursor_fail_expecting (cursor,
                                _ ("“great”, “good”, “mixed”, “neutral”, “bad” or “awful”"));

  if (dice_cursor_accept (cursor, "succeeds"))
    verdict->is_success = TRUE;
  else if (!dice_cursor_accept (cursor, "fails"))
    verdict->is_success = verdict->tone >= DICE_TONE_GREAT && verdict->tone <= DICE_TONE_MIXED;
}

/* The index of the first verdict whose condition holds. */
static void
define_verdict (DiceGameParser *self)
{
  DiceRuleDraft *draft = &self->draft;
  guint index = draft->rule.n_verdicts - 1;
  const DiceExpr *expr = dice_expr_new_constant (self, index, DICE_TYPE_OF_NUMBER);

  while (index-- > 0)
    expr = dice_expr_new_if (self, draft->verdict_conditions[index],
                             dice_expr_new_constant (self, index, DICE_TYPE_OF_NUMBER), expr);
  draft->program.verdict_slot = define (self, "verdict", expr);
  draft->has_last_verdict = TRUE;
}

static void
parse_verdict (DiceGameParser *self)
{
  DiceCursor *cursor = &self->cursor;
  DiceRuleDraft *draft = &self->draft;
  DiceVerdict verdict = { dice_cursor_read_name (cursor) };
  const DiceExpr *condition;

  if (draft->has_last_verdict)
    dice_cursor_fail (cursor, DICE_ERROR_IMPOSSIBLE,
                      _ ("This verdict never comes, because the one above it has no “if”."));
  for (guint i = 0; i < draft->rule.n_verdicts; i++)
    if (g_str_equal (draft->verdicts[i].id, verdict.id))
      dice_game_parser_refuse_repeat (self, verdict.id);

  verdict.text = dice_cursor_read_string (cursor);
  parse_tone (cursor, &verdict);
  condition = dice_parse_condition (self);
  if (!dice_cursor_check_limit (cursor, draft->rule.n_verdicts, G_N_ELEMENTS (draft->verdicts)))
    return;

  draft->verdicts[draft->rule.n_verdicts] = verdict;
  draft->verdict_conditions[draft->rule.n_verdicts++] = condition;
  draft->last_verdict_start = cursor->token;
  if (condition == NULL)
    define_verdict (self);
}

static void
parse_why (DiceGameParser *self)
{
  DiceCursor *cursor = &self->cursor;
  DiceRuleDraft *draft = &self->draft;
  DiceWhyRule why = { dice_cursor_read_string (cursor) };
  guint slots[DICE_RULE_MAX_ITEMS];

  for (const char *open = strchr (why.text, '{'); open != NULL; open = strchr (open + 1, '{'))
    {
      gsize length = strspn (open + 1, "abcdefghijklmnopqrstuvwxyz0123456789_");
      g_autofree char *name = g_strndup (open + 1, length);
      int slot = dice_draft_find_slot (draft, name);

      if (slot < 0 || open[length + 1] != '}' || !dice_draft_is_number (draft, slot))
        dice_cursor_fail (cursor, DICE_ERROR_UNKNOWN_NAME,
                          _ ("Braces hold the name of a number from above, as in “{total}”."));
      else if (dice_cursor_check_limit (cursor, why.n_slots, G_N_ELEMENTS (slots)))
        slots[why.n_slots++] = slot;
    }

  why.slots = dice_game_parser_keep (self, slots, why.n_slots);
  why.condition = dice_parse_condition (self);
  if (dice_cursor_check_limit (cursor, draft->program.n_whys, G_N_ELEMENTS (draft->whys)))
    draft->whys[draft->program.n_whys++] = why;
}

/* `parent.` and `used()` may name what is defined below them. */
static void
validate_memory (DiceGameParser *self)
{
  DiceRuleDraft *draft = &self->draft;

  for (guint i = 0; i < draft->program.n_slots; i++)
    {
      const char *id = draft->slots[i].name, *name;
      int found;

      if (draft->slots[i].kind != DICE_SLOT_MEMORY)
        continue;

      name = strchr (id, '.') + 1;
      if (g_str_has_prefix (id, DICE_MEMORY_USED))
        found = dice_rule_find_action (&draft->rule, name);
      else if ((found = dice_draft_find_slot (draft, name)) >= 0)
        draft->slots[found].is_remembered = TRUE;

      self->cursor.token = draft->slot_starts[i];
      if (found < 0)
        dice_cursor_fail (&self->cursor, DICE_ERROR_UNKNOWN_NAME,
                          _ ("Nothing in this roll is named “%s”."), name);
    }
}

static void
validate_rule (DiceGameParser *self)
{
  DiceCursor *cursor = &self->cursor;
  const DiceRuleDraft *draft = &self->draft;

  validate_memory (self);
  cursor->token = draft->start;
  if (!draft->has_total)
    dice_cursor_fail (cursor, DICE_ERROR_SYNTAX, _ ("This roll needs a “value total” line."));
  if (draft->rule.n_verdicts == 0)
    dice_cursor_fail (cursor, DICE_ERROR_SYNTAX, _ ("This roll needs a “verdict” line."));

  cursor->token = draft->last_verdict_start;
  if (!draft->has_last_verdict)
    dice_cursor_fail (cursor, DICE_ERROR_IMPOSSIBLE,
                      _ ("The roll could end without a verdict. The last one must have no “if”."));
}

static gboolean
has_success (const DiceRule *rule)
{
  gboolean can_succeed = FALSE, can_fail = FALSE;

  for (guint i = 0; i < rule->n_verdicts; i++)
    {
      can_succeed |= rule->verdicts[i].is_success;
      can_fail |= !rule->verdicts[i].is_success && rule->verdicts[i].tone != DICE_TONE_NEUTRAL;
    }
  return can_succeed && can_fail;
}

/* A stored result has some of the roll's texts, and the symbols on its dice. */
static guint
estimate_result_size (const DiceGameParser *self)
{
  const DiceRuleDraft *draft = &self->draft;
  gsize size = self->cursor.at - draft->start;

  for (guint i = 0; i < draft->program.n_pools; i++)
    for (guint j = 0; draft->pools[i].die != NULL && j < draft->pools[i].die->n_faces; j++)
      {
        const DiceSymbolFace *face = &draft->pools[i].die->faces[j];

        size += sizeof *face;
        for (guint k = 0; k < face->n_symbols; k++)
          size += 2 * sizeof (DiceSymbol) + strlen (face->symbols[k].label);
      }
  return size;
}

static void
finish_rule (DiceGameParser *self)
{
  DiceRuleDraft *draft = &self->draft;
  DiceProgram *program = &draft->program;
  DiceRule *rule = &draft->rule;

  if (draft->start == NULL || self->cursor.error != NULL)
    return;

  validate_rule (self);
  program->slots = dice_game_parser_keep (self, draft->slots, program->n_slots);
  program->pools = dice_game_parser_keep (self, draft->pools, program->n_pools);
  program->marks = dice_game_parser_keep (self, draft->marks, program->n_marks);
  program->whys = dice_game_parser_keep (self, draft->whys, program->n_whys);
  program->value_slots = dice_game_parser_keep (self, draft->value_slots, rule->n_values);
  program->flag_slots = dice_game_parser_keep (self, draft->flag_slots, rule->n_flags);
  program->actions = dice_game_parser_keep (self, draft->action_rules, rule->n_actions);

  program->result_size = estimate_result_size (self);

  rule->program = dice_game_parser_keep (self, program, 1);
  rule->inputs = dice_game_parser_keep (self, draft->inputs, rule->n_inputs);
  rule->verdicts = dice_game_parser_keep (self, draft->verdicts, rule->n_verdicts);
  rule->values = dice_game_parser_keep (self, draft->values, rule->n_values);
  rule->flags = dice_game_parser_keep (self, draft->flags, rule->n_flags);
  rule->actions = dice_game_parser_keep (self, draft->actions, rule->n_actions);
  rule->hints = dice_game_parser_keep (self, draft->hints, draft->n_hints + 1);
  rule->has_success = has_success (rule);
  self->rules[self->game->n_rules++] = *rule;
}

/* Whether a line such as `d6`, `max(3)` or `roll(3)` would never reach a game of this @id. */
static gboolean
is_notation (const char *id, DiceArena *arena)
{
  g_autofree char *call = g_strconcat (id, "(3)", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) call_error = NULL;
  DiceParsedRoll roll;
  DiceFrame frame;

  return dice_function_lookup (id, strlen (id)) != NULL ||
         (dice_frame_read_head (&frame, call) && frame.expression != call) ||
         dice_notation_parse (id, -1, arena, &roll, &error) ||
         dice_notation_parse (call, -1, arena, &roll, &call_error);
}

static void
set_game_id (DiceGameParser *self, const char *id)
{
  if (self->game->id != NULL)
    {
      if (!g_str_equal (self->game->id, id))
        dice_cursor_fail (&self->cursor, DICE_ERROR_SYNTAX,
                          _ ("The name of every roll of this game starts with “%s”."),
                          self->game->id);
      return;
    }

  self->game->id = id;
  if (is_notation (id, self->cursor.arena))
    dice_cursor_fail (&self->cursor, DICE_ERROR_AMBIGUOUS,
                      _ ("“%s” has a meaning already. Choose another name."), id);
}

static void
parse_roll (DiceGameParser *self)
{
  DiceCursor *cursor = &self->cursor;
  DiceRuleDraft *draft = &self->draft;
  const char *start = cursor->token, *id;

  finish_rule (self);
  memset (draft, 0, sizeof *draft);
  draft->start = draft->last_verdict_start = start;
  draft->rule = (DiceRule){ self->game, .inputs = draft->inputs, .bonus = -1, .n_values = 1,
                            .actions = draft->actions };

  id = dice_cursor_read_name (cursor);
  start = cursor->token;
  set_game_id (self, id);
  if (dice_cursor_accept_adjacent (cursor, "."))
    id = dice_game_parser_join (self, id,
                                dice_game_parser_join (self, ".", dice_cursor_read_name (cursor)));
  else if (self->game->n_rules > 0)
    dice_cursor_fail (cursor, DICE_ERROR_AMBIGUOUS,
                      _ ("“%1$s” alone is the first roll. Name this one as in “%1$s.other”."), id);

  cursor->token = start;
  for (guint i = 0; i < self->game->n_rules; i++)
    if (g_str_equal (self->rules[i].id, id))
      dice_game_parser_refuse_repeat (self, id);
  dice_cursor_check_limit (cursor, self->game->n_rules, G_N_ELEMENTS (self->rules));
  draft->rule.id = id;
  draft->rule.title = dice_cursor_read_string (cursor);
}

static const struct
{
  const char *keyword;
  void (*parse) (DiceGameParser *self);
  gboolean is_in_roll;
} statements[] = {
  { "game", parse_game },
  { "also", parse_also },
  { "symbol", dice_parse_symbol_statement },
  { "die", dice_parse_die_statement },
  { "roll", parse_roll },
  { "hint", parse_hint, TRUE },
  { "input", dice_parse_input_statement, TRUE },
  { "dice", dice_parse_dice_statement, TRUE },
  { "group", dice_parse_group_statement, TRUE },
  { "let", parse_let, TRUE },
  { "value", parse_value, TRUE },
  { "flag", parse_flag, TRUE },
  { "verdict", parse_verdict, TRUE },
  { "why", parse_why, TRUE },
  { "mark", dice_parse_mark_statement, TRUE },
  { "action", dice_parse_action_statement, TRUE },
};

static gboolean
is_keyword (const char *word)
{
  for (guint i = 0; i < G_N_ELEMENTS (statements); i++)
    if (g_str_equal (statements[i].keyword, word))
      return TRUE;
  return FALSE;
}

static void
refuse_start (DiceCursor *cursor)
{
  dice_cursor_fail (cursor, DICE_ERROR_SYNTAX,
                    _ ("A game’s file starts with “game” and its title in quotes."));
}

static void
parse_statement (DiceGameParser *self)
{
  DiceCursor *cursor = &self->cursor;
  guint i = 0;

  while (i < G_N_ELEMENTS (statements) && !dice_cursor_accept (cursor, statements[i].keyword))
    i++;

  if (self->game->title == NULL && i > 0)
    refuse_start (cursor);
  else if (i == G_N_ELEMENTS (statements))
    /* Translators: leave the quoted words as they are. */
    dice_cursor_fail_expecting (cursor, _ ("a word such as “input”, “dice”, “value” or “verdict”"));
  else if (statements[i].is_in_roll && self->draft.start == NULL)
    dice_cursor_fail (cursor, DICE_ERROR_SYNTAX, _ ("This belongs below a “roll” line."));
  else
    statements[i].parse (self);

  if (dice_cursor_peek (cursor) != '\0')
    dice_cursor_fail_expecting (cursor, _ ("the end of the line"));
}

/* Takes the text into the arena, as far as it is valid. */
static void
start_cursor (DiceCursor *cursor, const char *text, gsize length)
{
  const char *end;
  gboolean is_valid = g_utf8_validate_len (text, MIN (length, DICE_GAME_MAX_BYTES), &end);

  cursor->text = dice_arena_strndup (cursor->arena, text, end - text);
  cursor->at = cursor->end = cursor->token = cursor->text + (end - text);
  if (length > DICE_GAME_MAX_BYTES)
    dice_cursor_fail (cursor, DICE_ERROR_LIMIT, _ ("A game’s file has at most %d bytes."),
                      DICE_GAME_MAX_BYTES);
  else if (!is_valid)
    dice_cursor_fail (cursor, DICE_ERROR_SYNTAX, _ ("This is not text in UTF-8."));

  cursor->at = cursor->text;
  if (g_str_has_prefix (cursor->text, BYTE_ORDER_MARK))
    cursor->at += strlen (BYTE_ORDER_MARK);
  cursor->end = cursor->token = cursor->at;
}

DiceGame *
dice_game_parse (const char *text, gssize length, GError **error)
{
  g_autofree DiceGameParser *self = NULL;
  g_autoptr (DiceGame) game = NULL;
  g_autofree char *hash = NULL;
  DiceCursor *cursor;

  g_return_val_if_fail (text != NULL, NULL);

  self = g_new0 (DiceGameParser, 1);
  cursor = &self->cursor;
  cursor->arena = dice_arena_new_sized (sizeof (DiceGame));
  game = self->game = dice_arena_array0 (cursor->arena, DiceGame, 1);
  game->arena = cursor->arena;
  start_cursor (cursor, text, length < 0 ? strlen (text) : (gsize) length);
  game->text = cursor->at;

  while (dice_cursor_next_statement (cursor, is_keyword))
    parse_statement (self);
  finish_rule (self);
  if (game->title == NULL)
    refuse_start (cursor);
  if (game->n_rules == 0)
    dice_cursor_fail (cursor, DICE_ERROR_SYNTAX, _ ("A game needs a “roll” line."));
  if (cursor->error != NULL)
    {
      g_propagate_error (error, cursor->error);
      return NULL;
    }

  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, game->text, -1);
  game->hash = dice_arena_strndup (game->arena, hash, HASH_LENGTH);
  game->nicknames = dice_game_parser_keep (self, self->nicknames, self->n_nicknames + 1);
  game->rules = dice_game_parser_keep (self, self->rules, game->n_rules);
  return g_steal_pointer (&game);
}

#include "config.h"

#include "command/dice-arguments.h"
#include "command/dice-game-roll.h"
#include "parse/diagnostics/dice-fix.h"
#include "parse/dice-words.h"
#include "rules/dice-shipped.h"

#include <glib/gi18n.h>

static const DiceRule *
find_among (const GPtrArray *games, const char *id)
{
  const DiceRule *rule = NULL;

  for (guint i = 0; games != NULL && i < games->len && rule == NULL; i++)
    rule = dice_game_find_rule (games->pdata[i], id);
  return rule;
}

/* Without reading any that are stored. */
static const DiceRule *
find_known_rule (const DiceScope *scope, const char *id)
{
  const DiceRule *rule = find_among (dice_scope_get_games (scope), id);

  return rule != NULL ? rule : dice_shipped_find_rule (id);
}

const DiceRule *
dice_find_rule (const DiceScope *scope, const char *id)
{
  const DiceRule *rule = find_known_rule (scope, id);

  if (rule != NULL || dice_shipped_find (id, (gssize) strcspn (id, ".")) >= 0)
    return rule;
  return find_among (dice_scope_load_games (scope), id);
}

static const char *
get_start (const DiceFrame *frame)
{
  return frame->is_name_bare ? frame->name : frame->expression;
}

/* After `dnd` or `dnd.attack`. */
static const char *
skip_full_id (const char *at)
{
  const char *end = dice_skip_id (at);

  return end > at && end[0] == '.' && dice_is_letter (end[1]) ? dice_skip_id (end + 1) : end;
}

const DiceRule *
dice_game_roll_find (const DiceLineParser *line, const DiceFrame *frame, const char **id_end)
{
  const char *start = get_start (frame);
  g_autofree char *id = NULL;

  *id_end = skip_full_id (start);
  id = g_strndup (start, *id_end - start);
  return *id != '\0' ? dice_find_rule (line->parser.scope, id) : NULL;
}

void
dice_parsed_roll_set_call (DiceParsedRoll *self, const DiceCall *call, DiceArena *arena)
{
  g_autofree char *expression = dice_call_format (call);
  DiceCall *copy = dice_arena_array (arena, DiceCall, 1);

  *copy = *call;
  if (!call->rule->game->is_shipped)
    dice_arena_keep (arena, call->rule->game->arena);
  self->call = copy;
  self->root = NULL;
  self->kind = DICE_KIND_GAME;
  self->expression = dice_arena_strdup (arena, expression);
}

const char *
dice_game_roll_read (DiceLineParser *line,
                     DiceFrame *frame,
                     const DiceRule *rule,
                     const char *id_end,
                     DiceParsedRoll *roll)
{
  const char *start = get_start (frame), *end;
  DiceArena *arena = line->parser.arena;
  DiceCall call;

  /* What the frame took for a name, and any repeats after that, are the id and its inputs. */
  if (frame->is_name_bare)
    frame->name = NULL;
  if (frame->repeats != NULL && frame->repeats > start)
    frame->repeats = NULL;

  *roll = (DiceParsedRoll){ 0 };
  dice_call_init (&call, rule, dice_folded_span (&line->folded, start, id_end));
  if (!dice_line_parser_read_repeats (line, frame, &roll->repeats) ||
      (end = dice_arguments_read (&call, line, id_end)) == NULL)
    return NULL;

  roll->span = call.span = dice_folded_span (&line->folded, start, end);
  if ((end = dice_line_parser_read_trailing_name (line, frame, roll->span, end)) == NULL)
    return NULL;

  dice_parsed_roll_set_call (roll, &call, arena);
  if (frame->name != NULL)
    roll->name = dice_folded_copy (&line->folded, frame->name, frame->name_end, arena);
  roll->hints = dice_line_parser_take_hints (line);
  line->is_after_game = TRUE;
  return end;
}

/* The call that comes nearest to what @roll says. */
static char *
suggest_call (const DiceRule *rule, const DiceParsedRoll *roll, const char *word)
{
  const DiceNode *root = roll->root;
  DiceCall call;

  dice_call_init (&call, rule, roll->span);
  dice_arguments_set_word (&call, word);
  if (root->kind == DICE_NODE_CHECK && root->compare == DICE_COMPARE_AT_MOST &&
      root->right->is_constant && rule->n_inputs > 0 && rule->inputs->kind == DICE_INPUT_NUMBER)
    dice_call_set_number (&call, 0, dice_number_floor (root->right->value), roll->span, NULL);
  return dice_call_format (&call);
}

typedef struct
{
  const DiceRule *rule;
  char *word;
} RuleWord;

static gboolean
has_rule_word (const DiceNode *node, gpointer user_data)
{
  RuleWord *found = user_data;
  const char *id;

  if (node->label == NULL)
    return FALSE;

  g_free (found->word);
  found->word = g_ascii_strdown (node->label, -1);
  if ((id = dice_shipped_find_hint (found->word)) != NULL)
    found->rule = dice_shipped_find_rule (id);
  return found->rule != NULL;
}

void
dice_game_roll_hint (const DiceLineParser *line, const DiceFrame *frame, DiceParsedRoll *roll)
{
  g_autofree char *call = NULL;
  RuleWord found = { 0 };
  const DiceGame *game;

  if (frame->is_name_bare)
    {
      found.word = g_strndup (frame->name, frame->name_end - frame->name);
      found.rule = find_known_rule (line->parser.scope, found.word);
    }
  if (found.rule == NULL && roll->has_labels)
    dice_node_find (roll->root, has_rule_word, &found);

  if (found.rule != NULL)
    {
      game = found.rule->game;
      call = suggest_call (found.rule, roll, found.word);
      dice_parsed_roll_add_hint (
          roll, line->parser.arena,
          /* Translators: a word of the line, the title of a game, and another line. */
          _ ("“%1$s” changes nothing here. For the rules of %2$s, write a line such as “%3$s”."),
          found.word, dice_game_translate (game->is_shipped, game->title), call);
    }
  g_free (found.word);
}

static void
add_if_near (GPtrArray *ids, const char *typed, const char *id)
{
  if (dice_fix_is_near (typed, id) || (strlen (typed) > 2 && g_str_has_prefix (id, typed)))
    g_ptr_array_add (ids, g_strdup (id));
}

static GPtrArray *
list_near_ids (const DiceScope *scope, const char *typed)
{
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *game_id = g_strndup (typed, strcspn (typed, "."));
  const DiceRule *sibling = find_known_rule (scope, game_id);
  const GPtrArray *games = dice_scope_get_games (scope);
  g_autoptr (GPtrArray) game_ids = g_ptr_array_new_with_free_func (g_free);

  if (sibling != NULL)
    {
      for (guint i = 0; i < sibling->game->n_rules; i++)
        add_if_near (ids, typed, sibling->game->rules[i].id);
      for (guint i = 0, n_near = ids->len; n_near == 0 && i < sibling->game->n_rules; i++)
        g_ptr_array_add (ids, g_strdup (sibling->game->rules[i].id));
      return ids;
    }

  for (guint i = 0; i < dice_shipped_count (); i++)
    add_if_near (game_ids, game_id, dice_shipped_get_id (i));
  for (guint i = 0; games != NULL && i < games->len; i++)
    add_if_near (game_ids, game_id, ((const DiceGame *) games->pdata[i])->id);
  for (guint i = 0; i < game_ids->len; i++)
    g_ptr_array_add (ids, g_strconcat (game_ids->pdata[i], typed + strlen (game_id), NULL));
  return ids;
}

/* `1d6+blades(3)`. */
static void
explain_term (DiceLineParser *line)
{
  GError **error = line->parser.error;
  DiceSpan span = dice_error_get_span (*error);
  g_autofree char *word = g_ascii_strdown (line->folded.source + span.start, span.end - span.start);

  word[dice_skip_id (word) - word] = '\0';
  if (find_known_rule (line->parser.scope, word) == NULL)
    return;

  g_clear_error (error);
  dice_error_set (error, DICE_ERROR_SYNTAX, span,
                  _ ("A game’s roll is a whole roll, and cannot be part of a sum."));
}

void
dice_game_roll_explain (DiceLineParser *line, const DiceFrame *frame)
{
  const char *start = get_start (frame), *end = skip_full_id (start);
  DiceSpan span = dice_folded_span (&line->folded, start, end);
  GError **error = line->parser.error;
  g_autofree char *typed = g_strndup (start, end - start);
  g_autoptr (GPtrArray) ids = NULL;
  g_autoptr (GError) unknown = NULL;

  if (dice_error_get_span (*error).start >= span.end)
    {
      if ((*error)->code == DICE_ERROR_UNKNOWN_NAME)
        explain_term (line);
      return;
    }
  if (dice_starts_operand (start) || (ids = list_near_ids (line->parser.scope, typed))->len == 0)
    return;

  unknown = g_steal_pointer (error);
  dice_error_set (error, DICE_ERROR_UNKNOWN_NAME, span, _ ("No game has a roll “%.*s”."),
                  DICE_SLICE (line->folded.source, span));
  for (guint i = 0; i < ids->len; i++)
    {
      dice_fix_replace (*error, line->folded.source, span, ids->pdata[i]);
      if (*end == '\0' && g_str_has_prefix (ids->pdata[i], typed))
        dice_error_set_unfinished (*error, TRUE);
    }
  for (const char *const *fix = dice_error_get_fixes (unknown); *fix != NULL; fix++)
    dice_error_add_fix (*error, *fix);
}

/* Finds names and repeats by scanning the text before the lexer runs, since a name may hold
 * anything. In `Fireball: 3#8d6`, only `8d6` is lexed. */

#include "parse/dice-frame.h"

#include "parse/dice-words.h"

static gboolean
is_blank (char c)
{
  return c == ' ' || c == '\n';
}

G_NO_INLINE static const char *
find_end_of_chat_command (const char *at)
{
  static const char *const commands[] = { "/gmroll", "/roll", "/r", "!roll", "!r", "~r", "roll" };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      const char *end = dice_skip_prefix (at, commands[i]);

      if (end == NULL || *end == ':' || (dice_is_letter (*end) && !dice_starts_die (end)))
        continue;

      /* "Roll for initiative" is a name, and "Roll-over" no command. */
      end = dice_skip_spaces (end);
      if (*at != 'r' ||
          (dice_skip_word (end, "for") == NULL && (end[-1] == ' ' || dice_starts_operand (end))))
        return end;
    }
  return at;
}

static const char *
skip_chat_command (const char *at)
{
  return dice_is_digit (*at) ? at : find_end_of_chat_command (at);
}

/* Ends the text before @end and any blanks there. */
static char *
cut (const char *start, char *end)
{
  while (end > start && is_blank (end[-1]))
    end--;
  *end = '\0';
  return end;
}

const char *
dice_frame_trim_line (DiceFolded *folded)
{
  const char *start = folded->chars;
  char *end = cut (start, folded->chars + folded->length);
  const char *inner, *close;

  if (end > start && end[-1] == '.')
    end = cut (start, end - 1);
  while (is_blank (*start))
    start++;

  inner = dice_skip_prefix (skip_chat_command (start), "[[");
  if (inner == NULL || end - inner < 2 || dice_skip_prefix (end - 2, "]]") == NULL)
    return start;

  /* In `[[1d6]]+[[1d8]]` they are not one pair. */
  close = dice_find_closing_bracket (inner - 1);
  if (close != NULL && close < end - 2 && close[1] == ']')
    return start;

  cut (inner, end - 2);
  return inner;
}

static const char *
find_end_of_name (const char *at)
{
  return at + strcspn (at, ";\n");
}

/* The colon after a leading name. */
static const char *
find_colon (const char *start)
{
  int depth = 0;

  if (strchr (start, ':') == NULL)
    return NULL;

  for (const char *at = start; *at != '\0' && *at != ';' && *at != '\n'; at++)
    {
      /* "Goblin #2: …" has no trailing name. */
      gboolean is_ordinal = dice_is_letter (*start) && dice_is_digit (at[1]);

      if (*at == '(' || *at == '[' || *at == '{')
        depth++;
      else if (*at == ')' || *at == ']' || *at == '}')
        depth--;
      else if ((*at == '#' && !is_ordinal) || (*at == '/' && (at[1] == '/' || at[1] == '*')) ||
               (*at == ',' && depth <= 0))
        return NULL;
      else if (*at == ':' && depth <= 0)
        return dice_find_dice (start, at) == NULL ? at : NULL;
    }
  return NULL;
}

static const char *find_end_of_bare_name (const char *start);

/* What follows the `#` of a repeat. */
static const char *
skip_repeats (const char *at)
{
  const char *end = dice_skip_variable (at);
  const char *rest, *rest_end;

  if (end == NULL)
    for (end = at; dice_is_digit (*end) || *end == ',' || *end == '.';)
      end++;

  if (end == at || *dice_skip_spaces (end) != '#')
    return NULL;

  /* In `5 # Fireball` and `@attack # Longbow` it starts a name. */
  rest = dice_skip_spaces (dice_skip_spaces (end) + 1);
  if (!dice_is_letter (*rest) || (*at != '@' && rest == end + 1) || dice_starts_call (rest) ||
      dice_skip_advantage (rest, NULL) != NULL)
    return rest;

  rest_end = find_end_of_name (rest);
  if (find_colon (rest) != NULL || dice_find_dice (rest, rest_end) != NULL)
    return rest;
  return *at != '@' && find_end_of_bare_name (rest) != NULL ? rest : NULL;
}

static gboolean
may_follow_bare_name (const char *at)
{
  return dice_starts_dice (at) || *at == '(' || *at == '{' || dice_skip_prefix (at, "[[") != NULL ||
         dice_skip_attack_bonus (at) != NULL ||
         (dice_is_digit (*at) && *dice_skip_spaces (dice_skip_digits (at)) == '#');
}

/* The end of words that name the roll after them. */
static const char *
find_end_of_bare_name (const char *start)
{
  const char *end = dice_skip_plain_words (start);
  const char *next = dice_skip_spaces (end);
  const char *last_word = end;
  const DiceFunction *function;

  if (end == start)
    return NULL;

  while (last_word > start && last_word[-1] != ' ')
    last_word--;
  if (last_word == start && dice_skip_function (start, &function) != NULL)
    return NULL;
  /* In `Damage max(1, 1d4)` it is a function, and in `Holy Sign (2d6)` a word. */
  if (last_word > start && *dice_skip_digits (end) == '(' && dice_starts_call (last_word))
    return last_word;

  if (next == end)
    return NULL;
  if (dice_skip_advantage (next, NULL) != NULL)
    return dice_words_contain (start, end, "no not without") ? NULL : end;
  return may_follow_bare_name (next) ? end : NULL;
}

/* The closing bracket of the name in `(Attack) 1d20` or `[Attack] 1d20`. */
static const char *
find_end_of_bracketed_name (const char *open)
{
  const char *end;

  if ((*open != '(' && *open != '[') || dice_starts_call (open + 1))
    return NULL;

  end = dice_skip_plain_words (open + 1);
  return end > open + 1 && *end == (*open == '(' ? ')' : ']') &&
                 may_follow_bare_name (dice_skip_spaces (end + 1))
             ? end
             : NULL;
}

static void
set_name (DiceFrame *self, const char *start, const char *end)
{
  if (self->name != NULL || dice_skip_spaces (start) >= end)
    return;

  self->name = start;
  self->name_end = end;
}

/* A fast path: a roll that starts like `2d6` has no name or repeats before it. */
static gboolean
starts_with_counted_dice (const char *at)
{
  const char *die = dice_skip_digits (at);

  return die > at && die[0] == 'd' && dice_is_digit (die[1]);
}

gboolean
dice_frame_read_head (DiceFrame *self, const char *at)
{
  const char *end;

  *self = (DiceFrame){ 0 };
  while (is_blank (*at) || *at == ';' || *at == ',')
    at++;
  if (*at == '\0')
    return FALSE;

  for (at = skip_chat_command (at); !starts_with_counted_dice (at); at = dice_skip_spaces (end))
    {
      if (self->repeats == NULL && (end = skip_repeats (at)) != NULL)
        self->repeats = at;
      else if ((end = find_colon (at)) != NULL)
        set_name (self, at, end++);
      else if (self->name == NULL && (end = find_end_of_bare_name (at)) != NULL)
        {
          set_name (self, at, end);
          self->is_name_bare = TRUE;
        }
      else if (self->name == NULL && (end = find_end_of_bracketed_name (at)) != NULL)
        {
          set_name (self, at + 1, end++);
          self->is_name_bare = TRUE;
        }
      else
        break;
    }

  self->expression = at;
  return TRUE;
}

const char *
dice_frame_read_tail (DiceFrame *self, const char *at, const char **name)
{
  const char *end;

  *name = NULL;
  if (*at != '#' && *at != '/')
    return at + (*at == '.');

  *name = at + (*at == '#' ? 1 : 2);
  end = find_end_of_name (*name);
  set_name (self, *name, end);
  return end;
}

gboolean
dice_frame_is_number (const char *start, const char *end)
{
  const char *digits = start + strspn (start, " +-");

  return digits < end && dice_is_digit (*digits) &&
         digits + strspn (digits, "0123456789., ") >= end;
}

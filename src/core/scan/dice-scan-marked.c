#include "config.h"

#include "command/dice-rewrite.h"
#include "markup/dice-bytes.h"
#include "markup/dice-markdown.h"
#include "scan/dice-scan-rules.h"

#include <glib/gi18n.h>
#include <string.h>

/* Rolls that their author marked as such. What is wrong with one is reported, not passed over. */

#define NO_SPAN ((DiceSpan){ 0, 0 })

/* What the attributes of a span ask for. */
typedef struct
{
  char *explode;
  char *success;
  char *again;
  char *highest;
  char *lowest;
} Attributes;

static void
attributes_clear (Attributes *self)
{
  g_free (self->explode);
  g_free (self->success);
  g_free (self->again);
  g_free (self->highest);
  g_free (self->lowest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attributes, attributes_clear)

static gboolean
contradict (const char *first, const char *second, GError **error)
{
  /* Translators: each %s is an HTML attribute, such as data-highest */
  return dice_error_set (error, DICE_ERROR_AMBIGUOUS, NO_SPAN,
                         _ ("%s and %s contradict each other."), first, second);
}

static gboolean
read_value (const DiceTag *tag, const char *name, char **value, GError **error)
{
  g_auto (GStrv) values = dice_html_list_values (tag, name);

  for (guint i = 0; values[i] != NULL; i++)
    if (!g_str_equal (values[i], values[0]))
      /* Translators: %s is an HTML attribute, such as data-highest */
      return dice_error_set (error, DICE_ERROR_AMBIGUOUS, NO_SPAN,
                             _ ("%s is given twice, with different values."), name);

  *value = values[0] != NULL ? g_ascii_strdown (values[0], -1) : NULL;
  return TRUE;
}

static gboolean
read_number (const DiceTag *tag, const char *name, char **value, GError **error)
{
  if (!read_value (tag, name, value, error))
    return FALSE;
  if (*value == NULL || g_ascii_string_to_unsigned (*value, 10, 1, G_MAXINT, NULL, NULL))
    return TRUE;

  /* Translators: %s is an HTML attribute, such as data-highest */
  return dice_error_set (error, DICE_ERROR_SYNTAX, NO_SPAN,
                         _ ("%s must be a whole number above zero."), name);
}

/* Leaves `explode` NULL unless it is true. */
static gboolean
read_attributes (const DiceTag *tag, Attributes *self, GError **error)
{
  if (!read_value (tag, "data-explode", &self->explode, error) ||
      !read_number (tag, "data-success", &self->success, error) ||
      !read_number (tag, "data-again", &self->again, error) ||
      !read_number (tag, "data-highest", &self->highest, error) ||
      !read_number (tag, "data-lowest", &self->lowest, error))
    return FALSE;

  if (self->highest != NULL && self->lowest != NULL)
    return contradict ("data-highest", "data-lowest", error);
  if (self->explode == NULL || g_str_equal (self->explode, "true"))
    return TRUE;
  if (!g_str_equal (self->explode, "false"))
    /* Translators: data-explode, true and false are HTML, and stay as they are */
    return dice_error_set (error, DICE_ERROR_SYNTAX, NO_SPAN,
                           _ ("data-explode must be “true” or “false”."));
  if (self->again != NULL)
    return contradict ("data-explode=\"false\"", "data-again", error);

  g_clear_pointer (&self->explode, g_free);
  return TRUE;
}

static gboolean
collect_pool (const DiceNode *node, gpointer pools)
{
  if (node->kind == DICE_NODE_POOL)
    g_ptr_array_add (pools, (gpointer) node);
  return FALSE;
}

static gboolean
check_pool (const Attributes *self, const DiceNode *pool, GError **error)
{
  DiceTraits traits = 0;

  if (self->explode != NULL || self->again != NULL)
    traits |= DICE_TRAIT_EXPLODES;
  if (self->success != NULL)
    traits |= DICE_TRAIT_COUNTS;
  if (self->highest != NULL || self->lowest != NULL)
    traits |= DICE_TRAITS_SELECT;

  if (dice_modifier_find (pool->modifiers, traits) == NULL)
    return TRUE;
  return dice_error_set (
      error, DICE_ERROR_AMBIGUOUS, NO_SPAN,
      _ ("The attributes ask for a modifier of a kind that the dice already have."));
}

/* The count goes before the pool's own modifiers, where none can take it for its condition. */
static void
modify_pool (const Attributes *self, const DiceNode *pool, const char *suffix, GString *notation)
{
  g_autoptr (GString) before = g_string_new (NULL);
  g_autoptr (GString) after = g_string_new (NULL);
  /* Dice explode before any are dropped, but a `!` must not run into a count. */
  GString *explosion = dice_modifier_find (pool->modifiers, DICE_TRAIT_COUNTS) ? after : before;

  if (self->success != NULL)
    g_string_append_printf (before, ">=%s", self->success);
  if (self->again != NULL)
    g_string_append_printf (explosion, "!>=%s", self->again);
  else if (self->explode != NULL)
    g_string_append_c (explosion, '!');

  if (self->highest != NULL)
    g_string_append_printf (after, "kh%s", self->highest);
  if (self->lowest != NULL)
    g_string_append_printf (after, "kl%s", self->lowest);
  g_string_append (after, suffix);

  g_string_insert (notation, pool->span.end, after->str);
  g_string_insert (notation, pool->modifiers != NULL ? pool->modifiers->span.start : pool->span.end,
                   before->str);
}

/* @plain with the modifiers that the attributes ask for, and @suffix, on each of its pools. */
static DiceCommand *
modify_line (const DiceScanner *scanner,
             const Attributes *self,
             const DiceCommand *plain,
             const char *suffix,
             GError **error)
{
  g_autoptr (GPtrArray) pools = g_ptr_array_new ();
  g_autoptr (GString) notation = g_string_new (plain->text);
  guint limit = notation->len;

  for (guint i = 0; i < plain->n_rolls; i++)
    dice_node_find (plain->rolls[i].root, collect_pool, pools);

  for (guint i = pools->len; i > 0; i--)
    {
      const DiceNode *pool = pools->pdata[i - 1];

      /* A keep among several pools could be of each, or of all together. */
      if (pool->span.end > limit || (i > 1 && (self->highest != NULL || self->lowest != NULL)))
        break;
      if (!check_pool (self, pool, error))
        return NULL;

      modify_pool (self, pool, suffix, notation);
      limit = pool->span.start;
      if (i == 1)
        return dice_scanner_parse (scanner, notation->str, error);
    }

  dice_error_set (error, DICE_ERROR_AMBIGUOUS, NO_SPAN,
                  _ ("It is not clear which dice the attributes are meant for."));
  return NULL;
}

static DiceCommand *
parse_span (const DiceScanner *scanner, const DiceTag *tag, const char *notation, GError **error)
{
  g_auto (Attributes) attributes = { 0 };
  g_autoptr (DiceCommand) written = NULL;
  g_autoptr (DiceCommand) plain = NULL;
  g_autoptr (DiceCommand) line = NULL;
  g_autofree char *canonical = NULL;

  if (!read_attributes (tag, &attributes, error) ||
      (written = dice_scanner_parse (scanner, notation, error)) == NULL)
    return NULL;
  if (attributes.explode == NULL && attributes.success == NULL && attributes.again == NULL &&
      attributes.highest == NULL && attributes.lowest == NULL)
    return g_steal_pointer (&written);

  /* In canonical notation no pool hides in a variable or behind a word such as `adv`. */
  canonical = dice_command_format (written);
  plain = dice_scanner_parse (scanner, canonical, error);
  if (plain == NULL)
    return NULL;

  /* `1d10>=8` would be a check. A modifier after it, here a sort, keeps it a count. */
  line = modify_line (scanner, &attributes, plain, "", NULL);
  if (line != NULL && (attributes.success == NULL || line->rolls[0].kind == DICE_KIND_COUNT))
    return g_steal_pointer (&line);
  return modify_line (scanner, &attributes, plain, attributes.success != NULL ? "s" : "", error);
}

/* Without what is struck out. A wrapped line is still one line. */
static char *
dup_notation (const char *text, DiceSpan span)
{
  g_autoptr (GString) kept = g_string_new (NULL);
  const char *end = text + span.end;

  for (const char *p = text + span.start; p < end;)
    {
      const char *struck_end = dice_find_struck_end (text, p, end);

      if (struck_end != NULL)
        p = struck_end;
      else
        g_string_append_c (kept, *p++);
    }
  return g_strdelimit (dice_html_dup_text (kept->str, kept->str + kept->len), "\r\n", ' ');
}

static void
add_marked (DiceScanner *self,
            const DicePiece *piece,
            DiceSpan span,
            DiceCommand *line,
            GError *error)
{
  DiceFind *find = line != NULL ? dice_scanner_add (self, span, line)
                                : dice_scanner_add_error (self, span, g_error_copy (error));

  find->outer_span = piece->span;
}

static void
scan_span (DiceScanner *self, const DicePiece *piece)
{
  const char *end = self->text + piece->span.end;
  g_autoptr (DiceCommand) line = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *notation = NULL;
  const char *close = end - 1;
  gboolean is_closed;
  DiceSpan span;
  DiceTag closing;
  DiceTag tag;

  if (!dice_html_read_tag (self->text + piece->span.start, end, &tag))
    return;
  while (close > tag.end && *close != '<')
    close--;
  is_closed = close >= tag.end && dice_html_read_tag (close, end, &closing);

  span = dice_span_trim (
      self->text, (DiceSpan){ tag.end - self->text, (is_closed ? close : end) - self->text });
  if (dice_span_is_empty (span))
    return;

  notation = dup_notation (self->text, span);
  if (is_closed)
    line = parse_span (self, &tag, notation, &error);
  else
    dice_error_set (&error, DICE_ERROR_SYNTAX, NO_SPAN,
                    _ ("The </span> after this roll is missing."));
  add_marked (self, piece, span, line, error);
}

/* Wikis write their links in the same brackets: [[Bog Lurker]]. */
static gboolean
is_meant_as_roll (const char *notation)
{
  gboolean has_operator = strpbrk (notation, "+*<>!") != NULL;

  if ((*notation == '+' || *notation == '-') && g_ascii_isdigit (notation[1]))
    return TRUE;

  for (const char *p = notation; *p != '\0'; p++)
    {
      char letter = g_ascii_tolower (*p);
      gboolean starts_word = p == notation || !g_ascii_isalpha (p[-1]);

      if (starts_word && letter == '@' && g_ascii_isalpha (p[1]))
        return TRUE;
      if (starts_word && (letter == 'd' || letter == 'w') && g_ascii_isdigit (p[1]) &&
          ((p > notation && g_ascii_isdigit (p[-1])) || has_operator))
        return TRUE;
    }
  return FALSE;
}

/* The name of a daily or a numbered note: 2025-11-30, 30.11.2025, 2025-W12, 202511301200, 007. */
static gboolean
is_date_or_id (const char *notation)
{
  static const char pattern[] = "^(\\d+([-./])\\d+\\2\\d+(?![\\dd])"
                                "|(19|20)\\d\\d-(W\\d\\d|\\d\\d(?![\\dd]))"
                                "|(\\d{4,}|0\\d[-\\d]*)$)";

  return g_ascii_isdigit (*notation) && g_regex_match_simple (pattern, notation, 0, 0);
}

/* Words with a number parse too, as a name or a label: [[Torch (5)]], [[3 Goblins]]. */
static gboolean
is_page_name (const DiceCommand *line, const char *notation)
{
  g_autoptr (GPtrArray) pools = g_ptr_array_new ();
  gboolean has_words = strpbrk (notation, "0123456789") == NULL;

  /* [[Vampire]] is a page, and [[vampire()]] or [[blades 3]] a roll. */
  if (line->rolls->call != NULL && line->name == NULL)
    return strpbrk (notation, " (#:") == NULL;

  for (guint i = 0; i < line->n_rolls; i++)
    {
      dice_node_find (line->rolls[i].root, collect_pool, pools);
      has_words = has_words || line->rolls[i].name != NULL || line->rolls[i].has_labels;
    }
  return has_words && pools->len == 0 && line->name == NULL && strchr (notation, '@') == NULL;
}

/* The formula among the options of "2d4 + 1 type=acid average & 1d6 fire". */
static char *
dup_foundry_formula (const char *arguments)
{
  g_auto (GStrv) words = g_strsplit_set (arguments, " \"", -1);
  GString *formula = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    {
      const char *word =
          words[i] + (g_str_has_prefix (words[i], "formula=") ? strlen ("formula=") : 0);

      if (g_str_equal (word, "&"))
        g_string_append (formula, "+ ");
      else if (!g_ascii_isalpha (*word) ||
               (strpbrk (word, "0123456789(") != NULL && strchr (word, '=') == NULL))
        g_string_append_printf (formula, "%s ", word);
    }
  return g_strstrip (g_string_free (formula, FALSE));
}

/* The notation for one of Foundry's commands, such as "/damage 2d4 type=acid", or NULL if it rolls
 * nothing that the text states. Moves @span past the command's name. */
static char *
read_foundry_command (const char *text, DiceSpan *span)
{
  static const char *const rolls[] = { "/r",        "/roll",  "/gmr",        "/gmroll",
                                       "/br",       "/broll", "/blindroll",  "/sr",
                                       "/selfroll", "/pr",    "/publicroll", NULL };
  static const char *const amounts[] = { "/damage", "/dmg", "/heal", "/healing", NULL };
  g_autofree char *command = NULL;
  g_autofree char *arguments = NULL;
  g_autofree char *formula = NULL;
  guint start = span->start++;

  while (span->start < span->end && g_ascii_isalpha (text[span->start]))
    span->start++;
  command = g_ascii_strdown (text + start, span->start - start);
  *span = dice_span_trim (text, *span);
  arguments = dup_notation (text, *span);
  if (g_strv_contains (rolls, command))
    return g_steal_pointer (&arguments);

  formula = dup_foundry_formula (arguments);
  if (*formula != '\0' && g_str_equal (command, "/attack"))
    return g_strconcat (strchr ("+-", *formula) != NULL ? "1d20" : "1d20+", formula, NULL);
  return g_strv_contains (amounts, command) ? g_steal_pointer (&formula) : NULL;
}

static void
scan_bracketed (DiceScanner *self, const DicePiece *piece)
{
  const char *text = self->text;
  const char *words;
  guint end =
      dice_find_bracketed_end (text + piece->span.start, text + piece->span.end, &words) - text;
  DiceSpan span = dice_span_trim (text, (DiceSpan){ words - text, end - 2 });
  DiceSpan caption = dice_span_trim (text, (DiceSpan){ end + 1, piece->span.end - 1 });
  gboolean is_command = text[span.start] == '/';
  g_autofree char *notation =
      is_command ? read_foundry_command (text, &span) : dup_notation (text, span);
  g_autoptr (GError) error = NULL;
  g_autoptr (DiceCommand) line = NULL;

  if (notation == NULL || (!is_command && is_date_or_id (notation)))
    return;

  line = dice_scanner_parse (self, notation, &error);
  if (line != NULL ? is_command || !is_page_name (line, notation) : is_meant_as_roll (notation))
    add_marked (self, piece, caption.start < caption.end ? caption : span, line, error);
}

const DicePiece *
dice_scan_marked (DiceScanner *self, const DicePiece *piece)
{
  if (piece->kind == DICE_PIECE_SPAN)
    scan_span (self, piece);
  else if (piece->kind == DICE_PIECE_BRACKETED)
    scan_bracketed (self, piece);
  else
    return NULL;

  return piece + 1;
}

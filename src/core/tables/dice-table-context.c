#include "tables/dice-table-context.h"

#include "markup/dice-markdown.h"

/* Of a line above a table. A heading is read again for each table under it. */
#define MAX_LINE_BYTES 600
#define MAX_TITLE_BYTES 120
#define MAX_TITLE_WORDS 9
#define MAX_DIE_HEADER_WORDS 4

/* "roll a d6", "dice: 2d6+1". */
#define DIE_VERB "(?:\\b(?:roll|dice:)\\s*(?:an?\\s+)?)?"
#define DIE_TERMS "(?:\\s*\\+\\s*(?:\\d*d\\d+|\\d+)\\b|-\\d+\\b)*"
#define DIE DIE_VERB "\\b\\d*[dwkz](?:\\d+\\b|%|(?-i:F)\\b)" DIE_TERMS

typedef enum
{
  PATTERN_ROLL_HEADER,
  PATTERN_COUNTER,
  PATTERN_ROLL_WORD,
  PATTERN_DIE,
  PATTERN_DIE_LINE,
  PATTERN_TABLE_PREFIX,
  PATTERN_EDGES,
  N_PATTERNS
} Pattern;

static GRegex *
get_regex (Pattern pattern)
{
  static const char *const sources[N_PATTERNS] = {
    [PATTERN_ROLL_HEADER] =
        "^(?:(?:die|dice|your|%) "
        ")?(?:rolls?|rolled|die|dice|d|%|percentile|wurf|würfel\\w*|tiro|dad[oi]s?|jet|dés?|tirada|"
        "rolagem|rzut|бросок)(?: (?:result|roll|total))?:?$",
    [PATTERN_COUNTER] = "\\b(?:levels?|lvl?|hd|hit di[ec]e?|hp|hit "
                        "points|tier|rank|xp|cr|step|stage|day|round|age|score|stufe|grad|livello|"
                        "niveau|n[ií]vel|уровень)\\b",
    [PATTERN_ROLL_WORD] = "\\broll\\b",
    [PATTERN_DIE] = "\\s*(?:\\(\\s*" DIE "\\s*\\)|\\[\\s*" DIE "\\s*\\]|,?\\s*" DIE ")",
    [PATTERN_DIE_LINE] = "^\\W*" DIE "|" DIE "\\W*$",
    [PATTERN_TABLE_PREFIX] =
        "^(?:table|tabelle|tabella|tabla)\\s*(?:[a-z]?\\d[-–.\\d]*\\s*[-–—:.]?|[-–—:.])\\s*",
    [PATTERN_EDGES] = "^(?:\\[!\\w+\\][-+]?)?[-–—:,.\\s]*|[-–—:,.#\\s]+$",
  };
  static GRegex *regexes[N_PATTERNS];

  if (g_once_init_enter (&regexes[pattern]))
    g_once_init_leave (&regexes[pattern],
                       g_regex_new (sources[pattern], G_REGEX_CASELESS, 0, NULL));
  return regexes[pattern];
}

static gboolean
matches (Pattern pattern, const char *text)
{
  return strnlen (text, MAX_LINE_BYTES + 1) <= MAX_LINE_BYTES &&
         g_regex_match (get_regex (pattern), text, 0, NULL);
}

static guint
count_words (const char *text)
{
  guint n_words = 1;

  for (; *text != '\0'; text++)
    n_words += *text == ' ';
  return n_words;
}

gboolean
dice_header_is_roll (const char *header)
{
  return matches (PATTERN_ROLL_HEADER, header);
}

gboolean
dice_header_is_die (const char *header)
{
  gsize length = strnlen (header, MAX_TITLE_BYTES);
  DiceTableDie die;

  return length < MAX_TITLE_BYTES && dice_table_die_find (&die, header, (DiceSpan){ 0, length }) &&
         (count_words (header) <= MAX_DIE_HEADER_WORDS || die.span.start == 0 ||
          matches (PATTERN_ROLL_WORD, header));
}

gboolean
dice_header_is_counter (const char *header)
{
  return matches (PATTERN_COUNTER, header);
}

/* The end of a long paragraph. */
static DiceSpan
shorten (const DiceGrid *grid, DiceSpan span)
{
  if (span.end - span.start > MAX_LINE_BYTES)
    for (span.start = span.end - MAX_LINE_BYTES;
         span.start < span.end && grid->text[span.start] != ' ';)
      span.start++;
  return span;
}

static char *
dup_text (const DiceGrid *grid, DiceSpan span)
{
  span = shorten (grid, span);
  return dice_markdown_dup_text (grid->text + span.start, grid->text + span.end, FALSE);
}

gboolean
dice_context_find_die (const DiceGrid *grid, const DiceKeyRange *keys, DiceTableDie *die)
{
  if (dice_table_die_find_fitting (die, grid->text, shorten (grid, grid->caption), keys))
    return TRUE;
  for (guint i = 0; i < DICE_GRID_LINES_ABOVE; i++)
    if (dice_table_die_find_fitting (die, grid->text, shorten (grid, grid->above[i]), keys))
      return TRUE;
  for (guint i = DICE_GRID_HEADINGS; i > 0; i--)
    if (dice_table_die_find_fitting (die, grid->text, shorten (grid, grid->headings[i - 1]), keys))
      return TRUE;
  return FALSE;
}

gboolean
dice_context_says_roll (const DiceGrid *grid)
{
  g_autofree char *line = dup_text (grid, grid->above[0]);

  return matches (PATTERN_ROLL_WORD, line);
}

char *
dice_name_clean (const char *text)
{
  static const Pattern unwanted[] = { PATTERN_DIE, PATTERN_EDGES, PATTERN_TABLE_PREFIX };
  g_autofree char *name = NULL;

  if (strnlen (text, MAX_TITLE_BYTES + 1) > MAX_TITLE_BYTES)
    return NULL;

  name = g_strdup (text);
  for (gsize i = 0; i < G_N_ELEMENTS (unwanted) && name != NULL; i++)
    {
      g_autofree char *before = name;

      name = g_regex_replace_literal (get_regex (unwanted[i]), before, -1, 0, "", 0, NULL);
    }
  return name != NULL && *name != '\0' ? g_steal_pointer (&name) : NULL;
}

static char *
dup_name (const DiceGrid *grid, DiceSpan span)
{
  g_autofree char *text = dice_span_is_empty (span) ? NULL : dup_text (grid, span);

  return text != NULL ? dice_name_clean (text) : NULL;
}

/* A bold line, the die's own line, or a caption that has become plain text; but no sentence. */
static gboolean
is_title (const DiceGrid *grid, guint index)
{
  const char *start = grid->text + grid->above[index].start;
  const char *end = grid->text + grid->above[index].end;
  g_autofree char *text = dup_text (grid, grid->above[index]);
  gboolean is_sentence = g_str_has_suffix (text, ".") && count_words (text) > 3;

  if (matches (PATTERN_TABLE_PREFIX, text))
    return !is_sentence;
  if (*text == '\0' || is_sentence || count_words (text) > MAX_TITLE_WORDS ||
      g_ascii_strncasecmp (text, "roll ", 5) == 0)
    return FALSE;
  if (matches (PATTERN_DIE_LINE, text))
    return !matches (PATTERN_ROLL_WORD, text) || strpbrk (text, "?(:") != NULL;

  end -= end[-1] == ':';
  if (end > start && strchr ("*_<", *start) != NULL && strchr ("*_>", end[-1]) != NULL)
    return TRUE;
  return index == 0 && grid->touches_above && strchr (".:!,", text[strlen (text) - 1]) == NULL;
}

char *
dice_context_dup_title (const DiceGrid *grid)
{
  char *title = dup_name (grid, grid->caption);

  for (guint i = 0; i < DICE_GRID_LINES_ABOVE && title == NULL; i++)
    if (!dice_span_is_empty (grid->above[i]) && is_title (grid, i))
      title = dup_name (grid, grid->above[i]);
  return title;
}

char *
dice_context_dup_line (const DiceGrid *grid)
{
  g_autofree char *line = dup_name (grid, grid->above[0]);

  if (line == NULL || count_words (line) > MAX_TITLE_WORDS)
    return NULL;
  /* What is left of "Roll 1d6 for weather". */
  return g_strdup (line + (g_str_has_prefix (line, "for ") ? strlen ("for ") : 0));
}

char *
dice_context_dup_heading (const DiceGrid *grid, const char *except, guint *start)
{
  for (guint i = DICE_GRID_HEADINGS; i > 0; i--)
    {
      g_autofree char *heading = dup_name (grid, grid->headings[i - 1]);

      *start = grid->headings[i - 1].start;
      if (heading != NULL && g_strcmp0 (heading, except) != 0)
        return g_steal_pointer (&heading);
    }
  return NULL;
}

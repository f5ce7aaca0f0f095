#include "notes/tray-note-attacks.h"

#include <string.h>

/* Reads the words between the finds of a stat block:
 *
 *   Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) piercing damage plus 3 (1d6)
 * fire damage. Melee bite +7 (1d8+4 plus 1d6 fire)
 *
 * Damage that depends on a save or a condition is left out. */

/* From the name to the to-hit, and from there to the end of the damage. */
#define MAX_NAME_DISTANCE 200
#define MAX_ATTACK_BYTES 600
/* Between a to-hit and damage that no colon or bracket introduces: "+5 to hit, dealing 1d8". */
#define MAX_PLAIN_GAP 3
#define MAX_WORD_BYTES 31

static const char *const damage_types[] = { "acid",     "bludgeoning", "cold",      "electricity",
                                            "fire",     "force",       "lightning", "necrotic",
                                            "piercing", "poison",      "psychic",   "radiant",
                                            "slashing", "sonic",       "thunder",   NULL };
static const char *const damage_words[] = { "damage",  "danni",   "daño",  "dano", "dégâts",
                                            "obrażeń", "schaden", "урона", NULL };
static const char *const plus_words[] = { "+", "plus", "and",  "und", "più",  "e", "et", "más",
                                          "y", "mais", "oraz", "i",   "плюс", "и", NULL };
static const char *const condition_words[] = { "if",    "when", "while", "unless", "against",
                                               "vs",    "at",   "each",  "per",    "on",
                                               "to",    "wenn", "falls", "se",     "si",
                                               "jeśli", "если", NULL };

/* A find, or else a word in lower case, a number or a sign. */
typedef struct
{
  const DiceFind *find;
  char text[MAX_WORD_BYTES + 1];
} Token;

static gboolean
is_one_of (const Token *token, const char *signs)
{
  return token->text[0] != '\0' && token->text[1] == '\0' && strchr (signs, token->text[0]) != NULL;
}

static gboolean
is_word (const Token *token)
{
  return g_unichar_isalpha (g_utf8_get_char (token->text));
}

static gboolean
is_d20 (const DiceFind *find)
{
  return find->roll != NULL && g_str_has_prefix (find->roll, "1d20") &&
         !g_ascii_isdigit (find->roll[4]);
}

static const char *
read_token (const char *p, Token *token)
{
  gboolean is_alnum = g_unichar_isalnum (g_utf8_get_char (p));
  gsize length = 0;

  do
    {
      if (length + 4 <= MAX_WORD_BYTES)
        length += g_unichar_to_utf8 (g_unichar_tolower (g_utf8_get_char (p)), token->text + length);
      p = g_utf8_next_char (p);
    }
  while (is_alnum && g_unichar_isalnum (g_utf8_get_char (p)));
  return p;
}

/* What follows @to_hit in its paragraph, up to a roll of another name. Two empty tokens end it. */
static GArray *
read_tokens (const char *text, const DiceFind *to_hit, const DiceFind *end)
{
  GArray *tokens = g_array_new (TRUE, TRUE, sizeof (Token));
  const char *start = text + to_hit->outer_span.end;
  const DiceFind *next = to_hit + 1;

  for (const char *p = start;
       *p != '\0' && p - start < MAX_ATTACK_BYTES && !g_str_has_prefix (p, "\n\n");)
    {
      Token token = { 0 };

      if (next < end && p >= text + next->outer_span.start)
        {
          if (next->roll == NULL || g_strcmp0 (next->name, to_hit->name) != 0)
            break;
          token.find = next++;
          p = text + token.find->outer_span.end;
        }
      else if (g_unichar_isspace (g_utf8_get_char (p)) || strchr ("*_>", *p) != NULL)
        {
          p = g_utf8_next_char (p);
          continue;
        }
      else
        p = read_token (p, &token);
      g_array_append_val (tokens, token);
    }
  return g_array_set_size (tokens, tokens->len + 2);
}

static gboolean
is_end (const Token *token)
{
  return token->find == NULL && token->text[0] == '\0';
}

static gboolean
names_damage (const Token *token)
{
  return g_strv_contains (damage_types, token->text) ||
         g_strv_contains (damage_words, token->text) || g_str_has_suffix (token->text, "schaden");
}

/* Dice, or the number of "1 piercing damage". */
static gboolean
is_term (const Token *token)
{
  if (token->find != NULL)
    return !is_d20 (token->find) && token->find->kind == DICE_KIND_SUM &&
           strchr (token->find->roll, ';') == NULL;
  return !is_end (token) && token->text[strspn (token->text, "0123456789")] == '\0' &&
         names_damage (token + 1);
}

static gboolean
is_unconditional_damage (const Token *term)
{
  const Token *word = term + 1;

  if (is_word (word) && !names_damage (word) && !g_strv_contains (plus_words, word->text) &&
      !(g_str_equal (word->text, "de") && names_damage (word + 1)))
    return FALSE;
  for (; is_word (word) && !g_strv_contains (plus_words, word->text); word++)
    if (g_strv_contains (condition_words, word->text))
      return FALSE;
  return TRUE;
}

static const Token *
find_first_term (const Token *tokens)
{
  const Token *term = tokens;
  guint n_words = 0;

  for (; !is_end (term) && !is_term (term); term++)
    {
      if (g_str_equal (term->text, "dc") || g_str_equal (term->text, "save"))
        return NULL;
      n_words += is_word (term);
    }
  if (is_end (term) || (n_words > MAX_PLAIN_GAP && !is_one_of (term - 1, ":(")))
    return NULL;
  return term;
}

static void
append_term (GString *roll, DiceFind *attack, const Token *term)
{
  g_string_append (roll, term->find != NULL ? term->find->roll : term->text);
  if (g_strv_contains (damage_types, term[1].text))
    g_string_append_printf (roll, " %s", term[1].text);
  attack->is_partial |= term->find != NULL && term->find->is_partial;
}

static gboolean
write_roll (DiceFind *attack, const DiceFind *to_hit, const Token *tokens)
{
  const Token *term = find_first_term (tokens);
  g_autoptr (DiceCommand) command = NULL;
  g_autoptr (GString) roll = NULL;

  if (term == NULL)
    return FALSE;

  roll = g_string_new (to_hit->roll);
  g_string_append (roll, "; ");
  append_term (roll, attack, term);
  for (term++; !is_end (term) && !is_one_of (term, ".;)"); term++)
    if (!is_term (term))
      {
        if (g_str_equal (term->text, "dc"))
          break;
      }
    else if (g_strv_contains (plus_words, term[-1].text) && is_unconditional_damage (term))
      append_term (g_string_append (roll, " + "), attack, term);
    else
      {
        /* "or 8 (1d10 + 3) if used with two hands, plus 3 (1d6) fire" goes on for both. */
        attack->is_partial = TRUE;
        while (is_word (term + 1) && !g_strv_contains (condition_words, term[1].text) &&
               !g_strv_contains (plus_words, term[1].text))
          term++;
        if (g_strv_contains (plus_words, term[1].text))
          break;
      }

  command = dice_command_try_resolve (roll->str, -1, NULL, NULL);
  if (command != NULL)
    attack->roll = g_strdup (roll->str);
  return command != NULL;
}

/* The first place after @start, in the paragraph of @to_hit, that has its name. */
static gboolean
find_name (const char *text, guint start, const DiceFind *to_hit, DiceSpan *span)
{
  guint length = strlen (to_hit->name);
  guint end = to_hit->outer_span.start;

  *span = (DiceSpan){ 0 };
  for (guint i = end; i > start && end - i < MAX_NAME_DISTANCE; i--)
    {
      if (text[i - 1] == '\n' && span->end > 0)
        break;
      if (end - (i - 1) >= length &&
          g_ascii_strncasecmp (text + i - 1, to_hit->name, length) == 0 &&
          (i == 1 || !g_ascii_isalpha (text[i - 2])))
        *span = (DiceSpan){ i - 1, i - 1 + length };
    }
  return span->end > 0;
}

void
tray_note_add_attacks (const char *text, GArray *finds)
{
  g_autoptr (GArray) attacks = g_array_new (FALSE, FALSE, sizeof (DiceFind));

  g_return_if_fail (text != NULL && finds != NULL);

  for (guint i = 0; i < finds->len; i++)
    {
      const DiceFind *to_hit = &g_array_index (finds, DiceFind, i);
      DiceFind attack = { .kind = DICE_KIND_SUM, .is_partial = to_hit->is_partial };
      g_autoptr (GArray) tokens = NULL;

      if (!is_d20 (to_hit) || to_hit->name == NULL ||
          !find_name (text, i > 0 ? to_hit[-1].outer_span.end : 0, to_hit, &attack.span))
        continue;

      tokens = read_tokens (text, to_hit, to_hit + finds->len - i);
      if (!write_roll (&attack, to_hit, (const Token *) tokens->data))
        continue;
      attack.outer_span = attack.span;
      attack.name = g_strdup (to_hit->name);
      g_array_append_val (attacks, attack);
    }

  g_array_append_vals (finds, attacks->data, attacks->len);
  g_array_sort (finds, dice_find_compare);
}

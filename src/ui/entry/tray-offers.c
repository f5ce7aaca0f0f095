#include "entry/tray-offers.h"

#include "tables/dice-table-index.h"

#define MAX_WHOLE_LABEL_CHARS 14
#define CONTEXT_CHARS 4

static void
clear_offer (gpointer data)
{
  TrayOffer *offer = data;

  g_free (offer->label);
  g_free (offer->line);
}

static GArray *
offers_new (void)
{
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (TrayOffer));

  g_array_set_clear_func (offers, clear_offer);
  return offers;
}

static glong
count_common_prefix (const char *a, const char *b)
{
  glong count = 0;

  for (; *a != '\0' && g_utf8_get_char (a) == g_utf8_get_char (b); count++)
    {
      a = g_utf8_next_char (a);
      b = g_utf8_next_char (b);
    }
  return count;
}

/* The part of @fix that it changes in @line. A button cuts off the end of a long label, so two
 * fixes must differ early: the label starts no sooner than the fork, which is the first character
 * in which @fix differs from the most similar of @fixes. With @at_fork it starts just there. */
static char *
label_fix (const char *line, const char *fix, const char *const *fixes, gboolean at_fork)
{
  g_autofree char *reversed_line = g_utf8_strreverse (line, -1);
  g_autofree char *reversed_fix = g_utf8_strreverse (fix, -1);
  glong length = g_utf8_strlen (fix, -1), start = count_common_prefix (line, fix), fork = -1;
  glong end = length - count_common_prefix (reversed_line, reversed_fix);
  g_autofree char *changed = NULL;

  if (length <= MAX_WHOLE_LABEL_CHARS)
    return g_strdup (fix);

  for (guint i = 0; fixes[i] != NULL && i < TRAY_MAX_OFFERS; i++)
    if (!g_str_equal (fixes[i], fix))
      fork = MAX (fork, count_common_prefix (fix, fixes[i]));

  end = MIN (MAX (end, MAX (start, fork + 1)) + CONTEXT_CHARS, length);
  if (fork > start || at_fork)
    start = fork;

  /* Leaving out a character or two would not make up for the ellipsis. */
  start = start > CONTEXT_CHARS + 2 ? start - CONTEXT_CHARS : 0;
  changed = g_utf8_substring (fix, start, end);
  return g_strconcat (start > 0 ? "…" : "", changed, end < length ? "…" : "", NULL);
}

static gboolean
have_similar_labels (const GArray *offers)
{
  for (guint i = 0; i < offers->len; i++)
    for (guint j = 0; j < i; j++)
      {
        const char *a = g_array_index (offers, TrayOffer, i).label;
        const char *b = g_array_index (offers, TrayOffer, j).label;

        if (g_str_equal (a, b) || count_common_prefix (a, b) >= 2L * CONTEXT_CHARS)
          return TRUE;
      }
  return FALSE;
}

GArray *
tray_offers_fix (const char *line, const GError *error)
{
  const char *const *fixes = dice_error_get_fixes (error);
  GArray *offers = offers_new ();

  for (guint i = 0; fixes[i] != NULL && i < TRAY_MAX_OFFERS; i++)
    {
      TrayOffer offer = { label_fix (line, fixes[i], fixes, FALSE), g_strdup (fixes[i]), -1 };

      g_array_append_val (offers, offer);
    }

  /* The same edit in two places of a repetitive line. */
  if (have_similar_labels (offers))
    for (guint i = 0; i < offers->len; i++)
      {
        TrayOffer *offer = &g_array_index (offers, TrayOffer, i);

        g_free (offer->label);
        offer->label = label_fix (line, offer->line, fixes, TRUE);
      }
  return offers;
}

static gboolean
completes (const char *prefix, const char *name, const char *folded_name)
{
  return g_str_has_prefix (folded_name, prefix) && !g_str_equal (folded_name, prefix);
}

/* Saved rolls, then the tables that no saved roll hides. */
static GStrv
find_rolls_and_tables (const DiceScope *scope, const char *prefix)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) rolls = dice_scope_find_rolls (scope, completes, prefix);
  const char *const *table = dice_table_index_get_names (dice_scope_get_tables (scope));

  g_strv_builder_addv (names, (const char **) rolls);
  for (guint n_tables = 0; *table != NULL && n_tables < TRAY_MAX_OFFERS; table++)
    {
      g_autofree char *folded = dice_fold_name (*table);

      if (completes (prefix, *table, folded) && dice_scope_get_roll (scope, *table, NULL) == NULL)
        {
          g_strv_builder_add (names, *table);
          n_tables++;
        }
    }
  return g_strv_builder_end (names);
}

/* Offers the variables, or the rolls and tables, that begin like the text from @start to @end, in
 * its place. */
static void
add_completions (GArray *offers,
                 const char *line,
                 const char *start,
                 const char *end,
                 const DiceScope *scope,
                 gboolean is_variable)
{
  g_autofree char *before = g_strndup (line, start - line);
  g_autofree char *typed = g_strndup (start, end - start);
  g_autofree char *prefix = dice_fold_name (typed);
  g_auto (GStrv) names = is_variable ? dice_scope_find_variables (scope, completes, prefix)
                                     : find_rolls_and_tables (scope, prefix);

  for (GStrv name = names; *name != NULL && offers->len < TRAY_MAX_OFFERS; name++)
    {
      TrayOffer offer;

      offer.label = g_strconcat (is_variable ? "@" : "", *name, NULL);
      offer.line = g_strconcat (before, *name, end, NULL);
      offer.cursor = (int) (g_utf8_strlen (before, -1) + g_utf8_strlen (*name, -1));
      g_array_append_val (offers, offer);
    }
}

static gboolean
is_name_char (const char *position)
{
  return *position == '_' || g_unichar_isalnum (g_utf8_get_char (position));
}

GArray *
tray_offers_complete (const char *line, int cursor, const DiceScope *scope)
{
  const char *start = g_utf8_offset_to_pointer (line, cursor);
  const char *end = start;
  GArray *offers = offers_new ();

  if (scope == NULL)
    return offers;

  while (start > line && is_name_char (g_utf8_prev_char (start)))
    start = g_utf8_prev_char (start);
  while (is_name_char (end))
    end = g_utf8_next_char (end);

  if (start > line && start[-1] == '@')
    {
      add_completions (offers, line, start, end, scope, TRUE);
      return offers;
    }

  /* The name that is being typed comes after any earlier roll, and after the `3#` of repeats. */
  start = line + strlen (line);
  while (start > line && start[-1] != ';' &&
         !(start[-1] == '#' && start - 1 > line && g_ascii_isdigit (start[-2])))
    start--;
  start += strspn (start, " ");
  if (*start != '\0')
    add_completions (offers, line, start, start + strlen (start), scope, FALSE);
  return offers;
}

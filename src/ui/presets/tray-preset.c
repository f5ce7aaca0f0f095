#include "config.h"

#include "presets/tray-preset.h"

#include <glib/gi18n.h>

const TrayPreset tray_presets[TRAY_N_PRESETS] = {
  { "d4", "<Alt>1", 4 },
  { "d6", "<Alt>2", 6 },
  { "d8", "<Alt>3", 8 },
  { "d10", "<Alt>4", 10 },
  { "d12", "<Alt>5", 12 },
  { "d20", "<Alt>6", 20 },
  { "d100", "<Alt>7", 100 },
  { "advantage", "<Alt>8", 0, N_ ("Advantage"), "2d20kh1" },
  { "disadvantage", "<Alt>9", 0, N_ ("Disadvantage"), "2d20kl1" },
  { "4d6-drop-lowest", "<Alt>0", 0, N_ ("4d6 Drop Lowest"), "4d6dl1" },
};

const TrayPreset *
tray_preset_find (const char *id)
{
  for (guint i = 0; i < TRAY_N_PRESETS; i++)
    if (g_str_equal (tray_presets[i].id, id))
      return &tray_presets[i];
  return NULL;
}

const char *
tray_preset_get_name (const TrayPreset *self)
{
  return self->name != NULL ? _ (self->name) : self->id;
}

char *
tray_preset_write_line (const TrayPreset *self, int count, int modifier)
{
  GString *line = g_string_new (NULL);

  if (count != 1)
    g_string_append_printf (line, self->sides != 0 ? "%d" : "%d#", count);
  g_string_append (line, self->sides != 0 ? self->id : self->notation);
  if (modifier != 0)
    g_string_append_printf (line, "%+d", modifier);
  return g_string_free (line, FALSE);
}

/* Removes a last term that only adds some of this die, and returns how many. */
static int
take_last_pool (const TrayPreset *self, GString *line)
{
  g_autofree char *pattern = g_strdup_printf ("(?:^|[+;:])\\s*([0-9]{0,6})%s$", self->id);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start, end, count;

  if (!g_regex_match (regex, line->str, 0, &match) ||
      !g_match_info_fetch_pos (match, 1, &start, &end))
    return 0;

  count = start == end ? 1 : (int) g_ascii_strtoll (line->str + start, NULL, 10);
  g_string_truncate (line, start);
  return count;
}

static void
trim_end (GString *string)
{
  g_string_truncate (string, strlen (g_strchomp (string->str)));
}

char *
tray_preset_add_to_line (const TrayPreset *self, const char *line, int count, int modifier)
{
  GString *sum = g_string_new (line);
  g_autofree char *term = NULL;

  trim_end (sum);
  count += take_last_pool (self, sum);
  trim_end (sum);

  if (sum->len > 0)
    g_string_append (sum, strchr ("+-*/(;:,", sum->str[sum->len - 1]) != NULL ? " " : " + ");
  term = tray_preset_write_line (self, count, modifier);
  return g_string_free (g_string_append (sum, term), FALSE);
}

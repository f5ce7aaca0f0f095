#include "entry/tray-tint.h"

#include "notation/dice-tint.h"
#include "tray-attributes.h"

/* Pango lays out the whole line again for new tints, which a keystroke must not wait for. */
#define MAX_TINTED_BYTES 1000

static void
add_tint (PangoAttrList *list, const DiceTint *tint, gboolean dark)
{
  switch (tint->kind)
    {
    case DICE_TINT_DICE:
      tray_attributes_add (list, tray_attribute_new_color (TRAY_COLOR_ACCENT, dark), tint->span);
      tray_attributes_add (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), tint->span);
      break;
    case DICE_TINT_VARIABLE:
      tray_attributes_add (list, tray_attribute_new_color (TRAY_COLOR_SUCCESS, dark), tint->span);
      break;
    case DICE_TINT_NAME:
      tray_attributes_add (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), tint->span);
      break;
    case DICE_TINT_LABEL:
      tray_attributes_add (list, tray_attribute_new_color (TRAY_COLOR_WARNING, dark), tint->span);
      tray_attributes_add (list, pango_attr_style_new (PANGO_STYLE_ITALIC), tint->span);
      break;
    }
}

static void
add_error (PangoAttrList *list, const char *line, DiceSpan span, gboolean dark)
{
  PangoAttribute *color = tray_attribute_new_color (TRAY_COLOR_ERROR, dark);
  guint length = strlen (line);

  /* Where something is missing, the character before it is underlined. */
  span.end = MIN (span.end, length);
  if (span.start >= span.end && span.end > 0)
    span.start = g_utf8_prev_char (line + span.end) - line;

  /* It takes the place of the tints under it. */
  color->start_index = span.start;
  color->end_index = span.end;
  pango_attr_list_change (list, color);
  tray_attributes_add (list, pango_attr_underline_new (PANGO_UNDERLINE_ERROR), span);
}

PangoAttrList *
tray_tint_line (const char *line, const GError *error)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  g_autoptr (GArray) tints = dice_tint_line (strlen (line) <= MAX_TINTED_BYTES ? line : "");
  PangoAttrList *list = pango_attr_list_new ();

  for (guint i = 0; i < tints->len; i++)
    add_tint (list, &g_array_index (tints, DiceTint, i), dark);
  if (error != NULL)
    add_error (list, line, dice_error_get_span (error), dark);
  return list;
}

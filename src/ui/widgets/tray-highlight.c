#include "widgets/tray-highlight.h"

#include "parse/dice-highlight.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-style.h"

/* Pango lays out the whole line again for new highlights, which a keystroke must not wait for. */
#define MAX_HIGHLIGHTED_BYTES 1000

static void
add_highlight (PangoAttrList *list, const DiceHighlight *highlight, gboolean dark)
{
  switch (highlight->kind)
    {
    case DICE_HIGHLIGHT_DICE:
      tray_attributes_add (list, tray_attribute_new_color (TRAY_COLOR_ACCENT, dark),
                           highlight->span);
      tray_attributes_add (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), highlight->span);
      break;
    case DICE_HIGHLIGHT_VARIABLE:
      tray_attributes_add (list, tray_attribute_new_color (TRAY_COLOR_SUCCESS, dark),
                           highlight->span);
      break;
    case DICE_HIGHLIGHT_NAME:
      tray_attributes_add (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), highlight->span);
      break;
    case DICE_HIGHLIGHT_LABEL:
      tray_attributes_add (list, tray_attribute_new_color (TRAY_COLOR_WARNING, dark),
                           highlight->span);
      tray_attributes_add (list, pango_attr_style_new (PANGO_STYLE_ITALIC), highlight->span);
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

  /* It takes the place of the highlights under it. */
  color->start_index = span.start;
  color->end_index = span.end;
  pango_attr_list_change (list, color);
  tray_attributes_add (list, pango_attr_underline_new (PANGO_UNDERLINE_ERROR), span);
}

PangoAttrList *
tray_highlight_line (const char *line, const GError *error)
{
  gboolean dark = tray_style_is_dark ();
  g_autoptr (GArray) highlights =
      dice_highlight_line (strlen (line) <= MAX_HIGHLIGHTED_BYTES ? line : "");
  PangoAttrList *list = pango_attr_list_new ();

  for (guint i = 0; i < highlights->len; i++)
    add_highlight (list, &g_array_index (highlights, DiceHighlight, i), dark);
  if (error != NULL)
    add_error (list, line, dice_error_get_span (error), dark);
  return list;
}

#include "widgets/tray-attributes.h"

#include "text/dice-breakdown.h"
#include "widgets/tray-game-colors.h"
#include "widgets/tray-style.h"

#define SPANS_KEY "tray-styled-spans"
#define TONE_KEY "tray-tone"
#define TOOLTIP_LABEL_KEY "tray-tooltip-label"

#define DIMMED_ALPHA (G_MAXUINT16 / 100 * 65)
#define LINE_CHARS 160
#define PARAGRAPH_CHARS 500
#define TOOLTIP_WIDTH_CHARS 56
/* Of each result: more would not fit in a chat message. */
#define COPIED_DICE 200

void
tray_attributes_add (PangoAttrList *list, PangoAttribute *attribute, DiceSpan span)
{
  attribute->start_index = span.start;
  attribute->end_index = span.end;
  pango_attr_list_insert (list, attribute);
}

static PangoAttribute *
attribute_new_for_rgba (const GdkRGBA *rgba)
{
  return pango_attr_foreground_new ((guint16) (CLAMP (rgba->red, 0, 1) * G_MAXUINT16),
                                    (guint16) (CLAMP (rgba->green, 0, 1) * G_MAXUINT16),
                                    (guint16) (CLAMP (rgba->blue, 0, 1) * G_MAXUINT16));
}

PangoAttribute *
tray_attribute_new_color (TrayColor color, gboolean on_dark)
{
  GdkRGBA rgba;

  tray_get_color (color, on_dark, &rgba);
  return attribute_new_for_rgba (&rgba);
}

/* Every coloured style also has a weight or a slant, since colour is never the only sign. */
static void
add_style (PangoAttrList *list, DiceStyle style, DiceSpan span, gboolean on_dark)
{
  switch (style)
    {
    case DICE_STYLE_DROPPED:
      tray_attributes_add (list, pango_attr_strikethrough_new (TRUE), span);
      tray_attributes_add (list, pango_attr_foreground_alpha_new (DIMMED_ALPHA), span);
      break;
    case DICE_STYLE_SUCCESS:
    case DICE_STYLE_CRITICAL:
      tray_attributes_add (list, tray_attribute_new_color (TRAY_COLOR_SUCCESS, on_dark), span);
      tray_attributes_add (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), span);
      break;
    case DICE_STYLE_FAILURE:
    case DICE_STYLE_FUMBLE:
      tray_attributes_add (list, tray_attribute_new_color (TRAY_COLOR_ERROR, on_dark), span);
      tray_attributes_add (list, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE), span);
      break;
    case DICE_STYLE_STRONG:
      tray_attributes_add (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), span);
      break;
    case DICE_STYLE_LABEL:
      tray_attributes_add (list, pango_attr_style_new (PANGO_STYLE_ITALIC), span);
      break;
    }
}

static void
color_by_tone (GtkLabel *label)
{
  const DiceTone *tone = g_object_get_data (G_OBJECT (label), TONE_KEY);
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  GdkRGBA color;

  tray_tone_get_color (*tone, &color);
  if (*tone != DICE_TONE_NEUTRAL)
    {
      pango_attr_list_insert (list, attribute_new_for_rgba (&color));
      /* Or it would be as translucent as plain text, and lose its contrast. */
      pango_attr_list_insert (list, pango_attr_foreground_alpha_new (G_MAXUINT16));
    }
  gtk_label_set_attributes (label, list);
}

void
tray_label_set_tone (GtkLabel *label, DiceTone tone)
{
  gboolean has_tone = g_object_get_data (G_OBJECT (label), TONE_KEY) != NULL;

  if (!has_tone && tone == DICE_TONE_NEUTRAL)
    return;
  if (!has_tone)
    tray_style_follow (label, G_CALLBACK (color_by_tone));

  g_object_set_data_full (G_OBJECT (label), TONE_KEY, g_memdup2 (&tone, sizeof tone), g_free);
  color_by_tone (label);
}

static PangoAttrList *
attributes_new_for_spans (const DiceStyledSpan *spans, gsize n_spans, gboolean on_dark)
{
  PangoAttrList *list = pango_attr_list_new ();

  for (gsize i = 0; i < n_spans; i++)
    add_style (list, spans[i].style, spans[i].span, on_dark);
  return list;
}

PangoAttrList *
tray_attributes_new (const DiceText *text, gboolean on_dark)
{
  return attributes_new_for_spans (text->spans, text->n_spans, on_dark);
}

void
tray_label_keep_left_to_right (GtkLabel *label)
{
  GtkWidget *widget = GTK_WIDGET (label);
  GtkAlign align = gtk_widget_get_halign (widget);

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      gtk_label_set_xalign (label, 1 - gtk_label_get_xalign (label));
      if (align == GTK_ALIGN_START || align == GTK_ALIGN_END)
        gtk_widget_set_halign (widget, align == GTK_ALIGN_START ? GTK_ALIGN_END : GTK_ALIGN_START);
    }
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
}

static void
restyle_label (GtkLabel *label)
{
  gsize size;
  const DiceStyledSpan *spans =
      g_bytes_get_data (g_object_get_data (G_OBJECT (label), SPANS_KEY), &size);
  g_autoptr (PangoAttrList) list =
      attributes_new_for_spans (spans, size / sizeof *spans, tray_style_is_dark ());

  gtk_label_set_attributes (label, list);
}

void
tray_label_set_dice_text (GtkLabel *label, const DiceText *text)
{
  if (g_object_get_data (G_OBJECT (label), SPANS_KEY) == NULL)
    tray_style_follow (label, G_CALLBACK (restyle_label));

  g_object_set_data_full (G_OBJECT (label), SPANS_KEY,
                          g_bytes_new (text->spans, sizeof *text->spans * text->n_spans),
                          (GDestroyNotify) g_bytes_unref);
  gtk_label_set_text (label, text->string->str);
  restyle_label (label);
}

static char *
shorten (const char *text, glong max_chars)
{
  g_autofree char *start = NULL;

  if (text == NULL || g_utf8_strlen (text, -1) <= max_chars)
    return g_strdup (text != NULL ? text : "");
  start = g_utf8_substring (text, 0, max_chars);
  return g_strconcat (start, "…", NULL);
}

void
tray_label_set_line (GtkLabel *label, const char *text)
{
  g_autofree char *shown = shorten (text, LINE_CHARS);

  gtk_label_set_text (label, shown);
}

void
tray_inscription_set_text (GtkInscription *inscription, const char *text)
{
  g_autofree char *shown = shorten (text, PARAGRAPH_CHARS);

  gtk_inscription_set_text (inscription, shown);
  gtk_accessible_update_property (GTK_ACCESSIBLE (inscription), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  shown, -1);
}

void
tray_tooltip_set_dice_text (GtkTooltip *tooltip, const DiceText *text)
{
  /* A tooltip is queried at every move of the pointer, and a new label would make it flicker. */
  GtkLabel *label = g_object_get_data (G_OBJECT (tooltip), TOOLTIP_LABEL_KEY);
  g_autoptr (PangoAttrList) list = tray_attributes_new (text, TRUE);

  if (label == NULL)
    {
      label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                            "max-width-chars", TOOLTIP_WIDTH_CHARS, "xalign", 0.0, NULL);
      gtk_widget_set_direction (GTK_WIDGET (label), GTK_TEXT_DIR_LTR);
      g_object_set_data_full (G_OBJECT (tooltip), TOOLTIP_LABEL_KEY, g_object_ref_sink (label),
                              g_object_unref);
    }

  if (!g_str_equal (gtk_label_get_text (label), text->string->str) ||
      gtk_label_get_attributes (label) == NULL ||
      !pango_attr_list_equal (gtk_label_get_attributes (label), list))
    {
      gtk_label_set_text (label, text->string->str);
      gtk_label_set_attributes (label, list);
    }
  gtk_tooltip_set_custom (tooltip, GTK_WIDGET (label));
}

void
tray_tooltip_set_outcome (GtkTooltip *tooltip, const DiceLineOutcome *outcome)
{
  g_autoptr (DiceText) text = dice_text_new ();

  dice_breakdown_append_details (text, outcome);
  tray_tooltip_set_dice_text (tooltip, text);
}

void
tray_copy_outcome (GtkWidget *widget,
                   const DiceLineOutcome *outcome,
                   const char *last_line,
                   DiceMarkup markup)
{
  g_autoptr (DiceText) text = dice_text_new ();
  g_autofree char *string = NULL;

  dice_breakdown_append_lines (text, outcome, COPIED_DICE);
  dice_text_append (text, "\n");
  dice_text_append (text, last_line);
  string = dice_text_to_string (text, markup);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), g_strchomp (string));
}

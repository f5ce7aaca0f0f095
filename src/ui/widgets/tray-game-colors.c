#include "widgets/tray-game-colors.h"

#include "compat/tray-compat.h"
#include "widgets/tray-style.h"

#include <math.h>

/* The luminance on which both inks have the same contrast. */
#define MIDDLE_LUMINANCE 0.2

/* On light and on dark, each with a contrast of at least 4.5 to 1. */
static const char *const tone_colors[DICE_N_TONES][2] = {
  [DICE_TONE_NEUTRAL] = { "#5e5c64", "#c0bfbc" }, [DICE_TONE_GREAT] = { "#00707d", "#6fe0ec" },
  [DICE_TONE_GOOD] = { "#15772e", "#8ff0a4" },    [DICE_TONE_MIXED] = { "#9c6100", "#f8d75c" },
  [DICE_TONE_BAD] = { "#c01c28", "#ff938c" },     [DICE_TONE_AWFUL] = { "#7d1a5e", "#e99be0" },
};

static const struct
{
  const char *fill[2];
  const char *text[2];
} pool_colors[DICE_N_COLORS] = {
  [DICE_COLOR_RED] = { { "#c01c28", "#ff7b72" }, { "#c01c28", "#ff938c" } },
  [DICE_COLOR_ORANGE] = { { "#ff9430", "#ffa348" }, { "#a84a00", "#ffbe6f" } },
  [DICE_COLOR_YELLOW] = { { "#f5c211", "#f8e45c" }, { "#855f00", "#f8e45c" } },
  [DICE_COLOR_GREEN] = { { "#1b8040", "#57e389" }, { "#15772e", "#8ff0a4" } },
  [DICE_COLOR_BLUE] = { { "#7fc4f0", "#99d1f5" }, { "#14689c", "#99d1f5" } },
  [DICE_COLOR_PURPLE] = { { "#813d9c", "#cf8fe0" }, { "#813d9c", "#dca4ea" } },
  [DICE_COLOR_BLACK] = { { "#241f31", "#08080a" }, { "#241f31", "#c0bfbc" } },
  [DICE_COLOR_WHITE] = { { "#ffffff", "#f6f5f4" }, { "#5e5c64", "#ffffff" } },
};

void
tray_tone_get_color (DiceTone tone, GdkRGBA *color)
{
  g_return_if_fail (tone < DICE_N_TONES);

  gdk_rgba_parse (color, tone_colors[tone][tray_style_is_dark ()]);
}

void
tray_pool_get_fill (DiceColor which, GdkRGBA *color)
{
  g_return_if_fail (which < DICE_N_COLORS);

  if (which == DICE_COLOR_NONE)
    tray_get_color (TRAY_COLOR_ACCENT, tray_style_is_dark (), color);
  else
    gdk_rgba_parse (color, pool_colors[which].fill[tray_style_is_dark ()]);
}

void
tray_pool_get_color (DiceColor which, GdkRGBA *color)
{
  g_return_if_fail (which < DICE_N_COLORS);

  if (which == DICE_COLOR_NONE)
    tray_get_color (TRAY_COLOR_ACCENT, tray_style_is_dark (), color);
  else
    gdk_rgba_parse (color, pool_colors[which].text[tray_style_is_dark ()]);
}

void
tray_get_ink (const GdkRGBA *fill, GdkRGBA *ink)
{
  double luminance = 0.2126 * pow (fill->red, 2.2) + 0.7152 * pow (fill->green, 2.2) +
                     0.0722 * pow (fill->blue, 2.2);

  *ink = luminance > MIDDLE_LUMINANCE ? (GdkRGBA){ 0.1F, 0.1F, 0.12F, 1 } : (GdkRGBA){ 1, 1, 1, 1 };
}

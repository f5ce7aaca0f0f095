#pragma once

#include "roll/dice-game-result.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The colours of verdicts and of pools. They follow the style: see tray_style_follow(). */

/* Fit for text, and as a fill. Show tray_tone_draw_sign() with it. */
void tray_tone_get_color (DiceTone tone, GdkRGBA *color);

/* The fill of a die. DICE_COLOR_NONE is the accent colour. */
void tray_pool_get_fill (DiceColor which, GdkRGBA *color);
/* For its caption and outline: unlike the fill, it can be read on the window's background. */
void tray_pool_get_color (DiceColor which, GdkRGBA *color);

/* Nearly black or white, whichever can be read on @fill. */
void tray_get_ink (const GdkRGBA *fill, GdkRGBA *ink);

G_END_DECLS

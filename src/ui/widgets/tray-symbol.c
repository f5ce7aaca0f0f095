#include "widgets/tray-symbol.h"

#include "widgets/tray-game-colors.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-style.h"

#include <adwaita.h>
#include <math.h>

#define LINE_WIDTH 0.36
#define THIN_LINE_WIDTH 0.22
#define SIGN_EMS 0.9

/* Each draws in the square from -1 to 1. */
typedef void (*DrawFunc) (cairo_t *cr);

static void
draw_tick (cairo_t *cr)
{
  cairo_move_to (cr, -0.74, 0.06);
  cairo_line_to (cr, -0.22, 0.6);
  cairo_line_to (cr, 0.74, -0.58);
  cairo_stroke (cr);
}

static void
draw_cross (cairo_t *cr)
{
  cairo_move_to (cr, -0.6, -0.6);
  cairo_line_to (cr, 0.6, 0.6);
  cairo_move_to (cr, -0.6, 0.6);
  cairo_line_to (cr, 0.6, -0.6);
  cairo_stroke (cr);
}

static void
draw_arrow_up (cairo_t *cr)
{
  cairo_move_to (cr, -0.62, -0.12);
  cairo_line_to (cr, 0, -0.76);
  cairo_line_to (cr, 0.62, -0.12);
  cairo_move_to (cr, 0, -0.7);
  cairo_line_to (cr, 0, 0.76);
  cairo_stroke (cr);
}

static void
draw_arrow_down (cairo_t *cr)
{
  cairo_scale (cr, 1, -1);
  draw_arrow_up (cr);
}

static void
draw_star (cairo_t *cr)
{
  for (int i = 0; i < 10; i++)
    {
      double radius = i % 2 == 0 ? 1.04 : 0.48;

      cairo_line_to (cr, radius * sin (i * G_PI / 5), 0.08 - radius * cos (i * G_PI / 5));
    }
  cairo_fill (cr);
}

static void
draw_skull (cairo_t *cr)
{
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_arc (cr, 0, -0.14, 0.84, 0.7 * G_PI, 2.3 * G_PI);
  cairo_line_to (cr, 0.49, 0.96);
  cairo_line_to (cr, -0.49, 0.96);
  cairo_close_path (cr);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, side * 0.35, -0.06, 0.24, 0, 2 * G_PI);
      cairo_rectangle (cr, side * 0.18 - 0.05, 0.62, 0.1, 0.34);
    }
  cairo_fill (cr);
}

static void
draw_sun (cairo_t *cr)
{
  cairo_arc (cr, 0, 0, 0.42, 0, 2 * G_PI);
  cairo_fill (cr);
  for (int i = 0; i < 8; i++)
    {
      cairo_move_to (cr, 0, 0.7);
      cairo_line_to (cr, 0, 0.9);
      cairo_rotate (cr, G_PI / 4);
    }
  cairo_set_line_width (cr, THIN_LINE_WIDTH);
  cairo_stroke (cr);
}

static void
draw_moon (cairo_t *cr)
{
  cairo_rotate (cr, -G_PI / 5);
  cairo_arc (cr, 0.1, 0, 0.88, G_PI / 3, 5 * G_PI / 3);
  cairo_arc_negative (cr, 0.54, 0, 0.762, 1.5 * G_PI, 0.5 * G_PI);
  cairo_fill (cr);
}

static void
draw_eye (cairo_t *cr)
{
  cairo_move_to (cr, -0.92, 0);
  cairo_curve_to (cr, -0.4, -0.78, 0.4, -0.78, 0.92, 0);
  cairo_curve_to (cr, 0.4, 0.78, -0.4, 0.78, -0.92, 0);
  cairo_set_line_width (cr, THIN_LINE_WIDTH);
  cairo_stroke (cr);
  cairo_arc (cr, 0, 0, 0.3, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw_rune (cairo_t *cr)
{
  cairo_move_to (cr, -0.66, -0.72);
  cairo_line_to (cr, -0.66, 0.72);
  cairo_line_to (cr, 0.66, -0.72);
  cairo_line_to (cr, 0.66, 0.72);
  cairo_close_path (cr);
  cairo_set_line_width (cr, THIN_LINE_WIDTH);
  cairo_stroke (cr);
}

static void
draw_half_disc (cairo_t *cr)
{
  cairo_arc (cr, 0, 0, 0.76, 0, 2 * G_PI);
  cairo_set_line_width (cr, THIN_LINE_WIDTH);
  cairo_stroke (cr);
  cairo_arc (cr, 0, 0, 0.76, G_PI / 2, 1.5 * G_PI);
  cairo_fill (cr);
}

static void
draw_dot (cairo_t *cr)
{
  cairo_arc (cr, 0, 0, 0.45, 0, 2 * G_PI);
  cairo_fill (cr);
}

static const struct
{
  const char *id;
  DrawFunc draw;
} drawings[] = {
  { "success", draw_tick },  { "advantage", draw_arrow_up }, { "triumph", draw_star },
  { "failure", draw_cross }, { "threat", draw_arrow_down },  { "despair", draw_skull },
  { "light", draw_sun },     { "dark", draw_moon },          { "eye", draw_eye },
  { "rune", draw_rune },
};

static const DrawFunc tone_signs[DICE_N_TONES] = {
  [DICE_TONE_NEUTRAL] = draw_dot,     [DICE_TONE_GREAT] = draw_star, [DICE_TONE_GOOD] = draw_tick,
  [DICE_TONE_MIXED] = draw_half_disc, [DICE_TONE_BAD] = draw_cross,  [DICE_TONE_AWFUL] = draw_skull,
};

static void
draw_at (DrawFunc draw, cairo_t *cr, double x, double y, double size)
{
  /* Cairo does not recover from a scale of 0. */
  if (size <= 0)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / 2, size / 2);
  cairo_set_line_width (cr, LINE_WIDTH);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw (cr);
  cairo_restore (cr);
}

static void
draw_glyph (const char *glyph, GtkWidget *widget, cairo_t *cr, double x, double y, double size)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, glyph);
  int width, height;
  double scale;

  pango_layout_get_pixel_size (layout, &width, &height);
  if (width == 0 || size <= 0)
    return;

  /* A line of text is higher than its letters. */
  scale = MIN (1.1 * size / width, 1.4 * size / height);
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, -width / 2.0, -height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

/* Our drawing for the id of @symbol, or else its glyph, in the font of @widget. */
static void
draw_symbol (const DiceSymbol *symbol,
             GtkWidget *widget,
             cairo_t *cr,
             double x,
             double y,
             double size)
{
  for (guint i = 0; i < G_N_ELEMENTS (drawings); i++)
    if (g_str_equal (drawings[i].id, symbol->id))
      {
        draw_at (drawings[i].draw, cr, x, y, size);
        return;
      }
  draw_glyph (symbol->glyph, widget, cr, x, y, size);
}

void
tray_symbol_face_draw (const DiceSymbolFace *face,
                       GtkWidget *widget,
                       cairo_t *cr,
                       double x,
                       double y,
                       double size)
{
  guint n = face->n_symbols;
  /* Several stand in a ring, where each just touches the next. */
  double half_gap = n > 1 ? sin (G_PI / n) : 0;
  double radius = n > 1 ? 0.62 * size / (1 + half_gap) : 0;

  for (guint i = 0; i < n; i++)
    draw_symbol (&face->symbols[i], widget, cr, x - radius * cos (2 * G_PI * i / n),
                 y - radius * sin (2 * G_PI * i / n), n > 1 ? 2 * radius * half_gap : size);
}

void
tray_tone_draw_sign (DiceTone tone, cairo_t *cr, double x, double y, double size)
{
  g_return_if_fail (tone < DICE_N_TONES);

  draw_at (tone_signs[tone], cr, x, y, size);
}

struct _TrayToneSign
{
  GtkWidget parent_instance;

  DiceTone tone;
};

G_DEFINE_FINAL_TYPE (TrayToneSign, tray_tone_sign, GTK_TYPE_WIDGET)

static void
tray_tone_sign_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  *minimum = *natural = tray_layout_ems (widget, SIGN_EMS);
}

static void
tray_tone_sign_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DiceTone tone = TRAY_TONE_SIGN (widget)->tone;
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  GdkRGBA color;

  tray_tone_get_color (tone, &color);
  gdk_cairo_set_source_rgba (cr, &color);
  tray_tone_draw_sign (tone, cr, width / 2, height / 2, MIN (width, height));
  cairo_destroy (cr);
}

static void
tray_tone_sign_class_init (TrayToneSignClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = tray_tone_sign_measure;
  widget_class->snapshot = tray_tone_sign_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
tray_tone_sign_init (TrayToneSign *self)
{
  tray_style_follow (self, G_CALLBACK (gtk_widget_queue_draw));
}

GtkWidget *
tray_tone_sign_new (DiceTone tone)
{
  TrayToneSign *self = g_object_new (TRAY_TYPE_TONE_SIGN, NULL);

  self->tone = tone;
  return GTK_WIDGET (self);
}

void
tray_tone_sign_set_tone (TrayToneSign *self, DiceTone tone)
{
  g_return_if_fail (TRAY_IS_TONE_SIGN (self));

  self->tone = tone;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

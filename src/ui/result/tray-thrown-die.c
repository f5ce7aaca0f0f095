#include "config.h"

#include "result/tray-thrown-die.h"

#include "command/dice-amend.h"
#include "compat/tray-compat.h"
#include "widgets/tray-die-shape.h"
#include "widgets/tray-game-colors.h"
#include "widgets/tray-style.h"
#include "widgets/tray-symbol.h"

#include <glib/gi18n.h>
#include <math.h>

/* Of its square. The rest is the gap to its neighbours, or the frame of a chosen die. */
#define DIE_SHARE 0.9
#define CHOSEN_DIE_SHARE 0.72
#define SYMBOL_SHARE 0.48
#define BADGE_SHARE 0.17
#define MIN_BADGE_RADIUS 4
/* How far a badge stands out of a small die, to keep clear of its number. */
#define OVERHANG 2
#define SMALL_DIE 32
/* In a badge, whose size is 2. */
#define SIGN_SIZE 1.4

struct _TrayThrownDie
{
  GtkToggleButton parent_instance;

  const DiceFaces *faces;
  DiceDie die;
  TrayDiceGroup group;
  /* NULL on a die with numbers. */
  const DiceSymbolFace *symbols;
  gboolean is_shipped;
};

G_DEFINE_FINAL_TYPE (TrayThrownDie, tray_thrown_die, GTK_TYPE_TOGGLE_BUTTON)

/* Each draws in the square from -1 to 1. */
typedef void (*SignFunc) (cairo_t *cr);

static void
draw_tick (cairo_t *cr)
{
  tray_tone_draw_sign (DICE_TONE_GOOD, cr, 0, 0, SIGN_SIZE);
}

static void
draw_two (cairo_t *cr)
{
  cairo_arc (cr, 0, -0.2, 0.31, G_PI + 0.2, 2 * G_PI + 0.65);
  cairo_line_to (cr, -0.33, 0.5);
  cairo_line_to (cr, 0.35, 0.5);
  cairo_stroke (cr);
}

static void
draw_cross (cairo_t *cr)
{
  tray_tone_draw_sign (DICE_TONE_BAD, cr, 0, 0, SIGN_SIZE);
}

static void
draw_exclamation (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.52);
  cairo_line_to (cr, 0, 0.06);
  cairo_move_to (cr, 0, 0.5);
  cairo_line_to (cr, 0, 0.52);
  cairo_stroke (cr);
}

static void
draw_star (cairo_t *cr)
{
  tray_tone_draw_sign (DICE_TONE_GREAT, cr, 0, 0, SIGN_SIZE);
}

static void
draw_fall (cairo_t *cr)
{
  cairo_move_to (cr, -0.55, -0.34);
  cairo_line_to (cr, 0.55, -0.34);
  cairo_line_to (cr, 0, 0.6);
  cairo_fill (cr);
}

/* An arrow that runs in a circle. */
static void
draw_again (cairo_t *cr)
{
  cairo_arc (cr, 0, 0, 0.48, 0.5, 1.72 * G_PI);
  cairo_stroke (cr);
  cairo_move_to (cr, 0.7, -0.66);
  cairo_line_to (cr, 0.66, -0.02);
  cairo_line_to (cr, 0.06, -0.12);
  cairo_fill (cr);
}

/* Colour is never the only sign. Of two badges for one corner, the earlier is drawn. */
static const struct
{
  DiceMarks mark;
  gboolean at_top;
  TrayColor color;
  SignFunc draw;
} badges[] = {
  { DICE_MARK_EXPLODED, TRUE, TRAY_COLOR_WARNING, draw_exclamation },
  { DICE_MARK_DOUBLE, FALSE, TRAY_COLOR_SUCCESS, draw_two },
  { DICE_MARK_FAILURE, FALSE, TRAY_COLOR_ERROR, draw_cross },
  { DICE_MARK_CRITICAL, FALSE, TRAY_COLOR_SUCCESS, draw_star },
  { DICE_MARK_SUCCESS, FALSE, TRAY_COLOR_SUCCESS, draw_tick },
  { DICE_MARK_FUMBLE, FALSE, TRAY_COLOR_ERROR, draw_fall },
};

static void
draw_badge (cairo_t *cr, double x, double y, double radius, TrayColor which, SignFunc draw)
{
  GdkRGBA color, ink;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, radius);

  /* A gap sets the badge off from a die of its own colour. */
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_arc (cr, 0, 0, 1.22, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);

  tray_get_color (which, tray_style_is_dark (), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_fill (cr);

  tray_get_ink (&color, &ink);
  gdk_cairo_set_source_rgba (cr, &ink);
  cairo_set_line_width (cr, 0.28);
  draw (cr);
  cairo_restore (cr);
}

static void
draw_badges (cairo_t *cr, DiceMarks marks, double size)
{
  double radius = MAX (size * BADGE_SHARE, MIN_BADGE_RADIUS);
  double inset = radius - (size < SMALL_DIE ? OVERHANG : 0);
  gboolean taken[2] = { FALSE, FALSE };

  for (guint i = 0; i < G_N_ELEMENTS (badges); i++)
    if ((marks & badges[i].mark) != 0 && !taken[badges[i].at_top])
      {
        taken[badges[i].at_top] = TRUE;
        draw_badge (cr, size - inset, badges[i].at_top ? inset : size - inset, radius,
                    badges[i].color, badges[i].draw);
      }
}

/* Beside other pools, the colour tells only the pool. */
static void
get_fill (TrayThrownDie *self, gboolean dark, GdkRGBA *fill)
{
  DiceMarks marks = self->die.marks;
  gboolean is_bad =
      (marks & DICE_MARK_SUCCESS) == 0 && (marks & (DICE_MARK_FAILURE | DICE_MARK_FUMBLE)) != 0;

  if (self->group.color != DICE_COLOR_NONE || self->group.caption != NULL)
    tray_pool_get_fill (self->group.color, fill);
  else if (is_bad)
    tray_get_color (TRAY_COLOR_ERROR, dark, fill);
  else if ((marks & (DICE_MARK_SUCCESS | DICE_MARK_CRITICAL)) != 0)
    tray_get_color (TRAY_COLOR_SUCCESS, dark, fill);
  else
    tray_get_color (TRAY_COLOR_ACCENT, dark, fill);
}

/* Draws the body, and gives the colour of what is written on it. */
static void
draw_body (TrayThrownDie *self, cairo_t *cr, double size, GdkRGBA *ink)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const TrayDieShape *shape = tray_die_shape_for_faces (self->faces);
  gboolean dark = adw_style_manager_get_dark (style);
  gboolean dropped = (self->die.marks & DICE_MARK_DROPPED) != 0;
  gboolean scores = (self->die.marks & (DICE_MARK_SUCCESS | DICE_MARK_FAILURE)) != 0;
  GdkRGBA fill, outline;

  tray_widget_get_color (GTK_WIDGET (self), &outline);
  if (self->group.caption != NULL)
    tray_pool_get_color (self->group.color, &outline);

  if (!dropped && (scores || !self->group.is_counted))
    {
      get_fill (self, dark, &fill);
      tray_get_ink (&fill, ink);
      tray_die_shape_draw (shape, cr, size, &fill, TRUE);
      /* It would vanish into the card. */
      if (self->group.color == (dark ? DICE_COLOR_BLACK : DICE_COLOR_WHITE))
        tray_die_shape_draw (shape, cr, size, &outline, FALSE);
      return;
    }

  if (dropped && !adw_style_manager_get_high_contrast (style))
    outline.alpha *= 0.6F;
  *ink = outline;
  tray_die_shape_draw (shape, cr, size, &outline, FALSE);
  if (dropped)
    {
      cairo_move_to (cr, size * 0.06, size * 0.88);
      cairo_line_to (cr, size * 0.94, size * 0.18);
      cairo_stroke (cr);
    }
}

static void
draw_frame (cairo_t *cr, double size)
{
  double line_width = MAX (size * 0.035, 1.5);
  double corner = size * 0.18;
  double reach = size / 2 - line_width - corner;
  GdkRGBA color;

  for (int i = 0; i < 4; i++)
    cairo_arc (cr, size / 2 + (i == 0 || i == 3 ? reach : -reach),
               size / 2 + (i < 2 ? reach : -reach), corner, i * G_PI_2, (i + 1) * G_PI_2);
  cairo_close_path (cr);

  tray_get_color (TRAY_COLOR_ACCENT, tray_style_is_dark (), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, line_width);
  cairo_stroke_preserve (cr);
  color.alpha = 0.14F;
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill (cr);
}

static char *
write_face (TrayThrownDie *self)
{
  static const char *const fate_faces[] = { "−", "", "+" };
  const DiceFaces *faces = self->faces;
  gint64 value = self->die.value;

  if ((faces->kind == DICE_FACES_FATE || faces->kind == DICE_FACES_FATE_SPARSE) && ABS (value) <= 1)
    return g_strdup (fate_faces[value + 1]);
  if (self->symbols != NULL && !self->symbols->shows_number)
    return g_strdup ("");
  /* A tens die. */
  if (value == 0 && faces->n_faces == 10 && faces->low == 0 && faces->high == 90)
    return g_strdup ("00");
  return g_strdup_printf ("%" G_GINT64_FORMAT, value);
}

static void
draw_die (TrayThrownDie *self, cairo_t *cr, double size, GdkRGBA *ink)
{
  DiceMarks marks = self->die.marks;

  draw_body (self, cr, size, ink);
  gdk_cairo_set_source_rgba (cr, ink);
  /* Beside a number there is space only at the foot. */
  if (self->symbols != NULL && self->symbols->shows_number)
    tray_symbol_face_draw (self->symbols, GTK_WIDGET (self), cr, size / 2, size * 0.8, size * 0.2);
  else if (self->symbols != NULL)
    tray_symbol_face_draw (self->symbols, GTK_WIDGET (self), cr, size / 2, size / 2,
                           size * SYMBOL_SHARE);
  cairo_new_path (cr);
  draw_badges (cr, (marks & DICE_MARK_DROPPED) != 0 ? marks & DICE_MARK_EXPLODED : marks, size);
}

static void
tray_thrown_die_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TrayThrownDie *self = TRAY_THROWN_DIE (widget);
  gboolean is_chosen = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self));
  double square = gtk_widget_get_width (widget);
  double margin = round (square * (1 - (is_chosen ? CHOSEN_DIE_SHARE : DIE_SHARE)) / 2);
  double size = square - 2 * margin;
  double badge_radius = MAX (square * BADGE_SHARE * DIE_SHARE, MIN_BADGE_RADIUS);
  g_autofree char *face = write_face (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, face);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, -OVERHANG, square + OVERHANG, square + 2 * OVERHANG));
  GdkRGBA ink;

  /* In a group, so that the gaps round the badges are cut out of the die alone. */
  cairo_push_group (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (is_chosen)
    draw_frame (cr, square);
  cairo_translate (cr, margin, margin);
  draw_die (self, cr, size, &ink);
  if (is_chosen)
    draw_badge (cr, badge_radius - margin, badge_radius - margin, badge_radius, TRAY_COLOR_ACCENT,
                draw_again);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_destroy (cr);

  /* On a small die the number takes a larger share. */
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (margin, margin));
  tray_die_shape_write (tray_die_shape_for_faces (self->faces), snapshot, size, layout,
                        MIN (MAX (size * 0.4 + 8, size * 0.56), size * 0.8), &ink);
  gtk_snapshot_restore (snapshot);
}

static void
tray_thrown_die_class_init (TrayThrownDieClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = tray_thrown_die_snapshot;
  gtk_widget_class_set_css_name (widget_class, "die");
}

static void
tray_thrown_die_init (TrayThrownDie *self)
{
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  g_signal_connect (self, "toggled", G_CALLBACK (gtk_widget_queue_draw), NULL);
  tray_style_follow (self, G_CALLBACK (gtk_widget_queue_draw));
}

/* "Hunger: 10, success" */
static char *
describe (TrayThrownDie *self)
{
  static const struct
  {
    DiceMarks mark;
    const char *word;
  } words[] = {
    { DICE_MARK_DROPPED, NC_ ("die", "dropped") },
    { DICE_MARK_EXPLODED, NC_ ("die", "exploded") },
    { DICE_MARK_SUCCESS, NC_ ("die", "success") },
    { DICE_MARK_FAILURE, NC_ ("die", "failure") },
    { DICE_MARK_CRITICAL, NC_ ("die", "critical") },
    { DICE_MARK_FUMBLE, NC_ ("die", "fumble") },
  };
  const DiceSymbolFace *symbols = self->symbols;
  GString *text = g_string_new (self->group.caption);

  if (self->group.caption == NULL)
    {
      g_autofree char *kind = dice_faces_dup_name (self->faces);

      g_string_append (text, kind);
    }
  g_string_append_c (text, ':');
  if (symbols == NULL || symbols->shows_number)
    g_string_append_printf (text, " %" G_GINT64_FORMAT, (gint64) self->die.value);
  else if (symbols->n_symbols == 0)
    g_string_append_printf (text, " %s", C_ ("die", "blank"));
  for (guint i = 0; symbols != NULL && i < symbols->n_symbols; i++)
    g_string_append_printf (text, " %s",
                            dice_game_translate (self->is_shipped, symbols->symbols[i].label));

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if ((self->die.marks & words[i].mark) != 0)
      g_string_append_printf (text, ", %s", g_dpgettext2 (NULL, "die", words[i].word));
  return g_string_free (text, FALSE);
}

void
tray_thrown_die_set (TrayThrownDie *self,
                     const DiceRollResult *result,
                     const TrayDiceItem *item,
                     const TrayDiceGroup *group)
{
  gboolean can_choose = dice_roll_result_can_reroll (result, item->die);
  g_autofree char *name = NULL;

  g_return_if_fail (TRAY_IS_THROWN_DIE (self));

  self->faces = item->faces;
  self->die = result->dice[item->die];
  self->group = *group;
  self->is_shipped = result->game != NULL && result->game->is_shipped;
  self->symbols =
      group->pool != NULL ? dice_game_pool_get_face (group->pool, self->die.value) : NULL;

  name = describe (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_sensitive (GTK_WIDGET (self), can_choose);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), can_choose ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

#include "result/tray-tile.h"

#include "text/dice-game-words.h"
#include "text/dice-headline.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-game-colors.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-style.h"
#include "widgets/tray-symbol.h"

#include <math.h>

/* Below these heights a tile gives up its note, then puts its dice beside its total if it is
 * wide, and at last gives them up. A game's values take a line more; it has no note. */
#define NOTE_MIN_EMS 7
#define STACKED_MIN_EMS 5
#define DICE_MIN_EMS 2.4
#define GAME_DICE_MIN_EMS 4
#define MIN_DICE_ROW_EMS 1.15
#define BESIDE_MIN_ASPECT 2.8
#define BESIDE_DICE_SHARE 0.52

/* Shares of the height. */
#define DICE_SHARE 0.42
#define CAPTIONED_DICE_SHARE 0.5
#define MANY_DICE_SHARE 0.6
#define VALUES_SHARE 0.38

/* Digits have no descenders, so a line of them needs less than its height. */
#define DIGIT_SHARE 0.76
#define WORDS_SHARE 0.92
/* Keeps the totals of narrow tiles apart, and of one size. */
#define MAX_TOTAL_ASPECT 0.56
#define MAX_SCALE 2.6
/* A smaller verdict could not be read, and its sign stands for it. */
#define MIN_VERDICT_EMS 0.65
/* In a tile that is larger each way than this, the caption and the note grow too. */
#define PLAIN_TEXT_EMS 10
#define MAX_TEXT_SCALE 1.45
#define GAP 8
#define MANY_DICE 8
/* Among more results than this, a sign stands for "Passed" or "Failed". */
#define MAX_WORDY_RESULTS 3

#define LANDING_MS 220
#define FLOURISH_MS 650
#define N_RAYS 12

struct _TrayTile
{
  GtkWidget parent_instance;

  GtkWidget *caption;
  GtkWidget *sign;
  GtkWidget *headline;
  GtkWidget *aside;
  GtkWidget *values;
  GtkWidget *dice;
  GtkWidget *note;

  const DiceLineOutcome *outcome;
  const GArray *attacks;
  guint index;
  gboolean is_verdict;
  double dice_share;
  DiceTone tone;
  /* Rays for the best that dice can do, and a shake for the worst. */
  gboolean shines;
  gboolean shakes;

  /* From 0 to 1, where it rests. */
  AdwAnimation *landing;
  graphene_point_t headline_middle;
  double headline_height;
};

G_DEFINE_FINAL_TYPE (TrayTile, tray_tile, GTK_TYPE_WIDGET)

/* @y is that of its middle. */
static void
place_scaled (GtkWidget *child, double x, double y, double scale)
{
  int height = tray_layout_natural_height (child, -1);
  GskTransform *move;

  if (!gtk_widget_get_visible (child))
    return;
  move = gsk_transform_translate (NULL,
                                  &GRAPHENE_POINT_INIT (round (x), round (y - height * scale / 2)));
  gtk_widget_allocate (child, tray_layout_natural_width (child), height, -1,
                       gsk_transform_scale (move, (float) scale, (float) scale));
}

static double
measure_with_gap (GtkWidget *child)
{
  return gtk_widget_get_visible (child) ? tray_layout_natural_width (child) + GAP : 0;
}

/* A total stays in the middle as long as the aside fits beside it. */
static void
place_headline (TrayTile *self, double y, double width, double height)
{
  gboolean is_rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  double line_height = tray_layout_natural_height (self->headline, -1);
  double scale =
      MIN (MAX_SCALE, MIN (height, width * MAX_TOTAL_ASPECT) /
                          (line_height * (self->is_verdict ? WORDS_SHARE : DIGIT_SHARE)));
  double aside_scale = 0.35 + scale * 0.65;
  double before = measure_with_gap (self->sign) * scale;
  double middle = tray_layout_natural_width (self->headline) * scale;
  double after = measure_with_gap (self->aside) * aside_scale;
  /* So that a 9 is no larger than the 15 next to it. */
  int widening = strlen (gtk_label_get_text (GTK_LABEL (self->headline))) == 1 ? 2 : 1;
  double squeeze = MIN (1, MAX (width - GAP, 1) / MAX (before + middle * widening + after, 1));
  gboolean shows_sign_only =
      self->is_verdict && gtk_widget_get_visible (self->sign) &&
      line_height * scale * squeeze < tray_layout_ems (GTK_WIDGET (self), MIN_VERDICT_EMS);
  double x;

  gtk_widget_set_child_visible (self->headline, !shows_sign_only);
  if (shows_sign_only)
    {
      middle = 0;
      squeeze = 1;
    }

  scale *= squeeze;
  aside_scale *= squeeze;
  before *= squeeze;
  middle *= squeeze;
  after *= squeeze;

  x = MIN ((width - middle + before) / 2, width - middle - after);
  if (is_rtl)
    x = width - x - middle;
  y += height / 2;
  self->headline_middle = GRAPHENE_POINT_INIT (x + middle / 2, y);
  self->headline_height = line_height * scale;

  place_scaled (self->sign, is_rtl ? x + middle + GAP * scale : x - before, y, scale);
  place_scaled (self->headline, x, y, scale);
  place_scaled (self->aside, is_rtl ? x - after : x + middle + GAP * aside_scale,
                y + self->headline_height * 0.14, aside_scale);
}

/* The headline, and a game's values under it. */
static void
place_answer (TrayTile *self, int y, int width, int height)
{
  double values_width, values_height, scale, share;

  if (!gtk_widget_get_visible (self->values))
    {
      place_headline (self, y, width, height);
      return;
    }

  share = strchr (gtk_label_get_text (GTK_LABEL (self->values)), '\n') ? 0.6 : VALUES_SHARE;
  values_width = tray_layout_natural_width (self->values);
  values_height = tray_layout_natural_height (self->values, -1);
  scale = MIN (height * share / values_height, width / MAX (values_width, 1));

  place_headline (self, y, width, height - values_height * scale);
  place_scaled (self->values, (width - values_width * scale) / 2,
                y + height - values_height * scale / 2, scale);
}

static void
tray_tile_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrayTile *self = TRAY_TILE (widget);
  double scale = CLAMP ((double) MIN (width, height) / tray_layout_ems (widget, PLAIN_TEXT_EMS), 1,
                        MAX_TEXT_SCALE);
  int top = (int) ceil (tray_layout_natural_height (self->caption, -1) * scale);
  int note_height = !self->is_verdict && height >= tray_layout_ems (widget, NOTE_MIN_EMS)
                        ? (int) ceil (tray_layout_natural_height (self->note, -1) * scale)
                        : 0;
  int available = height - top - note_height;
  int dice_width = width, dice_height = 0, answer_width = width, answer_height = available;

  if (available < tray_layout_ems (widget, STACKED_MIN_EMS) &&
      width >= available * BESIDE_MIN_ASPECT &&
      gtk_widget_get_direction (widget) != GTK_TEXT_DIR_RTL)
    {
      dice_width = (int) (width * BESIDE_DICE_SHARE);
      dice_height = available;
      answer_width -= dice_width;
    }
  else if (available >=
           tray_layout_ems (widget, self->is_verdict ? GAME_DICE_MIN_EMS : DICE_MIN_EMS))
    {
      dice_height =
          MAX ((int) (available * self->dice_share), tray_layout_ems (widget, MIN_DICE_ROW_EMS));
      answer_height -= dice_height;
    }

  tray_layout_place_scaled (self->caption, 0, 0, width, top, scale);
  place_answer (self, top, answer_width, answer_height);
  tray_layout_place (self->dice, width - dice_width, top + available - dice_height, dice_width,
                     dice_height);
  tray_layout_place_scaled (self->note, 0, height - note_height, width, note_height, scale);
}

static void
snapshot_rays (TrayTile *self, GtkSnapshot *snapshot, double progress)
{
  double length = self->headline_height * 0.22 * (1 - progress);
  double distance = self->headline_height * (0.4 + progress * 0.5);
  GdkRGBA color;

  tray_tone_get_color (self->tone, &color);
  color.alpha *= (float) (1 - progress);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &self->headline_middle);
  /* Round a word they spread in an ellipse. */
  gtk_snapshot_scale (snapshot, self->is_verdict ? 3.5F : 1, 1);
  for (int i = 0; i < N_RAYS; i++)
    {
      gtk_snapshot_append_color (snapshot, &color, &GRAPHENE_RECT_INIT (distance, -1.5, length, 3));
      gtk_snapshot_rotate (snapshot, 360.0F / N_RAYS);
    }
  gtk_snapshot_restore (snapshot);
}

/* The headline can be read from the first frame: it only settles, or shakes. */
static void
move_headline (TrayTile *self, GtkSnapshot *snapshot, double progress)
{
  float scale = (float) (1 + (self->is_verdict ? 0.04 : 0.16) * pow (1 - progress, 3));
  double shake = self->shakes ? sin (progress * 6 * G_PI) * (1 - progress) : 0;
  graphene_point_t middle = self->headline_middle;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (middle.x + shake * 10, middle.y));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-middle.x, -middle.y));
}

static void
tray_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TrayTile *self = TRAY_TILE (widget);
  gboolean is_landing = adw_animation_get_state (self->landing) == ADW_ANIMATION_PLAYING;
  double progress = adw_animation_get_value (self->landing);

  if (is_landing && self->shines)
    snapshot_rays (self, snapshot, progress);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_snapshot_save (snapshot);
      if (is_landing && (child == self->headline || child == self->sign))
        move_headline (self, snapshot, progress);
      gtk_widget_snapshot_child (widget, child, snapshot);
      gtk_snapshot_restore (snapshot);
    }
}

static void
on_landing (double progress, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
tray_tile_dispose (GObject *object)
{
  g_clear_object (&TRAY_TILE (object)->landing);
  tray_layout_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (tray_tile_parent_class)->dispose (object);
}

static void
tray_tile_class_init (TrayTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_tile_dispose;
  widget_class->size_allocate = tray_tile_size_allocate;
  widget_class->snapshot = tray_tile_snapshot;

  g_type_ensure (TRAY_TYPE_DICE_ROW);
  g_type_ensure (TRAY_TYPE_TONE_SIGN);
  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/result/tray-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayTile, caption);
  gtk_widget_class_bind_template_child (widget_class, TrayTile, sign);
  gtk_widget_class_bind_template_child (widget_class, TrayTile, headline);
  gtk_widget_class_bind_template_child (widget_class, TrayTile, aside);
  gtk_widget_class_bind_template_child (widget_class, TrayTile, values);
  gtk_widget_class_bind_template_child (widget_class, TrayTile, dice);
  gtk_widget_class_bind_template_child (widget_class, TrayTile, note);
}

static void
tray_tile_init (TrayTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->headline, GTK_TEXT_DIR_LTR);

  self->landing = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (on_landing, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->landing), ADW_LINEAR);
}

void
tray_tile_land (TrayTile *self)
{
  const DiceLineage *lineage;

  g_return_if_fail (TRAY_IS_TILE (self));

  lineage = self->outcome->lineage;
  if (tray_motion_is_reduced (GTK_WIDGET (self)) ||
      (lineage != NULL && dice_lineage_get_last_step (lineage)->result != self->index))
    return;

  if (lineage == NULL)
    tray_dice_row_tumble (TRAY_DICE_ROW (self->dice), NULL, 0);
  else if (lineage->n_fresh_dice > 0)
    tray_dice_row_tumble (TRAY_DICE_ROW (self->dice), lineage->fresh_dice, lineage->n_fresh_dice);

  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->landing),
                                    self->shines || self->shakes ? FLOURISH_MS : LANDING_MS);
  adw_animation_play (self->landing);
}

static gboolean
has_sign_for_aside (TrayTile *self)
{
  return self->outcome->n_results > MAX_WORDY_RESULTS &&
         self->outcome->results[self->index].kind == DICE_KIND_CHECK;
}

static void
show_headline (TrayTile *self, const DiceRollResult *result)
{
  DiceHeadline headline = dice_roll_result_get_headline (result);
  DiceNatural natural = dice_roll_result_get_natural (result);

  self->is_verdict = headline.words != NULL;
  self->tone = headline.tone;
  self->shines = natural == DICE_NATURAL_20 || headline.tone == DICE_TONE_GREAT;
  self->shakes = natural == DICE_NATURAL_1 || headline.tone == DICE_TONE_AWFUL;

  tray_label_set_line (GTK_LABEL (self->headline), dice_headline_get_text (&headline));
  tray_label_set_tone (GTK_LABEL (self->headline), headline.tone);
  tray_label_set_tone (GTK_LABEL (self->aside),
                       headline.aside != NULL ? headline.tone : DICE_TONE_NEUTRAL);
  tray_tone_sign_set_tone (TRAY_TONE_SIGN (self->sign), headline.tone);
  gtk_widget_set_visible (self->sign, (self->is_verdict || has_sign_for_aside (self)) &&
                                          headline.tone != DICE_TONE_NEUTRAL);
}

/* @scaled, which may be NULL, is half or twice the damage. */
static void
show_values (TrayTile *self, const DiceGameResult *game, const char *scaled)
{
  const char *separator = self->outcome->n_results > 2 ? "\n" : "\u2003";
  g_autoptr (DiceText) text = dice_text_new ();
  g_autoptr (PangoAttrList) attributes = NULL;

  if (game != NULL)
    dice_game_result_append_values (text, game, separator);
  if (game != NULL && scaled != NULL)
    {
      dice_text_append (text, separator);
      dice_text_append_styled (text, scaled, DICE_STYLE_STRONG);
    }

  attributes = tray_attributes_new (text, FALSE);
  for (guint i = 0; i < text->n_spans; i++)
    tray_attributes_add (attributes, pango_attr_scale_new (1.35), text->spans[i].span);
  gtk_label_set_text (GTK_LABEL (self->values), text->string->str);
  gtk_label_set_attributes (GTK_LABEL (self->values), attributes);
  gtk_widget_set_visible (self->values, text->string->len > 0);
}

/* Captions take height from the dice, and so does a second line. */
static double
choose_dice_share (const DiceRollResult *result)
{
  gboolean has_captions = result->game != NULL;

  for (guint i = 0; i < result->n_parts && !has_captions; i++)
    has_captions = result->parts[i].kind == DICE_PART_LABEL;

  if (result->n_dice > MANY_DICE)
    return has_captions ? MANY_DICE_SHARE : CAPTIONED_DICE_SHARE;
  return has_captions ? CAPTIONED_DICE_SHARE : DICE_SHARE;
}

void
tray_tile_set_result (TrayTile *self,
                      const DiceLineOutcome *outcome,
                      const GArray *attacks,
                      guint index,
                      guint streak)
{
  const DiceRollResult *result = &outcome->results[index];
  g_autofree char *caption = tray_outcome_write_caption (outcome, attacks, index);
  g_autoptr (DiceText) note = dice_text_new ();

  g_return_if_fail (TRAY_IS_TILE (self));

  self->outcome = outcome;
  self->attacks = attacks;
  self->index = index;
  self->dice_share = choose_dice_share (result);

  tray_label_set_line (GTK_LABEL (self->caption), caption);
  gtk_widget_set_visible (self->caption, caption != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  caption != NULL ? caption : "", -1);
  tray_widget_set_css_class (GTK_WIDGET (self), "missed",
                             dice_attacks_is_missed_damage (attacks, index));

  show_headline (self, result);
  tray_tile_set_scale (self, TRAY_SCALE_NONE);
  tray_dice_row_set_result (TRAY_DICE_ROW (self->dice), outcome, index);
  tray_result_append_note (note, result, streak);
  tray_label_set_line (GTK_LABEL (self->note), note->string->str);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
tray_tile_set_scale (TrayTile *self, TrayScale scale)
{
  g_autofree char *aside =
      tray_outcome_write_aside (self->outcome, self->attacks, self->index, scale);

  gtk_label_set_text (GTK_LABEL (self->aside), aside);
  gtk_widget_set_visible (self->aside,
                          aside != NULL && !self->is_verdict && !has_sign_for_aside (self));
  show_values (self, self->outcome->results[self->index].game, aside);
}

TrayDiceRow *
tray_tile_get_dice (TrayTile *self)
{
  return TRAY_DICE_ROW (self->dice);
}

#include "config.h"

#include "result/tray-dice-row.h"

#include "compat/tray-compat.h"
#include "result/tray-dice-flow.h"
#include "result/tray-thrown-die.h"
#include "text/dice-breakdown.h"
#include "widgets/tray-context-menu.h"
#include "widgets/tray-game-colors.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-style.h"

#include <glib/gi18n.h>
#include <math.h>

#define SPOKEN_DICE 20
#define MAX_CAPTION_EMS 12

#define TUMBLE_MS 420
/* Of that time: how much later the last die starts than the first. */
#define STAGGER_SHARE 0.3
#define TUMBLE_DEGREES 200

/* What shows an item. */
typedef struct
{
  GtkWidget *die;
  PangoLayout *text;
  PangoLayout *caption;
  gboolean tumbles;
} Piece;

struct _TrayDiceRow
{
  GtkWidget parent_instance;

  TrayDiceItems items;
  /* Both have one more than the items, for "and 12 more". */
  GArray *pieces;
  TrayFlowSlot *slots;
  /* From 0 to 1, where the dice rest. */
  AdwAnimation *tumble;
};

G_DEFINE_FINAL_TYPE (TrayDiceRow, tray_dice_row, GTK_TYPE_WIDGET)

static guint chosen_signal;

static Piece *
get_piece (TrayDiceRow *self, guint index)
{
  return &g_array_index (self->pieces, Piece, index);
}

static void
clear_piece (gpointer data)
{
  Piece *piece = data;

  g_clear_object (&piece->text);
  g_clear_object (&piece->caption);
}

static double
get_aspect (PangoLayout *layout)
{
  int width = 0, height = 1;

  if (layout != NULL)
    pango_layout_get_pixel_size (layout, &width, &height);
  return (double) width / height;
}

static void
write_rest (TrayDiceRow *self, guint n_dice)
{
  /* Translators: follows the dice that are drawn, and counts those that are not. */
  g_autofree char *text = g_strdup_printf (ngettext ("and %u more", "and %u more", n_dice), n_dice);

  pango_layout_set_text (get_piece (self, self->pieces->len - 1)->text, text, -1);
}

static void
tray_dice_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrayDiceRow *self = TRAY_DICE_ROW (widget);
  TrayDiceFlow flow = { &self->items, self->slots, width, height,
                        tray_layout_ems (gtk_widget_get_parent (widget), 1) };

  if (self->slots == NULL)
    return;

  write_rest (self, self->items.n_dice);
  self->slots[self->pieces->len - 1].text_aspect =
      get_aspect (get_piece (self, self->pieces->len - 1)->text);
  write_rest (self, self->items.n_dice - tray_dice_flow_arrange (&flow));

  for (guint i = 0; i < self->pieces->len; i++)
    {
      const graphene_rect_t *box = &self->slots[i].box;

      if (get_piece (self, i)->die != NULL)
        tray_layout_place (get_piece (self, i)->die, (int) box->origin.x, (int) box->origin.y,
                           (int) box->size.width, (int) box->size.height);
    }
}

/* In the middle of @box, and as high. */
static void
snapshot_text (GtkSnapshot *snapshot,
               PangoLayout *layout,
               const graphene_rect_t *box,
               const GdkRGBA *color)
{
  int width, height;
  float scale;

  if (layout == NULL || box->size.width == 0)
    return;

  pango_layout_get_pixel_size (layout, &width, &height);
  scale = box->size.height / (float) height;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot,
      &GRAPHENE_POINT_INIT (roundf (box->origin.x + (box->size.width - (float) width * scale) / 2),
                            box->origin.y));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_layout (snapshot, layout, color);
  gtk_snapshot_restore (snapshot);
}

/* It shows its true face throughout: it only spins, and bounces into its place. */
static void
tumble_die (TrayDiceRow *self, GtkSnapshot *snapshot, guint index)
{
  const graphene_rect_t *box = &self->slots[index].box;
  double delay = STAGGER_SHARE * index / self->pieces->len;
  double left =
      1 - CLAMP ((adw_animation_get_value (self->tumble) - delay) / (1 - STAGGER_SHARE), 0, 1);
  double bounce = fabs (sin (left * left * 1.5 * G_PI)) * left;
  float scale = (float) (1 - 0.35 * pow (left, 3));
  graphene_point_t middle;

  graphene_rect_get_center (box, &middle);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (middle.x, middle.y - box->size.height * 0.18 * bounce));
  gtk_snapshot_rotate (snapshot, (float) (TUMBLE_DEGREES * pow (left, 2.5) * (index % 3 ? -1 : 1)));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-middle.x, -middle.y));
}

static void
tray_dice_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TrayDiceRow *self = TRAY_DICE_ROW (widget);
  GdkRGBA ink, color;

  tray_widget_get_color (widget, &ink);
  for (guint i = 0; i < self->pieces->len; i++)
    {
      const Piece *piece = get_piece (self, i);

      snapshot_text (snapshot, piece->text, &self->slots[i].box, &ink);
      if (piece->caption != NULL)
        {
          tray_pool_get_color (tray_dice_items_get_group (&self->items, i)->color, &color);
          snapshot_text (snapshot, piece->caption, &self->slots[i].caption_box, &color);
        }
      if (piece->die == NULL)
        continue;

      gtk_snapshot_save (snapshot);
      if (piece->tumbles && adw_animation_get_value (self->tumble) < 1)
        tumble_die (self, snapshot, i);
      gtk_widget_snapshot_child (widget, piece->die, snapshot);
      gtk_snapshot_restore (snapshot);
    }
}

static gboolean
focus_from (GtkWidget *die, GtkWidget *(*step) (GtkWidget *) )
{
  for (; die != NULL; die = step (die))
    if (gtk_widget_get_child_visible (die) && gtk_widget_grab_focus (die))
      return TRUE;
  return FALSE;
}

static gboolean
tray_dice_row_grab_focus (GtkWidget *widget)
{
  return focus_from (gtk_widget_get_first_child (widget), gtk_widget_get_next_sibling);
}

/* All the dice are one stop for Tab; the arrows walk them. */
static gboolean
tray_dice_row_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *die = gtk_widget_get_focus_child (widget);

  if (die == NULL)
    return tray_dice_row_grab_focus (widget);
  if (direction == GTK_DIR_LEFT)
    return focus_from (gtk_widget_get_prev_sibling (die), gtk_widget_get_prev_sibling);
  if (direction == GTK_DIR_RIGHT)
    return focus_from (gtk_widget_get_next_sibling (die), gtk_widget_get_next_sibling);
  return (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN) &&
         GTK_WIDGET_CLASS (tray_dice_row_parent_class)->focus (widget, direction);
}

static void
tray_dice_row_dispose (GObject *object)
{
  TrayDiceRow *self = TRAY_DICE_ROW (object);

  g_clear_object (&self->tumble);
  tray_layout_remove_children (GTK_WIDGET (self));
  tray_dice_items_clear (&self->items);
  g_clear_pointer (&self->pieces, g_array_unref);
  g_clear_pointer (&self->slots, g_free);

  G_OBJECT_CLASS (tray_dice_row_parent_class)->dispose (object);
}

static void
tray_dice_row_class_init (TrayDiceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_dice_row_dispose;
  widget_class->size_allocate = tray_dice_row_size_allocate;
  widget_class->snapshot = tray_dice_row_snapshot;
  widget_class->focus = tray_dice_row_focus;
  widget_class->grab_focus = tray_dice_row_grab_focus;

  chosen_signal = g_signal_new ("chosen", TRAY_TYPE_DICE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "dicerow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
on_tumbled (double progress, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static gboolean
reroll_chosen (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  g_autoptr (GArray) chosen = tray_dice_row_list_chosen (TRAY_DICE_ROW (widget));

  return chosen->len > 0 && gtk_widget_activate_action (widget, "result.amend", NULL);
}

static void
tray_dice_row_init (TrayDiceRow *self)
{
  /* Before a die's own bindings, by which Enter chooses it. */
  GtkEventController *keys =
      tray_widget_add_shortcut (GTK_WIDGET (self), "Return|KP_Enter", reroll_chosen, NULL);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);

  self->pieces = g_array_new (FALSE, TRUE, sizeof (Piece));
  g_array_set_clear_func (self->pieces, clear_piece);
  self->tumble =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, TUMBLE_MS,
                               adw_callback_animation_target_new (on_tumbled, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->tumble), ADW_LINEAR);

  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  tray_style_follow (self, G_CALLBACK (gtk_widget_queue_draw));
}

static void
on_clicked (TrayDiceRow *self)
{
  g_signal_emit (self, chosen_signal, 0);
}

/* Dice are reused, which is quicker, and lets the focus stay where it is. */
static GtkWidget *
get_die_after (TrayDiceRow *self, GtkWidget *last)
{
  GtkWidget *die = last != NULL ? gtk_widget_get_next_sibling (last)
                                : gtk_widget_get_first_child (GTK_WIDGET (self));

  if (die == NULL)
    {
      die = g_object_new (TRAY_TYPE_THROWN_DIE, NULL);
      g_signal_connect_swapped (die, "clicked", G_CALLBACK (on_clicked), self);
      gtk_widget_set_parent (die, GTK_WIDGET (self));
    }
  return die;
}

static PangoLayout *
create_caption (TrayDiceRow *self, const char *caption)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), caption);

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout,
                          tray_layout_ems (GTK_WIDGET (self), MAX_CAPTION_EMS) * PANGO_SCALE);
  return layout;
}

static void
create_pieces (TrayDiceRow *self, const DiceRollResult *result)
{
  GtkWidget *widget = GTK_WIDGET (self), *die = NULL;
  guint n_items = self->items.items->len;

  g_array_set_size (self->pieces, n_items + 1);
  self->slots = g_new0 (TrayFlowSlot, n_items + 1);
  for (guint i = 0; i < n_items; i++)
    {
      const TrayDiceItem *item = tray_dice_items_get (&self->items, i);
      const TrayDiceGroup *group = tray_dice_items_get_group (&self->items, i);
      Piece *piece = get_piece (self, i);

      if (item->text != NULL)
        piece->text = gtk_widget_create_pango_layout (widget, item->text);
      else
        {
          piece->die = die = get_die_after (self, die);
          tray_thrown_die_set (TRAY_THROWN_DIE (die), result, item, group);
        }
      if (group->caption != NULL && (i == 0 || item[-1].group != item->group))
        piece->caption = create_caption (self, group->caption);

      self->slots[i].text_aspect = get_aspect (piece->text);
      self->slots[i].caption_aspect = get_aspect (piece->caption);
    }
  get_piece (self, n_items)->text = gtk_widget_create_pango_layout (widget, NULL);

  while (gtk_widget_get_last_child (widget) != die)
    gtk_widget_unparent (gtk_widget_get_last_child (widget));
}

void
tray_dice_row_set_result (TrayDiceRow *self, const DiceLineOutcome *outcome, guint index)
{
  g_autoptr (DiceText) text = dice_text_new ();
  g_autofree char *spoken = NULL;

  g_return_if_fail (TRAY_IS_DICE_ROW (self));

  tray_dice_row_clear_chosen (self);
  tray_dice_items_clear (&self->items);
  g_array_set_size (self->pieces, 0);
  g_free (self->slots);

  tray_dice_items_init (&self->items, outcome, index);
  create_pieces (self, &outcome->results[index]);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));

  dice_breakdown_append_dice (text, &outcome->results[index], SPOKEN_DICE);
  spoken = dice_text_to_string (text, DICE_MARKUP_PLAIN);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static int
compare_indices (const void *a, const void *b)
{
  return (*(const guint32 *) a > *(const guint32 *) b) -
         (*(const guint32 *) a < *(const guint32 *) b);
}

void
tray_dice_row_tumble (TrayDiceRow *self, const guint32 *dice, guint n_dice)
{
  g_return_if_fail (TRAY_IS_DICE_ROW (self));

  if (tray_motion_is_reduced (GTK_WIDGET (self)))
    return;

  for (guint i = 0; i < self->items.items->len; i++)
    get_piece (self, i)->tumbles =
        dice == NULL || bsearch (&tray_dice_items_get (&self->items, i)->die, dice, n_dice,
                                 sizeof *dice, compare_indices) != NULL;
  adw_animation_play (self->tumble);
}

GArray *
tray_dice_row_list_chosen (TrayDiceRow *self)
{
  GArray *chosen;

  g_return_val_if_fail (TRAY_IS_DICE_ROW (self), NULL);

  chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < self->pieces->len; i++)
    if (get_piece (self, i)->die != NULL &&
        gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (get_piece (self, i)->die)))
      g_array_append_val (chosen, tray_dice_items_get (&self->items, i)->die);
  return chosen;
}

void
tray_dice_row_clear_chosen (TrayDiceRow *self)
{
  g_return_if_fail (TRAY_IS_DICE_ROW (self));

  for (GtkWidget *die = gtk_widget_get_first_child (GTK_WIDGET (self)); die != NULL;
       die = gtk_widget_get_next_sibling (die))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (die), FALSE);
}

#include "result/tray-board.h"

#include "result/tray-drawn-view.h"
#include "result/tray-tile.h"
#include "text/dice-breakdown.h"
#include "widgets/tray-attributes.h"
#include "widgets/tray-drawn-text.h"
#include "widgets/tray-layout.h"
#include "widgets/tray-style.h"

#include <math.h>

/* The width that a tile needs for its height. */
#define TILE_ASPECT 0.8
#define MAX_TILE_ROWS 3
#define TILE_GAP 8
#define MIN_HEADING_EMS 4
/* On a higher board than this, the heading and the score grow too. */
#define PLAIN_HEADER_EMS 14
#define MAX_HEADER_SCALE 1.5
#define TOTALS_SHARE 0.36
#define MAX_LISTED_TOTALS 80

struct _TrayBoard
{
  GtkWidget parent_instance;

  GtkWidget *welcome;
  GtkWidget *heading;
  GtkWidget *score;
  GtkWidget *sort_button;
  GtkWidget *summary;
  GtkWidget *totals;
  GtkWidget *drawn;
  /* One for each result. The first `n_tiles` exist. As children, they are in the order shown. */
  TrayTile *tiles[TRAY_MAX_TILES];
  guint n_tiles;

  DiceLineOutcome *outcome;
  GArray *attacks;
  guint streak;
  guint current;
  gboolean is_sorted;
};

G_DEFINE_FINAL_TYPE (TrayBoard, tray_board, GTK_TYPE_WIDGET)

static guint choice_signal;

/* Then each has a column, with its damage below. */
static gboolean
has_paired_attacks (TrayBoard *self)
{
  return self->attacks != NULL && self->attacks->len > 1 && self->attacks->len * 2 == self->n_tiles;
}

static int
count_rows (TrayBoard *self, int width, int height)
{
  double best_size = 0;
  int best = 1;

  for (int n_rows = 1; n_rows <= MAX_TILE_ROWS; n_rows++)
    {
      int n_columns = ((int) self->n_tiles + n_rows - 1) / n_rows;
      double size = MIN ((double) width / n_columns / TILE_ASPECT, (double) height / n_rows);

      if (size > best_size)
        {
          best_size = size;
          best = n_rows;
        }
    }
  return has_paired_attacks (self) ? 2 : best;
}

static void
place_tiles (TrayBoard *self, int y, int width, int height)
{
  int n_rows = count_rows (self, width, height);
  int n_columns = ((int) self->n_tiles + n_rows - 1) / n_rows;
  int pitch = (width + TILE_GAP) / n_columns;
  int i = 0;

  for (GtkWidget *tile = gtk_widget_get_next_sibling (self->drawn); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile), i++)
    {
      int column = has_paired_attacks (self) ? i / 2 : i % n_columns;
      int row = has_paired_attacks (self) ? i % 2 : i / n_columns;

      tray_layout_place (tile, column * pitch, y + row * (height / n_rows), pitch - TILE_GAP,
                         height / n_rows);
    }
}

/* The heading gives way to the score. Returns the height. */
static int
place_header (TrayBoard *self, int width, double scale)
{
  int sort_width = tray_layout_natural_width (self->sort_button);
  int score_width =
      MIN ((int) ceil (tray_layout_natural_width (self->score) * scale), width - sort_width);
  int gap = score_width > 0 ? (int) (TILE_GAP * scale) : 0;
  int space = width - sort_width - score_width - gap;
  int heading_width =
      space < tray_layout_ems (GTK_WIDGET (self), MIN_HEADING_EMS)
          ? 0
          : MIN ((int) ceil (tray_layout_natural_width (self->heading) * scale), space);
  int used = heading_width + (heading_width > 0 ? gap : 0) + score_width;
  int x = MIN ((width - used) / 2, width - sort_width - used);
  int height = (int) ceil (scale * MAX (MAX (tray_layout_natural_height (self->heading, -1),
                                             tray_layout_natural_height (self->score, -1)),
                                        tray_layout_natural_height (self->sort_button, -1)));

  tray_layout_place_scaled (self->heading, x, 0, heading_width, height, scale);
  tray_layout_place_scaled (self->score, x + used - score_width, 0, score_width, height, scale);
  tray_layout_place (self->sort_button, width - sort_width, 0, sort_width, height);
  return height;
}

static void
tray_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrayBoard *self = TRAY_BOARD (widget);
  double scale =
      CLAMP ((double) height / tray_layout_ems (widget, PLAIN_HEADER_EMS), 1, MAX_HEADER_SCALE);
  int top = place_header (self, width, scale);
  int totals_height = gtk_widget_get_visible (self->totals) ? (int) (height * TOTALS_SHARE) : 0;

  tray_layout_place (self->welcome, 0, 0, width, height);
  tray_layout_place_scaled (self->summary, 0, top, width, height - top - totals_height, scale);
  tray_layout_place (self->totals, 0, height - totals_height, width, totals_height);
  tray_layout_place (self->drawn, 0, top, width, height - top);
  if (self->n_tiles > 0)
    place_tiles (self, top, width, height - top);
}

/* Glyphs can outgrow the bounds that GTK repaints, and would leave specks of the last result.
 * An empty Cairo node draws nothing and always counts as changed. */
static void
tray_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (GskRenderNode) whole = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  gtk_snapshot_append_node (snapshot, whole);
  GTK_WIDGET_CLASS (tray_board_parent_class)->snapshot (widget, snapshot);
}

static gboolean
has_chosen (TrayBoard *self)
{
  g_autoptr (GArray) chosen = tray_board_list_chosen (self);

  return chosen->len > 0;
}

/* It would cover the dice that are to be chosen, and then the buttons. */
static gboolean
tray_board_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keys, GtkTooltip *tooltip)
{
  TrayBoard *self = TRAY_BOARD (widget);

  if (self->outcome == NULL || has_chosen (self) ||
      GTK_IS_BUTTON (gtk_widget_pick (widget, x, y, GTK_PICK_DEFAULT)))
    return FALSE;

  tray_tooltip_set_outcome (tooltip, self->outcome);
  return TRUE;
}

/* @tile may be any widget, or NULL. */
static void
make_current (TrayBoard *self, GtkWidget *tile)
{
  for (guint i = 0; i < self->n_tiles; i++)
    if (GTK_WIDGET (self->tiles[i]) == tile)
      tray_board_set_current (self, i);
}

static void
on_pressed (TrayBoard *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  make_current (self, picked != NULL ? gtk_widget_get_ancestor (picked, TRAY_TYPE_TILE) : NULL);
}

static void
on_chosen (TrayDiceRow *dice, TrayBoard *self)
{
  make_current (self, gtk_widget_get_parent (GTK_WIDGET (dice)));
  g_signal_emit (self, choice_signal, 0);
}

/* Not while dice are chosen: the way to the buttons leads through the other results. */
static void
tray_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (tray_board_parent_class)->set_focus_child (widget, child);
  if (child != NULL && !has_chosen (TRAY_BOARD (widget)))
    make_current (TRAY_BOARD (widget), child);
}

static gboolean
clear_chosen (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  TrayBoard *self = TRAY_BOARD (widget);

  if (!has_chosen (self))
    return gtk_widget_activate_action (widget, "win.focus-entry", NULL);

  tray_dice_row_clear_chosen (tray_tile_get_dice (self->tiles[self->current]));
  g_signal_emit (self, choice_signal, 0);
  return TRUE;
}

static void
tray_board_dispose (GObject *object)
{
  TrayBoard *self = TRAY_BOARD (object);

  self->n_tiles = 0;
  tray_layout_remove_children (GTK_WIDGET (self));
  g_clear_pointer (&self->attacks, g_array_unref);
  g_clear_pointer (&self->outcome, dice_line_outcome_unref);

  G_OBJECT_CLASS (tray_board_parent_class)->dispose (object);
}

static void
tray_board_class_init (TrayBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tray_board_dispose;
  widget_class->size_allocate = tray_board_size_allocate;
  widget_class->snapshot = tray_board_snapshot;
  widget_class->query_tooltip = tray_board_query_tooltip;
  widget_class->set_focus_child = tray_board_set_focus_child;

  choice_signal = g_signal_new ("choice-changed", TRAY_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, clear_chosen, NULL);

  g_type_ensure (TRAY_TYPE_DRAWN_VIEW);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dicetray/result/tray-board.ui");
  gtk_widget_class_bind_template_child (widget_class, TrayBoard, welcome);
  gtk_widget_class_bind_template_child (widget_class, TrayBoard, heading);
  gtk_widget_class_bind_template_child (widget_class, TrayBoard, score);
  gtk_widget_class_bind_template_child (widget_class, TrayBoard, sort_button);
  gtk_widget_class_bind_template_child (widget_class, TrayBoard, summary);
  gtk_widget_class_bind_template_child (widget_class, TrayBoard, totals);
  gtk_widget_class_bind_template_child (widget_class, TrayBoard, drawn);
}

static void
tray_board_init (TrayBoard *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (self->totals, GTK_TEXT_DIR_LTR);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

static gboolean
came_out_the_same (const DiceLineOutcome *a, const DiceLineOutcome *b)
{
  if (a == NULL || a->lineage != NULL || b->lineage != NULL || a->n_results != b->n_results ||
      !g_str_equal (a->expanded, b->expanded))
    return FALSE;
  for (guint i = 0; i < a->n_results; i++)
    if (a->results[i].total != b->results[i].total || a->results[i].game != NULL)
      return FALSE;
  return TRUE;
}

static void
set_n_tiles (TrayBoard *self, guint n_tiles)
{
  while (self->n_tiles > n_tiles)
    gtk_widget_unparent (GTK_WIDGET (self->tiles[--self->n_tiles]));
  for (; self->n_tiles < n_tiles; self->n_tiles++)
    {
      TrayTile *tile = g_object_new (TRAY_TYPE_TILE, NULL);

      g_signal_connect (tray_tile_get_dice (tile), "chosen", G_CALLBACK (on_chosen), self);
      gtk_widget_set_parent (GTK_WIDGET (tile), GTK_WIDGET (self));
      self->tiles[self->n_tiles] = tile;
    }
}

static gboolean
is_sorting (TrayBoard *self)
{
  return self->is_sorted && gtk_widget_get_visible (self->sort_button);
}

static int
compare_totals (gconstpointer first, gconstpointer second, gpointer results)
{
  double a = ((const DiceRollResult *) results)[*(const guint *) first].total;
  double b = ((const DiceRollResult *) results)[*(const guint *) second].total;

  return (a < b) - (a > b);
}

/* The indices of the results, as they are shown. */
static GArray *
list_order (TrayBoard *self)
{
  GArray *order = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->outcome->n_results; i++)
    g_array_append_val (order, i);
  if (is_sorting (self))
    g_array_sort_with_data (order, compare_totals, self->outcome->results);

  for (gsize i = 0; has_paired_attacks (self) && i < self->attacks->len; i++)
    {
      g_array_index (order, guint, 2 * i) = g_array_index (self->attacks, DiceAttack, i).to_hit;
      g_array_index (order, guint, 2 * i + 1) =
          g_array_index (self->attacks, DiceAttack, i).first_damage;
    }
  return order;
}

static void
show_totals (TrayBoard *self, const GArray *order)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (order->len, MAX_LISTED_TOTALS); i++)
    {
      guint index = g_array_index (order, guint, i);

      g_string_append (list, i > 0 ? ", " : "");
      dice_append_total (list, self->outcome->results[index].total);
      if (is_sorting (self))
        g_string_append_printf (list, "\u00a0(#%u)", index + 1);
    }
  if (order->len > MAX_LISTED_TOTALS)
    g_string_append (list, "…");
  tray_inscription_set_text (GTK_INSCRIPTION (self->totals), list->str);
}

static void
show_in_order (TrayBoard *self)
{
  g_autoptr (GArray) order = list_order (self);
  GtkWidget *last = self->drawn;

  if (gtk_widget_get_visible (self->totals))
    show_totals (self, order);

  for (guint i = 0; i < self->n_tiles; i++)
    {
      GtkWidget *tile = GTK_WIDGET (self->tiles[g_array_index (order, guint, i)]);

      if (gtk_widget_get_prev_sibling (tile) != last)
        gtk_widget_insert_after (tile, GTK_WIDGET (self), last);
      last = tile;
    }
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
show_header (TrayBoard *self, gboolean has_rows)
{
  const DiceLineOutcome *outcome = self->outcome;
  g_autofree char *heading = tray_outcome_write_heading (outcome, self->attacks);
  g_autoptr (DiceText) score = dice_text_new ();

  if (self->n_tiles > 1)
    dice_breakdown_append_score (score, outcome->results, outcome->n_results);

  tray_label_set_line (GTK_LABEL (self->heading), heading);
  tray_label_set_line (GTK_LABEL (self->score), score->string->str);
  gtk_widget_set_visible (self->heading, heading != NULL);
  gtk_widget_set_visible (self->score, score->string->len > 0);
  gtk_widget_set_visible (self->sort_button,
                          outcome->n_results > 2 && self->attacks == NULL && !has_rows);
}

static void
mark_current (TrayBoard *self, gboolean is_marked)
{
  for (guint i = 0; i < self->n_tiles; i++)
    tray_widget_set_css_class (GTK_WIDGET (self->tiles[i]), "current",
                               is_marked && i == self->current && self->n_tiles > 1);
}

/* After a hit, what is added is more damage. */
static guint
guess_current (TrayBoard *self)
{
  const DiceAttack *attack = dice_attacks_find (self->attacks, 0);

  if (self->outcome->lineage != NULL)
    return dice_lineage_get_last_step (self->outcome->lineage)->result;
  if (attack != NULL && !attack->misses &&
      (attack->is_critical || self->outcome->results[0].kind == DICE_KIND_CHECK))
    return attack->first_damage;
  return 0;
}

void
tray_board_set_outcome (TrayBoard *self, DiceLineOutcome *outcome, gboolean is_thrown)
{
  g_autoptr (DiceLineOutcome) last = NULL;
  gboolean has_rows, is_summary;

  g_return_if_fail (TRAY_IS_BOARD (self) && outcome != NULL);

  has_rows = tray_outcome_has_rows (outcome);
  is_summary = !has_rows && outcome->n_results > TRAY_MAX_TILES;
  last = g_steal_pointer (&self->outcome);
  self->streak = is_thrown && came_out_the_same (last, outcome) ? self->streak + 1 : 1;
  self->outcome = dice_line_outcome_ref (outcome);
  g_clear_pointer (&self->attacks, g_array_unref);
  self->attacks = dice_list_attacks (outcome->results, outcome->n_results);

  gtk_widget_set_visible (self->welcome, FALSE);
  gtk_widget_set_visible (self->summary, is_summary);
  gtk_widget_set_visible (self->totals, is_summary);
  gtk_widget_set_visible (self->drawn, has_rows);

  self->current = 0;
  set_n_tiles (self, is_summary || has_rows ? 0 : outcome->n_results);
  for (guint i = 0; i < self->n_tiles; i++)
    {
      tray_tile_set_result (self->tiles[i], outcome, self->attacks, i, self->streak);
      if (is_thrown)
        tray_tile_land (self->tiles[i]);
    }
  if (is_summary)
    {
      g_autofree char *summary = tray_outcome_write_summary (outcome);

      tray_inscription_set_text (GTK_INSCRIPTION (self->summary), summary);
    }
  if (has_rows)
    tray_drawn_view_set_outcome (TRAY_DRAWN_VIEW (self->drawn), outcome);

  show_header (self, has_rows);
  show_in_order (self);
  self->current = guess_current (self);
  /* A game's actions go to it unasked, so it must be plain which that is. */
  mark_current (self, outcome->lineage != NULL || outcome->results[0].game != NULL);
  gtk_widget_trigger_tooltip_query (GTK_WIDGET (self));
}

void
tray_board_set_scale (TrayBoard *self, TrayScale scale)
{
  for (guint i = 0; i < self->n_tiles; i++)
    tray_tile_set_scale (self->tiles[i], scale);
}

void
tray_board_set_sorted (TrayBoard *self, gboolean is_sorted)
{
  g_return_if_fail (TRAY_IS_BOARD (self));

  self->is_sorted = is_sorted;
  if (self->outcome != NULL)
    show_in_order (self);
}

gboolean
tray_board_shows_dice (TrayBoard *self)
{
  return self->n_tiles > 0;
}

const GArray *
tray_board_get_attacks (TrayBoard *self)
{
  return self->attacks;
}

guint
tray_board_get_current (TrayBoard *self)
{
  return self->current;
}

void
tray_board_set_current (TrayBoard *self, guint index)
{
  guint last;

  g_return_if_fail (TRAY_IS_BOARD (self) && index < self->n_tiles);

  last = self->current;
  self->current = index;
  mark_current (self, TRUE);
  if (last == index)
    return;

  tray_dice_row_clear_chosen (tray_tile_get_dice (self->tiles[last]));
  g_signal_emit (self, choice_signal, 0);
}

GArray *
tray_board_list_chosen (TrayBoard *self)
{
  g_return_val_if_fail (TRAY_IS_BOARD (self), NULL);

  if (self->n_tiles == 0)
    return g_array_new (FALSE, FALSE, sizeof (guint));
  return tray_dice_row_list_chosen (tray_tile_get_dice (self->tiles[self->current]));
}

gboolean
tray_board_focus_dice (TrayBoard *self)
{
  g_return_val_if_fail (TRAY_IS_BOARD (self), FALSE);

  return self->n_tiles > 0 &&
         gtk_widget_grab_focus (GTK_WIDGET (tray_tile_get_dice (self->tiles[self->current])));
}

#include "odds/tray-odds-chart.h"

#include "compat/tray-compat.h"
#include "odds/tray-odds-plot.h"
#include "widgets/tray-style.h"

/* Bars that Page Up and Page Down move by. */
#define PAGE 10

struct _TrayOddsChart
{
  GtkWidget parent_instance;

  TrayOddsPlot plot;
  /* The bin pointed at, or -1. */
  int cursor;
};

G_DEFINE_FINAL_TYPE (TrayOddsChart, tray_odds_chart, GTK_TYPE_WIDGET)

enum
{
  PROP_READOUT = 1,
};

static const DiceBin *
get_cursor_bin (TrayOddsChart *self)
{
  if (self->cursor < 0 || self->cursor >= (int) self->plot.bins->len)
    return NULL;
  return &g_array_index (self->plot.bins, DiceBin, self->cursor);
}

/* A series is named by its marker, or by its title if @is_spoken. */
static char *
describe_cursor (TrayOddsChart *self, gboolean is_spoken)
{
  TrayOddsModel *model = self->plot.model;
  const DiceBin *bin = get_cursor_bin (self);
  g_autofree char *results = NULL;
  GString *text;

  if (bin == NULL)
    return g_strdup ("");

  results = dice_bin_format (bin, tray_odds_model_get_mode (model));
  text = g_string_new (results);
  g_string_append_c (text, ':');
  for (guint series = 0; series < TRAY_ODDS_N_SERIES; series++)
    {
      const TrayRollOdds *roll = tray_odds_model_get_series (model, series);
      g_autofree char *chance = NULL;

      if (roll == NULL)
        continue;
      if (series != TRAY_ODDS_CURRENT)
        g_string_append_printf (text, is_spoken ? "; %s:" : "  %s",
                                is_spoken ? roll->title : tray_odds_plot_get_symbol (series));
      chance = tray_odds_model_format_chance (model, series, bin);
      g_string_append_printf (text, " %s", chance);
    }
  return g_string_free (text, FALSE);
}

static void
set_cursor (TrayOddsChart *self, int cursor)
{
  if (cursor == self->cursor)
    return;

  self->cursor = cursor;
  g_object_notify (G_OBJECT (self), "readout");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_model_changed (TrayOddsChart *self)
{
  tray_odds_plot_lay_out (&self->plot);
  self->cursor = MIN (self->cursor, (int) self->plot.bins->len - 1);
  g_object_notify (G_OBJECT (self), "readout");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
aim_at_cursor (TrayOddsChart *self)
{
  DiceCompare compare = tray_odds_model_get_mode (self->plot.model);
  const DiceBin *bin = get_cursor_bin (self);

  if (compare == DICE_COMPARE_EQUAL)
    compare = tray_odds_model_get_target_compare (self->plot.model);
  if (bin != NULL)
    tray_odds_model_set_target (self->plot.model, compare,
                                compare == DICE_COMPARE_AT_MOST ? bin->high : bin->low);
}

static void
on_motion (TrayOddsChart *self, double x, double y)
{
  set_cursor (self, tray_odds_plot_pick (&self->plot, x));
}

static void
clear_cursor (TrayOddsChart *self)
{
  set_cursor (self, -1);
}

static void
on_pointer_left (TrayOddsChart *self)
{
  if (!gtk_widget_has_focus (GTK_WIDGET (self)))
    clear_cursor (self);
}

static void
on_released (TrayOddsChart *self, int n_presses, double x, double y)
{
  on_motion (self, x, y);
  aim_at_cursor (self);
}

static void
move_cursor (TrayOddsChart *self, int cursor)
{
  g_autofree char *text = NULL;

  set_cursor (self, MIN (MAX (cursor, 0), (int) self->plot.bins->len - 1));
  text = describe_cursor (self, TRUE);
  tray_announce (GTK_WIDGET (self), text);
}

static void
on_focused (TrayOddsChart *self)
{
  move_cursor (self,
               dice_bins_find (self->plot.bins, tray_odds_model_get_target (self->plot.model)));
}

static gboolean
on_move_key (GtkWidget *widget, GVariant *distance, gpointer unused)
{
  TrayOddsChart *self = TRAY_ODDS_CHART (widget);

  move_cursor (self, self->cursor + g_variant_get_int32 (distance));
  return TRUE;
}

static gboolean
on_aim_key (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  aim_at_cursor (TRAY_ODDS_CHART (widget));
  return TRUE;
}

static void
tray_odds_chart_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TrayOddsChart *self = TRAY_ODDS_CHART (widget);

  tray_odds_plot_lay_out (&self->plot);
}

static void
tray_odds_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TrayOddsChart *self = TRAY_ODDS_CHART (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                     (float) gtk_widget_get_height (widget)));

  tray_odds_plot_draw (&self->plot, cr, get_cursor_bin (self) != NULL ? self->cursor : -1);
  cairo_destroy (cr);
}

void
tray_odds_chart_set_model (TrayOddsChart *self, TrayOddsModel *model)
{
  self->plot.model = model;
  g_signal_connect_object (model, "changed", G_CALLBACK (on_model_changed), self,
                           G_CONNECT_SWAPPED);
  on_model_changed (self);
}

static void
tray_odds_chart_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_take_string (value, describe_cursor (TRAY_ODDS_CHART (object), FALSE));
}

static void
tray_odds_chart_finalize (GObject *object)
{
  g_clear_pointer (&TRAY_ODDS_CHART (object)->plot.bins, g_array_unref);
  G_OBJECT_CLASS (tray_odds_chart_parent_class)->finalize (object);
}

static void
add_key_bindings (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    int distance;
  } moves[] = {
    { GDK_KEY_Left, -1 },        { GDK_KEY_Right, 1 },         { GDK_KEY_Page_Up, -PAGE },
    { GDK_KEY_Page_Down, PAGE }, { GDK_KEY_Home, G_MININT16 }, { GDK_KEY_End, G_MAXINT16 },
  };
  static const guint aims[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_space };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_add_binding (widget_class, moves[i].key, 0, on_move_key, "i",
                                  moves[i].distance);
  for (guint i = 0; i < G_N_ELEMENTS (aims); i++)
    gtk_widget_class_add_binding (widget_class, aims[i], 0, on_aim_key, NULL);
}

static void
tray_odds_chart_class_init (TrayOddsChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tray_odds_chart_get_property;
  object_class->finalize = tray_odds_chart_finalize;
  widget_class->size_allocate = tray_odds_chart_size_allocate;
  widget_class->snapshot = tray_odds_chart_snapshot;

  g_object_class_install_property (
      object_class, PROP_READOUT,
      g_param_spec_string ("readout", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "oddschart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  add_key_bindings (widget_class);
}

static void
tray_odds_chart_init (TrayOddsChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->plot.widget = widget;
  self->cursor = -1;
  gtk_widget_set_focusable (widget, TRUE);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focused), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (clear_cursor), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));

  tray_style_follow (self, G_CALLBACK (gtk_widget_queue_draw));
}

#include "odds/tray-odds-label.h"

typedef struct
{
  TraySession *session;
  TrayOddsQuery *query;
  GtkLabel *label;
} TrayOddsLabelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TrayOddsLabel, tray_odds_label, ADW_TYPE_BIN)

enum
{
  PROP_SESSION = 1,
};

static void
answered_cb (TrayOddsLabel *self)
{
  TrayOddsLabelPrivate *priv = tray_odds_label_get_instance_private (self);
  g_autofree char *text = NULL;

  if (tray_odds_query_get_state (priv->query) == TRAY_ODDS_READY)
    text =
        TRAY_ODDS_LABEL_GET_CLASS (self)->describe (self, tray_odds_query_get_rolls (priv->query));
  else
    text = g_strdup (tray_odds_query_get_message (priv->query));

  gtk_label_set_text (priv->label, text != NULL ? text : "");
}

/* The whole text, where there is no room for it. */
static gboolean
query_tooltip_cb (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

TraySession *
tray_odds_label_get_session (TrayOddsLabel *self)
{
  return ((TrayOddsLabelPrivate *) tray_odds_label_get_instance_private (self))->session;
}

void
tray_odds_label_ask (TrayOddsLabel *self, const char *line, DiceScope *scope)
{
  TrayOddsLabelPrivate *priv = tray_odds_label_get_instance_private (self);

  if (priv->query != NULL)
    tray_odds_query_ask (priv->query, line, scope);
}

static void
tray_odds_label_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, tray_odds_label_get_session (TRAY_ODDS_LABEL (object)));
}

static void
tray_odds_label_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TrayOddsLabel *self = TRAY_ODDS_LABEL (object);
  TrayOddsLabelPrivate *priv = tray_odds_label_get_instance_private (self);

  if (g_set_object (&priv->session, g_value_get_object (value)) && priv->session != NULL)
    TRAY_ODDS_LABEL_GET_CLASS (self)->follow (self, priv->session);
}

static void
tray_odds_label_constructed (GObject *object)
{
  TrayOddsLabelPrivate *priv = tray_odds_label_get_instance_private (TRAY_ODDS_LABEL (object));

  G_OBJECT_CLASS (tray_odds_label_parent_class)->constructed (object);
  gtk_label_set_xalign (priv->label, TRAY_ODDS_LABEL_GET_CLASS (object)->xalign);
}

static void
tray_odds_label_dispose (GObject *object)
{
  TrayOddsLabelPrivate *priv = tray_odds_label_get_instance_private (TRAY_ODDS_LABEL (object));

  g_clear_object (&priv->query);
  g_clear_object (&priv->session);
  G_OBJECT_CLASS (tray_odds_label_parent_class)->dispose (object);
}

static void
tray_odds_label_class_init (TrayOddsLabelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tray_odds_label_get_property;
  object_class->set_property = tray_odds_label_set_property;
  object_class->constructed = tray_odds_label_constructed;
  object_class->dispose = tray_odds_label_dispose;
  g_object_class_install_property (
      object_class, PROP_SESSION,
      g_param_spec_object ("session", NULL, NULL, TRAY_TYPE_SESSION,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
tray_odds_label_init (TrayOddsLabel *self)
{
  TrayOddsLabelPrivate *priv = tray_odds_label_get_instance_private (self);

  /* In single-line mode a label has its font's height, whatever its text. */
  priv->label = g_object_new (GTK_TYPE_LABEL, "single-line-mode", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, "has-tooltip", TRUE, NULL);
  g_signal_connect (priv->label, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (priv->label), "dim-label");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (priv->label));

  priv->query = tray_odds_query_new ();
  g_signal_connect_swapped (priv->query, "changed", G_CALLBACK (answered_cb), self);
}

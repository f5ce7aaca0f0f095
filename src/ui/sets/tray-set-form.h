#pragma once

#include "sets/tray-sets.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A dialog for one roll, one variable or the name of a set. It tells what is wrong as one types,
 * and saves only what is right. */
#define TRAY_TYPE_SET_FORM (tray_set_form_get_type ())
G_DECLARE_FINAL_TYPE (TraySetForm, tray_set_form, TRAY, SET_FORM, AdwBin)

void tray_set_form_add_set (GtkWidget *parent, TraySets *sets);
void tray_set_form_rename_set (GtkWidget *parent, TraySets *sets);

/* In the current set. */
void
tray_set_form_add_entry (GtkWidget *parent, TraySets *sets, TraySetKind kind, const char *value);
void tray_set_form_edit_entry (GtkWidget *parent, TraySets *sets, TraySetKind kind, guint position);

G_END_DECLS

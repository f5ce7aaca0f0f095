#pragma once

#include "db/tray-database.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Says what is not being saved, or what a rescue kept. It takes no space while all is
 * well. */
#define TRAY_TYPE_BANNER (tray_banner_get_type ())
G_DECLARE_FINAL_TYPE (TrayBanner, tray_banner, TRAY, BANNER, AdwBin)

/* @database must outlive it. */
void tray_banner_set_database (TrayBanner *self, TrayDatabase *database);

G_END_DECLS

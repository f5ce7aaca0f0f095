ui_sources += files(
  'tray-odds-label.c',
  'tray-odds-query.c',
  'tray-odds-standing.c',
  'tray-odds-summary.c',
  'tray-roll-odds.c',
)

store_sources += files(
  'tray-game-tail.c',
  'tray-history-changes.c',
  'tray-history-entry.c',
  'tray-history-export.c',
  'tray-history-load.c',
  'tray-history-table.c',
  'tray-history.c',
  'tray-outcome-decode.c',
  'tray-outcome-encode.c',
  'tray-outcome-tail.c',
  'tray-search.c',
  'tray-statistics.c',
)

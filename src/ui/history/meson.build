ui_sources += files(
  'tray-history-list.c',
  'tray-history-row.c',
  'tray-history-totals.c',
  'tray-history-view.c',
  'tray-history-words.c',
  'tray-statistics-card.c',
  'tray-statistics-dialog.c',
  'tray-tally-chart.c',
  'tray-verdicts-card.c',
)

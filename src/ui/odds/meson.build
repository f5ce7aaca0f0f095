ui_sources += files(
  'tray-odds-chart.c',
  'tray-odds-model.c',
  'tray-odds-pin-row.c',
  'tray-odds-plot.c',
  'tray-odds-table.c',
  'tray-odds-target.c',
  'tray-odds-verdicts.c',
  'tray-odds-view.c',
)

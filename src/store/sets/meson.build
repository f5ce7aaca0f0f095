store_sources += files(
  'tray-decode.c',
)

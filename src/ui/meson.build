ui_sources = files(
  'compat/tray-compat-announce.c',
  'compat/tray-compat-dialogs.c',
  'compat/tray-compat-files.c',
  'compat/tray-compat-style.c',
  'compat/tray-compat-toolbar-view.c',
  'entry/tray-entry.c',
  'entry/tray-offers.c',
  'entry/tray-reading.c',
  'entry/tray-recall.c',
  'entry/tray-tint.c',
  'guide/tray-guide-entries.c',
  'guide/tray-guide.c',
  'presets/tray-die-icon.c',
  'presets/tray-preset.c',
  'presets/tray-presets-view.c',
  'presets/tray-stepper.c',
  'result/tray-board.c',
  'result/tray-dice-row.c',
  'result/tray-footer-layout.c',
  'result/tray-result-card.c',
  'result/tray-result-words.c',
  'result/tray-thrown-die.c',
  'result/tray-tile.c',
  'tray-application.c',
  'tray-attributes.c',
  'tray-banner.c',
  'tray-context-menu.c',
  'tray-die-shape.c',
  'tray-fill.c',
  'tray-layout.c',
  'tray-menu-button.c',
  'tray-panes.c',
  'tray-session.c',
  'tray-shortcuts.c',
  'tray-variants.c',
  'tray-window-actions.c',
  'tray-window-quit.c',
  'tray-window.c',
  'tray-wrap-layout.c',
)
ui_sources += gnome.compile_resources('tray-resources', 'tray.gresource.xml', c_name: 'tray')
ui_deps = [store_dep, dependency('libadwaita-1', version: '>= 1.2')]
subdir('history')
subdir('sets')
subdir('odds')
subdir('notes')

# Linked whole, because nothing refers to the constructors that register the resources.
ui_dep = declare_dependency(
  link_whole: static_library('tray-ui', ui_sources, dependencies: ui_deps),
  dependencies: ui_deps,
  include_directories: include_directories('.'),
)

dicetray_exe = executable('dicetray', 'main.c', dependencies: ui_dep, install: true)

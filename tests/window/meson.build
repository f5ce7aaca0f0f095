adwaita_dep = dependency('libadwaita-1')

configure_file(
  input: 'environment.in',
  output: 'environment',
  configuration: {
    'BUILD': meson.project_build_root(),
    'SCHEMA_DIR': schema_dir,
    'GTK_PREFIX': adwaita_dep.get_variable('prefix'),
    'NO_GL': adwaita_dep.version().version_compare('>= 1.6') ? 'GDK_DISABLE=gl' : 'GDK_DEBUG=gl-disable',
  },
)

# The software GL driver leaks.
no_gl = adwaita_dep.version().version_compare('>= 1.6') ? {'GDK_DISABLE': 'gl'} : {'GDK_DEBUG': 'gl-disable'}

# For tests in C that make widgets of their own.
widget_test_env = test_env + no_gl + {
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'GSK_RENDERER': 'cairo',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'XDG_DATA_DIRS': adwaita_dep.get_variable('prefix') / 'share' + ':/usr/share',
}

private_desktop = find_program('private-desktop')
run_window_test = find_program('run')
window_test_depends = [
  compiled_schemas,
  shared_module('true-bounds', 'true-bounds.c', dependencies: adwaita_dep),
  dicetray_exe,
  cli_exe,
]

# After adding a file, run `meson setup --reconfigure`.
window_tests = run_command('find', meson.current_source_dir(), '-name', 'test_*.py',
  '-printf', '%P\n',
  check: true,
).stdout().split()

foreach file : window_tests
  test('window-' + file.substring(5, -3), run_window_test,
    args: [meson.project_build_root(), files(file)],
    depends: window_test_depends,
    protocol: 'tap',
    suite: 'window',
    timeout: 900,
    priority: 1,
  )
endforeach

python = find_program('/usr/bin/python3')

packaging_env = {
  'SOURCE_ROOT': meson.project_source_root(),
  'BUILD_ROOT': meson.project_build_root(),
  'APP_ID': app_id,
  'VERSION': meson.project_version(),
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  # Where a newer GTK has a prefix of its own, it has a newer AppStream too.
  'GTK_PREFIX': adwaita_dep.get_variable('prefix'),
}
installed_targets = [dicetray_exe, cli_exe, desktop_file, metainfo, catalogues]

foreach name : ['desktop', 'manifest', 'programs']
  test(name, python,
    args: files('test_' + name + '.py'),
    env: packaging_env,
    depends: installed_targets,
    suite: 'packaging',
    timeout: 300,
  )
endforeach

test('installed', find_program('check-installed'),
  env: packaging_env,
  depends: [installed_targets, window_test_depends],
  protocol: 'tap',
  suite: ['packaging', 'window'],
  timeout: 300,
)

test('potfiles', find_program('check-potfiles'), suite: 'translations')
test('translations', python,
  args: files('test_translations.py'),
  env: packaging_env,
  suite: 'translations',
  timeout: 300,
)

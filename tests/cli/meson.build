test('cli', find_program('/usr/bin/python3'),
  args: files('test_roll.py'),
  env: {'DICETRAY_CLI': cli_exe.full_path(), 'PYTHONDONTWRITEBYTECODE': '1'},
  depends: cli_exe,
  suite: 'cli',
  timeout: 300,
)

command_sources = []
command_flags = []
foreach verb : ['history', 'odds', 'scan', 'sets']
  if import('fs').exists('tray-cli-' + verb + '.c')
    command_sources += 'tray-cli-' + verb + '.c'
    command_flags += '-DHAVE_' + verb.to_upper()
  endif
endforeach

cli_exe = executable('dicetray-cli',
  'main.c',
  'tray-cli-explain.c',
  'tray-cli-lines.c',
  'tray-cli-options.c',
  'tray-cli-output.c',
  'tray-cli-roll.c',
  command_sources,
  c_args: command_flags,
  dependencies: store_dep,
  install: true,
)

odds_tests = {
  'odds': core_dep,
  'odds-against-roller': core_dep,
  'odds-words': core_dep,
  'odds-query': ui_dep,
}

foreach name, layer : odds_tests
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: layer),
    env: test_env,
    suite: 'odds',
    timeout: 600,
  )
endforeach

test('odds-command', find_program('python3'),
  args: [files('test_odds_command.py'), cli_exe],
  env: test_env,
  suite: 'odds',
  timeout: 600,
)

benchmark('odds', find_program('bench-odds.py'),
  args: [executable('time-odds', 'time-odds.c', dependencies: core_dep), files('../cases/odds.tsv')],
  timeout: 900,
)

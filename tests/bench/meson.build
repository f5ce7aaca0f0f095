bench_roll = executable('bench-roll', 'bench-roll.c', dependencies: core_dep)
benchmark('roll', bench_roll, timeout: 900)

node = find_program('node', required: false)
if node.found()
  benchmark('peers', node, args: [files('bench-peers.js'), cli_exe, bench_roll], timeout: 900)
endif

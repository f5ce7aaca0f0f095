# build-aux/fuzz links and runs it; building it here keeps it under the compiler and the linters.
static_library('fuzz-line', 'fuzz-line.c', dependencies: core_dep)

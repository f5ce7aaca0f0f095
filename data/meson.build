data_config = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
}

schema = configure_file(
  input: 'dicetray.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: data_config,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For programs that run from the build folder, with GSETTINGS_SCHEMA_DIR set to schema_dir.
schema_dir = meson.current_build_dir()
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': schema_dir})

gnome.post_install(glib_compile_schemas: true)

po_dir = meson.current_source_dir()

# build-aux/update-translations keeps POTFILES, the template and the catalogues current.
catalogues = i18n.gettext(meson.project_name())[0]

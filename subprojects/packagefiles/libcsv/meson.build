# libcsv has no Meson build of its own, so the wrap lays this one over the fetched source.
project('libcsv', version: '3.0.3', license: 'LGPL-2.1-or-later')

native = get_option('native')
add_languages('c', native: native)

# Its warnings are not ours to mend, so neither its source nor its header may fail a strict build.
libcsv_dep = declare_dependency(
  link_with: static_library(
    'csv',
    'libcsv.c',
    c_args: '-w',
    native: native,
    override_options: native ? ['optimization=3'] : [],
  ),
  include_directories: include_directories('.', is_system: true),
)

# Since git does not know this file, `meson dist` copies the whole folder, with its history.
meson.add_dist_script('sh', '-c', 'rm -rf "${MESON_PROJECT_DIST_ROOT:?}/.git"')

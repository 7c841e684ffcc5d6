strict_args = cc.get_supported_arguments(
  '-Wcast-qual',
  '-Wconversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wsign-conversion',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

template_lines = []
template = import('fs').read('write/header/text.h.in').strip()
foreach line : template.split('\n')
  template_lines += '"' + line.replace('\\', '\\\\').replace('"', '\\"') + '",'
endforeach
configure_file(
  input: 'write/header/lines.h.in',
  output: 'header_lines.h',
  configuration: {'LINES': '\n'.join(template_lines)},
)

core_sources = files(
  'base/error.c',
  'base/memory.c',
  'base/number.c',
  'base/sink.c',
  'base/text.c',
  'expr/build.c',
  'expr/eval.c',
  'expr/examine.c',
  'expr/expr.c',
  'expr/parse.c',
  'expr/print.c',
  'expr/wide.c',
  'game/game.c',
  'game/named_set.c',
  'game/rule.c',
  'game/runs.c',
  'game/take_list.c',
  'game/takes.c',
  'game/words.c',
  'io/comparison.c',
  'io/litter.c',
  'io/output.c',
  'io/path.c',
  'io/permissions.c',
  'pack/blocks.c',
  'pack/chain.c',
  'pack/overlap.c',
  'pack/pack.c',
  'pack/pairs.c',
  'pack/plan.c',
  'pattern/base.c',
  'pattern/cycle.c',
  'pattern/finding.c',
  'pattern/ladder.c',
  'pattern/nimbers.c',
  'pattern/oracle.c',
  'pattern/pattern.c',
  'pattern/period.c',
  'pattern/period_words.c',
  'pattern/remainder.c',
  'pattern/terms_words.c',
  'pattern/words.c',
  'read/input.c',
  'read/labels.c',
  'read/pile_list.c',
  'read/reader.c',
  'read/row.c',
  'read/row_parser.c',
  'read/rule_file.c',
  'read/search.c',
  'read/source.c',
  'read/table_file.c',
  'read/table_labels.c',
  'read/takes_file.c',
  'read/verdict.c',
  'solve/cells.c',
  'solve/explanation.c',
  'solve/general_builder.c',
  'solve/grundy.c',
  'solve/grundy_marks.c',
  'solve/grundy_windows.c',
  'solve/parity_builder.c',
  'solve/sieve_builder.c',
  'solve/stack_builder.c',
  'solve/stored_rows.c',
  'solve/sum.c',
  'solve/summary.c',
  'solve/table.c',
  'write/delimited.c',
  'write/format.c',
  'write/header/arrays.c',
  'write/header/contents.c',
  'write/header/expr.c',
  'write/header/flat.c',
  'write/header/grid.c',
  'write/header/header.c',
  'write/header/layout.c',
  'write/header/packed.c',
  'write/header/readers.c',
  'write/header/template.c',
  'write/legend.c',
  'write/picture/openings.c',
  'write/picture/picture.c',
  'write/picture/plot.c',
  'write/picture/squares.c',
  'write/prefix.c',
  'write/raster.c',
  'write/recipe.c',
  'write/sheet.c',
)
core_dependencies = [cc.find_library('csv', has_headers: ['csv.h'])]

# Not through pkg-config: on Debian 13 that asks for packages which the library does not pull in.
# zlib, which libxlsxwriter needs anyway, reads each workbook back.
xlsxwriter = cc.find_library('xlsxwriter', has_headers: ['xlsxwriter.h'], required: get_option('xlsx'))
zlib = cc.find_library('z', has_headers: ['zlib.h'], required: get_option('xlsx'))
has_xlsx = xlsxwriter.found() and zlib.found()
if has_xlsx
  core_dependencies += [xlsxwriter, zlib]
  core_sources += files(
    'write/workbook/about.c',
    'write/workbook/check.c',
    'write/workbook/draft.c',
    'write/workbook/tables.c',
    'write/workbook/workbook.c',
  )
else
  core_sources += files('write/workbook/absent.c')
endif

core_library = static_library(
  'core',
  core_sources,
  c_args: common_args + strict_args,
  dependencies: core_dependencies,
  native: is_tool,
  override_options: tool_options,
)
core = declare_dependency(
  link_with: core_library,
  include_directories: '.',
  compile_args: common_args,
  dependencies: core_dependencies,
)

balltab = executable(
  'balltab',
  files(
    'cli/answer_json.c',
    'cli/answer_text.c',
    'cli/audit.c',
    'cli/build.c',
    'cli/help.c',
    'cli/intent.c',
    'cli/list.c',
    'cli/load.c',
    'cli/main.c',
    'cli/meter.c',
    'cli/options.c',
    'cli/pattern.c',
    'cli/process.c',
    'cli/query.c',
    'cli/requests.c',
    'cli/show.c',
    'cli/spelling.c',
    'cli/sum.c',
    'cli/terminal.c',
    'cli/verify.c',
    'cli/view.c',
  ),
  c_args: strict_args + '-DBALLTAB_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [core, cc.find_library('m', required: false)],
  native: is_tool,
  override_options: tool_options,
  install: not is_tool,
)

# The programs of scripts/fuzz. Without libFuzzer they are only compiled, to keep them sound.
foreach name : ['expr', 'condition', 'takes', 'rule_file', 'takes_file', 'table_file']
  if get_option('fuzz')
    executable(name, name + '.c', dependencies: core, link_args: '-fsanitize=fuzzer')
  else
    static_library(name, name + '.c', dependencies: core)
  endif
endforeach

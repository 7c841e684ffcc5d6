# The programs of scripts/bench.
foreach name : ['set_memory', 'write_bytes', 'textbook', 'time_packer', 'sieve', 'grundy_loop', 'solve_table', 'divisor_loop']
  executable(name, name + '.c', dependencies: core)
endforeach
executable('condition_loop', 'condition_loop.c', override_options: ['optimization=2'])

layouts = []
foreach layout : ['flat', 'packed', 'grid']
  layouts += custom_target(
    output: layout + '.h',
    command: [balltab, 'build', '-q', '--rule=2*take', '--balls=1000', '--layout', layout, '-o', '@OUTPUT@'],
  )
endforeach
executable('time_lookups', 'time_lookups.c', layouts, c_args: common_args)

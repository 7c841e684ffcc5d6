# Bash completion for balltab.
# shellcheck shell=bash

_balltab() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local command=${COMP_WORDS[1]} choices=
    local common="--rule --opening --takes --takes-file --rule-file --only-if --misere --help"

    # Bash splits --shape=long into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if ((COMP_CWORD == 1)); then
        choices="build query pattern sum show verify check --help --version"
    else
        case $command:$before in
        query:--format | pattern:--format | sum:--format) choices="text json" ;;
        *:--format) choices="csv tsv header xlsx svg" ;;
        show:--shape) choices="grid piles" ;;
        *:--shape) choices="grid long summary piles" ;;
        pattern:--value) choices="win grundy" ;;
        *:--value) choices="win take forced turns grundy" ;;
        *:--layout) choices="flat packed grid pattern" ;;
        *:--type) choices="uint8_t uint16_t uint32_t" ;;
        *:--with) choices="grundy turns" ;;
        *:--takes) choices="squares cubes triangular primes fibonacci powers-of-2" ;;
        *:--rule | *:--opening | *:--only-if | *:--balls | *:--columns | *:--delimiter | *:--prefix | *:--comment) ;;
        *:-o | *:--output | *:--rule-file | *:--takes-file) choices=files ;;
        build:*)
            choices="$common --balls --output --format --shape --value --columns --delimiter"
            choices+=" --prefix --layout --type --with --comment --check --quiet"
            ;;
        query:*) choices="$common --explain --format" ;;
        pattern:*) choices="$common --balls --value --format" ;;
        sum:*) choices="$common --format" ;;
        show:*) choices="$common --balls --value --shape" ;;
        verify:*) [[ $word == -* ]] && choices="$common --balls" || choices=files ;;
        check:*) [[ $word == -* ]] && choices="--quiet --help" || choices=files ;;
        esac
    fi

    if [[ $choices == files ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$word")
    else
        mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    fi
}

complete -F _balltab balltab

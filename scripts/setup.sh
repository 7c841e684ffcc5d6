# Shared by the scripts: installs what is missing, and builds. Messages go to stderr, and nothing
# here reads stdin, so a script can pass both streams on to balltab untouched.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
    printf 'balltab: %s\n' "$*" >&2
}

has_command() {
    command -v "$1" >/dev/null
}

has_header() {
    local flags
    read -ra flags <<<"${CPPFLAGS:-} ${CFLAGS:-}"
    "${CC:-cc}" "${flags[@]}" -E -include "$1" -x c /dev/null >/dev/null 2>&1
}

has_sanitizers() {
    has_command clang &&
        compgen -G "$(clang -print-resource-dir)/lib/*/libclang_rt.fuzzer*" >/dev/null
}

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Whether this machine has what the Debian package $1 provides, from whatever source.
has_package() {
    case $1 in
    gcc) has_command "${CC:-cc}" ;;
    libc6-dev) has_header stdio.h ;;
    ninja-build) has_command ninja ;;
    libcsv-dev) has_header csv.h ;;
    libxlsxwriter-dev) has_header xlsxwriter.h ;;
    zlib1g-dev) has_header zlib.h ;;
    libclang-rt-dev) has_sanitizers ;;
    libreoffice-calc-nogui) is_installed "$1" || is_installed libreoffice-calc ;;
    check) pkg-config --exists check 2>/dev/null ;;
    git | meson | pkg-config | python3 | clang-format | clang-tidy | shellcheck | flake8) has_command "$1" ;;
    nodejs) has_command node ;;
    *) is_installed "$1" ;;
    esac
}

is_available() {
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) =~ Candidate:\ [0-9] ]]
}

# Prints the package to install for $1 on this system.
package_for() {
    case $1 in
    libclang-rt-dev)
        # On Ubuntu 22.04 the sanitizers come with clang itself.
        if is_available "$1"; then echo "$1"; else echo clang; fi
        ;;
    libreoffice-calc-nogui)
        # The variant without windows conflicts with a desktop's LibreOffice.
        if is_available "$1" && ! is_installed libreoffice-core; then echo "$1"; else echo libreoffice-calc; fi
        ;;
    *) echo "$1" ;;
    esac
}

# Installs those of the named packages that are missing. Fails if it cannot, or if apt would have to
# remove a package to make room.
install_packages() {
    local package missing=() wanted=() as_root=()
    for package; do
        has_package "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "missing: ${missing[*]}"
    if ! has_command apt-get; then
        say "there is no apt-get to install with"
        return 1
    fi
    if [[ $(id -u) != 0 ]]; then
        as_root=(sudo)
        if ! has_command sudo; then
            say "there is no sudo; as root, run: apt-get install ${missing[*]}"
            return 1
        fi
    fi
    say "installing them with apt-get"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    # One broken source fails the update, but need not stop the install.
    quietly "${apt[@]}" update || true
    for package in "${missing[@]}"; do
        wanted+=("$(package_for "$package")")
    done
    quietly "${apt[@]}" install -y --no-remove --no-install-recommends "${wanted[@]}"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1 </dev/null); then
        printf '%s\n' "$output" >&2
        say "failed: $*"
        return 1
    fi
}

# Installs libcsv if it can. Otherwise Meson fetches it, and after that apt is not asked again.
provide_libcsv() {
    if [[ ! -f $root/subprojects/libcsv/csv.h ]] && ! install_packages libcsv-dev; then
        say "going on without the system's libcsv: Meson will fetch it with git"
        install_packages git || true # Meson's error then says what is missing
    fi
}

# Installs what every build needs and the packages named, or ends the script.
require() {
    if ! install_packages gcc libc6-dev meson ninja-build "$@"; then
        has_command apt-get || say "install your system's equivalents of these Debian packages"
        exit 2
    fi
    provide_libcsv
}

# The same, for a build with the tests.
require_for_tests() {
    require pkg-config check python3 "$@"
}

# Workbooks are optional: installs their library if it can, and prints the Meson option to match.
# If it cannot, it leaves a mark and does not try again.
xlsx_option() {
    local mark=$root/.build/no-workbooks
    if has_package libxlsxwriter-dev && has_package zlib1g-dev; then
        echo -Dxlsx=enabled
    elif [[ ! -e $mark ]] && install_packages libxlsxwriter-dev zlib1g-dev; then
        echo -Dxlsx=enabled
    else
        [[ -e $mark ]] || say "going on without workbooks until libxlsxwriter-dev and zlib1g-dev are installed"
        mkdir -p "$root/.build" && touch "$mark"
        echo -Dxlsx=disabled
    fi
}

# Brings the build in .build/$1 up to date. The other arguments are for `meson setup`.
build() {
    local folder=$root/.build/$1
    shift
    local options="${CC:-} ${CPPFLAGS:-} ${CFLAGS:-} ${LDFLAGS:-} $*"
    mkdir -p "$root/.build" || exit 2
    (
        ! has_command flock || flock 9
        if [[ ! -f $folder/options || $(<"$folder/options") != "$options" ]]; then
            say "building in ${folder#"$root"/}"
            rm -rf "$folder"
            quietly meson setup "$folder" "$root" "$@" || exit
            printf '%s\n' "$options" >"$folder/options"
        fi
        quietly ninja -C "$folder"
    ) 9>"$folder.lock" || exit 2
}

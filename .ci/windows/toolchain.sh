# shellcheck shell=bash
# Sourced after common.sh: installs what it takes to build for Windows and macOS on Linux, and to run under Wine.
# It needs no `rustup target add`, since the standard library is built from its source.

CROSS=$TOOLS/cross
WINDOWS=x86_64-pc-windows-gnu
RUST_VERSION=$(rustc --version | cut -d ' ' -f 2)
SYSROOT=$CROSS/sysroot-$RUST_VERSION
# The same as the host's, since a faulty line's values differ between versions.
PYTHON_VERSION=$(python3 -c 'import sys; print(*sys.version_info[:2], sep=".")')
WINDOWS_PYTHON=$CROSS/python-$PYTHON_VERSION
# Wine is not to offer .NET or a browser, nor to open its debugger when a solution crashes.
export WINEPREFIX=$CROSS/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='

install_packages() {
    command -v wine >/dev/null && command -v x86_64-w64-mingw32-gcc >/dev/null &&
        [[ -e /usr/share/i18n/locales/ru_RU ]] && return
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install -y --no-install-recommends locales wine wine64 gcc-mingw-w64-x86-64-win32
}

from_conda_forge() {
    micromamba create --quiet --yes --channel conda-forge --prefix "$@"
}

# The host's own libraries, the source of the standard library, and the two objects that start a MinGW program.
make_sysroot() {
    [[ -x $SYSROOT/rustc ]] && return
    local host libraries=$SYSROOT/lib/rustlib
    host=$(rustc --print host-tuple)
    from_conda_forge "$SYSROOT" --no-deps "rust-src=$RUST_VERSION"
    ln -sfn "$(rustc --print sysroot)/lib/rustlib/$host" "$libraries/$host"
    mkdir -p "$libraries/$WINDOWS/lib"
    for object in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc --target "$WINDOWS" --emit obj -O -o "$libraries/$WINDOWS/lib/$object.o" \
            "$libraries/src/rust/library/rtstartup/$object.rs"
    done
    printf '#!/bin/sh\nexec "%s" --sysroot "%s" "$@"\n' "$(rustc --print sysroot)/bin/rustc" "$SYSROOT" >"$SYSROOT/rustc"
    chmod +x "$SYSROOT/rustc"
}

make_wine_prefix() {
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $WINDOWS_PYTHON/python.exe ]] || from_conda_forge "$WINDOWS_PYTHON" --platform win-64 "python=$PYTHON_VERSION"
    [[ -e $library ]] && return
    wineboot --init
    wineserver --wait
    [[ -e $library ]] || x86_64-w64-mingw32-gcc -shared -o "$library" "$ROOT/.ci/windows/random.c" -ladvapi32
}

# in_russia COMMAND...: Wine then has the code pages 1251 and 866.
in_russia() {
    local locale=ru_RU.UTF-8
    mkdir -p "$CROSS/locales"
    [[ -d $CROSS/locales/$locale ]] || localedef --inputfile ru_RU --charmap UTF-8 "$CROSS/locales/$locale"
    env LOCPATH="$CROSS/locales" LC_ALL="$locale" "$@"
}

# cross_cargo COMMAND ARGUMENT...: unoptimised, which is quickest to build.
cross_cargo() {
    RUSTC=$SYSROOT/rustc RUSTC_BOOTSTRAP=1 CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_TARGET_DIR=$CARGO_TARGET_DIR/cross \
        cargo "$1" -Z build-std=std,panic_unwind "${@:2}"
}

# shellcheck shell=sh
# What each job needs from the system, and how to get it. Sourced by the other scripts.
# shellcheck disable=SC2034

BUILD_PACKAGES="gcc libc6-dev make cmake pkg-config gettext libglib2.0-dev libpango1.0-dev
    libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libconfig-dev libjansson-dev libmicrohttpd-dev
    libcurl4-openssl-dev libsqlite3-dev libzip-dev libxcb1-dev libwayland-dev
    libatk-bridge2.0-dev libatk1.0-dev fonts-inter"
TEST_PACKAGES="libcmocka-dev g++ python3 python3-jsonschema curl iproute2 jq openssl xvfb xauth xdotool
    fonts-wqy-microhei weston libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri x11-xkb-utils
    x11-xserver-utils x11-utils
    xclip wl-clipboard dbus-daemon at-spi2-core python3-pyatspi"
# For the tests of the starting points in other languages and for Windows, which are else skipped.
STARTER_PACKAGES="rustc cargo libstd-rust-dev-windows gcc-mingw-w64-x86-64-win32
    g++-mingw-w64-x86-64-win32"
LINT_PACKAGES="git clang-format clang-tidy shellcheck flake8 mypy gcc-mingw-w64-x86-64-win32"
LINUX_PACKAGES="ninja-build dpkg-dev file patchelf librsvg2-bin"
LINUX_CHECK_PACKAGES="lintian appstream desktop-file-utils man-db libglib2.0-bin shared-mime-info"
WINDOWS_PACKAGES="gcc libc6-dev make cmake ninja-build meson gperf pkg-config dpkg-dev tcl nsis
    gettext librsvg2-bin icoutils fonts-inter gcc-mingw-w64-x86-64-win32
    g++-mingw-w64-x86-64-win32 libz-mingw-w64-dev python3"
WINE_PACKAGES="wine wine64 xvfb xauth xdotool python3 fonts-wqy-microhei"

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Any of these serves, and installing one would remove another.
is_satisfied() {
    case $1 in
    libcurl4-openssl-dev)
        is_installed "$1" || is_installed libcurl4-gnutls-dev || is_installed libcurl4-nss-dev
        ;;
    pkg-config) is_installed "$1" || is_installed pkgconf ;;
    *) is_installed "$1" ;;
    esac
}

# require_packages LIST...: installs those that are missing. Without apt it does nothing, and the
# build says what it lacks.
require_packages() {
    has_apt || return 0
    missing=
    # shellcheck disable=SC2048 # each argument is a list
    for package in $*; do
        is_satisfied "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            printf 'Some packages are missing. As root, run:\n  apt-get install%s\n' "$missing" >&2
            return 1
        fi
        as_root=sudo
    fi
    echo "Installing missing packages${as_root:+ with sudo}:$missing" >&2
    # One unreachable source among several need not stop us.
    $as_root apt-get -q update >&2 || true
    # shellcheck disable=SC2086 # a list
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=300 \
        install --no-install-recommends $missing >&2
}

print_requirements() {
    cat >&2 <<'END'
Fiveline needs a C compiler, CMake, pkg-config, gettext and the headers of GLib, SDL2, SDL2_image,
SDL2_mixer, libconfig, jansson, libmicrohttpd, libcurl, SQLite, libzip, Pango and ATK with its bridge.
Its tests also need cmocka, a C++ compiler, Python 3 with pyatspi, Xvfb, xdotool and a Chinese font
such as WenQuanYi Micro Hei.
  Fedora: dnf install gcc make cmake pkgconf rsms-inter-fonts SDL2{,_image,_mixer}-devel \
            {libconfig,jansson,libmicrohttpd,libcurl,sqlite,libzip,pango,glib2}-devel gettext \
            at-spi2-atk-devel
  Arch:   pacman -S base-devel cmake inter-font sdl2{,_image,_mixer} libconfig jansson \
            libmicrohttpd curl sqlite libzip pango glib2 gettext at-spi2-core
END
}

# quietly LOG COMMAND...: shows the command's output only if it fails.
quietly() {
    quiet_log=$1
    shift
    "$@" >"$quiet_log" 2>&1 && return
    tail -n 100 "$quiet_log" >&2
    echo "The whole output is in $quiet_log" >&2
    return 1
}

# has_moved SOURCE BUILD: whether the build was set up for a checkout in another place.
has_moved() {
    [ -f "$2/CMakeCache.txt" ] &&
        home=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$2/CMakeCache.txt") &&
        [ "$(realpath -m "$home")" != "$(realpath "$1")" ]
}

# configure SOURCE BUILD [OPTION...]
configure() {
    configure_source=$1 configure_build=$2
    shift 2
    if has_moved "$configure_source" "$configure_build"; then
        rm -r "$configure_build/CMakeCache.txt" "$configure_build/CMakeFiles"
    fi
    mkdir -p "$configure_build"
    quietly "$configure_build/configure.log" \
        cmake -S "$configure_source" -B "$configure_build" "$@" && return
    has_apt || print_requirements
    return 1
}

jobs_count() {
    echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}

# build_all SOURCE BUILD [OPTION...]: FIVELINE_OPTIONS adds CMake options, which have the last word.
build_all() {
    # shellcheck disable=SC2086 # a list
    configure "$@" ${FIVELINE_OPTIONS:-} &&
        quietly "$2/build.log" cmake --build "$2" -j "$(jobs_count)"
}

# copy_common_licences FOLDER: adds the full texts that Debian's notices there refer to.
copy_common_licences() {
    grep -Eoh '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$1"/*.txt | sort -u |
        while read -r licence; do
            [ ! -f "$licence" ] || cp -L "$licence" "$1/${licence##*/}.txt"
        done
}

# shellcheck shell=bash
# Builds libraries from this system's source packages, once, into the user's cache. Sourced by the
# two build-libraries scripts, which each define `build LIBRARY`.

# The decoders that these two carry in their own source serve every format that a theme may use.
# shellcheck disable=SC2034,SC2191 # the callers pass them to CMake
SDL_IMAGE_OPTIONS=(SDL2IMAGE_BACKEND_STB=ON SDL2IMAGE_{VENDORED,SAMPLES,AVIF,JXL,TIF,WEBP}=OFF)
# shellcheck disable=SC2034,SC2191 # the callers pass them to CMake
SDL_MIXER_OPTIONS=(SDL2MIXER_VORBIS=STB SDL2MIXER_{VENDORED,SAMPLES,OPUS,MOD,MIDI,FLAC,CMD}=OFF)

# Packages are only ever deflated, and never encrypted.
# shellcheck disable=SC2034,SC2191 # the callers pass them to CMake
LIBZIP_OPTIONS=(ENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
    BUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF)

# build_expat OPTION...: through the caller's with_cmake.
build_expat() {
    cd expat || return
    # Debian's patches need a value here, which only its other build system gives.
    sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat_config.h.cmake
    with_cmake EXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF "$@"
}

# cache_folder NAME FILE...: a folder of its own for each version of the recipe in those files.
cache_folder() {
    local recipe
    recipe=$(cat "${BASH_SOURCE[0]}" "${@:2}" | sha256sum | cut -c 1-12)
    echo "${XDG_CACHE_HOME:-$HOME/.cache}/fiveline/$1-$recipe"
}

# private_apt get|cache ARGUMENT...: apt with source lists of its own.
private_apt() {
    "apt-$1" -q -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" \
        -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

# The lists of sources are made from the system's binary ones.
prepare_sources() {
    mkdir -p "$work/lists/partial" "$work/cache"
    local release
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Identifier: Packages' | grep -E " $release(-updates|-security)? (main|universe)$" |
        sort -u >"$work/sources.list"
    private_apt get update
}

# A mirror may list a security update before it holds the source, so this takes the newest that it
# does hold, and says so. The licence file names the version.
fetch_source() {
    local version
    for version in $(private_apt cache showsrc --only-source "$1" | sed -n 's/^Version: //p' |
        sort -ruV); do
        private_apt get source --only-source "$1=$version" && return
        echo "The source of $1 $version could not be fetched" >&3
    done
    return 1
}

# fetch_and_build PREFIX LIBRARY
fetch_and_build() {
    prepare_sources
    rm -rf "${work:?}/$2"
    mkdir "$work/$2"
    cd "$work/$2" || return
    fetch_source "$2"
    cd ./*/ || return
    local source=$PWD
    build "$2"
    cd "$source" || return
    # The licence marks the library as done.
    { dpkg-parsechangelog | grep -E '^(Source|Version):' && echo && cat debian/copyright; } \
        >"$1/licenses/$2.txt"
}

# build_libraries SYSTEM PACKAGES PREFIX LIBRARY...: builds those that PREFIX lacks, and prints it.
build_libraries() {
    local library work=$3/work
    mkdir -p "$3/licenses"
    for library in "${@:4}"; do
        [ -f "$3/licenses/$library.txt" ] && continue
        require_packages "$2"
        echo "Building $library for $1" >&2
        mkdir -p "$work"
        # In the background, since a condition would switch off `set -e` inside it.
        fetch_and_build "$3" "$library" 3>&2 >"$work/$library.log" 2>&1 &
        wait $! || {
            tail -n 40 "$work/$library.log" >&2
            return 1
        }
    done
    rm -rf "$work"
    echo "$3"
}

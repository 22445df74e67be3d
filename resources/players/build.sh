#!/usr/bin/env bash
# Builds one portable player into build/share/retake/players. `./dev players` installs its packages and calls this.
set -euo pipefail

target=$1
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/retake/players
sources=$cache/sources

# Asks the machine's own mirrors for source packages, without changing its list of them.
apt_for_sources() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$cache/apt/parts" \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_source_mirrors() {
    mkdir -p "$cache/apt/parts" "$cache/apt/lists/partial"
    # shellcheck disable=SC2016 # apt fills these in.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
        sort -u >"$cache/apt/parts/sources.list"
    apt_for_sources update
}

fetch_sources() {
    local package listed=
    for package in libsdl2 libsdl2-mixer box2d yaml-cpp lua5.4 highway; do
        [[ -d $sources/$package ]] && continue
        [[ $listed ]] || list_source_mirrors
        listed=yes
        echo "players: fetching $package"
        mkdir -p "$sources" "$cache/downloads/$package"
        (cd "$cache/downloads/$package" && apt_for_sources source --download-only "$package")
        rm -rf "$sources/unpacking"
        dpkg-source -q --no-check --no-copy -x "$cache/downloads/$package"/*.dsc "$sources/unpacking"
        mv "$sources/unpacking" "$sources/$package"
    done
}

conda_package() {
    [[ -e $cache/$1/complete ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "players: the web player needs Emscripten 4: put its emcc on PATH, or install micromamba to fetch it" >&2
        exit 1
    fi
    echo "players: fetching $1 $2"
    micromamba create -q -y -r "$cache/mamba" -p "$cache/$1" --override-channels -c conda-forge "$1=$2"
    touch "$cache/$1/complete"
}

find_emscripten() {
    if ! command -v emcc >/dev/null; then
        conda_package emscripten 4.0.9
        # The package brings Binaryen 117, which fails on what its own compiler writes.
        conda_package binaryen 121
        export PATH=$cache/emscripten/bin:$PATH CONDA_PREFIX=$cache/emscripten EM_BINARYEN_ROOT=$cache/binaryen
    fi
    EMSCRIPTEN=$(em-config EMSCRIPTEN_ROOT)
    export EMSCRIPTEN
}

# Kept by their recipe's hash, so that every checkout shares them.
build_libraries() {
    local recipe=("$here/libraries/CMakeLists.txt" "$here/$target.cmake")
    libraries=$cache/$target-$(cat "${recipe[@]}" | sha256sum | cut -c1-12)
    [[ -e $libraries/complete ]] && return
    echo "players: building the libraries for $target"
    mkdir -p "$libraries"
    cp -p "${recipe[@]}" "$libraries"
    cmake -S "$libraries" -B "$libraries/build" -G Ninja --log-level=WARNING --toolchain "$libraries/$target.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DSOURCES="$sources" >/dev/null
    cmake --build "$libraries/build" --parallel "$(nproc)"
    touch "$libraries/complete"
}

mkdir -p "$cache"
exec 9>"$cache/$target.lock"
flock 9
fetch_sources
[[ $target != web ]] || find_emscripten
build_libraries

echo "players: building the player for $target"
cmake -S "$root" -B "$root/build/players/$target" -G Ninja --log-level=WARNING --toolchain "$here/$target.cmake" \
    -DCMAKE_BUILD_TYPE=Release -DRETAKE_PLAYER="$target" -DRETAKE_LIBRARIES="$libraries/build" \
    -DRETAKE_LIBRARY_SOURCES="$sources" >/dev/null
cmake --build "$root/build/players/$target" --parallel "$(nproc)"
cmake --install "$root/build/players/$target" --prefix "$root/build/share/retake/players/$target" >/dev/null
echo "players: $target is ready"

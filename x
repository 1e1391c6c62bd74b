#!/usr/bin/env bash
# Builds, runs and tests Simile, first installing the Debian packages that are missing.
#
#   ./x build [CMAKE_OPTION...]   leaves an optimised build/simile
#   ./x run FILE [-- ARGS]        builds, then runs a Standard ML program
#   ./x test [PATH...]            builds, then runs the tests (tests/run --help)
#   ./x playground [--port N]     builds the web page into build-web/site, and serves it unless --no-serve
#   ./x install PACKAGE...        installs those of these packages that are missing
set -euo pipefail

root=$(dirname "$(readlink -f "$0")")
packages=(g++ cmake ninja-build python3 libgmp-dev libfmt-dev libcli11-dev
  nlohmann-json3-dev libffi-dev libxxhash-dev libedit-dev libtomlplusplus-dev libmd-dev
  libgtest-dev librapidcheck-dev)

install() {
  command -v dpkg-query >/dev/null || return 0 # Elsewhere, CMake names what is missing.
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "x: installing ${missing[*]} with ${as_root[*]:+sudo }apt-get"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# build TARGETS [CMAKE_OPTION...]. It leaves standard input and output to the program that is run.
build() {
  install "${packages[@]}"
  [[ -f $root/build/CMakeCache.txt ]] || set -- "$@" -G Ninja
  (($# == 1)) || cmake -S "$root" -B "$root/build" "${@:2}"
  # shellcheck disable=SC2086  # TARGETS is a list of words.
  cmake --build "$root/build" --parallel "$(nproc)" --target $1
} >&2 </dev/null

# The native build generates the library and the pages that the module embeds.
build_playground() {
  build simile_library
  install make m4 xz-utils
  cd "$root/web"
  [[ node_modules -nt package-lock.json ]] || npm ci --no-audit --no-fund
  [[ -f ../build-web/build.ninja ]] || ./toolchain emcmake cmake -B ../build-web -G Ninja
  ./toolchain cmake --build ../build-web --parallel "$(nproc)"
}

case ${1-} in
  build) build simile "${@:2}" ;;
  run) build simile; exec "$root/build/simile" "$@" ;;
  test) install gdb llvm; build "simile simile_unit_tests"; exec "$root/tests/run" "${@:2}" ;;
  playground) build_playground; exec npm run --silent site -- "${@:2}" ;;
  install) install "${@:2}" ;;
  *) sed -n '2,/^set /s/^# \?//p' "$0"; [[ ${1-} == --help ]] ;;
esac

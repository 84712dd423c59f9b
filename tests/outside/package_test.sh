#!/usr/bin/env bash
# Makes the packages, and uses what is in them as a newcomer would. Usage: package_test.sh BUILD_FOLDER
set -euo pipefail
project=$(dirname "$(readlink -f "$0")")
build=$(readlink -f "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

exits_with() {
    local status=0
    "${@:2}" || status=$?
    ((status == $1)) || { echo "status $status, not $1: ${*:2}" >&2 && exit 1; }
}

cpack --config "$build/CPackConfig.cmake" -B packages
for package in packages/*.deb; do dpkg -x "$package" root; done
PATH=$scratch/root/usr/bin:$PATH

golden=(woodward capture --size 32x18 --preset bare --env white --expect golden/street.png)
exits_with 1 "${golden[@]}"
"${golden[@]}" --update
"${golden[@]}"
exits_with 1 "${golden[@]}" --time 5

source root/usr/share/bash-completion/completions/woodward
COMP_LINE='woodward capture --set dof.mode=b' COMP_POINT=33
_woodward woodward b
[[ ${COMPREPLY[*]} == bokeh ]]

cmake -S "$project" -B outside -G Ninja -DCMAKE_PREFIX_PATH="$scratch/root/usr"
cmake --build outside
exits_with 1 outside/outside
WOODWARD_UPDATE=1 outside/outside
outside/outside

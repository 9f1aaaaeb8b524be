#!/usr/bin/env bash
# make dist, install and uninstall, away from the checkout.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

[[ ${SKIP_MAKE:-} ]] && exit
holds make_here dist
holds tar -xzf build/tilefract-*.tar.gz
ROOT=$(echo "$PWD"/tilefract-*)
stage="$PWD/st age"
mkdir -p "$stage/opt/bin"
echo other >"$stage/opt/bin/neighbour"
installed() {
    (cd "$stage" && find . -type f | LC_ALL=C sort | tr '\n' ' ')
}

holds make_here -j2 CFLAGS=-O0 install DESTDIR="$stage" PREFIX=/opt
holds test "$(installed)" = "$(printf './opt/%s ' bin/neighbour bin/tilefract \
    share/bash-completion/completions/tilefract share/man/man1/tilefract.1 \
    share/zsh/site-functions/_tilefract)"
gives 0 '/__' "$stage/opt/bin/tilefract" totem -n 1
holds make_here uninstall DESTDIR="$stage" PREFIX=/opt
holds test "$(installed)" = './opt/bin/neighbour '

# A changed header rebuilds what includes it.
holds make_here -q
gives 0 'src/print/grid.c' make_here -n -W src/print/numerals.h
holds make_here clean
holds test ! -e build

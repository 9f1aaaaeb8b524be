#!/usr/bin/env bash
# make dist, install and uninstall, away from the checkout.
# shellcheck source=tests/cli/helpers.bash
. "$ROOT/tests/cli/helpers.bash"

[[ ${SKIP_MAKE:-} ]] && skip 'SKIP_MAKE is set' && exit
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
    include/tilefract/{board,figure,grid,totem}.h lib/libtilefract.a lib/pkgconfig/tilefract.pc \
    share/bash-completion/completions/tilefract share/man/man1/tilefract.1 \
    share/zsh/site-functions/_tilefract)"
gives 0 '/__' "$stage/opt/bin/tilefract" totem -n 1

# The installed library serves C and C++, and exports no name without its prefix.
flags=(-Wall -Wextra -pedantic -Werror -I"$stage/opt/include")
holds cc -std=c99 "${flags[@]}" "$ROOT/examples/library.c" -L"$stage/opt/lib" -ltilefract -o library
holds cmp <(./library) <(tilefract board -k 3 -x 2 -y 1 -l order --width 3 --sep '')
if has c++; then
    printf '#include <tilefract/%s.h>\n' board figure grid totem >user.cpp
    echo 'int main() { return tf_totem_count(2, TF_ALL_TRIANGLES).digits[0] - 48; }' >>user.cpp
    holds c++ -std=c++98 "${flags[@]}" user.cpp -L"$stage/opt/lib" -ltilefract -o user
    gives 5 '' ./user
fi
nm -g -P "$stage/opt/lib/libtilefract.a" | awk '$2 ~ /^[A-TV-Z]$/ { print $1 }' >exported
holds grep -q tf_board_fill exported
gives 1 '' grep -v '^_\{0,1\}tf_' exported
if has pkg-config; then
    gives 0 '-ltilefract' env PKG_CONFIG_PATH="$stage/opt/lib/pkgconfig" pkg-config --libs tilefract
fi

holds make_here uninstall DESTDIR="$stage" PREFIX=/opt
holds test "$(installed)" = './opt/bin/neighbour '

gives 0 "$HOME/.local/bin" make_here -n install PREFIX=\~/.local
gives 0 /elsewhere/bin make_here -n install prefix=/elsewhere

# A changed header rebuilds what includes it.
holds make_here -q
gives 0 'src/format/grid.c' make_here -n -W src/print/print.h
holds make_here clean
holds test ! -e build

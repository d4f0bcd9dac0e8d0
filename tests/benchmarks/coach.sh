#!/bin/sh
# Plays 200 rounds between neighbouring steps of the ladder, the rules in turn, and has the coach
# explain each loss. Usage: tests/benchmarks/coach.sh BUILD
set -eu
games=$(mktemp -d)
trap 'rm -r "$games"' EXIT
build=$1
set -- freestyle standard renju caro caro-exact freestyle standard renju caro caro-exact
lower=rookie
for higher in rookie:step=2 steady steady:step=4 sharp master:step=6 master:step=7 \
    master:step=8 master:step=9 master:step=10 master:step=11; do
    "$build/bin/fiveline-cli" arena "$lower" "$higher" --games 20 --rule "$1" --seed $# \
        --time 1000 --save "$games/$#" >/dev/null
    lower=$higher
    shift
done
"$build/test-bin/coach_bench" 0 "$games"/*/*.sgf

#!/usr/bin/env bash
# Installs the package outside the checkout in each documented way, and uses it there.
# The git ways see what is committed, not the work tree.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export BALLOON_BASH_HOME="$work/data" npm_config_loglevel=error npm_config_prefer_offline=true
cd "$work"

fail() {
  echo "check-install: $1" >&2
  exit 1
}

# Plays a move and takes a tip, which needs the worker files too.
plays() {
  local told
  told=$(printf '3\nt\n' | "$@" --rows 12 --cols 10 --seed a)
  [[ $told == *'stopped in row 4'*'Tip: '* ]] || fail "$* does not play"
}

echo 'A tarball, installed globally'
tarball=$(cd "$root" && npm pack --silent --pack-destination "$work" | tail -n 1)
stray=$(tar -tzf "$tarball" | grep -vE '^package/(package\.json|README\.md|bin/.*\.js|dist/((parts/)?[a-z0-9-]+\.js(\.map)?|NOTICES\.txt|balloon-bash\.6|types/.*\.d\.ts))$' || true)
[[ -z $stray ]] || fail "the tarball holds files that do not run: $stray"
npm install --global --prefix "$work/global" "./$tarball" >/dev/null
plays global/bin/balloon-bash
(cd "$root" && npx tsx scripts/check-screen.ts "$work/global/bin/balloon-bash")
grep -q 'print\\-board' global/share/man/man6/balloon-bash.6 || fail 'no man page'

echo 'A git URL, by npx'
npm_config_yes=true plays npx "git+file://$root"

echo 'A git URL, as a dependency'
mkdir app && cd app
echo '{ "private": true }' >package.json
npm install "git+file://$root" >/dev/null
plays node_modules/.bin/balloon-bash

echo 'The library, by require and import, with its types'
use="const match = new Match(balloons, { rows: 4 }, 'a');
if (calcPoints(5) !== 250 || match.state.board.length !== 4) throw new Error('wrong results');"
node -e "const { balloons, calcPoints, Match } = require('balloon-bash'); $use
if (Object.keys(require.cache).join().includes('blessed')) throw new Error('blessed was loaded');"
typed="import { balloons, calcPoints, Match } from 'balloon-bash'; $use"
node --input-type=module -e "$typed"
printf '%s\n// @ts-expect-error: the types are real\ncalcPoints("5");\n' "$typed" | tee use.cts >use.mts
"$root/node_modules/.bin/tsc" --noEmit --strict --module node16 use.cts use.mts
echo 'Every way of installing works'

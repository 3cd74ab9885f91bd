#!/usr/bin/env bash
# Installs the package outside the checkout in each documented way, with the npm on the PATH, and
# uses it there. The tarball, built once, is played on every screen by each Node binary named as an
# argument, or else by the one on the PATH. The git ways see what is committed, not the work tree.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
nodes=()
for node in "${@:-$(command -v node)}"; do nodes+=("$(realpath "$node")"); done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export BALLOON_BASH_HOME="$work/data" npm_config_loglevel=error npm_config_prefer_offline=true
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false
cd "$work"

# No way of installing may need a compiler.
mkdir no-compiler
for tool in cc c++ gcc g++ clang make; do ln -s "$(type -P false)" "no-compiler/$tool"; done
export PATH="$work/no-compiler:$PATH"

fail() {
  echo "check-install: $1" >&2
  exit 1
}

# Plays a move, takes a tip and searches, which needs both workers too. It warns of nothing.
plays() {
  local told
  told=$(printf '3\nt\n' | "$@" --rows 12 --cols 10 --seed a 2>&1)
  [[ $told == 'Balloon Bash'*'stopped in row 4'*'Tip: '* && $told != *Warning* ]] ||
    fail "$* does not play: $told"
  told=$("$@" solve breaker --seed a --time 0.1 --threads 1)
  [[ $told == *'Score: '* ]] || fail "$* does not solve"
}

# Starts a server, and has a guest print a board through it.
serves() {
  local line port board
  coproc server { exec "$@" serve --port 0 2>/dev/null; }
  local pid=$server_PID
  while read -r line && [[ $line != *'host key'* ]]; do
    [[ $line =~ ssh\ -p\ ([0-9]+) ]] && port=${BASH_REMATCH[1]}
  done <&"${server[0]}"
  board=$(ssh -F none -o PubkeyAuthentication=no -o StrictHostKeyChecking=no -o LogLevel=ERROR \
    -o UserKnownHostsFile=/dev/null -n -p "${port:-1}" 127.0.0.1 balloons --seed a --print-board) || true
  kill "$pid"
  wait "$pid" && [[ $board == "$("$@" --seed a --print-board)" ]] || fail "$* does not serve"
}

if (($(npm --version | cut -d. -f1) >= 12)); then
  from_git=(--allow-git=all) has_man=false
else
  from_git=(--install-links) has_man=true
fi

echo "A tarball, installed globally by npm $(npm --version)"
tarball=$(cd "$root" && npm pack --silent --pack-destination "$work" | tail -n 1)
stray=$(tar -tzf "$tarball" | grep -vE '^package/(package\.json|[A-Z]+\.md|docs/.*\.(md|png|gif)|bin/.*\.js|dist/((parts/)?[a-z0-9-]+\.js(\.map)?|NOTICES\.txt|balloon-bash\.6|types/.*\.d\.ts))$' || true)
[[ -z $stray ]] || fail "the tarball holds files that are neither program nor manual: $stray"
npm install --global --prefix "$work/global" "./$tarball" >/dev/null
plays global/bin/balloon-bash
if $has_man; then
  grep -q 'print\\-board' global/share/man/man6/balloon-bash.6 || fail 'no man page'
  grep -Eq '^\.TH .* 6 [0-9]{4}-[0-9]{2}-[0-9]{2} ' global/share/man/man6/balloon-bash.6 || fail 'no date in the man page'
fi

echo 'The library, with its types'
mkdir app
echo '{ "private": true }' >app/package.json
npm install --prefix app "./$tarball" >/dev/null
for kind in cts mts; do cp "$root/test/released/library-user.ts" "app/user.$kind"; done
(cd app && "$root/node_modules/.bin/tsc" --strict --module node16 --target es2022 user.cts user.mts)

for node in "${nodes[@]}"; do
  echo "That tarball on Node $("$node" --version): plain play, every screen, a server, require and import"
  plays "$node" global/bin/balloon-bash
  (cd "$root" && node_modules/.bin/tsx scripts/check-screen.ts "$node" "$work/global/bin/balloon-bash")
  for kind in cjs mjs; do
    "$node" "app/user.$kind" | diff - "$root/test/fixtures/released/library.txt"
  done
done

git_global() {
  npm install --global --prefix "$work/from-git" "${from_git[@]}" "git+file://$root" >/dev/null
  plays from-git/bin/balloon-bash
  serves from-git/bin/balloon-bash
}

git_dependency() {
  mkdir other-app
  echo '{ "private": true }' >other-app/package.json
  npm install --prefix other-app "${from_git[@]}" "git+file://$root" >/dev/null
  plays other-app/node_modules/.bin/balloon-bash
}

git_npx() {
  npx --yes "${from_git[@]}" "git+file://$root" --seed a --json | grep -q '"seed":"a"'
}

# Each of these builds the package anew, so they run side by side.
echo 'A git URL: installed globally, as a dependency, and by npx'
ways=(git_global git_dependency git_npx)
pids=()
for way in "${ways[@]}"; do
  BALLOON_BASH_HOME="$work/data-$way" "$way" &
  pids+=($!)
done
for index in "${!ways[@]}"; do wait "${pids[index]}" || fail "${ways[index]} does not work"; done
echo 'Every way of installing works'

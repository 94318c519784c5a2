# shellcheck shell=bash
# Sourced by the CI scripts. Copies the project to $copy, in a temporary folder $work outside the checkout.
set -euo pipefail
unset PHRASE_BANK PHRASE_BANK_STRICT

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
copy="$work/three strikes"
mkdir "$copy"
tar -C "$(dirname "${BASH_SOURCE[0]}")/.." -c \
  --exclude=.git --exclude=target --exclude=node_modules --exclude=corpus --exclude=artifacts . | tar -C "$copy" -x

# block FILE NAME: the code block that follows the comment <!-- NAME -->.
block() { sed -n "/^<!-- $2 -->\$/,/^\`\`\`\$/p" "$copy/$1" | sed '1,2d;$d' | grep ''; }

# expect TEXT COMMAND...: the command succeeds, and TEXT is in what it prints.
expect() {
  local text=$1 output
  shift
  output=$("$@")
  [[ $output == *"$text"* ]] || { printf 'Expected "%s" from %s, got:\n%s\n' "$text" "$*" "$output"; exit 1; }
}

# expect_failure TEXT COMMAND...: the command fails, and TEXT is in what it prints.
expect_failure() {
  local text=$1 output
  shift
  if output=$("$@" 2>&1) || [[ $output != *"$text"* ]]; then
    printf 'Expected %s to fail with "%s", got:\n%s\n' "$*" "$text" "$output"
    exit 1
  fi
}

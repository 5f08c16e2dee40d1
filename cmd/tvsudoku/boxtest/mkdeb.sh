#!/bin/sh
# Builds the amd64 package of version $1 as the file $2. The sources come as a tar
# archive on the standard input, and their own scripts do the work.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -x -C "$work"
sed -i '/^target /{/^target amd64 /!d}' "$work/cmd/tvsudoku/packaging/dist.sh" # the others would take minutes
make -s -C "$work" dist VERSION="$1" >&2
mv "$work"/dist/*.deb "$2"

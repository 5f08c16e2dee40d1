#!/bin/sh
# Writes the binaries, archives and Debian packages of version $1 to dist/.
set -eu
GO=${GO:-go}
NFPM=github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0
export VERSION="$1"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rm -rf dist
mkdir dist
GOBIN=$work $GO install $NFPM

# target NAME DEBIAN-ARCHITECTURE GO-SETTING...
target() {
	name=$1 debian=$2
	shift 2
	make -s programs BIN="$work/$name" TARGET_ENV="$*"
	for program in "$work/$name"/*; do
		cp "$program" "dist/${program##*/}-linux-$name"
	done
	make -s install BIN="$work/$name" DESTDIR="$work/$name.local" PREFIX=/usr/local
	tar -czf "dist/tvsudoku-$VERSION-linux-$name.tar.gz" --owner=0 --group=0 -C "$work/$name.local/usr/local" bin lib libexec share
	if [ "$debian" != - ]; then
		make -s install BIN="$work/$name" DESTDIR="$work/$name.deb" PREFIX=/usr
		gzip -9n "$work/$name.deb"/usr/share/man/man6/*
		mv "$work/$name.deb/usr/share/zsh/site-functions" "$work/$name.deb/usr/share/zsh/vendor-completions"
		ARCH=$debian TREE=$work/$name.deb "$work/nfpm" package -f cmd/tvsudoku/packaging/nfpm.yaml -p deb -t dist/
	fi
}

# Old boxes have no SSE2 and no floating-point unit. Raspberry Pi OS calls ARMv6 armhf.
target amd64 amd64 GOARCH=amd64
target 386 - GOARCH=386 GO386=softfloat
target armv6 armhf GOARCH=arm GOARM=6
target armv7 - GOARCH=arm GOARM=7
target arm64 arm64 GOARCH=arm64
target mipsle - GOARCH=mipsle GOMIPS=softfloat
target riscv64 - GOARCH=riscv64

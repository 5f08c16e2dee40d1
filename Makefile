export CGO_ENABLED = 0

GO ?= go
STATICCHECK = honnef.co/go/tools/cmd/staticcheck@v0.8.2

.PHONY: build run test test-box lint screenshots clean

build:
	$(GO) build -trimpath -ldflags '-s -w' -o bin/ ./cmd/...

run: build
	bin/tvsudoku $(ARGS)

test:
	$(GO) test ./...

# BOXFLAGS=-short runs the part that CI runs.
test-box:
	$(GO) test -tags box -count 1 -timeout 60m -v ./cmd/tvsudoku/boxtest $(BOXFLAGS)

lint:
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt: $$unformatted"; exit 1; }
	$(GO) vet -tags box ./...
	for arch in 386 arm arm64 mipsle riscv64; do GOARCH=$$arch $(GO) vet ./... || exit 1; done
	$(GO) run $(STATICCHECK) -tags box ./...

screenshots: build
	docs/screenshots.sh

clean:
	rm -rf bin dist

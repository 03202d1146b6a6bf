# shellcheck shell=bash
# This part of ./run builds the page into build/web, and serves or tests it.

web_tools=$root/build/web-tools

# Puts Emscripten on the path. One that is there already, as from emsdk, is used as it is.
find_emscripten() {
    if ! command -v emcc >/dev/null; then
        if ! command -v micromamba >/dev/null && [ ! -x "$web_tools/binaryen/bin/wasm-opt" ]; then
            echo "The page needs Emscripten 4. Put its emcc on the path, or install micromamba, which can fetch it." >&2
            exit 1
        fi
        [ -x "$web_tools/emscripten/bin/emcc" ] ||
            micromamba create -y -q -p "$web_tools/emscripten" -c conda-forge emscripten=4.0.9
        # The Binaryen that comes with that package is too old to optimize its output.
        [ -x "$web_tools/binaryen/bin/wasm-opt" ] ||
            micromamba create -y -q -p "$web_tools/binaryen" -c conda-forge binaryen=121
        export PATH=$web_tools/emscripten/bin:$PATH EM_BINARYEN_ROOT=$web_tools/binaryen
    fi
    EMSCRIPTEN_ROOT=$(em-config EMSCRIPTEN_ROOT)
    export EMSCRIPTEN_ROOT
}

install_page_libraries() {
    command -v npm >/dev/null || install_packages nodejs npm
    [ "$root/src/web/node_modules/.package-lock.json" -nt "$root/src/web/package-lock.json" ] ||
        (cd "$root/src/web" && npm ci --silent --no-audit --no-fund)
}

# Node.js 20 cannot read TypeScript, so a script is compiled before it runs.
# run_typescript SCRIPT [ARGUMENT...]
run_typescript() {
    local compiled
    compiled=$root/src/web/node_modules/.compiled/$(basename "$1" .ts).mjs
    "$root/src/web/node_modules/.bin/esbuild" "$root/$1" --bundle --platform=node --format=esm \
        --packages=external --tsconfig-raw='{}' --sourcemap=inline --log-level=warning --outfile="$compiled"
    (cd "$root" && node --enable-source-maps "$compiled" "${@:2}")
}

build_page() (
    install_page_libraries
    unpack_sources
    find_emscripten
    configure web OFF
    build web rasterlab_page
    run_typescript src/web/build.ts
)

# The tests and the benchmark compare the page with the desktop program, so they need that too.
prepare_comparison() {
    build_page
    command -v chromium >/dev/null || install_packages chromium
    if [ ! -e "$root/build/build.ninja" ]; then configure release OFF; fi
    build release rasterlab
    }

test_page() {
    prepare_comparison
    run_typescript tests/web/all.test.ts
}

# bench_page [SEED]
bench_page() {
    prepare_comparison
    run_typescript tests/web/bench.ts "$@"
}

run_web() {
    case "${1:-}" in
    "") build_page ;;
    serve) build_page && run_typescript src/web/serve.ts "${@:2}" ;;
    test) test_page ;;
    *) echo "./run web takes serve, test or nothing." >&2 && exit 2 ;;
    esac
}

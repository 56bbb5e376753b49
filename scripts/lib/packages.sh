# shellcheck shell=bash disable=SC2034
# The Debian packages that each script needs. "a|b" is the first of the two that the system offers.

# All that a program which only reflects needs.
CORE_PACKAGES=(g++ cmake ninja-build libclang-19-dev libfmt-dev nlohmann-json3-dev libcli11-dev)
BUILD_PACKAGES=("${CORE_PACKAGES[@]}" libenet-dev libbullet-dev libicu-dev)
TEST_PACKAGES=('libcatch2-dev|catch2' make python3 gdb clang-19)
# The tests pass without these, but then never meet a decimal comma or check what ENet reads.
THOROUGH_TEST_PACKAGES=(locales-all valgrind)
# Only the plugins need these. Debian's Node is installed only where there is none on PATH.
PLUGIN_PACKAGES=(libcpp-httplib-dev pkgconf)
command -v node >/dev/null && command -v npm >/dev/null || PLUGIN_PACKAGES+=(nodejs npm)
BROWSER_PACKAGES=(chromium)
PEER_PACKAGES=(librttr-dev qt6-base-dev libgc-dev libprotobuf-dev protobuf-compiler libcereal-dev)
SANITIZER_PACKAGES=(clang-19 libclang-rt-19-dev llvm-19)
PACKAGING_PACKAGES=(clang-19 llvm-19 make python3 git dpkg-dev file debootstrap)
LINT_PACKAGES=(clang-19 clang-format-19 clang-tidy-19 shellcheck flake8 mypy python3 git)

# Sourced by the scripts: finds the project and installs what a Debian or Ubuntu machine lacks.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
qt_tools=/usr/lib/qt6/bin
jobs=${HANOI_JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# shellcheck disable=SC2207 # Package names have no spaces.
runtime_packages=($(grep '^[a-z]' "$root/packaging/linux/runtime-packages.txt"))
tool_packages=(g++ cmake ninja-build ccache libboost-dev libgl-dev fonts-noto-cjk)
build_packages=(
    "${tool_packages[@]}" "${runtime_packages[@]}"
    qt6-base-dev qt6-declarative-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-svg-dev
)
# With these a student's own program is run.
program_packages=(python3 gcc g++ gdb)
test_packages=("${program_packages[@]}" poppler-utils dbus)
qt_test_packages=(qml6-module-qttest)
packaging_packages=(dpkg-dev file fcitx5-frontend-qt6)
mingw_packages=(g++-mingw-w64-x86-64-posix ccache libboost-dev)
windows_packages=(wine wine64 nsis xvfb xauth unzip fonts-dejavu-core)
lint_packages=(clang-format-16 clang-tidy-16 qt6-declarative-dev-tools python3)
sanitizer_packages=(clang-16 libclang-rt-16-dev)
screen_reader_packages=(xvfb xauth dbus at-spi2-core python3-pyatspi)

fail() {
    echo "$1" >&2
    exit 1
}

install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. See docs/building.md." >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

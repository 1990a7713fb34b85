# Sourced by the scripts: finds the project and installs what a Debian or Ubuntu machine lacks.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

build_packages=(
    g++ cmake ninja-build ccache libboost-dev libgl-dev fonts-noto-cjk
    qt6-base-dev qt6-declarative-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-svg-dev
    qt6-qpa-plugins qt6-translations-l10n
    qml6-module-{qtquick,qtquick-controls,qtquick-layouts,qtquick-shapes,qtquick-templates}
    qml6-module-{qtquick-window,qtquick-dialogs,qtqml,qtqml-workerscript,qtqml-models}
    qml6-module-qt-labs-folderlistmodel
)
test_packages=(python3 poppler-utils qml6-module-qttest)
lint_packages=(clang-format-16 clang-tidy-16 qt6-declarative-dev-tools)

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

#include "theme/palette.h"

#include <algorithm>
#include <array>

namespace hanoi {
namespace {

QColor rgb(QRgb value) {
    return QColor::fromRgb(value);
}

} // namespace

Scheme schemeNamed(const QString& name) {
    return name == u"dark"            ? Scheme::Dark
           : name == u"high-contrast" ? Scheme::HighContrast
                                      : Scheme::Light;
}

const Palette& paletteOf(Scheme scheme) {
    static const std::array<Palette, 3> palettes{{
        {.page = rgb(0xfbf7ef),
         .card = rgb(0xffffff),
         .accentSoft = rgb(0xe5ecfb),
         .goodSoft = rgb(0xe0f2e7),
         .warningSoft = rgb(0xfdecd9),
         .spareSoft = rgb(0xf0e8fb),
         .ink = rgb(0x24212b),
         .muted = rgb(0x5c5866),
         .accent = rgb(0x2255c7),
         .good = rgb(0x0e6f4b),
         .warning = rgb(0xb03412),
         .source = rgb(0xa04a00),
         .spare = rgb(0x7340b8),
         .line = rgb(0xe9e1d2),
         .strongLine = rgb(0x857c70),
         .outline = Qt::transparent,
         .discInk = rgb(0x141a28)},
        {.page = rgb(0x14171f),
         .card = rgb(0x232937),
         .accentSoft = rgb(0x25355c),
         .goodSoft = rgb(0x1b3a2b),
         .warningSoft = rgb(0x46291c),
         .spareSoft = rgb(0x352850),
         .ink = rgb(0xf1f3f8),
         .muted = rgb(0xb0b8ca),
         .accent = rgb(0x93b4ff),
         .good = rgb(0x78d99e),
         .warning = rgb(0xffa08a),
         .source = rgb(0xffbd6b),
         .spare = rgb(0xcfadff),
         .line = rgb(0x363e51),
         .strongLine = rgb(0x8590a8),
         .outline = Qt::transparent,
         .discInk = rgb(0x141a28)},
        {.page = rgb(0xffffff),
         .card = rgb(0xffffff),
         .accentSoft = rgb(0xe6eeff),
         .goodSoft = rgb(0xe4f7e9),
         .warningSoft = rgb(0xffeee4),
         .spareSoft = rgb(0xf4edff),
         .ink = rgb(0x000000),
         .muted = rgb(0x24272e),
         .accent = rgb(0x0030b0),
         .good = rgb(0x004d20),
         .warning = rgb(0x8f1500),
         .source = rgb(0x743300),
         .spare = rgb(0x55189c),
         .line = rgb(0x000000),
         .strongLine = rgb(0x000000),
         .outline = rgb(0x000000),
         .discInk = rgb(0x000000)},
    }};
    return palettes.at(static_cast<std::size_t>(scheme));
}

QColor discColour(int size) {
    constexpr std::array<QRgb, 8> kRainbow{0xf7776c, 0xf9a03f, 0xf5d247, 0x62bd72,
                                           0x45aadf, 0xa596f3, 0xf08cc0, 0x4fc9bd};
    return rgb(kRainbow.at((std::max(size, 1) - 1) % kRainbow.size()));
}

QColor seriesColour(Scheme scheme, int index) {
    const Palette& palette = paletteOf(scheme);
    const bool dark = scheme == Scheme::Dark;
    const std::array colours{palette.accent,
                             palette.good,
                             palette.warning,
                             palette.muted,
                             rgb(dark ? 0xd5a8ff : 0x6b21a8),
                             rgb(dark ? 0x6fdbe8 : 0x0b5563),
                             rgb(dark ? 0xff9ec7 : 0x9d174d)};
    return colours.at(index % colours.size());
}

} // namespace hanoi

#include "theme/palette.h"

#include <array>
#include <cmath>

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
        {rgb(0xf3f1ec), rgb(0xffffff), rgb(0xe4ecfd), rgb(0xe3f4e8), rgb(0xfdece2), rgb(0x1b2233),
         rgb(0x535c72), rgb(0x1f4fd1), rgb(0x17693a), rgb(0xad3a0b), rgb(0xdcdbd6), rgb(0x9aa1b2),
         rgb(0xc2a47e), rgb(0x73543a), rgb(0x141a28)},
        {rgb(0x12161f), rgb(0x1d2330), rgb(0x25355c), rgb(0x1b3a2b), rgb(0x46291c), rgb(0xf1f3f8),
         rgb(0xb0b8ca), rgb(0x93b4ff), rgb(0x78d99e), rgb(0xffab80), rgb(0x343c4e), rgb(0x69738a),
         rgb(0xa88b66), rgb(0x8a6848), rgb(0x141a28)},
        {rgb(0xffffff), rgb(0xffffff), rgb(0xe6eeff), rgb(0xe4f7e9), rgb(0xffeee4), rgb(0x000000),
         rgb(0x24272e), rgb(0x0030b0), rgb(0x004d20), rgb(0x852400), rgb(0x000000), rgb(0x000000),
         rgb(0x5c4426), rgb(0x2b1c0e), rgb(0x000000)},
    }};
    return palettes.at(static_cast<std::size_t>(scheme));
}

QColor discColour(int size, int sizes) {
    static const std::array<QColor, 7> rainbow{rgb(0xff8f7e), rgb(0xffb45c), rgb(0xf5dc5e),
                                               rgb(0x94d977), rgb(0x5fd3c4), rgb(0x78b8ff),
                                               rgb(0xbba2fb)};
    const float along = sizes <= 1 ? 0
                                   : static_cast<float>((size - 1) * (rainbow.size() - 1)) /
                                         static_cast<float>(sizes - 1);
    const QColor& from = rainbow.at(static_cast<std::size_t>(std::floor(along)));
    const QColor& to = rainbow.at(static_cast<std::size_t>(std::ceil(along)));
    const float share = along - std::floor(along);
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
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

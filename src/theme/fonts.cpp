#include "theme/fonts.h"

#include <QFontDatabase>
#include <QStringList>

namespace hanoi {
namespace {

QString firstInstalled(const QStringList& families, QFontDatabase::SystemFont otherwise) {
    for (const QString& family : families) {
        if (QFontDatabase::hasFamily(family))
            return family;
    }
    return QFontDatabase::systemFont(otherwise).family();
}

} // namespace

QFont interfaceFont(qreal pixelSize, bool bold) {
    static const QString family =
        firstInstalled({"Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC",
                        "WenQuanYi Micro Hei"},
                       QFontDatabase::GeneralFont);
    QFont font(family);
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setBold(bold);
    return font;
}

QString codeFamily() {
    return firstInstalled({"Noto Sans Mono CJK SC", "Consolas", "Menlo"}, QFontDatabase::FixedFont);
}

} // namespace hanoi

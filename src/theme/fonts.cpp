#include "theme/fonts.h"

#include <QFontDatabase>

namespace hanoi {

QFont interfaceFont(qreal pixelSize, bool bold) {
    QFont font({"Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC",
                "WenQuanYi Micro Hei"});
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setBold(bold);
    return font;
}

QString codeFamily() {
    for (const char* family : {"Noto Sans Mono CJK SC", "Consolas", "Menlo"}) {
        if (QFontDatabase::hasFamily(family))
            return family;
    }
    return QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
}

} // namespace hanoi

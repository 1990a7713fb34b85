#pragma once

#include <QFont>

namespace hanoi {

// Names Simplified Chinese families, because the default fallback has the Japanese glyph forms.
QFont interfaceFont(qreal pixelSize, bool bold = false);
QString codeFamily();

} // namespace hanoi

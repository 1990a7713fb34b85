#pragma once

#include "program/source.h"
#include "theme/palette.h"

#include <QSyntaxHighlighter>

namespace hanoi {

// Colours comments, texts and keywords. It leaves alone the three colours that mean a peg's role.
class SourceColours final : public QSyntaxHighlighter {
public:
    SourceColours() : QSyntaxHighlighter(static_cast<QObject*>(nullptr)) {}

    void setLook(program::Dialect dialect, const Palette& palette);

protected:
    void highlightBlock(const QString& text) override;

private:
    program::Dialect dialect_ = program::Dialect::Python;
    const Palette* palette_ = &paletteOf(Scheme::Light);
};

} // namespace hanoi

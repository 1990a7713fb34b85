#pragma once

#include "core/solver.h"
#include "print/outcome.h"

#include <QSizeF>

class QImage;
class QPainter;

namespace hanoi {

inline constexpr int kUnitsPerInch = 144;
inline constexpr QSizeF kA4(1190, 1684);

// Pages of one size that are painted only when they are asked for, so counting them is cheap.
struct Document {
    QString title;
    QSizeF pageSize;
    int pages = 1;
    std::function<void(QPainter&, int page)> paint = {};
};

enum class FileFormat { Pdf, Svg, Png };

Result<FileFormat, ExportError> formatOf(const QString& path);
int pageLimit(FileFormat format);
// Says that a request is past this format's limit.
Phrase tooManyPages(FileFormat format);

Exported writeDocument(const QString& path, FileFormat format, const Document& document,
                       const Progress& progress);
// The pages one under another. Null if it is cancelled, or there is no memory for it.
QImage imageOf(const Document& document, const Progress& progress = {});

} // namespace hanoi

#pragma once

#include "support/process.h"

#include <QFile>
#include <QImage>
#include <QRegularExpression>

// Reads exported files back. PDFs go through Poppler, which shares no code with their writer.
namespace hanoi {

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// Without spaces, which a PDF does not keep.
inline QString squeezed(const QString& text) {
    return text.simplified().remove(u' ');
}

inline QStringList pagesOfPdf(const QString& path) {
    const Finished run = runProgram("pdftotext", {"-raw", "-enc", "UTF-8", path, "-"});
    QStringList pages;
    if (run.status == 0 && run.errors.isEmpty()) {
        for (const QString& page : run.output.split(u'\f', Qt::SkipEmptyParts))
            pages.append(squeezed(page));
    }
    return pages;
}

inline bool isBlank(const QImage& image, const QRect& area) {
    QImage white(area.size(), QImage::Format_RGB32);
    white.fill(Qt::white);
    return image.copy(area).convertToFormat(QImage::Format_RGB32) == white;
}

// Each page has something on it, and nothing near its edges but the rule between two pages.
inline bool keepsItsMargins(const QImage& image, int pages = 1, int margin = 30) {
    const int width = image.width();
    const int height = image.height() / pages;
    for (int page = 0; page < pages; ++page) {
        const QRect inside = QRect(0, page * height, width, height).adjusted(0, 3, 0, -3);
        if (isBlank(image, inside))
            return false;
        for (const QRect& edge : {QRect(0, inside.top(), width, margin),
                                  QRect(0, inside.bottom() - margin, width, margin),
                                  QRect(0, inside.top(), margin, inside.height()),
                                  QRect(width - margin, inside.top(), margin, inside.height())}) {
            if (!isBlank(image, edge))
                return false;
        }
    }
    return true;
}

} // namespace hanoi

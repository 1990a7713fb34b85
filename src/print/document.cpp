#include "print/document.h"

#include "files/whole_file.h"
#include "print/pdf_text.h"
#include "text/numbers.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace hanoi {
namespace {

QSizeF stackedSize(const Document& document) {
    return {document.pageSize.width(), document.pageSize.height() * document.pages};
}

// False if it is cancelled.
bool paintPages(QPainter& painter, const Document& document, const Progress& progress,
                const std::function<void()>& turnPage) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (int page = 0; page < document.pages; ++page) {
        if (progress && !progress(static_cast<double>(page) / document.pages))
            return false;
        if (page > 0)
            turnPage();
        painter.save();
        document.paint(painter, page);
        painter.restore();
    }
    return true;
}

bool paintStacked(QPainter& painter, const Document& document, const Progress& progress) {
    return paintPages(painter, document, progress, [&] {
        painter.translate(0, document.pageSize.height());
        painter.fillRect(QRectF(0, -1, document.pageSize.width(), 2), Qt::lightGray);
    });
}

bool writePdf(QIODevice& device, const Document& document, const Progress& progress) {
    QPdfWriter writer(&device);
    writer.setTitle(document.title);
    writer.setCreator("Hanoi Lab");
    writer.setResolution(kUnitsPerInch);
    writer.setPageSize(QPageSize(document.pageSize * 72 / kUnitsPerInch, QPageSize::Point, {},
                                 QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    return paintPages(painter, document, progress, [&] { writer.newPage(); });
}

bool writeSvg(QIODevice& device, const Document& document, const Progress& progress) {
    const QRectF whole({}, stackedSize(document));
    QSvgGenerator generator;
    generator.setOutputDevice(&device);
    // Older versions of Qt do not escape a title, so it is no place for a lesson's own words.
    generator.setTitle("Hanoi Lab");
    generator.setDescription({});
    generator.setResolution(kUnitsPerInch);
    generator.setSize(whole.size().toSize());
    generator.setViewBox(whole);
    QPainter painter(&generator);
    painter.fillRect(whole, Qt::white);
    return paintStacked(painter, document, progress);
}

bool writePng(QIODevice& device, const Document& document, const Progress& progress) {
    return imageOf(document, progress).save(&device, "PNG");
}

ExportError notWritten(const QString& path, const Phrase& cause) {
    return {ExportError::Kind::NotWritten,
            Phrase::tr("%1 could not be written: %2", "export")
                .with(QDir::toNativeSeparators(path).simplified(), cause)};
}

} // namespace

Result<FileFormat, ExportError> formatOf(const QString& path) {
    for (const auto& [ending, format] : {std::pair{u".pdf", FileFormat::Pdf},
                                         {u".svg", FileFormat::Svg},
                                         {u".png", FileFormat::Png}}) {
        if (path.endsWith(QStringView(ending), Qt::CaseInsensitive))
            return format;
    }
    return ExportError{
        ExportError::Kind::Refused,
        Phrase::tr("The file's name must end in .pdf, .svg or .png, and %1 does not.")
            .with(quoted(QFileInfo(path).fileName()))};
}

int pageLimit(FileFormat format) {
    return format == FileFormat::Pdf ? kMostPages : kMostPagesInOnePicture;
}

Phrase tooManyPages(FileFormat format) {
    if (format == FileFormat::Pdf)
        return Phrase::tr("That would run past %1 pages.").with(kMostPages);
    return Phrase::tr("That would run past the %1 pages of one picture; a PDF holds %2.")
        .with(kMostPagesInOnePicture, kMostPages);
}

QImage imageOf(const Document& document, const Progress& progress) {
    // What common viewers, and QPainter itself, can still handle.
    constexpr qreal kLongestSide = 32'000;
    constexpr qreal kMostPixels = 33e6;
    const QSizeF size = stackedSize(document);
    const qreal scale = std::min({document.pages == 1 ? 2.0 : 1.0,
                                  kLongestSide / std::max(size.width(), size.height()),
                                  std::sqrt(kMostPixels / (size.width() * size.height()))});
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        return {};
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    if (!paintStacked(painter, document, progress))
        return {};
    painter.end();
    const int dotsPerMetre = qRound(scale * kUnitsPerInch / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

Exported writeDocument(const QString& path, FileFormat format, const Document& document,
                       const Progress& progress) {
    const QFileInfo target(path);
    if (target.isDir())
        return notWritten(path, Phrase::tr("it is a folder.", "export"));
    if (!target.dir().exists())
        return notWritten(path, Phrase::tr("its folder does not exist.", "export"));

    bool cancelled = false;
    const Progress watched = [&](double done) {
        cancelled = progress && !progress(done);
        return !cancelled;
    };
    // Qt's writers ignore a failed write, or complain of it aloud, so they get a buffer.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto write = format == FileFormat::Pdf   ? writePdf
                       : format == FileFormat::Svg ? writeSvg
                                                   : writePng;
    const bool drawn = write(buffer, document, watched);
    if (cancelled || !watched(1))
        return ExportError{ExportError::Kind::Cancelled, Phrase::tr("The export was cancelled.")};
    if (!drawn)
        return notWritten(path, Phrase::tr("there is too little memory.", "export"));
    if (format == FileFormat::Pdf)
        mendPdfText(buffer.buffer());
    if (const Phrase failure = writeWhole(path, buffer.data()); !failure.isEmpty())
        return ExportError{ExportError::Kind::NotWritten, failure};
    return document.pages;
}

} // namespace hanoi

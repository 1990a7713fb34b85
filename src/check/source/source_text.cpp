#include "check/source/source_text.h"

#include "files/encoding.h"

#include <QFile>
#include <QRegularExpression>

namespace hanoi::check {
namespace {

Phrase tooLarge() {
    return Phrase::tr("The file is larger than %1 MB.").with(static_cast<int>(kMaxFileBytes >> 20));
}

constexpr qint64 kBlock = 1 << 20;
// Keeping where every line starts would take more room than a list of short lines does.
constexpr int kLinesPerStart = 8;

// The end of the line that holds this byte.
qsizetype endOf(const QByteArray& text, qsizetype at) {
    const qsizetype end = text.indexOf('\n', at);
    return end < 0 ? text.size() : end;
}

} // namespace

SourceText::SourceText(QByteArray utf8) : text_(std::move(utf8)) {
    static const QRegularExpression escape(R"(\e(?:\][^\x00-\x1f]*\a?|(?:\[[ -?]*|[ -/]*)[0-~]?))");
    const QByteArray coloured = text_.contains('\x1b') ? std::exchange(text_, {}) : QByteArray();
    for (qsizetype at = 0, end = 0; at < coloured.size(); at = end) { // In blocks, to save room.
        end = endOf(coloured, at + kBlock);
        text_ += QString::fromLatin1(coloured.mid(at, end - at)).replace(escape, "").toLatin1();
    }
    // Windows doubles the CR when a program writes CR LF to a text stream.
    if (text_.contains('\r'))
        text_.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    for (qsizetype at = 0; at < text_.size(); at = endOf(text_, at) + 1) {
        if (lineCount_++ % kLinesPerStart == 0)
            starts_.push_back(static_cast<std::uint32_t>(at));
    }
}

std::string_view SourceText::bytesOf(int line) const {
    qsizetype at = starts_[(line - 1) / kLinesPerStart];
    for (int before = (line - 1) % kLinesPerStart; before > 0; --before)
        at = endOf(text_, at) + 1;
    return {text_.begin() + at, text_.begin() + endOf(text_, at)};
}

Result<SourcePtr, Phrase> decode(QByteArray bytes) {
    if (bytes.size() > kMaxFileBytes)
        return tooLarge();
    if (const auto kind = sniffFormat(bytes))
        return *kind;
    auto utf8 = toUtf8(std::move(bytes));
    if (!utf8 || looksBinary(*utf8))
        return Phrase::tr("This seems to be a binary file, not text in UTF-8, UTF-16 or GB18030.");
    return SourcePtr(std::make_shared<SourceText>(std::move(*utf8)));
}

Result<QByteArray, Phrase> load(const QString& path) {
    QFile file(path);
    // By its descriptor, since on Windows Qt takes the end of a stream's pipe for an error.
    const bool isOpen =
        path == "-" ? file.open(fileno(stdin), QFile::ReadOnly) : file.open(QFile::ReadOnly);
    // A pipe has no size, and on Windows asking for one is an error. It is read in blocks to just
    // past the limit, which `decode` refuses.
    const qint64 whole = isOpen && !file.isSequential() ? file.size() : 0;
    if (whole > kMaxFileBytes)
        return tooLarge();
    QByteArray bytes;
    for (qsizetype size = -1; isOpen && size < bytes.size() && bytes.size() <= kMaxFileBytes;) {
        size = bytes.size();
        bytes += file.read(std::max(whole - size, kBlock));
    }
    if (file.error() != QFile::NoError)
        return Phrase::tr("The file could not be read: %1").with(file.errorString());
    return bytes;
}

} // namespace hanoi::check

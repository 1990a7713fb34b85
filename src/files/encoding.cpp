#include "files/encoding.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace hanoi {
namespace {

constexpr auto kWhole = QStringConverter::Flag::Stateless;

std::optional<QByteArray> fromGb18030(const QByteArray& bytes) {
#ifdef Q_OS_WIN
    // Qt's Windows builds have no ICU.
    constexpr UINT kCodePage = 54936;
    const int size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    wide.resize(MultiByteToWideChar(kCodePage, MB_ERR_INVALID_CHARS, bytes.constData(), size,
                                    wide.data(), size));
    return wide.empty() ? std::nullopt : std::optional(QString::fromStdWString(wide).toUtf8());
#else
    QStringDecoder decoder("GB18030", kWhole);
    if (!decoder.isValid())
        return std::nullopt;
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::ReplacementCharacter))
        return std::nullopt;
    return text.toUtf8();
#endif
}

// Without a mark, UTF-16 shows by the zero that goes with each ASCII character.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray& bytes) {
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 4096);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype at = 0; at < sample; ++at)
        zeros[at % 2] += bytes[at] == '\0' ? 1 : 0;
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more * 8 <= sample || fewer * 4 > more)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

std::optional<QStringConverter::Encoding> shownEncoding(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes, u'{'); // As JSON begins.
    return marked ? marked : unmarkedUtf16(bytes);
}

} // namespace

Phrase encodingNotice(const QByteArray& bytes) {
    if (shownEncoding(bytes) || bytes.isValidUtf8())
        return {};
    return Phrase::tr(
        "This file is not Unicode, so it was read as GB18030. If any words look wrong, save it as UTF-8.");
}

bool looksBinary(const QByteArray& bytes) {
    constexpr qsizetype kBytesPerControl = 16;
    const QByteArray sample = bytes.left(4096);
    const auto controls = std::ranges::count_if(
        sample, [](unsigned char byte) { return byte < '\a' || (byte > '\r' && byte < '\x1a'); });
    return controls * kBytesPerControl > sample.size();
}

std::optional<QByteArray> toUtf8(QByteArray bytes) {
    const auto encoding = shownEncoding(bytes);
    if (encoding == QStringConverter::Utf8)
        return bytes.remove(0, 3);
    if (encoding)
        return QString(QStringDecoder(*encoding, kWhole)(bytes)).toUtf8();
    if (bytes.isValidUtf8())
        return bytes;
    if (looksBinary(bytes))
        return std::nullopt;
    if (auto text = fromGb18030(bytes))
        return text;
    // A program's UTF-8 and a console's GB18030 can share a file, and a line can be cut short.
    QByteArray text;
    for (qsizetype at = 0; at < bytes.size();) {
        const qsizetype end = bytes.indexOf('\n', at);
        const QByteArray line = bytes.mid(at, end < 0 ? -1 : end + 1 - at);
        text += line.isValidUtf8() ? line
                                   : fromGb18030(line).value_or(QString::fromUtf8(line).toUtf8());
        at += line.size();
    }
    constexpr qsizetype kBytesPerLoss = 12;
    if (text.count("\xef\xbf\xbd") * kBytesPerLoss > text.size())
        return std::nullopt;
    return text;
}

} // namespace hanoi

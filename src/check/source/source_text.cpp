#include "check/source/source_text.h"

#include "check/source/sniff.h"
#include "files/encoding.h"

#include <QFile>
#include <QFileInfo>

namespace hanoi::check {
namespace {

Phrase tooLarge() {
    return Phrase::tr("The file is larger than %1 MB.").with(static_cast<int>(kMaxFileBytes >> 20));
}

// The end of the terminal's escape code that begins at `at`. None runs past its line.
qsizetype endOfEscape(const QByteArray& text, qsizetype at) {
    const auto within = [&](char low, char high) {
        return at < text.size() && text[at] >= low && text[at] <= high;
    };
    ++at;
    if (within(']', ']')) {
        while (at < text.size() && static_cast<unsigned char>(text[at]) >= ' ')
            ++at;
        return within('\a', '\a') ? at + 1 : at;
    }
    const char lastParameter = within('[', '[') ? '?' : '/';
    if (lastParameter == '?')
        ++at;
    while (within(' ', lastParameter))
        ++at;
    return within('0', '~') ? at + 1 : at;
}

QByteArray withoutEscapes(QByteArray text) {
    if (!text.contains('\x1b'))
        return text;
    QByteArray plain;
    plain.reserve(text.size());
    for (qsizetype at = 0; at < text.size();) {
        if (text.at(at) == '\x1b')
            at = endOfEscape(text, at);
        else
            plain += text.at(at++);
    }
    return plain;
}

} // namespace

SourceText::SourceText(QByteArray utf8) : text_(withoutEscapes(std::move(utf8))), starts_{0} {
    const std::string_view text(text_.constData(), text_.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\n' && text[at] != '\r')
            continue;
        // Windows doubles the CR when a program writes CR LF to a text stream.
        if (text[at] == '\r')
            at += text.substr(at, 3) == "\r\r\n" ? 2 : text.substr(at, 2) == "\r\n" ? 1 : 0;
        starts_.push_back(static_cast<std::uint32_t>(at + 1));
    }
    if (starts_.back() != text.size())
        starts_.push_back(static_cast<std::uint32_t>(text.size()));
}

std::string_view SourceText::bytesOf(int line) const {
    std::string_view bytes(text_.constData() + starts_[line - 1],
                           starts_[line] - starts_[line - 1]);
    while (!bytes.empty() && (bytes.back() == '\n' || bytes.back() == '\r'))
        bytes.remove_suffix(1);
    return bytes;
}

QString SourceText::line(int line) const {
    const std::string_view bytes = bytesOf(line);
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

bool SourceText::isBlank(int number) const {
    return bytesOf(number).empty() || line(number).trimmed().isEmpty();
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
    const auto failure = [&] {
        return Phrase::tr("The file could not be read: %1").with(file.errorString());
    };
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return failure();
    if (file.size() > kMaxFileBytes)
        return tooLarge();
    // A pipe has no size, so it is read in blocks up to the limit.
    constexpr qint64 kBlock = 1 << 20;
    QByteArray bytes = file.read(std::max(file.size(), kBlock));
    for (QByteArray more; !(more = file.read(kBlock)).isEmpty();) {
        if (bytes.size() + more.size() > kMaxFileBytes)
            return tooLarge();
        bytes += more;
    }
    if (file.error() != QFile::NoError)
        return failure();
    return bytes;
}

} // namespace hanoi::check

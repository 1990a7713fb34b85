#pragma once

#include "core/result.h"
#include "text/phrase.h"

#include <QByteArray>
#include <memory>
#include <string_view>
#include <vector>

namespace hanoi::check {

inline constexpr qint64 kMaxFileBytes = qint64{256} * 1024 * 1024;

// A student's text as UTF-8 without escape codes.
class SourceText {
public:
    explicit SourceText(QByteArray utf8);

    const QByteArray& all() const { return text_; }
    int lineCount() const { return lineCount_; }
    // Lines count from 1 and come without their ends.
    std::string_view bytesOf(int line) const;
    QString line(int number) const { return QString::fromUtf8(bytesOf(number)); }
    bool isBlank(int number) const { return line(number).trimmed().isEmpty(); }

private:
    QByteArray text_;
    int lineCount_ = 0;
    std::vector<std::uint32_t> starts_;
};

using SourcePtr = std::shared_ptr<const SourceText>;

// What a file seems to be, by its first bytes, if that is not plain text.
std::optional<Phrase> sniffFormat(const QByteArray& bytes);
// What a text seems to be, if that is no program's output.
std::optional<Phrase> sniffText(const SourceText& text);
// Decodes a file's bytes, or says what they seem to be instead of text.
Result<SourcePtr, Phrase> decode(QByteArray bytes);
// The bytes of a file, or of standard input for `-`.
Result<QByteArray, Phrase> load(const QString& path);

} // namespace hanoi::check

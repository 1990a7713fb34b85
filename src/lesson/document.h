#pragma once

#include "core/result.h"
#include "lesson/fault.h"

#include <QJsonObject>

namespace hanoi::lesson {

// A lesson file as its author wrote it, sound or not. It knows JSON, and nothing of what a field
// means.
class Document {
public:
    // It fails only on what is not JSON at all.
    static Result<Document, Phrase> read(const QByteArray& bytes);
    static Result<Document, Phrase> load(const QString& path);
    // If this program wrote the file, its images are neither read nor in the content.
    static Result<Document, Phrase> loadWords(const QString& path);
    // A new or an edited one.
    explicit Document(const QJsonObject& content);

    const QJsonObject& content() const { return content_; }
    // In UTF-8. One that was read keeps its order, its spacing and its repeated keys.
    const QByteArray& text() const { return text_; }
    // Empty unless the encoding of the file was a guess.
    const Phrase& encodingNotice() const { return encodingNotice_; }
    // The first `most` keys that stand a second time in their object. The content has the last
    // value.
    std::vector<Fault> repeatedKeys(std::size_t most) const;

private:
    Document(QJsonObject content, QByteArray text)
        : content_(std::move(content)), text_(std::move(text)) {}

    QJsonObject content_;
    QByteArray text_;
    Phrase encodingNotice_;
};

} // namespace hanoi::lesson

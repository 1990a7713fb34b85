#include "lesson/document.h"

#include "files/encoding.h"
#include "files/whole_file.h"
#include "lesson/capacity.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

namespace hanoi::lesson {
namespace {

constexpr qsizetype kMostWordBytes = qsizetype{kMostWordMegabytes} << 20;
// The images are written last, after this, so that a list of lessons need not read them.
constexpr auto kBeforeImages = ",\n    \"images\": ";

QByteArray textOf(QJsonObject content) {
    if (!content.value("images").isObject() || content.size() == 1)
        return QJsonDocument(content).toJson();
    const QByteArray images = QJsonDocument(content.take("images").toObject()).toJson();
    return QJsonDocument(content).toJson().trimmed().chopped(1).trimmed() + kBeforeImages + images +
           "}\n";
}

// The bytes that are not in a long run of Base64. They are counted before the parser is given them,
// which would need many times their size for a file of numbers.
qsizetype wordBytes(const QByteArray& text) {
    constexpr qsizetype kShortestImage = 1000;
    qsizetype words = text.size();
    qsizetype run = 0;
    for (const char c : text) {
        const bool isBase64 = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
                              (c >= '/' && c <= '9') || c == '+' || c == '\\';
        words -= !isBase64 && run >= kShortestImage ? run : 0;
        run = isBase64 ? run + 1 : 0;
    }
    return words;
}

int lineAt(const QByteArray& text, qsizetype offset) {
    const QByteArray before = text.left(offset);
    return static_cast<int>(before.count('\n') + before.count('\r') - before.count("\r\n") + 1);
}

// An object or a list that the scan is inside, and the member that it has reached.
struct Nest {
    bool isList = false;
    int index = 1;
    QString key = {};
    QSet<QString> keys = {};
};

Site siteOf(std::span<const Nest> nests) {
    Site site;
    if (nests.size() > 2 && nests[0].key == "pages" && nests[1].isList) {
        site.page = nests[1].index;
        nests = nests.subspan(2);
    }
    for (const Nest& nest : nests) {
        site.field += nest.isList ? QString("[%1]").arg(nest.index)
                                  : (site.field.isEmpty() ? "" : ".") + nest.key;
    }
    return site;
}

} // namespace

Result<Document, Phrase> Document::read(const QByteArray& bytes) {
    const auto text = toUtf8(bytes);
    if (!text)
        return Phrase::tr("It is not a text file.");
    if (bytes.size() > kMostWordBytes && wordBytes(*text) > kMostWordBytes)
        return Phrase::tr("It is too large: apart from images, the limit is %1 MB.")
            .with(kMostWordMegabytes);
    QJsonParseError error;
    const QJsonDocument parsed = QJsonDocument::fromJson(*text, &error);
    if (error.error != QJsonParseError::NoError) {
        return Phrase::
            tr("Line %1 is not valid JSON. Look there, and just before it, for a missing or extra comma, quote or bracket, or for a full-width one.")
                .with(lineAt(*text, std::max(0, error.offset - 1)))
                .then(hanoi::encodingNotice(bytes));
    }
    Document document(parsed.object(), *text);
    document.encodingNotice_ = hanoi::encodingNotice(bytes);
    return document;
}

Result<Document, Phrase> Document::load(const QString& path) {
    const auto bytes = readWhole(path, kMostFileMegabytes);
    if (!bytes)
        return bytes.error();
    return read(*bytes);
}

Result<Document, Phrase> Document::loadWords(const QString& path) {
    const auto start = readStart(path, kMostWordBytes);
    const qsizetype end = start ? start->indexOf(kBeforeImages) : -1;
    if (end > 0) {
        if (auto words = read(start->left(end) + '}'); words && words->content().contains("pages"))
            return words;
    }
    return load(path);
}

Document::Document(const QJsonObject& content) : Document(content, textOf(content)) {}

// Qt's parser does not tell of them. The text is known to be valid, so its punctuation is enough.
std::vector<Fault> Document::repeatedKeys(std::size_t most) const {
    std::vector<Fault> faults;
    std::vector<Nest> nests;
    QByteArrayView string;
    for (qsizetype at = 0; at < text_.size() && faults.size() < most; ++at) {
        const char c = text_[at];
        if (c == '"') {
            const qsizetype begin = at;
            for (++at; text_[at] != '"'; ++at)
                at += text_[at] == '\\' ? 1 : 0;
            string = QByteArrayView(text_).sliced(begin, at + 1 - begin);
        } else if (c == '{' || c == '[') {
            nests.push_back({.isList = c == '['});
        } else if (c == '}' || c == ']') {
            nests.pop_back();
        } else if (c == ',') {
            ++nests.back().index;
        } else if (c == ':') {
            Nest& nest = nests.back();
            nest.key = QJsonDocument::fromJson('[' + string.toByteArray() + ']')[0].toString();
            if (nest.keys.contains(nest.key))
                faults.push_back(
                    {siteOf(nests),
                     Phrase::tr(
                         "It is given a second time on line %1, and only the last value would count.")
                         .with(lineAt(text_, at))});
            nest.keys.insert(nest.key);
        }
    }
    return faults;
}

} // namespace hanoi::lesson

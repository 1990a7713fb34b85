#include "check/source/source_text.h"

#include "text/numbers.h"

#include <QRegularExpression>

namespace hanoi::check {
namespace {

Phrase seemsToBe(const Phrase& kind) {
    return Phrase::tr(
               "This seems to be %1, not a move list. Save what the program prints as plain text.")
        .with(kind);
}

// A crash for want of input comes after the work is done.
std::optional<Phrase> sniffCrash(const QString& text) {
    static const QRegularExpression crash(
        R"((?m)^(?!.*(EOFError|NoSuchElement))(Exception in thread|[\w.]+Error:|.*(Segmentation fault|段错误|1073741571|3221225725)).*)");
    static const QRegularExpression place(R"((?s)(?|^.*", line (\d+)|\.(?:java|js):(\d+)))");
    const QString error = crash.match(text).captured();
    if (error.isEmpty())
        return std::nullopt;
    if (error.contains(
            QRegularExpression("Recursion|StackOverflow|call stack|1073741571|3221225725")))
        return Phrase::tr(
            "The program crashed because its recursion never stops. Check its base case.");
    const QString line = place.match(text).captured(1);
    return (line.isEmpty() ? Phrase::tr("The program crashed: %1")
                           : Phrase::tr("The program crashed at line %2 of its code: %1"))
        .with(quoted(error), line);
}

} // namespace

std::optional<Phrase> sniffFormat(const QByteArray& bytes) {
    // A text could begin with a short mark too, so a zero byte must follow those.
    const auto begins = [head = QString::fromLatin1(bytes.left(64))](const QString& marks) {
        return head.contains(QRegularExpression("(?s)^(" + marks + ')'));
    };
    if (begins(R"(\x89PNG|\xff\xd8\xff|GIF8[79]a|(BM|II\*|.{8}WEBP).*\0|\0...ftyp)"))
        return seemsToBe(Phrase::tr("a picture"));
    if (begins("%PDF"))
        return seemsToBe(Phrase::tr("a PDF document"));
    if (begins(R"(\xd0\xcf\x11\xe0|{\\rtf)") ||
        (begins("PK\3\4") && (bytes.contains("word/") || bytes.contains("[Content_Types]"))))
        return seemsToBe(Phrase::tr("a Word or other Office document"));
    if (begins(R"(PK\x03\x04|Rar!|7z\xbc\xaf|\x1f\x8b)"))
        return seemsToBe(Phrase::tr("a compressed archive"));
    return std::nullopt;
}

std::optional<Phrase> sniffText(const SourceText& text) {
    static const QRegularExpression code(
        R"(^\s*(#\s*include\b|using namespace |import \w|def \w+\s*\(|(public|private|static) \w)"
        R"(|(void|int|function|func|fn) \w+\s*\(|(if|for|while)\s*\(.*\)|if .*:\s*$|else\s*[:{]?\s*$))"
        R"(|\b(printf|println|print|scanf|WriteLine|console\.log)\s*\(|\bcout\s*<<)");
    // A crash may be told at either end of the output.
    constexpr qsizetype kBytesSampled = 1 << 17;
    const QByteArray& all = text.all();
    const QString head = all.left(kBytesSampled);
    if (auto crash = sniffCrash(head + '\n' + all.right(kBytesSampled)))
        return crash;
    if (head.contains(QRegularExpression(R"((?i)^\s*<(!doctype|html|\?xml))")))
        return seemsToBe(Phrase::tr("a web page or XML"));
    const QString opening =
        head.left(kBytesSampled / 16).section("Traceback (most", 0, 0).trimmed();
    if (head.trimmed().isEmpty() && all.size() <= kBytesSampled)
        return Phrase::tr("The file is empty.");
    if (opening.split(u'\n').filter(code).size() >= (opening.contains(u'\n') ? 2 : 1))
        return seemsToBe(Phrase::tr("source code"));
    return std::nullopt;
}

} // namespace hanoi::check

#include "cli/output.h"

#include "options/console.h"
#include "text/outside_text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QOperatingSystemVersion>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace hanoi::cli {

Output::Output(Language language) : language_(language) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

bool Output::line(const Phrase& text) {
    return write(printable(text.brief(language_)).toStdString() + '\n');
}

bool Output::line(const QJsonObject& object) {
    // PowerShell reads a pipe in the console's code page, whichever that is, and ASCII survives it.
    constexpr bool kOnlyAscii =
        QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    // Qt escapes only the controls below a space.
    QString json;
    for (const QChar letter : QString(QJsonDocument(object).toJson(QJsonDocument::Compact))) {
        if (isUnprintable(letter) || (kOnlyAscii && letter > u'~'))
            json += QString::asprintf("\\u%04x", letter.unicode());
        else
            json += letter;
    }
    return write(json.toStdString() + '\n');
}

bool Output::flush() {
    if (error_ == 0 && !writeText(stdout, buffer_))
        error_ = errno != 0 ? errno : EIO;
    buffer_.clear();
    return error_ == 0;
}

std::optional<QString> Output::failure() const {
    if (error_ == 0 || isClosedPipe(error_))
        return std::nullopt;
    return QString::fromLocal8Bit(std::generic_category().message(error_).c_str());
}

} // namespace hanoi::cli

#pragma once

#include "text/phrase.h"

#include <QTranslator>

namespace hanoi {

// Answers qsTr in QML. In both languages at once every string is doubled: as a label, unless its
// disambiguation is "title" or "prose".
class Translator : public QTranslator {
public:
    void setLanguage(Language language) { language_ = language; }

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int n) const override;
    bool isEmpty() const override { return false; }

private:
    Language language_ = Language::English;
};

} // namespace hanoi

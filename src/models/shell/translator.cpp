#include "models/shell/translator.h"

namespace hanoi {

QString Translator::translate(const char* context, const char* source, const char* disambiguation,
                              int n) const {
    const Phrase phrase = Phrase::lookUp(context, source, disambiguation, n);
    if (qstrcmp(disambiguation, "title") == 0)
        return phrase.title(language_);
    return qstrcmp(disambiguation, "prose") == 0 ? phrase.prose(language_)
                                                 : phrase.label(language_);
}

} // namespace hanoi

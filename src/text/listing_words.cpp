#include "text/listing.h"

#include <map>

namespace hanoi {

Phrase wordsOf(std::string_view name) {
    static const std::map<std::string_view, Phrase> words{
        {"classic", Phrase::tr("To move n discs from source to target: @hanoi\n"
                               "    if n is 1, just move it and return @base\n"
                               "    move n − 1 discs from source to spare @clear\n"
                               "    move disc n from source to target @move\n"
                               "    move n − 1 discs from spare to target @rebuild")},
    };
    const auto found = words.find(name);
    return found == words.end() ? Phrase() : found->second;
}

} // namespace hanoi

#include "check/saved_class.h"
#include "saving/attempt_format.h"
#include "saving/saved_blanks.h"

#include <QJsonDocument>
#include <cstdlib>

using namespace hanoi;

namespace {

// Whatever is read must read the same once it has been written again.
template <class Read> void tryReader(const QJsonObject& content, Read read) {
    if (const auto first = read(content)) {
        const auto second = read(jsonOf(*first));
        if (!second || jsonOf(*second) != jsonOf(*first))
            std::abort();
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const QJsonObject content = QJsonDocument::fromJson(bytes)["content"].toObject();
    tryReader(content, blanksIn);
    tryReader(content, check::classIn);
    tryReader(content, problemIn);
    return 0;
}

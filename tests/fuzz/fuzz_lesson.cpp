#include "lesson/editing/draft.h"
#include "lesson/editing/proof.h"
#include "lesson/loader.h"

#include <cstdlib>

using namespace hanoi;
using namespace hanoi::lesson;

namespace {

// What the window relies on without checking.
bool isSound(const Page& page) {
    const auto boards = std::ranges::count(page.panes, PaneKind::Board, &Pane::kind);
    return !page.beats.empty() && std::ranges::all_of(page.beats, [&](const Beat& beat) {
        return std::ssize(beat.moment.cursors) == boards &&
               (beat.question ? page.questions.at(*beat.question).right().right : !beat.answered);
    });
}

// The editor takes what it can of any file: it shows each page, saves what reads back the same, and
// can always leave a fault out.
bool canBeEdited(const Document& document, bool isSoundLesson) {
    const auto draft = Draft::of(document);
    if (!draft)
        return !draft.error().isEmpty();
    const QJsonObject& content = draft->content();
    for (int page = 1; page <= draft->pageCount(); ++page) {
        if (!isSound(proofOf(content, page).page))
            return false;
    }
    const auto saved = Document::read(Document(content).text());
    if (!saved || (isSoundLesson && saved->content() != content))
        return false;
    return std::ranges::all_of(faultsIn(content), [&](const Fault& fault) {
        return !flawOf(content, fault).words.isEmpty() && mended(content, fault.site) != content;
    });
}

} // namespace

// The input is the whole file, so any lesson is a seed.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto read = readLesson(bytes);
    if (read ? !std::ranges::all_of(read->pages, isSound) : read.error().isEmpty())
        std::abort();
    if (const auto document = Document::read(bytes);
        document && !canBeEdited(*document, static_cast<bool>(read)))
        std::abort();
    return 0;
}

#include "models/modes/check/typed_list.h"

#include "text/numbers.h"

namespace hanoi {

TypedList::TypedList(const Preferences& preferences, RecentWork& recent)
    : ViewModel(preferences), inHand_(recent, [this] { return work(); }) {}

void TypedList::edit(const QString& text) {
    if (text == text_)
        return;
    inHand_.noteEdit(text_, text);
    isOwn_ = true;
    isChecked_ = false;
    set(text_, text);
}

void TypedList::replace(const QString& text, bool isOwn) {
    if (text != text_)
        inHand_.makeWay();
    isOwn_ = isOwn || (isOwn_ && text == text_);
    isChecked_ = false;
    inHand_.noteChange();
    set(text_, text);
}

void TypedList::markChecked() {
    isChecked_ = true;
    inHand_.noteChange();
}

std::optional<Work> TypedList::work() const {
    if (!isOwn_ || text_.trimmed().isEmpty())
        return std::nullopt;
    return Work{"check",
                Phrase::tr("Your list: %1").with(quoted(text_.simplified())),
                {{"text", text_}},
                !isChecked_};
}

} // namespace hanoi

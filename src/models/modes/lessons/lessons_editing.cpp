#include "lesson/capacity.h"
#include "lesson/loader.h"
#include "models/modes/lessons/lessons_mode.h"

namespace hanoi {
namespace {

Phrase titleOfCopy(const Phrase& title, int number) {
    const Phrase pattern = number == 1 ? Phrase::tr("%1 (my copy)") : Phrase::tr("%1 (my copy %2)");
    const auto fitted = [&](Language language) {
        const qsizetype room = lesson::kLongestTitle - pattern.brief(language).size();
        return title.brief(language).left(room);
    };
    return pattern.with(Phrase(fitted(Language::English), fitted(Language::Chinese)), number);
}

} // namespace

LessonEditor* LessonsMode::editor() {
    if (editor_)
        return editor_.get();
    editor_ = std::make_unique<LessonEditor>(preferences(), recent_, notices_.complaint(), [this] {
        shelf_.reread();
        ShelfModel::Synopses others = shelf_.all();
        std::erase_if(others,
                      [this](const lesson::Synopsis& each) { return each.name == file_.path(); });
        return others;
    });
    QQmlEngine::setObjectOwnership(editor_.get(), QQmlEngine::CppOwnership);
    follow(*editor_, &ViewModel::updated);
    connect(editor_.get(), &LessonEditor::pageChanged, this, &LessonsMode::keepEditedPlace);
    connect(editor_.get(), &LessonEditor::draftChanged, this, [this]() {
        file_.save(editor_->draft().content());
        if (!std::exchange(edited_->isHers, true))
            keepEditedPlace();
    });
    return editor_.get();
}

void LessonsMode::keepEditedPlace() {
    if (!edited_ || !edited_->isHers)
        return;
    lesson::Bookmark mark = edited_->mark;
    mark.editedPage = editor_->page();
    places_.keep(file_.path(), mark);
}

void LessonsMode::beginEditing(lesson::Draft draft, Edited edited) {
    open_.clear();
    player_.clear();
    edited.mark.editedPage = 0;
    editor()->begin(std::move(draft));
    edited_ = std::move(edited);
    keepEditedPlace();
    update();
    navigator_.open("lessons");
}

void LessonsMode::edit(const QString& name, std::optional<int> page) {
    if (!leaveEditor())
        return;
    const auto read = name == open_ && unkept_ ? *unkept_ : lesson::Draft::load(name);
    if (!read) {
        refuseToOpen(name, read.error());
        return;
    }
    lesson::Draft draft = *read;
    const bool isHers = own_.isEditedInPlace(name);
    if (isHers && !file_.take(name)) {
        notices_.notify(Phrase::tr("This lesson is being edited in another window."));
        return;
    }
    if (!isHers) {
        const bool isBuiltIn = lesson::builtInIds().contains(name);
        const int number = file_.takeCopy(isBuiltIn ? name : "lesson");
        draft.beginAs(titleOfCopy(lesson::wordsOf(draft.content()["title"]), number),
                      !isBuiltIn        ? QString()
                      : name == "rules" ? "legend"
                                        : name);
    }
    const lesson::Bookmark mark = places_.of(name);
    if (name == open_ && !page)
        draft.look({draft.numberOfPage(player_.page().id),
                    player_.page().beats[player_.place().beat].step});
    else
        draft.look({page.value_or(mark.editedPage > 0 ? mark.editedPage
                                                      : draft.numberOfPage(mark.pageId))});
    beginEditing(std::move(draft), {name, mark, isHers});
}

void LessonsMode::newLesson() {
    if (!leaveEditor())
        return;
    const int number = file_.takeCopy("new");
    beginEditing(lesson::Draft::blank(number == 1 ? Phrase::tr("My lesson")
                                                  : Phrase::tr("My lesson %1").with(number)),
                 {});
}

bool LessonsMode::leaveEditor() {
    if (!edited_)
        return true;
    editor_->rest();
    // She is held back once, so that she can save it elsewhere.
    if (const Phrase failure = file_.flush();
        !failure.isEmpty() && !std::exchange(edited_->wasHeldBack, true)) {
        notices_.notify(failure);
        return false;
    }
    if (edited_->isHers)
        places_.keep(file_.path(), edited_->mark);
    file_.release();
    edited_.reset();
    shelf_.reread();
    return true;
}

void LessonsMode::finishEditing(bool toTeach) {
    editor_->rest();
    const lesson::Draft& draft = editor_->draft();
    const lesson::Compiled compiled = compile(lesson::Document(draft.content()));
    if (!compiled.lesson) {
        editor_->showFlaw(flawOf(draft.content(), compiled.faults.front()));
        notices_.notify(Phrase::tr("The lesson cannot be taught until this is put right."));
        return;
    }
    const Edited edited = *edited_;
    if (!leaveEditor())
        return;
    notices_.dismiss();
    if (!edited.isHers && edited.origin.isEmpty()) {
        update();
        return;
    }
    lesson::Bookmark mark = edited.mark;
    mark.place = {};
    if (edited.isHers) {
        teach(file_.path(), *compiled.lesson, mark);
        // Without a file, or with one that could not be written, it is edited again from here.
        if (!own_.isKept() || edited.wasHeldBack)
            unkept_ = draft;
    } else {
        openLesson(edited.origin);
    }
    if (toTeach) {
        player_.startAfresh();
        navigator_.present();
        return;
    }
    goToPageOf(draft);
    if (const auto& flaws = editor_->flaws(); !flaws.empty())
        notices_.notify(
            Phrase::tr("Page %1: %2", "a flaw").with(flaws.front().site.page, flaws.front().words));
}

// The page in its focus or, if that is skipped, the nearest before it.
void LessonsMode::goToPageOf(const lesson::Draft& draft) {
    const std::vector<lesson::Page>& pages = player_.lesson().pages;
    const auto reached = std::ranges::count_if(pages, [&](const lesson::Page& page) {
        return draft.numberOfPage(page.id) <= draft.focus().page;
    });
    player_.goToPage(static_cast<int>(reached) - 1);
}

void LessonsMode::dropOnEditor(const QUrl& url) {
    if (lesson::isNamedAsLesson(url.toLocalFile()))
        openUrl(url);
    else
        editor()->openPicture(url, LessonEditor::Fitting);
}

} // namespace hanoi

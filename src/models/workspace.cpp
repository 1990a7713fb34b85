#include "models/workspace.h"

#include "models/build/build_model.h"
#include "models/check/check_model.h"
#include "models/compare/comparison.h"
#include "models/duel/duel_model.h"
#include "models/lessons/lessons_model.h"
#include "models/rings/guide_model.h"
#include "models/saving/saved_work.h"
#include "models/setup/editor_model.h"
#include "models/setup/setup_model.h"

#include <QCoreApplication>
#include <QDir>

namespace hanoi {

Workspace::Workspace(Storage storage) : storage_(std::move(storage)) {
    if (!storage_.settingsFolder.isEmpty())
        preferences_.load(storage_.settingsFolder + "/settings.ini", !storage_.readOnly);
    setup_ = std::make_unique<SetupModel>(session_, preferences_);
    editor_ = std::make_unique<EditorModel>(session_, preferences_);
    comparison_ = std::make_unique<Comparison>(session_, preferences_);
    guide_ = std::make_unique<GuideModel>(session_, preferences_);
    desk_ = std::make_unique<Desk>(session_, preferences_);
    savedWork_ = std::make_unique<SavedWork>(*this);
    translator_.setLanguage(preferences_.language());
    QCoreApplication::installTranslator(&translator_);
    connect(&goodNews_, &QTimer::timeout, this, &Workspace::dismissNotice);
    connect(&session_, &Session::changed, this, &Workspace::followSession);
    connect(&preferences_, &Preferences::changed, this, &Workspace::followPreferences);
    connect(&preferences_, &Preferences::storingFailed, this, [this](const QString& file) {
        notify(Phrase::tr(
                   "Your choices cannot be saved to %1, so they last only until the window closes.")
                   .with(QDir::toNativeSeparators(file)));
    });
}

Workspace::~Workspace() = default;

template <class Mode> Mode* Workspace::made(std::unique_ptr<Mode>& mode) {
    if (!mode)
        mode = std::make_unique<Mode>(*this);
    return mode.get();
}

LessonsModel* Workspace::lessons() {
    return made(lessons_);
}

BuildModel* Workspace::build() {
    return made(build_);
}

CheckModel* Workspace::check() {
    return made(check_);
}

DuelModel* Workspace::duel() {
    return made(duel_);
}

void Workspace::open(const QString& path) {
    dismissNotice();
    if (path.endsWith(".hanoi", Qt::CaseInsensitive) && page_ != Check)
        savedWork()->openFile(path);
    else if (path.endsWith(".json", Qt::CaseInsensitive) ||
             path.endsWith(".lesson", Qt::CaseInsensitive))
        lessons()->openFile(path);
    else
        check()->openPath(path);
}

bool Workspace::offers(Page page) const {
    if (page == Compare)
        return setup_->hasMethods();
    return page != Guide || session_.problem().puzzle().board->formsLine;
}

void Workspace::setPage(Page page) {
    if (page == page_ || !offers(page))
        return;
    // The guide starts from what the student was playing, so it opens before the activity changes.
    enter(page);
    session_.setActivity(page == Play ? Activity::Play : Activity::Watch);
}

void Workspace::enter(Page page) {
    page_ = page;
    comparison_->setOpen(page == Compare);
    guide_->setOpen(page == Guide);
    followPreferences();
    emit pageChanged();
}

void Workspace::followSession() {
    const bool playing = session_.activity() == Activity::Play;
    if (!offers(page_) || playing != (page_ == Play))
        enter(playing ? Play : Watch);
}

void Workspace::followPreferences() {
    desk_->setPace(page_ == Guide ? preferences_.guideSeconds * 1000 : 0);
    if (translator_.chosenLanguage() == preferences_.language())
        return;
    translator_.setLanguage(preferences_.language());
    emit languageChanged();
    emit noticeChanged();
}

void Workspace::notify(const Phrase& notice) {
    goodNews_.stop();
    notice_ = notice;
    emit noticeChanged();
}

void Workspace::confirm(const Phrase& news) {
    constexpr int kReadingTime = 5000;
    notice_ = news;
    goodNews_.start(kReadingTime);
    emit noticeChanged();
}

} // namespace hanoi

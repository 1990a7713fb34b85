#include "models/workspace.h"

#include <QCoreApplication>
#include <QDir>

namespace hanoi {

Workspace::Workspace()
    : setup_(session_, preferences_), editor_(session_, preferences_),
      comparison_(session_, preferences_), guide_(session_, preferences_),
      desk_(session_, preferences_) {
    translator_.setLanguage(preferences_.language());
    QCoreApplication::installTranslator(&translator_);
    connect(&session_, &Session::changed, this, &Workspace::followSession);
    connect(&preferences_, &Preferences::changed, this, &Workspace::followPreferences);
    connect(&preferences_, &Preferences::storingFailed, this, [this](const QString& file) {
        notify(Phrase::tr(
                   "Your choices cannot be saved to %1, so they last only until the window closes.")
                   .with(QDir::toNativeSeparators(file)));
    });
}

bool Workspace::offers(Page page) const {
    if (page == Compare)
        return setup_.hasMethods();
    return page != Guide || session_.problem().puzzle().board == BoardKind::Rings;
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
    comparison_.setOpen(page == Compare);
    guide_.setOpen(page == Guide);
    followPreferences();
    emit pageChanged();
}

void Workspace::followSession() {
    const bool playing = session_.activity() == Activity::Play;
    if (!offers(page_) || playing != (page_ == Play))
        enter(playing ? Play : Watch);
}

void Workspace::followPreferences() {
    desk_.setPace(page_ == Guide ? preferences_.guideSeconds * 1000 : 0);
    if (translator_.chosenLanguage() == preferences_.language())
        return;
    translator_.setLanguage(preferences_.language());
    emit languageChanged();
    emit noticeChanged();
}

void Workspace::notify(const Phrase& notice) {
    notice_ = notice;
    emit noticeChanged();
}

} // namespace hanoi

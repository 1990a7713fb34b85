#include "models/shell/workspace.h"

#include <QCoreApplication>
#include <QDir>

namespace hanoi {

Workspace::Workspace(std::unique_ptr<Preferences> choices, Storage storage)
    : ViewModel(*choices), choices_(std::move(choices)), storage_(std::move(storage)),
      notices_(*choices_), recentWork_(storage_.readOnly ? QString() : storage_.dataFolder),
      session_(notices_.complaint()), setup_(*choices_, session_),
      modes_({*choices_, session_, setup_, recentWork_, notices_, modes_, storage_}),
      actions_(*this), editor_(*choices_, session_), exporter_(*choices_, session_, modes_),
      attemptFiles_(*choices_, session_.game(), notices_),
      recent_(*choices_, recentWork_, modes_, notices_),
      more_(*choices_,
            [this] {
                std::vector<UserAction*> all = modes_.current()->actions()->all();
                all.insert(all.end(), actions_.all().begin(), actions_.all().end());
                return all;
            }),
      modeKeys_(*choices_, [this] { return modes_.current()->actions(); }),
      windowKeys_(*choices_, [this] { return &actions_; }) {
    if (!storage_.settingsFolder.isEmpty())
        choices_->load(storage_.settingsFolder + "/settings.ini", !storage_.readOnly);
    translator_.setLanguage(language());
    QCoreApplication::installTranslator(&translator_);
    connect(choices_.get(), &Preferences::wordingChanged, this, [this] {
        translator_.setLanguage(language());
        emit translatorChanged();
    });
    connect(choices_.get(), &Preferences::storingFailed, this, [this](const QString& file) {
        notices_.notify(
            Phrase::tr(
                "Your choices cannot be saved to %1, so they last only until the window closes.")
                .with(QDir::toNativeSeparators(file)));
    });
    connect(&exporter_, &ExportModel::failedUnseen, &notices_, &Notices::notify);
    connect(&modes_, &Modes::presentingAsked, this, [this] { setPresenting(true); });
    addPresentingActions();
    addMenuActions();
    for (ViewModel* part : std::initializer_list<ViewModel*>{&notices_, &setup_, &modes_, &actions_,
                                                             &attemptFiles_, &recent_})
        include(*part);
    follow(modes_, &ViewModel::updated);
    follow(session_, &Session::problemChanged);
    follow(session_.game(), &Game::arrived);
    for (ViewModel* sheet : std::initializer_list<ViewModel*>{&more_, &modeKeys_, &windowKeys_})
        connect(this, &ViewModel::updated, sheet, &ViewModel::update);
    addViewer();
}

void Workspace::addPresentingActions() {
    actions_.add({.id = "present",
                  .title = Phrase::tr("Present"),
                  .glyph = "present",
                  .keys = "F5",
                  .run = [this] { setPresenting(true); },
                  .offered = [this] { return !presenting_; },
                  .menu = Menu::Window});
    actions_.add({.id = "leave",
                  .title = Phrase::tr("Leave full screen"),
                  .glyph = "leave",
                  .meaning = Phrase::tr("leave"),
                  .keysWhilePresenting = "Esc",
                  .run = [this] { setPresenting(false); },
                  .offered = [this] { return presenting_; },
                  .menu = Menu::Window});
    actions_.add({.id = "fullScreen",
                  .title = Phrase::tr("present, or leave"),
                  .keys = "F11",
                  .run = [this] { setPresenting(!presenting_); }});
    actions_.add({.id = "blankScreen",
                  .title = Phrase::tr("blank the screen"),
                  .keysWhilePresenting = "B; .",
                  .run = [this] { setBlanked(true); }});
}

void Workspace::addMenuActions() {
    const auto dialog = [this](const QString& id) { return [this, id] { emit dialogAsked(id); }; };
    const ChoiceRows choiceRows(actions_, *choices_);
    choiceRows.addLanguages();
    choiceRows.addThemes();
    choiceRows.addSwitches({"reducedMotion"});
    actions_.add({.id = "menu",
                  .title = Phrase::tr("Modes and puzzles"),
                  .glyph = "menu",
                  .glyphAlone = true,
                  .run = dialog("menu")});
    actions_.add({.id = "more",
                  .title = Phrase::tr("More"),
                  .glyph = "more",
                  .glyphAlone = true,
                  .run = dialog("more")});
    actions_.add({.id = "edit", .title = Phrase::tr("Start and goal…"), .run = dialog("edit")});
    actions_.add({.id = "smaller",
                  .title = Phrase::tr("One size down"),
                  .glyph = "minus",
                  .glyphAlone = true,
                  .run = [this] { setup_.grow(-1); },
                  .enabled = [this] { return setup_.size() > 0; }});
    actions_.add({.id = "size", .title = {}, .run = dialog("size"), .label = [this] {
                      return Phrase(setup_.size());
                  }});
    actions_.add({.id = "larger",
                  .title = Phrase::tr("One size up", "the plus button"),
                  .glyph = "plus",
                  .glyphAlone = true,
                  .run = [this] { setup_.grow(1); },
                  .enabled = [this] { return setup_.size() < kMaxSize; }});
    actions_.add({.id = "language",
                  .title = Phrase::tr("Language"),
                  .meaning = Phrase::tr("change the language"),
                  .keys = "Ctrl+L",
                  .run = [this] { choices_->nextLanguage(); }});
    actions_.add({.id = "recent",
                  .title = Phrase::tr("Recent work"),
                  .glyph = "clock",
                  .keys = "Ctrl+R",
                  .run = dialog("recent"),
                  .menu = Menu::Window});
    actions_.add({.id = "files",
                  .title = Phrase::tr("Print and save"),
                  .glyph = "print",
                  .run = dialog("files"),
                  .offered = [this] { return modes_.showsSession(); },
                  .menu = Menu::Window});
    actions_.add({.id = "saveAttempt",
                  .title = Phrase::tr("Save my moves…"),
                  .run = dialog("saveAttempt"),
                  .enabled = [this] { return session_.game().attempt().movesRecorded() > 0; }});
    actions_.add({.id = "openAttempt",
                  .title = Phrase::tr("Open saved moves…"),
                  .run = dialog("openAttempt")});
    // The control that has the focus answers these two itself.
    actions_.add(
        {.id = "tab", .title = Phrase::tr("the next control"), .keyRange = QString("Tab")});
    actions_.add({.id = "treeKeys",
                  .title = Phrase::tr("in the tree: pick a call, go to it"),
                  .keyRange = QString("← →, Enter")});
    actions_.add({.id = "shortcuts",
                  .title = Phrase::tr("Keyboard…"),
                  .meaning = Phrase::tr("this sheet"),
                  .keys = "F1",
                  .run = dialog("shortcuts"),
                  .menu = Menu::Window});
}

void Workspace::open(const QString& path) {
    notices_.dismiss();
    modes_.openFile(path);
}

bool Workspace::press(int key, int modifiers, const QString& text, bool isAutoRepeat) {
    if (blanked_) {
        setBlanked(isAutoRepeat);
        return true;
    }
    const KeyPress press{QKeyCombination::fromCombined(key | modifiers), text, isAutoRepeat,
                         presenting_};
    // Ctrl+L is the window's, though L is a mode's.
    Actions& ofMode = *modes_.current()->actions();
    return ofMode.press(press, true) || actions_.press(press, true) || ofMode.press(press, false) ||
           actions_.press(press, false);
}

} // namespace hanoi

#include "lesson/loader.h"
#include "models/modes/lessons/lessons_mode.h"

namespace hanoi {

void LessonsMode::addShelfActions() {
    const auto atShelf = [this] { return this->atShelf(); };
    actions()->add({.id = "nextCover",
                    .title = Phrase::tr("the next lesson"),
                    .keys = kOnKeys,
                    .repeats = true,
                    .run = [this] { shelf_.point(1); },
                    .offered = atShelf});
    actions()->add({.id = "earlierCover",
                    .title = Phrase::tr("the lesson before"),
                    .keys = kBackKeys,
                    .repeats = true,
                    .run = [this] { shelf_.point(-1); },
                    .offered = atShelf});
    actions()->add({.id = "openCover",
                    .title = Phrase::tr("open that lesson"),
                    .keys = QString(kEnterKeys) + "; Space",
                    .run = [this] { resume(shelf_.pointed()); },
                    .enabled = [this] { return !shelf_.pointed().isEmpty(); },
                    .offered = atShelf});
    actions()->add({.id = "openLessonFile",
                    .title = Phrase::tr("Open a lesson file…"),
                    .keys = "Ctrl+O",
                    .offered = atShelf});
    // A remote's one other key.
    actions()->add({.id = "teachCover",
                    .title = Phrase::tr("open that lesson, and present it"),
                    .keys = "F5",
                    .run =
                        [this] {
                            openLesson(shelf_.pointed());
                            navigator_.present();
                        },
                    .offered = [this] { return this->atShelf() && !shelf_.pointed().isEmpty(); }});
}

void LessonsMode::addPageActions() {
    const auto atPage = [this] { return isOpen(); };
    actions()->add({.id = "lessonNext",
                    .title = Phrase::tr("go on"),
                    .glyph = "on",
                    .keys = QString(kOnKeys) + "; Space",
                    .repeats = true,
                    .run = [this] { player_.next(); },
                    .offered = [this] { return isOpen() && !player_.atEnd(); },
                    .label =
                        [this] {
                            return player_.isAsking()    ? Phrase::tr("Show answer")
                                   : player_.atPageEnd() ? Phrase::tr("Next page")
                                                         : Phrase::tr("Go on");
                        }});
    actions()->add({.id = "lessonBack",
                    .title = Phrase::tr("Back", "in a lesson"),
                    .glyph = "back",
                    .glyphAlone = true,
                    .meaning = Phrase::tr("go back"),
                    .keys = QString(kBackKeys) + "; Shift+Space",
                    .repeats = true,
                    .run = [this] { goBack(); },
                    .enabled = [this] { return !player_.atStart() || ledFrom_; },
                    .offered = atPage});
    // It does not repeat, so a key that is held down stops at the last page.
    actions()->add({.id = "lessonFinish",
                    .title = Phrase::tr("Finish"),
                    .glyph = "tick",
                    .keys = QString(kOnKeys) + "; Space",
                    .run = [this] { finish(); },
                    .offered = [this] { return isOpen() && player_.atEnd(); },
                    .label =
                        [this] {
                            return player_.lesson().next.isEmpty() ? Phrase::tr("Finish")
                                                                   : Phrase::tr("Next lesson");
                        }});
    actions()->add({.id = "lessonAfresh",
                    .title = Phrase::tr("Start afresh"),
                    .glyph = "restart",
                    .keys = "Ctrl+Home",
                    .run = [this] { player_.startAfresh(); },
                    .offered = atPage,
                    .menu = Menu::Page});
    actions()->add({.id = "notes",
                    .title = Phrase::tr("Note"),
                    .keys = "N",
                    .enabled = [this] { return !player_.page().note.isEmpty(); },
                    .offered = atPage,
                    .menu = Menu::Page});
    actions()->add(
        {.id = "overview", .title = Phrase::tr("Pages"), .keys = "O", .offered = atPage});
    actions()->add({.id = "typeAnswer",
                    .title = Phrase::tr("Type the answer", "title"),
                    .keys = kEnterKeys,
                    .offered = [this] { return isOpen() && player_.wantsNumber(); }});
    actions()->add(
        {.id = "choiceKeys",
         .title = Phrase::tr("choose an answer"),
         .offered = [this] { return isOpen() && player_.isAsking() && !player_.wantsNumber(); },
         .takes =
             [this](const KeyPress& press) {
                 const int choice = press.keys.key() - Qt::Key_1;
                 player_.choose(choice);
                 return choice >= 0 && choice < 4;
             },
         .keyRange = QString("1–4")});
    // They go to the first board that is still being played.
    actions()->add({.id = "boardKeys",
                    .title = Phrase::tr("play the board; undo"),
                    .offered =
                        [this] {
                            return isOpen() && std::ranges::any_of(player_.stage().boards(),
                                                                   &BoardPaneModel::isPlayable);
                        },
                    .takes =
                        [this](const KeyPress& press) {
                            return std::ranges::any_of(
                                player_.stage().boards(),
                                [&](BoardPaneModel* board) { return board->press(press); });
                        },
                    .keyRange = QString("A–H, 1–9; Z")});
}

void LessonsMode::addEditorActions() {
    const auto editing = [this] { return isEditing(); };
    const auto add = [&](ActionRow row) {
        row.offered = editing;
        actions()->add(std::move(row));
    };
    actions()->add({.id = "editLesson",
                    .title = Phrase::tr("Edit"),
                    .glyph = "edit",
                    .keys = "Ctrl+E",
                    .run = [this] { edit(QString(open_)); },
                    .offered = [this] { return isOpen(); },
                    .menu = Menu::Page});
    add({.id = "editorDone",
         .title = Phrase::tr("Done", "editing"),
         .glyph = "tick",
         .keys = "Ctrl+E",
         .run = [this] { finishEditing(false); }});
    add({.id = "editorTeach",
         .title = Phrase::tr("Teach from the start"),
         .glyph = "play",
         .keys = "F5",
         .run = [this] { finishEditing(true); },
         .menu = Menu::Page});
    add({.id = "editorOn",
         .title = Phrase::tr("the next sentence or page"),
         .glyph = "on",
         .glyphAlone = true,
         .keys = kOnKeys,
         .repeats = true,
         .run = [this] { editor_->turn(1); },
         .enabled = [this] { return editor_->canTurn(1); }});
    add({.id = "editorBack",
         .title = Phrase::tr("the sentence or page before"),
         .glyph = "back",
         .glyphAlone = true,
         .keys = "Left; Up; PgUp",
         .repeats = true,
         .run = [this] { editor_->turn(-1); },
         .enabled = [this] { return editor_->canTurn(-1); }});
    add({.id = "editorRedo",
         .title = Phrase::tr("Redo"),
         .glyph = "redo",
         .glyphAlone = true,
         .keys = "Ctrl+Y; Ctrl+Shift+Z",
         .run = [this] { editor_->redo(); },
         .enabled = [this] { return editor_->draft().canRedo(); }});
    add({.id = "editorUndo",
         .title = Phrase::tr("Undo"),
         .glyph = "undo",
         .glyphAlone = true,
         .keys = "Ctrl+Z",
         .run = [this] { editor_->undo(); },
         .enabled = [this] { return editor_->draft().canUndo(); }});
    add({.id = "editorPages", .title = Phrase::tr("Pages"), .keys = "O", .run = [this] {
             editor_->finishWriting();
         }});
    add({.id = "editorNote", .title = Phrase::tr("Note"), .keys = "N", .run = [this] {
             editor_->write("note");
         }});
    add({.id = "editorAdd",
         .title = Phrase::tr("Add"),
         .glyph = "plus",
         .keys = "Insert",
         .run = [this] { editor_->finishWriting(); }});
    add({.id = "editorPaste",
         .title = Phrase::tr("Paste a picture"),
         .keys = "Ctrl+V",
         .run = [this] { editor_->pastePicture(LessonEditor::Fitting); }});
    add({.id = "aboutLesson",
         .title = Phrase::tr("Title and plan"),
         .glyph = "edit",
         .run = [this] { editor_->writeAboutLesson(); },
         .menu = Menu::Page});
    add({.id = "deletePage",
         .title = Phrase::tr("Delete this page"),
         .glyph = "bin",
         .run = [this] { editor_->removePage(editor_->page()); },
         .enabled = [this] { return editor_->draft().pageCount() > 1; },
         .menu = Menu::Page});
    actions()->add(
        {.id = "saveLessonFile",
         .title = Phrase::tr("Save as a file…"),
         .glyph = "folder",
         .keys = "Ctrl+S",
         .offered =
             [this] { return isEditing() || (isOpen() && !lesson::builtInIds().contains(open_)); },
         .menu = Menu::Page});
}

void LessonsMode::addWayOutActions() {
    using enum lesson::Link;
    const auto atPage = [this] { return isOpen(); };
    const auto atPuzzle = [this] { return isOpen() && player_.hasPuzzle(); };
    choiceRows().addCodeForms([this] {
        return isOpen() && player_.hasPane(lesson::PaneKind::Code) && !player_.page().codeForm;
    });
    choiceRows().addSwitches({"showReasons"}, atPuzzle);
    actions()->add({.id = "watchThis",
                    .title = Phrase::tr("Watch this"),
                    .run = [this] { stepOut("watch", true); },
                    .offered = atPuzzle,
                    .menu = Menu::Page});
    actions()->add({.id = "playThis",
                    .title = Phrase::tr("Play this"),
                    .run = [this] { stepOut("play", true); },
                    .offered = atPuzzle,
                    .menu = Menu::Page});
    actions()->add({.id = "lessonLink",
                    .title = {},
                    .glyph = "right",
                    .run =
                        [this] {
                            const lesson::Link link = player_.page().link;
                            if (link == Guide || link == Levels)
                                visit(link == Guide ? "guide" : "levels");
                            else
                                stepOut(link == Build                   ? "build"
                                        : link == Check                 ? "check"
                                        : link == lesson::Link::Program ? "program"
                                                                        : "compare",
                                        link != Build);
                        },
                    .offered = [this] { return player_.page().link != None; },
                    .label = [this] { return player_.link(); }});
    actions()->add({.id = "allLessons",
                    .title = Phrase::tr("All lessons"),
                    .glyph = "back",
                    .run = [this] { close(); },
                    .offered = [this] { return !atShelf(); },
                    .menu = Menu::Page});
    for (const auto& handout : {std::pair{"pupilSheet", Phrase::tr("Save the pupils' sheet…")},
                                {"lessonPlan", Phrase::tr("Save the teacher's plan…")},
                                {"bothPapers", Phrase::tr("Save both papers…")}}) {
        actions()->add(
            {.id = handout.first,
             .title = {},
             .enabled = [this] { return !isPrinting(); },
             .offered = atPage,
             .label = [this,
                       handout] { return isPrinting() ? Phrase::tr("Saving…") : handout.second; },
             .menu = Menu::Page});
    }
}

} // namespace hanoi

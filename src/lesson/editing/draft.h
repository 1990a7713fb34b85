#pragma once

#include "lesson/document.h"

namespace hanoi::lesson {

// Where its author stands in a lesson.
struct Focus {
    int page = 1; // Counted from 1.
    int step = 0; // As in a Beat.

    bool operator==(const Focus&) const = default;
};

// A lesson that is being edited, sound or not, with every state that it can go back to. It is of
// the newest version, it has a page, and every page has an id.
class Draft {
public:
    // It fails if the document is no lesson, is too new, or has no list of pages.
    static Result<Draft, Phrase> of(const Document& document);
    // By a built-in id or a path.
    static Result<Draft, Phrase> load(const QString& name);
    // With a title page.
    static Draft blank(const Phrase& title);

    const QJsonObject& content() const { return now_.content; }
    Focus focus() const { return now_.focus; }
    int pageCount() const;
    QJsonObject page(int number) const;
    QJsonObject page() const { return page(focus().page); }
    bool hasRoomForPage() const;
    // 0 if no page has it.
    int numberOfPage(const QString& id) const;
    // It is no change, and cannot be undone.
    void look(Focus focus);
    // Names a copy, before anything can be undone.
    void beginAs(const Phrase& title, const QString& cover);

    // Each of these is one step to undo, unless it changes nothing. Writing on at the same site
    // joins the step before.
    void write(const Site& site, const QJsonValue& value);
    // What was being written is finished. Lines of the plan that it left empty go.
    void endWriting();
    void setContent(const QJsonObject& content);
    void setPage(const QJsonObject& page);
    // These put it after the page in focus, and turn to it. Each returns why not, or nothing.
    Phrase addPage(const QJsonObject& page);
    Phrase bringPage(const Draft& other, int number);
    // The pane of the page in focus gets this PNG or JPEG. It may be the pane after the last, and
    // with no pane at all a page is added for it.
    Phrase putImage(const QByteArray& bytes, const QString& pane);
    void copyPage(int number);
    // The last page stays.
    void removePage(int number);
    void movePage(int number, int to);
    void setSkipped(int number, bool skipped);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    // Each turns to where the change was made.
    void undo();
    void redo();

private:
    struct State {
        QJsonObject content;
        Focus focus = {};
    };
    struct Change {
        State before;
        State after;
    };

    explicit Draft(QJsonObject content) : now_{std::move(content)} {}
    void commit(QJsonObject content, Focus focus, bool joins = false);
    Phrase insertPage(QJsonObject content, QJsonObject page, int after);

    State now_;
    std::vector<Change> past_;
    std::vector<Change> future_;
    std::optional<Site> writing_;
};

} // namespace hanoi::lesson

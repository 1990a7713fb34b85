#include "program/running/process.h"

#ifdef Q_OS_UNIX
#include "program/running/warden.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcessEnvironment>
#include <QThread>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// QProcess cannot serve here: it waits for its child to exec, which a warden never does.
namespace hanoi::program {

// Above the four that the program is given, and closed with this object.
class Descriptor {
public:
    explicit Descriptor(int opened) : number_(fcntl(opened, F_DUPFD_CLOEXEC, 4)) {
        if (opened >= 0)
            close(opened);
    }
    Descriptor(const Command& command, const QString& name, int flags)
        : Descriptor(open(
              QFile::encodeName(name.isEmpty() ? "/dev/null" : QDir(command.folder).filePath(name))
                  .constData(),
              flags, 0600)) {}
    ~Descriptor() {
        if (number_ >= 0)
            close(number_);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    operator int() const { return number_; }

private:
    int number_;
};

namespace {

// As exec takes its arguments and its environment.
class Words {
public:
    explicit Words(const QStringList& words) {
        for (const QString& word : words)
            pointers_.push_back(bytes_.emplace_back(QFile::encodeName(word)).data());
        pointers_.push_back(nullptr);
    }
    char* const* data() const { return pointers_.data(); }

private:
    QByteArrayList bytes_;
    std::vector<char*> pointers_;
};

std::array<int, 2> connectedPair() {
    std::array ends{-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
    return ends;
}

} // namespace

struct Process::Inner {
    Inner(const Command& command, int ourEnd)
        : input(command, command.input, O_RDONLY), talk(ourEnd) {}

    // Takes what has been said, after waiting so long at most for that or for room to speak.
    void listen(int milliseconds, short events = POLLIN) {
        pollfd waiting{talk, events, 0};
        poll(&waiting, 1, milliseconds);
        std::array<char, 16384> block{};
        heard.append(block.data(),
                     std::max<ssize_t>(0, recv(talk, block.data(), block.size(), MSG_DONTWAIT)));
    }

    Descriptor input;
    Descriptor talk;
    QByteArray heard;
    pid_t warden = -1;
    int status = -1;
    QString whyNotStarted;
};

Process::Process(const Command& command) {
    const auto [ours, theirs] = connectedPair();
    inner_ = std::make_unique<Inner>(command, ours);
    const Descriptor talk(theirs);
    const Descriptor output(command, command.output, O_WRONLY | O_CREAT | O_TRUNC);
    const Descriptor errors(command, command.errors, O_WRONLY | O_CREAT | O_TRUNC);
    QProcessEnvironment settings = QProcessEnvironment::systemEnvironment();
    for (const QString& setting : command.environment)
        settings.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    const Words arguments(QStringList{command.program} + command.arguments);
    const Words environment(settings.toStringList());
    const QByteArray folder = QFile::encodeName(command.folder);
    const Launch launch{arguments.data(), environment.data(), folder.constData(),
                        command.converses ? std::array<int, 4>{talk, talk, errors, inner_->input}
                                          : std::array<int, 4>{inner_->input, output, errors, -1},
                        command.megabytes};
    // The warden waits for its signals, and must not run a handler of the window's.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (talk >= 0 && output >= 0 && errors >= 0 && inner_->input >= 0 &&
        access(arguments.data()[0], X_OK) == 0)
        inner_->warden = fork();
    if (inner_->warden == 0)
        becomeWarden(launch);
    if (inner_->warden < 0)
        inner_->whyNotStarted = qt_error_string();
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

Process::~Process() {
    if (inner_->warden > 0)
        kill(inner_->warden, SIGTERM);
    constexpr int kAmpleTime = 5000;
    waitForEnd(kAmpleTime);
}

QString Process::whyNotStarted() const {
    return inner_->whyNotStarted;
}

bool Process::waitForEnd(int milliseconds) {
    constexpr int kMicrosecondsBetweenLooks = 500;
    for (const QDeadlineTimer end(milliseconds); inner_->warden > 0;
         QThread::usleep(kMicrosecondsBetweenLooks)) {
        if (waitpid(inner_->warden, &inner_->status, WNOHANG) != 0)
            inner_->warden = -1;
        if (inner_->warden < 0 || end.hasExpired())
            break;
    }
    return inner_->warden < 0;
}

bool Process::hasSucceeded() const {
    return inner_->status == 0;
}

bool Process::hasReadInput() const {
    return lseek(inner_->input, 0, SEEK_CUR) > 0;
}

void Process::send(const QByteArray& text) {
    constexpr int kPatience = 5000;
    const QDeadlineTimer end(kPatience);
    for (QByteArrayView rest = text; !rest.isEmpty() && !end.hasExpired();) {
        const ssize_t sent =
            ::send(inner_->talk, rest.data(), rest.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent >= 0)
            rest = rest.sliced(sent);
        else if (errno == EAGAIN)
            inner_->listen(static_cast<int>(end.remainingTime()), POLLIN | POLLOUT);
        else if (errno != EINTR)
            return;
    }
}

std::optional<QByteArray> Process::readLine(int milliseconds) {
    QByteArray& heard = inner_->heard;
    if (!heard.contains('\n'))
        inner_->listen(milliseconds);
    const qsizetype end = heard.indexOf('\n');
    if (end < 0)
        return std::nullopt;
    const QByteArray line = heard.left(end);
    heard.remove(0, end + 1);
    return line;
}

} // namespace hanoi::program
#endif

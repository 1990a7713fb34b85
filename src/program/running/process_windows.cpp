#include "program/running/process.h"

#ifdef Q_OS_WIN
#include "program/running/tools.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <qt_windows.h>

// The program starts suspended, and is put in a job object before it can start another. Windows
// ends all that is in the job when its handle closes, as it does if Hanoi Lab dies.
namespace hanoi::program {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

namespace {

Handle owned(HANDLE handle) {
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

Handle jobOf(int megabytes) {
    Handle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // A crash must not wait in a box of the system's.
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = static_cast<SIZE_T>(megabytes) << 20;
    if (job && !SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits))
        job.reset();
    return job;
}

// The program inherits this very handle, and so shares its offset.
Handle inheritedInput(const QString& path) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return owned(CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_READ,
                             FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                             OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr));
}

QProcessEnvironment environmentOf(const Command& command, HANDLE input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& setting : command.environment)
        environment.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    // The compiler's parts, and what it has built, load libraries from its folder.
    for (const Tool tool : {Tool::Gcc, Tool::Gxx}) {
        if (const QString compiler = pathOf(tool); !compiler.isEmpty())
            environment.insert("PATH", QDir::toNativeSeparators(QFileInfo(compiler).path()) + u';' +
                                           environment.value("PATH"));
    }
    // Windows has no descriptor 3 to pass on: see hanoilab_prelude.h.
    if (command.converses)
        environment.insert("HANOILAB_INPUT", QString::number(HandleToLong(input)));
    return environment;
}

} // namespace

struct Process::Inner {
    // A process that still has a file open would keep the scratch folder from being removed.
    void endAll() const {
        constexpr int kAmpleTime = 5000;
        TerminateJobObject(job.get(), 1);
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION members{};
        for (const QDeadlineTimer end(kAmpleTime);
             QueryInformationJobObject(job.get(), JobObjectBasicAccountingInformation, &members,
                                       sizeof members, nullptr) &&
             members.ActiveProcesses > 0 && !end.hasExpired();)
            Sleep(1);
    }

    Handle job = owned(nullptr);
    Handle input = owned(nullptr);
    QProcess process;
    QString whyNotStarted;
};

Process::Process(const Command& command) : inner_(std::make_unique<Inner>()) {
    const auto inFolder = [&](const QString& name) {
        return name.isEmpty() ? QProcess::nullDevice() : QDir(command.folder).filePath(name);
    };
    if (!(inner_->job = jobOf(command.megabytes)) ||
        !(inner_->input = inheritedInput(inFolder(command.input)))) {
        inner_->whyNotStarted = qt_error_string();
        return;
    }
    QProcess& process = inner_->process;
    process.setProcessEnvironment(environmentOf(command, inner_->input.get()));
    process.setWorkingDirectory(command.folder);
    process.setStandardErrorFile(inFolder(command.errors));
    if (!command.converses)
        process.setStandardOutputFile(inFolder(command.output));
    const PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* launch) {
        launch->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW | BELOW_NORMAL_PRIORITY_CLASS;
        if (!command.converses)
            launch->startupInfo->hStdInput = inner_->input.get();
        started = launch->processInformation;
    });
    process.start(command.program, command.arguments);
    if (!process.waitForStarted()) {
        inner_->whyNotStarted = process.errorString();
    } else if (AssignProcessToJobObject(inner_->job.get(), started->hProcess)) {
        ResumeThread(started->hThread);
    } else {
        inner_->whyNotStarted = qt_error_string();
        process.kill();
    }
}

Process::~Process() {
    if (inner_->job)
        inner_->endAll();
    inner_->process.waitForFinished();
}

QString Process::whyNotStarted() const {
    return inner_->whyNotStarted;
}

bool Process::waitForEnd(int milliseconds) {
    inner_->process.waitForFinished(milliseconds);
    return inner_->process.state() == QProcess::NotRunning;
}

bool Process::hasSucceeded() const {
    return inner_->process.exitStatus() == QProcess::NormalExit && inner_->process.exitCode() == 0;
}

bool Process::hasReadInput() const {
    LARGE_INTEGER offset{};
    return SetFilePointerEx(inner_->input.get(), {}, &offset, FILE_CURRENT) && offset.QuadPart > 0;
}

void Process::send(const QByteArray& text) {
    inner_->process.write(text);
}

std::optional<QByteArray> Process::readLine(int milliseconds) {
    QProcess& process = inner_->process;
    if (!process.canReadLine())
        process.waitForReadyRead(milliseconds);
    return process.canReadLine() ? std::optional(process.readLine().trimmed()) : std::nullopt;
}

} // namespace hanoi::program
#endif

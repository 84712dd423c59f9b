#include "app/cli/signals.hpp"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "app/cli/text.hpp"
#include "scenes/output_file.hpp"

namespace woodward {
namespace {

sem_t signalled;
std::atomic<int> received;

/// A handler may take no lock, so a thread does the work.
void onSignal(int number) {
    received = number;
    std::signal(number, SIG_DFL);  // A second one ends the process at once.
    sem_post(&signalled);
}

void awaitSignal() {
    while (sem_wait(&signalled) != 0) continue;
    abandonOutputs();
    printMessage("interrupted; finished files are whole, and the rest are as they were");
    kill(getpid(), received);
}

}  // namespace

void guardOutputs() {
    sem_init(&signalled, 0, 0);
    std::thread(awaitSignal).detach();
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(number, onSignal) == SIG_IGN) std::signal(number, SIG_IGN);  // As nohup asks.
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace woodward

#include "cli/process.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/meter.h"
#include "cli/terminal.h"
#include "io/litter.h"

/* The handler stays in place until the litter is gone, because a second signal that met the default
 * action would end the program first; `timeout` sends two. As process 1 of a container the program
 * never gets a signal whose action is the default, so there it has to exit by itself. */
static void clean_up_and_die(int number) {
    enum { SIGNAL_STATUS = 128 }; /* what a shell adds to the number of a fatal signal */
    litter_sweep();
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    (void)signal(number, SIG_DFL);
    (void)raise(number);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    _exit(SIGNAL_STATUS + number);
}

/* Output that is still buffered is dropped, as after any other error. */
static void end_for_lack_of_memory(const char *message) {
    litter_clear(false);
    meter_erase_line();
    terminal_error(message);
    _exit(STATUS_ERROR);
}

static bool catch_signals(void) {
    static const int fatal[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE, SIGALRM,
                                SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
    struct sigaction action = {.sa_handler = clean_up_and_die};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        /* What the caller ignores, as nohup does, stays ignored. */
        struct sigaction old;
        if (sigaction(fatal[i], NULL, &old) != 0 ||
            (old.sa_handler != SIG_IGN && sigaction(fatal[i], &action, NULL) != 0)) {
            return false;
        }
    }
    return signal(SIGXFSZ, SIG_IGN) != SIG_ERR;
}

/* A folder opened for reading fills the place, and using it as a stream still fails. */
static bool fill_standard_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0 && open("/", O_RDONLY) != descriptor) {
            return false;
        }
    }
    return true;
}

bool process_prepare(struct error *error) {
    memory_set_last_resort(end_for_lack_of_memory);
    return (fill_standard_streams() && catch_signals()) ||
           FAIL(error, "cannot set up the process: %s", strerror(errno));
}

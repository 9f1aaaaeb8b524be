#include "measure.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_WORDS = 32, MOST_ROUNDS = 401 };

extern char **environ;

void require(bool condition, const char *what)
{
    if (!condition) {
        (void)fprintf(stderr, "bench: failed: %s\n", what);
        exit(2);
    }
}

static int open_file(const char *path, int flags)
{
    const int descriptor = open(path, flags | O_CLOEXEC, 0666);
    require(descriptor >= 0, path);
    return descriptor;
}

static void open_pipe(int ends[2])
{
    require(pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0,
            "pipe");
}

/* Takes over both descriptors. */
static pid_t start(const char *command, int input, int output)
{
    char text[512];
    char *words[MOST_WORDS] = {text};
    require(snprintf(text, sizeof text, "%s", command) < (int)sizeof text, command);
    for (size_t count = 1; (words[count] = strchr(words[count - 1], ' ')) != NULL; count++)
        *words[count]++ = '\0';

    posix_spawn_file_actions_t actions;
    pid_t child = 0;
    require(posix_spawn_file_actions_init(&actions) == 0 &&
                posix_spawn_file_actions_adddup2(&actions, input, 0) == 0 &&
                posix_spawn_file_actions_adddup2(&actions, output, 1) == 0 &&
                posix_spawn_file_actions_addopen(&actions, 2, "errors", O_WRONLY | O_CREAT, 0666) ==
                    0 &&
                posix_spawnp(&child, words[0], &actions, NULL, words, environ) == 0,
            command);
    posix_spawn_file_actions_destroy(&actions);
    close(input);
    close(output);
    return child;
}

static pid_t start_job(const Job *job, int output)
{
    return start(job->command, open_file(job->input ? job->input : "/dev/null", O_RDONLY), output);
}

static long finish(pid_t child, const char *command)
{
    int status = 0;
    struct rusage usage;
    require(wait4(child, &status, 0, &usage) == child && status == 0, command);
    return usage.ru_maxrss;
}

static double now(void)
{
    struct timespec time;
    require(clock_gettime(CLOCK_MONOTONIC, &time) == 0, "clock");
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

Cost run_job(const Job *job)
{
    int ends[2] = {-1, open_file("/dev/null", O_WRONLY)};
    const int nowhere = ends[1];
    if (job->is_piped)
        open_pipe(ends);
    const double started = now();
    const pid_t child = start_job(job, ends[1]);
    if (job->is_piped)
        finish(start("cat", ends[0], nowhere), "cat");
    const long peak = finish(child, job->command);
    return (Cost){now() - started, peak};
}

void save_output(const Job *job, const char *path)
{
    finish(start_job(job, open_file(path, O_WRONLY | O_CREAT | O_TRUNC)), job->command);
}

long long count_output(const Job *job)
{
    static char block[1 << 16];
    int ends[2];
    open_pipe(ends);
    const pid_t child = start_job(job, ends[1]);
    long long total = 0;
    for (ssize_t got = 1; got > 0; total += got) {
        got = read(ends[0], block, sizeof block);
        require(got >= 0, "read");
    }
    close(ends[0]);
    finish(child, job->command);
    return total;
}

static int compare_times(const void *first, const void *second)
{
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

void race(const Job *first, const Job *second, int rounds, Cost costs[2])
{
    double times[2][MOST_ROUNDS];
    require(rounds > 0 && rounds <= MOST_ROUNDS, "rounds");
    costs[0] = costs[1] = (Cost){0, 0};
    for (int round = 0; round < rounds; round++)
        for (int side = 0; side < 2; side++) {
            const Cost cost = run_job(side == 0 ? first : second);
            times[side][round] = cost.seconds;
            if (cost.peak_kib > costs[side].peak_kib)
                costs[side].peak_kib = cost.peak_kib;
        }
    for (int side = 0; side < 2; side++) {
        qsort(times[side], (size_t)rounds, sizeof(double), compare_times);
        costs[side].seconds = times[side][rounds / 2];
    }
}

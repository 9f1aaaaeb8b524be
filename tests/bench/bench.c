/* The benchmarks, run from a scratch folder with tilefract and baseline in PATH. Each figure is a
 * ratio within this one run. A missed target is reported, and does not fail the run. */
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"

enum { LONG_ROUNDS = 9, SHORT_ROUNDS = 101, MEMORY_KIB = 4096, CHECK_MEMORY_KIB = 16384 };

#define K10 "tilefract board -k 10 -x 1000 -y 3"
#define K12 "tilefract board -k 12 -x 1000 -y 3"
#define K14 "tilefract board -k 14 -x 1000 -y 3"
#define K62 "tilefract board -k 62 -x 4000000000000000000 -y 123456789012345678"

static const char *met(bool is_met)
{
    return is_met ? "met" : "MISSED";
}

/* A target of 0 is none. */
static void report(const char *name, const Cost costs[2], double most, long most_kib)
{
    const double ratio = costs[0].seconds / costs[1].seconds;
    printf("  %-34s %8.2f ms / %8.2f ms = %5.2f  %5ld KiB %-6s", name, 1e3 * costs[0].seconds,
           1e3 * costs[1].seconds, ratio, costs[0].peak_kib, met(costs[0].peak_kib <= most_kib));
    if (most > 0)
        printf("  at most %.2f: %s", most, met(ratio <= most));
    printf("\n");
}

static Job dd_sending(long long bytes, char command[128])
{
    (void)snprintf(command, 128, "dd if=/dev/zero bs=64K count=%lld status=none",
                   (bytes + (1 << 15)) >> 16);
    return (Job){command, NULL, true};
}

static void against_dd(const char *name, const char *command, double most)
{
    char text[128];
    const Job job = {command, NULL, true};
    const Job dd = dd_sending(count_output(&job), text);
    Cost costs[2];
    race(&job, &dd, LONG_ROUNDS, costs);
    report(name, costs, most, MEMORY_KIB);
}

static void against_baseline(const char *name, const char *command, const char *baseline,
                             double least)
{
    const Job jobs[] = {{command, NULL, true}, {baseline, NULL, true}};
    save_output(&jobs[0], "ours");
    save_output(&jobs[1], "theirs");
    run_job(&(Job){"cmp ours theirs", NULL, false});
    Cost costs[2];
    race(&jobs[0], &jobs[1], SHORT_ROUNDS, costs);
    const double gain = costs[1].seconds / costs[0].seconds;
    printf("  %-34s %8.2f ms / %8.2f ms = %5.1f  at least %.0f: %-6s", name, 1e3 * costs[1].seconds,
           1e3 * costs[0].seconds, gain, least, met(gain >= least));

    char idle[64];
    (void)snprintf(idle, sizeof idle, "floor %lld", count_output(&jobs[0]));
    race(&(Job){idle, NULL, true}, &jobs[1], SHORT_ROUNDS, costs);
    printf("  writing alone: %.1f\n", costs[1].seconds / costs[0].seconds);
}

/* With no pipe, whose own cost would hide any change in ours. */
static void sixteenfold(const char *name, const char *small, const char *large)
{
    const Job jobs[] = {{small, NULL, false}, {large, NULL, false}};
    Cost costs[2];
    race(&jobs[0], &jobs[1], LONG_ROUNDS, costs);
    printf("  %-34s", name);
    for (int side = 0; side < 2; side++) {
        const double bytes = (double)count_output(&jobs[side]);
        printf(" %s%6.0f MB %5.2f ns/byte %5ld KiB", side ? "-> " : "", bytes / 1e6,
               1e9 * costs[side].seconds / bytes, costs[side].peak_kib);
    }
    printf("\n");
}

static void against_job(const char *name, Job job, Job other, int rounds, double most,
                        long most_kib)
{
    Cost costs[2];
    race(&job, &other, rounds, costs);
    report(name, costs, most, most_kib);
}

static bool write_cses_problem(const char *path)
{
    FILE *file = fopen(path, "w");
    bool is_written = file && fputs("100\n", file) >= 0;
    /* 100 by 100 has no tiling, so these are the largest cases that print anything. */
    for (int index = 0; is_written && index < 100; index++)
        is_written = fputs(index % 2 ? "100 99\n" : "99 100\n", file) >= 0;
    return file && fclose(file) == 0 && is_written;
}

int main(void)
{
    if (setvbuf(stdout, NULL, _IOLBF, 0) != 0 || setenv("LC_ALL", "C", 1) != 0 ||
        !write_cses_problem("cses"))
        return 2;

    puts("Time through a pipe, over dd's for as many bytes; and peak memory");
    against_dd("board -k 14", K14, 1.25);
    against_dd("totem -n 14", "tilefract totem -n 14", 1.25);
    against_dd("k = 12, order", K12 " -l order", 2);
    against_dd("k = 12, outline", K12 " -f outline", 2);
    against_dd("k = 12, scan", K12 " -l scan", 3);
    against_dd("k = 12, pieces", K12 " -f pieces", 3);
    against_dd("--size 9000x9000", "tilefract board -s 9000x9000", 2);
    against_dd("k = 13, capital", "tilefract board -k 13 -x 1000 -y 3 -l capital", 0);
    against_dd("k = 12, cells", K12 " -f cells", 0);
    against_dd("k = 12, unicode", K12 " -f unicode", 0);
    against_dd("k = 12, ansi", K12 " -f ansi", 0);
    against_dd("k = 62, a window 2^25 by 2", K62 " --window 33554432x2+12345+678", 0);

    puts("The printf baseline's time, over ours");
    against_baseline("board -k 10", K10, "baseline shape 10 1000 3", 30);
    against_baseline("luogu-p1228, k = 10", "tilefract board -j luogu-p1228 -k 10 -x 1001 -y 4",
                     "baseline pieces 10 1000 3", 10);
    against_baseline("luogu-p1911, k = 10", "tilefract board -j luogu-p1911 -k 10 -x 1001 -y 4",
                     "baseline scan 10 1000 3", 10);

    puts("Other ratios");
    against_job("80 by 40 at k = 62, over --version",
                (Job){K62 " --window 80x40+3999999999999999960+123456789012345658", NULL, true},
                (Job){"tilefract --version", NULL, true}, SHORT_ROUNDS, 2, MEMORY_KIB);
    save_output(&(Job){K12 " -l order", NULL, false}, "order");
    against_job("check k = 12 order, over wc -w",
                (Job){"tilefract check board -k 12 -x 1000 -y 3 -l order order", NULL, false},
                (Job){"wc -w order", NULL, false}, LONG_ROUNDS, 1.5, CHECK_MEMORY_KIB);
    against_job("cses-2423's largest, over 1 s",
                (Job){"tilefract board -j cses-2423", "cses", true}, (Job){"sleep 1", NULL, false},
                3, 1, MEMORY_KIB);

    puts("Output that grows sixteenfold");
    sixteenfold("board -k 13, -k 15", "tilefract board -k 13 -x 1000 -y 3",
                "tilefract board -k 15 -x 1000 -y 3");
    sixteenfold("order, k = 12 and 14", K12 " -l order", K14 " -l order");
    sixteenfold("totem -n 13, -n 15", "tilefract totem -n 13", "tilefract totem -n 15");
    return fflush(stdout) == 0 ? 0 : 2;
}

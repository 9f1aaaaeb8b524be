/* The benchmarks, run from a scratch folder with tilefract, baseline and floor in PATH. Each figure
 * is a ratio within this one run. `bench WORD` runs the groups with WORD in their titles. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "measure.h"

enum { LONG_ROUNDS = 11, SHORT_ROUNDS = 101 };

#define K11 "tilefract board 11 1000 3"
#define K12 "tilefract board 12 1000 3"
#define K14 "tilefract board 14 1000 3"
#define K62 "tilefract board 62 4000000000000000000 123456789012345678"

/* Prints the two times, and the first over the second. Returns the first job's memory in MiB. */
static double print_race(Job job, Job other, int rounds)
{
    Cost costs[2];
    race(&job, &other, rounds, costs);
    printf(" %8.2f ms / %8.2f ms = %5.2f ", 1e3 * costs[0].seconds, 1e3 * costs[1].seconds,
           costs[0].seconds / costs[1].seconds);
    return (double)costs[0].peak_kib / 1024;
}

static void compare(const char *name, Job job, Job other, int rounds)
{
    printf("  %-46s", name);
    const double memory = print_race(job, other, rounds);
    printf(" %6.1f MiB\n", memory);
}

static Job piped(const char *command)
{
    return (Job){command, NULL, true};
}

static Job unpiped(const char *command)
{
    return (Job){command, NULL, false};
}

/* Two races: through a pipe against a program that only writes, and then with no pipe against one
 * that only copies. `input` is a file, or NULL. */
static void against_floor(const char *name, const char *command, const char *input)
{
    const Job with_pipe = {command, input, true};
    const Job without_pipe = {command, input, false};
    const long long bytes = count_output(&with_pipe);
    const int rounds = bytes < 20000000 ? SHORT_ROUNDS : LONG_ROUNDS;
    char writer[64];
    char copier[64];
    (void)snprintf(writer, sizeof writer, "floor %lld", bytes);
    (void)snprintf(copier, sizeof copier, "floor %lld copy", bytes);

    printf("  %-34s pipe:", name);
    const double memory = print_race(with_pipe, piped(writer), rounds);
    printf("  no pipe:");
    print_race(without_pipe, unpiped(copier), rounds);
    printf(" %6.1f MiB\n", memory);
}

/* Writes `first`, and then the two lines in turn, `count` in all. */
static void write_file(const char *path, const char *first, const char *one, const char *other,
                       int count)
{
    FILE *file = fopen(path, "w");
    require(file && fputs(first, file) >= 0, path);
    for (int index = 0; index < count; index++)
        require(fputs(index % 2 ? other : one, file) >= 0, path);
    require(fclose(file) == 0, path);
}

static void large_outputs(void)
{
    against_floor("board, k = 14", K14, NULL);
    against_floor("k = 12, order", K12 " -l order", NULL);
    against_floor("k = 12, pieces", K12 " -f pieces", NULL);
    against_floor("k = 12, outline", K12 " -f outline", NULL);
    against_floor("-s 9000x9000", "tilefract board -s 9000x9000", NULL);
    against_floor("-s 30x3000000", "tilefract board -s 30x3000000", NULL);
    against_floor("-s 2x15000000", "tilefract board -s 2x15000000", NULL);
    against_floor("totem, size 14", "tilefract totem 14", NULL);
    against_floor("the figure of luogu-p5461, size 14", "tilefract totem 13 -j luogu-p5461", NULL);
}

static void judges_cases(void)
{
    against_floor("luogu-p1228", "tilefract board -j luogu-p1228", "luogu");
    against_floor("luogu-p1911", "tilefract board -j luogu-p1911", "luogu");
    against_floor("cses-2423", "tilefract board -j cses-2423", "cses");
}

/* Builds the program that `source` prints for a preset, as ./program. */
static void build_program(const char *options)
{
    char command[256];
    (void)snprintf(command, sizeof command, "tilefract source %s", options);
    save_output(&(Job){command, NULL, false}, "program.c");
    run_job(&(Job){"cc -O2 program.c -o program", NULL, false});
}

static void against_baseline(const char *preset, const char *baseline)
{
    char text[128];
    const Job program = {"./program", "luogu", true};
    (void)snprintf(text, sizeof text, "board -j %s", preset);
    build_program(text);
    save_output(&program, "ours");
    save_output(&(Job){baseline, NULL, false}, "theirs");
    run_job(&(Job){"cmp ours theirs", NULL, false});
    (void)snprintf(text, sizeof text, "%s, over printf", preset);
    compare(text, program, piped(baseline), SHORT_ROUNDS / 3);
}

static void source_programs(void)
{
    against_baseline("luogu-p1228", "baseline pieces 10 1000 3");
    against_baseline("luogu-p1911", "baseline scan 10 1000 3");
}

/* The yardstick is a shell loop that makes each input, runs the program and checks its output. */
static void grading(void)
{
    build_program("board -j timus-1401");
    write_file("loop",
               "for seed in $(seq 250); do tilefract gen board -j timus-1401 --seed $seed >ours; "
               "timeout 5 ./program <ours >theirs; tilefract check board -j timus-1401 ours "
               "theirs; done\n",
               "", "", 0);
    compare("test -j timus-1401, over a shell loop",
            unpiped("tilefract test -j timus-1401 ./program"), unpiped("bash loop"), 5);

    /* The target for a source: its compilation, and twice the trial of sizes 1 to 5. */
    run_job(&(Job){"cp program.c program.cpp", NULL, false});
    write_file("loop",
               "c++ -O2 program.cpp -o program; tilefract test --sizes 1..5 ./program; "
               "tilefract test --sizes 1..5 ./program\n",
               "", "", 0);
    compare("test program.cpp, over a build and two trials", unpiped("tilefract test program.cpp"),
            unpiped("bash loop"), 5);
}

static void reading(void)
{
    save_output(&(Job){K12 " -l order", NULL, false}, "ours");
    compare("check, k = 12, order, over wc -w",
            unpiped("tilefract check board -k 12 -x 1000 -y 3 -l order ours"),
            unpiped("wc -w ours"), LONG_ROUNDS);
    save_output(&(Job){K11 " -l order", NULL, false}, "ours");
    compare("inspect -f grid, k = 11, order, over wc -w", unpiped("tilefract inspect -f grid ours"),
            unpiped("wc -w ours"), LONG_ROUNDS);
}

static void small_work(void)
{
    const Job version = piped("tilefract --version");
    compare("80 by 40 at k = 62, over --version",
            piped(K62 " --window 80x40+3999999999999999960+123456789012345658"), version,
            SHORT_ROUNDS);
}

int main(int argc, char *argv[])
{
    static const struct {
        const char *title;
        void (*run)(void);
    } groups[] = {{"Large outputs, over the floor", large_outputs},
                  {"The judges' largest cases, over the floor", judges_cases},
                  {"The programs from source", source_programs},

                  {"Reading answers", reading},
                  {"Grading a program", grading},
                  {"Small work", small_work}};
    require(setvbuf(stdout, NULL, _IOLBF, 0) == 0 && setenv("LC_ALL", "C", 1) == 0, "setting up");
    write_file("luogu", "10 4 1001\n", "", "", 0);

    /* 100 by 100 has no tiling, so these are the largest cases that print anything. */
    write_file("cses", "100\n", "99 100\n", "100 99\n", 100);
    for (size_t index = 0; index < sizeof groups / sizeof *groups; index++)
        if (argc < 2 || strstr(groups[index].title, argv[1])) {
            puts(groups[index].title);
            groups[index].run();
        }
    return fflush(stdout) == 0 ? 0 : 2;
}

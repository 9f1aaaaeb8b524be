/* All that depends on the shell: sh, or cmd on Windows. ISO C has only system(), which hands one
 * line to it. Every word from the user is quoted, so a name is never read as a command. The shell
 * also sets the limits, and stops whatever the program leaves behind. */
#include "grade/grading.h"

#include <stdlib.h>

static bool refuse_long_line(void *context, const char *bytes, size_t count)
{
    (void)context, (void)bytes, (void)count;
    return false;
}

static Writer *start_line(Program *program)
{
    writer_open(&program->writer, refuse_long_line, NULL);
    return &program->writer;
}

/* Returns what system returns, which is 0 for success. */
static int run_line(Program *program)
{
    writer_put(&program->writer, "", 1);
    /* NOLINTNEXTLINE(cert-env33-c): running a program is the job of this file */
    return program->writer.failed ? -1 : system(program->writer.bytes);
}

static void write_shell_word(Writer *writer, const char *word);

/* Runs a command that takes one word from the user. */
static bool succeeds_on(Program *program, const char *before, const char *word, const char *after)
{
    Writer *writer = start_line(program);
    writer_string(writer, before);
    write_shell_word(writer, word);
    writer_string(writer, after);
    return run_line(program) == 0;
}

static void write_command(Writer *writer, const char *const *words, const Input *input)
{
    for (const char *const *word = words; *word; word++)
        write_shell_word(writer, *word);
    WRITE(writer, " %s", input->arguments);
}

#ifdef _WIN32

/* Inside double quotes, cmd still acts on the unquotable characters. */
const Shell shell = {.is_windows = true,
                     .unquotable = "\"%\r\n",
                     .folder_variable = "TEMP",
                     .usual_folder = ".",
                     .path_separator = '\\'};

/* A backslash just before the closing quote must be doubled. */
static void write_shell_word(Writer *writer, const char *word)
{
    const char *end = word + strlen(word);
    while (end > word && end[-1] == '\\')
        end--;
    writer_string(writer, " \"");
    writer_string(writer, word);
    writer_string(writer, end);
    writer_string(writer, "\"");
}

/* cmd finds a program by itself, and says so on standard error if it cannot. */
bool shell_can_start(Program *program, const char *name)
{
    (void)program, (void)name;
    return true;
}

bool shell_has_terminal(Program *program)
{
    (void)program;
    return false;
}

bool shell_make_folder(Program *program)
{
    return succeeds_on(program, "mkdir", program->folder, "");
}

void shell_remove_folder(Program *program)
{
    (void)succeeds_on(program, "rmdir /s /q", program->folder, "");
}

/* cmd has no limits on time or output. It takes one pair of quotes off the whole line. */
bool shell_run(Program *program, const char *const *words, const Input *input, Limits limits,
               ProgramRun *run)
{
    static const char *const signs[] = {"<", ">", "2>"};
    Writer *writer = start_line(program);
    (void)limits;
    writer_string(writer, "\"");
    write_command(writer, words, input);
    for (ScratchFile file = INPUT_FILE; file <= ERRORS_FILE; file++)
        WRITE(writer, " %s\"%s\"", signs[file], program->paths[file]);
    writer_string(writer, "\"");
    run->status = run_line(program);
    /* Windows ends a program that crashes with a status from 0xC0000000 on. */
    const unsigned long code = (unsigned long)run->status;
    program->is_interrupted = code == 0xC000013AUL;
    run->end = code >> 24 == 0xC0 ? RUN_CRASHED : RUN_ENDED;
    return true;
}

#else

const Shell shell = {.is_windows = false,
                     .unquotable = "",
                     .folder_variable = "TMPDIR",
                     .usual_folder = "/tmp",
                     .path_separator = '/'};

/* Nothing is special inside single quotes. A quote itself becomes '\'' */
static void write_shell_word(Writer *writer, const char *word)
{
    writer_string(writer, " '");
    for (; *word; word++) {
        if (*word == '\'')
            writer_string(writer, "'\\''");
        else
            writer_put(writer, word, 1);
    }
    writer_string(writer, "'");
}

bool shell_can_start(Program *program, const char *name)
{
    if (strchr(name, '/'))
        return succeeds_on(program, "set --", name, "; test -f \"$1\" && test -x \"$1\"");
    return succeeds_on(program, "command -v --", name, " >/dev/null");
}

bool shell_has_terminal(Program *program)
{
    writer_string(start_line(program), "test -t 2");
    return run_line(program) == 0;
}

bool shell_make_folder(Program *program)
{
    return succeeds_on(program, "mkdir -m 700 --", program->folder, " 2>/dev/null");
}

void shell_remove_folder(Program *program)
{
    (void)succeeds_on(program, "rm -rf --", program->folder, "");
}

/* The script for one run. The program gets a process group of its own, so that one kill reaches all
 * that it has started. The command timeout makes one. Where there is none, job control does. */
static const char run_script[] =
    "exec 2>/dev/null\n"
    "folder=$1 seconds=$2 most_blocks=$3\n"
    "shift 3\n" /* what is left is the program's command line */
    "export TMPDIR=\"$folder\"\n"
    "ulimit -c 0\n"
    "ulimit -f \"$most_blocks\"\n"

    "program= timer= needs_timer=\n"
    "stop_all() {\n"
    "    for job in $program $timer; do kill -9 -\"$job\" \"$job\"; done\n"
    "}\n"
    "trap 'stop_all; exit 1' INT TERM HUP QUIT\n"

    "if command -v timeout >/dev/null; then\n"
    "    set -- timeout -s KILL \"$seconds\" \"$@\"\n"
    "else\n"
    "    set -m\n"
    "    needs_timer=yes\n"
    "fi\n"
    "\"$@\" <\"$folder/input\" >\"$folder/output\" 2>\"$folder/errors\" &\n"
    "program=$!\n"
    "if [ \"$needs_timer\" ]; then\n"
    "    (sleep \"$seconds\"; stop_all) >/dev/null &\n"
    "    timer=$!\n"
    "fi\n"

    "wait \"$program\"\n"
    "status=$?\n"
    "stop_all\n"
    "echo \"$status\" >\"$folder/status\"\n";

/* A shell reports a signal as 128 and its number. These numbers are the same everywhere. */
static RunEnd end_of_status(long status, bool is_late)
{
    enum { SIGNALLED = 128, FIRST_FAULT = 4, KILLED = 9, LAST_FAULT = 11, FILE_TOO_LARGE = 25 };
    const long number = status - SIGNALLED;
    if (number == KILLED && is_late)
        return RUN_TOO_SLOW;
    if (number == FILE_TOO_LARGE)
        return RUN_FLOODED;
    return number >= FIRST_FAULT && number <= LAST_FAULT ? RUN_CRASHED : RUN_ENDED;
}

bool shell_run(Program *program, const char *const *words, const Input *input, Limits limits,
               ProgramRun *run)
{
    Writer *writer = start_line(program);
    writer_string(writer, "set --");
    write_shell_word(writer, program->folder);
    WRITE(writer, " %" PRIu64 " %" PRIu64, limits.seconds, limits.bytes / BLOCK_BYTES);
    write_command(writer, words, input);
    WRITE(writer, "\n%s", run_script);
    const time_t start = time(NULL);
    (void)remove(program->paths[STATUS_FILE]);
    const int failure = run_line(program);

    /* While system waits, Ctrl-C reaches only the shell, which then writes no status. */
    FILE *file = fopen(program->paths[STATUS_FILE], "r");
    program->is_interrupted = !file && failure != -1;
    char text[16] = "";
    const bool is_read = file && fgets(text, sizeof text, file);
    if ((file && fclose(file) != 0) || !is_read)
        return FAIL(program->error, "cannot run a shell, or write in %s", QUOTE(program->folder));
    run->status = strtol(text, NULL, 10);
    run->end = end_of_status(run->status, difftime(time(NULL), start) >= (double)limits.seconds);
    return true;
}

#endif

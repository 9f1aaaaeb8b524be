/* All that depends on the shell: sh, or cmd on Windows. ISO C has only system(), which hands one
 * line to it. Every word from the user is quoted, so a name is never read as a command. The shell
 * also sets the limits, and stops whatever the program leaves behind. */
#include "grade/grading.h"

#include <errno.h>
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

/* Whether cmd would find the program in this folder. An app's alias cannot be opened, so we ask
 * only that it is not missing. */
static bool is_program_in(const char *folder, size_t length, const char *name)
{
    static const char *const endings[] = {"", ".exe", ".com", ".bat", ".cmd"};
    for (size_t index = 0; index < COUNT_OF(endings); index++) {
        Message path = {0};
        SAY(&path, "%.*s%s%s%s", (int)length, folder, length > 0 ? "\\" : "", name, endings[index]);
        FILE *file = fopen(path.text, "rb");
        if (file ? fclose(file) == 0 : errno != ENOENT)
            return true;
    }
    return false;
}

/* cmd ends with 1 for a program that it cannot find, as a crash may. So we look for it ourselves.
 */
bool shell_can_start(Program *program, const char *name)
{
    const char *folders = strpbrk(name, "/\\:") ? NULL : getenv("PATH");
    (void)program;
    while (folders && *folders) {
        folders += strspn(folders, ";\"");
        const size_t length = strcspn(folders, ";\"");
        if (is_program_in(folders, length, name))
            return true;
        folders += length;
    }
    return is_program_in("", 0, name);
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

/* system ignores Ctrl-C while it waits. One that comes just as a shell starts or ends reaches
 * nobody. So a witness waits through the whole test, and leaves a file if it gets one. It also
 * clears up if we are killed.
 *
 * What is started with & cannot get Ctrl-C. So the witness starts as an ordinary command, and then
 * ends the small shell in brackets that waits for it. */
static const char folder_script[] = "\nexec </dev/null >/dev/null 2>&1\n"
                                    "trap ': >\"$1/interrupted\"' INT\n"
                                    "mkdir -m 700 -- \"$1\" || exit\n"
                                    "(/bin/sh -c '\n"
                                    "    folder=$1 tilefract=$2\n"
                                    "    note_interrupt() { : >\"$folder/interrupted\"; }\n"
                                    "    trap note_interrupt INT\n"
                                    "    trap \"\" HUP\n"
                                    "    trap \"kill \\$!; exit\" TERM\n"
                                    "    echo $$ >\"$folder/witness\"\n"
                                    "    kill -9 $PPID\n"
                                    "    while kill -0 \"$tilefract\"; do sleep 1 & wait; done\n"
                                    "    rm -rf -- \"$folder\"' sh \"$1\" \"$PPID\"; :)\n"
                                    "exit 0\n";

/* The witness may leave its file just as we remove the folder, so we try twice. */
static const char clearing_script[] = "\nexec 2>/dev/null\n"
                                      "trap '' INT HUP\n"
                                      "read -r witness <\"$1/witness\" && kill \"$witness\"\n"
                                      "rm -rf -- \"$1\" || rm -rf -- \"$1\"\n";

bool shell_make_folder(Program *program)
{
    return succeeds_on(program, "set --", program->folder, folder_script);
}

void shell_remove_folder(Program *program)
{
    (void)succeeds_on(program, "set --", program->folder, clearing_script);
}

/* The script for one run. A timer and the program run side by side, and whichever ends first stops
 * the other. So a run that has left no status was out of time. We do not use the command timeout:
 * some systems lack it, and its versions end in different ways.
 *
 * The program gets a process group of its own, so that one kill reaches all that it has started.
 * Linux has setsid for that. The shells of macOS and BSD do it themselves after set -m. */
static const char run_script[] =
    "exec 2>/dev/null\n"
    "folder=$1 seconds=$2 most_blocks=$3\n"
    "shift 3\n" /* what is left is the program's command line */
    "export TMPDIR=\"$folder\"\n"
    "ulimit -c 0\n"
    "ulimit -f \"$most_blocks\"\n"

    "timer= group=\n"
    "trap 'kill -9 $timer $group -$group; exit 1' INT TERM HUP QUIT\n"
    "sleep \"$seconds\" &\n"
    "timer=$!\n"

    "in_new_group=setsid\n"
    "command -v setsid >/dev/null || { in_new_group=; set -m; }\n"
    "$in_new_group /bin/sh -c '\n"
    "    timer=$1\n"
    "    shift\n"
    "    (exec \"$@\" <\"$TMPDIR/input\" >\"$TMPDIR/output\" 2>\"$TMPDIR/errors\")\n"
    "    echo $? >\"$TMPDIR/status\"\n"
    "    kill -9 \"$timer\"' sh \"$timer\" \"$@\" &\n"
    "group=$!\n"

    "wait \"$timer\"\n"
    "timer=\n"
    "kill -9 \"$group\" \"-$group\"\n"
    "wait\n";

/* A shell reports a signal as 128 and its number. These numbers are the same everywhere. */
static RunEnd end_of_status(long status)
{
    enum { SIGNALLED = 128, FIRST_FAULT = 4, LAST_FAULT = 11, FILE_TOO_LARGE = 25 };
    const long number = status - SIGNALLED;
    if (number == FILE_TOO_LARGE)
        return RUN_FLOODED;
    return number >= FIRST_FAULT && number <= LAST_FAULT ? RUN_CRASHED : RUN_ENDED;
}

bool shell_run(Program *program, const char *const *words, const Input *input, Limits limits,
               ProgramRun *run)
{
    if (!write_scratch_file(program, program->paths[STATUS_FILE], ""))
        return false;
    Writer *writer = start_line(program);
    writer_string(writer, "set --");
    write_shell_word(writer, program->folder);
    WRITE(writer, " %" PRIu64 " %" PRIu64, limits.seconds, limits.bytes / BLOCK_BYTES);
    write_command(writer, words, input);
    WRITE(writer, "\n%s", run_script);
    const int failure = run_line(program);
    if (failure == -1)
        return FAIL(program->error, "cannot run a shell");
    /* While system waits, Ctrl-C reaches only the shell. Nothing else makes the script fail. */
    program->is_interrupted = failure != 0;

    WholeText status;
    const bool is_read = read_scratch_file(program, STATUS_FILE, &status);
    if (is_read) {
        run->status = strtol(status.bytes, NULL, 10);
        run->end = status.length == 0 ? RUN_TOO_SLOW : end_of_status(run->status);
    }
    release(status.bytes);
    return is_read;
}

#endif

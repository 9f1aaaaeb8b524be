/* Runs a program. ISO C has only system(), which hands one line to a shell, so all that depends on
 * the shell is here: sh, or cmd on Windows. Every word from the user is quoted, so a name is never
 * read as a command. The shell also sets the limits, and stops whatever the program leaves behind.
 */
#include "grade/grading.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "format/format.h"

enum {
    BLOCK_BYTES = 512, /* the shell counts the size of a file in these */
    NAME_TRIES = 8
};

/* The signal that has asked us to stop, or 0. */
static volatile sig_atomic_t stop_signal;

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

#ifdef _WIN32

const bool can_stop_programs = false;

/* Inside double quotes, cmd still acts on these. */
static const char unquotable[] = "\"%\r\n";
static const char *const folder_variable = "TEMP";
static const char *const usual_folder = ".";
static const char *const make_folder = "mkdir";
static const char path_separator = '\\';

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
static bool can_start(Program *program)
{
    (void)program;
    return true;
}

static bool has_terminal(Program *program)
{
    (void)program;
    return false;
}

/* cmd has no limits on time or output. It takes one pair of quotes off the whole line. */
static bool run_with_limits(Program *program, const Input *input, Limits limits, ProgramRun *run)
{
    static const char *const signs[] = {"<", ">", "2>"};
    Writer *writer = start_line(program);
    (void)limits;
    writer_string(writer, "\"");
    for (const char *const *word = program->words; *word; word++)
        write_shell_word(writer, *word);
    WRITE(writer, " %s", input->arguments);
    for (ScratchFile file = INPUT_FILE; file <= ERRORS_FILE; file++)
        WRITE(writer, " %s\"%s\"", signs[file], program->paths[file]);
    writer_string(writer, "\"");
    run->status = run_line(program);
    /* Windows ends a program that crashes with a status from 0xC0000000 on. */
    const unsigned long code = (unsigned long)run->status;
    if (code == 0xC000013AUL)
        stop_signal = SIGINT;
    run->end = code >> 24 == 0xC0 ? RUN_CRASHED : RUN_ENDED;
    return true;
}

#else

const bool can_stop_programs = true;

static const char unquotable[] = "";
static const char *const folder_variable = "TMPDIR";
static const char *const usual_folder = "/tmp";
static const char *const make_folder = "2>/dev/null mkdir -m 700 --";
static const char path_separator = '/';

/* Nothing is special inside single quotes. A quote itself becomes '\'' */
static void write_shell_word(Writer *writer, const char *word)
{
    writer_string(writer, " '");
    for (; *word; word++)
        writer_put(writer, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    writer_string(writer, "'");
}

static bool can_start(Program *program)
{
    Writer *writer = start_line(program);
    writer_string(writer, "set --");
    write_shell_word(writer, program->words[0]);
    writer_string(writer, "; case $1 in */*) test -f \"$1\" && test -x \"$1\" ;; *) command -v -- "
                          "\"$1\" >/dev/null ;; esac");
    return run_line(program) == 0;
}

/* Whether standard error is a terminal. */
static bool has_terminal(Program *program)
{
    writer_string(start_line(program), "test -t 2");
    return run_line(program) == 0;
}

/* The script for one run. The program gets a process group of its own, so that one kill reaches all
 * that it has started. The command timeout makes one. Where there is none, job control does. */
static const char run_script[] =
    "exec 2>/dev/null\n"
    "folder=$1 seconds=$2 most_blocks=$3\n"
    "shift 3\n" /* what is left is the program's command line */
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

static bool run_with_limits(Program *program, const Input *input, Limits limits, ProgramRun *run)
{
    Writer *writer = start_line(program);
    writer_string(writer, "set --");
    write_shell_word(writer, program->folder);
    WRITE(writer, " %" PRIu64 " %" PRIu64, limits.seconds, limits.bytes / BLOCK_BYTES);
    for (const char *const *word = program->words; *word; word++)
        write_shell_word(writer, *word);
    WRITE(writer, " %s\n%s", input->arguments, run_script);
    const time_t start = time(NULL);
    (void)remove(program->paths[STATUS_FILE]);
    const int failure = run_line(program);
    /* While system waits, Ctrl-C reaches only the shell, which then writes no status. */
    FILE *file = fopen(program->paths[STATUS_FILE], "r");
    if (!file && failure != -1)
        stop_signal = SIGINT;
    char text[16] = "";
    const bool is_read = file && fgets(text, sizeof text, file);
    if ((file && fclose(file) != 0) || !is_read)
        return FAIL(program->error, "cannot run a shell, or write in %s", QUOTE(program->folder));
    run->status = strtol(text, NULL, 10);
    run->end = end_of_status(run->status, difftime(time(NULL), start) >= (double)limits.seconds);
    return true;
}

#endif

/* Rewrites the line of progress. If that fails, the test goes on without it. */
static void show_running(Program *program, const char *words)
{
    enum { PROGRESS_COLUMNS = 60 };
    if (program->progress &&
        fprintf(program->progress, "\r%-*.*s\r", PROGRESS_COLUMNS, PROGRESS_COLUMNS, words) < 0)
        program->progress = NULL;
}

/* ---- Opening and closing ---- */

static bool fail_to_start(const Program *program, const char *how_to_build)
{
    const char *name = program->words[0];
    FILE *file = fopen(name, "rb");
    const bool exists = file && (fgetc(file) != EOF || !ferror(file));
    Message word = {0};
    if (file)
        (void)fclose(file);
    say_shell_word(&word, name);
    if (!exists)
        return FAIL(program->error,
                    "cannot run %s: there is no such program; build it first, or check its name",
                    word.text);
    if (how_to_build && strchr(how_to_build, ' '))
        return FAIL(program->error, "%s is source code; try: %s %s && tilefract test ./a.out",
                    word.text, how_to_build, word.text);
    if (how_to_build)
        return FAIL(program->error, "%s is source code; try: tilefract test %s %s", word.text,
                    how_to_build, word.text);
    if (!strchr(name, '/'))
        return FAIL(program->error,
                    "a program in this folder needs ./ before its name; try: tilefract test ./%s",
                    word.text);
    return FAIL(program->error, "%s has no run bit; give it one with: chmod +x %s", word.text,
                word.text);
}

static bool can_be_run(Program *program)
{
    /* A command with a space in it is a compiler, and any other runs the source as it is. */
    static const char *const languages[][2] = {
        {"c", "cc -O2"},   {"cpp", "c++ -O2"}, {"cc", "c++ -O2"}, {"cxx", "c++ -O2"},
        {"py", "python3"}, {"java", "java"},   {"js", "node"}};
    const char *how_to_build = NULL;
    for (size_t index = 0; index < COUNT_OF(languages); index++)
        if (has_ending(program->words[0], languages[index][0]))
            how_to_build = languages[index][1];
    size_t length = 0;
    for (const char *const *word = program->words; *word; word++) {
        length += 4 * strlen(*word) + 3;
        if (strpbrk(*word, unquotable) || length > WRITER_CHUNK / 2)
            return FAIL(program->error, "'%s' %s", QUOTE(*word),
                        length > WRITER_CHUNK / 2 ? "makes the command line too long"
                                                  : "has a character that this shell cannot quote");
    }
    const bool needs_compiler = how_to_build && strchr(how_to_build, ' ');
    return (!needs_compiler && can_start(program)) || fail_to_start(program, how_to_build);
}

static void note_signal(int number)
{
    stop_signal = number;
}

static void catch_signals(void (*handler)(int))
{
    static const int numbers[] = {SIGINT, SIGTERM};
    for (size_t index = 0; index < COUNT_OF(numbers); index++)
        if (signal(numbers[index], handler) == SIG_IGN)
            (void)signal(numbers[index], SIG_IGN);
}

bool program_open(Program *program)
{
    static const char *const names[SCRATCH_FILES] = {"input", "output", "errors", "status"};
    const char *parent = getenv(folder_variable);
    parent = parent && *parent && !strpbrk(parent, unquotable) ? parent : usual_folder;
    program->folder[0] = '\0';
    if (!can_be_run(program))
        return false;
    if (!has_terminal(program))
        program->progress = NULL;
    catch_signals(note_signal);
    /* mkdir fails if the name is taken, so the folder is ours alone even if its name is guessed. */
    for (uint64_t tries = 0; tries < NAME_TRIES && strlen(parent) + 32 < SCRATCH_PATH_SIZE;
         tries++) {
        const size_t number = hash_number(
            (uint64_t)time(NULL) + ((uint64_t)clock() << 32) + (uintptr_t)program + tries, 31);
        (void)snprintf(program->folder, SCRATCH_PATH_SIZE, "%s%ctilefract-%lx", parent,
                       path_separator, (unsigned long)number);
        for (ScratchFile file = INPUT_FILE; file < SCRATCH_FILES; file++)
            (void)snprintf(program->paths[file], sizeof program->paths[file], "%s%c%s",
                           program->folder, path_separator, names[file]);
        writer_string(start_line(program), make_folder);
        write_shell_word(&program->writer, program->folder);
        if (run_line(program) == 0)
            return true;
    }
    program->folder[0] = '\0';
    return FAIL(program->error, "cannot make a folder in %s: set %s to one that you can write in",
                QUOTE(parent), folder_variable);
}

void program_close(Program *program)
{
    if (program->runs > 0)
        show_running(program, "");
    for (ScratchFile file = INPUT_FILE; program->folder[0] && file < SCRATCH_FILES; file++)
        (void)remove(program->paths[file]);
    /* On Windows, remove takes only files. */
    if (program->folder[0] && remove(program->folder) != 0) {
        writer_string(start_line(program), "rmdir");
        write_shell_word(&program->writer, program->folder);
        (void)run_line(program);
    }
    catch_signals(SIG_DFL);
    if (stop_signal != 0)
        (void)raise(stop_signal);
}

/* ---- Running ---- */

bool open_scratch_file(const Program *program, ScratchFile file, Decoder *decoder)
{
    *decoder = (Decoder){.stream = fopen(program->paths[file], "rb"), .name = program->paths[file]};
    const int reason = errno;
    return decoder->stream ||
           FAIL(program->error, "cannot open %s: %s", QUOTE(decoder->name), strerror(reason));
}

bool read_scratch_file(const Program *program, ScratchFile file, WholeText *text)
{
    Decoder decoder;
    *text = (WholeText){NULL, 0, false};
    if (!open_scratch_file(program, file, &decoder))
        return false;
    const bool is_read = whole_text_read(text, &decoder, program->error);
    (void)fclose(decoder.stream);
    return is_read;
}

static bool write_input_file(const Program *program, const char *text)
{
    FILE *file = fopen(program->paths[INPUT_FILE], "w");
    const bool is_written = file && stream_write(file, text, strlen(text));
    if (file && stream_close(file) && is_written)
        return true;
    return FAIL(program->error, "cannot write in %s: %s", QUOTE(program->folder), strerror(errno));
}

bool program_run(Program *program, const Input *input, Limits limits, ProgramRun *run)
{
    Message running = {0};
    program->runs++;
    SAY(&running, "Run %lu. ", program->runs);
    say_given_input(&running, input);
    show_running(program, running.text);

    limits.bytes -= limits.bytes % BLOCK_BYTES;
    const bool has_run = stop_signal == 0 && write_input_file(program, input->text) &&
                         run_with_limits(program, input, limits, run);
    if (stop_signal != 0)
        return FAIL(program->error, "stopped by a signal");
    Decoder output;
    if (!has_run || !open_scratch_file(program, OUTPUT_FILE, &output))
        return false;
    /* Some languages go on when a write fails, and end in another way. */
    if ((uint64_t)stream_size(output.stream) >= limits.bytes)
        run->end = RUN_FLOODED;
    (void)fclose(output.stream);
    return true;
}

/* The program under test, and the private folder that holds its input and its output. */
#include "grade/grading.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "format/format.h"

/* The signal that has asked us to stop, or 0. */
static volatile sig_atomic_t stop_signal;

static void note_signal(int number)
{
    stop_signal = number;
    /* Some systems forget a handler after one use, and a second signal would leave the folder. */
    (void)signal(number, SIG_IGN);
}

/* A signal that our caller has chosen to ignore stays ignored. */
static void catch_signals(void (*handler)(int))
{
    static const int numbers[] = {
#ifdef SIGHUP /* a terminal that is closed sends it, where there is such a signal */
        SIGHUP,
#endif
        SIGINT, SIGTERM};
    for (size_t index = 0; index < COUNT_OF(numbers); index++)
        if (signal(numbers[index], handler) == SIG_IGN && numbers[index] != stop_signal)
            (void)signal(numbers[index], SIG_IGN);
}

/* Ctrl-C may have reached only the shell. */
static void look_for_interrupt(const Program *program)
{
    const bool has_come =
        program->is_interrupted || is_readable_file(program->paths[INTERRUPTED_FILE]);
    if (has_come && stop_signal == 0)
        stop_signal = SIGINT;
}

/* Rewrites the line of progress. If that fails, the test goes on without it. */
static void show_running(Program *program, const char *words)
{
    enum { PROGRESS_COLUMNS = 60 };
    if (program->progress &&
        fprintf(program->progress, "\r%-*.*s\r", PROGRESS_COLUMNS, PROGRESS_COLUMNS, words) < 0)
        program->progress = NULL;
}

/* ---- Opening and closing ---- */

static bool can_be_quoted(const Program *program)
{
    size_t length = 0;
    for (const char *const *word = program->words; *word; word++) {
        /* At worst, each byte takes four, and the word has two quotes and a space. */
        length += 4 * strlen(*word) + 3;
        if (strpbrk(*word, shell.unquotable))
            return FAIL(program->error, "'%s' has a character that this shell cannot quote",
                        QUOTE(*word));
        if (length > WRITER_CHUNK / 2)
            return FAIL(program->error, "'%s' makes the command line too long", QUOTE(*word));
    }
    return true;
}

static void name_scratch_files(Program *program, const char *parent, uint64_t tries)
{
    static const char *const names[SCRATCH_FILES] = {"input", "output", "errors", "status",
                                                     "interrupted"};
    const uint64_t seed = (uint64_t)time(NULL) + ((uint64_t)clock() << 32) + (uintptr_t)program;
    (void)snprintf(program->folder, SCRATCH_PATH_SIZE, "%s%ctilefract-%lx", parent,
                   shell.path_separator, (unsigned long)hash_number(seed + tries, 31));
    for (ScratchFile file = INPUT_FILE; file < SCRATCH_FILES; file++)
        (void)snprintf(program->paths[file], sizeof program->paths[file], "%s%c%s", program->folder,
                       shell.path_separator, names[file]);
}

bool program_open(Program *program)
{
    enum { NAME_TRIES = 8, OWN_NAME_SIZE = 32 };
    const char *parent = getenv(shell.folder_variable);
    if (!parent || !*parent || strpbrk(parent, shell.unquotable))
        parent = shell.usual_folder;
    if (!can_be_quoted(program))
        return false;
    if (!shell_has_terminal(program))
        program->progress = NULL;
    catch_signals(note_signal);

    /* Making it fails if the name is taken, so the folder is ours alone even if that is guessed. */
    const bool has_room = strlen(parent) + OWN_NAME_SIZE < SCRATCH_PATH_SIZE;
    for (uint64_t tries = 0; tries < NAME_TRIES && has_room; tries++) {
        name_scratch_files(program, parent, tries);
        if (shell_make_folder(program))
            return true;
    }
    program->folder[0] = '\0';
    return FAIL(program->error, "cannot make a folder in %s: set %s to one that you can write in",
                QUOTE(parent), shell.folder_variable);
}

void program_close(Program *program)
{
    if (program->runs > 0)
        show_running(program, "");
    if (program->folder[0]) {
        look_for_interrupt(program);
        shell_remove_folder(program);
    }
    catch_signals(SIG_DFL);
    if (stop_signal != 0)
        (void)raise(stop_signal);
}

/* ---- Starting ---- */

bool is_readable_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    /* A folder can be opened too, but not read. */
    const bool is_readable = fgetc(file) != EOF || !ferror(file);
    return fclose(file) == 0 && is_readable;
}

bool program_can_start(Program *program)
{
    const char *name = program->words[0];
    Error *error = program->error;
    if (shell_can_start(program, name))
        return true;
    Message word = {0};
    say_shell_word(&word, name);
    if (shell.is_windows && strstr(name, "a.out") && is_readable_file("a.exe"))
        return FAIL(error, "cannot run %s: there is no such program; try: tilefract test a.exe",
                    word.text);
    if (!is_readable_file(name))
        return FAIL(error, "cannot run %s: there is no such program or source file; check its name",
                    word.text);
    if (has_ending(name, "js"))
        return FAIL(error, "%s is source code; try: tilefract test node %s", word.text, word.text);
    if (!strchr(name, '/'))
        return FAIL(error,
                    "a program in this folder needs ./ before its name; try: tilefract test ./%s",
                    word.text);
    return FAIL(error, "%s has no run bit; give it one with: chmod +x %s", word.text, word.text);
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

bool write_scratch_file(const Program *program, const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    const bool is_written = file && stream_write(file, text, strlen(text));
    if (file && stream_close(file) && is_written)
        return true;
    return FAIL(program->error, "cannot write in %s: %s", QUOTE(program->folder), strerror(errno));
}

bool program_run(Program *program, const char *const *words, const Input *input, Limits limits,
                 ProgramRun *run)
{
    Message running = {0};
    program->runs++;
    SAY(&running, "Run %lu. ", program->runs);
    if (input->text[0] || input->arguments[0])
        say_given_input(&running, input);
    else
        SAY(&running, "Building");
    show_running(program, running.text);

    const time_t start = time(NULL);
    limits.bytes -= limits.bytes % BLOCK_BYTES;
    const bool has_run = stop_signal == 0 &&
                         write_scratch_file(program, program->paths[INPUT_FILE], input->text) &&
                         shell_run(program, words, input, limits, run);
    run->seconds = difftime(time(NULL), start);
    look_for_interrupt(program);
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

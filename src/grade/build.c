/* Builds a program from its source file, in the scratch folder. A new language is a new row. */
#include "grade/grading.h"

#include <errno.h>
#include <stdlib.h>

#include "format/format.h"

enum { MOST_ENDINGS_OF_FILES = 3, MOST_PATTERN_WORDS = 12 };

/* In a command, these stand for the compiler, the source, the program that is built, the scratch
 * folder, and the class that has main. */
static const char TOOL[] = "TOOL";
static const char SOURCE[] = "SOURCE";
static const char BUILT[] = "BUILT";
static const char FOLDER[] = "FOLDER";
static const char CLASS[] = "CLASS";

struct Language {
    const char *endings[MOST_ENDINGS_OF_FILES];
    const char *variable; /* that may name another compiler, or NULL */
    const char *tool, *windows_tool;
    const char *build[MOST_PATTERN_WORDS], *run[MOST_PATTERN_WORDS];
    bool has_sanitizers, is_java;
};

static const char python_check[] =
    "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/* Judges define ONLINE_JUDGE. Without it, many programs read a file of their author's. */
/* clang-format off */
static const Language languages[] = {
    {.endings = {"c"}, .variable = "CC", .tool = "cc", .windows_tool = "gcc",
     .build = {TOOL, "-O2", "-w", "-DONLINE_JUDGE", "-o", BUILT, "-xc", SOURCE, "-lm"},
     .run = {BUILT}, .has_sanitizers = true},
    {.endings = {"cpp", "cc", "cxx"}, .variable = "CXX", .tool = "c++", .windows_tool = "g++",
     .build = {TOOL, "-O2", "-w", "-DONLINE_JUDGE", "-o", BUILT, "-xc++", SOURCE, "-lm"},
     .run = {BUILT}, .has_sanitizers = true},
    {.endings = {"py"}, .tool = "python3", .windows_tool = "python",
     .build = {TOOL, "-I", "-c", python_check, SOURCE},
     .run = {TOOL, "-B", SOURCE}},
    /* Without these options, Java starts more slowly, and writes outside our folder. */
    {.endings = {"java"}, .tool = "javac", .windows_tool = "javac",
     .build = {TOOL, "-J-XX:-UsePerfData", "-nowarn", "-encoding", "UTF-8", "-cp", FOLDER, "-d", FOLDER, SOURCE},
     .run = {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", FOLDER, CLASS},
     .is_java = true}};
/* clang-format on */

/* They come after the ordinary words, so this -O0 counts. The last one checks a vector's index. */
static const char *const sanitizer_options[] = {"-O0",
                                                "-g",
                                                "-fsanitize=address,undefined",
                                                "-fno-sanitize-recover=all",
                                                "-D_GLIBCXX_ASSERTIONS",
                                                NULL};

static const Limits build_limits = {.seconds = 120, .bytes = 1 << 30};

/* ---- Commands ---- */

/* Words past the limit are left out. The user's own are counted before that can happen. */
static void add_word(CommandWords *words, const char *word)
{
    if (words->count < MOST_COMMAND_WORDS)
        words->list[words->count++] = word;
    words->list[words->count] = NULL;
}

static void add_words(CommandWords *words, const char *const *more)
{
    for (; *more; more++)
        add_word(words, *more);
}

/* The command that follows gets this in its environment. cmd has no such way. */
static void add_setting(CommandWords *words, const char *setting)
{
    if (!shell.is_windows)
        add_words(words, (const char *const[]){"env", setting, NULL});
}

/* As in make, the variable may hold several words, such as "gcc -m32". */
static void add_tool(CommandWords *words, const Language *language)
{
    const char *named = language->variable ? getenv(language->variable) : NULL;
    if (!named || named[strspn(named, " \t")] == '\0')
        named = shell.is_windows ? language->windows_tool : language->tool;
    (void)snprintf(words->tool, sizeof words->tool, "%s", named);
    for (const char *word = strtok(words->tool, " \t"); word; word = strtok(NULL, " \t"))
        add_word(words, word);
}

static void add_pattern(CommandWords *words, const char *const *pattern, const Grading *grading)
{
    const SourceFile *source = &grading->source;
    for (; *pattern; pattern++) {
        if (*pattern == TOOL)
            add_tool(words, source->language);
        else if (*pattern == SOURCE)
            add_word(words, source->path);
        else if (*pattern == BUILT)
            add_word(words, source->built_path);
        else if (*pattern == FOLDER)
            add_word(words, grading->program.folder);
        else if (*pattern == CLASS)
            add_word(words, source->java.main_class);
        else
            add_word(words, *pattern);
    }
}

/* ---- The source file ---- */

static const Language *language_of(const char *name)
{
    for (size_t row = 0; row < COUNT_OF(languages); row++)
        for (size_t index = 0; index < MOST_ENDINGS_OF_FILES; index++)
            if (languages[row].endings[index] && has_ending(name, languages[row].endings[index]))
                return &languages[row];
    return NULL;
}

static bool read_source(SourceFile *source, Error *error)
{
    Decoder decoder = {.stream = fopen(source->name, "rb"), .name = source->name};
    if (!decoder.stream)
        return FAIL(error, "cannot open %s: %s", QUOTE(source->name), strerror(errno));
    const bool is_read = whole_text_read(&source->text, &decoder, error);
    (void)fclose(decoder.stream);
    return is_read;
}

static const char *without_folder(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == shell.path_separator)
            name = at + 1;
    return name;
}

/* Students name their files as they like, so we build a copy that has the name that javac wants.
 * It also wants UTF-8, even in the comments and prompts that Windows has saved as GBK. */
static bool copy_java_source(SourceFile *source, const Program *program)
{
    utf8_replace_strays(source->text.bytes, source->text.length);
    source->java = find_java_names(source->text.bytes);
    (void)snprintf(source->path, sizeof source->path, "%s%c%s", program->folder,
                   shell.path_separator, source->java.file);
    return write_scratch_file(program, source->path, source->text.bytes);
}

static bool name_paths(SourceFile *source, const Program *program)
{
    /* A compiler takes a word that starts with - or @ for its options. */
    const char *prefix = source->name[0] == '-' || source->name[0] == '@' ? "./" : "";
    const int length = snprintf(source->path, sizeof source->path, "%s%s", prefix, source->name);
    if (length < 0 || (size_t)length >= sizeof source->path)
        return FAIL(program->error, "the name %s is too long", QUOTE(source->name));
    (void)snprintf(source->built_path, sizeof source->built_path, "%s%cprogram.exe",
                   program->folder, shell.path_separator);
    if (source->language->is_java && !copy_java_source(source, program))
        return false;
    source->built_name = without_folder(source->path);
    return true;
}

/* ---- Building ---- */

static bool has_tool(Grading *grading)
{
    const SourceFile *source = &grading->source;
    const char *variable = source->language->variable;
    CommandWords words = {.count = 0};
    add_tool(&words, source->language);
    if (shell_can_start(&grading->program, words.list[0]))
        return true;
    FAIL(grading->error, "cannot build %s: there is no %s; install it", QUOTE(source->name),
         QUOTE(words.list[0]));
    return variable && ADD_TO_ERROR(grading->error, ", or name another compiler in %s", variable);
}

/* `more` is some further options, and then NULL. */
static bool run_compiler(Grading *grading, const char *const *more, bool *is_built)
{
    static const Input no_input = {"", ""};
    const Language *language = grading->source.language;
    CommandWords words = {.count = 0};
    ProgramRun run;
    /* We look for the word "error" in what it says. */
    if (language->has_sanitizers)
        add_setting(&words, "LC_ALL=C");
    add_pattern(&words, language->build, grading);
    add_words(&words, more);
    if (!program_run(&grading->program, words.list, &no_input, build_limits, &run))
        return false;
    *is_built = run.end == RUN_ENDED && run.status == 0;
    return true;
}

static bool fail_to_compile(const Grading *grading)
{
    Complaint complaint;
    if (!read_complaint(grading, FROM_COMPILER, &complaint))
        return false;
    const Message *lines = &complaint.lines;
    FAIL(grading->error, "%s does not compile", QUOTE(grading->source.name));
    return lines->length > 0 &&
           ADD_TO_ERROR(grading->error, "\n%.*s", (int)lines->length - 1, lines->text);
}

static bool build_source(Grading *grading)
{
    SourceFile *source = &grading->source;
    const char *const *arguments = grading->test->words + 1;
    bool is_built = false;
    size_t count = 0;
    while (arguments[count])
        count++;
    if (count > MOST_COMMAND_WORDS / 2)
        return FAIL(grading->error, "a source file can have at most %d arguments",
                    MOST_COMMAND_WORDS / 2);
    if (!name_paths(source, &grading->program) || !has_tool(grading) ||
        !run_compiler(grading, (const char *const[]){NULL}, &is_built))
        return false;
    if (!is_built)
        return fail_to_compile(grading);
    add_pattern(&source->run, source->language->run, grading);
    add_words(&source->run, arguments);
    grading->program.words = source->run.list;
    return true;
}

bool prepare_program(Grading *grading)
{
    Program *program = &grading->program;
    SourceFile *source = &grading->source;
    source->name = program->words[0];
    if (!language_of(source->name) || !is_readable_file(source->name))
        return program_can_start(program);
    if (!read_source(source, grading->error))
        return false;
    const bool is_script = !shell.is_windows && strncmp(source->text.bytes, "#!", 2) == 0 &&
                           shell_can_start(program, source->name);
    if (is_script)
        return true;
    source->language = language_of(source->name);
    return build_source(grading);
}

/* This comes last in a test, so the new build may take the place of the ordinary one. */
bool ask_sanitizers(Grading *grading, const Input *input, Limits limits, Complaint *complaint)
{
    SourceFile *source = &grading->source;
    if (!source->language || !source->language->has_sanitizers)
        return true;
    if (!source->is_sanitized && !run_compiler(grading, sanitizer_options, &source->is_sanitized))
        return false;
    if (!source->is_sanitized)
        return true;

    CommandWords words = {.count = 0};
    ProgramRun run;
    Complaint found;
    add_setting(&words, "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0");
    add_words(&words, source->run.list);
    if (!program_run(&grading->program, words.list, input, limits, &run) ||
        !read_complaint(grading, FROM_SANITIZER, &found))
        return false;
    if (found.names_source)
        *complaint = found;
    return true;
}

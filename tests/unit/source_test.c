/* The programs that `source` prints: built, and run against tilefract and the referee. */
#include <sys/wait.h>
#include <unistd.h>

#include "cli/cli.h"
#include "support/testing.h"

static char folder[] = "/tmp/tilefract-source-XXXXXX";
static bool has_cxx, has_sanitizers;

static int shell(const char *command)
{
    const int status = system(command);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void save(const char *path, const char *bytes, size_t length)
{
    FILE *file = fopen(path, "wb");
    assert_true(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0);
}

static void save_output(const char *path, const Call *call)
{
    expect_status(call, 0);
    save(path, call->output, call->length);
}

/* Each name in capitals that the program declares must stand a second time. */
static void expect_no_unused_constant(const Call *call)
{
    for (const char *line = call->output; (line = strstr(line, "\nenum {")) != NULL; line++)
        for (const char *at = line; *at != '}'; at++) {
            char name[32] = "";
            const size_t length = strspn(at + 2, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
            if ((*at == '{' || *at == ',') &&
                !strstr(at + 2 + length, memcpy(name, at + 2, length)))
                fail_msg("%s\ndoes not use %s", call->command, name);
        }
}

/* Builds ./main, and fails if the program is longer than `most_lines`, unless that is 0. */
static void build(const Call *call, int most_lines)
{
    int lines = 0;
    save_output("main.c", call);
    for (const char *line = call->output; *line; line = strchr(line, '\n') + 1, lines++)
        assert_true(most_lines == 0 || strcspn(line, "\n") <= 100);
    assert_true(most_lines == 0 || lines <= most_lines);
    assert_null(strstr(call->output, "\n#if"));
    expect_no_unused_constant(call);
    const bool is_built = shell(has_sanitizers ? "cc -std=c99 $STRICT $SANITIZE main.c -o main"
                                               : "cc -std=c99 $STRICT main.c -o main") == 0;
    if (!is_built || (has_cxx && shell("for year in 98 20; do c++ -x c++ -std=c++$year $STRICT "
                                       "-fsyntax-only main.c || exit; done") != 0))
        fail_msg("%s\ndoes not compile", call->command);
}

/* A rectangle may get any tiling. */
static void expect_same_answer(const char *dialect, int seed, bool has_rectangles)
{
    const Call *call = CALL("gen %s --seed %d", dialect, seed);
    save_output("input", call);
    call = FEED(call->output, "%s", dialect);
    save_output("expected", call);
    assert_int_equal(shell("./main <input >output"), 0);
    if (has_rectangles)
        expect_status(CALL("check %s --read strict input output", dialect), 0);
    else if (shell("cmp output expected") != 0)
        fail_msg("%s, seed %d", dialect, seed);
}

TEST(each_presets_program_is_short_and_right)
{
    for (const Preset *preset = presets; preset->name; preset++) {
        const bool has_rectangles = strcmp(preset->name, "cses-2423") == 0;
        char dialect[64];
        sprintf(dialect, "%s -j %s", preset->subject->name, preset->name);
        build(CALL("source %s", dialect), has_rectangles ? 130 : 100);
        for (int seed = 1; seed <= 200; seed += has_rectangles ? 9 : 33)
            expect_same_answer(dialect, seed, has_rectangles);
        assert_int_equal(shell("for input in '' x '1 4294967297 1 1' '101 101 101' '2 -1 1'; do "
                               "echo $input | ./main >output 2>errors; test $? = 2 -a -s errors && "
                               "n=$n.; done; test ${#n} -ge 4"),
                         0);
    }
}

/* Returns whether the dialect has rectangles. */
static bool random_problem(char *dialect, bool may_be_figure)
{
    const char *cases = ANY_OF("eof", "count", "zero", "negative");
    if (may_be_figure && random_below(4) == 0) {
        sprintf(dialect, "totem --cases %s --rule %s --motif %s --fields %s --sizes %s %s", cases,
                ANY_OF("triangle", "carpet", "'#./###'", "'#/#'"),
                ANY_OF("'*'", "'▲ \\n\"\\\\'", "'?\?/\\n\\n%s'"), ANY_OF("n", "rows"),
                ANY_OF("1..4", "2..3"),
                ANY_OF("", "--pad", "--after '{}{} */\\n'", "--gap \"'\"", "--sep '%s'",
                       "--gap · --sep ' '"));
        return false;
    }
    char spelling[512];
    random_dialect(spelling);
    const bool has_rectangles =
        random_below(4) == 0 && !strstr(spelling, "order") && !strstr(spelling, "outline");
    sprintf(dialect, "board %s --cases %s --base %s --fields %s", spelling, cases, ANY_OF("0", "1"),
            has_rectangles
                ? ANY_OF("'w h' --sizes 1..12", "'h / w' --sizes 1..20 --none 'no {}\\n'")
                : ANY_OF("'k x y' --sizes 0..5", "'y x side' --sizes 1..4",
                         "'side / y x' --sizes 2..4", "'x k y' --sizes 3..5"));
    return has_rectangles;
}

static int rounds(void)
{
    const char *wanted = getenv("SOURCE_ROUNDS");
    return wanted ? (int)strtol(wanted, NULL, 10) : 16;
}

TEST(a_program_for_any_dialect_prints_what_tilefract_does)
{
    for (int round = 0; round < rounds(); round++) {
        char dialect[1024];
        const bool has_rectangles = random_problem(dialect, true);
        if (has_rectangles && CALL("source check %s", dialect)->status != 0)
            continue; /* its answers cannot be checked */
        build(CALL("source %s", dialect), 0);
        for (int seed = 1; seed <= 300; seed += 37)
            expect_same_answer(dialect, seed, has_rectangles);
    }
}

TEST(a_checker_gives_the_referees_verdict)
{
    static const char *const kinds[] = {"shape", "scan", "capital", "pieces", "cells", "order"};
    int right = 0;
    for (int kind = 0; kind < COUNT(kinds); kind++) {
        const char *option = kinds[kind][0] == 'p' || kinds[kind][1] == 'e' ? "-f" : "-l";
        build(CALL("source check board %s %s --sizes 1..3", option, kinds[kind]), 200);
        for (int round = 0; round < 25; round++) {
            Layout layout = random_tiling("order");
            char text[TEXT_ROOM];
            char *clean = render(&layout, kinds[kind], whole_of(layout.board));
            const int k =
                (layout.board.width > 1) + (layout.board.width > 2) + (layout.board.width > 4);
            save("input", text,
                 (size_t)sprintf(text, "%d %d %d\n", k, layout.board.hole_x, layout.board.hole_y));
            save("jury", clean, strlen(clean));
            const size_t length = damage(text, (size_t)sprintf(text, "%s", clean));
            save("output", text, length);
            /* The referee minds lines, so it is asked only where the damage has left them alone. */
            const bool is_right = oracle_accepts(layout.board, kinds[kind], text, length);
            const bool has_same_lines =
                length == strlen(clean) && strcspn(text, "\n") == strcspn(clean, "\n");
            const int status = k == 0 ? !is_right : shell("./main input output jury 2>errors");
            assert_true(
                status == !is_right || (status == 0 && !has_same_lines) ||
                CALL("check board %s %s --read tokens input output", option, kinds[kind])->status ==
                    status);
            assert_true(!is_right || status == 0);
            right += status == 0;
            free(clean);
            layout_free(&layout);
        }
    }
    assert_in_range(right, 5, 100);
}

TEST(a_checker_for_any_dialect_agrees_with_check)
{
    for (int round = 0; round < rounds(); round++) {
        char dialect[1024];
        random_problem(dialect, false);
        const char *limit = strstr(dialect, "order")
                                ? ANY_OF("", "--max-number 30", "--max-number 1000000000")
                                : "";
        const Call *call = CALL("source check %s %s", dialect, limit);
        if (strstr(call->errors, "cannot be told apart") ||
            strstr(call->errors, "plain comparison"))
            continue;
        build(call, 0);
        for (int trial = 0; trial < 16; trial++) {
            char text[TEXT_ROOM];
            call = CALL("gen %s --seed %d", dialect, random_between(1, 12));
            save_output("input", call);
            call = FEED(call->output, "%s", dialect);
            save_output("jury", call);
            if (call->length > TEXT_ROOM / 2)
                continue;
            save("output", text, damage(memcpy(text, call->output, call->length), call->length));
            call = CALL("check %s %s --read tokens input output", dialect, limit);
            if (shell("./main input output jury 2>errors") != call->status)
                fail_msg("%s\n%s%d", call->command, call->output, shell("cat errors output"));
        }
    }
}

TEST(each_protocol_is_kept_and_the_jury_comes_first)
{
    static const struct {
        const char *name, *call;
        int statuses[3];
    } protocols[] = {{"testlib",
                      "./main input $1 $2 report; s=$?; cmp report errors || exit 9; exit $s",
                      {0, 1, 3}},
                     {"kattis",
                      "./main input $2 . <$1; s=$?; cmp judgemessage.txt errors || exit 9; exit $s",
                      {42, 43, 1}},
                     {"hustoj", "./main input $2 $1", {0, 1, 2}}};
    static const char *const answers[][2] = {{"right right", "0"},     {"huge right", "1"},
                                             {"/dev/zero right", "1"}, {"/dev/null right", "1"},
                                             {"right huge", "2"},      {"right missing", "2"}};
    assert_int_equal(shell("echo 1 1 1 >input; echo 0 1 1 1 >right; echo 0 4294967297 1 1 >huge"),
                     0);
    for (int index = 0; index < COUNT(protocols); index++) {
        build(CALL("source check board -j timus-1401 --protocol %s", protocols[index].name), 200);
        for (int answer = 0; answer < COUNT(answers); answer++) {
            char command[256];
            sprintf(command, "set %s; exec 2>errors; %s", answers[answer][0],
                    protocols[index].call);
            assert_int_equal(shell(command),
                             protocols[index].statuses[answers[answer][1][0] - '0']);
        }
    }
    build(CALL("source check board -j cses-2423 --protocol kattis"), 200);

    build(CALL("source check board -j timus-1401"), 200);
    assert_int_equal(shell("./main --testset a --group b input right right report -appes 2>errors "
                           "&& grep -q 'outcome = .accepted' report"),
                     0);
    assert_int_equal(shell("./main input missing right 2>errors"), 1);
    assert_int_equal(shell("./main input right /dev/null 2>&1 | grep -q 'FAIL.*empty'"), 0);
    assert_int_equal(
        shell("printf '0 1\\n1 x' >bad; ./main input bad right 2>&1 | grep -q 'line 2'"), 0);
}

TEST(what_no_short_program_serves_is_refused)
{
    static const char *const refusals[][2] = {
        {"board --fields 'w h x y'", "make submission"},
        {"board --fields side", "make submission"},
        {"board --sizes 1..14", "make submission"},
        {"board --window 3x3", "make submission"},
        {"totem --triangles", "make submission"},
        {"board -f outline -l order", "make submission"},
        {"board -f png", "use grid, pieces, cells or outline"},
        {"check board -j luogu-p1911", "plain comparison"},
        {"check board --read lines", "only be tokens"}};
    for (int index = 0; index < COUNT(refusals); index++) {
        const Call *call = CALL("source %s", refusals[index][0]);
        expect_mention(call, 2, refusals[index][1]);
        assert_int_equal(call->length, 0);
    }
}

static bool tool_works(const char *command, const char *name)
{
    const bool works = system(command) == 0;
    if (!works)
        print_message("SKIPPED: building with %s\n", name);
    return works;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_presets_program_is_short_and_right),
        cmocka_unit_test(a_program_for_any_dialect_prints_what_tilefract_does),
        cmocka_unit_test(a_checker_gives_the_referees_verdict),
        cmocka_unit_test(a_checker_for_any_dialect_agrees_with_check),
        cmocka_unit_test(each_protocol_is_kept_and_the_jury_comes_first),
        cmocka_unit_test(what_no_short_program_serves_is_refused),
    };
    if (!mkdtemp(folder) || chdir(folder) != 0 || setenv("FOLDER", folder, 1) != 0 ||
        setenv("STRICT", "-Wall -Wextra -pedantic -Werror", 1) != 0 ||
        setenv("SANITIZE", "-fsanitize=address,undefined -fno-sanitize-recover=all", 1) != 0 ||
        setenv("ASAN_OPTIONS", "exitcode=99:detect_leaks=0", 1) != 0 ||
        setenv("UBSAN_OPTIONS", "exitcode=99", 1) != 0)
        return 1;
    has_cxx = tool_works("c++ -x c++ -std=c++20 -fsyntax-only /dev/null 2>/dev/null", "C++");
    has_sanitizers = tool_works("echo 'int main(void) { return 0; }' >main.c && cc $SANITIZE "
                                "main.c -o main 2>/dev/null && ./main",
                                "the sanitizers");
    const bool lacks_tools = getenv("REQUIRE_TOOLS") && !(has_cxx && has_sanitizers);
    const int failures = cmocka_run_group_tests_name("source", tests, NULL, NULL);
    return system("rm -r \"$FOLDER\"") != 0 || lacks_tools ? 1 : failures;
}

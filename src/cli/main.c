/* The entry point. Tests call run_tilefract with streams of their own. */
#include "cli/cli.h"

int main(int argc, char *argv[])
{
    Console console = {stdin, stdout, stderr};
    /* The first word is the program's name, if there is any word at all. */
    char **words = argc > 0 ? argv + 1 : argv;
    return (int)run_tilefract((const char *const *)words, &console);
}

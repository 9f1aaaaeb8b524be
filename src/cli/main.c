/* The entry point. Tests call run_tilefract with streams of their own. */
#include "cli/cli.h"

int main(int argc, char *argv[])
{
    Console console = {stdin, stdout, stderr};
    return (int)run_tilefract((const char *const *)argv + (argc > 0), &console);
}

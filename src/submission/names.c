#include "submission/names.h"

#include <stdbool.h>
#include <string.h>

/* A library name that the submitted sources start to use must be added here. Until it is, the
 * submission does not compile, and tests/cli/submission.sh says so. */
static const char standard_names[] =
    " break case char continue default double else enum extern for inline int long short signed"
    " sizeof struct switch union void while main define endif ifdef ifndef"
    " bool true false ptrdiff_t time_t uint16_t uint32_t FILE"
    " NULL EOF PRIu64 UINT64_C UINT64_MAX assert errno stdin stdout stderr"
    " calloc difftime fclose ferror fflush fopen fprintf fputc fread free fwrite memchr memcmp"
    " memcpy memmove memset setvbuf snprintf strchr strcmp strcspn strerror strlen strncmp strrchr"
    " strspn time tolower ";

const char *const aliased_names[] = {"const",   "return",   "static",   "typedef", "size_t",
                                     "uint8_t", "uint64_t", "unsigned", NULL};

static bool is_standard(const char *name)
{
    const size_t length = strlen(name);
    for (const char *at = strstr(standard_names, name); at; at = strstr(at + 1, name))
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return name[0] == '_';
}

void shorten_name(Names *names, char name[NAME_SIZE])
{
    static const char seconds[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    /* New names start with a capital, so they cannot meet the short ones that are kept. */
    if ((strlen(name) <= 2 && name[0] >= 'a') || is_standard(name))
        return;
    size_t place = 0;
    while (place < names->count && strcmp(names->originals[place], name) != 0)
        place++;
    if (place == MOST_NAMES)
        return;
    if (place == names->count)
        memcpy(names->originals[names->count++], name, NAME_SIZE);
    name[0] = (char)('A' + place / (sizeof seconds - 1));
    name[1] = seconds[place % (sizeof seconds - 1)];
    name[2] = '\0';
}

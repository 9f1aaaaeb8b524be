/* Joins C sources into one text that fits a judge's limit. Each header goes in where it is first
 * included, comments and needless white space are left out, and names are shortened. */
#ifndef TILEFRACT_SUBMISSION_BUNDLE_H
#define TILEFRACT_SUBMISSION_BUNDLE_H

#include "io/error.h"
#include "submission/names.h"

enum { SUBMISSION_LIMIT = 65535, MOST_HEADERS = 64, PATH_SIZE = 128 };

typedef struct {
    size_t length; /* counts on past the limit, though the text does not */
    char text[SUBMISSION_LIMIT];
    char last;
    size_t header_count;
    char headers[MOST_HEADERS][PATH_SIZE];
    Names names;
} Bundle;

void bundle_open(Bundle *bundle);

/* Adds text exactly as it is. */
void bundle_add_text(Bundle *bundle, const char *text);

bool bundle_add_code(Bundle *bundle, const char *code, Error *error);

/* Paths are relative to the project's root. */
bool bundle_add_source(Bundle *bundle, const char *path, Error *error);

#endif

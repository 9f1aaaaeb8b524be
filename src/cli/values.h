/* The kinds of value that an option can have. Each message names the option, the value and what
 * is allowed. */
#ifndef TILEFRACT_CLI_VALUES_H
#define TILEFRACT_CLI_VALUES_H

#include "cli/option.h"
#include "io/io.h"

/* Beside each is the type of the member that it stores. */
extern const ValueType flag_type;          /* bool */
extern const ValueType name_type;          /* const char * */
extern const ValueType number_type;        /* uint64_t */
extern const ValueType optional_type;      /* OptionalNumber */
extern const ValueType field_type;         /* Value */
extern const ValueType size_type;          /* Value: the width, with the height after it */
extern const ValueType sizes_type;         /* Sizes */
extern const ValueType window_type;        /* TfWindow */
extern const ValueType width_type;         /* int */
extern const ValueType first_type;         /* FirstNumber */
extern const ValueType text_type;          /* Text */
extern const ValueType numbered_text_type; /* Text, in which {} is the case's number */
extern const ValueType codes_type;         /* Codes */
extern const ValueType fields_type;        /* Fields */
extern const ValueType rule_type;          /* TfRule */
extern const ValueType motif_type;         /* Motif */
extern const ValueType choice_type;        /* an enum, or unsigned */
extern const ValueType format_type;        /* const Format * */
extern const ValueType label_type;         /* const Label * */
extern const ValueType colouring_type;     /* const Colouring * */

/* One number of the problem. Its range is judged later, as for a number from standard input. */
bool parse_field(const char *name, const char *text, Value *value, Error *error);

/* The table of formats for a board or for a figure. It ends in NULL. */
const Format *const *formats_of(const Settings *settings);

/* Adds the names of the formats that these settings can take and that have one of the features. */
void say_formats(Message *words, const Settings *settings, unsigned features);

#endif

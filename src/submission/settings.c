/* The settings of a command line, written as C. A submission starts with its settings ready, so it
 * needs none of the code that reads options. */
#include "submission/submission.h"

static void write_string(Writer *writer, const char *bytes, size_t length)
{
    char literal[C_STRING_SIZE(MOTIF_SIDE * MOTIF_SIDE)];
    writer_string(writer, c_string(literal, bytes, length));
    writer_string(writer, ",");
}

/* Each of these writes the value of one member. */

static void write_flag(Writer *writer, const void *member)
{
    WRITE(writer, "%d", *(const bool *)member);
}

static void write_int(Writer *writer, const void *member)
{
    int number = 0;
    memcpy(&number, member, sizeof number);
    WRITE(writer, "%d", number);
}

static void write_optional(Writer *writer, const void *member)
{
    const OptionalNumber *optional = member;
    WRITE(writer, "{%d,%" PRIu64 "u}", optional->is_given, optional->number);
}

static void write_sizes(Writer *writer, const void *member)
{
    const Sizes *sizes = member;
    WRITE(writer, "{%d,%" PRIu64 "u,%" PRIu64 "u}", sizes->is_given, sizes->least, sizes->most);
}

static void write_window(Writer *writer, const void *member)
{
    const TfWindow *window = member;
    WRITE(writer, "{%" PRIu64 "u,%" PRIu64 "u,%" PRIu64 "u,%" PRIu64 "u}", window->x, window->y,
          window->width, window->height);
}

static void write_first(Writer *writer, const void *member)
{
    const FirstNumber *first = member;
    WRITE(writer, "{%" PRIu64 "u,%d}", first->number, (int)first->digits);
}

static void write_text(Writer *writer, const void *member)
{
    const Text *text = member;
    writer_string(writer, "{");
    write_string(writer, text->bytes, text->length);
    WRITE(writer, "%d,%d}", (int)text->length, text->is_given);
}

static void write_codes(Writer *writer, const void *member)
{
    const Codes *codes = member;
    writer_string(writer, "{{");
    for (size_t shape = 0; shape < SHAPES; shape++)
        write_string(writer, codes->words[shape], strlen(codes->words[shape]));
    writer_string(writer, "}}");
}

static void write_fields(Writer *writer, const void *member)
{
    const Fields *fields = member;
    WRITE(writer, "{.count=%d,.list={", (int)fields->count);
    for (size_t index = 0; index < fields->count; index++)
        WRITE(writer, "%d,", (int)fields->list[index]);
    writer_string(writer, "}}");
}

static void write_rule(Writer *writer, const void *member)
{
    const TfRule *rule = member;
    WRITE(writer, "{%u,{", rule->row_count);
    for (size_t row = 0; row < rule->row_count; row++)
        write_string(writer, rule->rows[row], strlen(rule->rows[row]));
    writer_string(writer, "}}");
}

static void write_motif(Writer *writer, const void *member)
{
    const Motif *motif = member;
    WRITE(writer, "{%d,%d,", (int)motif->width, (int)motif->height);
    write_string(writer, (const char *)motif->cells, motif->width * motif->height);
    WRITE(writer, "{%d,{", (int)motif->glyphs.count);
    /* C has no empty braces, so one text is written even if there is none. */
    for (size_t index = 0; index < larger(1, motif->glyphs.count); index++)
        write_string(writer, motif->glyphs.texts[index], strlen(motif->glyphs.texts[index]));
    writer_string(writer, "}}}");
}

static void write_label(Writer *writer, const void *member)
{
    const Label *label = *(const Label *const *)member;
    if (label)
        WRITE(writer, "&%s_label", label->name);
    else
        writer_string(writer, "0");
}

/* The format and the case are written apart. No other type of option reaches a submission. */
static const struct {
    const ValueType *type;
    void (*write)(Writer *writer, const void *member);
} writers[] = {{&flag_type, write_flag},          {&choice_type, write_int},
               {&width_type, write_int},          {&optional_type, write_optional},
               {&sizes_type, write_sizes},        {&window_type, write_window},
               {&first_type, write_first},        {&text_type, write_text},
               {&numbered_text_type, write_text}, {&codes_type, write_codes},
               {&fields_type, write_fields},      {&rule_type, write_rule},
               {&motif_type, write_motif},        {&character_type, write_text},
               {&label_type, write_label},        {&steps_type, write_int}};

static void write_option(Writer *writer, const Option *option, const Settings *settings)
{
    for (size_t index = 0; index < COUNT_OF(writers); index++)
        if (writers[index].type == option->type) {
            WRITE(writer, ".%s=", option->member_name);
            writers[index].write(writer, (const char *)settings + option->offset);
            writer_string(writer, ",\n");
        }
}

static void write_case(Writer *writer, const Statement *statement)
{
    writer_string(writer, ".has_size=1,.statement.case_number=1,\n");
    for (int field = 0; field < FIELD_COUNT; field++) {
        const Value *value = &statement->values[field];
        if (!value->is_given)
            continue;
        WRITE(writer, ".statement.values[%d]={.is_given=1,.number=%" PRIu64 "u,.name=", field,
              value->number);
        write_string(writer, value->name, strlen(value->name));
        write_string(writer, value->text, strlen(value->text));
        writer_string(writer, "},\n");
    }
}

void write_settings_as_c(Writer *writer, const Settings *settings)
{
    const Judge *judge = &settings->judge;
    const Coordinates coordinates = judge->output.coordinates;

    writer_string(writer, "const Settings submission_settings = {\n");
    WRITE(writer, ".judge.subject=&%s_subject,\n", has_figures(judge) ? "figure" : "board");
    WRITE(writer, ".judge.output.format=&%s%s_format,\n", has_figures(judge) ? "figure_" : "",
          judge->output.format->name);
    WRITE(writer, ".judge.output.coordinates={%u,%d},\n", coordinates.base,
          (int)coordinates.origin);
    for (const Option *option = option_table; option->name; option++)
        if (job_takes(JOB_SOLVE, judge->subject, option))
            write_option(writer, option, settings);
    if (given_case(settings))
        write_case(writer, given_case(settings));
    writer_string(writer, "};\n");
}

# The targets for working on tilefract. The top Makefile includes this file.

.PHONY: check test test-unit test-cli test-sanitized lint lint-style lint-types lint-parts bench fuzz coverage
.SECONDARY: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/*/*.c))

# Tests may use POSIX. cmocka is wherever pkg-config or Homebrew says, or on the default paths.
BREW_CMOCKA = $(shell brew --prefix cmocka 2>/dev/null)
CMOCKA_CFLAGS = $(shell pkg-config --cflags cmocka 2>/dev/null) $(BREW_CMOCKA:%=-I%/include)
CMOCKA_LIBS = $(shell pkg-config --libs cmocka 2>/dev/null || echo -lcmocka) $(BREW_CMOCKA:%=-L%/lib)
TEST_FLAGS = -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -Itests $(CMOCKA_CFLAGS)

$(BUILD)/tests/%.o: tests/%.c Makefile $(HEADERS) $(wildcard tests/*/*.h)
	@mkdir -p $(@D)
	$(COMPILE) -O1 $(TEST_FLAGS) -c -o $@ $<

# ---- Tests ----

SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
UNITS = $(patsubst tests/unit/%_test.c,%,$(sort $(wildcard tests/unit/*_test.c)))
UNIT_TESTS := $(UNITS:%=$(BUILD)/tests/unit/%_test)

$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $(SUPPORT) $(OBJECTS)
	$(LINK) -o $@ $^ $(CMOCKA_LIBS) -lm

.SECONDARY: $(UNIT_TESTS)

# This one brings its own heap and streams, which fail on demand.
$(BUILD)/tests/unit/fault_test: $(BUILD)/tests/unit/fault_test.o $(SUPPORT) \
		$(filter-out %/system.o,$(OBJECTS))
	$(LINK) -o $@ $^ $(CMOCKA_LIBS)

# Each test is a target, so that make -j runs several at once. TOPICS picks some of tests/cli/*.sh,
# and UNITS some of tests/unit/*_test.c.
TOPICS = $(basename $(notdir $(wildcard tests/cli/*.sh)))
# Runs a command and prints its output in one piece, so that two tests never mix their lines.
in_one_piece = output=$$($(1) 2>&1); status=$$?; printf '%s\n' "$$output"; exit $$status

check test: test-cli test-unit
test-unit: $(UNIT_TESTS:%=%.run)
test-cli: $(TOPICS:%=$(BUILD)/tests/cli/%.run)

$(BUILD)/tests/unit/%.run: $(BUILD)/tests/unit/%
	@$(call in_one_piece,$<)

$(BUILD)/tests/cli/%.run: $(PROGRAM)
	@$(call in_one_piece,tests/cli/run $(PROGRAM) $*)

# A build of its own: $(call variant,NAME) VARIABLE=VALUE... TARGET...
variant = $(MAKE) BUILD=$(BUILD)/$(1) PROGRAM=$(BUILD)/$(1)/tilefract
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

# A sanitizer's default status, 1, would pass for a verdict.
test-sanitized:
	+SANITIZED=1 SKIP_MAKE=1 ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 \
		$(call variant,sanitized) CFLAGS="$(SANITIZE)" test

coverage:
	rm -rf $(BUILD)/coverage
	+$(call variant,coverage) CC=gcc CFLAGS="-O0 --coverage" test
	gcovr --root . --filter src/ --filter include/ --exclude src/submission/ --print-summary \
		--txt $(BUILD)/coverage/lines.txt $(BUILD)/coverage
	@echo "The lines that nothing reaches are listed in $(BUILD)/coverage/lines.txt"

# ---- Fuzzing, with clang's libFuzzer. Finds are saved in build/fuzz. ----

FUZZERS := $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_FLAGS = -max_total_time=180

$(BUILD)/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(BUILD)/tests/support/oracle.o \
		$(BUILD)/tests/support/referee.o $(OBJECTS)
	$(LINK) -fsanitize=fuzzer -o $@ $^

fuzz:
	+$(call variant,fuzz) CC=clang CFLAGS="$(SANITIZE) -fsanitize=fuzzer-no-link" \
		$(FUZZERS:%=$(BUILD)/fuzz/%_fuzz)
	for name in $(FUZZERS); do \
		mkdir -p $(BUILD)/fuzz/$$name && \
		$(BUILD)/fuzz/$${name}_fuzz -dict=tests/fuzz/words.dict -timeout=20 -max_len=1024 \
			-verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix=$(BUILD)/fuzz/$$name- \
			$(FUZZ_FLAGS) $(BUILD)/fuzz/$$name || exit 1; \
	done

# ---- Benchmarks ----

$(BUILD)/bench/bench: $(BUILD)/tests/bench/bench.o $(BUILD)/tests/bench/measure.o
	@mkdir -p $(@D)
	$(LINK) -o $@ $^

$(BUILD)/bench/%: $(BUILD)/tests/bench/%.o
	@mkdir -p $(@D)
	$(LINK) -o $@ $^

bench: $(PROGRAM) $(addprefix $(BUILD)/bench/,bench baseline floor)
	@cd $(BUILD)/bench && PATH="$(abspath $(dir $(PROGRAM))):$$PWD:$$PATH" ./bench $(ONLY); \
		status=$$?; rm -f ours theirs; exit $$status

# ---- Style and type checks ----

ALL_C := $(wildcard src/*/*.c tests/*/*.c examples/*.c)
SCRIPTS := $(wildcard .ci/*) tests/run tests/cli/run $(wildcard tests/cli/*.sh examples/*.sh) \
	tests/cli/helpers.bash src/completions/tilefract.bash
STRICT = -std=c99 -pedantic-errors -Werror -Wall -Wextra -Wconversion -Wshadow -Wcast-qual \
	-Wformat=2 -Wmissing-prototypes -Wstrict-prototypes -Wundef -Wvla -Wwrite-strings -O2 \
	-Iinclude -Isrc -c -o /dev/null
# The analyzer leaves a function after this many steps. Its own limit takes several times as long.
TIDY_FLAGS = -std=c99 -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=40000
# Between them, these programs and conditions hold every part.
PART_SAMPLES = board.c+HOLDS_BOARD+MARKS_HOLE+COUNTS_PIECES+SCAN+PUTS_HOLE+AUTO_WIDTH+HAS_SEP \
	board.c+LIST+CODES board.c+RECTANGLES+OUTLINE+COUNTS_PIECES+COUNTED+HAS_NONE \
	totem.c+TRIMS checker.c+ORDER+SORTS_NUMBERS+EXPECTS_HOLE \
	checker.c+RECTANGLES+LETTERS+HUSTOJ checker.c+LIST+CODES+CODE_WORDS+KATTIS

# Each check is a target, so that make -j runs several at once.
lint: lint-style lint-types lint-parts $(ALL_C:%=%.tidy)

lint-style:
	@clang-format --dry-run --Werror src/all.c $(ALL_C) $(PARTS) $(HEADERS) $(wildcard tests/*/*.h)
	shellcheck -x $(SCRIPTS)
	mandoc -T lint src/tilefract.1

lint-types:
	for file in src/all.c src/submission/*.c; do \
		gcc $(STRICT) $$file && clang $(STRICT) -O0 $$file || exit 1; \
	done
	cppcheck --quiet --std=c99 --enable=warning,style,performance,portability --error-exitcode=1 \
		--inline-suppr -Iinclude -Isrc -U__cplusplus -isrc/source/parts -isrc/all.c src

lint-parts:
	@for sample in $(PART_SAMPLES); do \
		set -- src/source/parts/$$(echo $$sample | sed 's/+/ -D/g'); file=$$1; shift; \
		gcc $(STRICT) -Wno-undef "$$@" $$file && clang $(STRICT) -Wno-undef "$$@" $$file && \
		clang-tidy --quiet $$file -- $(TIDY_FLAGS) "$$@" || exit 1; \
	done

%.c.tidy:
	@clang-tidy --quiet $*.c -- $(TIDY_FLAGS) -Iinclude -Isrc $(TEST_FLAGS)

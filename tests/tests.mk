# Tests, benchmarks, fuzzing, coverage and linters. tests/README.md describes them.
# Every pattern rule lists its targets, because GNU make 3.81 takes the first pattern that matches.

UNIT_TESTS := $(wildcard tests/*_test.c)
PAGES := README.md $(shell grep -l '^```console' src/manual/*.md)
ALL_TESTS := $(UNIT_TESTS) $(wildcard tests/transcripts/*.t $(if $(EXHAUSTIVE),tests/transcripts/slow/*.t)) $(PAGES)
# Started first, so that no core is left alone with a long test at the end.
LONGEST := stress% kit% install.t README.md faults.t baggage_test identify_round_trip.t

# TESTS has files' names, with or without the suffix and with % for any text, or paths.
TESTS :=
named = $(foreach test,$(2),$(if $(filter $(1),$(notdir $(test) $(basename $(test)))),$(test)))
CHOSEN := $(sort $(foreach name,$(or $(TESTS),%), \
    $(or $(strip $(call named,$(name),$(ALL_TESTS))),$(name))))
RUNS := $(addprefix run/,$(foreach name,$(LONGEST),$(call named,$(name),$(CHOSEN))) $(CHOSEN))
CORES = $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
# There is one job more than cores, since the tests of time limits mostly sleep.
ON_ALL_CORES = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell expr $(CORES) + 1))

RUNNER := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tests/runner/*.c))
SUPPORT := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tests/support/*.c))
INTERNALS := $(BUILD)/obj/internals.a
CMOCKA = $$(cat $(BUILD)/cmocka/flags)
REFERENCES := $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
FUZZERS := $(basename $(notdir $(wildcard tests/fuzz/*.c)))
KIT_FUZZERS := p5918 p1259 variation
FUZZ_SECONDS := 60
TEST_OBJECTS := $(UNIT_TESTS:%.c=$(BUILD)/obj/%.o) $(SUPPORT) $(RUNNER)
FAULTY_OBJECTS := $(patsubst %.c,$(BUILD)/obj/faulty/%.o,$(LIBRARY_SOURCES) $(PROGRAM_SOURCES) tests/faults/faults.c)
SANITIZE := -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: test test-all test-programs test-runs $(CHOSEN:%=run/%)
.PHONY: test-compilers sanitize bench fuzz coverage lint format picture

test:
	@$(MAKE) $(ON_ALL_CORES) test-programs
	@rm -rf $(BUILD)/results
	@$(MAKE) $(ON_ALL_CORES) test-runs
	@sh tests/summary.sh $(BUILD)/results

test-all:
	@EXHAUSTIVE=1 $(MAKE) --no-print-directory test

test-programs: all submissions $(BUILD)/tests/transcript $(BUILD)/tests/landlock \
    $(patsubst %.c,$(BUILD)/%,$(filter $(UNIT_TESTS),$(CHOSEN))) \
    $(if $(strip $(call named,faults.t,$(CHOSEN))),$(BUILD)/tests/faulty-coinshift)

test-runs: $(RUNS)

$(CHOSEN:%=run/%): run/%:
	@LIBRARY_FLAGS='$(filter -fsanitize% --coverage,$(CFLAGS))' sh tests/run.sh $(BUILD) $*

# The catalogues again, with the GCC of NOI Linux 2.0 and the newest, which are installed in the
# build. The right programs are also tried with Clang.
CONDA_GCC ?= $(BUILD)/compilers
CATALOGUES := tests/transcripts/slow/stress_catalogue.t tests/transcripts/slow/stress_right.t
test-compilers:
	@for version in 9 newest; do \
	    prefix=$(CONDA_GCC)/$$version; \
	    [ -d $$prefix ] || micromamba create -q -y -p $$prefix -c conda-forge \
	        $$(echo gxx_linux-64=$$version | sed s/=newest//) >/dev/null || exit; \
	    tools=$$(cd $$prefix && pwd)/bin/x86_64-conda-linux-gnu; \
	    "$$tools-g++" --version | head -n 1; \
	    CATALOGUE_CC=$$tools-gcc CATALOGUE_CXX=$$tools-g++ \
	        $(MAKE) --no-print-directory test TESTS='$(CATALOGUES)' || exit; \
	done
	@clang --version | head -n 1
	@CATALOGUE_CC=clang CATALOGUE_CXX=clang++ $(MAKE) --no-print-directory test TESTS=$(lastword $(CATALOGUES))

sanitize: mark-build
	$(MAKE) test BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE) -Werror'

$(BUILD)/cmocka/flags: tests/cmocka.sh | mark-build
	@mkdir -p $(@D)
	@sh tests/cmocka.sh $(BUILD) $(CC) > $@

$(TEST_OBJECTS): $(BUILD)/obj/tests/%.o: tests/%.c $(HEADERS) $(SENTENCES) $(wildcard tests/support/*.h tests/runner/*.h) $(BUILD)/flags $(BUILD)/cmocka/flags
	@mkdir -p $(@D)
	$(COMPILE) -Wno-unused-parameter -Itests $$(tr " " "\n" < $(BUILD)/cmocka/flags | grep -v "^-[lL]") -c -o $@ $<

# All of the program and the tools but their mains, for tests and fuzzers to call.
$(INTERNALS): $(filter-out %/main.o,$(PROGRAM_OBJECTS) $(TOOL_OBJECTS)) $(LIBRARY_OBJECTS)
	@rm -f $@
	$(AR) rcs $@ $^

$(UNIT_TESTS:%.c=$(BUILD)/%): $(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(SUPPORT) $(INTERNALS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CMOCKA) $(SYSTEM_LIBRARIES)

$(BUILD)/tests/transcript: $(RUNNER) $(BUILD)/obj/tests/support/testing.o
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CMOCKA)

# It is left only where it works, which is on Linux, so that a test can say that it needs it.
$(BUILD)/tests/landlock: tests/stress/landlock.c | mark-build
	@mkdir -p $(@D)
	@$(CC) -o $@ $< 2>/dev/null && $@ --without true || rm -f $@

# The program, with its calls to the C library redirected so that any one of them can fail.
$(FAULTY_OBJECTS): $(BUILD)/obj/faulty/%.o: %.c tests/faults/faults.h $(HEADERS) $(SENTENCES) $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -include tests/faults/faults.h -c -o $@ $<

$(BUILD)/tests/faulty-coinshift: $(FAULTY_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

bench: all $(REFERENCES) $(BUILD)/bench/p5918-checker
	@bash tests/bench/bench.sh $(BUILD) $(SECTIONS)

$(REFERENCES): $(BUILD)/bench/%: tests/bench/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) -o $@ $<

$(BUILD)/bench/p5918-checker: $(BUILD)/submissions/p5918-checker.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++14 -O2 -o $@ $<

fuzz: all $(KIT_FUZZERS:%=fuzz-kit-%)
	$(MAKE) $(FUZZERS:%=run-fuzzer-%) BUILD=$(BUILD)/fuzz CC=clang SEEDER=$(PROGRAM) \
	    CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'

$(FUZZERS:%=$(BUILD)/fuzzers/%): $(BUILD)/fuzzers/%: tests/fuzz/%.c $(wildcard tests/fuzz/*.h) $(INTERNALS)
	@mkdir -p $(@D)
	$(COMPILE) -fsanitize=fuzzer -o $@ $< $(INTERNALS) $(SYSTEM_LIBRARIES)

$(FUZZERS:%=run-fuzzer-%): run-fuzzer-%: $(BUILD)/fuzzers/%
	@sh tests/fuzz/run_fuzzer.sh $(SEEDER) $< $(FUZZ_SECONDS)

$(KIT_FUZZERS:%=fuzz-kit-%): fuzz-kit-%: all
	@sh tests/fuzz/kit/fuzz_checker.sh $(BUILD) $* $(FUZZ_SECONDS) $(SANITIZE)

coverage: mark-build
	[ ! -d $(BUILD)/coverage ] || find $(BUILD)/coverage -name "*.gcda" -exec rm {} +
	$(MAKE) test BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 --coverage'
	@sh tests/coverage.sh $(BUILD)/coverage

# The catalogue of right programs is data: it is written as students write.
C_FILES = $(sort $(shell find include src tests -name '*.[ch]' ! -path 'tests/stress/right/*'))
CXX_FILES := $(wildcard tests/bench/*.cpp)
WINDOWS_FILES := $(wildcard src/tools/system/windows/*.c) src/program/text/platform.c src/program/files/open.c
SCRIPTS = .ci/run $(sort $(shell find .ci src tests -name '*.sh'))

lint: $(BUILD)/cmocka/flags
	clang-format --dry-run -Werror $(C_FILES) $(CXX_FILES)
	shellcheck -x $(SCRIPTS)
	mandoc -T lint src/manual/coinshift.1
	clang-tidy --quiet $(CXX_FILES) -- -std=c++14 $(WARNINGS)
	clang-tidy --quiet $(WINDOWS_FILES) -- --target=$(MINGW) -std=c11 $(WARNINGS) -Iinclude -Isrc
	printf '%s\n' $(filter-out src/tools/system/windows/%,$(filter %.c,$(C_FILES))) | xargs -P $(CORES) -I {} clang-tidy --quiet {} -- \
	    -std=c11 $(WARNINGS) -Iinclude -Isrc -Itests -isystem $(BUILD)/cmocka/usr/include

format:
	clang-format -i $(C_FILES) $(CXX_FILES)

picture: $(PROGRAM)
	$(PROGRAM) --format svg --output tests/data/fjoi-4.svg 4

# coinshift-kit, and the stock problems that it writes for "make submissions" and "make packages".

KIT_JUDGES := p5918 p1259 ybt1327
KIT_EMBEDDED := $(sort $(wildcard src/tools/kit/templates/* src/tools/kit/programs/*.[ch]))
KIT_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard src/tools/kit/*.c)) $(BUILD)/obj/embedded.o
TOOL_OBJECTS += $(KIT_OBJECTS)

$(KIT): $(KIT_OBJECTS) $(SYSTEM_OBJECTS) $(SHARED_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(SYSTEM_LIBRARIES)

$(BUILD)/obj/embedded.c: src/tools/text/embed.sh $(KIT_EMBEDDED) | mark-build
	@mkdir -p $(@D)
	sh $< embedded_files $(KIT_EMBEDDED) > $@

$(BUILD)/obj/embedded.o: $(BUILD)/obj/embedded.c $(HEADERS) $(BUILD)/flags
	$(COMPILE) -c -o $@ $<

# The kit wants an empty folder, so it writes under obj/, and its files are copied from there.
# Nothing in submissions/ or packages/ is ever removed, since people put their own files there.
KIT_DRAFTS := $(KIT_JUDGES:%=$(BUILD)/obj/submissions/%/solution.c)
KIT_SOLUTIONS := $(KIT_JUDGES:%=$(BUILD)/submissions/%.c)
KIT_CHECKERS := $(KIT_JUDGES:%=$(BUILD)/submissions/%-checker.cpp)
KIT_PACKAGES := $(KIT_JUDGES:%=$(BUILD)/packages/%/kattis.zip)

.PHONY: submissions packages
submissions: $(KIT_SOLUTIONS) $(KIT_CHECKERS)
packages: $(KIT_PACKAGES)

$(KIT_DRAFTS): $(BUILD)/obj/submissions/%/solution.c: $(KIT)
	rm -rf $(@D)
	said=$$($(KIT) --judge $* $(@D) 2>&1) || { echo "$$said" >&2; exit 1; }

$(KIT_SOLUTIONS): $(BUILD)/submissions/%.c: $(BUILD)/obj/submissions/%/solution.c
	@mkdir -p $(@D)
	cp $< $@

$(KIT_CHECKERS): $(BUILD)/submissions/%-checker.cpp: $(BUILD)/obj/submissions/%/solution.c
	@mkdir -p $(@D)
	cp $(<D)/checker-testlib.cpp $@

$(KIT_PACKAGES): $(BUILD)/packages/%/kattis.zip: $(KIT) FORCE
	@mkdir -p $(@D)
	rm -rf $(BUILD)/obj/packages/$*
	$(KIT) --judge $* $(BUILD)/obj/packages/$* >/dev/null
	cp -R $(BUILD)/obj/packages/$*/* $(@D)
	cp $(@D)/$*.zip $@

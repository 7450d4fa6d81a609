# The contest kit: single files and problem packages, all made from the library's sources.

KIT_JUDGES := $(basename $(notdir $(wildcard src/kit/statements/*.md)))
KIT_INPUTS := $(PROGRAM) $(wildcard src/kit/*.* src/kit/*/*)
SINGLE_FILE = sh src/kit/single_file.sh $(PROGRAM)

.PHONY: submissions packages
submissions: $(foreach end,.c -checker.cpp,$(KIT_JUDGES:%=$(BUILD)/submissions/%$(end)))
packages: $(KIT_JUDGES:%=$(BUILD)/packages/%/kattis.zip)

$(BUILD)/submissions/%.c: $(KIT_INPUTS)
	@mkdir -p $(@D)
	$(SINGLE_FILE) $* solution > $@

$(BUILD)/submissions/%-checker.cpp: $(KIT_INPUTS)
	@mkdir -p $(@D)
	$(SINGLE_FILE) $* checker > $@

$(BUILD)/packages/%/kattis.zip: $(PROGRAM) FORCE
	sh src/kit/packages.sh $(PROGRAM) $* $(@D)

# The Windows build, tested under Wine. WINE_TESTS may name some of the transcripts here.

WINE_TESTS := $(wildcard tests/wine/*.t)

.PHONY: test-wine
test-wine: $(PROGRAM) $(STRESS) $(BUILD)/tests/transcript windows
	@sh tests/wine/under_wine.sh $(BUILD) $(WINE_TESTS)

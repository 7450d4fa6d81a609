# Installation, and the source tarball.

ROOT = $(DESTDIR)$(PREFIX)
DIST = coinshift-$(VERSION)

.PHONY: install uninstall dist

install: all
	mkdir -p "$(ROOT)/bin" "$(ROOT)/include/coinshift" "$(ROOT)/lib/pkgconfig" "$(ROOT)/share/man/man1"
	install -m 755 $(PROGRAM) $(STRESS) "$(ROOT)/bin"
	install -m 644 $(PUBLIC_HEADERS) "$(ROOT)/include/coinshift"
	install -m 644 $(LIBRARY) "$(ROOT)/lib"
	install -m 644 src/install/coinshift.1 "$(ROOT)/share/man/man1"
	{ printf 'prefix=%s\n' "$(PREFIX)" | sed 's/ /\\ /g'; \
	  sed 's/@VERSION@/$(VERSION)/' src/install/coinshift.pc.in; } > "$(ROOT)/lib/pkgconfig/coinshift.pc"
	chmod 644 "$(ROOT)/lib/pkgconfig/coinshift.pc"

uninstall:
	for file in bin/coinshift$(EXE) bin/coinshift-stress $(PUBLIC_HEADERS) lib/libcoinshift.a \
	    lib/pkgconfig/coinshift.pc share/man/man1/coinshift.1; do rm -f "$(ROOT)/$$file"; done
	rmdir "$(ROOT)/include/coinshift" 2>/dev/null || true

dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R src include tests Makefile README.md LICENSE .ci .clang-format .clang-tidy $(BUILD)/$(DIST)
	cd $(BUILD) && tar -czf $(DIST).tar.gz $(DIST)
	rm -rf $(BUILD)/$(DIST)

# Installation, and the source tarball.

DIST = coinshift-$(VERSION)

.PHONY: install uninstall dist

install: all
install uninstall:
	sh src/install/install.sh $@ $(call quote,$(DESTDIR)) $(call quote,$(PREFIX)) $(VERSION) \
	    $(LIBRARY) $(PROGRAM) $(STRESS) $(KIT)

dist: mark-build
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R src include tests Makefile README.md LICENSE .ci .clang-format .clang-tidy $(BUILD)/$(DIST)
	cd $(BUILD) && tar -czf $(DIST).tar.gz $(DIST)
	rm -rf $(BUILD)/$(DIST)

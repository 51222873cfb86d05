#!/usr/bin/env bash
# Builds the example books and reads them back with qpdf and Poppler.
need qpdf poppler-utils fonts-dejavu-core
cargo test --locked --test pdf

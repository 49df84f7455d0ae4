BIN := $(CURDIR)/.venv/bin
export RASA_TELEMETRY_ENABLED := false
export SQLALCHEMY_SILENCE_UBER_WARNING := 1

# The first Python 3.10 that runs: on the PATH, among pyenv's versions even if not selected, or known to uv.
PYTHON ?= $(shell for python in python3.10 python3 "$${PYENV_ROOT:-$$HOME/.pyenv}"/versions/3.10*/bin/python \
	"$$(uv python find 3.10 2>/dev/null)"; do \
	"$$python" -c 'import sys, venv, ensurepip; assert sys.version_info[:2] == (3, 10)' 2>/dev/null \
	&& echo "$$python" && break; done)

.PHONY: install chat test lint bench

install: .venv/installed .venv/spacy-model
	$(BIN)/rasa-zerotop parse --bot example_bot hello > /dev/null

chat: install
	cd example_bot && $(BIN)/rasa train && $(BIN)/rasa shell -i 127.0.0.1

test: install
	$(BIN)/pytest

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# DATA is the folder that holds the benchmarks. See docs/benchmarks.md.
bench: install
	$(BIN)/python -m benchmarks.speed "$(DATA)"

.venv/installed: pyproject.toml constraints.txt
	@test -n "$(PYTHON)" || { echo "Rasa needs Python 3.10. Install it, as with 'uv python install 3.10', or set PYTHON."; exit 1; }
	"$(PYTHON)" -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt uv
	$(BIN)/uv pip install --python $(BIN)/python --constraint constraints.txt --editable '.[dev]'
	touch $@

# spaCy's model is not a Python package of any index. conda-forge has it, and so has spaCy's own downloader.
.venv/spacy-model: .venv/installed
	{ command -v micromamba > /dev/null \
		&& micromamba create --yes --quiet --no-deps --prefix $(CURDIR)/.venv/conda --channel conda-forge spacy-model-en_core_web_sm=3.8.0 \
		&& find .venv/conda -maxdepth 4 -name 'en_core_web_sm*' -prune -exec cp -R {} .venv/lib/python3.10/site-packages \; ; } \
		|| $(BIN)/python -m spacy download en_core_web_sm
	touch $@

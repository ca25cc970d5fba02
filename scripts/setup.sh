# Shared by the scripts beside this file, which source it from the top of the checkout.

use_venv() {
    venv=$1
    python=$venv/bin/python
}

use_venv .venv

fail() {
    echo "$*" >&2
    exit 1
}

make_venv() {
    "$python" -c 'import pip' 2>/dev/null && return
    for candidate in ${PYTHON:-python3 python3.13 python3.12 python3.11 python}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "Making $venv" >&2
            "$candidate" -m venv --clear "$venv" && return
            fail "Cannot make $venv. On Debian or Ubuntu, install python3-venv."
        fi
    done
    fail "Hearts needs Python 3.11 or later. Install it, or name it: PYTHON=/path/to/python $0"
}

# install NAME: install the requirements on stdin, unless they are as they were last time.
install() {
    wanted=$(cat)
    record=$venv/installed-$1.txt
    [ "$wanted" = "$(cat "$record" 2>/dev/null)" ] && return
    echo "Installing $1" >&2
    printf '%s\n' "$wanted" >"$record.new"
    "$python" -m pip install --quiet --disable-pip-version-check -r "$record.new" ||
        fail "Cannot install the $1. Check the network, then run $0 again."
    mv "$record.new" "$record"
}

install_requirements() {
    make_venv
    install requirements <requirements.txt
}

# extras NAME...: print the requirements of those extras of pyproject.toml.
extras() {
    "$python" - "$@" <<'PYTHON'
import sys, tomllib
with open("pyproject.toml", "rb") as file:
    extras = tomllib.load(file)["project"]["optional-dependencies"]
print(*(line for name in sys.argv[1:] for line in extras[name]), sep="\n")
PYTHON
}

# install_extras NAME...: install those extras, without installing the project.
install_extras() {
    extras "$@" | install "$(echo "$*" | tr ' ' -)-tools"
}

# apt_install PACKAGE...: fails, without asking for a password, where that cannot be done.
apt_install() {
    command -v apt-get >/dev/null || return 1
    as_root=
    if [ "$(id -u)" != 0 ]; then
        as_root="sudo -n"
        $as_root true 2>/dev/null || return 1
    fi
    echo "Installing $*" >&2
    apt="$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300"
    $apt update || true
    $apt install -y --no-install-recommends "$@" >/dev/null
}

has() {
    command -v "$1" >/dev/null
}

# The headless shell opens a page faster than the whole browser does.
install_debians_chromium() {
    has chromium-headless-shell ||
        apt_install chromium-headless-shell fonts-dejavu-core fonts-liberation ||
        has chromium
}

install_browser() {
    install_debians_chromium && return
    "$python" -m playwright install chromium ||
        fail "Cannot install a browser. Put chromium on PATH, then run $0 again."
}

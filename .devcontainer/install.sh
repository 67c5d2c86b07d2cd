#!/bin/sh
# The steps of the Dockerfile, kept here so that they can be run in any clean Debian, as root.
#
#   install.sh build           where Rust and the repository are: fills /opt/guesswork
#   install.sh run USER UID    where there is only a copy of /opt/guesswork: makes it usable
set -eu
umask 022
prefix=/opt/guesswork

packages() {
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
        ca-certificates gcc libc6-dev "$@"
    rm -rf /var/lib/apt/lists/*
}

case "${1-}" in
build)
    packages python3-venv
    rustup component add clippy rustfmt
    cd "$(dirname "$0")/.."
    cargo xtask setup --prefix "$prefix"
    "$prefix/python/bin/pip" install --quiet --no-cache-dir \
        --requirement src/tools/requirements-hub.txt
    mkdir -p "$prefix/python/etc/jupyter"
    cp .devcontainer/jupyter_server_config.json "$prefix/python/etc/jupyter"
    ;;
run)
    # Codespaces needs git, and tini collects the processes that a killed kernel leaves.
    packages python3 git tini
    "$prefix/python/bin/jupyter" kernelspec install "$prefix/share/jupyter/kernels/rust"
    "$prefix/python/bin/jupyter" labextension disable @jupyterlab/apputils-extension:announcements
    ln -s "$prefix/bin/cargo" "$prefix/bin/rustc" /usr/local/bin
    useradd --create-home --shell /bin/bash --uid "$3" "$2"
    cat >/usr/local/bin/with-lessons <<EOF
#!/bin/sh
# A student's disk is mounted over the home folder, so the lessons are copied at each start.
$prefix/bin/guesswork-lessons "\$HOME" || echo "The lessons were not copied" >&2
exec "\$@"
EOF
    chmod +x /usr/local/bin/with-lessons
    ;;
*)
    echo "usage: $0 build | run USER UID" >&2
    exit 2
    ;;
esac

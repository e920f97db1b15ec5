# Shared by the scripts in this folder, which source it.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

is_recent_python() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1
}

# Makes .venv if need be. Set PYTHON to choose the interpreter it is made with.
install_dependencies() {
  if [ -n "${PYTHON:-}" ] && ! is_recent_python "$PYTHON"; then
    echo "PYTHON is $PYTHON, which is not Python 3.11 or later." >&2
    return 1
  fi
  for python in ${PYTHON:+"$PYTHON"} python3 python3.15 python3.14 python3.13 python3.12 \
    python3.11 python "$root/.venv/bin/python"; do
    if is_recent_python "$python"; then
      "$python" "$root/scripts/bootstrap.py" "$@"
      return
    fi
  done
  echo "Solitaire needs Python 3.11 or later, and found none on PATH." >&2
  return 1
}

# The same, then moves to the checkout and puts the environment's commands first on PATH.
use_environment() {
  install_dependencies "$@" || exit
  cd "$root" || exit
  PATH="$root/.venv/bin:$PATH"
  export PATH
}

# Installs Debian packages. Fails where there is no apt, or no way to become root.
apt_install() {
  command -v apt-get >/dev/null || return 1
  as_root=
  [ "$(id -u)" = 0 ] || as_root=sudo
  echo "Installing with apt: $*" >&2
  $as_root apt-get update -qq >&2
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq "$@" >/dev/null
}

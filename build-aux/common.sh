# shellcheck shell=bash
# What the scripts in this folder share. Sourcing it moves to the top of the project.

cd "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/.." || exit

# Prints the comment at the top of the script, and fails.
usage() {
  sed -n '2,/^[^#]/s/^# \?//p' "build-aux/$(basename "$0")" >&2
  exit 2
}

# configure FOLDER [OPTION...]: sets up a build folder, or brings one up to date.
configure() {
  if [[ -f $1/build.ninja ]]; then
    meson setup --reconfigure "$@"
  else
    meson setup "$@"
  fi
}

# quietly COMMAND...: shows the output of COMMAND only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    echo "$output" >&2
    return 1
  }
}

manifest=$(echo flatpak/*.json)
# shellcheck disable=SC2034  # For the scripts that source this.
app_id=$(basename "$manifest" .json)
runtime_version=$(sed -n 's/.*"runtime-version": "\(.*\)".*/\1/p' "$manifest")

has_flatpak_runtime() {
  flatpak info "org.gnome.Platform//$runtime_version" &>/dev/null &&
    flatpak info "org.gnome.Sdk//$runtime_version" &>/dev/null
}

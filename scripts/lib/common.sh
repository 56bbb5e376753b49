# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the top of the checkout; CALLER_DIR is where the script was started.

set -euo pipefail
export CALLER_DIR=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source scripts/lib/packages.sh

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$(nproc)}
export PYTHONDONTWRITEBYTECODE=1

fail() {
	echo "${0##*/}: $*" >&2
	exit 1
}

# Prints the comment at the top of the running script and exits, if the arguments ask for help.
help_if_asked() {
	case "${1:-}" in
	-h | --help)
		(cd "$CALLER_DIR" && sed -n '2,/^[^#]/s/^# \?//p' "$0")
		exit 0
		;;
	esac
}

as_root() {
	if ((EUID == 0)); then
		"$@"
	else
		sudo "$@"
	fi
}

is_installed() {
	local name
	for name in ${1//|/ }; do
		if [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$name" 2>/dev/null) =~ (^|$'\n')installed ]]; then
			return 0
		fi
	done
	return 1
}

# The first alternative that apt offers, or else the last, for apt to complain about.
choose_package() {
	local name
	for name in ${1//|/ }; do
		if [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]]; then
			break
		fi
	done
	echo "$name"
}

# Installs those of the packages that are missing. If none is, it needs neither root nor a network.
install_packages() {
	if ! command -v apt-get >/dev/null; then
		echo "There is no apt-get here, so nothing is installed. On Debian this needs: $*" >&2
		return
	fi
	local package missing=() chosen=()
	for package in "$@"; do
		is_installed "$package" || missing+=("$package")
	done
	((${#missing[@]} > 0)) || return 0
	if ((EUID != 0)) && ! command -v sudo >/dev/null; then
		fail "there is no sudo here. As root, install: ${missing[*]##*|}"
	fi

	as_root apt-get update -qq || echo "apt-get update failed, so the package lists may be out of date." >&2
	for package in "${missing[@]}"; do
		chosen+=("$(choose_package "$package")")
	done
	echo "Installing ${chosen[*]}"
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${chosen[@]}" ||
		fail "could not install: ${chosen[*]}"
}

# Points EnTT_ROOT at EnTT 3.16, which Debian lacks, unless it already names a copy.
provide_entt() {
	local prefix=${EnTT_ROOT:-$PWD/build/entt}
	if [[ ! -d $prefix/include/entt && -z ${EnTT_ROOT:-} ]] && command -v micromamba >/dev/null; then
		micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge --no-deps entt=3.16 >&2 || true
	fi
	if [[ -d $prefix/include/entt ]]; then
		export EnTT_ROOT=$prefix
	else
		echo "This run lacks EnTT, the fastest peer on most rows. Put micromamba on PATH, or set EnTT_ROOT." >&2
	fi
}

# Configures a preset, and shows only what it leaves out unless it fails.
configure() {
	local output
	if ! output=$(cmake --preset "$@" 2>&1); then
		echo "$output" >&2
		fail "configuring the preset $1 failed"
	fi
	grep -A8 'CMake Warning' <<<"$output" >&2 || true
	grep 'ZConstruct:' <<<"$output" >&2 || true
}

# Shared by the scripts that run on a machine with nothing but Node. Expects $root to be the checkout.

if ! command -v node >/dev/null 2>&1; then
  echo 'Zamer needs Node.js 20.19+, 22.12+ or 24+, and none is on the PATH. Install it from https://nodejs.org.' >&2
  exit 1
fi

# Checked here, since an old Node cannot even parse the set-up code.
node_version=$(node --version)
case $node_version in
  v?.* | v1?.* | v20.?.* | v20.1[0-8].* | v21.* | v22.?.* | v22.1[01].* | v23.*)
    echo "Zamer needs Node.js 20.19+, 22.12+ or 24+, but this is $node_version. Install a newer one from https://nodejs.org." >&2
    exit 1
    ;;
esac

export DO_NOT_TRACK=1 TURBO_TELEMETRY_DISABLED=1 TURBO_NO_UPDATE_NOTIFIER=1 HOMEBREW_NO_ANALYTICS=1

set_up() {
  node "$root/scripts/setup/main.mjs" "$@"
}

# Runs a command if TensorFlow can use this node's GPU:  check-gpu.sh COMMAND [ARGUMENT...]
# Above this, tfsherpa sets `check`, and `passes`: a folder with a file for each kind of node that passed.
# shellcheck shell=bash disable=SC2154

kind=$("${check[@]}" --kind 2>/dev/null </dev/null | tail -n 1)
if ! [[ $kind && -e $passes/$kind ]]; then
    # Without TF_CONFIG, or the check would take the port of the worker that follows it.
    if ! said=$(env -u TF_CONFIG "${check[@]}" 2>&1 </dev/null); then
        tail -n 40 <<<"$said" >&2
        echo "error: TensorFlow cannot use the GPU on ${SLURMD_NODENAME:-$HOSTNAME}, so the job ends here." >&2
        echo "  To run it all the same, add --skip-gpu-check." >&2
        exit 1
    fi
    if [[ $kind ]]; then { mkdir -p "$passes" && : >"$passes/$kind"; } 2>/dev/null; fi
fi
exec -- "$@"

#!/bin/sh
# Written by tfsherpa for one job, below the variables that it sets:  spread.sh GCC [ARGUMENT...]
# shellcheck disable=SC2154

# nvcc stays on this node, and Bazel starts more commands than this node could bear. So nvcc waits
# here, at its first call of gcc, for one of a few places, which is then its action's to the end.
wait_for_a_place() {
    action=$(sed 's/.*) //' /proc/$$/stat | cut -d' ' -f4)
    while :; do
        for place in $(seq "$places"); do
            holder=$(readlink "$DISTCC_DIR/nvcc-$place")
            [ "$holder" != "$action" ] || return 0
            [ -z "$holder" ] || [ -d "/proc/$holder" ] || rm -f "$DISTCC_DIR/nvcc-$place"
        done
        for place in $(seq "$places"); do
            ! ln -s "$action" "$DISTCC_DIR/nvcc-$place" 2>/dev/null || return 0
        done
        sleep 1
    done
}

case " $* " in
*" -D__NVCC__ "*) wait_for_a_place ;;
esac
# Some of Bazel's trials of the compiler are meant to fail, and distcc would blame the worker.
case "$(pwd -P) $* " in
*/output/external/*" -o /dev/null "* | *" -E "*) exec "$@" ;;
esac
exec "$distcc" "$@"

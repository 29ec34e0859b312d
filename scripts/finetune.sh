#!/usr/bin/env bash
# Fine-tune on DATA, then evaluate on its test split: scripts/finetune.sh DATA CHECKPOINT [TRAIN OPTION...]
# PROCESSES=4 spreads training over that many GPUs or, without any, processes. Run it again to resume.
set -euo pipefail
data=${1:?give DATA and CHECKPOINT} checkpoint=${2:?give DATA and CHECKPOINT}
shift 2
if ((${PROCESSES:-1} > 1)); then
    accelerate launch --multi_gpu --num_processes "$PROCESSES" -m medtrace train "$data" --out "$checkpoint" "$@"
else
    medtrace train "$data" --out "$checkpoint" "$@"
fi
medtrace evaluate "$data" --checkpoint "$checkpoint" --out "${checkpoint%/}.evaluation"

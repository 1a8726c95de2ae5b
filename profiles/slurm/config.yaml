# snakemake --profile profiles/slurm, after pip install ".[slurm]". Each rule declares its own
# memory, time and GPU; add your account and partition under default-resources if SLURM needs them.
executor: slurm
jobs: 32
latency-wait: 60
rerun-incomplete: true
max-checksum-file-size: 100MB
